#include "core/import/aseprite/reading.h"
#include "core/import/messages.h"

#include <numeric>

namespace waza::imports::aseprite {
namespace {

class ByTitle : public LayoutBuilder {
public:
    ByTitle(const Export& given, FrameNames read, const Place& file)
        : LayoutBuilder(given, std::move(read), file) {
        addCels();
        for (std::size_t i = 0; i < layout.titles.size() && given.tags.empty(); ++i) {
            layout.sequences.push_back(
                sequenceOf(i, byNumber_[i].begin()->first.first, lastOf(i), noTag));
            // A tag's frames, with no list of tags to say where it starts.
            layout.sequences.back().mayLieLater = layout.titles[i].find(" #") != std::string::npos;
        }
        const Indexes documents = documentsOfTags();
        for (std::size_t i = 0; i < documents.size() && !refusal; ++i) {
            addTag(i, documents[i]);
        }
    }

private:
    int lastOf(std::size_t document) const { return byNumber_[document].rbegin()->first.first; }

    const std::string& firstNameIn(std::size_t document) const {
        return given_->cels[layout.frames[byNumber_[document].begin()->second].cels.front()].name;
    }

    /// `{frame1}` counts from 1. Then no tag reaches the largest number.
    int firstNumber() const {
        int largest = 0;
        for (const FrameName& name : read_.names) {
            largest = std::max(largest, name.number.value_or(0));
        }
        const bool fits = std::ranges::all_of(
            given_->tags, [&](const TagRange& tag) { return tag.to < largest; });
        return !read_.isDefaultFormat && smallestNumber() == 1 && fits ? 1 : 0;
    }

    void addCels() {
        const int first = firstNumber();
        std::map<std::pair<std::string_view, std::size_t>, std::size_t> documents;
        for (std::size_t i = 0; i < read_.names.size(); ++i) {
            const FrameName& name = read_.names[i];
            // Two layers may have one name.
            const auto [document, isNew] =
                documents.try_emplace({name.title, read_.hasLayers ? 0 : restarts_[i]});
            document->second = isNew ? addDocument(name.title) : document->second;
            addCel(i, document->second, name.number.value_or(first) - first, noTag);
        }
        for (std::size_t i = 0; i < byNumber_.size(); ++i) {
            ignoresEmpty_ |= std::ssize(byNumber_[i]) <= lastOf(i);
        }
        for (const DocumentFrame& frame : layout.frames) {
            ignoresEmpty_ |= frame.cels.size() !=
                             layout.frames[byNumber_[frame.document].begin()->second].cels.size();
        }
    }

    /// A tag past the last frame means a range, unless Ignore Empty is seen to have cut its end.
    bool fits(const TagRange& tag, std::size_t document) const {
        return (ignoresEmpty_ ? tag.from : tag.to) <= lastOf(document);
    }

    /// Gives each tag the first document that it can be in, counted from one end.
    Indexes nearestDocuments(bool fromLast) const {
        const std::vector<TagRange>& tags = given_->tags;
        const std::size_t count = layout.titles.size();
        Indexes documents(tags.size());
        Words names;
        std::size_t passed = 0;
        for (std::size_t step = 0; step < tags.size(); ++step) {
            const std::size_t i = fromLast ? tags.size() - 1 - step : step;
            const std::size_t later = fromLast ? i + 1 : i;
            bool startsAnother = step > 0 && (!areInOrder(tags[later - 1], tags[later]) ||
                                              names.contains(tags[i].name));
            for (; passed < count; ++passed, startsAnother = false) {
                documents[i] = fromLast ? count - 1 - passed : passed;
                // Its end proves nothing, as a document's last frames may have been empty.
                if (!startsAnother && tags[i].from <= lastOf(documents[i])) {
                    break;
                }
                names.clear();
            }
            if (passed == count) {
                return {};
            }
            names.insert(tags[i].name);
        }
        return documents;
    }

    Indexes documentsOfTags() {
        Indexes documents(given_->tags.size());
        if (layout.titles.size() == 1 || documents.empty()) {
            return documents;
        }
        std::vector<std::string> names;
        names.reserve(documents.size());
        for (const TagRange& tag : given_->tags) {
            names.push_back(tag.name);
        }
        const auto named = documentsNamedIn(names, layout.titles);
        if (std::ranges::find(named, std::optional<std::size_t>()) == named.end()) {
            std::ranges::transform(named, documents.begin(),
                                   [](const auto& each) { return each.value_or(0); });
            return documents;
        }
        std::iota(documents.begin(), documents.end(), 0);
        const auto coversItsOwn = [&](std::size_t i) {
            return given_->tags[i].from == 0 && given_->tags[i].to == lastOf(i);
        };
        if (documents.size() == layout.titles.size() &&
            std::ranges::all_of(documents, coversItsOwn)) {
            return documents;
        }
        documents = nearestDocuments(false);
        if (documents.empty() || documents != nearestDocuments(true)) {
            refuse(messages::tagsUnplaced.at(file_, {firstNameIn(0), firstNameIn(1)}));
        }
        return documents;
    }

    void addTag(std::size_t index, std::size_t document) {
        const TagRange& tag = given_->tags[index];
        const Sequence& sequence = layout.sequences[index] =
            sequenceOf(document, tag.from, tag.to, noTag);
        if (!fits(tag, document) || (sequence.frames.empty() && !read_.isDefaultFormat)) {
            refuse(messages::tagBeyond.at(
                tag.place, {tag.name, std::to_string(tag.from), std::to_string(tag.to)}));
        } else if (given_->mayMoveTags && mayBeMoved(document)) {
            refuse(messages::tagsMayBeMoved.at(file_));
        }
    }

    /// Whether the tags could count the exported frames, and would then mean other ones.
    bool mayBeMoved(std::size_t document) {
        const auto [entry, isNew] = areMoved_.try_emplace(document);
        if (isNew) {
            const int last = std::ranges::max(given_->tags, {}, &TagRange::to).to;
            const auto& frames = byNumber_[document];
            entry->second =
                last < std::ssize(frames)
                    ? std::next(frames.begin(), last)->first.first != last
                    : layout.titles.size() > 1 && std::ssize(frames) <= lastOf(document);
        }
        return entry->second;
    }

    bool ignoresEmpty_ = false;
    std::map<std::size_t, bool> areMoved_;
};

} // namespace

Reading readByTitle(const Export& given, FrameNames read, const Place& file) {
    ByTitle made(given, std::move(read), file);
    return {std::move(made.layout), std::move(made.refusal)};
}

} // namespace waza::imports::aseprite
