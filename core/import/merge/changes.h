#pragma once

#include "core/io/messages.h"

// What an import did. Each is a Diagnostic, so that it can be translated and can name its object.
namespace waza::imports::changes {

using io::messages::caution;

inline constexpr Message sheetAdded = caution("sheet-added", "New sheet '{0}'; sprites: {1}");
inline constexpr Message soundAdded = caution("sound-added", "New sound '{0}'");
inline constexpr Message skillAdded = caution("skill-added", "New skill '{0}'; frames: {1}");
inline constexpr Message eventDeclared =
    caution("event-declared", "The event '{0}' is declared, so that it can carry a text");
inline constexpr Message fileChanged = caution("file-changed", "'{0}' now uses the file '{1}'");
inline constexpr Message imagesChanged =
    caution("images-changed", "'{0}': sprites with a new image: {1}");
inline constexpr Message spritesAdded = caution("sprites-added", "'{0}': new sprites: {1}");
inline constexpr Message spritesRemoved = caution("sprites-removed", "'{0}': sprites removed: {1}");
inline constexpr Message spritesCut = caution("sprites-cut", "'{0}': sprites sliced again: {1}");
inline constexpr Message animationGone =
    caution("animation-gone", "'{0}' is kept, though the source no longer has its animation");
inline constexpr Message animationRenamed =
    caution("animation-renamed", "'{0}': the animation '{1}' is now called '{2}' in the source");
inline constexpr Message lengthChanged =
    caution("length-changed", "'{0}': the length goes from {1} to {2} frames");
inline constexpr Message loopBegins = caution("loop-changed", "'{0}' now loops");
inline constexpr Message loopEnds = caution("loop-changed", "'{0}' no longer loops");
inline constexpr Message timingKept =
    caution("timing-kept", "'{0}': your timing is kept, where the source changed it too");
inline constexpr Message ownStay = caution(
    "own-items-stay", "'{0}': the pictures moved, and what you placed stays on its frames: {1}");

struct Counts {
    Message added;
    Message removed;
    Message changed;
    Message kept;
};

inline constexpr Counts pictures{caution("pictures-added", "'{0}': new pictures: {1}"),
                                 caution("pictures-removed", "'{0}': pictures removed: {1}"),
                                 caution("pictures-changed", "'{0}': pictures changed: {1}"),
                                 timingKept};
inline constexpr Counts boxes{
    caution("boxes-added", "'{0}': new boxes: {1}"),
    caution("boxes-removed", "'{0}': boxes removed: {1}"),
    caution("boxes-changed", "'{0}': boxes changed: {1}"),
    caution("boxes-kept", "'{0}': boxes kept as you tuned them, though the source changed: {1}")};
inline constexpr Counts events{
    caution("events-added", "'{0}': new events: {1}"),
    caution("events-removed", "'{0}': events removed: {1}"),
    caution("events-changed", "'{0}': events changed: {1}"),
    caution("events-kept", "'{0}': events kept as you tuned them, though the source changed: {1}")};

} // namespace waza::imports::changes
