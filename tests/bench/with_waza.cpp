#include "tests/bench/workload.h"
#include "waza/world.h"

#include <stdexcept>

namespace waza::bench {
namespace {

// The katana sample's player, less what needs an arena or a hit.
constexpr std::string_view project = R"({
  "format": "waza", "version": 1,
  "skills": [
    {"name": "attack", "length": 18,
     "tracks": [{"type": "Event", "keyframes": [{"frame": 6, "event": "swing"}]}]},
    {"name": "roll", "length": 20}],
  "characters": [{
    "name": "player", "variables": {"move_x": 0}, "entry": "idle",
    "states": [
      {"name": "idle"}, {"name": "run"}, {"name": "jump"}, {"name": "fall"},
      {"name": "roll", "play": "roll"}, {"name": "attack", "play": "attack"},
      {"name": "dead", "sealed": true}],
    "transitions": [
      {"from": "*", "to": "dead", "when": "hp <= 0", "priority": 100},
      {"from": ["idle", "run"], "to": "jump", "on": "jump", "when": "on_floor"},
      {"from": ["idle", "run"], "to": "roll", "on": "roll"},
      {"from": ["idle", "run", "jump", "fall"], "to": "attack", "on": "attack"},
      {"from": ["idle", "run"], "to": "fall", "when": "!on_floor"},
      {"from": "idle", "to": "run", "when": "move_x != 0"},
      {"from": "run", "to": "idle", "when": "move_x == 0"},
      {"from": "jump", "to": "fall", "when": "vy >= 0"},
      {"from": "fall", "to": "idle", "when": "on_floor && move_x == 0"},
      {"from": "fall", "to": "run", "when": "on_floor"},
      {"from": "roll", "to": "run", "on": "end", "when": "move_x != 0"},
      {"from": "roll", "to": "idle", "on": "end"},
      {"from": "attack", "to": "fall", "when": "finished && !on_floor && vy >= 0"},
      {"from": "attack", "to": "idle", "when": "finished && on_floor && move_x == 0"},
      {"from": "attack", "to": "run", "when": "finished && on_floor && move_x != 0"},
      {"from": "attack", "to": "jump", "when": "finished && vy < 0"},
      {"from": "dead", "to": "idle", "when": "hp > 0"}]}]})";

World populatedWorld() {
    const Result<Bundle> bundle = Bundle::parse(project);
    if (!bundle) {
        throw std::logic_error(bundle.diagnostics.front().toString());
    }
    World world(*bundle, 0, {.kind = ArenaKind::Off, .findHits = false});
    for (const EventType unwanted :
         {EventType::Enter, EventType::Exit, EventType::SkillStart, EventType::SkillEnd}) {
        world.report(unwanted, false);
    }
    for (int unit = 0; unit < unitCount; ++unit) {
        world.spawn("player", unit);
    }
    return world;
}

/// A tick's inputs, in the form that a world takes them.
class Columns {
public:
    void give(World& world, std::span<const Input> inputs) {
        const std::span<const UnitId> units = world.units("player");
        attackers_.clear();
        rollers_.clear();
        jumpers_.clear();
        for (std::size_t row = 0; row < inputs.size(); ++row) {
            const Input input = inputs[row];
            hp_[row] = input.isDead ? 0 : 100;
            moveX_[row] = input.isMoving ? 1 : 0;
            vy_[row] = input.isRising ? -1 : 0;
            onFloor_[row] = input.isOnFloor ? 1 : 0;
            if (input.pressesAttack) {
                attackers_.push_back(units[row]);
            }
            if (input.pressesRoll) {
                rollers_.push_back(units[row]);
            }
            if (input.pressesJump) {
                jumpers_.push_back(units[row]);
            }
        }
        world.setColumn("player", "hp", hp_);
        world.setColumn("player", "move_x", moveX_);
        world.setColumn("player", "vy", vy_);
        world.setColumn("player", "on_floor", onFloor_);
        world.send(attackers_, "attack");
        world.send(rollers_, "roll");
        world.send(jumpers_, "jump");
    }

private:
    std::vector<Fixed> hp_ = std::vector<Fixed>(unitCount);
    std::vector<Fixed> moveX_ = hp_, vy_ = hp_, onFloor_ = hp_;
    std::vector<UnitId> attackers_, rollers_, jumpers_;
};

} // namespace

Outcome playWithWaza(const Inputs& inputs) {
    World world = populatedWorld();
    Columns columns;
    Outcome outcome;
    for (int tick = 0; tick < tickCount; ++tick) {
        columns.give(world, inputs.at(tick));
        world.step();
        for (const Event& event : world.events()) {
            outcome.add(tick, event.unit.index, event.name);
        }
    }
    return outcome;
}

} // namespace waza::bench
