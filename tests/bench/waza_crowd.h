#pragma once

#include "tests/bench/peers/workload.h"
#include "waza/world.h"

namespace waza::bench {

// These throw where the data has errors.
Bundle bundleOfText(std::string_view json);
Bundle sampleBundle(const std::string& name);

/// With no arena and no hits. Of a switch's events, it reports only Switch itself.
World bareWorld(const Bundle& bundle, Name character, std::uint32_t units);

/// The peers' character as data, through the public headers alone.
class WazaCrowd final : public Crowd {
public:
    explicit WazaCrowd(std::uint32_t units);
    /// Of another `player`, which takes the same inputs.
    WazaCrowd(const Bundle& bundle, std::uint32_t units);
    void step(int tick, const TickInputs& inputs, Outcome& outcome) override;

    World world;

private:
    std::vector<std::int32_t> column_;
    std::array<std::vector<UnitId>, 3> receivers_; ///< Of each button.
};

} // namespace waza::bench
