#include "core/gltf/rig.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace waza::gltf {
namespace {

glm::quat quaternionOf(const glm::vec4& value) {
    return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
}

glm::vec4 splineValue(const Channel& channel, std::size_t key, float t) {
    const auto span = static_cast<float>(channel.times[key + 1] - channel.times[key]);
    const glm::vec4* from = &channel.values[3 * key];
    const float square = t * t;
    const float cube = square * t;
    return (2 * cube - 3 * square + 1) * from[1] + span * (cube - 2 * square + t) * from[2] +
           (3 * square - 2 * cube) * from[4] + span * (cube - square) * from[3];
}

glm::vec4 valueAt(const Channel& channel, double seconds) {
    const std::vector<double>& times = channel.times;
    // Two ways to work out one instant may differ in their last bit, and must not miss a step.
    const std::size_t passed = std::ranges::upper_bound(times, seconds + 1e-9) - times.begin();
    const std::size_t key = passed == 0 ? 0 : passed - 1;
    const bool isSpline = channel.interpolation == Interpolation::CubicSpline;
    if (passed == 0 || passed == times.size() || channel.interpolation == Interpolation::Step) {
        return channel.values[isSpline ? 3 * key + 1 : key];
    }
    const auto t =
        static_cast<float>(std::max(seconds - times[key], 0.0) / (times[key + 1] - times[key]));
    if (isSpline) {
        return splineValue(channel, key, t);
    }
    if (channel.property != Property::Rotation) {
        return glm::mix(channel.values[key], channel.values[key + 1], t);
    }
    // In floats, the C libraries' sines differ by enough to change the last digit of a baked path.
    const glm::quat turn(glm::slerp(glm::dquat(quaternionOf(channel.values[key])),
                                    glm::dquat(quaternionOf(channel.values[key + 1])), double{t}));
    return {turn.x, turn.y, turn.z, turn.w};
}

void applyChannel(const Channel& channel, double seconds, Transform& transform) {
    const glm::vec4 value = valueAt(channel, seconds);
    if (channel.property == Property::Rotation) {
        transform.rotation = quaternionOf(value);
    } else {
        (channel.property == Property::Scale ? transform.scale : transform.translation) = value;
    }
}

glm::mat4 matrixOf(const Transform& transform) {
    // A part that is hidden by a scale of 0 still has a direction.
    constexpr float leastScale = 1e-6F;
    glm::mat4 matrix = glm::mat4_cast(transform.rotation);
    for (int axis = 0; axis < 3; ++axis) {
        const float scale = transform.scale[axis];
        matrix[axis] *= std::abs(scale) < leastScale ? leastScale : scale;
    }
    matrix[3] = glm::vec4(transform.translation, 1);
    return matrix;
}

glm::mat3 basisOf(model::ForwardAxis axis) {
    const std::array<glm::vec3, 4> forwards{{{0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}}};
    const glm::vec3 forward = forwards[static_cast<std::size_t>(axis)];
    const glm::vec3 up(0, 1, 0);
    return glm::transpose(glm::mat3(forward, glm::cross(forward, up), up));
}

} // namespace

glm::dquat rotationOf(const glm::dmat3& axes) {
    const glm::dvec3 y = glm::normalize(axes[1]);
    const glm::dvec3 x = glm::normalize(glm::cross(y, axes[2]));
    if (!std::isfinite(x.x + x.y + x.z)) {
        return {1, 0, 0, 0};
    }
    return glm::quat_cast(glm::dmat3(x, y, glm::cross(x, y)));
}

glm::mat4 sceneMatrix(const Asset& asset, int node, const Clip& clip, double seconds) {
    glm::mat4 matrix(1);
    for (; node != none; node = asset.nodes[node].parent) {
        Transform transform = asset.nodes[node].rest;
        for (auto channel = std::ranges::lower_bound(clip.channels, node, {}, &Channel::node);
             channel != clip.channels.end() && channel->node == node; ++channel) {
            applyChannel(*channel, seconds, transform);
        }
        matrix = matrixOf(transform) * matrix;
    }
    return matrix;
}

