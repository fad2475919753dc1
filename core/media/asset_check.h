#pragma once

#include "core/io/asset_paths.h"
#include "core/media/images.h"

namespace waza::media {

/// What a look at one image or sound has found.
struct AssetFacts {
    std::optional<ImageSize> size; ///< Of an image, where it is known.
    Diagnostics faults;
};

/// It is given the asset's whole path, and is asked once about each.
using AssetProbe = std::function<AssetFacts(const io::AssetPath&, const std::filesystem::path&)>;

/// Whether the file is there, and what the header of a sound or of a PNG image tells.
AssetFacts probeHeader(const io::AssetPath& asset, const std::filesystem::path& file);

/// A warning for each image or sound that cannot be used, seen from `folder`, and for the first
/// sprite that lies outside each image.
Diagnostics checkAssets(const model::Project& project, const std::filesystem::path& folder,
                        const AssetProbe& probe = probeHeader);

} // namespace waza::media
