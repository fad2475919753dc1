#pragma once

#include <string>

namespace waza::edit {

/// The name of the next in a series: `attack` gives `attack_2`, `attack_2` gives `attack_3`, and
/// `Slash09` gives `Slash10`.
inline std::string nextName(std::string name) {
    const std::size_t first = name.find_last_not_of("0123456789") + 1;
    if (first == name.size()) {
        return name + "_2";
    }
    for (std::size_t digit = name.size(); digit-- > first; name[digit] = '0') {
        if (name[digit] != '9') {
            ++name[digit];
            return name;
        }
    }
    return name.insert(first, 1, '1');
}

} // namespace waza::edit
