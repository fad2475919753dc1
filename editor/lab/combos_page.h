#pragma once

#include "editor/lab/combo_searcher.h"
#include "editor/lab/lab_page.h"

class QComboBox;

namespace waza::editor::lab {

/// The best combos and the infinites of one matchup.
class CombosPage : public LabPage {
    Q_OBJECT

public:
    explicit CombosPage(Workspace& workspace);

protected:
    void refresh() override;
    const model::Scenario* scenarioToSave(int row) const override;
    void playRow(int row) override;

private:
    struct Picker {
        ObjectId Matchup::* part;
        QComboBox* box;
    };

    void addActions();
    QWidget* newPickers();
    void followMatchup();
    void followSearcher();
    /// Its inputs were timed for the rules that an edit has changed.
    void leaveStaleReplay();
    void fillPickers();
    void selectRoute(const QString& route);
    QString statusText() const;
    void watch(const search::Combo& combo);

    ComboSearcher searcher_;
    Matchup picked_; ///< 0 for each part that follows what is open.
    Selection open_;
    ObjectId replayed_ = 0; ///< The draft of the last combo that was clicked.
    decltype(compiled::Project::fingerprint) replayedOn_{};
    bool wasArenaPicked_ = false;
    std::vector<Picker> pickers_;
    QLabel* change_;
    QAction* search_ = nullptr;
    QAction* deeper_ = nullptr;
    QAction* stop_ = nullptr;
    QAction* automatic_ = nullptr;
    std::vector<std::pair<QAction*, QWidget*>> buttons_;
};

} // namespace waza::editor::lab
