#pragma once

#include "waza/fixed.h"

#include <QObject>
#include <QPointF>

class QKeyEvent;
class QLineEdit;
class QMouseEvent;

namespace waza::editor {

/// Turns sideways drags on a field or its label, and the Up and Down keys, into steps of a number.
/// Shift makes them ten times as large, and Ctrl a tenth. A click with no drag starts typing.
class Scrubber : public QObject {
    Q_OBJECT

public:
    explicit Scrubber(QLineEdit& field);

    void addHandle(QWidget& handle);
    /// Nothing where the field holds no plain number. A drag keeps the step that it began with.
    void setStep(std::optional<Fixed> step, bool isWhole);

Q_SIGNALS:
    /// `by` counts from the start of the drag.
    void dragged(waza::Fixed by);
    void dropped();
    void cancelled();
    void stepped(waza::Fixed by);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        Fixed step;
        qreal x = 0; ///< Where the last step was counted.
        Fixed by;
        bool hasMoved = false;
    };

    Fixed scaled(Fixed step, Qt::KeyboardModifiers modifiers) const;
    bool onMouse(const QObject* watched, const QMouseEvent& mouse);
    bool onKey(QKeyEvent& key);
    void setTyping(bool isTyping);

    QLineEdit* field_;
    QWidget* handle_ = nullptr;
    std::optional<Fixed> step_;
    bool isWhole_ = false;
    bool isTyping_ = false; ///< The mouse then selects text, as in any field.
    std::optional<Drag> drag_;
};

} // namespace waza::editor
