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
    fields.named("TrackType",
                 "A custom kind of track that your game defines, such as a weapon trail.");
    fields
        .add("name", &TrackType::name, "Name",
             "The track type's name. No other track type can have it.")
        .names(Referent::TrackType)
        .required();
    fields
        .add("color", &TrackType::color, "Colour",
             "The colour of these tracks in the timeline, written as `#rrggbb`.")
        .editorOnly();
    fields.add("kind", &TrackType::kind, "Kind",
               "Whether tracks of this type hold clips or keyframes.");
    fields.add("fields", &TrackType::fields, "Fields",
               "The fields of each clip or keyframe. Each field's default value sets its type: a "
               "number, a boolean or text.");
}

inline void describe(Fields<CustomClip>& fields) {
    describeItem(fields, "A clip of a custom track. It sends its fields to the game when it "
                         "begins, and again when it ends.");
    fields
        .add("data", &CustomClip::data, "Fields",
             "Values to use instead of the track type's defaults.")
        .as(Role::AnyValue);
}

inline void describe(Fields<CustomKeyframe>& fields) {
    describeItem(fields, "A keyframe of a custom track. It sends its fields to the game.");
    fields
        .add("data", &CustomKeyframe::data, "Fields",
             "Values to use instead of the track type's defaults.")
        .as(Role::AnyValue);
}

} // namespace waza::model
