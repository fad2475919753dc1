#include "tests/core/runtime/bout.h"
#include "tests/support/files.h"

namespace waza::test {
namespace {

/// Its units show another sprite on every frame.
World flickeringCrowd(int units) {
    std::string clips;
    for (int frame = 0; frame < 40; ++frame) {
        clips += (frame == 0 ? "" : "}, {") +
                 (R"("sprite": "s", "start": )" + std::to_string(frame)) + R"(, "end": )" +
                 std::to_string(frame + 1);
    }
    World world(Bout({.tracks = clipTrack("Animation", clips)}).start().bundle());
    for (int key = 0; key < units; ++key) {
        world.set(world.spawn("fighter", key, {.state = "attack"}).unit, "x", key * 100);
    }
    world.setDetail({}, 50);
    return world;
}

int spritesOf(const World& world, UnitId unit) {
    return static_cast<int>(std::ranges::count_if(world.events(), [&](const Event& event) {
        return event.type == EventType::Sprite && event.unit == unit;
    }));
}

TEST(Detail, FarUnitsTakeTurnsAndEachTurnBringsTheEventsOfTheTicksItCounts) {
    World world = flickeringCrowd(31);
    for (int tick = 0; tick < 12; ++tick) {
        if (tick % 2 == 0) {
            world.step();
        } else {
            world.stepToHit();
        }
        int due = 0;
        for (const UnitId unit : world.units()) {
            const bool isDue = world.isDueForDrawing(unit);
            due += isDue ? 1 : 0;
            EXPECT_EQ(spritesOf(world, unit), isDue ? world.ticksSinceDrawn(unit) : 0);
        }
        EXPECT_EQ(due, 1 + 10) << tick;
        EXPECT_EQ(world.ticksSinceDrawn(world.find(0)), 1);
        if (tick % 2 != 0) {
            world.step();
        }
    }
}

TEST(Detail, NoEventIsLostWhenAUnitComesNearOrIsDespawnedOrDetailEnds) {
    for (int way = 0; way < 3; ++way) {
        World world = flickeringCrowd(2);
        const UnitId far = world.find(1);
        int sprites = 0;
        do {
            world.step();
            sprites += spritesOf(world, far);
        } while (world.isDueForDrawing(far));
        if (way == 0) {
            world.setFullDetail();
        } else {
            way == 1 ? world.set(far, "x", 0) : world.despawn(far);
        }
        world.step();
        EXPECT_EQ(sprites + spritesOf(world, far), world.tick() - (way == 2 ? 1 : 0)) << way;
    }
}

TEST(Detail, IsNoPartOfAHashOrASnapshot) {
    World thinned = flickeringCrowd(5);
    World full = thinned;
    full.setFullDetail();
    for (int tick = 0; tick < 5; ++tick) {
        thinned.step();
        full.step();
        EXPECT_EQ(thinned.hash(), full.hash());
        EXPECT_EQ(thinned.snapshot(), full.snapshot());
    }
}

TEST(Detail, UnitsThatLagInASnapshotOfVersion1AreBroughtUpToDate) {
    World world(bundleOf(loadProject("tests/core/runtime/version-1/fight.json")));
    const std::string bytes = readFile(sourcePath("tests/core/runtime/version-1/lagging.snapshot"));
    ASSERT_EQ(world.restore(std::as_bytes(std::span(bytes))), Fault::None);
    EXPECT_THAT(world.events(), testing::IsEmpty());
    world.step();
    ASSERT_EQ(world.units().size(), 6U);
    // Each was given the tick's number as its speed up to tick 8, and a status on tick 7.
    for (const UnitId unit : world.units()) {
        EXPECT_EQ(world.get(unit, "x"), 1000 + 36);
        EXPECT_EQ(world.stacks(unit, "Poison"), 1);
    }
}

} // namespace
} // namespace waza::test
