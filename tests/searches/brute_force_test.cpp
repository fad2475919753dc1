#include "core/base/random.h"
#include "core/search/playtest/bot.h"
#include "tests/core/search/replays.h"

#include <gmock/gmock.h>

#include <map>

namespace waza::test {
namespace {

const std::array<std::string, 3> moves{"a", "b", "c"};
constexpr int wall = 5000;

/// With the one letter of `move` for each `@`.
std::string withNames(std::string text, const std::string& move) {
    std::ranges::replace(text, '@', move.front());
    return text;
}

/// Three attacks with random frames, pushback, costs, cooldowns and cancels, and a walk.
model::Project generated(int seed) {
    search::Dice dice(seed);
    const auto between = [&](int least, int most) {
        return std::to_string(least + dice.below(most - least + 1));
    };
    std::string skills;
    std::string states;
    std::string ways;
    for (const std::string& move : moves) {
        const int start = 1 + dice.below(4);
        const int length = start + 3 + dice.below(4);
        skills +=
            R"({"name": ")" + move + R"(", "length": )" + std::to_string(length) +
            R"(, "cooldown": )" + (dice.oneIn(3) ? between(10, 20) : "0") + R"(, "cost": {"mp": )" +
            between(dice.oneIn(4) ? 0 : 1, 2) +
            R"(}, "tracks": [{"type": "HitBox", "clips": [{"start": )" + std::to_string(start) +
            R"(, "end": )" + std::to_string(start + 1 + dice.below(2)) + R"(, "box": [8, -30, )" +
            between(6, 20) + R"(, 10], "damage": )" + between(2, 12) + R"(, "stun": )" +
            between(4, 11) + R"(, "stop": )" + between(0, 2) + R"(, "push": {"distance": )" +
            std::to_string(2 * dice.below(3)) +
            R"(, "frames": 1}}]}, {"type": "Window", "clips": [{"name": "cancel", "start": )" +
            between(start, start + 2) + R"(, "end": )" + std::to_string(length) + "}]}]},";
        states += withNames(R"({"name": "@", "play": "@"},)", move);
        ways += withNames(R"({"from": ["idle", "walk"], "to": "@", "on": "@"},
                             {"from": "@", "to": "idle", "on": "end"},)",
                          move);
        if (const std::string& next = moves[dice.below(3)]; next != move) {
            ways += withNames(R"({"from": "@", )", move);
            ways += withNames(R"j("to": "@", "on": "@", "when": "window(cancel) && connected"},)j",
                              next);
        }
    }
    return projectOf(R"j("combo_scaling": "max(1 - combo * 0.2, 0.4)", "skills": [)j" + skills +
                     R"(],
        "characters": [
            {"name": "hero", "body": [-8, -40, 16, 40], "entry": "idle",
             "variables": {"mp": )" +
                     between(3, 6) + R"(, "move_x": 0},
             "inputs": {"a": {"buffer": 0}, "b": {"buffer": 0}, "c": {"buffer": 0}},
             "states": [)" +
                     states + R"({"name": "idle"},
                        {"name": "walk", "update": "vx = move_x * 2", "exit": "vx = 0"}],
             "transitions": [)" +
                     ways + R"({"from": "idle", "to": "walk", "when": "move_x != 0"},
                             {"from": "walk", "to": "idle", "when": "move_x == 0"}]},
            {"name": "foe", "body": [-8, -40, 16, 40], "entry": "idle",
             "states": [{"name": "idle"}, {"name": "hurt"}],
             "transitions": [{"from": "*", "to": "hurt", "on": "hit", "restart": true},
                             {"from": "hurt", "to": "idle", "when": "stun == 0"}]}],
        "scenarios": [{"name": "main", "units": [],
                       "arena": {"walls": [[5000, -99, 9, 99]], "push_bodies": true}}])");
}

/// Every input on every tick. The runtime's own combo counter says when a combo has ended.
class BruteForce {
public:
    explicit BruteForce(const model::Project& project) : bundle_(bundleOf(project)) {}

