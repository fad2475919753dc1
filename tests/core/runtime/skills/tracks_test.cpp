#include "tests/core/runtime/bout.h"

#include <set>

namespace waza::test {
namespace {

using testing::ElementsAre;

std::string motion(const std::string& members) {
    return R"({"type": "Motion", "clips": [{)" + members + "}]}";
}

/// An Event track that runs `seen = expression` on these frames.
std::string see(const std::string& expression, const std::vector<int>& frames = {0}) {
    std::string keys;
    for (const int frame : frames) {
        keys += R"({"event": "e", "frame": )" + std::to_string(frame) + R"(, "do": "seen = )" +
                expression + "\"},";
    }
    return R"({"type": "Event", "keyframes": [)" + keys + "]}";
}

TEST(Motion, ADisplacementIsExactEasedAndMirrored) {
    Bout bout({.tracks = motion(
                   R"("start": 2, "end": 9, "mode": "displacement", "x": 100, "ease": "in")"),
               .a = R"("variables": {"facing": -1})"});
    EXPECT_EQ(bout.get(2, "a", "x"), "-2.0408");
    EXPECT_EQ(bout.get(8, "a", "x"), "-100");
    EXPECT_EQ(bout.get(20, "a", "x"), "-100");
}

TEST(Motion, AVelocityMakesAJumpOrADashThatIgnoresGravity) {
    Bout bout({.tracks = motion(R"("start": 0, "end": 1, "y": -5)") + ',' +
                         motion(R"("start": 3, "end": 8, "x": 8, "end_x": 0, "gravity": false)"),
               .character = R"("gravity": 1)"});
    EXPECT_EQ(bout.get(2, "a", "y"), "-9");
    EXPECT_EQ(bout.get(7, "a", "y"), "-9");
    EXPECT_EQ(bout.get(8, "a", "y"), "-8");
    EXPECT_EQ(bout.get(20, "a", "x"), "20");
}

TEST(Animation, EachSpriteHasItsOwnDurationAndTheLastStays) {
    Bout bout(
        {.tracks =
             R"({"type": "Animation", "clips": [{"start": 0, "end": 3, "sprite": "raise"}, {"start": 3, "end": 40, "sprite": "cut"}]})",
         .character = R"("sprite": "rest")"});
    EXPECT_THAT(bout.events(EventType::Sprite), ElementsAre("0 a raise", "3 a cut"));
    const UnitId a = bout.after(0).find("a");
    EXPECT_EQ(bout.after(2).pose(a).sprite, "raise");
    EXPECT_EQ(bout.after(60).pose(a).sprite, "cut");
    EXPECT_EQ(bout.after(60).pose(bout.after(60).find("b")).sprite, "rest");
}

TEST(Presentation, EffectsAndTheCameraAreEvents) {
    Bout bout(
        {.tracks =
             R"({"type": "Effect", "clips": [{"start": 1, "end": 5, "effect": "slash", "origin": [20, -9]}, {"start": 2, "end": 9, "effect": "dust", "attached": false}]},
                            {"type": "Camera", "clips": [{"start": 4, "end": 10, "shake": 3, "flash": 0.5}]})",
         .a = R"("variables": {"x": 5, "facing": -1})"});
    EXPECT_THAT(bout.events(EventType::Effect, {"x", "y", "facing", "frames", "attached"}),
                ElementsAre("1 a slash -15 -9 -1 4 1", "2 a dust 5 0 -1 7 0"));
    EXPECT_THAT(bout.events(EventType::Camera, {"shake", "flash", "frames"}),
                ElementsAre("4 a 3 0.5 6"));
}

TEST(Presentation, ASoundIsDrawnByTheSeed) {
    const Bundle bundle =
        Bout(
            {R"({"type": "Sound", "keyframes": [{"frame": 0, "sounds": ["one", "two", "three"]}]})"})
            .after(0)
            .bundle();
    const auto soundFor = [&](std::uint64_t seed) {
        World world(bundle, seed);
        world.spawn("fighter", "a", {.state = "attack"});
        world.step();
        return std::ranges::find(world.events(), EventType::Sound, &Event::type)->name;
    };
    std::set<Name> heard;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        heard.insert(soundFor(seed));
        EXPECT_EQ(soundFor(seed), soundFor(seed));
    }
    EXPECT_EQ(heard, (std::set<Name>{"one", "two", "three"}));
}

TEST(Tracks, AConditionIsReadAsEachClipBegins) {
    Bout bout(
        {.tracks =
             R"({"type": "Window", "when": "power > 1", "clips": [{"start": 0, "end": 9, "name": "w"}, {"start": 10, "end": 19, "name": "w"}]})",
         .script =
             R"({"tick": 3, "unit": "a", "set": {"power": 2}}, {"tick": 12, "unit": "a", "set": {"power": 0}})"});
    const UnitId a = bout.after(0).find("a");
    EXPECT_FALSE(bout.after(5).window(a, "w"));
    EXPECT_TRUE(bout.after(15).window(a, "w"));
    EXPECT_THAT(bout.events(EventType::ClipEnd), ElementsAre("19 a Window"));
}

TEST(Data, HasAValueForEachLevelAndTheLastBeyond) {
    for (const auto& [level, damage] : {std::pair{"1", "40"}, {"2", "60"}, {"9", "80"}}) {
        Bout bout({.tracks = see("skill.damage"),
                   .skill = R"("data": {"damage": [40, 60, 80]})",
                   .a = R"("levels": {"move": )" + std::string(level) + '}'});
        EXPECT_EQ(bout.get(0, "a", "seen"), damage);
    }
}

