#include "core/base/random.h"
#include "core/runtime/snapshot/hasher.h"
#include "core/runtime/snapshot/transfer.h"

namespace waza {
namespace {

using Hashing = runtime::Transfer<runtime::Hasher>;

/// A function for each kind of part, in which the hasher stays in registers.
template <class Part>
[[gnu::flatten, gnu::noinline]] std::uint64_t hashOfPart(runtime::Simulation& simulation,
                                                         std::uint64_t identity, const Part& part) {
    runtime::Hasher hasher(simulation.world);
    part(Hashing{hasher, simulation.world, simulation.project()});
    return mix(identity, hasher.hash());
}

} // namespace

std::uint64_t World::hash() const {
    runtime::WorldState& world = simulation_->world;
    // A sum of the parts, so that their order does not count.
    std::uint64_t sum = world.hooks.isUsed ? hashOfHookQueue(world) : 0;
    sum += hashOfPart(*simulation_, 0, [](Hashing hashing) { hashing.clock(); });
    for (runtime::Table& table : world.tables) {
        for (compiled::Index row = 0; row < table.ids.size(); ++row) {
            sum += hashOfPart(*simulation_, mix(table.units[row].keyHash, table.characterIndex),
                              [&](Hashing hashing) { hashing.unit(table, row, *table.character); });
        }
    }
    for (runtime::Projectile& projectile : world.projectiles) {
        sum +=
            hashOfPart(*simulation_, 1, [&](Hashing hashing) { hashing.projectile(projectile); });
    }
    return sum;
}

} // namespace waza
