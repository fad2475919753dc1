#pragma once

#include "core/model/geometry.h"
#include "core/model/tracks/item.h"

namespace waza::model {

struct AnimationClip : Clip {
    static constexpr std::string_view tag = "Animation";
    std::string sprite;
    std::string sheet;
    Point offset;
    std::string clip;
    Fixed from;
    std::optional<Fixed> to;
    int blend = 0;
    bool rootMotion = true;
};

inline void describe(Fields<AnimationClip>& fields) {
    describeItem(
        fields,
        "Shows one sprite, or plays part of a model's animation, for the length of the clip.");
    fields.add("sprite", &AnimationClip::sprite, "Sprite", "The picture to show.")
        .refers(Referent::Sprite);
    fields
        .add("sheet", &AnimationClip::sheet, "Sheet",
             "The sheet that holds the sprite. By default, the character's sheet.")
        .refers(Referent::Sheet);
    fields.add("offset", &AnimationClip::offset, "Offset", "Moves the picture, not the unit.");
    fields.add("clip", &AnimationClip::clip, "Model clip", "An animation of the character's model.")
        .refers(Referent::ModelClip)
        .needs("models");
    fields
        .add("from", &AnimationClip::from, "From",
             "The time in the model's clip at which playback starts.")
        .in("s")
        .range(0, limits::clipSeconds)
        .needs("models");
    fields
        .add("to", &AnimationClip::to, "To",
             "The time in the model's clip at which playback ends, by default its end. The range "
             "is stretched to fit this clip's frames.")
        .in("s")
        .range(0, limits::clipSeconds)
        .needs("models");
    fields
        .add("blend", &AnimationClip::blend, "Cross-fade",
             "How long the animation takes to blend in from the previous pose. The blend never "
             "moves hit boxes.")
        .in("frames")
        .range(0, limits::skillFrames)
        .needs("models");
    fields
        .add("root_motion", &AnimationClip::rootMotion, "Root motion",
             "The animation's root motion moves the unit. If off, the animation plays in place.")
        .needs("models");
}

} // namespace waza::model
