#include "speaker.h"

#include <algorithm>

namespace {

constexpr int sampleRate = 44100;

std::vector<Uint8> loadWav(const std::filesystem::path& path) {
    SDL_AudioSpec spec;
    Uint8* bytes = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV(path.string().c_str(), &spec, &bytes, &size) == nullptr) {
        SDL_Log("%s: %s", path.string().c_str(), SDL_GetError());
        return {};
    }
    SDL_AudioStream* stream =
        SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_S16SYS, 1, sampleRate);
    if (stream == nullptr || SDL_AudioStreamPut(stream, bytes, static_cast<int>(size)) < 0 ||
        SDL_AudioStreamFlush(stream) < 0) {
        SDL_Log("%s: %s", path.string().c_str(), SDL_GetError());
    }
    std::vector<Uint8> samples(SDL_AudioStreamAvailable(stream));
    SDL_AudioStreamGet(stream, samples.data(), static_cast<int>(samples.size()));
    SDL_FreeAudioStream(stream);
    SDL_FreeWAV(bytes);
    return samples;
}

} // namespace

Speaker::Speaker() {
    const SDL_AudioSpec spec{.freq = sampleRate,
                             .format = AUDIO_S16SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = mix,
                             .userdata = this};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        device_ = SDL_OpenAudioDevice(nullptr, 0, &spec, nullptr, 0);
    }
    SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    SDL_CloseAudioDevice(device_);
}

void Speaker::load(const waza::Art& art, const std::filesystem::path& folder) {
    SDL_LockAudioDevice(device_);
    voices_.clear();
    SDL_UnlockAudioDevice(device_);
    sounds_.clear();
    for (const waza::Art::Sound& sound : art.sounds) {
        sounds_[sound.name] = loadWav(folder / sound.file);
    }
}

void Speaker::play(waza::Name sound, double volume) {
    if (const auto found = sounds_.find(sound); device_ != 0 && found != sounds_.end()) {
        SDL_LockAudioDevice(device_);
        voices_.push_back({found->second, static_cast<int>(volume * SDL_MIX_MAXVOLUME)});
        SDL_UnlockAudioDevice(device_);
    }
}

void Speaker::mix(void* speaker, Uint8* out, int size) {
    std::vector<Voice>& voices = static_cast<Speaker*>(speaker)->voices_;
    std::fill_n(out, size, 0);
    for (Voice& voice : voices) {
        const auto mixed = static_cast<Uint32>(std::min<std::size_t>(size, voice.rest.size()));
        SDL_MixAudioFormat(out, voice.rest.data(), AUDIO_S16SYS, mixed, voice.volume);
        voice.rest = voice.rest.subspan(mixed);
    }
    std::erase_if(voices, [](const Voice& voice) { return voice.rest.empty(); });
}
