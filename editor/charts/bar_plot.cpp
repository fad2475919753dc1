#include "editor/charts/bar_plot.h"

#include "editor/common/style/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QMouseEvent>
#include <QValueAxis>

#include <algorithm>
#include <cmath>
#include <utility>

namespace waza::editor {

BarPlot::BarPlot()
    : across_(new QValueAxis), rowAxis_(new QBarCategoryAxis),
      series_(new QHorizontalStackedBarSeries), soFar_(new QBarSet({})), later_(new QBarSet({})) {
    series_->append({soFar_, later_});
    series_->setBarWidth(0.7);
    chart()->addSeries(series_);
    chart()->addAxis(across_, Qt::AlignBottom);
    chart()->addAxis(rowAxis_, Qt::AlignLeft);
    series_->attachAxis(across_);
    series_->attachAxis(rowAxis_);
    rowAxis_->hide();
}

void BarPlot::setBars(std::vector<Bar> bars) {
    if (bars != bars_) {
        bars_ = std::move(bars);
        redraw();
    }
}

void BarPlot::zoom(double factor, double /*x*/) {
    magnified_ = std::clamp(magnified_ * factor, 1.0, 1000.0);
    redraw();
}

void BarPlot::fit() {
    magnified_ = 1;
    scrollTo(0);
}

int BarPlot::rows() const {
    const int line = fontMetrics().height();
    const int room = std::max(height() - line * (hasKey_ ? 2 : 1) - 16, line);
    // A few bars keep their thickness, and leave the lower rows empty.
    return std::max(std::min(static_cast<int>(bars_.size()), room / (line + 2)),
                    std::max(room / (line * 2), 1));
}

void BarPlot::scrollTo(double row) {
    firstRow_ = std::clamp<double>(row, 0, std::max(static_cast<int>(bars_.size()) - rows(), 0));
    redraw();
}

void BarPlot::arrange() {
    firstRow_ = std::min<double>(firstRow_, std::max(static_cast<int>(bars_.size()) - rows(), 0));
    int nameWidth = 0;
    int figureWidth = 0;
    double least = 0;
    double most = 0;
    for (const Bar& bar : bars_) {
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(bar.name));
        figureWidth = std::max(figureWidth, fontMetrics().horizontalAdvance(bar.figure));
        least = std::min({least, bar.soFar, bar.whole});
        most = std::max({most, bar.soFar, bar.whole});
    }
    // In steps, so that the bars do not shift as a figure gains a digit.
    chart()->setMargins({std::min(nameWidth, width() * 2 / 5) + 10,
                         hasKey_ ? fontMetrics().height() + 4 : 4, figureWidth / 24 * 24 + 32, 0});

    QStringList categories;
    QList<qreal> solid;
    QList<qreal> faint;
    for (int row = rows() - 1; row >= 0; --row) {
        const auto index = static_cast<std::size_t>(firstRow_) + row;
        const Bar bar = index < bars_.size() ? bars_[index] : Bar();
        categories.append(QString::number(row));
        solid.append(bar.soFar);
        faint.append(bar.whole - bar.soFar);
    }
    QColor color = seriesColor(0);
    for (QBarSet* set : {soFar_, later_}) {
        set->remove(0, set->count());
        set->append(set == soFar_ ? solid : faint);
        set->setPen(Qt::NoPen);
        color.setAlpha(set == soFar_ ? 255 : 90);
        set->setBrush(color);
    }
    rowAxis_->setCategories(categories);
    scale(*across_, least / magnified_, (most > least ? most : 1) / magnified_, 70, 0.001);
}

void BarPlot::paintInFront(QPainter& painter) {
    const QRectF plot = area();
    const double rowHeight = plot.height() / rows();
    const auto first = static_cast<std::size_t>(firstRow_);
    for (std::size_t row = 0; std::cmp_less(row, rows()) && first + row < bars_.size(); ++row) {
        const Bar& bar = bars_[first + row];
        const double top = plot.top() + static_cast<double>(row) * rowHeight;
        const QRectF name(4, top, plot.left() - 10, rowHeight);
        painter.setPen(colors().text);
        painter.drawText(name, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(bar.name, Qt::ElideMiddle, qRound(name.width())));
        const double part =
            (std::max(bar.whole, 0.0) - across_->min()) / (across_->max() - across_->min());
        const double end = plot.left() + std::min(part, 1.0) * plot.width() + 5;
        painter.drawText(QRectF(end, top, width() - end, rowHeight), Qt::AlignVCenter, bar.figure);
    }
    if (hasKey_) {
        paintKey(painter);
    }
    if (const auto all = static_cast<int>(bars_.size()); rows() < all) {
        painter.fillRect(width() - 5, height() * static_cast<int>(first) / all, 4,
                         std::max(height() * rows() / all, 6), colors().dimText);
    }
}

void BarPlot::setHasKey(bool hasKey) {
    if (std::exchange(hasKey_, hasKey) != hasKey) {
        redraw();
    }
}

void BarPlot::paintKey(QPainter& painter) const {
    QRect rest(qRound(area().left()), 2, width(), fontMetrics().height());
    QColor color = seriesColor(0);
    painter.setPen(colors().dimText);
    for (const QString& text : {tr("Up to the playhead"), tr("Later")}) {
        painter.fillRect(rest.left(), rest.center().y() - 3, 9, 9, color);
        painter.drawText(rest.adjusted(13, 0, 0, 0), Qt::AlignVCenter, text);
        rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(text) + 26);
        color.setAlpha(90);
    }
}

QString BarPlot::describe(QPointF point) const {
    const double row = (point.y() - area().top()) * rows() / std::max(area().height(), 1.0);
    if (row < 0 || row >= rows()) {
        return {};
    }
    const auto index = static_cast<std::size_t>(firstRow_) + static_cast<std::size_t>(row);
    return index < bars_.size() ? bars_[index].name + u'\n' + bars_[index].help : QString();
}

void BarPlot::mouseMoveEvent(QMouseEvent* event) {
    showTip(*event);
}

void BarPlot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    fit();
}

void BarPlot::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    if (event->modifiers().testFlag(Qt::ControlModifier) || std::ssize(bars_) <= rows()) {
        zoom(std::pow(1.4, notches), event->position().x());
    } else {
        scrollTo(firstRow_ - notches * 2);
    }
}

void BarPlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        scrollTo(firstRow_ + (event->key() == Qt::Key_Up ? -1 : 1));
    } else {
        Plot::keyPressEvent(event);
    }
}

} // namespace waza::editor
