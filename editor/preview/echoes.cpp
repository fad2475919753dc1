#include "editor/preview/echoes.h"

#include "editor/common/theme.h"

#include <algorithm>

namespace waza::editor::preview {
namespace {

// Of two poses with one sprite, both show only if they are this many pixels apart.
constexpr double leastOnionGap = 12;

QColor echoColor(bool isPast, int alpha) {
    QColor color = isPast ? colors().live : colors().accent;
    color.setAlpha(alpha);
    return color;
}

bool looksAlike(const Figure& a, const Figure& b) {
    return a.name == b.name && a.at == b.at && a.facing == b.facing &&
           a.pose.sprite == b.pose.sprite && a.isStunned == b.isStunned &&
           (a.hp <= 0) == (b.hp <= 0);
}

} // namespace

Echoes echoesOf(SceneReader& reader, UnitId unit, int tick, int reach, int lastTick) {
    const int first = std::max(tick - reach, 0);
    Echoes echoes{.now = tick - first};
    for (int each = first; each <= std::min(tick + reach, lastTick); ++each) {
        const std::vector<Figure>& figures = reader.figuresAt(each);
        if (const auto found = std::ranges::find(figures, unit, &Figure::unit);
            found != figures.end()) {
            echoes.figures.push_back(*found);
        } else if (each < tick) {
            --echoes.now;
        }
    }
    return echoes;
}

void paintOnionSkin(const Canvas& canvas, const Echoes& echoes, const Scene& scene) {
    const Scene bare{.figures = scene.figures};
    for (const int way : {-1, 1}) {
        const Figure* last = &echoes.figures[echoes.now];
        int shown = 0;
        for (int index = echoes.now; index >= 0 && index < std::ssize(echoes.figures) && shown < 2;
             index += way) {
            const Figure& figure = echoes.figures[index];
            if (figure.pose.sprite != last->pose.sprite ||
                QLineF(figure.at, last->at).length() >= leastOnionGap) {
                paintFigure(canvas, figure, bare, echoColor(way < 0, shown++ == 0 ? 130 : 70));
                last = &figure;
            }
        }
    }
}

void paintTrail(const Canvas& canvas, const Echoes& echoes) {
    QPainter& painter = canvas.painter;
    for (int index = 1; index < std::ssize(echoes.figures); ++index) {
        const QLineF step = canvas.fromArena.map(QLineF(echoes.figures[index - 1].bounds().center(),
                                                        echoes.figures[index].bounds().center()));
        if (!step.isNull()) {
            const QColor color = echoColor(index <= echoes.now, 220);
            painter.setPen(color);
            painter.setBrush(color);
            painter.drawLine(step);
            painter.drawEllipse(step.p2(), 1.4, 1.4);
        }
    }
}

void paintGhost(const Canvas& canvas, const Scene& old, const Scene& now) {
    const QColor color(0x8ff0e8);
    for (const Figure& figure : old.figures) {
        if (std::ranges::none_of(now.figures,
                                 [&](const Figure& each) { return looksAlike(each, figure); })) {
            paintFigure(canvas, figure, old, QColor(color.red(), color.green(), color.blue(), 130));
        }
    }
    canvas.painter.setPen(QPen(color, 1, Qt::DashLine));
    canvas.painter.setBrush(Qt::NoBrush);
    for (const LiveShape& shape : old.shapes) {
        const QPainterPath outline = outlineOf(shape);
        const auto isSame = [&](const LiveShape& each) { return outlineOf(each) == outline; };
        if (shape.use != LiveShape::Use::Hurt && std::ranges::none_of(now.shapes, isSame)) {
            canvas.painter.drawPath(canvas.fromArena.map(outline));
        }
    }
}

} // namespace waza::editor::preview
