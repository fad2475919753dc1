#include "core/io/json/values.h"
#include "tests/core/search/replays.h"
#include "tests/core/search/sparring.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using search::Combo;
using testing::ElementsAre;

search::ComboReport combosIn(const Sparring& sparring, int threads = 1) {
    return combosOf(sparring.build(),
                    {.attacker = "hero", .victim = "foe", .budget = 200'000, .threads = threads});
}

Combo bestIn(const Sparring& sparring) {
    const search::ComboReport report = combosIn(sparring);
    EXPECT_TRUE(report.isComplete);
    return report.combos.at(0);
}

/// The jab cancels into a kick, and neither links.
Sparring withKick(const std::string& trigger = "attack") {
    return {
        .hit = R"("damage": 5, "stun": 7)",
        .jabTracks = R"({"type": "Window", "clips": [{"start": 4, "end": 7, "name": "cancel"}]},)",
        .skills = R"({"name": "kick", "length": 20, "cost": {"mp": 4}, "tracks": [{"type": "HitBox",
                "clips": [{"start": 3, "end": 4, "box": [8, -30, 30, 10], "damage": 9, "stun": 5}]}]},)",
        .variables = R"("mp": 10, "move_x": 0, "move_y": 0,)",
        .states = R"({"name": "kick", "play": "kick"},)",
        .transitions =
            R"j({"from": "jab", "to": "kick", "when": "window(cancel) && connected", "on": ")j" +
            trigger + R"("}, {"from": "kick", "to": "idle", "on": "end"},)"};
}

TEST(Combos, OneHasItsRouteLengthCostAndTightestLink) {
    const search::ComboReport report = combosIn(withKick());
    EXPECT_TRUE(report.isComplete);
    EXPECT_EQ(report.grid, 0);
    ASSERT_EQ(report.combos.size(), 1U) << "the jab alone is only a part of it";
    const Combo& combo = report.combos[0];
    EXPECT_THAT(combo.route, ElementsAre("jab", "kick"));
    EXPECT_EQ(combo.damage, 14);
    EXPECT_EQ(combo.frames, 8);
    EXPECT_FALSE(combo.isInfinite() || combo.isInCorner);
    ASSERT_EQ(combo.cost.size(), 1U);
    EXPECT_EQ(combo.cost[0].value, 4);
    // The jab hits on its frame 2, so the stun lasts to its frame 9: a kick from 4, 5 or 6.
    EXPECT_EQ(combo.tightestLink.value().frames, 3);
    EXPECT_EQ(combo.tightestLink.value().into, "kick");
    EXPECT_TRUE(combo.tightestLink.value().isCancel);
    EXPECT_EQ(combo.killingHit, 0);
}

TEST(Combos, AnAttackAfterTheEndOfAnotherIsALinkAndNoCancel) {
    EXPECT_FALSE(bestIn({.jab = R"("charges": 2,)"}).tightestLink.value().isCancel);
}

/// The jab cancels into the kick, which reaches farther, whether or not it hits.
Sparring withChain(const std::string& jabHit) {
    Sparring sparring = withKick();
    sparring.hit = jabHit;
    const std::string_view condition = " && connected";
    sparring.transitions.erase(sparring.transitions.find(condition), condition.size());
    sparring.skills.replace(sparring.skills.find("30, 10]"), 2, "90");
    return sparring;
}

std::vector<std::string> routesIn(const Sparring& sparring) {
    std::vector<std::string> routes;
    std::ranges::transform(combosIn(sparring).combos, std::back_inserter(routes),
                           &Combo::routeText);
    return routes;
}

TEST(Combos, AChainIsNotListedAgainWithItsFirstAttackWhiffing) {
    EXPECT_THAT(routesIn(withChain(R"("damage": 5, "stun": 7)")), ElementsAre("jab, kick"));
}

TEST(Combos, AWhiffThatIsNeededIsMarked) {
    // This jab's stun is too short for the kick to combo.
    EXPECT_THAT(routesIn(withChain(R"("damage": 5, "stun": 1)")),
                ElementsAre("jab (whiff), kick", "jab"));
}

