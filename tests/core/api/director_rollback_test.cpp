#include "tests/support/files.h"
#include "tests/support/play.h"
#include "tests/support/swordsman.h"
#include "waza/director.h"
#include "waza/recorder.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using testing::ElementsAre;
using Calls = std::vector<std::string>;

/// Writes down its hooks, and pays 10 hp for each entry.
struct Witness : State {
    Witness(Calls& into, std::string own) : calls(&into), name(std::move(own)) {}

    void note(const Unit& unit, const char* hook) const {
        calls->push_back(name + ' ' + hook + (unit.skill() ? " " : "") +
                         std::string(unit.skillName()) +
                         (unit.isRestoring() ? " (restoring)" : ""));
    }
    void enter(Unit& unit) override {
        note(unit, "enter");
        unit.set("hp", unit.get("hp") - 10);
    }
    void exit(Unit& unit) override { note(unit, "exit"); }
    void skillStopped(Unit& unit, Reason /*reason*/) override { note(unit, "stopped"); }

    Calls* calls;
    std::string name;
};

struct Directed : testing::Test {
    void use(const Bundle& bundle) {
        world = World(bundle);
        hero = world.spawn("hero", 1).unit;
    }
    void watch(std::initializer_list<const char*> states) {
        for (const char* state : states) {
            ASSERT_EQ(
                director.attach("hero", state,
                                [this, state] { return std::make_unique<Witness>(calls, state); }),
                Fault::None);
        }
    }
    void count(StateId state, Name event) {
        director.on("hero", state, event, [this](Unit&, Payload) { return ++heard, StateId(); });
    }
    void step(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) {
            director.step();
        }
    }
    void attack() {
        step();
        world.send(hero, "attack");
        step();
        calls.clear();
    }

    World world{swordsman()};
    Director director{world};
    UnitId hero = world.spawn("hero", 1).unit;
    Calls calls;
    int heard = 0;
};

/// A hero who is hit for 20 calls a healer, who gives 5 back on the next tick.
struct Healed : Directed {
    Healed() {
        use(swordsman({{R"("on": "hit")", R"("on": "never")"}}));
        const UnitId healer = world.spawn("hero", 2).unit;
        director.on("hero", "idle", "hit", [healer](Unit& unit, Payload) {
            unit.world().send(healer, "help");
            return StateId("hurt");
        });
        director.on("hero", "*", "help", [this](Unit& unit, Payload) {
            unit.world().set(hero, "hp", unit.world().get(hero, "hp") + 5);
            return StateId();
        });
        step();
        beforeHit = world;
        world.hit(hero, {.damage = 20});
        step();
    }

    Fixed finalHp() {
        step(5);
        return world.get(hero, "hp");
    }

    World beforeHit = world;
};

TEST_F(Healed, AWaitingEventIsInCopiesAndSnapshots) {
    const World copy = world;
    const std::vector<std::byte> bytes = world.snapshot();
    EXPECT_EQ(finalHp(), 85);
    world = copy;
    EXPECT_EQ(finalHp(), 85);
    world.restore(bytes);
    EXPECT_EQ(finalHp(), 85);
    World moved = copy;
    std::swap(world, moved);
    EXPECT_EQ(finalHp(), 85);
}

TEST_F(Healed, AHitThatWasRolledBackHealsNobody) {
    world = beforeHit;
    EXPECT_EQ(finalHp(), 100);
}

TEST_F(Healed, AWaitingEventOutlastsAReload) {
    world.reload(swordsman({{R"("damage": 12)", R"("damage": 30)"}}));
    EXPECT_EQ(finalHp(), 85);
}

