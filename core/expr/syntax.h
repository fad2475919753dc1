#pragma once

#include "core/expr/built_ins.h"

namespace waza::expr {

/// An expression as it was written, before any name is looked up.
struct Syntax {
    enum class Kind : std::uint8_t {
        Number,     ///< `value`
        Truth,      ///< `value`
        Name,       ///< `qualifier.name`, or `name`
        Call,       ///< `name(operands...)`
        Operator,   ///< `op` on one, two or three operands
        Levels,     ///< `[operands...]`
        Assignment, ///< `operands[0] = operands[1]`; `op` is Add for `+=` and Subtract for `-=`
    };

    Kind kind = Kind::Number;
    Op op = Op::Constant;
    Fixed value;
    std::string qualifier;
    std::string name;
    bool isQuoted = false;
    Span span;
    Span nameSpan;
    int depth = 1;
    std::vector<Syntax> operands;

    bool isPlainName() const { return kind == Kind::Name && qualifier.empty(); }
    /// Whether it is `state`, `last`, `target.state` or the like, beside which a name is that of a
    /// state.
    bool isStateRead() const;
    /// Whose states those are.
    Space spaceOfStates() const {
        return qualifier.empty() || qualifier == "waza" ? Space::State : Space::TargetState;
    }
};

/// The diagnostics' places have only their spans.
Result<Syntax> parseExpression(std::string_view text);
/// Gives an Assignment, or a Call of one of commands().
Result<Syntax> parseAction(std::string_view text);

/// One name of the user's in an expression or an action.
struct Mention {
    Space space = Space::Variable;
    std::string name;
    Span span; ///< With its quotes. To rename, put quoted(newName) there.
};

/// In the order written; none where `text` does not parse. A built-in that a variable could shadow,
/// such as `combo`, is listed as a Variable.
std::vector<Mention> mentions(std::string_view text);

} // namespace waza::expr
