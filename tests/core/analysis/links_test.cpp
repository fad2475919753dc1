#include "core/debug/measure/frame_data.h"
#include "core/recording/run.h"
#include "tests/core/analysis/follow_ups.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

// The cancel table of the samples, held against fights that press the buttons on every tick.
namespace waza::test {
namespace {

using testing::HasSubstr;

/// Whether `b` is hit twice in one combo, or hits `a`, in a fight with that script.
struct ScriptedFight {
    ScriptedFight(const Bundle& bundle, const char* a, const char* b, ArenaKind arena, int distance,
                  std::vector<model::Step> script) {
        model::Scenario scenario{.script = std::move(script)};
        scenario.arena.kind = arena;
        scenario.arena.pushBodies = true;
        scenario.units = {{.name = "a", .character = a, .target = "b"},
                          {.name = "b",
                           .character = b,
                           .target = "a",
                           .variables = {{"x", Fixed(distance)}, {"facing", Fixed(-1)}}}};
        recording::Run run(bundle, scenario);
        run.extendTo(120);
        for (const Event& event : run.history().events) {
            if (event.type == EventType::Hit && event.reason == Reason::Hit) {
                combos = combos || run.history().field(event, "combo") == 2;
                hitsBack = hitsBack || run.units()[event.other].name == "a";
            }
        }
    }

    bool combos = false;
    bool hitsBack = false;
};

bool combosAtAnyTiming(const Bundle& duel, const char* first, const char* second, int distance) {
    for (int tick = 6; tick < 80; ++tick) {
        if (ScriptedFight(duel, "ember", "frost", ArenaKind::Side, distance,
                          {{.tick = 5, .unit = "a", .send = first},
                           {.tick = tick, .unit = "a", .send = second}})
                .combos) {
            return true;
        }
    }
    return false;
}

TEST(Links, TheDuelsJabIsOneFrameShortOfLinkingIntoItself) {
    model::Project duel = loadProject("samples/duel");
    const debug::FollowUpVerdict verdict = FollowUps(duel, "ember")("jab", "jab");
    EXPECT_EQ(brief(verdict), "late 1 at 16-32");
    EXPECT_EQ(say(verdict.why),
              "`jab` ends 5 frames before the opponent recovers, but it takes 1 frame until `jab` "
              "starts; "
              "going through `idle` takes a frame, since a unit makes one switch on each tick; "
              "`jab` starts with 4 frames left and needs 5 frames: 4 frames of start-up, and "
              "the frame of the hit");

    const auto jab =
        std::ranges::find(duel.skills, "jab", [](const auto& each) { return each->name; });
    std::get<std::vector<model::HitBoxClip>>(jab->edit().tracks.at(1).items).front().hit.stun = {
        "17"};
    EXPECT_EQ(brief(FollowUps(duel, "ember")("jab", "jab")), "combos 0 at 16-32");
}

TEST(Links, ARangeEndsWhereScriptedPressesStopComboing) {
    const model::Project duel = loadProject("samples/duel");
    const Bundle bundle = bundleOf(duel);
    FollowUps table(duel, "ember");
    for (const auto& [first, second, one, other] :
         {std::tuple("jab", "cross", "attack", "attack"),
          {"jab", "fireball", "attack", "fireball"},
          {"launcher", "launcher", "launcher", "launcher"},
          {"launcher", "jab", "launcher", "attack"}}) {
        const debug::FollowUpVerdict verdict = table(first, second);
        ASSERT_EQ(verdict.outcome, debug::FollowUpVerdict::Outcome::Combos) << first << second;
        const int farthest = verdict.range.value().farthest.value();
        EXPECT_TRUE(combosAtAnyTiming(bundle, one, other, verdict.range->nearest))
            << first << second;
        EXPECT_TRUE(combosAtAnyTiming(bundle, one, other, farthest)) << first << second;
        EXPECT_FALSE(combosAtAnyTiming(bundle, one, other, farthest + 1)) << first << second;
    }
    EXPECT_FALSE(combosAtAnyTiming(bundle, "attack", "heavy", 16));
    EXPECT_EQ(table("jab", "heavy").outcome, debug::FollowUpVerdict::Outcome::Late);
}

TEST(Links, TheFirstSkillIsReachedByOtherMovesAndTheSecondByItsCommand) {
    FollowUps table(loadProject("samples/duel"), "blaze");
    EXPECT_THAT(say(table("cross", "kick").why), HasSubstr("reached by `jab → cross`"));
    const debug::FollowUpVerdict jumpIn = table("air_kick", "jab");
    EXPECT_EQ(jumpIn.outcome, debug::FollowUpVerdict::Outcome::Combos);
    EXPECT_THAT(say(jumpIn.why), HasSubstr("reached by `jump → air_kick`"));
    EXPECT_EQ(say(table("grab", "jab").why), "`throw` starts in between");

    // A held direction and a charge cost no frame, since they are entered beforehand.
    const Bundle bundle = bundleOf(loadProject("samples/duel"));
    for (const char* skill : {"sweep", "hammer", "surge"}) {
        const int startup =
            debug::measureSkill(bundle.tables(), "blaze", skill).value().startup.value();
        EXPECT_EQ(table("jab", skill).frames, startup - 3) << skill;
    }
}

TEST(Links, TopDownAnd3dKitsWithLayersAreMeasuredToo) {
    FollowUps hero(loadProject("samples/arena3d"), "hero");
    EXPECT_EQ(brief(hero("slash_1", "slash_2")), "combos 13 on 20 at 70-299");
    EXPECT_THAT(say(hero("slash_1", "shoot").why),
                HasSubstr("blocked by `slash_1` of layer `main`"));
    EXPECT_EQ(brief(hero("shoot", "roll", "arms")), "starts on 10 at 70-1248");
    EXPECT_THROW(hero("shoot", "slash_2", "arms"), std::out_of_range)
        << "slash_1 has shut the arms out";

    FollowUps alchemist(loadProject("samples/moba"), "alchemist");
    EXPECT_THAT(say(alchemist("chain_lightning", "chain_lightning", "arms").why),
                HasSubstr("is cooling down"));
    EXPECT_THAT(say(alchemist("detonate", "darts", "arms").why),
                HasSubstr("reached by `bomb → detonate`"));
}

/// Measures the first cell of each of the character's rows, and gives their number.
int checkFirstCells(const model::Project& project, const std::string& character,
                    const std::string& opponent) {
    using enum debug::FollowUpVerdict::Outcome;
    FollowUps table(project, character, opponent);
    int cells = 0;
    for (const model::Skill* first : table.pairs().firstSkills(model::firstLayer)) {
        if (const std::vector<debug::SkillPair> row = table.row(first->name); !row.empty()) {
            const debug::FollowUpVerdict verdict = table(first->name, row.front().second->name);
            const bool fails = verdict.outcome != Starts && verdict.outcome < Guaranteed;
            EXPECT_FALSE(fails && verdict.why.empty()) << first->name << ": " << brief(verdict);
            EXPECT_TRUE(verdict.outcome != Late || verdict.frames > 0) << first->name;
            ++cells;
        }
    }
    return cells;
}

TEST(Links, EveryFailureInTheSmallFightsHasAReason) {
    int cells = 0;
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("tests/fights"))) {
        SCOPED_TRACE(file.path().filename());
        const model::Project project =
            loadProject("tests/fights/" + file.path().filename().string());
        for (const auto& character : project.characters) {
            cells += checkFirstCells(project, character->name, {});
            cells += checkFirstCells(project, character->name, character->name);
        }
    }
    EXPECT_GT(cells, 20);
}

