#include "core/compile/checks/graph_checks.h"

#include "core/base/message.h"
#include "core/compile/checks/condition_terms.h"
#include "core/compile/checks/graph_context.h"
#include "core/compile/checks/idle_fields.h"
#include "core/compile/checks/launches.h"
#include "core/compile/checks/layer_rules.h"
#include "core/compile/checks/move_checks.h"
#include "core/compile/checks/unused_names.h"
#include "core/compile/checks/windows.h"
#include "core/compile/skills/costs.h"
#include "core/model/built_in_events.h"
#include "core/model/character/state_graph.h"
#include "core/model/inheritance.h"
#include "core/model/stand_ins.h"

#include <algorithm>
#include <array>
#include <optional>

namespace waza::compiled {
namespace {

using model::StateGraph;

constexpr Message unreachableState{
    Severity::Warning, "unreachable-state",
    "the state '{0}' cannot be reached from '{1}'; add a transition to it, or delete it"};
constexpr Message noWayOut{
    Severity::Warning, "no-way-out",
    "the state '{0}' has no way out; add a transition from it, or seal it if it is final"};
constexpr Message shadowedTransition{
    Severity::Warning, "shadowed-transition",
    "this transition to '{0}' is never taken, as the one to '{1}' always wins; raise its "
    "priority, or narrow the other's condition"};
constexpr Message eventTakenEarlier{
    Severity::Warning, "event-taken",
    "this transition to '{0}' does not get '{1}', as the earlier layer '{2}' takes it in every "
    "state; use another event, or give that layer's transition a condition"};
constexpr Message nothingFollows{
    Severity::Warning, "nothing-follows",
    "nothing follows when '{0}' ends in the state '{1}'; add a transition on \"end\", or make the "
    "skill loop"};
constexpr Message noHitReaction{
    Severity::Warning, "no-hit-reaction",
    "'{0}' can be hit, but does not react; add a transition on \"hit\""};

constexpr Message misspeltEvent{
    Severity::Warning, "misspelt-event",
    "'{1}' has no transition on '{0}', but has one on an event with a similar name"};

/// Its letters and digits, in lower case.
std::string essenceOf(std::string_view name) {
    std::string essence;
    for (const char c : name) {
        if (c >= 'A' && c <= 'Z') {
            essence += static_cast<char>(c - 'A' + 'a');
        } else if (c != ' ' && c != '.' && c != '_' && c != '-') {
            essence += c;
        }
    }
    return essence;
}

class GraphChecker {
public:
    GraphChecker(StateGraph graph, const Threats& threats, const SkillUse& use, Diagnostics& found)
        : threats_(&threats), use_(&use), graph_(std::move(graph)), layers_(graph_),
          found_(&found) {
        learnFacts();
        for (const StateGraph::KeySwitch& key : graph_.keySwitches()) {
            keyTargets_[key.from].push_back(key.to);
        }
        for (const StateGraph::Stay& stay : graph_.stays()) {
            if (stay.finishes) {
                finishing_[stay.state].push_back(stay.skill);
            }
            if (threats.canBeCutShort.contains(stay.skill)) {
                cutShort_.insert(stay.state);
            }
        }
        for (int state = 0; state < graph_.size(); ++state) {
            if (graph_.landingsOf(state).contains(state)) {
                tried_[state] = graph_.triedIn(state);
                ++leafCounts_[layers_.layerOf(state)];
            }
        }
        checkReach();
        checkWaysOut();
        checkShadows();
        checkEventsAcrossLayers();
        checkWindows(graph_, layers_, found);
        checkReaction();
        checkSentEvents();
    }

private:
    using Transition = model::Transition;
    struct Facts {
        Terms terms;
        int to = StateGraph::none;
        std::set<int> landings;
        std::set<int> sources;     ///< Those of `from` that are not `*`.
        std::set<int> rationed;    ///< The landings at which it starts a skill that has a price.
        bool breaksBlocks = false; ///< It may be taken while its layer is blocked.
        // Numbers that stand for texts. 0 is no event, and no condition.
        int event = 0;
        int start = 0;          ///< Equal for two that start the same thing on the same event.
        std::vector<int> parts; ///< Of its condition: the rarest first, and 0 last.
    };

