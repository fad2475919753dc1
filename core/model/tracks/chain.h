#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

enum class StartedOn : std::uint8_t { End, Hit, Wall };

inline Choices choicesOf(StartedOn /*on*/) {
    return {"end", "hit", "wall"};
}

/// How the projectiles and areas of one skill start each other.
struct Chain {
    std::string name;
    std::string startedBy;
    StartedOn startedOn = StartedOn::End;
};

inline void describe(Fields<Chain>& fields) {
    fields.named("Chain", "How the projectiles and areas of one skill start each other.");
    fields
        .add(
            "name", &Chain::name, "Name",
            "A name by which another projectile or area can refer to this one in its `started_by`.")
        .names(Referent::Projectile)
        .needs("projectile_chains");
    fields
        .add("started_by", &Chain::startedBy, "Started by",
             "The name of a projectile or an area in this skill that starts this one at its own "
             "position. This keyframe's frame is then ignored.")
        .refers(Referent::Projectile)
        .needs("projectile_chains");
    fields
        .add("started_on", &Chain::startedOn, "Started on",
             "When this one starts: when the `started_by` projectile or area ends in any way, hits "
             "a victim, or meets a wall or the floor.")
        .needs("projectile_chains");
}

} // namespace waza::model
