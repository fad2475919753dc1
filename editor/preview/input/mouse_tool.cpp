#include "editor/preview/input/mouse_tool.h"

#include "core/debug/preview/skill_preview.h"
#include "core/edit/timeline/solid_edits.h"
#include "core/edit/timeline/space_edits.h"
#include "editor/document/text.h"

#include <algorithm>

namespace waza::editor::preview {
namespace {

// In the widget's pixels.
constexpr double leastDrag = 3;
constexpr double ledgeSnap = 8;

/// No lower than the floor, and on a ledge that is within `reach`.
Point settled(Point place, const Arena& arena, double reach) {
    if (arena.kind != ArenaKind::Side) {
        return place;
    }
    for (const Platform& ledge : arena.platforms) {
        if (ledge.x <= place.x && place.x <= ledge.x + ledge.width &&
            std::abs((place.y - ledge.y).toDouble()) <= reach) {
            return {place.x, ledge.y};
        }
    }
    return arena.floor && place.y.toDouble() >= -reach ? Point{place.x, 0} : place;
}

void placeDummy(RunSource& source, std::optional<Point> place) {
    debug::Dummy dummy = source.dummy();
    dummy.place = place;
    source.setDummy(std::move(dummy));
}

} // namespace

MouseTool::MouseTool(Workspace& workspace, Camera& camera)
    : WorkspaceUser(workspace), camera_(&camera) {}

void MouseTool::hover(QPointF pixel, const Scene& scene, Shown shown) {
    target_ = targetAt(pixel, scene, shown);
}

Attachment MouseTool::attachment() const {
    return attachmentOf(workspace(), *target_.posed, *target_.bone, drawing_, boneForm_);
}

void MouseTool::press(QPointF pixel, Drag drag) {
    target_ = drag == Drag::Target ? target_ : Target{.drag = drag};
    pressedAt_ = camera_->toArena(pixel);
    firstPixel_ = lastPixel_ = pixel;
    isDragging_ = false;
    editName_.clear();
    frame_ = watchedUnit().frame();
    dummyPlaceBefore_ = runSource().dummy().place;
    if (target_.handle || target_.draws || target_.bone != nullptr) {
        transport().setPlaying(false);
    }
    if (target_.handle) {
        document().select({target_.handle->owner});
    }
}

void MouseTool::move(QPointF pixel) {
    if (!isDragging_ && QLineF(pixel, lastPixel_).length() < leastDrag) {
        return;
    }
    if (!std::exchange(isDragging_, true)) {
        beginDrag();
    }
    const QPointF point = camera_->toArena(pixel);
    if (target_.solidGrip) {
        dragSolid(pixel);
    } else if (target_.handle) {
        dragHandle(point - *pressedAt_);
    } else if (target_.figure && target_.draws) {
        draw(point);
    } else if (target_.figure) {
        // Its feet keep their distance from the pointer, which in 3D may be far above the ground.
        const QPointF feet = camera_->transform().map(target_.figure->at);
        dragFigure(camera_->toArena(feet + pixel - firstPixel_) - camera_->toArena(feet));
    } else if (camera_->is3d() && target_.drag != Drag::Pan) {
        camera_->orbitBy(pixel - lastPixel_);
    } else {
        camera_->panBy(pixel - lastPixel_);
    }
    lastPixel_ = pixel;
    // A hit that now lands, or misses, moves the frames after it to other ticks.
    if (isSkillPreview() && (target_.handle || target_.draws) && watchedUnit().frame() != frame_) {
        runSource().seekFrame(frame_);
    }
}

void MouseTool::beginDrag() {
    // An orbit goes on following.
    if (target_.handle || target_.figure) {
        camera_->pin();
    }
    if (isSkillPreview() && target_.draws) {
        return;
    }
    if (isSkillPreview() && (target_.handle || target_.figure) && transport().run() != nullptr) {
        // Left to itself, the dummy goes wherever the first hit box does. Only a new box wants
        // that.
        const World& start = transport().run()->worldAfter(-1);
        const UnitId unit = start.find(debug::dummyName);
        const Point place{start.get(unit, "x"), start.get(unit, "y")};
        placeDummy(runSource(), place);
        if (target_.figure) {
            target_.figure->at = toQt(place);
        }
    } else if (target_.figure) {
        transport().seek(0);
    }
}

void MouseTool::dragHandle(QPointF by) {
    const Handle& handle = *target_.handle;
    by = Footing{{}, handle.facing, handle.turn}.toArena().inverted().map(by);
    if (!handle.shape) {
        editName_ = tr("Move Origin");
        document().drag([&](model::Project& project, Selection&) {
            edit::setOrigin(project, handle.owner, handle.frame,
                            wholePixels(toQt(handle.origin) + by));
        });
        return;
    }
    editName_ = target_.grip.kind == Grip::Kind::Whole ? tr("Move Shape") : tr("Resize Shape");
    const model::Shape shape = dragged(*handle.shape, target_.grip, by);
    document().drag([&](model::Project& project, Selection&) {
        if (!sameValue(viewOf(shape), viewOf(*handle.shape))) {
            edit::setShape(project, handle.owner, handle.frame, shape);
        }
    });
}

void MouseTool::dragSolid(QPointF pixel) {
    using enum SolidGrip::Kind;
    const Handle& handle = *target_.handle;
    const SolidGrip::Kind kind = target_.solidGrip->kind;
    const model::Solid solid =
        dragged(handle, *target_.solidGrip, camera_->lens(), firstPixel_, pixel);
    editName_ = kind == Ring ? tr("Rotate Shape") : tr("Resize Shape");
    if (kind == Whole || kind == Arrow) {
        editName_ = handle.shape ? tr("Move Shape") : tr("Move Origin");
    }
    document().drag([&](model::Project& project, Selection&) {
        if (sameValue(viewOf(solid), viewOf(handle.solid))) {
            return;
        }
        if (handle.shape) {
            edit::setSolid(project, handle.owner, handle.frame, solid);
        } else if (const auto& point = solid.sphere) {
            edit::placeOrigin(project, handle.owner, handle.frame, {point->x, point->y, point->z});
        }
    });
}

void MouseTool::dragFigure(QPointF by) {
    const Figure& figure = *target_.figure;
    if (transport().scenario() == nullptr) {
        return;
    }
    const Point place = settled(wholePixels(figure.at + by), transport().scenario()->arena,
                                ledgeSnap / camera_->zoom());
    if (isSkillPreview()) {
        placeDummy(runSource(), place);
        return;
    }
    editName_ = tr("Move Unit");
    document().drag([&](model::Project& project, Selection& selection) {
        edit::placeUnit(project, figure.source, place);
        selection.objects = {figure.source};
    });
}

void MouseTool::draw(QPointF to) {
    const bool isHurt = drawing_ == model::HurtBoxClip::tag;
    const QTransform toOwn = target_.figure->footing().toArena().inverted();
    // A sector can hit, but not be hit.
    const bool isRefused = isHurt && form_ == LiveShape::Form::Sector;
    const model::Shape shape =
        drawn(isRefused ? LiveShape::Form::Circle : form_, toOwn.map(*pressedAt_), toOwn.map(to));
    editName_ = isHurt ? tr("Draw Hurt Shape") : tr("Draw Hit Shape");
    document().drag([&](model::Project& project, Selection& selection) {
        selection.objects = {edit::addShape(project, selection.skill, drawing_, frame_, shape)};
    });
}

void MouseTool::release() {
    if (!isDragging_) {
        click();
    } else if (!editName_.isEmpty()) {
        document().commitDrag(editName_);
        drawing_ = {};
    }
    pressedAt_.reset();
    target_ = {};
}

void MouseTool::click() {
    if (target_.bone != nullptr) {
        camera_->pin();
        attach(workspace(), attachment(), frame_);
        drawing_ = {};
        return;
    }
    if (target_.handle || target_.draws || target_.drag != Drag::Target) {
        return;
    }
    if (target_.figure && !isSkillPreview()) {
        document().select({target_.figure->source});
        watchedUnit().watch(target_.figure->name.toStdString());
    } else if (isSkillPreview()) {
        document().select({});
    }
}

void MouseTool::cancel() {
    if (isPressed() && isDragging_) {
        document().cancelDrag();
        placeDummy(runSource(), dummyPlaceBefore_);
    }
    pressedAt_.reset();
    target_ = {};
    drawing_ = {};
}

Qt::CursorShape MouseTool::cursor() const {
    if (target_.bone != nullptr && !isDragging()) {
        return Qt::PointingHandCursor;
    }
    if (target_.draws || (target_.handle && target_.grip.kind > Grip::Kind::Radius)) {
        return Qt::CrossCursor;
    }
    if (!target_.handle && !target_.figure) {
        return isPressed() && isDragging_ ? Qt::ClosedHandCursor : Qt::ArrowCursor;
    }
    const QPoint side = target_.grip.side;
    if (side.isNull()) {
        return Qt::SizeAllCursor;
    }
    if (side.x() == 0 || side.y() == 0) {
        return side.x() == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    }
    const double slope = side.x() * side.y() * target_.handle->facing * camera_->transform().m11();
    return slope > 0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

void MouseTool::paint(const Canvas& canvas, const Scene& scene) const {
    if (transport().isPlaying()) {
        return;
    }
    for (const Handle& handle : handlesOf(scene, workspace())) {
        const bool isHovered = target_.handle ? target_.handle->isSamePartAs(handle)
                                              : target_.draws && isDragging() && handle.isSelected;
        paintHandle(canvas, handle, isHovered);
        if (handle.isSelected && hasGizmo(handle, gizmoMode_)) {
            paintGizmo(canvas, handle, gizmoMode_,
                       isHovered && target_.solidGrip ? &*target_.solidGrip : nullptr);
        }
    }
    if (target_.bone != nullptr && !isDragging()) {
        paintAttachment(canvas, *target_.posed, *target_.bone, attachment());
    }
}

} // namespace waza::editor::preview
