#pragma once

#include "core/expr/evaluate.h"
#include "core/runtime/actor.h"

namespace waza::runtime {

/// What expressions see of a unit at one moment. Reading changes nothing in the world.
struct Reading {
    explicit Reading(const Actor& of)
        : actor(of), skill(of.runningSkill()), payload(of.unit.payload) {}

    const Actor& actor;
    Index skill;            ///< Whose data and level are read.
    Chain payload;          ///< `event.NAME`
    Chain makerValues;      ///< `source.NAME`
    bool isLeaving = false; ///< `last` reads as the current state.
    bool isQuiet = false;   ///< A division by zero is not reported.

    Reading withSkill(Index other) const {
        Reading reading = *this;
        reading.skill = other;
        return reading;
    }

    /// `otherwise` where no expression was given.
    Fixed value(const expr::Program& program, Fixed otherwise = 0) const {
        return program ? expr::evaluate(program, program.root(), *this) : otherwise;
    }
    bool holds(const expr::Program& condition) const { return value(condition, 1) != 0; }
    int frames(const expr::Program& program, Fixed otherwise = 0) const {
        return toFrames(value(program, otherwise));
    }

    /// With the modifiers of the unit's statuses.
    Fixed variable(Index index) const;
    Fixed skillData(Index slot) const;
    bool isWindowOpen(Name name) const;
    int cooldownOf(Index skillIndex) const;
    int levelOf(Index skillIndex) const;
    /// Whether the unit can pay for `skill`. `prices` gets the amounts.
    bool canAfford(std::vector<Fixed>* prices = nullptr) const;

    // For expr::evaluate.
    Fixed read(const expr::Node& node) const {
        return node.op == expr::Op::Variable ? actor[node.a] : readOther(node);
    }
    Fixed level() const { return skill == none ? 1 : levelOf(skill); }
    void dividedByZero(const expr::Program& program) const;

private:
    Fixed readOther(const expr::Node& node) const;
    Fixed targetValue(Index copy, Name name) const;
};

/// A reading for a host or a tool, which reports nothing.
inline Reading quietReading(const Actor& actor) {
    Reading reading(actor);
    reading.isQuiet = true;
    return reading;
}

/// A random number for this unit and tick. `salt` tells the draws of one tick apart.
std::uint64_t draw(const Actor& actor, std::uint64_t salt);

/// Copies what the unit's expressions read of its target, so that they see the start of the phase.
void copyTargetValues(const Actor& actor);

void run(const Reading& reading, const compiled::Actions& actions);

} // namespace waza::runtime
