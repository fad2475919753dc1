#include "core/runtime/machine.h"

#include "core/runtime/handlers.h"
#include "core/runtime/health.h"
#include "core/runtime/pending.h"
#include "core/runtime/switching.h"
#include "core/runtime/timeline.h"

#include <utility>

namespace waza::runtime {
namespace {

/// Step 2.3, with the events that last for this phase only.
class Decision {
public:
    Decision(const Actor& actor, bool inReact, std::span<Shock> raised)
        : actor_(actor), inReact_(inReact), raised_(raised) {}

    /// The verdict that ended it; NoEvent where nothing more could be taken.
    Verdict run() {
        for (;;) {
            const Judgement best = findBest();
            if (best.verdict != Verdict::Switches && best.verdict != Verdict::Refreshes) {
                return best.verdict;
            }
            useUp(best.transition->on);
            if (best.verdict == Verdict::Switches) {
                perform(actor_, {{best.leaf, best.via},
                                 best.skill,
                                 inReact_ ? Reason::Reaction : Reason::Transition,
                                 best.transition->source,
                                 best.transition});
                return best.verdict;
            }
            refresh(actor_, best.transition);
        }
    }

    Judgement judgeAsIfSent(compiled::Candidate candidate, Chain payload) {
        Shock asIf{.event = actor_.character.transitions[candidate.transition].on,
                   .payload = payload};
        const bool isOffered = !asIf.event || offered(asIf.event) != nullptr;
        return Decision(actor_, inReact_, std::span(&asIf, isOffered ? 0 : 1))
            .judge(candidate, true);
    }

private:
    Shock* findRaised(Name event) {
        const auto found = std::ranges::find(raised_, event, &Shock::event);
        return found == raised_.end() ? nullptr : &*found;
    }

    /// The payload of `event`, if a transition may take it now.
    Chain* offered(Name event) {
        if (Shock* raised = findRaised(event)) {
            return &raised->payload;
        }
        PendingEvent* pending =
            inReact_ ? nullptr
                     : actor_.world.pending.find(actor_.unit.pending, event, &PendingEvent::name);
        return pending == nullptr || pending->isFresh ? nullptr : &pending->payload;
    }

    void useUp(Name event) {
        actor_.world.data.clear(actor_.unit.payload);
        if (!event) {
            return;
        }
        if (findRaised(event) == nullptr) {
            actor_.unit.payload = takePending(actor_, event);
            return;
        }
        actor_.unit.payload = std::exchange(*offered(event), {});
        for (Shock& raised : raised_) {
            raised.event = raised.event == event ? Name() : raised.event;
        }
    }

    Judgement judge(compiled::Candidate candidate, bool isQuiet) {
        const compiled::Transition& transition = actor_.character.transitions[candidate.transition];
        Judgement judgement{.transition = &transition, .payload = actor_.unit.payload};
        if (transition.on) {
            const Chain* payload = offered(transition.on);
            if (payload == nullptr) {
                judgement.verdict = inReact_ ? Verdict::NotForReact : Verdict::NoEvent;
                return judgement;
            }
            judgement.payload = *payload;
        } else if (inReact_ && !candidate.isFromAny) {
            judgement.verdict = Verdict::NotForReact;
            return judgement;
        }
        Reading reading = readingOn(actor_, transition.on);
        reading.payload = judgement.payload;
        reading.isQuiet = isQuiet;
        judgement.verdict = reading.holds(transition.when) ? judgeDestination(reading, judgement)
                                                           : Verdict::ConditionFalse;
        return judgement;
    }

