#include "editor/graph/scene/graph_view.h"

#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/graph/scene/graph_style.h"

#include <QBuffer>
#include <QSaveFile>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSvgGenerator>
#include <QToolButton>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace waza::editor::graph {
namespace {

constexpr double leastZoom = 0.04;
constexpr double mostZoom = 3;
constexpr double readableZoom = 0.75;
/// Pixels left free round what is fitted.
constexpr int fitMargin = 12;

} // namespace

/// The whole graph in a corner, with the part in view outlined. A click or a drag goes there.
class Minimap : public QWidget {
public:
    Minimap(GraphView& view, const GraphScene& scene)
        : QWidget(&view), view_(&view), scene_(&scene) {
        setObjectName(QStringLiteral("graphMinimap"));
        setCursor(Qt::PointingHandCursor);
    }

    /// It then has its full size, and holds still.
    bool isInUse() const { return isInUse_; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(colors().line);
        painter.setBrush(colors().surface);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
        const QTransform map = toMap();
        const Diagram& diagram = scene_->diagram();
        for (int index = 0; index < diagram.count(); ++index) {
            const Node& node = diagram.nodes[index];
            QColor color = scene_->lookOf(node.id).isCurrent ? colors().live : colorOf(node);
            color.setAlpha(node.shape == Node::Shape::Frame ? 40 : 255);
            if (diagram.isShown(index)) {
                painter.fillRect(map.mapRect(node.box), color);
            }
        }
        painter.setPen(colors().text);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(map.mapRect(view_->visibleArea()) & QRectF(rect().adjusted(0, 0, -1, -1)));
    }
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
            isInUse_ = event->type() == QEvent::Enter;
            view_->placeMinimap();
        } else if (event->type() == QEvent::Hide) {
            isInUse_ = false;
        }
        return QWidget::event(event);
    }
    void mousePressEvent(QMouseEvent* event) override {
        isInUse_ = true;
        mouseMoveEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        view_->lookAt(toMap().inverted().map(event->position()));
    }

private:
    QTransform toMap() const {
        const QRectF all = scene_->bounds().adjusted(-32, -32, 32, 32);
        const double scale = std::min(width() / all.width(), height() / all.height());
        return QTransform()
            .translate(width() / 2.0, height() / 2.0)
            .scale(scale, scale)
            .translate(-all.center().x(), -all.center().y());
    }

    GraphView* view_;
    const GraphScene* scene_;
    bool isInUse_ = false;
};

GraphView::GraphView(GraphScene& scene, QWidget* parent)
    : QGraphicsView(&scene, parent), scene_(&scene), minimap_(new Minimap(*this, scene)),
      editor_(new InlineEditor(*this, *this, "graphEditor")) {
    identify(*this, "graphView", tr("State graph"));
    setFrameShape(NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setSceneRect(-2e5, -2e5, 4e5, 4e5);
    setInteractive(false);
    viewport()->setMouseTracking(true);
    minimap_->hide();
}

QRectF GraphView::visibleArea() const {
    return mapToScene(viewport()->rect()).boundingRect();
}

void GraphView::zoomBy(double factor, QPoint pivot) {
    const QPointF fixed = mapToScene(pivot);
    const double next = std::clamp(zoom() * factor, leastZoom, mostZoom);
    setTransform(QTransform::fromScale(next, next));
    panBy(pivot - mapFromScene(fixed));
}

void GraphView::panBy(QPoint offset) {
    closeEditor(true);
    hold();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - offset.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - offset.y());
    viewport()->update();
    placeMinimap();
}

void GraphView::lookAt(QPointF point) {
    panBy(viewport()->rect().center() - mapFromScene(point));
}

GraphView::Framing GraphView::framing() const {
    return {zoom(), visibleArea().center(), followsScene_};
}

void GraphView::setFraming(const Framing& framing) {
    setTransform(QTransform::fromScale(framing.zoom, framing.zoom));
    centerOn(framing.centre);
    followsScene_ = framing.followsScene;
    followScene();
}

void GraphView::fit(const QRectF& area) {
    const QSizeF room = viewport()->size() - QSize(2 * fitMargin, 2 * fitMargin + captionHeight());
    const double next = std::clamp(std::min(room.width() / std::max(area.width(), 1.0),
                                            room.height() / std::max(area.height(), 1.0)),
                                   leastZoom, 1.0);
    setTransform(QTransform::fromScale(next, next));
    centerOn(area.center() - QPointF(0, captionHeight() / 2.0 / next));
    hold();
    placeMinimap();
}

