#include "core/search/combos/state_key.h"

#include "core/base/random.h"

#include <bit>

namespace waza::search {
namespace {

namespace column = compiled::column;
using runtime::UnitRef;

int capped(int count, const std::optional<Range>& range) {
    return std::min(count, toFrames(range.value_or(Range()).most));
}

/// The runtime itself asks whether a unit lives.
Range ofHp(const std::optional<Range>& read) {
    const Range range = read.value_or(Range());
    return {range.least, std::max<Fixed>(range.most, 1)};
}

bool isFighter(const UnitRef& self) {
    return !self.extras().owner;
}

} // namespace

StateKeys::StateKeys(const Matchup& matchup, Resolution resolution)
    : matchup_(&matchup), grid_(resolution.grid), stride_(resolution.stride),
      damage_{matchup.forDamage.of("combo"), matchup.forDamage.of("state_ticks")},
      course_{matchup.forCourse.of("combo"), matchup.forCourse.of("state_ticks")},
      copy_(matchup.bundle) {
    for (const compiled::Character* character : matchup.cast) {
        const Controls& controls = (columns_.empty() ? matchup.attacker : matchup.victim).controls;
        std::vector<Column>& columns = columns_.emplace_back();
        for (Index index = 0; index < character->variables.size(); ++index) {
            const Name name = character->variables[index].name;
            // The player sets these anew on each tick.
            const bool isStick = controls.character == character &&
                                 (index == controls.x.column || index == controls.y.column);
            if (isStick || (!name && index != character->knownMaxHp)) {
                columns.push_back({index});
            } else if (index == column::hp) {
                columns.push_back(
                    {index, ofHp(matchup.forDamage.of(name)), ofHp(matchup.forCourse.of(name))});
            } else if (name && index >= column::builtIns && index != character->heading &&
                       index != character->maxHp) {
                columns.push_back({index, matchup.forDamage.of(name), matchup.forCourse.of(name)});
            }
        }
        std::vector<Name>& awaited = awaited_.emplace_back();
        for (const compiled::Transition& way : character->transitions) {
            compiled::addOnce(awaited, way.on);
        }
    }
}

const std::vector<StateKeys::Column>&
StateKeys::columnsOf(const compiled::Character& character) const {
    return columns_[std::ranges::find(matchup_->cast, &character) - matchup_->cast.begin()];
}

Fixed StateKeys::snapped(Fixed length) const {
    // The cell around 0 would be twice as wide, and would hide which side a thing is on.
    return grid_ == 0
               ? length
               : Fixed((length / grid_).toInt() * 2 + (length < 0 ? -1 : 0) + (length > 0 ? 1 : 0));
}

Point StateKeys::placed(Point place) const {
    const bool isLevel = !hasGroundPlane(copy_.arena().kind);
    return {snapped(place.x - origin_.x), snapped(isLevel ? place.y : place.y - origin_.y)};
}

void StateKeys::clearStatuses(runtime::WorldState& world, runtime::ListHandle statuses) const {
    for (runtime::AddedStatus& added : world.statuses.of(statuses)) {
        const std::int64_t period = added.period.raw();
        added.age = period <= 0 ? 0 : static_cast<int>(added.age * Fixed::scale % period);
        added.area = added.area != 0 ? 1 : 0;
    }
}

void StateKeys::clearLayer(const UnitRef& self, const CharacterReads& reads, Use use) const {
    runtime::Layer& layer = self.layer;
    Reads read = reads.now(layer);
    read |= layer.state == none ? Reads() : reads.toLeave[layer.state];
    // Another layer, or another unit, may ask for `last` too.
    const bool isAsked = reads.anywhere.has(Reads::last) && self.hasLayers();
    layer.last = read.has(Reads::last) || isAsked ? layer.last : none;
    layer.stateTicks =
        read.has(Reads::stateTicks) ? capped(layer.stateTicks, countersFor(use).stateTicks) : 0;
    layer.payload = read.has(Reads::event) ? layer.payload : runtime::ListHandle();
    layer.plays = 0;
    layer.lap = 0;
    if (layer.isRunning && reads.isSteady[layer.skill] && !read.has(Reads::frame)) {
        layer.playhead = layer.opened = 0;
        layer.clips = {};
        if (self.layerIndex != 0 || !self.unit.extras.empty()) {
            self.editLayerExtras() = {};
        }
    } else if (grid_ != 0 && (self.layerIndex != 0 || !self.unit.extras.empty())) {
        self.editLayerExtras().fade = {};
    }
    for (runtime::FixedTransform& each : self.world.transforms.of(self.layerExtras().transforms)) {
        each.transform.origin = placed(each.transform.origin);
    }
}

void StateKeys::clearExtras(const UnitRef& self, const CharacterReads& reads) const {
    runtime::WorldState& world = self.world;
    runtime::Extras& extras = self.editExtras();
    extras.history = extras.recentInputs = {};
    extras.historySize = 0;
    extras.spawns = 0;
    extras.height = snapped(extras.height);
    for (std::optional<Point>* aim : {&extras.aim, &extras.lockedAim}) {
        *aim = *aim ? std::optional(placed(**aim)) : std::nullopt;
    }
    const Controls& controls = matchup_->attacker.controls;
    world.buttons.removeIf(extras.buttons, [&](runtime::HeldButton& held) {
        held.since =
            reads.anywhere.has(Reads::heldFor | Reads::event) ? world.tick - held.since : 0;
        const Index button = controls.buttonOf(held.input);
        return button == none || (reads.anywhere.buttons & bitOf(button)) == 0;
    });
    clearStatuses(world, extras.clipStatuses);
    if (extras == runtime::Extras()) {
        self.unit.extras = {};
    }
}

void StateKeys::clear(const UnitRef& self, Use use) {
    const CharacterReads& reads = *matchup_->readsOf(self.character);
    runtime::WorldState& world = self.world;
    runtime::Unit& unit = self.unit;
    unit.countSleep(world.playPhases);
    unit.keyHash = isFighter(self) ? unit.keyHash : 0;
    unit.shots = 0;
    const Point place = placed(self.position());
    self[column::x] = place.x;
    self[column::y] = place.y;
    for (const Column& each : columnsOf(self.character)) {
        Fixed& value = self[each.index];
        const std::optional<Range>& range = use <= Use::Moves ? each.forDamage : each.forCourse;
        const bool isLimited = range && abs(value < 0 ? range->least : range->most) != Fixed::max();
        if (!range || (use == Use::Shape && isLimited)) {
            value = 0;
        } else if (use == Use::Course || (use == Use::Moves && grid_ != 0)) {
            value = std::clamp(value, range->least, range->most);
        }
    }
    if (keyOf(world, self.id()).name == Matchup::victimName) {
        self[column::hp] = 0;
    }
    runtime::Combo combo = self.combo();
    combo.hits = use == Use::Shape ? 0 : capped(combo.hits, countersFor(use).combo);
    world.combos.assign(unit.combo, combo);

    const auto& awaited =
        awaited_[std::ranges::find(matchup_->cast, &self.character) - matchup_->cast.begin()];
    world.pending.removeIf(unit.pending, [&](const runtime::PendingEvent& event) {
        return std::ranges::find(awaited, event.name) == awaited.end();
    });
    clearStatuses(world, unit.statuses);
    self.forEachLayer([&](const UnitRef& each) { clearLayer(each, reads, use); });
    if (use == Use::Moves && grid_ != 0) {
        round(self);
    }
    if (!unit.extras.empty()) {
        clearExtras(self, reads);
    }
}

void StateKeys::round(const UnitRef& self) const {
    runtime::WorldState& world = self.world;
    const int moment = stride_ * 2;
    // The longer a timer has to run, the less its exact length matters.
    const auto roughly = [&](int frames) {
        return frames <= 0 ? frames
                           : static_cast<int>(std::bit_width(unsigned(frames / moment))) + 1;
    };
    self[column::vx] = snapped(self[column::vx] * moment);
    self[column::vy] = snapped(self[column::vy] * moment);
    self[column::stun] = (self[column::stun] / stride_).toInt();
    for (const Column& each : columnsOf(self.character)) {
        // A gauge keeps its three highest bits.
        const std::uint64_t size = magnitude(self[each.index].toInt());
        const int dropped = std::max(static_cast<int>(std::bit_width(size)) - 3, 0);
        self[each.index] = self[each.index].toInt() >> dropped << dropped;
    }
    if (self.character.heading != none) {
        self[self.character.heading] = (self[self.character.heading] / 30).toInt();
    }
    self.forEachLayer([&](const UnitRef& each) {
        each.layer.playhead /= moment;
        each.layer.opened = 0;
        each.layer.last = none;
        each.layer.stateTicks = roughly(each.layer.stateTicks);
        runtime::ListHandle& clips = each.layer.clips;
        world.items.removeIf(clips, [&](Index item) {
            return !each.layer.isRunning || !each.skill().items[item].is<compiled::HitBox>();
        });
        if (each.layerIndex != 0 || !self.unit.extras.empty()) {
            each.editLayerExtras() = {};
        }
    });
    if (keyOf(world, self.id()).name == Matchup::victimName) {
        self.unit.cooldowns = {};
    }
    for (runtime::Cooldown& each : world.cooldowns.of(self.unit.cooldowns)) {
        const int frames = roughly(static_cast<int>(each.end) - world.playPhases);
        each.end = static_cast<std::uint32_t>(world.playPhases + frames);
    }
    for (runtime::AddedStatus& added : world.statuses.of(self.unit.statuses)) {
        added.framesLeft = roughly(added.framesLeft);
        added.age = 0;
    }
    if (!self.unit.extras.empty()) {
        runtime::Extras& extras = self.editExtras();
        extras.rise = snapped(extras.rise * moment);
        extras.lifetime = roughly(extras.lifetime);
        extras.aim.reset();
        extras.buttons = {};
        for (runtime::SpentCharges& each : world.charges.of(extras.charges)) {
            each.framesLeft = roughly(each.framesLeft);
        }
    }
}

void StateKeys::clearProjectile(runtime::Simulation& simulation,
                                runtime::Projectile& projectile) const {
    const std::optional<UnitRef> owner = refOf(simulation, projectile.from.unit, projectile.layer);
    // All that matters is whether the play that fired it still runs.
    const bool isOfThisPlay = owner && owner->layer.plays == projectile.play;
    projectile.lap = isOfThisPlay && owner->layer.lap == projectile.lap ? 0 : 1;
    projectile.play = isOfThisPlay ? 0 : 1;
    projectile.id = 0;
    projectile.from.keyHash = 0;
    projectile.from.position = placed(projectile.from.position);
    if (projectile.arc != 0) {
        const Point goal = placed({projectile.destination.x, projectile.destination.y});
        projectile.destination = {goal.x, goal.y, projectile.destination.z};
    }
    for (runtime::Projectile& child : simulation.world.children.of(projectile.children)) {
        clearProjectile(simulation, child);
    }
}

std::uint64_t StateKeys::of(const World& world, Use use) {
    runtime::Simulation& simulation = copy_.internals();
    runtime::WorldState& state = simulation.world;
    state = world.internals().world;
    origin_ = refOf(simulation, findKey(state, Matchup::victimName))->position();
    for (runtime::Projectile& projectile : state.projectiles) {
        clearProjectile(simulation, projectile);
        projectile.age /= use == Use::Moves && grid_ != 0 ? stride_ * 4 : 1;
    }
    forEachUnit(simulation, [&](const UnitRef& self) { clear(self, use); });
    state.tick = 0;

    // Where the fight stands only matters by what is there. Far from a wall, it matters less.
    std::uint64_t place = 0;
    const Room& room = matchup_->room;
    const bool hasScenery = !state.arena.walls.empty() || !state.arena.platforms.empty();
    if (hasScenery && grid_ == 0) {
        place = mix(origin_.x.raw(), origin_.y.raw());
    } else if (hasScenery) {
        const auto note = [&](const std::optional<Fixed>& wall, Fixed at) {
            const auto cells =
                static_cast<std::uint64_t>(abs(wall.value_or(at) - at).raw() / grid_.raw());
            place = mix(place, std::bit_width(cells / 2));
        };
        note(room.left, origin_.x);
        note(room.right, origin_.x);
        if (hasGroundPlane(state.arena.kind)) {
            note(room.top, origin_.y);
            note(room.bottom, origin_.y);
        }
    }
    state.arena.walls.clear();
    state.arena.platforms.clear();
    return mix(copy_.hash(), place);
}

std::uint64_t StateKeys::buffsOf(const World& world) const {
    const UnitRef self = *refOf(world.internals(), world.find(Matchup::attackerName));
    std::uint64_t hash = 0;
    for (const Column& each : columnsOf(self.character)) {
        hash = each.forDamage != each.forCourse ? mix(hash, self[each.index].raw()) : hash;
    }
    for (const runtime::AddedStatus& added : self.world.statuses.of(self.unit.statuses)) {
        hash = self.character.statuses[added.status].modifiers.empty() ? hash
                                                                       : mix(hash, added.status);
    }
    return hash;
}

std::vector<Fixed> StateKeys::gaugesOf(const World& world) const {
    std::vector<Fixed> gauges;
    for (const std::string_view name : {Matchup::attackerName, Matchup::victimName}) {
        const UnitRef self = *refOf(world.internals(), world.find(name));
        for (const Column& each : columnsOf(self.character)) {
            if (each.forCourse && (name == Matchup::attackerName || each.index != column::hp)) {
                const Fixed value = self[each.index];
                gauges.push_back(
                    abs(value - std::clamp(value, each.forCourse->least, each.forCourse->most)));
            }
        }
    }
    return gauges;
}

} // namespace waza::search
