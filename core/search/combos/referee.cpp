#include "core/search/combos/referee.h"

#include "core/base/random.h"
#include "core/recording/script.h"

namespace waza::search {
namespace {

namespace column = compiled::column;

World afterFirstTick(World world) {
    world.internals().world.arena.findHits = false;
    world.step();
    return world;
}

} // namespace

Referee::Referee(const Matchup& of)
    : matchup(of), startingHp(of.victimHp),
      scratch_(afterFirstTick(begin({.distance = of.width * 2}))),
      attacker_(scratch_.find(Matchup::attackerName)), victim_(scratch_.find(Matchup::victimName)),
      readiness_(scratch_, victim_, false) {
    readiness_.noteUndisturbed(scratch_);
}

World Referee::begin(const Start& start) const {
    using runtime::EventLog;
    World world = recording::setUp(matchup.bundle, matchup.scenarioAt(start, startingHp));
    world.internals().log.wanted =
        EventLog::bit(EventType::Hit) | EventLog::bit(EventType::Switch) |
        EventLog::bit(EventType::Refresh) | EventLog::bit(EventType::Handler);
    return world;
}

runtime::UnitRef Referee::attackerIn(const World& world) const {
    return *refOf(world.internals(), attacker_);
}

runtime::UnitRef Referee::victimIn(const World& world) const {
    return *refOf(world.internals(), victim_);
}

/// To break a grab that opens a combo is a defence, as a guard is, and the victim makes none.
bool Referee::canBreakGrab(const runtime::UnitRef& victim, const Tally& tally) const {
    const runtime::Extras& extras = victim.extras();
    return tally.hits > 1 && extras.breakTicks > 0 && matchup.victim.controls.sends(extras.breakOn);
}

Outcome Referee::step(World& world, const Input& input, Tally& tally, bool isSpelled,
                      std::vector<model::Step>* script) {
    ++steps;
    const runtime::UnitRef attacker = attackerIn(world);
    const runtime::UnitRef victim = victimIn(world);
    if (refills && victim[column::hp] != startingHp) {
        victim[column::hp] = startingHp;
        if (script != nullptr) {
            script->push_back({.tick = world.tick(),
                               .unit = std::string(Matchup::victimName),
                               .set = {{"hp", startingHp}}});
        }
    }
    if (tally.hits > 0 && (canBreakGrab(victim, tally) || matchup.victim.canSwitch(victim))) {
        return Outcome::Over;
    }
    matchup.attacker.controls.give(attacker, input, victim.position(), script);
    tally.presses += input.acts() ? 1 : 0;
    if (input.command >= 0 && !isSpelled) {
        world.send(attacker_, attacker.character.commands[input.command].event);
    }

    if (tally.hits > 0) {
        const bool isLoose = victim[column::stun] <= 0 && victim.unit.freeze == 0 &&
                             !victim.extras().holder &&
                             (victim[column::onFloor] != 0 || !victim.character.gravity);
        if (readiness_.stepToHit(world) ||
            (isLoose && matchup.isAtEase[victimIn(world).layer.state])) {
            return Outcome::Over;
        }
        // So that events() has all of the tick.
        runtime::EventLog& log = world.internals().log;
        log.growing.swap(log.published);
    }
    world.step();
    return count(world, tally);
}

Outcome Referee::count(const World& world, Tally& tally) const {
    Outcome outcome = Outcome::Nothing;
    for (const Event& event : world.events()) {
        if (event.type != EventType::Hit || event.other != victim_ ||
            event.reason == Reason::Help) {
            continue;
        }
        if (event.reason == Reason::Guard) {
            return Outcome::Over;
        }
        if (event.name && event.unit != victim_) {
            outcome = Outcome::Hit;
            tally.starter = tally.hits++ == 0 ? event.name : tally.starter;
            tally.ender = event.name;
            tally.route = mix(tally.route, event.name.hash());
        }
        tally.damage += world.field(event, "damage");
    }
    const auto isThere = [&](UnitId unit) {
        const std::optional<runtime::UnitRef> self = refOf(world.internals(), unit);
        return self && self->extras().fate == runtime::Fate::Stays;
    };
    if (isThere(victim_) && victimIn(world)[column::hp] <= 0) {
        return Outcome::Kill;
    }
    return isThere(attacker_) && isThere(victim_) ? outcome : Outcome::Over;
}

Referee::Aftermath Referee::aftermathOf(const World& world, Tally tally) {
    scratch_ = world;
    scratch_.internals().world.arena.findHits = false;
    const Fixed before = tally.damage;
    Aftermath aftermath{world.tick() - 1};
    const int end = world.tick() + patience();
    // How long a hold lasts may be up to the attacker.
    bool isHeld = false;
    Player::Choices choices;
    while (scratch_.tick() < end) {
        if (!isHeld && scratch_.holder(victim_)) {
            matchup.attacker.listChoices(attackerIn(scratch_), choices);
            isHeld = !choices.presses.empty() || choices.reads.isOfPlayer();
        }
        if (step(scratch_, {}, tally, true) != Outcome::Nothing) {
            break;
        }
        aftermath.damage = tally.damage - before;
        const std::uint8_t invulnerable = compiled::flagBit(model::StatusFlag::Invulnerable);
        if ((victimIn(scratch_).statusTraits() & invulnerable) == 0) {
            aftermath.lastOpenTick = scratch_.tick() - 1;
        }
    }
    const bool hasHitAgain =
        tally.route != 0 && scratch_.tick() < end &&
        std::ranges::any_of(
            scratch_.events(),
            [&](const Event& event) { return event.type == EventType::Hit && event.name; });
    aftermath.lastOpenTick = isHeld || hasHitAgain ? end : aftermath.lastOpenTick;
    return aftermath;
}

} // namespace waza::search