void GraphView::fitAll() {
    fit(scene_->bounds());
    followsScene_ = true;
}

bool GraphView::shows(const QRectF& area) const {
    // Less than the whole margin, since fit() leaves that only to within a pixel or two.
    constexpr int margin = fitMargin - 3;
    return viewport()
        ->rect()
        .adjusted(margin, captionHeight() + margin, -margin, -margin)
        .contains(mapFromScene(area).boundingRect());
}

void GraphView::reveal(const QRectF& area) {
    if (zoom() < readableZoom / 1.4) {
        setTransform(QTransform::fromScale(readableZoom, readableZoom));
        lookAt(area.center());
    } else {
        scrollTo(area);
    }
}

void GraphView::scrollTo(const QRectF& area) {
    if (!shows(area)) {
        ensureVisible(area.adjusted(0, -captionHeight() / zoom(), 0, 0), 2 * fitMargin,
                      2 * fitMargin);
        panBy({});
    }
}

void GraphView::followScene() {
    if (followsScene_) {
        fitAll();
    }
    placeMinimap();
    viewport()->update();
}

void GraphView::followEdit() {
    const QScopedValueRollback follows(followsScene_, followsScene_ && !shows(scene_->bounds()));
    followScene();
}

void GraphView::setMinimapWanted(bool wanted) {
    wantsMinimap_ = wanted;
    placeMinimap();
}

QRect GraphView::freeCorner(QSize size) const {
    constexpr int margin = 6;
    const int right = width() - size.width() - margin;
    const int bottom = height() - size.height() - margin;
    const int top = captionHeight() + margin;
    std::vector<QPoint> corners{{right, bottom}, {margin, bottom}, {right, top}, {margin, top}};
    // It stays where it is for as long as it can.
    std::ranges::stable_partition(corners, [&](QPoint at) { return at == minimap_->pos(); });
    const Diagram& diagram = scene_->diagram();
    for (const QPoint corner : corners) {
        const QRectF area = mapToScene(QRect(corner, size)).boundingRect();
        const auto isCovered = [&](const Node& node) {
            // Far out, a state is drawn larger than its box, and that is slow to work out.
            return diagram.nodes[node.shownAs].id == node.id &&
                   widened(node.box, node.box.width()).intersects(area) &&
                   (node.shape == Node::Shape::Frame ? headOf(node) : bodyOf(node, zoom()))
                       .intersects(area);
        };
        if (std::ranges::none_of(diagram.nodes, isCovered)) {
            return {corner, size};
        }
    }
    return {};
}

void GraphView::placeMinimap() {
    const QRectF all = scene_->bounds();
    const bool isShown = wantsMinimap_ && !all.isNull() && !visibleArea().contains(all);
    const QSize size = QSize(180, 120).boundedTo(viewport()->size() / 4);
    if (isShown && minimap_->isInUse()) {
        minimap_->setGeometry(minimap_->geometry().right() + 1 - size.width(), minimap_->y(),
                              size.width(), size.height());
    } else if (isShown) {
        // With a state in every corner, it shrinks into the caption's line.
        const QRect corner = freeCorner(size);
        const int end = captionButton_ == nullptr ? width() : captionButton_->x();
        const QRect small(end - 2 * captionHeight(), 0, 2 * captionHeight(), captionHeight());
        minimap_->setGeometry(corner.isNull() ? small : corner);
    }
    minimap_->setVisible(isShown);
    minimap_->update();
}

void GraphView::setSketch(const Sketch& sketch) {
    sketch_ = sketch;
    viewport()->update();
}

void GraphView::editText(const QRectF& box, const QString& text, const QString& hint,
                         std::function<void(const QString&)> accept) {
    reveal(box);
    hold();
    editor_->open(mapFromScene(box).boundingRect(), text, hint, std::move(accept));
}

void GraphView::wheelEvent(QWheelEvent* event) {
    // A touchpad scrolls in phases, and a wheel does not.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta());
    } else {
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position().toPoint());
    }
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (captionButton_ != nullptr) {
        const int wide = captionButton_->sizeHint().width();
        captionButton_->setGeometry(width() - wide, 0, wide, captionHeight());
    }
    followScene();
}

