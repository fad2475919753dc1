#include "core/model/state_graph.h"

#include "core/model/transition_order.h"

#include <algorithm>

namespace waza::model {
namespace {

struct KeyOnTrack {
    const StateKey* key;
    bool isCertain; ///< Its track has no condition.
};

std::vector<KeyOnTrack> stateKeysFrom(const Skill& skill, int frame) {
    std::vector<KeyOnTrack> keys;
    for (const Track& track : skill.tracks) {
        if (const auto* items = std::get_if<std::vector<StateKey>>(&track.items)) {
            for (const StateKey& key : *items) {
                if (key.frame >= frame) {
                    keys.push_back({&key, track.when.empty()});
                }
            }
        }
    }
    std::ranges::stable_sort(keys, {}, [](const KeyOnTrack& each) { return each.key->frame; });
    return keys;
}

bool alwaysStartsSkill(const State& state) {
    for (const PlayChoice& choice : state.play) {
        if (choice.skill.empty() || choice.when.empty()) {
            return !choice.skill.empty();
        }
    }
    return false;
}

} // namespace

StateGraph::StateGraph(const Project& project, const Character& character)
    : project_(&project), character_(&character), parents_(character.states.size(), none),
      order_(orderTried(character)) {
    linkParents();
    std::vector<Start> open = starts();
    std::set<Start> seen;
    for (std::size_t i = 0; i < open.size(); ++i) {
        if (const Start start = open[i]; seen.insert(start).second) {
            follow(start, open);
        }
    }
}

void StateGraph::linkParents() {
    for (int state = 0; state < size(); ++state) {
        byName_.emplace((*this)[state].name, state);
    }
    for (int state = 0; state < size(); ++state) {
        const std::string& name = (*this)[state].parent;
        if (const int parent = name.empty() ? none : find(name);
            parent != none && !holds(state, parent)) {
            parents_[state] = parent;
        }
    }
    for (int state = 0; state < size(); ++state) {
        int depth = 0;
        for (int above = parents_[state]; above != none; above = parents_[above]) {
            ++depth;
        }
        if (depth > limits::groupDepth) {
            parents_[state] = none;
        }
    }
    groups_ = {parents_.begin(), parents_.end()};
    groups_.erase(none);
}

int StateGraph::find(std::string_view name) const {
    const auto found = byName_.find(name);
    return found == byName_.end() ? none : found->second;
}

bool StateGraph::holds(int group, int state) const {
    while (state != none && state != group) {
        state = parents_[state];
    }
    return state != none;
}

int StateGraph::leafOf(int state) const {
    while (isGroup(state)) {
        const int entry = find((*this)[state].entry);
        state = entry != state && holds(state, entry) ? entry : none;
    }
    return state;
}

std::set<int> StateGraph::landingsOf(int state, std::set<int>* passed) const {
    std::set<int> landings;
    std::set<int> seen;
    for (std::vector<int> open{state}; !open.empty();) {
        const int leaf = leafOf(open.back());
        open.pop_back();
        if (leaf == none || !seen.insert(leaf).second) {
            continue;
        }
        const auto leaves = [&](const Redirect& redirect) {
            open.push_back(find(redirect.to));
            return redirect.when.empty();
        };
        if (std::ranges::none_of((*this)[leaf].redirect, leaves)) {
            landings.insert(leaf);
        }
    }
    if (passed != nullptr) {
        passed->merge(seen);
    }
    return landings;
}

std::string_view StateGraph::sourceIn(const Transition& transition, int state) const {
    const auto names = [&](std::string_view name) {
        return std::ranges::find(transition.from, name) != transition.from.end();
    };
    for (int above = state; above != none; above = parents_[above]) {
        if (names((*this)[above].name)) {
            return (*this)[above].name;
        }
    }
    const bool isSealed = state != none && !isGroup(state) && (*this)[state].sealed;
    return !isSealed && names(anyState) ? anyState : std::string_view();
}

std::vector<const Transition*> StateGraph::triedIn(int state) const {
    std::vector<const Transition*> tried;
    for (const std::size_t index : order_) {
        if (const Transition& each = character_->transitions[index];
            !sourceIn(each, state).empty()) {
            tried.push_back(&each);
        }
    }
    return tried;
}

std::vector<const Skill*> StateGraph::skillsStarted(int leaf, const Transition* transition) const {
    std::vector<const Skill*> skills;
    const auto add = [&](const std::string& name) {
        if (const Skill* skill = findNamed(project_->skills, name)) {
            skills.push_back(skill);
        }
    };
    if (transition != nullptr && !transition->skill.empty()) {
        add(transition->skill);
        return skills;
    }
    for (const PlayChoice& choice : (*this)[leaf].play) {
        add(choice.skill);
        if (choice.when.empty()) {
            break;
        }
    }
    return skills;
}

std::vector<StateGraph::Start> StateGraph::starts() const {
    std::vector<Start> found;
    const auto add = [&](int leaf, const Transition* transition) {
        for (const Skill* skill : skillsStarted(leaf, transition)) {
            found.emplace_back(leaf, skill, 0);
        }
    };
    for (int state = 0; state < size(); ++state) {
        add(state, nullptr);
    }
    for (const Transition& transition : character_->transitions) {
        if (!transition.skill.empty()) {
            for (const int leaf : landingsOf(find(transition.to))) {
                add(leaf, &transition);
            }
        }
    }
    for (const std::string& name : character_->skills) {
        if (const Skill* skill = findNamed(project_->skills, name)) {
            found.emplace_back(project_->isBareTimeline ? find(character_->entry) : none, skill, 0);
        }
    }
    return found;
}

void StateGraph::follow(const Start& start, std::vector<Start>& next) {
    const auto [state, skill, first] = start;
    for (const auto [key, isCertain] : stateKeysFrom(*skill, first)) {
        const int to = find(key->state);
        const std::set<int> landings = landingsOf(to);
        if (landings.empty() || landings == std::set{state}) {
            continue;
        }
        const auto isThis = [&](const KeySwitch& each) {
            return each.from == std::get<0>(start) && each.key == key;
        };
        if (std::ranges::none_of(keySwitches_, isThis)) {
            keySwitches_.push_back({state, to, skill, key});
        }
        for (const int leaf : landings) {
            if (!alwaysStartsSkill((*this)[leaf])) {
                next.emplace_back(leaf, skill, key->frame + 1);
            }
        }
        if (isCertain) {
            stays_.push_back({state, skill, first, key->frame, false});
            return;
        }
    }
    if (first <= skill->length) {
        stays_.push_back({state, skill, first, skill->length, !skill->loop});
    }
    if (skill->loop) {
        next.emplace_back(state, skill, 0);
    }
}

} // namespace waza::model
