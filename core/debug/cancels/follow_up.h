#pragma once

#include "core/compile/tables.h"
#include "core/debug/cancels/skill_pairs.h"
#include "core/debug/explain/phrase.h"

// What comes of one skill after another, found by playing both with a player's inputs.
namespace waza::debug {

class Ring;

struct FollowUpVerdict {
    /// From the worst to the best.
    enum class Outcome : std::uint8_t {
        Untested,   ///< The first skill could not be started, or could not be guarded.
        Refused,    ///< The second does not start.
        Starts,     ///< It does, and one of the two has no hit to judge it by.
        Misses,     ///< It does not hit.
        Late,       ///< It hits a victim who could act again.
        Guaranteed, ///< It hits before its victim can act, and outside a combo. So does a punish.
        Combos,
    };

    /// Distances between the two as the first skill starts, in pixels.
    struct Range {
        int nearest = 0;
        std::optional<int> farthest; ///< None where no end was found.
        friend bool operator==(const Range&, const Range&) = default;
    };

    Outcome outcome = Outcome::Untested;
    /// At the nearest distance: by how much it is late, or else by how much it could come later.
    int frames = 0;
    std::optional<int> cancelFrame; ///< None for a link.
    std::optional<Range> range;     ///< Where the outcome holds. None unless the first skill hits.
    bool holdsInFullReach = true;   ///< It does wherever the first skill hits.
    Phrases why;
};

/// It remembers what it has played, so one thread uses it at a time.
class FollowUpMeter {
public:
    enum class Question : std::uint8_t {
        OnHit,   ///< The pair is the attacker's, against a dummy.
        OnGuard, ///< The opponent guards the first skill, and answers with the second.
    };

    /// With no `opponent`, it is the one of the frame data.
    FollowUpMeter(const compiled::Project& project, const compiled::Character& attacker,
                  Question question, const std::string& opponent = {});
    ~FollowUpMeter();

    /// `pair` is of the same version of the project.
    FollowUpVerdict measure(const SkillPair& pair);

private:
    std::unique_ptr<Ring> ring_;
};

} // namespace waza::debug
