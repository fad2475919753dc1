#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace waza::debug {

/// A few words of an explanation, in parts that a test can match and a translator can reword.
struct Phrase {
    std::string_view code;
    std::string_view pattern; ///< English, with `{0}`, `{1}` for the arguments.
    std::vector<std::string> arguments;

    friend bool operator==(const Phrase&, const Phrase&) = default;
};

using Phrases = std::vector<Phrase>;

/// A kind of phrase. `wordings.h` lists them.
struct Wording {
    std::string_view code;
    std::string_view pattern;

    template <class... Texts> Phrase operator()(const Texts&... arguments) const {
        return {code, pattern, {std::string(arguments)...}};
    }
};

/// Adds those that `all` lacks.
void appendNew(Phrases& all, const Phrases& more);

/// `1 frame` or `2 frames`, for an argument.
std::string framesText(int frames);

/// Names and expressions stand between backquotes.
std::string say(const Phrase& phrase);
std::string say(const Phrases& phrases);

} // namespace waza::debug
