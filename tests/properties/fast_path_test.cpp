#include "core/runtime/world/unit_ref.h"
#include "tests/properties/subjects.h"
#include "tests/support/generated_crowd.h"
#include "tests/support/play.h"

#include <random>

namespace waza::test {
namespace {

auto fieldsOf(const Event& event) {
    return std::tuple(event.type, event.reason, event.tick, event.unit, event.other, event.name,
                      event.detail, event.source);
}

/// One world takes the fast path, and its twin never does.
struct Twins {
    explicit Twins(const World& start) : fast(start), plain(start) {
        plain.internals().usesFastPath = false;
    }

    template <class Act> void both(const Act& act) {
        act(fast);
        act(plain);
    }

    testing::AssertionResult agree() const {
        const auto isSame = [&](const Event& a, const Event& b) {
            return fieldsOf(a) == fieldsOf(b) &&
                   std::ranges::equal(fast.payload(a), plain.payload(b));
        };
        const auto [a, b] = std::ranges::mismatch(fast.events(), plain.events(), isSame);
        if (a != fast.events().end() || b != plain.events().end()) {
            return testing::AssertionFailure() << "event " << a - fast.events().begin()
                                               << " differs before tick " << fast.tick();
        }
        if (fast.snapshot() != plain.snapshot()) {
            return testing::AssertionFailure() << "the worlds differ before tick " << fast.tick();
        }
        for (const UnitId unit : fast.units()) {
            const auto readIn = [&](const World& world) {
                return std::tuple(world.frame(unit), world.window(unit, "open"),
                                  world.pose(unit).sprite, world.get(unit, "w"));
            };
            if (readIn(fast) != readIn(plain)) {
                return testing::AssertionFailure() << "a reading differs at " << fast.tick();
            }
        }
        return testing::AssertionSuccess();
    }

    World fast;
    World plain;
};

int asleepIn(const World& world) {
    int resting = 0;
    forEachUnit(world.internals(),
                [&](const runtime::UnitRef& self) { resting += self.unit.isAsleep() ? 1 : 0; });
    return resting;
}

// Where misses are not reported, hit detection passes over what can only miss.
TEST_P(Property, ReportingMissesChangesNoFight) {
    for (const Subject& subject : subjects()) {
        for (const auto& scenario : subject.project.scenarios) {
            World told = recording::setUp(subject.bundle, *scenario);
            World untold = told;
            told.setReported(EventType::Miss, true);
            untold.setReported(EventType::Miss, false);
            const recording::Script script(scenario->script);
            while (told.tick() < scenario->ticks) {
                script.step(told);
                script.step(untold);
            }
            ASSERT_EQ(told.snapshot(), untold.snapshot()) << subject.name << ' ' << scenario->name;
        }
    }
}

TEST_P(Property, TheFastPathGivesThePlainTrace) {
    for (const Subject& subject : subjects()) {
        for (const auto& scenario : subject.project.scenarios) {
            Twins twins(recording::setUp(subject.bundle, *scenario));
            const recording::Script script(scenario->script);
            while (twins.fast.tick() < scenario->ticks) {
                twins.both([&](World& world) { script.step(world); });
                ASSERT_TRUE(twins.agree()) << subject.name << ' ' << scenario->name;
            }
        }
    }
}

/// A game that gives a crowd every kind of input. The plain twin takes them one by one.
class Host {
public:
    Host(Twins& twins, unsigned seed) : twins_(twins), random_(seed) {}

    void giveInputs() {
        for (const char* character : {"c0", "c1"}) {
            for (const char* variable : {"u", "v", "flag", "stun"}) {
                changeColumn(character, variable);
            }
        }
        for (int sends = 0; sends < 4; ++sends) {
            send();
        }
        meddle(anyUnit());
    }

private:
    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    UnitId anyUnit() {
        const std::vector<UnitId> units = twins_.fast.units();
        return units[below(units.size())];
    }

    void changeColumn(Name character, Name variable) {
        const std::span<const UnitId> units = twins_.plain.units(character);
        const std::span<const Fixed> old = twins_.plain.column(character, variable);
        std::vector<Fixed> values(old.begin(), old.end());
        const bool isWhole = below(2) == 0;
        std::vector<std::int32_t> wholes;
        for (std::size_t row = 0; row < values.size(); ++row) {
            if (below(variable == "stun" ? 60 : 12) == 0) {
                values[row] = Fixed(below(5) - 2) + Fixed::fromRaw(below(3) - 1);
            }
            wholes.push_back(static_cast<std::int32_t>(values[row].toInt()));
            const Fixed value = isWhole ? wholes.back() : values[row];
            variable == "flag" ? twins_.plain.setTruth(units[row], variable, value != 0)
                               : twins_.plain.set(units[row], variable, value);
        }
        EXPECT_EQ(isWhole ? twins_.fast.setColumn(character, variable, wholes)
                          : twins_.fast.setColumn(character, variable, values),
                  Fault::None);
    }

