#include "core/debug/phrase.h"

#include "waza/diagnostic.h"

namespace waza::debug {

std::string inLowerCase(std::string text) {
    for (char& letter : text) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

std::string say(const Phrase& phrase) {
    return Diagnostic{.pattern = std::string(phrase.pattern), .arguments = phrase.arguments}
        .message();
}

std::string say(const Phrases& phrases) {
    std::string text;
    for (const Phrase& phrase : phrases) {
        text += (text.empty() ? "" : "; ") + say(phrase);
    }
    return text;
}

} // namespace waza::debug
