#include "editor/preview/space/gizmo.h"

#include "core/debug/history/unit_view.h"

#include <algorithm>

namespace waza::editor::preview {
namespace {

using GripKind = SolidGrip::Kind;

// In the widget's pixels.
constexpr double arrowLength = 58;
constexpr double ringRadius = 50;

/// A capsule's numbers are in the axes of its first bone, and the others' between the two.
Axes axesOf(const Handle& handle) {
    return handle.solid.capsule ? handle.bones.first : handle.bones.middle();
}

Vec3 directionOf(const Vec3& vector, const Vec3& otherwise) {
    return glm::length(vector) < 1e-3 ? otherwise : glm::normalize(vector);
}

class GripList {
public:
    GripList(const Handle& handle, const Lens& lens)
        : handle_(&handle), lens_(lens.within(handle.toSpace(lens.kind()))),
          volume_(volumeOf(handle.solid, handle.bones)), toEye_(lens_.toEyeAt(volume_.middle())) {}

    void addMoving() {
        const Vec3 middle = volume_.middle();
        addPoint(GripKind::Whole, 0, middle, toEye_);
        if (handle_->solid.capsule) {
            addPoint(GripKind::End, 0, volume_.from, toEye_);
            addPoint(GripKind::End, 1, volume_.to, toEye_);
        }
        for (int axis = 0; axis < (handle_->staysOnGround ? 2 : 3); ++axis) {
            if (const Vec3 way(axesOf(*handle_)[axis]); isAcrossView(way)) {
                const Vec3 arrow = way * (arrowLength / lens_.scaleAt(middle));
                grips.push_back(
                    {GripKind::Arrow,
                     axis,
                     middle,
                     way,
                     {lens_.pixelOf(middle + arrow * 0.15), lens_.pixelOf(middle + arrow)}});
            }
        }
    }

    void addTurning() {
        const Vec3 middle = volume_.middle();
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 way(axesOf(*handle_)[axis]);
            grips.push_back({GripKind::Ring, axis, middle, way,
                             ringOf(lens_, middle, way, ringRadius / lens_.scaleAt(middle))});
        }
    }

    void addSizing() {
        if (const auto& cuboid = handle_->solid.cuboid) {
            const glm::dmat3 axes = glm::dmat3(axesOf(*handle_)) * rotationOf(*cuboid);
            for (int axis = 0; axis < 3; ++axis) {
                for (const double side : {-1, 1}) {
                    addSlider(GripKind::Face, axis, volume_.from + volume_.halfAxes[axis] * side,
                              axes[axis] * side);
                }
            }
            return;
        }
        const Vec3 along = directionOf(volume_.to - volume_.from, Vec3(axesOf(*handle_)[2]));
        const Vec3 aside = directionOf(glm::cross(along, toEye_), Vec3(axesOf(*handle_)[0]));
        for (const double side : {-1, 1}) {
            addSlider(GripKind::Radius, 0, volume_.middle() + aside * side * volume_.radius,
                      aside * side);
            if (handle_->solid.capsule) {
                addSlider(GripKind::Length, side < 0 ? 0 : 1,
                          (side < 0 ? volume_.from : volume_.to) + along * side * volume_.radius,
                          along * side);
            }
        }
    }

    void addHeights(const model::Shape& shape, const model::Heights& heights) {
        const QPointF at = toQt(debug::liveShapeOf(shape).box).center();
        addSlider(GripKind::Height, 1, {at.x(), at.y(), heights.top.toDouble()}, upward);
        // On the ground it would lie where a drag moves the whole shape.
        if (heights.bottom != 0) {
            addSlider(GripKind::Height, 0, {at.x(), at.y(), heights.bottom.toDouble()}, upward);
        }
    }

    std::vector<SolidGrip> grips;

private:
    /// Along a line that points at the camera, the pointer could not say how far.
    bool isAcrossView(const Vec3& way) const { return std::abs(glm::dot(way, toEye_)) < 0.97; }

    void addPoint(GripKind kind, int index, const Vec3& at, const Vec3& way) {
        if (lens_.sees(at)) {
            grips.push_back({kind, index, at, way, {lens_.pixelOf(at)}});
        }
    }

    void addSlider(GripKind kind, int index, const Vec3& at, const Vec3& way) {
        if (isAcrossView(way)) {
            addPoint(kind, index, at, way);
        }
    }

