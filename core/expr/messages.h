#pragma once

#include "core/base/message.h"

namespace waza::expr::messages {

using enum Severity;

inline constexpr Message unexpected{Error, "syntax", "expected {0}, but found '{1}'"};
inline constexpr Message endsEarly{Error, "syntax", "expected {0}, but the expression ends"};
inline constexpr Message openQuote{Error, "syntax", "this quote is never closed"};
inline constexpr Message assignsInCondition{Error, "syntax", "'=' assigns; write '==' to compare"};
inline constexpr Message notAnAction{
    Error, "syntax",
    "an action is NAME = e, NAME += e, NAME -= e, or a call such as add(S), remove(S) or send(E)"};
inline constexpr Message tooLong{Error, "limit", "an expression may be at most {0} bytes long"};
inline constexpr Message tooDeep{Error, "limit", "an expression may be at most {0} levels deep"};
inline constexpr Message inexact{Warning, "inexact-number",
                                 "{0} is kept as {1}: numbers are multiples of 0.0001"};
inline constexpr Message wrongType{Error, "wrong-type", "'{0}' is {1}, but {2} is needed here"};
inline constexpr Message unknownFunction{Error, "unknown-function", "there is no function '{0}'"};
inline constexpr Message notOfOthers{Error, "unknown-function",
                                     "'{0}' cannot be called here: only has, has_tag and stacks "
                                     "can follow 'target.', 'other.' or 'owner.'"};
inline constexpr Message unknownBuiltIn{Error, "unknown-built-in", "there is no built-in '{0}'"};
inline constexpr Message unknownQualifier{Error, "unknown-built-in",
                                          "'{0}' has no parts to read with a dot"};
inline constexpr Message wrongArguments{Error, "wrong-arguments", "write this as {0}"};
inline constexpr Message notAllowedHere{
    Error, "not-allowed-here",
    "'{0}' cannot be read here, since its own value may depend on this one"};
inline constexpr Message readOnly{Error, "read-only", "'{0}' can be read, but not assigned"};
inline constexpr Message dividesByZero{Warning, "division-by-zero",
                                       "this divides by zero, which gives 0"};
inline constexpr Message overflows{Warning, "overflow", "this overflows, which gives {0}"};

} // namespace waza::expr::messages
