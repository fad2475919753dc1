#include "core/debug/cancels/routes.h"

#include <algorithm>

namespace waza::debug {
namespace {

constexpr int secondsToTryInput = 2;
constexpr int secondsToWait = 5;
constexpr std::size_t longestRoute = 12;
/// A move that is barred at rest is tried again after other moves, as a recast is.
constexpr int mostTriesOfGoal = 24;

const InputSequence noInputs;

} // namespace

MoveList::MoveList(const model::Project& project, const compiled::Character& character,
                   std::string unit, Point forward)
    : graph_(project, *character.source),
      inputs_(project, character, graph_, std::move(unit), forward) {
    for (const model::Transition& transition : character.source->transitions) {
        transitions_[transition.id] = &transition;
    }
}

const std::vector<InputSequence>& MoveList::inputsFor(ObjectId transition) {
    const auto [known, isNew] = sequences_.try_emplace(transition);
    if (isNew) {
        known->second = inputs_.inputsFor(*transitions_.at(transition));
    }
    return known->second;
}

int lastChanceOf(const Move& move, const Bout& bout, int tick) {
    return tick + move.inputs->lead() +
           (move.inputs->steps.empty() ? secondsToWait : secondsToTryInput) *
               bout.world().bundle().fps();
}

std::optional<Bout> playRoute(Bout bout, std::span<const Move> route, int first) {
    for (const Move& move : route) {
        const int from = std::max(bout.tick(), move.inputs->steps.empty() ? 0 : first);
        std::optional<Bout> next;
        forEachStart(bout, bout.attacker(), move, from, lastChanceOf(move, bout, from),
                     [&](Bout& started) {
                         next = started;
                         return true;
                     });
        if (!next) {
            return std::nullopt;
        }
        bout = std::move(*next);
    }
    return bout;
}

RouteFinder::RouteFinder(MoveList& moves, Bout start, int first)
    : moves_(&moves), start_(std::move(start)), first_(first) {}

const Route* RouteFinder::find(Name skill) {
    for (; !found_.contains(skill) && !open_.empty(); open_.pop_front()) {
        expand(open_.front());
    }
    const auto found = found_.find(skill);
    return found == found_.end() ? nullptr : &found->second;
}

void RouteFinder::add(Route route, const Move& move) {
    route.push_back(move);
    if (move.skill) {
        found_.try_emplace(move.skill, route);
    }
    if (!move.inputs->steps.empty() && route.size() < longestRoute) {
        open_.push_back(std::move(route));
    }
}

void RouteFinder::expand(const Route& route) {
    std::optional<Bout> bout = playRoute(start_, route, first_);
    if (!bout) {
        return;
    }
    std::set<Name> visited;
    std::vector<LiveLayer> layers;
    for (const int end = lastChanceOf({&noInputs}, *bout, bout->tick()); bout->tick() < end;) {
        bout->world().listLayers(bout->attacker(), layers);
        for (const LiveLayer& layer : layers) {
            if (layer.state && visited.insert(layer.state).second) {
                tryGoals(route, *bout, layer.state);
            }
        }
        bout->step();
        for (const Event& event : bout->world().events()) {
            if (event.type == EventType::SkillStart && event.unit == bout->attacker() &&
                !found_.contains(event.name)) {
                add(route, {&noInputs, event.name});
            }
        }
    }
}

void RouteFinder::tryGoals(const Route& route, const Bout& bout, Name state) {
    std::vector<Goal*>& goals = goalsIn(state);
    std::erase_if(goals, [](const Goal* goal) { return goal->tries >= mostTriesOfGoal; });
    for (Goal* goal : goals) {
        ++goal->tries;
        for (const InputSequence& inputs : moves_->inputsFor(goal->transition)) {
            const Move move{&inputs, goal->skill, goal->state};
            // expand() sees what comes of waiting.
            if (!inputs.steps.empty() && playRoute(bout, std::span(&move, 1), first_)) {
                goal->tries = mostTriesOfGoal;
                add(route, move);
                break;
            }
        }
    }
}

std::vector<RouteFinder::Goal*>& RouteFinder::goalsIn(Name state) {
    const auto [known, isNew] = goalsByState_.try_emplace(state);
    if (!isNew) {
        return known->second;
    }
    const model::StateGraph& graph = moves_->graph();
    for (const model::Transition* transition :
         graph.triedIn(graph.find(start_.world().bundle().text(state)))) {
        const auto [own, isFirst] = goals_.try_emplace(transition->id);
        for (const int leaf :
             isFirst ? graph.landingsOf(graph.find(transition->to)) : std::set<int>()) {
            const std::vector<const model::Skill*> skills = graph.skillsStarted(leaf, transition);
            for (const model::Skill* skill : skills) {
                own->second.push_back({transition->id, skill->name});
            }
            if (skills.empty()) {
                own->second.push_back({transition->id, {}, graph[leaf].name});
            }
        }
        for (Goal& goal : own->second) {
            known->second.push_back(&goal);
        }
    }
    return known->second;
}

} // namespace waza::debug