TEST(Punishes, TheOpponentGuardsAndAnswersWithItsOwnInputs) {
    const model::Project duel = loadProject("samples/duel");
    FollowUps table(duel, "blaze", "sleet");
    // At -11, a frame goes to leaving blockstun, 4 to start-up and one to the hit.
    const debug::FollowUpVerdict punish = table("launcher", "jab");
    EXPECT_EQ(brief(punish), "guaranteed 5 at 16-39");
    EXPECT_EQ(brief(table("jab", "jab")), "late 5 at 16-27");
    EXPECT_EQ(table("sweep", "jab").outcome, debug::FollowUpVerdict::Outcome::Guaranteed)
        << "it crouches against a low";
    EXPECT_EQ(say(table("grab", "jab").why), "the opponent cannot guard `grab`");

    // The attacker holds guard all the while, so a hit on it is one that it could not stop.
    const Bundle bundle = bundleOf(duel);
    const auto punishingTicks = [&](int distance) {
        int count = 0;
        for (int tick = 20; tick < 60; ++tick) {
            count += ScriptedFight(bundle, "blaze", "sleet", ArenaKind::Side, distance,
                                   {{.tick = 1, .unit = "b", .set = {{"move_y", Fixed(1)}}},
                                    {.tick = 5, .unit = "a", .send = "launcher"},
                                    {.tick = 6, .unit = "a", .set = {{"move_y", Fixed(1)}}},
                                    {.tick = tick, .unit = "b", .send = "attack"}})
                             .hitsBack
                         ? 1
                         : 0;
        }
        return count;
    };
    // The press can also wait in its buffer of 10.
    EXPECT_EQ(punishingTicks(16), 1 + punish.frames + 10);
    EXPECT_GT(punishingTicks(39), 0);
    EXPECT_EQ(punishingTicks(40), 0);
}

TEST(Punishes, A3dHeroHoldsItsBlockButtonAgainstAnEnemyWithNoPlayer) {
    FollowUps table(loadProject("samples/arena3d"), "enemy", "hero");
    EXPECT_THAT(brief(table("orc_swing", "slash_1")), testing::StartsWith("guaranteed 7"));
}

} // namespace
} // namespace waza::test
