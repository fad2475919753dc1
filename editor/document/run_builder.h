#pragma once

#include "core/debug/preview/dummy.h"
#include "core/debug/replay/branch.h"
#include "core/recording/run.h"
#include "editor/document/document.h"
#include "editor/document/model_baker.h"

#include <set>

// How RunSource gets from a checked project to a run. Any thread may do it.
namespace waza::editor {

/// What is to be played.
struct RunRequest {
    std::shared_ptr<const compiled::Project> checked;
    bool isSkillPreview = false; ///< Of the open skill. Otherwise the open scenario is played.
    Selection open;
    std::set<ObjectId> mutedTracks;
    debug::Dummy dummy;
    debug::Branch branch;
    int tick = 0; ///< How far a scenario is to be worked out.
    std::shared_ptr<ModelBaker> baker;
    bool areModelsLoading = false;
    std::optional<Shared<model::Scenario>> draft; ///< It stands in for the open scenario.
};

struct BuiltRun {
    std::unique_ptr<recording::Run> run; ///< Null where there is nothing to play.
    /// Of a skill preview: the frame that each tick of the skill shows.
    std::vector<int> frames;
    std::optional<int> lastTick; ///< Of a skill preview.
};

BuiltRun buildRun(const RunRequest& order, ProgressToken& progress);
/// The one scenario of such a run's bundle.
const model::Scenario& scenarioOf(const recording::Run& run);

/// For each tick from `first` on and before `end`, the frame that this play of `skill` shows.
std::vector<int> framesOfPlay(recording::Run& run, UnitId player, const model::Skill& skill,
                              int first, int end);
/// The first of those that is `frame` or a later one. A Repeat clip makes them go back.
int firstShowing(const std::vector<int>& frames, int frame);
/// Where to give up on a play: a hit that freezes its attacker anew on every tick would never let
/// the skill end.
int mostTicksOfPlay(const model::Skill& skill);

} // namespace waza::editor