void GraphView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, colors().canvas);
    constexpr int spacing = 4 * gridStep;
    if (zoom() < 0.3) {
        return;
    }
    QPolygonF dots;
    const QRect cells = QRectF(area.topLeft() / spacing, area.size() / spacing).toAlignedRect();
    for (int y = cells.top(); y <= cells.bottom() + 1; ++y) {
        for (int x = cells.left(); x <= cells.right() + 1; ++x) {
            dots += QPointF(x, y) * spacing;
        }
    }
    painter->setPen(QPen(colors().line, 1.5 / zoom()));
    painter->drawPoints(dots);
}

QString GraphView::hint() const {
    const Diagram& diagram = scene_->diagram();
    if (scene_->layoutJob().stage() == LayoutJob::Stage::Cancelled) {
        return tr("Arranging was cancelled. It starts again after an edit.");
    }
    if (scene_->layoutJob().stage() == LayoutJob::Stage::Arranging) {
        return tr("Arranging…");
    }
    if (diagram.nodes.empty()) {
        return tr("Create a character in the browser to see its states here.");
    }
    if (!scene_->isEditable()) {
        return tr("These states are generated from the timeline's State keyframes.");
    }
    return diagram.edges.empty() ? tr("Double-click to add a state. Drag from the edge of a state "
                                      "to make a transition.")
                                 : QString();
}

void GraphView::setCaption(const QString& caption) {
    if (std::exchange(caption_, caption) != caption) {
        viewport()->update();
    }
}

void GraphView::setCaptionButton(QToolButton& button) {
    captionButton_ = &button;
    button.setParent(this);
    button.setIconSize({12, 12});
}

void GraphView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    const QColor accent = colors().accent;
    painter->setPen(QPen(accent, 1 / zoom()));
    painter->setBrush(QColor(accent.red(), accent.green(), accent.blue(), 40));
    if (!sketch_.band.isNull()) {
        painter->drawRect(sketch_.band);
    }
    if (!sketch_.arrow.isNull()) {
        painter->setPen(QPen(accent, 2 / zoom(), Qt::DashLine));
        painter->drawLine(sketch_.arrow);
        paintArrowhead(*painter, sketch_.arrow.p1(), sketch_.arrow.p2(), accent);
    }
    painter->save();
    painter->resetTransform();
    painter->setFont(font());
    painter->setPen(colors().dimText);
    const QRect top(0, 0, viewport()->width(), captionHeight());
    painter->fillRect(top, colors().canvas);
    painter->drawText(
        top.adjusted(8, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
        fontMetrics().elidedText(caption_, Qt::ElideRight,
                                 top.width() - 16 -
                                     (captionButton_ == nullptr ? 0 : captionButton_->width())));
    const int place = scene_->diagram().nodes.empty() ? Qt::AlignVCenter : Qt::AlignBottom;
    painter->drawText(viewport()->rect().adjusted(12, 8, -12, -8),
                      place | Qt::AlignHCenter | Qt::TextWordWrap, hint());
    painter->restore();
}

QString GraphView::exportTo(const QString& path) {
    constexpr double longestSide = 8192;
    const QRectF area = scene_->bounds().adjusted(-24, -24, 24, 24);
    const auto paintOn = [&](QPaintDevice& device, QSizeF size) {
        QPainter painter(&device);
        painter.setRenderHints(renderHints());
        painter.fillRect(QRectF({}, size), colors().canvas);
        scene_->restylePlain();
        scene_->render(&painter, QRectF({}, size), area);
        scene_->restyle();
    };
    QBuffer bytes;
    if (path.endsWith(QStringLiteral(".svg"), Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setSize(area.size().toSize());
        svg.setViewBox(QRectF({}, area.size()));
        paintOn(svg, area.size());
    } else {
        const double scale = std::min(2.0, longestSide / std::max(area.width(), area.height()));
        QImage image((area.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        paintOn(image, image.size());
        image.save(&bytes, "PNG");
    }
    QSaveFile file(path);
    const bool isWritten =
        file.open(QIODevice::WriteOnly) && file.write(bytes.data()) >= 0 && file.commit();
    return isWritten ? QString() : tr("Cannot write %1: %2").arg(path, file.errorString());
}

} // namespace waza::editor::graph
