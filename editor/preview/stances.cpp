#include "editor/preview/stances.h"

#include "core/runtime/aim.h"
#include "editor/preview/scene.h"

#include <algorithm>

namespace waza::editor::preview {

std::optional<Footing> footingOf(const World& world, UnitId unit, ObjectId item) {
    const std::optional<runtime::Actor> actor = actorOf(world.internals(), unit);
    if (!actor || !actor->layer.isRunning) {
        return std::nullopt;
    }
    const auto& items = actor->skill().items;
    const auto found = std::ranges::find(items, item, &compiled::Item::source);
    if (found == items.end()) {
        return std::nullopt;
    }
    return std::visit(
        [&](const auto& does) -> std::optional<Footing> {
            if constexpr (requires { does.aiming; }) {
                const runtime::Stance stance = stanceOfClip(
                    quietReading(*actor), actor->indexOf(*found), does.aiming, runtime::Sight::Now);
                return Footing{toQt(stance.origin), stance.facing, stance.turn.toDouble()};
            } else {
                return std::nullopt;
            }
        },
        found->does);
}

} // namespace waza::editor::preview
