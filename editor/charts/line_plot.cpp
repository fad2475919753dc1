#include "editor/charts/line_plot.h"

#include "editor/common/style/theme.h"
#include "editor/document/text.h"

#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace waza::editor {
namespace {

constexpr int legendGap = 8;
/// Between the bands and the plot, so that their owner clears the axis's top label.
constexpr int bandGap = 6;
constexpr int swatchWidth = 13;
constexpr int widestLegendName = 190;
constexpr double leastTicksShown = 10;

} // namespace

LinePlot::LinePlot(Along along) : along_(along), across_(new QValueAxis), upward_(new QValueAxis) {
    chart()->addAxis(across_, Qt::AlignBottom);
    chart()->addAxis(upward_, Qt::AlignLeft);
}

void LinePlot::setLines(std::vector<Line> lines, int end, int origin) {
    lines_ = std::move(lines);
    legend_.clear();
    origin_ = origin;
    length_ = std::max(end - origin, 2);
    showFrom(first_);
}

void LinePlot::setBands(const QString& owner, Bands bands) {
    bandOwner_ = owner;
    bands_ = std::move(bands);
    redraw();
}

void LinePlot::setPlayhead(int tick) {
    if (std::exchange(playhead_, tick) == tick) {
        return;
    }
    if (zoomedSpan_ > 0 && (tick < first_ || tick > first_ + span())) {
        showFrom(tick - span() * (tick < first_ ? 0.9 : 0.1));
    }
    viewport()->update();
}

double LinePlot::span() const {
    return zoomedSpan_ > 0 ? std::min<double>(zoomedSpan_, length_ - 1) : length_ - 1;
}

double LinePlot::xOf(double index) const {
    return area().left() + (index - first_) * area().width() / span();
}

double LinePlot::positionAt(double x) const {
    return first_ +
           std::clamp((x - area().left()) / std::max(area().width(), 1.0), 0.0, 1.0) * span();
}

int LinePlot::indexAt(double x) const {
    return qRound(positionAt(x));
}

void LinePlot::showFrom(double first) {
    first_ = std::clamp<double>(first, origin_, origin_ + length_ - 1 - span());
    redraw();
}

void LinePlot::zoom(double factor, double x) {
    const double pivot =
        x < 0 ? std::clamp<double>(playhead_, first_, first_ + span()) : positionAt(x);
    const double part = (pivot - first_) / span();
    const double wanted = std::max(span() / factor, along_ == Along::Ticks ? leastTicksShown : 1);
    zoomedSpan_ = wanted >= length_ - 1 ? 0 : wanted;
    showFrom(pivot - part * span());
}

void LinePlot::fit() {
    zoomedSpan_ = 0;
    showFrom(0);
}

QList<QPointF> LinePlot::pointsOf(const debug::Series& values) const {
    const int first = static_cast<int>(first_);
    const int end = std::min(static_cast<int>(std::ceil(first_ + span())) + 1, values.size());
    QList<QPointF> points;
    if (along_ == Along::Levels) {
        for (int index = first; index < end; ++index) {
            points.append({index + 1.0, values.at(index).toDouble()});
        }
        return points;
    }
    // A value holds until the next tick. Ticks that share a pixel show their least and their most.
    const int stride = std::max(static_cast<int>(span()) / std::max(width(), 1), 1);
    const auto stepTo = [&](int tick, Fixed value) {
        const QPointF next(tick, value.toDouble());
        if (points.isEmpty()) {
            points.append(next);
        } else if (points.back().y() != next.y()) {
            points.append({QPointF(tick, points.back().y()), next});
        }
    };
    for (int tick = first; tick < end; tick += stride) {
        const int until = std::min(tick + stride, end);
        const auto [least, most] = values.extent(tick, until);
        const Fixed last = values.at(until - 1);
        for (const Fixed value :
             {last == least ? most : least, last == least ? least : most, last}) {
            stepTo(tick, value);
        }
    }
    if (!points.isEmpty()) {
        points.append({end - 1.0, points.back().y()});
    }
    return points;
}

