#pragma once

#include <QWidget>

class QLineEdit;

namespace waza::editor {

class Actions;
class ManualView;

/// The manual, as it is installed beside the program, and the Help menu's ways into it.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// `pageInFocus` gives what F1 opens.
    ManualWindow(QWidget& window, Actions& actions, const std::function<QString()>& pageInFocus);

    /// `page` is as in a link: `editor.md#browser`.
    void open(const QString& page);

private:
    void build();
    void findNext();

    ManualView* view_ = nullptr;
    QLineEdit* search_ = nullptr;
};

} // namespace waza::editor
