#include "editor/graph/layout/lane_grid.h"

#include <algorithm>
#include <utility>

namespace waza::editor::graph {
namespace {

constexpr int stepCost = 4;
constexpr int bendCost = 14;
constexpr int crossingCost = 16;
constexpr int marginCost = 10;
constexpr int foreignCost = 12;
constexpr int underLabelCost = 120;
constexpr int overlapCost = 160;
constexpr int noLabelCost = 400;
constexpr int sharedPortCost = 600;
/// Above stepCost: the search then finds a good way, not always the best, many times sooner.
constexpr int estimatedStepCost = 5;
/// It rises by one for each so many states, so that a search with no good way does not try all.
constexpr int patience = 2500;

constexpr int statesPerCell = 8;

constexpr int stateOf(int cell, int heading, bool hasLabel) {
    return cell * statesPerCell + heading * 2 + (hasLabel ? 1 : 0);
}
constexpr int cellOf(int state) {
    return state / statesPerCell;
}
constexpr int headingOf(int state) {
    return state % statesPerCell / 2;
}
constexpr bool isLabelled(int state) {
    return state % 2 == 1;
}

/// Edges meet a side near its middle where they can.
int offCentre(int at, int first, int last) {
    return std::min(std::abs(2 * at - first - last), 8);
}

} // namespace

LaneGrid::LaneGrid(QRect area)
    : area_(area), width_(area.width()), steps_{1, width_, -1, -width_},
      marks_(static_cast<std::size_t>(width_) * area.height()), frames_(marks_.size()),
      visits_(marks_.size() * statesPerCell) {
    // A wall all round, so that no step needs a test of the bounds.
    mark({area.topLeft(), area.topRight()}, Blocked);
    mark({area.bottomLeft(), area.bottomRight()}, Blocked);
    mark({area.topLeft(), area.bottomLeft()}, Blocked);
    mark({area.topRight(), area.bottomRight()}, Blocked);
}

int LaneGrid::cellAt(QPoint point) const {
    return (point.y() - area_.top()) * width_ + point.x() - area_.left();
}

QPoint LaneGrid::pointOf(int cell) const {
    return area_.topLeft() + QPoint(cell % width_, cell / width_);
}

void LaneGrid::mark(QRect cells, Mark mark) {
    cells &= area_;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            marks_[cellAt({x, y})] |= mark;
        }
    }
}

void LaneGrid::markWay(const std::vector<int>& cells) {
    for (std::size_t i = 1; i < cells.size(); ++i) {
        const Mark axis = std::abs(cells[i] - cells[i - 1]) == 1 ? Across : Down;
        marks_[cells[i - 1]] |= axis;
        marks_[cells[i]] |= axis;
    }
}

void LaneGrid::clearWays() {
    for (std::uint8_t& marks : marks_) {
        marks &= Blocked | Margin;
    }
}

void LaneGrid::setFrame(QRect cells, int frame) {
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        std::fill_n(frames_.begin() + cellAt({cells.left(), y}), cells.width(), frame);
    }
}

std::vector<LaneGrid::Start> LaneGrid::portsOf(QRect box) const {
    std::vector<Start> ports;
    const auto add = [&](QPoint point, int heading, int cost) {
        if (const int cell = cellAt(point); (marks_[cell] & Blocked) == 0) {
            const bool isTaken = (marks_[cell] & (Across | Down)) != 0;
            ports.push_back({cell, heading, cost + (isTaken ? sharedPortCost : 0)});
        }
    };
    for (int y = box.top(); y <= box.bottom(); ++y) {
        add({box.right() + 1, y}, 0, offCentre(y, box.top(), box.bottom()));
        add({box.left() - 1, y}, 2, offCentre(y, box.top(), box.bottom()));
    }
    for (int x = box.left(); x <= box.right(); ++x) {
        add({x, box.bottom() + 1}, 1, offCentre(x, box.left(), box.right()));
        add({x, box.top() - 1}, 3, offCentre(x, box.left(), box.right()));
    }
    return ports;
}

