#include "core/import/aseprite/reading.h"
#include "core/import/messages.h"

#include <utility>

namespace waza::imports::aseprite {
namespace {

class ByTag : public LayoutBuilder {
public:
    ByTag(const Export& given, FrameNames read, const Place& file)
        : LayoutBuilder(given, std::move(read), file), tagOfCel_(given.cels.size(), noTag),
          celsOfTag_(given.tags.size()), numbers_(given.cels.size()) {
        if (findTags() && findNumbers()) {
            addTaggedCels();
            addOtherCels();
            addSequences();
        }
    }

private:
    const FrameName& nameOf(std::size_t cel) const { return read_.names[cel]; }

    /// Each document lists its own tags. So where one tag is named under several titles, they are
    /// layers, and otherwise the runs of names follow the tags of that name in order.
    bool findTags() {
        std::map<std::string_view, Indexes> tags;
        for (std::size_t i = 0; i < given_->tags.size(); ++i) {
            tags[given_->tags[i].name].push_back(i);
        }
        using Run = std::pair<std::string_view, std::size_t>;
        std::map<std::string_view, std::map<Run, std::size_t>> runs;
        for (std::size_t i = 0; i < read_.names.size(); ++i) {
            auto& own = runs[nameOf(i).tag];
            own.try_emplace({nameOf(i).title, restarts_[i]}, own.size());
        }
        for (std::size_t i = 0; i < read_.names.size(); ++i) {
            if (nameOf(i).tag.empty()) {
                continue;
            }
            const Indexes& alike = tags[nameOf(i).tag];
            const auto& own = runs[nameOf(i).tag];
            const bool areLayers =
                alike.size() == 1 &&
                (!read_.isDefaultFormat || own.begin()->first.first == own.rbegin()->first.first);
            if (!areLayers && own.size() != alike.size()) {
                return refuseName(i);
            }
            tagOfCel_[i] = alike[areLayers ? 0 : own.at({nameOf(i).title, restarts_[i]})];
            celsOfTag_[tagOfCel_[i]].push_back(i);
        }
        return true;
    }

    bool refuseName(std::size_t cel) {
        return refuse(messages::nameMisfits.at(file_, {given_->cels[cel].name, nameOf(cel).tag}));
    }

    /// Numbers the cels, and returns the first that then lies outside its tag.
    std::optional<std::size_t> misfitWith(int first, bool countsInTag) {
        for (std::size_t i = 0; i < numbers_.size(); ++i) {
            numbers_[i] = nameOf(i).number.value_or(first) - first;
            if (tagOfCel_[i] != noTag) {
                const TagRange& tag = given_->tags[tagOfCel_[i]];
                numbers_[i] += countsInTag || !nameOf(i).number ? tag.from : 0;
                if (numbers_[i] < tag.from || numbers_[i] > tag.to ||
                    (!nameOf(i).number && tag.from != tag.to)) {
                    return i;
                }
            }
        }
        return std::nullopt;
    }

    /// The number may count in the tag or in the document, and from 0 or from 1.
    bool findNumbers() {
        const std::optional<std::size_t> misfit = misfitWith(0, true);
        return !misfit || !misfitWith(0, false) ||
               (smallestNumber() > 0 && (!misfitWith(1, true) || !misfitWith(1, false))) ||
               refuseName(*misfit);
    }

    /// Whether the two tags seem to start with the titles of different documents.
    bool haveOtherTitles(std::size_t a, std::size_t b) const {
        const auto prefixOf = [&](std::size_t tag) {
            const std::string_view name = given_->tags[tag].name;
            return name.substr(0, name.find_first_of("_-/:. ") + 1);
        };
        return !prefixOf(a).empty() && !prefixOf(b).empty() && prefixOf(a) != prefixOf(b);
    }

