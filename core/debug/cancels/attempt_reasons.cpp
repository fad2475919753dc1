#include "core/debug/cancels/attempt.h"
#include "core/debug/explain/hit_events.h"
#include "core/debug/explain/hit_gaps.h"
#include "core/debug/explain/why_not.h"
#include "core/debug/explain/wordings.h"
#include "core/debug/history/unit_view.h"
#include "core/edit/timeline/timeline_items.h"

#include <algorithm>

namespace waza::debug {
namespace {

/// Plays an attempt again, more slowly, to say why it came out as it did.
class AttemptExplainer {
public:
    AttemptExplainer(Ring& ring, const SkillPair& pair, const Attempt& attempt,
                     FollowUpVerdict& verdict)
        : ring_(&ring), pair_(&pair), attempt_(&attempt), verdict_(&verdict),
          alone_(&attempt.opening->after), start_(boutOf(ring, pair, *attempt.opening)) {}

    void explain() {
        using enum FollowUpVerdict::Outcome;
        const FollowUpVerdict::Outcome outcome = attempt_->outcome;
        if (outcome == Refused) {
            explainCancels();
            explainLinks();
            return;
        }
        Bout bout = start_;
        bout.give(*attempt_->inputs, attempt_->tick);
        bout.stepTo(attempt_->tick);
        const std::optional<UnitView> first =
            layerPlaying(bout.world(), bout.attacker(), pair_->first->name);
        const int frame = first ? first->nextFrame() : 0;
        bout.step();
        if (!ring_->isGuarding() && bout.first().end == attempt_->tick &&
            frame < pair_->first->length) {
            verdict_->cancelFrame = frame;
            add(words::cancelledOn(std::to_string(frame)));
        }
        if (attempt_->delay > 0 && outcome >= Guaranteed) {
            add(words::mustWait(pair_->second->name, framesText(attempt_->delay)));
        }
        if (outcome == Starts) {
            explainStart();
        } else if (outcome == Misses) {
            explainMiss(bout);
        } else {
            explainTiming(bout);
        }
        if (!verdict_->cancelFrame && outcome < Guaranteed && outcome != Starts) {
            explainCancels();
        }
    }

private:
    void add(const Phrase& phrase) { appendNew(verdict_->why, {phrase}); }
    UnitId follower() const { return start_.second().unit; }

