#include "core/search/controls.h"

#include "core/base/each_value.h"
#include "core/debug/measure/player_inputs.h"
#include "core/model/built_in_events.h"
#include "core/runtime/input/buttons_and_commands.h"
#include "core/runtime/input/world_input.h"
#include "core/runtime/skills/aim.h"

#include <bit>

namespace waza::search {
namespace {

constexpr std::size_t mostButtons = 64;

bool followsAim(const compiled::Character& character) {
    bool follows = false;
    const auto look = [&](View value, const Field& /*field*/) {
        if (&value.type() == &typeOf<model::Aiming>()) {
            const auto& aiming = value.as<model::Aiming>();
            follows = follows || aiming.toward == model::Toward::Aim ||
                      aiming.anchor == model::Anchor::Aim;
        } else if (value.kind() == Kind::Expression) {
            const std::string& text = value.as<Expression>().text;
            follows = follows || text.find("aim_x") != std::string::npos ||
                      text.find("aim_y") != std::string::npos;
        }
    };
    forEachValue(viewOf(*character.source), look);
    forEachValue(viewOf(character.sourceSkills), look);
    return follows;
}

Axis wholeAxis(const compiled::Character& character, const std::string& name) {
    const Index column = name.empty() ? none : character.columnOf(name);
    const bool isNumber =
        column != none && character.variables[column].type == expr::ValueType::Number;
    return isNumber ? Axis{name, column, -1, 1} : Axis();
}

std::int8_t signOf(Fixed value, Fixed deadZone = 0) {
    return static_cast<std::int8_t>(int{value > deadZone} - int{value < -deadZone});
}

/// The stick for a direction of a command. In a 3D arena, its y is to the unit's right.
Input inArena(const runtime::UnitRef& self, Input input) {
    if (input.isRelative && self.isIn3d() && self.character.heading != none) {
        const Point way = turnedToward({input.x, input.y}, runtime::forwardOf(self));
        input.x = signOf(way.x, Fixed(2) / 5);
        input.y = signOf(way.y, Fixed(2) / 5);
    } else if (input.isRelative) {
        input.x = static_cast<std::int8_t>(input.x * self.facing());
    }
    return input;
}

} // namespace

bool isLingering(const compiled::Character& character, Index state) {
    const auto ends = [&](const compiled::Choice& play) {
        return play.then != none && !character.skills[play.then].loop;
    };
    const auto isForced = [&](compiled::Candidate each) {
        const compiled::Transition& way = character.transitions[each.transition];
        const auto& redirects = character.states[way.to].redirect;
        return (each.isFromAny || way.on == Name("hit") || way.on == Name("guard_hit")) &&
               (way.to == state ||
                std::ranges::count(redirects, state, &compiled::Choice::then) > 0);
    };
    return std::ranges::none_of(character.states[state].play, ends) &&
           std::ranges::none_of(character.states[state].candidates, isForced) &&
           std::ranges::none_of(character.states[character.layers.front().entry].candidates,
                                isForced);
}

bool listensTo(const compiled::Character& character, Name event) {
    return std::ranges::count(character.transitions, event, &compiled::Transition::on) > 0 ||
           std::ranges::count(character.handledEvents, event) > 0;
}

Controls::Controls(const compiled::Project& project, const compiled::Character& of,
                   const std::set<std::string>& sharedEvents)
    : character(&of), aims(followsAim(of)) {
    const model::Character& source = *of.source;
    for (const auto& [name, rule] : source.inputs) {
        // A command's event is often among the `inputs` only for its buffer.
        const auto isOnlySent = [&, event = Name(name)](const compiled::Command& command) {
            return command.event == event &&
                   std::ranges::count(command.steps, event, &compiled::CommandStep::input) == 0;
        };
        if (std::ranges::none_of(of.commands, isOnlySent) ||
            std::ranges::count(project.source.controls, name, &model::Control::send) > 0) {
            buttons.push_back({.text = name, .name = name, .release = rule.release});
        }
    }
    if (source.axes) {
        x = wholeAxis(of, source.axes->x);
        y = wholeAxis(of, source.axes->y);
    }
    addControls(project);
    if (x.column == none && y.column == none) {
        x = wholeAxis(of, "move_x");
        y = wholeAxis(of, "move_y");
    }
    if (buttons.empty() && project.source.controls.empty()) {
        const std::set<std::string> raised = debug::eventsRaisedIn(viewOf(source));
        for (const model::Transition& way : source.transitions) {
            if (!way.on.empty() && !model::isBuiltInEvent(way.on) && buttonOf(way.on) == none &&
                !raised.contains(way.on) && !sharedEvents.contains(way.on)) {
                buttons.push_back({.kind = Button::Kind::Event, .text = way.on, .name = way.on});
            }
        }
    }
    buttons.resize(std::min(buttons.size(), mostButtons));
    for (const compiled::Command& command : of.commands) {
        spellings_.push_back(inputsOf(command));
    }
}

void Controls::addControls(const compiled::Project& project) {
    for (const model::Control& control : project.source.controls) {
        if (!control.send.empty() && buttonOf(control.send) == none &&
            listensTo(*character, control.send)) {
            buttons.push_back(
                {.kind = Button::Kind::Event, .text = control.send, .name = control.send});
        }
        const Index column =
            control.variable.empty() ? none : character->columnOf(control.variable);
        if (column == none) {
            continue;
        }
        const Fixed value = compiled::datumOf({}, control.value).value;
        const bool isSigned =
            std::ranges::any_of(project.source.controls, [&](const model::Control& each) {
                return each.variable == control.variable &&
                       compiled::datumOf({}, each.value).value < 0;
            });
        Axis& axis = column == y.column || control.variable.ends_with("_y") ? y : x;
        const bool isAxis = isSigned || &axis == &y || control.variable.ends_with("_x");
        if (axis.column == column || (isAxis && axis.column == none)) {
            axis.text = control.variable;
            axis.column = column;
            (value < 0 ? axis.negative : axis.positive) = value;
        } else if (std::ranges::none_of(buttons, [&](const Button& each) {
                       return each.column == column && each.value == value;
                   })) {
            buttons.push_back({Button::Kind::Variable, control.variable, {}, {}, column, value});
        }
    }
}

bool Controls::isSteered() const {
    return !buttons.empty() || x.column != none || y.column != none;
}

Index Controls::buttonOf(Name event) const {
    return compiled::indexOf(buttons, event);
}

bool Controls::sends(Name event) const {
    return event &&
           (buttonOf(event) != none || std::ranges::count(buttons, event, &Button::release) > 0 ||
            std::ranges::count(character->commands, event, &compiled::Command::event) > 0);
}

void Controls::steer(const runtime::UnitRef& self, const Input& input, model::Step* step) const {
    const auto set = [&](const std::string& name, Index column, Fixed value) {
        if (column != none && std::exchange(self[column], value) != value && step != nullptr) {
            const bool isTruth = character->variables[column].type == expr::ValueType::Truth;
            step->set.push_back({name, isTruth ? Scalar(value != 0) : Scalar(value)});
        }
    };
    const Input stick = inArena(self, input);
    set(x.text, x.column, x.at(stick.x));
    set(y.text, y.column, y.at(stick.y));
    for (Index index = 0; index < buttons.size(); ++index) {
        if (const Button& button = buttons[index]; button.kind == Button::Kind::Variable) {
            const bool wasDown = self[button.column] == button.value;
            if (wasDown != (((input.pressed | input.held) & bitOf(index)) != 0)) {
                set(button.text, button.column, wasDown ? Fixed() : button.value);
            }
        }
    }
}

void Controls::press(const runtime::UnitRef& self, const Input& input, model::Step* step) const {
    using Given = runtime::Input;
    Buttons wasDown = 0;
    for (const runtime::HeldButton& each : self.world.buttons.of(self.extras().buttons)) {
        const Index index = buttonOf(each.input);
        wasDown |= index == none ? 0 : bitOf(index);
    }
    const auto change = [&](Buttons changed, bool isDown) {
        for (; changed != 0; changed &= changed - 1) {
            const Button& button = buttons[std::countr_zero(changed)];
            if (button.kind != Button::Kind::Input) {
                continue;
            }
            apply(self.simulation,
                  Given{Given::Kind::Button, self.id(), {}, {button.name, int{isDown}}});
            if (step != nullptr) {
                (isDown ? step->press : step->release).push_back(button.text);
            }
        }
    };
    change(wasDown & (input.pressed | ~input.held), false);
    change(input.pressed | (input.held & ~wasDown), true);
}

void Controls::give(const runtime::UnitRef& self, const Input& input, std::optional<Point> aim,
                    std::vector<model::Step>* script) const {
    const auto newStep = [&]() -> model::Step& {
        return script->emplace_back(model::Step{
            .tick = self.world.tick, .unit = std::string(keyOf(self.world, self.id()).name)});
    };
    // In the order in which a step applies them.
    model::Step* step = script == nullptr ? nullptr : &newStep();
    steer(self, input, step);
    if (aims && aim && input.acts() && std::exchange(self.editExtras().aim, aim) != aim &&
        step != nullptr) {
        step->aim = aim;
    }
    press(self, input, step);
    if (step != nullptr && step->set.empty() && !step->aim && step->press.empty() &&
        step->release.empty()) {
        script->pop_back();
    }
    for (Buttons left = input.pressed; left != 0; left &= left - 1) {
        if (const Button& button = buttons[std::countr_zero(left)];
            button.kind == Button::Kind::Event) {
            apply(self.simulation,
                  runtime::Input{runtime::Input::Kind::Send, self.id(), button.name});
            if (script != nullptr) {
                newStep().send = button.text;
            }
        }
    }
}

Inputs Controls::inputsOf(const compiled::Command& command) const {
    const debug::InputSequence sequence = debug::spell(*character->source, command, {}, {1, 1});
    const auto bitsOf = [&](const std::vector<std::string>& names) {
        const Index button = names.empty() ? none : buttonOf(names.front());
        return button == none ? 0 : bitOf(button);
    };
    Inputs inputs;
    Buttons down = 0;
    for (int tick = -sequence.lead(); tick <= 0; ++tick) {
        Input& input = inputs.emplace_back();
        for (const model::Step& step : sequence.steps) {
            if (step.tick != tick) {
                continue;
            }
            down &= ~bitsOf(step.release);
            input.pressed |= bitsOf(step.press);
            for (const auto& [axis, value] : step.set) {
                (axis == x.text ? input.x : input.y) = signOf(std::get<Fixed>(value));
                input.isRelative = true;
            }
        }
        input.held = std::exchange(down, down | input.pressed);
    }
    return inputs;
}

Inputs Controls::spelledOut(Inputs inputs) const {
    for (std::size_t end = 0; end < inputs.size(); ++end) {
        if (inputs[end].command < 0) {
            continue;
        }
        const Inputs& steps = spellings_[inputs[end].command];
        Buttons used = 0;
        for (const Input& step : steps) {
            used |= step.pressed;
        }
        for (std::size_t back = 0; back < steps.size() && back <= end; ++back) {
            const Input& step = steps[steps.size() - 1 - back];
            Input& input = inputs[end - back];
            input.pressed |= step.pressed;
            input.held = (input.held & ~used) | step.held;
            if (step.isRelative) {
                input = {input.pressed, input.held, step.x, step.y, true, input.command};
            }
        }
    }
    return inputs;
}

int Controls::longestCommand() const {
    std::size_t ticks = 1;
    for (const Inputs& steps : spellings_) {
        ticks = std::max(ticks, steps.size());
    }
    return static_cast<int>(ticks) - 1;
}

} // namespace waza::search
