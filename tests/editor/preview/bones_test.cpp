#include "tests/editor/preview/arena_bench.h"

#include <algorithm>

namespace waza::test {
namespace {

using editor::preview::GizmoMode;
using editor::preview::toGlm;
using editor::preview::Vec3;
using editor::preview::Volume;
using model::HitBoxClip;
using GripOf = editor::preview::SolidGrip::Kind;

struct PreviewBones : ArenaBench {
    /// From the side, some of the sword's handles are seen edge on.
    void lookFromAhead() { dragMouse(&view, {110, 60}, {30, 60}, {}, true, Qt::RightButton); }

    /// Selects the blade of the first slash with a click, in the middle of its swing.
    ObjectId pickBlade() {
        makeSkillPreview("slash_1", 12);
        const ObjectId blade = model::itemsOf<HitBoxClip>(*document.skill()).front()->id;
        clickAt(pixelOf(volumeOf(blade).middle()));
        EXPECT_TRUE(document.selection().contains(blade));
        return blade;
    }

    /// Where OpenGL puts a point of a bone's mesh, which is `own` in the bone's axes.
    static Vec3 drawnPoint(const editor::preview::PosedModel& posed, const std::string& bone,
                           const Vec3& own) {
        const glm::dmat4 node =
            posed.toSpace * glm::dmat4(posed.nodes.at(posed.model->asset->findNode(bone)));
        // In the file's axes and metres, as in the manual's table.
        return node * glm::dvec4(Vec3(-own.y, own.z, own.x) / 100.0, 1);
    }

