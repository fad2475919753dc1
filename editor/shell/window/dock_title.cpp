#include "editor/shell/window/dock_title.h"

#include "editor/common/style/flat_style.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace waza::editor {
namespace {

constexpr int tabPadding = 10;
constexpr int closeWidth = 22;

} // namespace

DockTitle::DockTitle(QMainWindow& window, QDockWidget& dock, QList<QDockWidget*> docks)
    : window_(&window), dock_(&dock), docks_(std::move(docks)) {
    auto* close = new QToolButton;
    close->setIcon(icon(QStringLiteral("dock-close")));
    close->setToolTip(tr("Close this panel. The View menu brings it back."));
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::NoFocus);
    close->setFixedSize(closeWidth, closeWidth - 2);
    connect(close, &QToolButton::clicked, &dock, &QWidget::close);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(close, 0, Qt::AlignRight);
    connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update));
    dock.installEventFilter(this);
}

bool DockTitle::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Qt leaves room for a frame around a floating dock with a title of its own, and draws none.
    if (event->type() == QEvent::Paint && dock_->isFloating()) {
        QPainter painter(dock_);
        painter.setPen(QPen(colors().dimText, 2));
        painter.drawRect(dock_->rect());
    }
    return false;
}

QSize DockTitle::sizeHint() const {
    return {4 * closeWidth, fontMetrics().height() + 9};
}

QSize DockTitle::minimumSizeHint() const {
    return sizeHint();
}

std::vector<DockTitle::Tab> DockTitle::tabs() const {
    const QList<QDockWidget*> beside = window_->tabifiedDockWidgets(dock_);
    std::vector<Tab> tabs;
    int right = 0;
    for (QDockWidget* dock : docks_) {
        if (dock == dock_ || (beside.contains(dock) && !dock->isHidden() && !dock->isFloating())) {
            const int width = fontMetrics().horizontalAdvance(dock->windowTitle()) + 2 * tabPadding;
            tabs.push_back({dock, QRect(right, 0, width, height())});
            right += width;
        }
    }
    if (const int room = width() - closeWidth; right > room) {
        for (Tab& tab : tabs) {
            tab.rect =
                QRect(tab.rect.x() * room / right, 0, tab.rect.width() * room / right, height());
        }
    }
    return tabs;
}

void DockTitle::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), gutterColor());
    for (const Tab& tab : tabs()) {
        if (tab.dock == dock_) {
            painter.fillRect(tab.rect, colors().surface);
            if (dock_->isAncestorOf(QApplication::focusWidget())) {
                painter.fillRect(tab.rect.x(), 0, tab.rect.width(), 2, colors().accent);
            }
        }
        painter.setPen(tab.dock == dock_ ? colors().text : colors().dimText);
        painter.drawText(tab.rect, Qt::AlignCenter,
                         fontMetrics().elidedText(tab.dock->windowTitle(), Qt::ElideRight,
                                                  tab.rect.width() - 4));
    }
}

void DockTitle::mousePressEvent(QMouseEvent* event) {
    for (const Tab& tab : tabs()) {
        if (tab.rect.contains(event->position().toPoint())) {
            Q_EMIT chosen(tab.dock);
            if (tab.dock != dock_) {
                return;
            }
        }
    }
    // The dock drags itself with what is left alone here.
    event->ignore();
}

} // namespace waza::editor
