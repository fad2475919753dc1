#pragma once

#include "editor/document/run_source.h"

namespace waza::editor {

/// Which tracks are muted or solo. It tells RunSource, and never changes the project.
class TrackMixer : public QObject {
public:
    TrackMixer(Document& document, RunSource& runSource);

    bool isMuted(ObjectId track) const { return muted_.contains(track); }
    bool isSolo(ObjectId track) const { return solo_.contains(track); }
    /// Muted, or left out because another track of its skill is solo.
    bool isSilent(ObjectId track) const { return runSource_->mutedTracks().contains(track); }

    void setMuted(ObjectId track, bool muted) { set(muted_, track, muted); }
    void setSolo(ObjectId track, bool solo) { set(solo_, track, solo); }

private:
    void set(std::set<ObjectId>& tracks, ObjectId track, bool isIn);
    void publish();

    Document* document_;
    RunSource* runSource_;
    std::set<ObjectId> muted_;
    std::set<ObjectId> solo_;
};

} // namespace waza::editor