    const Handle* handle_;
    Lens lens_;
    Volume volume_;
    Vec3 toEye_;
};

/// To a tenth, which keeps the numbers short where a step is not along their axes.
Fixed tenths(double value) {
    return Fixed::fromRaw(std::llround(value * 10) * (Fixed::scale / 10));
}

/// `step` is in the unit's axes, and the numbers are in `axes`.
void nudge(Fixed& x, Fixed& y, Fixed& z, const Axes& axes, const Vec3& step) {
    const Vec3 own = step * glm::dmat3(axes);
    x += tenths(own.x);
    y += tenths(own.y);
    z += tenths(own.z);
}

void moveEnd(model::Capsule& capsule, const BoneAxes& bones, int end, const Vec3& step) {
    if (end == 0) {
        nudge(capsule.x, capsule.y, capsule.z, bones.first, step);
    } else {
        nudge(capsule.endX, capsule.endY, capsule.endZ, bones.last(), step);
    }
}

void moveSolid(model::Solid& solid, const Handle& handle, const Vec3& step) {
    model::forEachSolidForm(
        solid, [&](auto& form) { nudge(form.x, form.y, form.z, axesOf(handle), step); });
    if (solid.capsule) {
        moveEnd(*solid.capsule, handle.bones, 1, step);
    }
}

void turnSolid(model::Solid& solid, const Handle& handle, const SolidGrip& grip, double radians) {
    if (solid.capsule) {
        const Volume volume = volumeOf(solid, handle.bones);
        const Vec3 half = volume.to - volume.middle();
        const Vec3 step = glm::angleAxis(radians, grip.way) * half - half;
        moveEnd(*solid.capsule, handle.bones, 0, -step);
        moveEnd(*solid.capsule, handle.bones, 1, step);
    } else if (solid.cuboid) {
        const glm::dmat3 axes = glm::mat3_cast(glm::angleAxis(radians, glm::dmat3(1)[grip.index])) *
                                rotationOf(*solid.cuboid);
        // Pointing straight up or down, a yaw and a roll are the same turn.
        const bool isUpright = std::abs(axes[0].z) > 0.999999;
        const auto degreesOf = [](double y, double x) {
            return tenths(glm::degrees(std::atan2(y, x)));
        };
        solid.cuboid->yaw =
            isUpright ? degreesOf(-axes[1].x, axes[1].y) : degreesOf(axes[0].y, axes[0].x);
        solid.cuboid->pitch = degreesOf(axes[0].z, std::hypot(axes[0].x, axes[0].y));
        solid.cuboid->roll = isUpright ? Fixed() : degreesOf(axes[1].z, axes[2].z);
    }
}

/// The grip has gone `by` its own way.
void sizeSolid(model::Solid& solid, const Handle& handle, const SolidGrip& grip, double by) {
    const auto grow = [&](Fixed& size) {
        const Fixed before =
            std::exchange(size, std::max(size + tenths(by), std::min<Fixed>(size, 1)));
        return (size - before).toDouble();
    };
    if (grip.kind == GripKind::Height && solid.heights) {
        auto& [bottom, top] = *solid.heights;
        top = grip.index == 1 ? std::max(top + tenths(by), bottom + 1) : top;
        bottom = grip.index == 0 ? std::min(bottom + tenths(by), top - 1) : bottom;
    } else if (grip.kind == GripKind::Length && solid.capsule) {
        const Volume volume = volumeOf(solid, handle.bones);
        moveEnd(*solid.capsule, handle.bones, grip.index,
                grip.way * std::max(by, -glm::distance(volume.from, volume.to)));
    } else if (solid.cuboid) {
        const std::array sizes{&solid.cuboid->length, &solid.cuboid->width, &solid.cuboid->height};
        // The opposite face stays.
        moveSolid(solid, handle, grip.way * (grow(*sizes.at(grip.index)) / 2));
    } else if (solid.capsule) {
        grow(solid.capsule->radius);
    } else if (solid.sphere) {
        grow(solid.sphere->radius);
    }
}

/// How far the pointer has gone in the plane through `at`.
Vec3 stepIn(const Vec3& at, const Vec3& normal, const Ray& from, const Ray& to) {
    const auto start = from.meets(at, normal);
    const auto end = to.meets(at, normal);
    return start && end ? *end - *start : Vec3(0);
}

double radiansAbout(const SolidGrip& grip, const Lens& lens, const Ray& from, const Ray& to) {
    const Vec3 toEye = lens.toEyeAt(grip.at);
    // A ring that is seen edge on turns like a wheel under a finger.
    if (std::abs(glm::dot(toEye, grip.way)) < 0.2) {
        return glm::dot(stepIn(grip.at, toEye, from, to), glm::cross(grip.way, toEye)) *
               lens.scaleAt(grip.at) / ringRadius;
    }
    const Vec3 start = from.meets(grip.at, grip.way).value_or(grip.at) - grip.at;
    const Vec3 end = start + stepIn(grip.at, grip.way, from, to);
    return std::atan2(glm::dot(glm::cross(start, end), grip.way), glm::dot(start, end));
}

void paintGrip(QPainter& painter, const SolidGrip& grip, bool isLit) {
    const std::array<QColor, 3> ofAxes{0xff5f56, 0x6fdc5a, 0x4aa3ff};
    const bool hasAxis =
        grip.kind == GripKind::Arrow || grip.kind == GripKind::Ring || grip.kind == GripKind::Face;
    const QColor plain = hasAxis ? ofAxes.at(grip.index) : QColor(Qt::white);
    const QColor color = isLit ? QColor(0xffe27a) : plain;
    const QColor dark(0x14161f);
    for (const QPen& pen : {QPen(faded(dark, 170), 4), QPen(color, 2)}) {
        painter.setPen(pen);
        painter.drawPolyline(grip.pixels);
    }
    painter.setPen(dark);
    painter.setBrush(color);
    const QPointF tip = grip.pixels.back();
    if (grip.kind == GripKind::Arrow) {
        painter.drawPolygon(QTransform::fromTranslate(tip.x(), tip.y())
                                .rotate(-QLineF(grip.pixels.front(), tip).angle())
                                .map(QPolygonF{{6, 0}, {-6, -5}, {-6, 5}}));
    } else if (grip.kind == GripKind::Whole || grip.kind == GripKind::End) {
        painter.drawEllipse(tip, 4, 4);
    } else if (grip.kind != GripKind::Ring) {
        painter.drawRect(QRectF(tip - QPointF(3.5, 3.5), QSizeF(7, 7)));
    }
}

} // namespace

