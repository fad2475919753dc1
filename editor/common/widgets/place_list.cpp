#include "editor/common/widgets/place_list.h"

#include "core/edit/objects.h"
#include "core/edit/timeline/own_tracks.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/text.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace waza::editor {
namespace {

/// Empty for an object that its owner and its field describe well enough.
QString captionOf(View object) {
    const Type& type = object.type();
    const View named = edit::namedPartOf(object);
    if (const Field* name = named.type().field("name");
        name != nullptr && !named[*name].as<std::string>().empty()) {
        return fromUtf8(named[*name].as<std::string>());
    }
    if (&type == &typeOf<model::Track>()) {
        return fromUtf8(edit::typeTitleOf(object.as<model::Track>()));
    }
    if (&type == &typeOf<model::Transition>()) {
        QStringList from;
        for (const std::string& state : object.as<model::Transition>().from) {
            from.append(fromUtf8(state));
        }
        return from.join(u", ") + QStringLiteral(" → ") +
               fromUtf8(object.as<model::Transition>().to);
    }
    if (&type == &typeOf<model::Control>()) {
        return PlaceList::tr("key %1").arg(fromUtf8(object.as<model::Control>().key));
    }
    if (const Field* tick = type.field("tick")) {
        return PlaceList::tr("tick %1").arg(object[*tick].as<int>());
    }
    const Field* frame = type.field(type.field("start") != nullptr ? "start" : "frame");
    return frame == nullptr ? QString() : PlaceList::tr("frame %1").arg(object[*frame].as<int>());
}

const Field* fieldOrSpliced(const Type& type, std::string_view key) {
    for (const Field& field : type.fields) {
        const Field* found = field.key == key ? &field : nullptr;
        if (field.isSpliced) {
            found = fieldOrSpliced(*field.type, key);
        }
        if (found != nullptr) {
            return found;
        }
    }
    return nullptr;
}

/// The text wraps; below it, dimmed, stands where it is.
class PlaceDelegate : public QStyledItemDelegate {
public:
    explicit PlaceDelegate(PlaceList& list) : QStyledItemDelegate(&list), list_(&list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PlaceList::Row& row = list_->rows()[index.row()];
        const int width = list_->viewport()->width();
        const QRect room(0, 0, width - indent(row) - margin, 0);
        const auto heightOf = [&](const QString& text) {
            return option.fontMetrics.boundingRect(room, Qt::TextWordWrap, text).height();
        };
        const int below = isPath(row) ? option.fontMetrics.height() : heightOf(row.where);
        return {width, heightOf(row.text) + (row.where.isEmpty() ? 0 : below) + 2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PlaceList::Row& row = list_->rows()[index.row()];
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor tint = colors().accent;
            tint.setAlpha(list_->hasFocus() ? 70 : 40);
            painter->fillRect(option.rect, tint);
        }
        if (!row.figure.isEmpty()) {
            paintFigure(*painter, option, row);
        } else if (row.severity) {
            severityIcon(*row.severity)
                .paint(painter, QRect(option.rect.topLeft() + QPoint(6, margin), QSize(16, 16)));
        }
        const QRect area = option.rect.adjusted(indent(row), margin, -margin, -margin);
        painter->setPen(colors().text);
        painter->drawText(area, Qt::TextWordWrap, row.text);
        painter->setPen(colors().dimText);
        if (isPath(row)) {
            painter->drawText(
                area, Qt::AlignBottom,
                option.fontMetrics.elidedText(row.where, Qt::ElideMiddle, area.width()));
        } else {
            painter->drawText(area, static_cast<int>(Qt::AlignBottom) | Qt::TextWordWrap,
                              row.where);
        }
    }

private:
    static constexpr int margin = 4;
    static constexpr int figureWidth = 48;

    /// A path is cut to one line. What stands beside a figure wraps.
    static bool isPath(const PlaceList::Row& row) { return row.figure.isEmpty(); }
    static int indent(const PlaceList::Row& row) {
        return row.figure.isEmpty() ? (row.severity ? 28 : 8) : figureWidth + 2 * margin;
    }

    static void paintFigure(QPainter& painter, const QStyleOptionViewItem& option,
                            const PlaceList::Row& row) {
        QFont font = option.font;
        font.setBold(true);
        const double fit = 1.0 * figureWidth / QFontMetrics(font).horizontalAdvance(row.figure);
        font.setPointSizeF(QFontInfo(font).pointSizeF() * std::min(fit, 1.4));
        painter.save();
        painter.setFont(font);
        painter.setPen(row.severity ? colors().warning : colors().text);
        painter.drawText(QRect(option.rect.left() + margin, option.rect.top(), figureWidth,
                               option.rect.height()),
                         Qt::AlignCenter, row.figure);
        painter.restore();
    }

    PlaceList* list_;
};

} // namespace

QString describePlace(const model::Project& project, const Place& place) {
    QStringList parts;
    if (const std::optional<edit::Path> path = edit::pathOf(project, place.object)) {
        for (std::size_t depth = 1; depth <= path->size(); ++depth) {
            const View each = edit::viewAt(project, std::span(*path).first(depth));
            parts.append(each.object() == nullptr ? QString() : captionOf(each));
        }
        const std::string key = place.field.substr(0, place.field.find('/'));
        if (const Field* field = fieldOrSpliced(edit::viewAt(project, *path).type(), key)) {
            parts.append(tableText(field->label));
        }
    }
    parts.removeAll(QString());
    QString text = parts.join(u" › ");
    if (place.line > 0) {
        const QString file = fromPath(toPath(fromUtf8(place.file)).filename());
        text += QStringLiteral("  (%1:%2)").arg(file, QString::number(place.line));
    }
    return text.trimmed();
}

PlaceList::PlaceList(Document& document, QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new PlaceDelegate(*this));
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    const auto go = [this, &document](const QModelIndex& index) {
        // A copy: revealing can change the rows.
        const Place place = rows_[index.row()].place;
        Q_EMIT chosen(index.row());
        if (place.object != 0 && edit::pathOf(document.project(), place.object)) {
            document.reveal(place);
        }
    };
    connect(this, &QListWidget::clicked, this, go);
    connect(this, &QListWidget::activated, this, go);
}

void PlaceList::setRows(std::vector<Row> rows) {
    if (rows == rows_) {
        return;
    }
    clear();
    rows_ = std::move(rows);
    for (const Row& row : rows_) {
        auto* item = new QListWidgetItem(row.text, this);
        item->setToolTip(plainToolTip((row.text + u'\n' + row.where).trimmed()));
    }
}

void PlaceList::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

void PlaceList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (rows_.empty()) {
        QPainter painter(viewport());
        paintAdvice(painter, viewport()->rect(), 16, emptyText_);
    }
}

} // namespace waza::editor
