#include "core/runtime/buttons.h"

#include "core/base/arithmetic.h"
#include "core/runtime/pending.h"

#include <array>

namespace waza::runtime {
namespace {

void record(const Actor& actor, const InputRecord& input) {
    Chain& history = actor.editExtras().history;
    if (actor.world.history.size(history) >= limits::inputHistory) {
        actor.world.history.takeFirst(history);
    }
    actor.world.history.append(history, input);
}

int axisSign(const Actor& actor, Index variable) {
    if (variable == none || abs(actor[variable]) <= actor.character.axes->deadZone) {
        return 0;
    }
    return actor[variable] < 0 ? -1 : 1;
}

/// Of StepUse::claims. Commands that share a bit, past 64, can only use up a step too many.
std::uint64_t claimsOf(const compiled::Character& character, const compiled::Command& command) {
    return std::uint64_t{1} << (static_cast<std::size_t>(&command - character.commands.data()) %
                                64);
}

/// The same, for all commands that send `event`.
std::uint64_t claimsOf(const compiled::Character& character, Name event) {
    std::uint64_t claims = 0;
    for (const compiled::Command& command : character.commands) {
        claims |= command.event == event ? claimsOf(character, command) : 0;
    }
    return claims;
}

template <class Visit> void forEachStepUse(const Actor& actor, const Visit& visit) {
    for (InputRecord& input : actor.world.history.of(actor.extras().history)) {
        visit(input.ofButton);
        visit(input.ofStick);
    }
}

/// The history as commands read it: presses, releases, and stretches in which the stick pointed one
/// way.
class Gestures {
public:
    explicit Gestures(const Actor& actor) : now_(actor.world.tick), facing_(actor.facing()) {
        Gesture* stick = &gestures_[count_++];
        for (InputRecord& input : actor.world.history.of(actor.extras().history)) {
            const bool isNew = input.tick == now_;
            if (input.x != stick->step.x || input.y != stick->step.y) {
                // Of what came before a full history, nothing is known.
                const bool isUnknown = count_ == 1 && isFull(actor);
                const bool isUsedUp = stick->use != nullptr && stick->use->isUsedUp;
                stick->until = isUnknown || isUsedUp ? never : input.tick - 1;
                stick = &gestures_[count_++];
                *stick = {{{}, input.x, input.y}, 0, isNew, input.facing, &input.ofStick};
            }
            if (const Name event = eventOf(actor, input); event && !input.ofButton.isUsedUp) {
                gestures_[count_++] = {{event}, input.tick, isNew, 0, &input.ofButton};
            }
        }
        stick->until = now_;
        stick->isHeld = true;
    }

    /// Whether its last step came on this tick, and the others before it, in order and in time.
    /// The steps that it finds get `claims`.
    bool complete(const compiled::Command& command, std::uint64_t claims = 0) const {
        auto step = command.steps.rbegin();
        for (std::size_t i = count_; i-- > 0 && step != command.steps.rend();) {
            const Gesture& made = gestures_[i];
            const bool isInTime =
                step == command.steps.rbegin() ? made.isNew : made.until >= now_ - command.within;
            if (isInTime && matches(made, *step)) {
                // A direction that is held through a command can still begin the next.
                if (made.use != nullptr && (!made.isHeld || step == command.steps.rbegin())) {
                    made.use->claims |= claims;
                }
                ++step;
            }
        }
        return step == command.steps.rend();
    }

private:
    struct Gesture {
        compiled::CommandStep step; ///< Its `x` is 1 for right.
        int until = 0;              ///< The last tick on which it held.
        bool isNew = false;
        int facing = 0; ///< As it was entered, if that is known.
        StepUse* use = nullptr;
        bool isHeld = false;
    };

    static constexpr int never = std::numeric_limits<int>::min();
    static bool isFull(const Actor& actor) {
        return actor.world.history.size(actor.extras().history) >= limits::inputHistory;
    }
    static Name eventOf(const Actor& actor, const InputRecord& input) {
        if (input.isDown) {
            return input.button;
        }
        const Index index = compiled::indexOf(actor.character.inputs, input.button);
        return index == none ? Name() : actor.character.inputs[index].release;
    }

