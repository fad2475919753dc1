#pragma once

#include "core/expr/program.h"
#include "waza/world.h"

#include <map>

namespace waza::debug {

struct WatchValue {
    Fixed value;
    expr::ValueType type = expr::ValueType::Number;
    std::string text; ///< `12.5`, `true` or `idle`.
};

/// Evaluates expressions on the units of one bundle's worlds. It changes nothing in them.
class Watches {
public:
    /// Each text is compiled once for each character. `skill`, which the unit need not have, is
    /// whose data is read in place of the running one's. `frame` and the like are those of the
    /// layer that plays `skill`, or else of `layer`.
    Result<WatchValue> evaluate(const World& world, UnitId unit, const std::string& text,
                                expr::ValueType wanted = expr::ValueType::Any, Name skill = {},
                                std::uint32_t layer = 0);

private:
    std::map<std::tuple<Name, std::string, expr::ValueType>, Result<expr::Program>> programs_;
};

std::string describeValue(const Bundle& bundle, Fixed value, expr::ValueType type);

} // namespace waza::debug
