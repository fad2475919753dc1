#include "editor/debugger/debugger_panel.h"

#include "editor/common/widgets/tool_row.h"
#include "editor/debugger/phrase_list.h"
#include "editor/debugger/state_strips.h"
#include "editor/debugger/tab_row.h"
#include "editor/debugger/tabs/breakpoints_tab.h"
#include "editor/debugger/tabs/history_tab.h"
#include "editor/debugger/tabs/replay_tab.h"
#include "editor/debugger/tabs/send_tab.h"
#include "editor/debugger/tabs/state_tab.h"
#include "editor/debugger/tabs/test_tab.h"
#include "editor/debugger/tabs/variables_tab.h"
#include "editor/debugger/tabs/why_not_tab.h"
#include "editor/document/text.h"

#include <QComboBox>
#include <QDeadlineTimer>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace waza::editor {

DebuggerPanel::DebuggerPanel(Workspace& workspace)
    : Panel(workspace), tabs_(new TabRow), pages_(new QStackedWidget), tools_(new QStackedWidget),
      units_(new QComboBox), tick_(new QLabel), strips_(new StateStrips(workspace)) {
    units_->setObjectName(QStringLiteral("watchedUnit"));
    units_->setToolTip(tr("The unit that the debugger, the graph and the timeline follow"));
    units_->setAccessibleName(tr("Watched unit"));
    units_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    units_->setMinimumContentsLength(6);
    connect(units_, &QComboBox::textActivated, this, [this](const QString& unit) {
        // One that is not there now is met where it first acts.
        const recording::UnitDirectory& all = transport().run()->units();
        const std::string name = unit.toStdString();
        travel(this->workspace(),
               recording::unitNamed(*transport().world(), name) ? transport().tick()
                                                                : all[all.find(name)].born + 1,
               name);
    });
    tick_->setObjectName(QStringLiteral("debuggerTick"));
    tick_->setIndent(4);
    tick_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Tick %1").arg(88888)) + 6);
    tabs_->setObjectName(QStringLiteral("debuggerTabs"));
    tools_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    tools_->setMinimumWidth(110);
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* bar = new ToolRow;
    bar->addWidget(units_);
    addStepping(*bar);
    bar->addWidget(tick_);
    bar->addWidget(tools_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(strips_);
    layout->addWidget(tabs_);
    layout->addWidget(pages_, 1);

    addTabs();
    connect(&workspace.breakpoints, &Breakpoints::stopped, this, &DebuggerPanel::showStop);
    connect(tabs_, &QTabBar::currentChanged, this, &DebuggerPanel::showTab);
    connect(&transport(), &Transport::rebuilt, this, &DebuggerPanel::listUnits);
    connect(&transport(), &Transport::moved, this, &DebuggerPanel::followPlayhead);
    connect(&transport(), &Transport::changed, this, &DebuggerPanel::followPlayhead);
    connect(&idle_, &QTimer::timeout, this, &DebuggerPanel::workOutMore);
    showTab(0);
    listUnits();
}

void DebuggerPanel::addTabs() {
    Workspace& all = workspace();
    addTab(new HistoryTab(all), tr("History"), tr("What happened, and why"));
    addTab(new StateTab(all), tr("State"), tr("The current state, and what can happen in it"));
    addTab(new WhyNotTab(all), tr("Why not?"), tr("Each transition's verdict on this tick"));
    addTab(new VariablesTab(all), tr("Variables"),
           tr("Variables, watches, statuses, cooldowns and buffered inputs"));
    addTab(new SendTab(all), tr("Send"), tr("Send an event, add a status or land a test hit"));
    addTab(new BreakpointsTab(all), tr("Breakpoints"), tr("Where play stops"));
    addTab(new ReplayTab(all), tr("Replay"), tr("What an edit or another branch changed"));
    auto* test = new TestTab(all);
    addTab(test, tr("Test"), tr("Save the run as a scenario, and say what must be true in it"));
    for (const RunView* tab : pages_->findChildren<RunView*>()) {
        connect(tab, &RunView::expectationWanted, test, &TestTab::expect);
    }
    int index = 0;
    for (const char* id :
         {"debug.show_history", "debug.show_state", "debug.show_why_not", "debug.show_variables",
          "debug.show_send", "debug.show_breakpoints", "debug.show_replay", "debug.show_test"}) {
        all.actions.add({.id = id,
                         .menu = Menu::Debug,
                         .text = tr("Show “%1”").arg(tabs_->tabText(index)),
                         .startsSection = index == 0},
                        [this, index] {
                            tabs_->setCurrentIndex(index);
                            Q_EMIT attentionWanted();
                        });
        ++index;
    }
}

bool DebuggerPanel::canDo(EditCommand command) const {
    return command == EditCommand::Delete &&
           static_cast<RunView*>(pages_->currentWidget())->canDelete();
}

void DebuggerPanel::perform(EditCommand /*command*/) {
    static_cast<RunView*>(pages_->currentWidget())->deleteChosen();
}

void DebuggerPanel::continueRun(bool forward) {
    // What lies beyond the player's last moment is for the player to play, not to skip.
    const debug::Branch& branch = branches().current();
    const model::Project& project = document().project();
    const bool isLive = forward && transport().tick() >= branch.reached &&
                        std::ranges::any_of(branch.inputs, [&](const model::Step& step) {
                            return debug::isKeyPress(project, step);
                        });
    if (!isLive && workspace().breakpoints.continueTo(forward)) {
        return;
    }
    if (forward) {
        if (transport().kind() == RunKind::LiveGame) {
            transport().seek(transport().lastTick());
        }
        transport().setPlaying(true);
    } else {
        travel(workspace(), 0, watchedUnit().name());
        Q_EMIT noticed(tr("No breakpoint was met earlier. This is the start of the run."));
    }
}

void DebuggerPanel::showStop(std::size_t breakpoint, const std::string& unit) {
    travel(workspace(), transport().tick(), unit);
    Q_EMIT noticed(
        tr("%1 stopped on tick %2: %3. F8 continues.")
            .arg(fromUtf8(unit), QString::number(transport().tick()),
                 textOf(describe(workspace().breakpoints.all()[breakpoint])).remove(u'`')));
}

void DebuggerPanel::addStepping(ToolRow& bar) {
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        bar.addWidget(toolButton(workspace().actions.add(spec, run)));
    };
    add({"debug.continue_back", Menu::Debug, tr("Continue Backwards"), Qt::SHIFT | Qt::Key_F8,
         "continue-back"},
        [this] { continueRun(false); });
    add({"debug.previous_switch", Menu::Debug, tr("Previous Switch"), Qt::SHIFT | Qt::Key_F11,
         "switch-previous"},
        [this] { stepBySwitch(false); });
    add({"debug.previous_tick", Menu::Debug, tr("Previous Tick"), Qt::SHIFT | Qt::Key_F10,
         "frame-previous"},
        [this] { stepByTick(-1); });
    add({"debug.next_tick", Menu::Debug, tr("Next Tick"), Qt::Key_F10, "frame-next"},
        [this] { stepByTick(1); });
    add({"debug.next_switch", Menu::Debug, tr("Next Switch"), Qt::Key_F11, "switch-next"},
        [this] { stepBySwitch(true); });
    add({"debug.continue", Menu::Debug, tr("Continue"), Qt::Key_F8, "continue"},
        [this] { continueRun(true); });
}

