#include "core/edit/templates/templates.h"

#include "core/edit/graph/graph_edits.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/references.h"
#include "core/edit/templates/fighter.h"
#include "core/edit/templates/template_texts.h"
#include "core/edit/timeline/frame_edits.h"
#include "core/io/project_file.h"

#include <algorithm>
#include <array>

namespace waza::edit {
namespace {

model::Project parseTemplate(std::string_view members) {
    const std::string text = R"({"format": "waza", "version": 2,)" + std::string(members) + '}';
    Result<io::ProjectFile> file = io::parseProject(text, "template.json");
    assert(file && file.diagnostics.empty());
    model::Project& project = file->project;
    for (Shared<model::Skill>& skill : project.skills) {
        if (!skill->tracks.empty()) {
            openCancelWindow(skill.edit());
        }
    }
    model::giveIds(project);
    return std::move(project);
}

template <class List>
void freeNames(model::Project& part, const model::Project& project, List model::Project::* list) {
    for (std::size_t i = 0; i < (part.*list).size(); ++i) {
        const auto* each = model::unshared((part.*list)[i]);
        rename(part, each->id, freeName(each->name, model::namesOf(project.*list)));
    }
}

template <class List> void append(List& list, const List& more) {
    list.insert(list.end(), more.begin(), more.end());
}

/// A modifier of a variable that no character has would be an error.
void dropUnknownModifiers(model::Project& part, const model::Project& project) {
    for (model::Status& status : part.statuses) {
        std::erase_if(status.modifiers, [&](const model::Modifier& modifier) {
            return std::ranges::none_of(project.characters, [&](const auto& character) {
                return findEntry(character->variables, modifier.variable) != nullptr;
            });
        });
    }
}

void addPart(model::Project& project, model::Project part) {
    freeNames(part, project, &model::Project::statuses);
    freeNames(part, project, &model::Project::skills);
    freeNames(part, project, &model::Project::characters);
    freeNames(part, project, &model::Project::scenarios);
    std::erase_if(part.controls, [&](const model::Control& control) {
        return std::ranges::any_of(project.controls, [&](const model::Control& bound) {
            return sameValue(viewOf(bound), viewOf(control));
        });
    });
    dropUnknownModifiers(part, project);
    model::clearIds(slotOf(part));
    model::giveIds(slotOf(part), project.lastId);
    append(project.controls, part.controls);
    append(project.statuses, part.statuses);
    append(project.skills, part.skills);
    append(project.characters, part.characters);
    append(project.scenarios, part.scenarios);
}

/// The fighter's template, under its name and at its size, without what its own skills replace.
model::Project partFor(const Fighter& fighter) {
    const Physique& physique = fighter.physique;
    model::Project part =
        parseTemplate(physique.is3d ? templateTexts::fighter3d : templateTexts::platformer);
    part.scenarios.clear();
    model::Character& character = part.characters.front().edit();
    character.name = fighter.name;
    character.body = physique.body;
    character.gravity.text = physique.scaled(*Fixed::parse(character.gravity.text)).toString();
    for (auto& [name, value] : character.variables) {
        if (name == "speed" && fighter.speed) {
            value = *fighter.speed;
        } else if (name.ends_with("speed")) {
            value = physique.scaled(std::get<Fixed>(value));
        }
    }
    std::vector<Shared<model::Skill>> kept;
    for (model::State& state : character.states) {
        if (findEntry(fighter.skills, state.name) != nullptr) {
            state.play.clear();
        } else if (!state.play.empty()) {
            model::Skill skill = *model::findNamed(part.skills, state.play.front().skill);
            state.play.front().skill = skill.name = fighter.name + '_' + state.name;
            fitTemplate(skill, physique);
            kept.emplace_back(std::move(skill));
        }
    }
    part.skills = std::move(kept);
    // On flat ground, a jump's last pose serves as well.
    if (physique.is3d && findEntry(fighter.skills, "fall") == nullptr) {
        removeFromGraph(character, std::array{findState(character, "fall")->id});
    }
    return part;
}

/// In a 3D arena, only a skill can lift a unit.
void addLift(model::Skill& jump) {
    model::MotionClip lift;
    lift.up = {"jump_speed"};
    setLoop(jump, false);
    jump.tracks.emplace_back().items = std::vector{lift};
}

} // namespace

model::Project newProject() {
    return parseTemplate(templateTexts::newProject);
}

ObjectId addSkill(model::Project& project, SkillTemplate which) {
    using namespace templateTexts;
    constexpr std::array texts{emptySkill,    melee,   launcher, projectile,     dash,
                               buff,          charges, recast,   chainLightning, groundZone,
                               explosiveShot, spread,  cleanse};
    addPart(project, parseTemplate(texts.at(static_cast<std::size_t>(which))));
    return project.skills.back()->id;
}

ObjectId addCharacter(model::Project& project, CharacterTemplate which) {
    using namespace templateTexts;
    constexpr std::array texts{emptyCharacter, platformer, moba};
    addPart(project, parseTemplate(texts.at(static_cast<std::size_t>(which))));
    return project.characters.back()->id;
}

void addFighter(model::Project& project, const Fighter& fighter) {
    addPart(project, partFor(fighter));
    for (model::State& state : project.characters.back().edit().states) {
        if (const std::string* skill = findEntry(fighter.skills, state.name)) {
            state.play = {{.skill = *skill}};
        }
        if (state.name == "jump" && fighter.physique.is3d) {
            const ObjectId jump = model::findNamed(project.skills, state.play.front().skill)->id;
            addLift(*open<model::Skill>(project, jump));
        }
    }
    model::giveIds(project);
}

bool removeUntouchedStarter(model::Project& project) {
    const model::Project starter = newProject();
    if (!sameValue(viewOf(project), viewOf(starter))) {
        return false;
    }
    project.controls.clear();
    project.skills.clear();
    project.characters.clear();
    project.scenarios.clear();
    return true;
}

} // namespace waza::edit
