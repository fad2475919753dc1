#pragma once

#include "core/balance/balance.h"
#include "editor/document/jobs.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace waza::editor {

/// Shows what a CSV file would change. It can be accepted only while the file has no errors.
class BalanceDialog : public QDialog {
    Q_OBJECT

public:
    BalanceDialog(QWidget& parent, Jobs& jobs, model::Project project, QString file);

    const std::vector<balance::Change>& changes() const { return proposal_.changes; }

private:
    void read();
    void showChanges();
    void showProblems();

    Jobs* jobs_;
    model::Project project_;
    QString file_;
    balance::Proposal proposal_;
    QLabel* summary_;
    QComboBox* mark_;
    QTreeWidget* changes_;
    QListWidget* problems_;
    QPushButton* apply_ = nullptr;
};

} // namespace waza::editor
