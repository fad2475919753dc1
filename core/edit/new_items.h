#pragma once

#include "core/edit/timeline_items.h"

// Makes keyframes and clips that work at once, and names them.
namespace waza::edit {

/// Adds an item to a track, and gives its id; 0 where the track is locked or of an unknown type.
///
/// A clip with an empty span gets a usual length. A Sound or Effect item in a project that has no
/// sound or effect declares one. `character` is the id of the one to prefer, as in playerOf().
ObjectId addItem(model::Project& project, ObjectId track, Span span, ObjectId character);

/// The field that names an item of this type, such as `state` or `sprite`. Null if it has none.
const Field* nameFieldOf(const Type& item);
/// What that field holds; of a list, the first.
std::string nameOfItem(View item);
void setNameOfItem(Slot item, const std::string& name);

} // namespace waza::edit
