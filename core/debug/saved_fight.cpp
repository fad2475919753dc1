#include "core/debug/saved_fight.h"

#include "core/compile/compile.h"
#include "core/debug/expectations.h"
#include "core/edit/objects.h"

namespace waza::debug {

Result<ObjectId> saveFight(model::Project& project, const model::Project& staged,
                           model::Scenario played, const std::string& name) {
    played.name = edit::freeName(name, namesOf(project.scenarios));
    for (model::Unit& unit : played.units) {
        const ObjectId id = findNamed(staged.characters, unit.character)->id;
        if (const auto* own = edit::find<model::Character>(project, id)) {
            unit.character = own->name;
        }
    }
    std::erase_if(played.script, [&](const auto& step) { return step.tick >= played.ticks; });
    std::erase_if(played.expect, [&](const auto& each) { return each.tick >= played.ticks; });
    model::Project grown = project;
    model::clearIds(slotOf(played));
    model::giveIds(slotOf(played), grown.lastId);
    grown.scenarios.emplace_back(played);
    const auto tables = compiled::compileProject(grown);
    if (!tables) {
        return {std::nullopt, tables.diagnostics};
    }
    for (const Diagnostic& failure : testScenario(Bundle(*tables), played)) {
        std::erase_if(grown.scenarios.back().edit().expect,
                      [&](const auto& each) { return each.id == failure.place.object; });
    }
    project = std::move(grown);
    return {played.id, {}};
}

} // namespace waza::debug
