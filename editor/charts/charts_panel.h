#pragma once

#include "core/debug/measure/series.h"
#include "editor/charts/measurements.h"
#include "editor/common/lazy_panel.h"

#include <deque>

class QComboBox;
class QMenu;
class QStackedWidget;
class QToolButton;

namespace waza::editor {

class BarPlot;
class ExpressionEdit;
class LinePlot;
class Plot;
class RunCharts;

/// Charts of the run, and of the skills' frame data. It does no work while it is hidden.
class ChartsPanel : public LazyPanel {
    Q_OBJECT

public:
    explicit ChartsPanel(Workspace& workspace);
    ~ChartsPanel() override;

    /// The one that is shown.
    Plot& plot() const;
    /// Whether that is yet to catch up with the run or the project.
    bool isWorking() const;

protected:
    void seenChanged() override;

private:
    /// In the order of the list.
    enum class Chart : std::uint8_t {
        Values,
        DamageBySkill,
        TimeInStates,
        DamagePerSecond,
        DamageByLevel,
        DamagePerSecondByLevel,
    };

    void addControls();
    Chart chart() const;
    /// The chosen unit's name; empty for all.
    std::string unit() const;
    void listUnits();
    void listSeries();
    void addExpression(const QString& text);
    void showChart();
    void followRun();
    void refresh();
    /// Each returns what to say in place of the chart, if anything.
    QString plotRun();
    QString plotSkills();
    void plotLevels(const std::vector<const debug::FrameData*>& attacks);
    void exportPicture();

    std::unique_ptr<RunCharts> runCharts_;
    Measurements measurements_;
    QStringList expressions_;
    std::deque<debug::Series> byLevel_;
    QTimer nextRefresh_;

    QComboBox* charts_;
    QComboBox* units_;
    QToolButton* seriesButton_;
    QMenu* series_;
    ExpressionEdit* newExpression_;
    QStackedWidget* plots_;
    LinePlot* overTime_;
    BarPlot* bars_;
    LinePlot* overLevels_;
};

} // namespace waza::editor
