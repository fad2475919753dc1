#pragma once

#include "core/runtime/physics/shapes/bounds.h"
#include "core/runtime/world/pool.h"

namespace waza::runtime {

/// A bounding volume hierarchy, for things of any size and searches of any range. The order in
/// which it gives them depends on the standard library, so nothing may depend on that.
class BoxTree {
public:
    struct Item {
        Bounds bounds;
        Name side; ///< A search can pass over all of one side at once.
        Index index = 0;
    };

    std::size_t size() const { return items_.size(); }
    void clear() { items_.clear(); }
    void add(const Item& item) { items_.push_back(item); }
    /// Call between the last add() and the first search.
    void build();
    /// For items that have moved. It is quicker than building, and keeps the tree's shape.
    template <class BoundsOf> void refit(const BoundsOf& boundsOf) {
        for (Item& item : items_) {
            item.bounds = boundsOf(item.index);
        }
        fit();
    }

    /// Whether `holds(index)` for an item that touches `area`.
    template <class Test> bool any(const Bounds& area, const Test& holds) const {
        for (Index at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            if (!node.bounds.touches(area)) {
                at = node.after;
                continue;
            }
            for (const Item& item : itemsOf(node)) {
                if (item.bounds.touches(area) && holds(item.index)) {
                    return true;
                }
            }
            ++at;
        }
        return false;
    }
    template <class Visit> void forEach(const Bounds& area, const Visit& visit) const {
        any(area, [&](Index index) { return visit(index), false; });
    }

    /// Visits at least the items whose squared distance from `from` is at most `limit`, which
    /// `visit` may lower. It leaves out those of `ignored`, if that is a side.
    template <class Visit>
    void forEachWithin(Point from, const Wide& limit, Name ignored, const Visit& visit,
                       Index at = 0) const {
        const auto distanceTo = [&](Index node) {
            return squaredLength(nodes_[node].bounds.nearestTo(from) - from);
        };
        if (at == nodes_.size() || (ignored && nodes_[at].side == ignored) ||
            distanceTo(at) > limit) {
            return;
        }
        for (const Item& item : itemsOf(nodes_[at])) {
            if (!ignored || item.side != ignored) {
                visit(item.index);
            }
        }
        if (nodes_[at].count == 0) {
            const Index first = at + 1;
            const Index second = nodes_[first].after;
            const bool isFirstNearer = distanceTo(first) <= distanceTo(second);
            forEachWithin(from, limit, ignored, visit, isFirstNearer ? first : second);
            forEachWithin(from, limit, ignored, visit, isFirstNearer ? second : first);
        }
    }

private:
    /// Its two children follow it, unless it has items.
    struct Node {
        Bounds bounds;
        Name side;       ///< That all below it share, if they do.
        Index after = 0; ///< The first node that is not below it.
        Index first = 0;
        Index count = 0;
    };

    std::span<const Item> itemsOf(const Node& node) const {
        return {items_.data() + node.first, node.count};
    }
    void split(Index first, Index count);
    void fit();

    CopiedVector<Item> items_;
    CopiedVector<Node> nodes_;
};

} // namespace waza::runtime
