#include "editor/browser/skill_groups.h"

#include "core/model/inheritance.h"

#include <algorithm>

namespace waza::editor {

bool SkillGroups::follow(const model::Project& project) {
    bool differs = known_.size() != project.characters.size();
    known_.resize(project.characters.size());
    for (std::size_t i = 0; i < known_.size(); ++i) {
        const Shared<model::Character>& now = project.characters[i];
        if (Known& known = known_[i]; known.character.get() != now.get()) {
            const Known before = std::exchange(known, {now, skillsOf(*now)});
            differs = differs || before.skills != known.skills || before.character->id != now->id ||
                      before.character->name != now->name ||
                      before.character->extends != now->extends;
        }
    }
    if (!differs) {
        return false;
    }
    std::map<std::string_view, std::vector<std::size_t>> namers;
    for (std::size_t i = 0; i < known_.size(); ++i) {
        for (const std::string& skill : known_[i].skills) {
            namers[skill].push_back(i);
        }
    }
    players_.clear();
    for (const auto& [skill, all] : namers) {
        const auto bringsItIn = [&, &all = all](std::size_t index) {
            const auto lineage = lineageOf(project, *known_[index].character);
            return std::ranges::none_of(all, [&](std::size_t other) {
                return other != index &&
                       std::ranges::count(lineage, known_[other].character.get()) > 0;
            });
        };
        std::vector<std::size_t> own = all;
        if (all.size() > 1) {
            std::erase_if(own, std::not_fn(bringsItIn));
        }
        // Bases that form a circle leave none.
        players_.emplace_hint(players_.end(), skill,
                              Players{own.empty() ? all.front() : own.front(), own.size() != 1});
    }
    return true;
}

std::vector<SkillGroups::Group> SkillGroups::of(const model::Project& project) const {
    std::vector<Group> groups;
    groups.reserve(known_.size() + 2);
    for (const Known& each : known_) {
        groups.push_back({.character = each.character.get()});
    }
    groups.push_back({Group::Kind::Shared});
    groups.push_back({Group::Kind::Unplayed});
    for (const Shared<model::Skill>& skill : project.skills) {
        std::size_t group = known_.size() + 1;
        if (const auto found = players_.find(skill->name); found != players_.end()) {
            group = found->second.areSeveral ? known_.size() : found->second.first;
        }
        groups[group].skills.push_back(viewOf(*skill));
    }
    std::erase_if(groups, [](const Group& each) { return each.skills.empty(); });
    return groups;
}

const model::Character* SkillGroups::playerOf(const model::Skill& skill) const {
    const auto found = players_.find(skill.name);
    return found == players_.end() ? nullptr : known_[found->second.first].character.get();
}

} // namespace waza::editor
