#pragma once

#include "core/runtime/world/event_log.h"

namespace waza::runtime {

/// What a Director has yet to do for the units of pinned characters. It is part of the world, so a
/// rollback takes it along. It holds names and no indices, so a reload leaves it as it is.
///
/// An event's `detail` is its unit's character, since the unit may be gone when its turn comes.
struct HookQueue {
    bool isUsed = false; ///< Some character is pinned.
    /// No hook has heard of these yet. A Send stands for any event that a handler can take.
    EventList forHooks;
    /// Sends and frame events. One with no unit has been dropped or handled.
    EventList forHandlers;
    /// Asked for by hooks and handlers. name: the state; detail: the skill.
    EventList switches;

    void clear() {
        forHooks.clear();
        forHandlers.clear();
        switches.clear();
    }
};

} // namespace waza::runtime
