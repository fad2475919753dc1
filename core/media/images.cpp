#include "core/media/images.h"

#include "core/base/limits.h"
#include "core/media/messages.h"

#include <spng.h>

#include <algorithm>
#include <memory>

namespace waza::media {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

PngContext openPng(std::string_view bytes) {
    PngContext png(spng_ctx_new(0), spng_ctx_free);
    spng_set_chunk_limits(png.get(), limits::fileBytes, limits::fileBytes);
    spng_set_png_buffer(png.get(), bytes.data(), bytes.size());
    return png;
}

} // namespace

Diagnostics checkImageSize(ImageSize size, const std::string& file) {
    if (std::int64_t{size.width} * size.height <= mostImagePixels) {
        return {};
    }
    return {messages::imageTooLarge.at({.file = file}, {file, std::to_string(size.width),
                                                        std::to_string(size.height),
                                                        std::to_string(mostImagePixels)})};
}

std::optional<ImageSize> pngSize(std::string_view bytes) {
    spng_ihdr header{};
    if (spng_get_ihdr(openPng(bytes).get(), &header) != SPNG_OK) {
        return std::nullopt;
    }
    return ImageSize{static_cast<int>(header.width), static_cast<int>(header.height)};
}

std::optional<std::vector<bool>> visiblePixels(std::string_view png) {
    const std::optional<ImageSize> size = pngSize(png);
    const PngContext decoder = openPng(png);
    if (!size || !checkImageSize(*size, {}).empty() ||
        spng_decode_image(decoder.get(), nullptr, 0, SPNG_FMT_RGBA16,
                          SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE) != SPNG_OK) {
        return std::nullopt;
    }
    constexpr std::size_t channels = 4;
    const auto width = static_cast<std::size_t>(size->width);
    std::vector<bool> visible(width * size->height);
    std::vector<std::uint16_t> row(channels * width);
    int status = SPNG_OK;
    for (spng_row_info next{};
         status == SPNG_OK && spng_get_row_info(decoder.get(), &next) == SPNG_OK;) {
        // Each pass over an interlaced image gives only some pixels of a row.
        std::ranges::fill(row, 0);
        status = spng_decode_row(decoder.get(), row.data(), row.size() * sizeof(row[0]));
        for (std::size_t x = 0; x < width; ++x) {
            if (row[channels * x + 3] != 0) {
                visible[next.row_num * width + x] = true;
            }
        }
    }
    return status == SPNG_EOI ? std::optional(std::move(visible)) : std::nullopt;
}

std::optional<Bitmap> decodePng(std::string_view png) {
    const std::optional<ImageSize> size = pngSize(png);
    if (!size || !checkImageSize(*size, {}).empty()) {
        return std::nullopt;
    }
    Bitmap bitmap{size->width, size->height};
    bitmap.pixels.resize(static_cast<std::size_t>(size->width) * size->height);
    const int status = spng_decode_image(openPng(png).get(), bitmap.pixels.data(),
                                         bitmap.pixels.size() * sizeof(Bitmap::Pixel),
                                         SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    return status == SPNG_OK ? std::optional(std::move(bitmap)) : std::nullopt;
}

std::string encodePng(const Bitmap& bitmap) {
    const PngContext context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    std::string bytes;
    const auto append = [](spng_ctx* /*context*/, void* to, void* data, std::size_t size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
        return 0;
    };
    spng_ihdr header{.width = static_cast<std::uint32_t>(bitmap.width),
                     .height = static_cast<std::uint32_t>(bitmap.height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    const bool hasFailed = spng_set_png_stream(context.get(), append, &bytes) != SPNG_OK ||
                           spng_set_ihdr(context.get(), &header) != SPNG_OK ||
                           spng_encode_image(context.get(), bitmap.pixels.data(),
                                             bitmap.pixels.size() * sizeof(Bitmap::Pixel),
                                             SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE) != SPNG_OK;
    return hasFailed ? std::string() : bytes;
}

} // namespace waza::media
