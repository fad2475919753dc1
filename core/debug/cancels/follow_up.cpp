#include "core/debug/cancels/follow_up.h"

#include "core/debug/cancels/attempt.h"
#include "core/debug/explain/wordings.h"
#include "core/debug/measure/bisection.h"

#include <algorithm>

namespace waza::debug {
namespace {

/// Attempts one pair at as many distances as it takes to find where its best outcome holds.
class RangeSearch {
public:
    RangeSearch(Ring& ring, const SkillPair& pair, Openings& openings)
        : ring_(&ring), pair_(&pair), openings_(&openings) {}

    FollowUpVerdict verdict() {
        constexpr int parts = 6;
        const auto [least, most] = *openings_->hitting;
        std::vector<int> samples;
        for (int part = 0; part <= parts; ++part) {
            samples.push_back(least + (most - least) * part / parts);
        }
        // A failure is told as it happens at the nearest distance.
        const auto best = std::ranges::max_element(samples, {}, [&](int each) {
            return std::max(at(each).outcome, FollowUpVerdict::Outcome::Late);
        });
        const FollowUpVerdict::Outcome outcome = at(*best).outcome;
        const auto holds = [&](int distance) { return at(distance).outcome == outcome; };
        const int nearest = best == samples.begin() ? least : lastThatHolds(*best, best[-1], holds);
        const auto beyond = std::find_if_not(best, samples.end(), holds);
        const int farthest =
            beyond == samples.end() ? most : lastThatHolds(beyond[-1], *beyond, holds);

        FollowUpVerdict verdict{outcome};
        explainAttempt(*ring_, *pair_, at(nearest), verdict);
        verdict.holdsInFullReach = nearest == least && farthest == most;
        verdict.range = rangeOf(nearest, farthest);
        if (farthest == most && openings_->isEndless) {
            verdict.range->farthest.reset();
        }
        if (outcome >= FollowUpVerdict::Outcome::Guaranteed) {
            if (nearest > least) {
                addOutside(words::nearerThan, verdict.range->nearest, nearest - 1, verdict);
            }
            if (farthest < most) {
                addOutside(words::fartherThan, *verdict.range->farthest, farthest + 1, verdict);
            }
        }
        return verdict;
    }

private:
    const Attempt& at(int distance) {
        const auto [known, isNew] = attempts_.try_emplace(distance);
        if (isNew) {
            const Opening* opening = ring_->openingAt(*pair_->first, *openings_, distance);
            known->second = ring_->lands(opening) ? attemptPair(*ring_, *pair_, *opening)
                                                  : Attempt{FollowUpVerdict::Outcome::Untested};
        }
        return known->second;
    }

    /// The moves before the first skill change the distance, and not always in step with it.
    FollowUpVerdict::Range rangeOf(int nearest, int farthest) {
        const int first = at(nearest).opening->distance;
        FollowUpVerdict::Range range{first, first};
        for (const auto& [distance, attempt] : attempts_) {
            if (distance >= nearest && distance <= farthest && attempt.opening != nullptr) {
                range.nearest = std::min(range.nearest, attempt.opening->distance);
                range.farthest = std::max(*range.farthest, attempt.opening->distance);
            }
        }
        return range;
    }

    void addOutside(const Wording& where, int edge, int distance, FollowUpVerdict& verdict) {
        const Attempt& attempt = at(distance);
        if (attempt.opening == nullptr) {
            return;
        }
        FollowUpVerdict there;
        explainAttempt(*ring_, *pair_, attempt, there);
        std::erase_if(there.why, [&](const Phrase& phrase) {
            return std::ranges::count(verdict.why, phrase) > 0;
        });
        if (attempt.outcome == FollowUpVerdict::Outcome::Late) {
            there.why = {words::comesLate(pair_->second->name, framesText(there.frames))};
        }
        if (!there.why.empty()) {
            verdict.why.push_back(where(std::to_string(edge), pair_->first->name, say(there.why)));
        }
    }

    Ring* ring_;
    const SkillPair* pair_;
    Openings* openings_;
    std::map<int, Attempt> attempts_; ///< By the distance at which the two stand at first.
};

/// Where the first skill lands at no distance.
FollowUpVerdict verdictWithoutHit(Ring& ring, const SkillPair& pair, const Openings& openings) {
    const auto played = std::ranges::find_if(
        openings.played, [](const auto& entry) { return entry.second.has_value(); });
    if (played == openings.played.end()) {
        return {.why = {words::noRoute(pair.first->name)}};
    }
    if (ring.isGuarding()) {
        const bool hits = played->second->after.first().hit.has_value();
        return {.why = {(hits ? words::notGuarded : words::hitsNobody)(pair.first->name)}};
    }
    const Attempt attempt = attemptPair(ring, pair, *played->second);
    FollowUpVerdict verdict{attempt.outcome};
    explainAttempt(ring, pair, attempt, verdict);
    return verdict;
}

} // namespace

FollowUpMeter::FollowUpMeter(const compiled::Project& project, const compiled::Character& attacker,
                             Question question, const std::string& opponent)
    : ring_(std::make_unique<Ring>(project, attacker, opponent,
                                   question == Question::OnHit ? Ring::Opponent::Dummy
                                                               : Ring::Opponent::Guarding)) {}

FollowUpMeter::~FollowUpMeter() = default;

FollowUpVerdict FollowUpMeter::measure(const SkillPair& pair) {
    if (!ring_->isReady()) {
        return {.why = {words::noRoute(pair.first->name)}};
    }
    Openings& openings = ring_->openingsOf(*pair.first);
    FollowUpVerdict verdict = openings.hitting ? RangeSearch(*ring_, pair, openings).verdict()
                                               : verdictWithoutHit(*ring_, pair, openings);
    if (openings.height != 0) {
        verdict.why.push_back(words::heldAloft(openings.height.toString()));
    }
    if (openings.route != nullptr && openings.route->size() > 1) {

        std::string route;
        for (const Move& move : *openings.route) {
            route.append(route.empty() ? "" : " → ")
                .append(ring_->bundle().text(move.skill ? move.skill : move.state));
        }
        verdict.why.push_back(words::playedAs(route));
    }
    return verdict;
}

} // namespace waza::debug
