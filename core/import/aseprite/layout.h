#pragma once

#include "core/import/aseprite/frame_names.h"
#include "core/import/builder.h"

// Tags and slice keys count the frames of a document, whereas `frames` lists what was exported: it
// may skip frames, repeat them for each layer, or hold several documents. In a frame's name,
// `{frame}` counts from the first exported frame, empty ones too, and `{tagframe}` from its tag's.
namespace waza::imports::aseprite {

/// One entry of `frames`.
struct Cel {
    std::string name;
    double milliseconds = 0;
    Point canvas;
};

struct TagRange {
    std::string name;
    int from = 0;
    int to = 0; ///< Inclusive, and not before `from`.
    Place place;
};

struct Export {
    std::vector<Cel> cels; ///< At least one.
    std::vector<TagRange> tags;
    Words layers;
    /// Some older versions moved the tags over the frames that Ignore Empty left out.
    bool mayMoveTags = false;
};

/// One frame of one document.
struct DocumentFrame {
    std::size_t document = 0;
    int number = 0;
    std::vector<std::size_t> cels; ///< One for each layer, from the bottom up.
};

/// The exported frames of a tag or, where there are no tags, of a whole document.
struct Sequence {
    std::size_t document = 0;
    int from = 0;
    int to = 0;
    std::vector<std::size_t> frames; ///< In Layout::frames, in order. There may be none.
    /// Its frames are right, but may lie later in the document than their numbers say.
    bool mayLieLater = false;
};

struct Layout {
    std::vector<std::string> titles; ///< One for each document. It may be empty.
    std::vector<DocumentFrame> frames;
    std::vector<Sequence> sequences; ///< One for each tag or, with none, for each document.
    std::vector<std::string> layers; ///< Of each cel, where its name says.
    bool isReordered = false;        ///< The entries are not in the order that Aseprite wrote.
};

/// Reports an error, and gives nothing, where the names do not settle it.
std::optional<Layout> layOut(const Export& given, Builder& builder);

/// The document of each slice, where its name tells.
std::vector<std::optional<std::size_t>> documentsOfSlices(const std::vector<std::string>& slices,
                                                          const Layout& layout);

} // namespace waza::imports::aseprite
