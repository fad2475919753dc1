#include "core/import/aseprite/layout.h"

#include "core/import/aseprite/reading.h"
#include "core/import/messages.h"

namespace waza::imports::aseprite {
namespace {

/// Whether the tags can only be counting entries, as where another tool wrote the file.
bool countsEntries(const Export& given, const FrameNames& read) {
    if (given.tags.empty()) {
        return false;
    }
    const int last = std::ranges::max(given.tags, {}, &TagRange::to).to;
    if (last >= std::ssize(given.cels) || given.cels.size() == 1) {
        return last == 0;
    }
    std::map<std::string_view, std::pair<int, int>> spans;
    for (const TagRange& tag : given.tags) {
        spans.try_emplace(tag.name, tag.from, 0).first->second.second = tag.to;
    }
    // No document has a frame of the last tagged number: all are below it, or all are above.
    bool areBelow = true;
    bool areAbove = true;
    for (int i = 0; i < std::ssize(read.names); ++i) {
        const int number = read.names[i].number.value_or(0);
        areBelow &= number < last || (number == i && i > last);
        areAbove &= number > last;
        if (const auto span = spans.find(read.names[i].tag);
            span != spans.end() && (i < span->second.first || i > span->second.second)) {
            return false;
        }
    }
    return (areBelow || areAbove) && !read.isDefaultFormat && !read.hasLayers && !read.marksTags &&
           std::ranges::is_sorted(given.tags, {}, &TagRange::from);
}

Reading bestReading(const Export& given, const Place& file) {
    std::vector<std::string> written;
    written.reserve(given.cels.size());
    for (const Cel& cel : given.cels) {
        written.push_back(cel.name);
    }
    Vocabulary known{.layers = given.layers};
    const FrameNames plain = readFrameNames(written, known);
    for (const TagRange& tag : given.tags) {
        known.tags.insert(tag.name);
        if (tag.from == tag.to) {
            known.oneFrameTags.insert(tag.name);
        }
    }
    const FrameNames tagged = readFrameNames(written, known);
    const auto taggedCount =
        std::ranges::count_if(tagged.names, [](const auto& name) { return !name.tag.empty(); });
    Reading best = readByTitle(given, plain, file);
    // In the default format, a tag's name with no `#` is likelier to be part of a file's.
    const bool isLikelyTitle = tagged.isDefaultFormat && !tagged.marksTags;
    if (isLikelyTitle ? best.refusal && taggedCount == std::ssize(written) : taggedCount > 0) {
        Reading byTag = readByTag(given, tagged, file);
        if (!byTag.refusal || best.refusal || tagged.marksTags) {
            best = std::move(byTag);
        }
    }
    const bool hasNoRuns =
        given.tags.empty() && best.layout.titles.size() == given.cels.size() && !plain.hasLayers;
    const bool lacksATag = std::ranges::any_of(
        best.layout.sequences, [](const Sequence& each) { return each.frames.empty(); });
    if (hasNoRuns || ((best.refusal || lacksATag) && countsEntries(given, tagged))) {
        return readByPosition(given, file);
    }
    const bool needsOrder =
        (best.layout.titles.size() > 1 && !given.tags.empty()) ||
        (best.layout.frames.size() < written.size() && (given.layers.empty() || !plain.hasLayers));
    if (best.layout.isReordered && needsOrder) {
        best.refusal = messages::framesReordered.at(file);
    }
    return best;
}

} // namespace

std::optional<Layout> layOut(const Export& given, Builder& builder) {
    Reading reading = bestReading(given, builder.wholeFile());
    if (reading.refusal) {
        builder.report(std::move(*reading.refusal));
        return std::nullopt;
    }
    return std::move(reading.layout);
}

std::vector<std::optional<std::size_t>> documentsOfSlices(const std::vector<std::string>& slices,
                                                          const Layout& layout) {
    auto documents = documentsNamedIn(slices, layout.titles);
    std::map<std::string_view, Indexes> alike;
    for (std::size_t i = 0; i < slices.size(); ++i) {
        alike[slices[i]].push_back(i);
    }
    // Each document lists its own, in order.
    for (const auto& [name, indexes] : alike) {
        for (std::size_t i = 0; i < indexes.size(); ++i) {
            if (layout.titles.size() == 1 || layout.titles.size() == indexes.size()) {
                documents[indexes[i]] = i % layout.titles.size();
            }
        }
    }
    return documents;
}

} // namespace waza::imports::aseprite
