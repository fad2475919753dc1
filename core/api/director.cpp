#include "waza/director.h"

#include "core/api/cast.h"
#include "core/runtime/reading.h"

#include <set>
#include <utility>

namespace waza {
namespace {

using compiled::indexOf;
using compiled::none;
using runtime::Pause;

constexpr Name fromAnyState("*");

Fault checkState(const World& world, Name character, StateId state) {
    const compiled::Project& project = world.bundle().tables();
    const compiled::Index index = project.characterIndex(character);
    if (index == none) {
        return Fault::UnknownCharacter;
    }
    return indexOf(project.characters[index]->states, state.name()) == none ? Fault::UnknownState
                                                                            : Fault::None;
}

/// The unit that a handler of this event would be called for, and the name that it goes by.
std::pair<UnitId, Name> addressOf(const Event& event) {
    if (event.type == EventType::Send || event.type == EventType::FrameEvent) {
        return {event.unit, event.name};
    }
    if (event.type == EventType::Hit && event.reason != Reason::Armor) {
        return {event.other, event.reason == Reason::Guard ? "guard_hit" : "hit"};
    }
    return {};
}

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

} // namespace

class Director::Implementation {
public:
    Implementation(Director& owner, World& directed)
        : director(owner), world(directed), pacer(directed.bundle().fps()) {}

    bool mayGoOn() {
        const bool goesOn = world.internals().mayGoOn();
        if (!goesOn) {
            // A held world can be reloaded.
            tellHooks();
        }
        return goesOn;
    }

    void runTo(Pause pause) {
        assert(!isCalling_ && "a hook must not step its own director");
        runtime::Simulation& simulation = world.internals();
        do {
            const Pause from = simulation.world.pause;
            if (from == Pause::BeforeTick) {
                beginTick();
            }
            const Pause next = from == Pause::BeforeTick ? Pause::BeforePlay : Pause::BeforeHit;
            runUntil(simulation, from == Pause::BeforeHit ? Pause::BeforeTick : next);
            settle();
            if (from == Pause::BeforeTick) {
                callUpdates();
                settle();
            }
        } while (simulation.world.pause != pause);
    }

    void switchTo(UnitId unit, Name state, Name skill) {
        if (!isCalling_ && !world.state(unit)) {
            apply(world.internals(), runtime::Input{runtime::Input::Kind::Start, unit});
            tellHooks();
            makeQueuedSwitches();
        }
        queued_.push_back({unit, state, skill});
        if (!isCalling_) {
            tellHooks();
            makeQueuedSwitches();
        }
    }

    Director& director;
    World& world;
    Pacer pacer;
    api::Cast cast;
    std::set<Name> characters;
    std::map<std::tuple<Name, Name, Name>, Handler> handlers;
    std::function<void(UnitId, Fault, StateId)> faultListener;
    runtime::EventLog log;

private:
    struct QueuedSwitch {
        UnitId unit;
        Name state;
        Name skill;
    };
    /// Where a unit stood at the event being told.
    struct Course {
        std::uint64_t batch = 0;
        UnitId unit;
        Name leaf;
        Name skill;
        bool isPlaying = false;
        std::size_t lastSwitch = 0; ///< Its place in the events. An entry does not count.
    };

    bool isDirected(UnitId unit) const { return characters.contains(world.character(unit)); }

    /// A restore may have brought back a world from before the classes were attached.
    void beginTick() {
        world.setReported(EventType::Send, true);
        cast.releaseStale(world);
        for (const Name character : characters) {
            // A reload may have taken the character away.
            const compiled::Index table = world.bundle().tables().characterIndex(character);
            if (table != none && !world.internals().world.tables[table].isPinned) {
                apply(world.internals(),
                      runtime::Input{.kind = runtime::Input::Kind::Pin, .name = character});
            }
        }
    }

    /// The leaf and the groups around it, outermost first.
    template <class Visit> void forEachStateAround(UnitId unit, Name leaf, const Visit& visit) {
        const std::optional<runtime::Actor> actor = actorOf(world.internals(), unit);
        const compiled::Index index = actor ? indexOf(actor->character.states, leaf) : none;
        if (index != none) {
            const auto& states = actor->character.states;
            for (const compiled::Index state : states[index].path) {
                visit(states[state].name);
            }
        }
    }

    template <class Hook> void call(UnitId id, Name state, Name skill, const Hook& hook) {
        if (State* instance =
                world.contains(id) ? cast.acquire(id, world.character(id), state) : nullptr) {
            Unit unit(director, id, skill);
            const bool wasCalling = std::exchange(isCalling_, true);
            hook(*instance, unit);
            isCalling_ = wasCalling;
        }
    }