int LinePlot::rowHeight() const {
    return fontMetrics().height() + 2;
}

int LinePlot::layOutLegend() {
    const int mostRows = std::max(height() / rowHeight() / 4, 1);
    const int valueWidth =
        along_ == Along::Ticks ? fontMetrics().horizontalAdvance(QStringLiteral(" -88.88")) : 0;
    legend_.clear();
    QPoint next(legendGap, 2);
    for (const Line& line : lines_) {
        const int wide = swatchWidth + valueWidth + 2 +
                         std::min(fontMetrics().horizontalAdvance(line.name), widestLegendName);
        if (next.x() > legendGap && next.x() + wide > width()) {
            if (next.y() / rowHeight() + 1 == mostRows) {
                break;
            }
            next = {legendGap, next.y() + rowHeight()};
        }
        legend_.emplace_back(next, QSize(wide, rowHeight()));
        next.rx() += wide + legendGap;
    }
    return next.y() + rowHeight();
}

void LinePlot::arrange() {
    const bool isLevels = along_ == Along::Levels;
    while (series_.size() < lines_.size()) {
        auto* series = series_.emplace_back(new QLineSeries);
        chart()->addSeries(series);
        series->attachAxis(across_);
        series->attachAxis(upward_);
        series->setPointsVisible(isLevels);
    }
    // Beside the axis's labels, room for the name of the bands' owner.
    const int left = std::clamp(fontMetrics().horizontalAdvance(bandOwner_) - 16, 2, 40);
    chart()->setMargins({left, layOutLegend() + (bands_ ? rowHeight() + bandGap + 2 : 8), 14, 0});
    std::vector<QList<QPointF>> points(series_.size());
    double least = std::numeric_limits<double>::max();
    double most = -least;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        points[i] = pointsOf(*lines_[i].values);
        for (const QPointF point : std::as_const(points[i])) {
            least = std::min(least, point.y());
            most = std::max(most, point.y());
        }
    }
    // Zoomed in, the detail counts; otherwise, how far it is from zero.
    if (zoomedSpan_ == 0 || least >= most) {
        least = std::min(least, 0.0);
        most = std::max(most, least < 0 ? 0.0 : 1.0);
    }
    const double room = (most - least) * 0.05;
    const double origin = first_ + (isLevels ? 1 : 0);
    // Room for the dots of the first level and the last.
    const double overhang = isLevels ? span() * 0.03 : 0;
    scale(*across_, origin - overhang, origin + span() + overhang, 70, 1);
    scale(*upward_, least - room, most + room, 36, 0.001);
    // Qt Charts turns all but Latin letters in a format into question marks.
    across_->setLabelFormat(isLevels ? QStringLiteral("Lv %d") : QStringLiteral("%d"));
    isDashed_.clear();
    for (std::size_t i = 0; i < series_.size(); ++i) {
        // A wider pen is slow on a line that fills the chart.
        const bool isDense = points[i].size() > width();
        // Dashes tell a repeated colour from the first, and show a skill's twin beneath it.
        const auto twins =
            std::count(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(i), points[i]);
        isDashed_.push_back(!isDense && (i >= colorCount || (isLevels && twins > 0)));
        QPen pen(seriesColor(i), isDense ? 1 : 2);
        if (isDashed_.back()) {
            pen.setDashPattern({4, 3.0 * static_cast<double>(std::max<std::ptrdiff_t>(twins, 1))});
        }
        series_[i]->setPen(pen);
        series_[i]->replace(points[i]);
    }
}

