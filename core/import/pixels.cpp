#include "core/import/pixels.h"

#include "core/base/random.h"
#include "core/io/files.h"

#include <algorithm>
#include <charconv>

namespace waza::imports {
namespace {

/// Sprites may overlap, so their pixels are not bounded by the image's.
constexpr std::int64_t mostPixelsVisited = 2 * media::mostImagePixels;

struct Area {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    std::int64_t size() const { return std::int64_t{right - left} * (bottom - top); }
    friend auto operator<=>(const Area&, const Area&) = default;
};

Area areaOf(const Box& box, const Bitmap& image) {
    const auto within = [](Fixed number, int least, int greatest) {
        return static_cast<int>(std::clamp<std::int64_t>(number.toInt(), least, greatest));
    };
    const int left = within(box.x, 0, image.width);
    const int top = within(box.y, 0, image.height);
    return {left, top, within(box.x + box.width, left, image.width),
            within(box.y + box.height, top, image.height)};
}

void paintOver(Bitmap::Pixel& below, const Bitmap::Pixel& above) {
    constexpr int opaque = 255;
    if (above[3] == 0) {
        return;
    }
    const int upper = above[3] * opaque;
    const int lower = below[3] * (opaque - above[3]);
    const int both = upper + lower;
    for (std::size_t i = 0; i < 3; ++i) {
        below[i] =
            static_cast<std::uint8_t>((above[i] * upper + below[i] * lower + both / 2) / both);
    }
    below[3] = static_cast<std::uint8_t>((both + opaque / 2) / opaque);
}

/// Each visible pixel counts by its colour and its place from the first one.
std::string fingerprintOf(const Bitmap& image, const Area& area, bool isRotated) {
    const int width = isRotated ? area.bottom - area.top : area.right - area.left;
    const int height = isRotated ? area.right - area.left : area.bottom - area.top;
    std::uint64_t hash = 0;
    std::optional<std::int64_t> first;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const auto [red, green, blue, alpha] = isRotated
                                                       ? image.at(area.right - 1 - y, area.top + x)
                                                       : image.at(area.left + x, area.top + y);
            if (alpha != 0) {
                const std::int64_t place = y * (std::int64_t{1} << 32U) + x;
                first = first.value_or(place);
                hash = mix(mix(hash, static_cast<std::uint64_t>(place - *first)),
                           ((red * 256U + green) * 256U + blue) * 256U + alpha);
            }
        }
    }
    std::array<char, 16> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + 16, hash, 16).ptr};
}

} // namespace

std::optional<Bitmap> readBitmap(const std::filesystem::path& file) {
    const Result<std::string> bytes = io::readBytes(file);
    return bytes ? media::decodePng(*bytes) : std::nullopt;
}

std::optional<Bitmap> paintPatches(const Art& art, const Bitmap& sheet) {
    Bitmap painted{static_cast<int>(art.paintedSize.x.toInt()),
                   static_cast<int>(art.paintedSize.y.toInt())};
    painted.pixels.resize(static_cast<std::size_t>(painted.width) * painted.height);
    std::int64_t visited = 0;
    for (const Patch& patch : art.patches) {
        const Area from = areaOf(patch.from, sheet);
        if (visited += from.size(); visited > mostPixelsVisited) {
            return std::nullopt;
        }
        const auto right = static_cast<int>((patch.to.x - patch.from.x).toInt());
        const auto down = static_cast<int>((patch.to.y - patch.from.y).toInt());
        for (int y = std::max(from.top, -down); y < std::min(from.bottom, painted.height - down);
             ++y) {
            for (int x = std::max(from.left, -right);
                 x < std::min(from.right, painted.width - right); ++x) {
                paintOver(painted.at(x + right, y + down), sheet.at(x, y));
            }
        }
    }
    return painted;
}

std::map<std::string, std::string> fingerprintsOf(const std::vector<model::Sprite>& sprites,
                                                  const Bitmap& image) {
    std::map<std::string, std::string> fingerprints;
    std::map<std::pair<Area, bool>, std::string> known;
    std::int64_t visited = 0;
    for (const model::Sprite& sprite : sprites) {
        const Area area = areaOf(sprite.rect, image);
        const auto [entry, isNew] = known.try_emplace({area, sprite.rotated});
        visited += isNew ? area.size() : 0;
        if (isNew && area.size() > 0 && visited <= mostPixelsVisited) {
            entry->second = fingerprintOf(image, area, sprite.rotated);
        }
        fingerprints[sprite.name] = entry->second;
    }
    return fingerprints;
}

} // namespace waza::imports
