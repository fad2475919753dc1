#include "core/import/models/guesses.h"

#include "core/import/builder.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace waza::imports {
namespace {

struct RestBounds {
    glm::vec3 least{std::numeric_limits<float>::max()};
    glm::vec3 most{std::numeric_limits<float>::lowest()};

    void add(glm::vec3 point) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
    glm::vec3 size() const { return glm::max(most - least, glm::vec3(0)); }
};

/// Where some meshes are skinned, the others are only what the character holds.
RestBounds boundsOf(const gltf::Rig& rig) {
    const gltf::Asset& asset = rig.asset();
    const std::vector<glm::mat4> matrices = rig.matrices(rig.restPose());
    const auto isSkinned = [](const gltf::Mesh& mesh) { return mesh.skin != gltf::none; };
    const bool hasSkin = std::ranges::any_of(asset.meshes, isSkinned);
    RestBounds bounds;
    for (const gltf::Mesh& mesh : asset.meshes) {
        if (isSkinned(mesh) != hasSkin) {
            continue;
        }
        const std::vector<glm::mat4> skin = gltf::skinMatrices(asset, mesh, matrices);
        for (const gltf::Primitive& primitive : mesh.primitives) {
            for (const gltf::Vertex& vertex : primitive.vertices) {
                bounds.add(gltf::vertexMatrix(vertex, skin) * glm::vec4(vertex.position, 1));
            }
        }
    }
    for (std::size_t i = 0; asset.meshes.empty() && i < matrices.size(); ++i) {
        bounds.add(matrices[i][3]);
    }
    return bounds;
}

gltf::Rig unscaledRig(const gltf::Asset& asset) {
    model::Model settings;
    settings.scale = 1;
    return {asset, settings};
}

/// For each node and then for the end, how many before it are joints or, with no skin, meshes.
std::vector<int> limbCounts(const gltf::Asset& asset) {
    std::vector<bool> isLimb(asset.nodes.size(), asset.skins.empty() && asset.meshes.empty());
    for (const gltf::Mesh& mesh : asset.meshes) {
        isLimb[mesh.node] = asset.skins.empty();
    }
    std::vector<int> counts(asset.nodes.size() + 1);
    for (std::size_t i = 0; i < asset.nodes.size(); ++i) {
        counts[i + 1] = counts[i] + (isLimb[i] || asset.nodes[i].isJoint ? 1 : 0);
    }
    return counts;
}

} // namespace

Fixed guessScale(const gltf::Asset& asset) {
    const float height = boundsOf(unscaledRig(asset)).size().z;
    if (height > 600) {
        return Fixed(1) / 10; // Millimetres.
    }
    if (height > 20) {
        return 1; // Centimetres.
    }
    // A converter that took metres for centimetres leaves a person under 0.02 units tall.
    return height > 0 && height < 0.05F ? 10'000 : 100;
}

std::string guessRootBone(const gltf::LoadedModel& model) {
    const gltf::Asset& asset = *model.asset;
    const float stride = boundsOf(unscaledRig(asset)).size().z / 20;
    const std::vector<int> limbs = limbCounts(asset);
    for (int node = 0; node < std::ssize(asset.nodes); ++node) {
        const auto travels = [&](const auto& named) {
            const gltf::Clip& clip = *named.second;
            const glm::vec4 way = gltf::sceneMatrix(asset, node, clip, clip.seconds)[3] -
                                  gltf::sceneMatrix(asset, node, clip, 0)[3];
            return std::hypot(way.x, way.z) > stride;
        };
        if (2 * (limbs[asset.nodes[node].end] - limbs[node]) > limbs.back() &&
            std::ranges::any_of(model.clips, travels)) {
            return asset.nodes[node].name;
        }
    }
    return {};
}

std::vector<std::string> guessHiddenMeshes(const gltf::Asset& asset) {
    const auto isOffHand = [&](const gltf::Mesh& mesh) {
        return hasWord(asset.nameOf(mesh), {"offhand", "off", "副手"});
    };
    std::vector<const gltf::Mesh*> held;
    std::map<int, const gltf::Mesh*> shown; // By slot.
    for (const gltf::Mesh& mesh : asset.meshes) {
        const int slot = asset.nodes[mesh.node].parent;
        if (slot != gltf::none && mesh.skin == gltf::none &&
            hasWord(asset.nodes[slot].name, {"slot", "handslot", "socket"})) {
            held.push_back(&mesh);
            const gltf::Mesh*& chosen = shown[slot];
            if (chosen == nullptr || (isOffHand(*chosen) && !isOffHand(mesh))) {
                chosen = &mesh;
            }
        }
    }
    std::vector<std::string> hidden;
    for (const gltf::Mesh* mesh : held) {
        if (shown[asset.nodes[mesh->node].parent] != mesh) {
            hidden.push_back(asset.nameOf(*mesh));
        }
    }
    return hidden;
}

bool guessLoop(const gltf::Rig& rig, const gltf::Clip& clip, const std::string& name) {
    if (hasWord(name, {"loop"})) {
        return true;
    }
    // These start from the idle pose and return to it.
    if (!hasWord(name, {"idle"}) &&
        hasWord(name,
                {"attack", "slash",    "stab",  "thrust", "lunge",     "punch",  "kick", "combo",
                 "shoot",  "shot",     "throw", "cast",   "spellcast", "reload", "hit",  "hurt",
                 "dodge",  "roll",     "jump",  "land",   "death",     "die",    "use",  "pick",
                 "pickup", "interact", "cheer", "start",  "enter",     "exit"})) {
        return false;
    }
    const std::vector<glm::mat4> first = rig.matrices(rig.pose(clip, 0));
    const std::vector<glm::mat4> last = rig.matrices(rig.pose(clip, clip.seconds));
    return std::ranges::equal(first, last, [&](const glm::mat4& a, const glm::mat4& b) {
        constexpr double pixels = 3;
        constexpr double cosineOfHalfTheAngle = 0.998; // About 7 degrees.
        const gltf::BoneFrame from = rig.frameOf(a);
        const gltf::BoneFrame to = rig.frameOf(b);
        return glm::distance(from.position, to.position) < pixels &&
               std::abs(glm::dot(from.rotation, to.rotation)) > cosineOfHalfTheAngle;
    });
}

Box guessBody(const gltf::Rig& rig) {
    const RestBounds bounds = boundsOf(rig);
    const auto whole = [](float pixels) {
        return std::clamp(Fixed::fromDouble(std::round(pixels)), Fixed(1), Fixed(100'000));
    };
    const Fixed height = std::max(whole(bounds.most.z), Fixed(2));
    // By its depth, since a rest pose holds the arms out to the sides.
    const Fixed radius = std::clamp(whole(bounds.size().x / 2), Fixed((height / 7).toInt()),
                                    Fixed((height / 2).toInt()));
    return {-radius, -height, radius * 2, height};
}

} // namespace waza::imports
