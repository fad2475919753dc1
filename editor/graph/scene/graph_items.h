#pragma once

#include "editor/graph/layout/diagram.h"

#include <QGraphicsItem>

namespace waza::editor::graph {

constexpr double dimmedShare = 0.22;
/// Below this zoom small text is noise: it is left out, and names grow so as to stay legible.
constexpr double overviewZoom = 0.52;

/// How an item is drawn at the moment, apart from what the project says of it.
struct Look {
    bool isSelected = false;
    bool isHovered = false;
    bool isStressed =
        false; ///< An edge of a selected state; a match of the search; a drop's target.
    bool isDimmed = false;
    bool isCurrent = false;
    bool isOpen = false; ///< It can be reached, or taken, now.
    bool hasBreakpoint = false;
    bool isUnreached = false; ///< By the playtester.
    std::optional<Severity> problem;
    double flash = 0;     ///< 1 on the tick on which an edge is taken, fading to 0.
    double progress = -1; ///< Of the current state's skill, from 0 to 1. Below 0 with none.
    QString skill;
    int timesTaken = 0; ///< Shown if above 0.
    friend bool operator==(const Look&, const Look&) = default;
};

/// Items only paint. GraphScene hit-tests, and GraphGestures takes the mouse.
class GraphItem : public QGraphicsItem {
public:
    QRectF boundingRect() const override { return bounds_; }
    const Look& look() const { return look_; }
    void setLook(const Look& look);

protected:
    void setBounds(const QRectF& bounds);

private:
    QRectF bounds_;
    Look look_;
};

class NodeItem : public GraphItem {
public:
    void setNode(const Node& node);
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintBody(QPainter& painter, const QRectF& box) const;
    void paintText(QPainter& painter) const;
    void paintLargeName(QPainter& painter, double zoom) const;

    Node node_;
};

/// An edge is two of these, so that every label lies above every line.
class EdgeItem : public GraphItem {
public:
    enum class Part : std::uint8_t { Line, Label };

    explicit EdgeItem(Part part) : part_(part) {}
    void setEdge(const Edge& edge, const Node& target);
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QColor color() const;
    void paintLine(QPainter& painter, double zoom) const;
    void paintLabel(QPainter& painter) const;
    void paintNumbers(QPainter& painter) const;
    void paintSigns(QPainter& painter, double zoom) const;

    Part part_;
    Edge edge_;
    Node target_;
    QPainterPath path_;
};

class CommentItem : public GraphItem {
public:
    void setComment(const QString& text, const QRectF& box);
    const QRectF& box() const { return box_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QString text_;
    QRectF box_;
};

double zoomOf(const QPainter& painter);
/// Marks a shape as never reached.
void paintHatching(QPainter& painter, const QRectF& box, double radius);
/// Returns the width that it took.
double paintFitted(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                   const QColor& color, Qt::Alignment alignment = Qt::AlignLeft);
/// Its box, or when far out, as much as its name then takes.
QRectF bodyOf(const Node& node, double zoom);
/// The part of a node that names it: all of a leaf, the top of a frame.
QRectF headOf(const Node& node);
/// The dot on a node's right side that a transition is drawn from.
QPointF handleOf(const Node& node);
void paintArrowhead(QPainter& painter, QPointF from, QPointF tip, const QColor& color,
                    double growth = 1);

} // namespace waza::editor::graph
