#include "tests/bench/workload.h"

#include <array>

// The character of with_waza.cpp, as a programmer would hard-code it.
namespace waza::bench {
namespace {

enum class Stance : std::uint8_t { Idle, Run, Jump, Fall, Roll, Attack, Dead };
constexpr std::array<Name, 7> stanceNames{"idle", "run", "jump", "fall", "roll", "attack", "dead"};

constexpr int attackFrames = 18;
constexpr int swingFrame = 6;
constexpr int rollFrames = 20;

struct Player {
    Stance stance = Stance::Idle;
    std::uint8_t frame = 0;
    Input carried{}; ///< The presses of the tick on which a skill ended count on the next too.
};

struct Report {
    std::uint32_t unit;
    Name name;
};

Stance standing(Input input) {
    return input.isMoving ? Stance::Run : Stance::Idle;
}

Stance onGround(Input input) {
    if (input.pressesJump && input.isOnFloor) {
        return Stance::Jump;
    }
    if (input.pressesRoll) {
        return Stance::Roll;
    }
    if (input.pressesAttack) {
        return Stance::Attack;
    }
    return input.isOnFloor ? standing(input) : Stance::Fall;
}

Stance nextStance(const Player& player, Input input) {
    if (input.isDead) {
        return Stance::Dead;
    }
    const Stance airborne = input.isRising ? Stance::Jump : Stance::Fall;
    switch (player.stance) {
    case Stance::Idle:
    case Stance::Run:
        return onGround(input);
    case Stance::Jump:
        return input.pressesAttack ? Stance::Attack : airborne;
    case Stance::Fall:
        if (input.pressesAttack) {
            return Stance::Attack;
        }
        return input.isOnFloor ? standing(input) : Stance::Fall;
    case Stance::Roll:
        return player.frame == rollFrames ? standing(input) : Stance::Roll;
    case Stance::Attack:
        if (player.frame < attackFrames) {
            return Stance::Attack;
        }
        return input.isOnFloor ? standing(input) : airborne;
    case Stance::Dead:
        break;
    }
    return Stance::Idle;
}

void update(Player& player, Input input, std::uint32_t unit, std::vector<Report>& reports) {
    input.pressesAttack |= player.carried.pressesAttack;
    input.pressesRoll |= player.carried.pressesRoll;
    input.pressesJump |= player.carried.pressesJump;
    player.carried = {};
    if (const Stance next = nextStance(player, input); next != player.stance) {
        const bool skillEnded = player.stance == Stance::Attack || player.stance == Stance::Roll;
        player = {next, 0, skillEnded && next != Stance::Dead ? input : Input{}};
        reports.push_back({unit, stanceNames[static_cast<std::size_t>(next)]});
    }
    if (player.stance == Stance::Attack && player.frame == swingFrame) {
        reports.push_back({unit, "swing"});
    }
    ++player.frame;
}

} // namespace

Outcome playWithSwitch(const Inputs& inputs) {
    std::vector<Player> players(unitCount);
    std::vector<Report> reports;
    Outcome outcome;
    for (std::uint32_t unit = 0; unit < unitCount; ++unit) {
        outcome.add(0, unit, "idle");
    }
    for (int tick = 0; tick < tickCount; ++tick) {
        reports.clear();
        const std::span<const Input> now = inputs.at(tick);
        for (std::uint32_t unit = 0; unit < unitCount; ++unit) {
            update(players[unit], now[unit], unit, reports);
        }
        for (const Report& report : reports) {
            outcome.add(tick, report.unit, report.name);
        }
    }
    return outcome;
}

} // namespace waza::bench
