#pragma once

#include "core/model/project.h"

#include <filesystem>

// The projects that the editor is measured on.
namespace waza::bench {

/// A folder that is removed when the program ends.
std::filesystem::path scratchFolder();

/// Writes a project once, a file to each entry, and gives its `project.json`.
///
/// Each character has its own sheet and scenario, five skills to move with, and attacks of nine
/// tracks in chains of three. Every fifth character extends the one before it.
std::filesystem::path studioProject(int characters, int skillsEach);

/// That many keyframes, one on every frame: half on an Event track and half on a Sound track.
std::vector<model::Track> keyframeTracks(int keyframes);

} // namespace waza::bench
