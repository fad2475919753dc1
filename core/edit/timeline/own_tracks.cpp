#include "core/edit/timeline/own_tracks.h"

#include "core/base/message.h"
#include "core/base/translation.h"

#include <algorithm>

namespace waza::edit {
namespace {

template <class To, class From> void convertItems(model::Track& track) {
    if (holds<To>(track)) {
        return;
    }
    std::vector<To> converted;
    if (auto* items = std::get_if<std::vector<From>>(&track.items)) {
        converted.reserve(items->size());
        for (From& item : *items) {
            To& made = converted.emplace_back();
            static_cast<Object&>(made) = item;
            place(made, spanOf(item));
            made.data = std::move(item.data);
        }
    }
    track.items = std::move(converted);
}

bool isOfType(const model::Track& track, const model::TrackType& type) {
    return isOwnTrack(track) && track.customType == type.name;
}

} // namespace

bool isOwnTrack(const model::Track& track) {
    return holds<model::CustomClip>(track) || holds<model::CustomKeyframe>(track);
}

bool isOwnItem(const Type& item) {
    return &item == &typeOf<model::CustomClip>() || &item == &typeOf<model::CustomKeyframe>();
}

const model::TrackType* ownTypeOf(const model::Project& project, const model::Track& track) {
    return isOwnTrack(track) ? model::findNamed(project.trackTypes, track.customType) : nullptr;
}

std::string typeTitleOf(const model::Track& track) {
    if (!isOwnTrack(track)) {
        return translated(model::typeName(track));
    }
    return track.customType.empty() ? translated("Custom type") : track.customType;
}

void setOwnType(model::Track& track, const model::TrackType& type) {
    track.customType = type.name;
    if (type.kind == model::ItemKind::Clips) {
        convertItems<model::CustomClip, model::CustomKeyframe>(track);
    } else {
        convertItems<model::CustomKeyframe, model::CustomClip>(track);
    }
}

void conformTracks(model::Project& project, const model::TrackType& type) {
    for (Shared<model::Skill>& skill : project.skills) {
        for (std::size_t i = 0; i < skill->tracks.size(); ++i) {
            if (isOfType(skill->tracks[i], type)) {
                setOwnType(skill.edit().tracks[i], type);
            }
        }
    }
}

std::vector<Place> usesOfField(const model::Project& project, const model::TrackType& type,
                               const std::string& field) {
    std::vector<Place> places;
    const auto note = [&]<class Item>([[maybe_unused]] const Item& item) {
        if constexpr (requires { item.data; }) {
            if (findEntry(item.data, field) != nullptr) {
                places.push_back(placeOf(item.id, "data/" + pointerStep(field)));
            }
        }
    };
    for (const auto& skill : project.skills) {
        for (const model::Track& track : skill->tracks) {
            if (isOfType(track, type)) {
                model::forEachItem(track, note);
            }
        }
    }
    return places;
}

} // namespace waza::edit
