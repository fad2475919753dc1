#include "core/search/playtest/inspector.h"

#include "core/search/messages.h"
#include "core/search/staging.h"

namespace waza::search {
namespace {

Finding findingOf(Finding::Kind kind, Diagnostic diagnostic, const World& world, UnitId unit,
                  int tick) {
    const bool isOfScenario = world.contains(unit) && !world.owner(unit);
    return {kind, std::move(diagnostic), std::string(isOfScenario ? world.key(unit).name : ""),
            tick};
}

} // namespace

Inspector::Inspector(const Bundle& bundle, const model::Scenario& stage,
                     const OutsideCauses& outside, Players& players)
    : stage_(stage.name), isFencedAllRound_(hasGroundPlane(stage.arena.kind)),
      locks_(outside, players) {
    const Arena& arena = stage.arena;
    // A lone wall is an obstacle, which a unit is meant to get past.
    const bool isClosed = std::ranges::all_of(stage.units, [&](const model::Unit& unit) {
        const Room room = roomAround(arena, placeOf(bundle.tables(), unit), {-1, -2, 2, 2});
        return room.left && room.right && (!isFencedAllRound_ || (room.top && room.bottom));
    });
    Fixed lowest;
    for (const Box& wall : arena.walls) {
        const Box known = fence_.value_or(wall);
        const Point least{std::min(known.x, wall.x), std::min(known.y, wall.y)};
        fence_ = {least.x, least.y, std::max(known.x + known.width, wall.x + wall.width) - least.x,
                  std::max(known.y + known.height, wall.y + wall.height) - least.y};
        lowest = std::max(lowest, wall.y + wall.height);
    }
    fence_ = isClosed ? fence_ : std::nullopt;
    for (const Platform& platform : arena.platforms) {
        lowest = std::max(lowest, platform.y);
    }
    if (arena.kind == ArenaKind::Side && !arena.floor) {
        abyss_ = lowest + 1000;
    }
}

bool Inspector::isOutside(Point place) const {
    if (abyss_ && place.y > *abyss_) {
        return true;
    }
    return fence_ &&
           (place.x < fence_->x || place.x > fence_->x + fence_->width ||
            (isFencedAllRound_ && (place.y < fence_->y || place.y > fence_->y + fence_->height)));
}

void Inspector::lookAtTick(const World& world, const Found& found) const {
    const Bundle& bundle = world.bundle();
    for (const Event& event : world.events()) {
        const Symptom symptom{Finding::Kind::Problem, event.source, event.reason};
        if (event.type == EventType::Problem && isWanted(symptom)) {
            found(symptom, findingOf(symptom.kind, bundle.explain(event, world.payload(event)),
                                     world, event.unit, event.tick));
        }
    }
    if (!fence_ && !abyss_) {
        return;
    }
    forEachUnit(world.internals(), [&](const runtime::UnitRef& self) {
        const Symptom symptom{Finding::Kind::OutOfArena, self.character.source->id};
        if (isOutside(self.position()) && self.hasStarted() && isWanted(symptom)) {
            const compiled::State& state = self.character.states[self.layer.state];
            found(symptom, findingOf(symptom.kind,
                                     leftArena.at(waza::placeOf(state.source),
                                                  {self.character.source->name, stage_,
                                                   std::string(bundle.text(state.name))}),
                                     world, self.id(), world.tick() - 1));
        }
    });
}

void Inspector::lookForLocks(const World& world, int seconds, const Found& found) {
    // In a crowd, one unit in each state stands for the others.
    std::set<ObjectId> tested;
    for (const UnitId unit : world.units()) {
        refOf(world.internals(), unit)->forEachLayer([&](const runtime::UnitRef& self) {
            if (!self.hasStarted() || self.extras().owner) {
                return;
            }
            const compiled::State& state = self.character.states[self.layer.state];
            const Symptom symptom{Finding::Kind::SoftLock, state.source};
            if (!isWanted(symptom) || !tested.insert(state.source).second) {
                return;
            }
            const LockTester::Verdict verdict =
                locks_.test(world, unit, self.layerIndex, seconds * world.bundle().fps());
            if (verdict != LockTester::Verdict::Free) {
                const Message& message =
                    verdict == LockTester::Verdict::NeverLeaves ? softLock : lostControl;
                found(symptom,
                      findingOf(symptom.kind,
                                message.at(waza::placeOf(state.source),
                                           {self.character.source->name,
                                            std::string(world.bundle().text(state.name))}),
                                world, unit, std::max(world.tick() - self.stateTicks(), 0)));
            }
        });
    }
}

} // namespace waza::search
