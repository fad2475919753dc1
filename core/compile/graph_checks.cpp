#include "core/compile/graph_checks.h"

#include "core/base/message.h"
#include "core/compile/unused_names.h"
#include "core/expr/syntax.h"
#include "core/model/inheritance.h"
#include "core/model/state_graph.h"

#include <algorithm>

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
constexpr Message windowNeverOpen{
    Severity::Warning, "window-never-open",
    "no skill that plays in '{1}' opens the window '{0}'; add a Window clip of that name, or "
    "change the condition"};
constexpr Message nothingFollows{
    Severity::Warning, "nothing-follows",
    "nothing follows when '{0}' ends in the state '{1}'; add a transition on \"end\", or make the "
    "skill loop"};
constexpr Message noHitReaction{
    Severity::Warning, "no-hit-reaction",
    "'{0}' can be hit, but does not react; add a transition on \"hit\""};

template <class Item> bool hasItems(const model::Skill& skill) {
    return std::ranges::any_of(skill.tracks, [](const model::Track& track) {
        const auto* items = std::get_if<std::vector<Item>>(&track.items);
        return items != nullptr && !items->empty();
    });
}

template <class Item>
bool hasItem(const model::Skill& skill, std::string Item::* field, std::string_view name) {
    return std::ranges::any_of(skill.tracks, [&](const model::Track& track) {
        const auto* items = std::get_if<std::vector<Item>>(&track.items);
        return items != nullptr && std::ranges::find(*items, name, field) != items->end();
    });
}

/// What the project's skills can do to a victim.
struct Threats {
    bool hasShapes = false;
    bool hasStrikes = false;
    std::set<std::string> reactions{"hit"};

    explicit Threats(const model::Project& project) {
        for (const auto& skill : project.skills) {
            hasShapes |=
                hasItems<model::HitBoxClip>(*skill) || hasItems<model::ProjectileKey>(*skill);
            hasStrikes |= hasItems<model::StrikeKey>(*skill);
            for (const model::Track& track : skill->tracks) {
                forEachItem(track, [&](const auto& item) {
                    if constexpr (requires { item.hit.reaction; }) {
                        reactions.insert(item.hit.reaction);
                    }
                });
            }
        }
        reactions.erase("");
    }

    bool isRaisedInReact(const std::string& event) const {
        return reactions.contains(event) || event == "guard_hit";
    }
};

/// A condition as the parts that `&&` joins, each spelt in one way.
struct Terms {
    std::set<std::string> parts;
    std::set<std::string> names;
    bool readsEvent = false;

    explicit Terms(const Expression& condition) {
        if (const auto syntax = expr::parseExpression(condition.text);
            !condition.empty() && syntax) {
            split(*syntax);
        }
    }

private:
    void split(const expr::Syntax& syntax) {
        if (syntax.kind == expr::Syntax::Kind::Operator && syntax.op == expr::Op::And) {
            std::ranges::for_each(syntax.operands, [&](const auto& each) { split(each); });
        } else if (syntax.kind != expr::Syntax::Kind::Truth || syntax.value == 0) {
            parts.insert(spelling(syntax));
        }
    }

    std::string spelling(const expr::Syntax& syntax) {
        names.insert(syntax.name);
        readsEvent |= syntax.qualifier == "event";
        std::string text = std::to_string(static_cast<int>(syntax.op)) + ' ' +
                           syntax.value.toString() + ' ' + syntax.qualifier + '.' + syntax.name +
                           '(';
        for (const expr::Syntax& operand : syntax.operands) {
            text += spelling(operand);
        }
        return text + ')';
    }
};

class GraphChecker {
public:
    GraphChecker(const model::Project& project, const model::Character& character,
                 const Threats& threats, Diagnostics& found)
        : project_(&project), threats_(&threats), graph_(project, character), found_(&found) {
        for (const model::Transition& transition : character.transitions) {
            facts_.emplace(&transition, Facts{Terms(transition.when),
                                              graph_.landingsOf(graph_.find(transition.to))});
        }
        for (int state = 0; state < graph_.size(); ++state) {
            if (graph_.landingsOf(state).contains(state)) {
                tried_[state] = graph_.triedIn(state);
            }
        }
        checkReach();
        checkWaysOut();
        checkShadows();
        checkWindows();
        checkReaction();
    }

private:
    using Transition = model::Transition;
    struct Facts {
        Terms terms;
        std::set<int> landings;
    };

    const model::Character& character() const { return graph_.character(); }

