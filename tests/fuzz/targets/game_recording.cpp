#include "core/compile/tables.h"
#include "core/recording/input_recorder.h"
#include "core/recording/recording_file.h"
#include "core/recording/run.h"
#include "core/runtime/snapshot/archive.h"
#include "tests/fuzz/targets/target.h"

// An input is one byte that chooses a bundle, then what follows a recording's first snapshot. The
// target adds the rest and the checksum; the bundle's and the snapshot's readers have their own.
namespace waza::fuzz {
namespace {

World startOf(const Bundle& bundle) {
    return recording::setUp(bundle, *bundle.tables().source.scenarios.front());
}

recording::Bytes unsealedBytesOf(const recording::Recording& recording) {
    const recording::Bytes whole = recordingBytes(recording);
    const std::span<const std::byte> body = runtime::unsealed(whole);
    return {body.begin(), body.end()};
}

bool runGameRecording(std::string_view input) {
    if (input.empty()) {
        return false;
    }
    const std::vector<Bundle>& bundles = sampleBundles();
    recording::Bytes bytes = unsealedBytesOf({});
    for (const char byte : input.substr(1)) {
        bytes.push_back(static_cast<std::byte>(byte));
    }
    const auto read = recording::parseRecording(runtime::sealed(bytes), "fuzz.wazarec");
    requireReasons(read.value.has_value(), read.diagnostics);
    if (!read) {
        return false;
    }
    const int ticks = std::clamp(read->inputLog.end(), 1, 30);
    recording::Run run(startOf(bundles[static_cast<unsigned char>(input.front()) % bundles.size()]),
                       recording::Script(std::make_shared<recording::InputLog>(read->inputLog)));
    run.extendTo(ticks);
    for (const Event& event : run.history().events) {
        require(event.type != EventType::Switch || run.units()[event.unit].character,
                "the history has a unit that the register lacks");
    }
    World last = run.worldAfter(ticks - 1);
    exercise(last, 1);
    return true;
}

/// Keeps the input log of all that a world is given.
struct Taper : recording::InputRecorder {
    using InputRecorder::InputRecorder;
    void began(const Bundle& /*bundle*/, recording::Bytes /*snapshot*/, int /*tick*/) override {}
    void wrote(int tick, std::span<const std::byte> inputs) override { inputLog.put(tick, inputs); }

    recording::InputLog inputLog{0};
};

std::vector<std::string> gameRecordingSeeds() {
    std::vector<std::string> seeds;
    for (std::size_t index = 0; index < sampleBundles().size() * 2; ++index) {
        const Bundle& bundle = sampleBundles()[index % sampleBundles().size()];
        World world = startOf(bundle);
        Taper taper(world);
        taper.begin();
        const UnitId first = world.units().front();
        const UnitId added = world.spawn(world.character(first), 1).unit;
        const recording::Script script(bundle.tables().source.scenarios.front()->script);
        for (int tick = 0; tick < 20; ++tick) {
            if (tick == 3 && index >= sampleBundles().size()) {
                world.restore(world.snapshot());
            }
            script.stepToHit(world);
            if (tick % 7 == 1) {
                world.hit(first, {.attacker = added, .damage = 1});
                world.reportContact({.unit = first, .id = 1}, added);
                world.switchTo(added, world.state(first));
            }
            world.step();
        }
        const recording::Bytes bytes = unsealedBytesOf({.inputLog = taper.inputLog});
        std::string& seed = seeds.emplace_back(1, static_cast<char>(index));
        for (std::size_t i = unsealedBytesOf({}).size(); i < bytes.size(); ++i) {
            seed += static_cast<char>(bytes[i]);
        }
    }
    return seeds;
}

} // namespace

Target gameRecordingTarget() {
    return {"game_recording", runGameRecording, gameRecordingSeeds};
}

} // namespace waza::fuzz
