#pragma once

#include "core/gltf/cache.h"
#include "core/import/merge/merge.h"

// Makes a character that can be played at once out of imported art. Its states play the animations
// that are named for them, and its body and its attacks' hit boxes are fitted to the art.
namespace waza::imports {

/// As importInto(), and then adds the character, its keys and a scenario. A name that is taken gets
/// a number.
Imported importCharacter(model::Project project, const std::filesystem::path& folder,
                         const Source& source, const Map<bool>& loops, const std::string& name);

/// For an import that has just made the skills of `model`. No character has that name yet.
void makeCharacter(Imported& imported, const model::Model& model, const gltf::LoadedModel& posable,
                   const std::string& name, bool addsScenario);

/// The name to offer for a character that is made of a file called `stem`.
std::string proposeCharacterName(model::Project project, const std::string& stem);

} // namespace waza::imports
