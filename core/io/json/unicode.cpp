#include "core/io/json/unicode.h"

#include "core/io/messages.h"

#include <algorithm>
#include <array>
#include <locale>

namespace waza::io {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::string_view mark;
    std::size_t width = 1;
    bool isBigEndian = false;
};

Encoding encodingOf(std::string_view bytes) {
    constexpr std::array marked{Encoding{"\xEF\xBB\xBF"sv}, Encoding{"\xFF\xFE\0\0"sv, 4},
                                Encoding{"\0\0\xFE\xFF"sv, 4, true}, Encoding{"\xFF\xFE"sv, 2},
                                Encoding{"\xFE\xFF"sv, 2, true}};
    for (const Encoding& encoding : marked) {
        if (bytes.starts_with(encoding.mark)) {
            return encoding;
        }
    }
    // With no mark, the zero half of a first ASCII character gives UTF-16 away.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return {{}, 2, bytes[0] == '\0'};
    }
    return {};
}

/// The standard library converts, since a game links this code and needs no other library.
template <class Unit> const auto& utf8Converter() {
    struct Converter : std::codecvt<Unit, char8_t, std::mbstate_t> {};
    static const Converter converter;
    return converter;
}

/// Stops at the first fault.
template <class Unit> bool appendUnits(std::basic_string_view<Unit> units, std::string& text) {
    // Three bytes of UTF-8 for two of UTF-16 is the most.
    std::u8string narrow(units.size() * sizeof(Unit) / 2 * 3, 0);
    std::mbstate_t state{};
    const Unit* unread = nullptr;
    char8_t* end = nullptr;
    utf8Converter<Unit>().out(state, units.data(), units.data() + units.size(), unread,
                              narrow.data(), narrow.data() + narrow.size(), end);
    text.append(narrow.data(), end);
    return unread == units.data() + units.size();
}

template <class Unit> bool decodeWide(std::string_view bytes, bool isBigEndian, std::string& text) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t i = 0; i < units.size() * sizeof(Unit); ++i) {
        const std::size_t rank =
            isBigEndian ? sizeof(Unit) - 1 - i % sizeof(Unit) : i % sizeof(Unit);
        units[i / sizeof(Unit)] |=
            static_cast<Unit>(Unit{static_cast<unsigned char>(bytes[i])} << (8 * rank));
    }
    return appendUnits<Unit>(units, text) && bytes.size() % sizeof(Unit) == 0;
}

/// Cuts the text off at its first fault. A zero byte is one: no text file has it.
bool keepUtf8(std::string& text) {
    const auto isAscii = [](char c) { return static_cast<signed char>(c) > 0; };
    auto at = text.begin();
    while ((at = std::find_if_not(at, text.end(), isAscii)) != text.end()) {
        const std::size_t size = *at == '\0' ? 0 : characterSize({at, text.end()});
        if (size == 0) {
            text.erase(at, text.end());
            return false;
        }
        at += static_cast<std::ptrdiff_t>(size);
    }
    return true;
}

} // namespace

bool appendUtf16(std::u16string_view units, std::string& text) {
    return appendUnits(units, text);
}

std::size_t characterSize(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) < 0x80) {
        return 1;
    }
    std::array<char8_t, 4> bytes{};
    std::ranges::copy(text.substr(0, bytes.size()), bytes.begin());
    std::mbstate_t state{};
    const char8_t* unread = nullptr;
    char32_t code = 0;
    char32_t* end = nullptr;
    utf8Converter<char32_t>().in(state, bytes.data(), bytes.data() + bytes.size(), unread, &code,
                                 &code + 1, end);
    // GCC 12's library lets half of a surrogate pair through.
    const bool isSurrogate = code >= 0xD800 && code <= 0xDFFF;
    return end == &code || isSurrogate ? 0 : static_cast<std::size_t>(unread - bytes.data());
}

Result<std::string> decodeText(std::string_view bytes, const std::string& file) {
    const Encoding encoding = encodingOf(bytes);
    bytes.remove_prefix(encoding.mark.size());
    std::string text;
    bool isWhole = true;
    if (encoding.width == 1) {
        text = bytes;
    } else if (encoding.width == 2) {
        isWhole = decodeWide<char16_t>(bytes, encoding.isBigEndian, text);
    } else {
        isWhole = decodeWide<char32_t>(bytes, encoding.isBigEndian, text);
    }
    if (keepUtf8(text) && isWhole) {
        return {std::move(text), {}};
    }
    return {{}, {messages::notUnicode.at(LineCounter(text).placeAt(text.size(), file))}};
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

bool isWord(std::string_view written, std::string_view word) {
    written.remove_prefix(std::min(written.find_first_not_of(' '), written.size()));
    written = written.substr(0, written.find_last_not_of(' ') + 1);
    return written.size() == word.size() && lowerCase(written) == lowerCase(word);
}

std::string_view firstBytes(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && isContinuation(text[bytes])) {
        --bytes;
    }
    return text.substr(0, bytes);
}

void LineCounter::moveTo(std::size_t offset) {
    for (offset = std::min(offset, text_.size()); offset_ < offset; ++offset_) {
        const char c = text_[offset_];
        if (c == '\n' || (c == '\r' && text_.substr(offset_, 2) != "\r\n")) {
            ++line_;
            column_ = 1;
        } else if (!isContinuation(c)) {
            ++column_;
        }
    }
}

Place LineCounter::placeAt(std::size_t offset, const std::string& file) {
    moveTo(offset);
    return {.file = file, .line = line_, .column = column_};
}

} // namespace waza::io