    void warn(const Message& message, Place place, std::vector<std::string> arguments) {
        found_->push_back(message.at(std::move(place), std::move(arguments)));
    }

    bool leaves(const Transition& transition, int leaf) const {
        return facts_.at(&transition).landings != std::set{leaf};
    }

    static bool restarts(const Transition& transition) {
        return transition.restart || !transition.skill.empty();
    }

    std::vector<int> startingStates() const {
        std::vector<int> states{graph_.find(character().entry)};
        for (const auto& scenario : project_->scenarios) {
            std::set<std::string_view> own;
            for (const model::Unit& unit : scenario->units) {
                if (unit.character == character().name) {
                    own.insert(unit.name);
                    states.push_back(graph_.find(unit.state));
                }
            }
            for (const model::Step& step : scenario->script) {
                if (!step.switchTo.empty() && own.contains(step.unit)) {
                    states.push_back(graph_.find(step.switchTo));
                }
            }
        }
        return states;
    }

    void checkReach() {
        std::set<int> passed;
        std::set<int> reached;
        for (std::vector<int> open = startingStates(); !open.empty();) {
            const std::set<int> landings = graph_.landingsOf(open.back(), &passed);
            open.pop_back();
            for (const int leaf : landings) {
                if (!reached.insert(leaf).second) {
                    continue;
                }
                for (const Transition* transition : tried_.at(leaf)) {
                    open.push_back(graph_.find(transition->to));
                }
                for (const StateGraph::KeySwitch& key : graph_.keySwitches()) {
                    if (key.from == leaf || key.from == StateGraph::none) {
                        open.push_back(key.to);
                    }
                }
            }
        }
        for (int state = 0; state < graph_.size(); ++state) {
            if (!graph_.isGroup(state) && !passed.contains(state)) {
                warn(unreachableState, placeOf(graph_[state].id),
                     {graph_[state].name, character().entry});
            }
        }
    }

    void checkWaysOut() {
        for (const auto& [state, tried] : tried_) {
            const int leaf = state;
            const auto leadsOut = [&](const Transition* each) { return leaves(*each, leaf); };
            const auto& keys = graph_.keySwitches();
            if (graph_[leaf].sealed) {
                continue;
            }
            // A character with one state has nowhere to go.
            if (tried_.size() > 1 && std::ranges::none_of(tried, leadsOut) &&
                std::ranges::find(keys, leaf, &StateGraph::KeySwitch::from) == keys.end()) {
                warn(noWayOut, placeOf(graph_[leaf].id), {graph_[leaf].name});
            } else {
                checkEnds(leaf);
            }
        }
    }

    /// Whether it needs nothing from outside to take the unit on from the end of `skill`.
    bool follows(const Transition& transition, int leaf, const model::Skill& skill) const {
        if (!leaves(transition, leaf) && !restarts(transition)) {
            return false;
        }
        if (!transition.on.empty()) {
            return transition.on == "end" || hasItem(skill, &model::EventKey::event, transition.on);
        }
        return graph_.sourceIn(transition, leaf) != model::anyState ||
               facts_.at(&transition).terms.names.contains("finished");
    }

    void checkEnds(int leaf) {
        std::set<const model::Skill*> seen;
        for (const StateGraph::Stay& stay : graph_.stays()) {
            const auto takesOn = [&](const Transition* each) {
                return follows(*each, leaf, *stay.skill);
            };
            if (stay.state == leaf && stay.finishes && seen.insert(stay.skill).second &&
                std::ranges::none_of(tried_.at(leaf), takesOn)) {
                warn(nothingFollows, placeOf(graph_[leaf].id),
                     {stay.skill->name, graph_[leaf].name});
            }
        }
    }

    bool canBePassedOver(const Transition& transition, int leaf) const {
        const auto isRationed = [](const model::Skill* skill) {
            return !skill->cooldown.empty() || !skill->cost.empty() || !skill->base.empty();
        };
        return std::ranges::any_of(facts_.at(&transition).landings, [&](int landing) {
            const bool staysPut = landing == leaf && !restarts(transition);
            return staysPut ? transition.on.empty()
                            : std::ranges::any_of(graph_.skillsStarted(landing, &transition),
                                                  isRationed);
        });
    }

