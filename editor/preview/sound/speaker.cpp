#include "editor/preview/sound/speaker.h"

#include "editor/common/panel.h"

namespace waza::editor::preview {

Speaker::Speaker(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(&workspace) {
    connect(&workspace.transport, &Transport::played, this, &Speaker::playTicks);
    connect(&workspace.document, &Document::replaced, this, &Speaker::silence);
}

void Speaker::setMuted(bool muted) {
    isMuted_ = muted;
    silence();
}

void Speaker::playTicks(int first, int end) {
    const recording::Run* run = workspace_->transport.run();
    if (isMuted_ || run == nullptr) {
        return;
    }
    for (const Event& event : run->events(first, end)) {
        const QString file =
            event.type == EventType::Sound ? workspace_->assets.soundFile(event.name) : QString();
        if (!file.isEmpty()) {
            play(file, run->history().field(event, "volume").toDouble());
        }
    }
}

void Speaker::play(const QString& file, double volume) {
    if (!mixer_) {
        mixer_.emplace();
    }
    mixer_->play(file, volume);
    Q_EMIT sounded(file, volume);
}

void Speaker::silence() {
    mixer_.reset();
}

} // namespace waza::editor::preview
