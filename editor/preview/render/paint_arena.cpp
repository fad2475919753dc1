#include "core/base/random.h"
#include "editor/common/style/theme.h"
#include "editor/preview/render/painting.h"

#include <cmath>

namespace waza::editor::preview {
namespace {

// Muted and of middle lightness, so that dark outlines and bright effects both stand out.
struct Scenery {
    QColor skyTop;
    QColor skyBottom;
    QColor farHills;
    QColor nearHills;
    QColor earth;
    QColor stone;
    QColor edge;
    QColor lawn;
};

const Scenery& scenery() {
    static const Scenery dusk{0x232a44, 0x6b6485, 0x525273, 0x414563,
                              0x23273a, 0x353b52, 0x7d86a6, 0x3b5249};
    static const Scenery day{0xa9cdf0, 0xeef2f6, 0xcbd8e8, 0xb4c6d9,
                             0xd5d2cc, 0xb3b0ad, 0x74798a, 0xb4cfa6};
    return currentTheme() == Theme::Dark ? dusk : day;
}

/// Calls `visit` with the number and the area of each tile in `area`, unless they would be a blur.
template <class Visit>
void forEachTile(const Canvas& canvas, const QRectF& area, QSizeF tile, const Visit& visit) {
    const QRectF shown = area & canvas.visibleArena();
    if (shown.isEmpty() || tile.height() * canvas.zoom() < 6) {
        return;
    }
    const auto firstRow = static_cast<std::int64_t>(std::floor(shown.top() / tile.height()));
    const auto firstColumn = static_cast<std::int64_t>(std::floor(shown.left() / tile.width())) - 1;
    for (auto row = firstRow; static_cast<double>(row) * tile.height() < shown.bottom(); ++row) {
        for (auto column = firstColumn; static_cast<double>(column) * tile.width() < shown.right();
             ++column) {
            visit(row, column,
                  QRectF({static_cast<double>(column) * tile.width(),
                          static_cast<double>(row) * tile.height()},
                         tile));
        }
    }
}

void fillArea(const Canvas& canvas, const QRectF& area, const QColor& color) {
    if (const QRectF shown = canvas.fromArena.mapRect(area) & canvas.rect; !shown.isEmpty()) {
        canvas.painter.fillRect(shown, color);
    }
}

/// A ridge that moves by only `depth` of the camera's way.
void paintHills(const Canvas& canvas, double depth, double height, const QColor& color) {
    constexpr double step = 4;
    const double horizon = canvas.fromArena.map(QPointF()).y();
    const double zoom = std::max(canvas.zoom(), 1.0);
    const double shift = (canvas.fromArena.dx() - canvas.rect.center().x()) * depth;
    QPolygonF ridge{{canvas.rect.right() + step, horizon}, {0, horizon}};
    for (int column = 0; column * step < canvas.rect.right() + step; ++column) {
        const double x = (column * step - canvas.rect.center().x() - shift) / zoom + 900 * depth;
        const double rise = 0.75 - 0.4 * std::abs(std::sin(x / 67)) + 0.2 * std::sin(x / 41 + 1) +
                            0.04 * std::sin(x / 9);
        ridge.append(QPointF(column * step, horizon - rise * height * zoom));
    }
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(color);
    canvas.painter.drawPolygon(ridge);
}

void paintMasonry(const Canvas& canvas, const QRectF& area) {
    const Scenery& look = scenery();
    fillArea(canvas, area, look.stone.darker(118));
    forEachTile(canvas, area, {24, 10}, [&](std::int64_t row, std::int64_t column, QRectF brick) {
        brick.adjust(0, 0, -1, -1);
        brick.translate((row & 1) == 0 ? 0 : 12, 0);
        fillArea(canvas, brick & area,
                 look.stone.lighter(96 + static_cast<int>(mix(row, column) % 12)));
    });
    fillArea(canvas, {area.topLeft(), QSizeF(area.width(), 1)}, look.edge);
}

void paintLawn(const Canvas& canvas) {
    const QColor& lawn = scenery().lawn;
    const QColor other = lawn.darker(105);
    const QColor tuft = currentTheme() == Theme::Dark ? lawn.lighter(122) : lawn.darker(116);
    canvas.painter.fillRect(canvas.rect, lawn);
    forEachTile(canvas, canvas.visibleArena(), {32, 24},
                [&](std::int64_t row, std::int64_t column, const QRectF& tile) {
                    if (((row + column) & 1) != 0) {
                        fillArea(canvas, tile, other);
                    }
                    if (const std::uint64_t draw = mix(row, column); draw % 3 == 0) {
                        const QPointF at =
                            tile.topLeft() + QPoint(static_cast<int>(draw / 8 % 26),
                                                    static_cast<int>(draw / 512 % 20));
                        fillArea(canvas, {at + QPointF(0, 1), QSizeF(1, 2)}, tuft);
                        fillArea(canvas, {at + QPointF(2, 0), QSizeF(1, 3)}, tuft);
                        fillArea(canvas, {at + QPointF(4, 1), QSizeF(1, 2)}, tuft);
                    }
                });
}

void paintSkyAndFloor(const Canvas& canvas, bool hasFloor) {
    const Scenery& look = scenery();
    const double horizon = canvas.fromArena.map(QPointF()).y();
    QLinearGradient sky(0, horizon - 170 * std::max(canvas.zoom(), 1.0), 0, horizon);
    sky.setColorAt(0, look.skyTop);
    sky.setColorAt(1, look.skyBottom);
    canvas.painter.fillRect(canvas.rect, sky);
    if (!hasFloor) {
        return;
    }
    paintHills(canvas, 0.2, 78, look.farHills);
    paintHills(canvas, 0.45, 38, look.nearHills);
    const QRectF shown = canvas.visibleArena();
    fillArea(canvas, {shown.left(), 0, shown.width(), std::max(shown.bottom(), 0.0)}, look.earth);
    paintMasonry(canvas, {shown.left(), 0, shown.width(), 10});
}

} // namespace

void paintArena(const Canvas& canvas, const Arena& arena) {
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    if (arena.kind == ArenaKind::TopDown) {
        paintLawn(canvas);
    } else {
        paintSkyAndFloor(canvas, arena.floor);
        for (const Platform& platform : arena.platforms) {
            const QRectF slab = toQt(Box{platform.x, platform.y, platform.width, 5});
            fillArea(canvas, slab.adjusted(3, 0, -3, 2), scenery().earth);
            fillArea(canvas, slab, scenery().stone);
            fillArea(canvas, slab.adjusted(0, 0, 0, -4), scenery().edge);
        }
    }
    for (const Box& wall : arena.walls) {
        paintMasonry(canvas, toQt(wall));
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
}

void paintGrid(const Canvas& canvas) {
    double cell = 1;
    while (cell * canvas.zoom() < 8) {
        cell *= 10;
    }
    const QRectF shown = canvas.visibleArena();
    const auto forEachLine = [&](double from, double to, const auto& lineAt) {
        for (auto index = static_cast<std::int64_t>(std::floor(from / cell));
             static_cast<double>(index) * cell <= to; ++index) {
            QColor color = colors().text;
            color.setAlpha(index % 5 != 0 ? 18 : 44);
            color.setAlpha(index == 0 ? 100 : color.alpha());
            canvas.painter.fillRect(lineAt(static_cast<double>(index) * cell), color);
        }
    };
    forEachLine(shown.left(), shown.right(), [&](double x) {
        return QRectF(std::round(canvas.fromArena.map(QPointF(x, 0)).x()), 0, 1,
                      canvas.rect.height());
    });
    forEachLine(shown.top(), shown.bottom(), [&](double y) {
        return QRectF(0, std::round(canvas.fromArena.map(QPointF(0, y)).y()), canvas.rect.width(),
                      1);
    });
}

} // namespace waza::editor::preview
