#pragma once

#include <string>
#include <string_view>
#include <vector>

// How the core's English reaches a user in another language. `./dev translations` collects the
// literals that are given to these functions, beside those of messages, wordings and field tables.
namespace waza {

/// Answers with `english` itself where it knows no better. Any thread may call it.
using Translator = std::string (*)(std::string_view english);

/// For the whole process. With none, as in games and in `waza`, all text stays English.
void setTranslator(Translator translator);

std::string translated(std::string_view english);
/// With the arguments in the places of `{0}`, `{1}`. They are not translated: most are names.
std::string translated(std::string_view pattern, const std::vector<std::string>& arguments);

/// Marks a literal that is translated later, where it is shown.
constexpr const char* translatable(const char* english) {
    return english;
}

} // namespace waza