int LaneGrid::costOfEntering(int cell, int heading) const {
    const unsigned marks = marks_[cell];
    const int frame = frames_[cell];
    int cost = stepCost + (frame != 0 && request_->foreignFrames[frame] ? foreignCost : 0);
    if (marks != 0) {
        const unsigned along = heading % 2 == 0 ? Across : Down;
        cost += (marks & Margin) != 0 ? marginCost : 0;
        cost += (marks & Label) != 0 ? underLabelCost : 0;
        cost += (marks & along) != 0 ? overlapCost : 0;
        cost += (marks & (Across | Down)) != 0 ? crossingCost : 0;
    }
    return cost;
}

int LaneGrid::estimate(int cell) const {
    const int x = cell % width_;
    const int y = cell / width_;
    const int across = x < goalLeft_ ? goalLeft_ - x : std::max(x - goalRight_, 0);
    const int down = y < goalTop_ ? goalTop_ - y : std::max(y - goalBottom_, 0);
    return (across + down) * stepEstimate_ + (across > 0 && down > 0 ? bendCost : 0);
}

bool LaneGrid::isInGoal(int cell) const {
    const int x = cell % width_;
    const int y = cell / width_;
    return x >= goalLeft_ && x <= goalRight_ && y >= goalTop_ && y <= goalBottom_;
}

void LaneGrid::offer(int state, int cost, int previous) {
    Visit& visit = visits_[state];
    if (visit.search == search_ && (visit.isDone || visit.cost <= cost)) {
        return;
    }
    visit = {search_, cost, previous, false};
    enqueue(state);
}

void LaneGrid::enqueue(int state) {
    const std::size_t bucket = visits_[state].cost + estimate(cellOf(state));
    if (bucket >= buckets_.size()) {
        buckets_.resize(bucket + 64);
    }
    buckets_[bucket].push_back(state);
    // The estimate is too high, so totals can fall. Taken out of order, they would give wavy lines.
    bucket_ = std::min(bucket_, bucket);
}

void LaneGrid::growImpatient() {
    ++stepEstimate_;
    std::vector<int> open;
    for (std::vector<int>& bucket : buckets_) {
        open.insert(open.end(), bucket.begin(), bucket.end());
        bucket.clear();
    }
    for (const int state : open) {
        if (!visits_[state].isDone) {
            enqueue(state);
        }
    }
}

void LaneGrid::expand(int state) {
    const int cell = cellOf(state);
    const Visit visit = visits_[state];
    // An arrowhead or a rank needs a straight stub, so a turn right beside a node is dear.
    const int turnCost = bendCost + ((marks_[cell] & Margin) != 0 ? 4 * marginCost : 0);
    const bool isOutside = !isInGoal(cell);
    for (const int turn : {0, 1, 3}) {
        const int heading = (headingOf(state) + turn) % headings;
        const int next = cell + steps_[heading];
        // Each step without the label costs a little, which draws it towards the target.
        int cost = visit.cost + (turn == 0 ? 0 : turnCost) + (isLabelled(state) ? 0 : 1);
        if (isOutside && isInGoal(next)) {
            cost += isLabelled(state) ? 0 : noLabelCost;
            cost += (marks_[next] & (heading % 2 == 0 ? Across : Down)) != 0 ? sharedPortCost : 0;
            cost += heading % 2 == 0 ? offCentre(next / width_, goalTop_, goalBottom_)
                                     : offCentre(next % width_, goalLeft_, goalRight_);
            offer(stateOf(next, heading, isLabelled(state)), cost, state);
        } else if ((marks_[next] & Blocked) == 0) {
            offer(stateOf(next, heading, isLabelled(state)), cost + costOfEntering(next, heading),
                  state);
        }
    }
    if (!isLabelled(state) && (headingOf(state) % 2 == 0 || !request_->isLoop)) {
        layLabel(state);
    }
}

