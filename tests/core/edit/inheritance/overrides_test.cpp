#include "core/edit/inheritance/overrides.h"

#include "core/compile/compile.h"
#include "core/edit/graph/graph_clipboard.h"
#include "core/edit/inheritance/override_origins.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/references.h"
#include "core/edit/timeline/clipboard.h"
#include "core/io/export.h"
#include "core/io/json/values.h"
#include "core/io/save/merge.h"
#include "core/io/save/save.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

#include <random>

namespace waza::test {
namespace {

using model::Origin;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Each argument goes inside the object that it is named for.
struct Derived {
    std::string character;
    std::string state;
    std::string hit;
    std::string skill;
};

model::Project derivedWith(const Derived& more = {}) {
    return projectOf(
        R"j("hit_presets": [{"name": "heavy", "damage": 5, "only": "grounded", "tags": "blunt", "flinch": false,
            "unblockable": true, "push": {"distance": 9}, "group": "g", "victim_do": "mp = 1"}],
        "skills": [{"name": "swing", "cooldown": 30, "cost": {"mp": 2}, "data": {"power": 3}},
            {"name": "smash", "base": "swing", "tracks": [{"type": "HitBox", "clips": [
                {"start": 0, "end": 1, "circle": [0, 0, 9], "preset": "heavy" )j" +
        more.hit + "}]}]" + more.skill + R"j(}],
        "characters": [
          {"name": "base", "entry": "idle", "body": [0, 0, 9, 9], "gravity": 1, "juggle_budget": 5, "variables": {"mp": 9, "rage": 0},
           "skills": ["smash"], "handlers": [{"on": "hit", "do": "rage += 1"}],
           "states": [{"name": "idle"}, {"name": "down", "entry": "dead"}, {"name": "dead", "parent": "down"},
                      {"name": "busy", "parent": "down", "sealed": true, "play": "swing", "enter": "rage = 0", "handlers": [{"on": "hit", "do": "mp += 1"}]}],
           "transitions": [{"from": "*", "to": "dead", "when": "hp <= 0"}, {"from": "idle", "to": "busy", "on": "go"},
                           {"from": "idle", "to": "busy", "on": "go", "when": "rage > 3"}]},
          {"name": "hero", "extends": "base", "states": [{"name": "busy" )j" +
        more.state + "}]" + more.character + R"j(},
          {"name": "champion", "extends": "hero"}])j");
}

const model::HitBoxClip& clipOf(const model::Project& project) {
    return std::get<std::vector<model::HitBoxClip>>(project.skills[1]->tracks[0].items).front();
}

model::Character playedAs(const model::Project& project, std::size_t character) {
    return flattened(project, *project.characters[character]);
}

/// Edits the hero as the graph does.
Diagnostics editHero(model::Project& project, const std::function<void(model::Character&)>& edit) {
    const ObjectId hero = project.characters[1]->id;
    Diagnostics refusals = edit::editInherited(project, {hero, {hero}}, [&](model::Project& whole) {
        edit(*edit::open<model::Character>(whole, hero));
        return Diagnostics();
    });
    model::giveIds(project);
    return refusals;
}

std::vector<std::string> conditionsOf(const model::Character& character) {
    std::vector<std::string> all;
    all.reserve(character.transitions.size());
    for (const model::Transition& each : character.transitions) {
        all.push_back(each.on + '[' + each.when.text + ']');
    }
    return all;
}

struct WrittenDefault {
    std::string Derived::* owner;
    std::string key;
    std::string json;

    model::Project project() const {
        Derived more;
        more.*owner = ", \"" + key + "\": " + json;
        return derivedWith(more);
    }

    ObjectId objectIn(const model::Project& in) const {
        if (owner == &Derived::hit || owner == &Derived::skill) {
            return owner == &Derived::hit ? clipOf(in).id : in.skills[1]->id;
        }
        return owner == &Derived::state ? in.characters[1]->states[0].id : in.characters[1]->id;
    }

    bool playsIn(const model::Project& in) const {
        const auto check = [&](const auto& record) {
            return hasDefault(viewOf(record), *viewOf(record).type().field(key));
        };
        if (owner == &Derived::hit || owner == &Derived::skill) {
            return owner == &Derived::hit ? check(flattened(in, clipOf(in).hit))
                                          : check(flattened(in, *in.skills[1]));
        }
        return owner == &Derived::state ? check(playedAs(in, 2).states[3]) : check(playedAs(in, 2));
    }
};

std::vector<WrittenDefault> writtenDefaults() {
    return {{&Derived::character, "gravity", "\"\""},
            {&Derived::character, "body", "null"},
            {&Derived::state, "sealed", "false"},
            {&Derived::state, "parent", "\"\""},
            {&Derived::state, "play", "[]"},
            {&Derived::state, "enter", "[]"},
            {&Derived::state, "handlers", "[]"},
            {&Derived::hit, "only", "\"any\""},
            {&Derived::hit, "damage", "\"\""},
            {&Derived::hit, "flinch", "true"},
            {&Derived::hit, "unblockable", "false"},
            {&Derived::hit, "push", "null"},
            {&Derived::hit, "tags", "[]"},
            {&Derived::hit, "group", "\"\""},
            {&Derived::hit, "victim_do", "[]"},
            {&Derived::skill, "cooldown", "\"\""}};
}

TEST(Overrides, AWrittenDefaultPlaysAndSurvivesASaveAnExportARenameAndAMerge) {
    const model::Project plain = derivedWith();
    std::set<std::uint64_t> fingerprints{bundleOf(plain).tables().fingerprint};
    for (const WrittenDefault& each : writtenDefaults()) {
        SCOPED_TRACE(each.key);
        model::Project project = each.project();
        EXPECT_FALSE(each.playsIn(plain));
        EXPECT_TRUE(each.playsIn(project));
        EXPECT_TRUE(fingerprints.insert(bundleOf(project).tables().fingerprint).second);
        for (const std::string& text :
             {io::projectText(project), io::bundleText(project, ".", ".")}) {
            EXPECT_TRUE(each.playsIn(io::parseProject(text, "p.json")->project));
        }
        io::takeIds(project, plain, plain.lastId);
        EXPECT_TRUE(each.playsIn(io::mergeProjects(plain, plain, project, io::Side::Ours).project));

        EXPECT_THAT(edit::rename(project, project.characters[0]->states[3].id, "other"), IsEmpty());
        EXPECT_THAT(edit::rename(project, project.hitPresets[0].id, "other"), IsEmpty());
        EXPECT_THAT(editHero(project, [](auto& hero) { hero.states[3].exit = {{"mp = 0"}}; }),
                    IsEmpty());
        EXPECT_TRUE(each.playsIn(project));
    }
}

TEST(Overrides, AnEditToTheDefaultIsWrittenShownAndReverted) {
    for (const WrittenDefault& each : writtenDefaults()) {
        SCOPED_TRACE(each.key);
        model::Project project = derivedWith();
        const ObjectId hero = project.characters[1]->id;
        const ObjectId object = each.objectIn(project);
        EXPECT_EQ(edit::OverrideOrigins(project, hero).of(object, each.key), Origin::Inherited);
        const auto clear = [&](model::Project& whole) {
            const Slot owner = *edit::openObject(whole, object);
            const Slot record =
                each.owner == &Derived::hit ? owner[*owner.type().field("hit")] : owner;
            unset(record, *record.type().field(each.key));
            return Diagnostics();
        };
        EXPECT_THAT(edit::editInherited(project, {hero, {object}}, clear), IsEmpty());
        EXPECT_EQ(io::projectText(project), io::projectText(each.project()));

        const edit::OverrideOrigins origins(project, hero);
        EXPECT_EQ(origins.of(object, each.key), Origin::Overridden);
        model::Project reverted = project;
        origins.revert(reverted, object, each.key);
        EXPECT_FALSE(each.playsIn(reverted));
    }
}

TEST(Overrides, ASkillWithAnEmptyCooldownHasNoneInAGameOrAlone) {
    const auto cooldownOf = [](const std::string& skill) {
        World world(bundleOf(derivedWith(
            {.character = R"(, "transitions": [{"from": "idle", "to": "dead", "skill": "smash"}])",
             .skill = skill})));
        const UnitId hero = world.spawn("hero", 1).unit;
        world.step();
        world.step();
        return world.cooldown(hero, "smash");
    };
    EXPECT_GT(cooldownOf(""), 0);
    EXPECT_EQ(cooldownOf(R"(, "cooldown": "")"), 0);
    EXPECT_THAT(*io::skillText(derivedWith({.skill = R"(, "cooldown": "")"}), "smash"),
                HasSubstr(R"("cooldown": "")"));
}

TEST(Overrides, TheClipboardKeepsWrittenDefaultsAndTakesTheTextOfVersion1) {
    model::Project project =
        derivedWith({.state = R"(, "sealed": false)", .hit = R"(, "push": null)"});
    const std::string text = textOf(edit::copyFromSkill(*project.skills[1], {clipOf(project).id}));
    model::Skill target;
    edit::pasteIntoSkill(target, *edit::parseClipping(text, 60), 0, {}, project.lastId);
    EXPECT_THAT(io::toText(target), HasSubstr(R"("push": null)"));

    const model::Character hero = playedAs(project, 1);
    EXPECT_THAT(io::toText(edit::copyGraph(project, hero, std::array{hero.states[3].id})),
                HasSubstr(R"("sealed": false)"));

    // Pasted states are new, so the transitions between them replaced nothing in version 1 either.
    const auto old = io::fromText<model::Character>(R"({"name": "a", "states": [{"name": "dead"}],
        "transitions": [{"from": "*", "to": "dead", "when": "hp < -9"}]})");
    const ObjectId id = hero.id;
    edit::editInherited(project, {id, {id}}, [&](model::Project& whole) {
        edit::pasteGraph(whole, id, *old, {});
        return Diagnostics();
    });
    EXPECT_THAT(conditionsOf(playedAs(project, 1)),
                ElementsAre("[hp < -9]", "[hp <= 0]", "go[]", "go[rage > 3]"));
}

TEST(Overrides, ATransitionReplacesOnlyWhereItSaysSo) {
    const auto with = [](const std::string& more) {
        return derivedWith({.character = R"(, "transitions": [{"from": "idle", "to": "busy",
            "when": "mp > 1", )" + more + "}]"});
    };
    const model::Project added = with(R"("on": "go")");
    const model::Project replaced = with(R"("on": "go", "replaces": true)");
    EXPECT_THAT(conditionsOf(playedAs(added, 2)),
                ElementsAre("go[mp > 1]", "[hp <= 0]", "go[]", "go[rage > 3]"));
    EXPECT_THAT(conditionsOf(playedAs(replaced, 2)), ElementsAre("[hp <= 0]", "go[mp > 1]"));
    EXPECT_NE(bundleOf(added).tables().fingerprint, bundleOf(replaced).tables().fingerprint);
    EXPECT_THAT(compiled::compileProject(replaced).diagnostics, IsEmpty());
    EXPECT_THAT(compiled::compileProject(with(R"("on": "gone", "replaces": true)")).diagnostics,
                ElementsAre(testing::Field(&Diagnostic::code, "no-effect")));

    const model::Character& hero = *added.characters[1];
    EXPECT_TRUE(edit::OverrideOrigins(added, hero.id).standsBeside(hero.transitions[0].id));
    EXPECT_EQ(edit::OverrideOrigins(added, hero.id).of(hero.transitions[0].id), Origin::Own);
}

TEST(Overrides, AnEditOfAnInheritedTransitionReplacesItAndANewOneDoesNot) {
    model::Project project = derivedWith();
    editHero(project, [](auto& hero) { hero.transitions[1].when = {"mp > 1"}; });
    EXPECT_THAT(conditionsOf(playedAs(project, 1)),
                ElementsAre("[hp <= 0]", "go[mp > 1]", "go[rage > 3]"));
    editHero(project, [](auto& hero) {
        hero.transitions.push_back({.from = {"*"}, .to = "dead", .when = {"y > 500"}});
    });
    EXPECT_THAT(conditionsOf(playedAs(project, 1)),
                ElementsAre("[y > 500]", "[hp <= 0]", "go[mp > 1]", "go[rage > 3]"));
    editHero(project, [](auto& hero) { hero.transitions[1].on = "fall"; });
    EXPECT_THAT(conditionsOf(playedAs(project, 1)),
                ElementsAre("[y > 500]", "fall[hp <= 0]", "[false]", "go[mp > 1]", "go[rage > 3]"));
    EXPECT_THAT(compiled::compileProject(project).diagnostics, IsEmpty());

    const model::Project before = project;
    const ObjectId hero = project.characters[1]->id;
    edit::editInherited(project, {hero, {hero}}, [&](model::Project& whole) {
        return edit::rename(whole, {Referent::State, "busy", hero}, "working");
    });
    EXPECT_EQ(conditionsOf(playedAs(project, 1)), conditionsOf(playedAs(before, 1)));
}

TEST(Overrides, AValueThatIsWrittenLikeTheBasesOutlastsAnEditBesideIt) {
    model::Project project = derivedWith({.character = R"(, "variables": {"mp": 9})"});
    editHero(project, [](auto& hero) { hero.variables[1].value = Fixed(4); });
    EXPECT_EQ(project.characters[1]->variables.size(), 2U);
}

TEST(Overrides, AnyEditOfAnInheritedFieldPlaysAsItWasShown) {
    std::mt19937 random(17);
    model::Project project = derivedWith();
    const std::string base = io::toText(*project.characters[0]);
    const model::Character inherited = *project.characters[0];
    for (int step = 0; step < 200; ++step) {
        std::string shown;
        const auto plays = [](model::Character character) {
            model::unsetWrittenDefaults(slotOf(character));
            return io::toText(character);
        };
        editHero(project, [&](model::Character& hero) {
            const Slot state = slotOf(hero.states[random() % hero.states.size()]);
            const Field& field = state.type().fields[1 + random() % (state.size() - 1)];
            state[field].assign(viewOf(inherited.states[random() % hero.states.size()])[field]);
            shown = plays(hero);
        });
        project = io::parseProject(io::projectText(project), "p.json")->project;
        ASSERT_EQ(plays(playedAs(project, 1)), shown);
        ASSERT_EQ(io::toText(*project.characters[0]), base);
    }
}

} // namespace
} // namespace waza::test
