#pragma once

#include "core/debug/explain/phrase.h"
#include "waza/diagnostic.h"

#include <QStyledItemDelegate>

class QComboBox;
class QHBoxLayout;

// The look that the debugger's tabs share.
namespace waza::editor {

QString textOf(const debug::Phrase& phrase);
QString textOf(const debug::Phrases& phrases);
/// Empty where there is none.
QString firstMessage(const Diagnostics& diagnostics);

/// Paints low lines. What stands between backquotes stands out, and the quotes are left out.
class PhraseDelegate : public QStyledItemDelegate {
public:
    enum class Overflow : std::uint8_t { Elide, Wrap };

    explicit PhraseDelegate(QObject* parent, Overflow overflow = Overflow::Elide)
        : QStyledItemDelegate(parent), overflow_(overflow) {}

    /// A bool: the line is faint.
    static constexpr int faintRole = Qt::UserRole + 100;
    /// A bool: where the text does not fit, its start is cut off.
    static constexpr int keepsEndRole = faintRole + 1;
    /// A bool: the text wraps, whatever the overflow is.
    static constexpr int wrapsRole = faintRole + 2;
    static int rowHeight(const QFontMetrics& metrics) { return metrics.height() + 3; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// The height of the cell, wrapped to that width.
    int wrappedHeight(const QStyleOptionViewItem& option, const QModelIndex& index,
                      int width) const;

private:
    Overflow overflow_;
};

/// Keeps the present choice where it can, and does nothing if the list is the same.
void offerChoices(QComboBox& box, const QStringList& choices);
/// A row with no margins. The widget owns it.
QHBoxLayout* tightRow(QWidget* owner);

} // namespace waza::editor
