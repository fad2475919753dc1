#pragma once

#include "core/edit/objects.h"

// The names that a field of some object can use, and the making of those that are missing.
namespace waza::edit {

/// A character that plays the skill: `preferred` if it does, or if none does. May be null.
const model::Character* playerOf(const model::Project& project, const model::Skill& skill,
                                 const model::Character* preferred);

/// The characters that `object` belongs to, or that use its skill. All, where none does.
/// With `playersSuffice`, those that only refer to a skill are left out where some play it, which
/// saves compiling the characters. A valid name is one that the players have too.
std::vector<const model::Character*>
charactersInScope(const model::Project& project, ObjectId object, bool playersSuffice = false);

/// The sheet that the sprite names in `object` are on. Null where there is none.
const model::Sheet* sheetInScope(const model::Project& project, ObjectId object);

/// The character's `sheet` or `model`, or else that of its nearest base that has one.
const std::string& assetOf(const model::Project& project, const model::Character& character,
                           std::string model::Character::* asset);

/// The model whose import made the skill. Null where there is none.
const model::Model* importedFrom(const model::Project& project, const model::Skill& skill);

/// The model that the clips, bones and meshes in `object` are of. Null where there is none.
const model::Model* modelInScope(const model::Project& project, ObjectId object);

/// Whether a scenario has that kind of arena; given a character, one that it is in.
bool hasArena(const model::Project& project, ArenaKind kind,
              const model::Character* character = nullptr);
/// A scenario in which a player controls the character: `preferred`, if it is one or none is.
ObjectId scenarioToPlay(const model::Project& project, const model::Character& character,
                        ObjectId preferred);

/// Whether writing a name of this kind is all that it takes to have one.
bool needsNoDeclaration(Referent what);

/// Each once. Of names that need no declaration, those that are in use.
std::vector<std::string> namesInScope(const model::Project& project, ObjectId object,
                                      Referent what);

/// What a picker offers for one field of `object`: those of namesInScope() that fit there, and `*`
/// where that does.
std::vector<std::string> namesForField(const model::Project& project, ObjectId object,
                                       const Field& field);

/// Whether createInScope() would add something.
bool canCreateInScope(const model::Project& project, ObjectId object, Referent what,
                      const std::string& name);
void createInScope(model::Project& project, ObjectId object, Referent what,
                   const std::string& name);

} // namespace waza::edit
