#include "core/model/track.h"

namespace waza::model {

std::string_view typeName(const Track& track) {
    if (const auto* unknown = std::get_if<std::string>(&track.items)) {
        return *unknown;
    }
    return typeOf<TrackItems>().alternatives[track.items.index()].tag;
}

void describe(Fields<Track>& fields) {
    fields.named("Track", "A row of keyframes or clips of one type.");
    fields
        .add("type", &Track::items, "Type",
             "The kind of track, which decides what its keyframes or clips do.")
        .required();
    fields
        .add("custom_type", &Track::customType, "Track type",
             "For a custom track: which of the project's `track_types` it is.")
        .refers(Referent::TrackType);
    fields.add("name", &Track::name, "Name", "The track's title in the timeline.");
    fields
        .add("when", &Track::when, "When",
             "A condition that is checked each time a clip would begin or a keyframe would fire. "
             "If it is false, that clip or keyframe is skipped.")
        .as(Role::Condition)
        .needs("track_conditions");
    fields.add("locked", &Track::locked, "Locked", "Protects the track from edits in the timeline.")
        .editorOnly();
    fields
        .add("collapsed", &Track::collapsed, "Collapsed",
             "Shows the track as a thin row in the timeline.")
        .editorOnly();
}

} // namespace waza::model
