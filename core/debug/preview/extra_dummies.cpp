#include "core/debug/preview/extra_dummies.h"

#include "core/base/arithmetic.h"
#include "core/debug/preview/dummy_place.h"
#include "core/debug/preview/skill_preview.h"
#include "core/model/inheritance.h"
#include "core/model/skill_items.h"

#include <algorithm>

namespace waza::debug {
namespace {

constexpr std::size_t usualUnits = 2;
constexpr int mostPierced = 2;
constexpr int mostBounces = 6;

/// The units beyond the first that a skill's projectiles can reach.
struct FurtherTargets {
    int pierced = 0;
    const model::ProjectileKey* piercer = nullptr;
    int bounces = 0;
    Fixed bounceRange = Fixed::max();
};

/// A number, or data of the skill that is one. The preview is not compiled yet, so any other
/// expression gives `unknown`.
Fixed writtenAmount(const Expression& amount, const model::Skill& skill, Fixed unknown) {
    constexpr std::string_view prefix = "skill.";
    const Expression* data = amount.text.starts_with(prefix)
                                 ? findEntry(skill.data, amount.text.substr(prefix.size()))
                                 : nullptr;
    std::string text = (data == nullptr ? amount : *data).text;
    if (text.starts_with('[')) {
        // The preview plays the first level.
        text = text.substr(1, text.find_first_of(",]") - 1);
    }
    return text.empty() ? Fixed() : Fixed::parse(text).value_or(unknown);
}

FurtherTargets furtherTargetsOf(const model::Skill& skill) {
    const auto count = [&](const Expression& amount, int most) {
        return static_cast<int>(
            std::clamp<std::int64_t>(writtenAmount(amount, skill, 2).toInt(), 0, most));
    };
    FurtherTargets found;
    for (const auto* shot : model::itemsOf<model::ProjectileKey>(skill)) {
        // One that hits again and again spends its pierce on the first dummy.
        if (const int pierced = count(shot->pierce, mostPierced);
            shot->every.empty() && pierced > found.pierced) {
            found.pierced = pierced;
            found.piercer = shot;
        }
        // It bounces only once its pierce is spent.
        const bool spendsPierce =
            !shot->every.empty() || count(shot->pierce, mostPierced + 1) <= mostPierced;
        if (const int bounces = count(shot->bounces, mostBounces); bounces > 0 && spendsPierce) {
            found.bounces = std::max(found.bounces, bounces);
            found.bounceRange =
                std::min(found.bounceRange, writtenAmount(shot->bounceRange, skill, 0));
        }
    }
    return found;
}

/// The way that a projectile flies over a ground plane, where the dummy stands at `place`.
Point courseOf(const model::ProjectileKey& shot, const model::Skill& skill,
               const model::Unit& performer, Point place) {
    if (shot.aiming.toward == model::Toward::Target || !shot.homing.empty()) {
        return place;
    }
    return shot.aiming.toward == model::Toward::Aim && performer.aim
               ? *performer.aim
               : Point{writtenAmount(shot.vx, skill, 1), writtenAmount(shot.vy, skill, 0)};
}

} // namespace

void removeExtraDummies(model::Scenario& scenario) {
    scenario.units.resize(usualUnits);
    std::erase_if(scenario.script, [&](const model::Step& step) {
        return findNamed(scenario.units, step.unit) == nullptr;
    });
}

void lineUpExtraDummies(model::Project& preview, const model::Skill& skill) {
    model::Scenario& scenario = preview.scenarios.front().edit();
    removeExtraDummies(scenario);
    const model::Skill* played = findNamed(preview.skills, skill.name);
    const model::Skill whole = flattened(preview, played == nullptr ? skill : *played);
    const FurtherTargets targets = furtherTargetsOf(whole);
    if (targets.pierced + targets.bounces > 0 && !scenario.units.back().team) {
        // Or the counter of one would hit the next.
        scenario.units.back().team = Scalar(std::string("dummies"));
    }
    const model::Unit dummy = scenario.units.back();
    const std::vector<model::Step> script = scenario.script;
    const Fixed width =
        findNamed(preview.characters, dummy.character)->body.value_or(plainBody).width;
    const Fixed hop = std::clamp(targets.bounceRange / 4 * 3, width, width * 3);
    const bool isSide = scenario.arena.kind == ArenaKind::Side;

    Point place{std::get<Fixed>(*findEntry(dummy.variables, "x")),
                std::get<Fixed>(*findEntry(dummy.variables, "y"))};
    const Point course = targets.piercer == nullptr
                             ? place
                             : courseOf(*targets.piercer, whole, scenario.units.front(), place);
    const Point onward =
        isSide || course == Point() ? Point{Fixed(place.x < 0 ? -1 : 1), 0} : course;
    for (int index = 0; index < targets.pierced + targets.bounces; ++index) {
        if (index < targets.pierced) {
            place = place + resized(onward, width * 2);
        } else {
            // A zigzag tells a bounce from a pierce.
            const Point aside =
                index % 2 == 0 ? Point{-onward.y, onward.x} : Point{onward.y, -onward.x};
            place = place + resized(isSide ? onward : onward + aside, hop);
        }
        model::Unit& extra = scenario.units.emplace_back(dummy);
        extra.name += '_' + std::to_string(index + 2);
        standUnitAt(extra, scenario.arena.kind, place);
        // It guards as the dummy does, but replays nothing.
        for (const model::Step& step : script) {
            if (step.unit == dummy.name && !step.add.empty()) {
                scenario.script.emplace_back(step).unit = extra.name;
            }
        }
    }
}

} // namespace waza::debug