    bool shadows(const Transition& earlier, const Transition& later, int leaf) const {
        const Terms& terms = facts_.at(&earlier).terms;
        if (earlier.on != later.on) {
            // React tries only those from `*` among the transitions that have no event.
            const bool sitsOut = threats_->isRaisedInReact(later.on) &&
                                 graph_.sourceIn(earlier, leaf) != model::anyState;
            if (!earlier.on.empty() || terms.readsEvent || sitsOut) {
                return false;
            }
        }
        const bool startsTheSame = earlier.to == later.to && earlier.skill == later.skill &&
                                   earlier.on == later.on && earlier.restart == later.restart;
        return !terms.names.contains("random") &&
               std::ranges::includes(facts_.at(&later).terms.parts, terms.parts) &&
               (startsTheSame || !canBePassedOver(earlier, leaf));
    }

    void checkShadows() {
        std::map<const Transition*, const Transition*> winners;
        std::set<const Transition*> taken;
        for (const auto& [state, tried] : tried_) {
            const int leaf = state;
            for (auto later = tried.begin(); later != tried.end(); ++later) {
                const auto winner = std::find_if(tried.begin(), later, [&](const Transition* each) {
                    return shadows(*each, **later, leaf);
                });
                if (winner != later) {
                    winners.emplace(*later, *winner);
                } else if (leaves(**later, leaf) || restarts(**later) || !(*later)->on.empty()) {
                    taken.insert(*later);
                }
            }
        }
        for (const auto& [loser, winner] : winners) {
            if (!taken.contains(loser)) {
                warn(shadowedTransition, placeOf(loser->id), {loser->to, winner->to});
            }
        }
    }

    void checkWindow(const Transition& transition, const expr::Mention& window) {
        std::set<int> opening;
        for (const StateGraph::Stay& stay : graph_.stays()) {
            if (hasItem(*stay.skill, &model::WindowClip::name, window.name)) {
                opening.insert(stay.state);
            }
        }
        // The compiler reports a window that none of the character's skills has.
        if (opening.empty() || opening.contains(StateGraph::none)) {
            return;
        }
        // One transition may serve several states, as `finished || window(x)` does.
        const auto applies = [&](int leaf) { return !graph_.sourceIn(transition, leaf).empty(); };
        if (!transition.from.empty() && std::ranges::none_of(opening, applies)) {
            Place place = placeOf(transition.id, "when");
            place.spanStart = window.span.start;
            place.spanLength = window.span.length;
            warn(windowNeverOpen, std::move(place), {window.name, transition.from.front()});
        }
    }

    void checkWindows() {
        for (const Transition& transition : character().transitions) {
            for (const expr::Mention& mention : expr::mentions(transition.when.text)) {
                if (mention.space == expr::Space::Window) {
                    checkWindow(transition, mention);
                }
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
                   facts_.at(&transition).terms.names.contains("stun");
        };
        if (((hasShape && threats_->hasShapes) || (threats_->hasStrikes && isTargeted())) &&
            std::ranges::none_of(character().transitions, reacts)) {
            warn(noHitReaction, placeOf(character().id), {character().name});
        }
    }

    bool isTargeted() const {
        return std::ranges::any_of(project_->scenarios, [&](const auto& scenario) {
            return std::ranges::any_of(scenario->units, [&](const model::Unit& unit) {
                const model::Unit* target = findNamed(scenario->units, unit.target);
                return target != nullptr && target->character == character().name;
            });
        });
    }

    const model::Project* project_;
    const Threats* threats_;
    StateGraph graph_;
    Diagnostics* found_;
    std::map<const Transition*, Facts> facts_;
    /// For each leaf that a unit can rest in, which leaves out a bridge that always redirects.
    std::map<int, std::vector<const Transition*>> tried_;
};

} // namespace

Diagnostics checkGraphs(const model::Project& project) {
    Diagnostics found;
    if (!project.isBareTimeline) {
        const model::Project whole = withCharactersFlattened(project);
        const Threats threats(whole);
        for (std::size_t i = 0; i < whole.characters.size(); ++i) {
            // A base may be only a part of a graph, so it is judged in its heirs.
            if (heirsOf(project, *project.characters[i]).size() > 1) {
                continue;
            }
            Diagnostics own;
            const GraphChecker checker(whole, *whole.characters[i], threats, own);
            std::ranges::copy_if(own, std::back_inserter(found), [&](const Diagnostic& each) {
                return project.characters[i]->extends.empty() ||
                       std::ranges::count(found, each) == 0;
            });
        }
        findUnusedSkills(project, found);
        findUnusedVariables(project, found);
    }
    return found;
}

} // namespace waza::compiled
