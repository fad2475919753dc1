#pragma once

#include "core/media/messages.h"

namespace waza::imports::messages {

using io::messages::caution;
using io::messages::failure;

inline constexpr Message unknownFormat =
    failure("unknown-format", "this is none of the files that can be imported: JSON from Aseprite, "
                              "TexturePacker or Spine, an AIR file, a PNG image or a WAV sound");
inline constexpr Message unknownJson =
    failure("unknown-format", "this JSON has none of \"frames\", \"textures\", \"bones\" and "
                              "\"sprites\", so it is not from Aseprite, TexturePacker or Spine");
inline constexpr Message asepriteDocument =
    failure("unknown-format", "this is Aseprite's own document; in Aseprite, use File > Export "
                              "Sprite Sheet with JSON Data, and import the JSON file");
inline constexpr Message tooManySprites =
    failure("import-limit", "there are more sprites than the limit of {0}");
inline constexpr Message tooManyAnimations =
    failure("import-limit", "there are more animations than the limit of {0}");
inline constexpr Message tooManySlices =
    failure("import-limit", "there are more slices, or boxes in a frame, than the limit of {0}");
inline constexpr Message tooManyItems = failure(
    "import-limit", "the animations have more frames, boxes and events than the limit of {0}");
inline constexpr Message tooManyPacks =
    failure("import-limit", "there are more related packs than the limit of {0}");
inline constexpr Message nameTooLong =
    failure("import-limit", "a text is longer than the limit of {0} bytes");
inline constexpr Message tooLong =
    failure("import-limit", "the animation '{0}' is longer than the limit of {1} frames");
inline constexpr Message imageTooLarge =
    failure("import-limit", "the image is wider or higher than the limit of {0} pixels");
inline constexpr Message moreWarnings = caution("more-warnings", "further warnings: {0}");
inline constexpr Message noSprites = failure("nothing-to-import", "there are no sprites in it");
inline constexpr Message noAnimations =
    failure("nothing-to-import", "there are no animations in it");
inline constexpr Message noPictures = failure("nothing-to-import", "the folder has no PNG images");
inline constexpr Message nameRepeats =
    caution("repeated-name", "there is a '{0}' already, so this one is called '{1}'");

// Atlases.
inline constexpr Message picturesDropped = caution(
    "pictures-dropped", "'{0}' keeps its length and its hit boxes at {1} frames a second, but has "
                        "pictures that are too short to show: {2} ({3})");
inline constexpr Message tagAbsent = caution(
    "tag-not-exported", "the frames of the tag '{0}' are not in this export, so it is left out");
inline constexpr Message framesAbsent = caution(
    "frames-not-exported", "'{0}' is shorter than in Aseprite, by frames that are not in this "
                           "export: {1}; to keep them, export all frames without Ignore Empty");
inline constexpr Message tagBeyond = failure(
    "ambiguous-export",
    "the tag '{0}' has the frames {1} to {2}, and the names in this export do not say which those "
    "are; in Export Sprite Sheet, set Frames to All Frames and turn off Ignore Empty, or set Item "
    "Filename to {title}_{tag}:{tagframe}");
inline constexpr Message tagsUnplaced =
    failure("ambiguous-export",
            "this sheet holds several files or layers, such as '{0}' and '{1}', and does not say "
            "which each "
            "tag belongs to; in Export Sprite Sheet, set Item Filename to {title} ({layer}) #{tag} "
            "{tagframe}, or export each file by itself");
inline constexpr Message tagsMayBeMoved = failure(
    "ambiguous-export", "frames are missing, and this version of Aseprite may have moved the tags "
                        "over them; in Export Sprite Sheet, turn off Ignore Empty");
inline constexpr Message framesReordered =
    failure("ambiguous-export",
            "the frames have been reordered since the export, so the order of their "
            "files or layers is lost; in Export Sprite Sheet, choose JSON Data as Array");
inline constexpr Message nameMisfits = failure(
    "ambiguous-export",
    "the name '{0}' does not say which frame of the tag '{1}' it is; in Export Sprite Sheet, set "
    "Frames to All Frames, or set Item Filename to {title} ({layer}) #{tag} {tagframe}");
inline constexpr Message layersDisagree = failure(
    "ambiguous-export",
    "'{0}' and '{1}' are named like layers of one frame, but differ in duration or size; in Export "
    "Sprite Sheet, turn on Layers under Meta, or export each file by itself");
inline constexpr Message sliceUnplaced = failure(
    "ambiguous-export", "this sheet holds several files, and does not say which the slice '{0}' "
                        "belongs to; put its file's name in the slice's name, or export each file "
                        "by itself");
inline constexpr Message slicesUnaligned = failure(
    "ambiguous-export",
    "this export does not say where the frames of '{0}' lie in the document, which its slices "
    "need; in Export Sprite Sheet, set Frames to All Frames, turn off Ignore Empty, and turn on "
    "Tags under Meta");
inline constexpr Message secondPivot =
    caution("second-pivot", "the pivot of the slice '{0}' is ignored, since '{1}' has one too; "
                            "name the slice that gives the origin 'origin'");
inline constexpr Message blendModeLost =
    caution("lost-effects", "the layer '{0}' is painted normally, not with its blend mode '{1}'; "
                            "to keep that, export without Split Layers");
inline constexpr Message layersTooLarge =
    failure("import-limit", "the layers make an image of more pixels than the limit of {0}");
inline constexpr Message layersUnread =
    failure("bad-image", "the layers cannot be painted together, since this is not a whole PNG "
                         "image or is too large; export a PNG image, or turn off Split Layers");
inline constexpr Message sliceUnclear =
    caution("slice-unclear",
            "the slice '{0}' may be a hit box or a hurt box, and is left out until you choose");
inline constexpr Message unknownFrame =
    caution("unknown-sprite", "the animation '{0}' names the frame '{1}', which is not there");
inline constexpr Message missingPack =
    caution("missing-pack", "the related pack '{0}' cannot be read from this folder");
inline constexpr Message scaled =
    caution("scaled-art", "the art was packed at a scale of {0}, and is drawn at that size");

// AIR.
inline constexpr Message actionRepeats =
    caution("repeated-action", "the action {0} is already given on line {1}; that one is used");
inline constexpr Message actionEmpty =
    caution("empty-action", "the action {0} has no frames, and none follows; it is left out");
inline constexpr Message lineUnread =
    caution("unread-line", "this line should have {0} numbers, and is left out");
inline constexpr Message boxAstray =
    caution("unread-line", "this box is under no 'Clsn1:' or 'Clsn2:' that counts it, and is "
                           "left out");
inline constexpr Message effectsLost =
    caution("lost-effects", "blending, scaling and rotation of pictures are not imported");

inline constexpr Message slideLost = caution(
    "lost-effects", "'Interpolate Offset' is left out of the action {0}, so each picture stays at "
                    "its own offset");
inline constexpr Message copyUnresolved = caution(
    "empty-action", "the action {0} copies the action {1}, which has no frames; it is left out");
inline constexpr Message lateLoopStart =
    caution("unread-line", "no frame follows this 'Loopstart', so it is ignored, as in Ikemen");
inline constexpr Message endlessFrameSkipped = caution(
    "unread-line", "only the last frame can have a time of -1, so this one is skipped, as in "
                   "Ikemen; the other frames keep their times, though Ikemen may restart early");

// Spine.
inline constexpr Message eventRenamed =
    caution("reserved-event", "the event name '{0}' is reserved, so this one is called '{1}'");

// Images and sounds.
inline constexpr Message badPng = failure("bad-image", "this is not a whole PNG image: {0}");
inline constexpr Message skippedPicture =
    caution("bad-image", "this is not a PNG image, and is left out");
inline constexpr Message unnamedPicture =
    caution("bad-name", "this image's name is not Unicode, so it is left out; rename it");
inline constexpr Message badCell =
    failure("bad-cell", "a cell must be from 1x1 to the image's {0}x{1} pixels");
inline constexpr Message cellsLeaveRest =
    caution("uneven-grid", "cells of {0}x{1} do not fill the image's {2}x{3} pixels");
inline constexpr Message missingImage =
    caution("missing-image", "the image '{0}' was not found; the timing imports without it");
inline constexpr Message missingPictures = caution(
    "missing-image", "sprites with no image: {0}, such as '{1}'; the timing imports without them");
using media::messages::spriteOutside;

// Choices.
inline constexpr Message noSuchAnimation = failure("unknown-animation", "unknown animation '{0}'");
inline constexpr Message noSuchSlice = failure("unknown-slice", "unknown slice '{0}'");
inline constexpr Message losesComments =
    failure("loses-comments", "saving would drop the comments in this file; remove them, or import "
                              "in the editor, which asks");
inline constexpr Message intoTimeline = failure(
    "not-a-project", "a bare timeline holds one skill and nothing else; import into a project");

} // namespace waza::imports::messages
