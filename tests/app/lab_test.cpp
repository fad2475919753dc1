#include "core/io/json/json.h"
#include "tests/app/program.h"

namespace waza::test {
namespace {

/// A jab of 8 frames that hits on its third, and costs one of four mp unless it is free.
class Lab : public testing::Test {
protected:
    Outcome run(std::vector<std::filesystem::path> call, int cost,
                const std::string& scenarios = "", const std::string& recovery = "stun == 0") {
        writeFile(folder_ / "project.json", R"({"format": "waza", "version": 2,
            "skills": [{"name": "jab", "length": 8, "cost": {"mp": )" +
                                                std::to_string(cost) + R"(}, "tracks": [
                {"type": "HitBox", "clips": [{"start": 2, "end": 4, "box": [8, -30, 60, 10], "damage": 2.5, "stun": 12}]}]}],
            "characters": [{"name": "hero", "body": [-8, -40, 16, 40], "entry": "idle", "variables": {"mp": 4},
                "inputs": {"attack": {"buffer": 0}},
                "states": [{"name": "idle"}, {"name": "jab", "play": "jab"}, {"name": "hurt"}],
                "transitions": [{"from": "idle", "to": "jab", "on": "attack"}, {"from": "jab", "to": "idle", "on": "end"},
                    {"from": "*", "to": "hurt", "on": "hit", "restart": true},
                    {"from": "hurt", "to": "idle", "when": ")" +
                                                recovery + R"("}]}],
            "scenarios": [)" + scenarios + "]}");
        call.insert(call.begin() + 1, folder_.path());
        if (call[0] == "combos") {
            call.insert(call.end(), {"--attacker", "hero", "--victim", "hero"});
        }
        return runWaza(call);
    }

private:
    TempFolder folder_;
};

TEST_F(Lab, CombosPrintsJsonWhoseScenarioPassesAsATest) {
    const Outcome outcome = run({"combos", "--json"}, 1);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::StartsWith(R"({"complete": true, )"));
    EXPECT_THAT(
        outcome.out,
        testing::HasSubstr(
            R"({"damage": 10, "hits": 4, "route": ["jab", "jab", "jab", "jab"], "infinite": false)"));
    const Value combo = io::parseJson(outcome.out)->root.items.back().items.at(0);
    const Outcome tested = run({"test"}, 1, io::formatJsonLine(combo.items.back()));
    EXPECT_EQ(tested.status, 0) << tested.err;
    EXPECT_THAT(tested.out, testing::HasSubstr("1 passed"));
}

TEST_F(Lab, CombosFailsOnTheLimitsThatItIsGiven) {
    EXPECT_EQ(run({"combos", "--max-damage", "10", "--no-infinites"}, 1).status, 0);
    EXPECT_EQ(run({"combos", "--max-damage", "9.5"}, 1).status, 1);
    EXPECT_EQ(run({"combos", "--max-damage", "many"}, 1).status, 2);
    EXPECT_EQ(run({"combos", "--scenario", "none"}, 1).status, 1);
    const Outcome endless = run({"combos"}, 0);
    EXPECT_EQ(endless.status, 0);
    EXPECT_THAT(endless.out, testing::StartsWith("infinite, a loop of 9 frames"));
    EXPECT_THAT(endless.out, testing::Not(testing::HasSubstr("No infinite")));
    EXPECT_THAT(run({"combos"}, 1).out,
                testing::HasSubstr("\nNo infinite found. The search tried"));
    EXPECT_EQ(run({"combos", "--no-infinites"}, 0).err, "error: there is an infinite: [jab] …\n");
    EXPECT_EQ(run({"combos", "--max-damage", "1000"}, 0).status, 1);
}

TEST_F(Lab, ExploreFailsOnAFindingAndGivesItsPlace) {
    EXPECT_EQ(run({"explore", "--budget", "20000"}, 0).status, 0);
    const Outcome stuck = run({"explore", "--budget", "20000"}, 0, "", "stun < 0");
    EXPECT_EQ(stuck.status, 1);
    EXPECT_THAT(stuck.out,
                testing::ContainsRegex("project.json:[0-9]+:[0-9]+: warning: .*'hurt'.*soft-lock"));
    EXPECT_THAT(stuck.out,
                testing::HasSubstr("never reached: the transition 'hurt → idle' of 'hero'"));
    const Value json =
        io::parseJson(run({"explore", "--budget", "20000", "--json"}, 0, "", "stun < 0").out)->root;
    const Value& scenario = json.items.at(1).items.at(0).items.back();
    EXPECT_THAT(run({"simulate"}, 0, io::formatJsonLine(scenario), "stun < 0").out,
                testing::ContainsRegex("final +hurt"));
}

} // namespace
} // namespace waza::test
