#pragma once

#include "core/import/node.h"

// The readers behind readJsonArt().
namespace waza::imports {

/// One entry of `frames`, which Aseprite and TexturePacker write alike.
struct AtlasFrame {
    model::Sprite sprite; ///< Named as in the file.
    Point canvasOrigin;   ///< The unit's origin on the untrimmed picture.
};

AtlasFrame readAtlasFrame(const Node& entry, const std::string& image, const Builder& builder);
/// Notes the image of a `meta` or a texture, and returns its name.
std::string readAtlasImage(const Node& owner, Builder& builder);

void readAseprite(const Node& root, Builder& builder);
void readTexturePacker(const Node& root, Builder& builder);
void readSpine(const Node& root, Builder& builder);

} // namespace waza::imports
