#include "core/recording/input_recorder.h"

#include "core/runtime/world/simulation.h"

namespace waza::recording {

void InputRecorder::begin() {
    if (runtime::Simulation* simulation = observed()) {
        bundle_ = simulation->bundle;
        first_ = end_ = simulation->world.tick;
        inputs_.clear();
        began(simulation->bundle, snapshotOf(*simulation), first_);
    }
}

void InputRecorder::took(const runtime::Input& input) {
    writeInput(inputs_, observed()->world.pause, input);
}

void InputRecorder::jumped() {
    const int tick = observed()->world.tick;
    if (observed()->project().fingerprint != bundle_->tables().fingerprint || tick <= first_ ||
        tick > end_) {
        begin();
        return;
    }
    inputs_.clear();
    writeJump(inputs_, snapshotOf(*observed()));
}

void InputRecorder::finishedTick() {
    end_ = observed()->world.tick;
    writeChecksum(inputs_, checksumOf(*observed()));
    wrote(end_ - 1, inputs_);
    inputs_.clear();
}

} // namespace waza::recording
