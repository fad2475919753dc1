#pragma once

#include "core/base/object.h"
#include "core/expr/syntax.h"

#include <algorithm>
#include <set>

namespace waza::compiled {

/// A condition as the parts that `&&` joins, each spelt in one way.
struct Terms {
    std::set<std::string> parts;
    std::set<std::string> names;
    bool readsEvent = false;

    explicit Terms(const Expression& condition) {
        if (const auto syntax = expr::parseExpression(condition.text);
            !condition.empty() && syntax) {
            split(*syntax);
        }
    }

private:
    void split(const expr::Syntax& syntax) {
        if (syntax.kind == expr::Syntax::Kind::Operator && syntax.op == expr::Op::And) {
            std::ranges::for_each(syntax.operands, [&](const auto& each) { split(each); });
        } else if (syntax.kind != expr::Syntax::Kind::Truth || syntax.value == 0) {
            parts.insert(spelling(syntax));
        }
    }

    std::string spelling(const expr::Syntax& syntax) {
        names.insert(syntax.name);
        readsEvent |= syntax.qualifier == "event";
        std::string text = std::to_string(static_cast<int>(syntax.op)) + ' ' +
                           syntax.value.toString() + ' ' + syntax.qualifier + '.' + syntax.name +
                           '(';
        for (const expr::Syntax& operand : syntax.operands) {
            text += spelling(operand);
        }
        return text + ')';
    }
};

} // namespace waza::compiled
