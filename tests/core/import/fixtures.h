#pragma once

#include "core/import/formats/readers.h"

#include <gmock/gmock.h>

namespace waza::test {

/// Aseprite's JSON of frames of 20x30 with these durations. `meta` has more members for that.
std::string asepriteJson(const std::vector<int>& milliseconds, const std::string& meta = {});
std::string tagJson(const std::string& name, int from, int to, const std::string& more = {});
/// An image of 6x4. Of its cells of 2x2, the first and third of the top row and the first of the
/// bottom row have a pixel.
std::string smallPng();
/// Half a second of silence.
std::string smallWav();

/// Expects no error.
imports::Art artOf(const std::string& bytes, const imports::Context& context = {.file = "hero"});
/// `sprite:ticks` of each.
std::vector<std::string> shown(const std::vector<imports::Frame>& frames);
/// Each as the command line prints it, or as only its message.
std::string linesOf(const Diagnostics& diagnostics);
std::vector<std::string> messagesOf(const Diagnostics& diagnostics);

} // namespace waza::test
