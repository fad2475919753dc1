#include "tests/editor/preview/preview_bench.h"

namespace waza::test {
namespace {

using model::HitBoxClip;

TEST(PreviewShapes, MovingOneOnItsFirstFrameIsOneUndoStep) {
    PreviewBench bench;
    bench.makeSkillPreview("slash", 4);
    bench.drag({20, -30}, {24, -33});
    const HitBoxClip& clip = bench.items<HitBoxClip>(0)[0];
    EXPECT_EQ(clip.shape.first.box, (Box{18, -43, 30, 20}));
    EXPECT_TRUE(clip.shape.keys.empty());
    EXPECT_TRUE(bench.document.selection().contains(clip.id));
    EXPECT_EQ(bench.document.undoStack().count(), 1);
    EXPECT_EQ(bench.document.undoStack().undoText(), u"Move Shape");
}

TEST(PreviewShapes, AChangeOnALaterFrameKeysItThereEvenIfTheHitThenMisses) {
    PreviewBench bench;
    bench.makeSkillPreview("slash", 6);
    const QPointF dummy = bench.figure("dummy").at;
    QTest::mouseClick(&bench.view, Qt::LeftButton, {}, bench.pixel(20, -30));
    bench.drag({44, -20}, {20, -10});
    const model::KeyedShape keyed = bench.items<HitBoxClip>(0)[0].shape;
    EXPECT_EQ(keyed.first.box, (Box{14, -40, 30, 20}));
    ASSERT_EQ(keyed.keys.size(), 1U);
    EXPECT_EQ(keyed.keys[0].at, 2);
    EXPECT_EQ(keyed.keys[0].shape.box, (Box{14, -40, 6, 30}));

    bench.runSource.seekFrame(4);
    bench.drag({44, -30}, {20, -30});
    EXPECT_TRUE(bench.eventsOf("unit", EventType::Hit).empty());
    EXPECT_EQ(bench.watchedUnit.frame(), 4);
    EXPECT_EQ(bench.figure("dummy").at, dummy);
}

TEST(PreviewShapes, EscapeCancelsADrag) {
    PreviewBench bench;
    bench.makeSkillPreview("slash", 4);
    bench.drag({20, -30}, {30, -30}, false);
    EXPECT_EQ(bench.items<HitBoxClip>(0)[0].shape.first.box->x, 24);
    QTest::keyClick(&bench.view, Qt::Key_Escape);
    QTest::mouseRelease(&bench.view, Qt::LeftButton);
    EXPECT_EQ(bench.items<HitBoxClip>(0)[0].shape.first.box->x, 14);
    EXPECT_EQ(bench.document.undoStack().count(), 0);
}

TEST(PreviewShapes, ThoseOfALockedTrackStay) {
    model::Project project = fencers();
    project.skills[0].edit().tracks[0].locked = true;
    PreviewBench bench(project);
    bench.makeSkillPreview("slash", 4);
    bench.drag({20, -30}, {24, -33});
    EXPECT_EQ(bench.document.undoStack().count(), 0);
}

TEST(PreviewShapes, TheyAreWrittenFacingRightWhateverTheUnitOrTheViewDoes) {
    PreviewBench bench;
    bench.runSource.input({.unit = "right", .send = "attack"});
    bench.skip(5);
    bench.click("preview.flip");
    bench.drag({20, -30}, {15, -30});
    EXPECT_EQ(bench.items<HitBoxClip>(0)[0].shape.first.box, (Box{19, -40, 30, 20}));
}

TEST(PreviewShapes, TheDummyStepsIntoASkillsFirstHitBox) {
    PreviewBench bench;
    bench.makeSkillPreview("cast", 0);
    bench.click("preview.draw_hit");
    bench.drag({30, -10}, {10, -30});
    EXPECT_LT(bench.variable("dummy", "x"), 40);
}

TEST(PreviewShapes, DrawingMakesClipsOfEachKind) {
    PreviewBench bench;
    bench.makeSkillPreview("slash", 10);
    bench.click("preview.draw_hit");
    bench.drag({30, -10}, {10, -30});
    const HitBoxClip box = bench.items<HitBoxClip>(0).at(1);
    EXPECT_EQ(box.shape.first.box, (Box{10, -30, 20, 20}));
    EXPECT_EQ(std::pair(box.start, box.end), std::pair(10, 13));
    EXPECT_FALSE(box.hit.damage.empty());

    bench.click("preview.sector");
    QTest::keyClick(&bench.view, Qt::Key_H);
    bench.drag({0, -20}, {0, -45});
    const model::Sector sector = bench.items<HitBoxClip>(3).at(0).shape.first.sector.value();
    EXPECT_EQ(std::tuple(sector.y, sector.radius, sector.direction), std::tuple(-20, 25, -90));

    bench.click("preview.circle");
    bench.click("preview.draw_hurt");
    bench.drag({0, -20}, {12, -20});
    EXPECT_EQ(bench.items<model::HurtBoxClip>(4).at(0).shape.first.circle.value().radius, 12);
    EXPECT_EQ(bench.document.undoStack().count(), 3);
    EXPECT_FALSE(bench.runSource.isStale());

    bench.drag({12, -20}, {16, -20});
    EXPECT_EQ(bench.items<model::HurtBoxClip>(4).at(0).shape.first.circle->radius, 16);
    bench.panel.perform(editor::EditCommand::Delete);
    EXPECT_TRUE(bench.items<model::HurtBoxClip>(4).empty());
}

TEST(PreviewShapes, ASectorIsAimedAndOpenedByItsGrips) {
    model::Project project = fencers();
    std::get<std::vector<HitBoxClip>>(project.skills[0].edit().tracks[0].items)[0].shape.first = {
        .sector = model::Sector{0, -20, 30, 0, 180}};
    PreviewBench bench(project);
    bench.makeSkillPreview("slash", 4);
    QTest::mouseClick(&bench.view, Qt::LeftButton, {}, bench.pixel(15, -20));
    bench.drag({0, -50}, {20, -40});
    bench.drag({30, -20}, {0, -60});
    const model::Sector sector = *bench.items<HitBoxClip>(0)[0].shape.first.sector;
    EXPECT_EQ(std::tuple(sector.radius, sector.direction, sector.spread), std::tuple(40, -90, 90));
}

TEST(PreviewOrigins, EffectsAndProjectilesAreDraggedByTheirs) {
    PreviewBench bench;
    bench.makeSkillPreview("cast", 2);
    bench.drag({0, -50}, {6, -46});
    bench.drag({20, -25}, {25, -35});
    EXPECT_EQ(bench.items<model::EffectClip>(0)[0].origin, (Point{6, -46}));
    EXPECT_EQ(bench.items<model::ProjectileKey>(1)[0].origin, (Point{25, -35}));
}

TEST(PreviewUnits, DraggingOneSetsWhereItStartsOnTheFloorOrALedge) {
    PreviewBench bench;
    bench.skip(20);
    bench.drag({40, -20}, {55, -12});
    EXPECT_EQ(bench.transport.tick(), 0);
    EXPECT_EQ(bench.figure("right").at, QPointF(55, 0));
    bench.drag({55, -20}, {70, -69});
    EXPECT_EQ(*findEntry(bench.document.scenario()->units[1].variables, "y"), Scalar(Fixed(-50)));
    EXPECT_EQ(bench.document.undoStack().count(), 2);
}

} // namespace
} // namespace waza::test
