#include "core/import/characters/bone_fitting.h"

#include "core/import/builder.h"

#include <algorithm>
#include <cmath>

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

} // namespace

BoneFitter::BoneFitter(const gltf::Rig& rig, const model::Model& model, Fixed height) : rig_(rig) {
    const double size = height.toDouble();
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

std::optional<FittedHit> BoneFitter::hitOf(const gltf::Clip& clip, int frames) const {
    constexpr int mostSamples = 600;
    constexpr int mostBefore = 4;
    constexpr int mostAfter = 3;
    if (frames > mostSamples) {
        return std::nullopt;
    }
    std::optional<FittedHit> best;
    double bestScore = 0;
    for (const Striker& striker : strikers_) {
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
            best = {.reach = nearestPixel(tip.x + striker.radius)};
            model::HitBoxClip& hit = best->clip;
            hit.start = std::max(i - mostBefore, 0);
            hit.end = std::min(i + 1 + mostAfter, frames);
            hit.shape.bone = rig_.asset().nodes[striker.node].name;
            const Fixed radius = std::max(nearestPixel(striker.radius), Fixed(1));
            if (striker.tip == glm::dvec3(0)) {
                hit.shape.solid.sphere = {.radius = radius};
            } else {
                hit.shape.solid.capsule = {.endX = nearestPixel(striker.tip.x),
                                           .endY = nearestPixel(striker.tip.y),
                                           .endZ = nearestPixel(striker.tip.z),
                                           .radius = radius};
            }
        }
    }
    return best;
}

} // namespace waza::imports
