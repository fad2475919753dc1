#pragma once

#include "core/recording/script.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {

/// An event, with its names spelt out.
struct Happening {
    int tick = 0;
    std::string name;
    std::string other;
    Reason reason = Reason::None;
    Fixed damage;
    EventType type = EventType::Switch;
    std::string unit;
};

/// One scenario of a sample in play, with all that has happened in it.
class Fight {
public:
    enum class Inputs : std::uint8_t { Scripted, ByHand };

    /// Runs tick 0, so that every unit is in its first state.
    Fight(const std::string& sample, std::string_view scenario, Inputs inputs = Inputs::Scripted);

    Fight& run(int ticks);
    Fight& runToEnd();
    /// Throws if it takes more than 20 seconds.
    Fight& runUntil(const char* unit, std::string_view state);
    /// Sends the event, and runs the tick that takes it.
    Fight& press(const char* unit, Name event);
    Fight& set(const char* unit, Name variable, Fixed value);
    /// Lands a hit from nobody, and runs its tick.
    Fight& strike(const char* unit, Fixed damage);

    World& world() { return world_; }
    UnitId id(const char* unit) const { return world_.find(unit); }
    Fixed get(const char* unit, Name variable) const { return world_.get(id(unit), variable); }
    bool has(const char* unit, Name status) const { return world_.stacks(id(unit), status) > 0; }
    std::string state(const char* unit) const;
    std::string skill(const char* unit) const;
    std::vector<LiveShape> hitShapes(const char* unit) const;

    /// By default, those of every unit.
    std::vector<Happening> all(EventType type, std::string_view unit = {}) const;
    std::vector<std::string> names(EventType type, std::string_view unit = {}) const;
    std::vector<Fixed> damageBy(std::string_view unit) const;

private:
    Fight(const Bundle& bundle, const model::Scenario& scenario, Inputs inputs);

    World world_;
    recording::Script script_;
    int length_;
    std::vector<Happening> happenings_;
};

/// The sample of that folder name, compiled.
const Bundle& sampleNamed(const std::string& sample);

} // namespace waza::test
