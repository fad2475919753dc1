#include "editor/preview/preview_view.h"

#include "core/debug/rehearsal.h"
#include "core/edit/timeline_items.h"
#include "editor/common/theme.h"
#include "editor/document/text.h"
#include "editor/preview/echoes.h"

#include <algorithm>

namespace waza::editor::preview {
namespace {

constexpr int ticksOfEchoes = 45;
constexpr int mostTicksFramed = 240;

} // namespace

PreviewView::PreviewView(Workspace& workspace)
    : workspace_(&workspace), keys_(workspace.document, workspace.playback, pads_),
      aim_(workspace.playback), tool_(workspace.document, workspace.playback, camera_) {
    setObjectName(QStringLiteral("previewView"));
    setAccessibleName(tr("Preview"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(160, 100);
    connectPlayer();
    connect(&playback(), &Playback::rebuilt, this, [this] {
        reader_.reset();
        oldReader_.reset();
        rehearsalArea_.reset();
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
    connect(&workspace.assets, &Assets::loaded, this, &PreviewView::invalidate);
    connect(&playback(), &Playback::moved, this, &PreviewView::invalidate);
    connect(&playback(), &Playback::transportChanged, this, &PreviewView::invalidate);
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
    update();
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
    playback().restart();
    keys_.carryOver();
    if (playback().mode() == Playback::Mode::Play) {
        camera_.unpin();
    }
}

void PreviewView::invalidate() {
    isFresh_ = false;
    update();
}

void PreviewView::refresh() {
    if (std::exchange(isFresh_, true)) {
        return;
    }
    ghost_ = {};
    if (playback().run() == nullptr) {
        scene_ = {};
        return;
    }
    if (!reader_) {
        reader_.emplace(*playback().run());
    }
    scene_ = reader_->sceneAt(playback().tick());
    if (layers_.inputs && playback().mode() == Playback::Mode::Play) {
        const Figure* watched = scene_.figureOf(playback().unit());
        const auto player = std::ranges::find(scene_.figures, 1, &Figure::player);
        const bool isWatched =
            player == scene_.figures.end() || (watched != nullptr && watched->player > 0);
        const UnitId unit = isWatched ? playback().unit() : player->unit;
        scene_.inputs = inputRowsOf(*playback().run(), *playback().world(), unit);
    }
    if (layers_.ghost && playback().ghost() != nullptr) {
        if (!oldReader_) {
            oldReader_.emplace(*playback().oldRun());
        }
        ghost_ = oldReader_->sceneAt(playback().tick());
    }
    aimCamera();
}

void PreviewView::aimCamera() {
    const bool isRehearsal = playback().mode() == Playback::Mode::Skill;
    const Selection& open = workspace_->document.selection();
    if (const ObjectId subject = isRehearsal ? open.skill : open.scenario;
        subject != std::exchange(subject_, subject)) {
        camera_.reset();
    }
    camera_.resize(size(), devicePixelRatio(),
                   layers_.keys ? heightOfKeys(keys_, font(), width()) : 0);
    if (isRehearsal) {
        if (!rehearsalArea_) {
            rehearsalArea_ = rehearsalArea();
        }
        camera_.frame(*rehearsalArea_, reader_->arena());
        return;
    }
    const auto player = std::ranges::find(scene_.figures, 1, &Figure::player);
    const Figure* lead =
        player == scene_.figures.end() ? scene_.figureOf(playback().unit()) : &*player;
    camera_.follow(scene_, lead == nullptr ? Figure() : *lead, reader_->figuresAt(0),
                   reader_->arena());
}

QRectF PreviewView::rehearsalArea() {
    const UnitId performer = playback().world()->find(debug::performerName);
    QRectF area;
    std::vector<LiveShape> shapes;
    for (int tick = 0; tick <= std::min(playback().lastTick(), mostTicksFramed); ++tick) {
        for (const Figure& figure : reader_->figuresAt(tick)) {
            const double margin = figure.body.height() / 2;
            // A dummy that is knocked far away may leave the picture.
            if (tick == 0 || figure.unit == performer) {
                area |= figure.bounds().adjusted(-1.5 * margin, -1.4 * margin, 1.5 * margin, 0);
            }
        }
        playback().run()->worldAfter(tick).listShapes(shapes);
        for (const LiveShape& shape : shapes) {
            if (shape.use == LiveShape::Use::Hit) {
                area |= outlineOf(shape).boundingRect().adjusted(-4, -4, 4, 0);
            }
        }
    }
    return area;
}

void PreviewView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void PreviewView::paintEvent(QPaintEvent* /*event*/) {
    refresh();
    QPainter painter(this);
    if (playback().run() == nullptr) {
        painter.fillRect(rect(), colors().canvas);
        painter.setPen(colors().dimText);
        QString advice = playback().mode() == Playback::Mode::Skill
                             ? tr("No skill to show. Add one in the browser.")
                             : tr("No scenario to play. Add one in the browser.");
        if (playback().isBehind()) {
            advice = playback().isCancelled() ? tr("Cancelled. Press Play to try again.")
                                              : tr("Getting ready…");
        } else if (playback().isStale()) {
            advice = tr("The project has errors. Fix those in Problems to see it play.");
        }
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         advice);
        return;
    }
    // A still picture does not shake, so that shapes lie where the mouse finds them.
    const bool isLively = layers_.shake && playback().isPlaying();
    const Canvas canvas{painter, workspace_->assets, rect(),
                        camera_.transform(isLively ? scene_.shake : QPointF())};
    paintArena(canvas, reader_->arena());
    if (layers_.grid) {
        paintGrid(canvas);
    }
    paintUnits(canvas);
    if (layers_.shake && scene_.flash > 0) {
        const double strength = std::min(scene_.flash, isLively ? 1 : 0.3);
        painter.fillRect(rect(), QColor(255, 255, 255, static_cast<int>(255 * strength)));
    }
    if (layers_.shapes) {
        paintShapes(canvas, scene_);
    }
    if (layers_.aim) {
        paintTies(canvas, scene_);
        const UnitId watched = playback().unit();
        for (Figure figure : scene_.figures) {
            // With one opponent, there is no telling it from another.
            figure.target = scene_.figures.size() > 2 ? figure.target : UnitId();
            if (figure.player == 1 || figure.unit == watched) {
                paintAim(canvas, figure, scene_);
            }
        }
    }
    paintLabels(canvas);
    tool_.paint(canvas, scene_);
    paintCaptions(canvas);
}

void PreviewView::paintUnits(const Canvas& canvas) {
    for (const Figure& figure : scene_.figures) {
        paintShadow(canvas, figure, reader_->arena());
    }
    Echoes echoes;
    if (const UnitId watched = playback().unit(); watched && (layers_.onionSkin || layers_.trail)) {
        // What is to come is not known while somebody plays.
        const bool isLive = playback().mode() == Playback::Mode::Play && playback().isPlaying();
        echoes = echoesOf(*reader_, watched, playback().tick(), ticksOfEchoes,
                          isLive ? playback().tick() : playback().lastTick());
    }
    if (layers_.onionSkin && !echoes.figures.empty()) {
        paintOnionSkin(canvas, echoes, scene_);
    }
    paintGhost(canvas, ghost_, scene_);
    for (const Figure& figure : scene_.figures) {
        paintFigure(canvas, figure, scene_);
    }
    for (const Spark& spark : scene_.sparks) {
        if (layers_.effects || spark.isProjectile) {
            paintSpark(canvas, spark);
        }
    }
    if (layers_.trail) {
        paintTrail(canvas, echoes);
    }
}

void PreviewView::paintLabels(const Canvas& canvas) {
    bool hasNames = false;
    for (const Figure& figure : scene_.figures) {
        if (layers_.health) {
            paintHealth(canvas, figure);
        }
        if (layers_.states || !hasSprite(workspace_->assets, figure)) {
            paintStateName(canvas, figure);
            hasNames = true;
        }
        paintPointer(canvas, figure);
    }
    if (layers_.numbers) {
        paintNumbers(canvas, scene_, hasNames);
    }
}

bool PreviewView::lacksSprite() const {
    const model::Skill* skill = workspace_->document.skill();
    const Figure* figure = scene_.figureOf(playback().unit());
    return skill != nullptr && figure != nullptr && figure->skill == skill->name &&
           !figure->pose.sprite &&
           std::ranges::any_of(skill->tracks, edit::holds<model::AnimationClip>);
}

void PreviewView::paintCaptions(const Canvas& canvas) {
    if (!scene_.inputs.empty()) {
        paintInputs(canvas, scene_.inputs,
                    height() - (layers_.keys ? heightOfKeys(keys_, font(), width()) : 0));
    }
    if (layers_.keys) {
        paintKeys(canvas, keys_, hasFocus());
    }
    if (playback().isStale() || playback().isCancelled()) {
        canvas.painter.setPen(QPen(colors().warning, 4));
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.painter.drawRect(rect());
        paintCaption(canvas,
                     playback().isCancelled()
                         ? tr("Stale: the update was cancelled. Play or seek to try again.")
                         : tr("Stale: the project has errors. This is its last good run."),
                     Qt::AlignTop | Qt::AlignHCenter, colors().warning);
        return;
    }
    const model::Skill* skill = workspace_->document.skill();
    const QString place = playback().mode() == Playback::Mode::Skill && skill != nullptr
                              ? tr("%1  %2 / %3")
                                    .arg(fromUtf8(skill->name), QString::number(playback().frame()),
                                         QString::number(skill->length))
                              : tr("Tick %1").arg(playback().tick());
    paintCaption(canvas, place, Qt::AlignTop | Qt::AlignLeft, colors().dimText);
    if (!tool_.drawing().empty() && !tool_.isPressed()) {
        paintCaption(canvas, tr("Drag to draw. Esc cancels."), Qt::AlignTop | Qt::AlignRight,
                     colors().text);
    } else if (!playback().isPlaying() && lacksSprite()) {
        paintCaption(canvas, tr("No sprite on this frame"), Qt::AlignTop | Qt::AlignRight,
                     colors().warning);
    } else if (!playback().isPlaying() && !keys_.hints().empty()) {
        paintCaption(canvas,
                     hasFocus() ? tr("Press a key to play")
                                : tr("Click here, then press a key to play"),
                     Qt::AlignTop | Qt::AlignRight, colors().text);
    }
}

} // namespace waza::editor::preview
