#include "core/compile/tables.h"
#include "core/recording/script.h"
#include "core/runtime/snapshot/archive.h"
#include "tests/fuzz/targets/target.h"

// An input is one byte that chooses a bundle, then a snapshot less its header and its checksum.
// The target adds those two, which no fuzzer would ever guess.
namespace waza::fuzz {
namespace {

constexpr std::size_t checksumSize = 8;

/// The format's name and the bundle's fingerprint: two numbers in base 128.
std::span<const std::byte> headerOf(std::span<const std::byte> snapshot) {
    std::size_t size = 0;
    for (int numbers = 0; numbers < 2; ++size) {
        numbers += snapshot[size] < std::byte{0x80} ? 1 : 0;
    }
    return snapshot.first(size);
}

std::vector<std::byte> sealed(const World& empty, std::string_view body) {
    std::vector<std::byte> bytes = empty.snapshot();
    bytes.resize(headerOf(bytes).size());
    for (const char byte : body) {
        bytes.push_back(static_cast<std::byte>(byte));
    }
    return runtime::sealed(std::move(bytes));
}

bool runSnapshot(std::string_view input) {
    if (input.empty()) {
        return false;
    }
    const std::vector<Bundle>& bundles = sampleBundles();
    World world(bundles[static_cast<unsigned char>(input.front()) % bundles.size()]);
    const std::uint64_t before = world.hash();
    if (world.restore(sealed(world, input.substr(1))) != Fault::None) {
        require(world.hash() == before, "a refused snapshot changed the world");
        return false;
    }
    exercise(world, 6);
    for (const UnitId unit : world.units()) {
        world.hit(unit, {.damage = 1});
    }
    exercise(world, 2);
    world.reload(world.bundle());
    for (const UnitId unit : world.units()) {
        const Name character = world.character(unit);
        world.despawn(unit);
        world.spawn(character, unit.index);
    }
    exercise(world, 1);
    return true;
}

std::vector<std::string> snapshotSeeds() {
    std::vector<std::string> seeds;
    for (std::size_t index = 0; index < sampleBundles().size(); ++index) {
        const Bundle& bundle = sampleBundles()[index];
        const model::Scenario& scenario = *bundle.tables().source.scenarios.front();
        World world = recording::setUp(bundle, scenario);
        const recording::Script script(scenario.script);
        for (int tick = 0; tick < std::min(scenario.ticks, 400); ++tick) {
            script.give(world);
            if (tick % 2 == 1) {
                world.stepToHit();
            }
            if (tick % 23 == 0) {
                const std::vector<std::byte> bytes = world.snapshot();
                std::string& seed = seeds.emplace_back(1, static_cast<char>(index));
                for (std::size_t i = headerOf(bytes).size(); i < bytes.size() - checksumSize; ++i) {
                    seed += static_cast<char>(bytes[i]);
                }
            }
            if (tick == 100) {
                world.setDetail({}, 50);
            }
            world.step();
        }
    }
    return seeds;
}

} // namespace

Target snapshotTarget() {
    return {"snapshot", runSnapshot, snapshotSeeds};
}

} // namespace waza::fuzz
