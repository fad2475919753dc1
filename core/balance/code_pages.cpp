#include "core/balance/code_pages.h"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <iconv.h>

#include <cstdint>
#endif

namespace waza::balance {

std::optional<std::string> decodeCodePage(std::string bytes, const CodePage& page) {
    if (bytes.find('\0') != std::string::npos) {
        return std::nullopt;
    }
    std::string text(3 * bytes.size(), '\0');
#ifdef _WIN32
    std::wstring wide(bytes.size(), L'\0');
    const int size = static_cast<int>(bytes.size());
    const int units = MultiByteToWideChar(page.number, MB_ERR_INVALID_CHARS, bytes.data(), size,
                                          wide.data(), size);
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), units, text.data(), 3 * size, nullptr,
                                    nullptr));
    const bool isText = units > 0;
#else
    iconv_t converter = iconv_open("UTF-8", ("CP" + std::to_string(page.number)).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    const bool isText = unread == 0;
#endif
    return isText ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace waza::balance
