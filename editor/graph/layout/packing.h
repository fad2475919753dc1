#pragma once

#include <QRectF>

#include <vector>

namespace waza::editor::graph {

/// What is narrower than this fits even a small view.
inline constexpr double smallView = 640;

/// Boxes of very different sizes, such as groups beside states, which a table holds badly.
struct Packing {
    /// An edge between two boxes. Its ends are parts of them, given from their top left corners.
    struct Tie {
        int from = 0;
        int to = 0;
        QRectF start;
        QRectF end;
        int labelWidth = 0;
    };

    std::vector<QRectF> boxes;
    std::vector<Tie> ties;
    int root = 0;     ///< Belongs on the left.
    double lanes = 0; ///< Room to leave between any two boxes, beyond what their own ties need.
    double shape = 1; ///< The width over the height that the whole should have.
};

/// Negative where the two overlap on that axis.
QSizeF gapBetween(const QRectF& a, const QRectF& b);

/// Lower is better: the whole fits a view at a larger zoom, and its ties are shorter and
/// straighter.
double scoreOf(const Packing& packing);

/// Improves the score by setting boxes beside one another. Seeded, so the same each time.
void tighten(Packing& packing, int seed);

} // namespace waza::editor::graph
