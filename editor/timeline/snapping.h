#pragma once

#include "editor/timeline/timeline_geometry.h"

namespace waza::editor {

/// Turns the pointer's travel into whole frames, drawn to what is near.
class Snapping {
public:
    struct Step {
        int by = 0;
        std::optional<int> guide; ///< The target that an edge now lies on.
    };

    /// `edges` are the frames that move, and `targets` those that draw them.
    Snapping(std::vector<int> edges, std::vector<int> targets);

    /// `travel` is in frames. With `snaps` off, it is only rounded.
    Step step(const TimelineGeometry& geometry, double travel, bool snaps) const;

private:
    std::vector<int> edges_;
    std::vector<int> targets_;
};

} // namespace waza::editor
