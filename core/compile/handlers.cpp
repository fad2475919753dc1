#include "core/compile/character_scope.h"

#include <algorithm>

namespace waza::compiled {

std::vector<Handler> compileHandlers(const std::vector<model::Handler>& source,
                                     CharacterScope& scope) {
    const CharacterScope::Site around = scope.site;
    std::vector<Name>& handled = scope.out.handledEvents;
    std::vector<Handler> handlers;
    for (const model::Handler& handler : source) {
        if (handler.on.empty()) {
            scope.report(messages::missing.at(placeOf(handler.id, "on"), {"on"}));
        }
        scope.site = {.owner = around.owner + " on " + handler.on,
                      .event = scope.catalog.declaration(handler.on),
                      .status = around.status,
                      .hasOther = true,
                      .isIncoming = handler.on == model::incomingHit};
        handlers.push_back({handler.id, handler.on, scope.condition(handler.when, handler.id),
                            scope.actions(handler.actions, handler.id, "do")});
        addOnce(handled, handler.on);
    }
    std::ranges::sort(handled);
    scope.site = around;
    return handlers;
}

} // namespace waza::compiled
