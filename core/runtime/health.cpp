#include "core/runtime/health.h"

#include "core/runtime/reading.h"

namespace waza::runtime {

Fixed maxHpOf(const Actor& actor) {
    const Index variable = actor.character.maxHp;
    return variable == none ? startingHpOf(actor) : quietReading(actor).variable(variable);
}

Fixed startingHpOf(const Actor& actor) {
    const compiled::Character& character = actor.character;
    const Fixed usual = character.variables[column::hp].initial;
    if (character.maxHp != none) {
        return usual;
    }
    const Fixed own = actor[character.knownMaxHp];
    return std::max(usual, actor.hasStarted() ? own : std::max(own, actor[column::hp]));
}

void noteStartingHp(const Actor& actor) {
    Fixed& known = actor[actor.character.knownMaxHp];
    if (actor.character.maxHp != none) {
        known = std::max(known, actor[actor.character.maxHp]);
    } else if (const Fixed hp = startingHpOf(actor);
               hp > actor.character.variables[column::hp].initial) {
        // The usual value is not kept, so that a unit follows a reload that lowers it.
        known = hp;
    }
}

void heal(const Actor& actor, Fixed amount, UnitId healer) {
    Fixed& hp = actor[column::hp];
    const Fixed gain = std::min(amount, maxHpOf(actor) - hp);
    if (hp > 0 && gain > 0) {
        hp += gain;
        actor.emit({.type = EventType::Heal, .other = healer}, {{"amount", gain}});
    }
}

void followMaxHp(Simulation& simulation) {
    const auto hasVariable = [](const compiled::Character& each) { return each.maxHp != none; };
    forEachActorOf(simulation, hasVariable, [](const Actor& actor) {
        const Fixed most = maxHpOf(actor);
        if (most < std::exchange(actor[actor.character.knownMaxHp], most)) {
            actor[column::hp] = std::min(actor[column::hp], most);
        }
    });
}

} // namespace waza::runtime
