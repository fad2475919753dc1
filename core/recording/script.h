#pragma once

#include "core/model/scenario.h"
#include "core/recording/input_log.h"

namespace waza::recording {

/// A world with the scenario's seed, arena and units, before tick 0.
World setUp(const Bundle& bundle, const model::Scenario& scenario);

/// Gives one step's inputs, whatever its tick. Returns the first fault; the rest still apply.
Fault applyStep(World& world, const model::Step& step);

/// The inputs of a run: a scenario's steps, by tick and then in the order of adding, or a game's
/// input log.
class Script {
public:
    explicit Script(std::vector<model::Step> steps);
    explicit Script(std::shared_ptr<const InputLog> inputLog) : inputLog_(std::move(inputLog)) {}

    const std::vector<model::Step>& steps() const { return *steps_; }
    void add(model::Step step);
    /// The inputs from that tick on, as they are now. A live game's input log changes, so it is
    /// copied.
    Script detachedFrom(int tick) const;
    /// Gives the steps of the world's next tick.
    void give(World& world) const;
    /// Runs that tick with its inputs. `units` learns of those that an input log brings. Returns
    /// the checksum that a game noted after it, if there is one.
    std::optional<Checksum> step(World& world, UnitDirectory* units = nullptr) const;
    /// The two halves of step(). The world's events() has all of the tick after the second.
    void stepToHit(World& world, UnitDirectory* units = nullptr) const;
    std::optional<Checksum> stepFromHit(World& world, UnitDirectory* units = nullptr) const;

private:
    std::span<const std::byte> logged(const World& world) const;

    std::shared_ptr<const InputLog> inputLog_;
    Shared<std::vector<model::Step>> steps_; ///< So that a copy costs nothing.
};

} // namespace waza::recording
