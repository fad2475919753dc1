#include "core/debug/stops.h"

#include "core/debug/narrator.h"
#include "core/recording/trace.h"
#include "core/runtime/actor.h"

#include <algorithm>

namespace waza::debug {

namespace {

/// The unit's character, or the base of it, that has this name. Null if there is none.
const model::Character* ancestorNamed(const World& world, UnitId unit, const std::string& name) {
    const std::optional<runtime::Actor> actor = actorOf(world.internals(), unit);
    return actor ? model::findNamed(actor->character.lineage, name) : nullptr;
}

} // namespace

StopFinder::StopFinder(recording::Run& run, std::vector<Breakpoint> breakpoints)
    : run_(&run), breakpoints_(std::move(breakpoints)), world_(run.copyBefore(0)),
      units_(world_.units()), counts_(breakpoints_.size()) {
    lookAtValues();
    met_.clear();
    // What is true from the start stops on tick 0.
    std::erase_if(values_, [&](const auto& value) {
        return breakpoints_[value.first.first].kind == Breakpoint::Kind::Truth;
    });
}

std::optional<Stop> StopFinder::next(int first, int end) {
    auto index = static_cast<std::size_t>(std::ranges::lower_bound(stops_, first, {}, &Stop::tick) -
                                          stops_.begin());
    for (;; searchTick()) {
        for (; index < stops_.size(); ++index) {
            if (const Stop& stop = stops_[index]; stop.tick >= first && isDue(stop)) {
                return stop.tick < end ? std::optional(stop) : std::nullopt;
            }
        }
        if (searched() >= end) {
            return std::nullopt;
        }
    }
}

std::optional<Stop> StopFinder::previous(int end) {
    while (searched() < end) {
        searchTick();
    }
    const auto found = std::find_if(stops_.rbegin(), stops_.rend(), [&](const Stop& stop) {
        return stop.tick < end && isDue(stop);
    });
    return found == stops_.rend() ? std::nullopt : std::optional(*found);
}

int StopFinder::count(std::size_t breakpoint, int end) {
    while (searched() < end) {
        searchTick();
    }
    const auto found = std::find_if(stops_.rbegin(), stops_.rend(), [&](const Stop& stop) {
        return stop.tick < end && stop.breakpoint == breakpoint;
    });
    return found == stops_.rend() ? 0 : found->count;
}

bool StopFinder::isDue(const Stop& stop) const {
    const Breakpoint& breakpoint = breakpoints_[stop.breakpoint];
    return breakpoint.isEnabled && stop.count >= breakpoint.fromHit;
}

void StopFinder::searchTick() {
    const int tick = searched();
    run_->extendTo(tick + 1);
    const std::span<const Event> events = run_->events(tick, tick + 1);
    // A blow can end a skill on the very tick that opens the frame.
    run_->script().give(world_);
    world_.stepToHit();
    std::erase_if(units_, [&](UnitId unit) { return !world_.contains(unit); });
    lookAtFrames(events);
    world_.step();
    if (std::ranges::count(events, EventType::Spawn, &Event::type) > 0) {
        units_ = world_.units();
    }
    lookAtFrames({});
    lookAtValues();
    for (const Event& event : events) {
        lookAt(event);
    }
    for (const auto& [index, unit] : std::exchange(met_, {})) {
        const Breakpoint& breakpoint = breakpoints_[index];
        const std::string& name = run_->units()[unit].name;
        if (!breakpoint.unit.empty() && breakpoint.unit != name) {
            continue;
        }
        if (!breakpoint.condition.empty()) {
            const auto holds =
                watches_.evaluate(world_, unit, breakpoint.condition, expr::ValueType::Truth);
            if (!holds || holds->value == 0) {
                continue;
            }
        }
        stops_.push_back({tick, index, name, ++counts_[index]});
    }
}

void StopFinder::lookAtFrames(std::span<const Event> events) {
    for (const Event& event : events) {
        const bool isLap = event.type == EventType::Send && event.name == "loop";
        if (isLap) {
            positions_.erase(event.unit);
        }
    }
    for (const UnitId unit : units_) {
        if (!world_.contains(unit)) {
            continue;
        }
        const runtime::Actor actor = *actorOf(world_.internals(), unit);
        const Position now{actor.unit.plays, actor.unit.opened};
        const auto [before, isFirst] = positions_.try_emplace(unit, now);
        if ((!isFirst && std::exchange(before->second, now) == now) || !actor.unit.isRunning) {
            continue;
        }
        for (std::size_t i = 0; i < breakpoints_.size(); ++i) {
            const Breakpoint& each = breakpoints_[i];
            if (each.kind == Breakpoint::Kind::Frame && each.number == actor.unit.opened &&
                actor.skill().name == each.name) {
                met_.emplace(i, unit);
            }
        }
    }
}

void StopFinder::lookAtValues() {
    for (std::size_t i = 0; i < breakpoints_.size(); ++i) {
        const bool isTruth = breakpoints_[i].kind == Breakpoint::Kind::Truth;
        if (!isTruth && breakpoints_[i].kind != Breakpoint::Kind::Change) {
            continue;
        }
        for (const UnitId unit : units_) {
            const auto now =
                watches_.evaluate(world_, unit, breakpoints_[i].name,
                                  isTruth ? expr::ValueType::Truth : expr::ValueType::Any);
            if (now && !isTruth) {
                // The value with which a unit appears is no change.
                values_.try_emplace({i, unit}, now->value);
            }
            if (now && std::exchange(values_[{i, unit}], now->value) != now->value &&
                (!isTruth || now->value != 0)) {
                met_.emplace(i, unit);
            }
        }
    }
}

void StopFinder::lookAt(const Event& event) {
    for (std::size_t i = 0; i < breakpoints_.size(); ++i) {
        if (isMetBy(breakpoints_[i], event)) {
            const bool isVictim = event.type == EventType::Hit && !breakpoints_[i].unit.empty() &&
                                  world_.find(breakpoints_[i].unit) == event.other;
            met_.emplace(i, isVictim ? event.other : Narrator::subjectOf(event));
        }
    }
}

bool StopFinder::isMetBy(const Breakpoint& breakpoint, const Event& event) const {
    using enum Breakpoint::Kind;
    switch (breakpoint.kind) {
    case Enter:
    case Leave:
        return event.type == (breakpoint.kind == Enter ? EventType::Enter : EventType::Exit) &&
               event.name == breakpoint.name &&
               ancestorNamed(world_, event.unit, breakpoint.character) != nullptr;
    case Transition: {
        const model::Character* character =
            event.type == EventType::Switch || event.type == EventType::Refresh
                ? ancestorNamed(world_, event.unit, breakpoint.character)
                : nullptr;
        const model::Transition* transition =
            character == nullptr ? nullptr : transitionOf(breakpoint, *character);
        return transition != nullptr && transition->id == event.source;
    }
    case Frame:
        return isFrameMetBy(breakpoint, event);
    case Hit:
        return event.type == EventType::Hit &&
               (breakpoint.name.empty() || event.name == breakpoint.name);
    default:
        return false;
    }
}

// Two frames are reached and never opened: the one past the end, and that of a State keyframe which
// starts another skill.
bool StopFinder::isFrameMetBy(const Breakpoint& breakpoint, const Event& event) const {
    const bool isFinish = event.reason == Reason::Finished && event.name == breakpoint.name;
    if (!isFinish && event.reason != Reason::Keyframe) {
        return false;
    }
    const auto& skills = actorOf(world_.internals(), event.unit)->character.skills;
    const compiled::Index index = compiled::indexOf(skills, breakpoint.name);
    if (index == compiled::none) {
        return false;
    }
    return isFinish ? skills[index].length == breakpoint.number
                    : std::ranges::any_of(skills[index].items, [&](const compiled::Item& item) {
                          return item.source == event.source && item.start == breakpoint.number;
                      });
}

} // namespace waza::debug
