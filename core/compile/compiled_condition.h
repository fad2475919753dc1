#pragma once

#include "core/compile/decision_table.h"

namespace waza::compiled {

/// One way for a condition to hold: the facts in `mask` are as in `wanted`.
struct Clause {
    Facts mask = 0;
    Facts wanted = 0;
    bool isEnough = true; ///< Otherwise the condition reads more than facts.
};

/// The condition holds only where one of these is met. It adds to `decisions.comparisons`.
std::vector<Clause> compileCondition(const Program& condition, DecisionTable& decisions);

/// Whether evaluating it can report a division by zero, so that it may never be skipped.
bool mayReportProblem(const Program& condition);

/// Whether it has arithmetic. It can still be skipped where none of its needs is met, since an
/// overflow is then not reported; see expr::dependsOnOverflow().
bool mayOverflow(const Program& condition);

} // namespace waza::compiled
