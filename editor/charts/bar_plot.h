#pragma once

#include "editor/charts/plot.h"

class QBarCategoryAxis;
class QBarSet;
class QHorizontalStackedBarSeries;

namespace waza::editor {

/// A row for each name. Those that do not fit are scrolled to.
class BarPlot : public Plot {
    Q_OBJECT

public:
    struct Bar {
        QString name;
        double soFar = 0; ///< The solid part; the rest is faint.
        double whole = 0;
        QString figure; ///< Written after the bar.
        QString help;

        friend bool operator==(const Bar&, const Bar&) = default;
    };

    BarPlot();

    const std::vector<Bar>& bars() const { return bars_; }
    /// Whether it says what solid and faint stand for.
    void setHasKey(bool hasKey);
    void setBars(std::vector<Bar> bars);

    void zoom(double factor, double x) override;
    void fit() override;

protected:
    void arrange() override;
    void paintInFront(QPainter& painter) override;
    QString describe(QPointF point) const override;

    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The rows that there is room for.
    int rows() const;
    void paintKey(QPainter& painter) const;
    void scrollTo(double row);

    QValueAxis* across_;
    QBarCategoryAxis* rowAxis_;
    QHorizontalStackedBarSeries* series_;
    QBarSet* soFar_;
    QBarSet* later_;
    std::vector<Bar> bars_;
    double firstRow_ = 0; ///< A touchpad scrolls by less than a row.
    bool hasKey_ = false;
    double magnified_ = 1;
};

} // namespace waza::editor
