#pragma once

#include "core/media/images.h"

namespace waza::imports {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";

using media::pngHeaderBytes;
using media::pngSize;
using PngSize = media::ImageSize;

/// Which pixels of an image are not wholly transparent.
struct Coverage {
    PngSize size;
    std::vector<bool> pixels; ///< Row by row.

    bool isBlank(int left, int top, int width, int height) const;
};

Result<Coverage> readCoverage(std::string_view bytes, const std::string& file = {});

} // namespace waza::imports
