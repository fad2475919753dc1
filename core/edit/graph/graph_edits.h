#pragma once

#include "core/model/project.h"

#include <span>

// Edits of a character's states and transitions. Each leaves every `entry` naming a state.
namespace waza::edit {

/// The layout of a state or of the layer's `*`, made if there is none yet.
model::NodeLayout& layoutOf(model::Character& character, const std::string& state,
                            std::string_view layer = model::firstLayer);

/// Gives each group and each layer whose entry is not one of its states its first, or else none.
void mendEntries(model::Character& character);

/// Adds `state` under a name that is free. The reference is good until the next state is added.
model::State& addState(model::Character& character, model::State state);

/// Removes states with all that they hold and all that leads to or from them, and transitions,
/// redirects and comments.
void removeFromGraph(model::Character& character, std::span<const ObjectId> ids);

/// Puts `to` in the place of `from` among the transition's sources. An empty `to` only takes
/// `from` out, unless it is the last.
void replaceSource(model::Transition& transition, const std::string& from, const std::string& to);

/// Moves states into `group`, or with an empty name to the top level. One that holds the group
/// stays where it is, and one inside another of them stays inside it.
void moveToGroup(model::Project& project, ObjectId character, std::span<const ObjectId> states,
                 const std::string& group);

/// Puts states in a new group, inside the innermost one that holds them all. Returns its id.
ObjectId groupStates(model::Project& project, ObjectId character, std::span<const ObjectId> states);

/// Removes a group and keeps its children. What left the group now leaves each of them, what
/// entered it enters its entry, and each blocks and interrupts what it did.
void ungroup(model::Project& project, ObjectId character, ObjectId group);

/// Has `moved` tried after `earlier` and before `later`, either of which may be 0. It changes the
/// place in the file first and priorities only if it must; all the others keep their order.
/// A derived character, flattened, changes only priorities: the places are its base's.
void reorderTransition(model::Character& character, ObjectId moved, ObjectId earlier,
                       ObjectId later);

} // namespace waza::edit
