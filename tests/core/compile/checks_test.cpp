#include "core/compile/compile.h"
#include "tests/support/generated.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Each as `code field suggestion`.
std::vector<std::string> problemsOf(const model::Project& project) {
    std::vector<std::string> lines;
    for (const Diagnostic& each : compiled::compileProject(project).diagnostics) {
        lines.push_back(each.code + ' ' + each.place.field +
                        (each.suggestion.empty() ? "" : ' ' + each.suggestion));
    }
    return lines;
}

model::Project withStates(const std::string& states, const std::string& transitions = {},
                          const std::string& tracks = {}, const std::string& rest = {}) {
    return projectOf(
        R"("skills": [{"name": "slash", "length": 10, "data": {"damage": 1}, "tracks": [)" +
        tracks + R"(]}],
        "characters": [{"name": "hero", "entry": "idle", "variables": {"mana": 1, "armed": true}, "skills": ["slash"], "transitions": [)" +
        transitions + R"(],
            "states": [{"name": "idle"}, )" +
        states + "]}], " + rest);
}

std::vector<std::string> problemsOfTracks(const std::string& tracks) {
    return problemsOf(withStates("", "", tracks));
}

TEST(Checks, AnUnknownNameComesWithTheNearestValidOneAndAllComeAtOnce) {
    EXPECT_THAT(
        problemsOf(withStates(
            R"json({"name": "a", "play": "slsh", "enter": ["mana = 0", "mna += skill.damge", "add(Armour)"]})json",
            R"({"from": ["idle", "Idle"], "to": "idel", "when": "last == b"})")),
        testing::UnorderedElementsAre("unknown-skill skill slash", "unknown-variable enter/1 mana",
                                      "unknown-data enter/1 damage", "unknown-status enter/2 Armor",
                                      "unknown-state to idle", "unknown-state when a",
                                      "unknown-state from/1 idle"));
}

TEST(Checks, ARedirectCycleIsNamed) {
    const auto result = compiled::compileProject(withStates(
        R"({"name": "z", "redirect": {"to": "a"}}, {"name": "a", "redirect": {"to": "b"}}, {"name": "b", "redirect": {"to": "a"}})"));
    EXPECT_FALSE(result);
    ASSERT_EQ(result.diagnostics.size(), 1);
    EXPECT_THAT(result.diagnostics[0].message(), HasSubstr(": a → b → a"));
}

TEST(Checks, GroupsMustBeWellFormed) {
    EXPECT_THAT(problemsOf(withStates(R"({"name": "g"}, {"name": "a", "parent": "g"})")),
                ElementsAre("bad-entry entry"));
    EXPECT_THAT(
        problemsOf(withStates(
            R"({"name": "g", "entry": "a", "play": "slash"}, {"name": "a", "parent": "g", "update": "armed = state == g"})")),
        ElementsAre("leaf-only play", "leaf-only update/0"));
    EXPECT_THAT(
        problemsOf(withStates(
            R"({"name": "g", "entry": "h", "parent": "h"}, {"name": "h", "entry": "g", "parent": "g"})")),
        ElementsAre("group-cycle parent"));
    EXPECT_THAT(problemsOf(withStates(R"({"name": "idle"}, {"name": "*"}, {"name": ""})")),
                ElementsAre("duplicate-name name", "empty-name name", "reserved-name name"));
}

TEST(Checks, KeysAndClipsLieInsideTheSkill) {
    EXPECT_THAT(
        problemsOfTracks(R"({"type": "State", "keyframes": [{"frame": 10, "state": "idle"}]})"),
        IsEmpty());
    EXPECT_THAT(
        problemsOfTracks(
            R"({"type": "Event", "keyframes": [{"frame": 10, "event": "e"}, {"frame": 0, "event": "end"}]})"),
        ElementsAre("past-end frame", "reserved-name event"));
    EXPECT_THAT(
        problemsOfTracks(
            R"({"type": "Window", "clips": [{"start": 5, "end": 11, "name": "w"}, {"start": 5, "end": 5, "name": "w"}]})"),
        ElementsAre("past-end end", "empty-clip end"));
    const std::string key = R"({"type": "State", "keyframes": [{"frame": 3, "state": "idle"}]})";
    EXPECT_THAT(problemsOfTracks(key + ',' + key), ElementsAre("two-state-keys frame"));
}

TEST(Checks, AClipHasExactlyOneShape) {
    EXPECT_THAT(
        problemsOfTracks(
            R"({"type": "HitBox", "clips": [{"start": 0, "end": 1}, {"start": 0, "end": 1, "box": [0, 0, 1, 1], "circle": [0, 0, 1]}]})"),
        ElementsAre("bad-shape ", "bad-shape "));
    EXPECT_THAT(
        problemsOfTracks(
            R"({"type": "HurtBox", "clips": [{"start": 0, "end": 1, "sector": [0, 0, 1, 0, 9]}]})"),
        ElementsAre("bad-shape sector"));
}

TEST(Checks, NothingMayDependOnItself) {
    EXPECT_THAT(
        problemsOfTracks(
            R"json({"type": "Window", "when": "window(w)", "clips": [{"start": 0, "end": 1, "name": "w"}]})json"),
        ElementsAre("not-allowed-here when"));
    EXPECT_THAT(
        problemsOf(projectOf(
            R"json("skills": [{"name": "a", "data": {"x": "skill.x"}, "cost": {"hp": "ready(a) ? 1 : 2"}, "tracks": []}])json")),
        ElementsAre("not-allowed-here data/x", "not-allowed-here cost/hp"));
    EXPECT_THAT(problemsOf(projectOf(R"("skills": [{"name": "a", "base": "a", "tracks": []}])")),
                ElementsAre("base-cycle base"));
}

TEST(Checks, AStatusMayUseAnyCharactersVariableButNotANameOfNobodys) {
    const auto problemsOfStatus = [](const std::string& members) {
        return problemsOf(
            withStates("", "", "", R"("statuses": [{"name": "S", "period": 1, )" + members + "}]"));
    };
    EXPECT_THAT(problemsOfStatus(R"("each": "mana -= source.damage")"), IsEmpty());
    EXPECT_THAT(problemsOfStatus(R"("each": "manna -= 1")"),
                ElementsAre("unknown-variable each/0 mana"));
    EXPECT_THAT(
        problemsOfStatus(R"("modifiers": [{"variable": "hp", "add": 1}, {"variable": "armed"}])"),
        ElementsAre("not-modifiable variable", "not-modifiable variable"));
    for (const std::string other : {"target.mana", "owner.mana", "distance"}) {
        EXPECT_THAT(
            problemsOfStatus(R"("modifiers": [{"variable": "mana", "add": ")" + other + "\"}]"),
            ElementsAre("not-allowed-here add"));
    }
}

TEST(Checks, ADeclaredEventsFieldsHaveTypes) {
    const std::string events =
        R"("events": [{"name": "loot", "fields": {"item": "", "count": 1}}])";
    EXPECT_THAT(
        problemsOf(withStates(
            "",
            R"({"from": "idle", "to": "idle", "on": "loot", "when": "event.item == gold && event.count > 1"})",
            "", events)),
        IsEmpty());
    EXPECT_THAT(
        problemsOf(withStates(
            "",
            R"({"from": "idle", "to": "idle", "on": "loot", "when": "event.item > 1 || event.cont > 1"})",
            "", events)),
        ElementsAre("wrong-type when", "unknown-payload-field when count"));
}

TEST(Checks, EveryNameAndValueInAScenarioIsChecked) {
    EXPECT_THAT(
        problemsOf(withStates(
            "", "", "",
            R"("scenarios": [{"name": "s", "ticks": 5, "units": [{"name": "a", "character": "hero", "target": "aa", "variables": {"armed": 1}}, {"name": "b", "character": "hro"}],
        "script": [{"tick": 5, "unit": "a", "set": {"mna": 1}, "add": "armor"}, {"tick": 0, "unit": "bb"}]}])")),
        ElementsAre("unknown-unit target a", "wrong-type variables/armed",
                    "unknown-character character hero", "no-effect tick",
                    "unknown-variable set/mna mana", "unknown-status add Armor",
                    "unknown-unit unit b"));
}

