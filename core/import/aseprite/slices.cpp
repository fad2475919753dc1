#include "core/import/aseprite/slices.h"

#include "core/import/messages.h"

#include <algorithm>

namespace waza::imports::aseprite {
namespace {

model::SliceRole guessRole(const std::string& name, bool hasHurtSlice) {
    if (hasWord(name, {"hurt", "hurtbox", "body"})) {
        return model::SliceRole::Hurt;
    }
    const bool isHit = hasWord(name, {"attack", "attackbox", "strike", "damage"}) ||
                       (hasHurtSlice && hasWord(name, {"hit", "hitbox"}));
    return isHit ? model::SliceRole::Hit : model::SliceRole::Neither;
}

bool soundsLikeOrigin(const std::string& name) {
    return hasWord(name, {"origin", "pivot", "root", "anchor", "feet"});
}

} // namespace

Slices::Slices(const Node& list, const Layout& layout, Builder& builder)
    : documents_(layout.titles.size()) {
    UniqueNames unique;
    list.forEach([&](const Node& node) {
        read(node);
        builder.art.slices.push_back({unique.take(names_.back())});
        builder.allows(slices_.size(), most::slices, messages::tooManySlices, node.place());
    });
    chooseRoles(builder);
    const auto documents = documentsOfSlices(names_, layout);
    for (std::size_t i = 0; i < slices_.size(); ++i) {
        assign(i, documents[i], builder);
    }
}

void Slices::read(const Node& node) {
    constexpr double mostFrame = 1e9;
    names_.push_back(node["name"].text("slice"));
    Keyed& slice = slices_.emplace_back(Keyed{.place = node.place()});
    node["keys"].forEach([&](const Node& key) {
        const auto frame = static_cast<int>(key["frame"].number(-mostFrame, mostFrame, 0));
        const Box bounds = slice.bounds[frame] = key["bounds"].box();
        // A pivot counts from the slice's own corner.
        if (const Node pivot = key["pivot"]; pivot && bounds.width > 0 && bounds.height > 0) {
            slice.pivots[frame] = {bounds.x + pivot["x"].coordinate(),
                                   bounds.y + pivot["y"].coordinate()};
        }
    });
}

void Slices::chooseRoles(Builder& builder) const {
    std::vector<Slice>& slices = builder.art.slices;
    const bool hasHurtSlice = std::ranges::any_of(slices, [](const Slice& slice) {
        return guessRole(slice.name, false) == model::SliceRole::Hurt;
    });
    for (std::size_t i = 0; i < slices.size(); ++i) {
        const auto* chosen = findEntry(builder.context.settings.slices, slices[i].name);
        slices[i].role = chosen != nullptr ? *chosen : guessRole(slices[i].name, hasHurtSlice);
        if (chosen == nullptr && slices[i].role != guessRole(slices[i].name, true)) {
            builder.report(messages::sliceUnclear.at(slices_[i].place, {slices[i].name}));
        }
    }
}

void Slices::assign(std::size_t slice, std::optional<std::size_t> document, Builder& builder) {
    const auto& [name, role] = builder.art.slices[slice];
    const Place& place = slices_[slice].place;
    // A hit box moves with the attack, so its pivot is not where the unit stands.
    const bool givesOrigin = !slices_[slice].pivots.empty() && role != model::SliceRole::Hit &&
                             !builder.context.settings.pivot;
    if (role == model::SliceRole::Neither && !givesOrigin) {
        return;
    }
    if (!document) {
        builder.report(messages::sliceUnplaced.at(place, {name}));
        return;
    }
    Document& owner = documents_[*document];
    if (role != model::SliceRole::Neither) {
        owner.boxes.push_back(slice);
    }
    if (!givesOrigin || (owner.origin && soundsLikeOrigin(names_[*owner.origin]))) {
        return;
    }
    if (!owner.origin || soundsLikeOrigin(name)) {
        owner.origin = slice;
    } else {
        builder.report(messages::secondPivot.at(place, {name, names_[*owner.origin]}));
    }
}

std::optional<Point> Slices::originOn(const DocumentFrame& frame) const {
    const std::optional<std::size_t> slice = documents_[frame.document].origin;
    if (!slice) {
        return std::nullopt;
    }
    // The first also holds before its key, so that the unit does not jump there.
    const std::map<int, Point>& pivots = slices_[*slice].pivots;
    const auto after = pivots.upper_bound(frame.number);
    return (after == pivots.begin() ? after : std::prev(after))->second;
}

std::vector<FrameBox> Slices::boxesOn(const DocumentFrame& frame, Point origin) const {
    std::vector<FrameBox> boxes;
    for (const std::size_t slice : documents_[frame.document].boxes) {
        const std::map<int, Box>& keys = slices_[slice].bounds;
        const auto after = keys.upper_bound(frame.number);
        const Box box = after == keys.begin() ? Box() : std::prev(after)->second;
        if (box.width > 0 && box.height > 0) {
            boxes.push_back({slice, {box.x - origin.x, box.y - origin.y, box.width, box.height}});
        }
    }
    return boxes;
}

bool Slices::changeIn(std::size_t document, int from, int to) const {
    const auto changes = [&](std::size_t slice) {
        const auto next = slices_[slice].bounds.upper_bound(from);
        return next != slices_[slice].bounds.end() && next->first <= to;
    };
    const Document& owner = documents_[document];
    return std::ranges::any_of(owner.boxes, changes) || (owner.origin && changes(*owner.origin));
}

} // namespace waza::imports::aseprite
