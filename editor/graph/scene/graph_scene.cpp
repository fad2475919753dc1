#include "editor/graph/scene/graph_scene.h"

#include "core/edit/graph/layer_edits.h"
#include "core/edit/timeline/timeline_items.h"
#include "editor/document/text.h"
#include "editor/graph/layout/placement.h"
#include "editor/graph/layout/router.h"
#include "editor/graph/scene/graph_style.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace waza::editor::graph {
namespace {

// From the back. Each frame lies above the one that holds it.
constexpr double commentLayer = -100;
constexpr double frameLayer = -90;
constexpr double lineLayer = 0;
constexpr double nodeLayer = 10;
constexpr double labelLayer = 20;

template <class Items, class Keys> void keepOnly(Items& items, const Keys& keys) {
    std::erase_if(items, [&](const auto& entry) { return !keys.contains(entry.first); });
}

double zValueOf(const Diagram& diagram, const Node& node) {
    double layer = frameLayer;
    for (int above = node.parent; above != noNode; above = diagram.nodes[above].parent) {
        ++layer;
    }
    return node.shape == Node::Shape::Frame ? layer : nodeLayer;
}

/// Works out the look of each node and edge.
class Stylist {
public:
    Stylist(const Diagram& diagram, const GraphScene::Marks& marks,
            const std::set<ObjectId>& selected, const std::vector<ObjectId>& matches)
        : diagram_(&diagram), marks_(&marks), selected_(&selected),
          matches_(matches.begin(), matches.end()), nodes_(diagram.nodes.size()) {
        for (const Diagnostic& problem : marks.problems) {
            std::optional<Severity>& worst = problems_[problem.place.object];
            worst = std::max(worst, std::optional(problem.severity));
        }
        for (int node = 0; node < diagram.count(); ++node) {
            byName_.emplace(diagram.nodes[node].name, node);
            markNode(node);
        }
        for (const Edge& edge : diagram.edges) {
            if (touchesFocus(edge) || matches_.contains(edge.id) || selected.contains(edge.id)) {
                addWithGroups(near_, edge.from);
                addWithGroups(near_, edge.to);
            }
        }
        for (int node = nodeNamed(marks.live.state); node != noNode;
             node = diagram.nodes[node].parent) {
            nodes_[node].isCurrent = true;
            nodes_[node].progress = marks.live.progress;
            nodes_[node].skill = marks.live.skill;
        }
    }

    Look ofNode(int node) const {
        Look look = nodes_[node];
        look.isDimmed = dims() && !look.isCurrent && !look.isSelected && !look.isStressed &&
                        !focus_.contains(node) && !near_.contains(node);
        return look;
    }

    Look ofEdge(const Edge& edge) const {
        Look look = common(edge.id);
        look.isHovered = marks_->hovered.id == edge.id;
        look.isStressed = look.isStressed || touchesFocus(edge);
        look.isOpen = marks_->live.open.contains(edge.id) && startsAt(edge, marks_->live.state);
        for (const auto& [step, flash] : marks_->live.flashes) {
            if (step.first == edge.id && startsAt(edge, step.second)) {
                look.flash = std::max(look.flash, flash);
            }
        }
        const auto& counts = marks_->live.timesTaken;
        for (auto each = counts.lower_bound({edge.id, {}});
             each != counts.end() && each->first.first == edge.id; ++each) {
            look.timesTaken += startsAt(edge, each->first.second) ? each->second : 0;
        }
        look.isDimmed =
            dims() && !look.isStressed && !look.isSelected && !look.isHovered && look.flash == 0;
        return look;
    }

    Look common(ObjectId id) const {
        Look look{.isSelected = selected_->contains(id),
                  .isStressed = matches_.contains(id) || marks_->dropTarget == id,
                  .hasBreakpoint = marks_->breakpoints.contains(id),
                  .isUnreached = marks_->unreached.contains(id)};
        if (const auto found = problems_.find(id); found != problems_.end()) {
            look.problem = found->second;
        }
        return look;
    }

private:
    void addWithGroups(std::set<int>& nodes, int node) const {
        while (node != noNode && nodes.insert(node).second) {
            node = diagram_->nodes[node].parent;
        }
    }

    void markNode(int index) {
        const Node& node = diagram_->nodes[index];
        const Look own = common(node.id);
        Look& look = nodes_[node.shownAs];
        look.isSelected |= own.isSelected;
        look.isStressed |= own.isStressed;
        look.hasBreakpoint |= own.hasBreakpoint;
        look.isUnreached |= own.isUnreached;
        look.problem = std::max(look.problem, own.problem);
        look.isHovered |= marks_->hovered.id == node.id;
        look.isOpen |= marks_->live.reachable.contains(node.name);
        for (int above = index; above != noNode && marks_->search.isEmpty();
             above = diagram_->nodes[above].parent) {
            if (selected_->contains(diagram_->nodes[above].id)) {
                focus_.insert(node.shownAs);
                addWithGroups(aroundFocus_, node.shownAs);
                isFocusUnsealed_ = isFocusUnsealed_ || !diagram_->nodes[node.shownAs].isSealed;
            }
        }
    }

