#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>

namespace waza {

/// How long work tells of its size and its progress, and learns that it is to stop. Any thread may
/// watch or stop it.
///
/// A cost is an estimate from the data, in about microseconds. It never comes from a clock, so the
/// same work always fits the same allowance.
class ProgressToken {
public:
    using Cost = std::int64_t;

    explicit ProgressToken(Cost allowance = std::numeric_limits<Cost>::max())
        : allowance_(allowance) {}

    /// Announces the next part. False where the work is to stop, as it is past the allowance.
    bool expect(Cost cost) {
        expected_ += cost;
        if (expected_ > allowance_) {
            stop();
        }
        return !isStopped();
    }
    /// That much of what was announced is done. False where the work is to stop.
    bool advance(Cost cost) {
        done_ += cost;
        return !isStopped();
    }

    void stop() { isStopped_ = true; }
    bool isStopped() const { return isStopped_; }
    /// From 0 to 100, of what was announced so far. 0 while nothing is.
    int percent() const {
        const Cost expected = expected_;
        return expected == 0 ? 0 : static_cast<int>(std::min<Cost>(done_ * 100 / expected, 100));
    }

private:
    Cost allowance_;
    std::atomic<Cost> expected_ = 0;
    std::atomic<Cost> done_ = 0;
    std::atomic<bool> isStopped_ = false;
};

} // namespace waza
