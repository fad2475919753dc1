#pragma once

#include "core/model/tracks/aiming.h"
#include "core/model/tracks/chain.h"
#include "core/model/tracks/hit.h"

namespace waza::model {

struct AreaKey : Keyframe {
    static constexpr std::string_view tag = "Area";
    Point origin;
    Aiming aiming;
    bool follows = false;
    Expression lifetime{"60"};
    Expression period;
    std::string insideStatus;
    Expression strength;
    Chain chain;
    std::string look;
    Shape shape;
    Solid solid;
    Hit hit;
};

inline void describe(Fields<AreaKey>& fields) {
    describeItem(fields, "Creates an area that stays even after the skill ends, such as a zone, an "
                         "aura or an explosion.");
    fields.add("origin", &AreaKey::origin, "Origin",
               "The area's position, measured from its anchor.");
    fields
        .add("aiming", &AreaKey::aiming, "Aiming",
             "The point that it is placed from, and the direction that it points in.")
        .spliced();
    fields.add("follows", &AreaKey::follows, "Follows",
               "The area moves with the unit, like an aura.");
    fields.add("lifetime", &AreaKey::lifetime, "Lifetime", "How long the area lasts.").in("frames");
    fields
        .add("period", &AreaKey::period, "Period",
             "The area hits everyone inside when it appears, and again at this interval. If empty, "
             "it hits each unit only once.")
        .in("frames");
    fields
        .add("inside_status", &AreaKey::insideStatus, "Status inside",
             "A status that affected units have for as long as they are inside the area.")
        .refers(Referent::Status);
    fields.add("strength", &AreaKey::strength, "Strength",
               "Lets the area stop enemy projectiles that also have a strength. In a clash, each "
               "loses as much strength as the other has.");
    fields
        .add("chain", &AreaKey::chain, "Chain",
             "Lets another projectile or area of this skill start this one.")
        .spliced();
    fields.add("look", &AreaKey::look, "Look", "The effect that shows the area.")
        .refers(Referent::Effect);
    fields
        .add("shape", &AreaKey::shape, "Shape",
             "The shape that hits, relative to the area's position.")
        .spliced();
    fields
        .add("solid", &AreaKey::solid, "Solid",
             "The shape that hits, relative to the area's position.")
        .spliced();
    fields.add("hit", &AreaKey::hit, "Hit", "What the hit does to its victim.").spliced();
}

} // namespace waza::model
