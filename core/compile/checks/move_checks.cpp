#include "core/compile/checks/move_checks.h"

#include "core/base/message.h"
#include "core/compile/checks/graph_context.h"
#include "core/expr/syntax.h"
#include "core/model/built_in_events.h"
#include "core/model/character/state_graph.h"
#include "core/model/stand_ins.h"

#include <algorithm>

namespace waza::compiled {
namespace {

constexpr Message noKeyReaches{Severity::Warning, "no-key",
                               "no key starts the move '{0}', as nothing sends '{1}'; add a "
                               "control that sends it, or declare the event if the game does"};
constexpr Message noArtInState{
    Severity::Warning, "no-art",
    "the state '{0}' has no animation, so the character shows its rest pose there; let it play a "
    "skill that has an Animation track"};

using EventNames = std::set<std::string, std::less<>>;

/// The events that the value's keyframes, hits, commands, buttons and actions send.
void addSentEvents(View value, const Field* field, EventNames& sent) {
    const Type& type = value.type();
    if (&type == &typeOf<model::CommandStep>()) {
        return;
    }
    if (value.kind() == Kind::Text && field != nullptr && field->refersTo == Referent::Event &&
        field->key != "on" && field->key != "break_on") {
        sent.insert(value.as<std::string>());
    } else if (value.kind() == Kind::Expression &&
               value.as<Expression>().text.find('(') != std::string::npos) {
        for (const expr::Mention& mention : expr::mentions(value.as<Expression>().text)) {
            if (mention.space == expr::Space::Event) {
                sent.insert(mention.name);
            }
        }
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        addSentEvents(value[i], value.kind() == Kind::Record ? &type.fields[i] : field, sent);
    }
}

class MoveChecker {
public:
    MoveChecker(const model::Project& project, Diagnostics& found)
        : project_(&project), found_(&found) {}

    void checkArt(const model::StateGraph& graph) {
        std::set<int> animated;
        for (const model::StateGraph::Stay& stay : graph.stays()) {
            if (hasItems<model::AnimationClip>(*stay.skill)) {
                animated.insert(stay.state);
            }
        }
        animated.erase(model::StateGraph::none);
        if (animated.empty()) {
            return;
        }
        for (int state = 0; state < graph.size(); ++state) {
            if (!animated.contains(state) && graph.layerOf(state) == model::firstLayer &&
                graph.landingsOf(state).contains(state)) {
                found_->push_back(noArtInState.at(placeOf(graph[state].id), {graph[state].name}));
            }
        }
    }

    /// `keyed` are the events of the keys of those who steer the character.
    void checkKeys(const model::StateGraph& graph, const EventNames& keyed) {
        const auto canCome = [&](const std::string& event) {
            return event.empty() || keyed.contains(event) || model::isBuiltInEvent(event) ||
                   sent().contains(event);
        };
        std::set<int> reached;
        std::vector<int> open;
        const auto enter = [&](int state) {
            for (const int leaf : graph.landingsOf(state)) {
                if (reached.insert(leaf).second) {
                    open.push_back(leaf);
                }
            }
        };
        enter(graph.find(graph.character().entry));
        for (const model::Layer& layer : graph.character().layers) {
            enter(graph.find(layer.entry));
        }
        for (const model::StateGraph::KeySwitch& key : graph.keySwitches()) {
            enter(key.to);
        }
        std::vector<const model::Transition*> barred;
        while (!open.empty()) {
            const int leaf = open.back();
            open.pop_back();
            for (const model::Transition* each : graph.triedIn(leaf)) {
                if (canCome(each->on)) {
                    enter(graph.find(each->to));
                } else {
                    barred.push_back(each);
                }
            }
        }
        for (const model::Transition* each : barred) {
            for (const int leaf : graph.landingsOf(graph.find(each->to))) {
                if (!graph.skillsStarted(leaf, each).empty() && reached.insert(leaf).second) {
                    found_->push_back(
                        noKeyReaches.at(placeOf(each->id, "on"), {graph[leaf].name, each->on}));
                }
            }
        }
    }

private:
    /// It goes through the whole project, which most checks never need.
    const EventNames& sent() {
        if (!sent_) {
            EventNames& sent = sent_.emplace();
            for (const model::EventDeclaration& event : project_->events) {
                sent.insert(event.name);
            }
            for (const View part : {viewOf(project_->characters), viewOf(project_->skills),
                                    viewOf(project_->statuses), viewOf(project_->hitPresets)}) {
                addSentEvents(part, nullptr, sent);
            }
        }
        return *sent_;
    }

    const model::Project* project_;
    Diagnostics* found_;
    std::optional<EventNames> sent_;
};

} // namespace

void findUnfinishedMoves(const model::Project& project, Diagnostics& found) {
    std::map<std::string_view, std::set<int>> players; // By character. 0 is nobody.
    for (const auto& scenario : project.scenarios) {
        for (const model::Unit& unit : scenario->units) {
            players[unit.character].insert(unit.player);
        }
    }
    std::set<std::string_view> bases;
    for (const auto& character : project.characters) {
        bases.insert(character->extends);
    }
    const auto skills = std::make_shared<const model::SkillsByName>(skillsByName(project));
    const bool hasArt = !project.sheets.empty() || !project.models.empty();
    MoveChecker checker(project, found);
    for (const auto& character : project.characters) {
        const std::set<int>& steering = players[character->name];
        std::optional<EventNames> keyed;
        for (const model::Control& control : project.controls) {
            if (steering.contains(control.player)) {
                (keyed ? *keyed : keyed.emplace()).insert(control.send);
            }
        }
        // A base that never plays may leave its art to the characters that extend it.
        if ((!hasArt && !keyed) || (bases.contains(character->name) && steering.empty()) ||
            followsOneTimeline(project, *character)) {
            continue;
        }
        const model::StateGraph graph(project, *character, skills);
        if (hasArt) {
            checker.checkArt(graph);
        }
        if (keyed) {
            checker.checkKeys(graph, *keyed);
        }
    }
}

} // namespace waza::compiled
