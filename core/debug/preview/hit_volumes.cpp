#include "core/debug/preview/hit_volumes.h"

#include "core/debug/preview/live_attacks.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace waza::debug {
namespace {

using runtime::Hull;

/// How far a slice of a disc reaches along +x from its centre.
Fixed frontOfFan(const runtime::Fan& fan) {
    const Fixed turn = abs(fan.direction % 360);
    const Fixed offAhead = std::max(std::min(turn, 360 - turn) - fan.spread / 2, Fixed());
    return fan.radius * std::max(direction(offAhead).x, Fixed());
}

/// The ends of a capsule's axis or of a box's longest, the farther from `unit` last.
std::pair<Vector3, Vector3> axisOf(const Hull& hull, Point unit) {
    Vector3 from = hull.points[0];
    Vector3 to = hull.points[hull.count - 1];
    if (hull.count == hull.points.size()) {
        const Vector3 middle = between(from, to, 1, 2);
        const Vector3 edge =
            std::ranges::max({hull.points[1] - from, hull.points[2] - from, hull.points[4] - from},
                             {}, [](Vector3 each) { return length(onGround(each)); });
        from = middle - share(edge, 1, 2);
        to = middle + share(edge, 1, 2);
    } else if (hull.fan.radius > 0) {
        const Point way = hull.fan.spread < 360 ? direction(hull.fan.direction) : Point{1, 0};
        return {from, to + raised(resized(way, hull.fan.radius), 0)};
    }
    return length(onGround(from) - unit) > length(onGround(to) - unit) ? std::pair(to, from)
                                                                       : std::pair(from, to);
}

HitVolume volumeOf(const Hull& hull, ArenaKind arena, Point unit) {
    const auto [least, most] = cornersOf(hull);
    HitVolume volume{.bounds = {least.x, least.y, most.x - least.x, most.y - least.y},
                     .front = most.x - hull.fan.radius + frontOfFan(hull.fan)};
    const auto [from, to] = axisOf(hull, unit);
    for (const int quarters : {3, 2}) {
        const Vector3 point = between(from, to, quarters, 4);
        const Vector3 margin{0, hull.radius, hull.radius};
        const Vector3 low = hull.radius > 0 ? point - margin : least;
        const Vector3 high = hull.radius > 0 ? point + margin : most;
        volume.spots.push_back(hasGroundPlane(arena)
                                   ? HitVolume::Spot{onGround(point), low.z, high.z}
                                   : HitVolume::Spot{{point.x, 0}, -high.y, -low.y});
    }
    return volume;
}

struct RankedPlace {
    /// Its bearing, whether it had to step back, and how far a shot is from its range. The lower
    /// the better.
    std::tuple<Fixed, bool, Fixed> rank;
    Point place;
};

/// Adds the best few that are not close to one that `places` has.
void addDistinct(std::vector<RankedPlace>& ranked, Fixed apart, std::vector<Point>& places) {
    constexpr std::size_t mostForEach = 3;
    std::ranges::stable_sort(ranked, {}, &RankedPlace::rank);
    const std::size_t most = places.size() + mostForEach;
    for (const RankedPlace& each : ranked) {
        if (places.size() < most && std::ranges::none_of(places, [&](Point other) {
                return length(other - each.place) < apart;
            })) {
            places.push_back(each.place);
        }
    }
}

} // namespace

void addHitVolumes(const World& world, UnitId unit, std::vector<HitVolume>& volumes) {
    runtime::Simulation& simulation = world.internals();
    const ArenaKind arena = simulation.world.arena.kind;
    const std::optional<runtime::UnitRef> self = refOf(simulation, unit);
    std::vector<Hull> hulls;
    const auto add = [&](const runtime::Attack& attack, const compiled::Skill& skill) {
        const runtime::HullPath path = pathOf(arena, hulls, attack);
        // A flat shape counts where it stands on each frame, and a solid along its whole sweep.
        for (compiled::Index piece = attack.path ? 0 : path.pieces; piece <= path.pieces; ++piece) {
            HitVolume& volume = volumes.emplace_back(
                volumeOf(hulls[path.first + piece], arena, self ? self->position() : Point()));
            volume.source = skill.items[attack.item].source;
            volume.isProjectile = attack.projectile != compiled::none;
            volume.isSolid = bool(attack.path);
        }
    };
    forEachLiveAttack(world, unit, hulls, add);
}

std::vector<Point> placesInReach(std::span<const HitVolume> volumes, ArenaKind arena,
                                 const Box& body, Fixed touching) {
    constexpr std::size_t mostPlaces = 12;
    const Fixed radius = std::max<Fixed>(body.width / 2, 2);
    // Far enough to see a shot fly.
    const Fixed range = arena == ArenaKind::ThreeD ? 300 : 90;
    // Its front is in the volume, rather than its middle, so that it hides less of it.
    const auto placeOn = [&](Point spot) {
        const bool isAside = abs(spot.y) > radius / 2;
        return isAside ? spot : Point{spot.x + (spot.x < 0 ? -radius : radius) / 2, 0};
    };
    std::vector<ObjectId> sources;
    std::map<ObjectId, std::vector<RankedPlace>> bySource;
    for (const HitVolume& volume : volumes) {
        for (const auto& [spot, bottom, top] : volume.spots) {
            if (arena != ArenaKind::TopDown &&
                (bottom >= -body.y || top <= -body.y - body.height)) {
                continue;
            }
            Point place = placeOn(spot);
            const bool isTooNear = length(place) < touching;
            if (isTooNear) {
                place = resized(place == Point() ? Point{1, 0} : place, touching + 1);
            }
            std::vector<RankedPlace>& ranked = bySource[volume.source];
            if (ranked.empty()) {
                sources.push_back(volume.source);
            }
            ranked.push_back({{abs(degreesOf(place)), isTooNear,
                               volume.isProjectile ? abs(length(place) - range) : Fixed()},
                              {place.x.toInt(), place.y.toInt()}});
        }
    }
    std::vector<Point> places;
    for (const ObjectId source : sources) {
        if (places.size() < mostPlaces) {
            addDistinct(bySource[source], radius / 2, places);
        }
    }
    return places;
}

} // namespace waza::debug
