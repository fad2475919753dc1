#pragma once

#include "core/debug/cancels/follow_up.h"
#include "tests/support/play.h"

namespace waza::test {

/// One character's cancel table.
class FollowUps {
public:
    using Question = debug::FollowUpMeter::Question;

    /// With an `opponent`, it is the table of that one's punishes.
    explicit FollowUps(const model::Project& project, const std::string& character = "hero",
                       const std::string& opponent = {})
        : bundle_(bundleOf(project)), pairs_(project, *findNamed(project.characters, character)),
          meter_(bundle_.tables(),
                 *bundle_.tables().characters[bundle_.tables().characterIndex(character)],
                 opponent.empty() ? Question::OnHit : Question::OnGuard, opponent) {
        if (!opponent.empty()) {
            answers_.emplace(project, *findNamed(project.characters, opponent));
        }
    }

    std::vector<debug::SkillPair> row(const std::string& first,
                                      std::string_view layer = model::firstLayer) const {
        for (const model::Skill* skill : pairs_.firstSkills(layer)) {
            if (skill->name == first) {
                return answers_ ? answers_->answersTo(*skill) : pairs_.after(*skill, layer, false);
            }
        }
        throw std::out_of_range("no row for " + first);
    }

    debug::FollowUpVerdict operator()(const std::string& first, const std::string& second,
                                      std::string_view layer = model::firstLayer) {
        for (const debug::SkillPair& pair : row(first, layer)) {
            if (pair.second->name == second) {
                return meter_.measure(pair);
            }
        }
        throw std::out_of_range("no way from " + first + " to " + second);
    }

    const debug::SkillPairs& pairs() const { return pairs_; }

private:
    Bundle bundle_;
    debug::SkillPairs pairs_;
    std::optional<debug::SkillPairs> answers_;
    debug::FollowUpMeter meter_;
};

/// As `combos 3 on 6 at 20-49`: the outcome, its frames, the cancel's frame and the range.
inline std::string brief(const debug::FollowUpVerdict& verdict) {
    constexpr std::array outcomes{"untested", "refused",    "starts", "misses",
                                  "late",     "guaranteed", "combos"};
    std::string text = outcomes.at(static_cast<std::size_t>(verdict.outcome));
    if (verdict.outcome >= debug::FollowUpVerdict::Outcome::Late) {
        text += ' ' + std::to_string(verdict.frames);
    }
    if (verdict.cancelFrame) {
        text += " on " + std::to_string(*verdict.cancelFrame);
    }
    if (verdict.range) {
        text += " at " + std::to_string(verdict.range->nearest) + '-' +
                (verdict.range->farthest ? std::to_string(*verdict.range->farthest) : "");
    }
    return text;
}

} // namespace waza::test
