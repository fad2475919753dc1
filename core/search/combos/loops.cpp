#include "core/search/combos/loops.h"

#include "core/search/combos/state_key.h"

namespace waza::search {
namespace {

constexpr std::size_t mostLaps = 256;
/// While nothing changes but gauges, which may take long to fill.
constexpr std::size_t mostLapsOfGauges = 10'000;
/// A key leaves out the past inputs that commands read, and the tick that random draws depend on.
/// So a loop must also hold for so many more turns.
constexpr std::size_t checkedTurns = 64;
constexpr std::size_t leastShownLaps = 3;
constexpr std::size_t mostShownLaps = 24;

} // namespace

bool playOn(Referee& referee, World& world, std::span<const Input> inputs, Tally& tally) {
    return std::ranges::all_of(inputs, [&](const Input& input) {
        return referee.step(world, input, tally, true) <= Outcome::Hit;
    });
}

std::optional<World> replay(Referee& referee, const Start& start, const Inputs& inputs,
                            Tally& tally) {
    World world = referee.begin(start);
    tally = {};
    const Inputs spelled = referee.matchup.attacker.controls.spelledOut(inputs);
    return playOn(referee, world, spelled, tally) ? std::optional(std::move(world)) : std::nullopt;
}

std::optional<Line> proveLoop(Referee& referee, const Start& start, Inputs inputs, int lapTicks) {
    const Inputs lap(inputs.end() - lapTicks, inputs.end());
    inputs.resize(inputs.size() - lap.size());
    const std::size_t opening = inputs.size();
    const auto withLaps = [&](std::size_t count) {
        Inputs all = inputs;
        for (; count > 0; --count) {
            all.insert(all.end(), lap.begin(), lap.end());
        }
        return all;
    };
    // A command's steps may begin some laps before it.
    const Controls& controls = referee.matchup.attacker.controls;
    const Inputs spelled = controls.spelledOut(withLaps(2 + controls.longestCommand() / lapTicks));
    const std::span<const Input> spelledLap = std::span(spelled).subspan(opening, lap.size());

    World world = referee.begin(start);
    Tally tally;
    if (!playOn(referee, world, std::span(spelled).first(opening), tally)) {
        return std::nullopt;
    }
    const auto playLap = [&] {
        const int before = tally.hits;
        return playOn(referee, world, spelledLap, tally) && tally.hits > before;
    };
    StateKeys keys(referee.matchup, {});
    std::map<std::uint64_t, std::pair<std::size_t, std::vector<Fixed>>> seen;
    std::uint64_t shape = 0;
    for (std::size_t laps = 0; laps < mostLapsOfGauges; ++laps) {
        const std::vector<Fixed> gauges = keys.gaugesOf(world);
        const auto [known, isNew] = seen.try_emplace(keys.of(world, StateKeys::Use::Course));
        const auto [lapsThen, gaugesThen] = std::exchange(known->second, {laps, gauges});
        if (!isNew && std::ranges::equal(gauges, gaugesThen, std::greater_equal())) {
            const std::size_t period = laps - lapsThen;
            for (std::size_t done = 0; done < checkedTurns * period; ++done) {
                if (!playLap()) {
                    return std::nullopt;
                }
            }
            Line line{start, withLaps(std::max(std::clamp(laps, leastShownLaps, mostShownLaps),
                                               period + 1))};
            line.loopTicks = lapTicks * static_cast<int>(period);
            return replay(referee, start, line.inputs, line.tally) ? std::optional(line)
                                                                   : std::nullopt;
        }
        const std::uint64_t before = std::exchange(shape, keys.of(world, StateKeys::Use::Shape));
        if ((laps >= mostLaps && shape != before) || !playLap()) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace waza::search