TEST_F(Directed, TheHashHasWhatWaitsButNotTheOrderOfUnits) {
    count("*", "ping");
    const UnitId other = world.spawn("hero", 2).unit;
    const auto hashAfter = [&](std::initializer_list<UnitId> sends) {
        World copy = world;
        for (const UnitId unit : sends) {
            copy.send(unit, "ping");
        }
        return copy.hash();
    };
    // The second send replaces the pending event, so only the handler's calls differ.
    EXPECT_NE(hashAfter({hero}), hashAfter({hero, hero}));
    EXPECT_EQ(hashAfter({hero, other}), hashAfter({other, hero}));
}

TEST_F(Directed, AnEventThatIsPendingInASnapshotIsHeard) {
    world.send(hero, "potion");
    const std::vector<std::byte> beforeHandler = world.snapshot();
    count("*", "potion");
    step(3);
    EXPECT_EQ(heard, 1);
    world.send(world.units("hero"), "potion");
    world.restore(world.snapshot());
    step();
    EXPECT_EQ(heard, 2);
    world.restore(beforeHandler);
    step();
    EXPECT_EQ(heard, 3);
}

TEST_F(Directed, WhichEventsAreReportedChangesNoHook) {
    watch({"idle", "attack"});
    count("*", "ping");
    for (int type = 0; type <= static_cast<int>(EventType::Reload); ++type) {
        world.setReported(static_cast<EventType>(type), false);
    }
    world.send(hero, "attack");
    step();
    EXPECT_THAT(director.events(), testing::IsEmpty());
    world.send(hero, "ping");
    step();
    EXPECT_THAT(calls, ElementsAre("idle enter", "idle exit", "attack enter slash"));
    EXPECT_EQ(heard, 1);
}

TEST_F(Directed, ADespawnCallsSkillStoppedAndExit) {
    watch({"attack"});
    attack();
    world.despawn(hero);
    // The new unit takes the old one's index.
    world.spawn("hero", 2, {.state = "attack"});
    step(2);
    EXPECT_THAT(calls,
                ElementsAre("attack stopped slash", "attack exit slash", "attack enter slash"));
}

TEST_F(Directed, ADespawnByTheDataCallsThemOnceInItsOwnTick) {
    use(swordsman({{R"("play": "slash"})", R"j("play": "slash", "enter": ["despawn()"]})j"}}));
    watch({"attack"});
    world.send(hero, "attack");
    step();
    EXPECT_THAT(calls,
                ElementsAre("attack enter slash", "attack stopped slash", "attack exit slash"));
    world.restore(world.snapshot());
    step(2);
    EXPECT_EQ(calls.size(), 3);
}

TEST_F(Directed, ADespawnLeavesGroupsFromTheInsideOutAlsoAfterARestore) {
    use(bundleOf(loadProject("tests/cases/groups.json")));
    watch({"ground", "idle"});
    step();
    world.despawn(hero);
    world.restore(world.snapshot());
    step();
    EXPECT_THAT(calls, ElementsAre("ground enter", "idle enter", "idle exit", "ground exit"));
}

TEST_F(Directed, HooksStayPairedAcrossARollbackAndChangeNothing) {
    watch({"idle", "attack"});
    const Recorder recorder(world);
    step();
    const World saved = world;
    attack();
    world = saved;
    step();
    EXPECT_THAT(calls, ElementsAre("attack stopped slash (restoring)",
                                   "attack exit slash (restoring)", "idle enter (restoring)"));
    EXPECT_EQ(world.get(hero, "hp"), 90);
    EXPECT_EQ(replayed(recorder.bytes()).hash(), world.hash());
}

TEST_F(Directed, ARollbackWithinAStateCallsNoHook) {
    watch({"attack"});
    attack();
    const World saved = world;
    step(3);
    world = saved;
    step();
    EXPECT_THAT(calls, testing::IsEmpty());
}

TEST_F(Directed, AClassThatComesLateOrMissesAStepIsEnteredBeforeItIsLeft) {
    attack();
    watch({"attack"});
    step();
    EXPECT_THAT(calls, ElementsAre("attack enter slash (restoring)"));
    world.switchTo(hero, "idle");
    world.step();
    step();
    EXPECT_EQ(calls.back(), "attack exit slash (restoring)");
}