    bool matches(const Gesture& made, const compiled::CommandStep& step) const {
        return made.step.button == step.button && made.step.y == step.y &&
               (made.step.x * facing_ == step.x ||
                (made.facing != 0 && made.step.x * made.facing == step.x));
    }

    int now_;
    int facing_;
    std::array<Gesture, std::size_t{2} * limits::inputHistory + 1> gestures_;
    std::size_t count_ = 0;
};

void sendCommands(const Actor& actor) {
    const Gestures gestures(actor);
    const auto& commands = actor.character.commands;
    for (auto command = commands.begin(); command != commands.end(); ++command) {
        const auto isSentAlready = [&](const compiled::Command& earlier) {
            return earlier.event == command->event && gestures.complete(earlier);
        };
        if (!gestures.complete(*command) || std::any_of(commands.begin(), command, isSentAlready)) {
            continue;
        }
        const std::uint64_t replaced = claimsOf(actor.character, command->event);
        forEachStepUse(actor, [&](StepUse& use) { use.claims &= ~replaced; });
        gestures.complete(*command, claimsOf(actor.character, *command));
        Name button;
        for (const compiled::CommandStep& step : command->steps) {
            button = step.button ? step.button : button;
        }
        Chain payload;
        if (button) {
            actor.world.data.append(payload, Datum::ofText(lastButton, button));
        }
        actor.emit({.type = EventType::Command,
                    .name = command->event,
                    .detail = button,
                    .source = command->source});
        post(actor, command->event, Sender::Command, withDefaults(actor, command->event, payload));
    }
}

} // namespace

void setButton(const Actor& actor, const compiled::Input& input, bool isDown) {
    const std::optional<int> ticks = ticksHeld(actor, input.name);
    if (ticks.has_value() == isDown) {
        return;
    }
    record(actor, {{actor.world.tick, input.name, isDown}});
    Chain& buttons = actor.editExtras().buttons;
    if (!ticks) {
        actor.world.buttons.append(buttons, {input.name, actor.world.tick});
        post(actor, input.name, Sender::Host, withDefaults(actor, input.name, {}));
        return;
    }
    actor.world.buttons.removeIf(buttons,
                                 [&](const HeldButton& held) { return held.input == input.name; });
    if (input.release) {
        Chain payload;
        actor.world.data.append(payload, {"held", *ticks});
        post(actor, input.release, Sender::Unit, withDefaults(actor, input.release, payload));
    }
}

std::optional<int> ticksHeld(const Actor& actor, Name input) {
    const HeldButton* held =
        actor.world.buttons.find(actor.extras().buttons, input, &HeldButton::input);
    return held == nullptr ? std::nullopt : std::optional(actor.world.tick - held->since);
}

void useUpSteps(const Actor& actor, Name event) {
    const compiled::Character& character = actor.character;
    const std::uint64_t own = claimsOf(character, event);
    std::uint64_t sharers = 0;
    forEachStepUse(actor, [&](StepUse& use) {
        if ((use.claims & own) != 0) {
            sharers |= use.claims;
            use.isUsedUp = true;
        }
    });
    for (const compiled::Command& command : character.commands) {
        if ((claimsOf(character, command) & sharers) == 0) {
            continue;
        }
        dropPending(actor, [&](const PendingEvent& pending) {
            if (command.event != event) {
                return pending.name == command.event && pending.sender == Sender::Command;
            }
            return std::ranges::count(command.steps, pending.name, &compiled::CommandStep::button) >
                   0;
        });
    }
}

void sampleInputs(const Actor& actor) {
    const auto& axes = actor.character.axes;
    const InputRecord now{{.tick = actor.world.tick,
                           .x = axes ? axisSign(actor, axes->x) : 0,
                           .y = axes ? axisSign(actor, axes->y) : 0},
                          true,
                          actor.facing()};
    InputRecord latest;
    bool hasChanged = false;
    for (InputRecord& input : actor.world.history.of(actor.extras().history)) {
        if (!input.isSampled) {
            input = {{now.tick, input.button, input.isDown, now.x, now.y}, true, now.facing};
            hasChanged = true;
        }
        latest = input;
    }
    if (latest.x != now.x || latest.y != now.y) {
        record(actor, now);
        hasChanged = true;
    }
    if (hasChanged && !actor.character.commands.empty()) {
        sendCommands(actor);
    }
}

} // namespace waza::runtime
