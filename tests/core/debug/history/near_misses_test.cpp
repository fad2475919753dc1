#include "core/debug/history/history_csv.h"
#include "core/debug/measure/totals.h"
#include "tests/core/debug/drill.h"

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// `a` starts a skill with these tracks on tick 20. `b` is 20 wide and 45 high.
model::Project swingAt(const std::string& tracks, const std::string& variables,
                       const std::string& arena = "side", const std::string& script = "") {
    return projectOf(R"("skills": [{"name": "swing", "length": 12, "tracks": [)" + tracks + R"(]}],
      "characters": [{"name": "hero", "body": [-10, -45, 20, 45], "entry": "idle",
        "states": [{"name": "idle"}, {"name": "swing", "play": "swing"}],
        "transitions": [{"from": "idle", "to": "swing", "on": "go"}, {"from": "swing", "to": "idle", "on": "end"}]}],
      "scenarios": [{"name": "main", "ticks": 90, "arena": {"kind": ")" +
                     arena + R"("},
        "units": [{"name": "a", "character": "hero", "target": "b"},
                  {"name": "b", "character": "hero", "variables": {)" +
                     variables + R"(}}],
        "script": [{"tick": 20, "unit": "a", "send": "go"})" +
                     script + "]}]");
}

std::string boxTrack(int start, int end, const std::string& shape = R"("box": [10, -30, 20, 10])") {
    return R"({"type": "HitBox", "clips": [{"start": )" + std::to_string(start) + R"(, "end": )" +
           std::to_string(end) + R"(, "damage": 1, )" + shape + "}]}";
}

std::vector<std::string> linesOf(const std::vector<debug::NearMiss>& misses) {
    std::vector<std::string> lines;
    lines.reserve(misses.size());
    for (const debug::NearMiss& miss : misses) {
        lines.push_back(std::to_string(miss.event.tick) + ' ' + say(miss.what) + ": " +
                        say(miss.cause));
    }
    return lines;
}

std::vector<std::string> nearMissesIn(const model::Project& project, const std::string& unit = {}) {
    const Drill drill(project);
    return linesOf(debug::NearMissFinder().findMore(drill.formatter, 90, unit, 1'000'000));
}

bool landsIn(const model::Project& project) {
    return std::ranges::count(Drill(project).run.history().events, EventType::Hit, &Event::type) >
           0;
}

const std::string bySixOn24 = "24 nearly hits `b`: missed by 6 px; with `swing`";

TEST(NearMisses, GiveTheGapInEveryKindOfArena) {
    EXPECT_THAT(nearMissesIn(swingAt(boxTrack(4, 6), R"("x": 46)")), ElementsAre(bySixOn24));
    EXPECT_THAT(nearMissesIn(swingAt(boxTrack(4, 6), R"("x": 20, "y": -36)")),
                ElementsAre(bySixOn24));
    EXPECT_THAT(
        nearMissesIn(swingAt(boxTrack(4, 6, R"("circle": [0, 0, 20])"), R"("y": 71)", "top_down")),
        ElementsAre(bySixOn24));
    // Its axis is 46 away, on a diagonal.
    EXPECT_THAT(nearMissesIn(swingAt(boxTrack(4, 6, R"("sphere": [0, 0, 20, 30])"),
                                     R"("x": 27.6, "y": 36.8)", "3d")),
                ElementsAre(bySixOn24));
}

TEST(NearMisses, AHitAFarMissAndAnAllyHaveNone) {
    EXPECT_THAT(nearMissesIn(swingAt(boxTrack(4, 6), R"("x": 39)")), IsEmpty());
    EXPECT_THAT(nearMissesIn(swingAt(boxTrack(4, 6), R"("x": 55)")), testing::SizeIs(1));
    EXPECT_THAT(nearMissesIn(swingAt(boxTrack(4, 6), R"("x": 56)")), IsEmpty());
    EXPECT_THAT(
        nearMissesIn(swingAt(boxTrack(4, 6) + ',' + boxTrack(8, 9, R"("box": [0, -30, 60, 9])"),
                             R"("x": 46)")),
        IsEmpty());
    model::Project allies = swingAt(boxTrack(4, 6), R"("x": 46)");
    for (model::Unit& unit : allies.scenarios.front().edit().units) {
        unit.team = Fixed(1);
    }
    EXPECT_THAT(nearMissesIn(allies), IsEmpty());
}

TEST(NearMisses, AProjectileAndAStrikeHaveThemToo) {
    const std::string shot =
        R"({"type": "Projectile", "keyframes": [{"frame": 2, "origin": [0, -56],
        "vx": 30, "lifetime": 20, "circle": [0, 0, 5], "damage": 1}]})";
    EXPECT_THAT(nearMissesIn(swingAt(shot, R"("x": 75)")), ElementsAre(bySixOn24));
    const std::string strike =
        R"({"type": "Strike", "keyframes": [{"frame": 4, "range": 40, "damage": 1}]})";
    EXPECT_THAT(nearMissesIn(swingAt(strike, R"("x": 46)")), ElementsAre(bySixOn24));
}

