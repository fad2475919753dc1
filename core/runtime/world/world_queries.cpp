#include "core/runtime/combat/health.h"
#include "core/runtime/combat/hit_data.h"
#include "core/runtime/input/buttons_and_commands.h"
#include "core/runtime/machine/layers.h"
#include "core/runtime/skills/animation.h"
#include "core/runtime/skills/cooldowns.h"
#include "core/runtime/skills/projectiles.h"
#include "core/runtime/skills/statuses.h"
#include "waza/world.h"

namespace waza {
namespace {

using compiled::Index;
using compiled::indexOf;
using compiled::none;
using runtime::quietContext;
using runtime::UnitRef;

/// What `read` gives for the unit, or its type's default for a stale one.
template <class Read> auto ask(const World& world, UnitId unit, const Read& read) {
    const std::optional<UnitRef> self = refOf(world.internals(), unit);
    return self ? read(*self) : decltype(read(*self))();
}

int framesLeftOf(const UnitRef& self, Index status) {
    int longest = -1;
    for (const runtime::AddedStatus& added : self.world.statuses.of(self.unit.statuses)) {
        if (added.status == status && (added.framesLeft < 0 || added.area != 0)) {
            return -1;
        }
        longest = added.status == status ? std::max(longest, added.framesLeft) : longest;
    }
    return longest;
}

} // namespace

const Bundle& World::bundle() const {
    return simulation_->bundle;
}

bool World::contains(UnitId unit) const {
    return unitSlotOf(simulation_->world, unit) != nullptr;
}

UnitId World::find(Key key) const {
    return findKey(simulation_->world, key);
}

Key World::key(UnitId unit) const {
    return keyOf(simulation_->world, unit);
}

std::vector<UnitId> World::units() const {
    std::vector<UnitId> all;
    for (const runtime::Table& table : simulation_->world.tables) {
        all.insert(all.end(), table.ids.begin(), table.ids.end());
    }
    std::ranges::sort(all, {}, [&](UnitId unit) { return key(unit); });
    return all;
}

std::span<const UnitId> World::units(Name character) const {
    const runtime::Table* table =
        findTable(simulation_->world, simulation_->project().characterIndex(character));
    return table == nullptr ? std::span<const UnitId>() : table->ids;
}

std::span<const Fixed> World::column(Name character, Name variable) const {
    const runtime::Table* table =
        findTable(simulation_->world, simulation_->project().characterIndex(character));
    const Index index = table == nullptr ? none : table->character->columnOf(variable);
    return index == none ? std::span<const Fixed>()
                         : std::span(table->columns[index], table->ids.size());
}

Name World::character(UnitId unit) const {
    return ask(*this, unit, [](const UnitRef& self) { return self.character.name; });
}

Fixed World::get(UnitId unit, Name variable) const {
    return ask(*this, unit, [&](const UnitRef& self) {
        const Index index = self.character.columnOf(variable);
        return index == none ? Fixed() : quietContext(self).variable(index);
    });
}

Name World::state(UnitId unit) const {
    return ask(*this, unit, [](const UnitRef& self) { return self.stateName(self.layer.state); });
}

Name World::lastState(UnitId unit) const {
    return ask(*this, unit, [](const UnitRef& self) { return self.stateName(self.layer.last); });
}

Name World::skill(UnitId unit) const {
    return ask(*this, unit, [](const UnitRef& self) {
        return self.layer.isRunning ? self.skill().name : Name();
    });
}

int World::frame(UnitId unit) const {
    return ask(*this, unit, [](const UnitRef& self) { return self.frame(); });
}

Fixed World::skillData(UnitId unit, Name name) const {
    return ask(*this, unit, [&](const UnitRef& self) {
        return quietContext(self).skillData(self.character.dataSlot(name));
    });
}

bool World::window(UnitId unit, Name name) const {
    return ask(*this, unit,
               [&](const UnitRef& self) { return quietContext(self).isWindowOpen(name); });
}

int World::stacks(UnitId unit, Name status) const {
    return ask(*this, unit, [&](const UnitRef& self) {
        return stacksOf(self, indexOf(self.character.statuses, status));
    });
}

int World::cooldown(UnitId unit, Name skill) const {
    return ask(*this, unit, [&](const UnitRef& self) {
        const Index index = self.character.skillOrVariant(skill);
        return index == none ? 0 : quietContext(self).cooldownOf(index);
    });
}

Charges World::charges(UnitId unit, Name skill) const {
    return ask(*this, unit, [&](const UnitRef& self) {
        return chargesOf(quietContext(self).withSkillNamed(skill));
    });
}

int World::freeze(UnitId unit) const {
    return ask(*this, unit, [](const UnitRef& self) { return self.unit.freeze; });
}

int World::combo(UnitId unit) const {
    return ask(*this, unit, [](const UnitRef& self) { return self.combo().hits; });
}

UnitId World::target(UnitId unit) const {
    return ask(*this, unit, [&](const UnitRef& self) {
        return contains(self.unit.target) ? self.unit.target : UnitId();
    });
}

UnitId World::owner(UnitId unit) const {
    return ask(*this, unit, [&](const UnitRef& self) {
        return contains(self.extras().owner) ? self.extras().owner : UnitId();
    });
}

UnitId World::holder(UnitId unit) const {
    return ask(*this, unit, [](const UnitRef& self) { return self.extras().holder; });
}

std::optional<Point> World::aim(UnitId unit) const {
    return ask(*this, unit, runtime::aimOf);
}

Fixed World::height(UnitId unit) const {
    return ask(*this, unit, [](const UnitRef& self) { return self.extras().height; });
}

Fixed World::heading(UnitId unit) const {
    return ask(*this, unit, [](const UnitRef& self) {
        const runtime::Transform transform = transformOf(self);
        return transform.facing < 0 ? Fixed(180) : transform.turn;
    });
}

Fixed World::maxHp(UnitId unit) const {
    return ask(*this, unit, runtime::maxHpOf);
}

bool World::isButtonDown(UnitId unit, Name input) const {
    return ask(*this, unit,
               [&](const UnitRef& self) { return ticksHeld(self, input).has_value(); });
}

void World::listInputs(UnitId unit, std::vector<PastInput>& inputs) const {
    inputs.clear();
    if (const std::optional<UnitRef> self = refOf(*simulation_, unit)) {
        for (const runtime::InputRecord& input :
             simulation_->world.history.of(self->extras().history)) {
            if (input.isSampled) {
                inputs.push_back({input.tick, input.button, input.isDown, input.x, input.y});
            }
        }
    }
}

Pose World::pose(UnitId unit) const {
    return ask(*this, unit, runtime::poseOf);
}

void World::listLayers(UnitId unit, std::vector<LiveLayer>& layers) const {
    layers.clear();
    if (const std::optional<UnitRef> self = refOf(*simulation_, unit)) {
        self->forEachLayer([&](const UnitRef& each) {
            const compiled::Layer& rules = each.character.layers[each.layerIndex];
            layers.push_back({rules.name, each.stateName(each.layer.state),
                              each.stateName(each.layer.last),
                              each.layer.isRunning ? each.skill().name : Name(), each.frame(),
                              blockersOf(each) != 0, poseOf(each)});
            layers.back().mask = rules.mask;
            if (each.character.playsModelClips) {
                describeClips(each, layers.back());
            }
        });
    }
}

void World::listStatuses(UnitId unit, std::vector<LiveStatus>& statuses) const {
    statuses.clear();
    const std::optional<UnitRef> self = refOf(*simulation_, unit);
    if (!self) {
        return;
    }
    forEachHeldStatus(*self, [&](const runtime::AddedStatus& held) {
        const compiled::Status& rules = self->character.statuses[held.status];
        if (statuses.empty() || statuses.back().name != rules.name) {
            statuses.push_back({rules.name, 0, framesLeftOf(*self, held.status), held.maker,
                                rules.icon, rules.effect});
        }
        statuses.back().stacks += held.counted;
    });
}

void World::listProjectiles(std::vector<LiveProjectile>& projectiles) const {
    projectiles.clear();
    for (const runtime::Projectile& each : simulation_->world.projectiles) {
        projectiles.push_back({each.id, each.from.unit, rulesOf(*simulation_, each).look,
                               each.from.position, each.velocity, each.from.facing, each.age,
                               each.turn, heightOf(simulation_->world, each)});
    }
}

} // namespace waza
