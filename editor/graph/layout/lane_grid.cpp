#include "editor/graph/layout/lane_grid.h"

#include <algorithm>
#include <limits>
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
/// It rises after each so many states, by one at first and then faster, so that a search with no
/// good way does not try all.
constexpr int patience = 2500;
/// By then the search heads for the goal whatever that costs.
constexpr int highestStepEstimate = 300;
constexpr int mostStatesTried = 24 * patience;
/// Below stepCost, so that an edge rather shares a bus than runs beside it.
constexpr int busStepCost = 3;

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
      marks_(static_cast<std::size_t>(width_) * area.height()), users_(marks_.size()),
      frames_(marks_.size()), visits_(marks_.size() * statesPerCell / std::tuple_size_v<Page> + 1) {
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

void LaneGrid::use(int cell, std::uint16_t Users::* count, Mark mark, int users) {
    std::uint16_t& now = users_[cell].*count;
    now = static_cast<std::uint16_t>(now + users);
    marks_[cell] = static_cast<std::uint8_t>(now == 0 ? marks_[cell] & ~mark : marks_[cell] | mark);
}

void LaneGrid::useStep(int from, int to, int users) {
    const bool isLevel = std::abs(to - from) == 1;
    for (const int cell : {from, to}) {
        use(cell, isLevel ? &Users::across : &Users::down, isLevel ? Across : Down, users);
    }
}

void LaneGrid::useForLabel(QRect cells, int users) {
    cells &= area_;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            use(cellAt({x, y}), &Users::label, Label, users);
        }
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
    const bool isForeign = frame != 0 && std::ranges::count(request_->ownFrames, frame) == 0;
    int cost = stepCost + (isForeign ? foreignCost : 0);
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

LaneGrid::Visit& LaneGrid::visitOf(int state) {
    const std::size_t place = state / std::tuple_size_v<Page>;
    Page*& page = visits_[place];
    if (page == nullptr) {
        page = takenPages_.size() < pages_.size() ? &pages_[takenPages_.size()]
                                                  : &pages_.emplace_back();
        takenPages_.push_back(place);
    }
    return (*page)[state % std::tuple_size_v<Page>];
}

void LaneGrid::offerJoin(int state, int heading, int cost) {
    const auto found = request_->outlets->find(cellOf(state) + steps_[heading]);
    if (found == request_->outlets->end() || found->second.heading == (heading + 2) % headings) {
        return;
    }
    const Outlet& outlet = found->second;
    const int total = cost + outlet.steps * busStepCost + (isLabelled(state) ? 0 : noLabelCost) +
                      (outlet.bends + (outlet.heading == heading ? 0 : 1)) * bendCost;
    if (!join_ || total < join_->total) {
        join_ = {total, state, heading, &outlet};
    }
}

void LaneGrid::offer(int state, int cost, int previous) {
    Visit& visit = visitOf(state);
    if (visit.search == search_ && (visit.isDone || visit.cost <= cost)) {
        return;
    }
    visit = {search_, cost, previous, false};
    enqueue(state);
}

void LaneGrid::enqueue(int state) {
    const std::size_t bucket = visitOf(state).cost + estimate(cellOf(state));
    if (bucket >= buckets_.size()) {
        buckets_.resize(bucket + 64);
    }
    if (buckets_[bucket].empty()) {
        usedBuckets_.push_back(bucket);
    }
    buckets_[bucket].push_back(state);
    // The estimate is too high, so totals can fall. Taken out of order, they would give wavy lines.
    bucket_ = std::min(bucket_, bucket);
}

std::vector<int> LaneGrid::takeOpenStates() {
    std::vector<int> open;
    for (const std::size_t bucket : usedBuckets_) {
        open.insert(open.end(), buckets_[bucket].begin(), buckets_[bucket].end());
        buckets_[bucket].clear();
    }
    usedBuckets_.clear();
    bucket_ = std::numeric_limits<std::size_t>::max();
    return open;
}

void LaneGrid::growImpatient() {
    stepEstimate_ = std::min(stepEstimate_ + std::max((stepEstimate_ - estimatedStepCost) / 2, 1),
                             highestStepEstimate);
    for (const int state : takeOpenStates()) {
        if (!visitOf(state).isDone) {
            enqueue(state);
        }
    }
}

void LaneGrid::expand(int state) {
    const int cell = cellOf(state);
    const Visit visit = visitOf(state);
    // An arrowhead or a rank needs a straight stub, so a turn right beside a node is dear.
    const int turnCost = bendCost + ((marks_[cell] & Margin) != 0 ? 4 * marginCost : 0);
    const bool isOutside = !isInGoal(cell);
    const unsigned barred = visit.previous < 0 ? request_->starts[-1 - visit.previous].barred : 0U;
    // Each step without the label costs a little, which draws it towards the target.
    const int unlabelled = isLabelled(state) ? 0 : 1;
    for (const int turn : {0, 1, 3}) {
        const int heading = (headingOf(state) + turn) % headings;
        if ((barred >> heading & 1U) != 0) {
            continue;
        }
        const int next = cell + steps_[heading];
        int cost = visit.cost + (turn == 0 ? 0 : turnCost) + unlabelled;
        if (request_->outlets != nullptr && (marks_[next] & (Across | Down)) != 0) {
            offerJoin(state, heading, cost);
        }
        if (isOutside && isInGoal(next)) {
            cost += unlabelled * noLabelCost;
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
        offer(stateOf(next, heading, true), visitOf(state).cost + cost, state);
    }
}

LaneGrid::Way LaneGrid::search(const Request& request) {
    request_ = &request;
    const QRect goal = request.goal.translated(-area_.topLeft());
    goal.getCoords(&goalLeft_, &goalTop_, &goalRight_, &goalBottom_);
    ++search_;
    stepEstimate_ = estimatedStepCost;
    join_.reset();
    for (const std::size_t place : std::exchange(takenPages_, {})) {
        visits_[place] = nullptr;
    }
    takeOpenStates();
    int index = 0;
    for (const Start& start : request.starts) {
        offer(stateOf(start.cell, start.heading, start.hasLabel || request.labelCells.isEmpty()),
              start.cost, --index);
    }
    for (int expanded = 0; bucket_ < buckets_.size() && expanded < mostStatesTried;) {
        if (join_ && std::cmp_less_equal(join_->total, bucket_)) {
            break;
        }
        if (buckets_[bucket_].empty()) {
            ++bucket_;
            continue;
        }
        const int state = buckets_[bucket_].back();
        buckets_[bucket_].pop_back();
        Visit& visit = visitOf(state);
        if (std::exchange(visit.isDone, true)) {
            continue;
        }
        if (visit.previous >= 0 && isInGoal(cellOf(state)) && !isInGoal(cellOf(visit.previous))) {
            return trace(visit.previous, headingOf(state));
        }
        expand(state);
        if (++expanded % patience == 0) {
            growImpatient();
        }
    }
    if (!join_) {
        return {};
    }
    Way way = trace(join_->state, join_->heading);
    way.outlet = join_->outlet;
    return way;
}

LaneGrid::Way LaneGrid::trace(int state, int heading) {
    Way way{.heading = heading};
    std::size_t beyondLabel = 0;
    for (; state >= 0; state = visitOf(state).previous) {
        way.cells.push_back(cellOf(state));
        const int previous = visitOf(state).previous;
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
