#include "core/edit/moves/moves.h"

#include "core/compile/checks/graph_checks.h"
#include "core/compile/compile.h"
#include "core/edit/entries.h"
#include "core/edit/graph/graph_clipboard.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/references.h"
#include "core/edit/symbols/scope.h"
#include "core/edit/templates/fighter.h"
#include "core/edit/timeline/chains.h"
#include "core/edit/timeline/track_edits.h"
#include "core/model/skill_items.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::edit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> problemsOf(const model::Project& project) {
    Diagnostics all = compiled::compileProject(project).diagnostics;
    if (all.empty()) {
        all = compiled::checkGraphs(project);
    }
    std::vector<std::string> texts(all.size());
    std::ranges::transform(all, texts.begin(), &Diagnostic::message);
    return texts;
}

/// The project's last character and its twin, as its last scenario stands them.
struct KeyedFight {
    explicit KeyedFight(const model::Project& of)
        : project(of), world(test::bundleOf(of), 0, of.scenarios.back()->arena),
          player(world.spawn(of.characters.back()->name, "player").unit),
          opponent(world.spawn(of.characters.back()->name, "opponent").unit) {
        for (const auto& [name, value] : of.scenarios.back()->units.back().variables) {
            world.set(opponent, name, std::get<Fixed>(value));
        }
        world.setTarget(player, opponent);
        run(1);
    }

    void setKey(const std::string& key, bool isDown) {
        for (const model::Control& control : project.controls) {
            if (control.key == key) {
                EXPECT_EQ(world.setButton(player, control.send, isDown), Fault::None);
            }
        }
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            world.step();
        }
    }

    void tap(const std::string& key, int ticks) {
        setKey(key, true);
        run(1);
        setKey(key, false);
        run(ticks - 1);
    }

    std::string_view state() const { return world.bundle().text(world.state(player)); }

    model::Project project;
    World world;
    UnitId player;
    UnitId opponent;
};

MoveRequest moveOf(const model::Project& project, MoveSource source, std::string key) {
    return {.character = project.characters.back()->id, .source = source, .key = std::move(key)};
}

std::vector<model::Project> everyKindOfCharacter() {
    std::vector projects(5, newProject());
    addCharacter(projects[1], CharacterTemplate::Platformer);
    addCharacter(projects[2], CharacterTemplate::Moba);
    addFighter(projects[3], {"giant", {{-40, -176, 80, 176}}});
    addScenarioFor(projects[3], "giant", false);
    addFighter(projects[4], {"knight", {{-30, -180, 60, 180}, true}});
    addScenarioFor(projects[4], "knight", true);
    for (model::Project& project : projects) {
        model::giveIds(project);
    }
    return projects;
}

TEST(AddMove, EveryTemplateStartsOnItsKeyEndsAndLandsOnEveryKindOfCharacter) {
    using enum SkillTemplate;
    for (const model::Project& start : everyKindOfCharacter()) {
        for (int each = 0; each <= static_cast<int>(Cleanse); ++each) {
            SCOPED_TRACE(start.characters.back()->name + ' ' + std::to_string(each));
            const auto which = static_cast<SkillTemplate>(each);
            model::Project project = start;
            const AddedMove added = addMove(project, moveOf(project, which, "U")).value.value();
            ASSERT_THAT(problemsOf(project), IsEmpty());
            KeyedFight fight(project);
            fight.tap("U", 2);
            EXPECT_EQ(fight.state(), find<model::Skill>(project, added.skill)->name);
            fight.run(90);
            EXPECT_EQ(fight.state(), "idle");
            const bool harms = which != Empty && which != Dash && which != Buff && which != Cleanse;
            EXPECT_EQ(fight.world.get(fight.opponent, "hp") < 100, harms);
        }
    }
}

TEST(AddMove, StartsWhereTheAttackDoes) {
    model::Project project = everyKindOfCharacter()[2];
    ASSERT_TRUE(addMove(project, moveOf(project, SkillTemplate::Dash, "E")));
    KeyedFight fight(project);
    fight.world.set(fight.player, "move_y", 1);
    fight.run(3);
    ASSERT_EQ(fight.state(), "run");
    fight.tap("E", 1);
    EXPECT_EQ(fight.state(), "dash");
}

