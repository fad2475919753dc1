#include "editor/preview/camera.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace waza::editor::preview {
namespace {

// Screen pixels for one of the arena's. From 1 up they are whole, so that all come out alike.
constexpr std::array crispZooms{0.125, 0.25, 0.5, 1.0,  2.0,  3.0, 4.0,
                                5.0,   6.0,  8.0, 12.0, 16.0, 24.0};

/// `value` kept between the two, or their middle where they have crossed.
double between(double value, double low, double high) {
    return low > high ? (low + high) / 2 : std::clamp(value, low, high);
}

QRectF boundsOf(std::span<const Figure> figures) {
    QRectF all;
    for (const Figure& figure : figures) {
        all |= figure.bounds();
    }
    return all;
}

/// What the walls enclose, if there are some on both sides of `inside`.
std::optional<QRectF> enclosure(const Arena& arena, QPointF inside) {
    QRectF all;
    bool hasLeft = false;
    bool hasRight = false;
    for (const Box& wall : arena.walls) {
        const QRectF rect = toQt(wall);
        all |= rect;
        hasLeft |= rect.right() <= inside.x();
        hasRight |= rect.left() >= inside.x();
    }
    return hasLeft && hasRight ? std::optional(all) : std::nullopt;
}

} // namespace

void Camera::resize(QSizeF size, double pixelRatio, double covered) {
    size_ = size.expandedTo({1, 1});
    pixelRatio_ = pixelRatio;
    ground_ = std::max(44.0, covered + 10);
}

void Camera::frame(const QRectF& area, double top) {
    if (is3d()) {
        const double wide = std::max(area.width(), area.height()) * size_.height() / size_.width();
        // From the attacker's right, and a little behind it, so that the dummy hides no swing.
        aimOrbit({area.center().x(), area.center().y(), 0.46 * top},
                 std::max(1.2 * wide, 1.45 * top), 10, 16);
        return;
    }
    if (isPinned_) {
        return;
    }
    zoomToAtMost(
        std::min(size_.width() / area.width(), (size_.height() - ground_) / area.height()));
    centre_ = area.center();
    if (kind_ != ArenaKind::TopDown) {
        const double ground = std::max(ground_, size_.height() / 5);
        centre_.setY(area.bottom() + (ground - size_.height() / 2) / zoom_);
    }
}

void Camera::follow(const Scene& scene, const Figure& lead, std::span<const Figure> start,
                    const Arena& arena) {
    const double tall = std::max(lead.body.height(), 16.0);
    if (is3d()) {
        aimOrbit({lead.at.x(), lead.at.y(), tall / 2 + lead.height / 2},
                 tall * std::max(3.4, 5.5 * size_.height() / size_.width()), 0, 30);
        return;
    }
    if (isPinned_) {
        return;
    }
    const double wide = std::clamp(boundsOf(start).width() + tall, 4.2 * tall, 6.5 * tall);
    zoomToAtMost(std::min(size_.width() / wide, (size_.height() - ground_) / (2.6 * tall)));
    const QSizeF half = size_ / (2 * zoom_);

    centre_ = (boundsOf(scene.figures) | lead.bounds()).center();
    if (const std::optional<QRectF> room = enclosure(arena, lead.at)) {
        centre_.setX(
            between(centre_.x(), room->left() + half.width(), room->right() - half.width()));
    }
    if (arena.kind != ArenaKind::TopDown && arena.floor) {
        centre_.setY(std::max(ground_, size_.height() / 7) / zoom_ - half.height());
    }
    const QRectF kept = lead.bounds().adjusted(-0.8 * tall, -0.4 * tall, 0.8 * tall, 8);
    centre_ = {between(centre_.x(), kept.right() - half.width(), kept.left() + half.width()),
               between(centre_.y(), kept.bottom() - half.height(), kept.top() + half.height())};
}

