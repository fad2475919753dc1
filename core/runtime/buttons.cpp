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

/// The history as commands read it: presses, and stretches in which the stick pointed one way.
class Gestures {
public:
    explicit Gestures(const Actor& actor) : now_(actor.tick) {
        Gesture* stick = &gestures_[count_++];
        for (const InputRecord& input : actor.world.history.of(actor.extras().history)) {
            const bool isNew = input.tick == now_;
            const int forward = input.x * actor.facing();
            if (forward != stick->step.x || input.y != stick->step.y) {
                // Of what came before a full history, nothing is known.
                stick->until = count_ == 1 && isFull(actor) ? never : input.tick - 1;
                stick = &gestures_[count_++];
                *stick = {{{}, forward, input.y}, 0, isNew};
            }
            if (input.isDown) {
                gestures_[count_++] = {{input.button}, input.tick, isNew};
            }
        }
        stick->until = now_;
    }

    /// Whether its last step came on this tick, and the others before it, in order and in time.
    bool complete(const compiled::Command& command) const {
        auto step = command.steps.rbegin();
        for (std::size_t i = count_; i-- > 0 && step != command.steps.rend();) {
            const Gesture& made = gestures_[i];
            const bool isInTime =
                step == command.steps.rbegin() ? made.isNew : made.until >= now_ - command.within;
            if (isInTime && made.step.button == step->button && made.step.x == step->x &&
                made.step.y == step->y) {
                ++step;
            }
        }
        return step == command.steps.rend();
    }

private:
    struct Gesture {
        compiled::CommandStep step;
        int until = 0; ///< The last tick on which it held.
        bool isNew = false;
    };

    static constexpr int never = std::numeric_limits<int>::min();
    static bool isFull(const Actor& actor) {
        return actor.world.history.size(actor.extras().history) >= limits::inputHistory;
    }

    int now_;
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
    record(actor, {{actor.tick, input.name, isDown}});
    Chain& buttons = actor.editExtras().buttons;
    if (!ticks) {
        actor.world.buttons.append(buttons, {input.name, actor.tick});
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
    return held == nullptr ? std::nullopt : std::optional(actor.tick - held->since);
}

void sampleInputs(const Actor& actor) {
    const auto& axes = actor.character.axes;
    const InputRecord now{{.tick = actor.tick,
                           .x = axes ? axisSign(actor, axes->x) : 0,
                           .y = axes ? axisSign(actor, axes->y) : 0},
                          true};
    InputRecord latest;
    bool hasChanged = false;
    for (InputRecord& input : actor.world.history.of(actor.extras().history)) {
        if (!input.isSampled) {
            input = {{now.tick, input.button, input.isDown, now.x, now.y}, true};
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
