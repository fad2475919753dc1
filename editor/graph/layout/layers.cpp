#include "editor/graph/layout/layers.h"

#include "core/base/random.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace waza::editor::graph {
namespace {

/// With more links than this, counting crossings costs more than it gains.
constexpr std::size_t fewLinks = 40;

/// Whether `c` and `d` lie on opposite sides of the line through `a` and `b`.
bool straddles(const Seat& a, const Seat& b, const Seat& c, const Seat& d) {
    const int across = b.column - a.column;
    const int down = b.row - a.row;
    const int first = across * (c.row - a.row) - down * (c.column - a.column);
    const int second = across * (d.row - a.row) - down * (d.column - a.column);
    return (first < 0 && second > 0) || (first > 0 && second < 0);
}

class Seating {
public:
    explicit Seating(const LayerProblem& problem)
        : problem_(&problem), linksOf_(problem.count), depths_(problem.count, -1),
          seats_(problem.count) {
        for (const Link& link : problem.links) {
            linksOf_[link.from].push_back(link);
            linksOf_[link.to].push_back(link);
        }
        measureDepths();
        fillLayers();
        improve();
    }

    std::vector<Seat> take() { return std::move(seats_); }

private:
    void measureDepths() {
        std::vector<int> roots(problem_->count);
        std::iota(roots.begin(), roots.end(), 0);
        roots.insert(roots.begin(), problem_->root);
        for (const int root : roots) {
            if (depths_[root] >= 0) {
                continue;
            }
            depths_[root] = 0;
            std::vector<int> open{root};
            for (std::size_t i = 0; i < open.size(); ++i) {
                for (const Link& link : linksOf_[open[i]]) {
                    if (depths_[link.to] < 0) {
                        depths_[link.to] = depths_[link.from] + 1;
                        open.push_back(link.to);
                    }
                }
            }
        }
    }

    void fillLayers() {
        // A few empty seats let items line up with their neighbours.
        rows_ = (problem_->count + problem_->count / 8 + problem_->columns - 1) / problem_->columns;
        table_.assign(static_cast<std::size_t>(problem_->columns) * rows_, -1);
        std::vector<int> items(problem_->count);
        std::iota(items.begin(), items.end(), 0);
        std::ranges::stable_sort(items, {}, [&](int item) { return depths_[item]; });
        for (int i = 0; i < problem_->count; ++i) {
            const int cell = static_cast<int>(i * std::ssize(table_) / problem_->count);
            seats_[items[i]] = {cell / rows_, cell % rows_};
            table_[cell] = items[i];
        }
    }

    int& itemAt(Seat seat) { return table_[seat.column * rows_ + seat.row]; }

    void swap(Seat a, Seat b) {
        std::swap(itemAt(a), itemAt(b));
        for (const Seat seat : {a, b}) {
            if (itemAt(seat) >= 0) {
                seats_[itemAt(seat)] = seat;
            }
        }
    }

    int crossingCostOf(int item) const {
        if (item < 0 || problem_->links.size() > fewLinks) {
            return 0;
        }
        int crossings = 0;
        const Seat* seats = seats_.data();
        const Link* end = problem_->links.data() + problem_->links.size();
        for (const Link& link : linksOf_[item]) {
            const Seat a = seats[link.from];
            const Seat b = seats[link.to];
            for (const Link* other = problem_->links.data(); other != end; ++other) {
                const Seat c = seats[other->from];
                const Seat d = seats[other->to];
                if (other->from != item && other->to != item && straddles(a, b, c, d) &&
                    straddles(c, d, a, b)) {
                    ++crossings;
                }
            }
        }
        return crossings * problem_->columnPitch;
    }

    int lengthCostOf(int item) const {
        if (item < 0) {
            return 0;
        }
        const int pitch = problem_->columnPitch;
        int cost = item == problem_->root ? 40 * pitch * seats_[item].column : 0;
        for (const Link& link : linksOf_[item]) {
            const int across = seats_[link.to].column - seats_[link.from].column;
            const int down = std::abs(seats_[link.to].row - seats_[link.from].row);
            int length = std::abs(across) * pitch + down * problem_->rowPitch;
            // Within a layer a link must swing out, to pass its neighbours and to carry its label.
            length += across == 0 ? pitch * (down == 1 ? 3 : 4) / 4 : 0;
            length += down == 0 && std::abs(across) > 1 ? problem_->rowPitch : 0;
            length += depths_[link.to] > depths_[link.from] && across < 0 ? pitch / 2 : 0;
            cost += length * link.weight;
        }
        return cost;
    }

    /// Threshold accepting: a swap may worsen things by a margin that shrinks to nothing.
    void improve() {
        const int rounds =
            std::min(problem_->count * std::clamp(problem_->count * 15, 60, 300), 40000);
        for (int round = 0; round < rounds; ++round) {
            const std::uint64_t draw = mix(mix(problem_->seed, 0), round);
            const int item = static_cast<int>(draw % problem_->count);
            const int cell = static_cast<int>((draw >> 32U) % table_.size());
            const int other = table_[cell];
            const Seat from = seats_[item];
            const Seat to{cell / rows_, cell % rows_};
            const int left = std::max(0, rounds * 4 / 5 - round) * 100 / rounds;
            const int margin = left * problem_->columnPitch / 12;
            const int limit = lengthCostOf(item) + lengthCostOf(other) + crossingCostOf(item) +
                              crossingCostOf(other) + margin;
            swap(from, to);
            // Crossings are dear to count, and the length alone mostly decides.
            const int length = lengthCostOf(item) + lengthCostOf(other);
            if (length >= limit || length + crossingCostOf(item) + crossingCostOf(other) >= limit) {
                swap(from, to);
            }
        }
    }

    const LayerProblem* problem_;
    std::vector<std::vector<Link>> linksOf_;
    std::vector<int> depths_;
    std::vector<Seat> seats_;
    std::vector<int> table_;

    int rows_ = 1;
};

} // namespace

std::vector<Seat> seatInLayers(const LayerProblem& problem) {
    return problem.count == 0 ? std::vector<Seat>() : Seating(problem).take();
}

} // namespace waza::editor::graph
