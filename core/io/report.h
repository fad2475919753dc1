#pragma once

#include "core/io/project_file.h"

namespace waza::io {

/// The reader's diagnostics with those of later checks, located and sorted by place.
///
/// A field that could not be read has its default, which later checks may find fault with too.
/// Such echoes are left out.
Diagnostics wholeReport(const ProjectFile& file, Diagnostics ofReader, Diagnostics ofChecks);

} // namespace waza::io
