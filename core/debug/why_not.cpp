#include "core/debug/why_not.h"

#include "core/debug/conditions.h"
#include "core/debug/wordings.h"
#include "core/runtime/machine.h"

#include <algorithm>

namespace waza::debug {
namespace {

using runtime::Verdict;

Phrases whenSkillEnds(const runtime::Actor& actor) {
    if (!actor.layer.isRunning || actor.skill().loop) {
        return {};
    }
    const std::string_view name = actor.simulation.bundle.text(actor.skill().name);
    const int frames = actor.skill().length - actor.frame();
    return {frames == 1 ? words::endsNext(name) : words::endsIn(name, std::to_string(frames))};
}

/// A frame event is pending on the Decide after its frame.
Phrases whenEventComes(const runtime::Actor& actor, Name event) {
    if (event == "end") {
        return whenSkillEnds(actor);
    }
    for (const compiled::Cue& cue :
         actor.layer.isRunning ? std::span(actor.skill().cues) : std::span<const compiled::Cue>()) {
        const auto* key = std::get_if<compiled::FrameEvent>(&actor.skill().items[cue.item].does);
        if (const int frames = cue.frame + 1 - actor.frame();
            key != nullptr && key->event == event && frames > 0) {
            const std::string_view name = actor.simulation.bundle.text(event);
            return {frames == 1 ? words::firesNext(name)
                                : words::firesIn(name, std::to_string(frames))};
        }
    }
    return {};
}

/// The directions and presses of the last `ticks`, in the words of a command.
std::string latelyEntered(const runtime::Actor& actor, int ticks) {
    std::string steps;
    std::string_view pointing = "neutral";
    for (const PastInput& input : actor.world.history.of(actor.extras().history)) {
        const std::string_view now =
            std::ranges::find_if(model::stickDirections, [&](const auto& each) {
                return each.x == input.x * actor.facing() && each.y == input.y;
            })->name;
        const bool isRecent = input.tick >= actor.world.tick - ticks;
        if (!isRecent) {
            // What was held as those ticks began counts too.
            steps = now == "neutral" ? "" : std::string(now) + ' ';
        }
        if (std::exchange(pointing, now) != now && isRecent) {
            steps.append(now) += ' ';
        }
        if (input.isDown && isRecent) {
            steps.append(actor.simulation.bundle.text(input.button)) += ' ';
        }
    }
    return steps.substr(0, steps.find_last_not_of(' ') + 1);
}

Phrases howToEnter(const runtime::Actor& actor, Name event) {
    Phrases all;
    int within = 0;
    for (const model::Command& command : actor.character.source->commands) {
        if (Name(command.send) == event) {
            all.push_back(stepsOf(command));
            within = std::max(within, command.within);
        }
    }
    if (const std::string steps = all.empty() ? "" : latelyEntered(actor, within); !steps.empty()) {
        all.push_back(words::entering(steps));
    }
    return all;
}

Phrases baseThatGives(const compiled::Character& character, ObjectId transition) {
    for (const Shared<model::Character>& base : std::span(character.lineage).subspan(1)) {
        if (std::ranges::count(base->transitions, transition, &model::Transition::id) > 0) {
            return {words::inheritedFrom(base->name)};
        }
    }
    return {};
}

Ruling ruleWaiting(const runtime::Reading& reading, const compiled::Transition& transition) {
    Phrases all{words::waitsFor(reading.actor.simulation.bundle.text(transition.on))};
    appendNew(all, whenEventComes(reading.actor, transition.on));
    appendNew(all, howToEnter(reading.actor, transition.on));
    const bool readsEvent = std::ranges::find(transition.when.nodes, expr::Op::EventField,
                                              &expr::Node::op) != transition.when.nodes.end();
    const bool isOpen = readsEvent || reading.holds(transition.when);
    if (!isOpen) {
        appendNew(all, explainCondition(reading, transition.when));
    }
    return {.outcome = Outcome::Waiting, .why = std::move(all), .lacksOnlyItsEvent = isOpen};
}

class VerdictListener : public runtime::DecisionObserver {
public:
    explicit VerdictListener(UnitId unit) : unit_(unit) {}

    void judged(const runtime::Actor& actor, bool inReact,
                std::span<const runtime::Judgement> candidates) override {
        if (actor.id() != unit_) {
            return;
        }
        Pass pass{inReact,
                  actor.stateName(actor.layer.state),
                  {},
                  whenSkillEnds(actor),
                  actor.world.tick};
        const model::Transition* winner = nullptr;
        for (const runtime::Judgement& judgement : candidates) {
            Ruling ruling = rule(actor, judgement);
            ruling.transition = sourceOf(actor.character, judgement.transition->source);
            ruling.destination = actor.stateName(judgement.leaf);
            if (ruling.outcome < Outcome::Lost && winner != nullptr) {
                ruling.outcome = Outcome::Lost;
                ruling.why = {words::lostTo(routeOf(*winner))};
            } else if (ruling.outcome < Outcome::Lost) {
                winner = ruling.transition;
            }
            if (judgement.via) {
                ruling.why.push_back(
                    words::redirectedTo(actor.simulation.bundle.text(ruling.destination)));
            }
            appendNew(ruling.why, baseThatGives(actor.character, judgement.transition->source));
            pass.rulings.push_back(std::move(ruling));
        }
        passes.push_back(std::move(pass));
    }

    std::vector<Pass> passes;

private:
    static Ruling rule(const runtime::Actor& actor, const runtime::Judgement& judgement) {
        const compiled::Transition& transition = *judgement.transition;
        runtime::Reading reading = quietReading(actor);
        reading.payload = judgement.payload;
        const std::string_view here =
            actor.simulation.bundle.text(actor.stateName(actor.layer.state));
        switch (judgement.verdict) {
        case Verdict::Switches:
        case Verdict::Refreshes: {
            const bool switches = judgement.verdict == Verdict::Switches;
            Phrases why{switches ? words::taken() : words::refreshes(here)};
            appendNew(why, explainCondition(reading, transition.when));
            return {.outcome = switches ? Outcome::Switched : Outcome::Refreshed, .why = why};
        }
        case Verdict::NeverSettles:
            return {.outcome = Outcome::Stuck, .why = {words::neverSettles()}};
        case Verdict::NotForReact:
            return {.outcome = Outcome::NotTried, .why = {words::notForReact()}};
        case Verdict::NoEvent:
            return ruleWaiting(reading, transition);
        case Verdict::ConditionFalse:
            return {.outcome = Outcome::Refused, .why = explainCondition(reading, transition.when)};
        case Verdict::AlreadyThere:
            return {.outcome = Outcome::Refused, .why = {words::alreadyThere(here)}};
        case Verdict::CoolingDown:
        case Verdict::TooDear:
            break;
        }
        return {.outcome = Outcome::Refused, .why = explainUnready(reading, judgement.skill)};
    }

    UnitId unit_;
};

} // namespace

std::vector<Pass> whyNot(const recording::Run& run, int first, int end, UnitId unit) {
    VerdictListener listener(unit);
    World world = run.copyBefore(first);
    world.internals().observer = &listener;
    while (world.tick() < end) {
        run.script().step(world);
    }
    return std::move(listener.passes);
}

} // namespace waza::debug
