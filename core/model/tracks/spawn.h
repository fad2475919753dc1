#pragma once

#include "core/model/geometry.h"
#include "core/model/tracks/aiming.h"
#include "core/model/tracks/item.h"

namespace waza::model {

struct SpawnKey : Keyframe {
    static constexpr std::string_view tag = "Spawn";

    std::string character;
    Point origin;
    Aiming aiming;
    Expression lifetime;
    std::string team;
    std::string state;
    Map<Expression> variables;
};

inline void describe(Fields<SpawnKey>& fields) {
    describeItem(
        fields,
        "Summons a new unit. This unit is its owner, and it starts with its owner's target.");
    fields.add("character", &SpawnKey::character, "Character", "The character to summon.")
        .refers(Referent::Character)
        .required();
    fields.add("origin", &SpawnKey::origin, "Origin",
               "Where the summon appears, measured from its anchor.");
    fields
        .add("aiming", &SpawnKey::aiming, "Aiming",
             "The point that it is placed from, and the direction that it points in.")
        .spliced();
    fields
        .add("lifetime", &SpawnKey::lifetime, "Lifetime",
             "How long the summon lasts. If empty, it stays until it is despawned.")
        .in("ticks");
    fields.add("team", &SpawnKey::team, "Team",
               "The summon's team. If empty, it is on its owner's team.");
    fields
        .add("state", &SpawnKey::state, "Start state",
             "The state that the unit starts in, instead of the character's entry state.")
        .refers(Referent::State);
    fields
        .add("variables", &SpawnKey::variables, "Variables",
             "Starting values for the summon's variables, instead of its character's defaults. The "
             "expressions read the owner.")
        .keysRefer(Referent::Variable)
        .as(Role::AnyValue);
}

} // namespace waza::model
