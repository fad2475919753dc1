#include "core/io/json/json.h"
#include "tests/app/program.h"

namespace waza::test {
namespace {

Outcome framesOfTheSlash(std::vector<std::filesystem::path> call) {
    call.insert(call.begin(), {"frames", sourcePath("tests/cases/hit-once-per-swing.json")});
    return runWaza(call);
}

TEST(Frames, JsonIsAnArrayOfObjects) {
    const Outcome outcome = framesOfTheSlash({"--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(io::parseJson(outcome.out)->root,
              io::parseJson(R"([{"character": "hero", "skill": "slash", "startup": 6, "active": 3,
                  "recovery": 9, "total": 18, "on_hit": 9, "on_guard": null, "damage": 12, "hits": 1,
                  "reach": 50, "cooldown": 0, "cost": {}, "guard_height": "high", "charges": null,
                  "interval": 18}])")
                  ->root);
}

TEST(Frames, TheTableAndTheCsvHoldTheSameFigures) {
    EXPECT_THAT(framesOfTheSlash({}).out,
                testing::ContainsRegex(
                    "\nhero +slash +6 +3 +9 +18 +\\+9 +- +12 +1 +50 +0 +- +high +- +18\n"));
    EXPECT_THAT(
        framesOfTheSlash({"--csv"}).out,
        testing::EndsWith("\r\n\"hero\",\"slash\",6,3,9,18,9,,12,1,50,0,,\"high\",,18\r\n"));
    EXPECT_EQ(framesOfTheSlash({"--csv", "--json"}).status, 2);
}

TEST(Frames, ABareTimelineIsMeasuredAndABrokenFileIsNot) {
    const TempFolder folder;
    writeFile(folder / "poke.json", R"({"length": 9, "tracks": [{"type": "HitBox", "clips": [
        {"start": 2, "end": 4, "box": [10, -40, 40, 30], "damage": 5, "stun": 8}]}]})");
    EXPECT_THAT(runWaza({"frames", folder / "poke.json", "--csv"}).out,
                testing::HasSubstr("\"poke\",2,2,5,9,2,,5,1,50"));
    writeFile(folder / "poke.json", "{");
    const Outcome broken = runWaza({"frames", folder / "poke.json", "--json"});
    EXPECT_EQ(broken.status, 1);
    EXPECT_EQ(broken.out, "");
}

} // namespace
} // namespace waza::test
