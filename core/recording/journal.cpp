#include "core/recording/journal.h"

#include "core/runtime/simulation.h"

namespace waza::recording {

Journal::Journal(World& world) : watched_(&world.internals()), start_(world) {
    watched_->journal = &inputs_;
}

Journal::~Journal() {
    watched_->journal = nullptr;
}

World Journal::replay(int tick) const {
    World world = start_;
    runtime::Simulation& simulation = world.internals();
    for (const runtime::LoggedInput& logged : inputs_) {
        while (world.tick() < std::min(logged.tick, tick)) {
            world.step();
        }
        if (std::pair(logged.tick, logged.pause) > std::pair(tick, runtime::Pause::BeforeTick)) {
            break;
        }
        if (simulation.world.pause != logged.pause) {
            runUntil(simulation, logged.pause);
        }
        apply(simulation, logged);
    }
    while (world.tick() < tick) {
        world.step();
    }
    return world;
}

} // namespace waza::recording
