#include "tests/core/debug/drill.h"

namespace waza::test {
namespace {

using debug::Topic;
using testing::ElementsAre;
using testing::HasSubstr;

/// The unit `a` is sent these events, one on each tick from 1 on.
Drill sending(const std::vector<std::string>& events) {
    model::Project project = projectOf(R"json(
        "statuses": [{"name": "Thorns", "handlers": [{"on": "bristle", "do": "hp += 1"}]}],
        "skills": [
            {"name": "throw", "length": 9, "tracks": [
                {"type": "Attach", "clips": [{"start": 0, "end": 9, "break_on": "tech"}]},
                {"type": "Event", "keyframes": [{"frame": 0, "event": "for_the_game"}]}]}],
        "characters": [
            {"name": "hero", "entry": "idle", "inputs": {"guard": {"release": "unguard"}},
             "handlers": [{"on": "drink", "do": "send(heavy_atack)"}],
             "states": [{"name": "idle"}, {"name": "far", "play": "throw"}],
             "transitions": [{"from": "far", "to": "idle", "on": "heavy_attack"},
                             {"from": "far", "to": "idle", "on": "重攻击"},
                             {"from": "idle", "to": "far", "on": "attack"}]},
            {"name": "turret", "entry": "idle", "states": [{"name": "idle"}],
             "handlers": [{"on": "alarm", "do": "hp += 1"}]}],
        "scenarios": [{"name": "s", "ticks": 20, "units": [{"name": "a", "character": "hero"}]}])json");
    std::vector<model::Step>& script = project.scenarios.front().edit().script;
    for (const std::string& event : events) {
        model::Step& step = script.emplace_back();
        step.tick = static_cast<int>(script.size());
        step.unit = "a";
        step.send = event;
    }
    model::giveIds(project);
    return Drill(std::move(project));
}

TEST(UnheardEvents, AreListedOnceAsMishapsWithTheNearestName) {
    Drill drill = sending({"atack", "drink", "alarm"});
    const std::string none = "no transition, handler, input or command of `hero` uses it)";
    EXPECT_THAT(
        drill.history({.search = "nothing"}),
        ElementsAre("1 a: nothing listens to `atack` (the nearest name is `attack`; " + none,
                    "2 a: nothing listens to `heavy_atack` (the nearest name is `heavy_attack`; " +
                        none,
                    "3 a: nothing listens to `alarm` (`turret` listens to it; " + none));
    EXPECT_THAT(drill.history({.search = "1 atack"}), testing::SizeIs(1));
    const debug::HistoryRow row =
        filterHistory(drill.formatter, drill.causes, {{Topic::Sent}}).at(0);
    EXPECT_EQ(drill.run.history().events[row].name, Name("atack"));
    EXPECT_TRUE(drill.causes.of(drill.formatter, row).isMishap);
}

TEST(UnheardEvents, AreNotThoseThatAnyStateOrStatusOrGrabCouldTake) {
    Drill drill = sending({"heavy_attack", "guard", "unguard", "bristle", "tech", "attack"});
    const auto rows = drill.history({{Topic::Sent, Topic::Unused, Topic::FrameEvent}});
    EXPECT_THAT(rows, testing::IsSupersetOf({HasSubstr("`heavy_attack` expired unused"),
                                             HasSubstr("event `tech`"), HasSubstr("event `end`"),
                                             HasSubstr("frame event `for_the_game`")}));
    EXPECT_THAT(rows, testing::Each(testing::Not(HasSubstr("nothing listens"))));
}

TEST(UnheardEvents, GetTheirTextBackFromAHashThatIsOneSlipAway) {
    const Drill drill = sending({});
    for (const char* typo : {"atack", "attakc", "attacks", "attavk", "Attack", "ATTACK",
                             "heavyAttack", "HeavyAttack", "HEAVY-ATTACK", "重攻", "重击攻"}) {
        EXPECT_EQ(drill.formatter.text(typo), typo);
    }
    EXPECT_THAT(drill.formatter.text("somersault"), testing::StartsWith("unknown name #"));
}

} // namespace
} // namespace waza::test
