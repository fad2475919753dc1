#pragma once

#include "core/import/art.h"
#include "core/media/images.h"

#include <filesystem>
#include <map>

namespace waza::imports {

using media::Bitmap;

/// None where it is no whole PNG file.
std::optional<Bitmap> readBitmap(const std::filesystem::path& file);

/// The image that `art.patches` make of `sheet`. None where they are past a limit on the work.
std::optional<Bitmap> paintPatches(const Art& art, const Bitmap& sheet);

/// By its name, a hash of what each sprite shows, whatever its place, rotation and transparent
/// margin. It is empty for one that lies outside the image, or is past a limit on the work.
std::map<std::string, std::string> fingerprintsOf(const std::vector<model::Sprite>& sprites,
                                                  const Bitmap& image);

} // namespace waza::imports
