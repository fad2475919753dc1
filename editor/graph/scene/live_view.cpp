#include "editor/graph/scene/live_view.h"

#include "core/debug/history/unit_view.h"
#include "core/debug/preview/skill_preview.h"
#include "editor/document/text.h"
#include "editor/document/transport.h"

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

void readHistory(const Transport& transport, UnitId unit, const compiled::Character& character,
                 bool counts, LiveView& live) {
    const recording::Run& run = *transport.run();
    const int now = transport.tick();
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

LiveView liveViewOf(const Transport& transport, UnitId unit, std::string_view character,
                    std::string_view layer, bool counts) {
    LiveView live;
    const World* world = transport.world();
    if (world == nullptr || world->character(unit) != Name(character) || !world->state(unit)) {
        return live;
    }
    const Bundle& bundle = world->bundle();
    if (transport.kind() == RunKind::SkillPreview && transport.scenario() != nullptr &&
        recording::nameOf(*world, unit) == debug::performerName) {
        const model::Unit& performer = transport.scenario()->units.front();
        const compiled::Skill* playing = debug::UnitView(*world, unit).skill();
        if (performer.state.empty() && playing != nullptr && playing->name == performer.skill) {
            live.statelessSkill = fromUtf8(performer.skill);
            return live;
        }
    }
    const std::vector<debug::UnitView> all = debug::UnitView(*world, unit).layers();
    for (const debug::UnitView& each : all) {
        if (each.state() != nullptr) {
            const std::vector<const compiled::State*> blockers = each.blockers();
            live.layers[std::string(each.layer() == 0 ? model::firstLayer
                                                      : bundle.text(each.layerName()))] = {
                fromUtf8(bundle.text(each.state()->name)),
                blockers.empty() ? QString() : fromUtf8(bundle.text(blockers.front()->name))};
        }
    }
    // The run may be older than the layer.
    const auto open = std::ranges::find(all, Name(layer), &debug::UnitView::layerName);
    if (open == all.end() || open->state() == nullptr) {
        return live;
    }
    const debug::UnitView& view = *open;
    live.state = bundle.text(view.state()->name);
    if (const compiled::Skill* skill = view.skill()) {
        live.skill = fromUtf8(bundle.text(skill->name));
        live.progress = static_cast<double>(view.nextFrame()) / skill->length;
    }
    for (const auto& [transition, to] : view.availableTransitions()) {
        live.open.insert(transition);
        live.reachable.emplace(bundle.text(to));
    }
    readHistory(transport, unit, view.character(), counts, live);
    return live;
}

} // namespace waza::editor::graph
