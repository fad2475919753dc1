#pragma once

#include <QWidget>

class QToolButton;

namespace waza::editor {

/// A panel's tool bar. Where it is too narrow it takes another line, since a QToolBar's overflow
/// menu leaves out every field and list.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    ToolRow();

    /// The button is named after the action, with `.button`.
    QToolButton* addButton(QAction* action);
    /// One that expands needs only its minimum width, and takes what its line has left.
    void addWidget(QWidget* widget);
    void addSeparator();
};

} // namespace waza::editor
