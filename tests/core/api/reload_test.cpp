#include "tests/support/printers.h"
#include "tests/support/swordsman.h"
#include "waza/director.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

struct Reloading : testing::Test {
    void attackFor(int ticks) {
        world.send(a, "attack");
        run(ticks);
    }
    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            world.step();
        }
    }
    bool heard(EventType type, Reason reason = Reason::None) const {
        return std::ranges::any_of(world.events(), [&](const Event& event) {
            return event.type == type && event.reason == reason;
        });
    }

    World world = twoSwordsmen();
    UnitId a = world.find("a");
    UnitId b = world.find("b");
};

TEST_F(Reloading, ASkillWithTheSameTimingPlaysOnWithItsNewValues) {
    attackFor(4);
    ASSERT_EQ(world.reload(swordsman({{R"("damage": 12)", R"("damage": 30)"}})), Fault::None);
    run(1);
    EXPECT_TRUE(heard(EventType::Reload));
    EXPECT_FALSE(heard(EventType::SkillEnd, Reason::Interrupted));
    run(2);
    EXPECT_EQ(world.get(b, "hp"), 70);
}

TEST_F(Reloading, ASkillWithOtherTimingIsInterruptedAndItsStateStillEnds) {
    world.set(b, "x", 400);
    attackFor(8);
    world.reload(swordsman({{R"("start": 6)", R"("start": 5)"}}));
    std::vector<LiveShape> shapes;
    world.listShapes(shapes);
    EXPECT_EQ(std::ranges::count(shapes, LiveShape::Use::Hit, &LiveShape::use), 0);
    run(1);
    EXPECT_TRUE(heard(EventType::SkillEnd, Reason::Interrupted));
    EXPECT_EQ(world.state(a), "attack");
    EXPECT_EQ(world.frame(a), 0);
    run(18);
    EXPECT_EQ(world.state(a), "idle");
}

TEST_F(Reloading, VariablesStayByNameUnlessTheirTypeChanges) {
    const auto with = [](std::string_view variables) {
        return swordsman({{R"("entry")", variables}});
    };
    world.reload(with(R"("variables": {"mp": 1, "rage": 2, "gone": 3}, "entry")"));
    for (const char* name : {"mp", "rage", "hp"}) {
        world.set(a, name, 50);
    }
    world.reload(with(R"("variables": {"new": 7, "rage": true, "mp": 9}, "entry")"));
    EXPECT_EQ(world.get(a, "mp"), 50);
    EXPECT_EQ(world.get(a, "hp"), 50);
    EXPECT_EQ(world.get(a, "rage"), 1);
    EXPECT_EQ(world.get(a, "new"), 7);
    EXPECT_EQ(world.set(a, "gone", 1), Fault::UnknownVariable);
}

TEST_F(Reloading, AUnitWhoseStateIsGoneLeavesItAndStartsAtItsEntry) {
    struct Swing : State {
        void exit(Unit& unit) override { unit.set("y", -5); }
    };
    world.set(b, "x", 400);
    Director director(world);
    director.attach<Swing>("hero", "attack");
    world.send(a, "attack");
    director.step();
    world.reload(swordsman({{R"({"name": "attack")", R"({"name": "cut")"},
                            {R"("to": "attack")", R"("to": "cut")"},
                            {R"("from": "attack")", R"("from": "cut")"}}));
    director.step();
    EXPECT_EQ(world.state(a), "idle");
    EXPECT_EQ(world.skill(a), Name());
    EXPECT_LT(world.get(a, "y"), 0);
}

TEST_F(Reloading, StatusesAndProjectilesLastOnlyWhileTheDataHasThem) {
    const std::pair<std::string_view, std::string_view> shot{
        R"("tracks": [)",
        R"("tracks": [{"type": "Projectile", "keyframes": [{"frame": 0, "vx": -1, "lifetime": 99,
                       "circle": [0, 0, 2]}]}, )"};
    world.reload(swordsman(
        {shot, {R"("skills")", R"("statuses": [{"name": "wet"}, {"name": "hot"}], "skills")"}}));
    world.addStatus(a, "wet");
    world.addStatus(a, "hot");
    attackFor(2);
    std::vector<LiveProjectile> flying;

    world.reload(swordsman({shot,
                            {R"("tracks": [)", R"("tracks": [{"type": "Window", "clips": [
                                {"start": 0, "end": 2, "name": "early"}]}, )"},
                            {R"("skills")", R"("statuses": [{"name": "hot"}], "skills")"}}));
    world.listProjectiles(flying);
    EXPECT_EQ(flying.size(), 1);
    EXPECT_EQ(world.stacks(a, "hot"), 1);

    world.reload(swordsman());
    run(1);
    world.listProjectiles(flying);
    EXPECT_THAT(flying, testing::IsEmpty());
    EXPECT_TRUE(heard(EventType::ProjectileEnd, Reason::Removed));
    EXPECT_TRUE(heard(EventType::StatusRemoved, Reason::Removed));
}

TEST_F(Reloading, IsRefusedWithoutAUnitsCharacterAtAnotherRateAndInsideATick) {
    attackFor(3);
    const std::vector<std::byte> before = world.snapshot();
    EXPECT_EQ(world.reload(swordsman({{R"("name": "hero")", R"("name": "knave")"},
                                      {R"("character": "hero")", R"("character": "knave")"},
                                      {R"("character": "hero")", R"("character": "knave")"}})),
              Fault::UnknownCharacter);
    EXPECT_EQ(world.reload(swordsman({{R"("fps": 60)", R"("fps": 30)"}})), Fault::OtherData);
    EXPECT_EQ(world.snapshot(), before);
    world.stepToHit();
    EXPECT_EQ(world.reload(swordsman()), Fault::InsideTick);
}

} // namespace
} // namespace waza::test
