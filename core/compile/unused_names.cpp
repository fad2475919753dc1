#include "core/compile/unused_names.h"

#include "core/base/fields.h"
#include "core/base/message.h"
#include "core/expr/syntax.h"
#include "core/model/inheritance.h"

#include <algorithm>
#include <set>

namespace waza::compiled {
namespace {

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
        if (text.find('\'') == std::string::npos && std::ranges::none_of(unused, occurs)) {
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

/// With their bases, which no character needs to name.
std::set<const model::Skill*> skillsUsedBy(const model::Project& project,
                                           const model::Character& character) {
    std::set<const model::Skill*> skills;
    for (const std::string& name : skillsOf(character)) {
        const model::Skill* skill = findNamed(project.skills, name);
        while (skill != nullptr && skills.insert(skill).second && !skill->base.empty()) {
            skill = findNamed(project.skills, skill->base);
        }
    }
    return skills;
}

} // namespace

void findUnusedSkills(const model::Project& project, Diagnostics& found) {
    std::set<const model::Skill*> used;
    for (const auto& character : project.characters) {
        used.merge(skillsUsedBy(project, *character));
    }
    for (const auto& skill : project.skills) {
        if (!used.contains(skill.get())) {
            found.push_back(unusedSkill.at(placeOf(skill->id), {skill->name}));
        }
    }
}

void findUnusedVariables(const model::Project& project, Diagnostics& found) {
    for (const auto& character : project.characters) {
        UseFinder finder;
        for (const auto& [name, value] : character->variables) {
            if (findEntry(model::builtInVariables(), name) == nullptr && name != "max_hp") {
                finder.unused.insert(name);
            }
        }
        for (const model::Character* heir : heirsOf(project, *character)) {
            for (const model::Character* part : lineageOf(project, *heir)) {
                finder.visit(viewOf(*part));
                for (const model::Skill* skill : skillsUsedBy(project, *part)) {
                    finder.visit(viewOf(*skill));
                }
            }
        }
        finder.visit(viewOf(project.hitPresets));
        finder.visit(viewOf(project.statuses));
        finder.read(project.comboScaling.text);
        finder.isOwn = false;
        finder.visit(viewOf(project.characters));
        finder.visit(viewOf(project.skills));
        for (const std::string& name : finder.unused) {
            found.push_back(unusedVariable.at(
                placeOf(character->id, "variables/" + pointerStep(name)), {name, character->name}));
        }
    }
}

} // namespace waza::compiled
