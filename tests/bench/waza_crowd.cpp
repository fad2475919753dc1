#include "tests/bench/waza_crowd.h"

#include <stdexcept>

namespace waza::bench {
namespace {

// The states and transitions of the katana sample's player, with none of its actions or clips.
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

constexpr Name player("player");

/// Only the signs of these matter to the character, so each is just its flag's bit.
void unpack(const Input* __restrict inputs, std::size_t count, std::int32_t* __restrict hp,
            std::int32_t* __restrict moveX, std::int32_t* __restrict vy,
            std::int32_t* __restrict onFloor) {
    for (std::size_t row = 0; row < count; ++row) {
        const std::int32_t flags = inputs[row].flags;
        hp[row] = Input::dead - (flags & Input::dead);
        moveX[row] = flags & Input::moving;
        vy[row] = -(flags & Input::rising);
        onFloor[row] = flags & Input::onFloor;
    }
}

Bundle bundleOrFail(const Result<Bundle>& loaded) {
    if (!loaded) {
        throw std::runtime_error(loaded.diagnostics.front().toString());
    }
    return *loaded;
}

} // namespace

Bundle bundleOfText(std::string_view json) {
    return bundleOrFail(Bundle::parse(json));
}

Bundle sampleBundle(const std::string& name) {
    return bundleOrFail(Bundle::load(std::filesystem::path(WAZA_SOURCE_DIR) / "samples" / name));
}

World bareWorld(const Bundle& bundle, Name character, std::uint32_t units) {
    World world(bundle, 0, {.kind = ArenaKind::Off, .findHits = false});
    for (const EventType unwanted :
         {EventType::Enter, EventType::Exit, EventType::SkillStart, EventType::SkillEnd}) {
        world.setReported(unwanted, false);
    }
    for (std::uint32_t unit = 0; unit < units; ++unit) {
        world.spawn(character, unit);
    }
    return world;
}

WazaCrowd::WazaCrowd(std::uint32_t units) : WazaCrowd(bundleOfText(project), units) {}

WazaCrowd::WazaCrowd(const Bundle& bundle, std::uint32_t units)
    : world(bareWorld(bundle, player, units)), columns_(4, std::vector<std::int32_t>(units)),
      receivers_(units + 1) {
    world.step();
}

void WazaCrowd::step(int tick, const TickInputs& inputs, Outcome& outcome) {
    static constexpr std::array<std::pair<std::uint8_t, Name>, 3> buttons{
        {{Input::attack, "attack"}, {Input::roll, "roll"}, {Input::jump, "jump"}}};
    static constexpr std::array<Name, 4> variables{"hp", "move_x", "vy", "on_floor"};
    unpack(inputs.units.data(), inputs.units.size(), columns_[0].data(), columns_[1].data(),
           columns_[2].data(), columns_[3].data());
    for (std::size_t i = 0; i < variables.size(); ++i) {
        world.setColumn(player, variables[i], columns_[i]);
    }
    const std::span<const UnitId> units = world.units(player);
    for (const auto& [button, event] : buttons) {
        std::size_t count = 0;
        for (const Press& press : inputs.presses) {
            receivers_[count] = units[press.unit];
            count += press.button == button ? 1 : 0;
        }
        world.send(std::span(receivers_).first(count), event);
    }
    world.step();
    for (const Event& event : world.events()) {
        outcome.add(tick, event.unit.index, event.name.hash());
    }
}

} // namespace waza::bench
