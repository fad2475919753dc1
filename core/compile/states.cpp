#include "core/compile/character_scope.h"
#include "core/model/transition_order.h"

#include <algorithm>

namespace waza::compiled {
namespace {

/// The state and the groups around it, outermost first. Alone, where its parents are at fault.
std::vector<Index> pathTo(Index state, const std::vector<Index>& parents,
                          const model::Character& source, CharacterScope& scope) {
    std::vector<Index> path{state};
    std::vector<std::string> names{source.states[state].name};
    const Place place = placeOf(source.states[state].id, "parent");
    for (Index parent = parents[state]; parent != none; parent = parents[parent]) {
        names.push_back(source.states[parent].name);
        if (std::ranges::find(path, parent) != path.end()) {
            if (parent == std::ranges::min(path) && parent == state) {
                scope.report(messages::groupCycle.at(place, {describeCycle(names)}));
            }
            return {state};
        }
        if (std::ssize(path) > limits::groupDepth) {
            scope.report(messages::groupsTooDeep.at(place, {std::to_string(limits::groupDepth)}));
            return {state};
        }
        path.push_back(parent);
    }
    std::ranges::reverse(path);
    return path;
}

/// The child that a group enters; `none` for a leaf, or where the entry is at fault.
Index entryOf(Index index, const std::vector<Index>& parents, bool isGroup,
              const model::State& state, CharacterScope& scope) {
    const Place place = placeOf(state.id, "entry");
    if (!isGroup) {
        if (!state.entry.empty()) {
            scope.report(messages::entryOnLeaf.at(place, {state.name}));
        }
        return none;
    }
    for (const auto& [field, isSet] : {std::pair{"play", !state.play.empty()},
                                       {"redirect", !state.redirect.empty()},
                                       {"sealed", state.sealed}}) {
        if (isSet) {
            scope.report(messages::leafOnly.at(placeOf(state.id, field), {state.name, field}));
        }
    }
    const Index entry = state.entry.empty() ? none : scope.state(state.entry, place);
    if (state.entry.empty() || (entry != none && parents[entry] != index)) {
        scope.report(messages::entryNotChild.at(place, {state.name}));
        return none;
    }
    return entry;
}

void compileState(const model::State& source, State& state, CharacterScope& scope) {
    scope.site = {"state " + source.name};
    for (const model::PlayChoice& choice : source.play) {
        state.play.push_back({scope.condition(choice.when, choice.id),
                              scope.skill(choice.skill, placeOf(choice.id, "skill"))});
    }
    for (const model::Redirect& choice : source.redirect) {
        state.redirect.push_back({scope.condition(choice.when, choice.id),
                                  scope.leaf(choice.to, placeOf(choice.id, "to"))});
    }
    state.enter = scope.actions(source.enter, source.id, "enter");
    state.update = scope.actions(source.update, source.id, "update");
    state.exit = scope.actions(source.exit, source.id, "exit");
    state.refresh = scope.actions(source.refresh, source.id, "refresh");
    state.handlers = compileHandlers(source.handlers, scope);
}

/// Follows the redirects that always hold. Those with conditions are the runtime's to catch.
void checkRedirects(const model::Character& source, CharacterScope& scope) {
    const auto next = [&](Index state) {
        const auto& redirects = source.states[state].redirect;
        const bool always =
            !redirects.empty() && (redirects[0].when.empty() || redirects[0].when.text == "true");
        return always ? scope.out.states[state].redirect[0].then : none;
    };
    std::vector<Index> reachedFrom(source.states.size(), none);
    for (Index start = 0; start < reachedFrom.size(); ++start) {
        std::vector<std::string> chain;
        Index state = start;
        for (; state != none && reachedFrom[state] == none; state = next(state)) {
            reachedFrom[state] = start;
            chain.push_back(source.states[state].name);
        }
        if (state != none && reachedFrom[state] == start) {
            chain.push_back(source.states[state].name);
            scope.report(messages::redirectCycle.at(
                placeOf(source.states[state].redirect[0].id, "to"), {describeCycle(chain)}));
        }
    }
}

Transition compileTransition(const model::Transition& source, CharacterScope& scope) {
    scope.site = {"to " + source.to, {}, scope.catalog.declaration(source.on)};
    if (source.on == model::incomingHit) {
        scope.report(messages::onlyHandlers.at(placeOf(source.id, "on")));
    }
    return {source.id,
            scope.leaf(source.to, placeOf(source.id, "to")),
            source.on,
            scope.condition(source.when, source.id),
            scope.skill(source.skill, placeOf(source.id, "skill")),
            source.restart,
            scope.actions(source.actions, source.id, "do")};
}

void offer(Index index, const model::Character& source,
           const std::vector<std::vector<Index>>& leavesUnder, CharacterScope& scope) {
    const model::Transition& transition = source.transitions[index];
    const auto offerTo = [&](Index leaf, bool isFromAny) {
        std::vector<Candidate>& candidates = scope.out.states[leaf].candidates;
        if (candidates.empty() || candidates.back().transition != index) {
            candidates.push_back({index});
        }
        candidates.back().isFromAny |= isFromAny;
    };
    if (transition.from.empty()) {
        scope.report(messages::missing.at(placeOf(transition.id, "from"), {"from"}));
    }
    for (std::size_t i = 0; i < transition.from.size(); ++i) {
        if (transition.from[i] == model::anyState) {
            for (Index leaf = 0; leaf < source.states.size(); ++leaf) {
                if (scope.out.states[leaf].leaf == leaf && !source.states[leaf].sealed) {
                    offerTo(leaf, true);
                }
            }
        } else if (const Index from = scope.state(
                       transition.from[i], placeOf(transition.id, "from/" + std::to_string(i)));
                   from != none) {
            for (const Index leaf : leavesUnder[from]) {
                offerTo(leaf, false);
            }
        }
    }
}

} // namespace

void declareStates(const model::Character& source, CharacterScope& scope) {
    scope.states = indexNames(source.states, scope.findings);
    const auto count = static_cast<Index>(source.states.size());
    std::vector<Index> parents;
    std::vector<bool> isGroup(count);
    for (const model::State& state : source.states) {
        if (state.name == model::anyState) {
            scope.report(messages::reservedName.at(placeOf(state.id, "name"), {state.name}));
        }
        parents.push_back(
            state.parent.empty() ? none : scope.state(state.parent, placeOf(state.id, "parent")));
        if (parents.back() != none) {
            isGroup[parents.back()] = true;
        }
    }
    std::vector<Index> entries;
    for (Index i = 0; i < count; ++i) {
        const model::State& state = source.states[i];
        scope.out.states.push_back({state.name, state.id, pathTo(i, parents, source, scope), i});
        entries.push_back(entryOf(i, parents, isGroup[i], state, scope));
    }
    for (State& state : scope.out.states) {
        for (int depth = 0; depth <= limits::groupDepth && entries[state.leaf] != none; ++depth) {
            state.leaf = entries[state.leaf];
        }
    }
}

void compileStates(const model::Character& source, CharacterScope& scope) {
    Character& out = scope.out;
    out.entry = scope.leaf(source.entry, placeOf(source.id, "entry"));
    std::vector<std::vector<Index>> leavesUnder(source.states.size());
    for (Index i = 0; i < source.states.size(); ++i) {
        State& state = out.states[i];
        compileState(source.states[i], state, scope);
        state.isSealed = source.states[i].sealed;
        for (const Index around : state.path) {
            state.hasUpdates |= !source.states[around].update.empty();
            if (state.leaf == i) {
                leavesUnder[around].push_back(i);
            }
        }
    }
    checkRedirects(source, scope);
    for (const model::Transition& transition : source.transitions) {
        out.transitions.push_back(compileTransition(transition, scope));
    }
    for (const std::size_t index : model::orderTried(source)) {
        offer(static_cast<Index>(index), source, leavesUnder, scope);
    }
}

} // namespace waza::compiled
