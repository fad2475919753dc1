#pragma once

#include "waza/diagnostic.h"
#include "waza/fixed.h"

#include <ostream>

// How GoogleTest shows our values in a failure.
namespace waza {

inline std::ostream& operator<<(std::ostream& out, Fixed number) {
    return out << number.toString();
}

inline std::ostream& operator<<(std::ostream& out, const Diagnostic& diagnostic) {
    return out << diagnostic.toString();
}

} // namespace waza
