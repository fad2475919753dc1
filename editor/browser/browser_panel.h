#pragma once

#include "editor/common/panel.h"

class QLineEdit;

namespace waza::editor {

class EntryTree;

/// All that the project holds: to find, open, create, duplicate, rename and delete.
class BrowserPanel : public Panel {
    Q_OBJECT

public:
    explicit BrowserPanel(Workspace& workspace);

    bool canDo(EditCommand command) const override;
    void perform(EditCommand command) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Create = std::function<ObjectId(model::Project&)>;

    void addCreateActions();
    void addCreateAction(Referent kind, const char* id, const QString& text,
                         const std::function<void()>& run);
    void addFindActions();
    void addKitActions();
    /// One undo step that selects what it made. Returns its id.
    ObjectId create(const QString& step, const Create& make);
    /// Opens and previews what the edit selects.
    void editAndOpen(const QString& step, const Document::Edit& change);
    void rename(ObjectId id, const QString& name);
    /// What can be done with entries of a kind; for None, all that can be created.
    void showMenu(Referent kind, QPoint at);

    QLineEdit* search_;
    EntryTree* tree_;
    std::vector<std::pair<Referent, QAction*>> creators_;
};

} // namespace waza::editor
