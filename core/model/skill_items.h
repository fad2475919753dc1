#pragma once

#include "core/model/skill.h"

namespace waza::model {

/// The skill's clips or keyframes of one type, track by track.
template <class Item> std::vector<const Item*> itemsOf(const Skill& skill) {
    std::vector<const Item*> all;
    for (const Track& track : skill.tracks) {
        if (const auto* items = std::get_if<std::vector<Item>>(&track.items)) {
            for (const Item& item : *items) {
                all.push_back(&item);
            }
        }
    }
    return all;
}

} // namespace waza::model
