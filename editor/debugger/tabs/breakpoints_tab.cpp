#include "core/debug/breakpoints/breakpoint.h"
#include "core/debug/explain/event_formatter.h"
#include "core/expr/syntax.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/expression_edit.h"
#include "editor/common/workspace.h"
#include "editor/debugger/line_list.h"
#include "editor/debugger/phrase_list.h"
#include "editor/debugger/run_view.h"
#include "editor/debugger/tabs/tabs.h"
#include "editor/document/text.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace waza::editor {
namespace {

/// Edits one breakpoint of any kind. It deletes itself on closing.
class BreakpointDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::BreakpointDialog)

public:
    BreakpointDialog(Workspace& workspace, const debug::Breakpoint& breakpoint, QWidget* parent)
        : QDialog(parent), workspace_(&workspace), original_(breakpoint),
          form_(new QFormLayout(this)), kind_(new QComboBox), subject_(new QComboBox),
          frame_(new QSpinBox), expression_(new ExpressionEdit(workspace)), unit_(new QComboBox),
          condition_(new ExpressionEdit(workspace)), fromHit_(new QSpinBox),
          problem_(plainLabel()) {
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
        for (ExpressionEdit* field : {expression_, condition_}) {
            field->keepInView(*problem_);
            connect(field, &QLineEdit::textChanged, this, &BreakpointDialog::check);
        }
        offerSubjects();
    }

    debug::Breakpoint breakpoint() const {
        using enum debug::Breakpoint::Kind;
        debug::Breakpoint made =
            debug::breakpointOn(workspace_->document.project(), subject_->currentData().toUInt())
                .value_or(debug::Breakpoint());
        made.kind = kind();
        if (kind() >= Change) {
            made.name = typedIn(*expression_);
        } else if (kind() == Frame) {
            made.number = frame_->value();
            const bool isUnmoved = original_.kind == Frame && made.name == original_.name &&
                                   made.number == original_.number;
            made.anchor = isUnmoved ? original_.anchor : made.anchor;
        }
        made.unit = unit_->currentIndex() == 0 ? std::string() : unit_->currentText().toStdString();
        made.condition = typedIn(*condition_);
        made.fromHit = fromHit_->value();
        made.isEnabled = original_.isEnabled;
        return made;
    }

private:
    debug::Breakpoint::Kind kind() const {
        return static_cast<debug::Breakpoint::Kind>(kind_->currentIndex());
    }

    void layOut() {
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
        fromHit_->setToolTip(
            tr("With 3, the first two times are ignored. They are counted from tick 0."));
        condition_->setContext(0, Role::Condition);
        condition_->setPlaceholderText(tr("Always"));
        add(tr("Break &on"), kind_, "breakKind");
        add(tr("&Which"), subject_, "breakSubject");
        add(tr("&Frame"), frame_, "breakFrame");
        add(tr("&Expression"), expression_, "breakExpression");
        add(tr("&Unit"), unit_, "breakUnit");
        add(tr("Only &if"), condition_, "breakCondition");
        add(tr("&Hit count"), fromHit_, "breakFromHit");
        auto* buttons = dialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        ok_ = buttons->button(QDialogButtonBox::Ok);
        form_->addRow(problem_);
        form_->addRow(buttons);
        setMinimumWidth(420);
    }

    void offerSubjects() {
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
    void check() {
        const bool readsExpression = kind() >= debug::Breakpoint::Kind::Change;
        QString problem;
        for (const ExpressionEdit* field : {condition_, expression_}) {
            const std::string text = typedIn(*field);
            if (!text.empty() && (field == condition_ || readsExpression)) {
                const auto syntax = expr::parseExpression(text);
                problem = syntax ? problem : firstMessage(syntax.diagnostics);
            }
        }
        problem_->setText(problem);
        ok_->setEnabled(
            problem.isEmpty() &&
            (readsExpression ? !expression_->text().trimmed().isEmpty() : subject_->count() > 0));
    }

    std::string typedIn(const ExpressionEdit& field) const {
        return fullExpression(workspace_->document, field.text()).toStdString();
    }

    Workspace* workspace_;
    debug::Breakpoint original_;
    QFormLayout* form_;
    QComboBox* kind_;
    QComboBox* subject_; ///< Each item's data is the id of a state, a transition or a skill.
    QSpinBox* frame_;
    ExpressionEdit* expression_;
    QComboBox* unit_;
    ExpressionEdit* condition_;
    QSpinBox* fromHit_;
    QLabel* problem_;
    QPushButton* ok_ = nullptr;
};

