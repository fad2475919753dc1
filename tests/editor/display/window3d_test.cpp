#include "core/edit/objects.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/recording/script.h"
#include "tests/editor/display/display_bench.h"
#include "tests/editor/window_bench/simulated_trace.h"
#include "tests/support/play.h"
#include "waza/link.h"

#include <QTreeWidget>

namespace waza::test {
namespace {

using testing::ElementsAre;

struct Window3d : DisplayBench {
    /// Every cell of a list, in one text.
    std::string textOf(const char* list) {
        const QAbstractItemModel& rows = *find<QAbstractItemView>(list).model();
        QString text;
        for (int row = 0; row < rows.rowCount(); ++row) {
            for (int column = 0; column < rows.columnCount(); ++column) {
                text += rows.index(row, column).data().toString().remove(u'`') + u' ';
            }
        }
        return text.toStdString();
    }
    bool comesToSay(const char* list, const char* words) {
        return QTest::qWaitFor([&] { return textOf(list).find(words) != std::string::npos; },
                               60'000);
    }
};

TEST_F(Window3d, FromADroppedModelToAHitOnABoneInTheExport) {
    drop({sourcePath("samples/arena3d/models/hero.glb")}, {confirm}, "Imported hero.glb");
    ASSERT_FALSE(view().lacksOpenGl());
    ASSERT_EQ(document().skill()->name, "slash_1");
    // The import has proposed a hit, and this one is to be placed by hand.
    document().edit("Prepare", [&](model::Project& project, editor::Selection&) {
        std::erase_if(edit::open<model::Skill>(project, document().skill()->id)->tracks,
                      edit::holds<model::HitBoxClip>);
        model::Scenario& scenario = project.scenarios.front().edit();
        scenario.script = {{.tick = 10, .unit = scenario.units.front().name, .send = "attack"}};
    });
    press("Ctrl+E", {choosing(folder / "before.json")});
    EXPECT_THAT(SimulatedTrace(folder / "before.json", "main").column("hit", "unit"),
                ElementsAre());

    press("F6, Ctrl+Home");
    for (int frame = 0; frame < 18; ++frame) {
        press("Ctrl+.");
    }
    press("H");
    QTest::mouseClick(&view(), Qt::LeftButton, {}, pixelOf(alongBone("unit", "sword", 70)));
    press("Ctrl+E", {choosing(folder / "after.json")});

    EXPECT_THAT(readFile(folder / "after.json"), testing::ContainsRegex(R"("bone": ?"sword")"));
    const SimulatedTrace trace(folder / "after.json", "main");
    EXPECT_THAT(trace.column("hit", "skill"), ElementsAre("slash_1"));
    EXPECT_THAT(trace.column("hit", "damage"), ElementsAre("10"));
}

TEST_F(Window3d, FrameDataBreakpointsAndWhyNotWork) {
    openSample();
    command("sword_combo");
    press("F7");
    window.workspace().breakpoints.add({.kind = debug::Breakpoint::Kind::Hit, .name = "slash_2"});
    press("F8");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !transport().isPlaying(); }, 60'000));
    EXPECT_EQ(figure("enemy").hp, 128);
    EXPECT_EQ(figure("hero").hitBoxes.size(), 1U);

    command("Show Why Not");
    EXPECT_TRUE(comesToSay("whyNot", "slash_3 waits for attack; combo opens in 9 frames"))
        << textOf("whyNot");
    command("Frame Data");
    EXPECT_TRUE(comesToSay("frameData", "slash_3")) << textOf("frameData");
    const auto rows = find<QTreeWidget>("frameData").findItems("slash_3", Qt::MatchExactly, 1);
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows.front()->text(8), u"20") << "its damage";
}

TEST_F(Window3d, ALinkedGameIsDrawnWithTheProjectsModels) {
    openSample();
    const model::Project sample = loadProject("samples/arena3d");
    World world = recording::setUp(bundleOf(sample), *findNamed(sample.scenarios, "thin_post"));
    const Link link(world, "arena");
    press("Ctrl+F7");
    ASSERT_TRUE(QTest::qWaitFor([&] { return world.step(), transport().showsGame(); }, 60'000));
    world.send(world.find("hero"), "attack");
    for (int tick = 0; tick < 12; ++tick) {
        world.step();
    }
    const int swinging = world.tick() - 1;
    std::vector<LiveSolid> solids;
    world.listSolids(solids);
    const auto blade = std::ranges::find(solids, LiveShape::Use::Hit, &LiveSolid::use);
    ASSERT_NE(blade, solids.end());

    ASSERT_TRUE(
        QTest::qWaitFor([&] { return world.step(), transport().lastTick() >= swinging; }, 60'000));
    transport().setPlaying(false);
    transport().seek(swinging);
    ASSERT_NE(figure("hero").model, nullptr);
    EXPECT_LT(glm::distance(alongBone("hero", "sword", 100), editor::preview::toGlm(blade->to)), 1);
}

} // namespace
} // namespace waza::test
