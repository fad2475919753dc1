#pragma once

#include "core/base/progress_token.h"
#include "core/model/scenario.h"
#include "waza/bundle.h"

#include <functional>
#include <set>

// The search for the best combos, and for infinites. docs/combo-lab.md has its rules.
namespace waza::search {

struct ComboQuery {
    static constexpr std::int64_t usualBudget = 6'000'000;

    std::string attacker;
    std::string victim;
    std::string scenario; ///< For its arena. Empty for the first that has the attacker.
    std::int64_t budget = usualBudget; ///< In ticks played.
    int threads = 0;                   ///< 0 for one on each core.
    friend bool operator==(const ComboQuery&, const ComboQuery&) = default;
};

struct Combo {
    /// The press with the fewest ticks on which it can come.
    struct Link {
        /// No leeway is measured past this.
        static constexpr int mostFrames = 30;

        int frames = 0; ///< For a player, so an input buffer and hit-stop count.
        std::string into;
        bool isCancel = false; ///< That skill cuts an attack short.
    };

    Fixed damage;
    int hits = 0;
    int frames = 0;                 ///< From the start of its first move to its last hit.
    std::vector<std::string> route; ///< The attacks, and the other moves that it presses for.
    std::set<std::size_t> whiffs;   ///< The places in `route` of the attacks that miss.
    std::string starter;            ///< The first skill that hits.
    Map<Fixed> cost;
    std::optional<Link> tightestLink;
    bool isInCorner = false;
    bool isAlsoFromMidScreen = false; ///< A longer route from there leads into the same loop.
    /// The hits that have landed when a victim with its full health dies. 0 where it lives.
    int killingHit = 0;
    /// Of an infinite: so many at the end of `route` come round again, after `loopFrames`.
    std::size_t loopMoves = 0;
    int loopFrames = 0;
    model::Scenario scenario; ///< It ends as the victim escapes, or after some laps of the loop.
    /// The same inputs, on a victim that has only its own health, as in a game.
    model::Scenario replay;

    bool isInfinite() const { return loopFrames > 0; }
    /// The skills that come round again, less those that miss. Infinites with the same are one.
    std::set<std::string> loop() const;
    /// How much of `route` there is to read: of an infinite, up to the end of its first lap.
    std::size_t distinctMoves() const;
    /// Such as `jab (whiff), cross, kick`, or `launcher, [jab] …` for an infinite.
    std::string routeText() const;
};

struct ComboReport {
    std::vector<Combo> combos; ///< Infinites first, the shortest leading; then by falling damage.
    bool isComplete = false;   ///< Otherwise it ran out of its budget, or was stopped.
    /// The finest search that it finished: places in one cell of `grid` counted as one, and each
    /// input was tried at once and then on every `stride`th tick. A grid of 0 is every state.
    Fixed grid;
    int stride = 0;
    std::int64_t steps = 0;
};

/// The bundle must have its source. There is no value for a name that it lacks. `partial` hears of
/// what has been found so far, on the calling thread.
Result<ComboReport> findCombos(const Bundle& bundle, const ComboQuery& query,
                               ProgressToken& progress,
                               const std::function<void(const ComboReport&)>& partial = {});

} // namespace waza::search
