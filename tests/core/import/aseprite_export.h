#pragma once

#include "core/import/pixels.h"

#include <set>

// Writes what Aseprite's Export Sprite Sheet would, by the rules that its exporter follows.
namespace waza::test {

struct AseTag {
    std::string name;
    int from = 0;
    int to = 0;
};

struct AseDocument {
    std::string title;
    std::vector<int> ticks; ///< Of each frame, at 60 a second.
    std::vector<AseTag> tags;
    std::set<int> empty;
    std::optional<int> attack; ///< The one frame on which the slice `attack` shows.
};

struct AseOptions {
    std::string format; ///< Item Filename. Empty for the default.
    std::string tagFormat = "{tag}";
    bool ignoresEmpty = false;
    bool splitsTags = false;
    bool splitsLayers = false;
    bool listsLayers = true;
    std::string onlyTag;
    std::optional<std::pair<int, int>> range;
    std::string version = "1.3.7-x64";
};

std::string exportSheet(const std::vector<AseDocument>& documents, const AseOptions& options = {});

/// A row of cells of 20x30, each with a dot of its own shade of red. A shade of 0 leaves it blank.
std::string stripPng(const std::vector<int>& shades);

} // namespace waza::test
