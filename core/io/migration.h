#pragma once

#include "core/model/project.h"

#include <functional>

namespace waza::io {

/// Brings a project that was read from older files up to formatVersion, one version at a time.
///
/// `versionOf` takes an entry's Shared::file, which is empty for the project's own file. An entry
/// that needs no change stays shared.
void migrate(model::Project& project, const std::function<int(const std::string&)>& versionOf);

} // namespace waza::io
