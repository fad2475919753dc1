#pragma once

#include "editor/document/document.h"
#include "editor/graph/layout/layout_job.h"
#include "editor/graph/scene/graph_items.h"
#include "editor/graph/scene/live_view.h"

#include <QGraphicsScene>

namespace waza::editor::graph {

/// What lies under the pointer.
struct Hit {
    enum class Part : std::uint8_t { Nothing, Node, Rim, Fold, Edge, Comment, CommentCorner };

    Part part = Part::Nothing;
    ObjectId id = 0;
    int index = noNode; ///< Of the node or the edge.
    friend bool operator==(const Hit&, const Hit&) = default;
};

/// The diagram of the open character's open layer, and an item for each of its parts, matched by
/// id.
class GraphScene : public QGraphicsScene {
public:
    /// What is drawn over the project's data.
    struct Marks {
        Hit hovered;
        ObjectId dropTarget = 0;
        QString search;
        Diagnostics problems;
        std::set<ObjectId> breakpoints;
        std::set<ObjectId> unreached;
        LiveView live;
    };

    explicit GraphScene(Document& document, QObject* parent = nullptr);

    const Diagram& diagram() const { return layoutJob_.diagram(); }
    /// Once it has finished, call endPreview().
    const LayoutJob& layoutJob() const { return layoutJob_; }
    /// The open one, with all that it inherits. Only where one is open.
    const model::Character& character() const { return **character_; }
    bool isEditable() const;
    bool isComment(ObjectId id) const { return comments_.contains(id); }

    /// 0 with no character.
    int layerCount() const {
        return character_ ? 1 + static_cast<int>(character().layers.size()) : 0;
    }
    /// The open one's place among the character's layers; 0 for `main`.
    int layer() const { return layer_; }
    /// 0 for `main`.
    ObjectId layerId() const { return layerId_; }
    std::string layerName() const;
    /// None for what lies in no layer, and in a character with only one.
    std::optional<int> layerOf(ObjectId id) const;
    /// From the next refresh() on, unless the selection lies in another.
    void openLayer(int layer);

    /// Follows the document, where the character, a skill or the selection's layer has changed.
    /// Returns whether so.
    bool refresh();
    void forget();
    /// Shows nodes and comments moved by `offset`, or comments grown by it, until endPreview().
    void preview(const std::vector<ObjectId>& ids, QPointF offset, bool resizes);
    void endPreview();

    Marks marks;
    /// Call it after a change of `marks` or of the selection.
    void restyle();
    /// Without selection, search and run, for an export.
    void restylePlain();
    /// Of a node, an edge or a comment.
    Look lookOf(ObjectId id) const;

    Hit hitAt(QPointF point, double zoom) const;
    /// The innermost node or frame there, leaving out `ignored` and what they hold.
    int nodeAt(QPointF point, const std::vector<ObjectId>& ignored = {}) const;
    /// Null for what is not drawn. For a hidden state, that of its collapsed group.
    QRectF boxOf(ObjectId id) const;
    QRectF bounds() const;
    std::vector<ObjectId> objectsIn(const QRectF& area) const;
    /// The states, transitions and comments that contain `marks.search`, layer by layer.
    std::vector<ObjectId> matches() const;
    QString toolTipOf(const Hit& hit) const;

private:
    struct EdgeItems {
        EdgeItem line{EdgeItem::Part::Line};
        EdgeItem label{EdgeItem::Part::Label};
    };

    /// Returns whether another is open now.
    bool chooseLayer();
    void showItems(const Diagram& diagram);
    void showComments();
    void restyle(const Marks& shown, const std::set<ObjectId>& selected);
    Hit edgeAt(QPointF point, double reach) const;
    Hit commentAt(QPointF point) const;

    Document* document_;
    /// What the diagram was made of. Holding them keeps their addresses from being used again.
    std::optional<Shared<model::Character>> character_;
    std::vector<Shared<model::Character>> lineage_;
    std::vector<Shared<model::Skill>> skills_;
    std::map<ObjectId, int> layers_;
    int layer_ = 0;
    ObjectId layerId_ = 0;
    LayoutJob layoutJob_;

    std::map<ObjectId, NodeItem> nodes_;
    std::map<std::pair<ObjectId, int>, EdgeItems> edges_;
    std::map<ObjectId, CommentItem> comments_;
};

} // namespace waza::editor::graph
