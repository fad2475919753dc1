#include "core/base/message.h"
#include "core/edit/graph/layer_edits.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/references.h"
#include "editor/document/text.h"
#include "editor/graph/commands/graph_commands.h"
#include "editor/graph/layout/placement.h"
#include "editor/graph/scene/graph_style.h"

// GraphCommands' commands for layers.
namespace waza::editor::graph {

bool GraphCommands::refusesLayer(int layer) {
    if (layer == 0) {
        Q_EMIT noticed(tr("Every character has the layer “main”, and it is evaluated first."));
        return true;
    }
    const std::string& name = scene_->character().layers.at(layer - 1).name;
    const model::Character* source = nullptr;
    for (const model::Character* each : lineageOf(document_->project(), *document_->character())) {
        source = model::findNamed(each->layers, name) != nullptr ? each : source;
    }
    if (source == nullptr || source == document_->character()) {
        return false;
    }
    Q_EMIT noticed(tr("%1 is a layer of %2. Rename, reorder or delete it there.")
                       .arg(fromUtf8(name), fromUtf8(source->name)));
    return true;
}

bool GraphCommands::isRefused(const Diagnostics& refusals) {
    if (!refusals.empty()) {
        Q_EMIT noticed(fromUtf8(refusals.front().message()));
    }
    return !refusals.empty();
}

void GraphCommands::addLayer(const std::string& name) {
    if (!scene_->isEditable() || isRefused(edit::checkLayerName(scene_->character(), name))) {
        return;
    }
    change(tr("Add Layer"),
           [&](model::Project& project, model::Character& character, Selection& selection) {
               selection.objects = {edit::addLayer(project, character, name)};
           });
}

void GraphCommands::renameLayer(ObjectId layer, const std::string& name) {
    const auto* old = edit::find<model::Layer>(document_->project(), layer);
    if (old == nullptr || old->name == name ||
        isRefused(edit::checkLayerName(scene_->character(), name))) {
        return;
    }
    Diagnostics refusals;
    document_->edit(tr("Rename Layer"), [&](model::Project& project, Selection&) {
        refusals = edit::rename(project, layer, name);
    });
    isRefused(refusals);
}

void GraphCommands::reorderLayer(int from, int to) {
    if (!refusesLayer(from) && !refusesLayer(to)) {
        change(tr("Reorder Layers"), [&](model::Project&, model::Character& character, Selection&) {
            edit::reorderLayer(character, from, to);
        });
    }
}

void GraphCommands::removeLayer() {
    if (refusesLayer(scene_->layer())) {
        return;
    }
    const std::string name = scene_->layerName();
    document_->edit(tr("Delete Layer"), [&](model::Project& project, Selection& selection) {
        edit::removeLayer(project, selection.character, name);
    });
    Q_EMIT noticed(
        tr("The layer %1 was deleted with its states. Undo brings it back.").arg(fromUtf8(name)));
}

void GraphCommands::moveToLayer(const std::string& layer) {
    const std::vector<ObjectId> ids = selectedObjects();
    Diagram source = scene_->diagram();
    const std::vector<int> moved = source.outermost(ids);
    for (int index = 0; index < source.count(); ++index) {
        const auto holdsIt = [&](int group) { return source.holds(group, index); };
        if (std::ranges::any_of(moved, holdsIt) && refusesAsInherited(node(index).id)) {
            return;
        }
    }
    QRectF area;
    for (const ObjectId id : ids) {
        area |= id == scene_->character().layout.id ? QRectF() : scene_->boxOf(id);
    }
    int cut = 0;
    change(tr("Move to Layer"),
           [&](model::Project& project, model::Character& character, Selection&) {
               Diagram target = buildDiagram(project, character, widthOfText, layer);
               ProgressToken unbounded;
               placeMissing(target, unbounded);
               const QRectF taken = target.bounds();
               const QPointF offset =
                   snapped(taken.topRight() + QPointF(8 * gridStep, 0) - area.topLeft());
               for (const int index : moved) {
                   source.move(index, node(index).state == noNode ? QPointF() : offset);
               }
               storePositions(target, character);
               storePositions(source, character);
               moveComments(character, ids, offset);
               cut = edit::moveToLayer(project, character, ids, layer);
           });
    view_->fitAll();
    if (cut > 0) {
        Q_EMIT noticed(
            tr("A transition cannot join two layers. Transitions deleted: %1.").arg(cut));
    }
}

void GraphCommands::setNamesLayer(LayerList list, const std::string& layer, bool isNamed) {
    std::vector<std::string> others = edit::layerNames(scene_->character());
    std::erase(others, scene_->layerName());
    change(list == &model::State::blocks ? tr("Set Blocked Layers") : tr("Set Interrupted Layers"),
           [&](model::Project&, model::Character& character, Selection&) {
               for (const int index : selectedNodes()) {
                   if (const int state = node(index).state; state != noNode) {
                       edit::setNamesLayer(character.states[state].*list, layer, isNamed, others);
                   }
               }
           });
}

} // namespace waza::editor::graph
