#pragma once

#include "core/import/aseprite/layout.h"
#include "core/import/formats/json_formats.h"

namespace waza::imports::aseprite {

/// Turns the cels that Split Layers exported into one sprite for each frame.
class LayerStack {
public:
    /// `list` is `meta.layers`, which may be absent.
    explicit LayerStack(const Node& list);

    Words names() const;

    /// For each frame, where its pixels are. Where any has several layers, they are all given
    /// places on a new image, which `builder.art.patches` says how to paint.
    std::vector<AtlasFrame> flatten(const Layout& layout, const std::vector<AtlasFrame>& cels,
                                    Builder& builder) const;

private:
    struct Layer {
        int index = 0;
        std::string blendMode;
        std::map<int, int> zIndexes; ///< By frame: how many layers up the cel is moved.
        Place place;
    };

    std::vector<std::size_t> fromBottomUp(const DocumentFrame& frame, const Layout& layout) const;

    std::map<std::string, Layer> layers_;
};

} // namespace waza::imports::aseprite
