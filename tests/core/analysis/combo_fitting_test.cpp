#include "core/debug/cancels/combo_fitting.h"

#include "core/edit/objects.h"
#include "core/edit/templates/fighter.h"
#include "core/model/skill_items.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::debug {
namespace {

struct ComboFitting : testing::Test {
    /// After the last one added, or else after the attack.
    ComboMove follow(edit::MoveSource source = edit::CopyOfFirst(), const std::string& key = {}) {
        const model::Character& character = *project.characters.back();
        ProgressToken unbounded;
        const edit::MoveRequest request{.character = character.id,
                                        .after = latest != 0 ? latest
                                                             : findState(character, "attack")->id,
                                        .source = source,
                                        .key = key};
        const ComboMove added = addComboMove(project, request, unbounded).value.value();
        latest = added.move.state;
        return added;
    }

    /// Not by the meter: the highest combo in the last scenario, with the events sent on each tick.
    int comboOfMashing(const std::string& second = "attack") const {
        const model::Scenario& scenario = *project.scenarios.back();
        World world(test::bundleOf(project), 0, scenario.arena);
        const UnitId player = world.spawn(project.characters.back()->name, "player").unit;
        const UnitId opponent = world.spawn(project.characters.back()->name, "opponent").unit;
        for (const auto& [name, value] : scenario.units.back().variables) {
            world.set(opponent, name, std::get<Fixed>(value));
        }
        world.setTarget(player, opponent);
        world.send(player, "attack");
        world.step();
        int most = 0;
        for (int tick = 0; tick < 400 && world.state(player) != Name("idle"); ++tick) {
            world.send(player, second);
            world.step();
            most = std::max(most, world.combo(opponent));
        }
        return most;
    }

    model::Hit& firstHit() {
        auto& items = project.skills[0].edit().tracks[0].items;
        return std::get<std::vector<model::HitBoxClip>>(items)[0].hit;
    }

    model::Project project = edit::newProject();
    ObjectId latest = 0;
};

TEST_F(ComboFitting, AChainOfAnyLengthCombosWithNoTuning) {
    for (int hits = 2; hits <= 7; ++hits) {
        const ComboMove added = follow();
        EXPECT_EQ(added.verdict.value().outcome, FollowUpVerdict::Outcome::Combos);
        EXPECT_EQ(added.stunAdded, 0);
        EXPECT_EQ(comboOfMashing(), hits);
    }
    EXPECT_EQ(project.characters[0]->states.back().name, "attack_7");
}

TEST_F(ComboFitting, TheAttackOfEveryTemplateGetsAFollowUpThatCombos) {
    for (int kind = 0; kind < 3; ++kind) {
        project = edit::newProject();
        latest = 0;
        if (kind < 2) {
            edit::addCharacter(project, static_cast<edit::CharacterTemplate>(kind + 1));
        } else {
            edit::addFighter(project, {"knight", {{-30, -180, 60, 180}, true}});
            edit::addScenarioFor(project, "knight", true);
        }
        for (int hits = 2; hits <= 3; ++hits) {
            const FollowUpVerdict verdict = follow().verdict.value();
            EXPECT_EQ(comboOfMashing(), hits) << kind << ": " << say(verdict.why);
        }
    }
}

TEST_F(ComboFitting, AStunThatIsTooShortIsLengthenedAndAFormulaStaysOne) {
    firstHit().stun = {"skill.damage / 5"};
    const ComboMove added = follow();
    EXPECT_GT(added.stunAdded, 0);
    EXPECT_EQ(firstHit().stun.text, "(skill.damage / 5) + " + std::to_string(added.stunAdded));
    EXPECT_EQ(comboOfMashing(), 2);
}

TEST_F(ComboFitting, ANewSkillStepsAfterAVictimWhoIsPushedOutOfReach) {
    firstHit().push->distance = {"skill.damage * 7"};
    const ComboMove added = follow();
    EXPECT_FALSE(added.isPushShorter);
    const auto& second = *edit::find<model::Skill>(project, added.move.skill);
    EXPECT_EQ(model::itemsOf<model::MotionClip>(second).at(0)->x.text, added.move.step.toString());
    EXPECT_EQ(comboOfMashing(), 2);
}

TEST_F(ComboFitting, AMoveThatWouldBeAnErrorForThisCharacterIsRefused) {
    edit::addCharacter(project, edit::CharacterTemplate::Moba);
    const ObjectId spell = edit::addSkill(project, edit::SkillTemplate::Melee);
    edit::open<model::Skill>(project, spell)->cooldown = {"mp"};
    const model::Project before = project;
    ProgressToken unbounded;
    const auto added = addComboMove(
        project, {.character = project.characters[0]->id, .source = spell, .key = "U"}, unbounded);
    ASSERT_FALSE(added);
    EXPECT_THAT(added.diagnostics.at(0).message(), testing::HasSubstr("'mp'"));
    EXPECT_TRUE(sameValue(viewOf(project), viewOf(before)));
}

TEST_F(ComboFitting, AnotherMoveKeepsItsKeyAndItsSkill) {
    firstHit().push->distance = {"90"};
    const ObjectId melee = edit::addMove(project, {.character = project.characters[0]->id,
                                                   .source = edit::SkillTemplate::Melee,
                                                   .key = "K"})
                               ->skill;
    const model::Skill before = *edit::find<model::Skill>(project, melee);
    const ComboMove added = follow(melee);
    EXPECT_EQ(added.move.event, "melee");
    EXPECT_TRUE(added.isPushShorter);
    EXPECT_TRUE(sameValue(viewOf(before), viewOf(*edit::find<model::Skill>(project, melee))));
    EXPECT_EQ(comboOfMashing("melee"), 2);
}

TEST_F(ComboFitting, ADerivedCharacterFollowsUpAnInheritedAttack) {
    latest = findState(*project.characters[0], "attack")->id;
    project.characters.emplace_back(model::Character{.name = "boss", .extends = "hero"});
    model::giveIds(project);
    follow();
    follow();
    EXPECT_EQ(comboOfMashing(), 3);
}

TEST_F(ComboFitting, TuningThatCannotHelpIsDropped) {
    firstHit().flinch = false;
    const ComboMove added = follow();
    EXPECT_NE(added.verdict.value().outcome, FollowUpVerdict::Outcome::Combos);
    EXPECT_EQ(added.stunAdded, 0);
    EXPECT_EQ(firstHit().stun.text, "22");
}

} // namespace
} // namespace waza::debug