TEST(Data, ASkillInheritsItsBasesDataAndCostAndSharesItsCooldownAndLevel) {
    World world(bundleOf(projectOf(R"("skills": [
        {"name": "fire", "cooldown": 9, "cost": {"hp": 10}, "data": {"damage": [1, 2], "range": 3}, "tracks": []},
        {"name": "red", "base": "fire", "length": 3, "tracks": []}, {"name": "blue", "base": "fire", "length": 3, "data": {"range": 4}, "tracks": []}],
        "characters": [{"name": "mage", "entry": "s", "states": [{"name": "s"}], "transitions": [
            {"from": "s", "to": "s", "on": "red", "skill": "red"}, {"from": "s", "to": "s", "on": "blue", "skill": "blue"}]}])")));
    const UnitId mage = world.spawn("mage", 1).unit;
    world.setLevel(mage, "fire", 2);
    world.send(mage, "blue");
    world.step();
    world.send(mage, "red");
    world.step();
    EXPECT_EQ(world.skill(mage), "blue");
    EXPECT_EQ(world.cooldown(mage, "red"), 7);
    EXPECT_EQ(world.get(mage, "hp"), 90);
    EXPECT_EQ(world.skillData(mage, "damage"), 2);
    EXPECT_EQ(world.skillData(mage, "range"), 4);
}

TEST(Statuses, AddToAndScaleAVariableWhileHeld) {
    Bout bout(
        {.tracks = R"({"type": "Status", "clips": [{"start": 5, "end": 7, "status": "Double"}]})",
         .script =
             R"({"tick": 1, "unit": "a", "add": "Plus"}, {"tick": 2, "unit": "a", "add": "Plus"})",
         .project =
             R"("statuses": [{"name": "Plus", "frames": 8, "max_stacks": 2, "modifiers": [{"variable": "power", "add": 3}]}, {"name": "Double", "modifiers": [{"variable": "power", "scale": 2}]}])"});
    for (const auto& [tick, power] :
         {std::pair{0, "1"}, {1, "4"}, {2, "7"}, {5, "14"}, {7, "7"}, {9, "1"}}) {
        EXPECT_EQ(bout.get(tick, "a", "power"), power) << tick;
    }
}

TEST(Statuses, RememberTheirMakerAndItsValuesAtTheTime) {
    Bout bout(
        {.tracks = hitBox(R"("start": 0, "end": 1, "box": [0, -30, 50, 20], "status": "Burn")"),
         .script = R"({"tick": 1, "unit": "a", "set": {"power": 99}})",
         .project =
             R"("statuses": [{"name": "Burn", "frames": 6, "period": 3, "each": "hp -= source.power + source.heat"}])",
         .skill = R"("data": {"heat": 5})",
         .a = R"("variables": {"power": 2})"});
    EXPECT_THAT(bout.events(EventType::StatusAdded), ElementsAre("0 b Burn a"));
    EXPECT_EQ(bout.get(50, "b", "hp"), "86");
}

TEST(Expressions, ReadTheTargetAsThePhaseBegan) {
    const std::string swap =
        R"({"type": "Event", "keyframes": [{"frame": 0, "event": "e", "do": "power = target.power"}]})";
    Bout bout({.tracks = swap + ',' + see("distance + state_ticks", {7}),
               .units = fighter("b", R"("x": 30, "y": -40, "power": 2)",
                                R"("state": "attack", "target": "a")"),
               .a = R"("target": "b")"});
    EXPECT_EQ(bout.get(0, "a", "power"), "2");
    EXPECT_EQ(bout.get(0, "b", "power"), "1");
    EXPECT_EQ(bout.get(7, "a", "seen"), "57");
}

TEST(Expressions, ReadyAsksForTheCooldownAndTheCost) {
    Bout bout(
        {.tracks = see("ready(move) ? 1 : 0", {1, 9, 12}),
         .script =
             R"({"tick": 0, "unit": "b", "send": "attack", "set": {"power": 2}}, {"tick": 11, "unit": "b", "set": {"power": 0}})",
         .skill = R"("cooldown": 5, "cost": {"power": 1})"});
    EXPECT_EQ(bout.get(1, "b", "seen"), "0");
    EXPECT_EQ(bout.get(9, "b", "seen"), "1");
    EXPECT_EQ(bout.get(12, "b", "seen"), "0");
}

TEST(Expressions, EachRandomIsADrawOfItsOwn) {
    Bout bout({see("random - random", {0, 1})});
    EXPECT_NE(bout.get(0, "a", "seen"), "0");
    EXPECT_NE(bout.get(0, "a", "seen"), bout.get(1, "a", "seen"));
}

TEST(Events, ADeclaredTypeFillsItsDefaultsAndChecksWhatIsSent) {
    Bout bout(
        {.tracks =
             R"({"type": "Event", "keyframes": [{"frame": 0, "event": "loot", "data": {"item": "gold coin"}}]})",
         .project =
             R"("events": [{"name": "loot", "fields": {"item": "", "count": 3, "rare": false}}])"});
    World world = bout.after(0);
    const auto payload =
        world.payload(*std::ranges::find(world.events(), EventType::FrameEvent, &Event::type));
    EXPECT_THAT(std::vector(payload.begin(), payload.end()),
                ElementsAre(Datum::ofText("item", "gold coin"), Datum{"count", 3},
                            Datum::ofTruth("rare", false)));
    EXPECT_EQ(world.bundle().text(payload[0].text()), "gold coin");
    EXPECT_EQ(world.send(world.find("a"), "loot", std::array{Datum{"rare", 1}}), Fault::WrongType);
    EXPECT_EQ(world.send(world.find("a"), "loot", std::array{Datum{"cuont", 1}}),
              Fault::UnknownField);
}

} // namespace
} // namespace waza::test
