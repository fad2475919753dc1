#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace waza::balance {

struct CodePage {
    unsigned number = 0; ///< As Windows counts them.
    std::string_view name;
};

/// What Excel's plain "CSV" is in, by the language of Windows.
inline constexpr std::array codePages{CodePage{936, "GBK"},          CodePage{1252, "Windows-1252"},
                                      CodePage{932, "Shift JIS"},    CodePage{950, "Big5"},
                                      CodePage{949, "Windows-949"},  CodePage{1251, "Windows-1251"},
                                      CodePage{1250, "Windows-1250"}};

/// As UTF-8. Nothing where the bytes are no text in that code page.
std::optional<std::string> decodeCodePage(std::string bytes, const CodePage& page);

} // namespace waza::balance
