#include "core/import/aseprite/frame_names.h"

#include "core/import/builder.h"
#include "core/io/json/unicode.h"

#include <algorithm>
#include <charconv>
#include <tuple>

namespace waza::imports::aseprite {
namespace {

constexpr std::string_view numerals = "0123456789";
constexpr std::string_view tagMark = " #";
constexpr std::size_t nowhere = std::string_view::npos;

bool isNumeral(char c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) > 0x7F;
}

bool hasNumeral(std::string_view text) {
    return text.find_first_of(numerals) != nowhere;
}

bool isWordEdge(std::string_view text, std::size_t at) {
    return at == 0 || at == text.size() ||
           !((isLetter(text[at - 1]) && isLetter(text[at])) ||
             (isNumeral(text[at - 1]) && isNumeral(text[at])));
}

/// The longest of `words` that starts a word of `text`, and that `accepts` takes, as part of
/// `text`.
template <class Accepts>
std::string_view longestIn(std::string_view text, const Words& words, const Accepts& accepts) {
    std::string_view best;
    for (std::size_t start = 0; start < text.size(); ++start) {
        for (std::size_t end = start + 1; end <= text.size() && isWordEdge(text, start); ++end) {
            const std::string_view part = text.substr(start, end - start);
            const auto next = words.lower_bound(part);
            if (next == words.end() || !next->starts_with(part)) {
                break;
            }
            if (*next == part && part.size() >= best.size() && accepts(start, end)) {
                best = part;
            }
        }
    }
    return best;
}

/// Removes `part`, which lies in `text`, and returns it.
std::string takeOut(std::string& text, std::string_view part) {
    std::string taken(part);
    if (!taken.empty()) {
        text.replace(static_cast<std::size_t>(part.data() - text.data()), taken.size(), " ");
    }
    return taken;
}

std::string_view lastNumerals(std::string_view text) {
    const std::size_t end = text.find_last_of(numerals) + 1;
    const std::size_t start = text.substr(0, end).find_last_not_of(numerals) + 1;
    return text.substr(start, end - start);
}

/// The number that the default format puts at the end, after a space and with no padding.
std::string_view defaultNumber(std::string_view text) {
    const std::string_view digits = lastNumerals(text);
    const bool isPadded = digits.size() > 1 && digits.front() == '0';
    return !isPadded && text.ends_with(' ' + std::string(digits)) ? digits : std::string_view();
}

std::optional<int> takeNumber(std::string& text, std::string_view digits) {
    constexpr std::size_t mostDigits = 9;
    if (digits.empty() || digits.size() > mostDigits) {
        return std::nullopt;
    }
    int number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    takeOut(text, digits);
    return number;
}

std::string withoutSeparators(const std::string& text) {
    constexpr const char* separators = " _-.:/\\#()[]|";
    const std::size_t start = std::min(text.find_first_not_of(separators), text.size());
    return text.substr(start, std::max(text.find_last_not_of(separators) + 1, start) - start);
}

bool isInDefaultFormat(const std::vector<std::string>& written) {
    const auto namesDocument = [](const std::string& name) {
        const std::string lower = io::lowerCase(name);
        return lower.ends_with(".ase") || lower.ends_with(".aseprite");
    };
    const auto hasDefaultPart = [](const std::string& name) {
        const std::string stem = withoutImageSuffix(name);
        return !defaultNumber(stem).empty() || !hasNumeral(stem) || stem.ends_with(')');
    };
    return std::ranges::all_of(written, namesDocument) &&
           std::ranges::any_of(written, hasDefaultPart);
}

bool areReordered(const std::vector<FrameName>& names) {
    using Key = std::tuple<std::string_view, std::string_view, std::string_view>;
    std::map<Key, std::set<int>> runs;
    bool runsBackwards = false;
    for (const FrameName& name : names) {
        std::set<int>& numbers = runs[{name.title, name.layer, name.tag}];
        const auto [number, isNew] = numbers.insert(name.number.value_or(0));
        if (!isNew) {
            return false;
        }
        runsBackwards |= std::next(number) != numbers.end();
    }
    return runsBackwards;
}

class NameReader {
public:
    NameReader(const Vocabulary& known, bool isDefaultFormat, bool seeksLayers)
        : known_(&known), isDefaultFormat_(isDefaultFormat), seeksLayers_(seeksLayers) {}

    bool marksTags = false;

