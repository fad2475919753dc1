#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

// One character, written five ways. This header is C++17, which Boost.MSM 1.74 needs.
namespace waza::bench {

inline constexpr int tickCount = 600;
inline constexpr int attackFrames = 18;
inline constexpr int swingFrame = 6;
inline constexpr int rollFrames = 20;

/// What a game's physics and controller tell one unit on one tick: a byte of flags.
struct Input {
    static constexpr std::uint8_t moving = 1, onFloor = 2, rising = 4, dead = 8;
    static constexpr std::uint8_t attack = 16, roll = 32, jump = 64;
    static constexpr std::uint8_t presses = attack | roll | jump;

    std::uint8_t flags = 0;

    bool has(std::uint8_t flag) const { return (flags & flag) != 0; }
};

struct Press {
    std::uint32_t unit;
    std::uint8_t button; ///< One of Input::presses.
};

struct TickInputs {
    std::vector<Input> units; ///< Without the presses.
    std::vector<Press> presses;
};

/// One for each tick. They are the same for every implementation, and on every machine.
std::vector<TickInputs> makeInputs(std::uint32_t units);

/// A state that is switched to, or the frame event.
enum class Happening : std::uint8_t { Idle, Run, Jump, Fall, Roll, Attack, Dead, Swing };

struct Report {
    std::uint32_t unit;
    Happening what;
};

/// All the switches and frame events of a run, in any order.
struct Outcome {
    /// Of the happenings' names.
    static const std::array<std::uint64_t, 8> hashes;

    std::uint64_t checksum = 0;
    std::int64_t reports = 0;

    void add(int tick, std::uint32_t unit, std::uint64_t hash) {
        checksum += hash * (2 * (static_cast<std::uint64_t>(tick) << 20U | unit) + 1);
        ++reports;
    }
    void add(int tick, const Report& report) {
        add(tick, report.unit, hashes[static_cast<std::size_t>(report.what)]);
    }
};

/// Some units, which are made in `idle`.
class Crowd {
public:
    virtual ~Crowd() = default;
    /// Takes the inputs in, runs the tick, and then reads what it reported.
    virtual void step(int tick, const TickInputs& inputs, Outcome& outcome) = 0;
};

/// A crowd of hand-written machines, each with `press(button)` and `update(input, unit, reports)`.
template <class Player> class CrowdOf final : public Crowd {
public:
    explicit CrowdOf(std::uint32_t units) : players_(units) {}

    void step(int tick, const TickInputs& inputs, Outcome& outcome) override {
        for (const Press& press : inputs.presses) {
            players_[press.unit].press(press.button);
        }
        reports_.clear();
        const Input* input = inputs.units.data();
        std::uint32_t unit = 0;
        for (Player& player : players_) {
            player.update(*input++, unit++, reports_);
        }
        for (const Report& report : reports_) {
            outcome.add(tick, report);
        }
    }

private:
    std::vector<Player> players_;
    std::vector<Report> reports_;
};

std::unique_ptr<Crowd> crowdOfSwitches(std::uint32_t units);
std::unique_ptr<Crowd> crowdOfMsm(std::uint32_t units);
std::unique_ptr<Crowd> crowdOfClassics(std::uint32_t units);
std::unique_ptr<Crowd> crowdInLuaJit(std::uint32_t units);

/// Four states in a ring, which one event moves round.
class Ring {
public:
    virtual ~Ring() = default;
    /// Dispatches that many events, and gives the number of states entered.
    virtual std::int64_t turn(int events) = 0;
};

std::unique_ptr<Ring> ringOfMsm();

} // namespace waza::bench
