#include "core/search/combos/hit_search.h"

#include "core/base/random.h"

namespace waza::search {
namespace {

using runtime::UnitRef;

constexpr int mostOpeningPresses = 3;
/// Enough to break into a run, or to crouch.
constexpr int mostOpeningIdleTicks = 2;

bool isAtRest(const UnitRef& unit) {
    bool isResting = unit[compiled::column::onFloor] != 0;
    unit.forEachLayer([&](const UnitRef& self) {
        isResting = isResting && (!self.layer.isRunning || self.skill().loop);
    });
    return isResting;
}

bool hasFired(const UnitRef& self) {
    return std::ranges::any_of(self.world.projectiles, [&](const runtime::Projectile& each) {
        return each.from.unit == self.id();
    });
}

/// Each button that is read stays down, or is let go.
void addReleases(const Input& input, Reads reads, std::vector<Input>& options) {
    for (Buttons left = input.held & reads.buttons, dropped = 0;; left &= left - 1) {
        Input option = input;
        option.held &= ~dropped;
        if (std::ranges::find(options, option) == options.end()) {
            options.push_back(option);
        }
        if (left == 0) {
            break;
        }
        dropped = left & (0 - left);
    }
}

int signAlong(Fixed own, Fixed other) {
    // The nearest of the eight directions.
    return abs(own) * 5 <= abs(other) * 2 ? 0 : (own < 0 ? -1 : 1);
}

} // namespace

TranspositionTable::Slot& TranspositionTable::slotOf(std::uint64_t key) {
    std::size_t place = (key >> 1U) & (slots_.size() - 1);
    while (slots_[place].key != 0 && slots_[place].key != key) {
        place = (place + 1) & (slots_.size() - 1);
    }
    return slots_[place];
}

bool TranspositionTable::improve(std::uint64_t key, std::int64_t score) {
    if (used_ * 4 >= slots_.size() * 3) {
        for (const Slot& old : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
            if (old.key != 0) {
                slotOf(old.key) = old;
            }
        }
    }
    Slot& slot = slotOf(key | 1U);
    if (slot.key != 0 && slot.score >= score) {
        return false;
    }
    used_ += slot.key == 0 ? 1 : 0;
    slot = {key | 1U, score};
    return true;
}

void TranspositionTable::clear() {
    slots_.assign(1024, {});
    used_ = 0;
}

HitSearch::HitSearch(Referee& referee, Resolution resolution)
    : referee_(&referee), player_(&referee.matchup.attacker), resolution_(resolution),
      keys_(referee.matchup, resolution), delays_(*player_) {}

World& HitSearch::worldAt(std::size_t depth) {
    while (levels_.size() <= depth) {
        levels_.push_back({World(referee_->matchup.bundle)});
    }
    return levels_[depth].world;
}

bool HitSearch::run(const World& world, const Tally& tally, Input held, int lastTick,
                    const Found& found) {
    found_ = &found;
    lastTick_ = lastTick;
    lastStep_ = referee_->steps + mostSteps;
    table_.clear();
    worldAt(0) = world;
    explore(0, {tally, held});
    return referee_->steps < lastStep_;
}

bool HitSearch::isNew(const World& world, const Tally& tally) {
    // Of equal damage, the fewer presses are the better.
    return table_.improve(keys_.of(world), tally.damage.raw() - tally.presses);
}

void HitSearch::addOptions(const UnitRef& self, Point toVictim, Input input, Reads reads,
                           std::vector<Input>& options) const {
    const Controls& controls = player_->controls;
    const auto add = [&](int x, int y) {
        input.x = static_cast<std::int8_t>(reads.has(Reads::x) && controls.x.at(x) != 0 ? x : 0);
        input.y = static_cast<std::int8_t>(reads.has(Reads::y) && controls.y.at(y) != 0 ? y : 0);
        addReleases(input, reads, options);
    };
    if (!reads.has(Reads::stick)) {
        add(0, 0);
        return;
    }
    if (hasGroundPlane(self.world.arena.kind)) {
        const int x = toVictim == Point() ? 1 : signAlong(toVictim.x, toVictim.y);
        const int y = signAlong(toVictim.y, toVictim.x);
        add(x, y);
        add(0, 0);
        add(-x, -y);
        if (!resolution_.isExact()) {
            return;
        }
    }
    const int toward = toVictim.x < 0 ? -1 : 1;
    for (const int y : {0, 1, -1}) {
        for (const int x : {toward, 0, -toward}) {
            add(x, y);
        }
    }
}

/// Before the first hit nothing limits the attacker's time, so these rules do.
bool HitSearch::limitOpening(const UnitRef& self, Branch& branch, Buttons held) {
    const bool isInFlight = hasFired(self);
    const Buttons charged =
        choices_.reads.buttons & held & ~player_->reads.always.buttons & ~player_->onlyHeld;
    const bool hasAttacked = branch.tally.presses > branch.setUps;
    const bool isOver = isAtRest(self) && charged == 0 &&
                        (hasAttacked || branch.idleTicks++ > mostOpeningIdleTicks);
    // To attack behind a slow projectile takes timing, which only the finer passes have.
    constexpr int finestStride = 4;
    const bool mayPress = hasAttacked && isInFlight ? resolution_.stride <= finestStride : !isOver;
    if (!mayPress || isAttacking(self) || branch.tally.presses == mostOpeningPresses) {
        choices_.presses.clear();
    }
    return !isOver || isInFlight || self.world.unitSlots.size() > 2;
}

void HitSearch::listOptions(const World& world, Branch& branch, std::vector<Input>& options) {
    const UnitRef self = referee_->attackerIn(world);
    const Point toVictim = referee_->victimIn(world).position() - self.position();
    const Input kept{.held =
                         (branch.last.pressed | branch.last.held) & player_->reads.anywhere.buttons,
                     .x = branch.last.x,
                     .y = branch.last.y};
    options.clear();
    player_->listChoices(self, choices_);
    const bool isOpening = branch.tally.hits == 0 && player_->controls.isSteered();
    if (isOpening && !limitOpening(self, branch, kept.held)) {
        return;
    }
    std::uint64_t offer =
        mix(choices_.reads.parts & Reads::stick, choices_.reads.buttons & kept.held);
    for (const Player::Choice& choice : choices_.presses) {
        offer = mix(mix(offer, choice.input.pressed), choice.input.command);
    }
    // All branches choose on the same ticks, so that they meet in the table.
    const bool isNewOffer = std::exchange(branch.offer, offer) != offer;
    if (!isNewOffer && path_.size() % resolution_.stride != 0) {
        options.push_back(kept);
        return;
    }
    // An opener that follows an attack that missed comes as soon as it can.
    const bool isChained = isOpening && branch.tally.presses > branch.setUps && !hasFired(self);
    for (const Player::Choice& choice : choices_.presses) {
        const bool isLate =
            choice.transition != none && self.world.projectiles.empty() &&
            world.tick() + delays_.after(self.character.transitions[choice.transition]) > lastTick_;
        Input input = choice.input;
        input.held = kept.held & ~input.pressed;
        if (!isLate && (isNewOffer || !isChained)) {
            addOptions(self, toVictim, input, isChained ? Reads() : choice.reads, options);
        }
    }
    if (isOpening && branch.tally.presses > 0) {
        // The starts are at many distances already, so the stick only moves with a press.
        addReleases(kept, choices_.reads, options);
    } else {
        addOptions(self, toVictim, kept, choices_.reads, options);
    }
}

bool HitSearch::advance(World& world, Branch& branch, const Input& input) {
    path_.push_back(input);
    branch.last = input;
    const Outcome outcome = referee_->step(world, input, branch.tally, false);
    hasKilled_ = hasKilled_ || outcome == Outcome::Kill;
    if (outcome == Outcome::Hit) {
        (*found_)(world, branch.tally, path_);
    }
    if (outcome != Outcome::Nothing) {
        return false;
    }
    const UnitRef self = referee_->attackerIn(world);
    if (branch.tally.hits == 0) {
        const bool isSetUp = input.acts() && !isAttacking(self);
        const bool hasAttacked = branch.tally.presses - 1 > branch.setUps;
        branch.setUps += isSetUp ? 1 : 0;
        const auto isHit = [&](const Event& event) {
            return event.type == EventType::Hit && event.reason == Reason::Hit &&
                   event.other == self.id();
        };
        if ((isSetUp && (hasAttacked || branch.setUps > (resolution_.isExact() ? 2 : 1))) ||
            std::ranges::any_of(world.events(), isHit)) {
            return false;
        }
    }
    // A press that waits in the buffer does what a later one would.
    return !input.acts() || (input.pressed & player_->reads.anywhere.buttons) != 0 ||
           std::ranges::any_of(world.events(), [&](const Event& event) {
               return event.type != EventType::Hit && event.unit == self.id();
           });
}

void HitSearch::explore(std::size_t depth, Branch branch) {
    worldAt(depth + 1);
    World& world = levels_[depth].world;
    std::vector<Input>& options = levels_[depth].options;
    const std::size_t begun = path_.size();
    while (referee_->steps < lastStep_) {
        const UnitRef self = referee_->attackerIn(world);
        // To miss on purpose seldom does more than to wait.
        if (world.tick() + delays_.of(self) > lastTick_ ||
            (!resolution_.isExact() && branch.tally.hits > 0 && hasMissed(self))) {
            break;
        }
        listOptions(world, branch, options);
        if (options.empty() || (options.size() > 1 && !isNew(world, branch.tally))) {
            break;
        }
        for (const Input& option : std::span(options).first(options.size() - 1)) {
            const std::size_t length = path_.size();
            Branch other = branch;
            World& copy = levels_[depth + 1].world = world;
            if (advance(copy, other, option)) {
                explore(depth + 1, other);
            }
            path_.resize(length);
        }
        if (!advance(world, branch, options.back())) {
            break;
        }
    }
    path_.resize(begun);
}

} // namespace waza::search