    void learnFacts() {
        std::map<std::string, int> numbers{{"", 0}};
        const auto numberOf = [&](const std::string& text) {
            return numbers.emplace(text, static_cast<int>(numbers.size())).first->second;
        };
        const auto isRationed = [](const model::Skill* skill) {
            return !skill->cooldown.empty() || !skill->cost.empty() || !skill->base.empty() ||
                   !skill->charges.empty() || !skill->cooldownGroup.empty() || !skill->tags.empty();
        };
        std::map<int, int> uses;
        for (const Transition& each : character().transitions) {
            Facts& facts = facts_.emplace_back(Facts{Terms(each.when), graph_.find(each.to)});
            facts.landings = graph_.landingsOf(facts.to);
            for (const std::string& source : each.from) {
                facts.sources.insert(graph_.find(source));
            }
            for (const int landing : facts.landings) {
                if (std::ranges::any_of(graph_.skillsStarted(landing, &each), isRationed)) {
                    facts.rationed.insert(landing);
                }
                facts.breaksBlocks |= layers_.canBeBlocked(layers_.layerOf(landing)) &&
                                      layers_.interruptedBy(landing).any();
            }
            facts.event = numberOf(each.on);
            facts.start =
                numberOf(each.to + '\0' + each.skill + '\0' + each.on + (each.restart ? '1' : '0'));
            for (const std::string& part : facts.terms.parts) {
                ++uses[facts.parts.emplace_back(numberOf(part))];
            }
        }
        for (Facts& facts : facts_) {
            std::ranges::stable_sort(facts.parts, {}, [&](int part) { return uses[part]; });
            facts.parts.push_back(0);
        }
    }

    const Facts& factsOf(const Transition& transition) const {
        return facts_[&transition - character().transitions.data()];
    }

    /// Whether it names the leaf or a group around it, and so does not need `*` there.
    bool names(const Transition& transition, int leaf) const {
        while (leaf != StateGraph::none && !factsOf(transition).sources.contains(leaf)) {
            leaf = graph_.parentOf(leaf);
        }
        return leaf != StateGraph::none;
    }

    const model::Character& character() const { return graph_.character(); }

    void warn(const Message& message, Place place, std::vector<std::string> arguments) {
        found_->push_back(message.at(std::move(place), std::move(arguments)));
    }

    bool leaves(const Transition& transition, int leaf) const {
        const std::set<int>& landings = factsOf(transition).landings;
        return landings.size() != 1 || !landings.contains(leaf);
    }

    static bool restarts(const Transition& transition) {
        return transition.restart || !transition.skill.empty();
    }

    void checkReach() {
        std::vector<int> open;
        std::vector<bool> isEntered(graph_.size());
        const auto enter = [&](int state) {
            if (state != StateGraph::none && !isEntered[state]) {
                isEntered[state] = true;
                open.push_back(state);
            }
        };
        for (int layer = 0; layer < layers_.count(); ++layer) {
            enter(graph_.find(layers_[layer].entry));
        }
        for (const std::string_view state : use_->startingStates) {
            enter(graph_.find(state));
        }
        std::ranges::for_each(keyTargets_[StateGraph::none], enter);
        std::set<int> passed;
        std::set<int> reached;
        while (!open.empty()) {
            const std::set<int> landings = graph_.landingsOf(open.back(), &passed);
            open.pop_back();
            for (const int leaf : landings) {
                if (reached.insert(leaf).second) {
                    for (const Transition* transition : tried_.at(leaf)) {
                        enter(factsOf(*transition).to);
                    }
                    std::ranges::for_each(keyTargets_[leaf], enter);
                }
            }
        }
        for (int state = 0; state < graph_.size(); ++state) {
            if (!graph_.isGroup(state) && !passed.contains(state)) {
                warn(unreachableState, placeOf(graph_[state].id),
                     {graph_[state].name, layers_[layers_.layerOf(state)].entry});
            }
        }
    }

