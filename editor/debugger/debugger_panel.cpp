#include "editor/debugger/debugger_panel.h"

#include "editor/debugger/history_tab.h"
#include "editor/debugger/phrase_list.h"
#include "editor/debugger/state_strips.h"
#include "editor/document/text.h"

#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace waza::editor {

DebuggerPanel::DebuggerPanel(Workspace& workspace)
    : Panel(workspace), tabs_(new QTabBar), pages_(new QStackedWidget), tools_(new QStackedWidget),
      units_(new QComboBox), tick_(new QLabel), strips_(new StateStrips(workspace)) {
    units_->setObjectName(QStringLiteral("watchedUnit"));
    units_->setToolTip(tr("The unit that the debugger, the graph and the timeline follow"));
    units_->setAccessibleName(tr("Watched unit"));
    units_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    units_->setMinimumContentsLength(6);
    connect(units_, &QComboBox::textActivated, this, [this](const QString& unit) {
        travel(this->workspace(), playback().tick(), unit.toStdString());
    });
    tick_->setObjectName(QStringLiteral("debuggerTick"));
    tick_->setFixedWidth(fontMetrics().horizontalAdvance(tr("Tick %1").arg(888888)));
    tabs_->setObjectName(QStringLiteral("debuggerTabs"));
    tabs_->setDocumentMode(true);
    tabs_->setExpanding(false);
    tools_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 2);
    bar->setSpacing(0);
    bar->addWidget(units_);
    bar->addSpacing(2);
    addStepping(*bar);
    bar->addSpacing(4);
    bar->addWidget(tick_);
    bar->addWidget(tools_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(strips_);
    layout->addWidget(tabs_);
    layout->addWidget(pages_, 1);

    addTab(new HistoryTab(workspace), "debug.show_history", tr("History"),
           tr("What happened, and why"));
    connect(tabs_, &QTabBar::currentChanged, this, &DebuggerPanel::showTab);
    connect(&playback(), &Playback::rebuilt, this, &DebuggerPanel::listUnits);
    connect(&playback(), &Playback::moved, this, &DebuggerPanel::followPlayhead);
    showTab(0);
    listUnits();
}

void DebuggerPanel::addStepping(QHBoxLayout& bar) {
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        bar.addWidget(toolButton(workspace().actions.add(spec, run)));
    };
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
}

void DebuggerPanel::addTab(RunView* tab, const char* id, const QString& title,
                           const QString& help) {
    const int index = pages_->addWidget(tab);
    tools_->addWidget(tab->tools() == nullptr ? new QWidget : tab->tools());
    tabs_->addTab(title);
    tabs_->setTabToolTip(index, help);
    connect(tab, &RunView::noticed, this, &Panel::noticed);
    workspace().actions.add({.id = id,
                             .menu = Menu::Debug,
                             .text = tr("Show %1").arg(title),
                             .startsSection = index == 0},
                            [this, index] {
                                tabs_->setCurrentIndex(index);
                                Q_EMIT attentionWanted();
                            });
}

void DebuggerPanel::showTab(int index) {
    pages_->setCurrentIndex(index);
    tools_->setCurrentIndex(index);
    setFocusProxy(pages_->currentWidget());
    fitStrips();
}

void DebuggerPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitStrips();
}

void DebuggerPanel::showEvent(QShowEvent* /*event*/) {
    followPlayhead();
}

void DebuggerPanel::fitStrips() {
    // The other tabs are about the watched unit, and need the room.
    strips_->setMostRows(tabs_->currentIndex() == 0 ? std::max(height() / 70, 2) : 1);
}

void DebuggerPanel::listUnits() {
    QStringList names;
    if (const model::Scenario* scenario = playback().scenario()) {
        for (const model::Unit& unit : scenario->units) {
            names.append(fromUtf8(unit.name));
        }
    }
    bool isSame = names.size() == units_->count();
    for (int i = 0; isSame && i < units_->count(); ++i) {
        isSame = names[i] == units_->itemText(i);
    }
    if (!isSame) {
        units_->clear();
        units_->addItems(names);
    }
    units_->setEnabled(!names.isEmpty());
}

void DebuggerPanel::followPlayhead() {
    if (isVisible()) {
        units_->setCurrentText(fromUtf8(watchedName(playback())));
        tick_->setText(playback().run() == nullptr ? QString()
                                                   : tr("Tick %1").arg(playback().tick()));
    }
}

void DebuggerPanel::stepByTick(int ticks) {
    travel(workspace(), playback().tick() + ticks, watchedName(playback()));
}

void DebuggerPanel::stepBySwitch(bool forward) {
    if (playback().run() == nullptr) {
        return;
    }
    const std::string unit = watchedName(playback());
    const std::optional<int> tick =
        debug::nearestSwitch(*playback().run(), playback().unit(), playback().tick(), forward);
    if (tick && *tick <= playback().lastTick()) {
        travel(workspace(), *tick, unit);
    } else {
        Q_EMIT noticed((forward ? tr("%1 has no later switch.") : tr("%1 has no earlier switch."))
                           .arg(fromUtf8(unit)));
    }
}

} // namespace waza::editor