void DebuggerPanel::addTab(RunView* tab, const QString& title, const QString& help) {
    const int index = pages_->addWidget(tab);
    tools_->addWidget(tab->tools() == nullptr ? new QWidget : tab->tools());
    tabs_->addTab(title);
    tabs_->setTabToolTip(index, help);
    connect(tab, &RunView::noticed, this, &Panel::noticed);
    connect(tab, &RunView::newsChanged, this, [this, index](bool hasNews) {
        tabs_->setTabData(index, hasNews);
        tabs_->update();
    });
}

void DebuggerPanel::showTab(int index) {
    pages_->setCurrentIndex(index);
    tools_->setCurrentIndex(index);
    setFocusProxy(pages_->currentWidget());
}

void DebuggerPanel::resizeEvent(QResizeEvent* /*event*/) {
    strips_->setMostRows(std::max(height() / 90, 2));
}

void DebuggerPanel::showEvent(QShowEvent* /*event*/) {
    followPlayhead();
}

void DebuggerPanel::workOutMore() {
    constexpr int millisecondsAtOnce = 4;
    constexpr std::size_t mostBytes = std::size_t{256} << 20U;
    recording::Run* run = transport().run();
    const auto isWhole = [&] { return run->length() > transport().lastTick(); };
    if (run == nullptr || isWhole() || !isVisible() || transport().isPlaying() ||
        runSource().isBehind() || run->bytes() > mostBytes) {
        idle_.stop();
        return;
    }
    for (const QDeadlineTimer deadline(millisecondsAtOnce); !deadline.hasExpired() && !isWhole();) {
        run->extendTo(run->length() + 1);
    }
    followPlayhead();
    strips_->invalidate();
    static_cast<RunView*>(pages_->currentWidget())->invalidate();
}

void DebuggerPanel::listUnits() {
    offerChoices(*units_, unitNames(transport()));
    units_->setEnabled(units_->count() > 0);
}

void DebuggerPanel::followPlayhead() {
    if (isVisible()) {
        idle_.start();
        if (transport().run() != nullptr &&
            units_->count() != std::ssize(transport().run()->units().all())) {
            listUnits();
        }
        units_->setCurrentText(fromUtf8(watchedUnit().name()));
        tick_->setText(transport().run() == nullptr ? QString()
                                                    : tr("Tick %1").arg(transport().tick()));
    }
}

void DebuggerPanel::stepByTick(int ticks) {
    if (ticks > 0 && transport().showsGame() && transport().tick() == transport().lastTick()) {
        Q_EMIT transport().gameTickWanted();
    }
    travel(workspace(), transport().tick() + ticks, watchedUnit().name());
}

void DebuggerPanel::stepBySwitch(bool forward) {
    if (transport().run() == nullptr) {
        return;
    }
    const std::string unit = watchedUnit().name();
    const std::optional<int> tick =
        debug::nearestSwitch(*transport().run(), watchedUnit().id(), transport().tick(), forward);
    if (tick && *tick <= transport().lastTick()) {
        travel(workspace(), *tick, unit);
    } else {
        Q_EMIT noticed((forward ? tr("%1 has no later switch.") : tr("%1 has no earlier switch."))
                           .arg(fromUtf8(unit)));
    }
}

} // namespace waza::editor