    FrameName read(const std::string& written) {
        std::string text = withoutImageSuffix(written);
        if (std::optional<FrameName> marked = withMarkedTag(text)) {
            marksTags = true;
            return *marked;
        }
        FrameName name{.layer = takeLayer(text)};
        name.tag = takeOut(text, tagIn(text));
        name.number = takeNumber(text, isDefaultFormat_ ? defaultNumber(text) : lastNumerals(text));
        name.title = withoutSeparators(text);
        return name;
    }

private:
    /// `--tagname-format` may have put the title before the tag's name in the list of tags.
    std::string listedTag(const std::string& title, const std::string& tag) const {
        if (known_->tags.contains(tag)) {
            return tag;
        }
        for (const char* separator : {"_", "-", " ", "/", ".", ":", " #", ""}) {
            if (std::string listed = (title + separator).append(tag);
                known_->tags.contains(listed)) {
                return listed;
            }
        }
        return {};
    }

    std::optional<FrameName> withMarkedTag(const std::string& text) const {
        for (std::size_t at = text.find(tagMark); at != nowhere; at = text.find(tagMark, at + 1)) {
            std::string head = text.substr(0, at);
            std::string tail = text.substr(at + tagMark.size());
            FrameName name{.layer = takeLayer(head)};
            name.title = withoutSeparators(head);
            name.tag = listedTag(name.title, tail);
            if (known_->oneFrameTags.contains(name.tag)) {
                return name;
            }
            if (name.number = takeNumber(tail, defaultNumber(tail)); name.number) {
                name.tag = listedTag(name.title, tail.substr(0, tail.size() - 2));
            }
            if (!name.tag.empty()) {
                return name;
            }
        }
        return std::nullopt;
    }

    static std::string_view lastBrackets(std::string_view text) {
        const std::size_t end = text.find_last_of(')') + 1;
        int depth = 0;
        for (std::size_t start = end; start-- > 1;) {
            depth += static_cast<int>(text[start] == ')') - static_cast<int>(text[start] == '(');
            if (depth == 0) {
                return text[start - 1] == ' ' ? text.substr(start, end - start) : "";
            }
        }
        return {};
    }

    /// Whether the text has numerals between `start` and `end` only, so that they are its number.
    static bool holdsTheNumber(std::string_view text, std::size_t start, std::size_t end) {
        return hasNumeral(text.substr(start, end - start)) && !hasNumeral(text.substr(0, start)) &&
               !hasNumeral(text.substr(end));
    }

    std::string takeLayer(std::string& text) const {
        if (!seeksLayers_) {
            return {};
        }
        const Words& layers = known_->layers;
        if (const std::string_view brackets = lastBrackets(text); brackets.size() > 2) {
            std::string layer(brackets.substr(1, brackets.size() - 2));
            if (layers.empty() ? layer.find_first_not_of(numerals) != nowhere
                               : layers.contains(layer)) {
                takeOut(text, brackets);
                return layer;
            }
        }
        if (isDefaultFormat_) {
            return {};
        }
        const std::string_view whole = text;
        const auto find = [&](bool mayBeTag) {
            return longestIn(whole, layers, [&](std::size_t start, std::size_t end) {
                return isWordEdge(whole, end) && !holdsTheNumber(whole, start, end) &&
                       (mayBeTag || !known_->tags.contains(whole.substr(start, end - start)));
            });
        };
        const std::string_view layer = find(false);
        return takeOut(text, layer.empty() ? find(true) : layer);
    }

    std::string_view tagIn(std::string_view text) const {
        const std::string_view tag =
            longestIn(text, known_->tags, [&](std::size_t start, std::size_t end) {
                return isWordEdge(text, end) &&
                       (!holdsTheNumber(text, start, end) ||
                        known_->oneFrameTags.contains(text.substr(start, end - start)));
            });
        // `{tag}{tagframe}` runs `jab2` and `0` together.
        const auto meetsNumber = [&](std::size_t /*start*/, std::size_t end) {
            return end < text.size() && text.find_first_not_of(numerals, end) == nowhere;
        };
        return tag.empty() && !isDefaultFormat_ ? longestIn(text, known_->tags, meetsNumber) : tag;
    }

    const Vocabulary* known_;
    bool isDefaultFormat_;
    bool seeksLayers_;
};

} // namespace

FrameNames readFrameNames(const std::vector<std::string>& written, const Vocabulary& known) {
    const bool isDefaultFormat = isInDefaultFormat(written);
    const auto read = [&](bool hasLayers) {
        FrameNames all{.isDefaultFormat = isDefaultFormat, .hasLayers = hasLayers};
        NameReader reader(known, isDefaultFormat, hasLayers);
        for (const std::string& name : written) {
            if (all.names.emplace_back(reader.read(name)).layer.empty() && hasLayers) {
                return FrameNames();
            }
        }
        all.marksTags = reader.marksTags;
        all.isReordered = areReordered(all.names);
        return all;
    };
    FrameNames layered = read(true);
    return layered.hasLayers ? layered : read(false);
}

std::string_view wordIn(std::string_view text, const Words& words) {
    return longestIn(text, words,
                     [&](std::size_t /*start*/, std::size_t end) { return isWordEdge(text, end); });
}

} // namespace waza::imports::aseprite
