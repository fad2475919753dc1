#include "core/c_api/boundary.h"
#include "core/runtime/skills/animation.h"

using namespace waza;
using namespace waza::c_api;

namespace {

/// For questions, which in C++ answer 0 for a stale unit.
template <class Answer, class Ask>
waza_result ask(const waza_world* world, waza_unit unit, Answer* answer, const Ask& question) {
    return guarded(
        [&] {
            if (!world->world.contains(idOf(unit))) {
                return Fault::StaleUnit;
            }
            *answer = question(world->world, idOf(unit));
            return Fault::None;
        },
        world, answer);
}

bool lacksVariable(const World& world, UnitId unit, Name variable) {
    return world.contains(unit) && world.column(world.character(unit), variable).empty();
}

/// For lists. `fill` is the member of World that fills `kept`.
template <class Kept, class Fill, class Item, class Convert>
waza_result list(waza_world* world, waza_unit unit, Kept kept, Fill fill, Item* items,
                 int32_t capacity, int32_t* count, const Convert& convert) {
    return guarded(
        [&]() -> waza_result {
            if (!world->world.contains(idOf(unit))) {
                return WAZA_STALE_UNIT;
            }
            (world->world.*fill)(idOf(unit), world->*kept);
            return copyOut(world->*kept, items, capacity, count, convert);
        },
        world, count);
}

waza_layer plainLayer(const LiveLayer& layer) {
    return {.name = layer.name.hash(),
            .state = layer.state.hash(),
            .last_state = layer.lastState.hash(),
            .skill = layer.skill.hash(),
            .frame = layer.frame,
            .is_blocked = layer.isBlocked ? 1 : 0,
            .sheet = layer.pose.sheet.hash(),
            .sprite = layer.pose.sprite.hash(),
            .offset_x = layer.pose.offset.x.raw(),
            .offset_y = layer.pose.offset.y.raw(),
            .clip = layer.playing.clip.hash(),
            .fading_clip = layer.fading.clip.hash(),
            .mask = layer.mask.hash(),
            .seconds = layer.playing.seconds.raw(),
            .fading_seconds = layer.fading.seconds.raw(),
            .weight = layer.weight.raw()};
}

waza_status plainStatus(const LiveStatus& status) {
    return {status.name.hash(),      status.icon.hash(), status.effect.hash(),
            handleOf(status.source), status.stacks,      status.framesLeft};
}

waza_input plainInput(const PastInput& input) {
    return {input.button.hash(), input.tick, input.isDown ? 1 : 0, input.x, input.y};
}

} // namespace

// It looks the unit up once, where each of World's questions would do so again.
waza_unit_info c_api::infoOf(const World& world, UnitId unit) {
    const std::optional<runtime::UnitRef> self = refOf(world.internals(), unit);
    if (!self) {
        return {};
    }
    const auto living = [&](UnitId other) {
        return unitSlotOf(self->world, other) == nullptr ? 0 : handleOf(other);
    };
    const Pose pose = poseOf(*self);
    return {.character = self->character.name.hash(),
            .state = self->stateName(self->layer.state).hash(),
            .last_state = self->stateName(self->layer.last).hash(),
            .skill = self->layer.isRunning ? self->skill().name.hash() : 0,
            .sheet = pose.sheet.hash(),
            .sprite = pose.sprite.hash(),
            .offset_x = pose.offset.x.raw(),
            .offset_y = pose.offset.y.raw(),
            .height = self->extras().height.raw(),
            .target = living(self->unit.target),
            .owner = living(self->extras().owner),
            .frame = self->frame(),
            .freeze = self->unit.freeze};
}

waza_result waza_unit_exists(const waza_world* world, waza_unit unit, int32_t* exists) {
    return guarded([&] { *exists = world->world.contains(idOf(unit)) ? 1 : 0; }, world, exists);
}

waza_result waza_unit_key(const waza_world* world, waza_unit unit, int64_t* key, char* key_name,
                          int32_t capacity, int32_t* count) {
    return guarded(
        [&]() -> waza_result {
            if (!world->world.contains(idOf(unit))) {
                return WAZA_STALE_UNIT;
            }
            const Key found = world->world.key(idOf(unit));
            *key = found.number;
            return copyOut(found.name, key_name, capacity, count);
        },
        world, key, count);
}

waza_result waza_unit_read(const waza_world* world, waza_unit unit, waza_unit_info* info) {
    return ask(world, unit, info, infoOf);
}

