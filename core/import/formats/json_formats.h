#pragma once

#include "core/import/formats/node.h"

// The readers behind readJsonArt().
namespace waza::imports {

/// One entry of `frames`, which Aseprite and TexturePacker write alike.
struct AtlasFrame {
    model::Sprite sprite;       ///< Named as in the file, and with no origin yet.
    Point canvas;               ///< The size of the untrimmed picture.
    Point corner;               ///< Where the sprite lies on that.
    std::optional<Point> pivot; ///< In fractions of the canvas.

    /// `origin` is on the canvas.
    model::Sprite standingOn(Point origin) const;
};

AtlasFrame readAtlasFrame(const Node& entry, const std::string& image);
/// Notes the image of a `meta` or a texture, and returns its name.
std::string readAtlasImage(const Node& owner, Builder& builder);

void readAseprite(const Node& root, Builder& builder);
void readTexturePacker(const Node& root, Builder& builder);
void readSpine(const Node& root, Builder& builder);

} // namespace waza::imports
