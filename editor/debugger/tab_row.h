#pragma once

#include <QTabBar>

namespace waza::editor {

/// Flat tabs, narrow enough for all to show in a small dock. One whose data is true has a dot.
class TabRow : public QTabBar {
public:
    TabRow();

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace waza::editor
