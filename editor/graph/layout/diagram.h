#pragma once

#include "core/model/character/state_graph.h"
#include "core/model/inheritance.h"
#include "editor/graph/layout/label.h"

#include <QPolygonF>
#include <QRectF>
#include <QString>

// A character as boxes and lines. Nothing in this folder needs a widget.
namespace waza::editor::graph {

/// Nodes snap to the lines of a grid with this step, and edges run between its lines.
inline constexpr int gridStep = 16;
inline constexpr int noNode = -1;
/// Room in a node beside its text, and for each badge.
inline constexpr int nodeMargin = 12;
inline constexpr int badgeWidth = 16;
/// Positions from a file are drawn within this distance of the origin.
inline constexpr double farthest = 100000;
inline constexpr QSizeF smallestComment(4 * gridStep, 2 * gridStep);

struct Node {
    enum class Shape : std::uint8_t { Leaf, AnyState, Frame, Collapsed };

    ObjectId id = 0;    ///< The state's. Any State has that of the character's layout.
    int state = noNode; ///< In Character::states.
    Shape shape = Shape::Leaf;
    std::string name;
    QString title;
    QString detail; ///< The skill, or what a collapsed group holds.
    QString color;  ///< Empty for the default.
    int parent = noNode;
    int shownAs = noNode; ///< Itself, or the collapsed group that hides it.
    model::Origin origin = model::Origin::Own;
    bool isEntry = false;
    bool isGroupEntry = false;
    bool isSealed = false;
    bool isBridge = false;
    bool interrupts = false;
    bool blocks = false;
    bool isPlaced = false; ///< The project gives its position.
    QSizeF size;           ///< For a frame, the least that holds its title.
    QRectF box;            ///< A group's follows from its children.
    double room = 0;       ///< Free at each side, for its name to spread into when far out.

    bool isGroup() const { return shape == Shape::Frame || shape == Shape::Collapsed; }
    friend bool operator==(const Node&, const Node&) = default;
};

struct Route {
    QPolygonF points;     ///< From the source's border to the target's.
    QRectF label;         ///< Empty where there is no label, or no room for it.
    bool isSketch = true; ///< It is yet to be routed, and may cross nodes.
    friend bool operator==(const Route&, const Route&) = default;
};

/// One arrow. A transition with several sources has one for each.
struct Edge {
    enum class Kind : std::uint8_t { Transition, Redirect, Keyframe };
    /// A node has too little border for very many edges. Those that leave it then branch off from
    /// shared lines, its bus, and so do those that arrive.
    enum class Bus : std::uint8_t { None, OfSource, OfTarget };

    ObjectId id = 0;
    Kind kind = Kind::Transition;
    int source = noNode; ///< As the data names it.
    int from = noNode;   ///< As drawn: a collapsed group stands in for what it hides.
    int to = noNode;
    QString event;
    QString condition; ///< In short.
    QString description;
    int rank = 0; ///< Its place among all that its source tries, from 1; 0 for none.
    Label label;
    int bundle = 0;      ///< Edges that say the same and lead to one node may share their last leg.
    Bus bus = Bus::None; ///< On a bus, it has a bundle to itself.
    Route route;
    model::Origin origin = model::Origin::Own;

    /// The same for all edges of one bus.
    std::pair<int, Bus> busKey() const { return {bus == Bus::OfSource ? from : to, bus}; }
    friend bool operator==(const Edge&, const Edge&) = default;
};

/// One layer of a character.
struct Diagram {
    std::vector<Node> nodes; ///< Its states in order, and then Any State where it is shown.
    std::vector<Edge> edges;
    ObjectId character = 0;
    std::string layer{model::firstLayer};
    std::vector<std::vector<int>> children{1}; ///< Of the top level, and then of each node.

    int count() const { return static_cast<int>(nodes.size()); }
    int find(ObjectId id) const;
    bool isShown(int node) const { return nodes[node].shownAs == node; }
    /// A node holds itself too.
    bool holds(int group, int node) const;
    /// `noNode` stands for the top level.
    const std::vector<int>& childrenOf(int group) const { return children[group + 1]; }
    /// The nodes with these ids, less those inside another of them.
    std::vector<int> outermost(const std::vector<ObjectId>& ids) const;
    /// Moves a node with all that it holds. Call fitGroups() afterwards.
    void move(int node, QPointF offset);
    /// Fits `group`, and each group inside it, round what it holds.
    void fitGroups(int group = noNode);
    /// Sets Node::room.
    void measureRoom();
    /// Of the nodes that are shown, and the routes.
    QRectF bounds() const;
    friend bool operator==(const Diagram&, const Diagram&) = default;
};

/// Nodes and edges, with the positions that the project gives and no routes. A derived character
/// comes flattened.
Diagram buildDiagram(const model::Project& project, const model::Character& character,
                     const Measure& measure, std::string_view layer = model::firstLayer);

/// `attack [hp > 0]`: a transition's event and condition on one line.
QString triggerText(const model::Transition& transition);
/// The name of a state, or of `*`, as the user reads it.
QString stateTitle(std::string_view name);
QPointF snapped(QPointF point);
QRectF widened(const QRectF& box, double by);

} // namespace waza::editor::graph
