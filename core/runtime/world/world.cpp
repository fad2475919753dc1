#include "waza/world.h"

#include "core/base/message.h"
#include "core/base/random.h"
#include "core/runtime/machine/hook_collector.h"
#include "core/runtime/physics/arena_change.h"
#include "core/runtime/snapshot/reload.h"

#include <array>
#include <map>

// World's inputs and its clock. world_bulk.cpp, world_queries.cpp and ../snapshot have the rest.
namespace waza {
namespace {

using InputKind = runtime::Input::Kind;

constexpr Message divisionInPlay{Severity::Warning, "division-by-zero",
                                 "'{0}' divided by zero on tick {1}, which gave 0"};
constexpr Message overflowInPlay{
    Severity::Warning, "overflow",
    "'{0}' overflowed on tick {1}: numbers stop at 922337203685477.5807, and at its negative"};
constexpr Message cycleInPlay{
    Severity::Warning, "redirect-cycle",
    "these state switches kept looping on tick {1}, and were stopped: {0}"};

constexpr Message handlerLoop{Severity::Warning, "handler-loop",
                              "handlers kept sending '{0}' on tick {1}, and were stopped; give one "
                              "a \"when\" that ends the loop"};
constexpr Message runawaySpawning{Severity::Warning, "too-many-units",
                                  "no '{0}' was spawned on tick {1}, as too many spawned units "
                                  "exist; give them a \"lifetime\", or spawn fewer"};
constexpr Message noRoomToSpawn{
    Severity::Warning, "no-room",
    "no '{0}' was spawned on tick {1}, as its body does not fit between the walls there"};

constexpr Message runawayProjectiles{
    Severity::Warning, "too-many-projectiles",
    "a projectile of '{0}' started no other on tick {1}, as too many are in flight"};

const Message& messageFor(Reason problem) {
    switch (problem) {
    case Reason::Cycle:
        return cycleInPlay;
    case Reason::HandlerLoop:
        return handlerLoop;
    case Reason::NoRoom:
        return noRoomToSpawn;
    case Reason::TooManyUnits:
        return runawaySpawning;
    case Reason::TooManyProjectiles:
        return runawayProjectiles;
    case Reason::Overflow:
        return overflowInPlay;
    default:
        return divisionInPlay;
    }
}

/// What `target` keeps of its log as it becomes `source`. A game hears of reloaded data once,
/// whether that comes by a reload or from a copy, and however often it rolls back.
runtime::EventLog::Kept keptAgainst(const runtime::Simulation& target,
                                    const runtime::Simulation& source) {
    runtime::EventLog::Kept kept = target.log.kept();
    if (kept.reloads == 0 && source.isReloaded && &source.project() != &target.project()) {
        kept.reloads = 1;
    }
    return kept;
}

} // namespace

int Bundle::fps() const {
    return tables_->source.fps;
}

std::uint64_t Bundle::fingerprint() const {
    std::uint64_t hash = mix(tables_->fingerprint, compiled::rulesVersion);
    hash = mix(hash, static_cast<std::uint64_t>(fps()));
    // The order of the project's skills breaks ties between hits.
    std::map<compiled::Index, Name> played;
    for (const auto& character : tables_->characters) {
        for (const compiled::Skill& skill : character->skills) {
            played.emplace(skill.rank, skill.name);
        }
    }
    for (const auto& [rank, skill] : played) {
        hash = mix(hash, skill.hash());
    }
    return hash;
}

std::string_view Bundle::text(Name name) const {
    return tables_->text(name);
}

Diagnostic Bundle::explain(const Event& problem, std::span<const Datum> payload) const {
    std::string subject(text(problem.name));
    for (const Datum& state : payload) {
        subject += subject.empty() ? "" : " → ";
        subject += text(state.text());
    }
    return messageFor(problem.reason)
        .at(placeOf(problem.source), {subject, std::to_string(problem.tick)});
}

std::string_view describe(Fault fault) {
    constexpr auto words = std::to_array<std::string_view>(
        {"no fault", "the unit is gone", "unknown character", "unknown variable", "unknown state",
         "unknown skill", "unknown status", "unknown payload field", "wrong type",
         "wrong number of values", "the key is taken", "the snapshot is damaged",
         "it is of other data", "the machine has started", "the data breaks a rule",
         "unknown input", "a tick is under way"});
    static_assert(words.size() == static_cast<std::size_t>(Fault::InsideTick) + 1);
    const auto index = static_cast<std::size_t>(fault);
    return index < words.size() ? words[index] : "an unknown fault";
}

World::World(Bundle bundle, std::uint64_t seed, Arena arena)
    : simulation_(std::make_unique<runtime::Simulation>(std::move(bundle))) {
    runtime::WorldState& world = simulation_->world;
    world.seed = seed;
    static_cast<Arena&>(world.arena) = std::move(arena);
    world.arena.index();
}

World::World(const World& other) {
    *this = other;
}

World& World::operator=(const World& other) {
    if (this == &other) {
        return *this;
    }
    const runtime::Simulation& source = *other.simulation_;
    std::optional<runtime::EventLog::Kept> kept;
    if (simulation_) {
        kept = keptAgainst(*simulation_, source);
    } else {
        simulation_ = std::make_unique<runtime::Simulation>(source.bundle);
    }
    if (&simulation_->project() != &source.project()) {
        simulation_->bundle = source.bundle;
    }
    simulation_->isReloaded = source.isReloaded;
    simulation_->world = source.world;
    simulation_->stateId = source.stateId;
    simulation_->log = source.log;
    simulation_->log.chosen = 0;
    if (kept) {
        simulation_->log.keep(*kept, source.world.tick);
    }
    simulation_->eventIds.forget();
    simulation_->detail = source.detail;
    simulation_->tell(&runtime::WorldObserver::jumped);
    return *this;
}

World::World(World&& other) noexcept = default;

World& World::operator=(World&& other) noexcept {
    if (this != &other && simulation_ && other.simulation_) {
        runtime::Simulation& next = *other.simulation_;
        const std::uint64_t chosen = next.log.chosen;
        next.log.keep(keptAgainst(*simulation_, next), next.world.tick);
        next.log.chosen |= chosen;
        next.eventIds.forget();
        next.takeObserversOf(*simulation_);
    }
    simulation_ = std::move(other.simulation_);
    return *this;
}

World::~World() = default;

Spawned World::spawn(Name character, Key key, const SpawnOptions& options) {
    // The name may be one of this world's own, which spawning can move.
    const std::string name(key.name);
    key.name = name;
    const Fault fault = apply(
        *simulation_,
        runtime::Input{.kind = InputKind::Spawn, .name = character, .key = key, .spawn = options});
    return {fault == Fault::None ? find(key) : UnitId(), fault};
}

Fault World::despawn(UnitId unit) {
    return apply(*simulation_, runtime::Input{InputKind::Despawn, unit});
}

Fault World::set(UnitId unit, Name variable, Fixed value) {
    return apply(*simulation_, runtime::Input{InputKind::Set, unit, {}, {variable, value}});
}

Fault World::setTruth(UnitId unit, Name variable, bool value) {
    return apply(*simulation_,
                 runtime::Input{InputKind::Set, unit, {}, Datum::ofTruth(variable, value)});
}

Fault World::send(UnitId unit, Name event, std::span<const Datum> payload) {
    return apply(
        *simulation_,
        runtime::Input{.kind = InputKind::Send, .unit = unit, .name = event, .payload = payload});
}

Fault World::setButton(UnitId unit, Name input, bool isDown) {
    return apply(*simulation_,
                 runtime::Input{InputKind::Button, unit, {}, Datum::ofTruth(input, isDown)});
}

Fault World::setAim(UnitId unit, std::optional<Point> aim) {
    return apply(*simulation_, runtime::Input{.kind = InputKind::Aim, .unit = unit, .aim = aim});
}

Fault World::addStatus(UnitId unit, Name status, UnitId maker) {
    return apply(
        *simulation_,
        runtime::Input{.kind = InputKind::AddStatus, .unit = unit, .name = status, .other = maker});
}

Fault World::removeStatus(UnitId unit, Name status) {
    return apply(*simulation_, runtime::Input{InputKind::RemoveStatus, unit, status});
}

Fault World::switchTo(UnitId unit, Name state, Name skill) {
    return apply(
        *simulation_,
        runtime::Input{.kind = InputKind::Switch, .unit = unit, .name = state, .skill = skill});
}

Fault World::setTarget(UnitId unit, UnitId target) {
    return apply(*simulation_,
                 runtime::Input{.kind = InputKind::Target, .unit = unit, .other = target});
}

Fault World::setTeam(UnitId unit, Name team) {
    return apply(*simulation_, runtime::Input{InputKind::Team, unit, team});
}

Fault World::setLevel(UnitId unit, Name skill, int level) {
    return apply(*simulation_, runtime::Input{InputKind::Level, unit, {}, {skill, level}});
}

Fault World::hit(UnitId victim, const DirectHit& direct) {
    return apply(*simulation_,
                 runtime::Input{.kind = InputKind::Hit, .unit = victim, .hit = direct});
}

Fault World::reportContact(const LiveShape& shape, UnitId victim) {
    if (shape.id == 0) {
        return Fault::WrongType;
    }
    return apply(*simulation_, runtime::Input{.kind = InputKind::Contact,
                                              .unit = victim,
                                              .other = shape.unit,
                                              .shape = shape.id});
}

Fault World::setArena(const Arena& arena) {
    const Arena& present = simulation_->world.arena;
    if (arena.kind != present.kind) {
        return Fault::WrongType;
    }
    runtime::ArenaChange& change = simulation_->scratch.arenaChange;
    return findChange(present, arena, change)
               ? apply(*simulation_, runtime::Input{.kind = InputKind::Arena, .arena = &change})
               : Fault::None;
}

const Arena& World::arena() const {
    return simulation_->world.arena;
}

void World::setDetail(Point camera, Fixed distance) {
    simulation_->detail.setView({{camera, distance}});
}

void World::setFullDetail() {
    simulation_->detail.setView(std::nullopt);
}

bool World::isDueForDrawing(UnitId unit) const {
    return contains(unit) && simulation_->detail.isDue(unit);
}

int World::ticksSinceDrawn(UnitId unit) const {
    return contains(unit) ? simulation_->detail.ticksSinceDue(unit) : 0;
}

Fault World::reload(const Bundle& bundle) {
    return runtime::reload(*simulation_, bundle);
}

Stepped World::step() {
    const bool goesOn = simulation_->mayGoOn();
    if (goesOn) {
        runUntil(*simulation_, runtime::Pause::BeforeTick);
        dropHookQueue(*simulation_);
    }
    simulation_->publishEvents();
    return goesOn ? Stepped::Ran : Stepped::Paused;
}

Stepped World::stepToHit() {
    const bool goesOn = simulation_->mayGoOn();
    if (goesOn && simulation_->world.pause != runtime::Pause::BeforeHit) {
        runUntil(*simulation_, runtime::Pause::BeforeHit);
        dropHookQueue(*simulation_);
    }
    simulation_->publishEvents();
    return goesOn ? Stepped::Ran : Stepped::Paused;
}

int World::tick() const {
    return simulation_->world.tick;
}

std::span<const Event> World::events() const {
    return simulation_->log.published.events;
}

std::span<const Datum> World::payload(const Event& event) const {
    return simulation_->log.published.payload(event);
}

Fixed World::field(const Event& event, Name name) const {
    return simulation_->log.published.field(event, name);
}

std::uint64_t World::eventId(const Event& event) const {
    return simulation_->eventIds.of(*simulation_, event);
}

void World::setReported(EventType type, bool wanted) {
    simulation_->log.chosen |= runtime::EventLog::bit(type);
    std::uint64_t& types = simulation_->log.wanted;
    types = wanted ? types | runtime::EventLog::bit(type) : types & ~runtime::EventLog::bit(type);
}

} // namespace waza