    Verdict judgeDestination(Reading reading, Judgement& judgement) const {
        const compiled::Transition& transition = *judgement.transition;
        reading.isLeaving = true;
        const Destination to = followRedirects(reading, transition.to);
        judgement.leaf = to.leaf;
        judgement.via = to.via;
        if (to.leaf == none) {
            return Verdict::NeverSettles;
        }
        if (to.leaf == actor_.layer.state && !transition.restart && transition.skill == none) {
            return transition.on ? Verdict::Refreshes : Verdict::AlreadyThere;
        }
        judgement.skill =
            transition.skill != none ? transition.skill : skillToPlay(reading, to.leaf);
        if (judgement.skill == none) {
            return Verdict::Switches;
        }
        if (reading.cooldownOf(judgement.skill) > 0) {
            return Verdict::CoolingDown;
        }
        reading.isLeaving = false;
        std::vector<Fixed>& prices = actor_.simulation.scratch.prices;
        prices.clear();
        return reading.withSkill(judgement.skill).canAfford(&prices) ? Verdict::Switches
                                                                     : Verdict::TooDear;
    }

    Judgement findBest() {
        const auto& candidates = actor_.character.states[actor_.layer.state].candidates;
        if (DecisionObserver* observer = actor_.simulation.observer) {
            std::vector<Judgement> all;
            all.reserve(candidates.size());
            for (const compiled::Candidate candidate : candidates) {
                all.push_back(judge(candidate, true));
            }
            observer->judged(actor_, inReact_, all);
        }
        for (const compiled::Candidate candidate : candidates) {
            const Judgement judgement = judge(candidate, false);
            if (judgement.verdict == Verdict::Switches || judgement.verdict == Verdict::Refreshes ||
                judgement.verdict == Verdict::NeverSettles) {
                return judgement;
            }
        }
        return {};
    }

    const Actor& actor_;
    bool inReact_;
    std::span<Shock> raised_;
};

} // namespace

Judgement judgeAsIfSent(const Actor& actor, compiled::Candidate candidate, Chain payload) {
    return Decision(actor, false, {}).judgeAsIfSent(candidate, payload);
}

void start(const Actor& actor) {
    if (actor.hasStarted()) {
        return;
    }
    noteStartingHp(actor);
    const Start told = actor.world.starts.valueOf(actor.unit.start);
    const Index entry = told.state != none ? told.state : actor.character.entry;
    const Reading reading = leaving(actor);
    Destination to = followRedirects(reading, entry);
    if (to.leaf == none) {
        to = {entry};
    }
    const Index skill = told.skill != none ? told.skill : skillToPlay(reading, to.leaf);
    perform(actor, {to, skill, Reason::Entry});
}

void decide(const Actor& actor) {
    start(actor);
    runHandlers(actor);
    Shock lap;
    bool finishedNow = false;
    if (actor.layer.isRunning && actor.skill().repeats) {
        repeatRange(actor);
    }
    if (actor.layer.isRunning && actor.layer.playhead == actor.skill().length) {
        finishedNow = !actor.skill().loop;
        lap.event = finishOrLoop(actor);
        noteOccurrence(actor, {lap.event});
        runHandlers(actor);
    }
    offerPending(actor);
    const Verdict verdict = Decision(actor, false, std::span(&lap, lap.event ? 1 : 0)).run();
    if (!finishedNow && !actor.unit.pending.empty()) {
        agePending(actor);
    }
    if (verdict != Verdict::NeverSettles && actor.layer.skill != none) {
        followStateKeys(actor, finishedNow);
    }
    runHandlers(actor);
}

void react(const Actor& actor, std::span<Shock> shocks) {
    start(actor);
    if (Decision(actor, true, shocks).run() == Verdict::Switches) {
        followStateKeys(actor, false);
        if (actor.layer.isRunning) {
            openFrame(actor);
        }
    }
    for (Shock& shock : shocks) {
        actor.world.data.clear(shock.payload);
    }
    runHandlers(actor);
}

void forceSwitch(const Actor& actor, Index leaf, Index skill) {
    start(actor);
    const Destination to = followRedirects(leaving(actor), leaf);
    if (to.leaf == none) {
        return;
    }
    const Index played = skill != none ? skill : skillToPlay(leaving(actor), to.leaf);
    actor.world.data.clear(actor.unit.payload);
    if (to.leaf == actor.layer.state && skill == none) {
        refresh(actor, nullptr);
    } else {
        perform(actor, {to, played, Reason::Forced});
        followStateKeys(actor, false);
    }
}

} // namespace waza::runtime