TEST_F(Directed, WhatAHandlerSendsOutlastsATransitionThatDoesNotTakeIt) {
    for (const auto& [sent, times] : {std::pair("ping", 1), {"recover", 0}}) {
        use(swordsman(
            {{R"("on": "hit")", R"("on": "never")"},
             {R"("when": "stun == 0"})",
              R"("when": "stun == 0"}, {"from": "hurt", "to": "idle", "on": "recover", "priority": 9})"}}));
        director.on("hero", "idle", "hit", [event = Name(sent)](Unit& unit, Payload) {
            unit.world().send(unit.id(), event);
            return StateId("hurt");
        });
        count("*", sent);
        heard = 0;
        world.hit(hero, {.damage = 1});
        step(3);
        EXPECT_EQ(world.lastState(hero), "hurt");
        EXPECT_EQ(heard, times) << sent;
    }
}

TEST_F(Directed, AForcedSwitchDropsNoSentEvent) {
    count("attack", "ping");
    step();
    world.send(hero, "ping");
    world.switchTo(hero, "attack");
    step();
    EXPECT_EQ(heard, 1);
}

TEST_F(Directed, OnlyAHitThatFlinchesCallsAHitHandler) {
    for (const auto& [rules, times] : {std::pair(R"("stun": 20)", 1), {R"("flinch": false)", 0}}) {
        world = twoSwordsmen(
            swordsman({{R"("on": "hit")", R"("on": "never")"}, {R"("stun": 20)", rules}}));
        std::vector<Fixed> damages;
        director.on("hero", "*", "hit", [&](Unit&, Payload payload) {
            damages.push_back(payload["damage"]);
            return StateId();
        });
        world.send(world.find("a"), "attack");
        step(10);
        EXPECT_EQ(world.get(world.find("b"), "hp"), 88);
        EXPECT_EQ(damages, std::vector<Fixed>(times, 12)) << rules;
    }
}

TEST_F(Directed, DamageFromAStatusCallsNoHitHandlerEvenBesideAHit) {
    use(swordsman(
        {{R"("on": "hit")", R"("on": "never")"},
         {R"("skills")",
          R"j("statuses": [{"name": "poison", "period": 1, "each": ["damage(3)"]}], "skills")j"}}));
    std::vector<Fixed> damages;
    director.on("hero", "*", "hit", [&](Unit&, Payload payload) {
        damages.push_back(payload["damage"]);
        return StateId();
    });
    world.addStatus(hero, "poison");
    step(2);
    world.hit(hero, {.damage = 20});
    step(2);
    EXPECT_EQ(world.get(hero, "hp"), 100 - 4 * 3 - 20);
    EXPECT_THAT(damages, ElementsAre(20));
}

TEST_F(Directed, TheWorldReadsTheFieldsOfItsDirectorsEvents) {
    count("*", "hit");
    director.advance(3.5 / 60, [&](int tick) {
        world.send(hero, "shout", std::vector<Datum>{{"damage", 500}});
        world.hit(hero, {.damage = tick + 1});
    });
    std::vector<Fixed> damages;
    for (const Event& event : director.events()) {
        EXPECT_FALSE(event.type == EventType::Send && event.name == "hit");
        if (event.type == EventType::Hit) {
            damages.push_back(world.field(event, "damage"));
            EXPECT_EQ(director.payload(event)["damage"], damages.back());
        }
    }
    EXPECT_THAT(damages, ElementsAre(1, 2, 3));
}

TEST_F(Directed, ACopyFromInsideAdvanceDoesNotTellOfEarlierTicksAgain) {
    World saved = world;
    director.advance(2.5 / 60, [&](int /*tick*/) { saved = world; });
    world = saved;
    step();
    EXPECT_THAT(director.events(), testing::IsEmpty());
}

} // namespace
} // namespace waza::test
