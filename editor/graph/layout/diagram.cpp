#include "editor/graph/layout/diagram.h"

#include "core/edit/graph/layer_edits.h"
#include "core/edit/inheritance/override_origins.h"
#include "core/model/character/transition_order.h"
#include "core/model/stand_ins.h"
#include "editor/document/text.h"
#include "editor/graph/layout/box_index.h"

#include <QCoreApplication>

#include <cmath>

namespace waza::editor::graph {
namespace {

constexpr double widestText = 240;
/// A frame's room round its children: for its title, and for the edges that enter them.
constexpr QMarginsF frameMargins(2 * gridStep, 3 * gridStep, 2 * gridStep, 2 * gridStep);
/// A group with more children has a lane all round them too.
constexpr std::size_t fewChildren = 6;
/// More edges than this, in one direction, would take most of the largest node's border.
constexpr int mostEdgesWithoutBus = 24;

double wholeSteps(double length) {
    return std::ceil(length / gridStep) * gridStep;
}

class DiagramBuilder {
    Q_DECLARE_TR_FUNCTIONS(DiagramBuilder)

public:
    DiagramBuilder(const model::Project& project, const model::Character& character,
                   const Measure& measure, std::string_view layer)
        : graph_(project, character), origins_(project, character.id), measure_(&measure),
          nodes_(character.states.size(), noNode) {
        diagram_.character = character.id;
        diagram_.layer = layer;
        for (const auto& [name, layout] : character.layout.nodes) {
            layouts_.emplace(name, &layout);
        }
        for (const model::Transition& transition : character.transitions) {
            if (!transition.skill.empty()) {
                skillsOnArrival_[transition.to] += fromUtf8(transition.skill);
            }
        }
        for (int state = 0; state < graph_.size(); ++state) {
            if (edit::layerOfState(graph_, state) == layer) {
                nodes_[state] = diagram_.count();
                addState(state);
            }
        }
        for (Node& node : diagram_.nodes) {
            node.parent = nodeOf(graph_.parentOf(node.state));
        }
        if (!followsOneTimeline(project, character)) {
            anyState_ = diagram_.count();
            addNode(character.layout.id, model::anyState).shape = Node::Shape::AnyState;
        }
        diagram_.children.resize(diagram_.nodes.size() + 1);
        for (int node = 0; node < diagram_.count(); ++node) {
            diagram_.children[diagram_.nodes[node].parent + 1].push_back(node);
        }
        hideCollapsed();
        addTransitions();
        addRedirects();
        addKeySwitches();
        formBuses(Edge::Bus::OfSource, &Edge::from);
        formBuses(Edge::Bus::OfTarget, &Edge::to);
        sizeNodes();
        diagram_.fitGroups();
    }

    Diagram take() { return std::move(diagram_); }

private:
    /// `noNode` for a state of another layer.
    int nodeOf(int state) const { return state == noNode ? noNode : nodes_[state]; }

    const model::NodeLayout* layoutOf(std::string_view name) const {
        if (name == model::anyState && diagram_.layer != model::firstLayer) {
            return findEntry(graph_.character().layout.anyStates, diagram_.layer);
        }
        const auto found = layouts_.find(name);
        return found == layouts_.end() ? nullptr : found->second;
    }

    Node& addNode(ObjectId id, std::string_view name) {
        Node& node = diagram_.nodes.emplace_back();
        node.id = id;
        node.name = name;
        node.title = stateTitle(name);
        if (const model::NodeLayout* layout = layoutOf(name)) {
            node.color = fromUtf8(layout->color);
            node.shape = layout->collapsed ? Node::Shape::Collapsed : Node::Shape::Leaf;
            node.isPlaced = layout->position.has_value();
            const Point at = layout->position.value_or(Point());
            node.box.moveTo(std::clamp(at.x.toDouble(), -farthest, farthest),
                            std::clamp(at.y.toDouble(), -farthest, farthest));
        }
        return node;
    }

    void addState(int index) {
        const model::State& state = graph_[index];
        Node& node = addNode(state.id, state.name);
        const int group = graph_.parentOf(index);
        node.state = index;
        node.isPlaced = node.isPlaced && graph_.find(state.name) == index;
        node.isEntry = edit::entryOf(graph_.character(), diagram_.layer) == state.name;
        node.isGroupEntry = group != noNode && graph_[group].entry == state.name;
        node.isSealed = state.sealed;
        node.interrupts = !state.interrupts.empty();
        node.blocks = !state.blocks.empty();
        node.origin = origins_.of(state.id);
        node.isBridge = !state.redirect.empty();
        if (!graph_.isGroup(index)) {
            node.shape = Node::Shape::Leaf;
            node.detail = skillsText(index);
        } else if (node.shape != Node::Shape::Collapsed) {
            node.shape = Node::Shape::Frame;
        }
    }