/// Lists the breakpoints, and adds, edits and removes them.
class BreakpointsTab : public RunView {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::BreakpointsTab)

public:
    explicit BreakpointsTab(Workspace& workspace)
        : RunView(workspace, Pace::Readable),
          list_(new LineList(workspace.document, "breakpoints", tr("Breakpoints"), 55)),
          remove_(new QAction(icon(QStringLiteral("remove")), tr("Remove Breakpoint"), this)) {
        tightRow(this)->addWidget(list_);
        setFocusProxy(list_);
        workspace.actions.add({"debug.toggle_breakpoint", Menu::Debug, tr("Toggle Breakpoint"),
                               Qt::Key_F9, "breakpoint", nullptr, true},
                              [this] { toggleOnSelection(); });
        QAction* add = workspace.actions.add({"debug.add_breakpoint", Menu::Debug,
                                              tr("Add Breakpoint…"), Qt::SHIFT | Qt::Key_F9, "add"},
                                             [this] { edit(std::nullopt); });
        workspace.actions.add(
            {"debug.clear_breakpoints", Menu::Debug, tr("Remove All Breakpoints")},
            [this] { breakpoints().clear(); });
        QHBoxLayout* row = addToolRow();
        row->addStretch();
        row->addWidget(toolButton(add));
        row->addWidget(toolButton(remove_));
        connect(remove_, &QAction::triggered, this, &BreakpointsTab::deleteChosen);
        connect(list_, &LineList::itemSelectionChanged, this,
                [this] { remove_->setEnabled(canDelete()); });
        connect(list_, &LineList::activated, this, [this](const QModelIndex& index) {
            if (index.row() < std::ssize(breakpoints().all())) {
                edit(index.row());
            }
        });
        connect(list_, &LineList::toggled, this, [this](int line, bool checked) {
            debug::Breakpoint breakpoint = breakpoints().all()[line];
            breakpoint.isEnabled = checked;
            breakpoints().replace(line, std::move(breakpoint));
        });
        connect(&workspace.breakpoints, &Breakpoints::changed, this, [this] {
            Q_EMIT newsChanged(!breakpoints().fileProblems().empty());
            invalidate();
        });
        // Queued, so that it comes after the word that the project was opened.
        connect(
            &workspace.breakpoints, &Breakpoints::fileFailed, this,
            [this] { Q_EMIT noticed(tr("Your breakpoints file has a problem: see Breakpoints.")); },
            Qt::QueuedConnection);
    }

    bool canDelete() const override {
        return list_->chosen() >= 0 && list_->chosen() < std::ssize(breakpoints().all());
    }

    void deleteChosen() override {
        if (canDelete()) {
            breakpoints().remove(list_->chosen());
        }
    }

