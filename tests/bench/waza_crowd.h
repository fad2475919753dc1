#pragma once

#include "tests/bench/peers/workload.h"
#include "waza/world.h"

namespace waza::bench {

/// Throws where there is none.
Bundle bundleOrFail(const Result<Bundle>& loaded);

/// With no arena and no hits. Of a switch's events, it reports only Switch itself.
World bareWorld(std::string_view json, Name character, std::uint32_t units);

/// The peers' character as data, through the public headers alone.
class WazaCrowd final : public Crowd {
public:
    explicit WazaCrowd(std::uint32_t units);
    void step(int tick, const TickInputs& inputs, Outcome& outcome) override;

    World world;

private:
    std::vector<std::int32_t> column_;
    std::vector<UnitId> receivers_;
};

} // namespace waza::bench
