#pragma once

#include <QDockWidget>

class QMainWindow;

namespace waza::editor {

/// A dock's title bar, which is also the row of tabs of the docks that share its place. Qt's own
/// title and tab bar would take two rows.
class DockTitle : public QWidget {
    Q_OBJECT

public:
    /// Tabs stand in the order of `docks`, which are all that the window has.
    DockTitle(QMainWindow& window, QDockWidget& dock, QList<QDockWidget*> docks);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void chosen(QDockWidget* dock);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Tab {
        QDockWidget* dock;
        QRect rect;
    };

    std::vector<Tab> tabs() const;

    QMainWindow* window_;
    QDockWidget* dock_;
    QList<QDockWidget*> docks_;
};

} // namespace waza::editor