    /// The farthest that an end of that capsule on `sword` is from the drawn sword, in the plane or
    /// the space of the arena.
    double gapOf(const editor::preview::Figure& holder, const HitBoxClip& clip) {
        const model::Capsule& own = clip.shape.solid.capsule.value();
        const Volume volume = volumeOf(clip.id);
        const Vec3 counted(1, view.camera().is3d() ? 1 : 0, 1);
        const Vec3 from = drawnPoint(*holder.model, "sword", toGlm({own.x, own.y, own.z}));
        const Vec3 to = drawnPoint(*holder.model, "sword", toGlm({own.endX, own.endY, own.endZ}));
        return std::max(glm::length((from - volume.from) * counted),
                        glm::length((to - volume.to) * counted));
    }
};

/// Each of the hero's skills has one hit box, on `sword` for all of its frames.
model::Project withBladeEverywhere(model::Project project, ArenaKind kind) {
    for (auto& shared : project.skills) {
        model::Skill& skill = shared.edit();
        std::erase_if(skill.tracks, [](const model::Track& track) {
            return !std::holds_alternative<std::vector<model::AnimationClip>>(track.items);
        });
        for (model::Track& track : skill.tracks) {
            // A cross-fade moves what is drawn, and never a shape.
            for (auto& clip : std::get<std::vector<model::AnimationClip>>(track.items)) {
                clip.blend = 0;
            }
        }
        HitBoxClip blade;
        blade.end = skill.length;
        // The dummy has a blade too, and must not end the skill that is measured.
        blade.hit.flinch = false;
        blade.shape.bone = "sword";
        blade.shape.solid.capsule = model::Capsule{3, -4, 10, -5, 6, 110, 5};
        skill.tracks.emplace_back().items = std::vector{blade};
    }
    for (auto& scenario : project.scenarios) {
        scenario.edit().arena.kind = kind;
        scenario.edit().arena.walls.clear();
    }
    return project;
}

struct DrawnBone : PreviewBones, testing::WithParamInterface<ArenaKind> {};

TEST_P(DrawnBone, AndTheRuntimesShapeAgreeWithinACentimetreOnEveryFrame) {
    document.edit("Blades", [](model::Project& project, editor::Selection&) {
        project = withBladeEverywhere(project, GetParam());
    });
    document.jobs().finish();
    ASSERT_FALSE(runSource.isStale());
    for (const char* name : {"slash_1", "slash_2", "slash_3", "lunge", "roll", "run", "orc_slam"}) {
        makeSkillPreview(name, 0);
        document.jobs().finish();
        ASSERT_EQ(view.scene().arena.kind, GetParam());
        const HitBoxClip blade = *model::itemsOf<HitBoxClip>(*document.skill()).front();
        for (int frame = 0; frame < blade.end; ++frame) {
            runSource.seekFrame(frame);
            SCOPED_TRACE(testing::Message() << name << ", frame " << frame);
            ASSERT_EQ(figure("unit").hitBoxes, std::vector{blade.id})
                << figure("unit").state.toStdString();
            ASSERT_LT(gapOf(figure("unit"), blade), 1);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Arenas, DrawnBone, testing::Values(ArenaKind::ThreeD, ArenaKind::Side));

TEST_F(PreviewBones, TheyAgreeThroughAFightWithTurnsWarpsAndHitStop) {
    openScenario("showcase");
    std::set<int> headings;
    for (int tick = 130; tick < 640; ++tick) {
        transport.seek(tick);
        document.jobs().finish();
        const editor::preview::Figure hero = figure("hero");
        for (const auto& skill : document.project().skills) {
            for (const HitBoxClip* clip : model::itemsOf<HitBoxClip>(*skill)) {
                if (std::ranges::count(hero.hitBoxes, clip->id) > 0) {
                    ASSERT_LT(gapOf(hero, *clip), 1) << "tick " << tick;
                    headings.insert(qRound(hero.turn));
                }
            }
        }
    }
    EXPECT_GE(headings.size(), 3U);
}

TEST_F(PreviewBones, AClickOnOneAddsAHitCapsuleThatCoversItsMeshInOneStep) {
    makeSkillPreview("block_hit", 2);
    key(Qt::Key_H);
    clickAt(onBone("sword"));
    const auto clip = selected<HitBoxClip>();
    EXPECT_EQ(clip.shape.bone, "sword");
    EXPECT_EQ(std::pair(clip.start, clip.end), std::pair(2, 8));
    const model::Capsule capsule = clip.shape.solid.capsule.value();
    EXPECT_NEAR((capsule.endZ + capsule.radius).toDouble(), 100, 10);
    EXPECT_LT(capsule.radius, 12);
    runSource.seekFrame(7);
    EXPECT_LT(gapOf(figure("unit"), clip), 1) << "its path is baked";
    EXPECT_EQ(undoSteps(), 1);
    document.undoStack().undo();
    EXPECT_TRUE(model::itemsOf<HitBoxClip>(*document.skill()).empty());
}

TEST_F(PreviewBones, ASecondOneSpansTheShapeAndAThirdTakesItOver) {
    makeSkillPreview("idle", 0);
    key(Qt::Key_3);
    key(Qt::Key_3);
    key(Qt::Key_U);
    clickAt(onBone("head"));
    EXPECT_EQ(selected<model::HurtBoxClip>().shape.bone, "head");
    clickAt(onBone("shin_l"));
    EXPECT_EQ(selected<model::HurtBoxClip>().shape.bone, "head");
    EXPECT_EQ(selected<model::HurtBoxClip>().shape.endBone, "shin_l");
    clickAt(onBone("shin_r"));
    EXPECT_EQ(selected<model::HurtBoxClip>().shape.bone, "shin_r");
    EXPECT_EQ(selected<model::HurtBoxClip>().shape.endBone, "");
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(PreviewBones, AProjectileComesToStartOnOne) {
    makeSkillPreview("shoot", 9);
    document.select({model::itemsOf<model::ProjectileKey>(*document.skill()).front()->id});
    clickAt(onBone("sword"));
    EXPECT_EQ(selected<model::ProjectileKey>().mount.bone, "sword");
    EXPECT_FALSE(runSource.isStale());
}

TEST_F(PreviewBones, AnArrowMovesAShapeAlongTheAxisOfItsBone) {
    const ObjectId blade = pickBlade();
    const Volume before = volumeOf(blade);
    const Vec3 along = glm::normalize(before.to - before.from);
    const QPolygonF arrow = grip(GizmoMode::Move, GripOf::Arrow, 2).pixels;
    const QPoint step = pixelOf(before.middle() + along * 20.0) - pixelOf(before.middle());
    dragMouse(&view, arrow.back().toPoint(), arrow.back().toPoint() + step);
    const model::Capsule capsule = selected<HitBoxClip>().shape.solid.capsule.value();
    EXPECT_NEAR(capsule.z.toDouble(), 30, 3);
    EXPECT_EQ(capsule.endZ - capsule.z, 90);
    EXPECT_EQ(std::tuple(capsule.x, capsule.y, capsule.radius), std::tuple(0, 0, 7));
    EXPECT_TRUE(selected<HitBoxClip>().shape.keys.empty());
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_EQ(document.undoStack().undoText(), u"Move Shape");
}

TEST_F(PreviewBones, AnEndFollowsThePointerAndEscapePutsItBack) {
    const ObjectId blade = pickBlade();
    const Volume before = volumeOf(blade);
    const QPoint tip = pixelOf(before.to);
    dragMouse(&view, tip, tip + QPoint(10, -30), {}, false);
    EXPECT_LE((pixelOf(volumeOf(blade).to) - tip - QPoint(10, -30)).manhattanLength(), 4);
    EXPECT_LT(glm::distance(volumeOf(blade).from, before.from), 0.01);
    key(Qt::Key_Escape);
    QTest::mouseRelease(&view, Qt::LeftButton);
    EXPECT_LT(glm::distance(volumeOf(blade).to, before.to), 0.01);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(PreviewBones, ARingTurnsAShapeAboutItsMiddle) {
    const ObjectId blade = pickBlade();
    lookFromAhead();
    const Volume before = volumeOf(blade);
    key(Qt::Key_E);
    // From 45 degrees, where it crosses no other ring, a quarter of the way round.
    const QPolygonF ring = grip(GizmoMode::Turn, GripOf::Ring, 0).pixels;
    dragMouse(&view, ring[5].toPoint(), ring[15].toPoint());
    const Volume after = volumeOf(blade);
    EXPECT_LT(glm::distance(after.middle(), before.middle()), 0.3);
    EXPECT_NEAR(glm::distance(after.from, after.to), 90, 0.3);
    EXPECT_NEAR(glm::dot(after.to - after.from, before.to - before.from) / (90 * 90), 0, 0.1);
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_EQ(document.undoStack().undoText(), u"Rotate Shape");
}

TEST_F(PreviewBones, SizeGripsThickenAndLengthenACapsule) {
    pickBlade();
    key(Qt::Key_R);
    const auto pull = [&](GripOf kind, int index, double by) {
        const editor::preview::SolidGrip held = grip(GizmoMode::Size, kind, index);
        const auto lens =
            view.camera().lens().within(figure("unit").footing().toSpace(ArenaKind::ThreeD));
        dragMouse(&view, held.pixels[0].toPoint(), lens.pixelOf(held.at + held.way * by).toPoint());
        return selected<HitBoxClip>().shape.solid.capsule.value();
    };
    EXPECT_NEAR(pull(GripOf::Radius, 0, 15).radius.toDouble(), 22, 2);
    const model::Capsule longer = pull(GripOf::Length, 1, 25);
    EXPECT_NEAR(longer.endZ.toDouble(), 125, 3);
    EXPECT_EQ(longer.z, 10);
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(PreviewBones, ATurnedBoxIsWhereTheRuntimeHasItAndAFaceMovesAlone) {
    makeSkillPreview("idle", 0);
    lookFromAhead();
    click("preview.cuboid");
    key(Qt::Key_H);
    clickAt(onBone("sword"));
    const ObjectId box = selected<HitBoxClip>().id;
    key(Qt::Key_E);
    for (const int axis : {0, 1, 2}) {
        const QPolygonF ring = grip(GizmoMode::Turn, GripOf::Ring, axis).pixels;
        dragMouse(&view, ring[5].toPoint(), ring[9].toPoint());
    }
    EXPECT_EQ(undoSteps(), 4);
    key(Qt::Key_R);
    const Volume before = volumeOf(box);
    const QPoint face = pixelOf(before.from - before.halfAxes[2]);
    EXPECT_LT(QLineF(grip(GizmoMode::Size, GripOf::Face, 2).pixels[0], face).length(), 1.5);
    dragMouse(&view, face, pixelOf(before.from - before.halfAxes[2] * 2.0));
    const Volume after = volumeOf(box);
    EXPECT_NEAR(glm::length(after.halfAxes[2]) / glm::length(before.halfAxes[2]), 1.5, 0.05);
    EXPECT_LT(glm::distance(after.from + after.halfAxes[2], before.from + before.halfAxes[2]), 0.3);
}

TEST_F(PreviewBones, AFlatShapeIsDrawnOnTheGround) {
    makeSkillPreview("idle", 0);
    key(Qt::Key_7);
    click("preview.circle");
    key(Qt::Key_H);
    drag({0, 90}, {40, 90});
    const model::Circle circle = selected<HitBoxClip>().shape.first.circle.value();
    EXPECT_NEAR(circle.y.toDouble(), 90, 1);
    EXPECT_NEAR(circle.radius.toDouble(), 40, 1);
}

} // namespace
} // namespace waza::test
