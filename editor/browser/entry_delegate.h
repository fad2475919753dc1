#pragma once

#include "editor/browser/entry_tree.h"
#include "editor/browser/thumbnails.h"

#include <QLineEdit>
#include <QPainter>
#include <QStaticText>
#include <QStyledItemDelegate>

#include <algorithm>
#include <map>
#include <utility>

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
        // The style would lay the text out three times in each paint.
        const QString text = std::exchange(option.text, {});
        const QStyle& style = *tree_->style();
        style.drawControl(QStyle::CE_ItemViewItem, &option, painter, tree_);
        const int margin = style.pixelMetric(QStyle::PM_FocusFrameHMargin, &option, tree_) + 1;
        const QRect room = style.subElementRect(QStyle::SE_ItemViewItemText, &option, tree_)
                               .adjusted(margin, 0, -margin, 0);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setFont(option.font);
        painter->setPen(
            option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawStaticText(room.left(),
                                option.rect.top() +
                                    (option.rect.height() - option.fontMetrics.height() + 1) / 2,
                                labelOf(text, option, room.width()));
        painter->restore();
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
    const QStaticText& labelOf(const QString& text, const QStyleOptionViewItem& option,
                               int width) const {
        constexpr std::size_t mostLabels = 500;
        if (labels_.size() > mostLabels) {
            labels_.clear();
        }
        const auto [label, isNew] = labels_.try_emplace({width, text, option.font});
        if (isNew) {
            label->second.setTextFormat(Qt::PlainText);
            label->second.setText(option.fontMetrics.elidedText(text, option.textElideMode, width));
        }
        return label->second;
    }

    mutable std::map<std::tuple<int, QString, QFont>, QStaticText> labels_;
    EntryTree* tree_;
    Thumbnails* thumbnails_;
};

} // namespace waza::editor