bool hasGizmo(const Handle& handle, GizmoMode mode) {
    const bool isShot =
        handle.type == model::ProjectileKey::tag || handle.type == model::AreaKey::tag;
    return !isShot || handle.shape.has_value() == (mode != GizmoMode::Move);
}

std::vector<SolidGrip> solidGripsOf(const Handle& handle, GizmoMode mode, const Lens& lens) {
    GripList list(handle, lens);
    if (!handle.solid.hasForm()) {
        if (handle.shape && handle.solid.heights && lens.is3d()) {
            list.addHeights(*handle.shape, *handle.solid.heights);
        }
    } else if (mode == GizmoMode::Size && handle.shape) {
        list.addSizing();
    } else if (mode == GizmoMode::Turn && !handle.solid.sphere) {
        list.addTurning();
    } else {
        list.addMoving();
    }
    return std::move(list.grips);
}

SolidGrip wholeOf(const Handle& handle, const Lens& lens) {
    const Lens own = lens.within(handle.toSpace(lens.kind()));
    const Vec3 middle = volumeOf(handle.solid, handle.bones).middle();
    return {GripKind::Whole, 0, middle, own.toEyeAt(middle), {own.pixelOf(middle)}};
}

model::Solid dragged(const Handle& handle, const SolidGrip& grip, const Lens& lens, QPointF from,
                     QPointF to) {
    const Lens own = lens.within(handle.toSpace(lens.kind()));
    const Ray start = own.rayAt(from);
    const Ray end = own.rayAt(to);
    const double along = std::round(end.along(grip.at, grip.way) - start.along(grip.at, grip.way));
    const auto across = [&](const Axes& axes) {
        const bool slides = handle.staysOnGround && std::abs(grip.way.z) > 0.1;
        const Vec3 step = stepIn(grip.at, slides ? upward : grip.way, start, end);
        return glm::dmat3(axes) * glm::round(step * glm::dmat3(axes));
    };
    model::Solid solid = handle.solid;
    if (grip.kind == GripKind::Whole) {
        moveSolid(solid, handle, across(axesOf(handle)));
    } else if (grip.kind == GripKind::Arrow) {
        moveSolid(solid, handle, grip.way * along);
    } else if (grip.kind == GripKind::End && solid.capsule) {
        moveEnd(*solid.capsule, handle.bones, grip.index,
                across(grip.index == 0 ? handle.bones.first : handle.bones.last()));
    } else if (grip.kind == GripKind::Ring) {
        const double degrees = std::round(glm::degrees(radiansAbout(grip, own, start, end)));
        turnSolid(solid, handle, grip, glm::radians(degrees));
    } else {
        sizeSolid(solid, handle, grip, along);
    }
    return solid;
}

void paintGizmo(const Canvas& canvas, const Handle& handle, GizmoMode mode, const SolidGrip* lit) {
    std::vector<SolidGrip> grips = solidGripsOf(handle, mode, canvas.lens);
    std::ranges::reverse(grips);
    for (const SolidGrip& grip : grips) {
        paintGrip(canvas.painter, grip, lit != nullptr && lit->isSameAs(grip));
    }
}

} // namespace waza::editor::preview
