#include "core/recording/scribe.h"

#include "core/runtime/simulation.h"

namespace waza::recording {

void Scribe::begin() {
    if (runtime::Simulation* simulation = tapped()) {
        bundle_ = simulation->bundle;
        first_ = end_ = simulation->world.tick;
        inputs_.clear();
        began(simulation->bundle, snapshotOf(*simulation), first_);
    }
}

void Scribe::took(const runtime::Input& input) {
    writeInput(inputs_, tapped()->world.pause, input);
}

void Scribe::jumped() {
    const int tick = tapped()->world.tick;
    if (tapped()->project().fingerprint != bundle_->tables().fingerprint || tick <= first_ ||
        tick > end_) {
        begin();
        return;
    }
    inputs_.clear();
    writeJump(inputs_, snapshotOf(*tapped()));
}

void Scribe::finishedTick() {
    end_ = tapped()->world.tick;
    writeChecksum(inputs_, checksumOf(*tapped()));
    wrote(end_ - 1, inputs_);
    inputs_.clear();
}

} // namespace waza::recording
