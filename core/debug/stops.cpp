#include "core/debug/stops.h"

#include <algorithm>

namespace waza::debug {

std::optional<Stop> StopFinder::next(int first, int end) {
    auto index = static_cast<std::size_t>(std::ranges::lower_bound(stops_, first, {}, &Stop::tick) -
                                          stops_.begin());
    for (;; searchTick()) {
        for (; index < stops_.size(); ++index) {
            if (const Stop& stop = stops_[index]; stop.tick >= first && detector_.isDue(stop)) {
                return stop.tick < end ? std::optional(stop) : std::nullopt;
            }
        }
        if (searched() >= end) {
            return std::nullopt;
        }
    }
}

std::optional<Stop> StopFinder::previous(int end) {
    while (searched() < end) {
        searchTick();
    }
    const auto found = std::find_if(stops_.rbegin(), stops_.rend(), [&](const Stop& stop) {
        return stop.tick < end && detector_.isDue(stop);
    });
    return found == stops_.rend() ? std::nullopt : std::optional(*found);
}

int StopFinder::count(std::size_t breakpoint, int end) {
    while (searched() < end) {
        searchTick();
    }
    const auto found = std::find_if(stops_.rbegin(), stops_.rend(), [&](const Stop& stop) {
        return stop.tick < end && stop.breakpoint == breakpoint;
    });
    return found == stops_.rend() ? 0 : found->count;
}

void StopFinder::searchTick() {
    run_->extendTo(searched() + 1);
    detector_.playTick(run_->script(), stops_);
}

} // namespace waza::debug
