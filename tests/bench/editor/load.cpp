#include "core/compile/compile.h"
#include "core/io/project_file.h"
#include "tests/bench/editor/studio.h"

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <fstream>

// Both start from the files, and both free what they made.
namespace waza::bench {
namespace {

void loadWithWaza(benchmark::State& state) {
    const std::filesystem::path path = studioProject(50, 20);
    while (state.KeepRunning()) {
        const Result<io::ProjectFile> read = io::loadProject(path);
        if (!read || !read.diagnostics.empty() || !compiled::compileProject(read->project)) {
            state.SkipWithError("the generated project has faults");
        }
    }
}

void loadWithNlohmann(benchmark::State& state) {
    const auto files = io::filesOf(io::loadProject(studioProject(50, 20)).value.value());
    std::size_t bytes = 0;
    while (state.KeepRunning()) {
        std::vector<nlohmann::json> parsed;
        parsed.reserve(files.size());
        bytes = 0;
        for (const std::filesystem::path& file : files) {
            std::string text(std::filesystem::file_size(file), '\0');
            std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text));
            parsed.push_back(nlohmann::json::parse(text));
            bytes += text.size();
        }
        benchmark::DoNotOptimize(parsed);
    }
    state.counters["files"] = static_cast<double>(files.size());
    state.counters["bytes"] = static_cast<double>(bytes);
}

BENCHMARK(loadWithWaza)->Name("editor/load/waza")->Unit(benchmark::kMillisecond);
BENCHMARK(loadWithNlohmann)->Name("editor/load/nlohmann")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waza::bench
