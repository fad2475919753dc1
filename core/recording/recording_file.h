#pragma once

#include "core/recording/tape.h"

namespace waza::recording {

/// All that it takes to play a stretch of a game again.
struct Recording {
    std::string bundle; ///< As an export's text.
    Bytes start;        ///< A snapshot, from before the tape's first tick.
    Tape tape{0};
};

/// The text of a bundle, with the paths that it was loaded with.
std::string textOf(const Bundle& bundle);

Bytes recordingBytes(const Recording& recording);
/// `file` goes in the diagnostics.
Result<Recording> parseRecording(std::span<const std::byte> bytes, const std::string& file);
Result<Recording> loadRecording(const std::filesystem::path& path);

/// The recording's own data. It is an error if that does not fit its snapshot.
Result<Bundle> bundleOf(const Recording& recording, const std::string& file);

} // namespace waza::recording
