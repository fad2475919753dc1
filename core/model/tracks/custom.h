#pragma once

#include "core/model/tracks/item.h"

// A team's own tracks.
namespace waza::model {

enum class ItemKind : std::uint8_t { Clips, Keyframes };

inline Choices choicesOf(ItemKind /*kind*/) {
    return {"clips", "keyframes"};
}

struct TrackType : Object {
    std::string name;
    std::string color;
    ItemKind kind = ItemKind::Clips;
    Map<Scalar> fields;
};

struct CustomClip : Clip {
    static constexpr std::string_view tag = "CustomClip";
    Map<Expression> data;
};

struct CustomKeyframe : Keyframe {
    static constexpr std::string_view tag = "CustomKeyframe";
    Map<Expression> data;
};

inline void describe(Fields<TrackType>& fields) {
    fields.named("TrackType", "A kind of track of the game's own, such as a weapon trail.");
    fields.add("name", &TrackType::name, "Name", "Unique among the track types.")
        .names(Referent::TrackType)
        .required();
    fields.add("color", &TrackType::color, "Colour", "Of its rows in the timeline: `#rrggbb`.")
        .editorOnly();
    fields.add("kind", &TrackType::kind, "Kind", "Whether its tracks hold clips or keyframes.");
    fields.add("fields", &TrackType::fields, "Fields",
               "Each has the type of its default: a number, a truth value or a text.");
}

inline void describe(Fields<CustomClip>& fields) {
    describeItem(fields, "Tells the game its fields as it begins, and again as it ends.");
    fields.add("data", &CustomClip::data, "Fields", "In place of the track type's defaults.")
        .as(Role::AnyValue);
}

inline void describe(Fields<CustomKeyframe>& fields) {
    describeItem(fields, "Tells the game its fields.");
    fields.add("data", &CustomKeyframe::data, "Fields", "In place of the track type's defaults.")
        .as(Role::AnyValue);
}

} // namespace waza::model
