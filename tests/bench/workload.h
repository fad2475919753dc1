#pragma once

#include "waza/name.h"

#include <cstdint>
#include <span>
#include <vector>

namespace waza::bench {

inline constexpr int unitCount = 10'000;
inline constexpr int tickCount = 600;

/// What a game's physics and controller tell one unit on one tick.
struct Input {
    bool isMoving : 1;
    bool isOnFloor : 1;
    bool isRising : 1;
    bool isDead : 1;
    bool pressesAttack : 1;
    bool pressesRoll : 1;
    bool pressesJump : 1;
};

/// The same for every implementation, and on every machine.
class Inputs {
public:
    Inputs();
    std::span<const Input> at(int tick) const {
        return std::span(all_).subspan(static_cast<std::size_t>(tick) * unitCount, unitCount);
    }

private:
    std::vector<Input> all_;
};

/// All the switches and frame events of a run, in any order.
struct Outcome {
    std::uint64_t checksum = 0;
    std::int64_t reports = 0;

    /// `name` is the state switched to, or the frame event.
    void add(int tick, std::uint32_t unit, Name name) {
        checksum += name.hash() * (2 * (static_cast<std::uint64_t>(tick) * unitCount + unit) + 1);
        ++reports;
    }
    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// Each makes its units, and plays the whole workload.
Outcome playWithWaza(const Inputs& inputs);
Outcome playWithSwitch(const Inputs& inputs);

} // namespace waza::bench