    /// Whether an interruption, a status or a broken grab can take the leaf's layer to its entry.
    bool canBeSentBack(int leaf) const {
        const int layer = layers_.layerOf(leaf);
        return (layers_.canBeInterrupted(layer) || cutShort_.contains(leaf)) &&
               graph_.landingsOf(graph_.find(layers_[layer].entry)) != std::set{leaf};
    }

    bool isLeftByOwnKey(int leaf) {
        return std::ranges::any_of(keyTargets_[leaf], [&](int to) {
            return layers_.layerOf(to) == layers_.layerOf(leaf);
        });
    }

    bool isLeftByOthersKey(int leaf) const {
        const std::set<int>& targets = layers_.keyTargetsIn(layers_.layerOf(leaf));
        return targets.size() > targets.count(leaf);
    }

    void checkWaysOut() {
        for (const auto& [state, tried] : tried_) {
            const int leaf = state;
            const auto leadsOut = [&](const Transition* each) { return leaves(*each, leaf); };
            if (graph_[leaf].sealed || isLeftByOthersKey(leaf)) {
                continue;
            }
            // A layer with one state has nowhere to go.
            if (leafCounts_[layers_.layerOf(leaf)] > 1 && std::ranges::none_of(tried, leadsOut) &&
                !isLeftByOwnKey(leaf) && !canBeSentBack(leaf)) {
                warn(noWayOut, placeOf(graph_[leaf].id), {graph_[leaf].name});
            } else {
                checkEnds(leaf);
            }
        }
    }

    /// A skill's end must be followed by a transition that needs nothing from outside.
    void checkEnds(int leaf) {
        std::set<std::string_view> events;
        for (const Transition* each : tried_.at(leaf)) {
            if (!leaves(*each, leaf) && !restarts(*each)) {
                continue;
            }
            if (layers_.hearsFromOthers(layers_.layerOf(leaf), each->on)) {
                return;
            }
            if (!each->on.empty()) {
                events.insert(each->on);
            } else if (names(*each, leaf) || factsOf(*each).terms.names.contains("finished")) {
                return;
            }
        }
        std::set<const model::Skill*> seen;
        for (const model::Skill* skill : finishing_[leaf]) {
            if (events.contains("end") || !seen.insert(skill).second) {
                continue;
            }
            const auto isAwaited = [&](const auto* key) { return events.contains(key->event); };
            if (std::ranges::none_of(model::itemsOf<model::EventKey>(*skill), isAwaited)) {
                warn(nothingFollows, placeOf(graph_[leaf].id), {skill->name, graph_[leaf].name});
            }
        }
    }

    bool canBePassedOver(const Transition& transition, int leaf) const {
        const Facts& facts = factsOf(transition);
        if (restarts(transition) || !facts.landings.contains(leaf)) {
            return !facts.rationed.empty();
        }
        return transition.on.empty() || facts.rationed.size() > facts.rationed.count(leaf);
    }

    /// The transitions of one leaf so far, each filed under what a later one must share with it to
    /// be shadowed: its event, one part of its condition, and its start if it can be passed over.
    using Earlier = std::map<std::array<int, 3>, std::vector<std::size_t>>;

    /// The place of the first in `tried` that always wins over the one at `later`, or else `later`.
    std::size_t winnerOver(std::size_t later, const std::vector<const Transition*>& tried,
                           const Earlier& earlier, int leaf) const {
        const Facts& facts = factsOf(*tried[later]);
        const auto wins = [&](std::size_t it) { return shadows(*tried[it], *tried[later], leaf); };
        std::size_t winner = later;
        for (const int part : facts.parts) {
            for (const std::array<int, 3>& key : {std::array{facts.event, part, facts.start},
                                                  {facts.event, part, 0},
                                                  {0, part, 0}}) {
                if (const auto filed = earlier.find(key); filed != earlier.end()) {
                    const auto first = std::ranges::find_if(filed->second, wins);
                    winner = first == filed->second.end() ? winner : std::min(winner, *first);
                }
            }
        }
        return winner;
    }

