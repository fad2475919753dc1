#pragma once

#include "waza/world.h"

namespace waza {

/// Keeps all that a world is given while this lives, so that the editor can play it again exactly.
///
/// It follows the world through moves, assignments and restores. A rollback replaces the ticks that
/// it undoes. Other data, or a jump to its first tick or outside it, starts it again.
class Recorder {
public:
    /// Starts with the world as it is. Either may outlive the other.
    explicit Recorder(World& world);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    /// Drops what it has, and starts with the world as it is. That bounds its memory.
    void restart();
    /// The whole ticks that it has.
    int ticks() const;

    /// A `.wazarec` file's content: the bundle, the first snapshot, and each of those ticks' inputs
    /// and checksum. By the checksums a replay knows where it differs from the game.
    std::vector<std::byte> bytes() const;
    /// Writes bytes() to a file, wholly or not at all. Returns why it could not.
    [[nodiscard]] Diagnostics save(const std::filesystem::path& path) const;

private:
    class Implementation;

    std::unique_ptr<Implementation> self_;
};

} // namespace waza
