#include "core/edit/symbols/references.h"

#include "core/io/save/save.h"

#include <gmock/gmock.h>

namespace waza::edit {
namespace {

using testing::ElementsAre;

// Each `@mark@` is a name. Those with one mark go together; all start as `x1`, to tempt a rename
// into the wrong kind or the wrong scope.
constexpr std::string_view namedEverywhere = R"json({"format": "waza", "version": 2,
"events": [{"name": "@event@"}],
"controls": [{"key": "J", "send": "@event@"}, {"key": "K", "variable": "@variable@"}],
"statuses": [{"name": "@status@", "each": ["hp -= @variable@"], "modifiers": [{"variable": "@variable@"}]}],
"sheets": [{"name": "@sheet@", "image": "x1", "sprites": [{"name": "@sprite@", "rect": [0, 0, 1, 1]}]},
           {"name": "other", "image": "b.png", "sprites": [{"name": "x1", "rect": [0, 0, 1, 1]}]}],
"sounds": [{"name": "@sound@"}],
"effects": [{"name": "@effect@", "sheet": "@sheet@", "sprites": ["@sprite@"]}, {"name": "e", "sheet": "other", "sprites": ["x1"]}],
"skills": [
  {"name": "@skill@", "cost": {"@variable@": 1}, "data": {"@data@": 1}, "tracks": [
    {"type": "State", "keyframes": [{"frame": 0, "state": "@state@"}]},
    {"type": "Window", "name": "x1", "clips": [{"start": 0, "end": 1, "name": "@window@"}]},
    {"type": "Animation", "clips": [{"start": 0, "end": 1, "sprite": "@sprite@"}, {"start": 1, "end": 2, "sprite": "x1", "sheet": "other"}]},
    {"type": "HitBox", "clips": [{"start": 0, "end": 1, "box": [0, 0, 1, 1], "damage": "skill.@data@ * @variable@ + @variable@",
      "group": "x1", "reaction": "@event@", "status": "@status@", "effect": "@effect@", "sound": "@sound@"}]}]},
  {"name": "derived", "base": "@skill@", "data": {"@data@": 2}, "cooldown": "skill.@data@", "tracks": []},
  {"name": "theirs", "data": {"x1": 1}, "cooldown": "skill.x1", "tracks": [
    {"type": "State", "keyframes": [{"frame": 0, "state": "x1"}]},
    {"type": "Window", "clips": [{"start": 0, "end": 1, "name": "x1"}]}]}],
"characters": [
  {"name": "@character@", "sheet": "@sheet@", "sprite": "@sprite@", "entry": "@state@",
   "variables": {"@variable@": 1}, "inputs": {"@event@": {"buffer": 1}},
   "states": [{"name": "@state@", "play": "@skill@", "enter": ["@variable@ += skill.@data@", "add(@status@)", "send(@event@)"]}],
   "transitions": [{"from": ["@state@"], "to": "@state@", "on": "@event@",
     "when": "last == @state@ && window(@window@) && has(@status@) && ready(@skill@) && event.x1 > 0"}],
   "layout": {"nodes": {"@state@": {"position": [1, 2]}}}},
  {"name": "rival", "entry": "x1", "states": [{"name": "x1", "play": "theirs"}],
   "transitions": [{"from": "x1", "to": "x1", "when": "state == x1 && window(x1) && target.@variable@ > 0"}]}],
"scenarios": [
  {"name": "@scenario@", "units": [
     {"name": "@unit@", "character": "@character@", "state": "@state@", "variables": {"@variable@": 2}, "levels": {"@skill@": 2}},
     {"name": "b", "character": "rival", "state": "x1", "target": "@unit@"}],
   "script": [{"tick": 0, "unit": "@unit@", "switch": "@state@", "set": {"@variable@": 3}, "send": "@event@"},
              {"tick": 0, "unit": "b", "switch": "x1", "add": "@status@", "hit": {"by": "@unit@"}}]},
  {"name": "second", "units": [{"name": "x1", "character": "rival", "target": "x1"}]}]})json";

model::Project parsedForRenaming(const std::string& text) {
    Result<io::ProjectFile> file = io::parseProject(text, "test.json");
    EXPECT_TRUE(file.diagnostics.empty()) << file.diagnostics.front().toString();
    return file->project;
}

/// The project above with `@mark@` as `renamed`, and every other name as `x1`.
model::Project projectWithRenamed(std::string_view mark) {
    std::string text(namedEverywhere);
    for (auto at = text.find('@'); at != std::string::npos; at = text.find('@')) {
        const auto length = text.find('@', at + 1) - at - 1;
        text.replace(at, length + 2, text.substr(at + 1, length) == mark ? "renamed" : "x1");
    }
    return parsedForRenaming(text);
}

