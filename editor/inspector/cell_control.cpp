#include "editor/inspector/cell_control.h"

#include "core/edit/form/defaults.h"
#include "core/edit/symbols/scope.h"
#include "editor/common/style/icons.h"
#include "editor/common/widgets/expression_edit.h"
#include "editor/common/widgets/whole_text.h"
#include "editor/document/text.h"
#include "editor/inspector/labels.h"
#include "editor/inspector/picker_fields.h"
#include "editor/inspector/reference_field.h"
#include "editor/inspector/scrubber.h"

#include <QCheckBox>
#include <QComboBox>
#include <QStylePainter>
#include <QWheelEvent>

namespace waza::editor {
namespace {

using CellAspect = edit::Cell::Aspect;

class TickControl : public CellControl {
public:
    explicit TickControl(FormEditor& editor) : CellControl(editor), box_(new QCheckBox) {
        connect(box_, &QCheckBox::clicked, this, [this] {
            toggle();
            showCell();
        });
    }

    QWidget* widget() const override { return box_; }

private:
    void showCell() override {
        const Qt::CheckState agreed = cell().text == "true" ? Qt::Checked : Qt::Unchecked;
        box_->setCheckState(cell().isMixed ? Qt::PartiallyChecked : agreed);
        const bool isAbsent = cell().aspect == CellAspect::Presence && cell().text == "false";
        box_->setText(isAbsent ? tableText(edit::meaningOfEmpty(*cell().field)) : QString());
    }

    QCheckBox* box_;
};

/// Leaves the wheel to the panel, and elides a long choice.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip && shownText() != wholeText()) {
            showWholeText(*this, *event, wholeText());
            return true;
        }
        return QComboBox::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        option.currentText = shownText();
        if (currentIndex() < 0) {
            option.palette.setBrush(QPalette::ButtonText, palette().placeholderText());
        }
        painter.setPen(option.palette.buttonText().color());
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

private:
    QString wholeText() const { return currentIndex() < 0 ? placeholderText() : currentText(); }

    QString shownText() const {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                   QStyle::SC_ComboBoxEditField, this);
        return fontMetrics().elidedText(wholeText(), Qt::ElideRight, room.width() - 2);
    }
};

class ChoiceControl : public CellControl {
public:
    ChoiceControl(FormEditor& editor, const edit::Cell& first)
        : CellControl(editor), box_(new SteadyComboBox) {
        box_->setFocusPolicy(Qt::StrongFocus);
        box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box_->setMaxVisibleItems(24);
        for (const std::string_view choice : first.choices()) {
            box_->addItem(choiceLabel(choice), fromUtf8(choice));
        }
        connect(box_, &QComboBox::activated, this, [this](int index) {
            set(box_->itemData(index).toString().toStdString());
            showCell();
        });
    }

    QWidget* widget() const override { return box_; }

private:
    void showCell() override {
        const QString text = fromUtf8(cell().text);
        box_->setPlaceholderText(cell().isMixed             ? CellControl::tr("mixed")
                                 : box_->findData(text) < 0 ? text
                                                            : QString());
        box_->setCurrentIndex(box_->findData(text));
    }

    QComboBox* box_;
};

/// Everything that is typed: numbers, texts, names, expressions and JSON.
class LineControl : public CellControl {
public:
    LineControl(FormEditor& editor, const edit::Cell& first)
        : CellControl(editor), field_(createField(first)), scrubber_(new Scrubber(*field_)) {
        connect(field_, &LineField::committed, this, [this](const QString& text) {
            isRefused_ = !set(text.toStdString());
            if (isRefused_) {
                field_->setPending(text);
            }
        });
        connect(field_, &QLineEdit::textChanged, this, [this] {
            if (std::exchange(isRefused_, false)) {
                this->editor().forgetAnswer();
            }
        });
        connectScrubber();
        if ((first.type->kind == Kind::Scalar && first.aspect == CellAspect::Value) ||
            (first.aspect == CellAspect::Entry && first.isExpression())) {
            tick_ = field_->addAction(QIcon(), QLineEdit::LeadingPosition);
            connect(tick_, &QAction::triggered, this, &LineControl::toggle);
        }
    }

    QWidget* widget() const override { return field_; }
    void addHandle(QWidget& label) override { scrubber_->addHandle(label); }
    bool isPending() const override { return field_->isPending(); }

    void release() override {
        if (field_->isPending() && !isRefused_) {
            editor().applyLater(stepName(), changeTo(field_->text().toStdString()));
        }
        isRefused_ = false;
        field_->revert();
    }

    void setProblem(const std::optional<Diagnostic>& problem) override {
        const std::optional<Diagnostic> shown = typedProblem() ? typedProblem() : problem;
        field_->setOutline(shown ? severityColor(shown->severity) : QColor());
        if (expression_ != nullptr) {
            expression_->setProblem(problem);
        }
    }

    std::optional<Diagnostic> typedProblem() const override {
        return expression_ != nullptr && isPending() ? expression_->problem() : std::nullopt;
    }

private:
    LineField* createField(const edit::Cell& first) {
        Workspace& workspace = editor().workspace();
        const Referent what = first.refersTo();
        if (first.isExpression()) {
            expression_ = new ExpressionEdit(workspace);
            connect(expression_, &ExpressionEdit::typedProblemChanged, &editor(),
                    &FormEditor::notesChanged, Qt::QueuedConnection);
            return expression_;
        }
        if (what == Referent::ImageFile || what == Referent::SoundFile ||
            what == Referent::ModelFile) {
            return new FileField(workspace.document, what);
        }
        if (first.field == typeOf<model::Control>().field("key")) {
            return new KeyField;
        }
        if (first.field->key == "color") {
            return new ColorField;
        }
        if (what == Referent::None) {
            return new LineField;
        }
        reference_ = new ReferenceField(workspace, what);
        connect(reference_, &ReferenceField::creationWanted, this, &CellControl::createReferent);
        return reference_;
    }

