#include "core/import/source.h"

#include "core/import/formats/png.h"
#include "core/import/formats/readers.h"
#include "core/import/messages.h"
#include "core/import/pixels.h"
#include "core/io/files.h"
#include "core/io/json/unicode.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace waza::imports {

namespace fs = std::filesystem;

namespace {

bool isPlainFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool hasSuffix(const fs::path& path, std::string_view suffix) {
    return io::lowerCase(io::utf8Of(path.extension())) == suffix;
}

/// Sorted, and without hidden files, such as the `._` twins that macOS leaves.
std::vector<fs::path> listFolder(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (!io::utf8Of(entry->path().filename()).starts_with('.')) {
            paths.push_back(entry->path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::optional<PngSize> sizeOfPng(const fs::path& file) {
    std::string header(pngHeaderBytes, '\0');
    if (isPlainFile(file)) {
        std::ifstream(file, std::ios::binary).read(header.data(), std::ssize(header));
    }
    return pngSize(header);
}

std::vector<Picture> picturesIn(const fs::path& folder, Diagnostics& warnings) {
    std::vector<Picture> pictures;
    for (const fs::path& file : listFolder(folder)) {
        const std::string name = io::utf8Of(file.filename());
        if (!hasSuffix(file, ".png")) {
            continue;
        }
        if (const std::optional<PngSize> size = sizeOfPng(file); size) {
            pictures.push_back({name, size->width, size->height});
        } else if (warnings.size() < most::warnings) {
            warnings.push_back(messages::skippedPicture.at({.file = io::utf8Of(file)}));
        }
    }
    return pictures;
}

/// Where the sprites of an AIR file are: in a folder of its own name, beside it, or in `sprites`.
fs::path spriteFolderOf(const fs::path& air) {
    fs::path home = air.parent_path();
    const auto isSprite = [](const fs::path& file) {
        const std::string stem = io::utf8Of(file.stem());
        return hasSuffix(file, ".png") && stem.find_first_of("-_") != std::string::npos &&
               stem.find_first_not_of("0123456789-_") == std::string::npos;
    };
    for (const fs::path& folder : {home / air.stem(), home, home / "sprites"}) {
        if (std::ranges::any_of(listFolder(folder), isSprite)) {
            return folder;
        }
    }
    return home;
}

/// What is cut from the source's images.
std::vector<Patch> cutsOf(const Art& art) {
    std::vector<Patch> cuts = art.patches;
    for (std::size_t i = 0; i < art.sprites.size() && art.patches.empty(); ++i) {
        cuts.push_back({i, art.sprites[i].rect});
    }
    return cuts;
}

class Loader {
public:
    Loader(const fs::path& path, int fps, model::ImportSettings settings)
        : home_(io::resolved(path).parent_path()), context_{io::utf8Of(path), fps, settings} {
        source_.path = io::resolved(path);
        source_.files = {source_.path};
        if (!settings.images.empty()) {
            located_ = io::resolved(io::pathFromUtf8(settings.images));
            settings.images = io::utf8Of(located_);
        }
        source_.settings = std::move(settings);
        context_.readNeighbour = [this](const std::string& name) {
            return io::readBytes(source_.files.emplace_back(home_ / io::pathFromUtf8(name)));
        };
    }

    Result<Source> load() {
        Result<Art> art = read();
        std::ranges::move(art.diagnostics, std::back_inserter(diagnostics_));
        if (!art) {
            return {{}, std::move(diagnostics_)};
        }
        source_.art = std::move(*art);
        for (const Image& image : source_.art.images) {
            findImage(image);
        }
        checkSprites();
        if (!readPixels()) {
            return {{}, std::move(diagnostics_)};
        }
        return {std::move(source_), std::move(diagnostics_)};
    }

private:
    Result<Art> read() {
        if (isFolder(source_.path)) {
            // `.` and `..` name no art.
            context_.file = io::utf8Of(source_.path);
            usePicturesIn(source_.path);
            return readFolder(context_);
        }
        Result<std::string> bytes = io::readBytes(io::pathFromUtf8(context_.file));
        if (!bytes) {
            return {{}, std::move(bytes.diagnostics)};
        }
        if (hasSuffix(source_.path, ".air") && located_.empty()) {
            usePicturesIn(spriteFolderOf(source_.path));
        } else if (hasSuffix(source_.path, ".air")) {
            usePicturesIn(isFolder(located_) ? located_ : located_.parent_path());
        }
        return readArt(*bytes, context_);
    }

    void usePicturesIn(const fs::path& folder) {
        home_ = source_.files.emplace_back(folder);
        context_.pictures = picturesIn(folder, diagnostics_);
    }

    std::vector<fs::path> placesOf(const Image& image) const {
        const Format format = source_.art.format;
        const fs::path written = io::pathFromUtf8(image.name);
        if (format == Format::Grid) {
            return {source_.path};
        }
        if (format == Format::Folder || format == Format::Air) {
            return {home_ / written};
        }
        const bool isOnly = source_.art.images.size() == 1;
        std::vector<fs::path> places;
        if (isFolder(located_)) {
            places.push_back(located_ / written.filename());
        } else if (!located_.empty()) {
            places.push_back(isOnly ? located_ : located_.parent_path() / written.filename());
        }
        places.push_back(home_ / written);
        places.push_back(home_ / written.filename());
        // A project keeps its sheets one folder below the one that their paths start from.
        if (format == Format::Sheet) {
            places.push_back(home_.parent_path() / written);
        }
        if (isOnly) {
            places.push_back(fs::path(source_.path).replace_extension(".png"));
        }
        return places;
    }

    void findImage(const Image& image) {
        const std::vector<fs::path> places = placesOf(image);
        const auto found = std::ranges::find_if(places, isPlainFile);
        if (found != places.end()) {
            source_.images[image.name] = source_.files.emplace_back(found->lexically_normal());
            return;
        }
        source_.lacksImages = true;
        source_.files.insert(source_.files.end(), places.begin(), places.end());
        diagnostics_.push_back(messages::missingImage.at(
            image.place, {image.name.empty() ? source_.art.name + ".png" : image.name}));
    }

    void checkSprites() {
        const Place place{.file = context_.file};
        std::map<std::string, std::optional<PngSize>> sizes;
        for (const auto& [name, file] : source_.images) {
            sizes[name] = sizeOfPng(file);
        }
        std::vector<std::string> bare;
        for (const Patch& cut : cutsOf(source_.art)) {
            const model::Sprite& sprite = source_.art.sprites[cut.sprite];
            std::optional<PngSize>& size = sizes[sprite.image];
            const Box& rect = cut.from;
            if (size && (rect.x < 0 || rect.y < 0 || rect.x + rect.width > size->width ||
                         rect.y + rect.height > size->height)) {
                diagnostics_.push_back(messages::spriteOutside.at(
                    place, {sprite.name, std::to_string(size->width), std::to_string(size->height),
                            sprite.image}));
                size.reset(); // Once for each image.
            } else if (source_.art.format == Format::Air && sprite.image.empty()) {
                bare.push_back(sprite.name.substr(0, sprite.name.find('_')) + ".png");
            }
        }
        if (!bare.empty()) {
            source_.lacksImages = true;
            diagnostics_.push_back(
                messages::missingPictures.at(place, {std::to_string(bare.size()), bare.front()}));
        }
    }

    /// Paints the layers together, and takes the fingerprints that a later import matches by.
    bool readPixels() {
        const Art& art = source_.art;
        std::map<std::string, std::vector<model::Sprite>> sprites;
        for (const model::Sprite& sprite : art.sprites) {
            sprites[sprite.image].push_back(sprite);
        }
        for (const auto& [name, file] : source_.images) {
            std::optional<Bitmap> image = art.namesByPlace() ? readBitmap(file) : std::nullopt;
            if (!art.patches.empty()) {
                image = image ? paintPatches(art, *image) : std::nullopt;
                source_.paintedImage = image ? media::encodePng(*image) : "";
                if (source_.paintedImage.empty()) {
                    diagnostics_.push_back(messages::layersUnread.at({.file = io::utf8Of(file)}));
                    return false;
                }
            }
            if (image) {
                source_.fingerprints.merge(fingerprintsOf(sprites[name], *image));
            }
        }
        return true;
    }

    fs::path home_; ///< The folder that the names of images start from.
    fs::path located_;
    Context context_;
    Source source_;
    Diagnostics diagnostics_;
};

} // namespace

Result<Source> loadSource(const fs::path& path, int fps, model::ImportSettings settings) {
    return Loader(path, fps, std::move(settings)).load();
}

bool isSource(const fs::path& path) {
    if (isFolder(path)) {
        return !isPlainFile(path / "project.json");
    }
    if (hasSuffix(path, ".json")) {
        const Result<std::string> bytes = io::readBytes(path);
        return bytes && isJsonArt(*bytes);
    }
    return std::ranges::any_of(std::array{".png", ".wav", ".air", ".ase", ".aseprite"},
                               [&](const char* suffix) { return hasSuffix(path, suffix); });
}

} // namespace waza::imports
