#pragma once

#include "editor/common/panel.h"
#include "editor/common/travel.h"

#include <QTimer>

class QHBoxLayout;

namespace waza::editor {

/// A part of the debugger that shows the run. It does no work while it is hidden.
class RunView : public QWidget, public WorkspaceUser {
    Q_OBJECT

public:
    /// Its own controls, for the panel's bar. Null if it has none.
    QWidget* tools() const { return tools_; }
    virtual bool canDelete() const { return false; }
    virtual void deleteChosen() {}
    /// Shows the run as it is now.
    void invalidate();

Q_SIGNALS:
    void noticed(const QString& text);
    /// Whether it has something to show that the user may not expect.
    void newsChanged(bool hasNews);
    /// Asks for a test that `condition` holds on the watched unit at the playhead.
    void expectationWanted(const QString& condition);

protected:
    enum class Pace : std::uint8_t {
        EveryTick,
        Readable, ///< During play, a few times a second.
    };

    RunView(Workspace& workspace, Pace pace);

    /// The events from `tick` on are not what they were. 0 stands for another run, or none.
    virtual void forget(int /*tick*/) {}
    virtual void refresh() = 0;
    /// Records an input for the watched unit, and steps to its tick unless play is about to.
    void inject(model::Step step);
    /// What to say while there is no unit to show.
    static QString idleAdvice();
    /// The layout of tools().
    QHBoxLayout* addToolRow();
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Pace pace_;
    QWidget* tools_ = nullptr;
    bool wasPlaying_ = false;
    QTimer rest_;
};

QStringList unitNames(const Transport& transport);

} // namespace waza::editor
