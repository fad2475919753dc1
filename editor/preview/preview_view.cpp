#include "editor/preview/preview_view.h"

#include "core/debug/preview/skill_preview.h"
#include "core/edit/timeline/timeline_items.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/text.h"

#include <algorithm>

namespace waza::editor::preview {
namespace {

constexpr int mostTicksFramed = 240;

} // namespace

PreviewView::PreviewView(Workspace& workspace)
    : WorkspaceUser(workspace), keys_(workspace, pads_), aim_(workspace),
      tool_(workspace, camera_) {
    identify(*this, "previewView", tr("Preview"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(160, 100);
    connectPlayer();
    connect(&transport(), &Transport::rebuilt, this, [this] {
        reader_.reset();
        oldReader_.reset();
        previewArea_.reset();
        invalidate();
    });
    connect(&workspace.document, &Document::replaced, this, [this] {
        reader_.reset();
        oldReader_.reset();
        subject_ = 0;
        tool_.setDrawing({});
        followTool();
        invalidate();
    });
    connect(&workspace.models, &Models::changed, this, &PreviewView::invalidate);
    connect(&workspace.assets, &Assets::loaded, this, &PreviewView::invalidate);
    connect(&transport(), &Transport::moved, this, &PreviewView::invalidate);
    connect(&transport(), &Transport::changed, this, &PreviewView::invalidate);
    connect(&runSource(), &RunSource::changed, this, &PreviewView::invalidate);
    connect(&workspace.document, &Document::selectionChanged, this, &PreviewView::invalidate);
}

const Scene& PreviewView::scene() {
    refresh();
    return scene_;
}

const Scene& PreviewView::ghost() {
    refresh();
    return ghost_;
}

const Camera& PreviewView::camera() {
    refresh();
    return camera_;
}

void PreviewView::setLayer(bool Layers::* layer, bool shown) {
    layers_.*layer = shown;
    invalidate();
}

void PreviewView::setFlipped(bool flipped) {
    camera_.setFlipped(flipped);
    turnKeys();
    update();
}

void PreviewView::setGizmoMode(GizmoMode mode) {
    tool_.setGizmoMode(mode);
    update();
}

void PreviewView::lookFrom(Viewpoint viewpoint) {
    camera_.lookFrom(viewpoint);
    invalidate();
    turnKeys();
}

void PreviewView::zoomBy(int steps) {
    refresh();
    camera_.zoomBy(steps, std::nullopt);
    invalidate();
}

void PreviewView::fit() {
    camera_.reset();
    invalidate();
}

void PreviewView::restart() {
    runSource().restart();
    keys_.carryOver();
    if (runSource().mode() == PreviewMode::Play) {
        camera_.unpin();
    }
}

void PreviewView::invalidate() {
    isFresh_ = false;
    tool_.forgetBone();
    update();
}

void PreviewView::refresh() {
    if (std::exchange(isFresh_, true)) {
        return;
    }
    ghost_ = {};
    if (transport().run() == nullptr) {
        scene_ = {};
        return;
    }
    if (!reader_) {
        reader_.emplace(*transport().run(), poser_);
    }
    const int tick = transport().tick();
    const bool isPlay = runSource().mode() == PreviewMode::Play;
    scene_ = reader_->sceneAt(tick);
    scene_.watched = watchedUnit().id();
    if (!layers_.statuses) {
        for (Figure& figure : scene_.figures) {
            figure.statuses.clear();
        }
    }
    // What is to come is not known while somebody plays.
    const int lastKnown = isPlay && transport().isPlaying() ? tick : transport().lastTick();
    if (layers_.onionSkin || layers_.trail) {
        reader_->addOnionSkinAndTrail(scene_, tick, lastKnown);
    }
    if (layers_.trail || (layers_.sweeps && !isPlay && !transport().isPlaying())) {
        reader_->addSweeps(scene_, tick, 0, lastKnown);
    } else if (layers_.sweeps) {
        reader_->addSweeps(scene_, tick, tick, tick);
    }
    if (layers_.inputs && isPlay) {
        const Figure* watched = scene_.figureOf(scene_.watched);
        const auto player = std::ranges::find(scene_.figures, 1, &Figure::player);
        const bool isWatched =
            player == scene_.figures.end() || (watched != nullptr && watched->player > 0);
        const UnitId unit = isWatched ? scene_.watched : player->unit;
        scene_.inputs = inputRowsOf(*transport().run(), *transport().world(), unit);
    }
    if (layers_.ghost && branches().oldRun() != nullptr) {
        if (!oldReader_) {
            oldReader_.emplace(*branches().oldRun(), poser_);
        }
        ghost_ = oldReader_->sceneAt(tick);
    }
    aimCamera();
}

void PreviewView::aimCamera() {
    const bool isSkillPreview = runSource().mode() == PreviewMode::Skill;
    const Selection& open = document().selection();
    const ObjectId scenario =
        runSource().draft() != nullptr ? runSource().draft()->id : open.scenario;
    if (const ObjectId subject = isSkillPreview ? open.skill : scenario;
        subject != std::exchange(subject_, subject)) {
        camera_.reset();
    }
    camera_.setArena(scene_.arena.kind);
    camera_.resize(size(), devicePixelRatio(), layers_.keys ? heightOfKeys(keys_, font()) : 0);
    if (isSkillPreview) {
        if (!previewArea_) {
            previewArea_ = camera_.is3d() ? previewVolume() : previewArea();
        }
        camera_.frame(previewArea_->first, previewArea_->second);
        return;
    }
    const auto player = std::ranges::find(scene_.figures, 1, &Figure::player);
    const Figure* lead =
        player == scene_.figures.end() ? scene_.figureOf(scene_.watched) : &*player;
    camera_.follow(scene_, lead == nullptr ? Figure() : *lead, reader_->figuresAt(0), scene_.arena);
}

std::pair<QRectF, double> PreviewView::previewArea() {
    const UnitId performer = transport().world()->find(debug::performerName);
    QRectF area;
    std::vector<LiveShape> shapes;
    for (int tick = 0; tick <= std::min(transport().lastTick(), mostTicksFramed); ++tick) {
        for (const Figure& figure : reader_->figuresAt(tick)) {
            const double margin = figure.body.height() / 2;
            // A dummy that is knocked far away may leave the picture.
            if (tick == 0 || figure.unit == performer) {
                area |= figure.bounds().adjusted(-1.5 * margin, -1.4 * margin, 1.5 * margin, 0);
            }
        }
        transport().run()->worldAfter(tick).listShapes(shapes);
        for (const LiveShape& shape : shapes) {
            if (shape.use == LiveShape::Use::Hit || reader_->isArea(shape.source)) {
                area |= outlineOf(shape).boundingRect().adjusted(-4, -4, 4, 0);
            }
        }
    }
    return {area, 0};
}

std::pair<QRectF, double> PreviewView::previewVolume() {
    const UnitId performer = transport().world()->find(debug::performerName);
    QRectF area;
    double top = 1;
    std::vector<LiveSolid> solids;
    const auto add = [&](const Vec3& point, double radius) {
        area |= QRectF(point.x - radius, point.y - radius, 2 * radius, 2 * radius);
    };
    for (int tick = 0; tick <= std::min(transport().lastTick(), mostTicksFramed); ++tick) {
        for (const Figure& figure : reader_->figuresAt(tick)) {
            if (tick == 0 || figure.unit == performer) {
                add(figure.placeIn(ArenaKind::ThreeD), figure.body.height() / 2);
                top = std::max(top, figure.height + 1.2 * figure.body.height());
            }
        }
        transport().run()->worldAfter(tick).listSolids(solids);
        for (const LiveSolid& solid : solids) {
            if (solid.use == LiveShape::Use::Hit || reader_->isArea(solid.source)) {
                add(toGlm(solid.to), solid.radius.toDouble() + 1);
            }
        }
    }
    return {area, top};
}

bool PreviewView::lacksOpenGl() {
    return scene().hasMeshes() && !meshes_.isAvailable();
}

bool PreviewView::showsSkeleton() {
    return layers_.skeleton || !tool_.drawing().empty() || lacksOpenGl();
}

void PreviewView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void PreviewView::paintEvent(QPaintEvent* /*event*/) {
    refresh();
    QPainter painter(this);
    if (transport().run() == nullptr) {
        painter.fillRect(rect(), colors().canvas);
        QString advice = runSource().mode() == PreviewMode::Skill
                             ? tr("No skill to show. Add one in the browser.")
                             : tr("No scenario to play. Add one in the browser.");
        if (runSource().isBehind()) {
            advice = runSource().isCancelled() ? tr("Cancelled. Press Play to try again.")
                                               : tr("Getting ready…");
        } else if (runSource().isStale()) {
            advice = tr("The project has errors. Fix those in Problems to see it play.");
        }
        paintAdvice(painter, rect(), 12, advice);
        return;
    }
    Layers shown = layers_;
    shown.skeleton = showsSkeleton();
    Renderer& renderer =
        camera_.is3d() ? static_cast<Renderer&>(perspectiveRenderer_) : flatRenderer_;
    renderer.render(painter, {scene_, ghost_, camera_, shown, rect(), transport().isPlaying()});
    painter.setRenderHint(QPainter::Antialiasing);
    const Canvas canvas{painter, workspace().assets, rect(), camera_.lens()};
    tool_.paint(canvas, scene_);
    paintCaptions(canvas);
}

bool PreviewView::lacksSprite() const {
    const model::Skill* skill = document().skill();
    const Figure* figure = scene_.figureOf(scene_.watched);
    return skill != nullptr && figure != nullptr &&
           std::ranges::any_of(figure->layers,
                               [&](const LiveLayer& layer) {
                                   return layer.skill == skill->name &&
                                          (figure->lacksSprite || !layer.pose.sprite) &&
                                          !layer.playing.clip;
                               }) &&
           std::ranges::any_of(skill->tracks, edit::holds<model::AnimationClip>);
}

void PreviewView::paintCaptions(const Canvas& canvas) {
    Canvas clear = canvas;
    clear.rect.adjust(0, 0, 0, layers_.keys ? -heightOfKeys(keys_, font()) : 0);
    if (!scene_.inputs.empty()) {
        paintInputs(clear, scene_.inputs);
    }
    for (const Figure& figure : scene_.figures) {
        paintPointer(clear, figure);
    }
    if (layers_.keys) {
        paintKeys(canvas, keys_, hasFocus(), pointer_);
    }
    if (lacksOpenGl()) {
        Canvas below = canvas;
        below.rect.adjust(0, fontMetrics().height() + 6, 0, 0);
        paintCaption(below, tr("No OpenGL: showing skeletons and shapes only"),
                     Qt::AlignTop | Qt::AlignRight, colors().warning);
    }
    if (runSource().isStale() || runSource().isCancelled()) {
        canvas.painter.setPen(QPen(colors().warning, 4));
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.painter.drawRect(rect());
        paintCaption(canvas,
                     runSource().isCancelled()
                         ? tr("Stale: the update was cancelled. Play or seek to try again.")
                         : tr("Stale: the project has errors. This is its last good run."),
                     Qt::AlignTop | Qt::AlignHCenter, colors().warning);
        return;
    }
    const model::Skill* skill = document().skill();
    QString place = runSource().mode() == PreviewMode::Skill && skill != nullptr
                        ? tr("%1  %2 / %3")
                              .arg(fromUtf8(skill->name), QString::number(watchedUnit().frame()),
                                   QString::number(skill->length))
                        : tr("Tick %1").arg(transport().tick());
    if (runSource().mode() == PreviewMode::Play && runSource().draft() != nullptr) {
        place = tr("Replay of %1 · %2").arg(fromUtf8(runSource().draft()->name), place);
    }
    paintCaption(canvas, place, Qt::AlignTop | Qt::AlignLeft, colors().dimText);
    if (const auto [text, isWarning] = hint(); !text.isEmpty()) {
        // In a fight, health bars and counters rise to the top of the view.
        const bool isFight = runSource().mode() == PreviewMode::Play;
        clear.rect.adjust(0, 0, 0, 4);
        paintCaption(clear, text, (isFight ? Qt::AlignBottom : Qt::AlignTop) | Qt::AlignRight,
                     isWarning ? colors().warning : colors().text);
    }
}

std::pair<QString, bool> PreviewView::hint() {
    const Figure* watched = scene_.figureOf(scene_.watched);
    const bool hasBones = watched != nullptr && watched->model;
    if (!tool_.drawing().empty() && !tool_.isPressed()) {
        return {hasBones ? tr("Click a bone, or drag to draw. Esc cancels.")
                         : tr("Drag to draw. Esc cancels."),
                false};
    }
    if (transport().isPlaying()) {
        return {};
    }
    if (lacksSprite()) {
        return {tr("No sprite on this frame"), true};
    }
    if (!keys_.hints().empty() && keys_.leadsOutOfReplay()) {
        return {hasFocus() ? tr("Press a key to leave the replay and play")
                           : tr("Click here, then press a key to leave the replay and play"),
                false};
    }
    if (!keys_.hints().empty()) {
        return {hasFocus() ? tr("Press a key to play") : tr("Click here, then press a key to play"),
                false};
    }
    return {};
}

} // namespace waza::editor::preview
