#pragma once

#include "core/import/art.h"

// Each reader takes any bytes, and touches no file. It gives a value unless there is an error.
namespace waza::imports {

/// Tells the format by the content.
Result<Art> readArt(std::string_view bytes, const Context& context = {});

/// Aseprite, TexturePacker, Spine, or a sheet of Waza's own.
Result<Art> readJsonArt(std::string_view bytes, const Context& context = {});
Result<Art> readAir(std::string_view bytes, const Context& context = {});
/// A PNG file, cut into cells. Those that are wholly transparent are left out.
Result<Art> readGrid(std::string_view bytes, const Context& context = {});
Result<Art> readWav(std::string_view bytes, const Context& context = {});
/// The numbered images in Context::pictures.
Result<Art> readFolder(const Context& context);

/// Whether it is JSON of a kind that readJsonArt() knows, and so no project or timeline.
bool isJsonArt(std::string_view bytes);

} // namespace waza::imports
