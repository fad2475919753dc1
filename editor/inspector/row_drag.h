#pragma once

#include <QObject>
#include <QPoint>

#include <optional>

class QAbstractButton;
class QMouseEvent;

namespace waza::editor {

/// Makes a button the grip of its row. A click with no drag is still a click, and Esc cancels.
class RowDrag : public QObject {
    Q_OBJECT

public:
    explicit RowDrag(QAbstractButton& grip);

Q_SIGNALS:
    /// Points are on the screen.
    void moved(QPoint at);
    /// With no point where it was cancelled.
    void ended(std::optional<QPoint> at);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool onMouse(const QMouseEvent& mouse);
    void end(std::optional<QPoint> at);

    QAbstractButton* grip_;
    std::optional<QPoint> pressedAt_;
    bool hasMoved_ = false;
};

} // namespace waza::editor
