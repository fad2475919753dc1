#include "core/import/merge/skill_merge.h"

#include "core/model/project.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

namespace waza::imports {
namespace {

/// The boxes of one skill are one hit, which lands once however many clips it has.
constexpr std::string_view hitGroup = "blow";

/// What is compared of a box or an event.
struct Mark {
    std::string of;
    Range range;
    Box box;
    Map<Expression> data;
};

/// For each of `from`, its index in `to`. The most alike are paired first.
std::vector<std::optional<std::size_t>>
paired(const std::vector<Mark>& from, const std::vector<Mark>& to, const Retiming& retiming) {
    struct Likeness {
        bool name, time, box;
    };
    constexpr std::array<Likeness, 5> passes{{{true, true, true},
                                              {true, true, false},
                                              {true, false, true},
                                              {false, true, true},
                                              {true, false, false}}};
    std::vector<std::optional<std::size_t>> pairs(from.size());
    std::vector<bool> isTaken(to.size());
    for (const Likeness& like : passes) {
        const auto keyOf = [&](const Mark& mark, Range range) {
            const Box box = like.box ? mark.box : Box();
            return std::tuple(like.name ? std::string_view(mark.of) : "",
                              like.time ? range : Range(), box.x, box.y, box.width, box.height);
        };
        std::multimap<decltype(keyOf({}, {})), std::size_t> free;
        for (std::size_t i = 0; i < to.size(); ++i) {
            if (!isTaken[i]) {
                free.emplace(keyOf(to[i], to[i].range), i);
            }
        }
        for (std::size_t i = 0; i < from.size(); ++i) {
            const auto key = keyOf(from[i], retiming(from[i].range));
            if (const auto found = free.lower_bound(key);
                !pairs[i] && found != free.end() && found->first == key) {
                pairs[i] = found->second;
                isTaken[found->second] = true;
                free.erase(found);
            }
        }
    }
    return pairs;
}

bool samePayload(const Map<Expression>& a, const Map<Expression>& b) {
    return sameValue(viewOf(a), viewOf(b));
}

/// Merges the hit boxes, the hurt boxes or the events of a skill, on whatever tracks they are.
template <class Item> class ItemMerger {
public:
    ItemMerger(model::Skill& skill, const Retimings& retimings, Tally& tally)
        : skill_(&skill), retimings_(&retimings), tally_(&tally) {}

    /// Returns how many now lie where the source puts them.
    int merge(const SkillMerge& merge, model::ImportedType type) {
        const std::vector<Mark> base = marksOf(merge.base, type);
        const std::vector<Mark> fresh = marksOf(merge.fresh, type);
        const std::vector<Mark> own = findOwn();
        const auto inOwn = paired(base, own, retimings_->baseToOwn);
        const auto inFresh = paired(base, fresh, retimings_->baseToFresh);
        std::vector<bool> isNew(fresh.size(), true);
        for (std::size_t i = 0; i < base.size(); ++i) {
            if (inFresh[i]) {
                isNew[*inFresh[i]] = false;
            }
            if (inOwn[i] && inFresh[i]) {
                update(*inOwn[i], base[i], own[*inOwn[i]], fresh[*inFresh[i]]);
            } else if (inOwn[i]) {
                withdraw(*inOwn[i], base[i], own[*inOwn[i]]);
            }
        }
        keepHit();
        removeWithdrawn();
        for (std::size_t i = 0; i < fresh.size(); ++i) {
            if (isNew[i]) {
                add(fresh[i]);
            }
        }
        sortTracks();
        return following_;
    }

private:
    using Items = std::vector<Item>;
    static constexpr bool isEvent = !model::isClip<Item>;
    static constexpr bool isHitBox = std::is_same_v<Item, model::HitBoxClip>;

    struct Seat {
        model::Track* track;
        Item* item;
    };

    static std::vector<Mark> marksOf(const model::ImportedSkill& timeline,
                                     model::ImportedType type) {
        std::vector<Mark> marks;
        for (const model::ImportedItem& item : timeline.items) {
            if (item.type == type) {
                marks.push_back({item.of, {item.start, item.end}, item.box, item.data});
            }
        }
        return marks;
    }

    static Range rangeOf(const Item& item) {
        if constexpr (isEvent) {
            return {item.frame, item.frame + 1};
        } else {
            return {item.start, item.end};
        }
    }

    static void write(Item& item, const Mark& mark) {
        if constexpr (isEvent) {
            item.frame = mark.range.start;
            item.event = mark.of;
            item.data = mark.data;
        } else {
            item.start = mark.range.start;
            item.end = mark.range.end;
            if (!item.shape.first.circle && !item.shape.first.sector) {
                item.shape.first.box = mark.box;
            }
        }
    }

    static Range placed(const Retiming& retiming, const Mark& mark) {
        const Range range = retiming(mark.range);
        return isEvent ? Range{range.start, range.start + 1} : range;
    }

    std::vector<Mark> findOwn() {
        std::vector<Mark> marks;
        for (model::Track& track : skill_->tracks) {
            auto* items = std::get_if<Items>(&track.items);
            for (std::size_t i = 0; items != nullptr && i < items->size(); ++i) {
                Item& item = (*items)[i];
                seats_.push_back({&track, &item});
                if constexpr (isEvent) {
                    marks.push_back({item.event, rangeOf(item), {}, item.data});
                } else {
                    marks.push_back(
                        {track.name, rangeOf(item), item.shape.first.box.value_or(Box())});
                }
            }
        }
        return marks;
    }

    bool isTimed(std::size_t seat, const Mark& base, const Mark& own) const {
        bool hasKeys = false;
        if constexpr (!isEvent) {
            hasKeys = !seats_[seat].item->shape.keys.empty();
        }
        return hasKeys || seats_[seat].track->locked ||
               own.range != placed(retimings_->baseToOwn, base);
    }

    void update(std::size_t seat, const Mark& base, const Mark& own, const Mark& fresh) {
        const bool isLocked = seats_[seat].track->locked;
        Mark merged = own;
        const Range range = placed(retimings_->freshToMerged, fresh);
        const bool follows = !isTimed(seat, base, own) && range.start < range.end;
        following_ += follows ? 1 : 0;
        merged.range = follows ? range : own.range;
        if (!isLocked) {
            merged.box = own.box == base.box ? fresh.box : own.box;
            merged.data = samePayload(own.data, base.data) ? fresh.data : own.data;
            merged.of = isEvent && own.of == base.of ? fresh.of : own.of;
        }
        if (merged.range != own.range || merged.box != own.box || merged.of != own.of ||
            !samePayload(merged.data, own.data)) {
            write(*seats_[seat].item, merged);
            touched_.insert(static_cast<std::size_t>(seats_[seat].track - skill_->tracks.data()));
            ++tally_->changed;
        }
        if ((fresh.range != base.range && merged.range != range) ||
            (fresh.box != base.box && merged.box != fresh.box) ||
            (!samePayload(fresh.data, base.data) && !samePayload(merged.data, fresh.data))) {
            ++tally_->kept;
        }
    }

    static Item made(const Mark& mark) {
        Item item;
        write(item, mark);
        if constexpr (isHitBox) {
            item.hit.group = hitGroup;
        }
        return item;
    }

    /// The source has dropped it. It goes unless the designer has changed anything in it.
    void withdraw(std::size_t seat, const Mark& base, const Mark& own) {
        Mark untouched = base;
        untouched.range = own.range;
        if (isTimed(seat, base, own) ||
            !sameValue(viewOf(*seats_[seat].item), viewOf(made(untouched)))) {
            ++tally_->kept;
        } else {
            withdrawn_.insert(seats_[seat].item);
            ++tally_->removed;
        }
    }

    /// Notes what the hit boxes do, for a new one to do what its neighbour in time does.
    void keepHit() {
        if constexpr (isHitBox) {
            for (const Seat& seat : seats_) {
                hits_.try_emplace(seat.item->start, seat.item->hit);
            }
        }
    }

    void removeWithdrawn() {
        for (model::Track& track : skill_->tracks) {
            if (auto* items = std::get_if<Items>(&track.items)) {
                Items staying;
                for (Item& item : *items) {
                    if (!withdrawn_.contains(&item)) {
                        staying.push_back(std::move(item));
                    }
                }
                *items = std::move(staying);
            }
        }
    }

    std::size_t trackFor(const std::string& name) {
        std::vector<model::Track>& tracks = skill_->tracks;
        const auto found = std::ranges::find_if(tracks, [&](const model::Track& track) {
            return std::holds_alternative<Items>(track.items) && track.name == name &&
                   !track.locked && track.when.empty();
        });
        if (found != tracks.end()) {
            return static_cast<std::size_t>(found - tracks.begin());
        }
        tracks.emplace_back().items = Items();
        tracks.back().name = name;
        return tracks.size() - 1;
    }

    void add(Mark mark) {
        mark.range = placed(retimings_->freshToMerged, mark);
        if (mark.range.start >= mark.range.end) {
            return;
        }
        Item item = made(mark);
        if constexpr (isHitBox) {
            if (const auto after = hits_.upper_bound(item.start); !hits_.empty()) {
                item.hit = (after == hits_.begin() ? after : std::prev(after))->second;
                model::clearIds(slotOf(item));
            }
        }
        const std::size_t track = trackFor(isEvent ? "" : mark.of);
        std::get<Items>(skill_->tracks[track].items).push_back(std::move(item));
        touched_.insert(track);
        ++tally_->added;
        ++following_;
    }

    void sortTracks() {
        for (const std::size_t track : touched_) {
            std::ranges::stable_sort(std::get<Items>(skill_->tracks[track].items), {},
                                     [](const Item& item) { return rangeOf(item).start; });
        }
    }

    model::Skill* skill_;
    const Retimings* retimings_;
    Tally* tally_;
    std::vector<Seat> seats_; ///< Good until removeWithdrawn().
    std::set<const Item*> withdrawn_;
    std::set<std::size_t> touched_;
    std::map<int, model::Hit> hits_;
    int following_ = 0;
};

int itemsBesidePictures(const model::Skill& skill) {
    int count = 0;
    for (const model::Track& track : skill.tracks) {
        model::forEachItem(track, [&]<class Item>(const Item&) {
            count += std::is_same_v<Item, model::AnimationClip> ? 0 : 1;
        });
    }
    return count;
}

} // namespace

void Tally::report(const changes::Counts& texts, const model::Skill& skill,
                   Diagnostics& out) const {
    for (const auto& [count, text] : {std::pair(added, texts.added),
                                      {removed, texts.removed},
                                      {changed, texts.changed},
                                      {kept, texts.kept}}) {
        if (count > 0) {
            out.push_back(text.at(placeOf(skill.id), {skill.name, std::to_string(count)}));
        }
    }
}

Diagnostics mergeSkill(model::Skill& skill, const SkillMerge& merge) {
    using Type = model::ImportedType;
    const int oldLength = skill.length;
    Tally pictures;
    Tally boxes;
    Tally events;
    const Retimings retimings = mergePictures(skill, merge, pictures);
    int following =
        ItemMerger<model::HitBoxClip>(skill, retimings, boxes).merge(merge, Type::HitBox);
    following +=
        ItemMerger<model::HurtBoxClip>(skill, retimings, boxes).merge(merge, Type::HurtBox);
    following += ItemMerger<model::EventKey>(skill, retimings, events).merge(merge, Type::Event);

    Diagnostics said;
    const Place place = placeOf(skill.id);
    if (skill.loop == merge.base.loop && skill.loop != merge.fresh.loop) {
        skill.loop = merge.fresh.loop;
        said.push_back(
            (skill.loop ? changes::loopBegins : changes::loopEnds).at(place, {skill.name}));
    }
    skill.length = std::max(skill.length, model::leastLength(skill));
    if (skill.length != oldLength) {
        said.push_back(changes::lengthChanged.at(
            place, {skill.name, std::to_string(oldLength), std::to_string(skill.length)}));
    }
    pictures.report(changes::pictures, skill, said);
    boxes.report(changes::boxes, skill, said);
    events.report(changes::events, skill, said);
    if (const int staying = itemsBesidePictures(skill) - following;
        retimings.movesPictures && staying > 0) {
        said.push_back(changes::ownStay.at(place, {skill.name, std::to_string(staying)}));
    }
    return said;
}

} // namespace waza::imports
