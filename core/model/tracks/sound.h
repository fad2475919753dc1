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
    fields
        .add("sounds", &SoundKey::sounds, "Sounds",
             "The sound to play. If there are several, one is chosen at random, by the seed.")
        .refers(Referent::Sound)
        .oneOrMany()
        .required();
    fields
        .add("volume", &SoundKey::volume, "Volume",
             "The volume, where 1 is the sound's original volume.")
        .range(0, 1);
}

} // namespace waza::model
