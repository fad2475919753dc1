#include "core/debug/explain/causes.h"
#include "core/debug/preview/preview_setup.h"
#include "core/debug/preview/skill_preview.h"
#include "core/edit/templates/templates.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using testing::HasSubstr;

recording::Run skillPreviewOf(const model::Project& project, const model::Skill& played) {
    model::Project staged = debug::makeSkillPreview(project, played, nullptr);
    debug::applyPreviewSetup(staged, played);
    recording::Run run(bundleOf(staged), *staged.scenarios.front());
    run.extendTo(120);
    return run;
}

recording::Run skillPreviewOf(const char* sample, const char* skill) {
    const model::Project project = loadProject(sample);
    return skillPreviewOf(project, *findNamed(project.skills, skill));
}

const Event& firstOf(const recording::Run& run, EventType type) {
    const std::vector<Event>& events = run.history().events;
    return events.at(std::ranges::find(events, type, &Event::type) - events.begin());
}

/// The causes of all events of that type.
std::string causesIn(const char* sample, const char* scenario, EventType type) {
    const model::Project project = loadProject(sample);
    const model::Scenario& played = *findNamed(project.scenarios, scenario);
    recording::Run run(bundleOf(project), played);
    run.extendTo(played.ticks);
    std::string causes;
    for (const Event& event : run.history().events) {
        causes +=
            event.type == type ? say(fullCause(debug::EventFormatter(run), event)) + '\n' : "";
    }
    std::erase(causes, '`');
    return causes;
}

TEST(ExplainedKits, AChainEndsForWantOfBouncesAndNotOfPierce) {
    EXPECT_THAT(causesIn("samples/moba", "chain_lightning", EventType::ProjectileEnd),
                testing::HasSubstr("no bounce left"));
}

TEST(PreviewSetup, AChargeHoldsItsButtonHoweverTheConditionIsSpelt) {
    const model::Project project = projectOf(R"json(
"skills": [{"name": "charge", "length": 9, "tracks": [{"type": "Repeat", "clips": [
  {"start": 2, "end": 4, "while": "held( heavy ) && held('far kick') && held_for(jump) < 9"}]}]}],
"characters": [{"name": "hero", "entry": "idle", "states": [{"name": "idle", "play": "charge"}],
  "inputs": {"heavy": {}, "far kick": {}, "jump": {}}}])json");
    model::Project staged = debug::makeSkillPreview(project, *project.skills[0], nullptr);
    debug::applyPreviewSetup(staged, *project.skills[0]);
    ASSERT_FALSE(staged.scenarios[0]->script.empty());
    EXPECT_THAT(staged.scenarios[0]->script.back().press,
                testing::ElementsAre("heavy", "far kick"));
}

TEST(PreviewSetup, AThrowHoldsTheDummyFromItsFirstFrame) {
    const recording::Run run = skillPreviewOf("samples/duel", "throw");
    EXPECT_EQ(firstOf(run, EventType::Attach).tick, 0);
}

TEST(PreviewSetup, AChargeHasItsButtonHeld) {
    const recording::Run run = skillPreviewOf("samples/katana", "draw_cut");
    EXPECT_EQ(firstOf(run, EventType::Repeat).tick, 8);
}

TEST(PreviewSetup, AShieldHasAnAllyToLandOn) {
    const recording::Run run = skillPreviewOf("samples/moba", "ward");
    EXPECT_EQ(run.units()[firstOf(run, EventType::StatusAdded).unit].name, debug::dummyName);
}

TEST(PreviewSetup, EachTemplateOfAShotAZoneOrACleanseReachesTheDummy) {
    using enum edit::SkillTemplate;
    for (model::Project project : {edit::newProject(), loadProject("samples/moba")}) {
        for (const edit::SkillTemplate which :
             {Charges, Recast, ChainLightning, GroundZone, ExplosiveShot, Spread, Cleanse}) {
            edit::addSkill(project, which);
            const recording::Run run = skillPreviewOf(project, *project.skills.back());
            const auto hitsDummy = [&](const Event& event) {
                return event.type == EventType::Hit &&
                       run.units()[event.other].name == debug::dummyName;
            };
            EXPECT_TRUE(std::ranges::any_of(run.history().events, hitsDummy))
                << project.skills.back()->name;
        }
    }
}

TEST(KitCauses, AFailedParrySaysWhatDidNotHold) {
    EXPECT_THAT(causesIn("samples/katana", "parry", EventType::Hit),
                HasSubstr("the handler of parry needed window(parry) && event.from_front"));
}

TEST(KitCauses, AShieldNamesItsStatusAndAGrabItsBeingUnblockable) {
    EXPECT_THAT(causesIn("samples/moba", "shield_an_ally", EventType::HitChanged),
                HasSubstr("from its status Shielded"));
    EXPECT_THAT(causesIn("samples/duel", "throw", EventType::Hit),
                HasSubstr("unblockable; with grab"));
}

} // namespace
} // namespace waza::test
