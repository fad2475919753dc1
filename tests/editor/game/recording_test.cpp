#include "core/recording/script.h"
#include "editor/debugger/state_strips.h"
#include "editor/game/game_commands.h"
#include "tests/editor/game/game_bench.h"
#include "tests/support/play.h"
#include "tests/support/swordsman.h"
#include "waza/recorder.h"

#include <QTabBar>

namespace waza::test {
namespace {

/// A game that numbers its units, joined on tick 1,000. Unit 7 comes later, is hit, and goes.
struct Recorded : GameBench {
    Recorded() {
        World world(swordsman());
        const UnitId first = world.spawn("hero", 5).unit;
        while (world.tick() < 1000) {
            world.step();
        }
        const Recorder recorder(world);
        while (world.tick() < 1300) {
            if (world.tick() == 1130) {
                world.set(world.spawn("hero", 7).unit, "x", 40);
                world.send(first, "attack");
                world.send(first, "not_in_the_project");
                world.send(first, "atack");
            } else if (world.tick() == 1140) {
                world.despawn(world.find(7));
            }
            world.step();
            hashes.push_back(world.hash());
        }
        EXPECT_THAT(recorder.save(file), testing::IsEmpty());
    }

    void openRecording() { command("Open Recording", {choosing(file)}); }