    QString skillsText(int state) const {
        QStringList skills;
        for (const model::PlayChoice& choice : graph_[state].play) {
            skills += fromUtf8(choice.skill);
        }
        if (const auto more = skillsOnArrival_.find(graph_[state].name);
            more != skillsOnArrival_.end()) {
            skills += more->second;
        }
        skills.removeAll(QString());
        skills.removeDuplicates();
        return skills.size() > 1 ? QStringLiteral("%1 +%2").arg(skills.front(),
                                                                QString::number(skills.size() - 1))
                                 : skills.value(0);
    }

    void hideCollapsed() {
        std::map<int, int> hidden;
        for (int index = 0; index < diagram_.count(); ++index) {
            Node& node = diagram_.nodes[index];
            node.shownAs = index;
            for (int above = node.parent; above != noNode; above = diagram_.nodes[above].parent) {
                if (diagram_.nodes[above].shape == Node::Shape::Collapsed) {
                    node.shownAs = above;
                }
            }
            if (node.shownAs != index && !node.isGroup()) {
                ++hidden[node.shownAs];
            }
        }
        for (const auto& [group, states] : hidden) {
            diagram_.nodes[group].detail =
                states == 1 ? tr("1 state") : tr("%1 states").arg(states);
        }
    }

    void addTransitions() {
        const std::vector<std::size_t> inTurn = model::orderTried(graph_.character());
        std::vector<std::size_t> turns(inTurn.size());
        for (std::size_t turn = 0; turn < inTurn.size(); ++turn) {
            turns[inTurn[turn]] = turn;
        }
        const auto turnOf = [&](const model::Transition* each) {
            return turns[each - graph_.character().transitions.data()];
        };
        std::map<int, std::vector<const model::Transition*>> tried;
        for (const model::Transition& transition : graph_.character().transitions) {
            const int to = nodeOf(graph_.find(transition.to));
            if (to == noNode) {
                continue;
            }
            for (const std::string& from : transition.from) {
                const int state = graph_.find(from);
                if (!tried.contains(state)) {
                    tried[state] = edit::triedInLayer(graph_, state, diagram_.layer);
                }
                const auto& order = tried[state];
                const auto place =
                    std::ranges::lower_bound(order, turnOf(&transition), {}, turnOf) -
                    order.begin();
                addEdge({.id = transition.id,
                         .source = from == model::anyState ? anyState_ : nodeOf(state),
                         .to = to,
                         .event = fromUtf8(transition.on),
                         .condition = shortCondition(fromUtf8(transition.when.text)),
                         .description = describe(transition),
                         .rank = order.size() > 1 ? static_cast<int>(place) + 1 : 0});
            }
        }
    }

    static QString describe(const model::Transition& transition) {
        QStringList lines;
        if (!transition.on.empty()) {
            lines += tr("On %1").arg(fromUtf8(transition.on));
        }
        if (!transition.when.empty()) {
            lines += tr("When %1").arg(fromUtf8(transition.when.text));
        }
        if (lines.isEmpty()) {
            lines += tr("Always");
        }
        if (!transition.skill.empty()) {
            lines += tr("Starts %1").arg(fromUtf8(transition.skill));
        }
        for (const Expression& action : transition.actions) {
            lines += tr("Does %1").arg(fromUtf8(action.text));
        }
        if (transition.priority != 0) {
            lines += tr("Priority %1").arg(transition.priority);
        }
        return lines.join(u'\n');
    }

    void addRedirects() {
        for (int state = 0; state < graph_.size(); ++state) {
            const auto& redirects = graph_[state].redirect;
            int rank = 0;
            for (const model::Redirect& redirect : redirects) {
                const bool isLast = redirect.when.empty();
                addEdge({.id = redirect.id,
                         .kind = Edge::Kind::Redirect,
                         .source = nodeOf(state),
                         .to = nodeOf(graph_.find(redirect.to)),
                         .condition = isLast ? tr("otherwise")
                                             : shortCondition(fromUtf8(redirect.when.text)),
                         .description =
                             isLast ? tr("Redirect")
                                    : tr("Redirect when %1").arg(fromUtf8(redirect.when.text)),
                         .rank = redirects.size() > 1 ? ++rank : 0});
            }
        }
    }

