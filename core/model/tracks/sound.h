#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct SoundKey : Keyframe {
    static constexpr std::string_view tag = "Sound";
    std::vector<std::string> sounds;
    Fixed volume = 1;
};

inline void describe(Fields<SoundKey>& fields) {
    describeItem(fields, "Plays a sound.");
    fields.add("sounds", &SoundKey::sounds, "Sounds", "One of them is drawn, by the seed.")
        .refers(Referent::Sound)
        .oneOrMany()
        .required();
    fields.add("volume", &SoundKey::volume, "Volume", "1 is as recorded.").range(0, 1);
}

} // namespace waza::model
