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
    const Footage* footage = runSource().game();
    if (tape_.get() != (footage == nullptr ? nullptr : footage->tape.get())) {
        tape_ = footage == nullptr ? nullptr : footage->tape;
        inWhole_ = inRun_ = std::nullopt;
        checking_.drop();
        if (footage != nullptr && !footage->isLive && !footage->isOfEarlierRules) {
            checkWhole(*footage);
        }
    }
    if (transport().showsGame() && transport().run() != nullptr) {
        inRun_ = transport().run()->divergence();
    }
    if (divergence() != before) {
        Q_EMIT changed();
    }
}

void ReplayCheck::checkWhole(const Footage& footage) {
    checking_.startAside([this, start = footage.start, tape = tape_](Effort& effort) {
        return [this, tick = recording::findDivergence(start, *tape, effort)] {
            if (std::exchange(inWhole_, tick) != tick) {
                Q_EMIT changed();
            }
        };
    });
}

} // namespace waza::editor
