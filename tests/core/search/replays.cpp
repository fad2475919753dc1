#include "tests/core/search/replays.h"

#include "core/compile/tables.h"
#include "core/debug/replay/expectations.h"
#include "core/io/json/values.h"
#include "core/recording/script.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

void expectReplays(const model::Project& project, const search::Combo& combo) {
    SCOPED_TRACE(combo.routeText());
    for (const model::Step& step : combo.scenario.script) {
        EXPECT_TRUE(step.switchTo.empty() && step.add.empty() && !step.hit);
    }
    const Bundle bundle = bundleWith(project, combo.scenario);
    Fixed damage;
    int hits = 0;
    playLast(bundle, [&](const World& world) {
        for (const Event& event : world.events()) {
            if (event.type == EventType::Hit && event.other == world.find("victim")) {
                damage += world.field(event, "damage");
                hits += event.name ? 1 : 0;
            }
        }
    });
    EXPECT_EQ(damage, combo.damage);
    EXPECT_EQ(hits, combo.hits);
    EXPECT_THAT(debug::testScenario(bundle, *bundle.tables().source.scenarios.back()),
                testing::IsEmpty());
}

} // namespace

Bundle bundleWith(model::Project project, const model::Scenario& scenario) {
    project.scenarios.emplace_back(*io::fromText<model::Scenario>(io::toText(scenario)));
    model::giveIds(project);
    return bundleOf(project);
}

World playLast(const Bundle& bundle, const std::function<void(const World&)>& afterTick) {
    const model::Scenario& scenario = *bundle.tables().source.scenarios.back();
    World world = recording::setUp(bundle, scenario);
    for (const recording::Script script(scenario.script); world.tick() < scenario.ticks;) {
        script.step(world);
        if (afterTick) {
            afterTick(world);
        }
    }
    return world;
}

search::ComboReport combosOf(const model::Project& project, const search::ComboQuery& query) {
    ProgressToken progress;
    search::ComboReport report = *search::findCombos(bundleOf(project), query, progress);
    for (const search::Combo& combo : report.combos) {
        expectReplays(project, combo);
    }
    return report;
}

} // namespace waza::test
