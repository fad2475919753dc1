#include "core/debug/preview/skill_preview.h"

#include "core/debug/preview/dummy_place.h"
#include "core/debug/preview/extra_dummies.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/scope.h"
#include "core/model/bake_needs.h"
#include "core/model/inheritance.h"
#include "core/model/skill_items.h"
#include "core/runtime/physics/shapes.h"

#include <algorithm>

namespace waza::debug {
namespace {

constexpr int mostSecondsReplayed = 10;

model::Character performerOf(const model::Project& project, const model::Skill& skill,
                             const model::Character* preferred) {
    if (const model::Character* player = edit::playerOf(project, skill, preferred)) {
        return *player;
    }
    model::Character nobody{.name = "performer", .entry = "playing"};
    nobody.states.push_back({.name = nobody.entry});
    const model::BakeNeeds needs = bakeNeedsOf(skill);
    for (const auto& each : project.models) {
        const auto hasClip = [&](const auto& clip) {
            return model::findNamed(each->clips, clip.first) != nullptr;
        };
        if (!needs.clips.empty() && std::ranges::all_of(needs.clips, hasClip) &&
            missingPaths(*each, needs).empty()) {
            nobody.model = each->name;
            break;
        }
    }
    return nobody;
}

/// Gives it a body to be hit in, and in 3D a heading to turn with.
void equipDummy(model::Character& dummy, ArenaKind arena) {
    if (arena == ArenaKind::ThreeD || !dummy.model.empty()) {
        dummy.body = dummy.body.value_or(humanBody);
    } else if (std::ranges::all_of(dummy.states, [](const auto& it) { return it.play.empty(); })) {
        // It has no skill to give it hurt boxes either.
        dummy.body = dummy.body.value_or(plainBody);
    }
    if (arena == ArenaKind::ThreeD && !turnsFreely(dummy) &&
        findEntry(dummy.variables, "heading") == nullptr) {
        dummy.variables.push_back({"heading", Fixed()});
    }
}

/// A range that would repeat for ever lets go, so that the frames after it can be seen.
void boundRepeats(model::Project& staged, const model::Skill& skill) {
    constexpr int mostSecondsRepeated = 3;
    for (const auto* clip : model::itemsOf<model::RepeatClip>(skill)) {
        if (auto* own = edit::open<model::RepeatClip>(staged, clip->id)) {
            own->condition.text = "waza.state_ticks < " +
                                  std::to_string(clip->end + mostSecondsRepeated * staged.fps) +
                                  " && (" + clip->condition.text + ')';
        }
    }
}

/// Where the first hit box or Strike lands, or a little way off for a skill that has none.
Fixed dummyDistance(const model::Skill& skill, const model::Character& dummy, ArenaKind arena) {
    const Fixed wayOff = arena == ArenaKind::ThreeD || !dummy.model.empty() ? 200 : 90;
    // Its front is in the box, rather than its middle, so that it hides less of the performer.
    const Box body = dummy.body.value_or(Box());
    const Fixed front = body.x + body.width;
    for (const model::Track& track : skill.tracks) {
        const auto* clips = std::get_if<std::vector<model::HitBoxClip>>(&track.items);
        if (clips != nullptr && !clips->empty()) {
            if (const model::Aiming& aiming = clips->front().aiming;
                aiming.anchor != model::Anchor::Unit) {
                constexpr Fixed straightAhead = 100;
                return std::min(Fixed::parse(aiming.reach.text).value_or(straightAhead),
                                straightAhead);
            }
            if (clips->front().shape.solid.hasForm()) {
                return wayOff;
            }
            const Box reach = runtime::boundsOf(clips->front().shape.first);
            return std::max<Fixed>((reach.x + reach.width * 2 / 3 + front).toInt(), 24);
        }
        const auto* strikes = std::get_if<std::vector<model::StrikeKey>>(&track.items);
        if (strikes != nullptr && !strikes->empty()) {
            return std::min<Fixed>(
                (Fixed::parse(strikes->front().range.text).value_or(80) * 3 / 4).toInt(), wayOff);
        }
    }
    return wayOff;
}

} // namespace

PreviewSettings::PreviewSettings(const model::Project& flat) : isAll3d_(!flat.scenarios.empty()) {
    for (const auto& character : flat.characters) {
        characters_.emplace(character->name, Known{character.get()});
    }
    for (const auto& scenario : flat.scenarios) {
        const bool is3d = scenario->arena.kind == ArenaKind::ThreeD;
        isAll3d_ = isAll3d_ && is3d;
        for (const model::Unit& unit : scenario->units) {
            auto& [character, usual] = characters_.at(unit.character);
            if (usual == nullptr ||
                (is3d && !character->model.empty() && usual->arena.kind != ArenaKind::ThreeD)) {
                usual = scenario.get();
            }
        }
    }
}

PreviewSetting PreviewSettings::of(const model::Character& performer) const {
    PreviewSetting setting{.opponent = performer.name};
    setting.arena.kind = isAll3d_ || !performer.model.empty() ? ArenaKind::ThreeD : ArenaKind::Side;
    const auto known = characters_.find(performer.name);
    const model::Scenario* usual = known == characters_.end() ? nullptr : known->second.usual;
    if (usual == nullptr) {
        return setting;
    }
    if (usual->arena.kind != ArenaKind::Off) {
        setting.arena.kind = usual->arena.kind;
    }
    setting.arena.friction = usual->arena.friction;
    setting.arena.pushBodies = usual->arena.pushBodies;
    for (const model::Unit& unit : usual->units) {
        const model::Character& other = *characters_.at(unit.character).character;
        if (other.name != performer.name && (performer.model.empty() || !other.model.empty())) {
            setting.opponent = other.name;
            break;
        }
    }
    return setting;
}

model::Project makeSkillPreview(const model::Project& written, const model::Skill& skill,
                                const model::Character* open, const Dummy& dummy) {
    // The performer and the dummy are rewritten, which must reach neither a base nor a derived
    // character.
    const model::Project flat = withCharactersFlattened(written);
    const model::Character performer = performerOf(
        flat, skill, open == nullptr ? nullptr : findNamed(flat.characters, open->name));
    model::Project preview =
        makeSkillPreview(flat, skill, performer, PreviewSettings(flat).of(performer), dummy);
    // Only here, since measurements count on having one dummy.
    lineUpExtraDummies(preview, skill);
    return preview;
}

model::Project makeSkillPreview(const model::Project& flat, const model::Skill& skill,
                                model::Character performer, const PreviewSetting& setting,
                                const Dummy& dummy) {
    model::Project staged = flat;
    boundRepeats(staged, skill);
    const ArenaKind arena = setting.arena.kind;
    const model::Character* original = dummy.habit == Dummy::Habit::Replay
                                           ? findNamed(flat.characters, dummy.recording.character)
                                           : nullptr;
    if (original == nullptr) {
        original = setting.opponent == performer.name
                       ? &performer
                       : findNamed(flat.characters, setting.opponent);
    }
    model::Character opponent = *original;
    std::erase_if(staged.characters,
                  [&](const auto& each) { return each->name == performer.name; });
    equipDummy(opponent, arena);
    opponent.name = edit::freeName(opponent.name + " (dummy)", namesOf(flat.characters));

    const std::string state = statesBySkill(performer)[skill.name];
    performer.skills.push_back(skill.name);
    for (model::Transition& transition : performer.transitions) {
        if (transition.on.empty()) {
            transition.when.text =
                transition.when.empty() ? "finished" : "finished && (" + transition.when.text + ')';
        }
    }

    model::Scenario scenario{.name = "rehearsal", .ticks = skill.length + 1};
    static_cast<Arena&>(scenario.arena) = setting.arena;
    const Point place = dummy.place.value_or(Point{dummyDistance(skill, opponent, arena), 0});
    scenario.units = {{.name = std::string(performerName),
                       .character = performer.name,
                       .target = std::string(dummyName),
                       .state = state,
                       .skill = skill.name,
                       .aim = dummy.aim},
                      {.name = std::string(dummyName),
                       .character = opponent.name,
                       .target = std::string(performerName)}};
    scenario.script = train(opponent, staged, dummy, skill, arena);
    for (model::Step& step : scenario.script) {
        step.unit = dummyName;
        scenario.ticks = std::max(scenario.ticks, step.tick + 1);
    }
    staged.characters.emplace_back(std::move(performer));
    staged.characters.emplace_back(std::move(opponent));
    staged.scenarios = {std::move(scenario)};
    standDummyAt(staged, place);
    return staged;
}

std::map<std::string, std::string> statesBySkill(const model::Character& character) {
    std::map<std::string, std::string> states;
    for (const model::State& state : character.states) {
        for (const model::PlayChoice& choice : state.play) {
            states.emplace(choice.skill, state.name);
        }
    }
    for (const model::Transition& transition : character.transitions) {
        states.emplace(transition.skill, transition.to);
    }
    for (const std::string& skill : character.skills) {
        states.emplace(skill, std::string());
    }
    return states;
}

int aftermathOf(const model::Project& project, const Dummy& dummy) {
    if (dummy.habit == Dummy::Habit::Replay && !dummy.recording.steps.empty()) {
        return std::min(dummy.recording.steps.back().tick, mostSecondsReplayed * project.fps) +
               project.fps / 2;
    }
    // A projectile needs time to reach each extra dummy.
    const int dummies = static_cast<int>(project.scenarios.front()->units.size()) - 1;
    return (dummy.habit == Dummy::Habit::Counter ? project.fps : 0) + dummies * project.fps / 2;
}

} // namespace waza::debug
