#include "core/api/state_hooks.h"

#include "core/runtime/world/unit_ref.h"
#include "waza/director.h"

#include <algorithm>
#include <ranges>

namespace waza::api {
namespace {

/// The skill that the switch under way at the first of `events` starts, if any.
Name skillAboutToStart(std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.unit != events.front().unit || event.type == EventType::Switch) {
            break;
        }
        if (event.type == EventType::SkillStart) {
            return event.name;
        }
    }
    return {};
}

/// While it lives, inputs go to a copy of the world, and no recorder or link hears of them.
class Sandbox {
public:
    Sandbox(runtime::Simulation& simulation, runtime::WorldState& spare)
        : simulation_(simulation), real_(spare),
          observers_(std::exchange(simulation.observers, {})),
          events_(std::exchange(simulation.log.growing, {})) {
        real_ = simulation.world;
        // The world keeps its own arrays, to which the game may hold spans.
        std::swap(real_, simulation.world);
    }
    ~Sandbox() {
        std::swap(real_, simulation_.world);
        simulation_.observers = std::move(observers_);
        simulation_.log.growing = std::move(events_);
    }
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

private:
    runtime::Simulation& simulation_;
    runtime::WorldState& real_;
    std::vector<runtime::WorldObserver*> observers_;
    runtime::EventList events_;
};

} // namespace

void StateHooks::attach(Name character, Name state, StateFactory factory) {
    classes_[{character, state}] = std::make_shared<Class>(Class{std::move(factory)});
}

void StateHooks::tell(const runtime::EventList& list) {
    const std::span<const Event> events = list.events;
    for (std::size_t i = 0; i < events.size(); ++i) {
        tellFirst(events.subspan(i), {list.payload(events[i])});
    }
    ++batch_;
}

void StateHooks::update(UnitId unit) {
    const Slot& slot = slotOf(unit);
    for (const Instance& each : slot.held) {
        call(unit, slot.skill, [&](Unit& it) { each.object->update(it); });
    }
}

std::vector<Event>& StateHooks::queued() const {
    return director_->world().internals().world.hooks.forHooks.events;
}

void StateHooks::markSentByCode(std::size_t first) const {
    for (std::vector<Event>& events = queued(); first < events.size(); ++first) {
        if (events[first].type == EventType::Send) {
            events[first].reason = sentByCode;
        }
    }
}

StateHooks::Slot& StateHooks::slotOf(UnitId unit) {
    slots_.resize(std::max<std::size_t>(slots_.size(), std::size_t{unit.index} + 1));
    Slot& slot = slots_[unit.index];
    if (slot.unit != unit) {
        moveTo(slot, {.unit = unit});
    }
    return slot;
}

Name StateHooks::skillFor(const Slot& slot) const {
    return slot.skill || slot.stoppedInBatch != batch_ ? slot.skill : slot.stopped;
}

/// The events after the first show which skill an entry is about to start.
void StateHooks::tellFirst(std::span<const Event> events, Payload payload) {
    const Event& event = events.front();
    if (event.type == EventType::Send) {
        return;
    }
    Slot& slot = slotOf(event.unit);
    switch (event.type) {
    case EventType::SkillStart:
        slot.skill = event.name;
        break;
    case EventType::SkillEnd:
        stopSkill(slot, event.name, event.reason);
        break;
    case EventType::Exit:
        exit(slot, event.name);
        break;
    case EventType::Enter:
        slot.stopped = {};
        enter(slot, event.detail, event.name, slot.skill ? slot.skill : skillAboutToStart(events));
        break;
    case EventType::Refresh:
        if (!slot.held.empty() && slot.held.back().state == event.name) {
            call(slot.unit, skillFor(slot),
                 [&](Unit& it) { slot.held.back().object->refresh(it); });
        }
        break;
    case EventType::FrameEvent:
        for (const Instance& each : slot.held) {
            call(slot.unit, skillFor(slot),
                 [&](Unit& it) { each.object->frameEvent(it, event.name, payload); });
        }
        break;
    default:
        break;
    }
}

