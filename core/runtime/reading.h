#pragma once

#include "core/expr/evaluate.h"
#include "core/runtime/actor.h"

namespace waza::runtime {

/// The other party to a hit or a handler.
struct Meeting {
    UnitId other;
    Chain values;                      ///< `other.NAME`
    std::optional<Name> cancelledWith; ///< Set by `cancel`.
};

/// What expressions see of a unit at one moment. Reading changes nothing in the world.
struct Reading {
    explicit Reading(const Actor& of)
        : actor(of), skill(of.runningSkill()), payload(of.unit.payload) {}

    const Actor& actor;
    Index skill;            ///< Whose data and level are read.
    Chain payload;          ///< `event.NAME`
    Chain makerValues;      ///< `source.NAME`
    bool isLeaving = false; ///< `last` reads as the current state.
    bool isQuiet = false;   ///< A division by zero or an overflow is not reported.
    Meeting* meeting = nullptr;
    const StatusSource* source = nullptr; ///< In a status's actions: whose stacks they are.
    Index assigned = none;  ///< The variable that is being assigned to, which reads as stored.
    std::uint64_t salt = 0; ///< Makes the draws for each other party differ.

    Reading withSkill(Index other) const {
        Reading reading = *this;
        reading.skill = other;
        return reading;
    }

    Reading in(Meeting& with) const {
        Reading reading = *this;
        reading.meeting = &with;
        reading.salt = with.other ? hashOf(keyOf(actor.world, with.other)) : 0;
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

    /// `a op b`. An overflow is a problem of `cause`, the expression that gave one of the two.
    template <expr::Op op> Fixed calculate(Fixed a, Fixed b, const expr::Program& cause) const {
        return expr::calculate<op>(a, b, cause, *this);
    }

    /// With the modifiers of the unit's statuses.
    Fixed variable(Index index) const {
        return actor.character.variables[index].isModified && index != assigned ? modified(index)
                                                                                : actor[index];
    }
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
    void overflowed(const expr::Program& program) const;

private:
    Fixed modified(Index index) const;
    Fixed readOther(const expr::Node& node) const;
    Fixed readExtra(const expr::Node& node) const;
    Fixed copiedValue(UnitId of, Index copy, Name name) const;
};

/// For what answers an event. On `end`, the skill that has just finished can still be read.
inline Reading readingOn(const Actor& actor, Name event) {
    constexpr Name end("end");
    Reading reading(actor);
    reading.skill = event == end ? actor.layer.skill : reading.skill;
    return reading;
}

/// A reading for a host or a tool, which reports nothing.
inline Reading quietReading(const Actor& actor) {
    Reading reading(actor);
    reading.isQuiet = true;
    return reading;
}

/// A random number for this unit and tick. `salt` tells the draws of one tick apart.
std::uint64_t draw(const Actor& actor, std::uint64_t salt);

/// A variable, `state`, `last` or `max_hp`, as another unit reads it. 0 for any other name.
Fixed valueOf(const Actor& actor, Name name);
int cooldownOf(const Actor& actor, Name family);

} // namespace waza::runtime
