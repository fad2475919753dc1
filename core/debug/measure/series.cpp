#include "core/debug/measure/series.h"

#include <algorithm>

namespace waza::debug {
namespace {

constexpr int ticksInBlock = 128;

} // namespace

Series::Extent Series::extent(int first, int end) const {
    Extent whole{values_[first], values_[first]};
    for (int tick = first; tick < end;) {
        const bool coversBlock = tick % ticksInBlock == 0 && tick + ticksInBlock <= end;
        const Extent part =
            coversBlock ? blocks_[tick / ticksInBlock] : Extent{values_[tick], values_[tick]};
        whole = {std::min(whole.least, part.least), std::max(whole.most, part.most)};
        tick += coversBlock ? ticksInBlock : 1;
    }
    return whole;
}

void Series::set(int tick, Fixed value) {
    values_.resize(std::max(size(), tick + 1));
    values_[tick] = value;
    if ((tick + 1) % ticksInBlock == 0) {
        const std::size_t block = tick / ticksInBlock;
        const auto [least, most] =
            std::ranges::minmax(std::span(values_).subspan(block * ticksInBlock, ticksInBlock));
        blocks_.resize(std::max(blocks_.size(), block + 1));
        blocks_[block] = {least, most};
    }
}

void Series::truncate(int ticks) {
    values_.resize(std::min(size(), ticks));
    blocks_.resize(values_.size() / ticksInBlock);
}

void Sampler::setProbes(std::vector<Probe> probes) {
    if (probes != probes_) {
        probes_ = std::move(probes);
        series_.assign(probes_.size(), {});
        forget(0);
    }
}

void Sampler::forget(int tick) {
    if (tick == 0) {
        watches_ = {};
    }
    if (tick == 0 || tick < sampled_) {
        sampled_ = tick;
        world_.reset();
    }
}

bool Sampler::sample(recording::Run& run, int end, int most) {
    forget(std::max(end, 1));
    for (Series& series : series_) {
        series.truncate(end);
    }
    if (probes_.empty()) {
        return true;
    }
    if (!world_) {
        sampled_ = std::max(sampled_, run.first());
        run.extendTo(sampled_);
        world_ = run.copyBefore(sampled_);
    }
    for (const int stop = std::min(end, sampled_ + most); sampled_ < stop; ++sampled_) {
        run.script().step(*world_);
        for (std::size_t i = 0; i < probes_.size(); ++i) {
            const Result<WatchValue> read = watches_.evaluate(
                *world_, recording::unitNamed(*world_, probes_[i].unit), probes_[i].expression);
            series_[i].set(sampled_, read ? read->value : Fixed());
        }
    }
    return sampled_ >= end;
}

} // namespace waza::debug
