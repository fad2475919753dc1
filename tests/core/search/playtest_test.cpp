#include "core/io/json/values.h"
#include "tests/core/search/replays.h"
#include "tests/core/search/sparring.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using search::Finding;

search::PlaytestReport playtestOf(const Sparring& sparring, int threads = 1) {
    ProgressToken progress;
    return search::playtest(bundleOf(sparring.build()), {.budget = 80'000, .threads = threads},
                            progress);
}

/// The jab cancels into the state `trap`.
Sparring withTrap(const std::string& state, const std::string& ways) {
    return {.skills =
                R"({"name": "spin", "length": 9, "loop": true}, {"name": "bow", "length": 9},)",
            .variables = R"("mp": 1,)",
            .inputs = R"("heavy": {"buffer": 0},)",
            .states = R"({"name": "trap")" + state + "},",
            .transitions =
                R"({"from": "jab", "to": "trap", "on": "heavy", "when": "frame > 4"},)" + ways};
}

struct Trap {
    const char* name;
    Sparring sparring;
};

std::string nameOfTrap(const testing::TestParamInfo<Trap>& info) {
    return info.param.name;
}

class SoftLocks : public testing::TestWithParam<Trap> {};

TEST_P(SoftLocks, AreFoundAndShrunkToTheTwoPresses) {
    const std::vector<Finding> findings = playtestOf(GetParam().sparring).findings;
    ASSERT_FALSE(findings.empty());
    for (const Finding& each : findings) {
        EXPECT_THAT(each.diagnostic.arguments.at(1), testing::StartsWith("trap"));
    }
    const Finding& finding = findings[0];
    EXPECT_EQ(finding.kind, Finding::Kind::SoftLock);
    EXPECT_EQ(finding.diagnostic.arguments.at(0), "hero");
    EXPECT_EQ(finding.scenario.script.size(), 2U) << io::toText(finding.scenario);
    EXPECT_EQ(finding.scenario.units.size(), 1U);
    EXPECT_LT(finding.scenario.script.back().tick, 12);
    const Bundle bundle = bundleWith(GetParam().sparring.build(), finding.scenario);
    const World world = playLast(bundle);
    EXPECT_THAT(std::string(bundle.text(world.state(world.find(finding.unit)))),
                testing::StartsWith("trap"));
}

const std::string wayOut = R"({"from": "trap", "to": "idle", )";

INSTANTIATE_TEST_SUITE_P(
    Planted, SoftLocks,
    testing::Values(
        Trap{"NoWayOut", withTrap("", "")},
        Trap{"OnlyAHitFreesIt", withTrap("", R"({"from": "*", "to": "idle", "on": "hit"},)")},
        Trap{"ALoopNeverEnds", withTrap(R"(, "play": "spin")", wayOut + R"("on": "end"},)")},
        Trap{"NobodySendsTheEvent", withTrap(R"(, "play": "bow")", wayOut + R"("on": "done"},)")},
        Trap{"TheGaugeIsEmpty",
             withTrap(R"(, "enter": "mp = 0")", wayOut + R"("on": "attack", "when": "mp > 0"},)")},
        Trap{"TwoStatesInARing", withTrap(R"(, "play": "bow"}, {"name": "trap_2", "play": "bow")",
                                          R"({"from": "trap", "to": "trap_2", "on": "end"},
                                             {"from": "trap_2", "to": "trap", "on": "end"},)")}),
    nameOfTrap);

class NoSoftLocks : public testing::TestWithParam<Trap> {};

TEST_P(NoSoftLocks, AreNotReported) {
    const search::PlaytestReport report = playtestOf(GetParam().sparring);
    EXPECT_THAT(report.findings, testing::IsEmpty());
    for (const search::Unreached& each : report.unreached) {
        EXPECT_NE(each.name, "trap");
    }
}

Sparring withDeclaredEvent() {
    Sparring sparring = withTrap("", wayOut + R"("on": "scene_over"},)");
    sparring.project = R"("events": [{"name": "scene_over"}],)";
    return sparring;
}

INSTANTIATE_TEST_SUITE_P(
    Planted, NoSoftLocks,
    testing::Values(Trap{"ALongWait", withTrap("", wayOut + R"("when": "state_ticks > 1800"},)")},
                    Trap{"AButton", withTrap("", wayOut + R"("on": "heavy"},)")},
                    Trap{"Death", withTrap(R"(, "enter": "hp = 0")", "")},
                    Trap{"TheGameSendsTheEvent", withDeclaredEvent()}),
    nameOfTrap);

TEST(Playtest, AVictimThatNeverRecoversIsStuck) {
    const std::vector<Finding> findings =
        playtestOf({.recovery = R"("when": "stun < 0")"}).findings;
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].diagnostic.message(),
              "'foe' can get into the state 'hurt', and never leave it");
    EXPECT_EQ(findings[0].scenario.script.size(), 1U);
}

TEST(Playtest, ADummyMayRestOutsideItsEntry) {
    EXPECT_THAT(playtestOf({.foeStates = R"({"name": "risen"},)",
                            .foeTransitions = R"({"from": "idle", "to": "risen"},)"})
                    .findings,
                testing::IsEmpty());
}

TEST(Playtest, EachScenariosVariablesArePlayed) {
    model::Project project = withTrap("", "").build();
    project.characters[0].edit().transitions[0].when = {"mp > 1"};
    model::Scenario rich = *project.scenarios[0];
    rich.name = "rich";
    rich.units[0].variables.push_back({"mp", Fixed(2)});
    ProgressToken progress;
    EXPECT_THAT(search::playtest(bundleOf(project), {.budget = 80'000}, progress).findings,
                testing::IsEmpty());
    EXPECT_EQ(
        search::playtest(bundleWith(project, rich), {.budget = 80'000}, progress).findings.size(),
        1U);
}

TEST(Playtest, AProblemComesWithTheInputsThatCauseIt) {
    const Sparring sparring{.hit = R"("damage": "6 / mp", "attacker_do": "mp -= 1")",
                            .variables = R"("mp": 2,)"};
    const std::vector<Finding> findings = playtestOf(sparring).findings;
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].diagnostic.code, "division-by-zero");
    EXPECT_EQ(std::ranges::count_if(findings[0].scenario.script,
                                    [](const auto& step) { return !step.press.empty(); }),
              3);
    std::vector<int> ticks;
    playLast(bundleWith(sparring.build(), findings[0].scenario), [&](const World& world) {
        if (std::ranges::count(world.events(), EventType::Problem, &Event::type) > 0) {
            ticks.push_back(world.tick() - 1);
        }
    });
    EXPECT_EQ(ticks.at(0), findings[0].tick);
}

TEST(Playtest, AUnitThatIsLaunchedOverTheWallHasLeft) {
    Sparring sparring{.hit = R"("stun": 5, "launch": {"up": 9, "forward": 4})",
                      .foe = R"("gravity": 0.4,)",
                      .arena = R"({"walls": [[-100, -60, 20, 60], [60, -60, 20, 60]]})"};
    const std::vector<Finding> findings = playtestOf(sparring).findings;
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].kind, Finding::Kind::OutOfArena);
    const World world = playLast(bundleWith(sparring.build(), findings[0].scenario));
    EXPECT_GT(world.get(world.find("foe"), "x"), 80);

    sparring.arena = R"({"walls": [[60, -60, 20, 60]]})";
    EXPECT_THAT(playtestOf(sparring).findings, testing::IsEmpty()) << "a lone wall is an obstacle";
}

TEST(Playtest, ItListsWhatItNeverReached) {
    Sparring sparring{
        .jabTracks =
            R"({"type": "HitBox", "clips": [{"start": 5, "end": 6, "box": [0, -900, 5, 5]}]},)",
        .variables = R"("mp": 0,)",
        .states = R"({"name": "super"},)",
        .transitions = R"({"from": "idle", "to": "super", "on": "attack", "when": "mp > 0"},)"};
    std::vector<std::string> names;
    for (const search::Unreached& each : playtestOf(sparring).unreached) {
        names.push_back(each.owner + ": " + each.name);
    }
    EXPECT_THAT(names, testing::ElementsAre("hero: super", "hero: idle → super (attack)",
                                            "jab: HitBox at frame 5"));
}

TEST(Playtest, AnyNumberOfThreadsGivesOneReport) {
    const search::PlaytestReport alone = playtestOf(withTrap("", ""), 1);
    const search::PlaytestReport shared = playtestOf(withTrap("", ""), 3);
    EXPECT_EQ(alone.steps, shared.steps);
    EXPECT_EQ(io::toText(alone.findings.at(0).scenario),
              io::toText(shared.findings.at(0).scenario));
}

} // namespace
} // namespace waza::test
