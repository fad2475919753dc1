#include "core/debug/replay/saved_fight.h"

#include "core/debug/preview/skill_preview.h"
#include "core/recording/run.h"
#include "tests/support/play.h"

#include <gtest/gtest.h>

namespace waza::test {
namespace {

TEST(SavedFight, KeepsADummyThatItsOwnCharacterWouldNotStandInFor) {
    for (const auto habit : {debug::Dummy::Habit::Stand, debug::Dummy::Habit::Counter}) {
        model::Project project = loadProject("samples/duel");
        const std::size_t characters = project.characters.size();
        const model::Project staged =
            debug::makeSkillPreview(project, *findNamed(project.skills, "jab"),
                                    findNamed(project.characters, "ember"), {.habit = habit});
        model::Scenario played = *staged.scenarios.front();
        played.ticks = 90;
        ASSERT_TRUE(debug::saveFight(project, staged, played, "saved"));
        const auto hpIn = [](const model::Project& source, const model::Scenario& scenario) {
            recording::Run run(bundleOf(source), scenario);
            const World& world = run.worldAfter(89);
            return world.get(world.find(debug::performerName), "hp");
        };
        const bool counters = habit == debug::Dummy::Habit::Counter;
        EXPECT_EQ(hpIn(project, *project.scenarios.back()), hpIn(staged, played));
        EXPECT_EQ(hpIn(staged, played) < 100, counters);
        EXPECT_EQ(project.characters.size(), characters + (counters ? 1 : 0));
    }
}

} // namespace
} // namespace waza::test