TEST(References, ARenameReachesEveryReferenceInItsScopeAndNoOther) {
    const model::Project before = projectWithRenamed("");
    const ObjectId hero = before.characters[0]->id;
    const ObjectId skill = before.skills[0]->id;
    const std::vector<std::tuple<const char*, Referent, ObjectId>> symbols{
        {"event", Referent::Event, 0},
        {"status", Referent::Status, 0},
        {"sheet", Referent::Sheet, 0},
        {"sound", Referent::Sound, 0},
        {"effect", Referent::Effect, 0},
        {"skill", Referent::Skill, 0},
        {"character", Referent::Character, 0},
        {"scenario", Referent::Scenario, 0},
        {"state", Referent::State, hero},
        {"variable", Referent::Variable, hero},
        {"window", Referent::Window, skill},
        {"data", Referent::SkillData, skill},
        {"sprite", Referent::Sprite, before.sheets[0]->id},
        {"unit", Referent::Unit, before.scenarios[0]->id}};
    for (const auto& [mark, kind, owner] : symbols) {
        model::Project project = before;
        EXPECT_TRUE(rename(project, {kind, "x1", owner}, "renamed").empty()) << mark;
        EXPECT_EQ(io::projectText(project), io::projectText(projectWithRenamed(mark))) << mark;
    }
}

TEST(References, ANameThatIsNoIdentifierIsQuotedInExpressions) {
    model::Project project = projectWithRenamed("");
    ASSERT_TRUE(rename(project, project.statuses[0].id, "it's 霸体").empty());
    EXPECT_EQ(project.characters[0]->states[0].enter[1].text, "add('it''s 霸体')");
    ASSERT_TRUE(rename(project, project.statuses[0].id, "x1").empty());
    EXPECT_EQ(io::projectText(project), io::projectText(projectWithRenamed("")));
}

TEST(References, RefusesAnEmptyTakenOrBuiltInName) {
    model::Project project = projectWithRenamed("");
    const Symbol variable{Referent::Variable, "x1", project.characters[0]->id};
    EXPECT_EQ(rename(project, project.skills[0]->id, " ").at(0).code, "empty-name");
    EXPECT_EQ(rename(project, project.skills[0]->id, "theirs").at(0).code, "taken-name");
    EXPECT_EQ(rename(project, project.characters[0]->states[0].id, "*").at(0).code,
              "built-in-name");
    EXPECT_EQ(rename(project, project.events[0].id, "end").at(0).code, "built-in-name");
    EXPECT_EQ(rename(project, variable, "hp").at(0).code, "built-in-name");
    EXPECT_EQ(rename(project, variable, "frame").at(0).code, "built-in-name");
    EXPECT_EQ(io::projectText(project), io::projectText(projectWithRenamed("")));
}

TEST(References, StatesThatOneKeyframeNamesAreRenamedTogether) {
    model::Project project = projectWithRenamed("");
    project.characters[1].edit().skills = {"x1"};
    ASSERT_TRUE(rename(project, project.characters[0]->states[0].id, "both").empty());
    EXPECT_EQ(project.characters[1]->entry, "both");
    EXPECT_EQ(project.scenarios[0]->script[1].switchTo, "both");
}

TEST(References, OneWindowClipOfSeveralLeavesTheReferencesAlone) {
    model::Project project = projectWithRenamed("");
    auto& clips =
        std::get<std::vector<model::WindowClip>>(project.skills[0].edit().tracks[1].items);
    clips.push_back(clips.front());
    clips.back().id = project.newId();
    ASSERT_TRUE(rename(project, clips.back().id, "late").empty());
    EXPECT_EQ(clips.front().name, "x1");
    EXPECT_EQ(clips.back().name, "late");
    EXPECT_THAT(project.characters[0]->transitions[0].when.text, testing::HasSubstr("window(x1)"));
}

TEST(References, UsagesGiveTheObjectTheFieldAndTheSpan) {
    const model::Project project = projectWithRenamed("");
    const std::vector<Place> places = findUsages(project, project.statuses[0].id);
    std::vector<std::string> fields(places.size());
    std::ranges::transform(places, fields.begin(), &Place::field);
    ASSERT_THAT(fields, ElementsAre("status", "enter/1", "when", "add"));
    EXPECT_EQ(places[1].object, project.characters[0]->states[0].id);
    EXPECT_EQ(places[1].spanStart, 4);
    EXPECT_EQ(places[1].spanLength, 2);
}

} // namespace
} // namespace waza::edit
