#include "core/debug/breakpoints/breakpoint_finder.h"
#include "core/debug/explain/why_not.h"
#include "core/debug/history/unit_properties.h"
#include "core/debug/measure/totals.h"
#include "core/debug/replay/comparison.h"
#include "core/debug/replay/expectations.h"
#include "tests/core/debug/drill.h"

// What the debugger says of layers, statuses, timers, projectiles, fighting and 3D.
namespace waza::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

struct ExplainedFight : Drill {
    ExplainedFight(const model::Project& from, const char* scenario)
        : Drill(from, std::ranges::find(from.scenarios, scenario, [](const auto& each) {
                          return each->name;
                      }) - from.scenarios.begin()) {}
    ExplainedFight(const std::string& file, const char* scenario)
        : ExplainedFight(loadProject("tests/fights/" + file + ".json"), scenario) {}

    /// With the default filter, and with no backquotes.
    std::vector<std::string> rows() {
        std::vector<std::string> all = history();
        for (std::string& row : all) {
            std::erase(row, '`');
        }
        return all;
    }

    /// As `to: why`.
    std::vector<std::string> verdicts(int tick, const char* name = "a") {
        std::vector<std::string> all;
        for (const debug::Pass& pass : debug::whyNot(run, tick, tick + 1, unit(name))) {
            for (const debug::Ruling& ruling : pass.rulings) {
                std::erase(all.emplace_back(ruling.transition->to + ": " + say(ruling.why)), '`');
            }
        }
        return all;
    }

    /// As `name: value`. The condition of each must hold.
    std::vector<std::string> properties(int tick, const char* name = "a") {
        const UnitId id = unit(name);
        const World& world = run.worldAfter(tick);
        std::vector<std::string> all;
        for (const debug::UnitProperty& each : debug::propertiesOf(world, id)) {
            std::erase(
                all.emplace_back(nameOf(formatter, each) + ": " + say(valueOf(run.bundle(), each))),
                '`');
            if (const std::string condition = conditionFor(run.bundle(), each);
                !condition.empty()) {
                const auto result = debug::judge(world, name, condition);
                EXPECT_TRUE(result && result->holds) << condition;
            }
        }
        return all;
    }
};

TEST(ExplainedLayers, AnInterruptionAndABlockNameTheirState) {
    ExplainedFight fight("layer-walk-and-cast", "interrupted");
    EXPECT_THAT(fight.rows(), Contains("1 a: ready → cast (arms) (on cast)"));
    EXPECT_THAT(fight.rows(), Contains("3 a: cast → ready (arms) (interrupted by hurt)"));
    EXPECT_THAT(fight.rows(), Contains("5 a: cast expired unused (blocked by hurt of layer main)"));
    EXPECT_THAT(fight.verdicts(5), Contains("cast: blocked by hurt of layer main"));
    EXPECT_THAT(fight.properties(2), Contains("state (arms): cast"));
}

TEST(ExplainedLayers, AnEventThatAnEarlierLayerTookIsToldOfOnBothSides) {
    ExplainedFight fight("layer-walk-and-cast", "first_takes_the_event");
    EXPECT_THAT(fight.verdicts(1),
                Contains(HasSubstr("cast: both was taken first by layer main, for stand → roll")));
    EXPECT_THAT(fight.rows(), Contains(HasSubstr("stand → roll (layer arms also waited for both")));
}

TEST(ExplainedLayers, AConditionReadsOtherLayersAndTheTarget) {
    model::Project project = loadProject("tests/fights/layer-walk-and-cast.json");
    std::vector<model::Transition>& transitions = project.characters[0].edit().transitions;
    transitions[0].when = {"state == channel && target.has(Guard)"};
    EXPECT_THAT(ExplainedFight(project, "together").verdicts(4),
                Contains("walk: needs state == channel, layer arms is in cast; "
                         "target.has(Guard) is false"));
}

