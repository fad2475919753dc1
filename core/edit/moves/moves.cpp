#include "core/edit/moves/moves.h"

#include "core/base/message.h"
#include "core/edit/entries.h"
#include "core/edit/graph/graph_edits.h"
#include "core/edit/graph/layer_edits.h"
#include "core/edit/inheritance/overrides.h"
#include "core/edit/moves/skill_fitting.h"
#include "core/edit/symbols/references.h"
#include "core/edit/symbols/scope.h"
#include "core/expr/syntax.h"
#include "core/expr/tokens.h"
#include "core/model/built_in_events.h"
#include "core/model/inheritance.h"
#include "core/model/skill_items.h"

#include <algorithm>
#include <array>
#include <climits>

namespace waza::edit {
namespace {

constexpr Message nobodyToMove{Severity::Error, "no-move",
                               "a move needs a character that has an entry state"};
constexpr Message skillGone{Severity::Error, "no-move", "the project has no such skill"};
constexpr Message needsKey{Severity::Error, "no-move", "the move needs a key"};
constexpr Message keySetsVariable{Severity::Error, "key-taken",
                                  "the key {0} already sets '{1}'; choose another key"};
constexpr Message keyLeadsElsewhere{Severity::Error, "key-taken",
                                    "{0} already leads from '{1}' to '{2}'; choose another key"};

bool mentionsName(const Expression& condition, expr::Space space, std::string_view name = {}) {
    return std::ranges::any_of(expr::mentions(condition.text), [&](const expr::Mention& each) {
        return each.space == space && (name.empty() || each.name == name);
    });
}

bool leavesAtEnd(const model::Transition& transition) {
    return transition.on == "end"
               ? transition.when.empty()
               : transition.on.empty() &&
                     mentionsName(transition.when, expr::Space::Variable, "finished");
}

/// The transition that the event already takes from the leaf, or null. `after` is that of a
/// follow-up, which may overrule one that serves a whole group.
const model::Transition* rivalIn(const MoveGraph& graph, int leaf, const std::string& event,
                                 ObjectId after) {
    const model::StateGraph& states = graph.states();
    for (const model::Transition* each : states.triedIn(leaf)) {
        if (each->on == event &&
            (after == 0 || states.sourceIn(*each, leaf) == states[leaf].name)) {
            return each;
        }
    }
    return nullptr;
}

int existingState(const MoveGraph& graph, const MoveRequest& request) {
    const auto* id = std::get_if<ObjectId>(&request.source);
    const auto* skill = id == nullptr ? nullptr : find<model::Skill>(graph.project(), *id);
    return skill == nullptr
               ? MoveGraph::none
               : graph.statePlaying(*skill, request.after == 0 ? graph.rest()
                                                               : graph.stateWithId(request.after));
}

/// The input that starts the follow-up elsewhere, or else the first move's. Empty where both are
/// taken.
std::string usualEventOf(const MoveGraph& graph, const MoveRequest& request) {
    const int first = graph.stateWithId(request.after);
    if (first == MoveGraph::none) {
        return {};
    }
    for (const int leaf : {existingState(graph, request), first}) {
        std::string event = leaf == MoveGraph::none ? "" : graph.eventInto(leaf);
        if (graph.isInput(event) && rivalIn(graph, first, event, request.after) == nullptr) {
            return event;
        }
    }
    return {};
}

/// The graph's leaves all stay where they are, since states are only appended.
class MoveAdder {
public:
    MoveAdder(const MoveGraph& graph, const MoveRequest& request)
        : graph_(&graph), states_(&graph.states()), request_(&request), project_(graph.project()),
          physique_(physiqueOf(project_, graph.character())),
          from_(request.after == 0 ? graph.rest() : graph.stateWithId(request.after)),
          to_(existingState(graph, request)) {}

    Result<AddedMove> addTo(model::Project& project) {
        added_.isNew = to_ == MoveGraph::none;
        Diagnostics refusals = makeSkill();
        if (refusals.empty()) {
            refusals = bindKey();
        }
        if (refusals.empty()) {
            const ObjectId id = request_->character;
            refusals = editInherited(project_, {id, {id}}, [&](model::Project& whole) {
                wire(whole, *open<model::Character>(whole, id));
                return Diagnostics();
            });
        }
        if (hasErrors(refusals)) {
            return {{}, std::move(refusals)};
        }
        if (isFollowUp()) {
            fitSkills();
        }
        if (!graph_->player()) {
            added_.scenario = addScenarioFor(project_, graph_->character().name,
                                             physique_.is3d || !graph_->character().model.empty());
        }
        model::giveIds(project_);
        project = std::move(project_);
        return {added_};
    }

private:
    bool isFollowUp() const { return request_->after != 0; }
    const model::State& stateAt(int state) const { return (*states_)[state]; }
    const model::Skill& skill() const { return *find<model::Skill>(project_, added_.skill); }

