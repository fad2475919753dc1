#pragma once

#include "core/model/project.h"

// Starting points that play as they are. Names that the project has already get a number.
namespace waza::edit {

enum class SkillTemplate : std::uint8_t {
    Empty,
    Melee,
    Launcher,
    Projectile,
    Dash,
    Buff,
    Charges,
    Recast,
    ChainLightning,
    GroundZone,
    ExplosiveShot,
    Spread,
    Cleanse
};
enum class CharacterTemplate : std::uint8_t { Empty, Platformer, Moba };

/// A hero who walks, attacks and flinches, the keys for it, and a scenario with an opponent.
model::Project newProject();

/// It brings the statuses that it uses.
ObjectId addSkill(model::Project& project, SkillTemplate which);

/// All but the empty one bring their skills, their keys and a scenario.
ObjectId addCharacter(model::Project& project, CharacterTemplate which);

} // namespace waza::edit