waza_result waza_unit_max_hp(const waza_world* world, waza_unit unit, waza_number* hp) {
    return ask(world, unit, hp, [](const World& in, UnitId id) { return in.maxHp(id).raw(); });
}

waza_result waza_unit_skill_data(const waza_world* world, waza_unit unit, waza_name name,
                                 waza_number* value) {
    return ask(world, unit, value,
               [&](const World& in, UnitId id) { return in.skillData(id, nameOf(name)).raw(); });
}

waza_result waza_unit_window(const waza_world* world, waza_unit unit, waza_name name,
                             int32_t* is_open) {
    return ask(world, unit, is_open,
               [&](const World& in, UnitId id) { return in.window(id, nameOf(name)); });
}

waza_result waza_unit_combo(const waza_world* world, waza_unit unit, int32_t* hits) {
    return ask(world, unit, hits, std::mem_fn(&World::combo));
}

waza_result waza_unit_holder(const waza_world* world, waza_unit unit, waza_unit* holder) {
    return ask(world, unit, holder,
               [](const World& in, UnitId id) { return handleOf(in.holder(id)); });
}

waza_result waza_unit_aim(const waza_world* world, waza_unit unit, int32_t* has_aim, waza_number* x,
                          waza_number* y) {
    if (x == nullptr || y == nullptr) {
        return WAZA_NULL_POINTER;
    }
    return ask(world, unit, has_aim, [&](const World& in, UnitId id) {
        const std::optional<Point> aim = in.aim(id);
        *x = aim ? aim->x.raw() : 0;
        *y = aim ? aim->y.raw() : 0;
        return aim.has_value();
    });
}

waza_result waza_unit_is_button_down(const waza_world* world, waza_unit unit, waza_name input,
                                     int32_t* is_down) {
    return ask(world, unit, is_down,
               [&](const World& in, UnitId id) { return in.isButtonDown(id, nameOf(input)); });
}

waza_result waza_unit_get(const waza_world* world, waza_unit unit, waza_name variable,
                          waza_number* value) {
    if (world != nullptr && lacksVariable(world->world, idOf(unit), nameOf(variable))) {
        return WAZA_UNKNOWN_VARIABLE;
    }
    return ask(world, unit, value,
               [&](const World& in, UnitId id) { return in.get(id, nameOf(variable)).raw(); });
}

waza_result waza_unit_is_due_for_drawing(const waza_world* world, waza_unit unit, int32_t* is_due) {
    return ask(world, unit, is_due, std::mem_fn(&World::isDueForDrawing));
}

waza_result waza_unit_ticks_since_drawn(const waza_world* world, waza_unit unit, int32_t* ticks) {
    return ask(world, unit, ticks, std::mem_fn(&World::ticksSinceDrawn));
}

waza_result waza_unit_stacks(const waza_world* world, waza_unit unit, waza_name status,
                             int32_t* stacks) {
    return ask(world, unit, stacks,
               [&](const World& in, UnitId id) { return in.stacks(id, nameOf(status)); });
}

waza_result waza_unit_cooldown(const waza_world* world, waza_unit unit, waza_name skill,
                               int32_t* frames) {
    return ask(world, unit, frames,
               [&](const World& in, UnitId id) { return in.cooldown(id, nameOf(skill)); });
}

waza_result waza_unit_charges(const waza_world* world, waza_unit unit, waza_name skill,
                              waza_charges* charges) {
    return ask(world, unit, charges, [&](const World& in, UnitId id) {
        const Charges found = in.charges(id, nameOf(skill));
        return waza_charges{found.left, found.max, found.recharge};
    });
}

waza_result waza_unit_heading(const waza_world* world, waza_unit unit, waza_number* degrees) {
    return ask(world, unit, degrees,
               [](const World& in, UnitId id) { return in.heading(id).raw(); });
}

waza_result waza_unit_layers(waza_world* world, waza_unit unit, waza_layer* layers,
                             int32_t capacity, int32_t* count) {
    return list(world, unit, &waza_world::layers, &World::listLayers, layers, capacity, count,
                plainLayer);
}

waza_result waza_unit_statuses(waza_world* world, waza_unit unit, waza_status* statuses,
                               int32_t capacity, int32_t* count) {
    return list(world, unit, &waza_world::statuses, &World::listStatuses, statuses, capacity, count,
                plainStatus);
}

waza_result waza_unit_inputs(waza_world* world, waza_unit unit, waza_input* inputs,
                             int32_t capacity, int32_t* count) {
    return list(world, unit, &waza_world::inputs, &World::listInputs, inputs, capacity, count,
                plainInput);
}