protected:
    void forget(int tick) override {
        if (tick == 0) {
            checks_ = {};
        }
    }

    void refresh() override {
        std::vector<LineList::Line> lines;
        for (const debug::Breakpoint& each : breakpoints().all()) {
            QStringList details;
            if (!each.unit.empty() || !each.character.empty()) {
                details.append(u'`' + fromUtf8(each.unit.empty() ? each.character : each.unit) +
                               u'`');
            }
            if (!each.condition.empty()) {
                details.append(tr("if `%1`").arg(fromUtf8(each.condition)));
            }
            if (each.fromHit > 1) {
                details.append(tr("hit count %1").arg(each.fromHit));
            }
            // Each rollback of a running game would have them all counted again.
            if (!transport().isFollowing()) {
                const std::optional<int> count =
                    breakpoints().count(lines.size(), transport().tick() + 1);
                details.append(count ? tr("triggered %1× so far").arg(*count)
                                     : tr("not counted yet"));
            }
            const QString problem = problemOf(each);
            lines.push_back(
                {.cells = {textOf(describe(each)),
                           problem.isEmpty() ? details.join(QStringLiteral(", ")) : problem},
                 .color = problem.isEmpty() ? QColor() : colors().error,
                 .isFaint = !each.isEnabled,
                 .help = tr("Double-click to give it a condition or a hit count."),
                 .isChecked = each.isEnabled});
        }
        if (const Diagnostics& problems = breakpoints().fileProblems(); !problems.empty()) {
            lines.push_back({{fromUtf8(problems.front().toString())}, colors().error});
        }
        list_->setLines(std::move(lines),
                        tr("No breakpoints. Select a state, a transition or a keyframe "
                           "and press F9, or click + for any other kind."));
        remove_->setEnabled(canDelete());
    }

private:
    /// With no index, a new one.
    void edit(std::optional<std::size_t> index) {
        const std::vector<ObjectId>& selected = document().selection().objects;
        const debug::Breakpoint offered =
            debug::breakpointOn(document().project(), selected.empty() ? 0 : selected.front())
                .value_or(debug::Breakpoint());
        auto* dialog = new BreakpointDialog(
            workspace(), index ? breakpoints().all()[*index] : offered, window());
        connect(dialog, &QDialog::accepted, this, [this, dialog, index] {
            if (index && *index < breakpoints().all().size()) {
                breakpoints().replace(*index, dialog->breakpoint());
            } else {
                breakpoints().add(dialog->breakpoint());
            }
        });
        dialog->open();
    }

    void toggleOnSelection() {
        const Selection selection = document().selection();
        bool isAny = false;
        for (const ObjectId object : selection.objects) {
            if (object != selection.skill && debug::breakpointOn(document().project(), object)) {
                breakpoints().toggle(object);
                isAny = true;
            }
        }
        if (!isAny && watchedUnit().frame() >= 0) {
            breakpoints().toggleFrame(*document().skill(), watchedUnit().frame());
        } else if (!isAny) {
            Q_EMIT noticed(tr("Select a state, a transition, a keyframe or a clip to break on."));
        }
    }

    /// Why it can never stop, or nothing.
    QString problemOf(const debug::Breakpoint& breakpoint) {
        using enum debug::Breakpoint::Kind;
        if (isAdrift(breakpoint)) {
            return tr("the project no longer has it");
        }
        const World* world = transport().world();
        if (world == nullptr) {
            return {};
        }
        if (!breakpoint.unit.empty() && !recording::unitNamed(*world, breakpoint.unit)) {
            return tr("this run has no unit `%1`").arg(fromUtf8(breakpoint.unit));
        }
        Diagnostics errors;
        for (const UnitId unit : world->units()) {
            if ((!breakpoint.unit.empty() &&
                 recording::unitNamed(*world, breakpoint.unit) != unit) ||
                (!breakpoint.character.empty() && world->character(unit) != breakpoint.character)) {
                continue;
            }
            errors.clear();
            const auto check = [&](const std::string& text, expr::ValueType type) {
                if (const auto value = checks_.evaluate(*world, unit, text, type); !value) {
                    errors = value.diagnostics;
                }
            };
            if (breakpoint.kind == Change || breakpoint.kind == Truth) {
                check(breakpoint.name,
                      breakpoint.kind == Truth ? expr::ValueType::Truth : expr::ValueType::Any);
            }
            if (!breakpoint.condition.empty()) {
                check(breakpoint.condition, expr::ValueType::Truth);
            }
            if (errors.empty()) {
                break;
            }
        }
        return firstMessage(errors);
    }

    LineList* list_;

    QAction* remove_;
    debug::Watches checks_;
};

} // namespace

RunView* newBreakpointsTab(Workspace& workspace) {
    return new BreakpointsTab(workspace);
}

} // namespace waza::editor