    Diagnostics makeSkill() {
        added_.firstSkill = isFollowUp() ? graph_->skillOf(from_)->id : 0;
        if (const auto* id = std::get_if<ObjectId>(&request_->source)) {
            added_.skill = *id;
            return find<model::Skill>(project_, *id) == nullptr ? Diagnostics{skillGone.at({})}
                                                                : Diagnostics();
        }
        if (const auto* which = std::get_if<SkillTemplate>(&request_->source)) {
            added_.skill = addSkill(project_, *which);
            // A model is life-size, and is given a 3D arena if it has none.
            physique_.is3d |= !graph_->player() && !graph_->character().model.empty();
            fitTemplate(*open<model::Skill>(project_, added_.skill), physique_);
        } else if (isFollowUp()) {
            added_.skill = duplicateEntries(project_, std::array{added_.firstSkill}).front();
        } else {
            return {skillGone.at({})};
        }
        return request_->name.empty() || request_->name == skill().name
                   ? Diagnostics()
                   : rename(project_, added_.skill, request_->name);
    }

    std::string newEvent() const {
        if (std::string own = to_ == MoveGraph::none ? "" : graph_->eventInto(to_);
            !own.empty() && graph_->keyOf(own).empty() && !isFollowUp()) {
            return own;
        }
        std::vector<std::string> taken =
            namesInScope(graph_->project(), request_->character, Referent::Event);
        for (const model::BuiltInEvent& event : model::builtInEvents) {
            taken.emplace_back(event.name);
        }
        for (const model::Control& control : project_.controls) {
            taken.push_back(control.send);
        }
        // A frame event of that name would start the move again.
        for (const auto* key : model::itemsOf<model::EventKey>(skill())) {
            taken.push_back(key->event);
        }
        return freeName(skill().name, taken);
    }

    Diagnostics bindKey() {
        const std::string& key = request_->key;
        const model::Control* bound = key.empty() ? nullptr : graph_->controlOf(key);
        if (bound != nullptr && bound->send.empty() && !bound->variable.empty()) {
            return {keySetsVariable.at(placeOf(bound->id), {key, bound->variable})};
        }
        if (key.empty()) {
            added_.event = usualEventOf(*graph_, *request_);
            return added_.event.empty() ? Diagnostics{needsKey.at({})} : Diagnostics();
        }
        if (bound == nullptr || bound->send.empty()) {
            added_.event = newEvent();
            project_.controls.push_back(
                {.player = graph_->player().value_or(1), .key = key, .send = added_.event});
            return {};
        }
        added_.event = bound->send;
        if (const auto* rival = rivalIn(*graph_, from_, added_.event, request_->after)) {
            return {
                keyLeadsElsewhere.at(placeOf(rival->id), {key, stateAt(from_).name, rival->to})};
        }
        return {};
    }

    /// The state whose group, layer and ways out a new one takes; `none` if there is no such move.
    int sibling() const {
        const model::Transition* usual = graph_->usualWayIn();
        return isFollowUp()       ? from_
               : usual == nullptr ? MoveGraph::none
                                  : states_->leafOf(states_->find(usual->to));
    }

    /// A derived character's state of the same name would override the new one.
    std::vector<std::string> takenStateNames() const {
        std::vector<std::string> names = model::namesOf(graph_->character().states);
        names.emplace_back(model::anyState);
        for (const model::Character* each :
             descendantsOf(project_, *find<model::Character>(project_, request_->character))) {
            std::ranges::move(model::namesOf(each->states), std::back_inserter(names));
        }
        return names;
    }

    model::State newState() const {
        model::State state;
        if (std::holds_alternative<CopyOfFirst>(request_->source)) {
            state = stateAt(from_);
            state.redirect.clear();
            model::clearIds(slotOf(state));
        } else if (const int like = sibling(); like != MoveGraph::none) {
            state.parent = stateAt(like).parent;
            state.layer = stateAt(like).layer;
            state.interrupts = stateAt(like).interrupts;
            state.blocks = stateAt(like).blocks;
        }
        state.name = freeName(skill().name, takenStateNames());
        state.play = {{.skill = skill().name}};
        return state;
    }

