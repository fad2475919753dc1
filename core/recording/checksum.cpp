#include "core/recording/checksum.h"

#include "core/base/random.h"
#include "core/runtime/actor.h"

namespace waza::recording {
namespace {

/// Terms are added up, so their order does not count, and one of 0 is as good as none. The factor
/// is odd, so a change of any one amount changes the sum.
constexpr std::uint64_t termOf(Name name, std::int64_t amount) {
    return (name.hash() | 1U) * static_cast<std::uint64_t>(amount);
}

std::uint64_t sumOfUnit(const runtime::Actor& actor) {
    constexpr Name freeze("freeze");
    const runtime::Unit& unit = actor.unit;
    std::uint64_t sum = actor.stateName(actor.layer.state).hash() + termOf(freeze, unit.freeze);
    if (actor.layer.isRunning) {
        // Doubled, or each frame gained would cancel one that its own cooldown loses.
        sum += termOf(Name::fromHash(actor.skill().name.hash() << 1U), actor.frame() + 1);
    }
    for (std::size_t i = 0; i < actor.table.columns.size(); ++i) {
        sum += termOf(actor.character.variables[i].name, actor.table.columns[i][actor.row].raw());
    }
    for (const runtime::AddedStatus& added : actor.world.statuses.of(unit.statuses)) {
        sum += termOf(actor.character.statuses[added.status].name, added.stacks);
    }
    for (const runtime::SkillCount& cooldown : actor.world.counts.of(unit.cooldowns)) {
        sum += termOf(cooldown.family, cooldown.count);
    }
    return mix(unit.keyHash, sum);
}

} // namespace

Checksum checksumOf(runtime::Simulation& simulation) {
    std::uint64_t sum = 0;
    forEachActor(simulation, [&](const runtime::Actor& actor) { sum += sumOfUnit(actor); });
    for (const runtime::Projectile& projectile : simulation.world.projectiles) {
        const Point at = projectile.from.position;
        sum += mix(mix(projectile.from.keyHash, static_cast<std::uint64_t>(at.x.raw())),
                   static_cast<std::uint64_t>(at.y.raw()));
    }
    return static_cast<Checksum>(sum >> 32U);
}

} // namespace waza::recording
