#pragma once

#include "core/compile/tables.h"
#include "core/model/character/state_graph.h"

// The buttons, directions, commands and events with which a player steers a character.
namespace waza::debug {

/// What a player does to bring one thing about on one tick.
struct InputSequence {
    /// Their ticks count from that one: a command begins before 0, and all is let go on 1.
    std::vector<model::Step> steps;

    /// The ticks that it takes before tick 0.
    int lead() const;
};

/// A direction or a button that is held down.
struct HeldInput {
    std::string name; ///< Of the variable or the button.
    model::Step press;
    model::Step release;
};

/// Whether one of the character's buttons or commands, or a key of the project, sends the event.
bool isBoundToInput(const model::Project& project, const model::Character& character,
                    std::string_view event);

/// The frame events, the reactions and what actions send, in a part of a project.
std::set<std::string> eventsRaisedIn(View part);
/// Those of its skills, statuses and presets, which can come to any character.
std::set<std::string> sharedEventsOf(const model::Project& project);

/// The steps of a command, for the unit named `unit`. `forward` has the sign of each axis for the
/// stick's forward and down.
InputSequence spell(const model::Character& character, const compiled::Command& command,
                    const std::string& unit, Point forward);

class PlayerInputs {
public:
    /// The steps are for the unit named `unit`. `forward` is as for spell(). The first three must
    /// outlive it.
    PlayerInputs(const model::Project& project, const compiled::Character& character,
                 const model::StateGraph& graph, std::string unit, Point forward);

    /// Whether a player gives the event: it is bound to an input, or nothing in the data raises it.
    bool gives(const std::string& event) const;
    /// What might make the unit take the transition, the plainest first: its event, and then that
    /// with each input held which its conditions read. One with no steps stands for waiting.
    std::vector<InputSequence> inputsFor(const model::Transition& transition) const;
    const std::vector<HeldInput>& heldInputs() const { return held_; }
    /// The greatest lead() of any.
    int longestLead() const;

private:
    std::vector<InputSequence> sequencesOf(const std::string& event) const;
    /// The names that are read on the way to the transition's skill.
    std::set<std::string> namesReadBy(const model::Transition& transition) const;
    /// The names that are read on the way into its states, unless one of those is a rest.
    std::set<std::string> namesReadBefore(const model::Transition& transition) const;

    const model::Project* project_;
    const compiled::Character* character_;
    const model::StateGraph* graph_;
    std::string unit_;
    Point forward_;
    std::set<std::string> raised_;
    std::vector<HeldInput> held_;
    /// By leaf and by group: what the conditions of the ways in that need no event read.
    std::map<int, std::set<std::string>> readOnEntry_;
};

} // namespace waza::debug
