#include "editor/timeline/play_commands.h"

#include "editor/common/style/icons.h"
#include "editor/timeline/skill_editor.h"

#include <algorithm>

namespace waza::editor {

PlayCommands::PlayCommands(Workspace& workspace, SkillEditor& editor, QWidget& timeline)
    : WorkspaceUser(workspace), editor_(&editor) {
    toggle_ = workspace.actions.add({"play.toggle", Menu::Play, tr("Play"), Qt::Key_F5, "play"},
                                    [this] { transport().setPlaying(!transport().isPlaying()); });
    addSeeking();
    addLooping(timeline);
    workspace.actions.add({"play.slower", Menu::Play, tr("Slower"), Qt::CTRL | Qt::Key_BracketLeft,
                           "", nullptr, true},
                          [this] { changeSpeed(false); });
    workspace.actions.add(
        {"play.faster", Menu::Play, tr("Faster"), Qt::CTRL | Qt::Key_BracketRight},
        [this] { changeSpeed(true); });
    workspace.actions.add({"play.normal_speed", Menu::Play, tr("Normal Speed")},
                          [this] { transport().setSpeed(1); });
    connect(&transport(), &Transport::changed, this, &PlayCommands::follow);
    follow();
}

void PlayCommands::addSeeking() {
    Actions& actions = workspace().actions;
    actions.add({"play.start", Menu::Play, tr("To Start"), Qt::CTRL | Qt::Key_Home, "to-start"},
                [this] { editor_->playhead().seekTick(0); });
    actions.add({"play.end", Menu::Play, tr("To Last Frame"), Qt::CTRL | Qt::Key_End}, [this] {
        if (const model::Skill* skill = document().skill()) {
            editor_->playhead().seek(skill->length - 1);
        }
    });
    actions.add({"play.previous", Menu::Play, tr("Previous Frame"), Qt::CTRL | Qt::Key_Comma,
                 "frame-previous"},
                [this] { editor_->playhead().step(-1); });
    actions.add(
        {"play.next", Menu::Play, tr("Next Frame"), Qt::CTRL | Qt::Key_Period, "frame-next"},
        [this] { editor_->playhead().step(1); });
    actions.add({"play.previous_key", Menu::Play, tr("Previous Key"), Qt::ALT | Qt::Key_Comma,
                 "key-previous"},
                [this] { seekKey(false); });
    actions.add({"play.next_key", Menu::Play, tr("Next Key"), Qt::ALT | Qt::Key_Period, "key-next"},
                [this] { seekKey(true); });
}

void PlayCommands::addLooping(QWidget& timeline) {
    Actions& actions = workspace().actions;
    loop_ = actions.addToggle(
        {"play.loop", Menu::Play, tr("Loop Range"), Qt::CTRL | Qt::Key_L, "loop", nullptr, true},
        false, [this](bool looping) { setLooping(looping); });
    actions.add(
        {"play.loop_start", Menu::Play, tr("Start Loop at Playhead"), Qt::Key_I, "", &timeline},
        [this] {
            const int start = editor_->playhead().frame();
            editor_->playhead().setLoopRange(
                LoopRange{start, std::max(loopOrWhole().end, start + 1)});
        });
    actions.add({"play.loop_end", Menu::Play, tr("End Loop at Playhead"), Qt::Key_O, "", &timeline},
                [this] {
                    const int last = editor_->playhead().frame();
                    editor_->playhead().setLoopRange(
                        LoopRange{std::min(loopOrWhole().start, last), last + 1});
                });
}

void PlayCommands::follow() {
    const bool isPlaying = transport().isPlaying();
    toggle_->setText(isPlaying ? tr("Pause") : tr("Play"));
    toggle_->setToolTip(tr("%1 (F5, or Space in the timeline)").arg(toggle_->text()));
    toggle_->setIcon(icon(isPlaying ? QStringLiteral("pause") : QStringLiteral("play")));
    loop_->setChecked(transport().loopRange().has_value());
}

void PlayCommands::seekKey(bool forward) {
    const model::Skill* skill = document().skill();
    if (skill == nullptr) {
        return;
    }
    const std::vector<int> keys = edit::keyFrames(*skill);
    if (!forward) {
        const auto next = std::ranges::lower_bound(keys, editor_->playhead().frame());
        editor_->playhead().seek(next == keys.begin() ? 0 : *(next - 1));
    } else if (const auto next = std::ranges::upper_bound(keys, editor_->playhead().frame());
               next != keys.end()) {
        editor_->playhead().seek(*next);
    }
}

void PlayCommands::changeSpeed(bool faster) {
    const double speed = transport().speed();
    const auto index = faster ? std::ranges::upper_bound(speeds, speed) - speeds.begin()
                              : std::ranges::lower_bound(speeds, speed) - speeds.begin() - 1;
    transport().setSpeed(speeds[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(speeds) - 1)]);
}

void PlayCommands::setLooping(bool looping) {
    std::optional<LoopRange> range;
    if (const model::Skill* skill = document().skill(); looping && skill != nullptr) {
        const std::optional<edit::Span> selected = edit::extentOf(*skill, editor_->selected());
        range = selected && selected->length() > 0 ? LoopRange{selected->start, selected->end}
                                                   : loopOrWhole();
    }
    editor_->playhead().setLoopRange(range);
    follow();
}

LoopRange PlayCommands::loopOrWhole() const {
    const model::Skill* skill = document().skill();
    return transport().loopRange().value_or(LoopRange{0, skill == nullptr ? 1 : skill->length});
}

} // namespace waza::editor
