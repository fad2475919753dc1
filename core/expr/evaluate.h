#pragma once

#include "core/base/arithmetic.h"
#include "core/expr/program.h"

namespace waza::expr {

/// Whether the exact result of `a op b` lies beyond the largest number.
[[gnu::cold]] bool overflows(Op op, Fixed a, Fixed b);

/// `a op b`, for one of the four operators that can overflow. `reader` is told if it does.
template <Op op, class Reader>
[[gnu::always_inline]] inline Fixed calculate(Fixed a, Fixed b, const Program& program,
                                              const Reader& reader) {
    const Fixed result = op == Op::Add        ? a + b
                         : op == Op::Subtract ? a - b
                         : op == Op::Multiply ? a * b
                                              : a / b;
    // One comparison finds both limits, since they are 2 apart where unsigned numbers wrap.
    const bool isAtLimit = static_cast<std::uint64_t>(result.raw()) - INT64_MAX <= 2;
    if (isAtLimit && overflows(op, a, b)) [[unlikely]] {
        reader.overflowed(program);
    }
    return result;
}

// Never inlined: the runtime flattens its fast path, which would otherwise take in every rule.
template <class Reader>
[[gnu::noinline]] Fixed evaluate(const Program& program, std::uint32_t index, const Reader& reader);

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
/// `dividedByZero(const Program&)` and `overflowed(const Program&)`.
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
        return calculate<Op::Multiply>(a, b, program, reader);
    case Op::Divide:
    case Op::Remainder:
        if (b == 0) {
            reader.dividedByZero(program);
        }
        return node.op == Op::Divide ? calculate<Op::Divide>(a, b, program, reader) : a % b;
    case Op::Add:
        return calculate<Op::Add>(a, b, program, reader);
    case Op::Subtract:
        return calculate<Op::Subtract>(a, b, program, reader);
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
