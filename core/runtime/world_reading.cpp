#include "core/runtime/blows.h"
#include "core/runtime/buttons.h"
#include "core/runtime/health.h"
#include "core/runtime/projectiles.h"
#include "core/runtime/statuses.h"
#include "waza/world.h"

namespace waza {
namespace {

using compiled::Index;
using compiled::indexOf;
using compiled::none;
using runtime::Actor;
using runtime::quietReading;

/// What `read` gives for the unit, or its type's default for a stale one.
template <class Read> auto ask(const World& world, UnitId unit, const Read& read) {
    const std::optional<Actor> actor = actorOf(world.internals(), unit);
    return actor ? read(*actor) : decltype(read(*actor))();
}

LiveShape liveShape(LiveShape live, const model::Shape& written, const runtime::Stance& stance) {
    live.direction = runtime::faced(stance.turn, stance.facing);
    runtime::describeTo(
        live, runtime::placed(runtime::turned(written, stance.turn), stance.origin, stance.facing));
    return live;
}

Pose poseOf(const Actor& actor) {
    const compiled::Animation* shown = &actor.character.restSprite;
    actor.forEachClip<compiled::Animation>(
        [&](const auto&, const compiled::Animation& clip) { shown = &clip; });
    if (actor.layer.skill != none && !actor.layer.isRunning) {
        const compiled::Skill& skill = actor.skill();
        for (const compiled::Cue& cue : skill.cues) {
            const compiled::Item& item = skill.items[cue.item];
            const auto* clip = std::get_if<compiled::Animation>(&item.does);
            if (clip != nullptr && cue.kind == compiled::Cue::Kind::End &&
                (item.when == none || quietReading(actor)
                                          .withSkill(actor.layer.skill)
                                          .holds(skill.conditions[item.when]))) {
                shown = clip;
            }
        }
    }
    return {shown->sheet, shown->sprite, shown->offset};
}

} // namespace

const Bundle& World::bundle() const {
    return simulation_->bundle;
}

bool World::contains(UnitId unit) const {
    return berthOf(simulation_->world, unit) != nullptr;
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
    const Index table = simulation_->project().characterIndex(character);
    return table == none ? std::span<const UnitId>() : simulation_->world.tables[table].ids;
}

std::span<const Fixed> World::column(Name character, Name variable) const {
    const Index table = simulation_->project().characterIndex(character);
    const Index index =
        table == none ? none
                      : indexOf(simulation_->project().characters[table]->variables, variable);
    return index == none ? std::span<const Fixed>()
                         : simulation_->world.tables[table].columns[index];
}

Name World::character(UnitId unit) const {
    return ask(*this, unit, [](const Actor& actor) { return actor.character.name; });
}

Fixed World::get(UnitId unit, Name variable) const {
    return ask(*this, unit, [&](const Actor& actor) {
        const Index index = indexOf(actor.character.variables, variable);
        return index == none ? Fixed() : quietReading(actor).variable(index);
    });
}

Name World::state(UnitId unit) const {
    return ask(*this, unit, [](const Actor& actor) { return actor.stateName(actor.layer.state); });
}

Name World::lastState(UnitId unit) const {
    return ask(*this, unit, [](const Actor& actor) { return actor.stateName(actor.layer.last); });
}

Name World::skill(UnitId unit) const {
    return ask(*this, unit, [](const Actor& actor) {
        return actor.layer.isRunning ? actor.skill().name : Name();
    });
}

int World::frame(UnitId unit) const {
    return ask(*this, unit, [](const Actor& actor) { return actor.frame(); });
}

Fixed World::skillData(UnitId unit, Name name) const {
    return ask(*this, unit, [&](const Actor& actor) {
        return quietReading(actor).skillData(actor.character.dataSlot(name));
    });
}

bool World::window(UnitId unit, Name name) const {
    return ask(*this, unit,
               [&](const Actor& actor) { return quietReading(actor).isWindowOpen(name); });
}

int World::stacks(UnitId unit, Name status) const {
    return ask(*this, unit, [&](const Actor& actor) {
        return stacksOf(actor, indexOf(actor.character.statuses, status));
    });
}

int World::cooldown(UnitId unit, Name skill) const {
    return ask(*this, unit, [&](const Actor& actor) {
        const Index index = actor.character.skillOrHeir(skill);
        return index == none ? 0 : quietReading(actor).cooldownOf(index);
    });
}

int World::freeze(UnitId unit) const {
    return ask(*this, unit, [](const Actor& actor) { return actor.unit.freeze; });
}

int World::combo(UnitId unit) const {
    return ask(*this, unit, [](const Actor& actor) { return actor.combo().hits; });
}

UnitId World::target(UnitId unit) const {
    return ask(*this, unit, [&](const Actor& actor) {
        return contains(actor.unit.target) ? actor.unit.target : UnitId();
    });
}

UnitId World::owner(UnitId unit) const {
    return ask(*this, unit, [&](const Actor& actor) {
        return contains(actor.extras().owner) ? actor.extras().owner : UnitId();
    });
}

UnitId World::holder(UnitId unit) const {
    return ask(*this, unit, [](const Actor& actor) { return actor.extras().holder; });
}

std::optional<Point> World::aim(UnitId unit) const {
    return ask(*this, unit, runtime::aimOf);
}

Fixed World::height(UnitId unit) const {
    return ask(*this, unit, [](const Actor& actor) { return actor.extras().height; });
}

Fixed World::maxHp(UnitId unit) const {
    return ask(*this, unit, runtime::maxHpOf);
}

bool World::isButtonDown(UnitId unit, Name input) const {
    return ask(*this, unit,
               [&](const Actor& actor) { return ticksHeld(actor, input).has_value(); });
}

void World::listInputs(UnitId unit, std::vector<PastInput>& inputs) const {
    inputs.clear();
    if (const std::optional<Actor> actor = actorOf(*simulation_, unit)) {
        for (const runtime::InputRecord& input :
             simulation_->world.history.of(actor->extras().history)) {
            if (input.isSampled) {
                inputs.push_back(static_cast<const PastInput&>(input));
            }
        }
    }
}

Pose World::pose(UnitId unit) const {
    return ask(*this, unit, poseOf);
}

void World::listShapes(std::vector<LiveShape>& shapes) const {
    using enum LiveShape::Use;
    shapes.clear();
    forEachActor(*simulation_, [&](const Actor& actor) {
        forEachHurtShape(actor, [&](const model::Shape& shape, ObjectId source) {
            shapes.push_back(liveShape({.use = Hurt, .unit = actor.id(), .source = source}, shape,
                                       {actor.position(), actor.facing()}));
        });
        forEachHitShape(actor,
                        [&](const model::Shape& shape, Index item, const runtime::Stance& stance) {
                            shapes.push_back(liveShape({.use = Hit,
                                                        .unit = actor.id(),
                                                        .id = runtime::shapeIdOf(item),
                                                        .source = actor.skill().items[item].source},
                                                       shape, stance));
                        });
    });
    for (const runtime::Projectile& each : simulation_->world.projectiles) {
        if (isOverhead(simulation_->world, each)) {
            continue;
        }
        const ObjectId source = skillOf(*simulation_, each).items[each.item].source;
        shapes.push_back(
            liveShape({.use = Projectile, .unit = each.from.unit, .id = each.id, .source = source},
                      rulesOf(*simulation_, each).shape, stanceOf(each)));
    }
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