    bool dims() const { return !focus_.empty() || !near_.empty() || !marks_->search.isEmpty(); }

    /// What a selected state inherits, from its groups and from Any State, leaves it too.
    bool touchesFocus(const Edge& edge) const {
        const bool isAny = diagram_->nodes[edge.from].shape == Node::Shape::AnyState;
        return focus_.contains(edge.to) ||
               (isAny ? isFocusUnsealed_ : aroundFocus_.contains(edge.from));
    }

    bool covers(int source, int node) const {
        const bool isAny = diagram_->nodes[source].shape == Node::Shape::AnyState;
        return isAny ? !diagram_->nodes[node].isSealed : diagram_->holds(source, node);
    }

    bool startsAt(const Edge& edge, const std::string& leaf) const {
        const int node = nodeNamed(leaf);
        return node != noNode && (edge.kind == Edge::Kind::Redirect || covers(edge.from, node));
    }

    int nodeNamed(std::string_view name) const {
        const auto found = byName_.find(name);
        return found == byName_.end() ? noNode : found->second;
    }

    const Diagram* diagram_;
    const GraphScene::Marks* marks_;
    const std::set<ObjectId>* selected_;
    std::set<ObjectId> matches_;
    std::vector<Look> nodes_;
    std::map<std::string_view, int> byName_;
    std::set<int> focus_;
    std::set<int> aroundFocus_; ///< The same, with the groups that hold them.
    bool isFocusUnsealed_ = false;
    std::set<int> near_;
    std::map<ObjectId, std::optional<Severity>> problems_;
};

} // namespace

GraphScene::GraphScene(Document& document, QObject* parent)
    : QGraphicsScene(parent), document_(&document), layoutJob_(document.jobs()) {
    setItemIndexMethod(NoIndex);
}

bool GraphScene::isEditable() const {
    return document_->character() != nullptr && layoutJob_.stage() < LayoutJob::Stage::Arranging;
}

void GraphScene::forget() {
    character_.reset();
    layers_.clear();
    layer_ = 0;
    layerId_ = 0;
    layoutJob_.forget();
}

std::string GraphScene::layerName() const {
    return layer_ == 0 ? std::string(model::firstLayer) : character().layers[layer_ - 1].name;
}

std::optional<int> GraphScene::layerOf(ObjectId id) const {
    const auto found = layers_.find(id);
    return found == layers_.end() ? std::nullopt : std::optional(found->second);
}

void GraphScene::openLayer(int layer) {
    layerId_ = layer == 0 ? 0 : character().layers.at(layer - 1).id;
}

bool GraphScene::chooseLayer() {
    const std::vector<ObjectId>& selected = document_->selection().objects;
    const std::optional<int> wanted = layerOf(selected.empty() ? 0 : selected.front());
    const int layer = wanted.value_or(layerOf(layerId_).value_or(0));
    openLayer(layer);
    return std::exchange(layer_, layer) != layer;
}

bool GraphScene::refresh() {
    const model::Project& project = document_->project();
    const auto open = std::ranges::find(project.characters, document_->character(),
                                        &Shared<model::Character>::get);
    std::vector<Shared<model::Character>> lineage;
    if (open != project.characters.end()) {
        for (const model::Character* each : lineageOf(project, **open)) {
            lineage.push_back(
                *std::ranges::find(project.characters, each, &Shared<model::Character>::get));
        }
    }
    const bool isSameCharacter =
        character_ && std::ranges::equal(lineage_, lineage, {}, &Shared<model::Character>::get,
                                         &Shared<model::Character>::get);
    if (open == project.characters.end()) {
        forget();
        layoutJob_.draw({});
    } else {
        if (!isSameCharacter) {
            character_ = lineage.size() == 1 ? *open : Shared(flattened(project, **open));
            layers_ = edit::layersOfObjects(character());
        }
        // A finished graph shows only a skill's State keyframes, and whether it is the one
        // timeline. Any edit takes up an unfinished one again.
        const auto matters = std::views::filter([&](const Shared<model::Skill>& skill) {
            return layoutJob_.stage() != LayoutJob::Stage::Done ||
                   (character().skills.size() == 1 && character().skills[0] == skill->name) ||
                   std::ranges::any_of(skill->tracks, edit::holds<model::StateKey>);
        });
        const std::vector<Shared<model::Skill>> before = std::exchange(skills_, project.skills);
        if (!chooseLayer() && isSameCharacter &&
            std::ranges::equal(before | matters, project.skills | matters, {},
                               &Shared<model::Skill>::get, &Shared<model::Skill>::get)) {
            return false;
        }
        lineage_ = std::move(lineage);
        if (!layoutJob_.draw(buildDiagram(project, character(), widthOfText, layerName())) &&
            isSameCharacter) {
            return false;
        }
    }
    marks.hovered = {};
    endPreview();
    return true;
}

