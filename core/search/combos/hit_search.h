#pragma once

#include "core/search/combos/hit_delays.h"
#include "core/search/combos/referee.h"
#include "core/search/combos/state_key.h"

#include <deque>
#include <functional>

namespace waza::search {

/// The best score with which each state has been reached.
class TranspositionTable {
public:
    /// False, and it changes nothing, unless the score is the best so far.
    bool improve(std::uint64_t key, std::int64_t score);
    void clear();

private:
    struct Slot {
        std::uint64_t key = 0;
        std::int64_t score = 0;
    };
    Slot& slotOf(std::uint64_t key);

    std::vector<Slot> slots_ = std::vector<Slot>(1024);
    std::size_t used_ = 0;
};

/// Tries, depth first, all that the attacker can do from one hit until the next. It leaves out the
/// states that it has already been in with as much damage.
class HitSearch {
public:
    /// `inputs` are those since the world that the search began from.
    using Found = std::function<void(const World& world, const Tally& tally, const Inputs& inputs)>;

    /// Each call gives up after so many steps, which bounds its memory too.
    static constexpr std::int64_t mostSteps = 400'000;

    HitSearch(Referee& referee, Resolution resolution);

    /// Finds the hits that land by `lastTick`. `held` is the input of the tick before. A first hit
    /// is one of up to three presses, with no walking in between. False where it gave up.
    bool run(const World& world, const Tally& tally, Input held, int lastTick, const Found& found);

    bool hasKilled() const { return hasKilled_; }

private:
    /// How a branch stands, beside its world.
    struct Branch {
        Tally tally;
        Input last;
        int setUps = 0; ///< Of its presses, those that began no attack.
        int idleTicks = 0;
        std::uint64_t offer = 0; ///< Stands for what it could choose from on the last tick.
    };
    struct Level {
        World world;
        std::vector<Input> options;
    };

    void explore(std::size_t depth, Branch branch);
    /// Takes from `choices_` what an opening may not do. False where it is over.
    bool limitOpening(const runtime::UnitRef& self, Branch& branch, Buttons held);
    void listOptions(const World& world, Branch& branch, std::vector<Input>& options);
    void addOptions(const runtime::UnitRef& self, Point toVictim, Input input, Reads reads,
                    std::vector<Input>& options) const;
    /// False where the branch ends with this tick.
    bool advance(World& world, Branch& branch, const Input& input);
    bool isNew(const World& world, const Tally& tally);
    World& worldAt(std::size_t depth);

    Referee* referee_;
    const Player* player_;
    Resolution resolution_;
    StateKeys keys_;
    HitDelays delays_;
    TranspositionTable table_;
    std::deque<Level> levels_;
    Player::Choices choices_;
    Inputs path_;
    const Found* found_ = nullptr;
    int lastTick_ = 0;
    std::int64_t lastStep_ = 0;
    bool hasKilled_ = false;
};

} // namespace waza::search
