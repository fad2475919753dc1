#include "core/compile/symbol_index.h"

#include "core/compile/characters.h"
#include "core/expr/built_ins.h"
#include "core/model/inheritance.h"

#include <algorithm>

namespace waza::compiled {
namespace {

/// Errs towards yes. Only a call can name a skill, and a preset may hold one.
bool mayNameSkill(View value) {
    if (value.kind() == Kind::Expression) {
        const std::string& text = value.as<Expression>().text;
        return text.find('(') != std::string::npos &&
               std::ranges::any_of(expr::builtIns(), [&](const expr::BuiltIn& each) {
                   return each.argument == expr::Space::Skill &&
                          text.find(each.name) != std::string::npos;
               });
    }
    if (&value.type() == &typeOf<model::Hit>() && !value.as<model::Hit>().preset.empty()) {
        return true;
    }
    for (std::size_t i = 0, count = value.size(); i < count; ++i) {
        if (mayNameSkill(value[i])) {
            return true;
        }
    }
    return false;
}

/// Compiling is slow, so this leaves out the bulk that cannot lead to a skill.
model::Project abridged(const model::Project& whole) {
    model::Project project = withCharactersFlattened(whole);
    project.sheets.clear();
    for (Shared<model::Skill>& skill : project.skills) {
        if (!mayNameSkill(viewOf(*skill))) {
            skill = Shared(model::Skill{.name = skill->name, .base = skill->base});
        }
    }
    for (Shared<model::Character>& character : project.characters) {
        if (!mayNameSkill(viewOf(*character))) {
            character = Shared(model::Character{.name = character->name,
                                                .variables = character->variables,
                                                .skills = skillsOf(*character)});
        }
    }
    return project;
}

} // namespace

bool playsSkill(const model::Project& project, const model::Character& character,
                const model::Skill& skill) {
    const auto namesIt = [&](const model::Character* part) {
        return namesSkill(*part, skill.name);
    };
    // A derived character can override what names it in a base. Flattening is the slow way to know.
    return namesIt(&character) || (std::ranges::any_of(lineageOf(project, character), namesIt) &&
                                   namesSkill(flattened(project, character), skill.name));
}

const SymbolIndex::Uses& SymbolIndex::skillsOf(const model::Character& character) {
    if (!catalog_) {
        Findings ignored;
        abridged_ = abridged(*project_);
        catalog_.emplace(abridged_, ignored, nullptr);
        for (std::size_t i = 0; i < project_->characters.size(); ++i) {
            places_.emplace(project_->characters[i].get(), i);
        }
    }
    const auto [entry, isNew] = uses_.try_emplace(&character);
    if (isNew) {
        const auto tables =
            compileCharacter(abridged_.characters[places_.at(&character)], *catalog_);
        const std::vector<std::string> names = model::skillsOf(*tables->source);
        const std::set<std::string_view> played(names.begin(), names.end());
        for (const Shared<model::Skill>& skill : tables->sourceSkills) {
            entry->second.emplace(project_->skills[catalog_->skills.at(skill->name)].get(),
                                  played.contains(skill->name));
        }
    }
    return entry->second;
}

std::vector<const model::Character*> SymbolIndex::usersOf(const model::Skill& skill) {
    std::vector<const model::Character*> users;
    for (const Shared<model::Character>& character : project_->characters) {
        if (skillsOf(*character).contains(&skill)) {
            users.push_back(character.get());
        }
    }
    std::ranges::stable_partition(
        users, [&](const model::Character* user) { return skillsOf(*user).at(&skill); });
    return users;
}

} // namespace waza::compiled
