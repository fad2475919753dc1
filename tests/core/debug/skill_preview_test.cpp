#include "core/debug/preview/skill_preview.h"

#include "core/debug/history/unit_view.h"
#include "core/debug/preview/dummy_place.h"
#include "core/debug/preview/hit_volumes.h"
#include "core/debug/preview/preview_setup.h"
#include "core/debug/replay/saved_fight.h"
#include "core/recording/run.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using debug::Dummy;

struct SkillPreview {
    SkillPreview(const model::Project& project, const char* skill, const Dummy& habit = {})
        : staged(stage(project, *findNamed(project.skills, skill), habit)),
          run(bundleOf(staged), *staged.scenarios.front()),
          performer(run.start().find(debug::performerName)),
          dummy(run.start().find(debug::dummyName)) {
        run.extendTo(90);
    }

    static model::Project stage(const model::Project& project, const model::Skill& skill,
                                const Dummy& habit) {
        model::Project made = debug::makeSkillPreview(project, skill, nullptr, habit);
        debug::applyPreviewSetup(made, skill);
        if (!habit.place) {
            debug::placeDummyInReach(made, skill);
        }
        return made;
    }

    std::vector<Reason> hitsOn(UnitId victim) const {
        std::vector<Reason> reasons;
        for (const Event& event : run.history().events) {
            if (event.type == EventType::Hit && event.other == victim) {
                reasons.push_back(event.reason);
            }
        }
        return reasons;
    }

    model::Project staged;
    recording::Run run;
    UnitId performer;
    UnitId dummy;
};

TEST(SkillPreview, ASkillOfALaterLayerPlaysThere) {
    SkillPreview preview(loadProject("tests/fights/layer-walk-and-cast.json"), "cast");
    const World& world = preview.run.worldAfter(3);
    const auto layer = debug::layerPlaying(world, preview.performer, "cast");
    ASSERT_TRUE(layer);
    EXPECT_EQ(layer->layerName(), Name("arms"));
    EXPECT_EQ(layer->frame(), 3);
    EXPECT_EQ(layer->nextFrame(), 4);
    EXPECT_EQ(world.state(preview.performer), Name("stand"));
    EXPECT_THAT(preview.hitsOn(preview.dummy), testing::SizeIs(1));
}

