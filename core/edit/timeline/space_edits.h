#pragma once

#include "core/edit/timeline/timeline_items.h"

// Edits of where things are: shapes, origins and units.
namespace waza::edit {

/// Makes `shape` that of the clip `offset` frames in: its first shape, or a key.
void keyShape(model::KeyedShape& keyed, int offset, const model::Shape& shape);

/// Gives a hit or hurt clip this shape on a frame of its skill, or a projectile this shape, or a
/// character this body.
void setShape(model::Project& project, ObjectId owner, int frame, const model::Shape& shape);

/// Of an Effect clip, or a Projectile or Spawn keyframe. An Attach clip gets it as its offset on
/// that frame of the skill.
void setOrigin(model::Project& project, ObjectId item, int frame, Point origin);

/// Where a scenario's unit starts.
void placeUnit(model::Project& project, ObjectId unit, Point place);

/// Adds a clip of the type `HitBox` or `HurtBox` from `frame` on, and gives its id. It lasts as
/// long as the sprite there, or else a few frames, and goes on the first track that has room.
ObjectId addShape(model::Project& project, ObjectId skill, std::string_view type, int frame,
                  const model::Shape& shape);

} // namespace waza::edit
