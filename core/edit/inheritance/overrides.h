#pragma once

#include "core/model/inheritance.h"

#include <functional>
#include <optional>

// Editing what a character or a skill has from its base, and a hit from its preset.
//
// An object keeps its id as it is overridden or reverted: the one that it hides takes another. So a
// selection, a drag and half-typed text all outlast the change.
namespace waza::edit {

/// What is being looked at: the open character, and objects that may be its own or inherited.
struct Viewpoint {
    ObjectId character = 0;
    std::vector<ObjectId> objects;
};

/// Whether the character has this state, transition or part of one from a base.
bool inherits(const model::Project& project, const model::Character& derived, ObjectId object);

/// The project with the objects as they play: the character, if they are its, skills with their
/// bases and hits with their presets. A search by id finds that character before its bases. None
/// where it would be the same.
std::optional<model::Project> withInherited(const model::Project& project, const Viewpoint& view);

/// Applies `change` to withInherited(), and keeps what then differs from the base as overrides. On
/// an error, such as a change that no override can say, the project stays as it was.
Diagnostics editInherited(model::Project& project, const Viewpoint& view,
                          const std::function<Diagnostics(model::Project&)>& change);

} // namespace waza::edit