TEST(AddMove, StartsInTheAirOnlyIfTheAttackDoesAndIsBufferedAsLong) {
    const auto stateAfterAirDash = [](model::Project project) {
        EXPECT_TRUE(addMove(project, moveOf(project, SkillTemplate::Dash, "E")));
        const auto& inputs = project.characters.back()->inputs;
        EXPECT_EQ(findEntry(inputs, "dash")->buffer, findEntry(inputs, "attack")->buffer);
        KeyedFight fight(project);
        fight.tap("Space", 4);
        fight.tap("E", 2);
        return std::string(fight.state());
    };
    std::vector<model::Project> projects = everyKindOfCharacter();
    EXPECT_EQ(stateAfterAirDash(projects[4]), "jump");
    EXPECT_EQ(stateAfterAirDash(projects[1]), "dash");
    auto& transitions = projects[1].characters.back().edit().transitions;
    std::ranges::find(transitions, "attack", &model::Transition::on)->when = {"hp > 0 && on_floor"};
    EXPECT_EQ(stateAfterAirDash(projects[1]), "jump");
}

TEST(AddMove, ALauncherLiftsEveryKindOfCharacterAndItsHitstunLastsTheFlight) {
    for (model::Project project : everyKindOfCharacter()) {
        SCOPED_TRACE(project.characters.back()->name);
        ASSERT_TRUE(addMove(project, moveOf(project, SkillTemplate::Launcher, "U")));
        KeyedFight fight(project);
        fight.tap("U", 12);
        int ticks = 0;
        for (; ticks < 100 && fight.world.get(fight.opponent, "on_floor") == 0; ++ticks) {
            ASSERT_GT(fight.world.get(fight.opponent, "stun"), 0);
            fight.run(1);
        }
        EXPECT_NEAR(ticks, 33, 4);
    }
}

TEST(Templates, ALaunchedCharacterFliesForwardStaysHurtUntilItLandsAndStops) {
    for (model::Project project : everyKindOfCharacter()) {
        SCOPED_TRACE(project.characters.back()->name);
        const ObjectId id = addMove(project, moveOf(project, SkillTemplate::Launcher, "U"))->skill;
        auto& items = open<model::Skill>(project, id)->tracks[0].items;
        model::Hit& hit = std::get<std::vector<model::HitBoxClip>>(items)[0].hit;
        hit.stun = {"5"};
        hit.launch->forward = {"2"};
        KeyedFight fight(project);
        const Fixed start = fight.world.get(fight.opponent, "x");
        fight.tap("U", 12);
        for (int tick = 0; tick < 100 && fight.world.get(fight.opponent, "on_floor") == 0; ++tick) {
            ASSERT_EQ(fight.world.state(fight.opponent), "hurt");
            fight.run(1);
        }
        fight.run(60);
        EXPECT_EQ(fight.world.state(fight.opponent), "idle");
        EXPECT_NEAR((fight.world.get(fight.opponent, "x") - start).toDouble(), 60, 6);
    }
}

TEST(Templates, AVictimWithNoGravityIsPointedOutUnlessItFliesOrIsAnAlly) {
    model::Project project = newProject();
    project.characters[0].edit().gravity = {};
    EXPECT_THAT(problemsOf(project), IsEmpty());
    ASSERT_TRUE(addMove(project, moveOf(project, SkillTemplate::Launcher, "U")));
    EXPECT_THAT(problemsOf(project),
                ElementsAre(HasSubstr("'hero' has no gravity, so it never comes down after "
                                      "'launcher' launches it")));
    std::vector others(3, project);
    others[0].characters[0].edit().states[0].update.push_back({"vy = (-20 - y) / 10"});
    others[1].scenarios[0].edit().arena.kind = ArenaKind::TopDown;
    for (model::Unit& unit : others[2].scenarios[0].edit().units) {
        unit.team = Fixed(1);
    }
    for (const model::Project& other : others) {
        EXPECT_THAT(problemsOf(other), IsEmpty());
    }
}

TEST(AddFollowUp, ProposesTheUnusedAttackWhoseNameIsMostLikeTheFirst) {
    model::Project project = newProject();
    rename(project, project.skills[0]->id, "1H_Attack_Chop");
    const auto proposed = [&] {
        const model::Character& hero = *project.characters[0];
        return proposeSource(MoveGraph(project, hero), findState(hero, "attack")->id);
    };
    const auto add = [&](SkillTemplate which, const char* name) {
        const ObjectId id = addSkill(project, which);
        rename(project, id, name);
        return MoveSource(id);
    };
    add(SkillTemplate::Melee, "2H_Attack_Chop");
    add(SkillTemplate::Dash, "1H_Attack_Dash");
    EXPECT_EQ(proposed(), MoveSource(CopyOfFirst()));
    const MoveSource stab = add(SkillTemplate::Melee, "1H_Attack_Stab");
    EXPECT_EQ(proposed(), stab);
}

