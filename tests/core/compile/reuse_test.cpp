#include "core/compile/checks/graph_checks.h"
#include "core/compile/compile.h"
#include "core/edit/symbols/references.h"
#include "core/io/export.h"
#include "core/io/header.h"
#include "core/model/inheritance.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

model::Project family() {
    return projectOf(R"j("constants": {"base_damage": 4, "g": 0.5},
        "hit_presets": [{"name": "light", "damage": "const.base_damage", "stun": 9, "tags": "blunt"}, {"name": "heavy", "preset": "light", "stun": 20}],
        "skills": [{"name": "ouch", "length": 9}, {"name": "growl", "length": 9},
            {"name": "club", "tracks": [{"type": "HitBox", "clips": [{"start": 0, "end": 1, "circle": [0, 0, 99], "preset": "heavy", "stop": 2, "victim_do": "rage += other.rage"}]}]}],
        "characters": [
          {"name": "enemy", "entry": "idle", "body": [-9, -9, 18, 9], "gravity": "const.g", "variables": {"hp": 10, "rage": 0},
           "handlers": [{"on": "hit", "when": "tagged(blunt)", "do": "rage += 1"}],
           "states": [{"name": "idle"}, {"name": "hurt", "play": "ouch", "enter": "vy = -1"}],
           "transitions": [{"from": "*", "to": "hurt", "on": "hit"}, {"from": "hurt", "to": "idle", "on": "end"}]},
          {"name": "ogre", "extends": "enemy", "variables": {"hp": 50}, "inputs": {"swing": {}},
           "handlers": [{"on": "hit", "when": "!held(swing)", "do": "rage = rage * 10 + cooldown(club)"}],
           "states": [{"name": "hurt", "play": "growl"}, {"name": "swing", "play": "club"}],
           "transitions": [{"from": "hurt", "to": "idle", "on": "end", "when": "rage > 0", "replaces": true}, {"from": "idle", "to": "swing", "on": "swing"}, {"from": "swing", "to": "idle", "on": "end"}]},
          {"name": "chief", "extends": "ogre", "gravity": 2}])j");
}

/// Each as code, field and suggestion.
std::vector<std::string> faultsOf(const model::Project& project) {
    std::vector<std::string> lines;
    for (const Diagnostic& each : compiled::compileProject(project).diagnostics) {
        lines.push_back(each.code + ' ' + each.place.field +
                        (each.suggestion.empty() ? "" : ' ' + each.suggestion));
    }
    return lines;
}

TEST(Reuse, ACompileThatBuildsOnAnotherFindsWhatAFreshOneDoes) {
    model::Project first = family();
    model::Scenario bout{.name = "bout",
                         .units = {{.name = "o", .character = "ogre", .skill = "club"}}};
    first.scenarios = {bout};
    model::giveIds(first);
    const auto previous = *compiled::compileProject(first);
    const std::vector<std::function<void(model::Project&)>> edits{
        [](model::Project& it) { it.skills[0].edit().length = 12; },
        [](model::Project& it) { it.skills[0].edit().name = "growl"; },
        [](model::Project& it) { it.skills[1].edit().base = "club"; },
        [](model::Project& it) { it.skills.push_back(it.skills[0]); },
        [](model::Project& it) { it.hitPresets[0].hit.tags.clear(); },
        [](model::Project& it) { it.characters[0].edit().gravity = {"3"}; },
        [](model::Project& it) { it.characters[1].edit().states[1].play.clear(); },
        [](model::Project& it) { it.scenarios[0].edit().units[0].state = "flying"; }};
    for (const auto& edit : edits) {
        model::Project project = first;
        edit(project);
        const auto fresh = compiled::compileProject(project);
        const auto reused = compiled::compileProject(project, previous.get());
        EXPECT_EQ(reused.diagnostics, fresh.diagnostics);
        if (fresh && reused) {
            EXPECT_EQ((*reused)->fingerprint, (*fresh)->fingerprint);
            EXPECT_EQ((*reused)->texts, (*fresh)->texts);
        }
    }
}

