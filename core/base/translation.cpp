#include "core/base/translation.h"

#include <atomic>

namespace waza {
namespace {

std::atomic<Translator>& translatorInUse() {
    static std::atomic<Translator> translator = nullptr;
    return translator;
}

} // namespace

void setTranslator(Translator translator) {
    translatorInUse() = translator;
}

std::string translated(std::string_view english) {
    const Translator translator = translatorInUse();
    return translator == nullptr ? std::string(english) : translator(english);
}

std::string translated(std::string_view pattern, const std::vector<std::string>& arguments) {
    const std::string words = translated(pattern);
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool isSlot = words[i] == '{' && i + 2 < words.size() && words[i + 2] == '}';
        const auto index = isSlot ? static_cast<std::size_t>(words[i + 1] - '0') : 0;
        if (isSlot && index < arguments.size()) {
            text += arguments[index];
            i += 2;
        } else {
            text += words[i];
        }
    }
    return text;
}

} // namespace waza
