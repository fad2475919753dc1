#pragma once

#include "core/debug/cancels/bout.h"

#include <deque>

// How a player gets a character from rest into one of its skills.
namespace waza::debug {

/// The moves of one character, as its transitions and its inputs give them.
class MoveList {
public:
    /// As for PlayerInputs.
    MoveList(const model::Project& project, const compiled::Character& character, std::string unit,
             Point forward);
    MoveList(const MoveList&) = delete;
    MoveList& operator=(const MoveList&) = delete;

    const model::StateGraph& graph() const { return graph_; }
    const PlayerInputs& inputs() const { return inputs_; }
    /// PlayerInputs::inputsFor() of the transition with that id. They last as long as the list.
    const std::vector<InputSequence>& inputsFor(ObjectId transition);

private:
    model::StateGraph graph_;
    PlayerInputs inputs_;
    std::map<ObjectId, const model::Transition*> transitions_;
    std::map<ObjectId, std::vector<InputSequence>> sequences_;
};

/// Each move is made as soon as it works.
using Route = std::vector<Move>;

/// The first tick on which the move is not worth trying any more, if it has failed since `tick`.
int lastChanceOf(const Move& move, const Bout& bout, int tick);
/// The attacker makes the moves, none with inputs before the tick `first`. None if one fails.
std::optional<Bout> playRoute(Bout bout, std::span<const Move> route, int first);

/// Searches breadth-first for short routes, by playing, and only as far as it is asked.
class RouteFinder {
public:
    /// `first` is as for playRoute().
    RouteFinder(MoveList& moves, Bout start, int first);

    /// Null where it finds none.
    const Route* find(Name skill);

private:
    /// A transition, and one of the places where it can lead.
    struct Goal {
        ObjectId transition = 0;
        Name skill;
        Name state;
        int tries = 0;
    };

    void expand(const Route& route);
    void tryGoals(const Route& route, const Bout& bout, Name state);
    /// Those that are still open. It lists them on the first call for the state.
    std::vector<Goal*>& goalsIn(Name state);
    void add(Route route, const Move& move);

    MoveList* moves_;
    Bout start_;
    int first_;
    std::deque<Route> open_{Route()};
    std::map<Name, Route> found_;
    std::map<ObjectId, std::vector<Goal>> goals_;
    std::map<Name, std::vector<Goal*>> goalsByState_;
};

} // namespace waza::debug
