#include "core/runtime/input/buttons_and_commands.h"

#include "core/base/arithmetic.h"
#include "core/runtime/input/gestures.h"
#include "core/runtime/machine/pending_events.h"

namespace waza::runtime {
namespace {

void record(const UnitRef& self, const InputRecord& input) {
    Extras& extras = self.editExtras();
    const bool isAllRecent = extras.recentInputs == extras.history;
    if (extras.historySize == limits::inputHistory) {
        self.world.history.takeFirst(extras.history);
    } else {
        ++extras.historySize;
    }
    self.world.history.append(extras.history, input);
    extras.recentInputs = isAllRecent ? extras.history : extras.recentInputs;
}

/// No command tells apart two inputs that are both older than so many ticks.
std::int64_t memoryOf(const compiled::Character& character) {
    std::int64_t ticks = 0;
    for (const compiled::Command& command : character.commands) {
        for (const compiled::CommandStep& step : command.steps) {
            ticks = std::max(ticks, std::int64_t{command.within} + step.frames + 1);
        }
    }
    return ticks;
}

/// Moves `recentInputs` on to the last turn of the stick that is too old to be a step. `now` is
/// the tick of the last input that is sampled.
void forgetOldInputs(Pool<InputRecord>& pool, const compiled::Character& character, Extras& extras,
                     int now) {
    const std::int64_t horizon = now - memoryOf(character);
    auto each = pool.of(extras.recentInputs);
    for (const InputRecord* before = &*each; each.next() != none; before = &*each) {
        const ListHandle rest{each.next()};
        ++each;
        if (!(*each).isSampled || (*each).tick >= horizon) {
            return;
        }
        if ((*each).x != before->x || (*each).y != before->y) {
            extras.recentInputs = rest;
        }
    }
}

/// For a unit with a heading, x is forward and y is to its right.
Point stickOf(const UnitRef& self) {
    const auto read = [&](Index variable) { return variable == none ? Fixed() : self[variable]; };
    const Point stick{read(self.character.axes->x), read(self.character.axes->y)};
    return self.isIn3d() && self.character.heading != none && stick != Point()
               ? turned(stick, -self[self.character.heading])
               : stick;
}

std::int16_t axisSign(const UnitRef& self, Fixed value) {
    if (abs(value) <= self.character.axes->deadZone) {
        return 0;
    }
    return value < 0 ? -1 : 1;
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

template <class Visit> void forEachStepUse(const UnitRef& self, const Visit& visit) {
    for (InputRecord& input : self.world.history.of(self.extras().history)) {
        visit(input.ofButton);
        visit(input.ofStick);
    }
}

/// Whether a change of that button can be the last step of a command. With none, of the stick.
bool mayEndCommand(const compiled::Character& character, Name button) {
    const Index rule = compiled::indexOf(character.inputs, button);
    return std::ranges::any_of(character.commands, [&](const compiled::Command& command) {
        if (command.steps.empty()) {
            return false;
        }
        const compiled::CommandStep& last = command.steps.back();
        return !last.input || last.mode == model::StepMode::Hold ||
               (button && (button == last.input || button == last.button || rule == none ||
                           character.inputs[rule].release == last.button));
    });
}

void sendCommands(const UnitRef& self) {
    const Gestures gestures(self);
    const auto& commands = self.character.commands;
    for (auto command = commands.begin(); command != commands.end(); ++command) {
        const auto isSentAlready = [&](const compiled::Command& earlier) {
            return earlier.event == command->event && gestures.complete(earlier);
        };
        if (!gestures.complete(*command) || std::any_of(commands.begin(), command, isSentAlready)) {
            continue;
        }
        const std::uint64_t replaced = claimsOf(self.character, command->event);
        forEachStepUse(self, [&](StepUse& use) { use.claims &= ~replaced; });
        gestures.complete(*command, claimsOf(self.character, *command));
        Name button;
        for (const compiled::CommandStep& step : command->steps) {
            button = step.input ? (step.button ? step.button : step.input) : button;
        }
        ListHandle payload;
        if (button) {
            self.world.data.append(payload, Datum::ofText(lastButton, button));
        }
        self.emit({.type = EventType::Command,
                   .name = command->event,
                   .detail = button,
                   .source = command->source});
        post(self, command->event, Sender::Command, withDefaults(self, command->event, payload));
    }
}

} // namespace

void setButton(const UnitRef& self, const compiled::Input& input, bool isDown) {
    const std::optional<int> ticks = ticksHeld(self, input.name);
    if (ticks.has_value() == isDown) {
        return;
    }
    record(self, {.button = input.name, .isDown = isDown, .tick = self.world.tick});
    ListHandle& buttons = self.editExtras().buttons;
    if (!ticks) {
        self.world.buttons.append(buttons, {input.name, self.world.tick});
        post(self, input.name, Sender::Host, withDefaults(self, input.name, {}));
        return;
    }
    self.world.buttons.removeIf(buttons,
                                [&](const HeldButton& held) { return held.input == input.name; });
    if (input.release) {
        ListHandle payload;
        self.world.data.append(payload, {"held"_name, *ticks});
        post(self, input.release, Sender::Unit, withDefaults(self, input.release, payload));
    }
}

std::optional<int> ticksHeld(const UnitRef& self, Name input) {
    const HeldButton* held =
        self.world.buttons.find(self.extras().buttons, input, &HeldButton::input);
    return held == nullptr ? std::nullopt : std::optional(self.world.tick - held->since);
}

void useUpSteps(const UnitRef& self, Name event) {
    const compiled::Character& character = self.character;
    const std::uint64_t own = claimsOf(character, event);
    std::uint64_t sharers = 0;
    forEachStepUse(self, [&](StepUse& use) {
        if ((use.claims & own) != 0) {
            sharers |= use.claims;
            use.isUsedUp = true;
        }
    });
    for (const compiled::Command& command : character.commands) {
        if ((claimsOf(character, command) & sharers) == 0) {
            continue;
        }
        dropPending(self, [&](const PendingEvent& pending) {
            if (command.event != event) {
                return pending.name == command.event && pending.sender == Sender::Command;
            }
            return std::ranges::count(command.steps, pending.name, &compiled::CommandStep::button) >
                   0;
        });
    }
}

void sampleInputs(const UnitRef& self) {
    const auto& axes = self.character.axes;
    InputRecord now{.isSampled = true,
                    .tick = self.world.tick,
                    .facing = static_cast<std::int16_t>(self.facing())};
    if (axes) {
        const Point stick = stickOf(self);
        now.x = axisSign(self, stick.x);
        now.y = axisSign(self, stick.y);
    }
    const ListHandle history = self.extras().history;
    // Those that wait to be sampled are the last.
    bool hasChanged = !history.empty() && !self.world.history.lastOf(history).isSampled;
    bool mayEnd = false;
    for (InputRecord& input :
         self.world.history.of(hasChanged ? self.extras().recentInputs : ListHandle())) {
        if (!input.isSampled) {
            const InputRecord waiting = std::exchange(input, now);
            input.button = waiting.button;
            input.isDown = waiting.isDown;
            mayEnd = mayEnd || mayEndCommand(self.character, input.button);
        }
    }
    static constexpr InputRecord atRest;
    const InputRecord& latest = history.empty() ? atRest : self.world.history.lastOf(history);
    if (latest.x != now.x || latest.y != now.y) {
        record(self, now);
        hasChanged = true;
    }
    if (!hasChanged) {
        return;
    }
    forgetOldInputs(self.world.history, self.character, self.editExtras(), now.tick);
    if (mayEnd || mayEndCommand(self.character, {})) {
        sendCommands(self);
    }
}

void findRecentInputs(WorldState& world, const compiled::Character& character, Extras& extras) {
    extras.recentInputs = extras.history;
    extras.historySize = 0;
    int lastTick = 0;
    for (const InputRecord& input : world.history.of(extras.history)) {
        ++extras.historySize;
        lastTick = input.isSampled ? input.tick : lastTick;
    }
    if (!extras.history.empty()) {
        forgetOldInputs(world.history, character, extras, lastTick);
    }
}

} // namespace waza::runtime
