#pragma once

#include "core/gltf/rig.h"
#include "core/model/tracks/hit_box.h"

namespace waza::imports {

/// A hit box that was fitted to art, and a distance from which it surely hits a twin.
struct FittedHit {
    model::HitBoxClip clip;
    Fixed distance;
};

/// Finds what strikes in a model's attacks: a weapon, a hand or a foot.
class BoneFitter {
public:
    /// The rig's asset must outlive it.
    BoneFitter(const gltf::Rig& rig, const model::Model& model, const Box& body);

    /// On the part that swings farthest forward, while it does; in a kick on a foot, and in a punch
    /// on a hand. It is thick enough to hit a twin who stands straight ahead. The clip lasts
    /// `frames`.
    std::optional<FittedHit> hitOf(const std::string& name, const gltf::Clip& clip,
                                   int frames) const;

private:
    /// A capsule from a bone to `tip`, which is in its axes; or with no tip, a ball.
    struct Striker {
        int node = 0;
        glm::dvec3 tip{0};
        double radius = 0;
    };

    std::vector<Striker> strikersFor(const std::string& animation) const;
    FittedHit shapeOn(const Striker& striker, const gltf::Clip& clip, int frames,
                      model::HitBoxClip hit) const;

    gltf::Rig rig_;
    Box body_;
    std::vector<Striker> strikers_;
};

} // namespace waza::imports
