#include "core/runtime/combat/guards.h"

#include "core/runtime/physics/shapes/sector.h"
#include "core/runtime/physics/walls.h"
#include "core/runtime/skills/aim.h"
#include "core/runtime/skills/statuses.h"

namespace waza::runtime {
namespace {

/// The way from the victim to where a hit comes from. None where nothing tells.
Point bearingOf(const Contact& contact, const UnitRef& victim) {
    const auto level = [&](Point way) { return levelIn(victim.world.arena, way); };
    const Point offset = level(contact.from.position - victim.position());
    if (contact.projectile != none) {
        const Point velocity = victim.world.projectiles[contact.projectile].velocity;
        if (const Point back = level(travelOf(victim) - velocity);
            level(velocity) != Point() && back != Point()) {
            return back;
        }
    }
    // A shape that is placed on its victim comes from its attacker.
    const std::optional<UnitRef> attacker = refOf(victim.simulation, contact.from.unit);
    return offset == Point() && attacker ? level(attacker->position() - victim.position()) : offset;
}

/// In a top-down arena, a unit's front is toward its aim point.
Point frontOf(const UnitRef& victim) {
    const std::optional<Point> aim = aimOf(victim);
    return victim.world.arena.kind == ArenaKind::TopDown && aim && *aim != victim.position()
               ? *aim - victim.position()
               : forwardOf(victim);
}

} // namespace

GuardVerdict judgeGuard(const Contact& contact, const UnitRef& victim) {
    const Point front = frontOf(victim);
    const Point found = contact.from.unit ? bearingOf(contact, victim) : front;
    const Point bearing = found == Point() ? Point() - contact.forward : found;
    GuardVerdict verdict{.isFromFront = dot(bearing, front) > 0};
    const auto covers = [&](Fixed arc) {
        return arc == 180
                   ? verdict.isFromFront
                   : arc >= 360 ||
                         abs(degreesOf({dot(bearing, front), cross(front, bearing)})) * 2 < arc;
    };
    const unsigned standing = compiled::flagBit(model::StatusFlag::Guard);
    const unsigned crouching = compiled::flagBit(model::StatusFlag::CrouchGuard);
    unsigned guards = 0;
    forEachHeldStatus(victim, [&](const AddedStatus& held) {
        const compiled::Status& rules = victim.character.statuses[held.status];
        const unsigned own = rules.flags & (standing | crouching);
        guards |= own != 0 && covers(rules.guardArc) ? own : 0;
    });
    const model::GuardHeight height =
        contact.rules == nullptr ? model::GuardHeight::High : contact.rules->guardHeight;
    const unsigned useless = (height == model::GuardHeight::Low ? standing : 0) |
                             (height == model::GuardHeight::Overhead ? crouching : 0);
    verdict.holds = (guards & ~useless) != 0;
    verdict.isWrongHeight = guards != 0 && !verdict.holds;
    return verdict;
}

} // namespace waza::runtime
