#pragma once

#include "core/search/playtest.h"
#include "editor/lab/fight_rules.h"
#include "editor/lab/lab_page.h"

class QCheckBox;

namespace waza::editor::lab {

/// Runs the playtester, and lists its findings and then what it never reached.
class PlaytestPage : public LabPage {
    Q_OBJECT

public:
    explicit PlaytestPage(Workspace& workspace);

protected:
    void refresh() override;
    const model::Scenario* scenarioToSave(int row) const override;
    void playRow(int row) override;

private:
    void start();
    void take(search::PlaytestReport report, FightRules rules, std::size_t scenarios);
    void checkStale();
    void followJob();
    std::vector<PlaceList::Row> rowsOfReport() const;
    QString statusText() const;

    std::optional<search::PlaytestReport> report_;
    std::optional<FightRules> rules_; ///< Those that `report_` was played on.
    std::size_t scenarios_ = 0; ///< How many it had. A finding that is saved outdates nothing.
    QAction* run_;
    QAction* stop_;
    QWidget* runButton_;
    QWidget* stopButton_;
    QCheckBox* coverage_;
    Job job_;
};

} // namespace waza::editor::lab
