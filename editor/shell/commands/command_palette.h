#pragma once

#include "editor/common/panel.h"

#include <QFrame>
#include <QPointer>

class QLineEdit;
class QTreeWidget;

namespace waza::editor {

/// Runs any command, or opens anything in the project, by a few typed letters. It lies over the
/// top of the window.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(QWidget& window, Workspace& workspace);

    void open();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Choice {
        QString text;
        QString group; ///< Its menu, or its list in the project.
        QString shortcut;
        QIcon icon;
        std::function<void()> run;
        QString alias; ///< English words that find a Chinese command.
    };

    void collect();
    void collectAction(QAction& action, const QString& group);
    void showMatches();
    void runCurrent();
    void dismiss();

    Workspace* workspace_;
    QLineEdit* search_;
    QTreeWidget* list_;
    std::vector<Choice> choices_;
    QPointer<QWidget> focusBefore_;
};

} // namespace waza::editor
