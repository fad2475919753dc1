#include "editor/debugger/run_view.h"

#include "core/recording/trace.h"
#include "editor/debugger/phrase_list.h"
#include "editor/document/text.h"

#include <QEvent>

#include <utility>

namespace waza::editor {
RunView::RunView(Workspace& workspace, Pace pace) : WorkspaceUser(workspace), pace_(pace) {
    rest_.setSingleShot(true);
    rest_.setInterval(125);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    connect(&transport(), &Transport::moved, this, &RunView::invalidate);
    connect(&transport(), &Transport::changed, this, [this] {
        if (std::exchange(wasPlaying_, transport().isPlaying()) && !wasPlaying_) {
            rest_.start();
        }
    });
    connect(&transport(), &Transport::rebuilt, this, &RunView::invalidate);
    connect(&transport(), &Transport::rewritten, this, &RunView::forget);
}

void RunView::invalidate() {
    if (!isVisible()) {
        return;
    }
    if (pace_ == Pace::EveryTick || !transport().isPlaying()) {
        rest_.stop();
        refresh();
    } else if (!rest_.isActive()) {
        rest_.start();
    }
}

void RunView::inject(model::Step step) {
    step.unit = watchedUnit().name();
    if (step.unit.empty()) {
        return;
    }
    if (transport().showsGame()) {
        Q_EMIT noticed(tr("This run comes from the game, so it accepts no input."));
        return;
    }
    World trial = *transport().world();
    if (const Fault fault = recording::applyStep(trial, step); fault != Fault::None) {
        Q_EMIT noticed(tr("%1 did not take the input: %2.")
                           .arg(fromUtf8(step.unit), tableText(describe(fault))));
        return;
    }
    runSource().input(step, LaterInputs::Keep);
    if (!transport().isPlaying()) {
        travel(workspace(), transport().tick() + 1, step.unit);
    }
}

QHBoxLayout* RunView::addToolRow() {
    tools_ = new QWidget(this);
    return tightRow(tools_);
}

QString RunView::idleAdvice() {
    return tr("Nothing is running. Open a skill or a scenario that has no errors.");
}

void RunView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void RunView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        invalidate();
    }
}

QStringList unitNames(const Transport& transport) {
    QStringList names;
    if (const recording::Run* run = transport.run()) {
        for (const UnitId unit : run->units().all()) {
            names.append(fromUtf8(run->units()[unit].name));
        }
    }
    return names;
}

} // namespace waza::editor
