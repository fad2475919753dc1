#pragma once

#include <QLineEdit>

#include <functional>

namespace waza::editor {

/// Edits a name where it is painted. Enter or leaving commits, Esc cancels; then it deletes itself.
class NameEditor : public QLineEdit {
public:
    NameEditor(QWidget& parent, const QString& name, const QStringList& choices,
               std::function<void(const QString&)> commit);

    void finish(bool commits);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    std::function<void(const QString&)> commit_;
};

} // namespace waza::editor
