#include "core/debug/explain/why_not.h"

#include "core/debug/explain/command_progress.h"
#include "core/debug/explain/conditions.h"
#include "core/debug/explain/wordings.h"
#include "core/runtime/machine/transitions.h"

#include <algorithm>
#include <utility>

namespace waza::debug {
namespace {

using runtime::Verdict;

Phrases whenSkillEnds(const runtime::UnitRef& self) {
    if (!self.layer.isRunning || self.skill().loop) {
        return {};
    }
    const std::string_view name = self.simulation.bundle.text(self.skill().name);
    const int frames = self.skill().length - self.frame();
    return {frames == 1 ? words::endsNext(name) : words::endsIn(name, std::to_string(frames))};
}

/// A frame event is pending on the Decide after its frame.
Phrases whenEventComes(const runtime::UnitRef& self, Name event) {
    if (event == "end") {
        return whenSkillEnds(self);
    }
    for (const compiled::Cue& cue :
         self.layer.isRunning ? std::span(self.skill().cues) : std::span<const compiled::Cue>()) {
        const auto* key = self.skill().items[cue.item].find<compiled::FrameEvent>();
        if (const int frames = cue.frame + 1 - self.frame();
            key != nullptr && key->event == event && frames > 0) {
            const std::string_view name = self.simulation.bundle.text(event);
            return {frames == 1 ? words::firesNext(name)
                                : words::firesIn(name, std::to_string(frames))};
        }
    }
    return {};
}

Phrases baseThatGives(const compiled::Character& character, ObjectId transition) {
    for (const Shared<model::Character>& base : std::span(character.lineage).subspan(1)) {
        if (std::ranges::count(base->transitions, transition, &model::Transition::id) > 0) {
            return {words::inheritedFrom(base->name)};
        }
    }
    return {};
}

class VerdictListener : public runtime::DecisionObserver {
public:
    VerdictListener(const recording::Run& run, UnitId unit, ObjectId only)
        : run_(&run), unit_(unit), only_(only) {}

    void judged(const runtime::UnitRef& self, bool inReact,
                std::span<const runtime::Judgement> candidates) override {
        if (self.id() != unit_) {
            return;
        }
        if (self.hasLayers()) {
            noteTakenEvents(self, inReact);
        }
        Pass pass{.isAfterHit = inReact,
                  .state = self.stateName(self.layer.state),
                  .skillEnd = whenSkillEnds(self),
                  .tick = self.world.tick,
                  .layer = self.layerIndex,
                  .block = explainBlock(self)};
        const model::Transition* winner = nullptr;
        for (const runtime::Judgement& judgement : candidates) {
            const bool wins = winner == nullptr && (judgement.verdict == Verdict::Switches ||
                                                    judgement.verdict == Verdict::Refreshes);
            if (only_ != 0 && judgement.transition->source != only_ && !wins) {
                continue;
            }
            Ruling ruling = rule(self, judgement);
            ruling.transition = sourceOf(self.character, judgement.transition->source);
            ruling.destination = self.stateName(judgement.leaf);
            if (ruling.outcome < Outcome::Lost && winner != nullptr) {
                ruling.outcome = Outcome::Lost;
                ruling.why = {words::lostTo(routeOf(*winner))};
            } else if (ruling.outcome < Outcome::Lost) {
                winner = ruling.transition;
            }
            if (judgement.via) {
                ruling.why.push_back(
                    words::redirectedTo(self.simulation.bundle.text(ruling.destination)));
            }
            appendNew(ruling.why, baseThatGives(self.character, judgement.transition->source));
            pass.rulings.push_back(std::move(ruling));
        }
        passes.push_back(std::move(pass));
    }

    std::vector<Pass> passes;

private:
    /// An event that a transition has used up on this tick.
    struct Taken {
        Name event;
        compiled::Index layer = 0;
        Name state;
        const model::Transition* transition = nullptr;
    };

    /// What was pending at the last look and is no more, that look's winner has used up. A command
    /// takes its buttons with it.
    void noteTakenEvents(const runtime::UnitRef& self, bool inReact) {
        const std::vector<Name> before = std::exchange(pending_, {});
        for (const runtime::PendingEvent& each : self.world.pending.of(self.unit.pending)) {
            pending_.push_back(each.name);
        }
        if (inReact || passes.empty() || passes.back().tick != self.world.tick) {
            taken_.clear();
            return;
        }
        const Pass& last = passes.back();
        const auto winner = std::ranges::find_if(last.rulings, [](const Ruling& each) {
            return each.outcome <= Outcome::Refreshed && !each.transition->on.empty();
        });
        for (const Name event : before) {
            if (winner != last.rulings.end() && std::ranges::count(pending_, event) == 0) {
                taken_.push_back({event, last.layer, last.state, winner->transition});
            }
        }
    }

