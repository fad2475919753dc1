// A platformer with its own physics, drawing and sound. Waza decides what the characters do.
#include "physics.h"
#include "picture.h"
#include "speaker.h"

#include <waza/director.h>
#include <waza/link.h>
#include <waza/recorder.h>

#include <charconv>
#include <iostream>
#include <utility>

namespace {

struct Options {
    std::filesystem::path bundle;
    std::filesystem::path recording;
    bool isLinked = false;
    bool isDemo = false;
    int ticks = std::numeric_limits<int>::max();
};

std::optional<Options> readOptions(std::span<char*> words) {
    Options options;
    for (std::size_t i = 1; i < words.size(); ++i) {
        const std::string_view word = words[i];
        if (word == "--demo") {
            options.isDemo = true;
        } else if (word == "--link") {
            options.isLinked = true;
        } else if (word == "--record" && ++i < words.size()) {
            options.recording = words[i];
        } else if (word == "--ticks" && ++i < words.size()) {
            if (std::from_chars(words[i], words[i] + SDL_strlen(words[i]), options.ticks).ec !=
                std::errc()) {
                return std::nullopt;
            }
        } else if (!word.starts_with('-') && options.bundle.empty()) {
            options.bundle = word;
        } else {
            return std::nullopt;
        }
    }
    return options.bundle.empty() ? std::nullopt : std::optional(options);
}

/// False when the window is closed.
bool readKeys(waza::World& world, waza::UnitId player) {
    const std::map<SDL_Scancode, waza::Name> events{{SDL_SCANCODE_SPACE, "jump"},
                                                    {SDL_SCANCODE_J, "attack"},
                                                    {SDL_SCANCODE_K, "roll"},
                                                    {SDL_SCANCODE_R, "revive"}};
    for (SDL_Event input; SDL_PollEvent(&input) != 0;) {
        if (input.type == SDL_QUIT) {
            return false;
        }
        if (input.type == SDL_KEYDOWN && input.key.repeat == 0 &&
            events.contains(input.key.keysym.scancode)) {
            world.send(player, events.at(input.key.keysym.scancode));
        }
    }
    const Uint8* held = SDL_GetKeyboardState(nullptr);
    world.set(player, "move_x", held[SDL_SCANCODE_D] - held[SDL_SCANCODE_A]);
    return true;
}

void playByItself(waza::World& world, waza::UnitId player) {
    const waza::Fixed gap = world.get(world.target(player), "x") - world.get(player, "x");
    const bool isNear = gap * world.get(player, "facing") > 0 && gap > -50 && gap < 50;
    const int toward = gap < 0 ? -1 : 1;
    world.set(player, "move_x", isNear ? 0 : toward);
    if (world.state(player) == "dead") {
        world.send(player, "revive");
    } else if (isNear && world.cooldown(player, "attack") == 0 && world.get(player, "stun") == 0 &&
               world.freeze(player) == 0) {
        world.send(player, "attack");
    }
}

void print(const waza::Diagnostics& problems) {
    for (const waza::Diagnostic& problem : problems) {
        std::cerr << problem.toString() << '\n';
    }
}

/// What the player sees and hears.
class Show {
public:
    Show(SDL_Renderer* renderer, const waza::Bundle& bundle, std::filesystem::path folder)
        : renderer_(renderer), folder_(std::move(folder)) {
        load(bundle);
    }

    void present(const waza::World& world) {
        for (const waza::Event& event : world.events()) {
            picture_->hear(world, event);
            if (event.type == waza::EventType::Reload) {
                load(world.bundle());
            } else if (event.type == waza::EventType::Sound) {
                speaker_.play(event.name, world.field(event, "volume").toDouble());
            } else if (event.type == waza::EventType::Hit) {
                std::cout << "tick " << event.tick << ": " << world.key(event.unit).name
                          << " deals " << world.field(event, "damage").toString() << '\n'
                          << std::flush;
            }
        }
    }

    void draw(const waza::World& world) { picture_->draw(world); }

private:
    void load(const waza::Bundle& bundle) {
        const waza::Art art = artOf(bundle);
        picture_.emplace(renderer_, art, folder_);
        speaker_.load(art, folder_);
    }

    SDL_Renderer* renderer_;
    std::filesystem::path folder_;
    std::optional<Picture> picture_;
    Speaker speaker_;
};

void runTick(waza::World& world, Show& show) {
    const waza::Stepped stepped = world.stepToHit();
    show.present(world);
    if (stepped == waza::Stepped::Ran) {
        moveUnits(world);
        world.step();
        show.present(world);
    }
}

/// False where the bundle lacks the cast.
bool play(const waza::Bundle& bundle, const Options& options, SDL_Renderer* renderer) {
    waza::World world(bundle, SDL_GetTicks(), {.kind = waza::ArenaKind::Off});
    const waza::UnitId player = world.spawn("player", "player").unit;
    const waza::UnitId boss = world.spawn("boss", "boss").unit;
    if (!player || !boss) {
        std::cerr << options.bundle.string() << ": error: this game needs a character called '"
                  << (player ? "boss" : "player") << "'\n";
        return false;
    }
    world.set(player, "x", -60);
    world.set(boss, "x", 60);
    world.set(boss, "facing", -1);
    world.setTarget(player, boss);
    world.setTarget(boss, player);

#ifdef KATANA_LINK
    std::optional<waza::Link> link;
    if (options.isLinked) {
        print(link.emplace(world, "katana-game").problems());
    }
#endif
    std::optional<waza::Recorder> recorder;
    if (!options.recording.empty()) {
        recorder.emplace(world);
    }

    const bool isFolder = std::filesystem::is_directory(options.bundle);
    Show show(renderer, bundle, isFolder ? options.bundle : options.bundle.parent_path());
    waza::Pacer pacer(bundle.fps());
    Uint64 drawn = SDL_GetTicks64();
    while (readKeys(world, player) && world.tick() < options.ticks) {
        const Uint64 before = std::exchange(drawn, SDL_GetTicks64());
        for (int due = pacer.ticksFor(static_cast<double>(drawn - before) / 1000); due > 0; --due) {
            if (options.isDemo) {
                playByItself(world, player);
            }
            runTick(world, show);
        }
        show.draw(world);
        SDL_Delay(4);
    }
    if (recorder) {
        print(recorder->save(options.recording));
    }
    return true;
}

} // namespace

int main(int argc, char** argv) {
    const std::optional<Options> options = readOptions(std::span(argv, argc));
    if (!options) {
        std::cerr
            << "usage: katana-game BUNDLE [--link] [--record FILE.wazarec] [--demo] [--ticks N]\n";
        return 2;
    }
    const waza::Result<waza::Bundle> bundle = waza::Bundle::load(options->bundle);
    print(bundle.diagnostics);
    if (!bundle) {
        return 1;
    }
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(2 * Picture::width, 2 * Picture::height, SDL_WINDOW_RESIZABLE,
                                    &window, &renderer) != 0) {
        std::cerr << SDL_GetError() << '\n';
        return 1;
    }
    SDL_SetWindowTitle(window, "Katana: A and D run, Space jumps, J attacks, K rolls, R revives");
    SDL_RenderSetLogicalSize(renderer, Picture::width, Picture::height);
    const bool hasPlayed = play(*bundle, *options, renderer);
    SDL_Quit();
    return hasPlayed ? 0 : 1;
}
