#include "core/model/skill_items.h"
#include "tests/core/search/replays.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

void setStun(model::Project& project, std::string_view skill, const char* frames) {
    const auto found =
        std::ranges::find(project.skills, skill, [](const auto& each) { return each->name; });
    for (model::Track& track : found->edit().tracks) {
        if (auto* clips = std::get_if<std::vector<model::HitBoxClip>>(&track.items)) {
            clips->front().hit.stun = {frames};
        }
    }
}

struct Pairing {
    const char* sample;
    const char* attacker;
    const char* victim;
    bool isSmall = true; ///< Otherwise a whole search of it takes too long for a test.
};

class SampleCombos : public testing::TestWithParam<Pairing> {};

TEST_P(SampleCombos, ReplayAndNoneIsInfinite) {
    const auto [sample, attacker, victim, isSmall] = GetParam();
    const search::ComboReport report =
        combosOf(loadProject(std::string("samples/") + sample),
                 {.attacker = attacker, .victim = victim, .budget = 1'500'000});
    EXPECT_EQ(report.isComplete, isSmall);
    EXPECT_FALSE(report.combos.at(0).isInfinite()) << report.combos[0].routeText();
}

INSTANTIATE_TEST_SUITE_P(
    All, SampleCombos,
    testing::Values(Pairing{"katana", "player", "boss"}, Pairing{"katana", "boss", "player"},
                    Pairing{"moba", "strategist", "soldier", false},
                    Pairing{"moba", "alchemist", "soldier", false},
                    Pairing{"arena3d", "hero", "enemy"}, Pairing{"arena3d", "enemy", "hero"},
                    Pairing{"tutorial", "player", "boss"}),
    [](const auto& info) { return std::string(info.param.sample) + '_' + info.param.attacker; });

TEST(Duel, ItsBestComboIsALongJuggle) {
    const search::ComboReport report = combosOf(loadProject("samples/duel"), {"ember", "frost"});
    EXPECT_TRUE(report.isComplete);
    EXPECT_FALSE(report.combos.at(0).isInfinite());
    EXPECT_GE(report.combos[0].damage, 56);
    std::set<std::string> starters;
    for (const search::Combo& combo : report.combos) {
        starters.insert(combo.starter);
    }
    EXPECT_THAT(starters,
                testing::ElementsAre("air_kick", "fireball", "grab", "heavy", "jab", "launcher"));
}

TEST(Duel, OneMoreFrameOfStunMakesAnInfiniteInTheCorner) {
    model::Project project = loadProject("samples/duel");
    setStun(project, "jab", "17");
    const search::Combo best = combosOf(project, {"ember", "frost"}).combos.at(0);
    EXPECT_EQ(best.routeText(), "[jab] …");
    EXPECT_TRUE(best.isInCorner);
    EXPECT_TRUE(best.isAlsoFromMidScreen);
}

TEST(Ronin, HisDownSlashLoopsOnlyWithTheStunOfHisOtherCuts) {
    model::Project project = loadProject("samples/katana");
    const search::ComboReport report = combosOf(project, {"ronin", "warlord"});
    EXPECT_TRUE(report.isComplete);
    EXPECT_FALSE(report.combos.at(0).isInfinite());
    setStun(project, "down_slash", "16");
    EXPECT_TRUE(combosOf(project, {"ronin", "warlord"}).combos.at(0).isInfinite());
}

class SamplePlaytests : public testing::TestWithParam<const char*> {};

TEST_P(SamplePlaytests, FindNothing) {
    ProgressToken progress;
    const search::PlaytestReport report =
        search::playtest(bundleOf(loadProject(std::string("samples/") + GetParam())),
                         {.budget = 3'000'000}, progress);
    for (const search::Finding& finding : report.findings) {
        ADD_FAILURE() << finding.diagnostic;
    }
    EXPECT_LT(report.unreached.size() * 10, report.reached.size());
}

INSTANTIATE_TEST_SUITE_P(All, SamplePlaytests,
                         testing::Values("duel", "katana", "moba", "arena3d", "tutorial"));

} // namespace
} // namespace waza::test
