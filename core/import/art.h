#pragma once

#include "core/model/assets.h"

#include <functional>
#include <span>

// What any of the other tools' files holds, in one form.
namespace waza::imports {

enum class Format : std::uint8_t { Aseprite, TexturePacker, Grid, Folder, Air, Spine, Wav, Sheet };

/// A box that moves from frame to frame.
struct Slice {
    std::string name;
    model::SliceRole role = model::SliceRole::Neither;
};

struct FrameBox {
    std::size_t slice = 0; ///< In Art::slices.
    Box box;               ///< From the unit's origin.
};

struct Frame {
    std::string sprite; ///< Empty where it shows nothing.
    int ticks = 1;      ///< 0 where it is too short to show at this frame rate.
    Point offset;
    std::vector<FrameBox> boxes;
};

struct Cue {
    int frame = 0;
    std::string event;
    Map<Expression> data;
};

struct Animation {
    std::string name;
    std::vector<Frame> frames;   ///< One lap. There is at least one.
    std::vector<Frame> repeated; ///< All passes, where the source counts them.
    std::vector<Cue> events;
    bool loops = false;
    std::size_t loopStart = 0; ///< Above 0, the frames from there on loop after the first lap.

    const std::vector<Frame>& played() const { return repeated.empty() ? frames : repeated; }
};

/// An image that sprites are cut from.
struct Image {
    std::string name; ///< As the source and Sprite::image have it. Empty where it is not said.
    Place place;
};

/// One layer of a sprite, to be painted over those before it.
struct Patch {
    std::size_t sprite = 0; ///< In Art::sprites.
    Box from;               ///< In the source's image.
    Point to;               ///< In the painted one.
};

struct Art {
    Format format = Format::Sheet;
    std::string name;
    std::vector<Image> images;
    std::vector<model::Sprite> sprites; ///< Their names are unique, and so are the animations'.
    std::vector<Animation> animations;
    std::vector<Slice> slices;
    /// Where there are any, the sprites' rectangles are those of a new image, which they paint.
    std::vector<Patch> patches;
    Point paintedSize;
    double seconds = 0; ///< Of a sound.

    /// Whether a sprite's name may only be its place in a series, and pass to another picture.
    bool namesByPlace() const { return format != Format::Air && format != Format::Sheet; }
};

/// A PNG file of a folder.
struct Picture {
    std::string file;
    int width = 0;
    int height = 0;
};

/// What a reader needs beside the bytes. The defaults suit bytes that came from no file.
struct Context {
    std::string file; ///< For the places of diagnostics. Its stem names the art.
    int fps = 60;
    model::ImportSettings settings;
    /// Reads a file of the same folder: another part of a multipack.
    std::function<Result<std::string>(const std::string& name)> readNeighbour;
    /// The sprites of an AIR file.
    std::vector<Picture> pictures;
};

/// Far above real use. Past one, a file is refused with a message that names it.
namespace most {
inline constexpr std::size_t sprites = 65'536;
inline constexpr std::size_t animations = 8'192;
inline constexpr std::size_t slices = 1'024;
/// Frames, boxes and events of all animations together, with repeats unfolded.
inline constexpr std::size_t items = 500'000;
inline constexpr std::size_t packs = 256;
inline constexpr std::size_t nameBytes = 512;
inline constexpr int pixels = 1'000'000; ///< Of any one coordinate or size.
inline constexpr int gridSide = 8'192;
/// Further ones are only counted.
inline constexpr std::size_t warnings = 100;
} // namespace most

/// The tick on which the hit boxes of a picture that is too short to show are active.
inline int tickOfDropped(int start, int length) {
    return start < length ? start : length - 1;
}

inline int ticksOf(std::span<const Frame> frames) {
    int ticks = 0;
    for (const Frame& frame : frames) {
        ticks += frame.ticks;
    }
    return ticks;
}

} // namespace waza::imports