    bool shadows(const Transition& earlier, const Transition& later, int leaf) const {
        const Terms& terms = factsOf(earlier).terms;
        if (factsOf(later).breaksBlocks && earlier.to != later.to) {
            return false;
        }
        if (earlier.on != later.on) {
            // React tries only those from `*` among the transitions that have no event.
            const bool sitsOut = threats_->isRaisedInReact(later.on) && names(earlier, leaf);
            if (terms.readsEvent || sitsOut) {
                return false;
            }
        }
        return std::ranges::includes(factsOf(later).terms.parts, terms.parts);
    }

    void checkShadows() {
        std::map<const Transition*, const Transition*> winners;
        std::set<const Transition*> taken;
        for (const auto& [leaf, tried] : tried_) {
            Earlier earlier;
            for (std::size_t later = 0; later < tried.size(); ++later) {
                const Transition& each = *tried[later];
                const Facts& facts = factsOf(each);
                if (const std::size_t winner = winnerOver(later, tried, earlier, leaf);
                    winner != later) {
                    winners.emplace(&each, tried[winner]);
                } else if (leaves(each, leaf) || restarts(each) || !each.on.empty()) {
                    taken.insert(&each);
                }
                if (!facts.terms.names.contains("random")) {
                    const int start = canBePassedOver(each, leaf) ? facts.start : 0;
                    earlier[{facts.event, facts.parts.front(), start}].push_back(later);
                }
            }
        }
        for (const auto& [loser, winner] : winners) {
            if (!taken.contains(loser)) {
                warn(shadowedTransition, placeOf(loser->id), {loser->to, winner->to});
            }
        }
    }

    /// The events that `layer` takes in each of its states that leaves `later` free to decide.
    std::set<std::string_view> eventsAlwaysTaken(int layer, int later) const {
        if (layers_.canBeBlockedWithout(layer, later)) {
            return {};
        }
        std::optional<std::set<std::string_view>> always;
        for (const auto& [leaf, tried] : tried_) {
            if (layers_.layerOf(leaf) != layer || layers_.blockedBy(leaf)[later]) {
                continue;
            }
            std::set<std::string_view> taken;
            for (const Transition* each : tried) {
                if (factsOf(*each).terms.parts.empty() && !canBePassedOver(*each, leaf) &&
                    (!always || always->contains(each->on))) {
                    taken.insert(each->on);
                }
            }
            always = std::move(taken);
        }
        return always.value_or(std::set<std::string_view>());
    }

    void checkEventsAcrossLayers() {
        const auto isUsedUp = [&](const std::string& event) {
            return !event.empty() && !threats_->isRaisedInReact(event) &&
                   !model::isReservedEvent(event) && event != "interrupted";
        };
        for (int later = 1; later < layers_.count(); ++later) {
            std::map<std::string_view, int> takers;
            for (int layer = 0; layer < later; ++layer) {
                for (const std::string_view event : eventsAlwaysTaken(layer, later)) {
                    takers.emplace(event, layer);
                }
            }
            for (const Transition& each : character().transitions) {
                if (const auto taker = takers.find(each.on);
                    taker != takers.end() && layers_.layerOf(factsOf(each).to) == later &&
                    isUsedUp(each.on)) {
                    warn(eventTakenEarlier, placeOf(each.id, "on"),
                         {each.to, each.on, layers_[taker->second].name});
                }
            }
        }
    }

