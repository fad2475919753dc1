#include "core/model/symbol_index.h"

#include "core/expr/syntax.h"
#include "core/model/character/state_graph.h"
#include "core/model/inheritance.h"

#include <algorithm>

namespace waza::model {
namespace {

/// Adds the skills that the expressions in `value` ask about.
void addSkillsRead(const Project& project, View value, std::vector<std::string>& names,
                   bool isPreset = false) {
    // Parsing is slow, and only a call can name a skill.
    if (value.kind() == Kind::Expression &&
        value.as<Expression>().text.find('(') != std::string::npos) {
        for (expr::Mention& mention : expr::mentions(value.as<Expression>().text)) {
            if (mention.space == expr::Space::Skill) {
                names.push_back(std::move(mention.name));
            }
        }
    } else if (!isPreset && &value.type() == &typeOf<Hit>()) {
        for (const HitPreset* preset : presetsOf(project, value.as<Hit>())) {
            addSkillsRead(project, viewOf(preset->hit), names, true);
        }
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        addSkillsRead(project, value[i], names);
    }
}

} // namespace

bool playsSkill(const Project& project, const Character& character, const Skill& skill) {
    const auto namesIt = [&](const Character* part) {
        return std::ranges::count(skillsOf(*part), skill.name) > 0;
    };
    // A derived character can override what names it in a base. Flattening is the slow way to know.
    return namesIt(&character) ||
           (std::ranges::any_of(lineageOf(project, character), namesIt) &&
            std::ranges::count(skillsOf(flattened(project, character)), skill.name) > 0);
}

SymbolIndex::SymbolIndex(const Project& project) {
    const SkillsByName skills = skillsByName(project);
    std::map<const Skill*, std::vector<std::string>> neededBy;
    std::vector<std::string> common;
    addSkillsRead(project, viewOf(project.statuses), common);
    addSkillsRead(project, viewOf(project.comboScaling), common);
    for (const Shared<Character>& written : project.characters) {
        const Shared<Character> character =
            written->extends.empty() ? written : Shared(flattened(project, *written));
        std::vector<std::string> names = model::skillsOf(*character);
        const std::size_t played = names.size();
        names.insert(names.end(), common.begin(), common.end());
        addSkillsRead(project, viewOf(*character), names);
        Uses& uses = uses_[written.get()];
        for (std::size_t i = 0; i < names.size(); ++i) {
            const auto found = skills.find(names[i]);
            if (found == skills.end() || !uses.emplace(found->second, i < played).second) {
                continue;
            }
            users_[found->second].push_back(written.get());
            std::vector<std::string>& needed = neededBy[found->second];
            if (needed.empty()) {
                needed.push_back(found->second->base);
                addSkillsRead(project, viewOf(*found->second), needed);
            }
            names.insert(names.end(), needed.begin(), needed.end());
        }
    }
}

std::vector<const Character*> SymbolIndex::usersOf(const Skill& skill) const {
    const auto found = users_.find(&skill);
    auto users = found == users_.end() ? std::vector<const Character*>() : found->second;
    std::ranges::stable_partition(
        users, [&](const Character* user) { return skillsOf(*user).at(&skill); });
    return users;
}

} // namespace waza::model
