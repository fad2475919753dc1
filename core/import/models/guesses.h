#pragma once

#include "core/gltf/cache.h"

// What a first import assumes of a model. The designer can overrule each of these.
namespace waza::imports {

/// Takes the file's unit for metres, or for another usual one where the model would then be tiny or
/// huge.
Fixed guessScale(const gltf::Asset& asset);

/// The topmost node that carries most of the model and ends some clip away from where it began.
/// Empty where every clip plays in place.
std::string guessRootBone(const gltf::LoadedModel& model);

/// Where several meshes hang in one slot for equipment, all but the first. A second weapon for the
/// off hand gives way to anything else, such as a shield.
std::vector<std::string> guessHiddenMeshes(const gltf::Asset& asset);

/// Whether it ends in the pose that it began with, and its name is not that of a single action.
bool guessLoop(const gltf::Rig& rig, const gltf::Clip& clip, const std::string& name);

/// `[-r, -height, 2r, height]`, fitted to the rest pose.
Box guessBody(const gltf::Rig& rig);

} // namespace waza::imports