    std::filesystem::path file = folder / "bug.wazarec";
    std::vector<std::uint64_t> hashes;
};

TEST_F(Recorded, OpensWithItsOwnProjectAndRewindsToWhatTheGameHad) {
    openRecording();
    ASSERT_EQ(status(), "Recording: bug.wazarec");
    EXPECT_EQ(project().characters.front()->name, "hero");
    EXPECT_EQ(transport().tick(), 1000);
    auto& strips = find<editor::StateStrips>();
    for (const int tick : {1299, 1136, 1000, 1141, 1119}) {
        QTest::mouseClick(&strips, Qt::LeftButton, {}, strips.pointOf(tick, 0));
        ASSERT_NEAR(transport().tick(), tick, 1);
        EXPECT_EQ(transport().world()->hash(), hashes[transport().tick() - 1000]);
    }
    EXPECT_THAT(history(), testing::HasSubstr("1136 5 hits 7 for 12"));
    EXPECT_THAT(history(), testing::HasSubstr("1140 7 leaves"));
    EXPECT_THAT(history(),
                testing::HasSubstr("1130 5 nothing listens to atack the nearest name is attack"));
    EXPECT_THAT(history(), testing::HasSubstr("1130 5 nothing listens to unknown name #"));
}

TEST_F(GameBench, ARecordingOfA3dFightWithLayersPlaysOnItsOwnBakedPaths) {
    const model::Project sample = loadProject("samples/arena3d");
    const model::Scenario& scenario = *findNamed(sample.scenarios, "sword_combo");
    World world = recording::setUp(bundleOf(sample), scenario);
    const Recorder recorder(world);
    for (const recording::Script script(scenario.script); world.tick() < scenario.ticks;) {
        script.step(world);
    }
    ASSERT_THAT(recorder.save(folder / "combo.wazarec"), testing::IsEmpty());
    command("Open Recording", {choosing(folder / "combo.wazarec")});
    auto& strips = find<editor::StateStrips>();
    QTest::mouseClick(&strips, Qt::LeftButton, {}, {strips.width() - 2, 4});
    ASSERT_EQ(transport().tick(), scenario.ticks - 1);
    EXPECT_EQ(transport().world()->hash(), world.hash());
    EXPECT_EQ(status(), "Recording: combo.wazarec");
    EXPECT_THAT(history(), testing::HasSubstr("with slash_3"));
}

TEST_F(GameBench, ARecordingPlaysEachSideOfAReloadOnItsOwnData) {
    World world = twoSwordsmen();
    const Recorder recorder(world);
    const auto attack = [&] {
        world.send(world.find("a"), "attack");
        for (int tick = 0; tick < 40; ++tick) {
            world.step();
        }
        return world.hash();
    };
    const std::uint64_t before = attack();
    world.reload(swordsman({{R"("damage": 12)", R"("damage": 30)"}}));
    const std::uint64_t after = attack();
    ASSERT_THAT(recorder.save(folder / "bug.wazarec"), testing::IsEmpty());
    const auto expectPart = [&](const char* shown, int first, std::uint64_t lastHash) {
        EXPECT_THAT(status(), testing::HasSubstr(shown));
        EXPECT_EQ(transport().tick(), first);
        transport().seek(first + 39);
        EXPECT_EQ(transport().world()->hash(), lastHash);
    };
    command("Open Recording", {choosing(folder / "bug.wazarec")});
    expectPart("(part 2 of 2)", 40, after);
    command("Go to Before the Reload");
    expectPart("(part 1 of 2)", 0, before);
    command("Go to After the Reload");
    expectPart("(part 2 of 2)", 40, after);
}

TEST_F(Recorded, OpensFromTheFileMenuToo) {
    press("Ctrl+O", {choosing(file)});
    EXPECT_EQ(status(), "Recording: bug.wazarec");
}

TEST_F(Recorded, BreakpointsAndEveryTabWorkAndNoEditChangesIt) {
    writeFile(folder / "other.json", swordsmanText({{R"("damage": 12)", R"("damage": 30)"}}));
    open(folder / "other.json");
    openRecording();
    EXPECT_THAT(notice(), testing::HasSubstr("differs from this project"));
    EXPECT_EQ(status(), "Recording: bug.wazarec (different data)");
    window.workspace().breakpoints.add(
        {.kind = debug::Breakpoint::Kind::Change, .name = "hp", .unit = "7"});
    press("F8");
    EXPECT_EQ(transport().tick(), 1136);
    EXPECT_EQ(watchedUnit().id(), transport().world()->find(7));

    document().edit("Delete",
                    [](model::Project& project, editor::Selection&) { project.skills.clear(); });
    auto& tabs = find<QTabBar>("debuggerTabs");
    for (int index = 0; index < tabs.count(); ++index) {
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
        for (const int tick : {0, 1140, 9999, 1136}) {
            transport().seek(tick);
            QApplication::processEvents();
        }
    }
    runSource().input({.unit = "5", .send = "attack"}, editor::LaterInputs::Keep);
    EXPECT_THAT(branches().current().inputs, testing::IsEmpty());
    EXPECT_EQ(variable(7, "hp"), 88);
}

TEST_F(Recorded, OneOfVersion1IsMarkedAsMadeUnderEarlierRules) {
    file = sourcePath("tests/frozen/version-1/katana.wazarec");
    openRecording();
    EXPECT_EQ(status(), "Recording: katana.wazarec (made under earlier rules)");
    EXPECT_THAT(notice(), testing::HasSubstr("rules of an earlier Waza"));
    EXPECT_EQ(transport().lastTick(), 239);
    const ProgramRun run = runProgram("waza-editor", {file, "--screenshot", folder / "out.png"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.errors, testing::HasSubstr("[earlier-rules]"));
}

TEST_F(Recorded, AReplayThatDiffersNamesTheTickBeforeThePlayheadGetsThere) {
    const std::filesystem::path sound = std::exchange(file, folder / "other.wazarec");
    World world = twoSwordsmen();
    const Recorder recorder(world);
    while (world.tick() < 9000) {
        if (world.tick() == 8765) {
            unrecorded(world, [](World& it) { it.set(it.find("b"), "hp", 99); });
        }
        world.step();
    }
    ASSERT_THAT(recorder.save(file), testing::IsEmpty());
    openRecording();
    document().jobs().finish();
    EXPECT_EQ(status(), "Recording: other.wazarec (replay differs from tick 8765 on)");
    EXPECT_THAT(notice(), testing::HasSubstr("From tick 8765 on"));
    EXPECT_EQ(transport().tick(), 0);
    command("Go to Where the Replay Differs");
    document().jobs().finish();
    EXPECT_EQ(transport().tick(), 8765);
    const ProgramRun run = runProgram("waza-editor", {file, "--screenshot", folder / "out.png"});
    EXPECT_THAT(run.errors, testing::HasSubstr("differs from the game from tick 8765 on"));

    file = sound;
    openRecording();
    document().jobs().finish();
    EXPECT_EQ(status(), "Recording: bug.wazarec");
}

TEST_F(Recorded, ADamagedOneIsNamedAndChangesNothing) {
    writeFile(file, readFile(file).substr(0, 500));
    command("Open Recording", {choosing(file), clicking("OK", "could not be opened")});
    EXPECT_EQ(status(), "No game");
    const ProgramRun run = runProgram("waza-editor", {file, "--screenshot", folder / "out.png"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, testing::HasSubstr("bug.wazarec: error: the recording is damaged"));
}

} // namespace
} // namespace waza::test
