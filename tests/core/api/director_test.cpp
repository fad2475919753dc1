#include "waza/director.h"

#include "tests/support/files.h"
#include "tests/support/play.h"
#include "waza/recorder.h"

#include <gmock/gmock.h>

namespace waza {
namespace {

Bundle loadCase(const std::string& name) {
    return *Bundle::load(test::sourcePath("tests/cases/" + name + ".json"));
}

/// Steps forward while it attacks, and gives up after four ticks of it.
struct Lunge : State {
    void update(Unit& unit) override {
        unit.set("x", unit.get("x") + unit.skillData("damage"));
        if (unit.world().frame(unit.id()) == 3) {
            unit.switchTo("idle");
        }
    }
};

TEST(Director, AClassAttachesToAnAuthoredStateAndItsRunReplaysWithoutIt) {
    World world(loadCase("hit-once-per-swing"));
    const Recorder recorder(world);
    Director director(world);
    EXPECT_EQ(director.attach<Lunge>("hero", "attack"), Fault::None);
    EXPECT_EQ(director.attach<Lunge>("hero", "atack"), Fault::UnknownState);
    const UnitId hero = world.spawn("hero", "a").unit;
    world.send(hero, "attack");
    for (int tick = 1; tick <= 10; ++tick) {
        director.step();
        EXPECT_EQ(test::replayed(recorder.bytes()).hash(), world.hash()) << tick;
    }
    EXPECT_EQ(world.get(hero, "x"), 60);
    EXPECT_EQ(world.state(hero), "idle");
}

TEST(Director, AGroupsClassLastsAcrossItsChildren) {
    struct Ground : State {
        void enter(Unit& unit) override { unit.set("hp", unit.get("hp") + 1000); }
        void update(Unit& unit) override { unit.set("hp", unit.get("hp") + 1); }
    };
    World world(loadCase("groups"));
    Director director(world);
    director.attach<Ground>("hero", "ground");
    const UnitId hero = world.spawn("hero", 1).unit;
    for (const char* event : {"nothing", "run", "jump", "nothing"}) {
        world.send(hero, event);
        director.step();
    }
    EXPECT_EQ(world.get(hero, "hp"), 1102);
}

TEST(Director, AHandlerForAnyStateLeavesASealedOneAlone) {
    World world(loadCase("hit-once-per-swing"));
    Director director(world);
    director.map("hero", "*", "wake", "idle");
    const UnitId hero = world.spawn("hero", 1).unit;
    director.switchTo(hero, "dead");
    world.send(hero, "wake");
    director.step();
    EXPECT_EQ(world.state(hero), "dead");
}

TEST(Director, TheDatasOwnTransitionComesBeforeAHandler) {
    World world(loadCase("hit-once-per-swing"));
    Director director(world);
    director.map("hero", "*", "attack", "dead");
    const UnitId hero = world.spawn("hero", 1).unit;
    world.send(hero, "attack");
    director.step();
    EXPECT_EQ(world.state(hero), "attack");
    world.send(hero, "attack");
    director.step();
    EXPECT_EQ(world.state(hero), "dead");
}

TEST(Director, ARollbackGivesTheUnitTheClassOfItsRestoredState) {
    World world(loadCase("hit-once-per-swing"));
    Director director(world);
    director.attach<Lunge>("hero", "attack");
    const UnitId hero = world.spawn("hero", 1).unit;
    world.send(hero, "attack");
    director.step();
    const World saved = world;
    director.advance(0.2);
    const std::uint64_t first = world.hash();
    world = saved;
    director.advance(0.2);
    EXPECT_EQ(world.hash(), first);
}

TEST(Bundle, ErrorsNameTheFileTheLineAndTheNearestName) {
    const Result<Bundle> bundle = Bundle::parse(R"({"format": "waza", "version": 1,
        "characters": [{"name": "a", "entry": "idel", "states": [{"name": "idle"}]}]})",
                                                "game.json");
    ASSERT_FALSE(bundle);
    EXPECT_THAT(bundle.diagnostics.at(0).toString(),
                testing::AllOf(testing::HasSubstr("game.json:2:"),
                               testing::HasSubstr("/characters/0/entry"),
                               testing::HasSubstr("did you mean 'idle'")));
}

} // namespace
} // namespace waza
