#include "core/runtime/physics/broad_phase.h"

#include "core/base/random.h"

#include <algorithm>
#include <bit>

namespace waza::runtime {
namespace {

// A cell is 2^20 raw steps, about 105 px: a body or a hit covers one to four.
constexpr unsigned cellShift = 20;
constexpr std::int64_t mostCellsAcross = 8;
constexpr std::size_t fewBoxes = 8;

} // namespace

template <class Visit> bool BroadPhase::forEachBucket(const Box& box, const Visit& visit) {
    const std::int64_t left = box.x.raw() >> cellShift;
    const std::int64_t right = (box.x + box.width).raw() >> cellShift;
    const std::int64_t top = box.y.raw() >> cellShift;
    const std::int64_t bottom = (box.y + box.height).raw() >> cellShift;
    if (boxes_.size() <= fewBoxes || right - left >= mostCellsAcross ||
        bottom - top >= mostCellsAcross) {
        return false;
    }
    for (std::int64_t y = top; y <= bottom; ++y) {
        const std::uint64_t row = mix(0, static_cast<std::uint64_t>(y));
        for (std::int64_t x = left; x <= right; ++x) {
            visit(buckets_[(row + static_cast<std::uint64_t>(x)) & (buckets_.size() - 1)]);
        }
    }
    return true;
}

void BroadPhase::index() {
    buckets_.assign(std::bit_ceil(boxes_.size() * 4), none);
    entries_.clear();
    unlisted_.clear();
    for (Index box = 0; box < boxes_.size(); ++box) {
        const bool isListed = forEachBucket(boxes_[box], [&](Index& bucket) {
            entries_.push_back({box, bucket});
            bucket = static_cast<Index>(entries_.size() - 1);
        });
        if (!isListed) {
            unlisted_.push_back(box);
        }
    }
}

std::span<const Index> BroadPhase::overlapping(const Box& box) {
    found_.clear();
    const auto test = [&](Index other) {
        if (overlap(box, boxes_[other])) {
            found_.push_back(other);
        }
    };
    const bool isListed = forEachBucket(box, [&](Index bucket) {
        for (Index entry = bucket; entry != none; entry = entries_[entry].next) {
            test(entries_[entry].box);
        }
    });
    if (isListed) {
        std::ranges::sort(found_);
        found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
        std::ranges::for_each(unlisted_, test);
    } else {
        for (Index other = 0; other < boxes_.size(); ++other) {
            test(other);
        }
    }
    return found_;
}

} // namespace waza::runtime
