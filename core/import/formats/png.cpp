#include "core/import/formats/png.h"

#include "core/base/translation.h"
#include "core/import/art.h"
#include "core/import/messages.h"

#include <algorithm>

namespace waza::imports {

bool Coverage::isBlank(int left, int top, int width, int height) const {
    for (int y = top; y < top + height; ++y) {
        const auto start = pixels.begin() + y * size.width + left;
        if (std::find(start, start + width, true) != start + width) {
            return false;
        }
    }
    return true;
}

Result<Coverage> readCoverage(std::string_view bytes, const std::string& file) {
    const auto refusal = [&](const Message& message, const std::string& argument) {
        return Result<Coverage>{{}, {message.at({.file = file}, {argument})}};
    };
    const std::optional<PngSize> size = pngSize(bytes);
    if (!size) {
        return refusal(messages::badPng, translated("its header is missing or damaged"));
    }
    if (size->width > most::gridSide || size->height > most::gridSide) {
        return refusal(messages::imageTooLarge, std::to_string(most::gridSide));
    }
    std::optional<std::vector<bool>> pixels = media::visiblePixels(bytes);
    return pixels ? Result<Coverage>{Coverage{*size, std::move(*pixels)}}
                  : refusal(messages::badPng, translated("its pixels are damaged or cut short"));
}

} // namespace waza::imports
