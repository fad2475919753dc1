#pragma once

#include "waza/bundle.h"

namespace waza {

/// The pictures and sounds that a bundle's events and poses name, for a game that draws and plays
/// them itself. Paths are UTF-8, and start at the bundle's folder.
struct Art {
    /// One picture, drawn facing right.
    struct Sprite {
        Name sheet;        ///< As in a Pose.
        Name name;         ///< As in a Pose.
        std::string image; ///< The file that it is in.
        Box rect;          ///< Where it is in that image.
        Point origin;      ///< The point that stands on the unit, from the top left as it is drawn.
        bool rotated = false; ///< It lies in the image turned 90 degrees clockwise.
        bool flipX = false;   ///< Draw it with left and right swapped.
        bool flipY = false;   ///< Draw it upside down.
    };
    /// A short animation.
    struct Effect {
        Name name;                 ///< As in Effect events, and a projectile's look.
        Name sheet;                ///< Where its sprites are.
        std::vector<Name> sprites; ///< In the order shown. There may be none.
        int hold = 1;              ///< The frames for which each shows.
        bool loop = false;         ///< Whether it starts again after the last.
    };
    /// A recording.
    struct Sound {
        Name name;        ///< As in Sound events.
        std::string file; ///< A WAV file, or empty.
    };

    std::vector<Sprite> sprites; ///< All of the bundle's.
    std::vector<Effect> effects; ///< All of the bundle's.
    std::vector<Sound> sounds;   ///< All of the bundle's.
};

/// Copies the lists. Call it once, after loading.
Art artOf(const Bundle& bundle);

} // namespace waza
