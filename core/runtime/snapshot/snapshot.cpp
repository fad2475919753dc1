#include "core/compile/compile.h"
#include "core/model/inheritance.h"
#include "core/runtime/snapshot/packed_source.h"
#include "core/runtime/snapshot/transfer.h"

#include <algorithm>
#include <utility>

namespace waza::runtime {
namespace {

/// Works out what a snapshot leaves out. False where its parts contradict each other.
bool relink(WorldState& world) {
    const auto unitAt = [&](UnitId id) -> Unit* {
        const UnitSlot* slot = unitSlotOf(world, id);
        return slot == nullptr ? nullptr : &world.tables[slot->table].units[slot->row];
    };
    const auto answers = [&](UnitId other, UnitId Extras::* link, UnitId id) {
        const Unit* unit = unitAt(other);
        return !other || (unit != nullptr && world.extras.find(unit->extras, id, link) != nullptr);
    };
    // A projectile's indices are of its owner's character.
    bool isSound = std::ranges::all_of(world.projectiles, [&](const Projectile& each) {
        const UnitId owner = each.from.unit;
        const UnitSlot* slot = unitSlotOf(world, owner);
        return slot != nullptr ? world.tables[slot->table].characterIndex == each.character
                               : owner.index < world.unitSlots.size() &&
                                     world.unitSlots[owner.index].generation != 0;
    });
    for (const Table& table : world.tables) {
        world.hooks.isUsed = world.hooks.isUsed || table.isPinned;
        for (const UnitId id : table.ids) {
            const Unit& unit = *unitAt(id);
            for (const Extras& extras : world.extras.of(unit.extras)) {
                world.hasLeavers = world.hasLeavers || extras.fate == Fate::Gone;
                isSound = isSound && answers(extras.held, &Extras::holder, id) &&
                          answers(extras.holder, &Extras::held, id);
            }
        }
    }
    return isSound;
}

/// Version 1 ignored written defaults, so it compiled other tables from a project that has them.
/// Its snapshot is read with those, and then carried over as by a reload.
Fault restoreOnVersion1Tables(World& world, std::span<const std::byte> snapshot) {
    model::Project source = sourceOf(world.bundle().tables());
    if (!model::unsetWrittenDefaults(slotOf(source))) {
        return Fault::OtherData;
    }
    const auto tables = compiled::compileProject(source);
    if (!tables) {
        return Fault::OtherData;
    }
    World earlier{Bundle(*tables)};
    Fault fault = earlier.restore(snapshot);
    // The two differ only in values, so this reload is safe inside a tick too.
    const Pause pause = std::exchange(earlier.internals().world.pause, Pause::BeforeTick);
    fault = fault == Fault::None ? earlier.reload(world.bundle()) : fault;
    earlier.internals().world.pause = pause;
    return fault == Fault::None ? world.restore(earlier.snapshot()) : fault;
}

} // namespace

std::vector<std::byte> snapshotOf(Simulation& simulation) {
    Archive archive = Archive::writer();
    Name format = snapshotFormats.back();
    std::uint64_t fingerprint = simulation.project().fingerprint;
    archive.all(format, fingerprint);
    Transfer<Archive>{archive, simulation.world, simulation.project()}.all();
    return sealed(std::move(archive.bytes()));
}

} // namespace waza::runtime

namespace waza {

using runtime::Archive;

std::vector<std::byte> World::snapshot() const {
    std::vector<std::byte> bytes = snapshotOf(*simulation_);
    simulation_->tell(&runtime::WorldObserver::saved, runtime::sealOf(bytes));
    return bytes;
}

Fault World::restore(std::span<const std::byte> snapshot) {
    Archive archive = Archive::reader(runtime::unsealed(snapshot));
    Name format;
    std::uint64_t fingerprint = 0;
    archive.all(format, fingerprint);
    const auto known = std::ranges::find(runtime::snapshotFormats, format);
    if (!archive.isSound() || known == runtime::snapshotFormats.end()) {
        return Fault::DamagedSnapshot;
    }
    if (fingerprint != simulation_->project().fingerprint) {
        return known == runtime::snapshotFormats.begin()
                   ? runtime::restoreOnVersion1Tables(*this, snapshot)
                   : Fault::OtherData;
    }
    runtime::WorldState world;
    const auto version = static_cast<std::size_t>(known - runtime::snapshotFormats.begin()) + 1;
    runtime::Transfer<Archive> transfer{archive, world, simulation_->project(), version};
    transfer.all();
    if (!archive.isSound() || !archive.isAtEnd() || !runtime::relink(world)) {
        return Fault::DamagedSnapshot;
    }
    world.arena.index();
    simulation_->world = std::move(world);
    for (const runtime::Lag& lag : transfer.lags) {
        catchUp(*simulation_, lag);
    }
    simulation_->detail.forgetEvents();
    const runtime::EventLog::Kept kept = simulation_->log.kept();
    simulation_->log.growing.clear();
    simulation_->log.published.clear();
    simulation_->eventIds.forget();
    simulation_->beginStage(runtime::Raiser::Host);
    simulation_->log.keep(kept, simulation_->world.tick);
    simulation_->stateId = runtime::sealOf(snapshot);
    simulation_->tell(&runtime::WorldObserver::jumped);
    return Fault::None;
}

} // namespace waza