    /// With no move to go by: rest, and where it leads by itself, such as a run.
    std::vector<std::string> freeStates() const {
        if (const model::Transition* usual = graph_->usualWayIn()) {
            return usual->from;
        }
        if (!stateAt(from_).parent.empty()) {
            return {stateAt(from_).parent};
        }
        std::vector<std::string> names{stateAt(from_).name};
        for (const model::Transition* each : states_->triedIn(from_)) {
            if (each->on.empty() && states_->sourceIn(*each, from_) != model::anyState &&
                std::ranges::count(names, each->to) == 0) {
                names.push_back(each->to);
            }
        }
        return names;
    }

    /// Those that a unit leaves when its `stun` has run out.
    void addStunnedStates(std::vector<std::string>& names) const {
        for (const model::Transition& each : graph_->character().transitions) {
            if (!each.on.empty() || !mentionsName(each.when, expr::Space::Variable, "stun")) {
                continue;
            }
            for (const std::string& name : each.from) {
                const int state = states_->find(name);
                if (state != MoveGraph::none &&
                    states_->layerOf(state) == states_->layerOf(from_) &&
                    std::ranges::count(names, name) == 0) {
                    names.push_back(name);
                }
            }
        }
    }

    void addWayIn(model::Character& character, const std::string& state) const {
        model::Transition way{.to = state, .on = added_.event};
        way.from = isFollowUp() ? std::vector{stateAt(from_).name} : freeStates();
        if (!isFollowUp() && endsOwnStun(skill())) {
            addStunnedStates(way.from);
            // Otherwise, it would glide on at the speed of a launch.
            way.actions = {{"vx = 0"}};
            if (physique_.is3d || physique_.isTopDown) {
                way.actions.push_back({"vy = 0"});
            }
        }
        if (isFollowUp()) {
            way.when.text = "window(" + std::string(cancelWindow) + ')';
            way.restart = to_ == from_;
        } else if (graph_->movesNeedFloor()) {
            way.when.text = "on_floor";
        }
        for (const model::Transition* each : states_->triedIn(from_)) {
            if (each->on == way.on && each->to == state && !isFollowUp()) {
                return;
            }
            if (each->on == way.on) {
                way.priority = std::max(way.priority, std::min(each->priority, INT_MAX - 1) + 1);
            }
        }
        // The state may choose among several skills.
        if (to_ != MoveGraph::none && stateAt(to_).play.size() > 1) {
            way.skill = skill().name;
        }
        character.transitions.push_back(std::move(way));
    }

    /// A new state ends and reacts as its sibling does. That one's cancels are its own.
    void copyWaysOut(model::Character& character, const std::string& state) const {
        const int like = sibling();
        if (like == MoveGraph::none) {
            return;
        }
        for (const model::Transition* each : states_->triedIn(like)) {
            const bool isReaction =
                each->on == "hit" || each->on == "guard_hit" || each->on == "interrupted";
            if (states_->sourceIn(*each, like) == stateAt(like).name &&
                (isReaction || (each->on == "end" && each->when.empty() && !skill().loop &&
                                !startsMove(each->to)))) {
                model::Transition copy = *each;
                model::clearIds(slotOf(copy));
                copy.from = {state};
                copy.replaces = false;
                character.transitions.push_back(std::move(copy));
            }
        }
    }

    bool startsMove(const std::string& state) const {
        const int found = states_->find(state);
        const model::Skill* played = found == MoveGraph::none ? nullptr : graph_->skillOf(found);
        return played != nullptr && !played->loop;
    }

    void addWayOut(const model::Project& project, model::Character& character,
                   const std::string& state) const {
        const model::StateGraph now(project, character);
        const int leaf = now.find(state);
        const std::string home = entryOf(character, layerOfState(now, leaf));
        if (skill().loop && to_ == MoveGraph::none) {
            character.transitions.push_back(
                {.from = {state},
                 .to = home,
                 .when = {"!held(" + expr::quoted(added_.event) + ')'}});
        } else if (!skill().loop && std::ranges::none_of(now.triedIn(leaf), [](const auto* each) {
                       return leavesAtEnd(*each);
                   })) {
            character.transitions.push_back({.from = {state}, .to = home, .on = "end"});
        }
    }