TEST(Combos, ALoopIsListedOnceWhicheverOfItsAttacksHitsFirst) {
    Sparring sparring = withChain(R"("damage": 5, "stun": 7)");
    sparring.skills.replace(sparring.skills.find(R"("mp": 4)"), 7, R"("mp": 0)");
    sparring.skills.replace(sparring.skills.find(R"("stun": 5)"), 9, R"("stun": 21)");
    EXPECT_THAT(routesIn(sparring), ElementsAre("[jab, kick] …"));
}

TEST(Combos, AnEndlessChannelIsALoopOfItsOwn) {
    const Combo beam{.route = {"jab", "beam"}, .starter = "jab", .loopFrames = 6};
    EXPECT_THAT(beam.loop(), ElementsAre("beam"));
    EXPECT_THAT((Combo{.route = {"jab"}, .starter = "jab"}.loop()), testing::IsEmpty());
}

TEST(Combos, ABufferWidensTheLink) {
    Sparring sparring = withKick("heavy");
    sparring.inputs = R"("heavy": {"buffer": 2},)";
    EXPECT_EQ(bestIn(sparring).tightestLink.value().frames, 5);
}

class CommandCombos : public testing::TestWithParam<const char*> {};

TEST_P(CommandCombos, AreEnteredStepByStep) {
    Sparring sparring = withKick("special");
    sparring.inputs = R"("heavy": {"buffer": 0, "release": "heavy_up"}, "special": {"buffer": 0},)";
    sparring.hero = R"("axes": {"x": "move_x", "y": "move_y"},
        "commands": [{"send": "special", "sequence": )" +
                    std::string(GetParam()) + "}],";
    const Combo combo = bestIn(sparring);
    EXPECT_THAT(combo.route, ElementsAre("jab", "kick"));
    for (const model::Step& step : combo.scenario.script) {
        EXPECT_EQ(step.send, "");
        EXPECT_THAT(step.press, testing::Not(testing::Contains("special")));
    }
}

INSTANTIATE_TEST_SUITE_P(
    Sequences, CommandCombos,
    testing::Values(
        R"(["down", "down_forward", "forward", "heavy"])",
        R"([{"input": "back", "mode": "charge", "frames": 30}, "forward", "heavy"])",
        R"([{"input": "forward", "mode": "press"}, {"input": "forward", "mode": "press"}])",
        R"([{"input": "down", "mode": "hold"}, "heavy"])",
        R"([{"input": "heavy", "mode": "charge", "frames": 20}])", R"(["down", "heavy_up"])",
        R"(["heavy", "heavy"])"));

struct Case {
    const char* name;
    Sparring sparring;
    int hits = 0; ///< Of the best combo, where that is finite.
};

std::string nameOfCase(const testing::TestParamInfo<Case>& info) {
    return info.param.name;
}

class Infinites : public testing::TestWithParam<Case> {};

TEST_P(Infinites, AreProvenAndGoOn) {
    const Combo combo = bestIn(GetParam().sparring);
    ASSERT_TRUE(combo.isInfinite()) << combo.routeText();
    EXPECT_THAT(combo.routeText(), testing::EndsWith("] …"));

    // Its last lap, twenty times more, never lets the foe out of its flinch.
    model::Scenario longer = combo.scenario;
    longer.expect.clear();
    for (int lap = 1; lap <= 20; ++lap) {
        for (model::Step step : combo.scenario.script) {
            step.tick += lap * combo.loopFrames;
            if (step.tick >= combo.scenario.ticks + (lap - 1) * combo.loopFrames) {
                longer.script.push_back(step);
            }
        }
    }
    longer.script.push_back({.unit = "victim", .set = {{"hp", Fixed(100'000)}}});
    longer.ticks += 20 * combo.loopFrames;
    bool isHurt = false;
    playLast(bundleWith(GetParam().sparring.build(), longer), [&](const World& world) {
        const bool isNow = world.state(world.find("victim")) == Name("hurt");
        EXPECT_TRUE(isNow || !std::exchange(isHurt, false)) << "on tick " << world.tick();
        isHurt = isNow;
    });
    EXPECT_TRUE(isHurt);
}

const char* const pushingHit = R"("damage": 5, "stun": 12, "push": {"distance": 6, "frames": 2})";

INSTANTIATE_TEST_SUITE_P(
    Planted, Infinites,
    testing::Values(
        Case{"Link", {}}, Case{"OneFrameLink", {.hit = R"("damage": 5, "stun": 9)"}},
        Case{"OnlyInTheCorner", {.hit = pushingHit}}, Case{"OfNoDamage", {.hit = R"("stun": 12)"}},
        Case{"ByWalkingAfter",
             {.hit = pushingHit,
              .variables = R"("move_x": 0,)",
              .states = R"({"name": "walk", "update": "vx = move_x * 3", "exit": "vx = 0"},)",
              .transitions = R"({"from": "walk", "to": "jab", "on": "attack"},
                                {"from": "idle", "to": "walk", "when": "move_x != 0"},)",
              .arena = "{}"}},
        Case{
            "SelfCancel",
            {.hit = R"("damage": 5, "stun": 4)",
             .transitions =
                 R"({"from": "jab", "to": "jab", "on": "attack", "when": "connected", "restart": true},)"}},
        Case{"WhileScalingNeverSettles", {.project = R"j("combo_scaling": "1 / (1 + combo)",)j"}},
        Case{
            "WhileStunDecaysToAFloor",
            {.hit =
                 R"j("damage": 5, "stun": "max(20 - other.count, 12)", "victim_do": "count += 1")j",
             .foe = R"("variables": {"count": 0},)"}},
        Case{"ThatPaysForItself",
             {.hit = R"("damage": 5, "stun": 12, "attacker_do": "mp += 4")",
              .jab = R"("cost": {"mp": 3},)",
              .variables = R"("mp": 5,)"}},
        Case{"WithinItsCooldown", {.jab = R"("cooldown": 11,)"}},
        Case{"AgainstAFlinchThatIgnoresStun",
             {.hit = R"("damage": 5)", .recovery = R"("on": "end")"}},
        Case{"WithCriticalHits", {.hit = R"("damage": "random < 0.5 ? 5 : 10", "stun": 12)"}},
        Case{"Juggle",
             {.hit = R"("damage": 5, "stun": 2, "launch": {"up": 2.5}, "juggle": 0)",
              .foe = R"("gravity": 0.5,)",
              .recovery = R"("when": "on_floor && stun == 0")"}},
        Case{"Projectiles",
             {.hit = R"("damage": 1)",
              .jabTracks = R"({"type": "Projectile", "keyframes": [{"frame": 1, "origin": [10, -20],
                  "vx": 8, "lifetime": 6, "circle": [0, 0, 4], "damage": 2, "stun": 12}]},)"}},
        Case{
            "ThatFillsALongMeter",
            {.hit = R"("damage": 5, "stun": 12, "attacker_do": "meter += 2")",
             .variables = R"("meter": 0,)",
             .transitions =
                 R"({"from": "idle", "to": "idle", "on": "attack", "when": "meter > 1000 && hp < 0"},)"}},
        Case{"WhileAGaugeFallsForEver",
             {.hit = R"("damage": 5, "stun": 12, "victim_do": "poise -= 1")",
              .foe = R"("variables": {"poise": 10},)",
              .foeStates = R"({"name": "dizzy"},)",
              .foeTransitions = R"({"from": "idle", "to": "dizzy", "when": "poise <= 0"},)"}},
        Case{
            "AgainstAFoeThatStrikesFirst",
            {.skills = R"({"name": "bite", "length": 30, "tracks": [{"type": "HitBox", "clips": [
                  {"start": 1, "end": 2, "box": [8, -30, 60, 10], "damage": 1}]}]},)",
             .foeStates = R"({"name": "bite", "play": "bite"},)",
             .foeTransitions =
                 R"({"from": "idle", "to": "bite"}, {"from": "bite", "to": "idle", "on": "end"},)"}},
        Case{"TopDown", {.arena = R"({"kind": "top_down"})"}},
        Case{"In3d",
             {.jabTracks = R"({"type": "HitBox", "clips": [
                  {"start": 2, "end": 4, "box": [8, -10, 20, 20], "damage": 5, "stun": 12}]},)",
              .arena = R"({"kind": "3d"})"}},
        Case{
            "BetweenTwoLayers",
            {.hit = R"("damage": 5, "stun": 5)",
             .skills = R"({"name": "poke", "length": 8, "tracks": [{"type": "HitBox", "clips": [
                  {"start": 2, "end": 3, "box": [8, -30, 20, 10], "damage": 1, "stun": 5}]}]},)",
             .hero = R"("layers": [{"name": "arms", "entry": "free"}],)",
             .inputs = R"("poke": {"buffer": 0},)",
             .states =
                 R"({"name": "free", "layer": "arms"}, {"name": "poke", "layer": "arms", "play": "poke"},)",
             .transitions =
                 R"({"from": "free", "to": "poke", "on": "poke"}, {"from": "poke", "to": "free", "on": "end"},)"}}),
    nameOfCase);