    void callUpdates() {
        updated_.clear();
        for (const Name character : characters) {
            updated_.insert(updated_.end(), world.units(character).begin(),
                            world.units(character).end());
        }
        for (const UnitId id : updated_) {
            if (!world.contains(id) || actorOf(world.internals(), id)->unit.isFrozen) {
                continue;
            }
            const Name leaf = world.state(id);
            // After a rollback the unit may hold instances of states that it is not in.
            cast.release(id, [&](Name held) {
                bool isAround = false;
                forEachStateAround(id, leaf, [&](Name state) { isAround |= state == held; });
                return !isAround;
            });
            forEachStateAround(id, leaf, [&](Name state) {
                call(id, state, world.skill(id), [](State& it, Unit& unit) { it.update(unit); });
            });
        }
    }

    /// Calls hooks and handlers, and makes the switches that they ask for, until nothing is left.
    void settle() {
        tellHooks();
        makeQueuedSwitches();
        // What a handler sends waits for the next fixed point, so this ends.
        std::swap(waiting_, handled_);
        waiting_.clear();
        for (const Event& event : handled_.events) {
            handle(event.unit, event.name, {handled_.payload(event)});
            makeQueuedSwitches();
        }
        handled_.clear();
    }

    void makeQueuedSwitches() {
        for (int round = 0; round < limits::redirects && !queued_.empty(); ++round) {
            std::swap(queued_, switching_);
            queued_.clear();
            for (const QueuedSwitch& each : switching_) {
                world.switchTo(each.unit, each.state, each.skill);
                tellHooks();
            }
        }
    }

    void handle(UnitId id, Name event, Payload payload) {
        const Name character = world.character(id);
        const std::optional<runtime::Actor> actor = actorOf(world.internals(), id);
        if (!actor || !actor->hasStarted()) {
            return;
        }
        auto found = actor->character.states[actor->unit.state].isSealed
                         ? handlers.end()
                         : handlers.find({character, fromAnyState, event});
        forEachStateAround(id, world.state(id), [&](Name state) {
            const auto inner = handlers.find({character, state, event});
            found = inner == handlers.end() ? found : inner;
        });
        if (found == handlers.end() || !found->second) {
            return;
        }
        Unit unit(director, id, world.skill(id));
        isCalling_ = true;
        const StateId next = found->second(unit, payload);
        const Fault fault = next ? director.switchTo(id, next) : Fault::None;
        if (next && fault == Fault::None) {
            apply(world.internals(), runtime::Input{runtime::Input::Kind::Withdraw, id, event});
        } else if (fault != Fault::None && faultListener) {
            faultListener(id, fault, next);
        }
        isCalling_ = false;
    }

    Course& courseOf(UnitId unit) {
        // The first is for events of no unit, such as a trap's hit.
        const std::size_t index = unit ? std::size_t{unit.index} + 1 : 0;
        courses_.resize(std::max(courses_.size(), index + 1));
        Course& course = courses_[index];
        if (course.unit != unit || course.batch != batch_) {
            course = {batch_, unit, world.state(unit), world.skill(unit), bool(world.skill(unit))};
        }
        return course;
    }

    /// Hooks are called after the fact, so this winds each unit back to before the events.
    void retrace(std::span<const Event> events) {
        for (std::size_t i = events.size(); i-- > 0;) {
            const Event& event = events[i];
            Course& course = courseOf(event.unit);
            if (event.type == EventType::Switch) {
                course.leaf = event.detail;
                course.lastSwitch =
                    std::max(course.lastSwitch, event.reason == Reason::Entry ? 0 : i);
            } else if (event.type == EventType::SkillStart || event.type == EventType::SkillEnd) {
                course.isPlaying = event.type == EventType::SkillEnd;
                course.skill = course.isPlaying ? event.name : Name();
            }
        }
    }

    void tellHooks() {
        runtime::EventLog& source = world.internals().log;
        source.publish();
        const std::span<const Event> events = source.published.events;
        retrace(events);
        for (std::size_t i = 0; i < events.size(); ++i) {
            const Payload payload{source.published.payload(events[i])};
            log.growing.add(events[i], payload.data);
            if (isDirected(events[i].unit)) {
                tell(events.subspan(i), payload);
            }
            if (events[i].type == EventType::Switch && events[i].reason != Reason::Entry) {
                forgetOutdated(events[i]);
            }
            const auto [unit, name] = addressOf(events[i]);
            if (name && isDirected(unit) && courseOf(unit).lastSwitch <= i) {
                waiting_.add({.type = events[i].type, .unit = unit, .name = name}, payload.data);
            }
        }
        ++batch_;
    }

    /// The data's own switch comes before any handler. A forced one drops what the old skill
    /// raised.
    void forgetOutdated(const Event& change) {
        for (runtime::EventList* list : {&waiting_, &handled_}) {
            for (Event& event : list->events) {
                const bool isOfSkill = event.type == EventType::FrameEvent || event.name == "end" ||
                                       event.name == "loop";
                if (event.unit == change.unit && (isOfSkill || change.reason != Reason::Forced)) {
                    event.unit = {};
                }
            }
        }
    }

