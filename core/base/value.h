#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace waza {

/// A JSON value as it was written: keys in their order, numbers with their own digits.
struct Value {
    enum class Kind : std::uint8_t { Null, Flag, Number, Text, Array, Object };

    Kind kind = Kind::Null;
    std::string key;          ///< Set on an object's members.
    std::string text;         ///< A string, a number's digits, `true` or `false`.
    std::vector<Value> items; ///< An array's elements or an object's members.
    int line = 0;             ///< From 1; 0 where it came from no file.
    int column = 0;

    const Value* find(std::string_view member) const {
        for (const Value& item : items) {
            if (item.key == member) {
                return &item;
            }
        }
        return nullptr;
    }

    /// Positions do not count.
    bool operator==(const Value& other) const {
        return kind == other.kind && key == other.key && text == other.text && items == other.items;
    }
};

} // namespace waza