    void send() {
        const Name event(below(9) == 0 ? "end"
                                       : "e" + std::to_string(below(below(4) == 0 ? 60 : 4)));
        const std::array units{anyUnit(), anyUnit(), anyUnit(), anyUnit()};
        twins_.fast.send(units, event);
        for (const UnitId unit : units) {
            twins_.plain.send(unit, event);
        }
    }

    void meddle(UnitId unit) {
        const int kind = below(9);
        const Name state("s" + std::to_string(below(6)));
        const UnitId other = anyUnit();
        const int key = ++spawned_;
        twins_.both([&](World& world) {
            const std::array<std::function<void()>, 9> inputs{
                [&] { world.despawn(unit); },
                [&] { world.spawn("c0", key, {.state = state}); },
                [&] { world.switchTo(unit, state); },
                [&] { world.addStatus(unit, "Slow", other); },
                [&] { world.hit(unit, {other, 1, 2, 1}); },
                [&] { world.send(unit, "e1", std::array{Datum{"n", 2}}); },
                [&] { world.send(unit, "e0"); },
                [&] { world.setButton(unit, "e0", true); },
                [&] { world.setTarget(unit, other); }};
            inputs.at(kind)();
        });
    }

    Twins& twins_;
    std::mt19937 random_;
    int spawned_ = 0;
};

class Crowd : public testing::TestWithParam<unsigned> {};

TEST_P(Crowd, TheFastPathGivesThePlainTraceWhateverTheGameDoes) {
    int rests = 0;
    int fastSwitches = 0;
    for (unsigned seed = GetParam() * 8; seed < GetParam() * 8 + 8; ++seed) {
        const model::Project project = generatedCrowd(seed);
        const Bundle bundle = bundleOf(project);
        Twins twins(recording::setUp(bundle, *project.scenarios.front()));
        twins.both([&](World& world) {
            world.setReported(EventType::Send, seed % 3 == 2);
            for (const EventType step :
                 {EventType::Enter, EventType::Exit, EventType::SkillStart, EventType::SkillEnd}) {
                world.setReported(step, seed % 3 != 1);
            }
            // More rows than are scanned at once.
            for (int key = 0; seed == 1 && key < 1000; ++key) {
                world.spawn("c0", -1 - key);
            }
            world.setReported(EventType::InputExpired, seed % 11 == 6);
        });
        Host host(twins, seed);
        for (int tick = 0; tick < project.scenarios.front()->ticks; ++tick) {
            host.giveInputs();
            // A game can also act in the pauses of a tick.
            if (tick % 7 >= 5) {
                twins.both([&](World& world) {
                    runUntil(world.internals(), tick % 7 == 5 ? runtime::Pause::BeforePlay
                                                              : runtime::Pause::BeforeHit);
                });
                ASSERT_TRUE(twins.agree()) << "seed " << seed;
                host.giveInputs();
            }
            twins.both([](World& world) { world.step(); });
            ASSERT_TRUE(twins.agree()) << "seed " << seed;
            rests += asleepIn(twins.fast);
            for (const Event& event : twins.fast.events()) {
                const auto self = refOf(twins.fast.internals(), event.unit);
                fastSwitches += event.type == EventType::Switch && self && self->ticksAsleep() > 0;
            }
            if (tick == 10 && seed % 5 < 2) {
                twins.both([](World& world) { world.setDetail({}, 500); });
            } else if (tick == 25) {
                twins.both(
                    [](World& world) { EXPECT_EQ(world.restore(world.snapshot()), Fault::None); });
            } else if (tick == 35) {
                twins.both([](World& world) { world.setFullDetail(); });
            } else if (tick == 40) {
                twins.fast = World(twins.fast);
            } else if (tick == 50) {
                twins.both([&](World& world) { EXPECT_EQ(world.reload(bundle), Fault::None); });
            }
        }
        EXPECT_EQ(asleepIn(twins.plain), 0);
    }
    EXPECT_GT(rests, 3000);
    EXPECT_GT(fastSwitches, 100);
}

/// Two states with 120 ways out each. Every tenth needs no event, and every third stays.
Bundle manyWaysOut() {
    std::string text = R"("skills": [{"name": "k", "length": 3}], "characters": [{"name": "c",
        "entry": "s", "variables": {"n": 0, "way": 0},
        "states": [{"name": "s"}, {"name": "t", "play": "k"}], "transitions": [)";
    for (int way = 0; way < 120; ++way) {
        const std::string number = std::to_string(way);
        const std::string event = way % 40 == 39   ? "hit"
                                  : way % 40 == 38 ? "end"
                                                   : "e" + std::to_string(way % 37);
        text += way == 0 ? "{" : ", {";
        text += way % 10 == 0 ? R"("when": "n == )" : R"("on": ")" + event + R"(", "when": "n < )";
        text += number;
        text += R"(", "from": ["s", "t"], "do": "way = )" + number + R"(", "to": ")";
        text += way % 3 == 0 ? R"(s"})" : R"(t"})";
    }
    return bundleOf(projectOf(text + "]}]"));
}

TEST(Overflow, TransitionsPastTheTableAreTriedInTheirOrder) {
    World start(manyWaysOut());
    const UnitId unit = start.spawn("c", 1).unit;
    Twins twins(start);
    std::mt19937 random(1);
    std::set<Fixed> taken;
    for (int tick = 0; tick < 1500; ++tick) {
        const auto n = static_cast<int>(random() % 120);
        const Name one("e" + std::to_string(random() % 74));
        const Name other("e" + std::to_string(random() % 74));
        twins.both([&](World& world) {
            world.set(unit, "n", n);
            world.send(unit, one);
            world.send(unit, other);
            if (tick % 7 == 0) {
                world.hit(unit, {.damage = Fixed(1) / 10, .stun = 1});
            }
            world.step();
        });
        ASSERT_TRUE(twins.agree());
        taken.insert(twins.fast.get(unit, "way"));
    }
    EXPECT_GT(taken.size(), 90);
    for (const int way : {78, 79, 100, 118, 119}) {
        EXPECT_TRUE(taken.contains(way)) << way;
    }
}

TEST(Sleep, AUnitSleepsAgainOnceItsHandlersHaveHeardAnEvent) {
    World world(
        bundleOf(projectOf(R"("characters": [{"name": "c", "entry": "s", "states": [{"name": "s"}],
        "handlers": [{"on": "poke", "do": "hp -= 1"}]}])")));
    const UnitId unit = world.spawn("c", 1).unit;
    world.step();
    world.send(unit, "poke");
    EXPECT_EQ(asleepIn(world), 0);
    world.step();
    EXPECT_EQ(world.get(unit, "hp"), 99);
    EXPECT_EQ(asleepIn(world), 1);
}

TEST(Sleep, BothPathsReportAnOverflowUnlessAComparisonDecidesTheCondition) {
    struct Case {
        std::string to;
        std::string when;
        bool isReported;
    };
    for (const auto& [to, when, isReported] :
         std::vector<Case>{{"t", "big * big < 0", true},
                           {"t", "big * big < 0 && hp > 0", true},
                           {"t", "!(big + big > 0 && hp > 0)", true},
                           {"s", "big * big > 0", true},
                           {"t", "big * big > 0 && hp < 0", false},
                           {"t", "big * big < 0 && hp < 0", false},
                           {"t", "!(big + big < 0 || hp > 0)", false},
                           {"s", "big * big > 0 && hp < 0", false}}) {
        std::string text = R"("characters": [{"name": "c", "entry": "s",
            "variables": {"big": 900000000000000}, "states": [{"name": "s"}, {"name": "t"}],
            "transitions": [{"from": "s", "to": ")";
        text.append(to).append(R"(", "when": ")").append(when).append(R"("}]}])");
        World start(bundleOf(projectOf(text)));
        start.spawn("c", 1);
        Twins twins(start);
        for (int tick = 0; tick < 4; ++tick) {
            twins.both([](World& world) { world.step(); });
            ASSERT_TRUE(twins.agree()) << when;
        }
        EXPECT_EQ(std::ranges::count(twins.fast.events(), Reason::Overflow, &Event::reason),
                  isReported ? 1 : 0)
            << when;
        EXPECT_TRUE(isReported || asleepIn(twins.fast) == 1) << when;
    }
}

TEST(Sleep, AColumnLeavesAloneAUnitThatHasLeft) {
    World world(bundleOf(projectOf(R"j("characters": [{"name": "c", "entry": "s",
        "states": [{"name": "s", "enter": "despawn()"}]}])j")));
    const UnitId unit = world.spawn("c", 1).unit;
    world.step();
    EXPECT_EQ(world.setColumn("c", "hp", std::array{7}), Fault::None);
    EXPECT_EQ(world.get(unit, "hp"), 100);
}

INSTANTIATE_TEST_SUITE_P(Over, Crowd, testing::Range(0U, 4U));

} // namespace
} // namespace waza::test