TEST(Reuse, FlatCharactersCostNothingAndAnAllowanceStopsTheRest) {
    const auto tables = *compiled::compileProject(family());
    ProgressToken nothing(0);
    const auto flat = compiled::compileProject(withFlatCharacters(*tables), tables.get(), nothing);
    ASSERT_TRUE(flat);
    EXPECT_EQ((*flat)->characters, tables->characters);

    const auto fresh = compiled::compileProject(family(), nullptr, nothing);
    EXPECT_FALSE(fresh);
    EXPECT_THAT(fresh.diagnostics, IsEmpty());
    EXPECT_TRUE(nothing.isStopped());
}

TEST(Reuse, ADerivedCharacterPlaysItsBasesGraphWithPresetsAndConstants) {
    EXPECT_THAT(compiled::checkGraphs(family()), IsEmpty());
    World world(bundleOf(family()));
    const UnitId chief = world.spawn("chief", 1).unit;
    world.spawn("ogre", 2, {.state = "swing"});
    world.step();
    EXPECT_EQ(world.skill(chief), Name("growl"));
    EXPECT_EQ(world.get(chief, "hp"), 46);
    EXPECT_EQ(world.get(chief, "stun"), 20);
    EXPECT_EQ(world.get(chief, "vy"), -1);
    EXPECT_EQ(world.get(chief, "rage"), 10);
    EXPECT_EQ(world.freeze(chief), 2);
}

TEST(Reuse, TheModelTellsWhatIsInheritedAndWhatIsOverridden) {
    using enum model::Origin;
    const model::Project project = family();
    const model::Character& ogre = *project.characters[1];
    const model::Character base = inheritedBy(project, ogre);
    const auto ofHurt = [&](const char* key) {
        return model::originOfField(viewOf(*findState(ogre, "hurt")),
                                    viewOf(*findState(base, "hurt")),
                                    *typeOf<model::State>().field(key));
    };
    EXPECT_EQ(ofHurt("play"), Overridden);
    EXPECT_EQ(ofHurt("enter"), Inherited);
}

TEST(Reuse, AFaultInABaseIsToldOnceAndNotForEachDerivedCharacter) {
    model::Project project = family();
    project.characters[0].edit().transitions.front().to = "nowhere";
    const Diagnostics found = compiled::compileProject(project).diagnostics;
    EXPECT_EQ(std::ranges::count(found, "unknown-state", &Diagnostic::code), 1);
}

TEST(Reuse, AnEditOfABaseAPresetOrAConstantReachesTheNextCompile) {
    const std::vector<std::function<void(model::Project&)>> edits{
        [](auto& project) { project.characters[0].edit().body.reset(); },
        [](auto& project) { project.hitPresets[0].hit.damage = {"7"}; },
        [](auto& project) { project.constants[0].value = Fixed(8); }};
    std::vector<Fixed> hp;
    for (const auto& edit : edits) {
        model::Project project = family();
        const auto before = *compiled::compileProject(project);
        edit(project);
        World world{Bundle(*compiled::compileProject(project, before.get()))};
        const UnitId chief = world.spawn("chief", 1).unit;
        world.spawn("ogre", 2, {.state = "swing"});
        world.step();
        hp.push_back(world.get(chief, "hp"));
    }
    EXPECT_THAT(hp, ElementsAre(50, 43, 42));
}

TEST(Reuse, RenamesFollowEveryNewKindOfReference) {
    model::Project project = family();
    const ObjectId enemy = project.characters[0]->id;
    for (const edit::Symbol& symbol : std::vector<edit::Symbol>{{Referent::Constant, "g"},
                                                                {Referent::HitPreset, "light"},
                                                                {Referent::Tag, "blunt"},
                                                                {Referent::Skill, "club"},
                                                                {Referent::Event, "swing"},
                                                                {Referent::Variable, "rage", enemy},
                                                                {Referent::State, "idle", enemy},
                                                                {Referent::State, "hurt", enemy},
                                                                {Referent::Character, "enemy"}}) {
        EXPECT_THAT(findUsages(project, symbol), testing::Not(IsEmpty())) << symbol.name;
        EXPECT_THAT(rename(project, symbol, "new " + symbol.name), IsEmpty()) << symbol.name;
        EXPECT_THAT(faultsOf(project), IsEmpty()) << symbol.name;
    }
    EXPECT_EQ(project.characters[1]->states[0].name, "new hurt");
    EXPECT_THAT(edit::rename(project, {Referent::State, "new idle", enemy}, "swing"),
                ElementsAre(testing::Field(&Diagnostic::code, "taken-name")));
}

