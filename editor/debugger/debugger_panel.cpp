#include "editor/debugger/debugger_panel.h"

#include "core/debug/history/history.h"
#include "editor/common/panel.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/tab_row.h"
#include "editor/common/widgets/tool_row.h"
#include "editor/debugger/phrase_list.h"
#include "editor/debugger/state_strips.h"
#include "editor/debugger/tabs/tabs.h"
#include "editor/document/text.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLabel>
#include <QStackedWidget>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace waza::editor {
namespace {

/// Goes to any tick of the run, and says what happened there and what did not.
class DebuggerPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::DebuggerPanel)

public:
    explicit DebuggerPanel(Workspace& workspace)
        : Panel(workspace), tabs_(new TabRow), pages_(new QStackedWidget),
          tools_(new QStackedWidget), units_(new QComboBox), tick_(new QLabel),
          strips_(new StateStrips(workspace)) {
        units_->setToolTip(tr("The unit that the debugger, the graph and the timeline follow"));
        identify(*units_, "watchedUnit", tr("Watched unit"));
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
        stack(*this, {bar, strips_, tabs_, pages_}, pages_);

        addTabs();
        connect(&workspace.breakpoints, &Breakpoints::stopped, this, &DebuggerPanel::showStop);
        connect(tabs_, &QTabBar::currentChanged, this, &DebuggerPanel::showTab);
        connect(&transport(), &Transport::rebuilt, this, &DebuggerPanel::listUnits);
        // A game or a recording is opened to be debugged.
        connect(&transport(), &Transport::rebuilt, this, [this] {
            if (!std::exchange(showedGame_, transport().showsGame()) && showedGame_) {
                Q_EMIT attentionWanted();
            }
        });
        connect(&transport(), &Transport::moved, this, &DebuggerPanel::followPlayhead);
        connect(&transport(), &Transport::changed, this, &DebuggerPanel::followPlayhead);
        connect(&idle_, &QTimer::timeout, this, &DebuggerPanel::workOutMore);
        showTab(0);
        listUnits();
    }

    bool canDo(EditCommand command) const override {
        return command == EditCommand::Delete &&
               static_cast<RunView*>(pages_->currentWidget())->canDelete();
    }

    void perform(EditCommand /*command*/) override {
        static_cast<RunView*>(pages_->currentWidget())->deleteChosen();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        strips_->setMostRows(std::max(height() / 90, 2));
    }

    void showEvent(QShowEvent* /*event*/) override { followPlayhead(); }

private:
    void addTabs() {
        Workspace& all = workspace();
        addTab(newHistoryTab(all), tr("History"), tr("What happened, and why"));
        addTab(newStateTab(all), tr("State"), tr("The current state, and what can happen in it"));
        addTab(newWhyNotTab(all), tr("Why not?"),
               tr("Why each transition was or was not taken on this tick"));
        RunView* variables = newVariablesTab(all);
        addTab(variables, tr("Variables"),
               tr("Variables, watches, statuses, cooldowns and buffered inputs"));
        addTab(newSendTab(all), tr("Send"), tr("Send an event, add a status or land a test hit"));
        addTab(newBreakpointsTab(all), tr("Breakpoints"), tr("Where play stops"));
        addTab(newReplayTab(all), tr("Replay"), tr("What an edit or another branch changed"));
        addTab(newTestTab(all, *variables), tr("Test"),
               tr("Save the run as a scenario, and say what must be true in it"));

        int index = 0;
        for (const char* id : {"debug.show_history", "debug.show_state", "debug.show_why_not",
                               "debug.show_variables", "debug.show_send", "debug.show_breakpoints",
                               "debug.show_replay", "debug.show_test"}) {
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

    void continueRun(bool forward) {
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
            Q_EMIT noticed(
                tr("No breakpoint was triggered earlier. This is the start of the run."));
        }
    }

    void showStop(std::size_t breakpoint, const std::string& unit) {
        travel(workspace(), transport().tick(), unit);
        Q_EMIT noticed(
            tr("%1 stopped on tick %2: %3. F8 continues.")
                .arg(fromUtf8(unit), QString::number(transport().tick()),
                     textOf(describe(workspace().breakpoints.all()[breakpoint])).remove(u'`')));
    }

    void addStepping(ToolRow& bar) {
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

    void addTab(RunView* tab, const QString& title, const QString& help) {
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

    void showTab(int index) {
        pages_->setCurrentIndex(index);
        tools_->setCurrentIndex(index);
        setFocusProxy(pages_->currentWidget());
    }

    /// Runs a little of what lies far ahead of the playhead, so that all of a long run is listed.
    void workOutMore() {
        constexpr int millisecondsAtOnce = 4;
        constexpr std::size_t mostBytes = std::size_t{256} << 20U;
        recording::Run* run = transport().run();
        const auto isWhole = [&] { return run->length() > transport().lastTick(); };
        if (run == nullptr || isWhole() || !isVisible() || transport().isPlaying() ||
            runSource().isBehind() || run->bytes() > mostBytes) {
            idle_.stop();
            return;
        }
        for (const QDeadlineTimer deadline(millisecondsAtOnce);
             !deadline.hasExpired() && !isWhole();) {
            run->extendTo(run->length() + 1);
        }
        followPlayhead();
        strips_->invalidate();
        static_cast<RunView*>(pages_->currentWidget())->invalidate();
    }

    void listUnits() {
        offerChoices(*units_, unitNames(transport()));
        units_->setEnabled(units_->count() > 0);
    }

    void followPlayhead() {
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

    void stepByTick(int ticks) {
        if (ticks > 0 && transport().showsGame() && transport().tick() == transport().lastTick()) {
            Q_EMIT transport().gameTickWanted();
        }
        travel(workspace(), transport().tick() + ticks, watchedUnit().name());
    }

    void stepBySwitch(bool forward) {
        if (transport().run() == nullptr) {
            return;
        }
        const std::string unit = watchedUnit().name();
        const std::optional<int> tick = debug::nearestSwitch(*transport().run(), watchedUnit().id(),
                                                             transport().tick(), forward);
        if (tick && *tick <= transport().lastTick()) {
            travel(workspace(), *tick, unit);
        } else {
            Q_EMIT noticed(
                (forward ? tr("%1 has no later switch.") : tr("%1 has no earlier switch."))
                    .arg(fromUtf8(unit)));
        }
    }

    QTabBar* tabs_;
    QStackedWidget* pages_;
    QStackedWidget* tools_;
    QComboBox* units_;
    QLabel* tick_;
    StateStrips* strips_;
    QTimer idle_;
    bool showedGame_ = false;
};

} // namespace

Panel* newDebuggerPanel(Workspace& workspace) {
    return new DebuggerPanel(workspace);
}

} // namespace waza::editor
