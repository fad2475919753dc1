#include "editor/game/replay_check.h"

#include "core/recording/recording_file.h"

namespace waza::editor {

ReplayCheck::ReplayCheck(Workspace& workspace)
    : WorkspaceUser(workspace),
      checking_(workspace.document.jobs(), tr("Comparing the replay with the game")) {
    connect(&transport(), &Transport::moved, this, &ReplayCheck::follow);
    connect(&transport(), &Transport::rebuilt, this, &ReplayCheck::follow);
    connect(&runSource(), &RunSource::changed, this, &ReplayCheck::follow);
}

void ReplayCheck::follow() {
    const std::optional<int> before = divergence();
    const GameSession* session = runSource().game();
    if (inputLog_.get() != (session == nullptr ? nullptr : session->inputLog.get())) {
        inputLog_ = session == nullptr ? nullptr : session->inputLog;
        inWhole_ = inRun_ = std::nullopt;
        checking_.drop();
        if (session != nullptr && !session->isLive && !session->isOfEarlierRules) {
            checkWhole(*session);
        }
    }
    if (transport().showsGame() && transport().run() != nullptr) {
        inRun_ = transport().run()->divergence();
    }
    if (divergence() != before) {
        Q_EMIT changed();
    }
}

void ReplayCheck::checkWhole(const GameSession& session) {
    checking_.startAside(
        [this, start = session.start, inputLog = inputLog_](ProgressToken& progress) {
            return [this, tick = recording::findDivergence(start, *inputLog, progress)] {
                if (std::exchange(inWhole_, tick) != tick) {
                    Q_EMIT changed();
                }
            };
        });
}

} // namespace waza::editor
