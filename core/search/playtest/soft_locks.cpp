#include "core/search/playtest/soft_locks.h"

#include "core/base/each_value.h"
#include "core/debug/measure/player_inputs.h"

namespace waza::search {

using expr::Op;

OutsideCauses::OutsideCauses(const model::Project& source)
    : sharedEvents(debug::sharedEventsOf(source)), reactions{"hit", "guard_hit"} {
    for (const model::EventDeclaration& event : source.events) {
        gameEvents.emplace_back(event.name);
    }
    for (const Shared<model::Scenario>& scenario : source.scenarios) {
        for (const model::Step& step : scenario->script) {
            compiled::addOnce(gameEvents, step.send);
            for (const auto& [name, value] : step.set) {
                compiled::addOnce(gameSwitches, std::holds_alternative<bool>(value) ? name : "");
            }
        }
    }
    // A declaration only gives the fields of an event that the data raises itself.
    std::set<std::string> all = debug::eventsRaisedIn(viewOf(source.characters));
    all.insert(sharedEvents.begin(), sharedEvents.end());
    for (const std::string& raised : all) {
        std::erase(gameEvents, Name(raised));
    }
    for (const View part : {viewOf(source.skills), viewOf(source.hitPresets)}) {
        forEachValue(part, [&](View value, const Field& field) {
            if (field.key == "reaction" && value.kind() == Kind::Text) {
                compiled::addOnce(reactions, value.as<std::string>());
            }
        });
    }
}

bool LockTester::waitsForOthers(const runtime::UnitRef& self, const Player& player) const {
    const compiled::Character& character = self.character;
    const bool hasPlayer = player.controls.isSteered();
    const auto isAmong = [](const std::vector<Name>& names, Name name) {
        return name && std::ranges::count(names, name) > 0;
    };
    const auto isUpToOthers = [&](const expr::Node& node) {
        const bool isVariable = node.op == Op::Variable || node.op == Op::ModifiedVariable;
        if (isVariable && node.a != compiled::column::hp) {
            return isAmong(outside_->gameSwitches, character.variables[node.a].name) &&
                   std::ranges::count(player.controls.buttons, node.a, &Button::column) == 0;
        }
        return !hasPlayer && (isVariable || node.op == Op::TargetValue || node.op == Op::Distance ||
                              node.op == Op::HasTarget);
    };
    const auto& candidates = character.states[self.layer.state].candidates;
    // As a dummy does, once it has risen.
    if (!hasPlayer && isLingering(character, self.layer.state) &&
        !(self.layer.isRunning && self.skill().isOffensive) &&
        std::ranges::all_of(candidates, &compiled::Candidate::isFromAny)) {
        return true;
    }
    return std::ranges::any_of(candidates, [&](compiled::Candidate each) {
        const compiled::Transition& way = character.transitions[each.transition];
        return !each.isFromAny &&
               ((isAmong(outside_->gameEvents, way.on) && !player.controls.sends(way.on)) ||
                (!hasPlayer && isAmong(outside_->reactions, way.on)) ||
                std::ranges::any_of(way.when.nodes(), isUpToOthers));
    });
}

LockTester::Verdict LockTester::test(const World& start, UnitId unit, Index layer, int ticks) {
    const runtime::UnitRef first = *refOf(start.internals(), unit, layer);
    const Player& player = players_->of(first.character);
    const Index entry = first.character.layers[layer].entry;
    const Index state = first.layer.state;
    if (state == none || state == entry || first[compiled::column::hp] <= 0) {
        return Verdict::Free;
    }
    World world = start;
    world.internals().world.arena.findHits = false;
    world.internals().log.wanted = 0;
    Dice dice(static_cast<std::uint64_t>(start.tick()));
    std::vector<Bot> bots;
    bool hasMoved = false;
    int lastTickThere = 0;
    for (int tick = 0; tick < ticks; ++tick, ++steps) {
        const std::optional<runtime::UnitRef> self = refOf(world.internals(), unit, layer);
        if (!self || (*self)[compiled::column::hp] <= 0 || waitsForOthers(*self, player)) {
            return Verdict::Free;
        }
        hasMoved = hasMoved || self->layer.state != state;
        lastTickThere = self->layer.state == state ? tick : lastTickThere;
        if (hasMoved && (layer != 0 || self->layer.state == entry || !player.controls.isSteered() ||
                         player.canSwitch(*self))) {
            return Verdict::Free;
        }
        if (tick % (2 * world.bundle().fps()) == 0) {
            bots = botsFor(world, *players_, dice, unit);
        }
        for (Bot& bot : bots) {
            bot.play(world, {}, nullptr);
        }
        world.step();
    }
    // A state that only leads to a lock is not at fault.
    if (lastTickThere < ticks / 2) {
        return Verdict::Free;
    }
    return hasMoved ? Verdict::NeverAnswers : Verdict::NeverLeaves;
}

} // namespace waza::search
