#include "core/import/characters/bone_fitting.h"

#include "core/import/builder.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace waza::imports {
namespace {

bool soundsLikeWeapon(const std::string& bone) {
    return hasWord(bone,
                   {"weapon", "sword", "blade", "katana", "knife", "dagger", "axe", "spear",
                    "staff", "club", "mace", "hammer", "武器", "剑", "刀", "斧", "枪", "棍", "锤"});
}

bool soundsLikeLimb(const std::string& bone) {
    return hasWord(bone, {"hand", "fist", "foot", "手", "脚", "足"}) &&
           !hasWord(bone, {"ik", "control", "target", "thumb", "index", "middle", "ring", "pinky",
                           "指", "臂"});
}

/// For each node, the vertices that move with it most, in its own axes.
std::map<int, std::vector<glm::dvec3>> verticesByNode(const gltf::Rig& rig,
                                                      const model::Model& model) {
    const gltf::Asset& asset = rig.asset();
    const std::vector<glm::mat4> matrices = rig.matrices(rig.restPose());
    std::map<int, gltf::BoneFrame> weapons;
    for (int node = 0; node < std::ssize(asset.nodes); ++node) {
        if (soundsLikeWeapon(asset.nodes[node].name)) {
            weapons[node] = rig.frameOf(matrices[node]);
        }
    }
    std::map<int, std::vector<glm::dvec3>> carried;
    for (const gltf::Mesh& mesh : asset.meshes) {
        if (weapons.empty() || std::ranges::count(model.hiddenMeshes, asset.nameOf(mesh)) > 0) {
            continue;
        }
        const std::vector<glm::mat4> skin = gltf::skinMatrices(asset, mesh, matrices);
        for (const gltf::Primitive& primitive : mesh.primitives) {
            for (const gltf::Vertex& vertex : primitive.vertices) {
                int heaviest = 0;
                for (int i = 1; i < 4; ++i) {
                    heaviest = vertex.weights[i] > vertex.weights[heaviest] ? i : heaviest;
                }
                const int node = mesh.skin == gltf::none
                                     ? mesh.node
                                     : asset.skins[mesh.skin].joints[vertex.joints[heaviest]];
                if (const auto frame = weapons.find(node); frame != weapons.end()) {
                    const glm::dvec3 place(gltf::vertexMatrix(vertex, skin) *
                                           glm::vec4(vertex.position, 1));
                    carried[node].push_back(glm::inverse(frame->second.rotation) *
                                            (place - frame->second.position));
                }
            }
        }
    }
    return carried;
}

Fixed nearestPixel(double length) {
    constexpr double most = 100'000;
    return Fixed::fromDouble(std::clamp(std::round(length), -most, most));
}

/// A point of a striker at one moment, from where the unit then stands.
struct SwingPoint {
    glm::dvec3 place;
    double travel = 0; ///< How far forward root motion has taken the unit.
};

/// The radius with which a swing cuts well into a twin who stood `distance` ahead.
double radiusToHit(const std::vector<SwingPoint>& swing, const Box& body, double distance) {
    const double width = body.width.toDouble();
    const double height = body.height.toDouble();
    const double cap = std::min(width, height) / 2;
    double nearest = std::numeric_limits<double>::max();
    for (const auto& [place, travel] : swing) {
        // A unit that steps in pushes its twin along.
        const glm::dvec3 onAxis(std::max(distance - travel, width), 0,
                                std::clamp(place.z, cap, height - cap));
        nearest = std::min(nearest, glm::distance(place, onAxis));
    }
    return nearest - width / 3;
}

} // namespace

BoneFitter::BoneFitter(const gltf::Rig& rig, const model::Model& model, const Box& body)
    : rig_(rig), body_(body) {
    const double size = body.height.toDouble();
    for (const auto& [node, vertices] : verticesByNode(rig, model)) {
        const glm::dvec3 tip =
            std::ranges::max(vertices, {}, [](glm::dvec3 each) { return glm::length(each); });
        strikers_.push_back({node, tip, size / 18});
    }
    for (int node = 0; node < std::ssize(rig.asset().nodes); ++node) {
        if (soundsLikeLimb(rig.asset().nodes[node].name)) {
            strikers_.push_back({.node = node, .radius = size / 8});
        }
    }
}

