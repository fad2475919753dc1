#include "core/edit/graph/graph_edits.h"
#include "core/edit/objects.h"
#include "editor/graph/commands/graph_commands.h"
#include "editor/graph/layout/placement.h"
#include "editor/graph/scene/graph_style.h"

namespace waza::editor::graph {

void GraphCommands::groupSelected() {
    ObjectId group = 0;
    change(tr("Group"),
           [&](model::Project& project, model::Character& character, Selection& selection) {
               group = edit::groupStates(project, character.id, selectedStates());
               settle(project, character, group);
               selection.objects = {group};
           });
    editInPlace(group);
}

void GraphCommands::ungroupSelected() {
    bool losesActions = false;
    change(tr("Ungroup"), [&](model::Project& project, model::Character& character, Selection&) {
        for (const int index : selectedNodes()) {
            if (node(index).isGroup() && !refusesAsInherited(node(index).id)) {
                const auto& group = *edit::find<model::State>(project, node(index).id);
                losesActions |= group.enter.size() + group.update.size() + group.exit.size() > 0;
                edit::ungroup(project, character.id, group.id);
            }
        }
    });
    if (losesActions) {
        Q_EMIT noticed(tr("The group's own actions were deleted with it. Undo brings them back."));
    }
}

void GraphCommands::takeOutOfGroup() {
    change(tr("Take out of Group"),
           [&](model::Project& project, model::Character& character, Selection&) {
               for (const int index : scene_->diagram().outermost(selectedStates())) {
                   if (const int group = node(index).parent; group != noNode) {
                       const int outer = node(group).parent;
                       edit::moveToGroup(project, character.id, std::span(&node(index).id, 1),
                                         outer == noNode ? std::string() : node(outer).name);
                       settle(project, character, node(group).id);
                   }
               }
           });
}

void GraphCommands::toggleCollapsed(const std::vector<int>& nodes) {
    const bool collapses = std::ranges::any_of(
        nodes, [&](int each) { return node(each).shape == Node::Shape::Frame; });
    const QString name = collapses ? tr("Collapse") : tr("Expand");
    change(name, [&](model::Project& project, model::Character& character, Selection&) {
        for (const int index : nodes) {
            if (node(index).isGroup()) {
                edit::layoutOf(character, node(index).name).collapsed = collapses;
                settle(project, character, node(index).id);
            }
        }
    });
}

} // namespace waza::editor::graph
