#include "core/import/merge/skill_merge.h"

#include <algorithm>

namespace waza::imports {
namespace {

using AnimationClips = std::vector<model::AnimationClip>;

/// The pictures of a skill, end to end. A gap is a picture with no sprite.
class Strip {
public:
    /// A sprite, and how often it has shown before.
    using Key = std::pair<std::string, int>;
    struct Cel {
        Key key;
        model::AnimationClip clip;

        int ticks() const { return clip.end - clip.start; }
        Range range() const { return {clip.start, clip.end}; }
    };

    void append(const model::AnimationClip& clip) {
        appendAs({clip.sprite, shown_[clip.sprite]++}, clip, clip.end - clip.start);
    }
    void appendAs(const Key& key, model::AnimationClip clip, int ticks) {
        clip.start = end();
        clip.end = clip.start + ticks;
        places_[key] = cels_.size();
        cels_.push_back({key, std::move(clip)});
    }
    void fillTo(int frame) {
        if (frame > end()) {
            appendAs({"", shown_[""]++}, {}, frame - end());
        }
    }

    int end() const { return cels_.empty() ? 0 : cels_.back().clip.end; }
    const std::vector<Cel>& cels() const { return cels_; }
    const Cel* find(const Key& key) const {
        const auto found = places_.find(key);
        return found == places_.end() ? nullptr : &cels_[found->second];
    }

    Retiming to(const Strip& other) const {
        Retiming retiming;
        int last = 0;
        for (const Cel& cel : cels_) {
            const Cel* twin = other.find(cel.key);
            retiming.pictures.emplace_back(cel.range(),
                                           twin == nullptr ? Range{last, last} : twin->range());
            last = retiming.pictures.back().second.end;
        }
        return retiming;
    }

