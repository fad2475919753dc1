#include "editor/lab/matchup.h"

#include "core/search/staging.h"

namespace waza::editor::lab {
namespace {

const model::Character& usualAttacker(const compiled::Project& tables, const Selection& open,
                                      ObjectId before) {
    const model::Skill* skill = edit::findIn(tables.source.skills, open.skill);
    const Name skillName = skill == nullptr ? Name() : Name(skill->name);
    return **std::ranges::max_element(tables.source.characters, {}, [&](const auto& each) {
        const auto& skills = tables.characters[tables.characterIndex(each->name)]->skills;
        const auto isAttack = [](const compiled::Skill& it) { return it.isOffensive; };
        return std::tuple(std::ranges::any_of(skills, isAttack),
                          compiled::indexOf(skills, skillName) != compiled::none,
                          each->id == open.character, each->id == before);
    });
}

const model::Unit* unitOf(const model::Scenario* scenario, const model::Character& character) {
    if (scenario == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(scenario->units, character.name, &model::Unit::character);
    return found == scenario->units.end() ? nullptr : &*found;
}

/// The attacker's target in the scenario, or else a unit of another team, or else its own kind.
const model::Character* usualVictim(const model::Project& project, const model::Character& attacker,
                                    const model::Scenario* arena) {
    const model::Unit* own = unitOf(arena, attacker);
    if (own == nullptr) {
        return &attacker;
    }
    const model::Unit* other = model::findNamed(arena->units, own->target);
    for (const model::Unit& each : arena->units) {
        if (other == nullptr && &each != own && (!own->team || each.team != own->team)) {
            other = &each;
        }
    }
    return other == nullptr ? &attacker : model::findNamed(project.characters, other->character);
}

} // namespace

Matchup completeMatchup(const compiled::Project& tables, const Matchup& picked,
                        const Selection& open, const Matchup& before) {
    const model::Project& project = tables.source;
    if (project.characters.empty()) {
        return {};
    }
    const model::Character* attacker = edit::findIn(project.characters, picked.attacker);
    if (attacker == nullptr) {
        attacker = &usualAttacker(tables, open, before.attacker);
    }
    const model::Scenario* arena = edit::findIn(project.scenarios, picked.arena);
    if (arena == nullptr && attacker->id == before.attacker) {
        arena = edit::findIn(project.scenarios, before.arena);
    }
    if (arena == nullptr) {
        arena = edit::findIn(project.scenarios, open.scenario);
        if (unitOf(arena, *attacker) == nullptr) {
            arena = search::usualScenarioOf(project, attacker->name);
        }
    }
    const model::Character* victim = edit::findIn(project.characters, picked.victim);
    if (victim == nullptr) {
        victim = usualVictim(project, *attacker, arena);
    }
    return {attacker->id, victim->id, arena == nullptr ? 0 : arena->id};
}

} // namespace waza::editor::lab
