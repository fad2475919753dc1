#include "core/import/png.h"

#include "core/base/translation.h"
#include "core/import/art.h"
#include "core/import/inflate.h"
#include "core/import/messages.h"
#include "core/io/images.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace waza::imports {
namespace {

std::uint32_t bigEndian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes) {
        number = (number << 8U) | static_cast<unsigned char>(byte);
    }
    return number;
}

/// Every `stepX`th pixel of every `stepY`th row. An interlaced image comes in seven.
struct Pass {
    std::size_t left = 0;
    std::size_t top = 0;
    std::size_t stepX = 1;
    std::size_t stepY = 1;
};

int predicted(int filter, int left, int up, int corner) {
    if (filter == 4) {
        const int fromLeft = std::abs(up - corner);
        const int fromUp = std::abs(left - corner);
        const int fromCorner = std::abs(left + up - 2 * corner);
        if (fromLeft <= fromUp && fromLeft <= fromCorner) {
            return left;
        }
        return fromUp <= fromCorner ? up : corner;
    }
    if (filter == 3) {
        return (left + up) / 2;
    }
    return filter == 1 ? left : up;
}

class PngReader {
public:
    PngReader(std::string_view bytes, PngSize size)
        : size_(size), depth_(bigEndian(bytes.substr(24, 1))),
          colour_(bigEndian(bytes.substr(25, 1))) {
        constexpr std::array<std::size_t, 7> channelsOfColour{1, 0, 3, 1, 2, 0, 4};
        channels_ = colour_ < channelsOfColour.size() ? channelsOfColour[colour_] : 0;
        if (bytes[28] != 0) {
            passes_ = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                       {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
        }
        constexpr std::size_t frame = 12; // A chunk's length, name and checksum.
        for (bytes.remove_prefix(pngSignature.size()); bytes.size() >= frame;) {
            const std::string_view body = bytes.substr(8, bigEndian(bytes.substr(0, 4)));
            if (bytes.substr(4, 4) == "IDAT") {
                stream_ += body;
            } else if (bytes.substr(4, 4) == "tRNS") {
                transparency_ = body;
            }
            bytes.remove_prefix(std::min(body.size() + frame, bytes.size()));
        }
    }

    bool hasKnownPixels() const {
        const bool isNarrow = depth_ == 1 || depth_ == 2 || depth_ == 4;
        return channels_ != 0 && (depth_ == 8 || depth_ == 16 || (isNarrow && channels_ == 1));
    }

    std::optional<Coverage> read() {
        std::size_t bytes = 0;
        for (const Pass& pass : passes_) {
            bytes += rowsOf(pass) * (1 + rowBytes(pass));
        }
        std::optional<std::string> rows = inflate(stream_, bytes);
        if (!rows) {
            return std::nullopt;
        }
        const auto width = static_cast<std::size_t>(size_.width);
        Coverage coverage{size_, std::vector<bool>(width * size_.height)};
        auto* next = reinterpret_cast<unsigned char*>(rows->data());
        for (const Pass& pass : passes_) {
            const std::size_t length = rowBytes(pass);
            const std::size_t columns = columnsOf(pass);
            const std::vector<unsigned char> zeros(length);
            for (std::size_t y = 0; y < rowsOf(pass); ++y, next += 1 + length) {
                unfilter(*next, next + 1, y == 0 ? zeros.data() : next - length, length);
                const std::size_t first = (pass.top + y * pass.stepY) * width + pass.left;
                for (std::size_t x = 0; x < columns; ++x) {
                    coverage.pixels[first + x * pass.stepX] = shows(next + 1, x);
                }
            }
        }
        return coverage;
    }

private:
    std::size_t columnsOf(const Pass& pass) const {
        return (size_.width + pass.stepX - 1 - pass.left) / pass.stepX;
    }
    std::size_t rowsOf(const Pass& pass) const {
        return columnsOf(pass) == 0 ? 0 : (size_.height + pass.stepY - 1 - pass.top) / pass.stepY;
    }
    std::size_t rowBytes(const Pass& pass) const {
        return (columnsOf(pass) * channels_ * depth_ + 7) / 8;
    }

    void unfilter(int filter, unsigned char* row, const unsigned char* above,
                  std::size_t length) const {
        const std::size_t pixel = (channels_ * depth_ + 7) / 8;
        for (std::size_t i = 0; i < length && filter != 0; ++i) {
            const int guess = i < pixel
                                  ? predicted(filter, 0, above[i], 0)
                                  : predicted(filter, row[i - pixel], above[i], above[i - pixel]);
            row[i] = static_cast<unsigned char>(row[i] + guess);
        }
    }

    std::size_t sample(const unsigned char* row, std::size_t index) const {
        if (depth_ == 16) {
            return 256U * row[2 * index] + row[2 * index + 1];
        }
        const std::size_t bit = index * depth_;
        return (row[bit / 8] >> (8 - depth_ - bit % 8)) & ((1U << depth_) - 1);
    }

    bool shows(const unsigned char* row, std::size_t x) const {
        constexpr std::size_t palette = 3;
        if (colour_ > palette) {
            return sample(row, (x + 1) * channels_ - 1) != 0;
        }
        if (colour_ == palette) {
            const std::size_t entry = sample(row, x);
            return entry >= transparency_.size() || transparency_[entry] != 0;
        }
        // One colour may stand for transparency.
        for (std::size_t i = 0; i < channels_; ++i) {
            if (transparency_.size() < 2 * channels_ ||
                sample(row, x * channels_ + i) != bigEndian(transparency_.substr(2 * i, 2))) {
                return true;
            }
        }
        return false;
    }

    PngSize size_;
    std::size_t depth_;
    std::size_t colour_;
    std::size_t channels_ = 0;
    std::vector<Pass> passes_{Pass()};
    std::string stream_;
    std::string_view transparency_;
};

} // namespace

std::optional<PngSize> pngSize(std::string_view bytes) {
    const io::ImageSize given = bytes.size() < pngHeaderBytes
                                    ? io::ImageSize()
                                    : io::pngSize(bytes).value_or(io::ImageSize());
    const PngSize size{static_cast<int>(given.width), static_cast<int>(given.height)};
    return size.width > 0 && size.height > 0 ? std::optional(size) : std::nullopt;
}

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
        return refusal(messages::badPng, translated("it does not start with a PNG header"));
    }
    if (size->width > most::gridSide || size->height > most::gridSide) {
        return refusal(messages::imageTooLarge, std::to_string(most::gridSide));
    }
    PngReader reader(bytes, *size);
    if (!reader.hasKnownPixels()) {
        return refusal(messages::badPng, translated("its header names no known kind of pixel"));
    }
    std::optional<Coverage> coverage = reader.read();
    return coverage ? Result<Coverage>{std::move(coverage)}
                    : refusal(messages::badPng, translated("its pixels are damaged or cut short"));
}

} // namespace waza::imports