TEST(ExplainedLayers, BreakpointsAndTotalsSeeEveryLayer) {
    using enum debug::Breakpoint::Kind;
    ExplainedFight fight("layer-walk-and-cast", "together");
    const auto firstStop = [&](const debug::Breakpoint& breakpoint) {
        const auto stop = debug::BreakpointFinder(fight.run, {breakpoint}).next(0, 13);
        return stop ? stop->tick : -1;
    };
    EXPECT_EQ(firstStop({Enter, "a", "cast"}), 2);
    EXPECT_EQ(firstStop({Transition, "a", "cast, channel → ready"}), 12);
    EXPECT_EQ(firstStop({.kind = Frame, .name = "cast", .number = 5}), 7);
    EXPECT_EQ(firstStop({.kind = Hit, .name = "cast", .condition = "frame == 5"}), 7);

    debug::Totals totals;
    totals.follow(fight.run);
    const std::vector<debug::Totals::Total> ticks = totals.ticksByState(12, 13);
    for (const auto& [state, wanted] : {std::pair("walk", 13), {"cast", 10}, {"ready", 3}}) {
        const auto found = std::ranges::find(ticks, Name(state), &debug::Totals::Total::name);
        ASSERT_NE(found, ticks.end()) << state;
        EXPECT_EQ(found->whole, wanted) << state;
    }
}

TEST(ExplainedLayers, TwoRunsDifferInALaterLayer) {
    model::Project project = loadProject("tests/fights/layer-walk-and-cast.json");
    ExplainedFight before(project, "together");
    project.skills[0].edit().length = 8;
    ExplainedFight now(project, "together");
    ASSERT_EQ(debug::firstDifference(before.run, now.run, 0, 13), 10);
    std::string all;
    for (const debug::Difference& each : debug::differencesAt(before.run, now.run, 11)) {
        all += say(each.what);
    }
    EXPECT_THAT(all, HasSubstr("`state (arms)` is ready, was cast"));
    EXPECT_EQ(debug::judge(now.run.worldAfter(4), "a", "state == walk && state == ready")->values,
              "state = walk, state = cast");
}

TEST(ExplainedStatuses, ACutAndASilenceNameTheStatus) {
    ExplainedFight fight("status-tags", "blocks_and_interrupts");
    EXPECT_THAT(fight.rows(), Contains("3 a: dash → idle (dash was cut short by the status Root)"));
    EXPECT_THAT(fight.rows(), Contains("3 a: on_add of Root (does added += 1)"));
    EXPECT_THAT(fight.verdicts(6),
                Contains("dash: dash is blocked by the status Root (tag move) for 6 more"));
    EXPECT_THAT(ExplainedFight("status-tags", "cleanse").rows(),
                Contains("3 a: resists Root (Cleanse makes it immune to the tag control)"));
}

TEST(ExplainedTimers, ChargesAndGroupsSayWhenAndWhy) {
    ExplainedFight charges("time-charges", "charges");
    EXPECT_THAT(charges.verdicts(7),
                Contains("blink: blink has no charge, and the next comes in 13"));
    EXPECT_THAT(charges.properties(2), Contains("blink: 1 of 2 charges, the next in 18"));
    ExplainedFight group("time-charges", "group");
    EXPECT_THAT(group.verdicts(4),
                Contains("blue: the group potion is cooling down for 26 more, after red"));
    EXPECT_THAT(group.properties(3), Contains("potion: on cooldown for 27 more"));
}

TEST(ExplainedTimers, ARefusalAndTheVariablesAgreeOnWhatIsLeft) {
    ExplainedFight charges("time-charges", "charges");
    EXPECT_THAT(charges.verdicts(7), Contains(HasSubstr("the next comes in 13")));
    EXPECT_THAT(charges.properties(7), Contains("blink: 0 of 2 charges, the next in 13"));
    EXPECT_THAT(charges.properties(19), Contains(HasSubstr("blink: 0 of 2")));
    EXPECT_THAT(charges.verdicts(20), Contains(HasSubstr("no charge until the end of this tick")));
    EXPECT_THAT(charges.properties(20), Contains(HasSubstr("blink: 1 of 2")));
    ExplainedFight group("time-charges", "group");
    EXPECT_THAT(group.properties(4), Contains("potion: on cooldown for 26 more"));
    EXPECT_THAT(ExplainedFight("status-tags", "blocks_and_interrupts").properties(6),
                Contains(HasSubstr("Root: ×1 for 6 more")));
}