TEST(NearMisses, TheFramesAreThoseByWhichTheBoxWouldHaveToChange) {
    for (const std::string arena : {"side", "3d"}) {
        // It comes to 39 on tick 27.
        const std::string comes = R"("x": 123, "vx": -3)";
        EXPECT_THAT(
            nearMissesIn(swingAt(boxTrack(4, 6, R"("box": [10, -5, 20, 10])"), comes, arena)),
            ElementsAre("25 nearly hits `b`: missed by 5 px; 2 frames early; with `swing`"));
    }
    EXPECT_FALSE(landsIn(swingAt(boxTrack(4, 7), R"("x": 123, "vx": -3)")));
    EXPECT_TRUE(landsIn(swingAt(boxTrack(4, 8), R"("x": 123, "vx": -3)")));

    // It is at 39 on tick 21.
    const std::string goes = R"("x": -27, "vx": 3)";
    EXPECT_THAT(nearMissesIn(swingAt(boxTrack(4, 6), goes)),
                ElementsAre("24 nearly hits `b`: missed by 8 px; 3 frames late; with `swing`"));
    EXPECT_FALSE(landsIn(swingAt(boxTrack(2, 6), goes)));
    EXPECT_TRUE(landsIn(swingAt(boxTrack(1, 6), goes)));
}

TEST(NearMisses, ABoxThatEndsJustBeforeInvulnerabilityDoesIsEarly) {
    const std::string script = R"(, {"tick": 0, "unit": "b", "add": "Invulnerable"},
        {"tick": 26, "unit": "b", "remove": "Invulnerable"})";
    EXPECT_THAT(nearMissesIn(swingAt(boxTrack(4, 6), R"("x": 30)", "side", script)),
                ElementsAre("25 nearly hits `b`: 1 frame early; with `swing`"));
}

TEST(NearMisses, EachIsGivenOnceAndAgainAfterALaterInputChangesIt) {
    Drill drill(swingAt(boxTrack(4, 6), R"("x": 46)"));
    debug::NearMissFinder finder;
    std::vector<std::string> found;
    for (int end = 0; end <= 90; ++end) {
        std::ranges::copy(linesOf(finder.findMore(drill.formatter, end, {}, 1)),
                          std::back_inserter(found));
    }
    EXPECT_THAT(found, ElementsAre(bySixOn24));
    drill.run.addStep({.tick = 27, .unit = "b", .set = {{"x", Fixed(30)}}});
    finder.forgetFrom(drill.formatter, 27);
    drill.run.extendTo(90);
    EXPECT_THAT(linesOf(finder.findMore(drill.formatter, 90, {}, 1)),
                ElementsAre("24 nearly hits `b`: missed by 6 px; 2 frames early; with `swing`"));
}

TEST(NearMisses, InACrowdOnlyTheChosenUnitHasThem) {
    model::Project project = swingAt(boxTrack(4, 6), R"("x": 46)");
    const auto addUnit = [&] {
        auto& units = project.scenarios.front().edit().units;
        units.push_back({.name = "u" + std::to_string(units.size()),
                         .character = "hero",
                         .variables = {{"x", Fixed(900)}}});
    };
    for (int count = 2; count < debug::NearMissFinder::mostUnits; ++count) {
        addUnit();
    }
    EXPECT_THAT(nearMissesIn(project), ElementsAre(bySixOn24));
    addUnit();
    EXPECT_THAT(nearMissesIn(project), IsEmpty());
    EXPECT_THAT(nearMissesIn(project, "a"), ElementsAre(bySixOn24));
}

TEST(NearMisses, TheCsvHasThemInTheirPlace) {
    Drill drill(swingAt(boxTrack(4, 6), R"("x": 46)"));
    ProgressToken progress;
    EXPECT_THAT(
        debug::historyCsv(drill.run, 90, {}, progress).first,
        testing::HasSubstr(
            "\r\n24,\"a\",\"miss\",,,\"nearly hits `b`\",\"missed by 6 px; with `swing`\"\r\n32,"));
}

TEST(ComboDamage, SumsEveryHitSinceTheComboBegan) {
    const auto hit = [](int frame, const std::string& more) {
        return boxTrack(frame, frame + 1, R"("box": [0, -30, 60, 9], )" + more);
    };
    // The first is a combo of its own, and the third adds nothing to the count.
    Drill drill(swingAt(hit(0, R"("stun": 1)") + ',' + hit(4, R"("stun": 9)") + ',' +
                            hit(5, R"("flinch": false)") + ',' + hit(6, R"("stun": 9)"),
                        R"("x": 30)"));
    EXPECT_THAT(debug::comboDamages(drill.run, drill.run.worldAfter(25)), IsEmpty());
    const UnitId victim = drill.unit("b");
    EXPECT_THAT(debug::comboDamages(drill.run, drill.run.worldAfter(26)),
                ElementsAre(testing::Pair(victim, Fixed(3))));
}

} // namespace
} // namespace waza::test
