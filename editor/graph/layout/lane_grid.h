#pragma once

#include <QRect>

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

namespace waza::editor::graph {

/// The cells that edges run through, what lies in each, and the search for the cheapest way.
///
/// A search runs from an edge's target back to its source, so that the label, and the leg that
/// several edges share, lie near the target. For an edge on a bus, it runs towards the bus.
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
        bool hasLabel = false;   ///< It joins an edge that has one already.
        std::uint8_t barred = 0; ///< A bit for each heading in which no way may leave it.
    };
    /// A cell of an earlier route to the goal, where a way may end by joining that.
    struct Outlet {
        int heading = 0;
        int steps = 0; ///< From here to the goal.
        int bends = 0;
        std::size_t route = 0; ///< For the caller to tell which it is.
    };
    using Outlets = std::unordered_map<int, Outlet>;
    struct Request {
        std::vector<Start> starts;
        QRect goal;
        QSize labelCells;
        std::vector<int> ownFrames; ///< It keeps out of the others if it can.
        bool isLoop = false; ///< A label across a loop would hide it, so it needs a level run.
        const Outlets* outlets = nullptr;
    };
    struct Way {
        std::size_t start = 0;
        std::vector<int> cells;         ///< From the start to the last cell before the end.
        int heading = 0;                ///< Of the step into the goal, or the outlet.
        const Outlet* outlet = nullptr; ///< Null where it ends in the goal.
        QRect label;                    ///< Empty where none was laid.
        std::size_t afterLabel = 0;     ///< The first of `cells` beyond the label.
    };

    /// `area` and every other rectangle are in cells.
    explicit LaneGrid(QRect area);

    int cellAt(QPoint point) const;
    QPoint pointOf(int cell) const;
    int stepOf(int heading) const { return steps_[heading]; }
    /// For what stays: Blocked or Margin.
    void mark(QRect cells, Mark mark);
    /// `users` is 1 to lay an edge's step between two cells, or its label, and -1 to lift it.
    void useStep(int from, int to, int users);
    void useForLabel(QRect cells, int users);
    /// Inner frames come after outer ones. 0 is no frame.
    void setFrame(QRect cells, int frame);

    /// A start at each open cell beside `box`, heading away from it.
    std::vector<Start> portsOf(QRect box) const;
    /// No cells where the goal is walled in, or no way is found in reasonable time.
    Way search(const Request& request);

private:
    struct Visit {
        std::uint32_t search = 0;
        int cost = 0;
        int previous = 0; ///< A state, or for a start, -1 less its index.
        bool isDone = false;
    };

    /// How many edges or labels give a cell each of the marks that can be lifted.
    struct Users {
        std::uint16_t across = 0;
        std::uint16_t down = 0;
        std::uint16_t label = 0;
    };
    /// The last step of the cheapest way to an outlet so far.
    struct Join {
        int total = 0;
        int state = 0;
        int heading = 0;
        const Outlet* outlet = nullptr;
    };
    /// A search visits few of a large grid's cells, so it takes pages for their states as it goes,
    /// and the next search uses the same ones.
    using Page = std::array<Visit, 128>;

    void use(int cell, std::uint16_t Users::* count, Mark mark, int users);
    Visit& visitOf(int state);
    void offerJoin(int state, int heading, int cost);
    std::vector<int> takeOpenStates();
    int costOfEntering(int cell, int heading) const;
    int estimate(int cell) const;
    bool isInGoal(int cell) const;
    void offer(int state, int cost, int previous);
    void expand(int state);
    QRect labelPlace(int state) const;
    void layLabel(int state);
    void enqueue(int state);
    void growImpatient();
    /// `state` is the last before the end.
    Way trace(int state, int heading);

    QRect area_;
    int width_;
    std::array<int, headings> steps_;
    std::vector<std::uint8_t> marks_;
    std::vector<Users> users_;
    std::vector<int> frames_;

    // The search in progress. A state is a cell, a heading and whether the label is laid.
    const Request* request_ = nullptr;
    int goalLeft_ = 0;
    int goalTop_ = 0;
    int goalRight_ = 0;
    int goalBottom_ = 0;
    std::uint32_t search_ = 0;
    int stepEstimate_ = 0;
    std::vector<Page*> visits_;
    std::deque<Page> pages_;
    std::vector<std::size_t> takenPages_; ///< For the first of `pages_`, their places in `visits_`.
    std::optional<Join> join_;
    std::vector<std::vector<int>> buckets_; ///< States, by their estimated total cost.
    std::vector<std::size_t> usedBuckets_;
    std::size_t bucket_ = 0;
};

} // namespace waza::editor::graph
