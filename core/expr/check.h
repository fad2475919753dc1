#pragma once

#include "core/expr/built_ins.h"

namespace waza::expr {

/// What a name stands for.
struct Binding {
    std::uint32_t index = 0;
    ValueType type = ValueType::Number;
    bool isModified = false;    ///< A variable that some status adds to or scales.
    std::optional<Op> read;     ///< In place of the usual one for its space.
    std::optional<Fixed> value; ///< In place of the name, in the node.
};

/// The names that an expression can use, and where its problems go.
class Scope {
public:
    virtual ~Scope() = default;

    virtual bool hasVariable(const std::string& name) const = 0;
    /// Reports a name that it does not know, and then gives nothing.
    virtual std::optional<Binding> bind(Space space, const std::string& name,
                                        const Place& place) = 0;
    /// A read that takes a name, asked of the unit that `whose` stands for: Variable for the unit
    /// itself. For State and Last, `name` is the state that it is compared with, and nothing is
    /// given where the first layer or the expression's own would do.
    virtual std::optional<Binding> bindQuery(Space /*whose*/, Op /*read*/,
                                             const std::string& /*name*/, const Place& /*place*/) {
        return std::nullopt;
    }
    /// False for a read that could lead back to the expression itself.
    virtual bool allows(Op read) const = 0;
    /// A number that tells this `random` from every other. `text` is a hash of where it stands.
    virtual std::uint64_t salt(std::uint64_t text) = 0;
    virtual void report(Diagnostic diagnostic) = 0;
    /// Hears of each action that is well formed, to report one that cannot stand here.
    virtual void admit(const Action& /*action*/, const Place& /*place*/) {}
    /// Null where programs share nothing.
    virtual CodePool* codePool() const { return nullptr; }
};

/// Parses and checks. Empty where `text` is, or where it has an error.
Program compileExpression(const std::string& text, ValueType wanted, const Place& place,
                          Scope& scope);
/// Compiles a condition apart from any character, to study it: every name is taken for a read of
/// unknown value, and nothing is reported.
Program compileUnbound(const std::string& condition);
std::optional<Action> compileAction(const std::string& text, const Place& place, Scope& scope);

/// `a number`, `a boolean` or `a name`.
std::string describeType(ValueType type);

} // namespace waza::expr