TEST(AddMove, RefusesAKeyThatIsTakenAndChangesNothing) {
    model::Project project = newProject();
    for (const auto& [key, why] : {std::pair("j", "already leads from 'idle' to 'attack'"),
                                   {"Left", "already sets 'move_x'"},
                                   {"", "needs a key"}}) {
        const Result<AddedMove> added = addMove(project, moveOf(project, SkillTemplate::Buff, key));
        ASSERT_FALSE(added);
        EXPECT_THAT(added.diagnostics.at(0).message(), HasSubstr(why));
    }
    const model::Project fresh = newProject();
    EXPECT_TRUE(sameValue(viewOf(project), viewOf(fresh)));
}

TEST(AddMove, ALoopingSkillPlaysWhileItsKeyIsHeld) {
    model::Project project = newProject();
    const ObjectId guard = addSkill(project, SkillTemplate::Empty);
    open<model::Skill>(project, guard)->loop = true;
    ASSERT_TRUE(addMove(project, moveOf(project, guard, "K")));
    KeyedFight fight(project);
    fight.setKey("K", true);
    fight.run(100);
    EXPECT_EQ(fight.state(), "skill");
    fight.setKey("K", false);
    fight.run(1);
    EXPECT_EQ(fight.state(), "idle");
}

TEST(AddMove, ACharacterThatNobodySteersGetsAScenario) {
    model::Project project = newProject();
    addCharacter(project, CharacterTemplate::Empty);
    const auto added = addMove(project, moveOf(project, SkillTemplate::Melee, "J"));
    EXPECT_EQ(added.value.value().scenario, project.scenarios.at(1)->id);
    KeyedFight fight(project);
    fight.tap("J", 30);
    EXPECT_EQ(fight.world.get(fight.opponent, "hp"), 88);
}

TEST(AddMove, ADerivedCharacterGetsItAndItsBaseDoesNot) {
    model::Project project = newProject();
    const model::Character base = *project.characters[0];
    project.characters.emplace_back(model::Character{.name = "boss", .extends = "hero"});
    model::giveIds(project);
    MoveRequest request = moveOf(project, CopyOfFirst(), "");
    request.after = findState(base, "attack")->id;
    ASSERT_TRUE(addMove(project, request));
    EXPECT_TRUE(sameValue(viewOf(*project.characters[0]), viewOf(base)));
    EXPECT_THAT(model::namesOf(project.characters[1]->states), ElementsAre("attack_2"));
    KeyedFight fight(project);
    fight.tap("J", 10);
    fight.tap("J", 12);
    EXPECT_EQ(fight.world.combo(fight.opponent), 2);
}

TEST(AddMove, AMoveThatNoKeyReachesIsPointedOutAndCanBeGivenOne) {
    model::Project project = newProject();
    const ObjectId skill = addMove(project, moveOf(project, SkillTemplate::Melee, "K"))->skill;
    project.controls.pop_back();
    EXPECT_THAT(problemsOf(project), ElementsAre(HasSubstr("no key starts the move 'melee'")));

    model::Project ofGame = project;
    addEntry(ofGame, Referent::Event, "melee");
    EXPECT_THAT(problemsOf(ofGame), IsEmpty());
    model::Project sending = project;
    sending.characters[0].edit().states[2].exit = {{"send(melee)"}};
    EXPECT_THAT(problemsOf(sending), IsEmpty());

    const std::size_t transitions = project.characters[0]->transitions.size();
    ASSERT_THAT(skillsOnOffer(MoveGraph(project, *project.characters[0]), 0), testing::SizeIs(1));
    ASSERT_TRUE(addMove(project, moveOf(project, skill, "L")));
    EXPECT_THAT(problemsOf(project), IsEmpty());
    EXPECT_EQ(project.characters[0]->transitions.size(), transitions);
}

TEST(Templates, AgreeOnTheirStatesAndTheirWindow) {
    for (const model::Project& project : everyKindOfCharacter()) {
        const model::Character& character = *project.characters.back();
        EXPECT_EQ(character.entry, "idle");
        EXPECT_THAT(model::namesOf(character.states), testing::IsSupersetOf({"attack", "hurt"}));
        EXPECT_THAT(model::namesOf(character.variables),
                    testing::IsSupersetOf({"move_x", "speed"}));
    }
    model::Project project = everyKindOfCharacter()[2];
    for (int each = 1; each <= static_cast<int>(SkillTemplate::Cleanse); ++each) {
        addSkill(project, static_cast<SkillTemplate>(each));
    }
    for (const auto& skill : project.skills) {
        const auto windows = model::itemsOf<model::WindowClip>(*skill);
        EXPECT_EQ(!windows.empty() && windows.back()->name == "cancel", !skill->loop)
            << skill->name;
    }
}

