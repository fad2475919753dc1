#include "core/import/timelines.h"

#include <map>
#include <span>

namespace waza::imports {
namespace {

model::ImportedItem itemOf(model::ImportedType type, const std::string& of, int start, int end) {
    model::ImportedItem item;
    item.type = type;
    item.of = of;
    item.start = start;
    item.end = end;
    return item;
}

/// A box that goes on as it was lengthens its clip.
void addToLane(std::vector<model::ImportedItem>& lane, model::ImportedItem item) {
    if (!lane.empty() && lane.back().end >= item.start && lane.back().box == item.box) {
        lane.back().end = item.end;
    } else {
        lane.push_back(std::move(item));
    }
}

model::ImportedSkill timelineOf(const std::string& name, std::span<const Frame> frames, bool loops,
                                const std::vector<Slice>& slices) {
    using Type = model::ImportedType;
    model::ImportedSkill skill;
    skill.animation = name;
    skill.loop = loops;
    std::map<std::size_t, std::vector<model::ImportedItem>> lanes;
    const int length = ticksOf(frames);
    int start = 0;
    for (const Frame& frame : frames) {
        const int end = start + frame.ticks;
        if (frame.sprite.empty() && start > 0 && skill.items.back().of.empty()) {
            skill.items.back().end = end; // In a skill, two gaps in a row are one.
        } else if (frame.ticks > 0) {
            skill.items.push_back(itemOf(Type::Picture, frame.sprite, start, end));
            skill.items.back().offset = frame.sprite.empty() ? Point() : frame.offset;
        }
        for (const auto& [slice, box] : frame.boxes) {
            const bool hits = slices[slice].role == model::SliceRole::Hit;
            const int first = tickOfDropped(start, length);
            if (hits || frame.ticks > 0) {
                model::ImportedItem item =
                    itemOf(hits ? Type::HitBox : Type::HurtBox, slices[slice].name, first,
                           std::max(end, first + 1));
                item.box = box;
                addToLane(lanes[slice], std::move(item));
            }
        }
        start = end;
    }
    for (const auto& [slice, lane] : lanes) {
        skill.items.insert(skill.items.end(), lane.begin(), lane.end());
    }
    return skill;
}

} // namespace

std::vector<model::ImportedSkill> timelinesOf(const Animation& animation,
                                              const std::vector<Slice>& slices) {
    std::vector skills{timelineOf(animation.name, animation.played(), animation.loops, slices)};
    for (const Cue& cue : animation.events) {
        skills[0].items.push_back(
            itemOf(model::ImportedType::Event, cue.event, cue.frame, cue.frame + 1));
        skills[0].items.back().data = cue.data;
    }
    if (animation.loopStart > 0) {
        skills.push_back(timelineOf(animation.name + "_loop",
                                    std::span(animation.frames).subspan(animation.loopStart), true,
                                    slices));
    }
    return skills;
}

} // namespace waza::imports
