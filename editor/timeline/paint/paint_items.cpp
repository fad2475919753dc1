#include "core/edit/timeline/model_clips.h"
#include "editor/common/style/theme.h"
#include "editor/document/text.h"
#include "editor/timeline/paint/item_text.h"
#include "editor/timeline/paint/scene.h"

#include <algorithm>
#include <cmath>

namespace waza::editor {
namespace {

/// Items closer than this many pixels are drawn as one bar, so a paint's cost follows the width.
constexpr double crowdedPixels = 5;

/// One item on its way to the screen. Each `paintOne` draws one kind of item.
struct Stroke {
    QPainter& painter;
    const Scene& scene;
    ObjectId id;
    QRectF rect;
    double nextX; ///< Where the next item of its lane starts.
    QColor color;
    QString label;

    bool isSelected() const { return scene.selected.contains(id); }
    bool isHovered() const {
        return scene.hovered.item == id && scene.hovered.part != TimelineGeometry::Part::Row;
    }
    QColor fill(const QColor& of) const {
        const float strength = isHovered() ? 0.48F : 0.38F;
        return blend(colors().canvas, of, isSelected() ? 0.58F : strength);
    }
    /// Less what is far out of view, so that labels stay in sight.
    QRectF inView(QRectF whole) const {
        const QRectF area = scene.geometry.tracksRect();
        whole.setLeft(std::max(whole.left(), area.left() - 3));
        whole.setRight(
            std::clamp(whole.right(), whole.left(), std::max(area.right() + 9, whole.left())));
        return whole;
    }
    /// From a keyframe to `right`.
    QRectF tail(double right) const {
        return inView({QPointF(rect.center().x(), rect.top()), QPointF(right, rect.bottom())});
    }
};

void paintBody(const Stroke& stroke, const QRectF& whole, const QColor& color, bool isOutlined) {
    QPainter& painter = stroke.painter;
    const QRectF rect = stroke.inView(whole).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(blend(colors().canvas, color, 0.75F));
    painter.setBrush(stroke.fill(color));
    painter.drawRoundedRect(rect, 3, 3);
    if (rect.height() >= 16 && rect.width() > 3) {
        painter.fillRect(QRectF(rect.left() + 1, rect.bottom() - 2.5, rect.width() - 2, 2.5),
                         color);
    }
    if (isOutlined) {
        painter.setPen(QPen(colors().text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect, 3, 3);
    }
}

void paintDiamond(QPainter& painter, QPointF centre, double radius) {
    painter.drawPolygon(QPolygonF({centre + QPointF(0, -radius), centre + QPointF(radius, 0),
                                   centre + QPointF(0, radius), centre + QPointF(-radius, 0)}));
}

void paintKey(const Stroke& stroke, const QColor& color) {
    QPainter& painter = stroke.painter;
    const double radius = std::min(TimelineGeometry::keyRadius + (stroke.isSelected() ? 1 : 0),
                                   stroke.rect.height() / 2);
    painter.setPen(stroke.isSelected() ? QPen(colors().text, 2) : QPen(colors().canvas, 1));
    painter.setBrush(stroke.isHovered() ? color.lighter(120) : color);
    paintDiamond(painter, stroke.rect.center() + QPointF(0.5, 0), radius);
    paintLabel(painter, stroke.tail(stroke.nextX).adjusted(11, 0, -8, -1), stroke.label,
               colors().text);
}

void paintOne(const Stroke& stroke, const model::Keyframe& /*key*/) {
    paintKey(stroke, stroke.color);
}

/// One that another starts is hollow, since nothing happens on its frame.
template <edit::HasChain Key> void paintOne(const Stroke& stroke, const Key& key) {
    const QString starter = starterText(viewOf(key));
    Stroke named = stroke;
    if (!starter.isEmpty() && !stroke.label.isEmpty()) {
        named.label =
            key.chain.name.empty() ? starter : stroke.label + QStringLiteral(" · ") + starter;
    }
    paintKey(named, stroke.color);
    if (!starter.isEmpty()) {
        stroke.painter.setPen(Qt::NoPen);
        stroke.painter.setBrush(colors().canvas);
        paintDiamond(stroke.painter, stroke.rect.center() + QPointF(0.5, 0),
                     TimelineGeometry::keyRadius / 2);
    }
}

void paintOne(const Stroke& stroke, const model::StateKey& key) {
    const QColor color = nameColor(key.state);
    const double end = std::round(stroke.scene.geometry.xOf(stroke.scene.geometry.length()));
    const QRectF span = stroke.tail(std::min(stroke.nextX, end));
    if (span.width() > 2) {
        paintBody(stroke, span, color, false);
    }
    paintKey(stroke, color);
}

void paintOne(const Stroke& stroke, const model::SoundKey& key) {
    const Scene& scene = stroke.scene;
    double seconds = 0;
    for (const std::string& sound : key.sounds) {
        seconds = std::max(seconds, scene.assets.soundSeconds(sound));
    }
    Stroke sounding = stroke;
    if (key.sounds.size() > 1) {
        sounding.label += QStringLiteral(" +%1").arg(key.sounds.size() - 1);
    }
    if (seconds > 0) {
        const double end = scene.geometry.xOf(key.frame + seconds * scene.geometry.fps);
        paintBody(stroke, stroke.tail(std::round(end)).adjusted(0, 1, 0, -1), stroke.color, false);
        sounding.label =
            SkillEditor::tr("%1 · %2 s").arg(sounding.label, QString::number(seconds, 'f', 2));
    }
    paintKey(sounding, stroke.color);
}

void paintClipLabel(const Stroke& stroke) {
    paintLabel(stroke.painter, stroke.inView(stroke.rect).adjusted(7, 0, -3, -2), stroke.label,
               colors().text);
}

void paintOne(const Stroke& stroke, const model::Clip& /*clip*/) {
    paintBody(stroke, stroke.rect, stroke.color, stroke.isSelected());
    paintClipLabel(stroke);
}

/// Side by side, each of the frame under its middle.
void paintPoses(const Stroke& stroke, const model::AnimationClip& clip, const QRectF& strip) {
    const Scene& scene = stroke.scene;
    const QSize size =
        QSize(1, 1) * qRound(strip.height() * stroke.painter.device()->devicePixelRatioF());
    const int count = std::max(static_cast<int>(strip.width() / (strip.height() * 0.75)), 1);
    const double step = strip.width() / count;
    const QRectF shown = stroke.inView(strip);
    stroke.painter.save();
    stroke.painter.setClipRect(shown, Qt::IntersectClip);
    for (auto i = static_cast<int>((shown.left() - strip.left()) / step);
         i < count && strip.left() + i * step < shown.right(); ++i) {
        const double x = strip.left() + (i + 0.5) * step;
        const int frame =
            std::clamp(static_cast<int>(scene.geometry.frameAt(x)), clip.start, clip.end - 1);
        // A frame shows the pose that it ends on.
        const Fixed seconds = edit::secondsAt(clip, scene.played, frame + 1).value_or(clip.from);
        stroke.painter.drawImage(
            QRectF(std::round(x - strip.height() / 2), strip.top(), strip.height(), strip.height()),
            scene.poses.at(scene.loaded, clip.clip, seconds.toDouble(), size));
    }
    stroke.painter.restore();
}

void paintModelClip(const Stroke& stroke, const model::AnimationClip& clip) {
    constexpr double titleHeight = 15;
    const Scene& scene = stroke.scene;
    if (clip.blend > 0) {
        const QRectF body = stroke.rect.adjusted(1, 1, -1, -3);
        const double end = std::min(scene.geometry.xOf(clip.start + clip.blend), body.right());
        stroke.painter.setPen(Qt::NoPen);
        stroke.painter.setBrush(faded(colors().canvas, 150));
        stroke.painter.drawPolygon(
            QPolygonF({body.bottomLeft(), body.topLeft(), {end, body.top()}}));
    }
    QRectF title = stroke.inView(stroke.rect).adjusted(5, 0, -3, -2);
    if (scene.loaded != nullptr && stroke.rect.height() >= 2 * titleHeight) {
        paintPoses(stroke, clip, stroke.rect.adjusted(1, titleHeight - 3, -1, -3));
        title.setHeight(titleHeight);
    }
    const QString playback = playbackText(clip, scene.played, scene.geometry.fps);
    QString label =
        playback.isEmpty() ? stroke.label : stroke.label + QStringLiteral(" · ") + playback;
    // The parts of a split clip have one name, so the speed says more.
    if (const QString speed = playback.section(u' ', 0, 0);
        stroke.painter.fontMetrics().horizontalAdvance(stroke.label + QStringLiteral(" · ") +
                                                       speed) > title.width() &&
        !playback.isEmpty()) {
        label = speed;
    }
    if (!stroke.label.isEmpty()) {
        paintLabel(stroke.painter, title, label, colors().text);
    }
}

void paintOne(const Stroke& stroke, const model::AnimationClip& clip) {
    paintBody(stroke, stroke.rect, stroke.color, stroke.isSelected());
    if (!clip.clip.empty()) {
        paintModelClip(stroke, clip);
        return;
    }
    const QRectF room = stroke.inView(stroke.rect).adjusted(3, 2, -3, -4);
    const Assets::Picture* picture = stroke.scene.assets.sprite(
        clip.sheet.empty() ? stroke.scene.sheet : std::string_view(clip.sheet), clip.sprite);
    if (picture == nullptr || room.height() < 20) {
        paintClipLabel(stroke);
        return;
    }
    // A short clip shows the part around the figure, rather than all of it too small to make out.
    const QSizeF size = picture->pixmap.size();
    const double scale = std::min(room.height() / size.height(), 2.0);
    const double width = std::clamp(room.width() / scale, 0.0, size.width());
    const double left = std::clamp(picture->origin.x() - width / 2, 0.0, size.width() - width);
    const QRectF thumbnail(room.left(), room.bottom() - size.height() * scale, width * scale,
                           size.height() * scale);
    if (width > 0) {
        stroke.painter.drawPixmap(thumbnail, picture->pixmap, {left, 0, width, size.height()});
    }
    const QString duration = QString::number(clip.end - clip.start);
    const QFontMetrics metrics = stroke.painter.fontMetrics();
    const QSizeF chipSize(metrics.horizontalAdvance(duration) + 4, 13);
    const QRectF chip(room.bottomRight() - QPointF(chipSize.width() - 1, 12), chipSize);
    if (chip.width() <= room.width() + 2) {
        stroke.painter.fillRect(chip, faded(stroke.fill(stroke.color), 215));
        paintLabel(stroke.painter, chip, duration, colors().text, Qt::AlignCenter);
    }
    if (metrics.horizontalAdvance(stroke.label) < room.width() - thumbnail.width() - 2) {
        paintLabel(stroke.painter, room, stroke.label, colors().text,
                   Qt::AlignRight | Qt::AlignTop);
    }
}

/// What a Motion clip does on one axis, at its start and its end. An expression counts as 1.
std::pair<double, double> motionRange(const model::MotionClip& clip, const Expression& from,
                                      const Expression& to) {
    const auto number = [](const Expression& amount) {
        return amount.empty() ? 0 : Fixed::parse(amount.text).value_or(1).toDouble();
    };
    if (clip.mode == model::MotionMode::Displacement) {
        return {0, number(from)};
    }
    return {number(from), number(to.empty() ? from : to)};
}

void paintCurve(const Stroke& stroke, Ease ease, double fromY, double toY, Qt::PenStyle style) {
    constexpr int samples = 24;
    constexpr int fine = 10000;
    const QRectF shown = stroke.inView(stroke.rect).adjusted(2, 0, -2, 0);
    QPolygonF curve;
    for (int i = 0; i <= samples; ++i) {
        const double x = shown.left() + shown.width() * i / samples;
        const auto step = std::lround((x - stroke.rect.left()) / stroke.rect.width() * fine);
        curve << QPointF(x, fromY + (toY - fromY) * eased(ease, 1, step, fine).toDouble());
    }
    stroke.painter.setPen(QPen(blend(stroke.color, colors().text, 0.45F), 1.6, style));
    stroke.painter.drawPolyline(curve);
}

void paintOne(const Stroke& stroke, const model::MotionClip& clip) {
    paintBody(stroke, stroke.rect, stroke.color, stroke.isSelected());
    const auto [x0, x1] = motionRange(clip, clip.x, clip.endX);
    const auto [y0, y1] = motionRange(clip, clip.y, clip.endY);
    // Forward and up are drawn upward.
    const double low = std::min({0.0, x0, x1, -y0, -y1});
    const double range = std::max({0.0, x0, x1, -y0, -y1}) - low;
    const QRectF plot = stroke.rect.adjusted(0, 4, 0, -6);
    const auto height = [&](double value) {
        return plot.bottom() - (range > 0 ? (value - low) / range : 0) * plot.height();
    };
    if (plot.height() > 0 && !clip.x.empty()) {
        paintCurve(stroke, clip.ease, height(x0), height(x1), Qt::SolidLine);
    }
    if (plot.height() > 0 && !clip.y.empty()) {
        paintCurve(stroke, clip.ease, height(-y0), height(-y1), Qt::DashLine);
    }
    const QRectF badge = TimelineGeometry::easeRect(stroke.rect);
    const QRectF text = stroke.inView(stroke.rect).adjusted(7, 0, badge.isNull() ? -3 : -26, -4);
    // In a corner that the curve keeps away from.
    const auto [first, last] = clip.x.empty() ? std::pair(-y0, -y1) : std::pair(x0, x1);
    const Qt::Alignment corner = (last > first || last < 0 ? Qt::AlignRight : Qt::AlignLeft) |
                                 (last < 0 && last <= first ? Qt::AlignTop : Qt::AlignBottom);
    // Where the label is too long for that, the curve passes behind it.
    if (text.width() >= 20 && text.height() >= 12 && !stroke.label.isEmpty()) {
        const QRectF plate =
            stroke.painter.boundingRect(text, static_cast<int>(corner), stroke.label) & text;
        fillPlain(stroke.painter, plate.adjusted(0, 2, 0, -1),
                  faded(stroke.fill(stroke.color), 225));
    }
    paintLabel(stroke.painter, text, stroke.label, colors().text, corner);
    if (!badge.isNull()) {
        stroke.painter.setPen(Qt::NoPen);
        stroke.painter.setBrush(faded(colors().canvas, 170));
        stroke.painter.drawRoundedRect(badge, 3, 3);
        paintIcon(stroke.painter, badge.adjusted(2, 1, -2, -1), easeIconName(clip.ease),
                  colors().text);
    }
}

template <class Key>
void paintInnerKeys(const Stroke& stroke, int start, const std::vector<Key>& keys) {
    stroke.painter.setPen(Qt::NoPen);
    stroke.painter.setBrush(colors().text);
    for (const Key& key : keys) {
        const double x = std::round(stroke.scene.geometry.xOf(start + key.at)) + 0.5;
        if (x > 0 && x < std::min(stroke.rect.right(), stroke.scene.geometry.size.width())) {
            const double y = stroke.rect.bottom();
            stroke.painter.drawPolygon(QPolygonF({{x - 4, y}, {x, y - 5}, {x + 4, y}}));
        }
    }
}

void paintItem(const Stroke& stroke, const model::Track& track, std::size_t index) {
    edit::withItems(track, [&]<class Item>(const std::vector<Item>& items) {
        paintOne(stroke, items[index]);
        if constexpr (edit::HasKeys<Item>) {
            paintInnerKeys(stroke, items[index].start, edit::keysOf(items[index]));
        }
    });
}

/// `12` says more than `Dama…`.
QString labelThatFits(const QPainter& painter, const Scene& scene, const model::Track& track,
                      View item, double room) {
    const QString mark = launchMark(scene.project, item);
    const QString label = itemLabel(item, &scene.skill) + mark;
    if (label.isEmpty()) {
        return fromUtf8(track.customType);
    }
    return painter.fontMetrics().horizontalAdvance(label) <= room
               ? label
               : shortItemLabel(item, &scene.skill) + mark;
}

void paintLane(QPainter& painter, const Scene& scene, const TimelineGeometry::Row& row,
               std::size_t lane, const model::Track& track) {
    const TimelineGeometry& geometry = scene.geometry;
    const QRectF area = geometry.laneRect(row, lane);
    const QColor color = colorOf(scene.project, track);
    const auto items = geometry.itemsBetween(row.lanes[lane], area.left(), area.right());
    const auto startX = [&](const TimelineGeometry::Item& item) {
        return std::round(geometry.xOf(item.span.start));
    };
    for (auto item = items.begin(); item != items.end();) {
        const double x = startX(*item);
        const double nextX = item + 1 == items.end() ? area.right() + 20 : startX(*(item + 1));
        if (nextX - x < crowdedPixels) {
            // The last of the crowd may be a long clip, so it gets its own turn.
            const auto after =
                std::ranges::lower_bound(item, items.end(), x + crowdedPixels, {}, startX);
            const bool isLong = geometry.xOf((after - 1)->span.end) > x + 2 * crowdedPixels;
            painter.fillRect(
                QRectF(x, area.top() + 2, crowdedPixels - 1, area.height() - 4).toRect(),
                scene.selected.contains(item->id) ? colors().text : color);
            item = isLong ? after - 1 : after;
            continue;
        }
        const QRectF rect = geometry.itemRect(row, lane, *item);
        const double room =
            row.holdsClips ? rect.width() - (row.hasEase ? 34 : 11) : nextX - x - 20;
        const QString label =
            row.isCollapsed || room < 8
                ? QString()
                : labelThatFits(painter, scene, track, itemAt(track, item->index), room);
        const Stroke stroke{painter, scene, item->id, rect, nextX, color, label};
        paintItem(stroke, track, item->index);
        paintProblem(painter, scene, item->id,
                     {rect.right() - (row.holdsClips ? 7 : 1), rect.top() + 5});
        ++item;
    }
}

QString emptyRowHint(const TimelineGeometry::Row& row, const model::Track& track) {
    if (!row.isKnown) {
        return SkillEditor::tr("This version does not know the type “%1”. It is saved as it is.")
            .arg(fromUtf8(model::typeName(track)));
    }
    if (row.isLocked) {
        return {};
    }
    return row.holdsClips ? SkillEditor::tr("Drag or double-click to add a clip")
                          : SkillEditor::tr("Double-click to add a keyframe");
}

} // namespace

void paintItems(QPainter& painter, const Scene& scene, const TimelineGeometry::Row& row,
                const model::Track& track) {
    const TimelineGeometry& geometry = scene.geometry;
    if (row.lanes.front().empty() && scene.overlay.ghostTrack != row.track) {
        paintLabel(painter,
                   geometry.laneRect(row, 0).adjusted(TimelineGeometry::margin + 10, 0, 0, 0),
                   emptyRowHint(row, track), faded(colors().dimText, 200));
    }
    for (std::size_t lane = 0; lane < row.lanes.size(); ++lane) {
        if (geometry.laneRect(row, lane).intersects(geometry.tracksRect())) {
            paintLane(painter, scene, row, lane, track);
        }
    }
}

} // namespace waza::editor
