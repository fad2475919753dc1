#pragma once

#include "core/model/scenario.h"
#include "waza/world.h"

namespace waza::debug {

struct ExpectationResult {
    bool holds = false;
    std::string values; ///< Of each name that it reads: `hp = 76, state = hurt`.
    /// DivisionByZero or Overflow, where the condition itself had that problem. It then fails.
    Reason problem = Reason::None;
};

/// Judges `that` for a unit of `world`, whatever the tick. It has no value where the expression has
/// an error, or the unit is not there.
Result<ExpectationResult> judge(const World& world, const std::string& unit,
                                const std::string& that);

/// Whether it is that of an expectation, and not of a Problem.
bool isFailedExpectation(const Diagnostic& failure);

/// Plays a scenario of the bundle. Gives an error for each expectation that fails, and one for each
/// place in the data that had a Problem in play.
Diagnostics testScenario(const Bundle& bundle, const model::Scenario& scenario);

} // namespace waza::debug
