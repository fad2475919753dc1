#pragma once

#include "editor/preview/painting.h"

namespace waza::editor::preview {

/// One unit over a stretch of ticks around the playhead.
struct Echoes {
    std::vector<Figure> figures; ///< One for each tick.
    int now = 0;                 ///< The index of the playhead's.
};

/// Up to `reach` ticks to either side of `tick`, and none after `lastTick`.
Echoes echoesOf(SceneReader& reader, UnitId unit, int tick, int reach, int lastTick);

/// The two poses before and the two after.
void paintOnionSkin(const Canvas& canvas, const Echoes& echoes, const Scene& scene);
/// A dot for each tick, so that their spacing shows the speed.
void paintTrail(const Canvas& canvas, const Echoes& echoes);
/// The units and hit shapes of `old` that are not as they are in `now`.
void paintGhost(const Canvas& canvas, const Scene& old, const Scene& now);

} // namespace waza::editor::preview
