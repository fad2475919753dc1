#include "core/compile/checks/idle_controls.h"

#include "core/base/message.h"

#include <set>

namespace waza::compiled {
namespace {

constexpr Message blankControl{
    Severity::Warning, "idle-control",
    "this control does nothing; give it a key, and an event to send or a variable to hold"};
constexpr Message unheardControl{
    Severity::Warning, "idle-control",
    "no character takes the event '{0}' that the key {1} sends; add a transition on it"};

std::set<std::string> eventsTakenIn(const model::Project& project) {
    std::set<std::string> events;
    const auto addHandlers = [&](const std::vector<model::Handler>& handlers) {
        for (const model::Handler& handler : handlers) {
            events.insert(handler.on);
        }
    };
    for (const model::Status& status : project.statuses) {
        addHandlers(status.handlers);
    }
    for (const auto& character : project.characters) {
        addHandlers(character->handlers);
        for (const model::State& state : character->states) {
            addHandlers(state.handlers);
        }
        for (const model::Transition& transition : character->transitions) {
            events.insert(transition.on);
        }
        // A button also serves held() and commands.
        for (const auto& input : character->inputs) {
            events.insert(input.name);
        }
    }
    return events;
}

} // namespace

void findIdleControls(const model::Project& project, Diagnostics& found) {
    const std::set<std::string> taken = eventsTakenIn(project);
    for (const model::Control& control : project.controls) {
        if (control.key.empty() || (control.send.empty() && control.variable.empty())) {
            found.push_back(
                blankControl.at(placeOf(control.id, control.key.empty() ? "key" : "send")));
        } else if (!control.send.empty() && !taken.contains(control.send)) {
            found.push_back(
                unheardControl.at(placeOf(control.id, "send"), {control.send, control.key}));
        }
    }
}

} // namespace waza::compiled
