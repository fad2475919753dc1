#pragma once

#include "editor/charts/lazy_panel.h"
#include "editor/charts/measurements.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace waza::editor {

/// A sortable table of what each skill does, measured anew after every edit.
class FrameDataPanel : public LazyPanel {
    Q_OBJECT

public:
    explicit FrameDataPanel(Workspace& workspace);

protected:
    void seenChanged() override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void setUpTable();
    void fill();
    void fitColumns();
    /// Shares out the room that is left.
    void spreadColumns();
    void markOpenSkill();
    void open(const QTreeWidgetItem* item);
    const debug::FrameData& dataOf(const QTreeWidgetItem& item) const;
    void exportCsv();

    Measurements measurements_;
    QTreeWidget* table_;
    QLineEdit* search_;
    QCheckBox* onlyAttacks_;
    QLabel* status_;
    std::vector<int> widths_; ///< The least that each column needs.
};

} // namespace waza::editor
