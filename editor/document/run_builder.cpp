#include "editor/document/run_builder.h"

#include "core/compile/compile.h"
#include "core/debug/history/unit_view.h"
#include "core/debug/preview/dummy_place.h"
#include "core/debug/preview/preview_setup.h"
#include "core/debug/preview/skill_preview.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/scope.h"

#include <algorithm>

namespace waza::editor {
namespace {

void muteTracks(model::Project& project, const std::set<ObjectId>& tracks) {
    const auto isMuted = [&](const model::Track& track) { return tracks.contains(track.id); };
    for (Shared<model::Skill>& skill : project.skills) {
        if (!tracks.empty() && std::ranges::any_of(skill->tracks, isMuted)) {
            std::erase_if(skill.edit().tracks, isMuted);
        }
    }
}

/// Null where `project` has errors: a skill that no character plays can have some only now that one
/// does.
std::unique_ptr<recording::Run> runOf(const model::Project& project, const RunRequest& order,
                                      ProgressToken& progress) {
    const auto tables = compiled::compileProject(project, order.checked.get(), progress);
    if (!tables) {
        return nullptr;
    }
    return std::make_unique<recording::Run>(
        Bundle(*tables), debug::playedScenario(project, *project.scenarios.front(), order.branch));
}

BuiltRun stageScenario(const RunRequest& order, ProgressToken& progress) {
    model::Project project = order.checked->source;
    muteTracks(project, order.mutedTracks);
    std::erase_if(project.scenarios,
                  [&](const auto& each) { return each->id != order.open.scenario; });
    if (order.draft) {
        project.scenarios = {*order.draft};
    }
    BuiltRun staged{project.scenarios.empty() ? nullptr : runOf(project, order, progress)};
    if (staged.run) {
        staged.run->extendTo(order.tick + 1, progress);
    }
    return staged;
}

/// `open`, unless nobody plays the skill and it is one of another model. `flat` gets a character
/// for that model if it has none.
const model::Character* performerWithModel(model::Project& flat, const model::Skill& skill,
                                           const model::Character* open) {
    const model::Character* flatOpen =
        open == nullptr ? nullptr : model::findNamed(flat.characters, open->name);
    const model::Model* wanted = modelOfSkill(flat, skill, flatOpen);
    const model::Character* player = edit::playerOf(flat, skill, flatOpen);
    if (wanted == nullptr || (player != nullptr && player->model == wanted->name)) {
        return open;
    }
    for (const Shared<model::Character>& each : flat.characters) {
        if (each->model == wanted->name) {
            return each.get();
        }
    }
    model::Character wearer;
    wearer.name = edit::freeName(wanted->name, model::namesOf(flat.characters));
    wearer.model = wanted->name;
    wearer.entry = wearer.states.emplace_back().name = "playing";
    return flat.characters.emplace_back(std::move(wearer)).get();
}

BuiltRun buildSkillPreview(const RunRequest& order, ProgressToken& progress) {
    const model::Project& source = order.checked->source;
    const auto* skill = edit::find<model::Skill>(source, order.open.skill);
    if (skill == nullptr) {
        return {};
    }
    model::Project project = compiled::withFlatCharacters(*order.checked);
    muteTracks(project, order.mutedTracks);
    const model::Character* performer = performerWithModel(
        project, *skill, edit::find<model::Character>(source, order.open.character));
    project = debug::makeSkillPreview(project, *skill, performer, order.dummy);
    debug::applyPreviewSetup(project, *skill);
    // A bake would read the file, which is no work for the interface thread.
    const ProgressToken::Cost costOfReading = order.areModelsLoading ? Job::allowance : 0;
    if (!progress.expect(costOfReading) || !progress.advance(costOfReading)) {
        return {};
    }
    order.baker->bakeMissing(project, progress);
    if (!order.dummy.place) {
        debug::placeDummyInReach(project, *skill, order.checked.get());
    }
    BuiltRun staged{runOf(project, order, progress)};
    if (staged.run && staged.run->extendTo(skill->length, progress)) {
        staged.frames = framesOfPlay(*staged.run, staged.run->start().find(debug::performerName),
                                     *skill, 0, mostTicksOfPlay(*skill));
        const auto shown = static_cast<int>(staged.frames.size());
        staged.lastTick =
            skill->loop ? std::max(shown - 1, 0) : shown + debug::aftermathOf(project, order.dummy);
    }
    return staged;
}

} // namespace

BuiltRun buildRun(const RunRequest& order, ProgressToken& progress) {
    // However little of the project is played, all of it is copied and gone through several times.
    // The figure covers the check before this too, which does the same in the same frame.
    constexpr ProgressToken::Cost costOfEachSkill = 6;
    const ProgressToken::Cost cost = costOfEachSkill * std::ssize(order.checked->source.skills);
    if (!progress.expect(cost)) {
        return {};
    }
    BuiltRun staged =
        order.isSkillPreview ? buildSkillPreview(order, progress) : stageScenario(order, progress);
    progress.advance(cost);
    return staged;
}

const model::Scenario& scenarioOf(const recording::Run& run) {
    return *run.bundle().tables().source.scenarios.front();
}

std::vector<int> framesOfPlay(recording::Run& run, UnitId player, const model::Skill& skill,
                              int first, int end) {
    const Name name = skill.name;
    std::vector<int> frames;
    for (int tick = first; tick < end; ++tick) {
        const auto layer = debug::layerPlaying(run.worldAfter(tick), player, name);
        if (!layer) {
            break;
        }
        const int frame = layer->frame();
        const bool wasFrozen = tick > first && frame == frames.back() && skill.length > 1;
        const bool repeats =
            std::ranges::any_of(run.events(tick, tick + 1), [&](const Event& event) {
                return event.type == EventType::Repeat && event.unit == player &&
                       event.name == name;
            });
        if (tick > first && frame <= frames.back() && !wasFrozen && !repeats) {
            break;
        }
        frames.push_back(frame);
    }
    return frames;
}

int firstShowing(const std::vector<int>& frames, int frame) {
    return static_cast<int>(std::ranges::find_if(frames, [&](int each) { return each >= frame; }) -
                            frames.begin());
}

int mostTicksOfPlay(const model::Skill& skill) {
    constexpr int mostTicksHeld = 3600;
    return skill.length + mostTicksHeld;
}

} // namespace waza::editor
