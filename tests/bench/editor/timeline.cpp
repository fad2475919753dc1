#include "core/edit/objects.h"
#include "editor/timeline/timeline_view.h"
#include "tests/bench/editor/desk.h"
#include "tests/bench/editor/studio.h"

namespace waza::bench {
namespace {

enum class Zoom : std::uint8_t {
    Close, ///< On 100 frames in the middle, so that about 100 keyframes are in view.
    Fit,   ///< On them all.
};

/// The large project, in which the open skill has only those keyframes.
struct KeyframeDesk : Desk {
    KeyframeDesk(int keyframes, Zoom zoom)
        : Desk(studioProject(50, 20)), view(*window().findChild<editor::TimelineView*>()) {
        document().edit(QStringLiteral("Fill"),
                        [&](model::Project& project, editor::Selection& open) {
                            model::Skill& skill = *edit::open<model::Skill>(project, open.skill);
                            skill.tracks = keyframeTracks(keyframes);
                            skill.length = keyframes;
                        });
        runSource().setMode(editor::PreviewMode::Skill);
        settle();
        runSource().seekFrame(keyframes / 2);
        if (zoom == Zoom::Close) {
            view.fit({keyframes / 2 - 50, keyframes / 2 + 50});
        } else {
            view.fit();
        }
        settle();
    }

    void mouse(QEvent::Type type, QPoint at) const { sendMouse(*view.viewport(), type, at); }

    editor::TimelineView& view;
};

void repaintTimeline(benchmark::State& state, int keyframes, Zoom zoom) {
    const KeyframeDesk desk(keyframes, zoom);
    const PaintCount paints(*desk.view.viewport());
    while (state.KeepRunning()) {
        desk.view.viewport()->repaint();
    }
    paints.check(state);
}

/// Drags a keyframe past its neighbours and back. A step ends once the window is painted.
void dragKeyframe(benchmark::State& state, int keyframes, Zoom zoom) {
    KeyframeDesk desk(keyframes, zoom);
    const QPoint start =
        desk.view.places().pointAt(desk.document().skill()->tracks.front().id, keyframes / 2.0);
    desk.mouse(QEvent::MouseButtonPress, start);
    desk.mouse(QEvent::MouseMove, start + QPoint(20, 0));
    desk.settle();
    const PaintCount paints(*desk.view.viewport());
    std::int64_t changes = 0;
    const QObject counter;
    QObject::connect(&desk.document(), &editor::Document::changed, &counter, [&] { ++changes; });
    for (int step = 0; state.KeepRunning(); ++step) {
        desk.mouse(QEvent::MouseMove, start + QPoint(40 + 20 * (step % 10), 0));
        Desk::paint();
    }
    paints.check(state);
    if (changes != state.iterations()) {
        state.SkipWithError("a step moved nothing");
    }
    desk.mouse(QEvent::MouseButtonRelease, start);
}

constexpr auto inMilliseconds = benchmark::kMillisecond;
BENCHMARK_CAPTURE(repaintTimeline, many, 10'000, Zoom::Close)
    ->Name("editor/repaint/10000")
    ->Unit(inMilliseconds);
BENCHMARK_CAPTURE(repaintTimeline, few, 100, Zoom::Close)
    ->Name("editor/repaint/100")
    ->Unit(inMilliseconds);
BENCHMARK_CAPTURE(repaintTimeline, fit, 10'000, Zoom::Fit)
    ->Name("editor/repaint/fit")
    ->Unit(inMilliseconds);
BENCHMARK_CAPTURE(dragKeyframe, many, 10'000, Zoom::Close)
    ->Name("editor/drag/10000")
    ->Unit(inMilliseconds);
BENCHMARK_CAPTURE(dragKeyframe, few, 100, Zoom::Close)
    ->Name("editor/drag/100")
    ->Unit(inMilliseconds);
BENCHMARK_CAPTURE(dragKeyframe, fit, 10'000, Zoom::Fit)
    ->Name("editor/drag/fit")
    ->Unit(inMilliseconds);

} // namespace
} // namespace waza::bench
