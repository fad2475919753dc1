#include "core/base/random.h"
#include "core/compile/tables.h"
#include "tests/properties/subjects.h"
#include "tests/support/play.h"
#include "waza/director.h"
#include "waza/recorder.h"

#include <random>

namespace waza::test {
namespace {

/// Does something that depends on the world alone, and that the order of calls matters to.
StateId meddle(Unit& unit, std::uint64_t salt) {
    World& world = unit.world();
    const std::vector<UnitId> all = world.units();
    // Each call costs hp, which only update() gives back, so that no chain of hooks runs away.
    if (unit.get("hp") < 50) {
        return {};
    }
    const std::uint64_t draw =
        mix(mix(mix(salt, unit.skill().hash()), static_cast<std::uint64_t>(world.tick())),
            static_cast<std::uint64_t>(unit.get("hp").raw()) + unit.id().index);
    const UnitId other = all[(draw >> 8U) % all.size()];
    const auto anyStateOf = [&](UnitId id) {
        const compiled::Project& tables = world.bundle().tables();
        const auto& states = tables.characters[tables.characterIndex(world.character(id))]->states;
        return states[(draw >> 24U) % states.size()].name;
    };
    unit.set("hp", unit.get("hp") - 1 - static_cast<int>((draw >> 40U) % 9));
    switch (draw % 32) {
    case 0:
    case 1:
    case 2:
    case 3:
        world.send(other, "ping", std::vector<Datum>{{"n", static_cast<int>(draw >> 56U)}});
        return {};
    case 4:
        world.hit(other, {.damage = 1});
        return {};
    case 5:
        world.switchTo(other, anyStateOf(other));
        return {};
    case 6:
    case 7:
        world.send(unit.id(), "ping");
        return anyStateOf(unit.id());
    default:
        return {};
    }
}

/// Meddles in every hook, and checks that its hooks come in pairs.
struct Meddler : State {
    explicit Meddler(int& counter) : entered(&counter) {}

    void act(Unit& unit, std::uint64_t salt) const {
        EXPECT_TRUE(isIn);
        if (const StateId next = meddle(unit, salt)) {
            unit.switchTo(next);
        }
    }
    void enter(Unit& unit) override {
        EXPECT_FALSE(std::exchange(isIn, true));
        ++*entered;
        act(unit, 1);
    }
    void update(Unit& unit) override {
        unit.set("hp", 70 + unit.get("hp") % 29);
        act(unit, 2);
    }
    void refresh(Unit& unit) override { act(unit, 3); }
    void frameEvent(Unit& unit, Name event, Payload /*payload*/) override {
        act(unit, event.hash());
    }
    void skillStopped(Unit& unit, Reason /*reason*/) override { act(unit, 4); }
    void exit(Unit& unit) override {
        act(unit, 5);
        isIn = false;
        --*entered;
    }
    void reset() override { EXPECT_FALSE(isIn); }

    int* entered;
    bool isIn = false;
};

/// A scenario with a Meddler for every state, played in halves of ticks.
struct MeddledFight {
    MeddledFight(const Bundle& bundle, const model::Scenario& scenario)
        : world(recording::setUp(bundle, scenario)), script(scenario.script) {
        for (const auto& character : bundle.tables().characters) {
            for (const compiled::State& state : character->states) {
                director.attach(character->name, state.name,
                                [this] { return std::make_unique<Meddler>(entered); });
            }
            for (const Name event : {"ping", "hit", "guard_hit", "end", "attack_hit"}) {
                director.on(character->name, "*", event, [event](Unit& unit, Payload payload) {
                    return meddle(unit,
                                  event.hash() + static_cast<std::uint64_t>(
                                                     payload["n"].raw() + payload["damage"].raw()));
                });
            }
        }
    }

    /// The inputs come last, so that a copy which is made next has them waiting.
    void play(int half) {
        half % 2 == 0 ? director.stepToHit() : director.step();
        const std::vector<UnitId> all = world.units();
        const UnitId unit =
            all.empty() ? UnitId() : all[static_cast<std::size_t>(half) % all.size()];
        if (half % 2 == 1) {
            script.give(world);
        }
        if (half % 37 == 36) {
            const Name character = world.character(unit);
            world.despawn(unit);
            world.spawn(character, half);
        } else if (half % 11 == 0) {
            world.switchTo(unit, world.lastState(unit));
        } else if (half % 5 == 0) {
            world.send(unit, "ping");
        }
    }

    int entered = 0;
    World world;
    Director director{world};
    recording::Script script;
};

constexpr int halvesOfMeddling = 120;

TEST_P(Property, WithStateClassesARollbackAtAnyTickChangesNothing) {
    for (const Subject& subject : subjects()) {
        SCOPED_TRACE(subject.name);
        const model::Scenario& scenario = *subject.project.scenarios.front();
        MeddledFight straight(subject.bundle, scenario);
        MeddledFight rolled(subject.bundle, scenario);
        const Recorder recorder(rolled.world);
        std::mt19937 random(5);
        for (int half = 0; half < halvesOfMeddling; ++half) {
            const World copy = rolled.world;
            const std::vector<std::byte> bytes = copy.snapshot();
            // A wrong guess at the inputs, which the rollback must leave no trace of.
            const int guesses = static_cast<int>(random() % 4);
            for (int ahead = 0; ahead < guesses; ++ahead) {
                rolled.play(half + ahead + 2 * static_cast<int>(random() % 40));
            }
            if (random() % 2 == 0) {
                rolled.world = copy;
            } else {
                ASSERT_EQ(rolled.world.restore(bytes), Fault::None) << half;
            }
            rolled.play(half);
            straight.play(half);
            ASSERT_EQ(rolled.world.snapshot(), straight.world.snapshot()) << half;
            ASSERT_EQ(rolled.world.hash(), straight.world.hash()) << half;
            ASSERT_EQ(rolled.entered, straight.entered) << half;
        }
        EXPECT_GT(rolled.entered, 0);
        // This throws where a checksum differs.
        EXPECT_EQ(replayed(recorder.bytes()).tick(), rolled.world.tick());
        for (const UnitId unit : rolled.world.units()) {
            rolled.world.despawn(unit);
        }
        rolled.director.step();
        EXPECT_EQ(rolled.entered, 0);
    }
}

} // namespace
} // namespace waza::test
