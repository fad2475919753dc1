#include "core/recording/trace.h"
#include "core/runtime/skills/projectiles.h"
#include "tests/properties/subjects.h"
#include "tests/support/generated_kit.h"
#include "tests/support/play.h"

#include <algorithm>
#include <array>
#include <map>

namespace waza::test {
namespace {

/// The words under which an event is counted.
std::vector<std::string> labelsOf(const World& world, const Event& event) {
    const std::string type(recording::wordFor(event.type));
    std::vector<std::string> labels{type,
                                    type + ' ' + std::string(recording::wordFor(event.reason)),
                                    type + ' ' + std::string(world.bundle().text(event.name))};
    for (const Datum& datum : world.payload(event)) {
        labels.push_back(type + " with ");
        labels.back() += world.bundle().text(datum.name);
    }
    return labels;
}

void countWhatIsHeld(const World& world, std::map<std::string, int>& counts) {
    std::vector<LiveLayer> layers;
    for (const UnitId unit : world.units()) {
        world.listLayers(unit, layers);
        counts["blocked layer"] +=
            static_cast<int>(std::ranges::count(layers, true, &LiveLayer::isBlocked));
        const Charges charges = world.charges(unit, "k2");
        counts["no charge"] += charges.max > 0 && charges.left == 0 ? 1 : 0;
    }
    runtime::WorldState& state = world.internals().world;
    for (const runtime::Projectile& projectile : state.projectiles) {
        counts["started by another"] += projectile.age == 0 ? 1 : 0;
    }
    for (const runtime::Table& table : state.tables) {
        for (const runtime::Unit& unit : table.units) {
            for (const runtime::AddedStatus& added : state.statuses.of(unit.statuses)) {
                counts["inside an area"] += added.area != 0 ? 1 : 0;
            }
        }
    }
}

TEST(GeneratedKits, BringEveryMechanismIntoPlay) {
    std::map<std::string, int> counts;
    for (unsigned seed = 0; seed < 2 * kitsInBlock; ++seed) {
        const model::Project project = generatedKit(seed);
        const model::Scenario& scenario = *project.scenarios.front();
        World world = recording::setUp(bundleOf(project), scenario);
        world.setReported(EventType::Send, true);
        world.setReported(EventType::Miss, true);
        for (const recording::Script script(scenario.script); world.tick() < scenario.ticks;) {
            script.step(world);
            for (const Event& event : world.events()) {
                for (const std::string& label : labelsOf(world, event)) {
                    ++counts[label];
                }
            }
            countWhatIsHeld(world, counts);
        }
    }
    for (const char* label : {"switch with layer",
                              "switch interrupted",
                              "switch keyframe",
                              "blocked layer",
                              "repeat with layer",
                              "status_resisted",
                              "handler on_add",
                              "handler on_expire",
                              "handler on_remove",
                              "send interrupted",
                              "no charge",
                              "started by another",
                              "inside an area",
                              "bounce",
                              "clash",
                              "projectile_end clashed",
                              "projectile_end blocked",
                              "miss max_victims",
                              "corner_push",
                              "command special",
                              "command c",
                              "command cue",
                              "detach grab_broken",
                              "hit with guard_height",
                              "hit guard",
                              "drop",
                              "clip_begin trail",
                              "keyframe rumble"}) {
        EXPECT_GE(counts[label], 5) << label;
    }
}

TEST_P(Property, ATeamsOwnClipEndsOnceWithTheFieldsThatItBeganWith) {
    for (const Subject& subject : subjects()) {
        SCOPED_TRACE(subject.name);
        const model::Scenario& scenario = *subject.project.scenarios.front();
        model::Project swapped = subject.project;
        for (auto& character : swapped.characters) {
            std::ranges::reverse(character.edit().layers);
        }
        const std::array bundles{subject.bundle, bundleOf(swapped)};
        World world = recording::setUp(subject.bundle, scenario);
        const recording::Script script(scenario.script);
        std::map<std::pair<UnitId, Fixed>, std::vector<Datum>> open;
        while (world.tick() <= scenario.ticks) {
            if (world.tick() == scenario.ticks) {
                for (const UnitId unit : world.units()) {
                    world.despawn(unit);
                }
            } else if (world.tick() % 25 == 24) {
                ASSERT_EQ(world.reload(bundles.at(world.tick() % 2)), Fault::None);
            }
            script.step(world);
            for (const Event& event : world.events()) {
                const std::pair clip(event.unit, world.field(event, "id"));
                const std::vector fields(world.payload(event).begin(), world.payload(event).end());
                if (event.type == EventType::ClipBegin && clip.second != 0) {
                    ASSERT_TRUE(open.emplace(clip, fields).second) << event.tick;
                } else if (event.type == EventType::ClipEnd && clip.second != 0) {
                    ASSERT_TRUE(open.contains(clip) && open[clip] == fields) << event.tick;
                    open.erase(clip);
                }
            }
        }
        EXPECT_TRUE(open.empty());
    }
}

TEST_P(Property, NoListOutlivesTheUnitsAndTheirProjectiles) {
    for (const Subject& subject : subjects()) {
        const model::Scenario& scenario = *subject.project.scenarios.front();
        World world = recording::setUp(subject.bundle, scenario);
        for (const recording::Script script(scenario.script); world.tick() < scenario.ticks;) {
            script.step(world);
        }
        runtime::WorldState& state = world.internals().world;
        for (const UnitId unit : world.units()) {
            world.despawn(unit);
        }
        for (int tick = 0; tick < 20; ++tick) {
            world.step();
        }
        withdrawProjectiles(world.internals(), [](const runtime::Projectile&) { return true; });
        const auto sizesOf = [](auto&... pools) { return std::vector{pools.inUse()...}; };
        const std::vector<std::size_t> sizes =
            sizesOf(state.data, state.pending, state.statuses, state.items, state.hitRecords,
                    state.cooldowns, state.levels, state.knockbacks, state.extras,
                    state.occurrences, state.buttons, state.history, state.transforms,
                    state.pendingSpawns, state.displacements, state.damages, state.starts,
                    state.combos, state.charges, state.clipValues, state.children);
        EXPECT_EQ(sizes, std::vector<std::size_t>(sizes.size())) << subject.name;
    }
}

/// Less its last layer, and with other rules for its statuses and its projectiles.
model::Project cutDown(model::Project project) {
    for (auto& shared : project.characters) {
        model::Character& character = shared.edit();
        std::erase_if(character.layers, [](const auto& each) { return each.name == "weapon"; });
        for (model::State& state : character.states) {
            state.layer = state.layer == "weapon" ? "" : state.layer;
            std::erase(state.blocks, "weapon");
            std::erase(state.interrupts, "weapon");
            state.blocks.resize(state.name.starts_with('w') ? 0 : state.blocks.size());
            state.interrupts.resize(state.name.starts_with('w') ? 0 : state.interrupts.size());
        }
    }
    for (model::Status& status : project.statuses) {
        status.stacking = status.stacking == model::Stacking::BySource ? model::Stacking::Strongest
                                                                       : model::Stacking::BySource;
    }
    for (auto& skill : project.skills) {
        std::erase_if(skill.edit().tracks,
                      [](const model::Track& track) { return typeName(track) == "Area"; });
    }
    return project;
}

TEST(GeneratedKits, AWorldThatIsReloadedWithOtherLayersGoesOnAsItsSnapshotDoes) {
    for (unsigned seed = 0; seed < kitsInBlock; ++seed) {
        const model::Project project = generatedKit(seed);
        const model::Scenario& scenario = *project.scenarios.front();
        const std::array bundles{bundleOf(project), bundleOf(cutDown(project))};
        World world = recording::setUp(bundles[0], scenario);
        const recording::Script script(scenario.script);
        while (world.tick() < scenario.ticks) {
            ASSERT_EQ(world.reload(bundles.at(world.tick() / 9 % 2)), Fault::None);
            World restored(world.bundle());
            ASSERT_EQ(restored.restore(world.snapshot()), Fault::None) << seed;
            script.step(world);
            script.step(restored);
            ASSERT_EQ(restored.hash(), world.hash()) << seed << " at " << world.tick();
        }
    }
}

} // namespace
} // namespace waza::test
