#include "core/base/random.h"
#include "editor/game/game_commands.h"
#include "tests/bench/editor/desk.h"
#include "tests/bench/editor/studio.h"
#include "waza/recorder.h"

namespace waza::bench {
namespace {

/// What a game would save of two fighters, each of whom does something three times a second.
std::filesystem::path recordedFight(int ticks) {
    std::filesystem::path file = scratchFolder() / (std::to_string(ticks) + ".wazarec");
    if (std::filesystem::exists(file)) {
        return file;
    }
    World world(Bundle::load(studioProject(50, 20)).value.value());
    const std::array units{world.spawn("fighter0", "player").unit,
                           world.spawn("fighter1", "rival").unit};
    const Recorder recorder(world);
    for (int tick = 0; tick < ticks; ++tick) {
        const std::uint64_t draw = mix(1, tick);
        if (const int side = tick / 10 % 2; tick % 10 == 0) {
            const Fixed gap = world.get(units[1 - side], "x") - world.get(units[side], "x");
            world.set(units[side], "facing", gap < 0 ? -1 : 1);
            world.set(units[side], "move_x", abs(gap) < 50 ? 0 : gap < 0 ? -1 : 1);
            world.set(units[side], "stance", static_cast<int>(draw % 5));
            world.send(units[side], draw / 5 % 4 == 0 ? "roll" : "attack");
        }
        world.step();
    }
    return recorder.save(file).empty() ? file : std::filesystem::path();
}

/// Jumps about in a recording that has been worked out, and paints every panel.
void seekInRecording(benchmark::State& state, int seconds) {
    const int ticks = 60 * seconds;
    Desk desk(studioProject(50, 20));
    desk.window().game().openRecording(QString::fromStdString(recordedFight(ticks).string()));
    desk.transport().seek(ticks - 1);
    desk.settle();
    const PaintCount paints(*desk.window().findChild<QWidget*>(QStringLiteral("previewView")));
    for (int turn = 0; state.KeepRunning(); ++turn) {
        const auto tick = static_cast<int>(mix(2, turn) % ticks);
        desk.transport().seek(tick);
        Desk::paint();
        if (!desk.transport().showsGame() || desk.transport().tick() != tick) {
            state.SkipWithError("the playhead is not there");
        }
    }
    paints.check(state);
}

BENCHMARK_CAPTURE(seekInRecording, hour, 3600)
    ->Name("editor/seek/hour")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(seekInRecording, minute, 60)
    ->Name("editor/seek/minute")
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waza::bench