    void addKeySwitches() {
        for (const model::StateGraph::KeySwitch& each : graph_.keySwitches()) {
            const QString frame = QString::number(each.key->frame);
            const bool isOfOtherLayer = each.from != noNode && nodeOf(each.from) == noNode;
            addEdge({.id = each.key->id,
                     .kind = Edge::Kind::Keyframe,
                     .source = nodeOf(each.from) == noNode ? anyState_ : nodeOf(each.from),
                     .to = nodeOf(each.to),
                     .condition = isOfOtherLayer
                                      ? tr("◆ %1, frame %2").arg(fromUtf8(each.skill->name), frame)
                                      : tr("◆ frame %1").arg(frame),
                     .description = tr("State keyframe on frame %1 of %2")
                                        .arg(frame, fromUtf8(each.skill->name))});
        }
    }

    void addEdge(Edge edge) {
        if (edge.source == noNode || edge.to == noNode) {
            return;
        }
        const int target = edge.to;
        edge.from = diagram_.nodes[edge.source].shownAs;
        edge.to = diagram_.nodes[target].shownAs;
        const bool isHidden = edge.from == edge.to && edge.source != edge.from;
        if (isHidden || !drawn_.emplace(edge.id, edge.from).second) {
            return;
        }
        edge.origin = origins_.of(edge.id);
        edge.rank = edge.source == edge.from ? edge.rank : 0;
        edge.description.prepend(
            QStringLiteral("%1 → %2\n")
                .arg(diagram_.nodes[edge.source].title, diagram_.nodes[target].title));
        edge.label = labelFor(edge.event, edge.condition, *measure_);

        // Parallel edges stay apart, however alike they are.
        const auto key = std::tuple(edge.to, edge.kind, edge.event, edge.condition);
        const int own = static_cast<int>(diagram_.edges.size());
        const int shared = bundles_.emplace(key, own).first->second;
        const bool joins = edge.from != edge.to && bundled_.emplace(shared, edge.from).second;
        edge.bundle = joins ? shared : -1 - own;
        diagram_.edges.push_back(std::move(edge));
    }

    void formBuses(Edge::Bus bus, int Edge::* end) {
        const auto mayJoin = [](const Edge& edge) {
            return edge.from != edge.to && edge.bus == Edge::Bus::None;
        };
        std::vector<int> counts(diagram_.nodes.size());
        for (const Edge& edge : diagram_.edges) {
            counts[edge.*end] += mayJoin(edge) ? 1 : 0;
        }
        for (int index = 0; index < std::ssize(diagram_.edges); ++index) {
            Edge& edge = diagram_.edges[index];
            if (mayJoin(edge) && counts[edge.*end] > mostEdgesWithoutBus) {
                edge.bus = bus;
                edge.bundle = -1 - index;
            }
        }
    }

    void sizeNodes() {
        std::vector<int> ends(diagram_.nodes.size());
        std::set<int> arriving;
        for (const Edge& edge : diagram_.edges) {
            ++ends[edge.from];
            ends[edge.to] += arriving.insert(edge.bundle).second ? 1 : 0;
        }
        for (int index = 0; index < diagram_.count(); ++index) {
            Node& node = diagram_.nodes[index];
            const int badges = static_cast<int>(node.isEntry || node.isGroupEntry) +
                               static_cast<int>(node.isSealed) + static_cast<int>(node.isBridge) +
                               static_cast<int>(node.isGroup()) +
                               static_cast<int>(node.interrupts) + static_cast<int>(node.blocks) +
                               static_cast<int>(node.origin != model::Origin::Own);
            // Any State has one size in every language, so that a layout is the same in each.
            const QString title =
                node.shape == Node::Shape::AnyState ? QStringLiteral("Any State") : node.title;
            const double text = std::max((*measure_)(title, TextStyle::Name) + badges * badgeWidth,
                                         (*measure_)(node.detail, TextStyle::Detail));
            const double width =
                std::max(wholeSteps(std::min(text, widestText) + 2 * nodeMargin), 6.0 * gridStep);
            // Each end needs a step of the border to itself.
            const int rows = std::clamp((ends[index] - 5) / 2, 3, 12);
            node.size = {width, static_cast<double>(rows * gridStep)};
            node.box.setSize(node.size);
        }
    }

