#pragma once

#include "core/debug/measure/totals.h"
#include "editor/charts/bar_plot.h"
#include "editor/charts/line_plot.h"
#include "editor/common/workspace.h"

namespace waza::editor {

/// Turns the run into lines and bars. It reads only what it has not read before.
///
/// A `unit` is a unit's name; an empty one stands for all. Only forget() works without a run.
class RunCharts : WorkspaceUser {
public:
    explicit RunCharts(Workspace& workspace) : WorkspaceUser(workspace) {}

    void forget(int tick);

    /// Works for a few milliseconds. Returns whether the plot is complete.
    bool plotValues(LinePlot& plot, const std::string& unit, const QStringList& expressions);
    std::vector<BarPlot::Bar> damageBySkill(const std::string& unit);
    std::vector<BarPlot::Bar> timeInStates(const std::string& unit);

private:
    /// The first tick that the charts leave out.
    int end() const;
    int axisLength() const;
    std::vector<debug::Probe> probesFor(const std::string& unit, const QStringList& expressions);
    std::optional<LinePlot::Band> bandAt(UnitId unit, int tick) const;
    /// Keeps those of the unit, and gives each its name and its lengths.
    std::vector<BarPlot::Bar> barsOf(std::vector<debug::Totals::Total>& totals,
                                     const std::string& unit) const;

    debug::Sampler sampler_;
    debug::Totals totals_;
    debug::Watches watches_;
    /// What the plot was last given in full: how far, and whose bands.
    std::optional<std::pair<int, UnitId>> plotted_;
};

} // namespace waza::editor