    /// None where a combo can come back to a state that it has been in.
    std::optional<Fixed> bestDamage() {
        Fixed best;
        for (const int place : {0, wall - 8}) {
            for (int distance = 16; distance <= 36; distance += 2) {
                for (const std::string& move : moves) {
                    best = std::max(best, damageOf(afterFirstHit(place, distance, move)));
                }
            }
        }
        return hasLoop_ ? std::nullopt : std::optional(best);
    }

private:
    static constexpr int health = 100'000;

    void step(World& world, const std::string& button) const {
        world.setButton(hero_, button, true);
        world.step();
        world.setButton(hero_, button, false);
    }

    World afterFirstHit(int place, int distance, const std::string& move) {
        World world(bundle_, 0, {.walls = {{wall, -99, 9, 99}}, .pushBodies = true});
        hero_ = world.spawn("hero", 1).unit;
        foe_ = world.spawn("foe", 2).unit;
        world.set(hero_, "x", place - distance);
        world.set(foe_, "x", place);
        world.set(foe_, "hp", health);
        for (step(world, move); world.tick() < 8 && world.combo(foe_) == 0;) {
            world.step();
        }
        return world;
    }

    /// What the combo has dealt, and the most that it can still deal.
    Fixed damageOf(const World& world) {
        if (world.combo(foe_) == 0 || hasLoop_) {
            return 0;
        }
        const Fixed dealt = health - world.get(foe_, "hp");
        const auto [known, isNew] = toCome_.try_emplace(keyOf(world));
        if (isNew) {
            Fixed best = dealt;
            for (const std::string& button : {moves[0], moves[1], moves[2], std::string()}) {
                for (const int stick : {1, 0, -1}) {
                    World next = world;
                    next.set(hero_, "move_x", stick);
                    step(next, button);
                    best = std::max(best, damageOf(next));
                }
            }
            known->second = best - dealt;
        }
        hasLoop_ = hasLoop_ || !known->second;
        return dealt + known->second.value_or(0);
    }

    std::uint64_t keyOf(const World& world) const {
        const Fixed place = world.get(foe_, "x");
        std::uint64_t key = world.state(hero_).hash();
        for (const Fixed part : std::initializer_list<Fixed>{
                 world.frame(hero_), world.freeze(hero_), world.freeze(foe_),
                 world.get(foe_, "stun"), std::min(world.combo(foe_), 3), world.get(hero_, "mp"),
                 place - world.get(hero_, "x"), int{place > wall / 2}, world.cooldown(hero_, "a"),
                 world.cooldown(hero_, "b"), world.cooldown(hero_, "c")}) {
            key = mix(key, part.raw());
        }
        // Presses wait through hit-stop, which the public interface does not show.
        const runtime::UnitRef hero = *refOf(world.internals(), hero_);
        for (const runtime::PendingEvent& event : hero.world.pending.of(hero.unit.pending)) {
            key += event.name.hash();
        }
        return key;
    }

    Bundle bundle_;
    UnitId hero_, foe_;
    /// By state. None while the search is still inside it.
    std::map<std::uint64_t, std::optional<Fixed>> toCome_;
    bool hasLoop_ = false;
};

class GeneratedKits : public testing::TestWithParam<int> {};

TEST_P(GeneratedKits, TheSearchAgreesWithBruteForce) {
    const model::Project project = generated(GetParam());
    const search::ComboReport report =
        combosOf(project, {.attacker = "hero", .victim = "foe", .threads = 1});
    EXPECT_TRUE(report.isComplete);
    const search::Combo& best = report.combos.at(0);
    const std::optional<Fixed> damage = BruteForce(project).bestDamage();
    EXPECT_EQ(best.isInfinite() ? std::nullopt : std::optional(best.damage), damage)
        << best.routeText();
}

INSTANTIATE_TEST_SUITE_P(Seeds, GeneratedKits, testing::Range(1, 10));

} // namespace
} // namespace waza::test
