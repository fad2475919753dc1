#pragma once

#include "core/base/value.h"
#include "core/model/scenario.h"
#include "core/recording/unit_directory.h"
#include "waza/world.h"

#include <functional>
#include <set>
#include <tuple>

// What `waza simulate` prints. Programs read it, so a line may gain fields but never lose one.
namespace waza::recording {

/// Picks out the first Problem of each kind at each place in the data.
class DistinctProblems {
public:
    bool isNew(const Event& event) {
        return event.type == EventType::Problem &&
               seen_.emplace(event.source, event.name, event.reason).second;
    }

private:
    std::set<std::tuple<ObjectId, Name, Reason>> seen_;
};

/// As a trace writes them: `skill_start`, `interrupted`.
std::string_view wordFor(EventType type);
std::string_view wordFor(Reason reason);

/// A JSON object with `tick`, `unit`, `type` and the type's own fields.
/// `past` names the units that the world no longer has.
Value traceLine(const World& world, const Event& event, std::span<const Datum> payload,
                const UnitDirectory* past = nullptr);
/// The `final` line of a unit, after the last tick.
Value finalLine(const World& world, UnitId unit);

/// A line in words and columns. Empty for one that would only repeat another, or show a sprite.
std::string readableLine(const Value& line);

/// Plays the scenario for its `ticks`, and gives each line: by tick, then by unit's key.
/// Returns a warning for each place in the data that had a Problem in play.
Diagnostics traceScenario(const Bundle& bundle, const model::Scenario& scenario,
                          const std::function<void(const Value& line)>& take);

} // namespace waza::recording
