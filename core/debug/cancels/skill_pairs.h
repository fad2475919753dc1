#pragma once

#include "core/debug/cancels/cancels.h"
#include "core/model/character/state_graph.h"

namespace waza::debug {

/// Two skills, and the transitions that may start the second once the first has started.
struct SkillPair {
    const model::Skill* first = nullptr;
    const model::Skill* second = nullptr;
    std::vector<Cancel> cancels;
    std::vector<const model::Transition*> links; ///< Those that come after the first's end.
    bool isIntoAttack = true;
};

/// The pairs that a character's graph allows, without playing them. Any attack can link into any
/// other, so the pairs are listed for one first skill at a time. It copes with faulty data.
class SkillPairs {
public:
    SkillPairs(model::Project project, const model::Character& character);
    SkillPairs(const SkillPairs&) = delete;
    SkillPairs& operator=(const SkillPairs&) = delete;

    /// With what it inherits.
    const model::Character& character() const { return character_; }
    /// Whether it can hit an enemy.
    bool isAttack(const model::Skill& skill) const { return startups_.contains(&skill); }
    /// The layer's attacks, and then its other skills that can be cancelled.
    std::vector<const model::Skill*> firstSkills(std::string_view layer) const;
    /// The cancels into attacks, the other cancels, and then the links, the quickest first.
    /// `withForced` includes what befalls the unit, such as a flinch or death.
    std::vector<SkillPair> after(const model::Skill& first, std::string_view layer,
                                 bool withForced) const;
    /// The attacks that it can start from rest, the quickest first, as answers to another's skill.
    std::vector<SkillPair> answersTo(const model::Skill& first) const;
    /// The attacks that are the second skill of none of `pairs`.
    std::vector<const model::Skill*> attacksBeside(const std::vector<SkillPair>& pairs) const;

private:
    /// By the second skill's start-up, and its place in the project.
    using Links = std::map<std::pair<int, ObjectId>, SkillPair>;

    /// Adds the attacks that the transition can start, and to `open` its other destinations.
    void follow(const model::Skill& first, const model::Transition& transition, Links& links,
                std::vector<int>& open) const;
    /// Likewise for all that the unit can do in those states, and where it goes from them.
    void followStates(const model::Skill& first, std::vector<int> open, Links& links) const;
    Links linksAfter(const model::Skill& first) const;
    std::vector<Cancel> cancelsIn(const model::Skill& first, std::vector<Cancel> cancels,
                                  std::string_view layer, bool withForced) const;

    model::Project project_;
    model::Character character_;
    model::StateGraph graph_;
    CancelTable table_;
    std::map<const model::Skill*, int> startups_; ///< Of the attacks.
    std::map<const model::Skill*, std::set<std::string_view>> layers_;
    std::map<ObjectId, const model::Transition*> transitions_;
    std::vector<int> rests_; ///< Each layer's first leaf.
};

} // namespace waza::debug
