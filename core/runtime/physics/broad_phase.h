#pragma once

#include "core/runtime/physics/shapes/geometry.h"
#include "core/runtime/world/pool.h"

#include <span>

namespace waza::runtime {

/// The broad phase: finds the boxes near a box, at a cost that does not grow with the far ones.
class BroadPhase {
public:
    void clear() { boxes_.clear(); }
    /// Boxes are numbered in the order of adding.
    void add(const Box& box) { boxes_.push_back(box); }
    /// Call between the last add() and the first query.
    void index();

    /// The boxes that overlap `box` with area, each once, in no set order. Good until the next
    /// call.
    std::span<const Index> overlapping(const Box& box);

private:
    struct Entry {
        Index box;
        Index next;
    };

    /// False, with no visit, where the box covers too many cells to be worth listing.
    template <class Visit> bool forEachBucket(const Box& box, const Visit& visit);

    std::vector<Box> boxes_;
    std::vector<Index> buckets_;
    std::vector<Entry> entries_;
    std::vector<Index> unlisted_;
    std::vector<Index> found_;
};

} // namespace waza::runtime
