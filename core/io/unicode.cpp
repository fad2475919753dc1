#include "core/io/unicode.h"

#include "core/io/messages.h"

#include <algorithm>
#include <array>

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

bool isContinuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool isScalarValue(char32_t code) {
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    for (unsigned i = following; i-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

/// 0 where the bytes end too early.
char32_t takeUnit(std::string_view& bytes, const Encoding& encoding) {
    if (bytes.size() < encoding.width) {
        return 0;
    }
    char32_t unit = 0;
    for (std::size_t i = 0; i < encoding.width; ++i) {
        const char byte = bytes[encoding.isBigEndian ? i : encoding.width - 1 - i];
        unit = (unit << 8U) | static_cast<unsigned char>(byte);
    }
    bytes.remove_prefix(encoding.width);
    return unit;
}

/// Stops at the first fault.
bool decodeWide(std::string_view bytes, const Encoding& encoding, std::string& text) {
    while (!bytes.empty()) {
        char32_t code = takeUnit(bytes, encoding);
        if (encoding.width == 2 && code >= 0xD800 && code < 0xDC00) {
            const char32_t low = takeUnit(bytes, encoding);
            if (low >= 0xDC00 && low <= 0xDFFF) {
                code = 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00);
            }
        }
        if (code == 0 || !isScalarValue(code)) {
            return false;
        }
        appendUtf8(text, code);
    }
    return true;
}

/// Stops at the first fault. A zero byte is one: no text file has it.
bool copyUtf8(std::string_view bytes, std::string& text) {
    std::size_t good = 0;
    while (good < bytes.size() && bytes[good] != '\0') {
        const std::size_t size = characterSize(bytes.substr(good));
        if (size == 0) {
            break;
        }
        good += size;
    }
    text = bytes.substr(0, good);
    return good == bytes.size();
}

} // namespace

std::size_t characterSize(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return 1;
    }
    const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < size) {
        return 0;
    }
    char32_t code = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if (!isContinuation(byte)) {
            return 0;
        }
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    const bool isOverlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
    return isOverlong || !isScalarValue(code) ? 0 : size;
}

Result<std::string> decodeText(std::string_view bytes, const std::string& file) {
    const Encoding encoding = encodingOf(bytes);
    bytes.remove_prefix(encoding.mark.size());
    std::string text;
    if (encoding.width == 1 ? copyUtf8(bytes, text) : decodeWide(bytes, encoding, text)) {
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
