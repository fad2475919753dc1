#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace waza::expr {

/// Bytes of an expression's text.
struct Span {
    int start = 0;
    int length = 0;

    int end() const { return start + length; }
    std::string_view in(std::string_view text) const { return text.substr(start, length); }
    friend bool operator==(Span, Span) = default;
};

struct Token {
    enum class Kind : std::uint8_t { Number, Name, QuotedName, Operator, Invalid };

    Kind kind = Kind::Invalid;
    Span span;
};

/// Never fails, so that half-typed text can be highlighted: what fits no rule is Invalid.
std::vector<Token> tokenize(std::string_view text);

/// The name that a Name or QuotedName token stands for.
std::string unquoted(std::string_view token);

/// `name` as an expression writes it: as it is, or in single quotes with its own quotes doubled.
std::string quoted(std::string_view name);

} // namespace waza::expr
