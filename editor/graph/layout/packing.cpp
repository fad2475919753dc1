#include "editor/graph/layout/packing.h"

#include "core/base/random.h"
#include "editor/graph/layout/diagram.h"

#include <algorithm>

namespace waza::editor::graph {
namespace {

constexpr double bendLength = 5 * gridStep;
constexpr double detourLength = 20 * gridStep;
constexpr int triesPerBox = 400;

double lengthOf(const Packing& packing, const Packing::Tie& tie) {
    const QRectF start = tie.start.translated(packing.boxes[tie.from].topLeft());
    const QRectF end = tie.end.translated(packing.boxes[tie.to].topLeft());
    const QSizeF gap = gapBetween(start, end);
    double length = std::max(gap.width(), 0.0) + std::max(gap.height(), 0.0);
    length += std::min(gap.width(), gap.height()) > -2.5 * gridStep ? bendLength : 0;
    const QPointF middle = (start.center() + end.center()) / 2;
    for (int other = 0; other < std::ssize(packing.boxes); ++other) {
        if (other != tie.from && other != tie.to && packing.boxes[other].contains(middle)) {
            length += detourLength;
        }
    }
    return length;
}

class Packer {
public:
    Packer(Packing& packing, int seed)
        : packing_(&packing), draws_(mix(seed, 0)), count_(static_cast<int>(packing.boxes.size())),
          needs_(packing.boxes.size() * packing.boxes.size(),
                 QSizeF(3 * gridStep + packing.lanes, 3 * gridStep + packing.lanes)) {
        for (const Packing::Tie& tie : packing.ties) {
            QSizeF& need = needOf(tie.from, tie.to);
            const int label = (tie.labelWidth / gridStep + 4) * gridStep;
            need.setWidth(std::max(need.width(), label + packing.lanes));
            need.setHeight(std::min(need.height() + gridStep, 7 * gridStep + packing.lanes));
        }
    }

    /// Threshold accepting, as for the layers, but on true positions. It keeps the best it meets.
    void run() {
        std::vector<QRectF>& boxes = packing_->boxes;
        std::vector<QRectF> best = boxes;
        double score = scoreOf(*packing_);
        double bestScore = score;
        const int rounds = count_ * triesPerBox;
        for (int round = 0; round < rounds; ++round) {
            const int box = draw(count_);
            const QRectF was = boxes[box];
            propose(box);
            const double margin = bestScore * 0.08 * (rounds - round) / rounds;
            if (const double next = fits(box) ? scoreOf(*packing_) : score + margin;
                next < score + margin) {
                score = next;
            } else {
                boxes[box] = was;
            }
            if (score < bestScore) {
                bestScore = score;
                best = boxes;
            }
        }
        boxes = best;
    }

private:
    int draw(std::size_t below) { return static_cast<int>(mix(2, ++draws_) % below); }
    QSizeF& needOf(int a, int b) { return needs_[std::min(a, b) * count_ + std::max(a, b)]; }

    /// Sets it beside another box, in line with one of that box's sides or with a tie.
    void propose(int index) {
        QRectF& box = packing_->boxes[index];
        const int other = (index + 1 + draw(count_ - 1)) % count_;
        const QRectF& beside = packing_->boxes[other];
        const QPointF slack(beside.width() - box.width(), beside.height() - box.height());
        QPointF corner = beside.topLeft() + slack * draw(3) / 2;
        for (const Packing::Tie& tie : packing_->ties) {
            if ((tie.from == index || tie.to == index) && draw(6) == 0) {
                const QPointF way = tie.end.center() - tie.start.center();
                corner = tie.from == index ? packing_->boxes[tie.to].topLeft() + way
                                           : packing_->boxes[tie.from].topLeft() - way;
            }
        }
        const QSizeF need = needOf(index, other);
        if (const int side = draw(4); side < 2) {
            corner.setX(side == 0 ? beside.right() + need.width()
                                  : beside.left() - need.width() - box.width());
        } else {
            corner.setY(side == 2 ? beside.bottom() + need.height()
                                  : beside.top() - need.height() - box.height());
        }
        box.moveTopLeft(snapped(corner));
    }

    bool fits(int index) {
        for (int other = 0; other < count_; ++other) {
            const QSizeF gap = gapBetween(packing_->boxes[index], packing_->boxes[other]);
            const QSizeF need = needOf(index, other);
            if (other != index && gap.width() < need.width() && gap.height() < need.height()) {
                return false;
            }
        }
        return true;
    }

    Packing* packing_;
    std::uint64_t draws_;
    int count_;
    std::vector<QSizeF> needs_; ///< For each pair: the gap across, or else the gap down.
};

} // namespace

QSizeF gapBetween(const QRectF& a, const QRectF& b) {
    return {std::max(a.left() - b.right(), b.left() - a.right()),
            std::max(a.top() - b.bottom(), b.top() - a.bottom())};
}

double scoreOf(const Packing& packing) {
    QRectF all;
    for (const QRectF& box : packing.boxes) {
        all |= box;
    }
    double length = 0;
    for (const Packing::Tie& tie : packing.ties) {
        length += lengthOf(packing, tie);
    }
    const double size = std::max(
        {all.width(), all.height() * packing.shape, smallView * std::min(packing.shape, 1.0)});
    return size + (all.width() + all.height()) / 6 +
           (packing.boxes[packing.root].left() - all.left()) / 4 +
           2 * length / static_cast<double>(packing.ties.size() + 1);
}

void tighten(Packing& packing, int seed) {
    if (packing.boxes.size() > 1) {
        Packer(packing, seed).run();
    }
}

} // namespace waza::editor::graph
