#include "core/edit/templates/templates.h"

#include "core/compile/checks/graph_checks.h"
#include "core/compile/compile.h"
#include "core/edit/templates/fighter.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::edit {
namespace {

constexpr int skillTemplates = static_cast<int>(SkillTemplate::Cleanse) + 1;

/// Two units of the project's last character, face to face.
struct SkillProbe {
    SkillProbe(const model::Project& project, int distance, ArenaKind arena = ArenaKind::Side)
        : world(test::bundleOf(project), 0, {.kind = arena}),
          player(world.spawn(project.characters.back()->name, "player").unit),
          opponent(world.spawn(project.characters.back()->name, "opponent").unit) {
        world.set(opponent, "x", distance);
        world.set(opponent, "facing", -1);
        world.setTarget(player, opponent);
    }

    void run(int ticks, Name input = {}) {
        if (input) {
            world.send(player, input);
        }
        for (int tick = 0; tick < ticks; ++tick) {
            world.step();
        }
    }

    UnitId addEnemyAt(int x) {
        const UnitId unit = world.spawn("hero", x).unit;
        world.set(unit, "x", x);
        return unit;
    }

    Fixed hp(UnitId unit) const { return world.get(unit, "hp"); }

    World world;
    UnitId player;
    UnitId opponent;
};

/// The new project, whose attack key plays the template instead.
model::Project heroPlaying(SkillTemplate which) {
    model::Project project = newProject();
    addSkill(project, which);
    project.characters[0].edit().states[1].play[0].skill = project.skills.back()->name;
    return project;
}

model::Project projectWithCharacter(CharacterTemplate which) {
    model::Project project = newProject();
    addCharacter(project, which);
    return project;
}

/// Each character that the templates make, last in its project, with a first attack that hits on
/// frame 1 with `launch`. Also the arena that it is made for.
std::vector<std::pair<model::Project, ArenaKind>>
charactersThatLaunch(const std::optional<model::Launch>& launch, bool flinches = true) {
    model::Project solid = newProject();
    addFighter(solid, {.name = "knight", .physique = {.body = {-10, -44, 20, 44}, .is3d = true}});
    std::vector<std::pair<model::Project, ArenaKind>> all{
        {newProject(), ArenaKind::Side},
        {projectWithCharacter(CharacterTemplate::Platformer), ArenaKind::Side},
        {projectWithCharacter(CharacterTemplate::Moba), ArenaKind::TopDown},
        {solid, ArenaKind::ThreeD}};
    for (auto& [project, arena] : all) {
        model::StrikeKey strike;
        strike.frame = 1;
        strike.range = {"500"};
        strike.hit.damage = {"1"};
        strike.hit.stun = {"20"};
        strike.hit.launch = launch;
        strike.hit.flinch = flinches;
        const std::string name =
            model::findNamed(project.characters.back()->states, "attack")->play[0].skill;
        for (Shared<model::Skill>& skill : project.skills) {
            if (skill->name == name) {
                skill.edit().tracks.assign(1, {});
                skill.edit().tracks[0].items = std::vector{strike};
            }
        }
        model::giveIds(project);
    }
    return all;
}

TEST(Templates, ALevelLaunchSlidesACharacterAndThenStops) {
    model::Launch level;
    level.forward = {"6"};
    for (const auto& [project, arena] : charactersThatLaunch(level)) {
        for (const int hp : {100, 1}) {
            SCOPED_TRACE(project.characters.back()->name + " with hp " + std::to_string(hp));
            SkillProbe probe(project, 100, arena);
            probe.world.set(probe.opponent, "hp", hp);
            probe.run(40, "attack");
            EXPECT_GT(probe.world.get(probe.opponent, "x"), 140);
            EXPECT_EQ(probe.world.get(probe.opponent, "vx"), 0);
            EXPECT_EQ(probe.world.state(probe.opponent), Name(hp == 1 ? "dead" : "idle"));
        }
    }
}

TEST(Templates, ALethalLaunchWithNoFlinchStillThrowsTheBody) {
    model::Launch high;
    high.forward = {"3"};
    high.up = {"6"};
    for (const auto& [project, arena] : charactersThatLaunch(high, false)) {
        SCOPED_TRACE(project.characters.back()->name);
        SkillProbe probe(project, 100, arena);
        probe.world.set(probe.opponent, "hp", 1);
        probe.run(60, "attack");
        EXPECT_EQ(probe.world.state(probe.opponent), Name("dead"));
        EXPECT_GT(probe.world.get(probe.opponent, "x"), 150);
    }
}

TEST(Templates, AHitWithNoLaunchStopsAWalk) {
    for (const auto& [project, arena] : charactersThatLaunch({})) {
        SCOPED_TRACE(project.characters.back()->name);
        SkillProbe probe(project, 100, arena);
        probe.world.set(probe.opponent, "move_x", 1);
        probe.run(10);
        probe.run(3, "attack");
        ASSERT_EQ(probe.world.state(probe.opponent), Name("hurt"));
        const Fixed x = probe.world.get(probe.opponent, "x");
        probe.run(10);
        EXPECT_EQ(probe.world.get(probe.opponent, "x"), x);
    }
}

TEST(Templates, ACharacterRecoversInTheAirOnlyIfItHasNoGravity) {
    model::Launch high;
    high.up = {"8"};
    for (auto [project, arena] : charactersThatLaunch(high)) {
        SCOPED_TRACE(project.characters.back()->name);
        SkillProbe falling(project, 100, arena);
        falling.run(30, "attack");
        EXPECT_EQ(falling.world.state(falling.opponent), Name("hurt"));

        project.characters.back().edit().gravity = {};
        SkillProbe flying(project, 100, arena);
        flying.run(30, "attack");
        EXPECT_EQ(flying.hp(flying.opponent), 99);
        EXPECT_NE(flying.world.state(flying.opponent), Name("hurt"));
        EXPECT_EQ(flying.world.get(flying.opponent, "vy"), 0);
    }
}

TEST(Templates, TheNewProjectAndTheCharactersHaveNoProblems) {
    for (const model::Project& project :
         {newProject(), projectWithCharacter(CharacterTemplate::Platformer),
          projectWithCharacter(CharacterTemplate::Moba)}) {
        for (const Diagnostic& problem : compiled::compileProject(project).diagnostics) {
            ADD_FAILURE() << problem.toString();
        }
    }
}

TEST(Templates, NoSkillBringsAProblem) {
    for (int each = 0; each < skillTemplates; ++each) {
        const model::Project project = heroPlaying(static_cast<SkillTemplate>(each));
        for (const Diagnostic& problem : compiled::compileProject(project).diagnostics) {
            ADD_FAILURE() << each << problem.toString();
        }
        // The hero's own attack is left unused.
        for (const Diagnostic& problem : compiled::checkGraphs(project)) {
            EXPECT_THAT(problem.toString(), testing::HasSubstr("'attack'")) << each;
        }
    }
}

TEST(Templates, EachCanBeAddedTwice) {
    model::Project project = newProject();
    for (int each = 0; each < 2 * skillTemplates; ++each) {
        addSkill(project, static_cast<SkillTemplate>(each % skillTemplates));
        addCharacter(project, static_cast<CharacterTemplate>(each % 3));
    }
    EXPECT_FALSE(hasErrors(compiled::compileProject(project).diagnostics));
    EXPECT_EQ(model::skillsOf(*model::findNamed(project.characters, "platformer_2")).at(0),
              "platformer_attack_2");
    EXPECT_EQ(model::findNamed(project.scenarios, "champion_2")->units[0].character, "champion_2");
    EXPECT_EQ(project.controls.size(), 7U);
}

TEST(Templates, TheNewHeroWalksAttacksAndFlinches) {
    SkillProbe fight(newProject(), 100);
    fight.world.set(fight.player, "move_x", 1);
    fight.run(30);
    fight.run(8, "attack");
    EXPECT_EQ(fight.world.get(fight.player, "x"), 60);
    EXPECT_EQ(fight.world.get(fight.opponent, "hp"), 90);
    EXPECT_EQ(fight.world.state(fight.opponent), "hurt");
    fight.run(30);
    EXPECT_EQ(fight.world.state(fight.opponent), "idle");
}

TEST(Templates, MeleeHitsNearAndAProjectileFar) {
    for (const auto& [which, distance, hp] : {std::tuple(SkillTemplate::Melee, 40, 88),
                                              {SkillTemplate::Melee, 200, 100},
                                              {SkillTemplate::Projectile, 200, 92}}) {
        SkillProbe fight(heroPlaying(which), distance);
        fight.run(90, "attack");
        EXPECT_EQ(fight.world.get(fight.opponent, "hp"), hp);
    }
}

TEST(Templates, ADashIsInvulnerableAndCoversItsReach) {
    SkillProbe fight(heroPlaying(SkillTemplate::Dash), 200);
    fight.run(5, "attack");
    EXPECT_EQ(fight.world.stacks(fight.player, "Invulnerable"), 1);
    fight.run(30);
    EXPECT_EQ(fight.world.get(fight.player, "x"), 80);
}

TEST(Templates, ABuffHealsAndRunsOut) {
    SkillProbe fight(heroPlaying(SkillTemplate::Buff), 200);
    fight.world.set(fight.player, "hp", 50);
    fight.run(400, "attack");
    EXPECT_EQ(fight.world.get(fight.player, "hp"), 60);
    EXPECT_EQ(fight.world.stacks(fight.player, "Fortified"), 0);
}

TEST(Templates, ThreeChargesGiveThreeShotsUntilOneComesBack) {
    SkillProbe fight(heroPlaying(SkillTemplate::Charges), 60);
    for (int press = 0; press < 4; ++press) {
        fight.run(25, "attack");
    }
    EXPECT_EQ(fight.hp(fight.opponent), 100 - 3 * 6);
    fight.run(30);
    fight.run(25, "attack");
    EXPECT_EQ(fight.hp(fight.opponent), 100 - 4 * 6);
}

TEST(Templates, ARecastCoolsDownAfterItsSecondCastOrOnceThatIsMissed) {
    for (const auto& [wait, hp] : {std::pair(40, 100 - 8 - 16), {200, 100 - 8}}) {
        SkillProbe fight(heroPlaying(SkillTemplate::Recast), 60);
        fight.run(wait, "attack");
        fight.run(40, "attack");
        fight.run(40, "attack");
        EXPECT_EQ(fight.hp(fight.opponent), hp) << wait;
    }
}

TEST(Templates, ChainLightningWeakensAsItBounces) {
    SkillProbe fight(heroPlaying(SkillTemplate::ChainLightning), 200);
    const UnitId next = fight.addEnemyAt(340);
    const UnitId outOfRange = fight.addEnemyAt(500);
    fight.run(120, "attack");
    EXPECT_EQ(fight.hp(fight.opponent), 84);
    EXPECT_EQ(fight.hp(next), 88);
    EXPECT_EQ(fight.hp(outOfRange), 100);
}

TEST(Templates, AGroundZoneHurtsAndMiresWhileItLasts) {
    SkillProbe fight(heroPlaying(SkillTemplate::GroundZone), 60);
    fight.run(100, "attack");
    EXPECT_EQ(fight.world.stacks(fight.opponent, "Mired"), 1);
    fight.run(100);
    EXPECT_EQ(fight.world.stacks(fight.opponent, "Mired"), 0);
    EXPECT_EQ(fight.hp(fight.opponent), 100 - 6 * 4);
}

TEST(Templates, AnExplosiveShotAlsoHitsWhoStandsNear) {
    SkillProbe fight(heroPlaying(SkillTemplate::ExplosiveShot), 150);
    const UnitId behind = fight.addEnemyAt(180);
    fight.run(90, "attack");
    EXPECT_EQ(fight.hp(fight.opponent), 80);
    EXPECT_EQ(fight.hp(behind), 84);
}

TEST(Templates, ASpreadFiresFiveAndHitsEachVictimOnce) {
    SkillProbe fight(heroPlaying(SkillTemplate::Spread), 60);
    fight.run(11, "attack");
    EXPECT_EQ(std::ranges::count(fight.world.events(), EventType::ProjectileStart, &Event::type),
              5);
    fight.run(60);
    EXPECT_EQ(fight.hp(fight.opponent), 91);
}

TEST(Templates, AGroundZoneSlowsACharacterThatHasASpeed) {
    model::Project project = projectWithCharacter(CharacterTemplate::Moba);
    addSkill(project, SkillTemplate::GroundZone);
    SkillProbe fight(project, 200, ArenaKind::TopDown);
    fight.world.addStatus(fight.player, "Mired");
    fight.run(1);
    EXPECT_EQ(fight.world.get(fight.player, "speed"), Fixed(3) / 4);
}

TEST(Templates, ACleanseTakesAwayAndKeepsOffControl) {
    SkillProbe fight(heroPlaying(SkillTemplate::Cleanse), 200);
    fight.world.addStatus(fight.player, "Dazed");
    fight.run(1);
    ASSERT_EQ(fight.world.stacks(fight.player, "Dazed"), 1);
    fight.run(5, "attack");
    fight.world.addStatus(fight.player, "Dazed");
    fight.run(1);
    EXPECT_EQ(fight.world.stacks(fight.player, "Dazed"), 0);
}

TEST(Templates, ThePlatformerJumpsOnceLandsAndAttacks) {
    SkillProbe fight(projectWithCharacter(CharacterTemplate::Platformer), 40);
    fight.run(20, "jump");
    EXPECT_LT(fight.world.get(fight.player, "y"), -48) << "too low for its scenario's platform";
    fight.run(1, "jump");
    EXPECT_EQ(fight.world.state(fight.player), "fall");
    fight.run(20);
    EXPECT_EQ(fight.world.state(fight.player), "idle");
    fight.world.set(fight.opponent, "hp", 12);
    fight.run(10, "attack");
    EXPECT_EQ(fight.world.state(fight.opponent), "dead");
}

TEST(Templates, TheChampionStrikesAndPaysForItsNova) {
    SkillProbe fight(projectWithCharacter(CharacterTemplate::Moba), 60, ArenaKind::TopDown);
    fight.run(40, "attack");
    EXPECT_EQ(fight.world.get(fight.opponent, "hp"), 92);
    fight.run(40, "skill_1");
    EXPECT_EQ(fight.world.get(fight.player, "mp"), 70);
    EXPECT_EQ(fight.world.get(fight.opponent, "hp"), 72);
    EXPECT_EQ(fight.world.state(fight.opponent), "hurt");
    EXPECT_EQ(fight.world.get(fight.opponent, "x"), 90);
}

} // namespace
} // namespace waza::edit
