#pragma once

#include <SDL.h>
#include <waza/art.h>

#include <map>

/// Mixes a bundle's sounds. With no audio device it is silent.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// In place of the sounds that it had.
    void load(const waza::Art& art, const std::filesystem::path& folder);
    void play(waza::Name sound, double volume);

private:
    struct Voice {
        std::span<const Uint8> rest;
        int volume = 0;
    };

    static void mix(void* speaker, Uint8* out, int size);

    SDL_AudioDeviceID device_ = 0;
    std::map<waza::Name, std::vector<Uint8>> sounds_;
    std::vector<Voice> voices_;
};
