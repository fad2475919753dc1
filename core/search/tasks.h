#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace waza::search {

/// More would only raise the bound on memory.
inline constexpr int mostThreads = 8;

/// One for each core where `wanted` is 0.
inline std::size_t threadCount(int wanted) {
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    return static_cast<std::size_t>(std::clamp(wanted > 0 ? wanted : cores, 1, mostThreads));
}

/// Calls `run(index, thread)` for each index below `count`. A task must not depend on any other,
/// nor on its thread, so that the number of threads changes no result.
template <class Run> void runTasks(std::size_t count, std::size_t threads, const Run& run) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&](std::size_t thread) {
        for (std::size_t index = next++; index < count; index = next++) {
            run(index, thread);
        }
    };
    std::vector<std::thread> others;
    while (others.size() + 1 < std::min(threads, count)) {
        others.emplace_back(work, others.size() + 1);
    }
    work(0);
    for (std::thread& other : others) {
        other.join();
    }
}

} // namespace waza::search