    /// What stands in the way beside the condition.
    Phrases obstacle(const runtime::EvalContext& context,
                     const runtime::Judgement& judgement) const {
        switch (judgement.verdict) {
        case Verdict::LayerBlocked:
            return explainBlock(context.self);
        case Verdict::CoolingDown:
        case Verdict::TooDear:
        case Verdict::NoCharge:
        case Verdict::SkillBlocked:
            return explainUnready(*run_, context, judgement.skill);
        default:
            return {};
        }
    }

    Ruling ruleWaiting(const runtime::EvalContext& context,
                       const compiled::Transition& transition) const {
        const runtime::UnitRef& self = context.self;
        const Bundle& bundle = self.simulation.bundle;
        const bool readsEvent =
            std::ranges::count(transition.when.nodes(), expr::Op::EventField, &expr::Node::op) > 0;
        const bool isOpen = readsEvent || context.holds(transition.when);
        const auto index =
            static_cast<compiled::Index>(&transition - self.character.transitions.data());
        const Phrases inTheWay = isOpen ? obstacle(context, judgeAsIfSent(self, {index}))
                                        : explainCondition(*run_, context, transition.when);
        Ruling ruling{.lacksOnlyItsEvent = isOpen};
        if (const auto taken = std::ranges::find(taken_, transition.on, &Taken::event);
            taken != taken_.end() && taken->layer != self.layerIndex) {
            ruling.outcome = Outcome::Refused;
            ruling.why = {words::takenEarlier(
                bundle.text(transition.on), bundle.text(self.character.layers[taken->layer].name),
                std::string(bundle.text(taken->state)) + " → " + taken->transition->to)};
            ruling.takenBy = isOpen ? taken->transition->id : 0;
        } else {
            ruling.why = {words::waitsFor(bundle.text(transition.on))};
            appendNew(ruling.why, whenEventComes(self, transition.on));
            appendNew(ruling.why, howToEnter(self, transition.on));
        }
        appendNew(ruling.why, inTheWay);
        return ruling;
    }

    Ruling rule(const runtime::UnitRef& self, const runtime::Judgement& judgement) const {
        const compiled::Transition& transition = *judgement.transition;
        runtime::EvalContext context = quietContext(self);
        context.payload = judgement.payload;
        const std::string_view here = self.simulation.bundle.text(self.stateName(self.layer.state));
        switch (judgement.verdict) {
        case Verdict::Switches:
        case Verdict::Refreshes: {
            const bool switches = judgement.verdict == Verdict::Switches;
            Phrases why{switches ? words::taken() : words::refreshes(here)};
            appendNew(why, explainCondition(*run_, context, transition.when));
            return {.outcome = switches ? Outcome::Switched : Outcome::Refreshed, .why = why};
        }
        case Verdict::NeverSettles:
            return {.outcome = Outcome::Stuck, .why = {words::neverSettles()}};
        case Verdict::NotForReact:
            return {.outcome = Outcome::NotTried, .why = {words::notForReact()}};
        case Verdict::NoEvent:
            return ruleWaiting(context, transition);
        case Verdict::ConditionFalse:
            return {.outcome = Outcome::Refused,
                    .why = explainCondition(*run_, context, transition.when)};
        case Verdict::AlreadyThere:
            return {.outcome = Outcome::Refused, .why = {words::alreadyThere(here)}};
        case Verdict::LayerBlocked:
        case Verdict::CoolingDown:
        case Verdict::TooDear:
        case Verdict::NoCharge:
        case Verdict::SkillBlocked:
            break;
        }
        return {.outcome = Outcome::Refused, .why = obstacle(context, judgement)};
    }

    const recording::Run* run_;
    UnitId unit_;
    ObjectId only_;
    std::vector<Name> pending_; ///< At the last look.
    std::vector<Taken> taken_;
};

} // namespace

std::vector<Pass> whyNot(const recording::Run& run, int first, int end, UnitId unit,
                         ObjectId only) {
    VerdictListener listener(run, unit, only);
    World world = run.copyBefore(first);
    world.internals().decisionObserver = &listener;
    while (world.tick() < end) {
        run.script().step(world);
    }
    return std::move(listener.passes);
}

} // namespace waza::debug
