#pragma once

#include "core/link/channel.h"
#include "core/link/games.h"
#include "core/recording/recording_file.h"
#include "editor/common/panel.h"

#include <QTimer>

namespace waza::editor {

/// The editor's end of the live link. It gives RunSource the game's ticks, and the game the
/// breakpoints and the saved data.
class Attachment : public QObject, WorkspaceUser {
    Q_OBJECT

public:
    enum class Status : std::uint8_t {
        Detached,
        Waiting, ///< A game answers only as it steps.
        Running,
        Paused,
    };

    explicit Attachment(Workspace& workspace);

    Status status() const { return status_; }
    const QString& name() const { return name_; }

    void attach(const link::RunningGame& game);
    /// The game runs on, and what it did so far stays in the editor.
    void detach();
    void pause();
    void resume();
    /// Has a paused game run one tick.
    void step();
    /// Has the game go on with the project as it is now.
    void sendProject();

Q_SIGNALS:
    void changed();
    void noticed(const QString& text);

private:
    void poll();
    void read(link::LinkMessage message);
    void takeTick(const link::LinkMessage& message);
    void showSession(Result<GameSession> session);
    void showHold(const link::LinkMessage& message);
    /// Tells RunSource of the ticks that have come.
    void showTicks();
    void followBreakpoints();
    void sendBreakpoints();
    void setStatus(Status status);
    void giveUp(const QString& why);

    link::Channel game_;
    QTimer timer_;
    Status status_ = Status::Detached;
    QString name_;
    std::shared_ptr<const compiled::Project> sent_;
    std::vector<debug::Breakpoint> sentBreakpoints_;
    bool awaitsCount_ = false; ///< They are to be sent again once it is known.
    /// Shown with its first tick. Until then the last stretch stays, as after a save in a pause.
    std::optional<recording::Recording> begun_;
    std::shared_ptr<recording::InputLog> inputLog_;
    std::optional<int> changedFrom_;
    Job reading_;
    Job sending_;
};

} // namespace waza::editor
