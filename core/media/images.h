#pragma once

#include "waza/diagnostic.h"

#include <array>
#include <string_view>

namespace waza::media {

/// 16384 by 8192, which take 512 MiB once decoded.
inline constexpr std::int64_t mostImagePixels = std::int64_t{1} << 27U;

struct ImageSize {
    int width = 0;
    int height = 0;
};

/// An error where an image is past the limit. Ask before decoding: a small file can be a huge
/// image.
Diagnostics checkImageSize(ImageSize size, const std::string& file);

/// How many of a file's first bytes pngSize() needs.
inline constexpr std::size_t pngHeaderBytes = 33;

/// Nothing where the bytes do not start a PNG file.
std::optional<ImageSize> pngSize(std::string_view bytes);

/// Whether each pixel of a PNG file is less than wholly transparent, row by row. Nothing where the
/// file is damaged or past the limit.
std::optional<std::vector<bool>> visiblePixels(std::string_view png);

struct Bitmap {
    /// Red, green, blue and alpha, which is not premultiplied.
    using Pixel = std::array<std::uint8_t, 4>;

    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels; ///< Row by row.

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

/// Nothing where the file is damaged or past the limit.
std::optional<Bitmap> decodePng(std::string_view png);
/// Empty where it cannot be encoded.
std::string encodePng(const Bitmap& bitmap);

} // namespace waza::media
