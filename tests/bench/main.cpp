#include "tests/bench/workload.h"

#include <benchmark/benchmark.h>

#include <iostream>

int main(int argc, char** argv) {
    using namespace waza::bench;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    const Inputs inputs;
    const Outcome outcome = playWithWaza(inputs);
    if (outcome != playWithSwitch(inputs)) {
        std::cerr << "waza-bench: the implementations disagree, so their times mean nothing\n";
        return 1;
    }
    constexpr double unitTicks = double{unitCount} * tickCount;
    benchmark::AddCustomContext("switches and frame events per unit-tick",
                                std::to_string(static_cast<double>(outcome.reports) / unitTicks));
    const auto add = [&](const char* name, Outcome (*play)(const Inputs&)) {
        benchmark::RegisterBenchmark(name, [&inputs, play](benchmark::State& state) {
            while (state.KeepRunning()) {
                benchmark::DoNotOptimize(play(inputs));
            }
            using benchmark::Counter;
            state.counters["per unit-tick"] =
                Counter(unitTicks, Counter::kIsIterationInvariantRate | Counter::kInvert);
        })->Unit(benchmark::kMillisecond);
    };
    add("waza", playWithWaza);
    add("switch", playWithSwitch);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
