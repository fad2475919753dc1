#pragma once

#include "core/base/value.h"
#include "waza/diagnostic.h"

namespace waza::io {

/// A limit on one file, which bounds the memory that reading it takes.
inline constexpr int mostJsonValues = 10'000'000;

struct JsonText {
    Value root;
    bool hasComments = false;
};

/// Other tools sometimes write a member twice.
enum class RepeatedKeys : std::uint8_t { Refused, AllowedIfEqual };

/// Reads JSON as people write it: in any encoding of Unicode, with comments and trailing commas.
///
/// A duplicate key is an error that comes with a value, in which the first one stands.
Result<JsonText> parseJson(std::string_view bytes, const std::string& file = {},
                           RepeatedKeys repeats = RepeatedKeys::Refused);

/// A file's text in the one layout that Waza writes. Each item of a list has its own lines.
std::string formatJson(const Value& value);

/// On one line, with no line end.
std::string formatJsonLine(const Value& value);

Value jsonText(std::string_view text);
/// `digits` must be a JSON number.
Value jsonNumber(std::string digits);
Value jsonNumber(std::int64_t number);
Value jsonFlag(bool flag);
Value jsonArray(std::vector<Value> items = {});
Value jsonObject();

/// Adds a member at the end of an object, and returns it.
Value& addMember(Value& object, std::string_view key, Value member);

} // namespace waza::io
