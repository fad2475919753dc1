#include "core/runtime/switching.h"

#include "core/runtime/actions.h"
#include "core/runtime/holds.h"
#include "core/runtime/timeline.h"

#include <array>
#include <utility>

namespace waza::runtime {
namespace {

using Trail = std::array<Index, limits::redirects + 1>;

/// Names the states from the last one's previous turn on, or all of a chain that is only too long.
void reportCycle(const Actor& actor, const Trail& trail, ObjectId source) {
    if (!actor.emit({.type = EventType::Problem, .reason = Reason::Cycle, .source = source})) {
        return;
    }
    std::size_t first = trail.size() - 2;
    while (first > 0 && trail[first] != trail.back()) {
        --first;
    }
    for (const Index state : std::span(trail).subspan(first)) {
        actor.simulation.log.growing.extend(Datum::ofText("state", actor.stateName(state)));
    }
}

const compiled::Choice* firstThatHolds(const Reading& reading,
                                       const std::vector<compiled::Choice>& choices) {
    for (const compiled::Choice& choice : choices) {
        if (reading.holds(choice.when)) {
            return &choice;
        }
    }
    return nullptr;
}

void runWith(const Actor& actor, Index skill, const compiled::Actions& actions) {
    if (!actions.empty()) {
        run(Reading(actor).withSkill(skill), actions);
    }
}

void pay(const Actor& actor, Index index) {
    const compiled::Skill& skill = actor.character.skills[index];
    for (std::size_t i = 0; i < skill.cost.size(); ++i) {
        Fixed& paidFrom = actor[skill.cost[i].variable];
        paidFrom = Reading(actor).calculate<expr::Op::Subtract>(
            paidFrom, actor.simulation.scratch.prices[i], skill.cost[i].amount);
    }
    if (const int frames =
            skill.cooldown ? Reading(actor).withSkill(index).frames(skill.cooldown) : 0;
        frames > 0) {
        setCooldown(actor, skill.family, frames);
    }
}

const compiled::Item* stateKeyAtPlayhead(const Actor& actor) {
    const compiled::Skill& skill = actor.skill();
    const auto cue =
        std::ranges::lower_bound(skill.stateKeys, actor.layer.playhead, {}, &compiled::Cue::frame);
    if (cue == skill.stateKeys.end() || cue->frame != actor.layer.playhead) {
        return nullptr;
    }
    const compiled::Item& key = skill.items[cue->item];
    return key.when == none ||
                   Reading(actor).withSkill(actor.layer.skill).holds(skill.conditions[key.when])
               ? &key
               : nullptr;
}

} // namespace

Reading leaving(const Actor& actor) {
    Reading reading(actor);
    reading.isLeaving = true;
    return reading;
}

Destination followRedirects(const Reading& reading, Index leaf) {
    const auto& states = reading.actor.character.states;
    Destination destination{leaf};
    Trail trail;
    for (Index& step : trail) {
        step = destination.leaf;
        const compiled::Choice* redirect = firstThatHolds(reading, states[step].redirect);
        if (redirect == nullptr) {
            return destination;
        }
        destination = {redirect->then, states[step].name};
    }
    if (!reading.isQuiet) {
        reportCycle(reading.actor, trail, states[leaf].source);
    }
    return {};
}

Index skillToPlay(const Reading& reading, Index leaf) {
    const compiled::Choice* choice =
        firstThatHolds(reading, reading.actor.character.states[leaf].play);
    return choice == nullptr ? none : choice->then;
}

void perform(const Actor& actor, const Switch& change) {
    Layer& layer = actor.layer;
    const auto& states = actor.character.states;
    const compiled::State& to = states[change.to.leaf];
    if (actor.emit({.type = EventType::Switch,
                    .reason = change.reason,
                    .name = to.name,
                    .detail = actor.stateName(layer.state),
                    .source = change.source}) &&
        change.to.via) {
        actor.simulation.log.growing.extend(Datum::ofText("via", change.to.via));
    }
    const bool playsOn = change.reason == Reason::Keyframe && change.skill == none;
    // The skills whose data the actions read.
    const Index before = layer.skill;
    const Index after = playsOn ? before : change.skill;
    const Index finished = layer.isRunning ? none : layer.skill;
    if (!playsOn && layer.isRunning) {
        endSkill(actor, Reason::Interrupted);
    }
    const std::size_t kept = actor.hasStarted() ? groupsAroundBoth(states[layer.state], to) : 0;
    for (std::size_t depth = actor.hasStarted() ? states[layer.state].path.size() : 0; depth > kept;
         --depth) {
        const compiled::State& left = states[states[layer.state].path[depth - 1]];
        actor.emit({.type = EventType::Exit, .name = left.name, .source = left.source});
        runWith(actor, before, left.exit);
    }
    if (change.transition != nullptr) {
        runWith(actor, change.skill == none ? before : after, change.transition->actions);
    }
    if (!playsOn) {
        if (actor.character.attaches) {
            passOnVictim(actor, change.skill);
        }
        layer.skill = none;
        layer.connected = layer.guarded = false;
        ++layer.plays;
    }
    layer.last = std::exchange(layer.state, change.to.leaf);
    layer.stateTicks = 0;
    for (const Index index : std::span(to.path).subspan(kept)) {
        actor.emit(
            {.type = EventType::Enter, .name = states[index].name, .source = states[index].source});
        runWith(actor, after, states[index].enter);
    }
    if (change.skill != none) {
        if (change.transition != nullptr) {
            pay(actor, after);
        }
        startSkill(actor, change.skill, finished);
    }
}

void refresh(const Actor& actor, const compiled::Transition* transition) {
    const compiled::State& leaf = actor.character.states[actor.layer.state];
    const Reading reading(actor);
    if (transition == nullptr) {
        actor.emit({.type = EventType::Refresh, .name = leaf.name});
    } else {
        actor.emit({.type = EventType::Refresh,
                    .name = leaf.name,
                    .detail = transition->on,
                    .source = transition->source});
        runWith(actor, actor.layer.skill, transition->actions);
    }
    run(reading, leaf.refresh);
}

void followStateKeys(const Actor& actor, bool finishedNow) {
    Trail trail;
    for (Index& step : trail) {
        const bool hasKeys = actor.layer.skill != none && !actor.skill().stateKeys.empty();
        const compiled::Item* key =
            hasKeys && (actor.layer.isRunning || finishedNow) ? stateKeyAtPlayhead(actor) : nullptr;
        const Index leaf = key == nullptr ? none : std::get<compiled::StateKey>(key->does).leaf;
        if (leaf == none) {
            return;
        }
        const Reading reading = leaving(actor);
        const Destination to = followRedirects(reading, leaf);
        if (to.leaf == none || to.leaf == actor.layer.state) {
            return;
        }
        step = to.leaf;
        if (&step == &trail.back()) {
            reportCycle(actor, trail, key->source);
            return;
        }
        const Index skill = skillToPlay(reading, to.leaf);
        perform(actor, {to, skill, Reason::Keyframe, key->source});
        if (skill == none) {
            return;
        }
    }
}

} // namespace waza::runtime
