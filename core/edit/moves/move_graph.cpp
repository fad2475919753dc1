#include "core/edit/moves/move_graph.h"

#include "core/compile/checks/condition_terms.h"
#include "core/edit/moves/skill_fitting.h"
#include "core/io/json/unicode.h"
#include "core/model/built_in_events.h"
#include "core/model/inheritance.h"

#include <algorithm>

namespace waza::edit {
namespace {

std::optional<int> playerSteering(const model::Project& project,
                                  const model::Character& character) {
    const model::Character* written = model::findNamed(project.characters, character.name);
    for (const model::Character* each : descendantsOf(project, *written)) {
        for (const Shared<model::Scenario>& scenario : project.scenarios) {
            for (const model::Unit& unit : scenario->units) {
                if (unit.character == each->name && unit.player > 0) {
                    return unit.player;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

MoveGraph::MoveGraph(model::Project project, const model::Character& character)
    : project_(std::move(project)), character_(flattened(project_, character)),
      graph_(project_, character_), player_(playerSteering(project_, character_)) {
    if (const int entry = graph_.find(character_.entry); entry != none) {
        rest_ = graph_.leafOf(entry);
    }
}

int MoveGraph::stateWithId(ObjectId id) const {
    const auto found = std::ranges::find(character_.states, id, &model::State::id);
    return found == character_.states.end() ? none
                                            : static_cast<int>(found - character_.states.begin());
}

int MoveGraph::statePlaying(const model::Skill& skill, int beside) const {
    for (int state = 0; state < graph_.size(); ++state) {
        if (std::ranges::count(graph_[state].play, skill.name, &model::PlayChoice::skill) > 0 &&
            (beside == none || graph_.layerOf(state) == graph_.layerOf(beside))) {
            return state;
        }
    }
    return none;
}

const model::Skill* MoveGraph::skillOf(int leaf) const {
    const std::vector<model::PlayChoice>& play = graph_[leaf].play;
    return play.empty() ? nullptr : model::findNamed(project_.skills, play.back().skill);
}

const model::Control* MoveGraph::controlOf(std::string_view key) const {
    const auto found = std::ranges::find_if(project_.controls, [&](const model::Control& each) {
        return each.player == player_.value_or(1) && io::lowerCase(each.key) == io::lowerCase(key);
    });
    return found == project_.controls.end() ? nullptr : &*found;
}

std::string MoveGraph::keyOf(const std::string& event) const {
    const auto found = std::ranges::find_if(project_.controls, [&](const model::Control& each) {
        return each.player == player_.value_or(1) && !event.empty() && each.send == event;
    });
    return found == project_.controls.end() ? std::string() : found->key;
}

std::string MoveGraph::freeKey() const {
    for (const char letter : std::string_view("JKLUIOHYPNQERTZXCV1234567890")) {
        // Two players share the keyboard.
        if (std::ranges::none_of(project_.controls, [&](const model::Control& each) {
                return io::lowerCase(each.key) == io::lowerCase(std::string(1, letter));
            })) {
            return {letter};
        }
    }
    return {};
}

bool MoveGraph::isInput(const std::string& event) const {
    return !keyOf(event).empty() || findEntry(character_.inputs, event) != nullptr ||
           std::ranges::count(character_.commands, event, &model::Command::send) > 0;
}

std::vector<const model::Transition*> MoveGraph::waysInto(int leaf) const {
    std::vector<const model::Transition*> ways;
    for (const model::Transition& each : character_.transitions) {
        if (graph_.landingsOf(graph_.find(each.to)).contains(leaf)) {
            ways.push_back(&each);
        }
    }
    std::ranges::stable_partition(ways, [&](const model::Transition* each) {
        return rest_ != none && !graph_.sourceIn(*each, rest_).empty();
    });
    return ways;
}

std::string MoveGraph::eventInto(int leaf) const {
    std::string unbound;
    for (const model::Transition* way : waysInto(leaf)) {
        if (isInput(way->on)) {
            return way->on;
        }
        if (unbound.empty() && !model::isBuiltInEvent(way->on)) {
            unbound = way->on;
        }
    }
    return unbound;
}

const model::Transition* MoveGraph::usualWayIn() const {
    if (rest_ == none) {
        return nullptr;
    }
    const model::Transition* best = nullptr;
    std::tuple<bool, bool, std::size_t> bestRank;
    for (const model::Transition* each : graph_.triedIn(rest_)) {
        const int to = graph_.find(each->to);
        const int leaf = to == none ? none : graph_.leafOf(to);
        const model::Skill* skill = leaf == none ? nullptr : skillOf(leaf);
        if (skill == nullptr || skill->loop || !hasHits(*skill) || !isInput(each->on) ||
            graph_.sourceIn(*each, rest_) == model::anyState) {
            continue;
        }
        const std::tuple rank(each->on != "attack", !each->when.empty(), each->from.size());
        if (best == nullptr || rank < bestRank) {
            best = each;
            bestRank = rank;
        }
    }
    return best;
}

bool MoveGraph::movesNeedFloor() const {
    const model::Transition* usual = usualWayIn();
    return usual == nullptr
               ? !character_.gravity.empty() && Fixed::parse(character_.gravity.text) != Fixed()
               : std::ranges::includes(compiled::Terms(usual->when).parts,
                                       compiled::Terms(Expression{"on_floor"}).parts);
}

int MoveGraph::usualBuffer() const {
    constexpr int byDefault = 8;
    const model::Transition* usual = usualWayIn();
    const auto* input = usual == nullptr ? nullptr : findEntry(character_.inputs, usual->on);
    return input != nullptr && input->buffer > 0 ? input->buffer : byDefault;
}

} // namespace waza::edit
