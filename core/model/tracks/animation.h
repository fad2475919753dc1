#pragma once

#include "core/model/geometry.h"
#include "core/model/tracks/item.h"

namespace waza::model {

struct AnimationClip : Clip {
    static constexpr std::string_view tag = "Animation";
    std::string sprite;
    std::string sheet;
    Point offset;
};

inline void describe(Fields<AnimationClip>& fields) {
    describeItem(fields, "Shows one sprite for the length of the clip.");
    fields.add("sprite", &AnimationClip::sprite, "Sprite", "The picture to show.")
        .refers(Referent::Sprite)
        .required();
    fields.add("sheet", &AnimationClip::sheet, "Sheet", "By default, that of the character.")
        .refers(Referent::Sheet);
    fields.add("offset", &AnimationClip::offset, "Offset", "Moves the picture, not the unit.");
}

} // namespace waza::model
