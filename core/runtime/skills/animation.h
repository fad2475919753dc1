#pragma once

#include "core/runtime/physics/solids/hull.h"
#include "core/runtime/world/unit_ref.h"

// A model's clips: where a layer is in them, its bones and its root motion. A *position* is a place
// in the skill, in frameParts. A frame shows the pose at its own end, so a clip of N frames covers
// all of its range at any frame rate.
namespace waza::runtime {

/// The positions that this tick has played.
struct PlayedSpan {
    int from = 0;
    int to = 0;
};
/// Only while a skill runs.
PlayedSpan playedSpanOf(const UnitRef& self);

/// One of the running skill's bones through a span, in the unit's axes. With no bone, it is the
/// unit.
class BoneSweep {
public:
    BoneSweep(const UnitRef& self, Index bone, PlayedSpan span);
    /// `part / whole` of the way through the span.
    Basis at(std::int64_t part, std::int64_t whole) const;

private:
    const model::BonePath* path_ = nullptr;
    std::int64_t from_ = 0;
    std::int64_t to_ = 0;
};

/// The offset in the arena of an `origin` with its mount, as the frame that is being opened has it.
/// `transform` turns the origin, but a bone is where the unit has it. Only a 3D arena has a z.
Vector3 mounted(const UnitRef& self, Point origin, const compiled::Mount& mount,
                const Transform& transform);
/// How far the running skill's root motion has gone by then, in the unit's axes. Where clips
/// overlap, only the one that shows moves the unit.
Point rootAt(const UnitRef& self, int position);

/// The sprite that the layer shows. A skill that has finished keeps its last.
Pose poseOf(const UnitRef& self);

/// As the layer leaves its skill for `next`, which may be none.
void beginFade(const UnitRef& self, Index next);
/// In Play.
void advanceFade(const UnitRef& self);
/// Fills in what the layer plays, what it fades from, and the weight.
void describeClips(const UnitRef& self, LiveLayer& live);

} // namespace waza::runtime
