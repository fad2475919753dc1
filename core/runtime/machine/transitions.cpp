#include "core/runtime/machine/transitions.h"

#include "core/runtime/combat/health.h"
#include "core/runtime/machine/handlers.h"
#include "core/runtime/machine/pending_events.h"
#include "core/runtime/machine/switching.h"
#include "core/runtime/skills/timeline.h"

#include <utility>

namespace waza::runtime {
namespace {

/// Step 2.3, with the events that last for this phase only.
class Decision {
public:
    Decision(const UnitRef& self, bool inReact, std::span<Reaction> raised)
        : self_(self), inReact_(inReact), raised_(raised) {}

    /// The verdict that ended it; NoEvent where nothing more could be taken.
    Verdict run() {
        for (;;) {
            const Judgement best = findBest();
            if (best.verdict != Verdict::Switches && best.verdict != Verdict::Refreshes) {
                return best.verdict;
            }
            useUp(best.transition->on);
            if (best.verdict == Verdict::Switches) {
                perform(self_, {{best.leaf, best.via},
                                best.skill,
                                inReact_ ? Reason::Reaction : Reason::Transition,
                                best.transition->source,
                                best.transition});
                return best.verdict;
            }
            refresh(self_, best.transition);
        }
    }

    Judgement judgeAsIfSent(compiled::Candidate candidate, ListHandle payload) {
        Reaction asIf{.event = self_.character.transitions[candidate.transition].on,
                      .payload = payload};
        const bool isOffered = !asIf.event || offered(asIf.event) != nullptr;
        return Decision(self_, inReact_, std::span(&asIf, isOffered ? 0 : 1))
            .judge(candidate, true);
    }

private:
    Reaction* findRaised(Name event) {
        const auto found = std::ranges::find(raised_, event, &Reaction::event);
        return found == raised_.end() ? nullptr : &*found;
    }

    /// The payload of `event`, if a transition may take it now.
    ListHandle* offered(Name event) {
        if (Reaction* raised = findRaised(event)) {
            return &raised->payload;
        }
        PendingEvent* pending =
            inReact_ ? nullptr
                     : self_.world.pending.find(self_.unit.pending, event, &PendingEvent::name);
        return pending == nullptr || pending->isFresh ? nullptr : &pending->payload;
    }

    void useUp(Name event) {
        self_.world.data.clear(self_.unit.payload);
        if (!event) {
            return;
        }
        if (findRaised(event) == nullptr) {
            self_.unit.payload = takePending(self_, event);
            return;
        }
        self_.unit.payload = std::exchange(*offered(event), {});
        for (Reaction& raised : raised_) {
            raised.event = raised.event == event ? Name() : raised.event;
        }
    }

    Judgement judge(compiled::Candidate candidate, bool isQuiet) {
        const compiled::Transition& transition = self_.character.transitions[candidate.transition];
        Judgement judgement{.transition = &transition, .payload = self_.unit.payload};
        if (transition.on) {
            const ListHandle* payload = offered(transition.on);
            if (payload == nullptr) {
                judgement.verdict = inReact_ ? Verdict::NotForReact : Verdict::NoEvent;
                return judgement;
            }
            judgement.payload = *payload;
        } else if (inReact_ && !candidate.isFromAny) {
            judgement.verdict = Verdict::NotForReact;
            return judgement;
        }
        EvalContext context = contextOn(self_, transition.on);
        context.payload = judgement.payload;
        context.isQuiet = isQuiet;
        judgement.verdict = context.holds(transition.when) ? judgeDestination(context, judgement)
                                                           : Verdict::ConditionFalse;
        return judgement;
    }

