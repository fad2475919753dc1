#pragma once

#include "core/debug/cancels/follow_up.h"

#include <QCoreApplication>
#include <QStyledItemDelegate>

class QTableWidgetItem;

namespace waza::editor::graph {

/// Words and paints the cancel table's cells: the second skill, the way into it, and the verdict.
class CancelCells : public QStyledItemDelegate {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::CancelPanel)

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Texts. The name is the display role, and the whole story the accessible description.
    static constexpr int wayRole = Qt::UserRole;
    static constexpr int verdictRole = Qt::UserRole + 1;

    static QSize cellSize(const QFontMetrics& metrics);
    /// `isPunish`: the second skill is the opponent's.
    static QTableWidgetItem* cellOf(const debug::SkillPair& pair, bool isPunish);
    /// A row's last, which adds a follow-up. It is drawn as a button.
    static QTableWidgetItem* addingCell();
    static QTableWidgetItem* headerOf(const model::Skill& first, QFont font);
    static void showVerdict(QTableWidgetItem& cell, const debug::FollowUpVerdict& verdict,
                            bool isPunish);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace waza::editor::graph
