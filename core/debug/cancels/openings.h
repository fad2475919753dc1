#pragma once

#include "core/debug/cancels/routes.h"

// The first skill of a pair, played with real inputs from one distance after another.
namespace waza::debug {

struct Opening {
    /// Early enough for any inputs that are to end just after the skill has started.
    Bout before;
    /// Played to its end, with no other skill after it.
    Bout after;
    int distance = 0; ///< Between the two as the skill starts, in whole pixels.
    /// An opponent whose guard is forced on it waits out its blockstun until this tick.
    int firstFreeTick = 0;
};

/// One skill's openings, by the distance at which the two stand at first.
struct Openings {
    const Route* route = nullptr; ///< Null where no inputs were found that start it.
    Fixed height;                 ///< At which the opponent is held until it is hit.
    std::map<int, std::optional<Opening>> played;
    /// The nearest and the farthest at which it hits. None where it hits at none.
    std::optional<std::pair<int, int>> hitting;
    bool isEndless = false; ///< It still hit at the greatest distance that is tried.
};

/// An attacker and an opponent in an arena with no walls.
class Ring {
public:
    enum class Opponent : std::uint8_t {
        Dummy,    ///< It only reacts to hits.
        Guarding, ///< It guards the first skill, and has all its own moves.
    };

    /// With no `opponent`, it is the one of the frame data.
    Ring(const compiled::Project& project, const compiled::Character& attacker,
         const std::string& opponent, Opponent habit);
    Ring(const Ring&) = delete;
    Ring& operator=(const Ring&) = delete;

    /// False for a character with no skills.
    bool isReady() const { return stage_.has_value(); }
    const Bundle& bundle() const { return *stage_; }
    bool isGuarding() const { return habit_ == Opponent::Guarding; }
    /// The moves of the one who makes the second skill.
    MoveList& followerMoves() { return isGuarding() ? *opponentMoves_ : *attackerMoves_; }

    Openings& openingsOf(const model::Skill& skill);
    /// Null where its route fails from there. `openings` is that of `skill`.
    const Opening* openingAt(const model::Skill& skill, Openings& openings, int distance);
    /// Whether the skill hit, and was guarded if it was meant to be.
    bool lands(const Opening* opening) const;

private:
    struct Guard {
        InputSequence raise;
        InputSequence lower;
        int ticks = 0;         ///< That it takes to come up.
        bool isForced = false; ///< No input raises it, so it is a status that is added.
    };

    void stage(const compiled::Project& project, const compiled::Character& attacker,
               const std::string& opponent);
    Bout boutAt(int distance, Fixed height = 0) const;
    const Route* routeTo(Name skill);
    void findReach(const model::Skill& skill, Openings& openings);
    /// Just after the skill has started.
    std::optional<Bout> start(const Bout& rest, const Route& route) const;
    std::optional<Opening> play(const model::Skill& skill, const Openings& openings, int distance);
    const Guard& guardAgainst(const model::Skill& skill);
    std::optional<Guard> guardByInputs(model::StatusFlag flag) const;

    Opponent habit_;
    model::Project staged_;
    SkillProbe probe_;
    std::optional<Bundle> stage_;
    std::optional<MoveList> attackerMoves_;
    std::optional<MoveList> opponentMoves_;
    int touching_ = 0; ///< The distance at which their bodies touch.
    Box opponentBody_;
    int longestLead_ = 0;
    std::deque<RouteFinder> finders_;
    std::map<std::string, Openings> openings_;
    std::map<std::vector<std::string>, Guard> guards_; ///< By guardsAgainst().
};

/// The ticks after which a play that has not ended counts as endless.
int patienceOf(const Bout& bout);

} // namespace waza::debug