    Verdict judgeDestination(EvalContext context, Judgement& judgement) const {
        const compiled::Transition& transition = *judgement.transition;
        context.isLeaving = true;
        const Destination to = followRedirects(context, transition.to);
        judgement.leaf = to.leaf;
        judgement.via = to.via;
        if (to.leaf == none) {
            return Verdict::NeverSettles;
        }
        if (to.leaf == self_.layer.state && !transition.restart && transition.skill == none) {
            return transition.on ? Verdict::Refreshes : Verdict::AlreadyThere;
        }
        judgement.skill =
            transition.skill != none ? transition.skill : skillToPlay(context, to.leaf);
        if (judgement.skill == none) {
            return Verdict::Switches;
        }
        if (context.cooldownOf(judgement.skill) > 0) {
            return Verdict::CoolingDown;
        }
        context.isLeaving = false;
        std::vector<Fixed>& prices = self_.simulation.scratch.prices;
        prices.clear();
        return context.withSkill(judgement.skill).canAfford(&prices) ? Verdict::Switches
                                                                     : Verdict::TooDear;
    }

    Judgement findBest() {
        const auto& candidates = self_.character.states[self_.layer.state].candidates;
        if (DecisionObserver* decisionObserver = self_.simulation.decisionObserver) {
            std::vector<Judgement> all;
            all.reserve(candidates.size());
            for (const compiled::Candidate candidate : candidates) {
                all.push_back(judge(candidate, true));
            }
            decisionObserver->judged(self_, inReact_, all);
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

    const UnitRef& self_;
    bool inReact_;
    std::span<Reaction> raised_;
};

} // namespace

Judgement judgeAsIfSent(const UnitRef& self, compiled::Candidate candidate, ListHandle payload) {
    return Decision(self, false, {}).judgeAsIfSent(candidate, payload);
}

void start(const UnitRef& self) {
    if (self.hasStarted()) {
        return;
    }
    noteStartingHp(self);
    const Start told = self.world.starts.valueOf(self.unit.start);
    const Index entry = told.state != none ? told.state : self.character.entry;
    const EvalContext context = leaving(self);
    Destination to = followRedirects(context, entry);
    if (to.leaf == none) {
        to = {entry};
    }
    const Index skill = told.skill != none ? told.skill : skillToPlay(context, to.leaf);
    perform(self, {to, skill, Reason::Entry});
}

void decide(const UnitRef& self) {
    start(self);
    runHandlers(self);
    Reaction lap;
    bool finishedNow = false;
    if (self.layer.isRunning && self.skill().repeats) {
        repeatRange(self);
    }
    if (self.layer.isRunning && self.layer.playhead == self.skill().length) {
        finishedNow = !self.skill().loop;
        lap.event = finishOrLoop(self);
        noteOccurrence(self, {lap.event});
        runHandlers(self);
    }
    offerPending(self);
    const Verdict verdict = Decision(self, false, std::span(&lap, lap.event ? 1 : 0)).run();
    if (!finishedNow && !self.unit.pending.empty()) {
        agePending(self);
    }
    if (verdict != Verdict::NeverSettles && self.layer.skill != none) {
        followStateKeys(self, finishedNow);
    }
    runHandlers(self);
}

void react(const UnitRef& self, std::span<Reaction> reactions) {
    start(self);
    if (Decision(self, true, reactions).run() == Verdict::Switches) {
        followStateKeys(self, false);
        if (self.layer.isRunning) {
            openFrame(self);
        }
    }
    for (Reaction& reaction : reactions) {
        self.world.data.clear(reaction.payload);
    }
    runHandlers(self);
}

void forceSwitch(const UnitRef& self, Index leaf, Index skill) {
    start(self);
    const Destination to = followRedirects(leaving(self), leaf);
    if (to.leaf == none) {
        return;
    }
    const Index played = skill != none ? skill : skillToPlay(leaving(self), to.leaf);
    self.world.data.clear(self.unit.payload);
    if (to.leaf == self.layer.state && skill == none) {
        refresh(self, nullptr);
    } else {
        perform(self, {to, played, Reason::Forced});
        followStateKeys(self, false);
    }
}

} // namespace waza::runtime
