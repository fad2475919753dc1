#include "core/import/aseprite/layers.h"

#include "core/import/messages.h"
#include "core/media/images.h"

#include <algorithm>
#include <cmath>

namespace waza::imports::aseprite {
namespace {

/// The part of the canvas that the cels cover.
Box boundsOf(const std::vector<std::size_t>& layers, const std::vector<AtlasFrame>& cels) {
    Point least = cels[layers.front()].corner;
    Point greatest = least;
    for (const std::size_t layer : layers) {
        const Point corner = cels[layer].corner;
        const Box& rect = cels[layer].sprite.rect;
        least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
        greatest = {std::max(greatest.x, corner.x + rect.width),
                    std::max(greatest.y, corner.y + rect.height)};
    }
    return {least.x, least.y, greatest.x - least.x, greatest.y - least.y};
}

/// Gives the sprites places in rows, on an image that is about square. Returns its size.
Point packInRows(std::vector<AtlasFrame>& frames) {
    // Keeps a filtered sprite from taking its neighbour's colour.
    constexpr int gap = 1;
    double area = 0;
    for (const AtlasFrame& frame : frames) {
        area += frame.sprite.rect.width.toDouble() * frame.sprite.rect.height.toDouble();
    }
    const Fixed rowWidth = Fixed::fromDouble(std::sqrt(area));
    Point size{1, 1};
    Point next;
    for (AtlasFrame& frame : frames) {
        Box& rect = frame.sprite.rect;
        next = next.x > rowWidth ? Point{0, size.y + gap} : next;
        rect = {next.x, next.y, rect.width, rect.height};
        size = {std::max(size.x, rect.x + rect.width), std::max(size.y, rect.y + rect.height)};
        next.x += rect.width + gap;
    }
    return size;
}

} // namespace

LayerStack::LayerStack(const Node& list) {
    int count = 0;
    list.forEach([&](const Node& node) {
        constexpr double largest = 1e9;
        Layer layer{count++, node["blendMode"].text("normal"), {}, node.place()};
        node["cels"].forEach([&](const Node& cel) {
            layer.zIndexes[static_cast<int>(cel["frame"].number(0, largest, 0))] =
                static_cast<int>(cel["zIndex"].number(-largest, largest, 0));
        });
        layers_.try_emplace(node["name"].text(""), std::move(layer));
    });
}

Words LayerStack::names() const {
    Words names;
    for (const auto& [name, layer] : layers_) {
        names.insert(name);
    }
    return names;
}

std::vector<std::size_t> LayerStack::fromBottomUp(const DocumentFrame& frame,
                                                  const Layout& layout) const {
    std::vector<std::size_t> cels = frame.cels;
    const auto heightOf = [&](std::size_t cel) {
        const auto layer = layers_.find(layout.layers[cel]);
        if (layer == layers_.end()) {
            return std::pair(0, 0);
        }
        const auto moved = layer->second.zIndexes.find(frame.number);
        const int by = moved == layer->second.zIndexes.end() ? 0 : moved->second;
        return std::pair(layer->second.index + by, by);
    };
    // The export's own order is right even where two layers have one name.
    if (layout.isReordered ||
        std::ranges::any_of(cels, [&](std::size_t cel) { return heightOf(cel).second != 0; })) {
        std::ranges::stable_sort(cels, {}, heightOf);
    }
    return cels;
}

std::vector<AtlasFrame> LayerStack::flatten(const Layout& layout,
                                            const std::vector<AtlasFrame>& cels,
                                            Builder& builder) const {
    std::vector<AtlasFrame> frames;
    for (const DocumentFrame& frame : layout.frames) {
        const Box bounds = boundsOf(frame.cels, cels);
        AtlasFrame& flat = frames.emplace_back(cels[frame.cels.front()]);
        flat.corner = {bounds.x, bounds.y};
        flat.sprite.rect.width = bounds.width;
        flat.sprite.rect.height = bounds.height;
    }
    if (frames.size() == cels.size()) {
        return frames;
    }
    const Point size = builder.art.paintedSize = packInRows(frames);
    if (size.x.toDouble() * size.y.toDouble() > static_cast<double>(media::mostImagePixels)) {
        builder.report(messages::layersTooLarge.at(builder.wholeFile(),
                                                   {std::to_string(media::mostImagePixels)}));
    }
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Box& rect = frames[i].sprite.rect;
        for (const std::size_t cel : fromBottomUp(layout.frames[i], layout)) {
            builder.art.patches.push_back(
                {i, cels[cel].sprite.rect,
                 Point{rect.x + cels[cel].corner.x - frames[i].corner.x,
                       rect.y + cels[cel].corner.y - frames[i].corner.y}});
        }
    }
    for (const auto& [name, layer] : layers_) {
        if (layer.blendMode != "normal") {
            builder.report(messages::blendModeLost.at(layer.place, {name, layer.blendMode}));
        }
    }
    return frames;
}

} // namespace waza::imports::aseprite
