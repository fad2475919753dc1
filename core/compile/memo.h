#pragma once

#include "core/compile/catalog.h"

namespace waza::compiled {

/// What was found in a scenario. It holds while the scenario, its cast and the surroundings do.
struct CheckedScenario {
    std::vector<std::shared_ptr<const Character>> cast;
    Diagnostics diagnostics;
    Texts texts;
};

/// What one compile leaves for the next, beside its characters.
struct Memo {
    std::shared_ptr<const BulkNames> names;
    /// The project's source keeps the keys alive.
    std::map<const model::Scenario*, std::shared_ptr<const CheckedScenario>> scenarios;
};

} // namespace waza::compiled