Rig::Rig(const Asset& asset, const model::Model& settings)
    : asset_(&asset), basis_(basisOf(settings.forward)),
      toUnit_(basis_ * static_cast<float>(settings.scale.toDouble())),
      root_(asset.findNode(settings.rootBone)) {}

Pose Rig::restPose() const {
    Pose rest{std::vector<Transform>(asset_->nodes.size())};
    std::ranges::transform(asset_->nodes, rest.nodes.begin(), &Node::rest);
    return rest;
}

Pose Rig::pose(const Clip& clip, double seconds) const {
    Pose sampled = restPose();
    for (const Channel& channel : clip.channels) {
        applyChannel(channel, seconds, sampled.nodes[channel.node]);
    }
    sampled.rootMotion = rootMotion(clip, seconds);
    return sampled;
}

void Rig::blend(Pose& pose, const Pose& other, float weight, int mask) const {
    const int first = std::max(mask, 0);
    const int end = mask == none ? static_cast<int>(pose.nodes.size()) : asset_->nodes[mask].end;
    for (int i = first; i < end; ++i) {
        Transform& own = pose.nodes[i];
        const Transform& goal = other.nodes[i];
        own.translation = glm::mix(own.translation, goal.translation, weight);
        own.rotation = glm::normalize(glm::slerp(own.rotation, goal.rotation, weight));
        own.scale = glm::mix(own.scale, goal.scale, weight);
    }
    if (root_ >= first && root_ < end) {
        pose.rootMotion = glm::mix(pose.rootMotion, other.rootMotion, weight);
    }
}

std::vector<glm::mat4> Rig::matrices(const Pose& pose) const {
    glm::mat4 scene = toUnit_;
    scene[3] = glm::vec4(-pose.rootMotion, 0, 1);
    std::vector<glm::mat4> all(pose.nodes.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        const int parent = asset_->nodes[i].parent;
        all[i] = (parent == none ? scene : all[parent]) * matrixOf(pose.nodes[i]);
    }
    return all;
}

BoneFrame Rig::frameOf(const glm::mat4& matrix) const {
    const glm::dmat3 basis(basis_);
    const glm::dquat turn = rotationOf(glm::transpose(basis) * glm::dmat3(glm::mat3(matrix)));
    // In mirrored axes, the same turn goes the other way round.
    return {glm::dvec3(matrix[3]), glm::dquat(turn.w, basis * -glm::dvec3(turn.x, turn.y, turn.z))};
}

BoneFrame Rig::frameOf(int node, const Clip& clip, double seconds) const {
    BoneFrame frame = frameOf(toUnit_ * sceneMatrix(*asset_, node, clip, seconds));
    frame.position -= glm::dvec3(rootMotion(clip, seconds), 0);
    return frame;
}

glm::vec2 Rig::rootMotion(const Clip& clip, double seconds) const {
    return toUnit_ * (sceneMatrix(*asset_, root_, clip, seconds)[3] -
                      sceneMatrix(*asset_, root_, clip, 0)[3]);
}

std::vector<glm::mat4> skinMatrices(const Asset& asset, const Mesh& mesh,
                                    std::span<const glm::mat4> matrices) {
    if (mesh.skin == none) {
        return {matrices[mesh.node]};
    }
    const Skin& skin = asset.skins[mesh.skin];
    std::vector<glm::mat4> joints(skin.joints.size());
    for (std::size_t i = 0; i < joints.size(); ++i) {
        joints[i] = matrices[skin.joints[i]] * skin.inverseBinds[i];
    }
    return joints;
}

glm::mat4 vertexMatrix(const Vertex& vertex, std::span<const glm::mat4> skin) {
    glm::mat4 matrix = skin[vertex.joints[0]] * vertex.weights[0];
    for (int i = 1; i < 4; ++i) {
        if (vertex.weights[i] > 0) {
            matrix += skin[vertex.joints[i]] * vertex.weights[i];
        }
    }
    return matrix;
}

} // namespace waza::gltf
