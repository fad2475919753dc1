#pragma once

#include "core/model/geometry.h"
#include "core/model/tracks/aiming.h"
#include "core/model/tracks/item.h"

namespace waza::model {

struct EffectClip : Clip {
    static constexpr std::string_view tag = "Effect";
    std::string effect;
    Point origin;
    bool attached = true;
    Aiming aiming;
    Mount mount;
};

inline void describe(Fields<EffectClip>& fields) {
    describeItem(fields, "Shows an effect for the length of the clip.");
    fields.add("effect", &EffectClip::effect, "Effect", "The visual effect to show.")
        .refers(Referent::Effect)
        .required();
    fields.add("origin", &EffectClip::origin, "Origin",
               "The effect's position, measured from its anchor (by default, the unit's origin).");
    fields.add("mount", &EffectClip::mount, "Mount", "The height or the bone at which it appears.")
        .spliced();
    fields
        .add("aiming", &EffectClip::aiming, "Aiming",
             "The point that it is placed from, and the direction that it points in.")
        .spliced();
    fields.add("attached", &EffectClip::attached, "Attached",
               "The effect follows the unit and ends with the clip. If off, it stays where it "
               "appeared and plays to its end.");
}

} // namespace waza::model
