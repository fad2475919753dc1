#pragma once

#include "core/model/character/state_graph.h"

#include <set>
#include <span>

namespace waza::debug {

/// What one unit was given in a fight, from its first input on, as if it had faced left.
struct RecordedInputs {
    std::string character;
    std::vector<model::Step> steps;
};

/// The opponent in a skill preview. It is a setting of the preview, and no part of the project.
struct Dummy {
    enum class Habit : std::uint8_t { Stand, Guard, Jump, Counter, Replay };

    Habit habit = Habit::Stand;
    std::optional<Point> place; ///< By default, where the first hit lands.
    RecordedInputs recording;
    std::optional<Point> aim; ///< The performer's. By default, straight ahead.
};

/// The leaf in which each layer starts, the first layer's first.
std::vector<int> restsOf(const model::StateGraph& graph);

/// The events and variables that `scenario`'s script and `inputs` give to the first unit that a
/// player steers, or else to the first that gets any.
RecordedInputs recordingOf(const model::Project& project, const model::Scenario& scenario,
                           std::span<const model::Step> inputs);

/// Those of the skill's hits that a guard can stop.
std::set<model::GuardHeight> guardHeightsOf(const model::Project& project,
                                            const model::Skill& skill);

/// The first lasting status that guards low, or null.
const model::Status* findCrouchGuard(const model::Project& project);

/// The statuses with which a dummy guards hits of these heights. `crouchGuard` guards lows.
std::vector<std::string> guardsAgainst(const std::set<model::GuardHeight>& heights,
                                       const std::string& crouchGuard);

/// Rewrites `character` so that it does nothing of its own accord but its habit, and still reacts
/// to hits. Gives the script that goes with it, for no unit yet. It guards at the heights of
/// `played`, and counters with that if it has no attack. `project` gets what the habit lacks.
std::vector<model::Step> train(model::Character& character, model::Project& project,
                               const Dummy& dummy, const model::Skill& played, ArenaKind arena);

} // namespace waza::debug
