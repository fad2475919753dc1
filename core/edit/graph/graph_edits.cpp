#include "core/edit/graph/graph_edits.h"

#include "core/edit/graph/layer_edits.h"
#include "core/edit/objects.h"
#include "core/model/character/state_graph.h"
#include "core/model/character/transition_order.h"

#include <algorithm>
#include <climits>

namespace waza::edit {
namespace {

using model::Character;
using model::State;
using model::StateGraph;
using model::Transition;

bool isAmong(std::span<const ObjectId> ids, ObjectId id) {
    return std::ranges::find(ids, id) != ids.end();
}

std::string firstChildOf(const Character& character, const std::string& group) {
    const auto child = std::ranges::find(character.states, group, &State::parent);
    return child == character.states.end() ? std::string() : child->name;
}

std::vector<int> outermostOf(const StateGraph& graph, std::span<const ObjectId> ids) {
    std::vector<int> states;
    for (int state = 0; state < graph.size(); ++state) {
        int above = graph.parentOf(state);
        while (above != StateGraph::none && !isAmong(ids, graph[above].id)) {
            above = graph.parentOf(above);
        }
        if (isAmong(ids, graph[state].id) && above == StateGraph::none) {
            states.push_back(state);
        }
    }
    return states;
}

/// Without `moved`, the transitions are in `character`; tries to put it back at `index`.
bool fitsAt(Character& character, const Transition& moved, std::ptrdiff_t index, ObjectId earlier,
            ObjectId later) {
    auto& all = character.transitions;
    all.insert(all.begin() + index, moved);
    std::vector<ObjectId> order;
    for (const std::size_t each : model::orderTried(character)) {
        if (all[each].id == earlier || all[each].id == moved.id || all[each].id == later) {
            order.push_back(all[each].id);
        }
    }
    std::vector<ObjectId> wanted{earlier, moved.id, later};
    std::erase(wanted, 0);
    if (order != wanted) {
        all.erase(all.begin() + index);
    }
    return order == wanted;
}

int shifted(int priority, int by) {
    return static_cast<int>(std::clamp<long long>(1LL * priority + by, INT_MIN, INT_MAX));
}

} // namespace

model::NodeLayout& layoutOf(Character& character, const std::string& state,
                            std::string_view layer) {
    const bool isOfLayer = state == model::anyState && layer != model::firstLayer;
    auto& nodes = isOfLayer ? character.layout.anyStates : character.layout.nodes;
    const std::string key(isOfLayer ? layer : std::string_view(state));
    const auto found = std::ranges::find(nodes, key, &Entry<model::NodeLayout>::name);
    return found != nodes.end() ? found->value
                                : nodes.emplace_back(Entry<model::NodeLayout>{key, {}}).value;
}

void mendEntries(Character& character) {
    for (State& state : character.states) {
        const State* entry = model::findState(character, state.entry);
        if (!state.name.empty() && (entry == nullptr || entry->parent != state.name)) {
            state.entry = firstChildOf(character, state.name);
        }
    }
    const model::Project noSkills;
    const StateGraph graph(noSkills, character);
    for (const std::string& layer : layerNames(character)) {
        std::string& entry = entryOf(character, layer);
        if (const int state = graph.find(entry);
            state == StateGraph::none || layerOfState(graph, state) != layer) {
            const auto first = std::ranges::find_if(character.states, [&](const State& each) {
                return each.parent.empty() && knownLayer(character, each.layer) == layer;
            });
            entry = first == character.states.end() ? std::string() : first->name;
        }
    }
}

State& addState(Character& character, State state) {
    state.name = freeName(state.name, model::namesOf(character.states));
    character.states.push_back(std::move(state));
    mendEntries(character);
    return character.states.back();
}

void removeFromGraph(Character& character, std::span<const ObjectId> ids) {
    const model::Project noSkills;
    const StateGraph graph(noSkills, character);
    std::set<std::string> gone;
    std::set<ObjectId> goneIds(ids.begin(), ids.end());
    for (const int removed : outermostOf(graph, ids)) {
        for (int state = 0; state < graph.size(); ++state) {
            if (graph.holds(removed, state)) {
                gone.insert(graph[state].name);
                goneIds.insert(graph[state].id);
            }
        }
    }
    const auto isRemoved = [&](const Object& object) { return goneIds.contains(object.id); };
    std::erase_if(character.states, isRemoved);
    // Another state may answer to the same name.
    std::erase_if(gone, [&](const auto& name) { return findState(character, name) != nullptr; });
    const auto isGone = [&](const std::string& name) { return gone.contains(name); };
    const auto leadsNowhere = [&](const auto& way) { return isRemoved(way) || isGone(way.to); };

    for (State& state : character.states) {
        std::erase_if(state.redirect, leadsNowhere);
    }
    std::erase_if(character.transitions, [&](const Transition& each) {
        return leadsNowhere(each) || (!each.from.empty() && std::ranges::all_of(each.from, isGone));
    });
    for (Transition& transition : character.transitions) {
        std::erase_if(transition.from, isGone);
    }
    std::erase_if(character.layout.nodes, [&](const auto& node) { return isGone(node.name); });
    std::erase_if(character.layout.comments, isRemoved);
    if (!gone.empty()) {
        mendEntries(character);
    }
}

void replaceSource(Transition& transition, const std::string& from, const std::string& to) {
    auto& sources = transition.from;
    const bool isThere = std::ranges::find(sources, to) != sources.end();
    if (from == to || (to.empty() && sources.size() == 1)) {
        return;
    }
    if (to.empty() || isThere) {
        std::erase(sources, from);
    } else {
        std::ranges::replace(sources, from, to);
    }
}

void moveToGroup(model::Project& project, ObjectId character, std::span<const ObjectId> states,
                 const std::string& group) {
    Character& owner = *open<Character>(project, character);
    const StateGraph graph(project, owner);
    for (const int state : outermostOf(graph, states)) {
        if (!graph.holds(state, graph.find(group))) {
            owner.states[state].layer = group.empty() ? layerField(graph.layerOf(state)) : "";
            owner.states[state].parent = group;
        }
    }
    mendEntries(owner);
}

ObjectId groupStates(model::Project& project, ObjectId character,
                     std::span<const ObjectId> states) {
    Character& owner = *open<Character>(project, character);
    const StateGraph graph(project, owner);
    const std::vector<int> members = outermostOf(graph, states);
    if (members.empty()) {
        return 0;
    }
    int outer = graph.parentOf(members.front());
    const auto isInside = [&](int state) { return graph.holds(outer, state); };
    while (outer != StateGraph::none && !std::ranges::all_of(members, isInside)) {
        outer = graph.parentOf(outer);
    }
    State group;
    group.id = project.newId();
    group.name = freeName("group", model::namesOf(owner.states));
    group.parent = outer == StateGraph::none ? std::string() : graph[outer].name;
    const std::string layer(graph.layerOf(members.front()));
    group.layer = outer == StateGraph::none ? layerField(layer) : std::string();
    std::string& outerEntry =
        outer == StateGraph::none ? entryOf(owner, layer) : owner.states[outer].entry;
    for (const int state : members) {
        owner.states[state].layer.clear();
        owner.states[state].parent = group.name;
        if (outerEntry == graph[state].name) {
            group.entry = outerEntry;
            outerEntry = outer == StateGraph::none ? outerEntry : group.name;
        }
    }
    return addState(owner, std::move(group)).id;
}

void ungroup(model::Project& project, ObjectId character, ObjectId group) {
    Character& owner = *open<Character>(project, character);
    const State old = *find<State>(project, group);
    const auto redirect = [&](std::string& name) { name = name == old.name ? old.entry : name; };
    std::vector<std::string> children;
    for (State& state : owner.states) {
        if (state.parent == old.name) {
            state.parent = old.parent;
            state.layer = old.layer;
            for (const auto list : {&State::interrupts, &State::blocks}) {
                for (const std::string& layer : old.*list) {
                    setNamesLayer(state.*list, layer, true, {});
                }
            }
            children.push_back(state.name);
        }
        redirect(state.entry);
        for (model::Redirect& each : state.redirect) {
            redirect(each.to);
        }
    }
    redirect(owner.entry);
    for (model::Layer& layer : owner.layers) {
        redirect(layer.entry);
    }
    for (Transition& transition : owner.transitions) {
        redirect(transition.to);
        if (std::erase(transition.from, old.name) > 0) {
            for (const std::string& child : children) {
                std::erase(transition.from, child);
                transition.from.push_back(child);
            }
        }
    }
    removeFromGraph(owner, std::span(&group, 1));
}

void reorderTransition(Character& character, ObjectId moved, ObjectId earlier, ObjectId later) {
    auto& all = character.transitions;
    const auto indexOf = [&](ObjectId id) {
        return std::ranges::find(all, id, &Transition::id) - all.begin();
    };
    const std::ptrdiff_t home = indexOf(moved);
    Transition transition = all.at(home);
    all.erase(all.begin() + home);

    std::vector<int> priorities{transition.priority};
    std::vector<std::ptrdiff_t> places{home};
    for (const auto& [neighbour, side] : {std::pair(later, 1), std::pair(earlier, -1)}) {
        if (neighbour != 0) {
            const int priority = all.at(indexOf(neighbour)).priority;
            priorities.insert(priorities.begin() + 1, priority);
            priorities.push_back(shifted(priority, side));
            if (character.extends.empty()) {
                places.push_back(indexOf(neighbour) + (side > 0 ? 0 : 1));
            }
        }
    }
    for (const int priority : priorities) {
        transition.priority = priority;
        for (const std::ptrdiff_t place : places) {
            if (fitsAt(character, transition, place, earlier, later)) {
                return;
            }
        }
    }
    // No priority lies between the two, so all up to the earlier one make room.
    if (earlier != 0 && later != 0) {
        for (const std::size_t each : model::orderTried(character)) {
            all[each].priority = shifted(all[each].priority, 2);
            if (all[each].id == earlier) {
                break;
            }
        }
        transition.priority = shifted(all[indexOf(later)].priority, 1);
    }
    all.insert(all.begin() + home, transition);
}

} // namespace waza::edit