TEST(Reuse, AnExportListsItsFeaturesAndALoneSkillHasItsPresetsAndConstantsWrittenOut) {
    const model::Project project = family();
    EXPECT_THAT(
        io::featuresUsedBy(viewOf(project)),
        testing::IsSupersetOf({"constants", "extends", "handlers", "hit_presets", "hit_rules"}));
    const std::string text = *io::skillText(project, "club");
    EXPECT_THAT(text, HasSubstr(R"("damage": 4, "stun": 20)"));
    EXPECT_THAT(text, testing::Not(HasSubstr("preset")));
}

TEST(Reuse, CyclesAndUnknownBasesAreNamed) {
    model::Project project = family();
    project.characters[0].edit().extends = "chief";
    project.hitPresets[0].hit.preset = "heavy";
    const Diagnostics found = compiled::compileProject(project).diagnostics;
    ASSERT_EQ(found.size(), 2);
    EXPECT_THAT(found[0].message(), HasSubstr("chief → ogre → enemy → chief"));
    EXPECT_THAT(found[1].message(), HasSubstr("heavy → light → heavy"));
    project = family();
    project.characters[1].edit().extends = "enemi";
    EXPECT_THAT(faultsOf(project), ElementsAre("unknown-character extends enemy"));
    project = family();
    project.hitPresets[1].hit.preset = "lite";
    project.hitPresets[0].hit.damage = {"const.base_damag"};
    EXPECT_THAT(faultsOf(project),
                testing::UnorderedElementsAre("unknown-preset preset light",
                                              "unknown-constant damage base_damage"));
}

TEST(Kits, WhatCannotStandSomewhereIsRefusedWithItsPlace) {
    const auto faults = [](const std::string& character, const std::string& track = {}) {
        return faultsOf(projectOf(R"("skills": [{"name": "k", "length": 9, "tracks": [)" + track +
                                  R"(]}],
            "characters": [{"name": "c", "entry": "s", "states": [{"name": "s", "play": "k"}], "inputs": {"punch": {}}, )" +
                                  character + "}]"));
    };
    const auto ofAction = [&](const std::string& action) {
        return faults(R"("handlers": [{"on": "hit", "do": ")" + action + R"("}])");
    };
    EXPECT_THAT(ofAction("cancel(x)"), ElementsAre("not-allowed-here do/0"));
    EXPECT_THAT(ofAction("event.damage = 0"), ElementsAre("not-allowed-here do/0"));
    EXPECT_THAT(ofAction("other.hp = 0"), ElementsAre("read-only do/0"));
    EXPECT_THAT(ofAction("held(punch) = true"), ElementsAre("read-only do/0"));
    EXPECT_THAT(ofAction("set_target(me)"), ElementsAre("wrong-arguments do/0"));
    EXPECT_THAT(ofAction("aim_at(1)"), ElementsAre("wrong-arguments do/0"));
    EXPECT_THAT(ofAction("hp = held_for(pinch)"), ElementsAre("unknown-input do/0 punch"));
    EXPECT_THAT(ofAction("cooldown(j) = 0"), ElementsAre("unknown-skill do/0 k"));
    EXPECT_THAT(faults(R"("gravity": "other.hp")"), ElementsAre("not-allowed-here gravity"));
    EXPECT_THAT(faults(R"("transitions": [{"from": "s", "to": "s", "on": "incoming_hit"}])"),
                ElementsAre("not-allowed-here on"));
    EXPECT_THAT(faults(R"("commands": [{"send": "x", "sequence": ["down", "foward"]}])"),
                ElementsAre("missing-field sequence/0", "unknown-input sequence/1 forward"));
    EXPECT_THAT(
        faults(
            "",
            R"({"type": "Projectile", "keyframes": [{"frame": 0, "circle": [0, 0, 1], "damage": "other.hp", "victim_do": ["hp = target.hp", "hp = [1, 2]"]}]})"),
        ElementsAre("not-allowed-here damage", "not-allowed-here victim_do/0",
                    "not-allowed-here victim_do/1"));
    EXPECT_THAT(
        faults(
            "",
            R"({"type": "Spawn", "keyframes": [{"frame": 0, "character": "d"}, {"frame": 1, "character": "c", "state": "t", "variables": {"hq": 1}}]})"),
        ElementsAre("unknown-character character c", "unknown-state state s",
                    "unknown-variable variables/hq hp"));
}

} // namespace
} // namespace waza::test
