#pragma once

#include "editor/common/panel.h"

class QLabel;
class QTableWidget;

namespace waza::editor {

/// The open character's skills against themselves: when a row's skill can be cancelled into a
/// column's. Choosing a cell selects its transitions.
class CancelPanel : public Panel {
    Q_OBJECT

public:
    explicit CancelPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void selectCell();

    QLabel* caption_;
    QTableWidget* table_;
    ObjectId character_ = 0;
    bool isStale_ = true;
};

} // namespace waza::editor
