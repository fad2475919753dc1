#pragma once

#include "waza/diagnostic.h"

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <span>

namespace waza::media {

inline constexpr int mostChannels = 8;
inline constexpr int mostSampleRate = 384'000;

/// Decodes a WAV file piece by piece, whatever its samples are stored as.
class SoundReader {
public:
    /// Both read only the header. An error calls the sound `name`.
    static Result<SoundReader> open(const std::filesystem::path& file, const std::string& name);
    static Result<SoundReader> ofBytes(std::string_view bytes, const std::string& name);

    SoundReader(SoundReader&&) noexcept;
    SoundReader& operator=(SoundReader&&) noexcept;
    ~SoundReader();

    int channels() const;
    int sampleRate() const;
    double seconds() const;

    /// Fills the start of `samples` with the next ones, and gives that part, which is empty at the
    /// end. The channels are interleaved, and full scale is 1.
    std::span<float> read(std::span<float> samples);

private:
    struct Decoder;

    explicit SoundReader(std::unique_ptr<Decoder> decoder);
    static Result<SoundReader> ofStream(std::unique_ptr<std::istream> stream,
                                        const std::string& name);

    std::unique_ptr<Decoder> decoder_;
};

} // namespace waza::media