/// A hero whose skill `bolt` fires a projectile with these fields too.
model::Project projectWithBolt(const std::string& fields, const std::string& arena) {
    return projectOf(
        R"("skills": [{"name": "bolt", "length": 10, "data": {"hops": [3, 4]}, "tracks": [
        {"type": "Projectile", "keyframes": [{"frame": 2, "origin": [18, -8], "vx": 10,
          "circle": [0, 0, 6], "damage": 5)" +
        fields + R"(}]}]}],
        "characters": [{"name": "hero", "body": [-10, -40, 20, 40], "entry": "idle",
          "states": [{"name": "idle"}, {"name": "bolt", "play": "bolt"}],
          "transitions": [{"from": "idle", "to": "bolt", "on": "bolt"}]}],
        "scenarios": [{"name": "main", "ticks": 9, "arena": {"kind": ")" +
        arena + R"("},
          "units": [{"name": "a", "character": "hero"}]}])");
}

TEST(SkillPreview, AProjectileHasDummiesToBounceToAndToPierce) {
    for (const char* arena : {"side", "top_down", "3d"}) {
        for (const auto& [fields, dummies] :
             std::initializer_list<std::pair<const char*, std::size_t>>{
                 {"", 1},
                 {R"(, "bounces": 2)", 3},
                 {R"(, "bounces": "skill.hops", "bounce_range": 40)", 4},
                 {R"(, "bounces": "1 + 1", "bounce_range": "20 * 4")", 3},
                 {R"(, "pierce": 99)", 3},
                 {R"(, "pierce": 99, "bounces": 2)", 3},
                 {R"(, "pierce": 1, "bounces": 1)", 3}}) {
            for (const Dummy& habit : {Dummy(), Dummy{.place = Point{120, 0}}}) {
                SCOPED_TRACE(std::string(arena) + fields);
                const SkillPreview preview(projectWithBolt(fields, arena), "bolt", habit);
                const std::vector<model::Unit>& units = preview.staged.scenarios.front()->units;
                ASSERT_EQ(units.size(), dummies + 1);
                for (const model::Unit& unit : std::span(units).subspan(1)) {
                    EXPECT_EQ(preview.hitsOn(preview.run.start().find(unit.name)).size(), 1U)
                        << unit.name;
                }
            }
        }
    }
}

TEST(SkillPreview, ExtraDummiesAreSavedWithAFightAndAreNotMeasured) {
    model::Project project = projectWithBolt(R"(, "bounces": 2)", "side");
    const model::Character& hero = *project.characters.front();
    EXPECT_EQ(debug::makeSkillPreview(project, *project.skills.front(), hero,
                                      debug::PreviewSettings(project).of(hero))
                  .scenarios.front()
                  ->units.size(),
              2U);
    const SkillPreview preview(project, "bolt", {Dummy::Habit::Counter});
    model::Scenario played = *preview.staged.scenarios.front();
    played.ticks = 90;
    ASSERT_TRUE(played.units[1].team.has_value());
    EXPECT_EQ(played.units[3].team, played.units[1].team);
    EXPECT_NE(played.units[0].team, played.units[1].team);
    ASSERT_TRUE(debug::saveFight(project, preview.staged, played, "bounce"));
    EXPECT_EQ(project.scenarios.back()->units.size(), 4U);
    EXPECT_EQ(project.characters.size(), 2U);
}

TEST(SkillPreview, ALayeredDummyCountersOnTheLayerThatAttacks) {
    model::Project project = loadProject("tests/fights/layer-walk-and-cast.json");
    project.scenarios.clear();
    const SkillPreview standing(project, "cast");
    EXPECT_THAT(standing.hitsOn(standing.performer), testing::IsEmpty());
    const SkillPreview preview(project, "cast", {Dummy::Habit::Counter});
    EXPECT_THAT(preview.hitsOn(preview.performer), testing::SizeIs(1));
}

TEST(SkillPreview, A3dDummyStandsInReachAndFacesThePerformer) {
    model::Project project = loadProject("tests/fights/solid-sword.json");
    project.scenarios.clear();
    for (const char* skill : {"swing", "bolt", "cone", "slab"}) {
        SkillPreview preview(project, skill);
        const World& start = preview.run.start();
        EXPECT_EQ(debug::arenaOf(start).kind, ArenaKind::ThreeD);
        EXPECT_THAT(preview.hitsOn(preview.dummy), testing::SizeIs(1)) << skill;
        const Point place{start.get(preview.dummy, "x"), start.get(preview.dummy, "y")};
        EXPECT_GE(length(place), 60) << skill;
        EXPECT_LT(length(place + resized(direction(start.heading(preview.dummy)), length(place))),
                  1)
            << skill;
        EXPECT_EQ(debug::UnitView(start, preview.dummy).character().source->model, "m");
    }
}

TEST(SkillPreview, TheDummyStandsAsFarAheadAsAChopAtTheSideAllows) {
    const auto best = [](Fixed aside) {
        std::vector<debug::HitVolume> chop(3);
        for (int frame = 0; frame < 3; ++frame) {
            chop[frame].spots = {{{10 + 70 * frame, aside}, 50, 100}};
        }
        return debug::placesInReach(chop, ArenaKind::ThreeD, {-50, -200, 100, 200}, 100).front();
    };
    EXPECT_EQ(best(70), (Point{150, 70}));
    EXPECT_EQ(best(-70), (Point{150, -70}));
    EXPECT_EQ(best(0), (Point{105, 0}));
}

TEST(SkillPreview, AWarpHasSomethingToStretch) {
    SkillPreview preview(loadProject("tests/fights/solid-sword.json"), "leap");
    const World& world = preview.run.worldAfter(10);
    // The root motion is 200, the distance 100, and half of the limit 125.
    EXPECT_EQ(world.get(preview.dummy, "x"), 425);
    EXPECT_LT(abs(world.get(preview.performer, "x") - 325), 1);
}

TEST(SkillPreview, AScenarioOfAnotherKindKeepsAModelThere) {
    model::Project project = loadProject("tests/fights/solid-sword.json");
    for (Shared<model::Scenario>& scenario : project.scenarios) {
        scenario.edit().arena.kind = ArenaKind::Side;
    }
    const SkillPreview preview(project, "swing");
    EXPECT_EQ(debug::arenaOf(preview.run.start()).kind, ArenaKind::Side);
    EXPECT_THAT(preview.hitsOn(preview.dummy), testing::SizeIs(1));
}

TEST(SkillPreview, A3dDummyJumpsUpAndItsFightCanBeSaved) {
    model::Project project = loadProject("tests/fights/solid-sword.json");
    SkillPreview preview(project, "lunge", {Dummy::Habit::Jump});
    const World& world = preview.run.worldAfter(10);
    EXPECT_GT(world.height(preview.dummy), 50);
    EXPECT_EQ(world.get(preview.dummy, "y"), 0);
    EXPECT_TRUE(debug::saveFight(project, preview.staged, *preview.staged.scenarios[0], "saved"));
}

TEST(SkillPreview, TheDummyStandsInAFarAreaAndGuardsALowByCrouching) {
    model::Project project = projectOf(R"json(
"skills": [{"name": "quake", "length": 9, "tracks": [{"type": "Area", "keyframes": [
  {"frame": 2, "origin": [300, 0], "circle": [0, 0, 30], "damage": 5, "guard_height": "low"}]}]}],
"characters": [{"name": "hero", "body": [-10, -40, 20, 40], "entry": "idle", "skills": ["quake"],
  "states": [{"name": "idle"}]}])json");
    const SkillPreview preview(project, "quake", {Dummy::Habit::Guard});
    EXPECT_THAT(preview.hitsOn(preview.dummy), testing::ElementsAre(Reason::Guard));
    EXPECT_TRUE(debug::saveFight(project, preview.staged, *preview.staged.scenarios[0], "saved"));
}

TEST(UnitView, TellsOfEachLayerWhatBlocksItAndWhereItCanGo) {
    const model::Project project = loadProject("tests/fights/layer-walk-and-cast.json");
    recording::Run run(bundleOf(project), *findNamed(project.scenarios, "first_takes_the_event"));
    const UnitId unit = run.start().find("a");
    EXPECT_THAT(debug::UnitView(run.worldAfter(0), unit, 1).availableTransitions(),
                testing::SizeIs(3));
    const std::vector<debug::UnitView> layers = debug::UnitView(run.worldAfter(1), unit).layers();
    ASSERT_EQ(layers.size(), 2U);
    EXPECT_THAT(layers[0].blockers(), testing::IsEmpty());
    EXPECT_THAT(layers[1].blockers(), testing::ElementsAre(layers[0].state()));
    EXPECT_THAT(layers[1].availableTransitions(), testing::IsEmpty());
}

} // namespace
} // namespace waza::test