TEST(AddMove, ACleanseStartsInHitstunAndEndsIt) {
    for (model::Project& project : everyKindOfCharacter()) {
        ASSERT_TRUE(addMove(project, moveOf(project, SkillTemplate::Cleanse, "U")));
        KeyedFight fight(project);
        fight.world.set(fight.player, "stun", 200);
        fight.world.send(fight.player, "hit");
        fight.run(2);
        ASSERT_EQ(fight.state(), "hurt");
        fight.world.set(fight.player, "vx", 6);
        fight.tap("U", 3);
        EXPECT_EQ(fight.state(), "cleanse");
        EXPECT_EQ(fight.world.get(fight.player, "vx"), 0);
        EXPECT_EQ(fight.world.get(fight.player, "stun"), 0);
    }
}

TEST(AddMove, OfACharacterWithAGravityOf0StartsInTheAirToo) {
    model::Project project = newProject();
    addCharacter(project, CharacterTemplate::Empty);
    project.characters.back().edit().gravity = {"0"};
    ASSERT_TRUE(addMove(project, moveOf(project, SkillTemplate::Melee, "U")));
    EXPECT_EQ(project.characters.back()->transitions.at(0).when.text, "");
}

TEST(AddMove, ADashSeenFromAboveGoesTowardTheAimPoint) {
    model::Project project = everyKindOfCharacter()[2];
    ASSERT_TRUE(addMove(project, moveOf(project, SkillTemplate::Dash, "U")));
    KeyedFight fight(project);
    fight.world.setAim(fight.player, Point{0, -30});
    fight.tap("U", 30);
    EXPECT_EQ(fight.world.get(fight.player, "x"), 0);
    EXPECT_EQ(fight.world.get(fight.player, "y"), -80);
}

TEST(AddMove, IsTriedInAScenarioWhereAPlayerControlsItsCharacter) {
    model::Project project = everyKindOfCharacter()[2];
    const ObjectId starter = project.scenarios.front()->id;
    const ObjectId own = project.scenarios.back()->id;
    EXPECT_EQ(scenarioToPlay(project, *project.characters.back(), starter), own);
    EXPECT_EQ(scenarioToPlay(project, *project.characters.front(), own), starter);
    const ObjectId copy = duplicateEntries(project, std::array{own}).front();
    EXPECT_EQ(scenarioToPlay(project, *project.characters.back(), copy), copy);
}

TEST(Duplicating, StandsAUnitBesideItsOriginal) {
    model::Project project = newProject();
    const model::Unit original = project.scenarios.front()->units.back();
    const ObjectId copy = duplicateEntries(project, std::array{original.id}).front();
    EXPECT_EQ(std::get<Fixed>(*findEntry(find<model::Unit>(project, copy)->variables, "x")),
              std::get<Fixed>(*findEntry(original.variables, "x")) + 40);
}

TEST(Duplicating, CountsOnFromANamesNumber) {
    for (const auto& [name, next] : {std::pair("attack", "attack_2"),
                                     {"attack_2", "attack_3"},
                                     {"Slash09", "Slash10"},
                                     {"攻击1", "攻击2"},
                                     {"99", "100"}}) {
        EXPECT_EQ(freeName(name, {name}), next);
    }
    EXPECT_EQ(freeName("slash_1", {"slash_1", "slash_2", "slash_3"}), "slash_4");
    EXPECT_EQ(freeName("9", {"9", "10"}), "11");
    model::Project project = newProject();
    for (const Referent kind : {Referent::Skill, Referent::Character, Referent::Scenario,
                                Referent::Status, Referent::HitPreset, Referent::Effect}) {
        const std::array ids{addEntry(project, kind, "thing_2")};
        const View copy = *findObject(project, duplicateEntries(project, ids).at(0));
        EXPECT_EQ(copy[*copy.type().field("name")].as<std::string>(), "thing_3");
    }

    model::Character& hero = project.characters[0].edit();
    hero.states[2].name = "hurt_2";
    const model::Character part = copyGraph(project, hero, std::array{hero.states[2].id});
    pasteGraph(project, hero.id, part, {}, model::firstLayer);
    EXPECT_EQ(project.characters[0]->states.back().name, "hurt_3");

    model::ProjectileKey shot;
    shot.chain.name = "shell_2";
    model::Skill skill;
    skill.tracks = {{.items = std::vector{shot}, .name = "shots_2"}};
    std::vector<model::Track> copies = skill.tracks;
    keepChainsApart(copies, skill);
    insertTrack(skill, copies[0], 0, project.lastId);
    EXPECT_THAT(model::namesOf(skill.tracks), testing::Contains("shots_3"));
    EXPECT_EQ(std::get<std::vector<model::ProjectileKey>>(copies[0].items)[0].chain.name,
              "shell_3");
}

} // namespace
} // namespace waza::edit
