#include "tests/editor/preview/preview_bench.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTest>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <gtest/gtest.h>

namespace waza::test {
namespace {

struct PreviewKits : testing::Test, PreviewBench {
    PreviewKits() : PreviewBench(loadProject("tests/editor/kit.json")) {}

    /// Play stands still, however slow the machine.
    void playFreely() {
        document.select({document.project().scenarios.back()->id});
        transport.setSpeed(0);
    }
    void pointAt(QPoint at) {
        QMouseEvent move(QEvent::MouseMove, at, view.mapToGlobal(at), {}, {}, {});
        QApplication::sendEvent(&view, &move);
    }
    const editor::preview::Scene& sceneAt(int tick) {
        transport.seek(tick);
        view.repaint();
        return view.scene();
    }
    UnitId hero() { return transport.world()->find("a"); }
};

TEST_F(PreviewKits, KeysHoldButtonsAndEnterCommandsThatTheHistoryShows) {
    playFreely();
    QTest::keyPress(&view, Qt::Key_Down);
    skip(2);
    QTest::keyRelease(&view, Qt::Key_Down);
    QTest::keyPress(&view, Qt::Key_Right);
    skip(2);
    QTest::keyPress(&view, Qt::Key_J);
    skip(3);
    EXPECT_TRUE(transport.world()->isButtonDown(hero(), "punch"));
    EXPECT_EQ(figure("a").state, "calling");
    QTest::keyRelease(&view, Qt::Key_J);
    skip(1);
    EXPECT_FALSE(transport.world()->isButtonDown(hero(), "punch"));

    const std::vector<editor::preview::InputRow> rows = sceneAt(transport.tick()).inputs;
    ASSERT_EQ(rows.size(), 4U);
    EXPECT_EQ(rows[0].pressed + rows[0].held, QStringList());
    EXPECT_EQ(rows[1].pressed, QStringList{"punch"});
    EXPECT_EQ(rows[1].commands, QStringList{"special"});
    EXPECT_EQ(rows[1].ticks, 3);
    EXPECT_EQ(rows[3].stick, QPoint(0, 1));
    EXPECT_EQ(sceneAt(2).inputs.size(), 1U);
}

TEST_F(PreviewKits, TheMouseAimsAndPicksAndTheRecordingKeepsBoth) {
    playFreely();
    transport.setPlaying(true);
    pointAt(pixel(0, 40));
    skip(1);
    ASSERT_TRUE(figure("a").aim);
    EXPECT_LE(QLineF(*figure("a").aim, {0, 40}).length(), 1.5);

    transport.setPlaying(true);
    QTest::mouseClick(&view, Qt::LeftButton, {}, pixel(70, -20));
    skip(1);
    EXPECT_EQ(figure("a").target, figure("b").unit);

    model::Project saved = document.project();
    saved.scenarios = {branches.playedScenario(*transport.run())};
    model::giveIds(saved);
    recording::Run again(bundleOf(saved), *saved.scenarios.front());
    EXPECT_EQ(again.worldAfter(2).hash(), transport.world()->hash());

    // A replay is only watched.
    const std::size_t recorded = branches.current().inputs.size();
    transport.seek(0);
    transport.setPlaying(true);
    pointAt(pixel(-30, 0));
    EXPECT_EQ(branches.current().inputs.size(), recorded);
}

TEST(PreviewAim, AVariableWhoseNameHoldsTheWordAimIsNoUseOfTheAimPoint) {
    for (const auto& [action, aims] :
         {std::pair("claimed = 1", false), {"claimed = aim_x", true}}) {
        model::Project project = fencers();
        model::Character& fencer = project.characters.front().edit();
        fencer.variables.push_back({"claimed", Fixed()});
        fencer.states.front().enter.push_back({action});
        PreviewBench bench(project);
        bench.runSource.setMode(editor::PreviewMode::Play);
        bench.transport.setSpeed(0);
        bench.transport.setPlaying(true);
        QMouseEvent move(QEvent::MouseMove, bench.pixel(0, -40), QPointF(), {}, {}, {});
        QApplication::sendEvent(&bench.view, &move);
        EXPECT_EQ(bench.branches.current().inputs.empty(), !aims) << action;
    }
}

TEST_F(PreviewKits, ThePointerLeavesAScriptAlone) {
    transport.setSpeed(0);
    transport.setPlaying(true);
    pointAt(pixel(0, 40));
    EXPECT_TRUE(branches.current().inputs.empty());
}

TEST_F(PreviewKits, AGamepadPlaysAndLetsGoAsItIsUnplugged) {
    playFreely();
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
    const int device =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    SDL_Joystick* stick = SDL_JoystickOpen(device);
    ASSERT_NE(stick, nullptr) << SDL_GetError();
    const auto waitForInputs = [&](std::size_t count) {
        return QTest::qWaitFor([&] { return branches.current().inputs.size() >= count; }, 60'000);
    };
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    ASSERT_TRUE(waitForInputs(1));
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_X, 1);
    ASSERT_TRUE(waitForInputs(2));
    skip(1);
    EXPECT_EQ(variable("a", "move_x"), -1);
    EXPECT_TRUE(transport.world()->isButtonDown(hero(), "punch"));

    const std::size_t before = branches.current().inputs.size();
    SDL_JoystickClose(stick);
    SDL_JoystickDetachVirtual(device);
    ASSERT_TRUE(waitForInputs(before + 2));
    skip(1);
    EXPECT_EQ(variable("a", "move_x"), 0);
    EXPECT_FALSE(transport.world()->isButtonDown(hero(), "punch"));
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

TEST_F(PreviewKits, ShowsHoldsHealsParriesSummonsAndArcs) {
    using editor::preview::DamageNumber;
    click("preview.onion_skin");
    EXPECT_EQ(std::ranges::count(sceneAt(6).numbers, EventType::Heal, &DamageNumber::type), 1);
    EXPECT_EQ(figure("b").holder, hero());
    EXPECT_EQ(sceneAt(23).numbers.back().word, "parried");

    EXPECT_EQ(sceneAt(50).figures.size(), 3U);
    EXPECT_EQ(figure("a/wolf#1").body, QRectF(-10, -40, 20, 40));
    watchedUnit.watch("a/wolf#1");
    ASSERT_EQ(sceneAt(64).arcs.size(), 1U);
    EXPECT_GT(view.scene().sparks.front().height, 0);
    EXPECT_EQ(sceneAt(100).figures.size(), 2U);
    EXPECT_TRUE(view.scene().arcs.empty());
}

TEST_F(PreviewKits, DragsATurnedBoxInItsOwnDirections) {
    makeSkillPreview("jab", 2);
    QTest::mouseClick(&view, Qt::RightButton, {}, pixel(0, 30));
    const auto hit = std::ranges::find(view.scene().shapes, LiveShape::Use::Hit, &LiveShape::use);
    ASSERT_NE(hit, view.scene().shapes.end());
    EXPECT_TRUE(editor::preview::outlineOf(*hit).contains(QPointF(20, 47)));
    drag({20, 20}, {20, 26});
    EXPECT_NEAR(items<model::HitBoxClip>(0).front().shape.first.box->x.toDouble(), 16, 1);
    EXPECT_NEAR(items<model::HitBoxClip>(0).front().shape.first.box->y.toDouble(), -30, 1);
}

TEST_F(PreviewKits, DragsOffsetsAndOriginsAndSeeksPastARepeat) {
    makeSkillPreview("jab", 6);
    drag({30, 0}, {20, -20});
    ASSERT_EQ(items<model::AttachClip>(1).front().keys.size(), 1U);
    EXPECT_EQ(items<model::AttachClip>(1).front().keys.front().at, 4);
    EXPECT_EQ(items<model::AttachClip>(1).front().keys.front().offset, (Point{20, -20}));

    makeSkillPreview("call", 1);
    drag({-40, 0}, {-30, -10});
    EXPECT_EQ(items<model::SpawnKey>(0).front().origin, (Point{-30, -10}));
    runSource.seekFrame(8);
    EXPECT_EQ(figure("unit").frame, 8);
    EXPECT_GT(transport.tick(), 8);
}

TEST_F(PreviewKits, TheHistoryAlsoShowsAKeyThatIsNoButton) {
    document.edit("Bind", [](model::Project& project, editor::Selection&) {
        project.controls.push_back({.key = "Z", .send = "taunt"});
    });
    playFreely();
    QTest::keyClick(&view, Qt::Key_Z);
    skip(2);
    const std::vector<editor::preview::InputRow> rows = sceneAt(transport.tick()).inputs;
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(rows[1].pressed, QStringList{"taunt"});
    EXPECT_EQ(rows[1].ticks, 1);
}

TEST_F(PreviewKits, TheHistoryShowsEachButtonOnceAndWhatIsStillHeld) {
    playFreely();
    QTest::keyClick(&view, Qt::Key_J);
    QTest::keyPress(&view, Qt::Key_J);
    skip(4);
    QTest::keyPress(&view, Qt::Key_Down);
    skip(2);
    const std::vector<editor::preview::InputRow> rows = sceneAt(transport.tick()).inputs;
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(rows[1].pressed, QStringList{"punch"});
    EXPECT_EQ(rows[1].ticks, 4);
    EXPECT_EQ(rows[0].pressed, QStringList());
    EXPECT_EQ(rows[0].held, QStringList{"punch"});
}

TEST(PreviewInputs, TheHistoryShowsTheStickOfACharacterWithoutAxes) {
    PreviewBench bench;
    bench.click("preview.play_mode");
    QTest::keyPress(&bench.view, Qt::Key_Left);
    bench.skip(5);
    QTest::keyRelease(&bench.view, Qt::Key_Left);
    bench.skip(2);
    const std::vector<editor::preview::InputRow> rows = bench.view.scene().inputs;
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(rows[1].stick, QPoint(-1, 0));
    EXPECT_EQ(rows[1].ticks, 5);
    EXPECT_EQ(rows[0].stick, QPoint());
}

TEST(PreviewInputs, ThePromptToPlayLiesBelowTheUnits) {
    PreviewBench bench;
    bench.click("preview.play_mode");
    bench.click("preview.keys");
    bench.transport.setPlaying(false);
    const QImage paused = bench.view.grab().toImage();
    bench.transport.setPlaying(true);
    const QImage playing = bench.view.grab().toImage();
    const QRect aboveFloor(0, 0, paused.width(), bench.pixel(0, 0).y());
    EXPECT_NE(paused, playing);
    EXPECT_EQ(paused.copy(aboveFloor), playing.copy(aboveFloor));
}

} // namespace
} // namespace waza::test
