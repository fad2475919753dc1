// A platformer with its own physics, drawing and sound. Waza decides what the characters do.
#include "physics.h"
#include "picture.h"
#include "speaker.h"

#include <waza/director.h>

#include <charconv>
#include <iostream>
#include <utility>

namespace {

struct Options {
    std::filesystem::path bundle;
    bool isDemo = false;
    int ticks = std::numeric_limits<int>::max();
};

std::optional<Options> readOptions(std::span<char*> words) {
    Options options;
    for (std::size_t i = 1; i < words.size(); ++i) {
        const std::string_view word = words[i];
        if (word == "--demo") {
            options.isDemo = true;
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
    } else if (isNear) {
        world.send(player, "attack");
    }
}

void present(const waza::World& world, Picture& picture, Speaker& speaker) {
    for (const waza::Event& event : world.events()) {
        picture.hear(world, event);
        if (event.type == waza::EventType::Sound) {
            speaker.play(event.name, world.field(event, "volume").toDouble());
        } else if (event.type == waza::EventType::Hit) {
            std::cout << "tick " << event.tick << ": " << world.key(event.unit).name << " deals "
                      << world.field(event, "damage").toString() << '\n'
                      << std::flush;
        }
    }
}

void play(const waza::Bundle& bundle, const Options& options, SDL_Renderer* renderer) {
    waza::World world(bundle, SDL_GetTicks(), {.kind = waza::ArenaKind::Off});
    const waza::UnitId player = world.spawn("player", "player").unit;
    const waza::UnitId boss = world.spawn("boss", "boss").unit;
    world.set(player, "x", -60);
    world.set(boss, "x", 60);
    world.setTarget(player, boss);
    world.setTarget(boss, player);

    const waza::Art art = artOf(bundle);
    Picture picture(renderer, art, options.bundle.parent_path());
    Speaker speaker(art, options.bundle.parent_path());
    waza::Pacer pacer(bundle.fps());
    Uint64 drawn = SDL_GetTicks64();
    while (readKeys(world, player) && world.tick() < options.ticks) {
        const Uint64 before = std::exchange(drawn, SDL_GetTicks64());
        for (int due = pacer.ticksFor(static_cast<double>(drawn - before) / 1000); due > 0; --due) {
            if (options.isDemo) {
                playByItself(world, player);
            }
            world.stepToHit();
            present(world, picture, speaker);
            moveUnits(world);
            world.step();
            present(world, picture, speaker);
        }
        picture.draw(world);
        SDL_Delay(4);
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::optional<Options> options = readOptions(std::span(argv, argc));
    if (!options) {
        std::cerr << "usage: katana-game BUNDLE [--demo] [--ticks N]\n";
        return 2;
    }
    const waza::Result<waza::Bundle> bundle = waza::Bundle::load(options->bundle);
    for (const waza::Diagnostic& problem : bundle.diagnostics) {
        std::cerr << problem.toString() << '\n';
    }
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
    play(*bundle, *options, renderer);
    SDL_Quit();
}
