#include "core/debug/cancels/attempt.h"

#include <algorithm>

namespace waza::debug {
namespace {

using PairOutcome = FollowUpVerdict::Outcome;

PairOutcome outcomeOf(Bout& bout) {
    playOutSecond(bout);
    const std::optional<int> hit = bout.second().hit;
    if (!hit) {
        return PairOutcome::Misses;
    }
    if (!bout.first().hit || bout.first().hit >= hit) {
        return PairOutcome::Starts;
    }
    if (bout.lastInCombo() == hit) {
        return PairOutcome::Combos;
    }
    return bout.lastHelpless() == hit ? PairOutcome::Guaranteed : PairOutcome::Late;
}

/// The earliest timing, unless only a later one hits in time, as in a juggle.
Attempt attemptWith(const Ring& ring, const SkillPair& pair, const Opening& opening,
                    const InputSequence& inputs) {
    const Bout& alone = opening.after;
    const bool isJudged = ring.lands(&opening) && pair.isIntoAttack;
    const int useful = firstUsefulTick(opening);
    const int lastInTime = std::max(alone.lastInCombo(), alone.lastHelpless()).value_or(0);
    const Bout bout = boutOf(ring, pair, opening);
    const Move move{&inputs, pair.second->name};
    const int end = pair.links.empty() && alone.first().end
                        ? *alone.first().end + 1
                        : lastChanceOf(move, bout, alone.tick());
    Attempt best{.opening = &opening};
    forEachStart(bout, bout.second().unit, move,
                 ring.isGuarding() ? useful : *alone.first().start + 1, end, [&](Bout& started) {
                     const int tick = started.tick() - 1;
                     if (started.second().start != tick) {
                         return started.second().start || started.intruder();
                     }
                     const PairOutcome outcome =
                         isJudged && tick >= useful ? outcomeOf(started) : PairOutcome::Starts;
                     const bool isFirstUseful = best.tick < useful && tick >= useful;
                     if (best.inputs == nullptr || isFirstUseful ||
                         (best.outcome == PairOutcome::Starts && outcome > best.outcome) ||
                         outcome >= PairOutcome::Guaranteed) {
                         best = {outcome, &opening,
                                 &inputs, 0,
                                 tick,    isFirstUseful || tick < useful ? 0 : tick - best.tick};
                     }
                     return tick >= useful &&
                            (!isJudged || outcome >= PairOutcome::Late || tick >= lastInTime);
                 });
    return best;
}

} // namespace

Bout boutOf(const Ring& ring, const SkillPair& pair, const Opening& opening) {
    Bout bout = opening.before;
    bout.watchSecond(ring.isGuarding() ? bout.opponent() : bout.attacker(), pair.second->name);
    return bout;
}

int firstUsefulTick(const Opening& opening) {
    const SkillPlay& first = opening.after.first();
    const int acted = std::min(first.shot.value_or(first.hit.value_or(*first.start)),
                               first.hit.value_or(*first.start));
    return std::max(acted + 1, opening.firstFreeTick);
}

void playOutSecond(Bout& bout, const std::function<void()>& beforeTick) {
    for (const int end = bout.tick() + patienceOf(bout);
         !bout.second().hit && !bout.isOver(bout.second()) && bout.tick() < end; bout.step()) {
        if (beforeTick) {
            beforeTick();
        }
    }
}

Attempt attemptPair(Ring& ring, const SkillPair& pair, const Opening& opening) {
    std::vector<ObjectId> transitions;
    std::ranges::transform(pair.cancels, std::back_inserter(transitions), &Cancel::transition);
    std::ranges::transform(pair.links, std::back_inserter(transitions), &model::Transition::id);
    Attempt best{.opening = &opening};
    for (const ObjectId transition : transitions) {
        for (const InputSequence& inputs : ring.followerMoves().inputsFor(transition)) {
            Attempt attempt = attemptWith(ring, pair, opening, inputs);
            attempt.transition = transition;
            if (attempt.outcome > best.outcome ||
                (attempt.outcome == best.outcome && attempt.tick < best.tick)) {
                best = attempt;
            }
            // The later ones only hold more inputs down.
            if (attempt.inputs != nullptr) {
                break;
            }
        }
    }
    return best;
}

} // namespace waza::debug
