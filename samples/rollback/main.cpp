// Rollback netcode: two peers play one fight. Each hears the other's inputs late, guesses
// meanwhile, and replays from the last tick of which it is sure.
#include <waza/world.h>

#include <array>
#include <iostream>
#include <random>

namespace {

constexpr int lastTick = 600;

struct Pad {
    int move = 0;
    bool attacks = false;
};

class Peer {
public:
    Peer(const waza::Bundle& bundle, int side) : side_(side), sure_(bundle), shown_(bundle) {
        for (const int each : {0, 1}) {
            sure_.set(sure_.spawn("player", each).unit, "x", 60 * each);
        }
    }

    void press(Pad pad) { pads_[side_].push_back(pad); }
    /// Takes the inputs that the other peer gave before `tick`.
    void hear(const Peer& other, int tick) {
        const std::vector<Pad>& theirs = other.pads_[other.side_];
        std::vector<Pad>& heard = pads_[other.side_];
        while (std::ssize(heard) < tick) {
            heard.push_back(theirs[heard.size()]);
        }
    }

    /// The world to draw.
    const waza::World& update() {
        while (sure_.tick() < std::min(std::ssize(pads_[0]), std::ssize(pads_[1]))) {
            step(sure_);
        }
        shown_ = sure_; // This is the whole rollback.
        while (shown_.tick() < std::ssize(pads_[side_])) {
            step(shown_);
        }
        return shown_;
    }

private:
    void step(waza::World& world) const {
        for (const int each : {0, 1}) {
            const std::vector<Pad>& known = pads_[each];
            // The guess: the stick stays where it was, and nothing is pressed.
            const Pad guess{known.empty() ? 0 : known.back().move};
            const Pad pad = world.tick() < std::ssize(known) ? known[world.tick()] : guess;
            world.set(world.find(each), "move_x", pad.move);
            if (pad.attacks) {
                world.send(world.find(each), "attack");
            }
        }
        world.step();
    }

    int side_;
    std::array<std::vector<Pad>, 2> pads_;
    waza::World sure_;
    waza::World shown_;
};

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: rollback KATANA_BUNDLE\n";
        return 2;
    }
    const waza::Result<waza::Bundle> bundle = waza::Bundle::load(argv[1]);
    if (!bundle) {
        std::cerr << bundle.diagnostics.front().toString() << '\n';
        return 1;
    }
    Peer left(*bundle, 0);
    Peer right(*bundle, 1);
    std::mt19937 dice(7);
    const auto roll = [&](unsigned sides) { return static_cast<int>(dice() % sides); };
    int wrongGuesses = 0;
    for (int tick = 0; tick < lastTick; ++tick) {
        left.press({roll(3) - 1, roll(20) == 0});
        right.press({roll(3) - 1, roll(20) == 0});
        left.hear(right, tick - roll(8));
        right.hear(left, tick - roll(8));
        wrongGuesses += left.update().hash() != right.update().hash() ? 1 : 0;
    }
    left.hear(right, lastTick);
    right.hear(left, lastTick);
    const bool agree = left.update().hash() == right.update().hash();
    std::cout << "The pictures differed on " << wrongGuesses << " of " << lastTick << " ticks.\n"
              << (agree ? "In the end the hashes agree.\n" : "The hashes differ.\n");
    return agree ? 0 : 1;
}
