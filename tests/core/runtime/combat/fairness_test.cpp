#include "tests/core/runtime/bout.h"

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string grab(const std::string& members = R"("damage": 5)") {
    return listOf({hitBox(R"("start": 2, "end": 5, "box": [10, -40, 60, 30], )" + members),
                   clipTrack("Attach", R"("start": 2, "end": 9, "offset": [20, 0])")});
}

std::string attacker(const std::string& name, const std::string& variables) {
    return fighter(name, variables, R"("state": "attack", "team": 1)");
}

TEST(Fairness, OfTwoEqualHitsTheNearerPushesWhateverTheNames) {
    for (const char* name : {"A", "z"}) {
        Bout bout({.tracks = hitBox(
                       R"("start": 2, "end": 3, "box": [0, -40, 60, 30], "push": {"distance": 9})"),
                   .units = listOf(
                       {fighter("b", R"("x": 40)"), attacker(name, R"("x": 70, "facing": -1)")}),
                   .a = R"("team": 1)"});
        EXPECT_EQ(bout.get(9, "b", "x"), "31") << name;
    }
}

TEST(Fairness, AnAttackerHearsOfItsVictimsNearestFirst) {
    Bout bout(
        {.tracks = hitBox(
             R"("start": 2, "end": 3, "box": [0, -40, 99, 30], "attacker_do": "seen = seen * 100 + other.x")"),
         .units = listOf({fighter("b", R"("x": 60)"), fighter("c", R"("x": 30)")})});
    EXPECT_EQ(bout.get(9, "a", "seen"), "3060");
}

TEST(Kills, GoToTheHitThatTookTheLastHpAlsoByItsActions) {
    const auto killsOf = [](const std::string& hit, const char* unit) {
        return Bout({.tracks = hitBox(R"("start": 2, "end": 3, "box": [0, -40, 60, 30], )" + hit),
                     .units = listOf({fighter("b", R"("x": 40, "hp": 10)"),
                                      attacker("c", R"("x": 80, "facing": -1, "power": 9.5)")}),
                     .character = R"("handlers": [{"on": "attack_kill", "do": "seen += 1"}])",
                     .a = R"("team": 1)"})
            .get(9, unit, "seen");
    };
    EXPECT_EQ(killsOf(R"("damage": "power")", "a"), "0");
    EXPECT_EQ(killsOf(R"("damage": "power")", "c"), "1");
    EXPECT_EQ(killsOf(R"("victim_do": "hp = other.power == 1 ? 0 : hp")", "a"), "1");
    EXPECT_EQ(killsOf(R"("victim_do": "hp = other.power == 1 ? 0 : hp")", "c"), "0");
}

TEST(Grabs, OneGrabHoldsTheNearestAndMissesTheRest) {
    Bout bout({.tracks = grab(),
               .units = listOf({fighter("b", R"("x": 60)"), fighter("c", R"("x": 40)")})});
    EXPECT_THAT(bout.events(EventType::Attach), ElementsAre("2 a c"));
    EXPECT_THAT(bout.hits(), ElementsAre("2 a c hit 5"));
    EXPECT_THAT(bout.events(EventType::Miss), testing::Contains("2 a b grab_failed"));
}

TEST(Grabs, OfTwoOnOneVictimTheNearerHoldsWhateverTheNames) {
    for (const std::string name : {"A", "z"}) {
        Bout bout({.tracks = grab(),
                   .units = listOf(
                       {fighter("b", R"("x": 50)"), attacker(name, R"("x": 90, "facing": -1)")}),
                   .a = R"("team": 1)"});
        EXPECT_THAT(bout.events(EventType::Attach), ElementsAre("2 " + name + " b"));
        EXPECT_EQ(bout.get(99, "b", "hp"), "95");
    }
}

TEST(Grabs, TwoThatMeetBothBreakAndLeaveNobodyWaitingToBeLetGo) {
    Bout bout(
        {.tracks = grab(R"("damage": 5, "stop": 3, "reaction": "grabbed")"),
         .units = fighter("B", R"("x": 40, "facing": -1)", R"("state": "attack")"),
         .states = R"({"name": "seized"})",
         .transitions =
             R"({"from": "*", "to": "seized", "on": "grabbed"}, {"from": "seized", "to": "idle", "on": "detached"})"});
    EXPECT_THAT(bout.events(EventType::Attach), IsEmpty());
    EXPECT_THAT(bout.hits(), IsEmpty());
    EXPECT_THAT(bout.events(EventType::Miss),
                ElementsAre("2 a B grab_broken", "2 B a grab_broken"));
    for (const char* unit : {"a", "B"}) {
        EXPECT_EQ(bout.state(5, unit), "seized");
        EXPECT_EQ(bout.state(6, unit), "idle");
    }
}

