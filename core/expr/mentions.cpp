#include "core/expr/syntax.h"

namespace waza::expr {
namespace {

std::optional<Space> spaceOfName(const Syntax& name) {
    if (const Keyword* qualifier = findKeyword(qualifiers(), name.qualifier)) {
        return name.isStateRead() ? std::nullopt : std::optional(qualifier->space);
    }
    const BuiltIn* builtIn = findBuiltIn(name.name, false);
    const bool isReserved = builtIn != nullptr && builtIn->isReserved;
    return name.qualifier.empty() && !isReserved ? std::optional(Space::Variable) : std::nullopt;
}

/// What a plain name means as this operand of `parent`, where that is not a variable.
std::optional<Space> spaceOfOperand(const Syntax& parent, std::size_t index) {
    if (parent.kind == Syntax::Kind::Call) {
        if (const Keyword* command = findKeyword(commands(), parent.name)) {
            return command->space == Space::Variable ? std::nullopt : std::optional(command->space);
        }
        const BuiltIn* function = findBuiltIn(parent.name, true);
        return function == nullptr ? std::nullopt : function->argument;
    }
    if (parent.op == Op::Equal || parent.op == Op::NotEqual) {
        const Syntax& other = parent.operands[1 - index];
        if (other.isStateRead() && !parent.operands[index].isStateRead()) {
            return other.spaceOfStates();
        }
    }
    return std::nullopt;
}

void collect(const Syntax& syntax, std::optional<Space> space, std::vector<Mention>& found) {
    if (syntax.kind == Syntax::Kind::Name) {
        if (!space || !syntax.isPlainName()) {
            space = spaceOfName(syntax);
        }
        if (space) {
            found.push_back({*space, syntax.name, syntax.nameSpan});
        }
    }
    for (std::size_t i = 0; i < syntax.operands.size(); ++i) {
        collect(syntax.operands[i], spaceOfOperand(syntax, i), found);
    }
}

} // namespace

std::vector<Mention> mentions(std::string_view text) {
    Result<Syntax> syntax = parseExpression(text);
    if (!syntax) {
        syntax = parseAction(text);
    }
    std::vector<Mention> found;
    if (syntax) {
        collect(*syntax, std::nullopt, found);
    }
    return found;
}

} // namespace waza::expr
