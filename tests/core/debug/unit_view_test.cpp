#include "core/debug/history/unit_view.h"

#include "tests/core/debug/drill.h"

namespace waza::test {
namespace {

std::set<std::string> destinationsAfter(Drill& drill, int tick) {
    const UnitId unit = drill.unit("a");
    std::set<std::string> names;
    for (const auto& each :
         debug::UnitView(drill.run.worldAfter(tick), unit).availableTransitions()) {
        names.emplace(drill.run.bundle().text(each.to));
    }
    return names;
}

TEST(UnitView, TellsTheStateAndTheRunningSkill) {
    Drill drill;
    const UnitId unit = drill.unit("a");
    EXPECT_EQ(debug::UnitView(drill.run.start(), unit).state(), nullptr);
    EXPECT_EQ(debug::UnitView(drill.run.worldAfter(4), unit).skill(), nullptr);

    const debug::UnitView view(drill.run.worldAfter(6), unit);
    EXPECT_EQ(view.character().name, Name("hero"));
    ASSERT_NE(view.state(), nullptr);
    EXPECT_EQ(view.state()->name, Name("slash"));
    ASSERT_NE(view.skill(), nullptr);
    EXPECT_EQ(view.skill()->length, 12);
    EXPECT_EQ(view.nextFrame(), 2);
}

TEST(UnitView, TheEndOfASkillIsAvailableOnlyOnceItHasPlayedOut) {
    Drill drill;
    EXPECT_THAT(destinationsAfter(drill, 4),
                testing::ElementsAre("hurt", "pose", "slash", "spell"));
    EXPECT_THAT(destinationsAfter(drill, 6), testing::ElementsAre("hurt"));
    EXPECT_THAT(destinationsAfter(drill, 18), testing::Contains("idle"));
}

} // namespace
} // namespace waza::test
