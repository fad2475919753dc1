#include "core/expr/evaluate.h"

namespace waza::expr {

bool overflows(Op op, Fixed a, Fixed b) {
    constexpr std::uint64_t pastLimit = std::uint64_t{1} << 63U;
    const auto left = static_cast<std::uint64_t>(abs(a).raw());
    const auto right = static_cast<std::uint64_t>(abs(b).raw());
    switch (op) {
    case Op::Add:
    case Op::Subtract:
        return ((a < 0) == (b < 0)) == (op == Op::Add) && left + right >= pastLimit;
    case Op::Multiply:
        return wideProduct(left, right) >= wideProduct(pastLimit, Fixed::scale);
    case Op::Divide:
        return right != 0 && wideProduct(left, Fixed::scale) >= wideProduct(pastLimit, right);
    default:
        return false;
    }
}

} // namespace waza::expr
