#include "core/recording/script.h"
#include "core/runtime/physics/shapes.h"
#include "tests/support/play.h"

#include <gtest/gtest.h>

#include <random>
#include <set>

// Properties of small worlds that are made for them, where generated fights would seldom get.
namespace waza::test {
namespace {

class Dice {
public:
    explicit Dice(unsigned seed) : random_(seed) {}

    int between(int least, int most) {
        return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
    }
    Box box(int spread, int largest) {
        return {between(-spread, spread), between(-spread, spread), between(1, largest),
                between(1, largest)};
    }

private:
    std::mt19937 random_;
};

/// It fires as it appears, `vx` and `vy` a tick for `life` ticks.
Bundle shootingRange(const std::string& shape, int pierce) {
    return bundleOf(projectOf(
        R"("skills": [{"name": "shot", "length": 2, "tracks": [{"type": "Projectile", "keyframes": [{"frame": 0,
            "origin": [12, -20], "vx": "dx", "vy": "dy", "lifetime": "life", "damage": 1, "pierce": )" +
        std::to_string(pierce) + ", " + shape + R"(}]}]},
           {"name": "ball", "length": 9, "loop": true, "tracks": [{"type": "HurtBox", "clips": [{"start": 0, "end": 9, "circle": [0, -20, 9]}]}]}],
        "characters": [
          {"name": "gun", "body": [-10, -40, 20, 40], "variables": {"dx": 0, "dy": 0, "life": 1}, "entry": "fire", "states": [{"name": "fire", "play": "shot"}]},
          {"name": "post", "body": [-2, -40, 4, 40], "entry": "idle", "states": [{"name": "idle"}]},
          {"name": "giant", "body": [-25, -60, 50, 60], "entry": "idle", "states": [{"name": "idle"}]},
          {"name": "ball", "entry": "idle", "states": [{"name": "idle", "play": "ball"}]}], "scenarios": [])"));
}

std::set<std::int64_t> victimsOf(World world, Point path, int ticks) {
    const UnitId gun = world.spawn("gun", "gun").unit;
    world.set(gun, "dx", path.x / ticks);
    world.set(gun, "dy", path.y / ticks);
    world.set(gun, "life", ticks);
    std::set<std::int64_t> victims;
    while (world.tick() <= ticks) {
        world.step();
        for (const Event& event : world.events()) {
            if (event.type == EventType::Hit) {
                victims.insert(world.key(event.other).number);
            }
        }
    }
    return victims;
}

TEST(Collision, AShotHitsTheSameVictimsAtAnySpeedAlongTheSameLine) {
    constexpr std::array shapes{R"("box": [-2, -2, 4, 4])", R"("box": [0, -3, 40, 6])",
                                R"("circle": [0, 0, 5])", R"("sector": [0, 0, 14, 0, 80])"};
    constexpr std::array characters{"post", "giant", "ball"};
    std::size_t hits = 0;
    for (unsigned seed = 0; seed < 120; ++seed) {
        Dice dice(seed);
        const Point path{dice.between(-5, 5) * 100,
                         dice.between(1, 4) * (seed % 2 == 0 ? 100 : -100)};
        const auto besidePath = [&](int part) {
            return Point{share(path.x, part, 100) + dice.between(-25, 25),
                         share(path.y, part, 100) + dice.between(-25, 25)};
        };
        Arena arena{.kind = ArenaKind::TopDown};
        if (const Point corner = besidePath(dice.between(40, 100)); seed % 3 != 0) {
            arena.walls.push_back(
                {corner.x - 20, corner.y - 40, dice.between(1, 60), dice.between(1, 60)});
        }
        World world(shootingRange(shapes.at(seed % shapes.size()), dice.between(0, 5)), 0, arena);
        // A step apart, since a dead heat within one tick goes to the nearer middle.
        for (int key = 0; key < 6; ++key) {
            const UnitId unit = world.spawn(characters.at(dice.between(0, 2)), key).unit;
            const Point place = besidePath(5 + key * 18);
            world.set(unit, "x", place.x);
            world.set(unit, "y", place.y);
        }
        const std::set<std::int64_t> slowly = victimsOf(world, path, 200);
        for (const int ticks : {1, 2, 5, 25}) {
            ASSERT_EQ(victimsOf(world, path, ticks), slowly) << "seed " << seed << " in " << ticks;
        }
        hits += slowly.size();
    }
    EXPECT_GT(hits, 150U);
}

TEST(Collision, NoBodyEndsInsideAWall) {
    const Bundle bundle = bundleOf(projectOf(R"j("skills": [
          {"name": "call", "length": 30, "tracks": [
            {"type": "Spawn", "when": "!has_owner", "keyframes": [{"frame": 0, "character": "giant", "anchor": "aim", "origin": [20, 0], "lifetime": 20}]},
            {"type": "HitBox", "clips": [{"start": 2, "end": 4, "circle": [0, -20, 90], "push": {"distance": 300, "frames": 2, "direction": "away"}}]},
            {"type": "Attach", "clips": [{"start": 2, "end": 8, "offset": [150, -90], "keys": [{"at": 5, "offset": [-150, 40]}], "interpolate": true}]}]}],
        "characters": [
          {"name": "man", "body": [-10, -40, 20, 40], "gravity": 1, "entry": "idle", "states": [{"name": "idle"}, {"name": "call", "play": "call"}]},
          {"name": "giant", "extends": "man", "body": [-22, -70, 44, 70]}], "scenarios": [])j"));
    int contacts = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {
        Dice dice(seed);
        Arena arena{.kind = seed % 2 == 0 ? ArenaKind::Side : ArenaKind::TopDown,
                    .pushBodies = true};
        // A pen, with room in its middle for the units to start in.
        arena.walls = {
            {-301, -300, 1, 600}, {300, -300, 1, 600}, {-301, -301, 602, 1}, {-301, 300, 602, 1}};
        while (arena.walls.size() < 14) {
            if (const Box wall = dice.box(280, 70); !runtime::overlap(wall, {-70, -80, 140, 80})) {
                arena.walls.push_back(wall);
            }
        }
        World world(bundle, seed, arena);
        for (int key = 0; key < 4; ++key) {
            world.set(world.spawn("man", key).unit, "x", key * 30 - 45);
        }
        while (world.tick() < 100) {
            const UnitId pushed = world.find(dice.between(0, 3));
            world.set(pushed, "vx", dice.between(-250, 250));
            world.set(pushed, "vy", dice.between(-250, 250));
            if (world.tick() % 5 == 0) {
                world.setAim(pushed, Point{dice.between(-400, 400), dice.between(-400, 0)});
                world.switchTo(pushed, "call", "call");
            }
            world.step();
            std::vector<LiveShape> shapes;
            world.listShapes(shapes);
            std::erase_if(shapes,
                          [](const LiveShape& shape) { return shape.use != LiveShape::Use::Hurt; });
            for (const LiveShape& body : shapes) {
                ASSERT_TRUE(runtime::overlap(body.box, {-300, -300, 600, 600})) << seed;
                for (const Box& wall : arena.walls) {
                    ASSERT_FALSE(runtime::overlap(body.box, wall))
                        << "seed " << seed << " at " << world.tick();
                    contacts +=
                        runtime::overlap(runtime::sweptBack(body.box, {1, 1}), wall) ? 1 : 0;
                }
            }
        }
    }
    EXPECT_GT(contacts, 500);
}

TEST(Buffs, ATimedBuffLeavesNoTrace) {
    const Bundle bundle = bundleOf(projectOf(R"j("statuses": [
          {"name": "Rage", "frames": "source.time", "max_stacks": 3, "modifiers": [{"variable": "power", "add": "source.gift", "scale": 1.5}]},
          {"name": "Vigour", "frames": "source.time", "max_stacks": 2, "modifiers": [{"variable": "max_hp", "add": "source.gift * 10"}, {"variable": "armor", "scale": 0.5}]}],
        "skills": [{"name": "train", "length": 7, "data": {"bonus": 4, "next": "armor + 2"}, "tracks": [
          {"type": "Event", "keyframes": [{"frame": 3, "event": "grow", "do": ["power = min(power * 1.1 + 1, 500)", "armor = skill.next", "max_hp += max_hp / 50", "heal(999)"]}]}]}],
        "characters": [{"name": "hero", "variables": {"power": 10, "armor": 8, "max_hp": 100, "gift": 1, "time": 1}, "entry": "idle",
          "states": [{"name": "idle"}, {"name": "train", "play": "train", "enter": "armor += skill.bonus", "exit": "armor -= skill.bonus"}],
          "transitions": [{"from": "idle", "to": "train", "on": "go"}, {"from": "train", "to": "idle", "on": "end"}]}], "scenarios": [])j"));
    for (unsigned seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        World plain(bundle);
        for (int key = 0; key < 4; ++key) {
            plain.spawn("hero", key);
        }
        World buffed = plain;
        const UnitId hero = plain.find(0);
        bool hasDiffered = false;
        while (plain.tick() < 160) {
            const UnitId giver = plain.find(dice.between(1, 3));
            const int gift = dice.between(1, 9);
            const int time = dice.between(1, 40);
            const bool trains = dice.between(0, 9) == 0;
            for (World* world : {&plain, &buffed}) {
                world->set(giver, "gift", gift);
                world->set(giver, "time", time);
                if (trains) {
                    world->send(hero, "go");
                }
            }
            if (plain.tick() < 100 && dice.between(0, 5) == 0) {
                buffed.addStatus(hero, dice.between(0, 1) == 0 ? "Rage" : "Vigour", giver);
            }
            plain.step();
            buffed.step();
            hasDiffered = hasDiffered || buffed.get(hero, "hp") != plain.get(hero, "hp");
        }
        EXPECT_TRUE(hasDiffered) << seed;
        ASSERT_EQ(buffed.hash(), plain.hash()) << seed;
    }
}

} // namespace
} // namespace waza::test
