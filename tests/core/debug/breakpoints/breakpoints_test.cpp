#include "core/debug/breakpoints/breakpoint_file.h"
#include "core/debug/breakpoints/breakpoint_finder.h"
#include "tests/core/debug/drill.h"
#include "tests/support/files.h"

namespace waza::test {
namespace {

using debug::Breakpoint;
using testing::ElementsAre;
using enum Breakpoint::Kind;

/// The ticks that it stops on going forward, which must be those going backward.
std::vector<int> stopsOf(const Breakpoint& breakpoint) {
    Drill drill;
    debug::BreakpointFinder finder(drill.run, {breakpoint});
    std::vector<int> ticks;
    for (auto stop = finder.next(0, 130); stop; stop = finder.next(stop->tick + 1, 130)) {
        ticks.push_back(stop->tick);
    }
    std::vector<int> backward;
    for (auto stop = finder.previous(130); stop; stop = finder.previous(stop->tick)) {
        backward.insert(backward.begin(), stop->tick);
    }
    EXPECT_EQ(backward, ticks);
    return ticks;
}

TEST(Stops, EachKindStopsWhereItShould) {
    EXPECT_THAT(stopsOf({Enter, "hero", "slash"}), ElementsAre(5, 30, 45));
    EXPECT_THAT(stopsOf({Leave, "hero", "slash"}), ElementsAre(19, 44, 59));
    EXPECT_THAT(stopsOf({Transition, "hero", "idle → spell"}), ElementsAre(70));
    EXPECT_THAT(stopsOf({Frame, "", "slash", 0}), ElementsAre(5, 30, 45));
    EXPECT_THAT(stopsOf({Frame, "", "slash", 3}), ElementsAre(8, 33, 48)) << "once in a freeze";
    EXPECT_THAT(stopsOf({Frame, "", "spell", 4}), ElementsAre(74)) << "the frame past the end";
    EXPECT_THAT(stopsOf({Frame, "", "pose", 3}), ElementsAre(103));
    EXPECT_THAT(stopsOf({Hit}), ElementsAre(8, 33, 48));
    EXPECT_THAT(stopsOf({Hit, "", "finish"}), ElementsAre());
    EXPECT_THAT(stopsOf({Change, "", "hp"}), ElementsAre(8, 33, 48, 110));
    EXPECT_THAT(stopsOf({Truth, "", "mp < 10"}), ElementsAre(70));
}

TEST(Stops, TickZeroIsOne) {
    EXPECT_EQ(stopsOf({Enter, "hero", "idle"}).front(), 0);
    EXPECT_THAT(stopsOf({Truth, "", "hp == 100"}), ElementsAre(0));
}

TEST(Stops, UnitConditionAndHitCountNarrowThem) {
    EXPECT_THAT(stopsOf({.kind = Change, .name = "hp", .unit = "a"}), ElementsAre(110));
    EXPECT_THAT(stopsOf({.kind = Hit, .unit = "b", .condition = "hp < 95"}), ElementsAre(33, 48));
    EXPECT_THAT(stopsOf({.kind = Hit, .fromHit = 3}), ElementsAre(48));
    EXPECT_THAT(stopsOf({.kind = Hit, .isEnabled = false}), ElementsAre());
}

TEST(Stops, OneThatNamesNothingInTheProjectIsAdrift) {
    const Drill drill;
    for (auto [breakpoint, isLost] : {std::pair(Breakpoint{Frame, "", "slash"}, false),
                                      {Breakpoint{Hit}, false},
                                      {Breakpoint{Frame, "", "gone"}, true},
                                      {Breakpoint{Frame}, true},
                                      {Breakpoint{Enter, "hero"}, true}}) {
        reanchor(breakpoint, drill.project);
        EXPECT_EQ(isAdrift(breakpoint), isLost) << say(describe(breakpoint));
    }
}

TEST(BreakpointFile, KeepsEveryField) {
    const TempFolder folder;
    const debug::BreakpointFile kept{
        "/p/project.json",
        {{Transition, "英雄", "idle, run → \"x\"", 1, "a", "min(hp, mp) < 3", 4, false}, {Hit}},
        {"hp", "max(x, y)"}};
    ASSERT_THAT(writeBreakpoints(folder / "new/b.json", kept), ElementsAre());
    const auto read = debug::readBreakpoints(folder / "new/b.json");
    ASSERT_TRUE(read);
    EXPECT_EQ(read->breakpoints, kept.breakpoints);
    EXPECT_EQ(read->watches, kept.watches);

    ASSERT_THAT(debug::writeBreakpoints(folder / "new/b.json", {}), ElementsAre());
    EXPECT_TRUE(std::filesystem::is_empty(folder / "new"));
}

TEST(BreakpointFile, ReadsWhatAnEditorOnWindowsSaves) {
    const TempFolder folder;
    writeFile(
        folder / "b.json",
        "\xEF\xBB\xBF{\r\n// mine\r\n\"breakpoints\": [{\"on\": \"hit\", \"hit_count\": 2},]}");
    const auto read = debug::readBreakpoints(folder / "b.json");
    ASSERT_TRUE(read);
    EXPECT_THAT(read->breakpoints, ElementsAre(Breakpoint{.kind = Hit, .fromHit = 2}));
}

TEST(BreakpointFile, AFaultIsNamedAndTheFileIsKeptAside) {
    for (const char* text :
         {"{\"breakpoints\": [\n{\"on\": \"entre\"}]}", "{\"watches\": [\n\"hp",
          "{\"breakpoints\": [\n{\"on\": \"hit\", \"hit_count\": 0}]}",
          "{\"breakpoints\": [\n{\"on\": \"hit\", \"conditon\": \"hp < 3\"}]}"}) {
        const TempFolder folder;
        writeFile(folder / "b.json", text);
        const Diagnostics faults = debug::readBreakpoints(folder / "b.json").diagnostics;
        ASSERT_FALSE(faults.empty()) << text;
        EXPECT_THAT(faults.front().toString(), testing::HasSubstr("b.json:2:"));
        EXPECT_THAT(debug::writeBreakpoints(folder / "b.json", {.watches = {"mp"}}), ElementsAre());
        EXPECT_EQ(readFile(folder / "b.json.bak"), text);
    }
}

} // namespace
} // namespace waza::test
