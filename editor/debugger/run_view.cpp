#include "editor/debugger/run_view.h"

#include "core/recording/trace.h"
#include "editor/common/table_text.h"
#include "editor/document/text.h"

#include <QEvent>

#include <utility>

namespace waza::editor {

RunView::RunView(Workspace& workspace, Pace pace) : workspace_(&workspace), pace_(pace) {
    rest_.setSingleShot(true);
    rest_.setInterval(125);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    connect(&playback(), &Playback::moved, this, &RunView::invalidate);
    connect(&playback(), &Playback::transportChanged, this, [this] {
        if (std::exchange(wasPlaying_, playback().isPlaying()) && !wasPlaying_) {
            rest_.start();
        }
    });
    connect(&playback(), &Playback::rebuilt, this, &RunView::invalidate);
    connect(&playback(), &Playback::rewritten, this, &RunView::forget);
}

void RunView::invalidate() {
    if (!isVisible()) {
        return;
    }
    if (pace_ == Pace::EveryTick || !playback().isPlaying()) {
        rest_.stop();
        refresh();
    } else if (!rest_.isActive()) {
        rest_.start();
    }
}

void RunView::inject(model::Step step) {
    step.unit = watchedName(playback());
    if (step.unit.empty()) {
        return;
    }
    if (playback().showsGame()) {
        Q_EMIT noticed(tr("This is what the game did, so it takes no input."));
        return;
    }
    World trial = *playback().world();
    if (const Fault fault = recording::applyStep(trial, step); fault != Fault::None) {
        Q_EMIT noticed(tr("%1 did not take the input: %2.")
                           .arg(fromUtf8(step.unit), tableText(describe(fault))));
        return;
    }
    playback().inject(step);
    if (!playback().isPlaying()) {
        travel(workspace(), playback().tick() + 1, step.unit);
    }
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

std::string watchedName(const Playback& playback) {
    const UnitId unit = playback.unit();
    return unit ? recording::nameOf(*playback.world(), unit) : std::string();
}

QStringList unitNames(const Playback& playback) {
    QStringList names;
    if (const recording::Run* run = playback.run()) {
        for (const UnitId unit : run->units().all()) {
            names.append(fromUtf8(run->units()[unit].name));
        }
    }
    return names;
}

void travel(Workspace& workspace, int tick, const std::string& unit) {
    Playback& playback = workspace.playback;
    if (playback.run() == nullptr) {
        return;
    }
    playback.setPlaying(false);
    playback.seek(tick, [&workspace, &playback, unit] {
        if (playback.mode() == Playback::Mode::Play) {
            const World& world = *playback.world();
            const model::Project& project = workspace.document.project();
            const UnitId id = recording::unitNamed(world, unit);
            Selection selection = workspace.document.selection();
            if (const auto* open =
                    findNamed(project.characters, world.bundle().text(world.character(id)))) {
                selection.character = open->id;
            }
            if (const auto* open =
                    findNamed(project.skills, world.bundle().text(world.skill(id)))) {
                selection.skill = open->id;
            }
            workspace.document.setSelection(std::move(selection));
        }
        if (watchedName(playback) != unit) {
            playback.watchUnit(unit);
        }
    });
}

} // namespace waza::editor
