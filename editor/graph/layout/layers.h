#pragma once

#include <vector>

namespace waza::editor::graph {

struct Link {
    int from = 0;
    int to = 0;
    int weight = 1;
};

/// Items `0 .. count - 1`, to be put in the cells of a table whose columns are the layers.
struct LayerProblem {
    int count = 0;
    int root = 0; ///< Stands in the first layer.
    std::vector<Link> links;
    int columns = 1;
    int seed = 0;
    int columnPitch = 1; ///< The usual distance between neighbours, in any one unit.
    int rowPitch = 1;
};

struct Seat {
    int column = 0;
    int row = 0;
};

/// Layers the items by their distance from the root, wraps the layers into the columns,
/// and then swaps items to shorten and uncross the links. Seeded and in whole numbers, so the same
/// on every machine.
std::vector<Seat> seatInLayers(const LayerProblem& problem);

} // namespace waza::editor::graph
