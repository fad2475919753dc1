#include "core/io/export.h"
#include "core/io/project_file.h"
#include "core/recording/script.h"
#include "core/runtime/world/unit_ref.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

model::Project mageProject() {
    return projectOf(R"(
        "track_types": [{"name": "trail", "fields": {"width": 1, "style": "thin", "glows": true}},
                        {"name": "streak", "fields": {"width": 1, "style": "thin"}},
                        {"name": "rumble", "kind": "keyframes", "fields": {"force": 1}}],
        "effects": [{"name": "badge"}, {"name": "ice"}],
        "statuses": [{"name": "Chill", "frames": 10, "max_stacks": 2, "icon": "badge", "effect": "ice"},
                     {"name": "Slow"}, {"name": "Mark", "stacking": "by_source"}],
        "skills": [{"name": "bolt", "length": 9, "charges": 2, "recharge": 20, "tracks": [
          {"type": "CustomClip", "custom_type": "trail", "clips": [{"start": 0, "end": 8, "data": {"width": "hp / 10", "style": "wide"}}]},
          {"type": "CustomKeyframe", "custom_type": "rumble", "keyframes": [{"frame": 0}]},
          {"type": "Animation", "clips": [{"start": 0, "end": 9, "sprite": "raised"}]},
          {"type": "Area", "keyframes": [{"frame": 0, "circle": [0, 0, 50], "affects": "self", "inside_status": "Slow"}]}]}],
        "characters": [{"name": "mage", "body": [-10, -40, 20, 40], "entry": "stand", "layers": [{"name": "arms", "entry": "ready"}],
            "states": [{"name": "stand"}, {"name": "ready", "layer": "arms"}, {"name": "cast", "layer": "arms", "play": "bolt", "blocks": "main"}],
            "transitions": [{"from": "ready", "to": "cast", "on": "cast"}]},
          {"name": "post", "entry": "idle", "states": [{"name": "idle"}]}])");
}

/// A mage whose arms have played one frame of `bolt`.
class CastingMage : public testing::Test {
protected:
    CastingMage() {
        world.send(mage, "cast");
        world.step();
    }

    /// The payload of the last tick's first such event.
    std::vector<Datum> fieldsOf(EventType type, Name track) const {
        for (const Event& event : world.events()) {
            if (event.type == type && event.name == track) {
                return {world.payload(event).begin(), world.payload(event).end()};
            }
        }
        return {};
    }

    model::Project project = mageProject();
    World world{bundleOf(project)};
    UnitId mage = world.spawn("mage", 1).unit;
};

TEST_F(CastingMage, ListsItsLayersWhileTheOlderCallsMeanTheFirst) {
    std::vector<LiveLayer> layers;
    world.listLayers(mage, layers);
    const auto factsOf = [](const LiveLayer& it) {
        return std::tuple(it.name, it.state, it.lastState, it.skill, it.isBlocked, it.pose.sprite);
    };
    using Facts = decltype(factsOf(layers[0]));
    ASSERT_EQ(layers.size(), 2);
    EXPECT_EQ(factsOf(layers[0]), Facts("main", "stand", Name(), Name(), true, Name()));
    EXPECT_EQ(factsOf(layers[1]), Facts("arms", "cast", "ready", "bolt", false, "raised"));
    EXPECT_EQ(world.state(mage), "stand");
    EXPECT_FALSE(world.skill(mage));
    world.listLayers({}, layers);
    EXPECT_TRUE(layers.empty());
}

TEST_F(CastingMage, ListsItsStatusesAndItsCharges) {
    world.addStatus(mage, "Chill");
    world.addStatus(mage, "Chill");
    world.step();
    std::vector<LiveStatus> statuses;
    world.listStatuses(mage, statuses);
    const auto factsOf = [](const LiveStatus& it) {
        return std::tuple(it.name, it.stacks, it.framesLeft, it.source, it.icon, it.effect);
    };
    using Facts = decltype(factsOf(statuses[0]));
    ASSERT_EQ(statuses.size(), 2);
    EXPECT_EQ(factsOf(statuses[0]), Facts("Slow", 1, -1, mage, Name(), Name()));
    EXPECT_EQ(factsOf(statuses[1]), Facts("Chill", 2, 9, UnitId(), "badge", "ice"));
    const Charges charges = world.charges(mage, "bolt");
    EXPECT_EQ(std::tuple(charges.left, charges.max, charges.recharge), std::tuple(1, 2, 18));
    EXPECT_EQ(world.charges(mage, "unknown").max, 0);
}

