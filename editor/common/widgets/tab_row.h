#pragma once

#include "editor/common/style/theme.h"

#include <QPainter>
#include <QTabBar>

namespace waza::editor {

/// Flat tabs, narrow enough for all to show in a small dock. One whose data is true has a dot.
class TabRow : public QTabBar {
public:
    TabRow() {
        // Otherwise Delete and F1 would go to the panel that was clicked before.
        setFocusPolicy(Qt::StrongFocus);
        setDocumentMode(true);
        setExpanding(false);
        setElideMode(Qt::ElideNone);
    }

protected:
    QSize tabSizeHint(int index) const override {
        return {fontMetrics().horizontalAdvance(tabText(index)) + 14, fontMetrics().height() + 10};
    }

    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(0, height() - 1, width(), 1, colors().line);
        for (int index = 0; index < count(); ++index) {
            const QRect tab = tabRect(index);
            const bool isCurrent = index == currentIndex();
            painter.setPen(isCurrent ? colors().text : colors().dimText);
            painter.drawText(tab, Qt::AlignCenter, tabText(index));
            if (isCurrent) {
                const int thickness = hasFocus() ? 4 : 2;
                painter.fillRect(tab.left() + 3, height() - thickness, tab.width() - 6, thickness,
                                 colors().accent);
            }
            if (tabData(index).toBool()) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(colors().live);
                painter.drawEllipse(QPointF(tab.right() - 2, tab.top() + 6), 3, 3);
            }
        }
    }
};

} // namespace waza::editor
