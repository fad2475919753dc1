#include "core/edit/templates/templates.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/io/project_file.h"
#include "tests/editor/preview/preview_bench.h"

#include <QComboBox>

#include <algorithm>

namespace waza::test {
namespace {

TEST(PreviewDummy, KeepsItsHabitAndPlaceAcrossARestartAndChangesNoProject) {
    PreviewBench bench;
    bench.makeSkillPreview("slash", 0);
    QTest::keyClick(bench.panel.findChild<QComboBox*>("previewDummy"), Qt::Key_Down);
    const double x = bench.figure("dummy").at.x();
    bench.drag({x, -10}, {x + 8, -10});
    bench.click("preview.restart");
    EXPECT_EQ(bench.eventsOf("unit", EventType::Hit).at(0).reason, Reason::Guard);
    EXPECT_EQ(bench.figure("dummy").at.x(), x + 8);
    EXPECT_EQ(bench.document.undoStack().count(), 0);
}

TEST(PreviewDummy, IsHitByABareTimeline) {
    PreviewBench bench(io::parseProject(R"({"tracks": [{"type": "HitBox", "clips": [
        {"start": 4, "end": 8, "box": [10, -40, 40, 30], "damage": 7}]}]})",
                                        "jab.json")
                           ->project);
    bench.makeSkillPreview("jab", 5);
    EXPECT_EQ(bench.variable("dummy", "hp"), 93);
    EXPECT_TRUE(bench.document.project().isBareTimeline);
}

TEST(PreviewDummy, HasOthersBehindItForABounce) {
    model::Project project = edit::newProject();
    edit::addSkill(project, edit::SkillTemplate::ChainLightning);
    PreviewBench bench(project);
    bench.makeSkillPreview("chain_lightning", 0);
    const double x = bench.figure("dummy").at.x();
    const double gap = bench.figure("dummy_2").at.x() - x;
    bench.drag({x, -10}, {x + 8, -10});
    bench.click("preview.restart");
    EXPECT_EQ(bench.figure("dummy_2").at.x(), x + 8 + gap);
    EXPECT_EQ(bench.eventsOf("unit", EventType::Bounce).size(), 2U);
    EXPECT_EQ(bench.eventsOf("unit", EventType::Hit).size(), 3U);
}

TEST(PreviewDummy, JumpsAndComesDown) {
    PreviewBench bench;
    bench.makeSkillPreview("cast", 10);
    bench.click("preview.dummy_jumps");
    EXPECT_LT(bench.variable("dummy", "y"), -20);
    bench.skip(15);
    EXPECT_GT(bench.variable("dummy", "vy"), 0);
}

TEST(PreviewDummy, CountersOnItsFirstFreeFrameAndOnlyIfHit) {
    PreviewBench bench;
    bench.makeSkillPreview("slash", 0);
    bench.click("preview.dummy_counters");
    const std::vector<Event> entries = bench.eventsOf("dummy", EventType::Enter);
    ASSERT_GE(entries.size(), 4U);
    EXPECT_EQ(entries[1].name, Name("hurt"));
    EXPECT_EQ(entries[3].name, Name("attack"));
    EXPECT_EQ(entries[3].tick, entries[2].tick + 1);
    EXPECT_EQ(bench.eventsOf("dummy", EventType::Hit).size(), 1U);
    bench.makeSkillPreview("cast", 0);
    EXPECT_TRUE(bench.eventsOf("dummy", EventType::SkillStart).empty());
}

TEST(PreviewDummy, ReplaysTheLastFightMirrored) {
    PreviewBench bench;
    bench.skip(50);
    QTest::keyPress(&bench.view, Qt::Key_Right);
    bench.skip(8);
    QTest::keyRelease(&bench.view, Qt::Key_Right);
    QTest::keyClick(&bench.view, Qt::Key_G);
    bench.skip(0);
    bench.makeSkillPreview("cast", 0);
    const double start = bench.figure("dummy").at.x();
    bench.click("preview.dummy_replays");
    bench.skip(8);
    EXPECT_EQ(bench.figure("dummy").at.x(), start - 8);
    EXPECT_EQ(bench.eventsOf("dummy", EventType::SkillStart).at(0).tick, 8);
}

TEST(PreviewDummy, ABossThatStandsDoesNotFightBack) {
    PreviewBench bench(loadProject("samples/katana"));
    bench.makeSkillPreview("idle", 0);
    bench.transport.run()->extendTo(300);
    for (const Event& event : bench.transport.run()->events(1, 300)) {
        EXPECT_NE(event.type, EventType::Switch);
    }
    bench.makeSkillPreview("attack", 0);
    bench.transport.run()->extendTo(300);
    ASSERT_FALSE(bench.eventsOf("unit", EventType::Hit).empty());
    for (const Event& event : bench.eventsOf("dummy", EventType::Enter)) {
        EXPECT_TRUE(event.name == Name("idle") || event.name == Name("hurt")) << event.tick;
    }
}

TEST(PreviewDummy, StandsWhereEveryHitBoxOfTheSamplesReachesIt) {
    for (const char* sample :
         {"samples/katana", "samples/duel", "samples/moba", "samples/arena3d"}) {
        PreviewBench bench(loadProject(sample));
        for (const auto& skill : bench.document.project().skills) {
            if (std::ranges::any_of(skill->tracks, edit::holds<model::HitBoxClip>)) {
                bench.makeSkillPreview(skill->name.c_str(), 0);
                EXPECT_FALSE(bench.eventsOf("unit", EventType::Hit).empty()) << skill->name;
            }
        }
    }
}

TEST(PreviewDummy, EveryHabitPreviewsTheSamplesAttacks) {
    for (const auto& [sample, skill] :
         {std::pair("samples/katana", "attack"), std::pair("samples/duel", "jab"),
          std::pair("samples/moba", "zhuge_chuifeng")}) {
        PreviewBench bench(loadProject(sample));
        bench.makeSkillPreview(skill, 0);
        for (const char* habit : {"preview.dummy_jumps", "preview.dummy_replays",
                                  "preview.dummy_guards", "preview.dummy_counters"}) {
            bench.click(habit);
            ASSERT_NE(bench.transport.run(), nullptr) << sample << ' ' << habit;
        }
        EXPECT_FALSE(bench.eventsOf("unit", EventType::Hit).empty()) << sample;
    }
}

} // namespace
} // namespace waza::test
