#include "core/debug/preview/skill_preview.h"
#include "editor/document/text.h"
#include "editor/preview/input/mouse_tool.h"

#include <algorithm>
#include <ranges>

// What lies under the pointer.
namespace waza::editor::preview {
namespace {

constexpr double gripReach = 6; // In the widget's pixels.

double distanceToGrip(const SolidGrip& grip, QPointF pixel) {
    // A point wins over a line that passes it.
    double least = QLineF(grip.pixels.front(), pixel).length() - (grip.pixels.size() == 1 ? 2 : 0);
    for (qsizetype i = 1; i < grip.pixels.size(); ++i) {
        least = std::min(least, distanceTo(QLineF(grip.pixels[i - 1], grip.pixels[i]), pixel));
    }
    return least;
}

/// Whether a shape stands on that bone, or on another at the same place.
bool isOnBone(const Handle& handle, const PosedModel& posed, const Bone& bone) {
    const glm::dvec4 joint = posed.drawnAxes(bone.node)[3];
    return handle.solid.hasForm() && handle.bones.first != Axes(1) &&
           std::min(glm::distance(joint, handle.bones.first[3]),
                    glm::distance(joint, handle.bones.last()[3])) < 4;
}

} // namespace

MouseTool::Target MouseTool::targetAt(QPointF pixel, const Scene& scene, Shown shown) const {
    // A click on a running game only gives it the keyboard.
    if (scene.figures.empty() || (!isSkillPreview() && transport().isPlaying())) {
        return {};
    }
    if (!drawing_.empty() && isSkillPreview()) {
        Target target = boneTargetAt(pixel, scene);
        target.draws = true;
        return target;
    }
    std::vector<Handle> handles = handlesOf(scene, workspace());
    std::erase_if(handles, [&](const Handle& each) {
        // In a scenario, a unit's hurt shapes would leave nothing to drag the unit by.
        const bool coversUnit = !isSkillPreview() && each.type == model::HurtBoxClip::tag;
        return each.shape && !each.isSelected && (!shown.shapes || coversUnit);
    });
    std::ranges::reverse(handles);
    if (std::optional<Target> grip = gripTargetAt(pixel, handles)) {
        return *grip;
    }
    const std::optional<Target> shape = shapeTargetAt(pixel, handles);
    if (Target bone = shown.bones && isSkillPreview() ? boneTargetAt(pixel, scene) : Target();
        bone.bone != nullptr && !(shape && isOnBone(*shape->handle, *bone.posed, *bone.bone))) {
        bone.figure.reset();
        return bone;
    }
    if (shape) {
        return *shape;
    }
    const Lens lens = camera_->lens();
    for (const Figure& figure : scene.figures | std::views::reverse) {
        const bool isMovable = isSkillPreview() ? figure.name == fromUtf8(debug::dummyName)
                                                : runSource().draft() == nullptr;
        const double margin = 3 * lens.scaleAt(figure.placeIn(lens.kind()));
        if (isMovable && !figure.isSummoned && !transport().showsGame() &&
            figure.pixelsIn(lens).adjusted(-margin, -margin, margin, margin).contains(pixel)) {
            return {.figure = figure};
        }
    }
    return {};
}

MouseTool::Target MouseTool::boneTargetAt(QPointF pixel, const Scene& scene) const {
    const auto performer =
        std::ranges::find(scene.figures, fromUtf8(debug::performerName), &Figure::name);
    if (performer == scene.figures.end()) {
        return {};
    }
    // Once the skill is over, there is no frame for a shape to start on.
    const bool hasBones = performer->model && watchedUnit().frame() >= 0;
    return {.figure = *performer,
            .bone = hasBones ? boneAt(*performer->model, camera_->lens(), pixel, !drawing_.empty())
                             : nullptr,
            .posed = performer->model};
}

std::optional<MouseTool::Target> MouseTool::gripTargetAt(QPointF pixel,
                                                         std::span<const Handle> handles) const {
    const Lens lens = camera_->lens();
    for (const Handle& handle : handles) {
        std::vector<SolidGrip> grips;
        if (handle.isSelected && hasGizmo(handle, gizmoMode_)) {
            grips = solidGripsOf(handle, gizmoMode_, lens);
        } else if (!handle.shape && handle.solid.hasForm()) {
            grips = {wholeOf(handle, lens)};
        }
        const auto distance = [&](const SolidGrip& grip) { return distanceToGrip(grip, pixel); };
        if (const auto nearest = std::ranges::min_element(grips, {}, distance);
            nearest != grips.end() && distance(*nearest) < gripReach) {
            return Target{.handle = handle, .solidGrip = *nearest};
        }
        if (const auto grip = handle.solid.hasForm() ? std::nullopt : gripAt(pixel, handle)) {
            return Target{handle, *grip};
        }
    }
    return std::nullopt;
}

std::optional<MouseTool::Target> MouseTool::shapeTargetAt(QPointF pixel,
                                                          std::span<const Handle> handles) const {
    const Lens lens = camera_->lens();
    for (const Handle& handle : handles) {
        if (!handle.shape) {
            continue;
        }
        if (handle.solid.hasForm()) {
            if (handle.silhouetteIn(lens).containsPoint(pixel, Qt::OddEvenFill)) {
                return Target{.handle = handle, .solidGrip = wholeOf(handle, lens)};
            }
        } else if (handle.toArena()
                       .map(outlineOf(*handle.shape))
                       .contains(camera_->toArena(pixel))) {
            return Target{handle};
        }
    }
    return std::nullopt;
}

std::optional<Grip> MouseTool::gripAt(QPointF pixel, const Handle& handle) const {
    std::vector<Grip> grips;
    if (!handle.shape) {
        grips = {{.at = toQt(handle.origin)}};
    } else if (handle.isSelected) {
        grips = gripsOf(*handle.shape);
    }
    std::optional<Grip> nearest;
    double reach = gripReach;
    for (const Grip& grip : grips) {
        const QPointF at = (handle.toArena() * camera_->transform()).map(grip.at);
        if (const double distance = QLineF(at, pixel).length(); distance < reach) {
            reach = distance;
            nearest = grip;
        }
    }
    return nearest;
}

} // namespace waza::editor::preview
