#pragma once

#include "core/model/geometry.h"
#include "core/model/tracks/item.h"

namespace waza::model {

struct HurtBoxClip : Clip {
    static constexpr std::string_view tag = "HurtBox";
    KeyedShape shape;
};

inline void describe(Fields<HurtBoxClip>& fields) {
    describeItem(
        fields,
        "A hurt box. While any is active, the unit is hit on its hurt boxes instead of its body.");
    fields
        .add("shape", &HurtBoxClip::shape, "Shape",
             "The shape of the hurt box. It cannot be a sector.")
        .spliced();
}

} // namespace waza::model
