#pragma once

#include "editor/debugger/history_model.h"
#include "editor/debugger/run_view.h"

class QLabel;
class QLineEdit;
class QMenu;
class QTableView;

namespace waza::editor {

/// What happened and why. Choosing a row moves the playhead to it.
class HistoryTab : public RunView {
    Q_OBJECT

public:
    explicit HistoryTab(Workspace& workspace);

    QWidget* tools() override { return tools_; }

protected:
    void forget(int tick) override;
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpTable();
    void fillFilterMenu(QMenu& menu);
    void askToExport();
    void exportTo(const QString& file);
    void choose(const QModelIndex& index);
    void followPlayhead();
    void showDetail();
    void fitColumns();

    HistoryModel model_;
    debug::HistoryFilter filter_;
    bool isOnlyWatched_ = false;
    bool isBusy_ = false; ///< The current row is not the user's choice.
    int shownRow_ = -1;
    QTimer catchingUp_;
    QTableView* table_;
    QLabel* empty_;
    QLabel* detail_; ///< The chosen row in full, where the table cuts it short.
    QWidget* tools_;
    QLineEdit* search_;
};

} // namespace waza::editor
