#pragma once

#include "core/edit/moves/move_graph.h"
#include "core/edit/templates/templates.h"

// Adds a move with all that it takes to play it: the skill, the state, the transitions and the key.
namespace waza::edit {

/// Stands for a copy of the skill that a follow-up comes after.
struct CopyOfFirst {
    friend bool operator==(CopyOfFirst, CopyOfFirst) = default;
};

/// A new skill, or the id of one that the project has.
using MoveSource = std::variant<CopyOfFirst, SkillTemplate, ObjectId>;

struct MoveRequest {
    ObjectId character = 0;
    ObjectId after = 0; ///< The state that a follow-up cancels. 0 for a move that starts from rest.
    MoveSource source;
    std::string name; ///< Of a new skill. Empty for the usual one.
    std::string key;  ///< For a follow-up, empty stands for the input that it has, or else `after`.
};

struct AddedMove {
    ObjectId state = 0;
    ObjectId skill = 0;
    ObjectId firstSkill = 0; ///< The one that a follow-up cancels.
    ObjectId scenario = 0;   ///< Made where nobody steered the character.
    std::string event;
    Fixed step;         ///< How much farther forward a follow-up now steps before it hits.
    bool isNew = false; ///< No state played the skill before, so changing it changes no other move.
};

/// Why the state can have no follow-up; empty where it can.
Diagnostics checkFollowUp(const MoveGraph& graph, ObjectId state);
/// The project's skills that could become the move: the character's, and those that nobody plays.
std::vector<const model::Skill*> skillsOnOffer(const MoveGraph& graph, ObjectId after);
/// What a designer most likely wants: `slash_2` after `slash_1`, or else the unused attack whose
/// name is most like it, or else a copy.
MoveSource proposeSource(const MoveGraph& graph, ObjectId after);
/// Empty where the follow-up's own input has no key, as a command has none.
std::string proposeKey(const MoveGraph& graph, const MoveRequest& request);

/// A follow-up's timing is a guess: debug::addComboMove() also measures it. After a refusal, the
/// project is as it was.
Result<AddedMove> addMove(model::Project& project, const MoveRequest& request);

/// A scenario in which player 1 steers the character, `apart` from its twin. Returns its id.
ObjectId addScenarioFor(model::Project& project, const std::string& character, bool is3d,
                        std::optional<Fixed> apart = {});

} // namespace waza::edit
