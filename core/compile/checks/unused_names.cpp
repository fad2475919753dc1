#include "core/compile/checks/unused_names.h"

#include "core/base/fields.h"
#include "core/base/message.h"
#include "core/compile/symbol_index.h"
#include "core/expr/syntax.h"
#include "core/model/inheritance.h"
#include "core/model/project.h"
#include "core/model/skill_items.h"

#include <algorithm>
#include <set>

namespace waza::compiled {
namespace {

constexpr Message blankControl{
    Severity::Warning, "idle-control",
    "this control does nothing; give it a key, and an event to send or a variable to hold"};
constexpr Message unheardControl{
    Severity::Warning, "idle-control",
    "no character responds to the event '{0}' that the key {1} sends; add a transition on it"};

std::set<std::string> eventsTakenIn(const model::Project& project) {
    std::set<std::string> events;
    const auto addHandlers = [&](const std::vector<model::Handler>& handlers) {
        for (const model::Handler& handler : handlers) {
            events.insert(handler.on);
        }
    };
    for (const model::Status& status : project.statuses) {
        addHandlers(status.handlers);
    }
    for (const auto& character : project.characters) {
        addHandlers(character->handlers);
        for (const model::State& state : character->states) {
            addHandlers(state.handlers);
        }
        for (const model::Transition& transition : character->transitions) {
            events.insert(transition.on);
        }
        // A button also serves held() and commands.
        for (const auto& input : character->inputs) {
            events.insert(input.name);
        }
        for (const model::Command& command : character->commands) {
            for (const model::CommandStep& step : command.sequence) {
                events.insert(step.input);
            }
        }
    }
    for (const auto& skill : project.skills) {
        for (const auto* clip : model::itemsOf<model::AttachClip>(*skill)) {
            events.insert(clip->breakOn);
        }
    }
    return events;
}

/// Warns of the preview's keys that can do nothing.
void findIdleControls(const model::Project& project, Diagnostics& found) {
    const std::set<std::string> taken = eventsTakenIn(project);
    for (const model::Control& control : project.controls) {
        if (control.key.empty() || (control.send.empty() && control.variable.empty())) {
            found.push_back(
                blankControl.at(placeOf(control.id, control.key.empty() ? "key" : "send")));
        } else if (!control.send.empty() && !taken.contains(control.send)) {
            found.push_back(
                unheardControl.at(placeOf(control.id, "send"), {control.send, control.key}));
        }
    }
}

constexpr Message unusedSkill{Severity::Warning, "unused-skill",
                              "no character plays the skill '{0}'; play it in a state, list it in "
                              "a character's \"skills\", or delete it"};
constexpr Message unusedVariable{Severity::Warning, "unused-variable",
                                 "nothing uses the variable '{0}' of '{1}'; use it, or delete it"};

/// Takes out of a set of variables those that a value names.
struct UseFinder {
    std::set<std::string> unused;
    bool isOwn = true; ///< Otherwise it belongs to another unit: only `target.NAME` counts.

    void read(const std::string& text, bool mayRunOnIt = false) {
        // Parsing is the slow part, and most expressions name none of them.
        const auto occurs = [&](const std::string& name) {
            return text.find(name) != std::string::npos;
        };
        constexpr std::size_t mostWorthSearching = 32;
        if (unused.size() <= mostWorthSearching && text.find('\'') == std::string::npos &&
            std::ranges::none_of(unused, occurs)) {
            return;
        }
        for (const auto& [space, name, span] : expr::mentions(text)) {
            if (space == expr::Space::TargetValue || space == expr::Space::SourceValue ||
                space == expr::Space::OtherValue || space == expr::Space::OwnerValue ||
                ((isOwn || mayRunOnIt) && space == expr::Space::Variable)) {
                unused.erase(name);
            }
        }
    }

    void visit(View value, const Field* field = nullptr) {
        const bool counts = isOwn && field != nullptr;
        if (value.kind() == Kind::Expression) {
            read(value.as<Expression>().text, field != nullptr && field->key == "victim_do");
        } else if (value.kind() == Kind::Text && counts && field->refersTo == Referent::Variable) {
            unused.erase(value.as<std::string>());
        }
        for (std::size_t i = 0; !unused.empty() && i < value.size(); ++i) {
            if (value.kind() == Kind::Map && counts && field->keysReferTo == Referent::Variable) {
                unused.erase(value.key(i));
            }
            visit(value[i], value.kind() == Kind::Record ? &value.type().fields[i] : field);
        }
    }
};

/// For each character, the variables that neither it, its bases, its derived characters nor their
/// skills use.
std::map<const model::Character*, UseFinder> unusedAtHome(const model::Project& project,
                                                          SymbolIndex& index) {
    std::map<const model::Character*, UseFinder> finders;
    for (const auto& character : project.characters) {
        for (const auto& [name, value] : character->variables) {
            if (findEntry(model::builtInVariables(), name) == nullptr && name != "max_hp" &&
                name != "heading") {
                finders[character.get()].unused.insert(name);
            }
        }
    }
    for (const auto& derived : project.characters) {
        const std::vector<const model::Character*> lineage = lineageOf(project, *derived);
        for (const model::Character* owner : lineage) {
            for (const model::Character* part : lineage) {
                finders[owner].visit(viewOf(*part));
                for (const auto& [skill, isPlayed] : index.skillsOf(*part)) {
                    finders[owner].visit(viewOf(*skill));
                }
            }
        }
    }
    return finders;
}

} // namespace

void findUnusedNames(const model::Project& project, Diagnostics& found) {
    SymbolIndex index(project);
    std::set<const model::Skill*> used;
    for (const auto& character : project.characters) {
        for (const auto& [skill, isPlayed] : index.skillsOf(*character)) {
            used.insert(skill);
        }
    }
    for (const auto& skill : project.skills) {
        if (!used.contains(skill.get())) {
            found.push_back(unusedSkill.at(placeOf(skill->id), {skill->name}));
        }
    }
    std::map<const model::Character*, UseFinder> atHome = unusedAtHome(project, index);
    UseFinder anywhere;
    for (const auto& [character, finder] : atHome) {
        anywhere.unused.insert(finder.unused.begin(), finder.unused.end());
    }
    anywhere.visit(viewOf(project.hitPresets));
    anywhere.visit(viewOf(project.statuses));
    anywhere.read(project.comboScaling.text);
    anywhere.isOwn = false;
    anywhere.visit(viewOf(project.characters));
    anywhere.visit(viewOf(project.skills));
    for (const auto& character : project.characters) {
        for (const std::string& name : atHome[character.get()].unused) {
            if (anywhere.unused.contains(name)) {
                found.push_back(
                    unusedVariable.at(placeOf(character->id, "variables/" + pointerStep(name)),
                                      {name, character->name}));
            }
        }
    }
    findIdleControls(project, found);
}

} // namespace waza::compiled