void LinePlot::paintBehind(QPainter& painter) {
    if (!bands_) {
        return;
    }
    const QRect plot = area().toRect();
    const int top = plot.top() - rowHeight() - bandGap;
    painter.setPen(colors().dimText);
    painter.drawText(QRect(2, top, plot.left() - 5, rowHeight()), Qt::AlignRight | Qt::AlignVCenter,
                     fontMetrics().elidedText(bandOwner_, Qt::ElideRight, plot.left() - 5));
    painter.setPen(colors().text);
    for (int left = plot.left(); left < plot.right();) {
        const std::optional<Band> band = bands_(static_cast<int>(positionAt(left + 1)));
        if (!band) {
            break;
        }
        const int right = qRound(std::clamp<double>(xOf(band->end), left + 1, plot.right() + 1));
        if (band->state.empty()) {
            left = right;
            continue;
        }
        QColor color = nameColor(band->state);
        color.setAlpha(120);
        painter.fillRect(left, top, right - left - (right - left > 3 ? 1 : 0), rowHeight(), color);
        color.setAlpha(26);
        painter.fillRect(left, plot.top(), right - left, plot.height(), color);
        if (const int room = right - left - 5; room > 30) {
            painter.drawText(QRect(left + 3, top, room, rowHeight()),
                             Qt::AlignVCenter | Qt::TextSingleLine,
                             fontMetrics().elidedText(band->label, Qt::ElideRight, room));
        }
        left = right;
    }
}

void LinePlot::paintInFront(QPainter& painter) {
    for (std::size_t i = 0; i < legend_.size(); ++i) {
        QRect rest = legend_[i];
        painter.fillRect(rest.left(), rest.center().y() - 3, 9, 9, seriesColor(i));
        if (i < isDashed_.size() && isDashed_[i]) {
            painter.fillRect(rest.left() + 3, rest.center().y() - 3, 3, 9, colors().canvas);
        }
        rest.setLeft(rest.left() + swatchWidth);
        const QString name =
            fontMetrics().elidedText(lines_[i].name, Qt::ElideMiddle, widestLegendName);
        painter.setPen(along_ == Along::Ticks ? colors().dimText : colors().text);
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, name);
        if (playhead_ >= 0 && playhead_ < lines_[i].values->size()) {
            rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(name) + 4);
            painter.setPen(colors().text);
            painter.drawText(rest, Qt::AlignVCenter | Qt::TextDontClip,
                             shortNumber(lines_[i].values->at(playhead_).toDouble()));
        }
    }
    if (playhead_ >= first_ && playhead_ <= first_ + span()) {
        const int top = qRound(area().top()) - rowHeight() - bandGap;
        painter.fillRect(qRound(xOf(playhead_)) - 1, top, 2, qRound(area().bottom()) - top,
                         colors().live);
    }
}

QString LinePlot::describe(QPointF point) const {
    if (!area().adjusted(-8, -rowHeight(), 8, 0).contains(point)) {
        return {};
    }
    const int index = indexAt(point.x());
    QStringList rows{along_ == Along::Ticks ? tr("Tick %1").arg(index)
                                            : tr("Level %1").arg(index + 1)};
    if (const std::optional<Band> band = bands_ ? bands_(index) : std::nullopt;
        band && !band->state.empty()) {
        rows.append(tr("%1 is in %2").arg(bandOwner_, fromUtf8(band->state)));
    }
    for (const Line& line : lines_) {
        if (index < line.values->size()) {
            rows.append(
                tr("%1: %2").arg(line.name, shortNumber(line.values->at(index).toDouble())));
        }
    }
    return rows.join(u'\n');
}

void LinePlot::mousePressEvent(QMouseEvent* event) {
    grabbedAt_ = event->position().x();
    mouseMoveEvent(event);
}

void LinePlot::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (event->buttons().testFlag(Qt::LeftButton) && advice().isEmpty()) {
        Q_EMIT scrubbed(indexAt(x));
    } else if (event->buttons() != Qt::NoButton) {
        showFrom(first_ +
                 (std::exchange(grabbedAt_, x) - x) * span() / std::max(area().width(), 1.0));
    } else {
        showTip(*event);
    }
}

void LinePlot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    fit();
}

void LinePlot::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (event->modifiers().testFlag(Qt::ShiftModifier) ||
        std::abs(notches.x()) > std::abs(notches.y())) {
        showFrom(first_ - (notches.x() + notches.y()) * span() / 8);
    } else {
        zoom(std::pow(1.4, notches.y()), event->position().x());
    }
}

} // namespace waza::editor
