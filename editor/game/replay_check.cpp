#include "editor/game/replay_check.h"

#include "core/recording/recording_file.h"

namespace waza::editor {

ReplayCheck::ReplayCheck(Workspace& workspace)
    : playback_(&workspace.playback),
      checking_(workspace.document.jobs(), tr("Comparing the replay with the game")) {
    for (const auto signal : {&Playback::moved, &Playback::rebuilt, &Playback::transportChanged}) {
        connect(playback_, signal, this, &ReplayCheck::follow);
    }
}

void ReplayCheck::follow() {
    const std::optional<int> before = divergence();
    const Footage* footage = playback_->game();
    if (tape_.get() != (footage == nullptr ? nullptr : footage->tape.get())) {
        tape_ = footage == nullptr ? nullptr : footage->tape;
        inWhole_ = inRun_ = std::nullopt;
        checking_.drop();
        if (footage != nullptr && !footage->isLive && !footage->isOfEarlierRules) {
            checkWhole(*footage);
        }
    }
    if (playback_->showsGame() && playback_->run() != nullptr) {
        inRun_ = playback_->run()->divergence();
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
