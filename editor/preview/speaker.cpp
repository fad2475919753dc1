#include "editor/preview/speaker.h"

#include "editor/common/panel.h"

#include <QAudioDevice>
#include <QFileInfo>
#include <QMediaDevices>
#include <QSoundEffect>

namespace waza::editor::preview {

Speaker::Speaker(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(&workspace) {
    connect(&workspace.playback, &Playback::played, this, &Speaker::playTicks);
    connect(&workspace.document, &Document::replaced, this, &Speaker::forgetSounds);
}

void Speaker::setMuted(bool muted) {
    isMuted_ = muted;
    forgetSounds();
}

void Speaker::playTicks(int first, int end) {
    const recording::Run* run = workspace_->playback.run();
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
    const auto [place, isNew] = loaded_.try_emplace(file, nullptr);
    QSoundEffect*& sound = place->second;
    if (isNew && QFileInfo(file).isFile() && !QMediaDevices::defaultAudioOutput().isNull()) {
        sound = new QSoundEffect(this);
        sound->setSource(QUrl::fromLocalFile(file));
    }
    if (sound != nullptr) {
        // One that is still loading starts when it is ready.
        sound->stop();
        sound->setVolume(static_cast<float>(volume));
        sound->play();
    }
    Q_EMIT sounded(file, volume);
}

void Speaker::forgetSounds() {
    for (const auto& [file, sound] : loaded_) {
        delete sound;
    }
    loaded_.clear();
}

} // namespace waza::editor::preview
