#pragma once

#include "waza/diagnostic.h"

#include <string_view>

namespace waza::io {

/// 16384 by 8192, which take 512 MiB once decoded.
inline constexpr std::int64_t mostImagePixels = std::int64_t{1} << 27U;

struct ImageSize {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
};

/// How many of a file's first bytes pngSize() needs.
inline constexpr std::size_t pngHeaderBytes = 24;

/// Nothing where the bytes do not start a PNG file.
std::optional<ImageSize> pngSize(std::string_view bytes);

/// An error where an image is past the limit. Ask before decoding: a small file can be a huge
/// image.
Diagnostics checkImageSize(ImageSize size, const std::string& file);

} // namespace waza::io
