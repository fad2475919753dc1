#include "core/base/arithmetic.h"
#include "core/compile/character_scope.h"

#include <algorithm>

// What level of detail needs to know to leave a unit alone: that it will not attack by itself, and
// how far from its origin it can be hit. Conditions are taken to hold, so this errs on the safe
// side.
namespace waza::compiled {
namespace {

std::set<Name> eventsItSendsItself(const Character& character) {
    std::set<Name> events{"end", "loop", "attack_hit", "attack_guarded", "attack_kill"};
    const auto note = [&](const Actions& actions) {
        for (const expr::Action& action : actions) {
            if (action.kind == expr::Action::Kind::Send) {
                events.insert(action.name);
            }
        }
    };
    const auto noteHandlers = [&](const std::vector<Handler>& handlers) {
        for (const Handler& handler : handlers) {
            note(handler.actions);
        }
    };
    noteHandlers(character.handlers);
    for (const Command& command : character.commands) {
        events.insert(command.event);
    }
    for (const State& state : character.states) {
        for (const Actions* actions : {&state.enter, &state.update, &state.exit, &state.refresh}) {
            note(*actions);
        }
        noteHandlers(state.handlers);
    }
    for (const Transition& transition : character.transitions) {
        note(transition.actions);
    }
    for (const Status& status : character.statuses) {
        note(status.each);
        noteHandlers(status.handlers);
    }
    for (const Skill& skill : character.skills) {
        for (const Item& item : skill.items) {
            if (const auto* event = std::get_if<FrameEvent>(&item.does)) {
                events.insert(event->event);
                note(event->actions);
            }
        }
    }
    return events;
}

bool startsTrouble(const Character& character, Index skillIndex) {
    if (skillIndex == none) {
        return false;
    }
    const Skill& skill = character.skills[skillIndex];
    return skill.isOffensive || std::ranges::any_of(skill.stateKeys, [&](const Cue& key) {
               return !character.states[std::get<StateKey>(skill.items[key.item].does).leaf].isCalm;
           });
}

bool leadsToTrouble(const Character& character, const Transition& transition) {
    return !character.states[transition.to].isCalm || startsTrouble(character, transition.skill);
}

bool isRestless(const Character& character, const State& state, const std::set<Name>& ownEvents) {
    return std::ranges::any_of(
               state.play,
               [&](const Choice& choice) { return startsTrouble(character, choice.then); }) ||
           std::ranges::any_of(
               state.redirect,
               [&](const Choice& choice) { return !character.states[choice.then].isCalm; }) ||
           std::ranges::any_of(state.candidates, [&](const Candidate& candidate) {
               const Transition& transition = character.transitions[candidate.transition];
               return (!transition.on || ownEvents.contains(transition.on)) &&
                      leadsToTrouble(character, transition);
           });
}

Fixed reachOf(const model::Shape& shape) {
    if (const auto& box = shape.box) {
        return std::max(
            {abs(box->x), abs(box->x + box->width), abs(box->y), abs(box->y + box->height)});
    }
    return std::max(abs(shape.circle->x), abs(shape.circle->y)) + shape.circle->radius;
}

void findHurtReach(Character& character) {
    const auto include = [&](const model::Shape& shape) {
        character.hurtReach = std::max(character.hurtReach.value_or(0), reachOf(shape));
    };
    if (character.body) {
        include({character.body});
    }
    for (const Skill& skill : character.skills) {
        for (const Item& item : skill.items) {
            if (const auto* hurt = std::get_if<HurtBox>(&item.does)) {
                include(hurt->shape.first);
                for (const model::ShapeKey& key : hurt->shape.keys) {
                    include(key.shape);
                }
            }
        }
    }
}

} // namespace

void findCalmStates(Character& character) {
    const std::set<Name> ownEvents = eventsItSendsItself(character);
    for (State& state : character.states) {
        state.isCalm = true;
    }
    // Each round calls more states restless. Where that does not settle soon, none is called calm.
    constexpr int mostRounds = 64;
    bool changed = true;
    for (int round = 0; changed; ++round) {
        changed = false;
        for (State& state : character.states) {
            if (state.isCalm && (round == mostRounds || isRestless(character, state, ownEvents))) {
                state.isCalm = false;
                changed = true;
            }
        }
    }
    for (const Transition& transition : character.transitions) {
        if (transition.on && leadsToTrouble(character, transition)) {
            character.armingEvents.push_back(transition.on);
        }
    }
    for (Index skill = 0; skill < character.skills.size(); ++skill) {
        character.skills[skill].isCalm = !startsTrouble(character, skill);
    }
    findHurtReach(character);
}

} // namespace waza::compiled
