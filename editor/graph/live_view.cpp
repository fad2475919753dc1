#include "editor/graph/live_view.h"

#include "core/runtime/machine.h"
#include "editor/document/playback.h"
#include "editor/document/text.h"

#include <algorithm>

namespace waza::editor::graph {
namespace {

/// In ticks, not on a clock, so that scrubbing shows the same as play.
constexpr int flashTicks = 30;

/// The redirect of the bridge `via` that leads to the leaf `to`; 0 for none.
ObjectId redirectTaken(const compiled::Character& character, Name via, Name to) {
    const compiled::Index bridge = indexOf(character.states, via);
    if (bridge == compiled::none) {
        return 0;
    }
    const auto& choices = character.states[bridge].redirect;
    const auto taken =
        std::ranges::find(choices, indexOf(character.states, to), &compiled::Choice::then);
    return taken == choices.end()
               ? 0
               : character.source->states[bridge].redirect[taken - choices.begin()].id;
}

void readHistory(const Playback& playback, const compiled::Character& character, bool counts,
                 LiveView& live) {
    const recording::Run& run = *playback.run();
    const UnitId unit = playback.unit();
    const int now = playback.tick();
    for (const Event& event : run.events(counts ? 0 : std::max(now - flashTicks, 0), now + 1)) {
        const bool isRefresh = event.type == EventType::Refresh;
        if (event.unit != unit || (event.type != EventType::Switch && !isRefresh)) {
            continue;
        }
        const Name via = expr::nameIn(run.history().field(event, "via"));
        const std::string from(run.bundle().text(isRefresh ? event.name : event.detail));
        for (const ObjectId id : {event.source, redirectTaken(character, via, event.name)}) {
            if (id != 0 && counts) {
                ++live.timesTaken[{id, from}];
            }
            if (id != 0 && now - event.tick < flashTicks) {
                live.flashes[{id, from}] = 1 - static_cast<double>(now - event.tick) / flashTicks;
            }
        }
    }
}

} // namespace

LiveView liveViewOf(const Playback& playback, std::string_view character, bool counts) {
    LiveView live;
    const World* world = playback.world();
    const UnitId unit = playback.unit();
    if (world == nullptr || world->character(unit) != Name(character) || !world->state(unit)) {
        return live;
    }
    const Bundle& bundle = world->bundle();
    const runtime::Actor actor = actorOf(world->internals(), unit)->atPlayhead();
    live.state = bundle.text(world->state(unit));
    if (const compiled::Index skill = indexOf(actor.character.skills, world->skill(unit));
        skill != compiled::none) {
        live.skill = fromUtf8(bundle.text(world->skill(unit)));
        live.progress = static_cast<double>(actor.frame()) / actor.character.skills[skill].length;
    }
    for (const compiled::Candidate candidate :
         actor.character.states[actor.layer.state].candidates) {
        const runtime::Judgement judgement = judgeAsIfSent(actor, candidate);
        const Name event = judgement.transition->on;
        // Nobody can send these two: they come when the skill has played out.
        const bool isEarly = (event == Name("end") || event == Name("loop")) && live.progress < 1;
        if (judgement.verdict == runtime::Verdict::Switches && !isEarly) {
            live.open.insert(judgement.transition->source);
            live.reachable.emplace(bundle.text(actor.character.states[judgement.leaf].name));
        }
    }
    readHistory(playback, actor.character, counts, live);
    return live;
}

} // namespace waza::editor::graph
