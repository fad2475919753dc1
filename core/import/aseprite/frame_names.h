#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

// The export does not say which Item Filename format named its frames, so the parts of a name are
// found by the tags and layers that it lists.
namespace waza::imports::aseprite {

using Words = std::set<std::string, std::less<>>;

struct FrameName {
    std::string title; ///< What is left beside the other parts.
    std::string layer;
    std::string tag;
    std::optional<int> number;
};

struct FrameNames {
    std::vector<FrameName> names;
    /// They read `TITLE (LAYER) #TAG NUMBER.aseprite`, where the layer and the tag are optional.
    bool isDefaultFormat = false;
    bool hasLayers = false; ///< Either all have a layer, or none.
    bool marksTags = false; ///< Some have `#TAG`.
    /// No name repeats, yet numbers run backwards, as where a tool has sorted the keys as text.
    bool isReordered = false;
};

struct Vocabulary {
    Words tags;
    Words oneFrameTags; ///< The name of such a frame needs no number.
    Words layers;       ///< Empty where the export does not list them.
};

FrameNames readFrameNames(const std::vector<std::string>& written, const Vocabulary& known);

/// The longest of `words` that stands in `text` as whole words. Empty where there is none.
std::string_view wordIn(std::string_view text, const Words& words);

} // namespace waza::imports::aseprite
