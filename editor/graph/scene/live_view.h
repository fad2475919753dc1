#pragma once

#include "waza/world.h"

#include <QString>

#include <map>
#include <set>

namespace waza::editor {
class Transport;
}

namespace waza::editor::graph {

/// What the run says of the open character at the playhead. States are named as in the data.
struct LiveView {
    struct Layer {
        QString state;
        QString blocker; ///< A state of another layer that blocks it.
    };
    std::map<std::string, Layer> layers; ///< All, by name. The rest is of the open one.

    /// The skill preview plays this, and no state does. Nothing is lit then.
    QString statelessSkill;
    std::string state;
    QString skill;
    double progress = -1; ///< Of the skill, from 0 to 1. Below 0 with none.
    /// The transitions that the runtime would take now if their events came, and where they lead.
    std::set<ObjectId> open;
    std::set<std::string> reachable;

    /// A transition, redirect or keyframe, and the leaf that it was taken from.
    using Step = std::pair<ObjectId, std::string>;
    std::map<Step, double> flashes; ///< 1 on the tick itself, and fading.
    std::map<Step, int> timesTaken;
};

/// Empty unless the watched unit is of that character. Counting reads the whole history.
LiveView liveViewOf(const Transport& transport, UnitId unit, std::string_view character,
                    std::string_view layer, bool counts);

} // namespace waza::editor::graph
