#pragma once

#include "core/io/messages.h"

namespace waza::media::messages {

using io::messages::caution;
using io::messages::failure;

inline constexpr Message imageTooLarge = failure(
    "image-too-large", "'{0}' is {1} by {2} pixels, which is more than the limit of {3} pixels");
inline constexpr Message badImage = failure("bad-image", "the image '{0}' cannot be drawn: {1}");
inline constexpr Message spriteOutside = caution(
    "sprite-outside", "the sprite '{0}' lies outside the {1}x{2} pixels of the image '{3}'");
inline constexpr Message badSound = failure("bad-sound", "the sound '{0}' cannot be played: {1}");
inline constexpr Message soundPastLimit =
    failure("bad-sound", "the sound '{0}' has {1} channels at {2} Hz, which is more than the "
                         "limit of {3} channels at {4} Hz");

} // namespace waza::media::messages
