#include "core/debug/preview/dummy.h"

#include "core/base/limits.h"
#include "core/edit/objects.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/expr/syntax.h"
#include "core/expr/tokens.h"
#include "core/model/character/state_graph.h"
#include "core/model/inheritance.h"
#include "core/model/skill_items.h"

#include <algorithm>

namespace waza::debug {
namespace {

using model::StateGraph;
using model::Transition;

bool steersSideways(const model::Project& project, const std::string& variable) {
    return std::ranges::any_of(project.controls, [&](const model::Control& control) {
        return control.variable == variable && (control.key == "Left" || control.key == "A");
    });
}

bool startsFacingRight(const model::Project& project, const model::Unit& unit) {
    const Scalar* facing = findEntry(unit.variables, "facing");
    if (const auto* character = findNamed(project.characters, unit.character);
        facing == nullptr && character != nullptr) {
        facing = findEntry(character->variables, "facing");
    }
    const auto* number = std::get_if<Fixed>(facing);
    return number == nullptr || *number >= 0;
}

/// Whether no event from outside is needed for it.
bool needsNoEvent(const Transition& transition) {
    return transition.on.empty() || transition.on == "end" || transition.on == "loop";
}

/// Whether its condition reads only what physics, hits and a player's keys decide.
bool isReflex(const Transition& transition, const model::Project& project) {
    const std::vector<expr::Mention> mentions = expr::mentions(transition.when.text);
    return !mentions.empty() && std::ranges::all_of(mentions, [&](const expr::Mention& each) {
        const bool isSteered =
            std::ranges::find(project.controls, each.name, &model::Control::variable) !=
            project.controls.end();
        return each.space == expr::Space::Variable &&
               (isSteered || each.name == "on_floor" || each.name == "vy" || each.name == "stun");
    });
}

/// Bars the ways out of `leaf` that the unit would take by itself. Those from `*` stay.
void keepIn(model::Character& character, const model::Project& project, int leaf,
            bool keepsReflexes) {
    const StateGraph graph(project, character);
    const std::string elsewhere = "state != " + expr::quoted(graph[leaf].name);
    for (Transition& transition : character.transitions) {
        const std::string_view source = graph.sourceIn(transition, leaf);
        if (!source.empty() && source != model::anyState && needsNoEvent(transition) &&
            !(keepsReflexes && isReflex(transition, project))) {
            transition.when.text = transition.when.empty()
                                       ? elsewhere
                                       : elsewhere + " && (" + transition.when.text + ')';
        }
    }
}

/// Leads the states that attack to their layer's rest instead, but for `spared`. One that answers a
/// hit by itself would otherwise fight back.
void disarm(model::Character& character, const model::Project& project,
            std::string_view spared = {}) {
    const StateGraph graph(project, character);
    const auto attacks = [](const model::Skill* skill) {
        return !edit::activeSpans(*skill).empty();
    };
    for (const int rest : restsOf(graph)) {
        for (int leaf = 0; leaf < std::ssize(character.states); ++leaf) {
            model::State& state = character.states[leaf];
            if (leaf != rest && graph.layerOf(leaf) == graph.layerOf(rest) && !state.sealed &&
                state.name != spared && std::ranges::any_of(graph.skillsStarted(leaf), attacks)) {
                state.redirect = {{.to = graph[rest].name}};
            }
        }
    }
}

bool holdsGuard(const model::Project& project, const model::Skill& skill, model::StatusFlag flag) {
    return std::ranges::any_of(model::itemsOf<model::StatusClip>(skill), [&](const auto* clip) {
        const model::Status* status = model::findNamed(project.statuses, clip->status);
        status =
            status != nullptr ? status : model::findNamed(model::builtInStatuses(), clip->status);
        return status != nullptr && std::ranges::count(status->flags, flag) > 0;
    });
}

/// Sends it from a rest to its own state that guards in that way, if it has one, for the pose.
void teachGuard(model::Character& character, const model::Project& project,
                model::StatusFlag flag) {
    const StateGraph graph(project, character);
    const auto guards = [&](const model::Skill* skill) {
        return holdsGuard(project, *skill, flag);
    };
    for (const int rest : restsOf(graph)) {
        std::vector<const Transition*> ways = graph.triedIn(rest);
        if (flag == model::StatusFlag::CrouchGuard) {
            // It may be two steps away, by way of a crouch or a standing guard.
            for (const Transition* first : graph.triedIn(rest)) {
                std::ranges::copy(graph.triedIn(graph.leafOf(graph.find(first->to))),
                                  std::back_inserter(ways));
            }
        }
        for (const Transition* way : ways) {
            const int leaf = graph.leafOf(graph.find(way->to));
            if (leaf != rest && way->from.front() != model::anyState &&
                std::ranges::any_of(graph.skillsStarted(leaf), guards)) {
                character.states[rest].redirect = {{.to = graph[leaf].name}};
                character.states[leaf].redirect.clear();
                keepIn(character, project, leaf, false);
                return;
            }
        }
    }
}

/// The name of findCrouchGuard(). The project gets one if it has none.
std::string crouchGuardOf(model::Project& project) {
    if (const model::Status* own = findCrouchGuard(project)) {
        return own->name;
    }
    model::Status added;
    added.name = edit::freeName("CrouchGuard", model::namesOf(project.statuses));
    added.flags.push_back(model::StatusFlag::CrouchGuard);
    return project.statuses.emplace_back(std::move(added)).name;
}

std::vector<model::Step> guardAgainst(model::Character& character, model::Project& project,
                                      const model::Skill& played) {
    const std::set<model::GuardHeight> heights = guardHeightsOf(project, played);
    const std::vector<std::string> guards = guardsAgainst(
        heights, heights.contains(model::GuardHeight::Low) ? crouchGuardOf(project) : "");
    teachGuard(character, project,
               guards.front() == "Guard" ? model::StatusFlag::Guard
                                         : model::StatusFlag::CrouchGuard);
    std::vector<model::Step> script;
    script.reserve(guards.size());
    for (const std::string& guard : guards) {
        script.push_back({.add = guard});
    }
    return script;
}

void teachJump(model::Character& character, model::Project& project, int rest, ArenaKind arena) {
    const bool knowsHow = std::ranges::find(character.transitions, "jump", &Transition::on) !=
                          character.transitions.end();
    if (character.gravity.empty()) {
        character.gravity = {"0.4"};
    }
    if (knowsHow || arena != ArenaKind::ThreeD) {
        character.states[rest].update.push_back(
            {knowsHow ? "send(jump)" : "vy = on_floor ? -6 : vy"});
        return;
    }
    // Only a Motion clip lifts a unit off the ground of a 3D arena.
    model::MotionClip lift;
    lift.end = 1;
    lift.up = {"10"};
    model::Skill hop{.name = edit::freeName("hop", model::namesOf(project.skills))};
    hop.tracks.emplace_back().items = std::vector{lift};
    const std::string resting = character.states[rest].name;
    const std::string hopping = edit::freeName("hop", model::namesOf(character.states));
    character.states.push_back({.name = hopping});
    character.transitions.push_back(
        {.from = {resting}, .to = hopping, .when = {"on_floor"}, .skill = hop.name});
    character.transitions.push_back({.from = {hopping}, .to = resting, .on = "end"});
    project.skills.emplace_back(std::move(hop));
}

/// The first frame on which it attacks. A shot has yet to fly, so it counts as after any hit.
std::optional<int> attackDelay(const model::Skill& skill) {
    model::Skill hits = skill;
    std::erase_if(hits.tracks, edit::holds<model::ProjectileKey>);
    std::erase_if(hits.tracks, edit::holds<model::AreaKey>);
    if (const std::vector<edit::Span> active = edit::activeSpans(hits); !active.empty()) {
        return active.front().start;
    }
    const std::vector<edit::Span> shots = edit::activeSpans(skill);
    return shots.empty() ? std::nullopt : std::optional(limits::skillFrames + shots.front().start);
}

/// The way out of any layer's rest whose skill hits soonest.
std::optional<Transition> quickestAttack(const StateGraph& graph) {
    std::optional<Transition> quickest;
    std::optional<int> soonest;
    const auto consider = [&](int rest, const Transition* way, int leaf) {
        for (const model::Skill* skill : graph.skillsStarted(leaf, way)) {
            const std::optional<int> delay = attackDelay(*skill);
            if (delay && (!soonest || *delay < *soonest)) {
                soonest = delay;
                quickest = Transition{
                    .from = {graph[rest].name}, .to = graph[leaf].name, .skill = skill->name};
            }
        }
    };
    for (const int rest : restsOf(graph)) {
        for (const Transition* way : graph.triedIn(rest)) {
            for (const int leaf : graph.landingsOf(graph.find(way->to))) {
                consider(rest, way, leaf);
            }
        }
    }
    return quickest;
}

void teachCounter(model::Character& character, const model::Project& project, int rest,
                  const model::Skill& fallback) {
    const std::string seen = edit::freeName("hp_answered", model::namesOf(character.variables));
    const Scalar* own = findEntry(character.variables, "hp");
    const Scalar hp = own == nullptr ? *findEntry(model::builtInVariables(), "hp") : *own;
    character.variables.push_back({seen, hp});

    const std::string& resting = character.states[rest].name;
    Transition counter =
        quickestAttack(StateGraph(project, character))
            .value_or(Transition{.from = {resting}, .to = resting, .skill = fallback.name});
    disarm(character, project, counter.to);
    counter.when = {"hp > 0 && stun == 0 && hp < " + seen};
    counter.actions = {{seen + " = hp"}};
    character.transitions.insert(character.transitions.begin(), std::move(counter));
}

/// Leaves out the variables that the character has lost since the recording was made.
std::vector<model::Step> replayable(std::vector<model::Step> steps,
                                    const model::Character& character) {
    for (model::Step& step : steps) {
        std::erase_if(step.set, [&](const Entry<Scalar>& entry) {
            const Scalar* usual = findEntry(character.variables, entry.name);
            return usual == nullptr || usual->index() != entry.value.index();
        });
        for (std::vector<std::string>* buttons : {&step.press, &step.release}) {
            std::erase_if(*buttons, [&](const std::string& name) {
                return findEntry(character.inputs, name) == nullptr;
            });
        }
    }
    return steps;
}

} // namespace

std::vector<int> restsOf(const StateGraph& graph) {
    std::vector<int> rests{graph.leafOf(graph.find(graph.character().entry))};
    for (const model::Layer& layer : graph.character().layers) {
        rests.push_back(graph.leafOf(graph.find(layer.entry)));
    }
    return rests;
}

RecordedInputs recordingOf(const model::Project& project, const model::Scenario& scenario,
                           std::span<const model::Step> inputs) {
    std::vector<model::Step> all = scenario.script;
    all.insert(all.end(), inputs.begin(), inputs.end());
    std::erase_if(all, [](const model::Step& step) {
        return step.send.empty() && step.set.empty() && step.press.empty() && step.release.empty();
    });
    std::ranges::stable_sort(all, {}, &model::Step::tick);
    const model::Unit* recorded = nullptr;
    for (const model::Unit& unit : scenario.units) {
        if (std::ranges::find(all, unit.name, &model::Step::unit) != all.end() &&
            (recorded == nullptr || (recorded->player == 0 && unit.player > 0))) {
            recorded = &unit;
        }
    }
    if (recorded == nullptr) {
        return {};
    }
    std::erase_if(all, [&](const model::Step& step) { return step.unit != recorded->name; });
    RecordedInputs recording{recorded->character};
    const bool isMirrored = startsFacingRight(project, *recorded);
    for (model::Step& step : all) {
        for (auto& [name, value] : step.set) {
            if (auto* number = std::get_if<Fixed>(&value);
                number != nullptr && isMirrored && steersSideways(project, name)) {
                *number = -*number;
            }
        }
        recording.steps.push_back({.tick = step.tick - all.front().tick,
                                   .set = step.set,
                                   .release = step.release,
                                   .press = step.press,
                                   .send = step.send,
                                   .data = step.data});
    }
    return recording;
}

std::set<model::GuardHeight> guardHeightsOf(const model::Project& project,
                                            const model::Skill& skill) {
    std::set<model::GuardHeight> heights;
    edit::forEachItemIn(skill, [&]([[maybe_unused]] const auto& item) {
        if constexpr (requires { item.hit; }) {
            if (const model::Hit hit = flattened(project, item.hit); !hit.unblockable) {
                heights.insert(hit.guardHeight);
            }
        }
    });
    return heights;
}

const model::Status* findCrouchGuard(const model::Project& project) {
    const auto found = std::ranges::find_if(project.statuses, [](const model::Status& each) {
        return std::ranges::count(each.flags, model::StatusFlag::CrouchGuard) > 0 &&
               each.frames.empty();
    });
    return found == project.statuses.end() ? nullptr : &*found;
}

std::vector<std::string> guardsAgainst(const std::set<model::GuardHeight>& heights,
                                       const std::string& crouchGuard) {
    if (!heights.contains(model::GuardHeight::Low)) {
        return {"Guard"};
    }
    // A player would change guards between the hits of a mix.
    return heights.contains(model::GuardHeight::Overhead)
               ? std::vector<std::string>{"Guard", crouchGuard}
               : std::vector{crouchGuard};
}

std::vector<model::Step> train(model::Character& character, model::Project& project,
                               const Dummy& dummy, const model::Skill& played, ArenaKind arena) {
    const std::vector<int> rests = restsOf(StateGraph(project, character));
    for (const int rest : rests) {
        keepIn(character, project, rest, true);
    }
    if (dummy.habit != Dummy::Habit::Counter && dummy.habit != Dummy::Habit::Replay) {
        disarm(character, project);
    }
    switch (dummy.habit) {
    case Dummy::Habit::Guard:
        return guardAgainst(character, project, played);
    case Dummy::Habit::Jump:
        if (arena != ArenaKind::TopDown) {
            teachJump(character, project, rests.front(), arena);
        }
        break;
    case Dummy::Habit::Counter:
        teachCounter(character, project, rests.front(), played);
        break;
    case Dummy::Habit::Replay:
        return replayable(dummy.recording.steps, character);
    case Dummy::Habit::Stand:
        break;
    }
    return {};
}

} // namespace waza::debug