    /// What keeps the unit from the transition on that tick. None where it is no candidate then.
    std::optional<Phrases> obstacleOn(int tick, ObjectId transition,
                                      const InputSequence& inputs) const {
        Bout bout = start_;
        bout.give(inputs, tick);
        bout.stepTo(tick);
        const recording::Run run(bout.withInputs(), recording::Script(std::vector<model::Step>()));
        for (const Pass& pass : whyNot(run, tick, tick + 1, follower(), transition)) {
            for (const Ruling& ruling : pass.rulings) {
                if (!pass.isAfterHit && ruling.transition->id == transition) {
                    return ruling.outcome > Outcome::Refreshed ? ruling.why
                           : ruling.outcome == Outcome::Refreshed
                               ? Phrases{ruling.why.front()}
                               : Phrases{words::startsAnother(pair_->second->name)};
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Phrases> obstacleOn(int tick, ObjectId transition) const {
        return obstacleOn(tick, transition, ring_->followerMoves().inputsFor(transition).front());
    }

    /// On the first of a cancel's frames after the hit, or else just after the hit.
    void explainCancels() {
        for (const Cancel& cancel : pair_->cancels) {
            std::optional<int> chosen;
            Bout bout = start_;
            for (bout.stepTo(firstUsefulTick(*attempt_->opening));
                 !bout.first().end && bout.tick() < alone_->tick(); bout.step()) {
                const auto layer = layerPlaying(bout.world(), follower(), pair_->first->name);
                if (!layer || bout.world().freeze(follower()) > 0) {
                    continue;
                }
                const bool isOpen = std::ranges::any_of(cancel.frames, [&](auto range) {
                    return range.first <= layer->nextFrame() && layer->nextFrame() <= range.second;
                });
                chosen = isOpen ? bout.tick() : chosen.value_or(bout.tick());
                if (isOpen) {
                    break;
                }
            }
            if (const auto why = chosen ? obstacleOn(*chosen, cancel.transition) : std::nullopt) {
                add(words::cancelRefused(say(*why)));
            }
        }
    }

    /// As soon as the unit is in a state that has one.
    void explainLinks() {
        const int first = std::max(firstUsefulTick(*attempt_->opening),
                                   ring_->isGuarding() ? 0 : alone_->first().end.value_or(0));
        Bout bout = start_;
        std::set<Name> asked;
        std::vector<LiveLayer> layers;
        for (bout.stepTo(first); bout.tick() <= alone_->tick() + 1 && !pair_->links.empty();
             bout.step()) {
            if (bout.intruder()) {
                add(words::comesBetween(bout.world().bundle().text(bout.intruder())));
                return;
            }
            bout.world().listLayers(follower(), layers);
            bool isNew = false;
            for (const LiveLayer& layer : layers) {
                isNew |= bout.world().freeze(follower()) == 0 && asked.insert(layer.state).second;
            }
            for (const model::Transition* link : isNew ? pair_->links : decltype(pair_->links)()) {
                if (const std::optional<Phrases> why = obstacleOn(bout.tick(), link->id)) {
                    appendNew(verdict_->why, *why);
                    return;
                }
            }
        }
        if (verdict_->why.empty()) {
            add(words::neverInState(pair_->second->name));
        }
    }

    void explainStart() {
        const SkillPlay& first = alone_->first();
        if (first.hit && pair_->isIntoAttack) {
            add(words::onlyBeforeHit(pair_->first->name));
        } else if (!first.hit && !edit::activeSpans(*pair_->first).empty()) {
            add(words::hitsNobody(pair_->first->name));
        }
    }

    void explainMiss(Bout bout) {
        constexpr int farthestGap = 4096;
        bout.report(EventType::Miss);
        std::optional<int> gap;
        std::optional<Reason> refusal;
        playOutSecond(bout, [&] {
            World world = bout.withInputs();
            world.stepToHit();
            const HurtShapes victim = hurtShapesOf(world, bout.victim());
            for (const HitShape& shape : hitShapesOf(world, follower(), pair_->second->name)) {
                const std::optional<int> nearer = gapOf(shape, victim, gap.value_or(farthestGap));
                gap = nearer ? nearer : gap;
            }
            world.step();
            for (const Event& event : world.events()) {
                if (event.type == EventType::Miss && event.other == bout.victim() &&
                    event.name == Name(pair_->second->name)) {
                    refusal = refusal.value_or(event.reason);
                }
            }
        });
        const std::string& name = pair_->second->name;
        if (refusal) {
            add(words::cannotHit(name, say(wordsForMiss(*refusal))));
        } else if (gap > 0) {
            add(words::missesBy(name, std::to_string(*gap)));
        } else {
            add((gap ? words::hitsNobody : words::neverActive)(name));
        }
    }

    void explainTiming(const Bout& started) {
        using enum FollowUpVerdict::Outcome;
        Bout bout = started;
        playOutSecond(bout);
        const int hit = *bout.second().hit;
        // The second hit would keep its victim longer, so the end is found in a twin without it.
        Bout twin = start_;
        twin.give(*attempt_->inputs, attempt_->tick);
        twin.stepTo(hit);
        twin.shieldVictim();
        const auto lastInTime = [&] {
            return attempt_->outcome == Combos ? twin.lastInCombo()
                                               : std::max(twin.lastInCombo(), twin.lastHelpless());
        };
        do {
            twin.step();
        } while (lastInTime() == twin.tick() - 1 && twin.tick() < hit + patienceOf(twin));
        const int last = lastInTime().value_or(*bout.first().hit);
        verdict_->frames = std::abs(last - hit);

        const std::string& name = pair_->second->name;
        if (attempt_->outcome == Guaranteed && !ring_->isGuarding()) {
            add(words::outsideCombo());
        }
        if (attempt_->outcome != Late) {
            return;
        }
        if (!lastInTime()) {
            add(words::neverStopped(pair_->first->name));
            return;
        }
        const int start = attempt_->tick;
        if (const int end = bout.first().end.value_or(start);
            !ring_->isGuarding() && end < start && last >= end) {
            add(words::endsWithLeft(pair_->first->name, framesText(last - end + 1),
                                    framesText(start - end), name));
        }
        explainWait();
        add(last >= start
                ? words::startsWithLeft(name, framesText(last - start + 1), framesText(hit - start),
                                        framesText(hit - start + 1))
                : words::startsAfterRecovery(name));
    }

    /// Why the second skill does not start a tick sooner.
    void explainWait() {
        const int before = attempt_->tick - 1;
        if (before < firstUsefulTick(*attempt_->opening) ||
            before - attempt_->inputs->lead() < start_.tick()) {
            return;
        }
        if (const auto why = obstacleOn(before, attempt_->transition, *attempt_->inputs)) {
            add(words::notSooner(say(*why)));
            return;
        }
        Bout bout = start_;
        bout.stepTo(before + 1);
        for (const Event& event : bout.starts()) {
            if (event.type == EventType::Switch && event.unit == follower()) {
                add(words::oneSwitch(bout.world().bundle().text(event.name)));
            }
        }
    }

    Ring* ring_;
    const SkillPair* pair_;
    const Attempt* attempt_;
    FollowUpVerdict* verdict_;
    const Bout* alone_;
    Bout start_;
};

} // namespace

void explainAttempt(Ring& ring, const SkillPair& pair, const Attempt& attempt,
                    FollowUpVerdict& verdict) {
    AttemptExplainer(ring, pair, attempt, verdict).explain();
}

} // namespace waza::debug