class NearInfinites : public testing::TestWithParam<Case> {};

TEST_P(NearInfinites, EndWhereTheRulesEndThem) {
    const Combo combo = bestIn(GetParam().sparring);
    EXPECT_FALSE(combo.isInfinite());
    EXPECT_EQ(combo.hits, GetParam().hits);
}

Sparring withEscape(const std::string& way) {
    return {.foe = R"("inputs": {"roll": {"buffer": 0}}, "variables": {"move_x": 0},)",
            .foeStates = R"({"name": "roll"},)",
            .foeTransitions = R"({"from": "hurt", "to": "roll", )" + way + "},"};
}

INSTANTIATE_TEST_SUITE_P(
    Planted, NearInfinites,
    testing::Values(
        Case{"OneFrameShort", {.hit = R"("damage": 5, "stun": 8)"}, 1},
        // The box reaches 20 px past touching.
        Case{"ByPushback", {.hit = pushingHit, .arena = R"({"push_bodies": true})"}, 4},
        Case{"BySlowDrift",
             {.hit = R"("damage": 1, "stun": 12, "push": {"distance": 0.5, "frames": 1})",
              .arena = R"({"push_bodies": true})"},
             40},
        Case{"ByCost", {.jab = R"("cost": {"mp": 1},)", .variables = R"("mp": 30,)"}, 30},
        Case{"ByCharges", {.jab = R"("charges": 3, "recharge": 600,)"}, 3},
        Case{"ByAFoeThatRestsElsewhere",
             {.hit = R"("damage": 5, "stun": 2)",
              .foeStates = R"({"name": "flee", "update": "vx = 0"},)",
              .foeTransitions = R"({"from": "hurt", "to": "flee", "when": "stun == 0"},)"},
             1},
        Case{"ByCooldown", {.jab = R"("cooldown": 14,)"}, 1},
        Case{"ByStunDecay",
             {.hit = R"j("damage": 5, "stun": "20 - other.count", "victim_do": "count += 1")j",
              .foe = R"("variables": {"count": 0},)"},
             13},
        Case{"ByJuggleBudget",
             {.hit = R"("damage": 5, "stun": 2, "launch": {"up": 2.5})",
              .foe = R"("gravity": 0.5,)",
              .recovery = R"("when": "on_floor && stun == 0")"},
             3},
        Case{"ByABurst", withEscape(R"("on": "roll", "when": "combo >= 5")"), 5},
        Case{"ByTheStick", withEscape(R"("when": "combo >= 3 && move_x != 0")"), 3}),
    nameOfCase);