void GraphScene::showItems(const Diagram& diagram) {
    std::set<ObjectId> nodes;
    for (int index = 0; index < diagram.count(); ++index) {
        if (const Node& node = diagram.nodes[index]; diagram.isShown(index)) {
            NodeItem& item = nodes_[*nodes.insert(node.id).first];
            item.setNode(node);
            item.setZValue(zValueOf(diagram, node));
            if (item.scene() == nullptr) {
                addItem(&item);
            }
        }
    }
    keepOnly(nodes_, nodes);
    std::set<std::pair<ObjectId, int>> edges;
    for (const Edge& edge : diagram.edges) {
        EdgeItems& items = edges_[*edges.emplace(edge.id, edge.from).first];
        for (EdgeItem* item : {&items.line, &items.label}) {
            item->setEdge(edge, diagram.nodes[edge.to]);
            if (item->scene() == nullptr) {
                addItem(item);
            }
        }
    }
    keepOnly(edges_, edges);
}

void GraphScene::showComments() {
    std::set<ObjectId> ids;
    if (character_) {
        for (const model::Comment& comment : (*character_)->layout.comments) {
            if (layerOf(comment.id).value_or(0) != layer_) {
                continue;
            }
            CommentItem& item = comments_[*ids.insert(comment.id).first];
            item.setComment(fromUtf8(comment.text), rectOf(comment.box));
            if (item.scene() == nullptr) {
                item.setZValue(commentLayer);
                addItem(&item);
            }
        }
    }
    keepOnly(comments_, ids);
}

void GraphScene::preview(const std::vector<ObjectId>& ids, QPointF offset, bool resizes) {
    Diagram moved = diagram();
    for (const int node : diagram().outermost(ids)) {
        moved.move(node, offset);
    }
    moved.fitGroups();
    ProgressToken brief(Job::allowance);
    rerouteMoved(moved, diagram(), brief);
    showItems(moved);
    for (const model::Comment& comment : (*character_)->layout.comments) {
        if (std::ranges::find(ids, comment.id) != ids.end()) {
            QRectF box = rectOf(comment.box);
            if (resizes) {
                box.setSize(
                    (box.size() + QSizeF(offset.x(), offset.y())).expandedTo(smallestComment));
            } else {
                box.translate(offset);
            }
            comments_[comment.id].setComment(fromUtf8(comment.text), box);
        }
    }
}

void GraphScene::endPreview() {
    showItems(diagram());
    showComments();
    restyle();
}

void GraphScene::restyle() {
    const std::vector<ObjectId>& selected = document_->selection().objects;
    restyle(marks, {selected.begin(), selected.end()});
}

void GraphScene::restylePlain() {
    restyle({}, {});
}

void GraphScene::restyle(const Marks& shown, const std::set<ObjectId>& selected) {
    const Stylist stylist(diagram(), shown, selected,
                          shown.search.isEmpty() ? std::vector<ObjectId>() : matches());
    for (int node = 0; node < diagram().count(); ++node) {
        if (diagram().isShown(node)) {
            Look look = stylist.ofNode(node);
            look.isHovered = look.isHovered && isEditable();
            nodes_[diagram().nodes[node].id].setLook(look);
        }
    }
    for (const Edge& edge : diagram().edges) {
        const Look look = stylist.ofEdge(edge);
        // Where edges share a leg, the one that matters most is on top.
        const std::array reasons{look.flash > 0, look.isSelected, look.isHovered, look.isStressed,
                                 look.isOpen};
        const auto height = reasons.end() - std::ranges::find(reasons, true);
        EdgeItems& items = edges_[{edge.id, edge.from}];
        items.line.setLook(look);
        items.line.setZValue(lineLayer + static_cast<double>(height));
        items.label.setLook(look);
        items.label.setZValue(labelLayer + static_cast<double>(height));
    }
    for (auto& [id, item] : comments_) {
        item.setLook(stylist.common(id));
    }
}

Look GraphScene::lookOf(ObjectId id) const {
    if (nodes_.contains(id) || comments_.contains(id)) {
        return nodes_.contains(id) ? nodes_.at(id).look() : comments_.at(id).look();
    }
    const auto edge = edges_.lower_bound({id, 0});
    return edge != edges_.end() && edge->first.first == id ? edge->second.line.look() : Look();
}

} // namespace waza::editor::graph
