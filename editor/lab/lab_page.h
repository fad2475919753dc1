#pragma once

#include "editor/common/widgets/place_list.h"
#include "editor/common/workspace.h"

class QLabel;
class QToolButton;

namespace waza::editor::lab {

/// One tab of the Combo Lab: a list of found scenarios, which the user plays and saves.
class LabPage : public QWidget, public WorkspaceUser {
    Q_OBJECT

Q_SIGNALS:
    void attentionWanted();
    void noticed(const QString& text);

protected:
    /// `id` begins the names of its widgets and of its command that saves.
    LabPage(Workspace& workspace, const std::string& id, const QString& title,
            const QString& saveText);

    /// Those of `top`, then the list and its status, and then `buttons` beside the one that saves.
    void layOut(std::initializer_list<QWidget*> top, std::initializer_list<QWidget*> buttons);
    PlaceList& list() const { return *list_; }
    void setStatus(const QString& text);

    /// Fills the widgets. It is called only while the page is visible.
    virtual void refresh() = 0;
    void invalidate();
    /// Null for none.
    virtual const model::Scenario* scenarioToSave(int row) const = 0;
    virtual void playRow(int row) = 0;

    /// Waits until the project is checked. Where it has errors, it says so.
    bool mayUseProject();
    /// Opens it in the preview as a draft, or says why not.
    void play(const model::Scenario& scenario, std::function<void()> ready);

    static QToolButton* textButton(QAction* action);
    static void tint(QLabel& label, const QColor& color);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void saveChosen();
    void enableSaving();
    void showMenu(QPoint position);

    PlaceList* list_;
    QLabel* status_;
    QAction* save_;
};

} // namespace waza::editor::lab
