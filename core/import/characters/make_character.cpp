#include "core/import/characters/make_character.h"

#include "core/edit/moves/moves.h"
#include "core/edit/objects.h"
#include "core/edit/templates/fighter.h"
#include "core/edit/timeline/frame_edits.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/import/characters/animation_names.h"
#include "core/import/characters/bone_fitting.h"
#include "core/import/characters/messages.h"
#include "core/import/characters/sprite_fitting.h"
#include "core/import/models/guesses.h"
#include "core/model/skill_items.h"

#include <algorithm>
#include <cmath>

namespace waza::imports {
namespace {

void listIn(std::string& list, const std::string& item) {
    list += (list.empty() ? "" : ", ") + item;
}

/// The part of the work that sprites and models share.
class CharacterMaker {
public:
    /// Where an attack's art shows it to hit.
    using HitFinder = std::function<std::optional<FittedHit>(const model::Skill&)>;

    /// `animations` has the animation of each imported skill, by the skill's name.
    CharacterMaker(Imported& imported, const Map<std::string>& animations)
        : out_(&imported), project_(&imported.project) {
        std::map<std::string, ObjectId> ids;
        for (const Shared<model::Skill>& skill : project_->skills) {
            ids.try_emplace(skill->name, skill->id);
        }
        std::vector<std::string> names;
        for (const auto& [skill, animation] : animations) {
            if (const auto id = ids.find(skill); id != ids.end()) {
                skills_.push_back({animation, id->second});
                names.push_back(animation);
            }
        }
        states_ = matchStates(names);
    }

    /// Null where no animation is named for the state.
    model::Skill* skillOf(std::string_view state) {
        const std::string* animation = findEntry(states_, state);
        return animation == nullptr
                   ? nullptr
                   : edit::open<model::Skill>(*project_, *findEntry(skills_, *animation));
    }

    /// Adds the character last, and gives it.
    model::Character& make(edit::Fighter fighter, const HitFinder& findHit) {
        const std::string* jump = findEntry(states_, "jump");
        if (jump != nullptr && findEntry(states_, "fall") == nullptr && !fighter.physique.is3d) {
            states_.push_back({"fall", std::string(*jump)});
        }
        for (const auto& [state, animation] : states_) {
            model::Skill& skill = *skillOf(state);
            fighter.skills.push_back({state, skill.name});
            if (state == "idle" || state == "run" || state == "attack" || state == "dead") {
                edit::setLoop(skill, state == "idle" || state == "run");
            }
        }
        makeAttacks(fighter.physique, findHit);
        edit::addFighter(*project_, fighter);
        model::Character& character = project_->characters.back().edit();
        const std::vector<std::string> played = skillsOf(character);
        for (const auto& [animation, id] : skills_) {
            const std::string& name = edit::find<model::Skill>(*project_, id)->name;
            if (std::ranges::count(played, name) == 0) {
                character.skills.push_back(name);
            }
        }
        report(character);
        return character;
    }

    void addScenario(bool is3d) {
        const model::Character& character = *project_->characters.back();
        const ObjectId id = edit::addScenarioFor(*project_, character.name, is3d, distance_);
        notes_.push_back(
            changes::scenarioAdded.at(placeOf(id), {project_->scenarios.back()->name}));
    }

    /// What it did comes before the long list of new skills.
    void finish() {
        model::giveIds(*project_);
        out_->changes.insert(out_->changes.begin(), notes_.begin(), notes_.end());
    }

private:
    void makeAttacks(const edit::Physique& physique, const HitFinder& findHit) {
        const std::string* plainest = findEntry(states_, "attack");
        for (const auto& [animation, id] : skills_) {
            const model::Skill& before = *edit::find<model::Skill>(*project_, id);
            if (before.loop || (!soundsLikeAttack(animation) && !edit::hasHits(before))) {
                continue;
            }
            const std::optional<FittedHit> hit =
                edit::hasHits(before) ? std::nullopt : findHit(before);
            model::Skill& skill = *edit::open<model::Skill>(*project_, id);
            edit::makeAttack(skill, physique, hit ? std::optional(hit->clip) : std::nullopt);
            listIn(attacks_, skill.name);
            if (hit && plainest != nullptr && animation == *plainest) {
                distance_ = hit->distance;
            }
        }
    }

    void report(const model::Character& character) {
        const auto say = [&](const Message& change, const std::string& argument) {
            if (!argument.empty()) {
                notes_.push_back(change.at(placeOf(character.id), {argument}));
            }
        };
        std::string matched;
        std::string missing;
        for (const model::State& state : character.states) {
            if (const std::string* animation = findEntry(states_, state.name)) {
                listIn(matched, state.name + (*animation == state.name ? "" : " ← " + *animation));
            } else if (state.entry.empty()) {
                listIn(missing, state.name);
            }
        }
        say(changes::characterAdded, character.name);
        say(changes::artMissing, missing);
        say(changes::statesMatched, matched);
        say(changes::attacksMade, attacks_);
    }

