#include "editor/graph/cancel_panel.h"

#include "core/model/inheritance.h"
#include "editor/common/theme.h"
#include "editor/document/text.h"
#include "editor/graph/diagram/cancels.h"
#include "editor/graph/diagram/label.h"

#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QVBoxLayout>

namespace waza::editor {
namespace {

constexpr int transitionsRole = Qt::UserRole;
/// The open frames, as rectangles in a bar that is 1 long.
constexpr int barRole = Qt::UserRole + 1;
constexpr int widestCell = 170;

/// Draws a cell's frames as a bar under its text, so that a row reads like a timeline.
class CancelDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QRectF bar(option.rect.left() + 4, option.rect.bottom() - 6, option.rect.width() - 8,
                         4);
        const QVariantList parts = index.data(barRole).toList();
        if (!parts.isEmpty()) {
            painter->fillRect(bar, colors().line);
        }
        for (const QVariant& part : parts) {
            const QRectF open = part.toRectF();
            painter->fillRect(QRectF(bar.left() + open.left() * bar.width(), bar.top(),
                                     std::max(open.width() * bar.width(), 2.0), bar.height()),
                              trackColor("Window"));
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(6, 12);
    }
};

QString lineOf(const graph::Cancel& cancel, int length) {
    QStringList frames;
    for (const auto& [first, last] : cancel.frames) {
        if (first == 0 && last == length - 1) {
            frames += CancelPanel::tr("any");
        } else {
            frames += first == last ? QString::number(first)
                                    : QStringLiteral("%1–%2").arg(first).arg(last);
        }
    }
    QStringList trigger{fromUtf8(cancel.event), graph::shortCondition(fromUtf8(cancel.condition))};
    trigger.removeAll(QString());
    return QStringLiteral("%1\n%2")
        .arg(frames.join(QStringLiteral(", ")), trigger.join(QStringLiteral(" · ")))
        .trimmed();
}

QTableWidgetItem* cellOf(const std::vector<graph::Cancel>& cancels, const model::Skill& from,
                         const model::Skill& to) {
    QStringList lines;
    QVariantList transitions;
    QVariantList bar;
    const double length = from.length;
    for (const graph::Cancel& cancel : cancels) {
        lines += lineOf(cancel, from.length);
        transitions += cancel.transition;
        for (const auto& [first, last] : cancel.frames) {
            bar += QRectF(first / length, 0, (last + 1 - first) / length, 1);
        }
    }
    auto* item = new QTableWidgetItem(lines.join(u'\n'));
    item->setTextAlignment(Qt::AlignLeft | Qt::AlignTop);
    item->setToolTip(plainToolTip(
        QStringLiteral("%1 → %2\n%3").arg(fromUtf8(from.name), fromUtf8(to.name), item->text())));
    item->setData(transitionsRole, transitions);
    item->setData(barRole, bar);
    return item;
}

} // namespace

CancelPanel::CancelPanel(Workspace& workspace)
    : Panel(workspace), caption_(new QLabel), table_(new QTableWidget) {
    table_->setObjectName(QStringLiteral("cancelTable"));
    table_->setAccessibleName(tr("Cancel table"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setItemDelegate(new CancelDelegate(table_));
    table_->horizontalHeader()->setMaximumSectionSize(widestCell);
    caption_->setWordWrap(true);
    caption_->setMargin(6);
    caption_->setForegroundRole(QPalette::PlaceholderText);
    setFocusProxy(table_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(caption_);
    layout->addWidget(table_, 1);

    connect(&document(), &Document::changed, this, [this] {
        isStale_ = true;
        refresh();
    });
    connect(&document(), &Document::selectionChanged, this, &CancelPanel::refresh);
    connect(table_, &QTableWidget::itemSelectionChanged, this, &CancelPanel::selectCell);
}

void CancelPanel::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    refresh();
}

void CancelPanel::refresh() {
    if (!isVisible() || (!isStale_ && character_ == document().selection().character)) {
        return;
    }
    isStale_ = false;
    character_ = document().selection().character;
    const model::Character* character = document().character();
    const graph::CancelTable table =
        character == nullptr ? graph::CancelTable()
                             : graph::cancelTableOf(document().project(),
                                                    flattened(document().project(), *character));
    const QSignalBlocker quiet(table_);
    QStringList names;
    for (const model::Skill* skill : table.skills) {
        names += fromUtf8(skill->name);
    }
    table_->clearContents();
    table_->setRowCount(static_cast<int>(names.size()));
    table_->setColumnCount(static_cast<int>(names.size()));
    table_->setHorizontalHeaderLabels(names);
    table_->setVerticalHeaderLabels(names);
    for (const auto& [place, cancels] : table.cells) {
        table_->setItem(place.first, place.second,
                        cellOf(cancels, *table.skills[place.first], *table.skills[place.second]));
    }
    table_->resizeColumnsToContents();
    table_->resizeRowsToContents();
    caption_->setText(
        table.cells.empty()
            ? tr("No skill can be cancelled yet. Add a Window clip to a skill, and a "
                 "transition that asks for it with window(name).")
            : tr("The frames on which a row's skill can be cancelled into a column's."));
}

void CancelPanel::selectCell() {
    std::vector<ObjectId> ids;
    for (const QTableWidgetItem* item : table_->selectedItems()) {
        for (const QVariant& id : item->data(transitionsRole).toList()) {
            ids.push_back(id.toUInt());
        }
    }
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    document().select(std::move(ids));
}

} // namespace waza::editor
