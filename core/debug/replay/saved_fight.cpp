#include "core/debug/replay/saved_fight.h"

#include "core/compile/compile.h"
#include "core/debug/replay/expectations.h"
#include "core/edit/objects.h"
#include "core/recording/script.h"

#include <set>

namespace waza::debug {
namespace {

/// Its switches and hits. Empty where the project has errors.
auto courseOfFight(const model::Project& project, const model::Scenario& scenario) {
    std::vector<std::tuple<int, std::uint32_t, Name, Reason>> course;
    if (const auto tables = compiled::compileProject(project)) {
        World world = recording::setUp(Bundle(*tables), scenario);
        for (const recording::Script script(scenario.script); world.tick() < scenario.ticks;) {
            script.step(world);
            for (const Event& event : world.events()) {
                if (event.type == EventType::Switch || event.type == EventType::Hit) {
                    // The rest of a unit's id follows from its character's name.
                    course.emplace_back(event.tick, event.unit.index, event.name, event.reason);
                }
            }
        }
    }
    std::ranges::sort(course);
    return course;
}

/// Copies the skill or the status of that name, if the preview made it up for its dummy.
template <class List>
void adopt(List& own, const List& staged, const std::string& name, ObjectId& lastId) {
    if (const auto* made = model::findNamed(staged, name);
        made != nullptr && model::findNamed(own, name) == nullptr) {
        auto copy = *made;
        model::giveIds(slotOf(copy), lastId);
        own.emplace_back(std::move(copy));
    }
}

} // namespace

Result<ObjectId> saveFight(model::Project& project, const model::Project& staged,
                           model::Scenario played, const std::string& name) {
    played.name = edit::freeName(name, namesOf(project.scenarios));
    model::Project grown = project;
    for (const model::Step& step : played.script) {
        adopt(grown.statuses, staged.statuses, step.add, grown.lastId);
    }
    std::set<std::string> cast;
    for (const model::Unit& unit : played.units) {
        cast.insert(unit.character);
    }
    for (const std::string& character : cast) {
        model::Character trained = *findNamed(staged.characters, character);
        const auto* own = edit::find<model::Character>(project, trained.id);
        if (own == nullptr || own->name == trained.name) {
            continue;
        }
        const auto asPlayed = courseOfFight(staged, played);
        // Extra dummies are of the same character, and go with it.
        const std::vector<model::Unit> asTrained = played.units;
        for (model::Unit& each : played.units) {
            each.character = each.character == trained.name ? own->name : each.character;
        }
        if (courseOfFight(grown, played) != asPlayed) {
            for (const std::string& skill : skillsOf(trained)) {
                adopt(grown.skills, staged.skills, skill, grown.lastId);
            }
            played.units = asTrained;
            model::clearIds(slotOf(trained));
            model::giveIds(slotOf(trained), grown.lastId);
            grown.characters.emplace_back(std::move(trained));
        }
    }
    std::erase_if(played.script, [&](const auto& step) { return step.tick >= played.ticks; });
    std::erase_if(played.expect, [&](const auto& each) { return each.tick >= played.ticks; });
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
