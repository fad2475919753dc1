#pragma once

#include "core/compile/tables.h"
#include "waza/world.h"

namespace waza::debug {

/// What the panels may read of a unit, beyond what World tells a game. It changes nothing, and is
/// good for as long as the world stays as it is.
class UnitView {
public:
    struct Transition {
        ObjectId source = 0;
        Name to; ///< After groups and redirects.
    };
    /// Where a clip stands, and which way it points.
    struct Transform {
        Point origin;
        int facing = 1;
        Fixed turn; ///< Degrees clockwise, before it is mirrored.
    };

    /// The world must contain the unit.
    UnitView(const World& world, UnitId unit) : world_(&world), unit_(unit) {}

    const compiled::Character& character() const;
    /// Null until it enters its first.
    const compiled::State* state() const;
    /// The one that runs, or null.
    const compiled::Skill* skill() const;
    /// The frame that the skill plays on the next tick.
    int nextFrame() const;
    /// Those that it would take on the next tick, given their event. Only with a state.
    std::vector<Transition> availableTransitions() const;
    /// None unless the item is of the running skill, and can aim.
    std::optional<Transform> transformOf(ObjectId item) const;

private:
    const World* world_;
    UnitId unit_;
};

const Arena& arenaOf(const World& world);
/// A written shape as a world would list it, for a unit at the origin that faces right.
LiveShape liveShapeOf(const model::Shape& shape);
model::Shape shifted(const model::Shape& shape, Point step);

} // namespace waza::debug