std::vector<BoneFitter::Striker> BoneFitter::strikersFor(const std::string& animation) const {
    const bool kicks = hasWord(animation, {"kick", "踢"});
    const bool punches = hasWord(animation, {"punch", "拳"});
    std::vector<Striker> named;
    std::ranges::copy_if(strikers_, std::back_inserter(named), [&](const Striker& each) {
        const std::string& bone = rig_.asset().nodes[each.node].name;
        return soundsLikeLimb(bone) && (hasWord(bone, {"foot", "脚", "足"}) ? kicks : punches);
    });
    return named.empty() ? strikers_ : named;
}

FittedHit BoneFitter::shapeOn(const Striker& striker, const gltf::Clip& clip, int frames,
                              model::HitBoxClip hit) const {
    constexpr int partsOfBlade = 8;
    std::vector<SwingPoint> swing;
    for (int halfFrame = 2 * hit.start; halfFrame <= 2 * hit.end; ++halfFrame) {
        const double seconds = clip.seconds * halfFrame / (2 * frames);
        const gltf::BoneFrame at = rig_.frameOf(striker.node, clip, seconds);
        const double travel = rig_.rootMotion(clip, seconds).x;
        for (int part = 0; part <= partsOfBlade; ++part) {
            swing.push_back(
                {at.position + at.rotation * striker.tip * (1.0 * part / partsOfBlade), travel});
        }
    }
    // It should hit from contact up to a gap of a third of the height, without growing absurd.
    constexpr int gaps = 6;
    const double height = body_.height.toDouble();
    const auto distanceAt = [&](int gap) {
        return body_.width.toDouble() + gap * height / 3 / gaps;
    };
    double size = striker.radius;
    for (int gap = 0; gap <= gaps; ++gap) {
        size = std::max(size, std::min(radiusToHit(swing, body_, distanceAt(gap)), height / 5));
    }
    int farthest = gaps;
    while (farthest > 0 && radiusToHit(swing, body_, distanceAt(farthest)) > size) {
        --farthest;
    }

    hit.shape.bone = rig_.asset().nodes[striker.node].name;
    const Fixed radius = std::max(nearestPixel(size), Fixed(1));
    if (striker.tip == glm::dvec3(0)) {
        hit.shape.solid.sphere = {.radius = radius};
    } else {
        hit.shape.solid.capsule = {.endX = nearestPixel(striker.tip.x),
                                   .endY = nearestPixel(striker.tip.y),
                                   .endZ = nearestPixel(striker.tip.z),
                                   .radius = radius};
    }
    return {std::move(hit), nearestPixel(distanceAt(std::max(farthest - 1, 0)))};
}

std::optional<FittedHit> BoneFitter::hitOf(const std::string& name, const gltf::Clip& clip,
                                           int frames) const {
    constexpr int mostSamples = 600;
    constexpr int mostBefore = 4;
    constexpr int mostAfter = 3;
    if (frames > mostSamples) {
        return std::nullopt;
    }
    std::optional<Striker> best;
    model::HitBoxClip hit;
    double bestScore = 0;
    for (const Striker& striker : strikersFor(name)) {
        // Frame `i` sweeps from `tips[i]` to the next.
        std::vector<glm::dvec3> tips;
        for (int i = 0; i <= frames; ++i) {
            const gltf::BoneFrame at = rig_.frameOf(striker.node, clip, clip.seconds * i / frames);
            tips.push_back(at.position + at.rotation * striker.tip);
        }
        double topSpeed = 0;
        for (int i = 0; i < frames; ++i) {
            topSpeed = std::max(topSpeed, glm::distance(tips[i], tips[i + 1]));
        }
        // The first frames only draw it back.
        for (int i = frames / 8; i < frames; ++i) {
            // Fast, and straight ahead. A blade that is only held out does not count.
            const glm::dvec3& tip = tips[i + 1];
            const double score =
                (tip.x + striker.radius - std::abs(tip.y) / 2) * std::sqrt(topSpeed);
            if (score <= bestScore || 4 * glm::distance(tips[i], tip) < topSpeed) {
                continue;
            }
            bestScore = score;
            best = striker;
            hit.start = std::max(i - mostBefore, 0);
            hit.end = std::min(i + 1 + mostAfter, frames);
        }
    }
    return best ? std::optional(shapeOn(*best, clip, frames, hit)) : std::nullopt;
}

} // namespace waza::imports