void Camera::zoomBy(int steps, std::optional<QPointF> pivot) {
    if (is3d()) {
        const double before =
            std::exchange(orbit_.span, std::clamp(orbit_.span * std::pow(0.84, steps), 25.0, 3e4));
        isZoomChosen_ = true;
        if (pivot) {
            panBy((*pivot - QRectF({}, size_).center()) * (1 - before / orbit_.span));
        }
        return;
    }
    const QPointF before = toArena(pivot.value_or(QPointF()));
    const auto now = std::ranges::lower_bound(crispZooms, zoom_ * pixelRatio_ - 1e-6);
    const auto next =
        std::clamp<std::ptrdiff_t>(now - crispZooms.begin() + steps, 0, std::ssize(crispZooms) - 1);
    zoom_ = crispZooms.at(next) / pixelRatio_;
    isZoomChosen_ = true;
    if (pivot) {
        centre_ += before - toArena(*pivot);
        isPinned_ = true;
    }
}

void Camera::panBy(QPointF pixels) {
    if (is3d()) {
        orbit_.focus += (orbit().up() * pixels.y() - orbit().right() * pixels.x()) *
                        (orbit_.span / size_.height());
    } else {
        centre_ -= QPointF(isFlipped_ ? -pixels.x() : pixels.x(), pixels.y()) / zoom_;
    }
    isPinned_ = true;
}

void Camera::orbitBy(QPointF pixels) {
    constexpr double degreesOfPixel = 0.4;
    orbit_.yaw = std::remainder(orbit_.yaw + pixels.x() * degreesOfPixel, 360);
    orbit_.pitch = std::clamp(orbit_.pitch + pixels.y() * degreesOfPixel, 1.0, 90.0);
    orbit_.isOrthographic = false;
    isAngleChosen_ = true;
}

void Camera::lookFrom(Viewpoint viewpoint) {
    const bool goesRound =
        viewpoint == Viewpoint::Side && orbit_.isOrthographic && orbit_.pitch == 0;
    orbit_.yaw = goesRound ? std::remainder(orbit_.yaw - 90, 360) : 0;
    orbit_.pitch = viewpoint == Viewpoint::Top ? 90 : 0;
    isAngleChosen_ = orbit_.isOrthographic = viewpoint != Viewpoint::Perspective;
}

Orbit Camera::orbit() const {
    Orbit seen = orbit_;
    seen.yaw += isFlipped_ ? 180 : 0;
    return seen;
}

QPointF Camera::toArena(QPointF pixel) const {
    return is3d() ? orbit().groundAt(lens().rayAt(pixel)) : transform().inverted().map(pixel);
}

void Camera::aimOrbit(const Vec3& focus, double span, double yaw, double pitch) {
    if (!isPinned_) {
        orbit_.focus = focus;
        orbit_.span = isZoomChosen_ ? orbit_.span : span;
    }
    if (!isAngleChosen_) {
        orbit_.yaw = yaw;
        orbit_.pitch = pitch;
    }
}

Lens Camera::lens(QPointF shake) const {
    if (is3d()) {
        return orbit().lens(size_,
                            QRectF({}, size_).center() - shake * (size_.height() / orbit_.span));
    }
    const double across = isFlipped_ ? -zoom_ : zoom_;
    const QPointF centre = centre_ + shake;
    const auto whole = [&](double value) { return std::round(value * pixelRatio_) / pixelRatio_; };
    return {kind_, QTransform(across, 0, 0, zoom_, whole(size_.width() / 2 - centre.x() * across),
                              whole(size_.height() / 2 - centre.y() * zoom_))};
}

void Camera::zoomToAtMost(double zoom) {
    if (!isZoomChosen_) {
        const auto above = std::ranges::upper_bound(crispZooms, zoom * pixelRatio_);
        zoom_ = *(above == crispZooms.begin() ? above : above - 1) / pixelRatio_;
    }
}

} // namespace waza::editor::preview