TEST(ExplainedStatuses, ALossNamesWhatRemovedIt) {
    const std::string fight = R"json(
"statuses": [{"name": "Root", "tags": "control"}, {"name": "Brief", "frames": 2},
  {"name": "Pure", "on_add": "remove(Root)"}, {"name": "Mending", "period": 2, "each": "remove(Root)"}],
"skills": [
  {"name": "cleanse", "length": 4, "tracks": [{"type": "HitBox", "clips": [{"start": 1, "end": 2,
    "circle": [0, 0, 90], "victim_do": "remove_tagged(control)"}]}]},
  {"name": "drain", "length": 4, "tracks": [{"type": "HitBox", "clips": [{"start": 1, "end": 2,
    "circle": [0, 0, 90], "damage": 1, "attacker_do": "remove(Root)"}]}]},
  {"name": "shake", "length": 4, "tracks": [{"type": "Event", "keyframes": [
    {"frame": 2, "event": "shaken", "do": "remove(Root)"}]}]}],
"characters": [{"name": "hero", "body": [-10, -40, 20, 40], "entry": "idle",
  "handlers": [{"on": "pray", "do": "remove(Root)"}],
  "states": [{"name": "idle"}, {"name": "cleanse", "play": "cleanse"}, {"name": "drain", "play": "drain"},
    {"name": "shake", "play": "shake"}, {"name": "roll", "enter": "remove(Root)"},
    {"name": "rest", "update": "remove(Root)"}, {"name": "hop"},
    {"name": "flash", "enter": ["add(Root)", "remove_tagged(control)"]}],
  "transitions": [{"from": "idle", "to": "hop", "on": "hop", "do": "remove(Root)"}]}],
"scenarios": [{"name": "main", "ticks": 12,
  "units": [{"name": "a", "character": "hero"}, {"name": "b", "character": "hero", "variables": {"x": 40}}],
  "script": [{"tick": 1, "unit": "a", "add": "Root"}, {"tick": 3, )json";
    for (const auto& [step, row] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"("unit": "b", "switch": "cleanse")",
              "Root (removed by remove_tagged(control) in victim_do of cleanse; from b)"},
             {R"("unit": "a", "switch": "drain")",
              "Root (removed by remove(Root) in attacker_do of drain)"},
             {R"("unit": "a", "switch": "shake")",
              "Root (removed by remove(Root) in keyframe 2 of shake)"},
             {R"("unit": "a", "switch": "roll")",
              "Root (removed by remove(Root) in enter of roll)"},
             {R"("unit": "a", "switch": "flash")",
              "Root (removed by remove_tagged(control) in enter of flash)"},
             {R"("unit": "a", "switch": "rest")",
              "Root (removed by remove(Root) in update of rest)"},
             {R"("unit": "a", "send": "hop")",
              "Root (removed by remove(Root) in transition idle → hop)"},
             {R"("unit": "a", "send": "pray")",
              "Root (removed by remove(Root) in the handler of hero on pray)"},
             {R"("unit": "a", "add": "Pure")", "Root (removed by remove(Root) in on_add of Pure)"},
             {R"("unit": "a", "add": "Mending")",
              "Root (removed by remove(Root) in each of Mending)"},
             {R"("unit": "a", "remove": "Root")", "Root (removed by the script)"},
             {R"("unit": "a", "add": "Brief")", "Brief (its time ran out)"}}) {
        EXPECT_THAT(ExplainedFight(projectOf(fight + step + "}]}]"), "main").rows(),
                    Contains(HasSubstr(std::string("a: loses ") + row)));
    }
}

TEST(ExplainedProjectiles, ChainsBouncesSpreadsAndClashesHaveRows) {
    EXPECT_THAT(ExplainedFight("shot-chains", "rocket").rows(),
                Contains(HasSubstr("area rocket starts (started when rocket ended)")));
    EXPECT_THAT(ExplainedFight("shot-chains", "chain").rows(),
                Contains(HasSubstr("a: chain bounces to c")));
    EXPECT_THAT(ExplainedFight("shot-chains", "fan").rows(),
                Contains(HasSubstr("projectile fan starts ×3")).Times(1));
    const std::vector<std::string> clash = ExplainedFight("shot-chains", "stronger").rows();
    EXPECT_THAT(clash,
                Contains(HasSubstr("strong clashes with a projectile of b (strength left: 1")));
    EXPECT_THAT(clash, Contains(HasSubstr("b: projectile weak ends (no strength left)")));
    EXPECT_THAT(
        ExplainedFight("shot-chains", "pick").rows(),
        Contains(HasSubstr("cannot hit b (max_victims is 2, and others are weaker")).Times(1));
}

TEST(ExplainedProjectiles, AnAreaIsEnteredAndLeftOnce) {
    model::Project project = loadProject("tests/fights/shot-chains.json");
    model::Scenario& zone = std::ranges::find(project.scenarios, "zone", [](const auto& each) {
                                return each->name;
                            })->edit();
    zone.ticks = 30;
    zone.script.push_back({.tick = 12, .unit = "c", .set = {{"x", Fixed(900)}}});
    ExplainedFight fight(project, "zone");
    const std::vector<std::string> rows = fight.rows();
    EXPECT_THAT(rows,
                Contains(HasSubstr("c: enters the area zone (has Slow while inside")).Times(1));
    EXPECT_THAT(rows, Contains(HasSubstr("c: leaves the area zone (loses Slow)")).Times(1));
    EXPECT_THAT(rows, Contains(HasSubstr("b: loses Slow (area zone ends)")).Times(1));
    EXPECT_THAT(rows, Contains(HasSubstr("hits b for 2 (with zone; by an area")).Times(3));
    EXPECT_THAT(rows, Each(Not(HasSubstr("still touches"))));
    EXPECT_THAT(fight.properties(5, "b"), Contains("Slow: ×1; from a"));
}

TEST(ExplainedFighting, HeightsCornersAndThrowBreaks) {
    const auto rowsOf = [](const char* scenario) {
        return ExplainedFight("guard-heights-and-corners", scenario).rows();
    };
    EXPECT_THAT(rowsOf("low_on_guard"), Contains(HasSubstr("a low hit beats a standing guard")));
    EXPECT_THAT(rowsOf("over_on_crouch"),
                Contains(HasSubstr("overhead hit beats a crouching guard")));
    EXPECT_THAT(rowsOf("corner"), Contains(HasSubstr("a: is pushed back (b is against a wall)")));
    EXPECT_THAT(rowsOf("tech"),
                Contains("6 a: b breaks free of it (on tech, within the first 8 frames)"));
    EXPECT_THAT(rowsOf("tech"), Contains(HasSubstr("(throw was cut short, as b broke the grab)")));
    EXPECT_THAT(rowsOf("late_tech"), Contains(HasSubstr("broken only in its first 8 frames")));
}

TEST(ExplainedFighting, CommandsGiveTheirModesAndAShortCharge) {
    EXPECT_THAT(ExplainedFight("command-step-modes", "charged").rows(),
                Contains("33 a: command boom (charge(back, 30) forward p within 10 frames)"));
    EXPECT_THAT(ExplainedFight("command-step-modes", "charged").rows(),
                Each(Not(HasSubstr("charged"))));
    EXPECT_THAT(ExplainedFight("command-step-modes", "short_charge").rows(),
                Contains(HasSubstr("p expired unused (back charged 29 of 30 frames for boom")));
    EXPECT_THAT(ExplainedFight("command-step-modes", "drop").rows(),
                Contains("3 a: drops through a platform (by drop())"));
}

TEST(ExplainedTracks, ATeamsOwnItemsGiveTheirFields) {
    const model::Project project = projectOf(R"json(
"track_types": [{"name": "Trail", "fields": {"width": 1}},
                {"name": "Rumble", "kind": "keyframes", "fields": {"heavy": false}}],
"skills": [{"name": "cut", "length": 9, "tracks": [
  {"type": "CustomClip", "custom_type": "Trail", "clips": [{"start": 1, "end": 3, "data": {"width": 4}}]},
  {"type": "CustomKeyframe", "custom_type": "Rumble", "keyframes": [{"frame": 2}]}]}],
"characters": [{"name": "a", "entry": "cut", "states": [{"name": "cut", "play": "cut"}]}],
"scenarios": [{"name": "main", "ticks": 5, "units": [{"name": "a", "character": "a"}]}])json");
    EXPECT_THAT(ExplainedFight(project, "main").rows(),
                testing::IsSupersetOf({"1 a: Trail clip begins (keyframe 1 of cut; width 4)",
                                       "2 a: Rumble keyframe (keyframe 2 of cut; heavy false)",
                                       "3 a: Trail clip ends (width 4)"}));
}

TEST(Explained3d, AHitHasItsHeightAndPassesAGuardThatIsTurnedAway) {
    model::Project project = loadProject("tests/fights/solid-sword.json");
    project.scenarios[0].edit().script.push_back({.unit = "p", .add = "Guard"});
    ExplainedFight fight(project, "thin_post");
    EXPECT_THAT(fight.rows(),
                Contains(HasSubstr("hits p for 10 (from outside the arc of its guard; "
                                   "with swing; at height 130)")));
    EXPECT_THAT(fight.properties(1), testing::IsSupersetOf({"heading: 0", "height: 0"}));
}

} // namespace
} // namespace waza::test
