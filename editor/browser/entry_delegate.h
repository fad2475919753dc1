#pragma once

#include "editor/browser/entry_tree.h"
#include "editor/browser/thumbnails.h"

#include <QLineEdit>
#include <QStyledItemDelegate>

#include <algorithm>

namespace waza::editor {

inline constexpr int idRole = Qt::UserRole;
inline constexpr int kindRole = Qt::UserRole + 1;
/// Tells the groups of skills apart. 0 for any other item.
inline constexpr int groupRole = Qt::UserRole + 2;
inline constexpr int problemRole = Qt::UserRole + 3;
/// Of a group: a hash of the ids and names that it lists.
inline constexpr int listingRole = Qt::UserRole + 4;

/// Paints an entry's thumbnail in place of its icon, unless that marks a problem. It hands a typed
/// name on, and leaves the item alone: that follows the document.
class EntryDelegate : public QStyledItemDelegate {
public:
    EntryDelegate(EntryTree& tree, Thumbnails& thumbnails)
        : QStyledItemDelegate(&tree), tree_(&tree), thumbnails_(&thumbnails) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& plain,
               const QModelIndex& index) const override {
        QStyleOptionViewItem option = plain;
        initStyleOption(&option, index);
        const auto kind = static_cast<Referent>(index.data(kindRole).toInt());
        if (const ObjectId id = index.data(idRole).toUInt(); id != 0 && kind != Referent::None) {
            const QPixmap picture =
                index.data(problemRole).toBool() ? QPixmap() : thumbnails_->of(id, kind);
            // An icon that is made of a pixmap does not grow.
            option.icon = picture.isNull()
                              ? option.icon.pixmap(plain.decorationSize, tree_->devicePixelRatio())
                              : picture;
            option.decorationSize = {Thumbnails::side, Thumbnails::side};
            option.features.setFlag(QStyleOptionViewItem::HasDecoration, !option.icon.isNull());
        }
        tree_->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, tree_);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        Q_EMIT tree_->renameTyped(index.data(idRole).toUInt(),
                                  qobject_cast<QLineEdit*>(editor)->text().trimmed());
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!qobject_cast<QLineEdit*>(editor)->isModified()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(),
                std::max(Thumbnails::side, option.fontMetrics.height() + 4)};
    }

private:
    EntryTree* tree_;
    Thumbnails* thumbnails_;
};

} // namespace waza::editor
