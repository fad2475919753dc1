#include "editor/preview/sound/mixer.h"

#include "core/media/sound_reader.h"
#include "editor/document/text.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace waza::editor::preview {
namespace {

constexpr int deviceRate = 48'000;
constexpr int deviceChannels = 2;
constexpr int framesAtOnce = 512;

/// SDL resamples each piece by itself, so one that gives no whole number of frames ends in a click.
/// It also keeps the end of a piece back, which is shorter than this.
std::size_t framesOfAPiece(int rate) {
    const int whole = rate / std::gcd(rate, deviceRate);
    const int frames = (std::max(rate / 20, 600) / whole + 1) * whole;
    return static_cast<std::size_t>(frames);
}

} // namespace

struct Mixer::Voice {
    Voice(media::SoundReader reader, double loudness)
        : sound(std::move(reader)), volume(static_cast<float>(loudness)),
          converter(SDL_NewAudioStream(AUDIO_F32SYS, static_cast<Uint8>(sound.channels()),
                                       sound.sampleRate(), AUDIO_F32SYS, deviceChannels,
                                       deviceRate),
                    SDL_FreeAudioStream),
          isDecoded(converter == nullptr),
          piece(framesOfAPiece(sound.sampleRate()) * sound.channels()) {}

    /// False once the sound has ended.
    bool addTo(std::span<float> mixed) {
        const auto wanted = static_cast<int>(mixed.size_bytes());
        while (!isDecoded && SDL_AudioStreamAvailable(converter.get()) < wanted) {
            // A last piece of silence pushes out what SDL has kept back.
            const std::size_t count = sound.read(piece).size();
            std::ranges::fill(std::span(piece).subspan(count), 0.0F);
            const auto bytes = static_cast<int>(std::span(piece).size_bytes());
            isDecoded = SDL_AudioStreamPut(converter.get(), piece.data(), bytes) < 0 || count == 0;
        }
        samples.resize(mixed.size());
        const int got = std::max(SDL_AudioStreamGet(converter.get(), samples.data(), wanted), 0);
        for (std::size_t i = 0; i < got / sizeof(float); ++i) {
            mixed[i] += std::isfinite(samples[i]) ? volume * samples[i] : 0;
        }
        return got == wanted;
    }

    media::SoundReader sound;
    float volume;
    /// To the device's rate and channels.
    std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> converter;
    bool isDecoded;
    std::vector<float> piece;   ///< As decoded.
    std::vector<float> samples; ///< As converted.
};

Mixer::Mixer() {
    // The signals are Qt's.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    hasStarted_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    const SDL_AudioSpec spec{.freq = deviceRate,
                             .format = AUDIO_F32SYS,
                             .channels = deviceChannels,
                             .samples = framesAtOnce,
                             .callback = mix,
                             .userdata = this};
    device_ = hasStarted_ ? SDL_OpenAudioDevice(nullptr, 0, &spec, nullptr, 0) : 0;
    SDL_PauseAudioDevice(device_, 0);
}

Mixer::~Mixer() {
    SDL_CloseAudioDevice(device_);
    voices_.clear();
    if (hasStarted_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Mixer::play(const QString& file, double volume) {
    // The Problems panel tells of a file that cannot be opened.
    Result<media::SoundReader> sound = media::SoundReader::open(toPath(file), {});
    if (device_ != 0 && sound) {
        auto voice = std::make_unique<Voice>(std::move(*sound), volume);
        SDL_LockAudioDevice(device_);
        voices_[file].swap(voice);
        SDL_UnlockAudioDevice(device_);
    }
}

void Mixer::mix(void* mixer, std::uint8_t* bytes, int size) {
    const std::span mixed(reinterpret_cast<float*>(bytes), size / sizeof(float));
    std::ranges::fill(mixed, 0.0F);
    std::erase_if(static_cast<Mixer*>(mixer)->voices_,
                  [&](const auto& each) { return !each.second->addTo(mixed); });
    for (float& sample : mixed) {
        sample = std::clamp(sample, -1.0F, 1.0F);
    }
}

} // namespace waza::editor::preview