TEST(Combos, TheVictimCannotDie) {
    for (const int damage : {30, 150}) {
        const Combo combo = bestIn({.hit = R"("stun": 12, "damage": )" + std::to_string(damage),
                                    .jab = R"("charges": 5,)"});
        EXPECT_EQ(combo.damage, 5 * damage);
    }
}

TEST(Combos, OneThatKillsSaysOnWhichHitAndItsReplayTakesTheWholeBar) {
    for (const auto& [damage, hit] : {std::pair(19, 0), {20, 5}, {30, 4}, {150, 1}}) {
        const Sparring sparring{.hit = R"("stun": 12, "damage": )" + std::to_string(damage),
                                .jab = R"("charges": 5,)"};
        const Combo combo = bestIn(sparring);
        EXPECT_EQ(combo.killingHit, hit) << damage;
        const World replayed = playLast(bundleWith(sparring.build(), combo.replay));
        EXPECT_EQ(replayed.maxHp(replayed.find("victim")), 100);
        EXPECT_EQ(replayed.get(replayed.find("victim"), "hp") <= 0, hit > 0);
        const World tested = playLast(bundleWith(sparring.build(), combo.scenario));
        EXPECT_LE(tested.get(tested.find("victim"), "hp"), 100);
    }
}

TEST(Combos, DamageByHealthIsThatOfAFullBar) {
    const Combo combo =
        bestIn({.hit = R"("stun": 12, "damage": "other.hp * 0.4")", .jab = R"("charges": 4,)"});
    EXPECT_EQ(combo.damage, 160);
    EXPECT_EQ(combo.killingHit, 0) << "in a game, each hit takes only a share of what is left";
}

