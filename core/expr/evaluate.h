#pragma once

#include "core/base/arithmetic.h"
#include "core/expr/program.h"

namespace waza::expr {

template <class Reader>
Fixed evaluate(const Program& program, std::uint32_t index, const Reader& reader);

template <class Reader> struct Operands {
    const Program& program;
    const Reader& reader;

    /// Most are leaves, which need no call.
    [[gnu::always_inline]] Fixed operator()(std::uint32_t operand) const {
        const Node& leaf = program.nodes[operand];
        if (leaf.op == Op::Constant) {
            return leaf.value;
        }
        return isRead(leaf.op) ? reader.read(leaf) : evaluate(program, operand, reader);
    }
};

/// The value of one node. `reader` gives `read(const Node&)` and `level()`, and is told of
/// `dividedByZero(const Program&)`.
template <class Reader>
Fixed evaluate(const Program& program, std::uint32_t index, const Reader& reader) {
    const Node& node = program.nodes[index];
    const Operands<Reader> of{program, reader};
    switch (node.op) {
    case Op::Constant:
        return node.value;
    case Op::Not:
        return truthValue(of(node.a) == 0);
    case Op::Negate:
        return -of(node.a);
    case Op::Abs:
        return abs(of(node.a));
    case Op::And:
        return truthValue(of(node.a) != 0 && of(node.b) != 0);
    case Op::Or:
        return truthValue(of(node.a) != 0 || of(node.b) != 0);
    case Op::Choose:
        return of(of(node.a) != 0 ? node.b : node.c);
    case Op::ByLevel:
        return of(reader.level() <= node.value ? node.a : node.b);
    default:
        if (isRead(node.op)) {
            return reader.read(node);
        }
    }
    const Fixed a = of(node.a);
    const Fixed b = of(node.b);
    switch (node.op) {
    case Op::Multiply:
        return a * b;
    case Op::Divide:
    case Op::Remainder:
        if (b == 0) {
            reader.dividedByZero(program);
        }
        return node.op == Op::Divide ? a / b : a % b;
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Less:
        return truthValue(a < b);
    case Op::LessOrEqual:
        return truthValue(a <= b);
    case Op::Greater:
        return truthValue(a > b);
    case Op::GreaterOrEqual:
        return truthValue(a >= b);
    case Op::Equal:
        return truthValue(a == b);
    case Op::NotEqual:
        return truthValue(a != b);
    case Op::Min:
        return std::min(a, b);
    case Op::Max:
        return std::max(a, b);
    default:
        return std::min(std::max(a, b), of(node.c));
    }
}

} // namespace waza::expr
