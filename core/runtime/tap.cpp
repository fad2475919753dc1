#include "core/runtime/tap.h"

#include "core/runtime/simulation.h"

namespace waza::runtime {

Tap::Tap(Simulation& simulation) : tapped_(&simulation) {
    simulation.taps.push_back(this);
}

Tap::~Tap() {
    if (tapped_ != nullptr) {
        std::erase(tapped_->taps, this);
    }
}

Simulation::~Simulation() {
    for (Tap* tap : taps) {
        tap->tapped_ = nullptr;
    }
}

void Simulation::takeTapsOf(Simulation& other) {
    for (Tap* tap : std::exchange(other.taps, {})) {
        tap->tapped_ = this;
        taps.push_back(tap);
        if (tap->isListening()) {
            tap->jumped();
        }
    }
}

bool Simulation::isListenedTo() const {
    return std::ranges::any_of(
        taps, [](const Tap* tap) { return tap->isListening() && tap->needsEveryInput(); });
}

bool Simulation::mayGoOn() const {
    // Each is asked, since that is also its turn to do its work.
    return world.pause != Pause::BeforeTick ||
           std::ranges::count_if(taps, &Tap::letsTickBegin) == std::ssize(taps);
}

} // namespace waza::runtime
