#include "core/debug/outlook.h"

#include "core/base/overloaded.h"
#include "core/debug/narrator.h"
#include "core/debug/wordings.h"
#include "core/runtime/reading.h"

#include <algorithm>

namespace waza::debug {
namespace {

/// None for what only shows or sounds.
std::optional<Prospect> prospectOf(const runtime::Actor& actor, const compiled::Item& item) {
    using Found = std::optional<Prospect>;
    const Bundle& bundle = actor.simulation.bundle;
    const std::string start = std::to_string(item.start);
    const Phrase frames = item.end - item.start > 1
                              ? words::atFrames(start, std::to_string(item.end - 1))
                              : words::atFrame(start);
    const auto damage = [&](const compiled::Hit& hit) {
        return words::damage(quietReading(actor).value(hit.damage).toString());
    };
    return std::visit(
        Overloaded{
            [&](const compiled::StateKey& key) {
                return key.leaf == compiled::none
                           ? Found()
                           : Found(Prospect{
                                 frames, {words::entered(bundle.text(actor.stateName(key.leaf)))}});
            },
            [&](const compiled::FrameEvent& key) {
                return Found(
                    Prospect{words::atFrameEvent(start), {words::sends(bundle.text(key.event))}});
            },
            [&](const compiled::Strike& key) {
                Prospect strike{key.event ? words::atFrameEvent(start) : frames, {damage(key.hit)}};
                if (key.event) {
                    strike.then.push_back(words::sent(bundle.text(key.event)));
                }
                return Found(strike);
            },
            [&](const compiled::HitBox& clip) {
                return Found(Prospect{frames, {damage(clip.hit)}});
            },
            [&](const compiled::Projectile& key) {
                return Found(Prospect{frames, {damage(key.hit), words::byProjectile()}});
            },
            [&](const compiled::Window& clip) {
                return Found(Prospect{frames, {words::windowOpen(bundle.text(clip.name))}});
            },
            [&](const compiled::HeldStatus& clip) {
                return Found(Prospect{
                    frames,
                    {words::hasStatus(bundle.text(actor.character.statuses[clip.status].name))}});
            },
            [&](const compiled::Spawn& key) {
                return Found(Prospect{frames, {words::summons(bundle.text(key.character))}});
            },
            [&](const compiled::Attach&) {
                return Found(Prospect{frames, {words::holdsVictim()}});
            },
            [&](const compiled::Repeat&) { return Found(Prospect{frames, {words::repeating()}}); },
            [](const auto&) { return Found(); }},
        item.does);
}

} // namespace

Outlook outlookOf(const World& world, UnitId unit) {
    const std::optional<runtime::Actor> actor = actorOf(world.internals(), unit);
    if (!actor || !actor->hasStarted()) {
        return {};
    }
    Outlook outlook;
    const auto leadsTo = [&](compiled::Index leaf) {
        const std::string name(world.bundle().text(actor->stateName(leaf)));
        if (std::ranges::find(outlook.destinations, name) == outlook.destinations.end()) {
            outlook.destinations.push_back(name);
        }
        return name;
    };
    std::vector<Prospect> ways;
    for (const compiled::Candidate candidate :
         actor->character.states[actor->layer.state].candidates) {
        const compiled::Transition& transition = actor->character.transitions[candidate.transition];
        const bool isPlainEnd = transition.on == "end" && !transition.when;
        ways.push_back({isPlainEnd ? words::atEnd()
                                   : triggerOf(*sourceOf(actor->character, transition.source)),
                        {words::entered(leadsTo(transition.to))},
                        transition.source});
        if (transition.skill != compiled::none) {
            ways.back().then.push_back(
                words::with(world.bundle().text(actor->character.skills[transition.skill].name)));
        }
    }
    std::vector<const compiled::Item*> items;
    if (actor->layer.isRunning) {
        for (const compiled::Item& item : actor->skill().items) {
            items.push_back(&item);
        }
    }
    std::ranges::stable_sort(items, {}, &compiled::Item::start);
    for (const compiled::Item* item : items) {
        if (std::optional<Prospect> prospect = prospectOf(*actor, *item)) {
            prospect->source = item->source;
            prospect->isPast = std::max(item->start, item->end - 1) < actor->frame();
            if (item->when != compiled::none) {
                prospect->then.push_back(words::when(actor->skill().conditions[item->when].text));
            }
            outlook.events.push_back(std::move(*prospect));
            const auto* key = std::get_if<compiled::StateKey>(&item->does);
            if (key != nullptr && item->start > actor->frame()) {
                leadsTo(key->leaf);
            }
        }
    }
    std::ranges::move(ways, std::back_inserter(outlook.events));
    return outlook;
}

} // namespace waza::debug
