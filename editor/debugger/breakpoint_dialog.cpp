#include "editor/debugger/breakpoint_dialog.h"

#include "core/debug/explain/event_formatter.h"
#include "core/expr/syntax.h"
#include "editor/common/widgets/expression_edit.h"
#include "editor/debugger/phrase_list.h"
#include "editor/debugger/run_view.h"
#include "editor/document/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace waza::editor {

BreakpointDialog::BreakpointDialog(Workspace& workspace, const debug::Breakpoint& breakpoint,
                                   QWidget* parent)
    : QDialog(parent), workspace_(&workspace), original_(breakpoint), form_(new QFormLayout(this)),
      kind_(new QComboBox), subject_(new QComboBox), frame_(new QSpinBox),
      expression_(new ExpressionEdit(workspace)), unit_(new QComboBox),
      condition_(new ExpressionEdit(workspace)), fromHit_(new QSpinBox), problem_(new QLabel) {
    setObjectName(QStringLiteral("breakpointDialog"));
    setWindowTitle(tr("Breakpoint"));
    setAttribute(Qt::WA_DeleteOnClose);
    layOut();
    kind_->setCurrentIndex(static_cast<int>(breakpoint.kind));
    frame_->setValue(breakpoint.number);
    if (breakpoint.kind >= debug::Breakpoint::Kind::Change) {
        expression_->setValue(fromUtf8(breakpoint.name));
    }
    QStringList units = unitNames(workspace.transport) << fromUtf8(breakpoint.unit);
    units.removeAll(QString());
    units.removeDuplicates();
    unit_->addItem(tr("Any"));
    unit_->addItems(units);
    unit_->setCurrentIndex(static_cast<int>(units.indexOf(fromUtf8(breakpoint.unit))) + 1);
    condition_->setValue(fromUtf8(breakpoint.condition));
    fromHit_->setValue(breakpoint.fromHit);
    connect(kind_, &QComboBox::currentIndexChanged, this, &BreakpointDialog::offerSubjects);
    for (const ExpressionEdit* field : {expression_, condition_}) {
        connect(field, &QLineEdit::textChanged, this, &BreakpointDialog::check);
    }
    offerSubjects();
}

void BreakpointDialog::layOut() {
    const auto add = [this](const QString& label, QWidget* field, const char* name) {
        field->setObjectName(QString::fromLatin1(name));
        form_->addRow(label, field);
    };
    kind_->addItems({tr("Entering a state"), tr("Leaving a state"), tr("A transition"),
                     tr("A frame of a skill"), tr("A hit"), tr("A change of a variable"),
                     tr("An expression turning true")});
    subject_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    subject_->setMinimumContentsLength(32);
    frame_->setRange(0, limits::skillFrames);
    fromHit_->setRange(1, limits::ticks);
    fromHit_->setToolTip(tr("With 3, the first two times pass. They are counted from tick 0."));
    condition_->setContext(0, Role::Condition);
    condition_->setPlaceholderText(tr("Always"));
    problem_->setTextFormat(Qt::PlainText);
    problem_->setWordWrap(true);
    add(tr("Break &on"), kind_, "breakKind");
    add(tr("&Which"), subject_, "breakSubject");
    add(tr("&Frame"), frame_, "breakFrame");
    add(tr("&Expression"), expression_, "breakExpression");
    add(tr("&Unit"), unit_, "breakUnit");
    add(tr("Only &if"), condition_, "breakCondition");
    add(tr("&Hit count"), fromHit_, "breakFromHit");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    form_->addRow(problem_);
    form_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setMinimumWidth(420);
}

debug::Breakpoint::Kind BreakpointDialog::kind() const {
    return static_cast<debug::Breakpoint::Kind>(kind_->currentIndex());
}

void BreakpointDialog::offerSubjects() {
    using enum debug::Breakpoint::Kind;
    const model::Project& project = workspace_->document.project();
    subject_->clear();
    if (kind() == Hit) {
        subject_->addItem(tr("Any skill"), 0U);
    }
    if (kind() == Frame || kind() == Hit) {
        for (const auto& skill : project.skills) {
            subject_->addItem(fromUtf8(skill->name), skill->id);
        }
    }
    for (const auto& character : project.characters) {
        const QString owner = fromUtf8(character->name) + QStringLiteral(": ");
        if (kind() == Enter || kind() == Leave) {
            for (const model::State& state : character->states) {
                subject_->addItem(owner + fromUtf8(state.name), state.id);
            }
        } else if (kind() == Transition) {
            for (const model::Transition& each : character->transitions) {
                subject_->addItem(owner + fromUtf8(debug::routeOf(each)) + u' ' +
                                      textOf(debug::triggerOf(each)).remove(u'`'),
                                  each.id);
            }
        }
    }
    const model::Skill* skill = findNamed(project.skills, original_.name);
    const bool isOnSkill = original_.kind == Frame && skill != nullptr;
    subject_->setCurrentIndex(
        std::max(subject_->findData(isOnSkill ? skill->id : original_.anchor), 0));
    expression_->setContext(0, kind() == Truth ? Role::Condition : Role::AnyValue);
    expression_->setPlaceholderText(kind() == Truth ? QStringLiteral("hp < 30")
                                                    : QStringLiteral("hp"));
    form_->setRowVisible(subject_, kind() < Change);
    form_->setRowVisible(frame_, kind() == Frame);
    form_->setRowVisible(expression_, kind() >= Change);
    check();
}

// Only the syntax: the names may be right for a character that is not in this run.
void BreakpointDialog::check() {
    const bool readsExpression = kind() >= debug::Breakpoint::Kind::Change;
    QString problem;
    for (const ExpressionEdit* field : {condition_, expression_}) {
        const std::string text = field->text().trimmed().toStdString();
        if (!text.empty() && (field == condition_ || readsExpression)) {
            const auto syntax = expr::parseExpression(text);
            problem = syntax ? problem : firstMessage(syntax.diagnostics);
        }
    }
    problem_->setText(problem);
    ok_->setEnabled(problem.isEmpty() && (readsExpression ? !expression_->text().trimmed().isEmpty()
                                                          : subject_->count() > 0));
}

debug::Breakpoint BreakpointDialog::breakpoint() const {
    using enum debug::Breakpoint::Kind;
    debug::Breakpoint made =
        debug::breakpointOn(workspace_->document.project(), subject_->currentData().toUInt())
            .value_or(debug::Breakpoint());
    made.kind = kind();
    if (kind() >= Change) {
        made.name = expression_->text().trimmed().toStdString();
    } else if (kind() == Frame) {
        made.number = frame_->value();
        const bool isUnmoved = original_.kind == Frame && made.name == original_.name &&
                               made.number == original_.number;
        made.anchor = isUnmoved ? original_.anchor : made.anchor;
    }
    made.unit = unit_->currentIndex() == 0 ? std::string() : unit_->currentText().toStdString();
    made.condition = condition_->text().trimmed().toStdString();
    made.fromHit = fromHit_->value();
    made.isEnabled = original_.isEnabled;
    return made;
}

} // namespace waza::editor