    /// Any name is an event, so a slip in a script would otherwise only do nothing.
    void checkSentEvents() {
        std::map<std::string, std::set<std::string>> awaited;
        for (const Transition& transition : character().transitions) {
            awaited[essenceOf(transition.on)].insert(transition.on);
        }
        for (const model::Step* step : use_->steps) {
            const auto alike = awaited.find(essenceOf(step->send));
            if (!step->send.empty() && alike != awaited.end() &&
                !alike->second.contains(step->send)) {
                found_->push_back(misspeltEvent.at(placeOf(step->id, "send"),
                                                   {step->send, character().name},
                                                   *alike->second.begin()));
            }
        }
    }

    void checkReaction() {
        const auto hurts = [](const StateGraph::Stay& stay) {
            return hasItems<model::HurtBoxClip>(*stay.skill);
        };
        const bool hasShape = character().body || std::ranges::any_of(graph_.stays(), hurts);
        const auto reacts = [&](const Transition& transition) {
            return threats_->reactions.contains(transition.on) ||
                   factsOf(transition).terms.names.contains("stun");
        };
        if (((hasShape && threats_->hasShapes) || (threats_->hasStrikes && use_->isTargeted)) &&
            std::ranges::none_of(character().transitions, reacts)) {
            warn(noHitReaction, placeOf(character().id), {character().name});
        }
    }

    const Threats* threats_;
    const SkillUse* use_;
    StateGraph graph_;
    LayerRules layers_;
    Diagnostics* found_;
    std::vector<Facts> facts_;
    std::map<int, std::vector<int>> keyTargets_;
    std::set<int> cutShort_; ///< The leaves whose skill a status or a broken grab can end.
    std::array<int, limits::layers> leafCounts_{};
    std::map<int, std::vector<const model::Skill*>> finishing_;
    /// For each leaf that a unit can rest in, which leaves out a bridge that always redirects.
    std::map<int, std::vector<const Transition*>> tried_;
};

} // namespace

Diagnostics checkGraphs(const model::Project& project) {
    ProgressToken unbounded;
    return checkGraphs(project, unbounded);
}

Diagnostics checkGraphs(const model::Project& project, ProgressToken& progress) {
    for (const auto& character : project.characters) {
        progress.expect(2 * costOf(*character));
    }
    for (const auto& skill : project.skills) {
        if (!progress.expect(costOf(*skill) / 2)) {
            return {};
        }
    }
    Diagnostics found;

    const model::Project whole = withCharactersFlattened(project);
    const Threats threats(whole);
    const auto skills = std::make_shared<const model::SkillsByName>(skillsByName(whole));
    std::map<std::string_view, SkillUse> skillUses = skillUsesIn(whole);
    std::set<std::string_view> bases;
    for (const auto& character : project.characters) {
        bases.insert(character->extends);
    }
    for (const auto& scenario : project.scenarios) {
        for (const model::Unit& unit : scenario->units) {
            bases.erase(unit.character);
        }
    }
    for (const auto& skill : project.skills) {
        for (const auto* spawn : model::itemsOf<model::SpawnKey>(*skill)) {
            bases.erase(spawn->character);
        }
    }
    Diagnostics ofAll;
    for (const auto& character : whole.characters) {
        if (!progress.advance(2 * costOf(*character))) {
            return {};
        }
        // A base that no unit is made of may be only a part of a graph, so it is judged in its
        // derived characters.
        if (!bases.contains(character->name) && !followsOneTimeline(whole, *character)) {
            const GraphChecker checker(StateGraph(whole, *character, skills), threats,
                                       skillUses[character->name], ofAll);
        }
    }
    findIdleFields(whole, ofAll);
    findUnfinishedMoves(whole, ofAll);
    findWeightlessVictims(whole, ofAll);
    std::set<std::tuple<ObjectId, int, std::string>> seen;
    std::ranges::copy_if(ofAll, std::back_inserter(found), [&](const Diagnostic& each) {
        return seen.emplace(each.place.object, each.place.spanStart, each.message()).second;
    });
    findUnusedNames(project, found);

    return found;
}

} // namespace waza::compiled
