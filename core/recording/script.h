#pragma once

#include "core/model/scenario.h"
#include "waza/world.h"

namespace waza::recording {

/// A world with the scenario's seed, arena and units, before tick 0.
World setUp(const Bundle& bundle, const model::Scenario& scenario);

/// Gives one step's inputs, whatever its tick. Returns the first fault; the rest still apply.
Fault applyStep(World& world, const model::Step& step);

/// Steps by tick, and within a tick in the order of adding.
class Script {
public:
    explicit Script(std::vector<model::Step> steps);

    const std::vector<model::Step>& steps() const { return steps_; }
    void add(model::Step step);
    /// Gives the inputs of the world's next tick.
    void give(World& world) const;
    /// Gives them, and runs the tick.
    void step(World& world) const;

private:
    std::vector<model::Step> steps_;
};

} // namespace waza::recording