    /// Tells the first of `events`. Those after it show which skill an entry is about to start.
    void tell(std::span<const Event> events, Payload payload) {
        const Event& event = events.front();
        const UnitId id = event.unit;
        const Course course = courseOf(id);
        const auto callAround = [&](Name skill, const auto& hook) {
            forEachStateAround(id, course.leaf, [&](Name state) { call(id, state, skill, hook); });
        };
        switch (event.type) {
        case EventType::SkillEnd:
            callAround(event.name,
                       [&](State& it, Unit& unit) { it.skillStopped(unit, event.reason); });
            courseOf(id).isPlaying = false;
            break;
        case EventType::SkillStart:
            courseOf(id).isPlaying = true;
            break;
        case EventType::Exit:
            call(id, event.name, course.skill, [](State& it, Unit& unit) { it.exit(unit); });
            cast.release(id, [&](Name held) { return held == event.name; });
            break;
        case EventType::Enter:
            courseOf(id).leaf = event.name;
            courseOf(id).skill = course.isPlaying ? course.skill : skillAboutToStart(events);
            call(id, event.name, courseOf(id).skill, [](State& it, Unit& unit) { it.enter(unit); });
            break;
        case EventType::Refresh:
            call(id, event.name, course.skill, [](State& it, Unit& unit) { it.refresh(unit); });
            break;
        case EventType::FrameEvent:
            callAround(event.detail,
                       [&](State& it, Unit& unit) { it.frameEvent(unit, event.name, payload); });
            break;
        default:
            break;
        }
    }

    std::vector<QueuedSwitch> queued_, switching_;
    runtime::EventList waiting_, handled_;
    std::vector<Course> courses_;
    std::vector<UnitId> updated_;
    std::uint64_t batch_ = 1;
    bool isCalling_ = false;
};

Director::Director(World& world) : self_(std::make_unique<Implementation>(*this, world)) {
    world.setReported(EventType::Send, true);
}

Director::~Director() = default;

World& Director::world() const {
    return self_->world;
}

Fault Director::attach(Name character, StateId state, StateFactory factory) {
    const Fault fault = checkState(world(), character, state);
    if (fault == Fault::None) {
        self_->cast.attach(character, state.name(), std::move(factory));
        self_->characters.insert(character);
    }
    return fault;
}

Fault Director::on(Name character, StateId state, Name event, Handler handler) {
    const Fault fault = checkState(world(), character, state);
    if (fault != Fault::None && (fault != Fault::UnknownState || state != fromAnyState)) {
        return fault;
    }
    self_->handlers[{character, state.name(), event}] = std::move(handler);
    self_->characters.insert(character);
    return Fault::None;
}

Fault Director::map(Name character, StateId state, Name event, StateId to) {
    const Fault fault = checkState(world(), character, to);
    return fault != Fault::None ? fault
                                : on(character, state, event, [to](Unit&, Payload) { return to; });
}

void Director::onFault(std::function<void(UnitId, Fault, StateId)> listener) {
    self_->faultListener = std::move(listener);
}

Fault Director::switchTo(UnitId unit, StateId state, Name skill) {
    const std::optional<runtime::Actor> actor = actorOf(world().internals(), unit);
    if (!actor) {
        return Fault::StaleUnit;
    }
    if (indexOf(actor->character.states, state.name()) == none) {
        return Fault::UnknownState;
    }
    if (skill && indexOf(actor->character.skills, skill) == none) {
        return Fault::UnknownSkill;
    }
    self_->switchTo(unit, state.name(), skill);
    return Fault::None;
}

Stepped Director::step() {
    const Stepped stepped = runTick();
    publish();
    return stepped;
}

Stepped Director::stepToHit() {
    const bool goesOn = self_->mayGoOn();
    if (goesOn && world().internals().world.pause != Pause::BeforeHit) {
        self_->runTo(Pause::BeforeHit);
    }
    publish();
    return goesOn ? Stepped::Ran : Stepped::Paused;
}

int Director::advance(double seconds, const std::function<void(int)>& beforeTick) {
    const int due = self_->pacer.ticksFor(seconds);
    int ran = 0;
    // Asked first, so that a tick which is held does not get its inputs over and over.
    for (; ran < due && self_->mayGoOn(); ++ran) {
        if (beforeTick) {
            beforeTick(world().tick());
        }
        self_->runTo(Pause::BeforeTick);
    }
    if (ran < due) {
        self_->pacer.dropOwed();
    }
    publish();
    return ran;
}

Stepped Director::runTick() {
    const bool goesOn = self_->mayGoOn();
    if (goesOn) {
        self_->runTo(Pause::BeforeTick);
    }
    return goesOn ? Stepped::Ran : Stepped::Paused;
}

void Director::publish() {
    self_->log.publish();
}

Pacer& Director::pacer() {
    return self_->pacer;
}

std::span<const Event> Director::events() const {
    return self_->log.published.events;
}

Payload Director::payload(const Event& event) const {
    return {self_->log.published.payload(event)};
}

} // namespace waza
