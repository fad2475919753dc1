#include "editor/inspector/row_widget.h"

#include "core/edit/form/defaults.h"
#include "core/edit/form/field_edits.h"
#include "core/edit/symbols/scope.h"
#include "core/edit/timeline/timeline_items.h"
#include "editor/common/context_menu.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/advantage_field.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/text.h"
#include "editor/inspector/labels.h"
#include "editor/inspector/reference_field.h"
#include "editor/inspector/row_drag.h"
#include "editor/inspector/text_button.h"

#include <QContextMenuEvent>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>

namespace waza::editor {
namespace {

using RowForm = edit::FormRow::Form;

constexpr int rowIndent = 10;
constexpr int rowToolSize = 18;
constexpr int labelCharacters = 16;
/// A longer expression gets the panel's whole width, under its label.
constexpr std::size_t longestBesideLabel = 16;

/// Leaves the wheel to the panel.
class SteadySpinBox : public QSpinBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

bool isDeclaredField(const edit::FormRow& row) {
    return !row.cells.empty() && row.cells.front().aspect == edit::Cell::Aspect::Entry;
}

/// The name of a team's own field is not to be translated.
QString labelOfRow(const edit::FormRow& row) {
    return isDeclaredField(row) ? fromUtf8(row.label) : tableText(row.label);
}

void showLabel(QLabel& label, const edit::FormRow& row) {
    label.setText(onTwoLines(labelOfRow(row), label.fontMetrics(), label.width()));
    label.setToolTip(label.text().endsWith(u'…') ? plainToolTip(labelOfRow(row)) : QString());
}

const edit::Path* firstPathOf(const edit::FormRow& row) {
    if (!row.cells.empty()) {
        return &row.cells.front().sites.front().path;
    }
    return row.collection ? &row.collection->sites.front().path : nullptr;
}

} // namespace

RowWidget::RowWidget(FormEditor& editor, const edit::FormRow& row, QWidget* parent)
    : QWidget(parent), editor_(&editor), row_(row), grid_(new QGridLayout(this)),
      body_(new QWidget(this)), line_(new QHBoxLayout(body_)) {
    grid_->setContentsMargins(row.depth * rowIndent, 0, 0, 0);
    grid_->setSpacing(2);
    grid_->setColumnStretch(1, 1);
    line_->setContentsMargins({});
    line_->setSpacing(2);
    if (row.isElement()) {
        drag_ = new RowDrag(
            *addTool("menu", "field-menu", tr("Drag to move, or click for more"),
                     [this] { showMenu(body_->mapToGlobal(body_->rect().bottomLeft())); }));
    }
    if (row.form == RowForm::Pager) {
        addPager();
    } else if (row.cells.empty()) {
        addHeading();
    } else {
        addControls();
        addAdvantage();
    }
    if (allows(Command::Add)) {
        addTool("add", "add", tr("Add"), [this] { Q_EMIT commanded(Command::Add); });
    } else if (allows(Command::Remove) && row.form != RowForm::Link) {
        addTool("remove", "remove", tr("Remove"), [this] { Q_EMIT commanded(Command::Remove); });
    }
}

void RowWidget::addControls() {
    bool fillsLine = false;
    for (const edit::Cell& cell : row_.cells) {
        QWidget* widget = controls_.emplace_back(CellControl::create(*editor_, cell))->widget();
        const bool stretches = !widget->inherits("QCheckBox");
        line_->addWidget(widget, stretches ? 1 : 0);
        stops_.push_back(widget);
        fillsLine = fillsLine || stretches;
    }
    if (!fillsLine) {
        line_->addStretch(1);
        body_->setMinimumHeight(fontMetrics().height() + 4);
    }
    if (!row_.label.empty()) {
        label_ = new QLabel(this);
        label_->setObjectName(QStringLiteral("label"));
        label_->setTextFormat(Qt::PlainText);
        label_->setFixedWidth(fontMetrics().averageCharWidth() * labelCharacters -
                              row_.depth * rowIndent);
        showLabel(*label_, row_);
        grid_->addWidget(label_, 0, 0);
        if (!isTuplePart(row_.cells.back())) {
            controls_.back()->addHandle(*label_);
        }
    }
}

void RowWidget::addAdvantage() {
    const Type& hit = typeOf<model::Hit>();
    const bool isOnGuard = row_.field == hit.field("guard_stun");
    if (!isOnGuard && row_.field != hit.field("stun")) {
        return;
    }
    advantage_ = new AdvantageField(editor_->advantage(), isOnGuard);
    line_->addWidget(advantage_);
    stops_.push_back(advantage_);
    connect(advantage_, &AdvantageField::refused, this,
            [this](const QString& why) { editor_->refuse(row_.pointer, why); });
}

void RowWidget::showAdvantage() {
    // A preset's stun, or that of several hits, belongs to no one advantage.
    const std::vector<edit::FieldSite>& sites = row_.cells.back().sites;
    ObjectId hit = 0;
    if (const model::Skill* skill = editor_->workspace().document.skill();
        skill != nullptr && sites.size() == 1) {
        edit::forEachItemIn(*skill, [&](const auto& item) {
            hit = item.id == sites.front().object ? item.id : hit;
        });
    }
    advantage_->setHit(hit);
    advantage_->setVisible(hit != 0);
}

void RowWidget::addHeading() {
    const TextButton::Look plain = row_.form == RowForm::Section && row_.depth == 0
                                       ? TextButton::Look::Heading
                                       : TextButton::Look::Quiet;
    heading_ = new TextButton(row_.form == RowForm::Link ? TextButton::Look::Link : plain);
    heading_->setObjectName(QStringLiteral("heading"));
    line_->addWidget(heading_, 1);
    stops_.push_back(heading_);
    connect(heading_, &QAbstractButton::clicked, this, [this] {
        Q_EMIT commanded(allows(Command::Toggle) ? Command::Toggle : Command::Open);
    });
}

void RowWidget::addPager() {
    page_ = new SteadySpinBox;
    page_->setFocusPolicy(Qt::StrongFocus);
    page_->setKeyboardTracking(false);
    page_->setPrefix(tr("Page "));
    line_->addSpacing(rowToolSize + line_->spacing());
    line_->addWidget(page_, 1);
    stops_.push_back(page_);
    connect(page_, &QSpinBox::valueChanged, this,
            [this](int page) { Q_EMIT pageChosen(page - 1); });
}

QAbstractButton* RowWidget::addTool(const char* name, const char* iconName, const QString& tip,
                                    const std::function<void()>& run) {
    auto* tool = new QToolButton;
    tool->setObjectName(QString::fromLatin1(name));
    tool->setIcon(icon(QString::fromLatin1(iconName)));
    tool->setIconSize({12, 12});
    tool->setFixedSize(rowToolSize, rowToolSize);
    tool->setAutoRaise(true);
    tool->setToolTip(tip);
    tool->setAccessibleName(tip);
    // Taking the focus commits half-typed text before its list changes.
    tool->setFocusPolicy(Qt::StrongFocus);
    line_->addWidget(tool);
    stops_.push_back(tool);
    connect(tool, &QToolButton::clicked, this, run);
    return tool;
}

bool RowWidget::fits(const edit::FormRow& other) const {
    const auto alike = [](const edit::Cell& a, const edit::Cell& b) {
        return a.aspect == b.aspect && a.field == b.field && a.type == b.type &&
               a.level == b.level && a.cases == b.cases && a.entry.name == b.entry.name;
    };
    const edit::Path* path = firstPathOf(row_);
    const edit::Path* otherPath = firstPathOf(other);
    return other.form == row_.form && other.field == row_.field && other.depth == row_.depth &&
           other.isElement() == row_.isElement() &&
           std::ranges::equal(other.cells, row_.cells, alike) &&
           (path != nullptr && otherPath != nullptr ? *path == *otherPath
                                                    : other.pointer == row_.pointer);
}

bool RowWidget::allows(Command command) const {
    switch (command) {
    case Command::Toggle:
        return row_.form == RowForm::Section || row_.form == RowForm::More;
    case Command::Open:
        return row_.object != 0;
    case Command::Add:
        return row_.form == RowForm::Section && row_.collection;
    case Command::Remove:
        return row_.isElement();
    case Command::Revert:
        return row_.origin == model::Origin::Overridden;
    case Command::MoveUp:
        return row_.isElement() && *row_.element > 0;
    case Command::MoveDown:
        return row_.isElement() && *row_.element + 1 < row_.collection->size;
    case Command::FindUsages:
    case Command::RenameEverywhere:
        return nameCell() != nullptr;
    default:
        return !row_.cells.empty() && row_.cells.back().isExpression() && !isDeclaredField(row_) &&
               (row_.field->role == Role::Amount || row_.field->role == Role::AnyValue);
    }
}

const edit::Cell* RowWidget::nameCell() const {
    const auto found = std::ranges::find_if(row_.cells, edit::holdsName);
    return found == row_.cells.end() ? nullptr : &*found;
}

bool RowWidget::isTuplePart(const edit::Cell& cell) const {
    return row_.cells.size() > 1 && cell.field != row_.field && cell.type->kind == Kind::Number &&
           row_.cells.front().aspect == edit::Cell::Aspect::Value;
}

void RowWidget::setRow(const edit::FormRow& row) {
    if (row.origin != row_.origin) {
        update();
    }
    const bool turns = row.isOpen != row_.isOpen;
    row_ = row;
    setObjectName(fromUtf8(row.pointer));
    for (std::size_t i = 0; i < controls_.size(); ++i) {
        const edit::Cell& cell = row.cells[i];
        CellControl::Setting setting{row.pointer, tableText(row.field->label)};
        if (isTuplePart(cell)) {
            // X, Y, W, H and R read in any language; the first character of a Chinese word does
            // not.
            setting.prefix = fromUtf8(cell.field->label).section(u' ', -1).left(1);
            setting.title += u' ' + tableText(cell.field->label);
        } else if (cell.aspect == edit::Cell::Aspect::Level) {
            setting.prefix = tr("L%1").arg(cell.level + 1);
            setting.title = tr("%1, Level %2").arg(setting.title).arg(cell.level + 1);
        } else if (isDeclaredField(row)) {
            setting.title = labelOfRow(row);
        } else if (cell.field != row.field && cell.aspect == edit::Cell::Aspect::Value &&
                   row.cells.front().aspect == edit::Cell::Aspect::Value) {
            setting.title += u' ' + tableText(cell.field->label);
        } else if (row.cells.front().aspect == edit::Cell::Aspect::Key) {
            setting.title += QStringLiteral(" “%1”").arg(fromUtf8(row.cells.front().text));
        }
        controls_[i]->widget()->setAccessibleName(setting.title);
        controls_[i]->widget()->setToolTip(plainToolTip(fieldHelp(*cell.field)));
        controls_[i]->show(cell, std::move(setting));
    }
    if (row.field != nullptr) {
        setToolTip(plainToolTip(fieldHelp(*row.field)));
    }
    if (heading_ != nullptr) {
        showHeading(turns);
    } else if (page_ != nullptr) {
        const QSignalBlocker quiet(page_);
        const std::size_t pages =
            (row.collection->size + edit::formPageSize - 1) / edit::formPageSize;
        if (page_->maximum() != static_cast<int>(pages) || page_->suffix().isEmpty()) {
            page_->setRange(1, static_cast<int>(pages));
            page_->setSuffix(tr(" of %1").arg(pages));
        }
        if (const int page = static_cast<int>(*row.element) + 1; page_->value() != page) {
            page_->setValue(page);
        }
    }
    if (advantage_ != nullptr) {
        showAdvantage();
    }
    showOrigin();
    arrange();
}

void RowWidget::showOrigin() {
    if (allows(Command::Revert) && revert_ == nullptr) {
        revert_ = addTool("revert", "undo", tr("Overridden. Click to revert it."),
                          [this] { Q_EMIT commanded(Command::Revert); });
        setTabOrder(stops_[stops_.size() - 2], revert_);
    }
    if (revert_ != nullptr) {
        revert_->setVisible(allows(Command::Revert));
    }
    if (const bool isInherited = row_.origin == model::Origin::Inherited;
        font().italic() != isInherited) {
        QFont style;
        style.setItalic(isInherited);
        setFont(style);
        if (label_ != nullptr) {
            showLabel(*label_, row_);
        }
    }
}

void RowWidget::setRuled(bool isRuled) {
    if (isRuled != (grid_->contentsMargins().top() > 0)) {
        grid_->setContentsMargins(row_.depth * rowIndent, isRuled ? 6 : 0, 0, 0);
    }
}

void RowWidget::showHeading(bool turns) {
    if (const auto* sprite =
            row_.field != nullptr && row_.field->type->element == &typeOf<model::Sprite>()
                ? edit::find<model::Sprite>(editor_->project(), row_.object)
                : nullptr) {
        heading_->setIcon(spriteThumbnail(editor_->workspace().assets,
                                          edit::sheetInScope(editor_->project(), sprite->id),
                                          sprite->name));
    }
    if (allows(Command::Toggle) && (turns || heading_->icon().isNull())) {
        heading_->setIcon(
            icon(row_.isOpen ? QStringLiteral("field-open") : QStringLiteral("field-closed")));
    }
    if (row_.form == RowForm::More) {
        heading_->setLabel(tr("More fields"),
                           *row_.element > 0 ? QString::number(*row_.element) : QString());
    } else if (row_.form == RowForm::Section) {
        const std::size_t size = row_.collection ? row_.collection->size : 0;
        // Without a word, an empty list would read as the heading of the fields after it.
        QString empty;
        if (row_.collection) {
            const std::string_view meaning = edit::meaningOfEmpty(*row_.field);
            empty = meaning.empty() ? tr("none") : tableText(meaning);
        }
        heading_->setLabel(tableText(row_.label), size > 0 ? QString::number(size) : empty);
    } else {
        heading_->setLabel(row_.label.empty() ? QStringLiteral("#%1").arg(*row_.element + 1)
                                              : fromUtf8(row_.label));
    }
}

void RowWidget::arrange() {
    const std::size_t longest = longestBesideLabel / (advantage_ == nullptr ? 1 : 3);
    const bool isWide =
        row_.cells.size() > 2 || (!row_.cells.empty() && row_.cells.back().isExpression() &&
                                  row_.cells.back().text.size() > longest);
    const bool isStacked = label_ == nullptr || isWide;
    if (std::exchange(isStacked_, isStacked) != isStacked) {
        grid_->removeWidget(body_);
        grid_->addWidget(body_, isStacked && label_ != nullptr ? 1 : 0, isStacked ? 0 : 1, 1,
                         isStacked ? 2 : 1);
    }
}

void RowWidget::setProblem(const std::optional<Diagnostic>& problem, const std::string& pointer) {
    std::optional<Diagnostic> shown = problem;
    const bool isAnswer = editor_->answer() && editor_->answer()->pointer == row_.pointer;
    const bool isCompact = row_.object != 0 && !row_.cells.empty() &&
                           row_.cells.front().aspect == edit::Cell::Aspect::Value;
    for (std::size_t i = 0; i < controls_.size(); ++i) {
        CellControl& control = *controls_[i];
        const bool isPart = isTuplePart(control.cell());
        const bool isOwn =
            isAnswer ? control.isPending() || control.widget()->hasFocus()
            : isPart ? pointer == row_.pointer || pointer.ends_with('/' + std::to_string(i))
                     : i == (isCompact ? 0 : controls_.size() - 1);
        control.setProblem(isOwn ? problem : std::nullopt);
        if (control.isPending() && control.cell().isExpression() && !isAnswer) {
            shown = control.typedProblem();
        }
    }
    if (shown && note_ == nullptr) {
        note_ = plainLabel("note");
        note_->setMinimumWidth(1);
        grid_->addWidget(note_, 2, 0, 1, 2);
        for (LineField* field : body_->findChildren<LineField*>()) {
            field->keepInView(*note_);
        }
    }
    if (note_ != nullptr) {
        showNote(*note_, shown);
    }
    showCreation(problem.has_value());
}

void RowWidget::showCreation(bool hasProblem) {
    const edit::Cell* cell = nullptr;
    CellControl* control = nullptr;
    for (const std::unique_ptr<CellControl>& each : controls_) {
        if (hasProblem && each->cell().refersTo() != Referent::None &&
            edit::canCreateInScope(editor_->project(), each->cell().sites.front().object,
                                   each->cell().refersTo(), each->cell().text)) {
            control = each.get();
            cell = &control->cell();
        }
    }
    if (control != nullptr && creation_ == nullptr) {
        creation_ = new TextButton(TextButton::Look::Link, this);
        creation_->setObjectName(QStringLiteral("create"));
        creation_->setIcon(icon(QStringLiteral("add")));
        grid_->addWidget(creation_, 3, 0, 1, 2);
        setTabOrder(stops_.back(), creation_);
        stops_.push_back(creation_);
        connect(creation_, &QAbstractButton::clicked, control,
                [control] { control->createReferent(fromUtf8(control->cell().text)); });
    }
    if (creation_ != nullptr) {
        creation_->setVisible(control != nullptr);
    }
    if (cell != nullptr) {
        creation_->setLabel(
            tr("Create %1 “%2”").arg(referentLabel(cell->refersTo()), fromUtf8(cell->text)));
    }
}

void RowWidget::release() {
    for (const std::unique_ptr<CellControl>& control : controls_) {
        control->release();
    }
    if (advantage_ != nullptr) {
        advantage_->revert();
    }
}

QWidget* RowWidget::firstControl() const {
    return stops_[row_.isElement() ? 1 : 0];
}

QString RowWidget::helpFor(const QWidget* part) const {
    for (const std::unique_ptr<CellControl>& control : controls_) {
        if (control->widget() == part) {
            return fieldHelp(*control->cell().field);
        }
    }
    return row_.field == nullptr ? QString() : fieldHelp(*row_.field);
}

void RowWidget::showMenu(const QPoint& at) {
    const std::vector<std::pair<Command, QString>> entries{
        {Command::Open, tr("Inspect on Its Own")},
        {Command::Add, tr("Add")},
        {Command::AddLevel, tr("Add Level")},
        {Command::MoveUp, tr("Move Up")},
        {Command::MoveDown, tr("Move Down")},
        {Command::Remove, tr("Remove")},
        {Command::Revert, tr("Revert")},
        {Command::FindUsages, tr("Find Usages")},
        {Command::RenameEverywhere, tr("Rename Everywhere…")}};
    if (std::ranges::none_of(entries, [&](const auto& entry) { return allows(entry.first); })) {
        return;
    }
    QMenu* menu = newContextMenu(*this);
    for (const auto& [command, text] : entries) {
        if (allows(command)) {
            menu->addAction(text, this, [this, chosen = command] { Q_EMIT commanded(chosen); });
        }
    }
    menu->popup(at);
}

void RowWidget::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

void RowWidget::paintEvent(QPaintEvent* /*event*/) {
    if (grid_->contentsMargins().top() > 0) {
        QPainter(this).fillRect(0, 2, width(), 1, colors().line);
    }
}

} // namespace waza::editor
