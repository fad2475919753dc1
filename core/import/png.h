#pragma once

#include "waza/diagnostic.h"

#include <string_view>

namespace waza::imports {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";
/// How much of a file pngSize() needs.
inline constexpr std::size_t pngHeaderBytes = 33;

struct PngSize {
    int width = 0;
    int height = 0;
};

/// None where the bytes do not start as a PNG image does.
std::optional<PngSize> pngSize(std::string_view bytes);

/// Which pixels of an image are not wholly transparent.
struct Coverage {
    PngSize size;
    std::vector<bool> pixels; ///< Row by row.

    bool isBlank(int left, int top, int width, int height) const;
};

Result<Coverage> readCoverage(std::string_view bytes, const std::string& file = {});

} // namespace waza::imports
