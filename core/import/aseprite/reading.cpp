#include "core/import/aseprite/reading.h"

#include "core/import/messages.h"

#include <tuple>

namespace waza::imports::aseprite {
namespace {

Indexes restartsOf(const std::vector<FrameName>& names) {
    using Key = std::tuple<std::string_view, std::string_view, std::string_view>;
    std::map<Key, std::pair<int, std::size_t>> counts;
    Indexes restarts;
    for (const FrameName& name : names) {
        const int number = name.number.value_or(0);
        auto& [last, count] =
            counts.try_emplace({name.title, name.layer, name.tag}, -1, 0).first->second;
        count += number <= last ? 1 : 0;
        last = number;
        restarts.push_back(count);
    }
    return restarts;
}

} // namespace

bool areInOrder(const TagRange& a, const TagRange& b) {
    return std::pair(a.from, -a.to) <= std::pair(b.from, -b.to);
}

std::vector<std::optional<std::size_t>> documentsNamedIn(const std::vector<std::string>& texts,
                                                         const std::vector<std::string>& titles) {
    const Words words(titles.begin(), titles.end());
    std::map<std::string_view, std::size_t> documents;
    for (std::size_t i = 0; i < titles.size(); ++i) {
        documents[titles[i]] = i;
    }
    std::vector<std::optional<std::size_t>> found;
    for (const std::string& text : texts) {
        const std::string_view title = words.size() == titles.size() ? wordIn(text, words) : "";
        found.push_back(title.empty() ? std::nullopt : std::optional(documents[title]));
    }
    return found;
}

bool LayoutBuilder::refuse(Diagnostic reason) {
    refusal = refusal.value_or(std::move(reason));
    return false;
}

std::size_t LayoutBuilder::addDocument(const std::string& title) {
    layout.titles.push_back(title);
    byNumber_.emplace_back();
    return layout.titles.size() - 1;
}

void LayoutBuilder::addCel(std::size_t cel, std::size_t document, int number, std::size_t tag) {
    const auto [entry, isNew] = byNumber_[document].try_emplace({number, tag});
    if (isNew) {
        entry->second = layout.frames.size();
        layout.frames.push_back({document, number});
    }
    Indexes& cels = layout.frames[entry->second].cels;
    cels.push_back(cel);
    const Cel& first = given_->cels[cels.front()];
    const Cel& added = given_->cels[cel];
    if (first.milliseconds != added.milliseconds || first.canvas != added.canvas) {
        refuse(messages::layersDisagree.at(file_, {first.name, added.name}));
    }
}

Sequence LayoutBuilder::sequenceOf(std::size_t document, int from, int to, std::size_t tag) {
    Sequence sequence{document, from, to};
    const auto& frames = byNumber_[document];
    for (auto it = frames.lower_bound({from, 0});
         it != frames.end() && it->first.first <= to && !refusal; ++it) {
        if (sequence.frames.empty() ||
            layout.frames[sequence.frames.back()].number != it->first.first) {
            sequence.frames.push_back(it->second);
        } else if (it->first.second == tag) {
            sequence.frames.back() = it->second;
        }
        if (++listed_ > most::items) {
            refuse(messages::tooManyItems.at(file_, {std::to_string(most::items)}));
        }
    }
    return sequence;
}

int LayoutBuilder::smallestNumber() const {
    int smallest = std::numeric_limits<int>::max();
    for (const FrameName& name : read_.names) {
        smallest = std::min(smallest, name.number.value_or(smallest));
    }
    return smallest;
}

LayoutBuilder::LayoutBuilder(const Export& given, FrameNames read, Place file)
    : given_(&given), read_(std::move(read)),
      restarts_(read_.isReordered ? Indexes(read_.names.size()) : restartsOf(read_.names)),
      file_(std::move(file)) {
    layout.sequences.resize(given.tags.size());
    layout.layers.resize(given.cels.size());
    layout.isReordered = read_.isReordered;
    std::ranges::transform(read_.names, layout.layers.begin(), &FrameName::layer);
}

Reading readByPosition(const Export& given, const Place& file) {
    constexpr std::size_t noTag = LayoutBuilder::noTag;
    LayoutBuilder made(given, {}, file);
    made.addDocument({});
    for (std::size_t i = 0; i < given.cels.size(); ++i) {
        made.addCel(i, 0, static_cast<int>(i), noTag);
    }
    for (std::size_t i = 0; i < given.tags.size(); ++i) {
        made.layout.sequences[i] = made.sequenceOf(0, given.tags[i].from, given.tags[i].to, noTag);
    }
    if (given.tags.empty()) {
        const int last = static_cast<int>(given.cels.size()) - 1;
        made.layout.sequences = {made.sequenceOf(0, 0, last, noTag)};
    }
    return {std::move(made.layout), std::move(made.refusal)};
}

} // namespace waza::imports::aseprite
