#pragma once

#include "editor/common/panel.h"

#include <QPointer>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace waza::editor {

/// The progress of slow work, with Cancel, for the status bar. While a job is waited for, it keeps
/// all other input from the program.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void cancel();

    QPointer<Jobs> jobs_; ///< As the window closes, they go before it does.
    QLabel* title_;
    QProgressBar* progress_;
    QToolButton* button_;
    QTimer timer_;
};

} // namespace waza::editor
