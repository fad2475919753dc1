#include "core/compile/tables.h"
#include "core/edit/objects.h"
#include "tests/bench/editor/desk.h"
#include "tests/bench/editor/studio.h"

namespace waza::bench {
namespace {

/// Moves the end of the selected hit box to and fro, while the preview shows it land.
void editToPreview(benchmark::State& state, int characters, int skillsEach) {
    Desk desk(studioProject(characters, skillsEach));
    // The last skill but one, so that no search ends early.
    const auto& skills = desk.document().project().skills;
    const model::HitBoxClip box =
        std::get<std::vector<model::HitBoxClip>>(skills[skills.size() - 2]->tracks[1].items)
            .front();
    desk.document().select({desk.document().project().characters.back()->id});
    desk.document().select({box.id});
    desk.runSource().seekFrame(box.start + 1);
    desk.settle();

    const PaintCount paints(*desk.window().findChild<QWidget*>(QStringLiteral("previewView")));
    for (int turn = 1; state.KeepRunning(); ++turn) {
        const std::uint64_t before = desk.transport().run()->bundle().tables().fingerprint;
        desk.document().edit(
            QStringLiteral("Trim"), [&](model::Project& project, editor::Selection&) {
                edit::open<model::HitBoxClip>(project, box.id)->end = box.end + turn % 2;
            });
        while (desk.runSource().isBehind()) {
            Desk::paint();
        }
        Desk::paint();
        if (desk.transport().run()->bundle().tables().fingerprint == before) {
            state.SkipWithError("the preview does not show the edit");
        }
    }
    paints.check(state);
}

BENCHMARK_CAPTURE(editToPreview, large, 50, 20)
    ->Name("editor/edit/1000")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editToPreview, small, 1, 10)
    ->Name("editor/edit/10")
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waza::bench
