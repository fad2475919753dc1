#pragma once

#include "core/import/art.h"

#include <filesystem>
#include <map>

namespace waza::imports {

/// A file or folder to import, as it is on disk.
struct Source {
    std::filesystem::path path; ///< Resolved.
    model::ImportSettings settings;
    Art art;
    /// Those of Art::images that were found.
    std::map<std::string, std::filesystem::path> images;
    bool lacksImages = false;
    /// The files and folders that it depends on, some of which may not be there yet.
    std::vector<std::filesystem::path> files;
    /// The PNG file that Art::patches give, where there are any and their image was found.
    std::string paintedImage;
    /// By sprite, a hash of its pixels, where they could be read.
    std::map<std::string, std::string> fingerprints;

    std::string fingerprintOf(const model::Sprite& sprite) const {
        const auto found = fingerprints.find(sprite.name);
        return found == fingerprints.end() ? "" : found->second;
    }
};

/// Reads it and finds its images. `settings.images` is a path from the working folder.
Result<Source> loadSource(const std::filesystem::path& path, int fps = 60,
                          model::ImportSettings settings = {});

/// Whether it is something to import, rather than a project or a timeline to open.
bool isSource(const std::filesystem::path& path);

} // namespace waza::imports
