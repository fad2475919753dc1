#pragma once

#include "waza/diagnostic.h"

#include <string_view>

namespace waza::io {

/// The bytes of a text file as UTF-8 with no byte-order mark. They may be UTF-8, UTF-16 or UTF-32.
Result<std::string> decodeText(std::string_view bytes, const std::string& file = {});

/// Adds `units` to UTF-8 `text`, up to the first that is no character. Says whether that was all.
bool appendUtf16(std::u16string_view units, std::string& text);

/// Whether a byte of UTF-8 is not the first of its character.
inline bool isContinuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// How many bytes the character at the start of `text` has; 0 where it is not UTF-8.
std::size_t characterSize(std::string_view text);

/// With ASCII letters in lower case.
std::string lowerCase(std::string_view text);

/// Whether `written` is `word`, but for the case of ASCII letters and spaces around it.
bool isWord(std::string_view written, std::string_view word);

/// At most the first `bytes` of `text`, cut between characters.
std::string_view firstBytes(std::string_view text, std::size_t bytes);

/// Finds the lines and columns of rising offsets in UTF-8 text.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    void moveTo(std::size_t offset);
    int line() const { return line_; }
    int column() const { return column_; }
    Place placeAt(std::size_t offset, const std::string& file);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    int line_ = 1;
    int column_ = 1;
};

} // namespace waza::io