void StateHooks::enter(Slot& slot, Name character, Name state, Name skill) {
    const auto found = classes_.find({character, state});
    if (found == classes_.end()) {
        return;
    }
    Class& pool = *found->second;
    if (pool.spare.empty()) {
        pool.spare.push_back(pool.make ? pool.make() : nullptr);
    }
    std::unique_ptr<State> object = std::move(pool.spare.back());
    pool.spare.pop_back();
    if (object) {
        slot.held.push_back({state, found->second, std::move(object)});
        call(slot.unit, skill, [&](Unit& it) { slot.held.back().object->enter(it); });
    }
}

void StateHooks::exit(Slot& slot, Name state) {
    const auto found = std::ranges::find(slot.held, state, &Instance::state);
    if (found == slot.held.end()) {
        return;
    }
    Instance left = std::move(*found);
    slot.held.erase(found);
    call(slot.unit, skillFor(slot), [&](Unit& it) { left.object->exit(it); });
    left.object->reset();
    left.pool->spare.push_back(std::move(left.object));
}

void StateHooks::stopSkill(Slot& slot, Name skill, Reason reason, std::size_t firstHeld) {
    slot.skill = {};
    slot.stopped = skill;
    slot.stoppedInBatch = batch_;
    for (const Instance& each : std::span(slot.held).subspan(firstHeld)) {
        call(slot.unit, skill, [&](Unit& it) { each.object->skillStopped(it, reason); });
    }
}

void StateHooks::followWorld() {
    findPositions();
    slots_.resize(positions_.size());
    std::optional<Sandbox> sandbox;
    isRestoring_ = true;
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        if (!sandbox && !isAt(slots_[index], positions_[index])) {
            sandbox.emplace(director_->world().internals(), spareWorld_);
        }
        moveTo(slots_[index], positions_[index]);
    }
    isRestoring_ = false;
    ++batch_;
}

void StateHooks::findPositions() {
    runtime::Simulation& simulation = director_->world().internals();
    const auto restart = [](Position& position, UnitId unit, Name character) {
        position.unit = unit;
        position.character = character;
        position.states.clear();
        position.skill = {};
    };
    positions_.resize(std::max(slots_.size(), simulation.world.unitSlots.size()));
    for (Position& position : positions_) {
        restart(position, {}, {});
    }
    forEachUnit(simulation, [&](const runtime::UnitRef& self) {
        Position& position = positions_[self.id().index];
        restart(position, self.id(), self.character.name);
        if (self.table.isPinned && self.hasStarted() && self.extras().fate != runtime::Fate::Gone) {
            for (const compiled::Index state : self.character.states[self.layer.state].path) {
                position.states.push_back(self.stateName(state));
            }
            position.skill = self.layer.isRunning ? self.skill().name : Name();
        }
    });
    for (const Event& event : std::views::reverse(queued())) {
        Position& position = positions_[event.unit.index];
        if (position.unit != event.unit) {
            restart(position, event.unit, event.detail);
        }
        if (event.type == EventType::Enter) {
            std::erase(position.states, event.name);
        } else if (event.type == EventType::Exit) {
            position.states.push_back(event.name);
        } else if (event.type == EventType::SkillStart || event.type == EventType::SkillEnd) {
            position.skill = event.type == EventType::SkillEnd ? event.name : Name();
        }
    }
    for (Position& position : positions_) {
        position.leaf = position.states.empty() ? Name() : position.states.back();
        std::erase_if(position.states,
                      [&](Name state) { return !classes_.contains({position.character, state}); });
    }
}

std::size_t StateHooks::countRight(const Slot& slot, const Position& position) {
    std::size_t right = 0;
    while (slot.unit == position.unit && right < slot.held.size() &&
           right < position.states.size() && slot.held[right].state == position.states[right] &&
           (position.states[right] != position.leaf || slot.skill == position.skill)) {
        ++right;
    }
    return right;
}

bool StateHooks::isAt(const Slot& slot, const Position& position) {
    return slot.held.size() == position.states.size() &&
           countRight(slot, position) == slot.held.size();
}

void StateHooks::moveTo(Slot& slot, const Position& position) {
    const std::size_t right = countRight(slot, position);
    if (slot.skill) {
        stopSkill(slot, slot.skill, Reason::Interrupted, right);
    }
    while (slot.held.size() > right) {
        exit(slot, slot.held.back().state);
    }
    slot.unit = position.unit;
    slot.skill = position.skill;
    slot.stopped = {};
    for (const Name state : std::span(position.states).subspan(right)) {
        enter(slot, position.character, state, position.skill);
    }
}

} // namespace waza::api
