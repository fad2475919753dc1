#include "core/runtime/machine/transitions.h"

#include "core/runtime/combat/health.h"
#include "core/runtime/machine/column_scan.h"
#include "core/runtime/machine/handlers.h"
#include "core/runtime/machine/layers.h"
#include "core/runtime/machine/pending_events.h"
#include "core/runtime/machine/switching.h"
#include "core/runtime/skills/aim.h"
#include "core/runtime/skills/cooldowns.h"
#include "core/runtime/skills/statuses.h"
#include "core/runtime/skills/timeline.h"

#include <array>
#include <utility>

namespace waza::runtime {
namespace {

/// Step 2.3, with the events that last for this phase only.
class Decision {
public:
    Decision(const UnitRef& self, bool inReact, std::span<Reaction> raised)
        : self_(self), inReact_(inReact), raised_(raised) {}

    /// The verdict that ended it; NoEvent where nothing more could be taken.
    Verdict run(std::optional<std::uint32_t> entries = {}) {
        for (;; entries.reset()) {
            const Judgement best = findBest(entries);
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
        self_.world.data.clear(self_.layer.payload);
        if (!event) {
            return;
        }
        if (findRaised(event) == nullptr) {
            self_.layer.payload = takePending(self_, event);
            return;
        }
        self_.layer.payload = std::exchange(*offered(event), {});
        for (Reaction& raised : raised_) {
            raised.event = raised.event == event ? Name() : raised.event;
        }
    }

    [[gnu::always_inline]] Judgement judge(compiled::Candidate candidate, bool isQuiet) {
        const compiled::Transition& transition = self_.character.transitions[candidate.transition];
        Judgement judgement{.transition = &transition, .payload = self_.layer.payload};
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

    [[gnu::noinline]] Verdict judgeDestination(EvalContext& context, Judgement& judgement) const {
        const compiled::Transition& transition = *judgement.transition;
        context.isLeaving = true;
        const Destination to = followRedirects(context, transition.to);
        judgement.leaf = to.leaf;
        judgement.via = to.via;
        if (to.leaf == none) {
            return Verdict::NeverSettles;
        }
        const bool stays =
            to.leaf == self_.layer.state && !transition.restart && transition.skill == none;
        if (stays && !transition.on) {
            return Verdict::AlreadyThere;
        }
        if (self_.hasLayers() && isKeptFrom(self_, to.leaf)) {
            return Verdict::LayerBlocked;
        }
        if (stays) {
            return Verdict::Refreshes;
        }
        judgement.skill =
            transition.skill != none ? transition.skill : skillToPlay(context, to.leaf);
        if (judgement.skill == none) {
            return Verdict::Switches;
        }
        if (statusThatBlocks(self_, judgement.skill) != none) {
            return Verdict::SkillBlocked;
        }
        if (context.cooldownOf(judgement.skill) > 0) {
            return Verdict::CoolingDown;
        }
        context.isLeaving = false;
        if (context.withSkill(judgement.skill).lacksCharge()) {
            return Verdict::NoCharge;
        }
        std::vector<Fixed>& prices = self_.simulation.scratch.prices;
        prices.clear();
        return context.withSkill(judgement.skill).canAfford(&prices) ? Verdict::Switches
                                                                     : Verdict::TooDear;
    }

    [[gnu::noinline]] void tellObserver() {
        std::vector<Judgement> all;
        for (const compiled::Candidate each :
             self_.character.states[self_.layer.state].candidates) {
            all.push_back(judge(each, true));
        }
        self_.simulation.decisionObserver->judged(self_, inReact_, all);
    }

    /// The table's entries that can hold now. Each fact that is in doubt counts as true.
    [[gnu::noinline]] std::uint32_t allowedEntries() const {
        const compiled::DecisionTable& decisions = *self_.character.decisions;
        const Layer& layer = self_.layer;
        const compiled::DecisionTable::Leaf& leaf = decisions.leaves[layer.state];
        compiled::Facts facts = decisions.factsOf(signsOf(self_, decisions.comparisons, leaf.read));
        facts |= layer.skill != none && !layer.isRunning ? compiled::fact::finished : 0;
        facts |= !self_.unit.statuses.empty() || self_.mayHaveClip<compiled::HeldStatus>()
                     ? compiled::fact::mayHoldStatus
                     : 0;
        for (const Reaction& each : raised_) {
            facts |= each.event ? decisions.factAt(decisions.placeOf(each.event)) : 0;
        }
        for (const PendingEvent& each :
             self_.world.pending.of(inReact_ ? ListHandle() : self_.unit.pending)) {
            facts |= decisions.factAt(decisions.placeOf(each.name));
        }
        return decisions.allowedBy(leaf, facts);
    }

    /// Of the candidates that the table has no room for, the first from `place` on that needs no
    /// event or has its own. `none` where there is no such one.
    [[gnu::noinline]] Index nextWithEvent(Index place) const {
        const auto nextOn = [&](Name event) {
            return self_.character.decisions->nextInOverflow({self_.layer.state, event, place});
        };
        Index first = nextOn({});
        for (const Reaction& each : raised_) {
            first = std::min(first, nextOn(each.event));
        }
        for (const PendingEvent& each : self_.world.pending.of(self_.unit.pending)) {
            first = std::min(first, nextOn(each.name));
        }
        return first;
    }

    [[gnu::always_inline]] Judgement findBest(std::optional<std::uint32_t> entries) {
        const auto& candidates = self_.character.states[self_.layer.state].candidates;
        if (self_.simulation.decisionObserver != nullptr) {
            tellObserver();
        }
        const compiled::DecisionTable& decisions = *self_.character.decisions;
        const compiled::DecisionTable::Leaf& leaf = decisions.leaves[self_.layer.state];
        Index next = 0;
        Index end = 0;
        std::uint32_t left = 0;
        if (self_.simulation.usesFastPath) {
            left = entries ? *entries : allowedEntries() & (leaf.moves | leaf.asks);
        } else {
            end = static_cast<Index>(candidates.size());
        }
        for (;;) {
            for (; next >= end; left &= left - 1) {
                if (left == 0) {
                    return {};
                }
                next = std::max(next, decisions.entry(leaf, left).firstCandidate);
                end = decisions.entry(leaf, left).endCandidate;
            }
            if (end - next > 1 && self_.simulation.usesFastPath) [[unlikely]] {
                next = std::min(nextWithEvent(next), end - 1);
            }
            const Judgement judgement = judge(candidates[next++], false);
            if (judgement.verdict == Verdict::Switches || judgement.verdict == Verdict::Refreshes ||
                judgement.verdict == Verdict::NeverSettles) {
                return judgement;
            }
        }
    }

    const UnitRef& self_;
    bool inReact_;
    std::span<Reaction> raised_;
};

/// Step 2.2. True if the skill has finished now.
bool checkSkill(const UnitRef& self) {
    Layer& layer = self.layer;
    if (layer.isRunning && self.skill().repeats) {
        repeatRange(self);
    }
    if (layer.isRunning && layer.playhead < self.skill().length && isStoppedByStatus(self)) {
        cutSkill(self);
        runHandlers(self);
    }
    if (!layer.isRunning || layer.playhead != self.skill().length) {
        return false;
    }
    const bool loops = self.skill().loop;
    noteOccurrence(self, {finishOrLoop(self)});
    layer.due = loops ? Due::Loop : Due::End;
    if (loops && isStoppedByStatus(self)) {
        cutSkill(self);
    }
    runHandlers(self);
    return !loops;
}

/// Step 2.3 for one layer.
Verdict takeTurn(const UnitRef& self) {
    static constexpr std::array<Name, 5> events{Name(), "end", "loop", "interrupted", Name()};
    Reaction own{.event = events[static_cast<std::size_t>(self.layer.due)]};
    const Verdict verdict = Decision(self, false, std::span(&own, own.event ? 1 : 0)).run();
    if (self.layer.due != Due::Nothing) {
        settleDue(self);
    }
    return verdict;
}

void reactOnLayer(const UnitRef& self, std::span<Reaction> reactions) {
    if (Decision(self, true, reactions).run() == Verdict::Switches) {
        followStateKeys(self, false);
    }
    for (Reaction& reaction : reactions) {
        self.world.data.clear(reaction.payload);
    }
}

} // namespace

Judgement judgeAsIfSent(const UnitRef& self, compiled::Candidate candidate, ListHandle payload) {
    return Decision(self, false, {}).judgeAsIfSent(candidate, payload);
}

void start(const UnitRef& self) {
    if (!self.hasStarted()) {
        noteStartingHp(self);
        turnFacingIntoHeading(self);
    } else if (!self.hasLayers()) {
        return;
    }
    const Start told = self.world.starts.valueOf(self.unit.start);
    const Index toldLayer = told.state == none ? 0 : self.character.states[told.state].layer;
    self.forEachLayer([&](const UnitRef& each) {
        if (!each.hasStarted()) {
            const Start own = each.layerIndex == toldLayer ? told : Start();
            const Index entry = self.character.layers[each.layerIndex].entry;
            enterFreely(each, own.state != none ? own.state : entry, own.skill, Reason::Entry);
        }
    });
}

void decideAmong(const UnitRef& self, std::uint32_t entries) {
    const Verdict verdict = Decision(self, false, {}).run(entries);
    if (!self.unit.pending.empty()) {
        agePending(self);
    }
    if (verdict == Verdict::Switches) {
        followStateKeys(self, false);
    }
    runHandlers(self);
}

void decide(const UnitRef& self) {
    if (!self.hasStarted() || self.hasLayers()) {
        start(self);
    }
    runHandlers(self);
    compiled::Layers finished = 0;
    compiled::Layers unsettled = 0;
    self.forEachLayer([&](const UnitRef& each) {
        if (checkSkill(each)) {
            finished |= bitOfLayer(each.layerIndex);
        }
    });
    offerPending(self);
    self.forEachLayer([&](const UnitRef& each) {
        if (takeTurn(each) == Verdict::NeverSettles) {
            unsettled |= bitOfLayer(each.layerIndex);
        }
    });
    if (finished == 0 && !self.unit.pending.empty()) {
        agePending(self);
    }
    self.forEachLayer([&](const UnitRef& each) {
        if ((unsettled & bitOfLayer(each.layerIndex)) == 0 && each.layer.skill != none &&
            !each.skill().stateKeys.empty()) {
            followStateKeys(each, (finished & bitOfLayer(each.layerIndex)) != 0);
        }
    });
    runHandlers(self);
}

void react(const UnitRef& self, std::span<Reaction> reactions) {
    start(self);
    std::array<std::uint32_t, limits::layers> plays{};
    self.forEachLayer([&](const UnitRef& each) { plays[each.layerIndex] = each.layer.plays; });
    self.forEachLayer([&](const UnitRef& each) {
        if (each.layerIndex + 1 == self.character.layers.size()) {
            reactOnLayer(each, reactions);
            return;
        }
        // Every layer gets the events of a hit.
        std::vector<Reaction>& copies = self.simulation.scratch.layerReactions;
        copies.assign(reactions.begin(), reactions.end());
        for (Reaction& copy : copies) {
            copy.payload = self.world.data.copy(copy.payload);
        }
        reactOnLayer(each, copies);
    });
    self.forEachLayer([&](const UnitRef& each) {
        if (each.layer.isRunning && each.layer.plays != plays[each.layerIndex]) {
            openFrame(each);
        }
    });
    runHandlers(self);
}

void forceSwitch(const UnitRef& unit, Index leaf, Index skill) {
    start(unit);
    const UnitRef self = unit.onLayer(unit.character.states[leaf].layer);
    const Destination to = followRedirects(leaving(self), leaf);
    if (to.leaf == none) {
        return;
    }
    const Index played = skill != none ? skill : skillToPlay(leaving(self), to.leaf);
    self.world.data.clear(self.layer.payload);
    if (to.leaf == self.layer.state && skill == none) {
        refresh(self, nullptr);
    } else {
        perform(self, {to, played, Reason::Forced});
        followStateKeys(self, false);
    }
}

} // namespace waza::runtime
