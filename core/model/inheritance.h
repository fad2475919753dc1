#pragma once

#include "core/model/project.h"

#include <set>

// What a character has from the one that it extends, a skill from its base, and a hit from its
// preset. The `merge` rule on each field's row decides.
//
// All of it copes with faulty data: an unknown name or a cycle ends a chain. An inherited state,
// transition or handler keeps its id, which is that of the object in the base. One that overrides
// has its own.
namespace waza::model {

/// The character, then its base, and so on.
std::vector<const Character*> lineageOf(const Project& project, const Character& character);

/// The character, then all that extend it, however indirectly.
std::vector<const Character*> descendantsOf(const Project& project, const Character& character);

/// The character as it plays: with all that it inherits.
Character flattened(const Project& project, const Character& character);
/// All that its bases hand down; empty where it has none. Reverting a part gives it this one's.
Character inheritedBy(const Project& project, const Character& character);
/// The project with each character as it plays. Those with no base stay shared.
Project withCharactersFlattened(Project project);

/// What matches an element of a merged list or map with those of the base. Empty where such
/// elements never match.
std::string mergeKeyOf(View list, std::size_t element);
std::string mergeKeyOf(View record);
/// The keys of the transitions that the character's bases give, which its own may replace.
std::set<std::string> inheritedTransitionKeys(const Project& project, const Character& character);
/// Whether an element that overrides is merged with the base's, field by field.
bool mergesFields(const Type& element);
/// What a character, a skill or a hit inherits from. Empty for none, and for other records.
std::string_view baseNameOf(View record);

enum class Origin : std::uint8_t {
    Own,        ///< The base has no such part.
    Inherited,  ///< Only the base gives it.
    Overridden, ///< It is set in place of the base's. To revert it, leave it out.
};

/// Of one field of a character, a state, a skill or a hit. `inherited` is a record of the same
/// type: from inheritedBy(), or that one's state of the same name.
Origin originOfField(View own, View inherited, const Field& field);

/// The hit's preset, then that one's, and so on.
std::vector<const HitPreset*> presetsOf(const Project& project, const Hit& hit);
/// The hit as it plays: with the fields of its presets.
Hit flattened(const Project& project, const Hit& hit);
Hit inheritedBy(const Project& project, const Hit& hit);

/// The skill, then its base, and so on.
std::vector<const Skill*> basesOf(const Project& project, const Skill& skill);
/// The skill with the cooldown, cost and data of its bases.
Skill flattened(const Project& project, const Skill& skill);
Skill inheritedBy(const Project& project, const Skill& skill);

/// Leaves out every field in `value` that is written with its default. False if there was none.
bool unsetWrittenDefaults(Slot value);

} // namespace waza::model
