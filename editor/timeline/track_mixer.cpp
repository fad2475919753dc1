#include "editor/timeline/track_mixer.h"

#include <algorithm>

namespace waza::editor {

TrackMixer::TrackMixer(Document& document, RunSource& runSource)
    : document_(&document), runSource_(&runSource) {
    connect(&document, &Document::replaced, this, [this] {
        muted_.clear();
        solo_.clear();
    });
    connect(&document, &Document::changed, this, &TrackMixer::publish);
}

void TrackMixer::set(std::set<ObjectId>& tracks, ObjectId track, bool isIn) {
    if (isIn) {
        tracks.insert(track);
    } else {
        tracks.erase(track);
    }
    publish();
}

void TrackMixer::publish() {
    std::set<ObjectId> silent;
    if (!muted_.empty() || !solo_.empty()) {
        for (const auto& skill : document_->project().skills) {
            const bool hasSolo = std::ranges::any_of(
                skill->tracks, [this](const model::Track& track) { return isSolo(track.id); });
            for (const model::Track& track : skill->tracks) {
                if (isMuted(track.id) || (hasSolo && !isSolo(track.id))) {
                    silent.insert(track.id);
                }
            }
        }
    }
    if (silent != runSource_->mutedTracks()) {
        runSource_->setMutedTracks(std::move(silent));
    }
}

} // namespace waza::editor
