#include "core/search/combos/matchup.h"

#include "core/debug/measure/player_inputs.h"
#include "core/recording/script.h"

namespace waza::search {

Matchup::Matchup(Bundle data, const compiled::Character& attacking,
                 const compiled::Character& defending, const model::Scenario* scenario)
    : bundle(std::move(data)), sharedEvents(debug::sharedEventsOf(bundle.tables().source)),
      attacker(bundle.tables(), attacking, sharedEvents),
      victim(bundle.tables(), defending, sharedEvents),
      cast(castOf(bundle.tables(), {&attacking, &defending})),
      forDamage(bundle.tables(), cast, true), forCourse(bundle.tables(), cast, false),
      ownVictimHp(defending.variables[compiled::column::hp].initial) {
    victimHp = ownVictimHp = ownVictimHp > 0 ? ownVictimHp : hugeHp;
    for (const compiled::Character* summon : std::span(cast).subspan(2)) {
        summons_.emplace_back(bundle.tables(), Controls(bundle.tables(), *summon, sharedEvents));
    }
    if (scenario != nullptr) {
        setting_.seed = scenario->seed;
        static_cast<Arena&>(setting_.arena) = scenario->arena;
        setting_.arena.findHits = true;
    }
    // The lowest of the scenario's units is the likeliest to stand on its ground.
    if (scenario != nullptr && !scenario->units.empty()) {
        middle_ = placeOf(bundle.tables(), scenario->units.front());
        for (const model::Unit& unit : scenario->units) {
            const Point place = placeOf(bundle.tables(), unit);
            middle_ =
                setting_.arena.kind == ArenaKind::Side && place.y > middle_.y ? place : middle_;
        }
    }
    const Box own = bodyOf(attacking);
    const Box other = bodyOf(defending);
    room = roomAround(setting_.arena, middle_, other);
    const bool standsOnFloor = setting_.arena.kind == ArenaKind::Side && setting_.arena.floor;
    if (standsOnFloor && middle_.y != 0 && !room.bottom) {
        middle_.y = 0;
        room = roomAround(setting_.arena, middle_, other);
    }
    width = std::max<Fixed>(std::min(own.width, other.width), std::max(own.width, other.width) / 4);
    width = std::max<Fixed>(width, 4);
    touching_ = std::max<Fixed>(own.x + own.width + other.x + other.width, 1);
    if (room.left && room.right) {
        middle_.x = ((*room.left + *room.right) / 2).toInt();
    } else if (room.left || room.right) {
        const Fixed away = width * 12;
        middle_.x = room.left ? std::max(middle_.x, *room.left + away)
                              : std::min(middle_.x, *room.right - away);
    }
    findStatesAtEase();
}

void Matchup::findStatesAtEase() {
    const compiled::Character& character = *victim.controls.character;
    for (Index state = 0; state < character.states.size(); ++state) {
        // It walks about, or runs away.
        isAtEase.push_back(!victim.controls.isSteered() && character.states[state].hasUpdates &&
                           isLingering(character, state));
    }
    World world = recording::setUp(bundle, scenarioAt({.distance = width * 8}, victimHp));
    world.internals().world.arena.findHits = false;
    for (const UnitId unit = world.find(victimName); world.tick() < 10 * bundle.fps();) {
        world.step();
        if (const Index state = compiled::indexOf(character.states, world.state(unit));
            state != none && isLingering(character, state)) {
            isAtEase[state] = true;
        }
    }
    // There, debug::Readiness knows better, as of a status that keeps it from acting.
    isAtEase[character.layers.front().entry] = false;
}

std::vector<StartingPlace> Matchup::places() const {
    std::vector places{StartingPlace::MidScreen};
    if (room.left || room.right) {
        places.push_back(StartingPlace::Corner);
    }
    return places;
}

std::vector<Start> Matchup::starts(StartingPlace place, Fixed spacing) const {
    Fixed farthest = touching_ + width * 16;
    if (room.left && room.right) {
        const Fixed ahead = place == StartingPlace::Corner ? *room.right : middle_.x;
        farthest = std::min(farthest, ahead - *room.left - width);
    }
    std::vector<Start> starts{{place, touching_}};
    // Where bodies do not push each other, the attacker can stand inside the victim.
    for (Fixed distance = touching_ - spacing; distance > 0 && !setting_.arena.pushBodies;
         distance -= spacing) {
        starts.push_back({place, distance});
    }
    for (Fixed gap = spacing; touching_ + gap <= farthest;
         gap += std::max<Fixed>(spacing, (gap * spacing / width / 2).toInt())) {
        starts.push_back({place, touching_ + gap});
    }
    return starts;
}

model::Scenario Matchup::scenarioAt(const Start& start, Fixed hp) const {
    const bool isCorner = start.place == StartingPlace::Corner;
    const int facing = isCorner && !room.right ? -1 : 1;
    const Point ahead{isCorner ? (room.right ? *room.right : *room.left) : middle_.x, middle_.y};
    const Point behind{ahead.x - start.distance * facing, ahead.y};
    model::Scenario scenario = setting_;
    const ArenaKind kind = scenario.arena.kind;
    scenario.units = {
        unitAt(std::string(attackerName), *attacker.controls.character, kind, behind, facing),
        unitAt(std::string(victimName), *victim.controls.character, kind, ahead, -facing)};
    scenario.units.front().target = victimName;
    scenario.units.back().target = attackerName;
    if (hp != victim.controls.character->variables[compiled::column::hp].initial) {
        scenario.units.back().variables.push_back({"hp", hp});
    }
    return scenario;
}

const CharacterReads* Matchup::readsOf(const compiled::Character& character) const {
    const auto place = static_cast<std::size_t>(std::ranges::find(cast, &character) - cast.begin());
    if (place >= 2) {
        return place < cast.size() ? &summons_[place - 2] : nullptr;
    }
    return place == 0 ? &attacker.reads : &victim.reads;
}

} // namespace waza::search
