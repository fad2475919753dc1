#pragma once

#include "core/import/aseprite/layout.h"

#include <algorithm>
#include <limits>

// The ways to understand the names of the frames, among which layOut() chooses.
namespace waza::imports::aseprite {

using Indexes = std::vector<std::size_t>;

/// A layout, or the reason why the names do not give one.
struct Reading {
    Layout layout;
    std::optional<Diagnostic> refusal;
};

/// The entries are the frames of one document.
Reading readByPosition(const Export& given, const Place& file);
/// Each title is a document, and each number counts its frames.
Reading readByTitle(const Export& given, FrameNames read, const Place& file);
/// The names say which tag each frame is in. At least one must.
Reading readByTag(const Export& given, FrameNames read, const Place& file);

/// Aseprite lists a document's tags by their first frame, and the longer one first.
bool areInOrder(const TagRange& a, const TagRange& b);

/// For each text, the document whose title is in it.
std::vector<std::optional<std::size_t>> documentsNamedIn(const std::vector<std::string>& texts,
                                                         const std::vector<std::string>& titles);

/// What the readings share: it gathers cels into frames, and frames into sequences.
class LayoutBuilder : public Reading {
public:
    static constexpr std::size_t noTag = std::numeric_limits<std::size_t>::max();

    LayoutBuilder(const Export& given, FrameNames read, Place file);

    /// Only the first reason is kept. Returns false.
    bool refuse(Diagnostic reason);
    std::size_t addDocument(const std::string& title);
    /// Cels of one document, number and tag are layers of one frame.
    void addCel(std::size_t cel, std::size_t document, int number, std::size_t tag);
    /// A frame that two tags both export is taken from the tag's own export.
    Sequence sequenceOf(std::size_t document, int from, int to, std::size_t tag);

protected:
    int smallestNumber() const;

    const Export* given_;
    FrameNames read_;
    Indexes restarts_; ///< For each name, how often the count of those like it has started again.
    Place file_;
    /// Of each document, its frames by their number and the tag that names them.
    std::vector<std::map<std::pair<int, std::size_t>, std::size_t>> byNumber_;

private:
    std::size_t listed_ = 0;
};

} // namespace waza::imports::aseprite
