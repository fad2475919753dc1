#include "editor/debugger/run_view.h"

#include "core/recording/trace.h"

#include <QEvent>

#include <utility>

namespace waza::editor {

RunView::RunView(Workspace& workspace, Pace pace)
    : workspace_(&workspace), pace_(pace), run_(workspace.playback.run()) {
    rest_.setSingleShot(true);
    rest_.setInterval(125);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    connect(&playback(), &Playback::moved, this, &RunView::invalidate);
    connect(&playback(), &Playback::rebuilt, this, [this] {
        const bool isSameRun = std::exchange(run_, playback().run()) == playback().run();
        forget(isSameRun ? playback().tick() + 1 : 0);
        invalidate();
    });
    connect(&document(), &Document::replaced, this, [this] {
        run_ = nullptr;
        forget(0);
    });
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

void travel(Workspace& workspace, int tick, const std::string& unit) {
    Playback& playback = workspace.playback;
    if (playback.run() == nullptr) {
        return;
    }
    playback.setPlaying(false);
    playback.seek(tick);
    if (playback.mode() == Playback::Mode::Play) {
        const World& world = *playback.world();
        const model::Project& project = workspace.document.project();
        const UnitId id = world.find(unit);
        Selection selection = workspace.document.selection();
        if (const auto* open =
                findNamed(project.characters, world.bundle().text(world.character(id)))) {
            selection.character = open->id;
        }
        if (const auto* open = findNamed(project.skills, world.bundle().text(world.skill(id)))) {
            selection.skill = open->id;
        }
        workspace.document.setSelection(std::move(selection));
    }
    if (watchedName(playback) != unit) {
        playback.watchUnit(unit);
    }
}

} // namespace waza::editor
