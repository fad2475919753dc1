#pragma once

#include <QRect>

#include <array>
#include <cstdint>
#include <vector>

namespace waza::editor::graph {

/// The cells that edges run through, what lies in each, and the search for the cheapest way.
///
/// A search runs from an edge's target back to its source, so that the label, and the leg that
/// several edges share, lie near the target.
class LaneGrid {
public:
    enum Mark : std::uint8_t {
        Blocked = 1U,
        Margin = 2U, ///< Beside a node or a frame's border: fine to cross, poor to follow.
        Across = 4U, ///< An edge runs left or right here.
        Down = 8U,
        Label = 16U,
    };
    /// Right, down, left, up.
    static constexpr int headings = 4;

    struct Start {
        int cell = 0;
        int heading = 0;
        int cost = 0;
        bool hasLabel = false; ///< It joins an edge that has one already.
    };
    struct Request {
        std::vector<Start> starts;
        QRect goal;
        QSize labelCells;
        std::vector<bool> foreignFrames; ///< By frame number: those to keep out of if it can.
        bool isLoop = false; ///< A label across a loop would hide it, so it needs a level run.
    };
    struct Way {
        std::size_t start = 0;
        std::vector<int> cells;     ///< From the start to the last cell outside the goal.
        int heading = 0;            ///< Of the step into the goal.
        QRect label;                ///< Empty where none was laid.
        std::size_t afterLabel = 0; ///< The first of `cells` beyond the label.
    };

    /// `area` and every other rectangle are in cells.
    explicit LaneGrid(QRect area);

    int cellAt(QPoint point) const;
    QPoint pointOf(int cell) const;
    int stepOf(int heading) const { return steps_[heading]; }
    void mark(QRect cells, Mark mark);
    void markWay(const std::vector<int>& cells);
    /// Takes away every mark of an edge or a label.
    void clearWays();
    /// Inner frames come after outer ones. 0 is no frame.
    void setFrame(QRect cells, int frame);

    /// A start at each open cell beside `box`, heading away from it.
    std::vector<Start> portsOf(QRect box) const;
    /// No cells where the goal is walled in.
    Way search(const Request& request);

private:
    struct Visit {
        std::uint32_t search = 0;
        int cost = 0;
        int previous = 0; ///< A state, or for a start, -1 less its index.
        bool isDone = false;
    };

    int costOfEntering(int cell, int heading) const;
    int estimate(int cell) const;
    bool isInGoal(int cell) const;
    void offer(int state, int cost, int previous);
    void expand(int state);
    QRect labelPlace(int state) const;
    void layLabel(int state);
    void enqueue(int state);
    void growImpatient();
    Way trace(int state) const;

    QRect area_;
    int width_;
    std::array<int, headings> steps_;
    std::vector<std::uint8_t> marks_;
    std::vector<int> frames_;

    // The search in progress. A state is a cell, a heading and whether the label is laid.
    const Request* request_ = nullptr;
    int goalLeft_ = 0;
    int goalTop_ = 0;
    int goalRight_ = 0;
    int goalBottom_ = 0;
    std::uint32_t search_ = 0;
    int stepEstimate_ = 0;
    std::vector<Visit> visits_;
    std::vector<std::vector<int>> buckets_; ///< States, by their estimated total cost.
    std::size_t bucket_ = 0;
};

} // namespace waza::editor::graph