    void wire(model::Project& project, model::Character& character) {
        std::string state = to_ == MoveGraph::none ? "" : stateAt(to_).name;
        added_.state = to_ == MoveGraph::none ? project.newId() : stateAt(to_).id;
        if (to_ == MoveGraph::none) {
            model::State made = newState();
            made.id = added_.state;
            state = addState(character, std::move(made)).name;
            // A derived character cannot take a skill out of its base's list.
            if (graph_->character().extends.empty()) {
                std::erase(character.skills, skill().name);
            }
        }
        addWayIn(character, state);
        if (to_ == MoveGraph::none) {
            copyWaysOut(character, state);
        }
        addWayOut(project, character, state);
        // A press that comes a little early still counts.
        if (findEntry(character.inputs, added_.event) == nullptr &&
            std::ranges::count(character.commands, added_.event, &model::Command::send) == 0) {
            character.inputs.push_back({added_.event, {.buffer = graph_->usualBuffer()}});
        }
    }

    /// Gives the two skills of a follow-up the window, and the hits that a combo needs.
    void fitSkills() {
        model::Skill& first = *open<model::Skill>(project_, added_.firstSkill);
        const bool isCopy = std::holds_alternative<CopyOfFirst>(request_->source);
        if (isBareAnimation(first) && (isCopy || graph_->eventInto(from_) == "attack")) {
            makeAttack(first, physique_);
        }
        openCancelWindow(first);
        const Fixed push = pushOf(project_, first);
        if (!added_.isNew) {
            return;
        }
        model::Skill& second = *open<model::Skill>(project_, added_.skill);
        if (isBareAnimation(second)) {
            makeAttack(second, physique_);
        }
        openCancelWindow(second);
        // It makes up for the push, so that a chain of any length stays in reach.
        if (push > 0 && !model::itemsOf<model::HitBoxClip>(second).empty() &&
            model::itemsOf<model::MotionClip>(second).empty() &&
            model::itemsOf<model::WarpClip>(second).empty()) {
            addStep(second, push);
            added_.step = push;
        }
    }

    const MoveGraph* graph_;
    const model::StateGraph* states_;
    const MoveRequest* request_;
    model::Project project_;
    Physique physique_;
    int from_; ///< The leaf that it is started in: rest, or the first move.
    int to_;   ///< The leaf that plays its skill already, or `none`.
    AddedMove added_;
};

} // namespace

std::string proposeKey(const MoveGraph& graph, const MoveRequest& request) {
    const std::string event = usualEventOf(graph, request);
    return event.empty() ? graph.freeKey() : graph.keyOf(event);
}

Result<AddedMove> addMove(model::Project& project, const MoveRequest& request) {
    const auto* character = find<model::Character>(project, request.character);
    if (character == nullptr) {
        return {{}, {nobodyToMove.at({})}};
    }
    const MoveGraph graph(project, *character);
    if (graph.rest() == MoveGraph::none) {
        return {{}, {nobodyToMove.at(placeOf(request.character))}};
    }
    if (request.after != 0) {
        if (Diagnostics refusals = checkFollowUp(graph, request.after); !refusals.empty()) {
            return {{}, std::move(refusals)};
        }
    }
    return MoveAdder(graph, request).addTo(project);
}

ObjectId addScenarioFor(model::Project& project, const std::string& character, bool is3d,
                        std::optional<Fixed> apart) {
    const model::Character whole =
        flattened(project, *model::findNamed(project.characters, character));
    const Box body = physiqueOf(project, whole).body;
    const Fixed usual = (body.width + body.height / 4).toInt();
    model::Scenario scenario;
    scenario.id = project.newId();
    scenario.name =
        freeName(project.scenarios.empty() ? "main" : character, model::namesOf(project.scenarios));
    scenario.arena.kind = is3d ? ArenaKind::ThreeD : ArenaKind::Side;
    scenario.arena.pushBodies = is3d;
    const Entry<Scalar> turned = is3d && turnsFreely(whole) ? Entry<Scalar>{"heading", Fixed(180)}
                                                            : Entry<Scalar>{"facing", Fixed(-1)};
    scenario.units = {
        {.name = "player", .character = character, .target = "opponent", .player = 1},
        {.name = "opponent",
         .character = character,
         .target = "player",
         .variables = {{"x", std::max(std::min(apart.value_or(usual), usual), body.width)},
                       turned}}};
    return project.scenarios.emplace_back(std::move(scenario))->id;
}

} // namespace waza::edit
