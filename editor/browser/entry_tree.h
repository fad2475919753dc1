#pragma once

#include "editor/browser/skill_groups.h"
#include "editor/common/workspace.h"

#include <QTreeWidget>

namespace waza::editor {

/// The project's settings and its lists, as a tree that shares the document's selection.
class EntryTree : public QTreeWidget, WorkspaceUser {
    Q_OBJECT

public:
    explicit EntryTree(Workspace& workspace);

    /// Hides what does not have `text` in its name.
    void setFilter(const QString& text);
    /// Null where the tree does not show that object.
    QTreeWidgetItem* itemOf(ObjectId id) const;
    /// Without the project's own entry, which can be neither renamed nor removed.
    std::vector<ObjectId> selectedEntries() const;
    /// The kind of an entry or of a heading's entries. None for the project, and for no item.
    static Referent kindOf(const QTreeWidgetItem* item);
    /// Those that have a heading, in order.
    static std::vector<Referent> kinds();
    static QIcon iconOf(Referent kind);
    void beginRename(ObjectId id);
    /// Selects the first entry that the filter leaves.
    void selectFirstMatch();
    /// Shows the selected skill or scenario in the preview, unless that would leave a fight.
    void previewSelection();

Q_SIGNALS:
    void renameTyped(waza::ObjectId id, const QString& name);

protected:
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    /// Makes the children of `parent` these objects, keeping the items that it has for them.
    void fill(QTreeWidgetItem& parent, const std::vector<View>& objects, Referent kind);
    /// Where there are several characters, their skills stand under a heading for each.
    void fillSkills(QTreeWidgetItem& heading);
    void remove(QTreeWidgetItem* item);
    /// Gives all entries their plain icons, in the theme's colours.
    void paintIcons();
    void decorate();
    void followSelection();
    void pushSelection();

    QString filter_;
    SkillGroups groups_;
    // What the items show, so that an edit touches only those that it changes.
    model::Project listed_;
    QHash<ObjectId, QTreeWidgetItem*> items_;
    std::set<ObjectId> bold_;
    Diagnostics problems_;
    std::set<ObjectId> decorated_;
    bool isDecorated_ = false;
    bool isFollowing_ = false; ///< The document is changing the tree, not the user.
};

} // namespace waza::editor
