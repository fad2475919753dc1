#pragma once

#include <QChartView>
#include <QPixmap>

class QValueAxis;

namespace waza::editor {

/// A chart in the editor's colours. It is drawn once into a picture, over which a cursor is cheap.
///
/// Qt Charts reads labels as HTML, so it is given only numbers, and names are painted here.
class Plot : public QChartView {
    Q_OBJECT

public:
    /// Shown in place of the chart, unless it is empty.
    const QString& advice() const { return advice_; }
    void setAdvice(const QString& advice);

    /// Magnifies by `factor` around the pixel column `x`; with a negative one, around the cursor.
    virtual void zoom(double factor, double x) = 0;
    virtual void fit() = 0;

    /// What is shown, at twice the size.
    QImage picture();
    /// Where the data is drawn, in this widget's pixels.
    QRectF area() const;

    /// Colours that tell neighbours apart, in either theme.
    static constexpr std::size_t colorCount = 8;
    static QColor seriesColor(std::size_t index);
    /// With at most two decimals.
    static QString shortNumber(double value);

protected:
    Plot();

    /// Gives the series and the axes their data and colours, and the chart its margins.
    virtual void arrange() = 0;
    virtual void paintBehind(QPainter& /*painter*/) {}
    /// On every paint, unlike the rest.
    virtual void paintInFront(QPainter& painter) = 0;
    /// Plain text about what lies under the pointer; empty for nothing.
    virtual QString describe(QPointF point) const = 0;

    /// Asks for arrange() and a new picture.
    void redraw();
    /// Round labels, about `pixelsApart` from each other and never nearer than `leastStep`.
    void scale(QValueAxis& axis, double least, double most, int pixelsApart, double leastStep);
    void showTip(const QMouseEvent& event);

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintChart(QPainter& painter);

    QString advice_;
    QPixmap drawn_; ///< Null while it is out of date.
};

} // namespace waza::editor
