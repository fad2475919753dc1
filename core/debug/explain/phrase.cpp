#include "core/debug/explain/phrase.h"

#include "core/base/translation.h"
#include "core/debug/explain/wordings.h"

#include <algorithm>

namespace waza::debug {

void appendNew(Phrases& all, const Phrases& more) {
    for (const Phrase& phrase : more) {
        if (std::ranges::find(all, phrase) == all.end()) {
            all.push_back(phrase);
        }
    }
}

std::string framesText(int frames) {
    return say(frames == 1 ? words::oneFrame() : words::manyFrames(std::to_string(frames)));
}

std::string say(const Phrase& phrase) {
    return translated(phrase.pattern, phrase.arguments);
}

std::string say(const Phrases& phrases) {
    std::string text;
    for (const Phrase& phrase : phrases) {
        text = text.empty() ? say(phrase) : translated("{0}; {1}", {text, say(phrase)});
    }
    return text;
}

} // namespace waza::debug
