#pragma once

#include <QString>

#include <cstdint>
#include <map>
#include <memory>

namespace waza::editor::preview {

/// Plays sound files through the default audio device, and is silent where there is none.
///
/// It decodes a file as it plays it, so a long one starts at once and a changed one is never stale.
class Mixer {
public:
    Mixer();
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// A file that is still playing starts again.
    void play(const QString& file, double volume);

private:
    struct Voice;

    /// Runs on the device's thread.
    static void mix(void* mixer, std::uint8_t* bytes, int size);

    bool hasStarted_ = false;
    std::uint32_t device_ = 0;
    std::map<QString, std::unique_ptr<Voice>> voices_; ///< Under the device's lock.
};

} // namespace waza::editor::preview
