#pragma once

#include "core/model/project.h"

// What a character has from the one that it extends, and a hit from its preset.
//
// All of it copes with faulty data: an unknown name or a cycle ends a chain. An inherited state,
// transition or handler keeps its id, which is that of the object in the base. One that overrides
// has its own.
namespace waza::model {

/// The character, then its base, and so on.
std::vector<const Character*> lineageOf(const Project& project, const Character& character);

/// The character, then all that extend it, however indirectly.
std::vector<const Character*> heirsOf(const Project& project, const Character& character);

/// The character as it plays: with all that it inherits.
Character flattened(const Project& project, const Character& character);
/// Its base as that plays; empty where it has none. Reverting a part gives it this one's.
Character inheritedBy(const Project& project, const Character& character);
/// The project with each character as it plays. Those with no base stay shared.
Project withCharactersFlattened(Project project);

/// Whether `own` takes the place of `inherited`: they have the same `from`, `to` and `on`.
bool overrides(const Transition& own, const Transition& inherited);

enum class Origin : std::uint8_t {
    Own,        ///< The base has no such part.
    Inherited,  ///< Only the base gives it.
    Overridden, ///< Both do. To revert it, take it out of the heir.
};

/// Of one field of a character, a state or a hit. `inherited` is a record of the same type: from
/// inheritedBy(), that one's state of the same name, or from presetOf().
Origin originOfField(View own, View inherited, const Field& field);

/// The hit's preset, then that one's, and so on.
std::vector<const HitPreset*> presetsOf(const Project& project, const Hit& hit);
/// The hit as it plays: with the fields of its presets.
Hit flattened(const Project& project, Hit hit);
/// What it would be if it gave nothing but `preset`.
Hit presetOf(const Project& project, const Hit& hit);

} // namespace waza::model
