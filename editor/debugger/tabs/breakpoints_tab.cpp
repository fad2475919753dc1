#include "editor/debugger/tabs/breakpoints_tab.h"

#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/debugger/breakpoint_dialog.h"
#include "editor/debugger/line_list.h"
#include "editor/debugger/phrase_list.h"
#include "editor/document/text.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace waza::editor {

BreakpointsTab::BreakpointsTab(Workspace& workspace)
    : RunView(workspace, Pace::Readable),
      list_(new LineList(workspace.document, "breakpoints", tr("Breakpoints"), 55)),
      tools_(new QWidget(this)),
      remove_(new QAction(icon(QStringLiteral("remove")), tr("Remove Breakpoint"), this)) {
    tightRow(this)->addWidget(list_);
    setFocusProxy(list_);
    workspace.actions.add({"debug.toggle_breakpoint", Menu::Debug, tr("Toggle Breakpoint"),
                           Qt::Key_F9, "breakpoint", nullptr, true},
                          [this] { toggleOnSelection(); });
    QAction* add = workspace.actions.add(
        {"debug.add_breakpoint", Menu::Debug, tr("Add Breakpoint…"), Qt::SHIFT | Qt::Key_F9, "add"},
        [this] { edit(std::nullopt); });
    workspace.actions.add({"debug.clear_breakpoints", Menu::Debug, tr("Remove All Breakpoints")},
                          [this] { breakpoints().clear(); });
    QHBoxLayout* row = tightRow(tools_);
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

bool BreakpointsTab::canDelete() const {
    return list_->chosen() >= 0 && list_->chosen() < std::ssize(breakpoints().all());
}

void BreakpointsTab::deleteChosen() {
    if (canDelete()) {
        breakpoints().remove(list_->chosen());
    }
}

void BreakpointsTab::toggleOnSelection() {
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

void BreakpointsTab::edit(std::optional<std::size_t> index) {
    const std::vector<ObjectId>& selected = document().selection().objects;
    const debug::Breakpoint offered =
        debug::breakpointOn(document().project(), selected.empty() ? 0 : selected.front())
            .value_or(debug::Breakpoint());
    auto* dialog =
        new BreakpointDialog(workspace(), index ? breakpoints().all()[*index] : offered, window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, index] {
        if (index && *index < breakpoints().all().size()) {
            breakpoints().replace(*index, dialog->breakpoint());
        } else {
            breakpoints().add(dialog->breakpoint());
        }
    });
    dialog->open();
}

void BreakpointsTab::forget(int tick) {
    if (tick == 0) {
        checks_ = {};
    }
}

QString BreakpointsTab::problemOf(const debug::Breakpoint& breakpoint) {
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
        if ((!breakpoint.unit.empty() && recording::unitNamed(*world, breakpoint.unit) != unit) ||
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

void BreakpointsTab::refresh() {
    std::vector<LineList::Line> lines;
    for (const debug::Breakpoint& each : breakpoints().all()) {
        QStringList details;
        if (!each.unit.empty() || !each.character.empty()) {
            details.append(u'`' + fromUtf8(each.unit.empty() ? each.character : each.unit) + u'`');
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
            details.append(count ? tr("met %1× so far").arg(*count) : tr("not counted yet"));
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

} // namespace waza::editor
