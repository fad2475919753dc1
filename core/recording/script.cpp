#include "core/recording/script.h"

#include "core/compile/tables.h"
#include "core/runtime/input/world_input.h"

#include <algorithm>

namespace waza::recording {
namespace {

/// Remembers the first of many faults.
struct FirstFault {
    Fault fault = Fault::None;
    void operator()(Fault next) { fault = fault == Fault::None ? next : fault; }
};

Name teamName(const Scalar& team) {
    if (const auto* text = std::get_if<std::string>(&team)) {
        return *text;
    }
    return compiled::datumOf({}, team).value.toString();
}

void applySettings(World& world, UnitId unit, const Map<Scalar>& values, const Map<int>& levels,
                   FirstFault& note) {
    for (const auto& [name, value] : values) {
        note(apply(
            world.internals(),
            runtime::Input{runtime::Input::Kind::Set, unit, {}, compiled::datumOf(name, value)}));
    }
    for (const auto& [skill, level] : levels) {
        note(world.setLevel(unit, skill, level));
    }
}

UnitId named(const World& world, const std::string& name) {
    return name.empty() ? UnitId() : world.find(name);
}

} // namespace

World setUp(const Bundle& bundle, const model::Scenario& scenario) {
    World world(bundle, static_cast<std::uint64_t>(scenario.seed),
                static_cast<const Arena&>(scenario.arena));
    FirstFault checkedByTheCompiler;
    for (const model::Unit& unit : scenario.units) {
        const UnitId id =
            world
                .spawn(unit.character, unit.name,
                       {unit.team ? teamName(*unit.team) : Name(), unit.state, unit.skill})
                .unit;
        applySettings(world, id, unit.variables, unit.levels, checkedByTheCompiler);
        if (unit.aim) {
            world.setAim(id, unit.aim);
        }
    }
    for (const model::Unit& unit : scenario.units) {
        if (!unit.target.empty()) {
            world.setTarget(world.find(unit.name), world.find(unit.target));
        }
    }
    return world;
}

Fault applyStep(World& world, const model::Step& step) {
    const UnitId unit = named(world, step.unit);
    FirstFault note;
    applySettings(world, unit, step.set, step.levels, note);
    if (step.target) {
        note(world.setTarget(unit, named(world, *step.target)));
    }
    if (step.aim || step.aimAhead) {
        note(world.setAim(unit, step.aimAhead ? std::nullopt : step.aim));
    }
    if (!step.remove.empty()) {
        note(world.removeStatus(unit, step.remove));
    }
    if (!step.add.empty()) {
        note(world.addStatus(unit, step.add));
    }
    if (!step.switchTo.empty()) {
        note(world.switchTo(unit, step.switchTo, step.skill));
    }
    for (const std::string& button : step.release) {
        note(world.setButton(unit, button, false));
    }
    for (const std::string& button : step.press) {
        note(world.setButton(unit, button, true));
    }
    if (!step.send.empty()) {
        std::vector<Datum> payload;
        payload.reserve(step.data.size());
        for (const auto& [name, value] : step.data) {
            payload.push_back(compiled::datumOf(name, value));
        }
        note(world.send(unit, step.send, payload));
    }
    if (const auto& hit = step.hit) {
        note(world.hit(unit,
                       {named(world, hit->by), hit->damage, hit->stun, hit->stop, hit->reaction}));
    }
    return note.fault;
}

Script::Script(std::vector<model::Step> steps) : steps_(std::move(steps)) {
    std::ranges::stable_sort(steps_.edit(), {}, &model::Step::tick);
}

void Script::add(model::Step step) {
    std::vector<model::Step>& steps = steps_.edit();
    const auto place = std::ranges::upper_bound(steps, step.tick, {}, &model::Step::tick);
    steps.insert(place, std::move(step));
}

Script Script::detachedFrom(int tick) const {
    return inputLog_ ? Script(std::make_shared<const InputLog>(inputLog_->from(tick))) : *this;
}

void Script::give(World& world) const {
    for (const model::Step& step :
         std::ranges::equal_range(*steps_, world.tick(), {}, &model::Step::tick)) {
        applyStep(world, step);
    }
}

std::optional<Checksum> Script::step(World& world, UnitDirectory* units) const {
    stepToHit(world, units);
    return stepFromHit(world, units);
}

void Script::stepToHit(World& world, UnitDirectory* units) const {
    give(world);
    playToHit(world, logged(world), units);
}

std::optional<Checksum> Script::stepFromHit(World& world, UnitDirectory* units) const {
    return playFromHit(world, logged(world), units);
}

std::span<const std::byte> Script::logged(const World& world) const {
    return inputLog_ ? inputLog_->inputsOf(world.tick()) : std::span<const std::byte>();
}

} // namespace waza::recording