    bool hasOrderOf(const Strip& other) const {
        return std::ranges::equal(cels_, other.cels_, {}, &Cel::key, &Cel::key);
    }

private:
    std::vector<Cel> cels_;
    std::map<std::string, int> shown_;
    std::map<Key, std::size_t> places_;
};

Strip stripOf(const model::ImportedSkill& timeline, const SkillMerge& merge) {
    Strip strip;
    for (const model::ImportedItem& item : timeline.items) {
        // A file that was edited by hand may hold anything.
        if (item.type == model::ImportedType::Picture && item.end > strip.end()) {
            const auto named = merge.spriteNames.find(item.of);
            model::AnimationClip clip;
            clip.start = strip.end();
            clip.end = item.end;
            clip.sprite = named == merge.spriteNames.end() ? item.of : named->second;
            clip.sheet = merge.sheet;
            clip.offset = item.offset;
            strip.append(clip);
        }
    }
    return strip;
}

/// Where clips overlap, the later one shows.
Strip stripOf(AnimationClips clips, int length) {
    std::ranges::stable_sort(clips, {}, &model::AnimationClip::start);
    Strip strip;
    for (std::size_t i = 0; i < clips.size(); ++i) {
        strip.fillTo(clips[i].start);
        const int end =
            i + 1 < clips.size() ? std::min(clips[i].end, clips[i + 1].start) : clips[i].end;
        clips[i].end = std::max(end, clips[i].start + 1);
        strip.append(clips[i]);
    }
    strip.fillTo(length);
    return strip;
}

/// The track that has most of the imported pictures.
model::Track* pictureTrack(model::Skill& skill, const Strip& base) {
    model::Track* best = nullptr;
    std::ptrdiff_t bestCount = 0;
    for (model::Track& track : skill.tracks) {
        if (const auto* clips = std::get_if<AnimationClips>(&track.items)) {
            const auto count = std::ranges::count_if(
                *clips, [&](const auto& clip) { return base.find({clip.sprite, 0}) != nullptr; });
            if (count > bestCount) {
                best = &track;
                bestCount = count;
            }
        }
    }
    return best;
}

/// The designer's order if it is their own, with each new picture after the one that it follows.
std::vector<Strip::Key> mergedOrder(const Strip& base, const Strip& own, const Strip& fresh) {
    std::vector<Strip::Key> order;
    const bool followsSource = own.hasOrderOf(base);
    std::map<Strip::Key, std::vector<Strip::Key>> followers;
    std::vector<Strip::Key>* after = &order;
    for (const Strip::Cel& cel : fresh.cels()) {
        if (!followsSource && own.find(cel.key) != nullptr) {
            after = &followers[cel.key];
        } else if (followsSource || base.find(cel.key) == nullptr) {
            after->push_back(cel.key);
        }
    }
    for (const Strip::Cel& cel : own.cels()) {
        if (!followsSource && (fresh.find(cel.key) != nullptr || base.find(cel.key) == nullptr)) {
            order.push_back(cel.key);
            order.insert(order.end(), followers[cel.key].begin(), followers[cel.key].end());
        }
    }
    return order;
}

Strip mergedStrip(const Strip& base, const Strip& own, const Strip& fresh, Tally& tally) {
    Strip merged;
    const std::vector<Strip::Key> order = mergedOrder(base, own, fresh);
    for (const Strip::Key& key : order) {
        const Strip::Cel* was = base.find(key);
        const Strip::Cel* mine = own.find(key);
        const Strip::Cel* theirs = fresh.find(key);
        const int shown = key.first.empty() ? 0 : 1;
        model::AnimationClip clip = (mine == nullptr ? theirs : mine)->clip;
        int ticks = clip.end - clip.start;
        if (mine == nullptr) {
            tally.added += shown;
        } else if (was != nullptr && theirs != nullptr) {
            const bool isTuned = ticks != was->ticks();
            ticks = isTuned ? ticks : theirs->ticks();
            clip.offset = clip.offset == was->clip.offset ? theirs->clip.offset : clip.offset;
            tally.kept += ticks != theirs->ticks() && theirs->ticks() != was->ticks() ? 1 : 0;
            const std::size_t index = merged.cels().size();
            const bool isMoved = order.size() == own.cels().size() && own.cels()[index].key != key;
            if (isMoved || ticks != mine->ticks() || clip.offset != mine->clip.offset) {
                tally.changed += shown;
            }
        }
        merged.appendAs(key, std::move(clip), ticks);
    }
    tally.removed = static_cast<int>(std::ranges::count_if(own.cels(), [&](const Strip::Cel& cel) {
        return !cel.key.first.empty() && merged.find(cel.key) == nullptr;
    }));
    return merged;
}

} // namespace

Range Retiming::operator()(Range range) const {
    const auto pictureAt = [&](int frame) {
        const auto after = std::ranges::upper_bound(
            pictures, frame, {}, [](const auto& picture) { return picture.first.start; });
        return after == pictures.begin() ? *after : *std::prev(after);
    };
    if (pictures.empty()) {
        return range;
    }
    const auto [firstFrom, firstTo] = pictureAt(range.start);
    const auto [lastFrom, lastTo] = pictureAt(range.end - 1);
    return {std::min(firstTo.start + range.start - firstFrom.start,
                     std::max(firstTo.start, firstTo.end - 1)),
            range.end == lastFrom.end
                ? lastTo.end
                : std::min(lastTo.start + range.end - lastFrom.start, lastTo.end)};
}

Retimings mergePictures(model::Skill& skill, const SkillMerge& merge, Tally& tally) {
    const Strip base = stripOf(merge.base, merge);
    const Strip fresh = stripOf(merge.fresh, merge);
    model::Track* track = pictureTrack(skill, base);
    const Strip own =
        stripOf(track == nullptr ? AnimationClips() : std::get<AnimationClips>(track->items),
                merge.base.items.empty() ? 0 : skill.length);
    Strip merged = mergedStrip(base, own, fresh, tally);
    if ((track != nullptr && track->locked) || merged.end() > limits::skillFrames) {
        tally = {.kept = tally.added + tally.removed + tally.changed + tally.kept};
        merged = own;
    }
    Retimings retimings{base.to(own), base.to(fresh), fresh.to(merged)};
    AnimationClips clips;
    for (const Strip::Cel& cel : merged.cels()) {
        if (!cel.key.first.empty()) {
            const Strip::Cel* mine = own.find(cel.key);
            retimings.movesPictures |= mine != nullptr && mine->clip.start != cel.clip.start;
            clips.push_back(cel.clip);
        }
    }
    if (retimings.movesPictures || tally.added + tally.removed + tally.changed > 0) {
        (track == nullptr ? skill.tracks.emplace_back() : *track).items = std::move(clips);
    }
    skill.length = std::max(1, merged.end());
    return retimings;
}

} // namespace waza::imports
