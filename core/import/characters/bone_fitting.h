#pragma once

#include "core/gltf/rig.h"
#include "core/model/tracks/hit_box.h"

namespace waza::imports {

/// A hit box that was fitted to art, and how far ahead of the unit it gets.
struct FittedHit {
    model::HitBoxClip clip;
    Fixed reach;
};

/// Finds what strikes in a model's attacks: a weapon, a hand or a foot.
class BoneFitter {
public:
    /// The rig's asset must outlive it. `height` is that of the body.
    BoneFitter(const gltf::Rig& rig, const model::Model& model, Fixed height);

    /// On the part that swings farthest forward, while it does. The clip lasts `frames`.
    std::optional<FittedHit> hitOf(const gltf::Clip& clip, int frames) const;

private:
    /// A capsule from a bone to `tip`, which is in its axes; or with no tip, a ball.
    struct Striker {
        int node = 0;
        glm::dvec3 tip{0};
        double radius = 0;
    };

    gltf::Rig rig_;
    std::vector<Striker> strikers_;
};

} // namespace waza::imports
