#include "tests/support/pattern_author.h"

namespace waza::test {

int PatternAuthor::between(int least, int most) {
    return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
}

std::string PatternAuthor::oneOf(std::initializer_list<const char*> patterns) {
    return fill(patterns.begin()[between(0, static_cast<int>(patterns.size()) - 1)]);
}

std::string PatternAuthor::maybe(int percent, const char* pattern) {
    return between(1, 100) <= percent ? fill(pattern) : "";
}

std::string PatternAuthor::list(const std::string& key, int count,
                                const std::function<std::string(int)>& element) {
    std::string text = '"' + key + "\": [";
    for (int i = 0; i < count; ++i) {
        text += i == 0 ? "" : ",\n";
        text += element(i);
    }
    return text + ']';
}

std::string PatternAuthor::fill(std::string_view pattern) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool opens = pattern[i] == '<' && pattern[i + 1] != ' ' && pattern[i + 1] != '=';
        if (opens) {
            const std::size_t close = pattern.find('>', i);
            const std::string kind(pattern.substr(i + 1, close - i - 1));
            const std::size_t dash = kind.find('-', 1);
            text +=
                dash == std::string::npos
                    ? thing(kind)
                    : std::to_string(between(std::stoi(kind), std::stoi(kind.substr(dash + 1))));
            i = close;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace waza::test
