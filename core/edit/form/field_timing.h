#pragma once

#include "core/edit/objects.h"

// Keeps a skill valid when its frames are given as numbers rather than dragged in the timeline.
namespace waza::edit {

/// Whether `field` of `object` is a skill's length or loop, or the frame or an edge of an item.
bool isTiming(View object, const Field& field);

/// Sets such a field as the timeline would. An edge that would cross the other moves the whole
/// clip if `mayMove`, and otherwise stops short of it.
Diagnostics setTiming(model::Project& project, ObjectId object, const Field& field,
                      std::string_view text, bool mayMove);

/// Puts a new keyframe, clip, shape key or script step just after `previous`.
void placeAfter(Slot item, View previous);

/// Makes the skill that holds `object`, if one does, long enough for what it holds.
void lengthenToFit(model::Project& project, ObjectId object);

} // namespace waza::edit