/// A label takes free cells only: along a level run, or across an upright one. Empty if there are
/// none just ahead of that state.
QRect LaneGrid::labelPlace(int state) const {
    const int heading = headingOf(state);
    const int length = request_->labelCells.width();
    const int rows = request_->labelCells.height();
    const int first = cellOf(state) + steps_[heading];
    const auto isFree = [&](int left, int top) {
        // Outwards from the first cell, so that the wall stops it before the bounds do.
        for (int row = 0; row < rows; ++row) {
            const int start = first + (top < 0 ? -row : row) * width_;
            for (int i = 0; i < length; ++i) {
                if (marks_[start + (i <= -left ? -i : i + left)] != 0) {
                    return false;
                }
            }
        }
        return true;
    };
    const int left = std::array{0, -length / 2, 1 - length, -length / 2}[heading];
    int top = heading == 3 ? 1 - rows : 0;
    if (!isFree(left, top)) {
        top = 1 - rows;
        if (rows == 1 || heading % 2 == 1 || !isFree(left, top)) {
            return {};
        }
    }
    return {pointOf(first) + QPoint(left, top), request_->labelCells};
}

void LaneGrid::layLabel(int state) {
    if (labelPlace(state).isEmpty()) {
        return;
    }
    const int heading = headingOf(state);
    const QSize size = request_->labelCells;
    const bool isLevel = heading % 2 == 0;
    const int first = cellOf(state) + steps_[heading];
    const int cells = isLevel ? size.width() : size.height();
    const int next = first + cells * steps_[heading];
    if ((marks_[next] & Blocked) == 0) {
        const int cost = cells * costOfEntering(first, heading) + costOfEntering(next, heading) +
                         (isLevel ? 0 : size.width() * stepCost);
        offer(stateOf(next, heading, true), visits_[state].cost + cost, state);
    }
}

LaneGrid::Way LaneGrid::search(const Request& request) {
    request_ = &request;
    const QRect goal = request.goal.translated(-area_.topLeft());
    goal.getCoords(&goalLeft_, &goalTop_, &goalRight_, &goalBottom_);
    ++search_;
    bucket_ = 0;
    stepEstimate_ = estimatedStepCost;
    for (std::vector<int>& bucket : buckets_) {
        bucket.clear();
    }
    int index = 0;
    for (const Start& start : request.starts) {
        offer(stateOf(start.cell, start.heading, start.hasLabel || request.labelCells.isEmpty()),
              start.cost, --index);
    }
    for (int expanded = 0; bucket_ < buckets_.size();) {
        if (buckets_[bucket_].empty()) {
            ++bucket_;
            continue;
        }
        const int state = buckets_[bucket_].back();
        buckets_[bucket_].pop_back();
        Visit& visit = visits_[state];
        if (std::exchange(visit.isDone, true)) {
            continue;
        }
        if (visit.previous >= 0 && isInGoal(cellOf(state)) && !isInGoal(cellOf(visit.previous))) {
            return trace(state);
        }
        expand(state);
        if (++expanded % patience == 0) {
            growImpatient();
        }
    }
    return {};
}

LaneGrid::Way LaneGrid::trace(int state) const {
    Way way{.heading = headingOf(state)};
    std::size_t beyondLabel = 0;
    for (state = visits_[state].previous; state >= 0; state = visits_[state].previous) {
        way.cells.push_back(cellOf(state));
        const int previous = visits_[state].previous;
        if (previous < 0 || isLabelled(previous) == isLabelled(state)) {
            continue;
        }
        beyondLabel = way.cells.size();
        const int step = steps_[headingOf(state)];
        for (int cell = cellOf(state) - step; cell != cellOf(previous); cell -= step) {
            way.cells.push_back(cell);
        }
        way.label = labelPlace(previous);
    }
    way.start = static_cast<std::size_t>(-1 - state);
    way.afterLabel = way.label.isEmpty() ? 0 : way.cells.size() - beyondLabel;
    std::ranges::reverse(way.cells);
    return way;
}

} // namespace waza::editor::graph
