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

void Camera::frame(const QRectF& area, const Arena& arena) {
    if (isPinned_) {
        return;
    }
    zoomToAtMost(
        std::min(size_.width() / area.width(), (size_.height() - ground_) / area.height()));
    centre_ = area.center();
    if (arena.kind != ArenaKind::TopDown) {
        const double ground = std::max(ground_, size_.height() / 5);
        centre_.setY(area.bottom() + (ground - size_.height() / 2) / zoom_);
    }
}

void Camera::follow(const Scene& scene, const Figure& lead, std::span<const Figure> start,
                    const Arena& arena) {
    if (isPinned_) {
        return;
    }
    const double tall = std::max(lead.body.height(), 16.0);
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
    centre_ -= QPointF(isFlipped_ ? -pixels.x() : pixels.x(), pixels.y()) / zoom_;
    isPinned_ = true;
}

QTransform Camera::transform(QPointF shake) const {
    const double across = isFlipped_ ? -zoom_ : zoom_;
    const QPointF centre = centre_ + shake;
    const auto whole = [&](double value) { return std::round(value * pixelRatio_) / pixelRatio_; };
    return {across,
            0,
            0,
            zoom_,
            whole(size_.width() / 2 - centre.x() * across),
            whole(size_.height() / 2 - centre.y() * zoom_)};
}

void Camera::zoomToAtMost(double zoom) {
    if (!isZoomChosen_) {
        const auto above = std::ranges::upper_bound(crispZooms, zoom * pixelRatio_);
        zoom_ = *(above == crispZooms.begin() ? above : above - 1) / pixelRatio_;
    }
}

} // namespace waza::editor::preview
