#include "editor/preview/space/volume.h"

#include <QPainter>

#include <algorithm>
#include <numbers>

namespace waza::editor::preview {
namespace {

using Form = LiveSolid::Form;

constexpr int pointsOfRing = 40;
/// Taller than this, it is a flat shape that reaches up and down without end.
constexpr double endlessHeight = 10000;

double ringAngle(int index) {
    return 2 * std::numbers::pi * index / pointsOfRing;
}

/// Andrew's monotone chain.
QPolygonF convexHullOf(QPolygonF points) {
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    const auto turnsLeft = [&](QPointF next) {
        const QPointF a = hull.back() - hull[hull.size() - 2];
        const QPointF b = next - hull.back();
        return a.x() * b.y() > a.y() * b.x();
    };
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const qsizetype start = hull.size();
        for (const QPointF point : std::as_const(points)) {
            while (hull.size() >= start + 2 && !turnsLeft(point)) {
                hull.pop_back();
            }
            hull << point;
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

/// The corners of the two faces of a box, a cylinder or a sector, in the same order.
std::array<std::vector<Vec3>, 2> facesOf(const Volume& volume) {
    std::vector<Vec3> rim;
    Vec3 half = (volume.to - volume.from) / 2.0;
    if (volume.form == Form::Box) {
        const auto& [x, y, z] = volume.halfAxes;
        rim = {x + y, x - y, -x - y, y - x};
        half = z;
    } else {
        rim.assign(volume.form == Form::Sector ? 1 : 0, Vec3(0));
        rim.reserve(pointsOfRing + 2);
        for (int step = 0; step <= pointsOfRing; ++step) {
            const double angle = glm::radians(volume.direction - volume.spread / 2 +
                                              volume.spread * step / pointsOfRing);
            rim.push_back(Vec3(std::cos(angle), std::sin(angle), 0) * volume.radius);
        }
    }
    std::array faces{rim, rim};
    for (std::size_t i = 0; i < rim.size(); ++i) {
        faces[0][i] += volume.middle() - half;
        faces[1][i] += volume.middle() + half;
    }
    return faces;
}

bool isRound(const Volume& volume) {
    return volume.form == Form::Sphere || volume.form == Form::Capsule;
}

void paintPrism(QPainter& painter, const Lens& lens, const Volume& volume, bool isFilled) {
    const auto faces = facesOf(volume);
    const std::size_t count = faces[0].size();
    QList<QLineF> edges;
    const auto add = [&](const Vec3& from, const Vec3& to) {
        if (const std::optional<QLineF> line = lens.lineOf(from, to)) {
            edges << *line;
        }
    };
    QPolygonF floor;
    for (std::size_t i = 0; i < count; ++i) {
        add(faces[0][i], faces[0][(i + 1) % count]);
        add(faces[1][i], faces[1][(i + 1) % count]);
        if (count == 4 || i == 0 || (i + 1) % (pointsOfRing / 4) == count % pointsOfRing) {
            add(faces[0][i], faces[1][i]);
        }
        floor << lens.pixelOf(faces[0][i]);
    }
    painter.drawLines(edges);
    if (isFilled) {
        painter.setPen(Qt::NoPen);
        // A wide sector is not convex.
        painter.drawPolygon(volume.form == Form::Sector && volume.spread > 180
                                ? floor
                                : silhouetteOf(lens, volume));
    }
}

} // namespace

std::pair<Vec3, Vec3> Volume::tips() const {
    Vec3 beyond = (to - from) * (radius / std::max(glm::length(to - from), 1e-6));
    if (form == Form::Box) {
        beyond = std::ranges::max(halfAxes, {}, [](const Vec3& half) { return glm::length(half); });
    }
    return {from - beyond, to + beyond};
}

Axes BoneAxes::middle() const {
    const Vec3 way = Vec3(last()[3] - first[3]);
    Axes between = first;
    between[3] += glm::dvec4(way / 2.0, 0);
    if (glm::length(way) > 1e-4) {
        const Vec3 along = glm::normalize(way);
        const double alongY = std::abs(glm::dot(along, Vec3(first[1])));
        const bool usesY = alongY < std::abs(glm::dot(along, Vec3(first[0]))) * 2 || alongY < 0.5;
        const Vec3 up = glm::normalize(glm::cross(along, Vec3(first[usesY ? 1 : 0])));
        between = {{along, 0}, {glm::cross(up, along), 0}, {up, 0}, between[3]};
    }
    return between;
}

glm::dmat3 rotationOf(const model::Cuboid& cuboid) {
    const auto about = [](const Vec3& axis, Fixed degrees) {
        return glm::dmat3(glm::rotate(Axes(1), glm::radians(degrees.toDouble()), axis));
    };
    return about(upward, cuboid.yaw) * about({0, -1, 0}, cuboid.pitch) *
           about({1, 0, 0}, cuboid.roll);
}

Volume volumeOf(ArenaKind kind, const LiveSolid& solid) {
    const auto inSpace = [&](Vector3 vector) {
        const Vec3 own = toGlm(vector);
        return placeOf(kind, {own.x, own.y}, own.z);
    };
    Volume volume{
        solid.form,
        inSpace(solid.from),
        inSpace(solid.to),
        solid.radius.toDouble(),
        {inSpace(solid.halfAxes[0]), inSpace(solid.halfAxes[1]), inSpace(solid.halfAxes[2])},
        solid.direction.toDouble(),
        solid.form == Form::Sector ? solid.spread.toDouble() : 360};
    if (!isRound(volume) &&
        volume.to.z - volume.from.z + 2 * volume.halfAxes[2].z > endlessHeight) {
        volume.from.z = volume.to.z = volume.halfAxes[2].z = 0;
    }
    return volume;
}

Volume volumeOf(const model::Solid& solid, const BoneAxes& bones) {
    if (const auto& capsule = solid.capsule) {
        return {Form::Capsule, placed(bones.first, toGlm({capsule->x, capsule->y, capsule->z})),
                placed(bones.last(), toGlm({capsule->endX, capsule->endY, capsule->endZ})),
                capsule->radius.toDouble()};
    }
    const Axes around = bones.middle();
    if (const auto& cuboid = solid.cuboid) {
        const Vec3 middle = placed(around, toGlm({cuboid->x, cuboid->y, cuboid->z}));
        const glm::dmat3 axes = glm::dmat3(around) * rotationOf(*cuboid);
        Vec3 size = toGlm({cuboid->length, cuboid->width, cuboid->height});
        size.x += glm::distance(bones.first[3], bones.last()[3]);
        size /= 2;
        return {
            Form::Box, middle, middle, 0, {axes[0] * size.x, axes[1] * size.y, axes[2] * size.z}};
    }
    const model::Sphere sphere = solid.sphere.value_or(model::Sphere());
    const Vec3 middle = placed(around, toGlm({sphere.x, sphere.y, sphere.z}));
    return {Form::Sphere, middle, middle, sphere.radius.toDouble()};
}

QPolygonF ringOf(const Lens& lens, const Vec3& middle, const Vec3& axis, double radius) {
    const Vec3 across =
        glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9 ? upward : Vec3(1, 0, 0))) * radius;
    const Vec3 other = glm::cross(axis, across);
    QPolygonF ring;
    for (int step = 0; step <= pointsOfRing; ++step) {
        ring << lens.pixelOf(middle + across * std::cos(ringAngle(step)) +
                             other * std::sin(ringAngle(step)));
    }
    return ring;
}

QPolygonF silhouetteOf(const Lens& lens, const Volume& volume) {
    QPolygonF points;
    const auto faces = isRound(volume)
                           ? std::array{std::vector{volume.from}, std::vector{volume.to}}
                           : facesOf(volume);
    for (const std::vector<Vec3>& face : faces) {
        for (const Vec3& point : face) {
            if (!lens.sees(point)) {
                return {};
            }
            points << (isRound(volume) ? ringOf(lens, point, lens.toEyeAt(point), volume.radius)
                                       : QPolygonF{lens.pixelOf(point)});
        }
    }
    return convexHullOf(points);
}

void paintVolume(QPainter& painter, const Lens& lens, const Volume& volume) {
    const QPen pen = painter.pen();
    if (!isRound(volume)) {
        paintPrism(painter, lens, volume, painter.brush() != Qt::NoBrush);
    } else if (const QPolygonF outline = silhouetteOf(lens, volume); !outline.empty()) {
        painter.drawPolygon(outline);
        QColor faint = pen.color();
        faint.setAlpha(faint.alpha() / 2);
        painter.setPen(QPen(faint, 1, pen.style()));
        const Vec3 way = volume.to - volume.from;
        const Vec3 axis = glm::length(way) < 0.01 ? upward : glm::normalize(way);
        for (const Vec3& end : {volume.from, volume.to}) {
            painter.drawPolyline(ringOf(lens, end, axis, volume.radius));
        }
    }
    painter.setPen(pen);
}

} // namespace waza::editor::preview
