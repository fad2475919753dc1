#pragma once

#include "core/import/art.h"

#include <map>

namespace waza::imports {

/// Finds the animations that the artist has renamed, and gives them and their sprites their new
/// names in `sheet.source`. Returns each old name with its new one.
///
/// One is taken as renamed where it is gone, and a single new one has just its timing and cuts the
/// same places from the image.
Map<std::string> followRenames(model::Sheet& sheet, const Art& art);

/// Changes what `record` takes the source to call its sprites, from each key to its value.
void renameSprites(model::SheetSource& record, const std::map<std::string, std::string>& names);

} // namespace waza::imports