TEST(Combos, ABuffThatOnlyALaterHitReadsIsUsed) {
    Sparring sparring = withKick();
    sparring.skills.replace(sparring.skills.find(R"("damage": 9)"), 11, R"("damage": "9 * power")");
    sparring.variables += R"("power": 1,)";
    sparring.inputs = R"("buff": {"buffer": 0},)";
    sparring.transitions += R"({"from": "idle", "to": "idle", "on": "buff", "do": "power = 3"},)";
    EXPECT_EQ(bestIn(sparring).damage, 32);
}

TEST(Combos, ALethalMoveLeavesDamageByHealthAsItIs) {
    Sparring sparring = withKick("heavy");
    sparring.hit = R"("stun": 2, "damage": "other.hp * 0.1")";
    sparring.skills.replace(sparring.skills.find(R"("damage": 9)"), 11, R"("damage": 100)");
    sparring.inputs = R"("heavy": {"buffer": 0},)";
    sparring.transitions += R"({"from": "idle", "to": "kick", "on": "heavy"},)";
    std::vector<Fixed> damages;
    std::ranges::transform(combosIn(sparring).combos, std::back_inserter(damages), &Combo::damage);
    EXPECT_THAT(damages, ElementsAre(100, 10));
}

TEST(Combos, PoisonCountsUntilTheVictimEscapes) {
    const Combo combo = bestIn(
        {.hit = R"("stun": 7, "damage": 5, "status": "Poison")",
         .project =
             R"j("statuses": [{"name": "Poison", "frames": 60, "period": 3, "each": "damage(1)"}],)j"});
    EXPECT_EQ(combo.hits, 1);
    EXPECT_EQ(combo.damage, 7);
}

TEST(Combos, EachStarterHasItsBest) {
    Sparring sparring = withKick();
    sparring.inputs = R"("heavy": {"buffer": 0},)";
    sparring.transitions += R"({"from": "idle", "to": "kick", "on": "heavy"},)";
    EXPECT_THAT(routesIn(sparring), ElementsAre("jab, kick", "kick"));
}

TEST(Combos, AnyNumberOfThreadsGivesOneAnswer) {
    Sparring sparring = withKick();
    sparring.hit = pushingHit;
    const auto answerOf = [&](int threads) {
        const search::ComboReport report = combosIn(sparring, threads);
        std::string text = std::to_string(report.steps);
        for (const Combo& combo : report.combos) {
            text += io::toText(combo.scenario);
        }
        return text;
    };
    const std::string alone = answerOf(1);
    EXPECT_EQ(answerOf(2), alone);
    EXPECT_EQ(answerOf(5), alone);
}

TEST(Combos, ItSaysWhenItRunsOutOrIsStopped) {
    const Bundle bundle = bundleOf(withKick().build());
    ProgressToken progress;
    EXPECT_FALSE(search::findCombos(bundle, {"hero", "foe", "", 10}, progress)->isComplete);
    std::size_t early = 0;
    const auto stopped =
        search::findCombos(bundle, {"hero", "foe"}, progress, [&](const auto& partial) {
            early = partial.combos.size();
            progress.stop();
        });
    EXPECT_EQ(early, 1U);
    EXPECT_FALSE(stopped->isComplete);
}

TEST(Combos, AnUnknownNameGetsTheNearest) {
    const Bundle bundle = bundleOf(Sparring().build());
    ProgressToken progress;
    EXPECT_EQ(search::findCombos(bundle, {"hero", "fo"}, progress).diagnostics.at(0).suggestion,
              "foe");
    EXPECT_EQ(
        search::findCombos(bundle, {"hero", "foe", "man"}, progress).diagnostics.at(0).suggestion,
        "main");
}

} // namespace
} // namespace waza::test
