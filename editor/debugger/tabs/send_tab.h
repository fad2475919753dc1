#pragma once

#include "editor/debugger/run_view.h"

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace waza::editor {

class LineList;

/// Sends the watched unit an event, a status or a test hit, and shows what came of it.
class SendTab : public RunView {
    Q_OBJECT

public:
    explicit SendTab(Workspace& workspace);

protected:
    void forget(int tick) override;
    void refresh() override;

private:
    void addEventRow(QGridLayout& grid);
    void addStatusRow(QGridLayout& grid);
    void addHitRow(QGridLayout& grid);
    void offerNames();
    void offerPayload();
    void sendEvent();

    QWidget* form_;
    QComboBox* event_;
    QLineEdit* payload_;
    QComboBox* status_;
    QComboBox* attacker_;
    LineList* outcome_;
    Name offeredFor_; ///< The character whose events are listed.
};

} // namespace waza::editor
