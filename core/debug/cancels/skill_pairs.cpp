#include "core/debug/cancels/skill_pairs.h"

#include "core/debug/measure/player_inputs.h"
#include "core/debug/preview/dummy.h"
#include "core/debug/preview/preview_setup.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/expr/check.h"
#include "core/expr/syntax.h"
#include "core/model/built_in_events.h"
#include "core/model/inheritance.h"

#include <algorithm>

namespace waza::debug {
namespace {

bool isFromAnyState(const model::Transition& transition) {
    return std::ranges::count(transition.from, model::anyState) > 0;
}

bool isTakenByItself(const model::Transition& transition) {
    return !isFromAnyState(transition) && (transition.on.empty() || transition.on == "end");
}

bool conditionReads(const model::Transition& transition, expr::Op op) {
    const expr::Program condition = expr::compileUnbound(transition.when.text);
    return std::ranges::count(condition.nodes(), op, &expr::Node::op) > 0;
}

} // namespace

SkillPairs::SkillPairs(model::Project project, const model::Character& character)
    : project_(std::move(project)), character_(flattened(project_, character)),
      graph_(project_, character_), table_(cancelTableOf(project_, character_)),
      rests_(restsOf(graph_)) {
    std::erase(rests_, model::StateGraph::none);
    for (const model::Skill* skill : table_.skills) {
        if (const std::vector<edit::Span> active = edit::activeSpans(*skill);
            !active.empty() && harmsEnemies(project_, *skill)) {
            startups_[skill] = active.front().start;
        }
    }
    for (const model::StateGraph::Stay& stay : graph_.stays()) {
        layers_[stay.skill].insert(stay.state < 0 ? model::firstLayer : graph_.layerOf(stay.state));
    }
    for (const model::Transition& transition : character_.transitions) {
        transitions_[transition.id] = &transition;
    }
}

std::vector<const model::Skill*> SkillPairs::firstSkills(std::string_view layer) const {
    std::set<const model::Skill*> cancelled;
    for (const auto& [place, cancels] : table_.cells) {
        if (!cancelsIn(*table_.skills[place.first], cancels, layer, true).empty()) {
            cancelled.insert(table_.skills[place.first]);
        }
    }
    std::vector<const model::Skill*> skills;
    std::ranges::copy_if(table_.skills, std::back_inserter(skills), [&](const model::Skill* skill) {
        const auto layers = layers_.find(skill);
        return layers != layers_.end() && layers->second.contains(layer) &&
               (isAttack(*skill) || cancelled.contains(skill));
    });
    // Ids follow the project's order.
    std::ranges::sort(skills, {},
                      [&](const auto* skill) { return std::pair(!isAttack(*skill), skill->id); });
    return skills;
}

std::vector<Cancel> SkillPairs::cancelsIn(const model::Skill& first, std::vector<Cancel> cancels,
                                          std::string_view layer, bool withForced) const {
    const std::set<std::string_view>& homes = layers_.at(&first);
    std::erase_if(cancels, [&](const Cancel& cancel) {
        const model::Transition& transition = *transitions_.at(cancel.transition);
        // A transition of a layer that does not play the skill is one that interrupts it.
        const std::string_view own = graph_.layerOf(graph_.find(transition.to));
        const bool isForced = (isFromAnyState(transition) || transition.on == "hit" ||
                               transition.on == "guard_hit") &&
                              !isBoundToInput(project_, character_, transition.on);
        return (own != layer && homes.contains(own)) || (isForced && !withForced);
    });
    return cancels;
}

std::vector<SkillPair> SkillPairs::after(const model::Skill& first, std::string_view layer,
                                         bool withForced) const {
    Links links = isAttack(first) ? linksAfter(first) : Links();
    std::vector<SkillPair> pairs;
    const auto row =
        static_cast<int>(std::ranges::find(table_.skills, &first) - table_.skills.begin());
    for (auto cell = table_.cells.lower_bound({row, 0});
         cell != table_.cells.end() && cell->first.first == row; ++cell) {
        const model::Skill& second = *table_.skills[cell->first.second];
        SkillPair pair{&first, &second,
                       cancelsIn(first, cell->second, layer, withForced || isAttack(second))};
        pair.isIntoAttack = isAttack(second);
        if (pair.cancels.empty()) {
            continue;
        }
        if (auto link = isAttack(second) ? links.extract({startups_.at(&second), second.id})
                                         : Links::node_type()) {
            pair.links = std::move(link.mapped().links);
        }
        pairs.push_back(std::move(pair));
    }
    std::ranges::stable_partition(pairs, &SkillPair::isIntoAttack);
    for (auto& [order, pair] : links) {
        pairs.push_back(std::move(pair));
    }
    return pairs;
}

std::vector<SkillPair> SkillPairs::answersTo(const model::Skill& first) const {
    Links links;
    followStates(first, rests_, links);
    std::vector<SkillPair> pairs;
    for (auto& [order, pair] : links) {
        pairs.push_back(std::move(pair));
    }
    return pairs;
}

std::vector<const model::Skill*>
SkillPairs::attacksBeside(const std::vector<SkillPair>& pairs) const {
    std::set<const model::Skill*> paired;
    for (const SkillPair& pair : pairs) {
        paired.insert(pair.second);
    }
    std::vector<const model::Skill*> others;
    std::ranges::copy_if(table_.skills, std::back_inserter(others), [&](const model::Skill* skill) {
        return isAttack(*skill) && !paired.contains(skill);
    });
    return others;
}

SkillPairs::Links SkillPairs::linksAfter(const model::Skill& first) const {
    Links links;
    std::vector<int> open;
    // Another layer can act beside it, or once it no longer blocks that one.
    std::ranges::copy_if(rests_, std::back_inserter(open), [&](int rest) {
        return !layers_.at(&first).contains(graph_.layerOf(rest));
    });
    for (const model::StateGraph::Stay& stay : graph_.stays()) {
        if (stay.skill != &first || stay.state < 0) {
            continue;
        }
        if (stay.finishes && std::ranges::count(rests_, stay.state) > 0) {
            open.push_back(stay.state);
        }
        for (const model::Transition* transition : graph_.triedIn(stay.state)) {
            // One that waits for `holding` is a cancel, and what it starts is no link.
            const bool isAfterEnd =
                transition->on == "end" || conditionReads(*transition, expr::Op::Finished);
            if (isAfterEnd || isTakenByItself(*transition)) {
                Links cancels;
                follow(first, *transition, isAfterEnd ? links : cancels, open);
            }
        }
    }
    for (const model::StateGraph::KeySwitch& key : graph_.keySwitches()) {
        if (key.skill == &first && key.to >= 0) {
            open.push_back(key.to);
        }
    }
    followStates(first, std::move(open), links);
    return links;
}

void SkillPairs::follow(const model::Skill& first, const model::Transition& transition,
                        Links& links, std::vector<int>& open) const {
    for (const int leaf : graph_.landingsOf(graph_.find(transition.to))) {
        bool attacks = false;
        for (const model::Skill* skill : graph_.skillsStarted(leaf, &transition)) {
            if (isAttack(*skill)) {
                attacks = true;
                std::vector<const model::Transition*>& ways =
                    links.try_emplace({startups_.at(skill), skill->id}, SkillPair{&first, skill})
                        .first->second.links;
                if (std::ranges::count(ways, &transition) == 0) {
                    ways.push_back(&transition);
                }
            }
        }
        if (!attacks && isTakenByItself(transition)) {
            open.push_back(leaf);
        }
    }
}

void SkillPairs::followStates(const model::Skill& first, std::vector<int> open,
                              Links& links) const {
    std::set<int> seen;
    std::set<const model::Transition*> followed;
    for (std::size_t i = 0; i < open.size(); ++i) {
        const int state = open[i];
        if (!seen.insert(state).second) {
            continue;
        }
        const bool isRest = std::ranges::count(rests_, state) > 0;
        for (const model::Transition* transition : graph_.triedIn(state)) {
            // Nobody falls off the floor between two attacks.
            const bool falls = isRest && transition->on.empty() &&
                               std::ranges::count(expr::mentions(transition->when.text), "on_floor",
                                                  &expr::Mention::name) > 0;
            if (!falls && (transition->on == "end" || !model::isBuiltInEvent(transition->on)) &&
                followed.insert(transition).second) {
                follow(first, *transition, links, open);
            }
        }
    }
}

} // namespace waza::debug