    Imported* out_;
    model::Project* project_;
    Map<ObjectId> skills_;    ///< By animation.
    Map<std::string> states_; ///< The animation of each.
    std::string attacks_;
    std::optional<Fixed> distance_; ///< From which the plainest attack hits.
    Diagnostics notes_;
};

/// The first picture of the idle, or else of the sheet.
model::AnimationClip restPictureOf(const model::Skill* idle, const model::Sheet& sheet) {
    if (idle != nullptr && !model::itemsOf<model::AnimationClip>(*idle).empty()) {
        return *model::itemsOf<model::AnimationClip>(*idle).front();
    }
    model::AnimationClip first;
    first.sprite = sheet.sprites.empty() ? "" : sheet.sprites.front().name;
    return first;
}

/// The states move the unit themselves, so a clip that travels plays in place. Returns how far it
/// went on each frame.
double playInPlace(model::Skill& skill, const gltf::LoadedModel& posable) {
    double travel = 0;
    edit::forEachItemIn(skill, [&]<class Item>(Item& item) {
        if constexpr (std::is_same_v<Item, model::AnimationClip>) {
            const auto clip = posable.clips.find(item.clip);
            const double way =
                clip == posable.clips.end()
                    ? 0
                    : glm::length(posable.rig.rootMotion(*clip->second, clip->second->seconds));
            item.rootMotion = item.rootMotion && way < 1;
            travel += way;
        }
    });
    return travel / skill.length;
}

} // namespace

Imported importCharacter(model::Project project, const std::filesystem::path& folder,
                         const Source& source, const Map<bool>& loops, const std::string& name) {
    const bool wasStarter = edit::removeUntouchedStarter(project);
    Imported imported = importInto(project, folder, source, loops);
    const auto* found = edit::find<model::Sheet>(imported.project, imported.entry);
    if (found == nullptr) {
        return imported;
    }
    const model::Sheet sheet = *found;
    if (wasStarter) {
        imported.changes.insert(imported.changes.begin(), changes::starterRemoved.at({}));
    }
    Map<std::string> animations;
    for (const auto& [skill, record] : sheet.source->skills) {
        animations.push_back({skill, record.animation});
    }
    CharacterMaker maker(imported, animations);
    SpriteFitter fitter(sheet, source);
    const model::AnimationClip rest = restPictureOf(maker.skillOf("idle"), sheet);
    const Box body = fitter.bodyOf(rest).value_or(edit::Physique().body);
    model::Character& character =
        maker.make({edit::freeName(name, model::namesOf(project.characters)), {body}},
                   [&](const model::Skill& attack) -> std::optional<FittedHit> {
                       const std::optional<model::HitBoxClip> clip = fitter.hitBoxOf(attack, body);
                       if (!clip) {
                           return std::nullopt;
                       }
                       const Box& box = *clip->shape.first.box;
                       return FittedHit{*clip, (box.x + box.width + body.width / 4).toInt()};
                   });
    character.sheet = sheet.name;
    character.sprite = rest.sprite;
    maker.addScenario(false);
    maker.finish();
    return imported;
}

void makeCharacter(Imported& imported, const model::Model& model, const gltf::LoadedModel& posable,
                   const std::string& name, bool addsScenario) {
    CharacterMaker maker(imported, model.skills);
    edit::Fighter fighter{name, {guessBody(posable.rig), true}};
    for (const std::string_view state : {"idle", "run", "jump", "fall"}) {
        model::Skill* skill = maker.skillOf(state);
        const double pace = skill == nullptr ? 0 : playInPlace(*skill, posable);
        // At the clip's own pace, the feet do not slide.
        if (state == "run" && pace >= 1 && pace < 1000) {
            fighter.speed = Fixed::fromDouble(std::round(pace * 10) / 10);
        }
    }
    const BoneFitter fitter(posable.rig, model, fighter.physique.body);
    maker
        .make(fighter,
              [&](const model::Skill& attack) {
                  const std::string* clip = findEntry(model.skills, attack.name);
                  const auto found = posable.clips.find(*clip);
                  return found == posable.clips.end()
                             ? std::nullopt
                             : fitter.hitOf(*clip, *found->second, attack.length);
              })
        .model = model.name;
    if (addsScenario) {
        maker.addScenario(true);
    }
    maker.finish();
}

std::string proposeCharacterName(model::Project project, const std::string& stem) {
    edit::removeUntouchedStarter(project);
    return edit::freeName(stem, model::namesOf(project.characters));
}

} // namespace waza::imports