TEST(Grabs, OneWhoseAttackerFlinchesOnTheSameTickMisses) {
    const auto hpAfter = [](const std::string& transitions) {
        return Bout({.tracks = grab(),
                     .script = step(2, "a", R"("hit": {"damage": 1})"),
                     .transitions = transitions})
            .get(9, "b", "hp");
    };
    EXPECT_EQ(hpAfter(R"({"from": "attack", "to": "idle", "on": "hit"})"), "100");
    EXPECT_EQ(hpAfter(""), "95");
}

TEST(Grabs, TheLaterHitOfAThrowFallsOnBystanders) {
    Bout bout(
        {.tracks = listOf(
             {grab(), hitBox(R"("start": 7, "end": 8, "box": [-99, -40, 200, 30], "damage": 1)")}),
         .units = listOf({fighter("b", R"("x": 40)"), fighter("c", R"("x": -50)")})});
    EXPECT_THAT(bout.hits(), ElementsAre("2 a b hit 5", "7 a b hit 1", "7 a c hit 1"));
}

TEST(Guards, FromAboveFaceTheAimPoint) {
    const auto resultWith = [](const std::string& aim) {
        return Bout({.tracks = hitBox(R"("start": 2, "end": 3, "circle": [0, 0, 80], "damage": 5)"),
                     .units = fighter("b", R"("x": 5, "y": 60)", R"("aim": )" + aim),
                     .script = step(0, "b", R"("add": "Guard")"),
                     .arena = R"("kind": "top_down")"})
            .hits();
    };
    EXPECT_THAT(resultWith("[30, -100]"), ElementsAre("2 a b guard 0"));
    EXPECT_THAT(resultWith("[-30, 200]"), ElementsAre("2 a b hit 5"));
}

TEST(Guards, AShapeThatIsPlacedOnItsVictimComesFromItsAttacker) {
    const auto resultFor = [](const std::string& facing) {
        return Bout(
                   {.tracks = hitBox(
                        R"("start": 2, "end": 3, "circle": [0, -20, 9], "anchor": "target", "damage": 5)"),
                    .units = fighter("b", R"("x": -90, "facing": )" + facing),
                    .script = step(0, "b", R"("add": "Guard")"),
                    .a = R"("target": "b")"})
            .hits();
    };
    EXPECT_THAT(resultFor("1"), ElementsAre("2 a b guard 0"));
    EXPECT_THAT(resultFor("-1"), ElementsAre("2 a b hit 5"));
}

/// How often `a` takes `special`, or else `other` (tens), after these inputs on successive ticks.
std::string timesTaken(const std::string& commands, const std::vector<std::string>& inputs) {
    std::string script;
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        script += (tick == 0 ? "" : ", ") + step(static_cast<int>(tick), "a", inputs[tick]);
    }
    return Bout({.script = script,
                 .character =
                     R"("inputs": {"p": {"buffer": 5, "release": "p_up"}, "k": {"buffer": 5}},
                     "axes": {"x": "mx", "y": "my"}, "commands": [)" +
                     commands + "]",
                 .variables = R"("mx": 0, "my": 0)",
                 .transitions =
                     R"j({"from": "attack", "to": "attack", "on": "special", "do": "seen += 1"},
                     {"from": "attack", "to": "attack", "on": "other", "do": "seen += 10"},
                     {"from": "attack", "to": "attack", "on": "p", "when": "seen > 0", "do": "seen += 100"})j"})
        .get(30, "a", "seen");
}

constexpr auto forward = R"("set": {"mx": 1})";
constexpr auto neutral = R"("set": {"mx": 0})";

TEST(Commands, AThirdTapIsNoSecondDashButAFourthIs) {
    const std::string dash =
        R"({"send": "special", "sequence": ["forward", "neutral", "forward"]})";
    EXPECT_EQ(timesTaken(dash, {forward, neutral, forward, neutral, forward}), "1");
    EXPECT_EQ(timesTaken(dash, {forward, neutral, forward, neutral, forward, neutral, forward}),
              "2");
}

TEST(Commands, ADirectionThatIsStillHeldCountsAgain) {
    EXPECT_EQ(timesTaken(R"({"send": "special", "sequence": ["forward", "k"]})",
                         {forward, R"("press": "k")", R"("release": "k")", R"("press": "k")"}),
              "2");
}

TEST(Commands, TakingOneUsesUpEveryButtonAndOtherCommandsOfTheSameSteps) {
    EXPECT_EQ(
        timesTaken(
            R"({"send": "special", "sequence": ["p", "k"]}, {"send": "other", "sequence": ["neutral", "k"]})",
            {R"("press": "p")", R"("release": "p")", R"("press": "k")"}),
        "1");
}

TEST(Commands, AReleaseIsAStepWithNoInputOfItsOwn) {
    EXPECT_EQ(timesTaken(R"({"send": "special", "sequence": ["p", "forward", "p_up"]})",
                         {R"("press": "p")", forward, R"("release": "p")"}),
              "1");
}

} // namespace
} // namespace waza::test