    void connectScrubber() {
        const auto nudge = [this](Fixed by) {
            return [cell = cell(), by](model::Project& project) {
                return edit::nudgeCell(project, cell, by);
            };
        };
        Document* document = &editor().workspace().document;
        connect(scrubber_, &Scrubber::dragged, this, [this, nudge](Fixed by) {
            field_->commit();
            editor().drag(std::string(setting().pointer), nudge(by));
        });
        connect(scrubber_, &Scrubber::dropped, this,
                [this, document] { document->commitDrag(stepName()); });
        connect(scrubber_, &Scrubber::cancelled, document, &Document::cancelDrag);
        connect(scrubber_, &Scrubber::stepped, this, [this, nudge](Fixed by) {
            field_->commit();
            editor().apply(stepName(), std::string(setting().pointer), nudge(by));
        });
    }

    QString placeholder() const {
        if (cell().isMixed) {
            return CellControl::tr("mixed");
        }
        if (const std::string_view meaning = edit::meaningOfEmpty(*cell().field);
            !meaning.empty() && cell().type == cell().field->type) {
            return tableText(meaning);
        }
        if (expression_ != nullptr && cell().field->role == Role::Action) {
            return QStringLiteral("hp -= 1");
        }
        return cell().aspect == CellAspect::Meta ? QStringLiteral("JSON") : QString();
    }

    void showCell() override {
        const ObjectId object = cell().sites.front().object;
        const bool hasUnit = setting().prefix.isEmpty() && cell().aspect != CellAspect::Key;
        // Words in place of a number take no unit.
        const bool isWorded = cell().text.empty() && !cell().isMixed &&
                              !Fixed::parse(placeholder().toStdString()) &&
                              !placeholder().isEmpty();
        const QString unit = hasUnit && !isWorded ? tableText(cell().field->unit) : QString();
        if (expression_ != nullptr) {
            expression_->setContext(object, cell().field->role);
            expression_->setUnit(unit);
        } else {
            field_->setSuffix(unit);
        }
        field_->setPrefix(setting().prefix);
        field_->setValue(fromUtf8(cell().text));
        field_->setPlaceholderText(placeholder());
        if (reference_ != nullptr) {
            reference_->setContext(object,
                                   cell().aspect == CellAspect::Key ? nullptr : cell().field);
        }
        if (tick_ != nullptr) {
            tick_->setVisible(cell().text == "true" || cell().text == "false");
            tick_->setIcon(icon(cell().text == "true" ? QStringLiteral("field-true")
                                                      : QStringLiteral("field-false")));
        }
        scrubber_->setStep(edit::dragStep(cell()), cell().type->kind == Kind::Whole);
    }

    ExpressionEdit* expression_ = nullptr;
    ReferenceField* reference_ = nullptr;
    LineField* field_;
    Scrubber* scrubber_;
    QAction* tick_ = nullptr; ///< Shown while a scalar is a truth value.
    bool isRefused_ = false;
};

} // namespace

std::unique_ptr<CellControl> CellControl::create(FormEditor& editor, const edit::Cell& cell) {
    if (cell.aspect == CellAspect::Presence ||
        (cell.aspect == CellAspect::Value && cell.type->kind == Kind::Flag)) {
        return std::make_unique<TickControl>(editor);
    }
    if (!cell.choices().empty()) {
        return std::make_unique<ChoiceControl>(editor, cell);
    }
    return std::make_unique<LineControl>(editor, cell);
}

void CellControl::show(const edit::Cell& cell, Setting setting) {
    if (cell.sites != cell_.sites && !cell_.sites.empty()) {
        release();
    }
    cell_ = cell;
    setting_ = std::move(setting);
    showCell();
}

QString CellControl::stepName() const {
    if (cell_.aspect == CellAspect::Key || cell_.defines() != Referent::None) {
        return tr("Rename “%1”").arg(fromUtf8(cell_.text));
    }
    return tr("Set %1").arg(setting_.title);
}

FormEditor::Change CellControl::changeTo(const std::string& text) const {
    return [cell = cell_, text](model::Project& project) {
        return edit::setCell(project, cell, text);
    };
}

bool CellControl::set(const std::string& text) {
    // The edit shows this control anew, so the pointer is a copy.
    return editor_->apply(stepName(), std::string(setting_.pointer), changeTo(text));
}

void CellControl::toggle() {
    set(cell_.text == "true" ? "false" : "true");
}

void CellControl::createReferent(const QString& name) {
    const Referent what = cell_.refersTo();
    editor_->apply(tr("Create %1 “%2”").arg(referentLabel(what), name),
                   std::string(setting_.pointer),
                   [cell = cell_, what, text = name.toStdString()](model::Project& project) {
                       Diagnostics problems = edit::setCell(project, cell, text);
                       if (!hasErrors(problems)) {
                           for (const edit::FieldSite& site : cell.sites) {
                               edit::createInScope(project, site.object, what, text);
                           }
                       }
                       return problems;
                   });
}

} // namespace waza::editor
