#include "core/runtime/world/simulation.h"
#include "tests/bench/measure.h"
#include "tests/bench/waza_crowd.h"

#include <random>
#include <sstream>

namespace waza::bench {
namespace {

constexpr unsigned manyStates = 64;
constexpr unsigned senses = 8;
constexpr std::array<const char*, 4> commands{"e0", "e1", "e2", "e3"};

/// Each state is left on two comparisons, one event, and death. Every other one plays a skill.
std::string largeCharacter() {
    std::mt19937 random(1);
    std::ostringstream states;
    std::ostringstream transitions;
    for (unsigned state = 0; state < manyStates; ++state) {
        const bool plays = state % 2 == 1;
        states << (state == 0 ? "" : ",") << R"({"name": "s)" << state
               << (plays ? R"(", "play": "swing"})" : "\"}");
        const auto leave = [&]() -> std::ostream& {
            return transitions << R"(, {"from": "s)" << state << R"(", "to": "s)"
                               << (state + 1 + random() % (manyStates - 1)) % manyStates << "\", ";
        };
        for (int rule = 0; rule < 2; ++rule) {
            leave() << R"("when": "v)" << random() % senses;
            transitions << " > " << 59 + random() % 2 * 15 << " && v";
            transitions << random() % senses << R"( < 50"})";
        }
        leave() << R"("on": ")" << commands.at(random() % commands.size()) << "\"}";
        if (plays) {
            leave() << R"("on": "end"})";
        }
    }
    return R"({"format": "waza", "version": 1, "skills": [{"name": "swing", "length": 18,
        "tracks": [{"type": "Event", "keyframes": [{"frame": 6, "event": "swing"}]}]}],
        "characters": [{"name": "large", "entry": "s0", "variables":
          {"v0": 0, "v1": 0, "v2": 0, "v3": 0, "v4": 0, "v5": 0, "v6": 0, "v7": 0}, "states": [)" +
           states.str() + R"(], "transitions": [{"from": "*", "to": "s0", "when": "hp <= 0"})" +
           transitions.str() + "]}]}";
}

/// Each variable takes a new value every 60 ticks or so, and all eight come in on every tick.
void states64(benchmark::State& state, bool usesFastPath) {
    constexpr std::uint32_t units = 10'000;
    constexpr std::array<Name, senses> variables{"v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7"};
    World world = bareWorld(bundleOfText(largeCharacter()), "large", units);
    world.internals().usesFastPath = usesFastPath;
    world.step();
    std::vector columns(senses, std::vector<std::int32_t>(units));
    std::array<std::vector<UnitId>, commands.size()> receivers;
    std::mt19937 random(1);
    double switches = 0;
    while (state.KeepRunning()) {
        state.PauseTiming();
        for (unsigned change = 0; change < senses * units / 60; ++change) {
            const auto value = static_cast<std::int32_t>(random() % 100);
            columns[change % senses][random() % units] = value;
        }
        for (std::vector<UnitId>& list : receivers) {
            list.resize(units / 133);
            std::ranges::generate(list, [&] { return world.units("large")[random() % units]; });
        }
        state.ResumeTiming();
        for (unsigned sense = 0; sense < senses; ++sense) {
            world.setColumn("large", variables.at(sense), columns[sense]);
        }
        for (std::size_t command = 0; command < commands.size(); ++command) {
            world.send(receivers.at(command), commands.at(command));
        }
        world.step();
        switches += static_cast<double>(
            std::ranges::count(world.events(), EventType::Switch, &Event::type));
    }
    countItems(state, units);
    state.counters["switches/item"] = switches / units / static_cast<double>(state.iterations());
}

BENCHMARK_CAPTURE(states64, waza, true)->Iterations(tickCount);
BENCHMARK_CAPTURE(states64, plain, false)->Iterations(tickCount);

} // namespace
} // namespace waza::bench