    /// With the title in the tag's own name, only the frames can show that a document has ended.
    bool startsDocument(std::size_t tag, std::size_t previous) const {
        const std::string& title = nameOf(celsOfTag_[tag].front()).title;
        if (layout.titles.empty() || title != layout.titles.back()) {
            return true;
        }
        const auto isTaken = [&](std::size_t cel) {
            const auto next = byNumber_.back().lower_bound({numbers_[cel], 0});
            return next != byNumber_.back().end() && next->first.first == numbers_[cel];
        };
        const bool overlaps = given_->tags[tag].from <= given_->tags[previous].to;
        return title.empty() && (!areInOrder(given_->tags[previous], given_->tags[tag]) ||
                                 (overlaps && haveOtherTitles(previous, tag)) ||
                                 std::ranges::any_of(celsOfTag_[tag], isTaken));
    }

    void addTaggedCels() {
        for (std::size_t tag = 0, previous = 0; tag < celsOfTag_.size(); ++tag) {
            if (celsOfTag_[tag].empty()) {
                continue;
            }
            if (startsDocument(tag, std::exchange(previous, tag))) {
                addDocument(nameOf(celsOfTag_[tag].front()).title);
            }
            layout.sequences[tag].document = layout.titles.size() - 1;
            for (const std::size_t cel : celsOfTag_[tag]) {
                addCel(cel, layout.titles.size() - 1, numbers_[cel], tag);
            }
        }
    }

    /// They are in no tag, so each is keyed past the tags, by its run of names.
    void addOtherCels() {
        std::map<std::string, std::size_t> documents;
        for (std::size_t i = 0; i < layout.titles.size(); ++i) {
            documents.try_emplace(layout.titles[i], i);
        }
        std::map<std::pair<std::string_view, std::size_t>, std::size_t> runs;
        std::size_t document = 0;
        auto tagged = byNumber_;
        for (std::size_t i = 0; i < tagOfCel_.size(); ++i) {
            const std::string& title = nameOf(i).title;
            if (tagOfCel_[i] != noTag) {
                document = layout.sequences[tagOfCel_[i]].document;
                continue;
            }
            if (!layout.titles[document].empty()) {
                const auto [entry, isNew] = documents.try_emplace(title, layout.titles.size());
                document = isNew ? addDocument(title) : entry->second;
            }
            const std::size_t run =
                runs.try_emplace({title, restarts_[i]}, runs.size()).first->second;
            addCel(i, document, numbers_[i], celsOfTag_.size() + run);
        }
        byNumber_ = std::move(tagged);
    }

    /// A tag that no frame names is there only if the tags beside it bring all of its frames.
    void addSequences() {
        Indexes named;
        for (std::size_t i = 0; i < celsOfTag_.size(); ++i) {
            if (!celsOfTag_[i].empty()) {
                named.push_back(i);
            }
        }
        for (std::size_t i = 0; i < celsOfTag_.size(); ++i) {
            const TagRange& tag = given_->tags[i];
            const auto next = std::ranges::lower_bound(named, i);
            const bool holdsNext = next != named.end() && tag.from <= given_->tags[*next].from &&
                                   given_->tags[*next].to <= tag.to;
            const std::size_t neighbour = holdsNext || next == named.begin() ? *next : *(next - 1);
            Sequence own = sequenceOf(layout.sequences[neighbour].document, tag.from, tag.to, i);
            const int count = static_cast<int>(own.frames.size());
            const bool isForeign =
                layout.titles[own.document].empty() && haveOtherTitles(i, neighbour);
            if (neighbour != i && (count <= tag.to - tag.from || isForeign)) {
                own.frames.clear();
            } else if (count > 0 && count <= tag.to - tag.from && read_.isDefaultFormat) {
                own.mayLieLater = layout.frames[own.frames.back()].number == tag.from + count - 1;
            }
            layout.sequences[i] = std::move(own);
        }
    }

    Indexes tagOfCel_;
    std::vector<Indexes> celsOfTag_;
    std::vector<int> numbers_;
};

} // namespace

Reading readByTag(const Export& given, FrameNames read, const Place& file) {
    ByTag made(given, std::move(read), file);
    return {std::move(made.layout), std::move(made.refusal)};
}

} // namespace waza::imports::aseprite
