#pragma once

#include "core/recording/run.h"

#include <QPoint>
#include <QStringList>

namespace waza::editor::preview {

/// A stretch of ticks in which a unit's stick and buttons did not change.
struct InputRow {
    int tick = 0;
    int ticks = 0;
    QPoint stick;
    QStringList pressed;  ///< On its first tick.
    QStringList held;     ///< Down since an earlier row.
    QStringList commands; ///< Recognised on its first tick.
};

/// The last few, the newest first. `world` is one of the run's.
std::vector<InputRow> inputRowsOf(const recording::Run& run, const World& world, UnitId unit);

} // namespace waza::editor::preview
