#include "core/debug/explain/hit_events.h"

#include "core/debug/explain/projectile_events.h"
#include "core/debug/explain/wordings.h"
#include "core/debug/history/unit_view.h"
#include "core/edit/objects.h"
#include "core/model/inheritance.h"

#include <algorithm>
#include <ranges>

namespace waza::debug {
namespace {

/// The state in which a hit found a layer of its victim: a reaction comes after it.
compiled::Index stateWhenHit(const EventFormatter& formatter, const Event& hit,
                             compiled::Index layer) {
    const recording::Run& run = formatter.run();
    const auto& states = formatter.characterOf(hit.other).states;
    bool hasMetHit = false;
    for (const Event& event : std::views::reverse(run.events(0, hit.tick + 1))) {
        hasMetHit = hasMetHit || event.type == EventType::Hit;
        if (hasMetHit && event.type == EventType::Switch && event.unit == hit.other &&
            formatter.layerOf(event) == layer) {
            return indexOf(states, event.name);
        }
    }
    const compiled::State* first =
        run.start().contains(hit.other) ? UnitView(run.start(), hit.other, layer).state() : nullptr;
    return first == nullptr ? compiled::none : indexOf(states, first->name);
}

/// The incoming handlers of a state which let the hit pass, such as a parry that is over.
void addIdleDefences(const EventFormatter& formatter, const Event& hit,
                     const compiled::State& state, Phrases& all) {
    for (const compiled::Handler& handler : state.handlers) {
        const bool acted = std::ranges::any_of(
            formatter.run().events(hit.tick, hit.tick + 1), [&](const Event& event) {
                return event.type == EventType::Handler && event.unit == hit.other &&
                       event.other == hit.unit && event.source == handler.source;
            });
        if (handler.on == Name(model::incomingHit) && handler.when && !acted) {
            all.push_back(words::handlerNeeded(formatter.text(state.name), handler.when.text()));
        }
    }
}

Phrases idleDefences(const EventFormatter& formatter, const Event& hit) {
    const compiled::Character& victim = formatter.characterOf(hit.other);
    Phrases all;
    if (!std::ranges::binary_search(victim.handledEvents, Name(model::incomingHit))) {
        return all;
    }
    for (compiled::Index layer = 0; layer < victim.layers.size(); ++layer) {
        if (const compiled::Index leaf = stateWhenHit(formatter, hit, layer);
            leaf != compiled::none) {
            for (const compiled::Index state : victim.states[leaf].path) {
                addIdleDefences(formatter, hit, victim.states[state], all);
            }
        }
    }
    return all;
}

Phrase causeOfMiss(const model::Project& project, const Event& miss) {
    const bool readsHit =
        miss.reason == Reason::ConditionFalse || miss.reason == Reason::MaxVictims;
    const auto item = readsHit ? edit::findObject(project, miss.source) : std::nullopt;
    if (!item) {
        return wordsForMiss(miss.reason);
    }
    const model::Hit hit = flattened(project, (*item)[*item->type().field("hit")].as<model::Hit>());
    if (miss.reason == Reason::ConditionFalse) {
        return words::hitConditionOf(hit.when.text);
    }
    return (hit.pick == model::Pick::Weakest ? words::pastWeakest
                                             : words::pastNearest)(hit.maxVictims.text);
}

} // namespace

Phrase wordsForMiss(Reason reason) {
    switch (reason) {
    case Reason::Invulnerable:
        return words::invulnerable();
    case Reason::SameTeam:
        return words::sameTeam();
    case Reason::AlreadyHit:
        return words::alreadyHit();
    case Reason::Dead:
        return words::noHp();
    case Reason::WrongHeight:
        return words::wrongHeight();
    case Reason::NotAffected:
        return words::notAffected();
    case Reason::ConditionFalse:
        return words::hitCondition();
    case Reason::GrabFailed:
        return words::noHold();
    case Reason::GrabBroken:
        return words::grabBroken();
    default:
        return words::juggled();
    }
}

const compiled::Hit* rulesOfHit(const EventFormatter& formatter, const Event& hit) {
    if (!hit.name || formatter.nameOf(hit.unit).empty()) {
        return nullptr;
    }
    const auto& skills = formatter.characterOf(hit.unit).skills;
    const compiled::Index skill = compiled::indexOf(skills, hit.name);
    if (skill == compiled::none) {
        return nullptr;
    }
    const auto item = std::ranges::find(skills[skill].items, hit.source, &compiled::Item::source);
    const auto rulesOf = [](const auto& does) -> const compiled::Hit* {
        if constexpr (requires { does.hit; }) {
            return &does.hit;
        } else {
            return nullptr;
        }
    };
    return item == skills[skill].items.end() ? nullptr : item->visit(rulesOf);
}

Phrase causeOfDamage(const EventFormatter& formatter, const Event& hit) {
    return hit.detail == "damage" ? words::byDamage() : words::byStatus(formatter.text(hit.detail));
}

Phrase whatOfHit(const EventFormatter& formatter, const Event& event) {
    const std::string victim = formatter.nameOf(event.other);
    if (event.type == EventType::Miss) {
        if (!event.unit) {
            return event.detail ? words::takesNoDamage() : words::testMiss();
        }
        return (event.reason == Reason::AlreadyHit ? words::stillTouches : words::misses)(victim);
    }
    if (event.reason == Reason::Help) {
        return words::helps(victim);
    }
    const std::string damage = formatter.run().history().field(event, "damage").toString();
    if (!event.unit || (event.detail && event.unit == event.other)) {
        return (event.detail ? words::takesDamage : words::testHit)(damage);
    }
    return words::hits(victim, damage);
}

Phrases causeOfHit(const EventFormatter& formatter, const Event& event) {
    const runtime::EventList& history = formatter.run().history();
    Phrases all;
    if (event.type == EventType::Miss) {
        all = {causeOfMiss(formatter.run().bundle().tables().source, event)};
    } else if (event.reason == Reason::Guard || event.reason == Reason::Armor) {
        all = {event.reason == Reason::Guard ? words::guarded() : words::armored()};
    }
    if (const Name height = expr::nameIn(history.field(event, "guard_height"))) {
        all.push_back(height == "low" ? words::lowPasses() : words::overheadPasses());
    }
    if (event.type == EventType::Hit && event.reason != Reason::Help) {
        if (const compiled::Hit* rules = rulesOfHit(formatter, event);
            rules != nullptr && rules->isUnblockable) {
            all.push_back(words::unblockable());
        }
        appendNew(all, idleDefences(formatter, event));
    }
    if (event.name) {
        all.push_back(words::with(formatter.text(event.name)));
        appendNew(all, projectileOfHit(formatter, event));
    } else if (event.detail) {
        all.push_back(causeOfDamage(formatter, event));
        return all;
    }
    if (const Fixed combo = history.field(event, "combo"); combo > 1) {
        all.push_back(words::comboHit(combo.toString()));
    }
    appendNew(all, formatter.height(event));
    return all;
}

} // namespace waza::debug
