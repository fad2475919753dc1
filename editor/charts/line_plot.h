#pragma once

#include "core/debug/measure/series.h"
#include "editor/charts/plot.h"

#include <functional>

class QLineSeries;

namespace waza::editor {

/// Values over ticks or over levels. However long they are, it draws a few points for each pixel.
class LinePlot : public Plot {
    Q_OBJECT

public:
    enum class Along : std::uint8_t { Ticks, Levels };
    struct Line {
        QString name;
        const debug::Series* values = nullptr; ///< Must live until the next setLines().
    };
    struct Band {
        std::string state;
        int end = 0;
        QString label; ///< The state, in short.
    };
    /// The state at a tick.
    using Bands = std::function<std::optional<Band>(int tick)>;

    explicit LinePlot(Along along);

    const std::vector<Line>& lines() const { return lines_; }
    /// The axis has room for the values from `origin` up to but not `end`.
    void setLines(std::vector<Line> lines, int end, int origin = 0);
    void setBands(const QString& owner, Bands bands);
    /// A zoomed view follows it.
    void setPlayhead(int tick);
    int playhead() const { return playhead_; }

    void zoom(double factor, double x) override;
    void fit() override;
    /// The pixel column of a tick, or of a level less one.
    double xOf(double index) const;

Q_SIGNALS:
    void scrubbed(int tick);

protected:
    void arrange() override;
    void paintBehind(QPainter& painter) override;
    void paintInFront(QPainter& painter) override;
    QString describe(QPointF point) const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double span() const;
    double positionAt(double x) const;
    int indexAt(double x) const;
    void showFrom(double first);
    QList<QPointF> pointsOf(const debug::Series& values) const;
    /// Returns its height.
    int layOutLegend();
    int rowHeight() const;

    Along along_;
    QValueAxis* across_;
    QValueAxis* upward_;
    std::vector<QLineSeries*> series_;
    std::vector<Line> lines_;
    std::vector<bool> isDashed_;
    std::vector<QRect> legend_;
    QString bandOwner_;
    Bands bands_;
    int origin_ = 0;
    int length_ = 1;
    int playhead_ = -1;
    double first_ = 0;
    double zoomedSpan_ = 0; ///< 0 shows all.
    double grabbedAt_ = 0;
};

} // namespace waza::editor
