#pragma once

#include "core/import/source.h"

namespace waza::imports {

/// A numbered sprite's name says only where it stands in its series, such as `run_2`. This finds
/// the pictures that now have another name in the source, and gives them that in `sheet.source`, so
/// that they keep what the designer has tuned. `folder` is the project's.
///
/// Pictures are matched by their pixels first. Those that are left, having been redrawn, are
/// matched by their place among the others.
void followPictures(model::Sheet& sheet, const std::filesystem::path& folder, const Source& source);

} // namespace waza::imports
