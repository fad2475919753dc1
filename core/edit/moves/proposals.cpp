#include "core/base/message.h"
#include "core/edit/moves/moves.h"
#include "core/edit/moves/skill_fitting.h"
#include "core/edit/symbols/next_name.h"
#include "core/model/built_in_events.h"

#include <algorithm>

// What to offer before a move is added.
namespace waza::edit {
namespace {

constexpr Message playsNothing{Severity::Error, "no-follow-up",
                               "the state '{0}' plays no skill that a follow-up could cancel"};
constexpr Message neverEnds{Severity::Error, "no-follow-up",
                            "the skill '{0}' loops, so it has no recovery to cancel; use Add Move "
                            "for a move that starts from it"};
constexpr Message stateGone{Severity::Error, "no-follow-up", "the character has no such state"};

/// Whether the unit comes to the leaf by itself, as it does to a flinch.
bool isAutomatic(const MoveGraph& graph, int leaf) {
    const std::vector<const model::Transition*> ways = graph.waysInto(leaf);
    return leaf == graph.rest() ||
           (!ways.empty() && std::ranges::all_of(ways, [](const model::Transition* way) {
               return way->on.empty() || model::isBuiltInEvent(way->on);
           }));
}

} // namespace

Diagnostics checkFollowUp(const MoveGraph& graph, ObjectId state) {
    const int leaf = graph.stateWithId(state);
    if (leaf == MoveGraph::none) {
        return {stateGone.at({})};
    }
    const model::Skill* first = graph.skillOf(leaf);
    if (first == nullptr) {
        return {playsNothing.at(placeOf(state), {graph.states()[leaf].name})};
    }
    return first->loop ? Diagnostics{neverEnds.at(placeOf(state), {first->name})} : Diagnostics();
}

std::vector<const model::Skill*> skillsOnOffer(const MoveGraph& graph, ObjectId after) {
    const std::vector<std::string> listed = skillsOf(graph.character());
    const std::set<std::string> own(listed.begin(), listed.end());
    std::set<std::string> inUse;
    for (const Shared<model::Character>& character : graph.project().characters) {
        std::ranges::copy(skillsOf(*character), std::inserter(inUse, inUse.end()));
    }
    for (const Shared<model::Skill>& skill : graph.project().skills) {
        inUse.insert(skill->base);
    }
    std::vector<const model::Skill*> offered;
    for (const Shared<model::Skill>& skill : graph.project().skills) {
        const bool isOwn = own.contains(skill->name);
        const int leaf = isOwn ? graph.statePlaying(*skill) : MoveGraph::none;
        const bool fits = leaf == MoveGraph::none
                              ? isOwn || !inUse.contains(skill->name)
                              : !isAutomatic(graph, leaf) &&
                                    (after != 0 || graph.keyOf(graph.eventInto(leaf)).empty());
        if (fits && (after == 0 || !skill->loop)) {
            offered.push_back(skill.get());
        }
    }
    std::ranges::stable_partition(offered, [](const auto* skill) { return hasHits(*skill); });
    return offered;
}

MoveSource proposeSource(const MoveGraph& graph, ObjectId after) {
    const int leaf = graph.stateWithId(after);
    const model::Skill* first = leaf == MoveGraph::none ? nullptr : graph.skillOf(leaf);
    if (first == nullptr) {
        return SkillTemplate::Melee;
    }
    const model::Skill* closest = nullptr;
    // Names that share less than half are not of one set.
    auto mostShared = (std::ssize(first->name) - 1) / 2;
    for (const model::Skill* skill : skillsOnOffer(graph, after)) {
        if (graph.statePlaying(*skill) != MoveGraph::none) {
            continue;
        }
        if (skill->name == nextName(first->name)) {
            return skill->id;
        }
        const auto shared =
            std::ranges::mismatch(first->name, skill->name).in1 - first->name.begin();
        if (hasHits(*skill) && shared > mostShared) {
            closest = skill;
            mostShared = shared;
        }
    }
    if (closest != nullptr) {
        return closest->id;
    }
    return hasHits(*first) || isBareAnimation(*first) ? MoveSource(CopyOfFirst())
                                                      : SkillTemplate::Melee;
}

} // namespace waza::edit