TEST_F(CastingMage, TellsOfATeamsOwnTracksWithEveryField) {
    const Datum layer = Datum::ofText("layer", "arms");
    const std::vector<Datum> begun = fieldsOf(EventType::ClipBegin, "trail");
    EXPECT_THAT(begun,
                testing::ElementsAre(layer, Datum{"width", 10}, Datum::ofText("style", "wide"),
                                     Datum::ofTruth("glows", true),
                                     testing::Field(&Datum::name, Name("id"))));
    EXPECT_EQ(fieldsOf(EventType::Keyframe, "rumble"), (std::vector{layer, Datum{"force", 1}}));
    world.set(mage, "hp", 1);
    world.switchTo(mage, "ready");
    world.step();
    EXPECT_EQ(fieldsOf(EventType::ClipEnd, "trail"), begun);
}

TEST_F(CastingMage, GetsTheSameFieldsFromItsSkillExportedAlone) {
    project.trackTypes[0].fields.push_back({"note", std::string("two words")});
    project.trackTypes[0].fields.push_back({"drift", Fixed(-2)});
    const auto alone = io::parseProject(*io::skillText(project, "bolt"), "bolt.json");
    ASSERT_TRUE(alone);
    world = recording::setUp(bundleOf(alone->project), *alone->project.scenarios.at(0));
    world.step();
    EXPECT_THAT(fieldsOf(EventType::ClipBegin, "trail"),
                testing::IsSupersetOf({Datum{"width", 10}, Datum::ofText("style", "wide"),
                                       Datum::ofTruth("glows", true),
                                       Datum::ofText("note", "two words"), Datum{"drift", -2}}));
}

TEST_F(CastingMage, EndsAClipUnderItsOldTypeWhenAReloadChangesThat) {
    project.skills[0].edit().tracks[0].customType = "streak";
    ASSERT_EQ(world.reload(bundleOf(project)), Fault::None);
    world.step();
    EXPECT_FALSE(fieldsOf(EventType::ClipEnd, "trail").empty());
    EXPECT_FALSE(fieldsOf(EventType::ClipBegin, "streak").empty());
}

TEST_F(CastingMage, HoldsTheStatusThatAReloadGivesItsArea) {
    std::get<std::vector<model::AreaKey>>(project.skills[0].edit().tracks[3].items)[0]
        .insideStatus = "Chill";
    ASSERT_EQ(world.reload(bundleOf(project)), Fault::None);
    world.step();
    EXPECT_EQ(world.stacks(mage, "Slow"), 0);
    EXPECT_EQ(world.stacks(mage, "Chill"), 1);
}

TEST_F(CastingMage, CountsItsStacksByTheRuleThatAReloadBrings) {
    world.addStatus(mage, "Mark");
    world.addStatus(mage, "Mark", mage);
    EXPECT_EQ(world.stacks(mage, "Mark"), 2);
    project.statuses[2].stacking = model::Stacking::Strongest;
    ASSERT_EQ(world.reload(bundleOf(project)), Fault::None);
    EXPECT_EQ(world.stacks(mage, "Mark"), 1);
}

TEST_F(CastingMage, NeverGivesOutAnIdThatAProjectileHasForItsOwner) {
    world.despawn(world.spawn("post", 2).unit);
    const UnitId next = World(world).spawn("post", 3).unit;
    world.internals().world.projectiles.at(0).from.unit = next;
    ASSERT_EQ(world.restore(world.snapshot()), Fault::None);
    const UnitId post = world.spawn("post", 3).unit;
    EXPECT_EQ(post.index, next.index);
    EXPECT_NE(post, next);
}

TEST_F(CastingMage, RefusesASnapshotWhosePartsContradictEachOther) {
    const UnitId post = world.spawn("post", 2).unit;
    for (const UnitId owner : {post, UnitId{9, 1}}) {
        World damaged = world;
        damaged.internals().world.projectiles.at(0).from.unit = owner;
        EXPECT_EQ(world.restore(damaged.snapshot()), Fault::DamagedSnapshot);
    }
    World damaged = world;
    refOf(damaged.internals(), mage, 1)->layer.due = runtime::Due::Skill;
    EXPECT_EQ(world.restore(damaged.snapshot()), Fault::DamagedSnapshot);
}

TEST_F(CastingMage, HoldsAnAreasStatusWhileTheGameReportsTheContact) {
    World hosted(world.bundle(), 0, {.kind = ArenaKind::Off, .findHits = false});
    const UnitId unit = hosted.spawn("mage", 1, {.state = "cast"}).unit;
    std::vector<LiveShape> shapes;
    for (const bool isInside : {false, true, true, false}) {
        hosted.stepToHit();
        hosted.listShapes(shapes);
        const auto area = std::ranges::find(shapes, LiveShape::Use::Projectile, &LiveShape::use);
        ASSERT_NE(area, shapes.end());
        if (isInside) {
            hosted.reportContact(*area, unit);
        }
        hosted.step();
        EXPECT_EQ(hosted.stacks(unit, "Slow"), isInside ? 1 : 0) << hosted.tick();
    }
}

} // namespace
} // namespace waza::test
