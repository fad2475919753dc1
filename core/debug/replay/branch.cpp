#include "core/debug/replay/branch.h"

#include <algorithm>

namespace waza::debug {

model::Scenario playedScenario(const model::Project& project, const model::Scenario& scenario,
                               const Branch& branch) {
    model::Scenario played = scenario;
    std::erase_if(played.script, [&](const model::Step& step) {
        const auto taken = branch.takenOver.find(step.unit);
        return taken != branch.takenOver.end() && step.tick >= taken->second &&
               isKeyPress(project, step);
    });
    played.script.insert(played.script.end(), branch.inputs.begin(), branch.inputs.end());
    std::ranges::stable_sort(played.script, {}, &model::Step::tick);
    return played;
}

bool isKeyPress(const model::Project& project, const model::Step& step) {
    const auto isBound = [&](const std::string& name, std::string model::Control::* member) {
        return std::ranges::find(project.controls, name, member) != project.controls.end();
    };
    const bool doesMore = !step.levels.empty() || step.target || !step.remove.empty() ||
                          !step.add.empty() || !step.switchTo.empty() || step.hit;
    return !doesMore && (step.send.empty() || isBound(step.send, &model::Control::send)) &&
           std::ranges::all_of(step.set, [&](const Entry<Scalar>& set) {
               return isBound(set.name, &model::Control::variable);
           });
}

} // namespace waza::debug
