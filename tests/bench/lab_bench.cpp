#include "core/compile/compile.h"
#include "core/io/project_file.h"
#include "core/search/combos.h"
#include "core/search/playtest.h"
#include "tests/bench/measure.h"
#include "tests/support/files.h"

#include <chrono>

namespace waza::bench {
namespace {

Bundle duel() {
    const auto file = io::loadProject(test::sourcePath("samples/duel/project.json"));
    return Bundle(*compiled::compileProject(file->project));
}

/// Its argument is the number of threads, with 0 for one on each core.
void combosOfTheDuel(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const Bundle bundle = duel();
    while (state.KeepRunning()) {
        ProgressToken progress;
        const Clock::time_point start = Clock::now();
        const search::ComboReport report = *search::findCombos(
            bundle, {.attacker = "ember", .victim = "frost", .threads = int(state.range())},
            progress, [&](const search::ComboReport& /*first*/) {
                state.counters["first results"] =
                    std::chrono::duration<double>(Clock::now() - start).count();
            });
        state.counters["steps"] = static_cast<double>(report.steps);
        state.counters["damage"] = report.combos.at(0).damage.toDouble();
        if (!report.isComplete) {
            state.SkipWithError("The search ran out of its budget.");
        }
    }
}

void playtestOfTheDuel(benchmark::State& state) {
    const Bundle bundle = duel();
    while (state.KeepRunning()) {
        ProgressToken progress;
        state.counters["fights"] = search::playtest(bundle, {}, progress).fights;
    }
}

BENCHMARK(combosOfTheDuel)
    ->Name("lab/combos")
    ->Arg(0)
    ->Arg(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(playtestOfTheDuel)->Name("lab/explore")->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace waza::bench
