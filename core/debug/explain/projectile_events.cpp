#include "core/debug/explain/projectile_events.h"

#include "core/debug/explain/wordings.h"
#include "core/edit/objects.h"

#include <algorithm>
#include <ranges>

namespace waza::debug {
namespace {

Name skillBehind(const Event& event) {
    return event.type == EventType::Hit || event.type == EventType::Miss ? event.name
                                                                         : event.detail;
}

/// Null unless it is a Projectile or an Area keyframe.
const model::Chain* chainOf(const model::Project& project, ObjectId keyframe) {
    if (const auto* key = edit::find<model::ProjectileKey>(project, keyframe)) {
        return &key->chain;
    }
    const auto* key = edit::find<model::AreaKey>(project, keyframe);
    return key == nullptr ? nullptr : &key->chain;
}

const model::Chain* chainBehind(const EventFormatter& formatter, const Event& event) {
    return chainOf(formatter.run().bundle().tables().source, event.source);
}

/// The keyframe's own name, or else its skill's.
std::string projectileName(const EventFormatter& formatter, const Event& event) {
    const model::Chain* chain = chainBehind(formatter, event);
    return chain != nullptr && !chain->name.empty() ? chain->name
                                                    : formatter.text(skillBehind(event));
}

bool isAreaEvent(const EventFormatter& formatter, const Event& event) {
    const compiled::Projectile* rules = projectileBehind(formatter, event);
    return rules != nullptr && rules->isArea;
}

Phrase wordsForStart(const model::Chain& chain) {
    switch (chain.startedOn) {
    case model::StartedOn::Hit:
        return words::startedOnHit(chain.startedBy);
    case model::StartedOn::Wall:
        return words::startedOnWall(chain.startedBy);
    case model::StartedOn::End:
        break;
    }
    return words::startedOnEnd(chain.startedBy);
}

Phrase wordsForEnd(Reason reason, const compiled::Projectile* rules) {
    switch (reason) {
    case Reason::Spent:
        return rules != nullptr && rules->bounces ? words::noBounce() : words::noPierce();
    case Reason::Blocked:
        return words::metWall();
    case Reason::Clashed:
        return words::noStrength();
    case Reason::Expired:
        return words::ranOut();
    default:
        return words::removed();
    }
}

/// The last start or end, up to that of `status`, of the area that holds it. Null where the area is
/// older than the history, and still there.
const Event* lastOfArea(const recording::Run& run, const Event& status) {
    const Fixed id = run.history().field(status, "area");
    for (const Event& each : std::views::reverse(run.events(0, status.tick + 1))) {
        // An area holds its status through its own last tick.
        const bool counts = each.type == EventType::ProjectileStart ||
                            (each.type == EventType::ProjectileEnd && each.tick < status.tick);
        if (counts && run.history().field(each, "id") == id) {
            return &each;
        }
    }
    return nullptr;
}

} // namespace

const compiled::Projectile* projectileBehind(const EventFormatter& formatter, const Event& event) {
    // A game's history can begin with the shots of units that have gone.
    if (!event.unit || event.source == 0 || formatter.nameOf(event.unit).empty()) {
        return nullptr;
    }
    const auto& skills = formatter.characterOf(event.unit).skills;
    const compiled::Index skill = indexOf(skills, skillBehind(event));
    if (skill == compiled::none) {
        return nullptr;
    }
    const auto item = std::ranges::find(skills[skill].items, event.source, &compiled::Item::source);
    return item == skills[skill].items.end() ? nullptr : projectileIn(*item);
}

bool isOfSameSpread(const Event& one, const Event& other) {
    return one.type == other.type && one.reason == other.reason && one.tick == other.tick &&
           one.unit == other.unit && one.source == other.source;
}

Phrase whatOfProjectile(const EventFormatter& formatter, const Event& event) {
    const std::string name = projectileName(formatter, event);
    if (event.type == EventType::Bounce || event.type == EventType::Clash) {
        return (event.type == EventType::Bounce ? words::bounces : words::clashes)(
            name, formatter.nameOf(event.other));
    }
    const bool isArea = isAreaEvent(formatter, event);
    const Phrase what = event.type == EventType::ProjectileStart
                            ? (isArea ? words::areaStarts : words::projectileStarts)(name)
                            : (isArea ? words::areaEnds : words::projectileEnds)(name);
    const auto count =
        std::ranges::count_if(formatter.run().events(event.tick, event.tick + 1),
                              [&](const Event& each) { return isOfSameSpread(each, event); });
    return count > 1 ? words::times(say(what), std::to_string(count)) : what;
}

Phrases causeOfProjectile(const EventFormatter& formatter, const Event& event) {
    Phrases all;
    if (event.type == EventType::ProjectileStart) {
        const auto link = startOfLink(formatter.run().bundle().tables().source, event.source);
        all = link ? Phrases{*link} : formatter.origin(event);
    } else if (event.type == EventType::Clash) {
        all = {words::strengthLeft(formatter.run().history().field(event, "strength").toString())};
    } else {
        all = {event.type == EventType::Bounce
                   ? words::nearestUnhit()
                   : wordsForEnd(event.reason, projectileBehind(formatter, event))};
    }
    appendNew(all, formatter.height(event));
    return all;
}

std::optional<Phrase> startOfLink(const model::Project& project, ObjectId keyframe) {
    const model::Chain* chain = chainOf(project, keyframe);
    return chain == nullptr || chain->startedBy.empty() ? std::nullopt
                                                        : std::optional(wordsForStart(*chain));
}

Phrases projectileOfHit(const EventFormatter& formatter, const Event& hit) {
    const compiled::Projectile* rules = projectileBehind(formatter, hit);
    const model::Chain* chain = rules == nullptr ? nullptr : chainBehind(formatter, hit);
    if (chain != nullptr && !chain->name.empty()) {
        return {(rules->isArea ? words::byAreaNamed : words::byProjectileNamed)(chain->name)};
    }
    return rules != nullptr && rules->isArea ? Phrases{words::byArea()} : Phrases();
}

Phrase whatOfAreaStatus(const EventFormatter& formatter, const Event& event) {
    const Event* area = lastOfArea(formatter.run(), event);
    const bool enters = event.type == EventType::StatusAdded;
    if (area == nullptr || (!enters && area->type == EventType::ProjectileEnd)) {
        return (enters ? words::gains : words::loses)(formatter.text(event.name));
    }
    return (enters ? words::entersArea : words::leavesArea)(projectileName(formatter, *area));
}

Phrases causeOfAreaStatus(const EventFormatter& formatter, const Event& event) {
    const std::string status = formatter.text(event.name);
    if (event.type == EventType::StatusAdded) {
        return {words::heldInside(status), words::madeBy(formatter.nameOf(event.other))};
    }
    const Event* area = lastOfArea(formatter.run(), event);
    return {area != nullptr && area->type == EventType::ProjectileEnd
                ? words::areaEnds(projectileName(formatter, *area))
                : words::loses(status)};
}

} // namespace waza::debug
