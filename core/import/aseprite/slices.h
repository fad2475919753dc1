#pragma once

#include "core/import/aseprite/layout.h"
#include "core/import/formats/node.h"

namespace waza::imports::aseprite {

/// The slices of an export, which give boxes and the origin. A key holds until the next.
class Slices {
public:
    /// Reads `meta.slices` into `builder.art.slices`.
    Slices(const Node& list, const Layout& layout, Builder& builder);

    /// On the canvas, where a slice's pivot gives one.
    std::optional<Point> originOn(const DocumentFrame& frame) const;
    /// From `origin`.
    std::vector<FrameBox> boxesOn(const DocumentFrame& frame, Point origin) const;
    /// How many slices boxesOn() looks up.
    std::size_t boxCount(std::size_t document) const { return documents_[document].boxes.size(); }
    /// Whether a box or the origin changes within these frames.
    bool changeIn(std::size_t document, int from, int to) const;

private:
    struct Keyed {
        std::map<int, Box> bounds;
        std::map<int, Point> pivots;
        Place place;
    };
    struct Document {
        std::vector<std::size_t> boxes;
        std::optional<std::size_t> origin;
    };

    void read(const Node& node);
    void chooseRoles(Builder& builder) const;
    void assign(std::size_t slice, std::optional<std::size_t> document, Builder& builder);

    std::vector<std::string> names_; ///< As written, so that they may repeat.
    std::vector<Keyed> slices_;
    std::vector<Document> documents_;
};

} // namespace waza::imports::aseprite