    model::StateGraph graph_;
    edit::OverrideOrigins origins_;
    const Measure* measure_;
    std::vector<int> nodes_; ///< By state.
    std::map<std::string_view, const model::NodeLayout*> layouts_;
    std::map<std::string_view, QStringList> skillsOnArrival_; ///< That transitions start, by state.
    int anyState_ = noNode;
    Diagram diagram_;
    std::set<std::pair<ObjectId, int>> drawn_;
    std::map<std::tuple<int, Edge::Kind, QString, QString>, int> bundles_;
    std::set<std::pair<int, int>> bundled_;
};

} // namespace

int Diagram::find(ObjectId id) const {
    const auto found = std::ranges::find(nodes, id, &Node::id);
    return found == nodes.end() ? noNode : static_cast<int>(found - nodes.begin());
}

bool Diagram::holds(int group, int node) const {
    for (; node != noNode; node = nodes[node].parent) {
        if (node == group) {
            return true;
        }
    }
    return false;
}

std::vector<int> Diagram::outermost(const std::vector<ObjectId>& ids) const {
    const std::set<ObjectId> wanted(ids.begin(), ids.end());
    std::vector<int> found;
    for (int node = 0; node < count(); ++node) {
        int top = noNode;
        for (int above = node; above != noNode; above = nodes[above].parent) {
            top = wanted.contains(nodes[above].id) ? above : top;
        }
        if (top == node) {
            found.push_back(node);
        }
    }
    return found;
}

void Diagram::move(int node, QPointF offset) {
    nodes[node].box.translate(offset);
    if (nodes[node].isGroup()) {
        for (const int child : childrenOf(node)) {
            move(child, offset);
        }
    }
}

void Diagram::fitGroups(int group) {
    QRectF inside;
    for (const int child : childrenOf(group)) {
        fitGroups(child);
        inside |= nodes[child].box;
    }
    if (group != noNode && nodes[group].isGroup()) {
        Node& node = nodes[group];
        inside += frameMargins + (childrenOf(group).size() > fewChildren ? gridStep : 0);
        node.box = {inside.topLeft(), node.shape == Node::Shape::Frame
                                          ? inside.size().expandedTo(node.size)
                                          : node.size};
    }
}

void Diagram::measureRoom() {
    BoxIndex solids;
    for (int node = 0; node < count(); ++node) {
        const bool isSolid = isShown(node) && nodes[node].shape != Node::Shape::Frame;
        solids.add(isSolid ? nodes[node].box : QRectF());
    }
    for (Node& node : nodes) {
        node.room = node.box.width();
        const QRectF band = node.box + QMarginsF(node.room, gridStep, node.room, gridStep) * 2;
        for (const int index : solids.within(band)) {
            if (const Node& other = nodes[index]; &other != &node) {
                const double gap = std::max(other.box.left() - node.box.right(),
                                            node.box.left() - other.box.right());
                node.room = std::clamp(gap / 2 - gridStep / 2.0, 0.0, node.room);
            }
        }
    }
}

QRectF Diagram::bounds() const {
    QRectF all;
    for (int node = 0; node < count(); ++node) {
        all |= isShown(node) ? nodes[node].box : QRectF();
    }
    for (const Edge& edge : edges) {
        all |= edge.route.points.boundingRect() | edge.route.label;
    }
    return all;
}

Diagram buildDiagram(const model::Project& project, const model::Character& character,
                     const Measure& measure, std::string_view layer) {
    return DiagramBuilder(project, character, measure, layer).take();
}

QString triggerText(const model::Transition& transition) {
    const QString event = fromUtf8(transition.on);
    return transition.when.empty()
               ? event
               : QStringLiteral("%1 [%2]").arg(event, fromUtf8(transition.when.text)).trimmed();
}

QString stateTitle(std::string_view name) {
    return name == model::anyState ? DiagramBuilder::tr("Any State") : fromUtf8(name);
}

QRectF widened(const QRectF& box, double by) {
    return box.adjusted(-by, -by, by, by);
}

QPointF snapped(QPointF point) {
    return QPointF(std::round(point.x() / gridStep), std::round(point.y() / gridStep)) * gridStep;
}

} // namespace waza::editor::graph
