#include "core/io/images.h"

#include "core/io/messages.h"

namespace waza::io {

std::optional<ImageSize> pngSize(std::string_view bytes) {
    if (bytes.size() < pngHeaderBytes || !bytes.starts_with("\x89PNG\r\n\x1A\n") ||
        bytes.substr(12, 4) != "IHDR") {
        return std::nullopt;
    }
    const auto numberAt = [&](std::size_t start) {
        std::uint32_t number = 0;
        for (const char byte : bytes.substr(start, 4)) {
            number = (number << 8U) | static_cast<unsigned char>(byte);
        }
        return number;
    };
    return ImageSize{numberAt(16), numberAt(20)};
}

Diagnostics checkImageSize(ImageSize size, const std::string& file) {
    if (std::uint64_t{size.width} * size.height <= mostImagePixels) {
        return {};
    }
    return {messages::imageTooLarge.at({.file = file}, {file, std::to_string(size.width),
                                                        std::to_string(size.height),
                                                        std::to_string(mostImagePixels)})};
}

} // namespace waza::io
