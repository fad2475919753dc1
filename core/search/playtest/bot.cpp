#include "core/search/playtest/bot.h"

#include "core/base/random.h"

namespace waza::search {
namespace {

/// Its target, or else the nearest other unit.
std::optional<Point> opponentOf(const runtime::UnitRef& self) {
    if (const std::optional<runtime::UnitRef> target = refOf(self.simulation, self.unit.target)) {
        return target->position();
    }
    // A crowd would make this quadratic, and any of its units will do.
    constexpr Index mostLookedAt = 16;
    std::optional<Point> nearest;
    const auto distanceTo = [&](Point place) { return squaredLength(place - self.position()); };
    for (runtime::Table& table : self.world.tables) {
        for (Index row = 0; row < std::min<std::size_t>(table.ids.size(), mostLookedAt); ++row) {
            const Point place = runtime::UnitRef(self.simulation, table, row).position();
            if (table.ids[row] != self.id() &&
                (!nearest || distanceTo(place) < distanceTo(*nearest))) {
                nearest = place;
            }
        }
    }
    return nearest;
}

} // namespace

int Dice::below(std::size_t count) {
    state_ = mix(state_, 1);
    return static_cast<int>(state_ % count);
}

const Player& Players::of(const compiled::Character& character) {
    return players_.try_emplace(&character, *project_, character, *sharedEvents_).first->second;
}

Bot::Bot(const Player& player, UnitId unit, Dice& dice, bool isRestless)
    : player_(&player), unit_(unit), dice_(&dice),
      pause_(std::array{3, 8, 20, 60, 0, 0}[dice.below(isRestless ? 3 : 6)]),
      eagerness_(dice.below(5)), isPatient_(!isRestless && dice.oneIn(3)) {}

void Bot::steer(Point toOpponent) {
    if (stickTicks_-- > 0) {
        return;
    }
    stickTicks_ = dice_->below(std::size_t{4} << dice_->below(6));
    const auto toward = [](Fixed way) {
        return static_cast<std::int8_t>(int{way > 4} - int{way < -4});
    };
    const auto any = [&] { return static_cast<std::int8_t>(dice_->below(3) - 1); };
    const bool approaches = dice_->below(4) < eagerness_;
    const bool stands = dice_->oneIn(4) || (pause_ == 0 && eagerness_ < 2);
    hands_.x = stands ? std::int8_t{0} : (approaches ? toward(toOpponent.x) : any());
    hands_.y = stands ? std::int8_t{0} : (approaches ? toward(toOpponent.y) : any());
}

void Bot::press(const runtime::UnitRef& self, const std::set<ObjectId>& reached, Input& input) {
    const Controls& controls = player_->controls;
    player_->listChoices(self, choices_);
    Input wanted;
    for (const Player::Choice& choice : choices_.presses) {
        if (choice.transition != none && dice_->oneIn(4) &&
            !reached.contains(self.character.transitions[choice.transition].source)) {
            wanted = choice.input;
        }
    }
    const std::size_t commands = self.character.commands.size();
    if (!wanted.acts() && controls.buttons.size() + commands > 0 && dice_->oneIn(pause_)) {
        // Any button too, since a buffer or a handler may make something of it.
        const auto any = static_cast<Index>(dice_->below(controls.buttons.size() + commands));
        if (!choices_.presses.empty() && !dice_->oneIn(3)) {
            wanted = choices_.presses[dice_->below(choices_.presses.size())].input;
        } else if (any < commands) {
            wanted.command = static_cast<std::int16_t>(any);
        } else {
            wanted.pressed = bitOf(static_cast<Index>(any - commands));
        }
    }
    if (wanted.command >= 0) {
        Inputs steps(controls.longestCommand() + 1);
        steps.back() = wanted;
        steps = controls.spelledOut(std::move(steps));
        const auto first =
            std::ranges::find_if(steps, [](const Input& each) { return each != Input(); });
        command_.assign(steps.rbegin(), std::make_reverse_iterator(first));
    } else if (wanted.pressed != 0) {
        input.pressed = wanted.pressed;
        if ((wanted.pressed & player_->reads.anywhere.buttons) != 0 && !dice_->oneIn(3)) {
            hands_.held |= wanted.pressed;
            holdTicks_ = dice_->below(std::size_t{8} << dice_->below(6));
        }
    }
}

void Bot::play(World& world, const std::set<ObjectId>& reached, std::vector<model::Step>* script) {
    const std::optional<runtime::UnitRef> self = refOf(world.internals(), unit_);
    if (!self || self->extras().fate != runtime::Fate::Stays) {
        return;
    }
    const std::optional<Point> opponent = opponentOf(*self);
    const Point way = opponent.value_or(self->position()) - self->position();
    steer(runtime::levelIn(world.arena(), way));
    hands_.held = holdTicks_-- > 0 ? hands_.held : 0;
    Input input = hands_;
    const bool waits = isPatient_ && self->layer.isRunning && self->skill().isOffensive;
    if (command_.empty() && pause_ > 0 && !waits) {
        press(*self, reached, input);
    }
    if (!command_.empty()) {
        input = command_.back();
        command_.pop_back();
    }
    player_->controls.give(*self, input, opponent, script);
}

std::vector<Bot> botsFor(const World& world, Players& players, Dice& dice, UnitId restless) {
    std::vector<Bot> bots;
    for (const UnitId unit : world.units()) {
        const runtime::UnitRef self = *refOf(world.internals(), unit);
        if (const Player& player = players.of(self.character);
            player.controls.isSteered() && !self.extras().owner) {
            bots.emplace_back(player, unit, dice, unit == restless);
        }
    }
    return bots;
}

} // namespace waza::search
