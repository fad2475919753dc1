#pragma once

#include "core/io/messages.h"

namespace waza::imports::messages {

using io::messages::caution;
using io::messages::failure;

inline constexpr Message modelChanged = caution(
    "stale-bake", "the file '{1}' has changed since the model '{0}' was baked; run 'waza bake'");
inline constexpr Message settingsChanged =
    caution("stale-bake", "the scale, the forward axis or the root bone of the model '{0}' has "
                          "changed since it was baked; run 'waza bake'");
inline constexpr Message clipChanged = caution(
    "stale-bake", "the clip '{1}' has changed since the model '{0}' was baked; run 'waza bake'");
inline constexpr Message clipGone = caution(
    "animation-gone", "the file '{1}' no longer has the animation '{0}'; its baked paths are kept");
inline constexpr Message cannotBake =
    failure("cannot-bake", "the model '{0}' lacks baked paths that its skills need, and they "
                           "cannot be made without the file '{1}' and its animations");
inline constexpr Message noSuchBone = failure("unknown-bone", "the model has no bone '{0}'");
inline constexpr Message noSuchMesh = failure("unknown-mesh", "the model has no mesh '{0}'");
inline constexpr Message noNodes = failure("nothing-to-import", "there are no nodes in it");
inline constexpr Message otherSkeleton =
    failure("other-skeleton", "these animations move no bone of the model; the bones of both "
                              "files must have the same names");
inline constexpr Message bonesUnmatched =
    caution("other-skeleton", "animated bones that the model lacks: {0}, such as '{1}'");

} // namespace waza::imports::messages

namespace waza::imports::changes {

using io::messages::caution;

inline constexpr Message modelAdded =
    caution("model-added", "New model '{0}'; bones: {1}; clips: {2}");
inline constexpr Message modelUpdated = caution("model-updated", "The model '{0}' is updated");
inline constexpr Message characterUpdated =
    caution("character-updated", "'{0}' has the model '{1}' and its skills");
inline constexpr Message clipRetimed = caution(
    "timing-kept", "'{0}': your timing is kept, though its clip goes from {1} to {2} seconds");

} // namespace waza::imports::changes