TEST(Checks, AVariableMayShadowOnlyTheNewerBuiltIns) {
    const auto problemsOfVariables = [](const std::string& variables) {
        return problemsOf(projectOf(
            R"("characters": [{"name": "c", "entry": "s", "states": [{"name": "s"}], "variables": {)" +
            variables + "}}]"));
    };
    EXPECT_THAT(problemsOfVariables(R"("combo": 0, "distance": 1, "hp": 5)"), IsEmpty());
    EXPECT_THAT(problemsOfVariables(R"("frame": 0, "hp": true, "title": "sir")"),
                ElementsAre("reserved-name variables/frame", "wrong-type variables/hp",
                            "wrong-type variables/title"));
}

TEST(Compile, OnlyTheCharactersThatChangedAreCompiledAgain) {
    model::Project project = generatedProject(0);
    const auto first = *compiled::compileProject(project);
    project.characters[1].edit().gravity = {"2"};
    const auto second = *compiled::compileProject(project, first.get());
    EXPECT_EQ(second->characters[0], first->characters[0]);
    EXPECT_NE(second->characters[1], first->characters[1]);
    project.skills[3].edit().data[0].value = {"7"};
    const auto third = *compiled::compileProject(project, second.get());
    EXPECT_NE(third->characters[0], second->characters[0]);
    EXPECT_EQ(third->fingerprint, (*compiled::compileProject(project))->fingerprint);
    EXPECT_NE(third->fingerprint, second->fingerprint);
}

} // namespace
} // namespace waza::test
