#include "tests/bench/growth.h"

#include "tests/bench/measure.h"
#include "tests/support/files.h"

#include <chrono>
#include <cstdlib>

namespace waza::bench {
namespace {

/// Each command is timed from the start of its program to its end.
void timeCommands(const ProjectSize& size, const GrowthTimer& timer) {
    const test::TempFolder folder;
    const auto run = [&](const char* part, const std::string& arguments) {
        timer.time(part, [&] {
            if (!runWaza(folder.path(), arguments)) {
                timer.fail(arguments + ": " + test::readFile(folder / "log").substr(0, 300));
            }
        });
    };
    if (const std::filesystem::path art = writeProject(folder.path(), size); !art.empty()) {
        run("import", importArguments(art));
        run("reimport", importArguments(art));
    }
    for (int round = 0; round < 2; ++round) {
        run("bake", "bake .");
        run("check", "check .");
        run("test", "test .");
        run("simulate", "simulate .");
        run("export", "export . -o bundle.json");
        run("pack", "pack . -o packed" + std::to_string(round));
        run("names", "names . -o names.h");
        run("frames", "frames .");
        run("combos", "combos . --attacker fighter0 --victim fighter1 --budget 20000");
        // It exits with 1 where it finds something, as it does in a very long skill.
        timer.time("explore", [&] { runWaza(folder.path(), "explore . --budget 20000"); });
        run("balance_export", "balance export . -o table.csv");
    }
    std::string table = test::readFile(folder / "table.csv");
    for (std::size_t at = 0; (at = table.find("17.5", at)) != std::string::npos;) {
        table.replace(at, 4, "18.5");
    }
    test::writeFile(folder / "table.csv", table);
    run("balance_import", "balance import . table.csv");
}

[[maybe_unused]] const bool areCommandsRegistered = [] {
    for (const Dimension& dimension : dimensions()) {
        registerGrowth("waza", dimension, timeCommands);
    }
    return true;
}();

} // namespace

void GrowthTimer::time(const std::string& part, const std::function<void()>& work) const {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const std::string name = name_ + '/' + part + (isLarge_ ? "/large" : "/small");
    if (!state_->counters.contains(name) || taken.count() < state_->counters[name]) {
        reportPart(*state_, name, taken.count());
    }
}

void registerGrowth(const std::string& group, const Dimension& dimension, const GrowthWork& work) {
    const std::string name = "growth/" + group + '/' + dimension.name;
    const auto atBothSizes = [=](benchmark::State& state) {
        while (state.KeepRunning()) {
            for (const bool isLarge : {false, true}) {
                ProjectSize size;
                size.*dimension.count = isLarge ? dimension.large : dimension.small;
                work(size, GrowthTimer(state, name, isLarge));
            }
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), atBothSizes)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
}

bool runWaza(const std::filesystem::path& folder, const std::string& arguments) {
    const char* given = std::getenv("WAZA_BENCH_PROGRAM");
    const std::string command = "cd \"" + folder.string() + "\" && \"" +
                                (given == nullptr ? WAZA_PROGRAM : given) + "\" " + arguments +
                                " >output 2>log";
    return std::system(command.c_str()) == 0;
}

std::string importArguments(const std::filesystem::path& art) {
    return "import " + art.filename().string() + " --into ." +
           (art.extension() == ".glb" ? " --character knight" : "");
}

} // namespace waza::bench
