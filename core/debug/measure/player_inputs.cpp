#include "core/debug/measure/player_inputs.h"

#include "core/base/each_value.h"
#include "core/expr/syntax.h"
#include "core/model/built_in_events.h"

#include <algorithm>
#include <ranges>

namespace waza::debug {
namespace {

using model::StepMode;

/// For a held direction to take a unit through two states, as into a crouch by way of a guard.
constexpr int ticksToSettle = 3;

void addNamesRead(const Expression& condition, std::set<std::string>& names) {
    for (const expr::Mention& mention : expr::mentions(condition.text)) {
        names.insert(mention.name);
    }
}

model::Step onTick(model::Step step, int tick) {
    step.tick = tick;
    return step;
}

std::vector<HeldInput> heldInputsOf(const model::Project& project,
                                    const model::Character& character, const std::string& unit) {
    std::vector<HeldInput> held;
    const auto addVariable = [&](const std::string& name, const Scalar& value) {
        const Scalar* usual = findEntry(character.variables, name);
        const auto isSame = [&](const HeldInput& each) {
            return each.name == name && each.press.set.front().value == value;
        };
        if (usual != nullptr && std::ranges::none_of(held, isSame)) {
            held.push_back({name,
                            {.unit = unit, .set = {{name, value}}},
                            {.unit = unit, .set = {{name, *usual}}}});
        }
    };
    for (const model::Control& control : project.controls) {
        addVariable(control.variable, control.value);
    }
    if (character.axes) {
        for (const std::string& axis : {character.axes->x, character.axes->y}) {
            addVariable(axis, Fixed(1));
            addVariable(axis, Fixed(-1));
        }
    }
    for (const auto& [name, rule] : character.inputs) {
        held.push_back({name, {.unit = unit, .press = {name}}, {.unit = unit, .release = {name}}});
    }
    return held;
}

/// A command's step names a button, or else the event of a button's release.
const std::string& buttonBehind(const model::Character& character, Name step) {
    const auto& inputs = character.inputs;
    const auto released = std::ranges::find_if(
        inputs, [&](const auto& each) { return Name(each.value.release) == step; });
    const auto named =
        std::ranges::find_if(inputs, [&](const auto& each) { return Name(each.name) == step; });
    return (released != inputs.end() ? released : named)->name;
}

/// Calls `point(tick, x, y)` from `tick` backward, and returns the first tick that the step takes.
template <class Steer>
int spellDirection(const compiled::CommandStep& step, const compiled::CommandStep* later, int tick,
                   const Steer& point) {
    const bool charges = step.mode == StepMode::Charge;
    const bool isRepeated =
        later != nullptr && !later->input && later->x == step.x && later->y == step.y;
    if (isRepeated || step.mode == StepMode::Release || (charges && later == nullptr)) {
        point(tick--, 0, 0);
    }
    // A player charges while crouching, so as not to walk away.
    const int y = charges && step.y == 0 ? 1 : step.y;
    // It is given on each tick, since the end of an earlier move may let go of the stick.
    for (const int first = tick - (charges ? step.frames : 0); tick > first; --tick) {
        point(tick, step.x, y);
    }
    point(tick, step.x, y);
    return tick;
}

bool isSentByKey(const model::Project& project, std::string_view event) {
    return std::ranges::count(project.controls, event, &model::Control::send) > 0;
}

} // namespace

int InputSequence::lead() const {
    return steps.empty() ? 0 : std::max(-std::ranges::min(steps, {}, &model::Step::tick).tick, 0);
}

bool isBoundToInput(const model::Project& project, const model::Character& character,
                    std::string_view event) {
    const auto isOfButton = [&](const auto& input) {
        return input.name == event || input.value.release == event;
    };
    return !event.empty() &&
           (std::ranges::any_of(character.inputs, isOfButton) || isSentByKey(project, event) ||
            std::ranges::count(character.commands, event, &model::Command::send) > 0);
}

std::set<std::string> eventsRaisedIn(View part) {
    std::set<std::string> events;
    const auto look = [&](View value, const Field& field) {
        if (value.kind() == Kind::Text && (field.key == "event" || field.key == "reaction")) {
            events.insert(value.as<std::string>());
        } else if (value.kind() == Kind::Expression && field.role == Role::Action) {
            for (const expr::Mention& mention : expr::mentions(value.as<Expression>().text)) {
                if (mention.space == expr::Space::Event) {
                    events.insert(mention.name);
                }
            }
        }
    };
    forEachValue(part, look);
    return events;
}

std::set<std::string> sharedEventsOf(const model::Project& project) {
    std::set<std::string> events = eventsRaisedIn(viewOf(project.skills));
    events.merge(eventsRaisedIn(viewOf(project.statuses)));
    events.merge(eventsRaisedIn(viewOf(project.hitPresets)));
    return events;
}

InputSequence spell(const model::Character& character, const compiled::Command& command,
                    const std::string& unit, Point forward) {
    const auto stick = [&](int tick, int x, int y) {
        model::Step step{.tick = tick, .unit = unit};
        if (character.axes) {
            step.set = {{character.axes->x, forward.x * x}, {character.axes->y, forward.y * y}};
            std::erase_if(step.set, [](const auto& entry) { return entry.name.empty(); });
        }
        return step;
    };
    // From the last step back.
    std::vector<model::Step> steps;
    const auto press = [&](Name button, int down, int up) {
        const std::string& name = buttonBehind(character, button);
        steps.push_back({.tick = up, .unit = unit, .release = {name}});
        steps.push_back({.tick = down, .unit = unit, .release = {name}, .press = {name}});
    };
    int tick = 0;
    const compiled::CommandStep* later = nullptr;
    for (const compiled::CommandStep& step : std::views::reverse(command.steps)) {
        if (step.mode == StepMode::Hold) {
            step.input ? press(step.input, 0, 1) : steps.push_back(stick(0, step.x, step.y));
            continue;
        }
        // A direction can share its tick with the button after it.
        tick -= later == nullptr || (later->input && !step.input) || command.within == 0 ? 0 : 1;
        const bool charges = step.mode == StepMode::Charge;
        if (step.input && (charges || step.mode == StepMode::Release ||
                           Name(buttonBehind(character, step.input)) != step.button)) {
            const int up = std::exchange(tick, tick - (charges ? step.frames : 1));
            press(step.input, tick, up);
        } else if (step.input) {
            press(step.input, tick, tick + 1);
        } else {
            tick = spellDirection(step, later, tick, [&](int when, int x, int y) {
                steps.push_back(stick(when, x, y));
            });
        }
        later = &step;
    }
    // A direction that is held already cannot be pressed.
    if (later != nullptr && !later->input && later->mode == StepMode::Press) {
        steps.push_back(stick(tick - 1, 0, 0));
    }
    std::ranges::reverse(steps);
    steps.push_back(stick(1, 0, 0));
    return {std::move(steps)};
}

PlayerInputs::PlayerInputs(const model::Project& project, const compiled::Character& character,
                           const model::StateGraph& graph, std::string unit, Point forward)
    : project_(&project), character_(&character), graph_(&graph), unit_(std::move(unit)),
      forward_(forward), raised_(sharedEventsOf(project)),
      held_(heldInputsOf(project, graph.character(), unit_)) {
    raised_.merge(eventsRaisedIn(viewOf(graph.character())));
    for (const model::Transition& transition : graph.character().transitions) {
        if (transition.on.empty()) {
            for (const int leaf : graph.landingsOf(graph.find(transition.to))) {
                for (const int state : graph.ancestryOf(leaf)) {
                    readOnEntry_[state].merge(namesReadBy(transition));
                }
            }
        }
    }
}

bool PlayerInputs::gives(const std::string& event) const {
    return !event.empty() && !model::isBuiltInEvent(event) &&
           (!raised_.contains(event) || isBoundToInput(*project_, graph_->character(), event));
}

std::vector<InputSequence> PlayerInputs::inputsFor(const model::Transition& transition) const {
    const std::vector<InputSequence> plain =
        gives(transition.on) ? sequencesOf(transition.on) : std::vector<InputSequence>(1);
    std::vector<InputSequence> all = plain;
    const std::set<std::string> now = namesReadBy(transition);
    const std::set<std::string> before = namesReadBefore(transition);
    for (const auto& [names, tick] : {std::pair(&now, 0), std::pair(&before, -ticksToSettle)}) {
        for (const HeldInput& held : held_) {
            if (!names->contains(held.name)) {
                continue;
            }
            for (InputSequence sequence : plain) {
                sequence.steps.insert(sequence.steps.begin(),
                                      {onTick(held.press, tick), onTick(held.release, 1)});
                all.push_back(std::move(sequence));
            }
        }
    }
    return all;
}

int PlayerInputs::longestLead() const {
    int longest = ticksToSettle;
    for (const compiled::Command& command : character_->commands) {
        longest = std::max(longest, spell(graph_->character(), command, unit_, forward_).lead());
    }
    return longest;
}

std::vector<InputSequence> PlayerInputs::sequencesOf(const std::string& event) const {
    std::vector<InputSequence> all;
    for (const compiled::Command& command : character_->commands) {
        if (command.event == Name(event)) {
            all.push_back(spell(graph_->character(), command, unit_, forward_));
        }
    }
    // A command's event is often among the `inputs` only for its buffer.
    if (!all.empty() && !isSentByKey(*project_, event)) {
        return all;
    }
    InputSequence direct{{{.unit = unit_, .send = event}}};
    for (const auto& [name, rule] : graph_->character().inputs) {
        if (name == event || rule.release == event) {
            const int tick = name == event ? 0 : -1;
            direct.steps = {{.tick = tick, .unit = unit_, .release = {name}, .press = {name}},
                            {.tick = tick + 1, .unit = unit_, .release = {name}}};
        }
    }
    all.insert(all.begin(), std::move(direct));
    return all;
}

std::set<std::string> PlayerInputs::namesReadBy(const model::Transition& transition) const {
    std::set<std::string> names;
    addNamesRead(transition.when, names);
    std::set<int> passed;
    graph_->landingsOf(graph_->find(transition.to), &passed);
    for (const int leaf : passed) {
        for (const model::Redirect& redirect : (*graph_)[leaf].redirect) {
            addNamesRead(redirect.when, names);
        }
        for (const model::PlayChoice& choice : (*graph_)[leaf].play) {
            addNamesRead(choice.when, names);
        }
    }
    return names;
}

std::set<std::string> PlayerInputs::namesReadBefore(const model::Transition& transition) const {
    for (const compiled::Layer& layer : character_->layers) {
        if (!graph_->sourceIn(transition, static_cast<int>(layer.entry)).empty()) {
            return {};
        }
    }
    std::set<std::string> names;
    for (const std::string& source : transition.from) {
        if (const auto found = readOnEntry_.find(graph_->find(source));
            found != readOnEntry_.end()) {
            names.insert(found->second.begin(), found->second.end());
        }
    }
    return names;
}

} // namespace waza::debug
