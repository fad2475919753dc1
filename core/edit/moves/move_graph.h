#pragma once

#include "core/model/character/state_graph.h"

namespace waza::edit {

/// A character's graph, read as moves and the keys that start them. It copes with faulty data.
class MoveGraph {
public:
    static constexpr int none = model::StateGraph::none;

    /// `character` is as it is written in `project`.
    MoveGraph(model::Project project, const model::Character& character);
    MoveGraph(const MoveGraph&) = delete;
    MoveGraph& operator=(const MoveGraph&) = delete;

    const model::Project& project() const { return project_; }
    /// With what it inherits.
    const model::Character& character() const { return character_; }
    const model::StateGraph& states() const { return graph_; }
    /// The leaf that a unit starts in.
    int rest() const { return rest_; }
    /// Who steers it or a character that extends it, in the first scenario where anyone does.
    std::optional<int> player() const { return player_; }

    int stateWithId(ObjectId id) const;
    /// The first leaf that starts the skill. Given `beside`, only one of the same layer.
    int statePlaying(const model::Skill& skill, int beside = none) const;
    /// What the leaf plays if nothing special holds, or null.
    const model::Skill* skillOf(int leaf) const;

    /// What the key does for its player, or null.
    const model::Control* controlOf(std::string_view key) const;
    /// Empty where no key sends it.
    std::string keyOf(const std::string& event) const;
    /// One that does nothing yet, near the usual ones. Empty where all are taken.
    std::string freeKey() const;
    /// Whether a key, a button or a command sends it.
    bool isInput(const std::string& event) const;

    /// The transitions that can end in the leaf. Those from rest come first.
    std::vector<const model::Transition*> waysInto(int leaf) const;
    /// The event of the first of those that a player could send. Empty if there is none.
    std::string eventInto(int leaf) const;
    /// The transition that starts its plainest move from rest, as a pattern for others; or null.
    const model::Transition* usualWayIn() const;
    /// Whether that transition asks for `on_floor`; or with none, whether the character can fall.
    bool movesNeedFloor() const;
    /// For how many frames a press of that move's key is kept.
    int usualBuffer() const;

private:
    model::Project project_;
    model::Character character_;
    model::StateGraph graph_;
    int rest_ = none;
    std::optional<int> player_;
};

} // namespace waza::edit
