#include "editor/graph/commands/graph_commands.h"

#include "core/base/message.h"
#include "core/edit/form/defaults.h"
#include "core/edit/graph/graph_edits.h"
#include "core/edit/graph/layer_edits.h"
#include "core/edit/graph/trigger_text.h"
#include "core/edit/inheritance/override_origins.h"
#include "core/edit/inheritance/overrides.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/references.h"
#include "core/io/json/values.h"
#include "editor/document/text.h"
#include "editor/graph/layout/placement.h"
#include "editor/graph/scene/graph_style.h"

namespace waza::editor::graph {
namespace {

using model::Character;
using model::Project;

ObjectId appendTransition(Project& project, Character& character, std::vector<std::string> from,
                          const std::string& to) {
    model::Transition& transition = character.transitions.emplace_back();
    transition.from = std::move(from);
    transition.to = to;
    return transition.id = project.newId();
}

} // namespace

GraphCommands::GraphCommands(Document& document, GraphScene& scene, GraphView& view)
    : document_(&document), scene_(&scene), view_(&view) {}

QPointF GraphCommands::spot() const {
    return spot_.value_or(pointer_ ? view_->mapToScene(*pointer_) : view_->visibleArea().center());
}

std::vector<int> GraphCommands::selectedNodes() const {
    std::vector<int> nodes;
    for (const ObjectId id : document_->selection().objects) {
        nodes.push_back(scene_->diagram().find(id));
    }
    std::erase(nodes, noNode);
    return nodes;
}

std::vector<ObjectId> GraphCommands::selectedStates() const {
    std::vector<ObjectId> states;
    for (const int index : selectedNodes()) {
        if (node(index).shape != Node::Shape::AnyState) {
            states.push_back(node(index).id);
        }
    }
    return states;
}

std::vector<ObjectId> GraphCommands::selectedObjects() const {
    std::vector<ObjectId> ids = document_->selection().objects;
    std::erase_if(ids, [&](ObjectId id) { return scene_->boxOf(id).isNull(); });
    return ids;
}

void GraphCommands::change(const QString& name, const Change& change) {
    if (!scene_->isEditable()) {
        return;
    }
    view_->hold();
    Diagnostics refusals;
    document_->edit(name, [&](Project& written, Selection& selection) {
        const Selection selected = selection;
        const ObjectId open = selection.character;
        refusals = edit::editInherited(written, {open, {open}}, [&](Project& project) {
            const Project before = project;
            storePositions(scene_->diagram(), *edit::open<Character>(project, open));
            const Project placed = project;
            change(project, *edit::open<Character>(project, open), selection);
            if (sameValue(viewOf(project), viewOf(placed))) {
                project = before;
            }
            return Diagnostics();
        });
        selection = refusals.empty() ? selection : selected;
    });
    if (!refusals.empty()) {
        Q_EMIT noticed(tr("%1: %2.").arg(name, fromUtf8(refusals.front().message())));
    }
}

bool GraphCommands::refusesAsInherited(ObjectId state) {
    const int index = scene_->diagram().find(state);
    if (index == noNode || node(index).origin == model::Origin::Own) {
        return false;
    }
    const edit::OverrideOrigins origins(document_->project(), document_->selection().character);
    Q_EMIT noticed(
        tr("%1 is a state of %2. Rename, ungroup, delete or move it to another layer there.")
            .arg(node(index).title, fromUtf8(origins.sourceOf(state))));
    return true;
}

std::vector<ObjectId> GraphCommands::selectedOf(model::Origin origin) const {
    const edit::OverrideOrigins origins(document_->project(), document_->selection().character);
    std::vector<ObjectId> ids = selectedObjects();
    std::erase_if(ids, [&](ObjectId id) { return origins.of(id) != origin; });
    return ids;
}

void GraphCommands::revertSelected() {
    view_->hold();
    document_->edit(tr("Revert"), [&](Project& project, Selection& selection) {
        const edit::OverrideOrigins origins(document_->project(), selection.character);
        for (const ObjectId id : selectedOf(model::Origin::Overridden)) {
            origins.revert(project, id);
        }
    });
}

std::vector<ObjectId> GraphCommands::selectedBesideInherited() const {
    const edit::OverrideOrigins origins(document_->project(), document_->selection().character);
    std::vector<ObjectId> ids = selectedObjects();
    std::erase_if(ids, [&](ObjectId id) { return !origins.standsBeside(id); });
    return ids;
}

void GraphCommands::replaceInherited() {
    view_->hold();
    document_->edit(
        tr("Replace the Inherited Transition"), [&](Project& project, Selection& selection) {
            const edit::OverrideOrigins origins(document_->project(), selection.character);
            for (const ObjectId id : selectedObjects()) {
                origins.replaceCounterpart(project, id);
            }
        });
}

void GraphCommands::rearrange(const QString& name, const std::function<void(Diagram&)>& change) {
    Diagram diagram = scene_->diagram();
    change(diagram);
    this->change(name, [&](Project&, Character& character, Selection&) {
        storePositions(diagram, character);
    });
}

void GraphCommands::addState(QPointF centre, const std::string& skill, int source) {
    const QSizeF size(6 * gridStep, 3 * gridStep);
    const QPointF corner = snapped(centre - QPointF(size.width(), size.height()) / 2);
    const QRectF box = clearOfNodes(scene_->diagram(), {corner, size});
    int group = scene_->nodeAt(centre);
    if (group != noNode && node(group).shape != Node::Shape::Frame) {
        group = node(group).parent;
    }
    model::State state;
    state.name = skill.empty() ? "state" : skill;
    state.parent = group == noNode ? std::string() : node(group).name;
    state.layer = group == noNode ? edit::layerField(scene_->layerName()) : std::string();
    if (!skill.empty()) {
        state.play.emplace_back().skill = skill;
    }
    change(tr("Add State"), [&](Project& project, Character& character, Selection& selection) {
        state.id = project.newId();
        const std::string name = edit::addState(character, state).name;
        edit::layoutOf(character, name).position = pointOf(box.topLeft());
        if (source != noNode) {
            appendTransition(project, character, {node(source).name}, name);
        }
        settle(project, character, state.id);
        selection.objects = {state.id};
    });
    if (skill.empty()) {
        editInPlace(state.id);
    }
}

void GraphCommands::setSkill(int index, const std::string& skill) {
    change(tr("Set Skill"), [&](Project&, Character& character, Selection& selection) {
        auto& play = character.states[node(index).state].play;
        if (play.empty() || !play.back().when.empty()) {
            play.emplace_back();
        }
        play.back().skill = skill;
        selection.objects = {node(index).id};
    });
}

void GraphCommands::addComment(QPointF corner) {
    ObjectId id = 0;
    change(tr("Add Comment"), [&](Project& project, Character& character, Selection& selection) {
        model::Comment& comment = character.layout.comments.emplace_back();
        comment.id = id = project.newId();
        comment.layer = edit::layerField(scene_->layerName());
        comment.text = tr("Comment").toStdString();
        comment.box =
            boxOf(clearOfNodes(scene_->diagram(), {snapped(corner), QSizeF(12, 4) * gridStep}));
        selection.objects = {id};
    });
    editInPlace(id);
}

void GraphCommands::addTransition(const std::vector<int>& sources, int target) {
    std::vector<std::string> from(sources.size());
    std::ranges::transform(sources, from.begin(), [&](int each) { return node(each).name; });
    if (node(target).shape == Node::Shape::AnyState) {
        Q_EMIT noticed(tr("Transitions start at Any State, and cannot lead to it."));
        return;
    }
    ObjectId id = 0;
    change(tr("Add Transition"), [&](Project& project, Character& character, Selection& selection) {
        selection.objects = {id = appendTransition(project, character, from, node(target).name)};
    });
    editInPlace(id);
}

void GraphCommands::connectSelected() {
    std::vector<int> sources = selectedNodes();
    const int target = sources.back();
    sources.resize(std::max<std::size_t>(sources.size() - 1, 1));
    addTransition(sources, target);
}

void GraphCommands::reconnect(int edgeIndex, bool atTarget, int index) {
    const Edge& edge = scene_->diagram().edges[edgeIndex];
    const std::string name = index == noNode ? std::string() : node(index).name;
    if (index == (atTarget ? edge.to : edge.from) || (atTarget && name == model::anyState)) {
        return;
    }
    const QString step = index == noNode ? tr("Remove Source") : tr("Reconnect");
    change(step, [&](Project& project, Character&, Selection&) {
        if (edge.kind == Edge::Kind::Redirect) {
            edit::open<model::Redirect>(project, edge.id)->to = name;
        } else if (edge.kind == Edge::Kind::Keyframe) {
            edit::open<model::StateKey>(project, edge.id)->state = name;
        } else if (auto& transition = *edit::open<model::Transition>(project, edge.id); atTarget) {
            transition.to = name;
        } else {
            edit::replaceSource(transition, node(edge.source).name, name);
        }
    });
}

void GraphCommands::rename(ObjectId state, const QString& name) {
    if (const int index = scene_->diagram().find(state);
        index != noNode && node(index).title != name && refusesAsInherited(state)) {
        return;
    }
    Diagnostics refusals;
    change(tr("Rename State"), [&](Project& project, Character& character, Selection& selection) {
        const auto old = std::ranges::find(character.states, state, &model::State::id);
        if (old != character.states.end() && old->name != name.toStdString()) {
            refusals = edit::rename(project, state, name.toStdString());
            if (refusals.empty()) {
                settle(project, *edit::open<Character>(project, selection.character), state);
            }
        }
    });
    isRefused(refusals);
}

void GraphCommands::editInPlace(ObjectId id) {
    if (!scene_->isEditable()) {
        return;
    }
    const Project& now = document_->project();
    const auto ask = [&]<class T>(const T*, const QString& step, const QString& text,
                                  const QString& hint, auto set) {
        view_->editText(scene_->boxOf(id), text, hint, [=, this](const QString& typed) {
            change(step, [&](Project& project, Character&, Selection&) {
                if (T* object = edit::open<T>(project, id); object != nullptr && typed != text) {
                    set(project, *object, typed.toStdString());
                }
            });
        });
    };
    if (const auto* state = edit::find<model::State>(now, id)) {
        view_->editText(headOf(node(node(scene_->diagram().find(id)).shownAs)),
                        fromUtf8(state->name), tr("Name"),
                        [this, id](const QString& name) { rename(id, name.trimmed()); });
    } else if (const auto* transition = edit::find<model::Transition>(now, id)) {
        ask(transition, tr("Set Trigger"), triggerText(*transition), tr("event [condition]"),
            edit::setTrigger);
    } else if (const auto* redirect = edit::find<model::Redirect>(now, id)) {
        ask(redirect, tr("Set Condition"), fromUtf8(redirect->when.text), tr("condition"),
            [](const Project& project, model::Redirect& each, const std::string& text) {
                const edit::Cell when{.field = typeOf<model::Redirect>().field("when"),
                                      .type = &typeOf<Expression>(),
                                      .sites = {{each.id, {}}}};
                each.when.text = edit::valueOfShown(project, when, text);
            });
    } else if (const auto* comment = edit::find<model::Comment>(now, id)) {
        ask(comment, tr("Edit Comment"), fromUtf8(comment->text), tr("Comment"),
            [](const Project&, model::Comment& each, std::string text) {
                each.text = std::move(text);
            });
    }
}

void GraphCommands::removeSelected() {
    std::vector<ObjectId> ids = selectedObjects();
    if (!ids.empty() && ids == selectedOf(model::Origin::Overridden)) {
        revertSelected();
        return;
    }
    std::erase_if(ids, [&](ObjectId id) { return refusesAsInherited(id); });
    change(tr("Delete"), [&](Project& project, Character& character, Selection& selection) {
        edit::removeFromGraph(character, ids);
        // State keyframes lie in skills.
        std::vector<ObjectId> keys = ids;
        std::erase_if(
            keys, [&](ObjectId id) { return edit::find<model::StateKey>(project, id) == nullptr; });
        edit::removeObjects(project, keys);
        std::erase_if(selection.objects, [&](ObjectId id) {
            return std::ranges::count(ids, id) > 0 && scene_->diagram().find(id) == noNode;
        });
    });
}

void GraphCommands::move(const std::vector<ObjectId>& ids, QPointF offset, int group) {
    Diagram diagram = scene_->diagram();
    const std::vector<int> moved = diagram.outermost(ids);
    for (const int index : moved) {
        diagram.move(index, offset);
    }
    const QString name = group == noNode ? tr("Move") : tr("Move into Group");
    change(name, [&](Project& project, Character& character, Selection&) {
        storePositions(diagram, character);
        moveComments(character, ids, offset);
        if (group != noNode) {
            edit::moveToGroup(project, character.id, ids, node(group).name);
            settle(project, character, node(moved.front()).id);
        }
    });
}

void GraphCommands::resizeComment(ObjectId id, QPointF growth) {
    change(tr("Resize Comment"), [&](Project& project, Character&, Selection&) {
        Box& box = edit::open<model::Comment>(project, id)->box;
        box = boxOf(rectOf(box).adjusted(0, 0, growth.x(), growth.y()));
    });
}

void GraphCommands::arrangeAll() {
    if (!scene_->isEditable()) {
        return;
    }
    const auto arranged = document_->jobs().await(
        tr("Arranging the graph"), [diagram = scene_->diagram()](ProgressToken& progress) {
            Diagram next = diagram;
            arrange(next, progress);
            return next;
        });
    if (!arranged) {
        return;
    }
    rearrange(tr("Arrange"), [&](Diagram& diagram) { diagram = *arranged; });
    view_->fitAll();
}

void GraphCommands::alignSelected(Alignment alignment) {
    rearrange(tr("Align"), [&](Diagram& diagram) {
        align(diagram, diagram.outermost(selectedObjects()), alignment);
    });
}

void GraphCommands::distributeSelected(Qt::Orientation orientation) {
    rearrange(tr("Distribute"), [&](Diagram& diagram) {
        distribute(diagram, diagram.outermost(selectedObjects()), orientation);
    });
}

void GraphCommands::setColor(const QString& color) {
    change(tr("Set Colour"), [&](Project&, Character& character, Selection&) {
        for (const int index : selectedNodes()) {
            edit::layoutOf(character, node(index).name, scene_->layerName()).color =
                color.toStdString();
        }
    });
}

void GraphCommands::setEntry(bool ofGroup) {
    const Node& state = node(scene_->diagram().find(selectedStates().front()));
    change(tr("Set Entry"), [&](Project&, Character& character, Selection&) {
        (ofGroup ? character.states[node(state.parent).state].entry
                 : edit::entryOf(character, scene_->layerName())) = state.name;
    });
}

void GraphCommands::toggleSealed() {
    std::vector<int> leaves = selectedNodes();
    std::erase_if(leaves, [&](int index) { return node(index).shape != Node::Shape::Leaf; });
    const bool seals = !std::ranges::all_of(leaves, [&](int each) { return node(each).isSealed; });
    change(seals ? tr("Seal") : tr("Unseal"), [&](Project&, Character& character, Selection&) {
        for (const int leaf : leaves) {
            character.states[node(leaf).state].sealed = seals;
        }
    });
}

void GraphCommands::selectAll() {
    document_->select(scene_->objectsIn(scene_->bounds().adjusted(-1, -1, 1, 1)));
}

bool GraphCommands::openSkill(int index) {
    const model::StateGraph graph(document_->project(), scene_->character());
    const auto stay =
        std::ranges::find(graph.stays(), node(index).state, &model::StateGraph::Stay::state);
    if (stay == graph.stays().end()) {
        return false;
    }
    const ObjectId state = node(index).id;
    document_->reveal(placeOf(stay->skill->id));
    document_->select({state});
    return true;
}

} // namespace waza::editor::graph
