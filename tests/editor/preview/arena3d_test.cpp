#include "core/debug/preview/skill_preview.h"
#include "tests/editor/preview/arena_bench.h"

#include <QWheelEvent>

#include <SDL.h>

#include <algorithm>

namespace waza::test {
namespace {

struct Preview3d : ArenaBench {
    editor::preview::Orbit orbit() { return view.camera().orbit(); }
    QPoint feetOf(const char* unit) { return pixelOf(figure(unit).placeIn(ArenaKind::ThreeD)); }
    void orbitBy(QPoint pixels) {
        dragMouse(&view, {30, 60}, QPoint(30, 60) + pixels, {}, true, Qt::RightButton);
    }

    /// The way that the hero goes over the screen in the next ticks, once he has turned.
    QPointF wayOnScreen() {
        skip(12);
        const QPointF from = figure("hero").at;
        skip(5);
        const QLineF step(pixel(from.x(), from.y()), feetOf("hero"));
        return QPointF(step.dx(), step.dy()) / step.length();
    }
};

TEST_F(Preview3d, TheCameraOrbitsPansAndZoomsAndNoneOfItIsAnEdit) {
    makeSkillPreview("slash_1", 0);
    const editor::preview::Orbit start = orbit();
    dragMouse(&view, {30, 60}, {130, 85});
    EXPECT_NEAR(orbit().yaw, start.yaw + 40, 1e-6);
    EXPECT_NEAR(orbit().pitch, start.pitch + 10, 1e-6);

    const QPoint middle = pixelOf(start.focus);
    dragMouse(&view, {30, 60}, {70, 80}, {}, true, Qt::MiddleButton);
    dragMouse(&view, {30, 60}, {40, 60}, Qt::ShiftModifier);
    const QPoint moved = middle + QPoint(50, 20);
    EXPECT_LE((pixelOf(start.focus) - moved).manhattanLength(), 1);

    QWheelEvent wheel(moved, moved, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&view, &wheel);
    EXPECT_LT(orbit().span, 0.8 * start.span);
    EXPECT_LE((pixelOf(start.focus) - moved).manhattanLength(), 2);

    key(Qt::Key_F);
    EXPECT_EQ(orbit().span, start.span);
    EXPECT_EQ(pixelOf(start.focus), middle);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Preview3d, TheDummyDoesNotStandBetweenTheCameraAndTheSwing) {
    makeSkillPreview("slash_1", 0);
    const auto placeOf = [&](std::string_view name) {
        return figure(std::string(name).c_str()).placeIn(ArenaKind::ThreeD);
    };
    const editor::preview::Vec3 ahead =
        glm::normalize(placeOf(debug::dummyName) - placeOf(debug::performerName));
    EXPECT_LE(glm::dot(ahead, orbit().toEye()), 0);
    EXPECT_GT(glm::dot(ahead, orbit().right()), 0.9);
}

TEST_F(Preview3d, TheCameraSnapsToTheTopAndTheSide) {
    makeSkillPreview("slash_1", 0);
    const QPoint head = pixelOf({0, 0, 180});
    key(Qt::Key_7);
    EXPECT_EQ(pixelOf({50, 50, 0}), pixelOf({50, 50, 180}));
    EXPECT_GT(pixel(0, 50).y(), pixel(0, 0).y());
    key(Qt::Key_3);
    EXPECT_EQ(pixelOf({50, -100, 90}), pixelOf({50, 100, 90}));
    EXPECT_GT(pixel(50, 0).x(), pixel(0, 0).x());
    key(Qt::Key_3);
    EXPECT_EQ(pixelOf({-100, 50, 90}), pixelOf({100, 50, 90}));
    key(Qt::Key_5);
    EXPECT_EQ(pixelOf({0, 0, 180}), head);
}

TEST_F(Preview3d, KeysMoveThePlayerAsTheCameraSeesItAndTheCameraFollows) {
    openScenario("free_play");
    orbitBy({225, 0});
    QTest::keyPress(&view, Qt::Key_A);
    EXPECT_LT(wayOnScreen().x(), -0.99);
    EXPECT_EQ(variable("hero", "move_y"), -1);

    // With the key still down.
    orbitBy({-100, 0});
    EXPECT_LT(wayOnScreen().x(), -0.99);
    QTest::keyRelease(&view, Qt::Key_A);
    QTest::keyPress(&view, Qt::Key_S);
    EXPECT_GT(wayOnScreen().y(), 0.9);
    QTest::keyRelease(&view, Qt::Key_S);
    skip(2);
    EXPECT_EQ(figure("hero").state, u"idle");
    EXPECT_TRUE(view.rect().marginsRemoved({150, 100, 150, 60}).contains(feetOf("hero")));
}

TEST_F(Preview3d, SoDoesAGamepad) {
    openScenario("free_play");
    orbitBy({-225, 0});
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
    const int device =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    SDL_Joystick* stick = SDL_JoystickOpen(device);
    ASSERT_NE(stick, nullptr) << SDL_GetError();
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, 30000);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !branches.current().inputs.empty(); }, 60'000));
    EXPECT_GT(wayOnScreen().x(), 0.99);
    EXPECT_EQ(variable("hero", "move_y"), -1);
    SDL_JoystickClose(stick);
    SDL_JoystickDetachVirtual(device);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

TEST_F(Preview3d, TheDummyIsDraggedOverTheGroundAndItsGuardWorks) {
    makeSkillPreview("slash_1", 0);
    EXPECT_EQ(eventsOf("unit", EventType::Hit).at(0).reason, Reason::Hit);
    click("preview.dummy_guards");
    document.jobs().finish();
    EXPECT_EQ(eventsOf("unit", EventType::Hit).at(0).reason, Reason::Guard);

    const QPointF start = figure("dummy").at;
    const QPoint chest = pixelOf({start.x(), start.y(), 130});
    dragMouse(&view, chest, chest + pixel(start.x() + 40, start.y() + 70) - feetOf("dummy"));
    document.jobs().finish();
    EXPECT_LT(QLineF(figure("dummy").at, start + QPointF(40, 70)).length(), 4);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Preview3d, ShowsTheSweepTheRootsPathAndOnionSkins) {
    makeSkillPreview("lunge", 20);
    const auto& sweeps = view.scene().sweeps;
    const auto now = std::ranges::find(sweeps, 0, &editor::preview::Sweep::fromPlayhead);
    ASSERT_NE(now, sweeps.end());
    ASSERT_TRUE(now->isActive);
    const ObjectId blade = model::itemsOf<model::HitBoxClip>(*document.skill()).front()->id;
    const editor::preview::Vec3 tip = now->strokes.back().second;
    EXPECT_LT(glm::distance(tip, volumeOf(blade).tips().second), 1);

    key(Qt::Key_T);
    key(Qt::Key_O);
    const editor::preview::Scene& scene = view.scene();
    EXPECT_EQ(scene.trail.at(scene.trailAtPlayhead), figure("unit").placeIn(ArenaKind::ThreeD));
    EXPECT_GT(scene.trail.back().x - scene.trail.front().x, 50);
    ASSERT_EQ(scene.onionSkin.size(), 4U);
    for (const auto& [pose, distance] : scene.onionSkin) {
        ASSERT_NE(pose.model, nullptr);
        EXPECT_NE(pose.model->nodes, figure("unit").model->nodes) << distance;
    }
}

TEST_F(Preview3d, TheGhostHasThePoseFromBeforeARetiming) {
    makeSkillPreview("slash_1", 8);
    const auto before = figure("unit").model;
    document.edit("Retime", [](model::Project& project, editor::Selection& selection) {
        const auto skill = std::ranges::find(project.skills, selection.skill,
                                             [](const auto& each) { return each->id; });
        auto& clips = std::get<std::vector<model::AnimationClip>>(skill->edit().tracks[0].items);
        clips[0].end = clips[1].start = 5;
    });
    document.jobs().finish();
    key(Qt::Key_O, Qt::ShiftModifier);
    const editor::preview::Figure* old = view.ghost().figureOf(figure("unit").unit);
    ASSERT_NE(old, nullptr);
    EXPECT_EQ(old->model->nodes, before->nodes);
    EXPECT_NE(figure("unit").model->nodes, before->nodes);
}

TEST_F(Preview3d, WithNoOpenGlItDrawsTheSkeletonAndTheShapes) {
    makeSkillPreview("slash_1", 12);
    ASSERT_TRUE(view.lacksOpenGl());
    const QImage picture = view.grab().toImage();
    const QColor bone = picture.pixelColor(onBone("thigh_r"));
    EXPECT_GT(bone.blue(), 150) << bone.name().toStdString();
    key(Qt::Key_B);
    EXPECT_TRUE(view.grab().toImage() != picture);
}

TEST_F(Preview3d, WithItsModelsAbsentItPlaysWithPlainBodies) {
    document.reset(loadProject("samples/arena3d"));
    openScenario("sword_combo");
    skip(24);
    EXPECT_EQ(figure("hero").model, nullptr);
    EXPECT_EQ(figure("enemy").hp, 140);
    const QImage picture = view.grab().toImage();
    const editor::preview::Vec3 chest(figure("hero").at.x(), figure("hero").at.y(), 90);
    EXPECT_GT(picture.pixelColor(pixelOf(chest)).blue(), 150);
}

TEST(PreviewTools, ThoseFor3dShowOnlyWhereTheyApply) {
    const PreviewBench flat;
    EXPECT_FALSE(flat.panel.findChild<QWidget*>("preview.skeleton.button")->isVisible());
    EXPECT_FALSE(flat.workspace.actions.find(u"preview.top")->isEnabled());
}

} // namespace
} // namespace waza::test
