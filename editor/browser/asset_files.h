#pragma once

#include "core/model/project.h"

#include <QDir>

// Keeps a project's pictures and sounds inside its folder, so that the folder can travel.
namespace waza::editor {

/// Copies `source` to `wanted` in `folder`, and gives the path from there. It overwrites nothing:
/// where another file has that name, the copy gets a number. A file in the folder stays where it
/// is.
Result<std::string> copyInto(const QDir& folder, const QString& source, const QString& wanted);

/// Copies the files that `project` names from its old folder to its new one, and changes the paths
/// of those that could not keep theirs. A file that is missing is passed over.
Diagnostics carryAssets(model::Project& project, const QDir& from, const QDir& to);

/// A sheet's own file, with `image` made absolute.
Result<model::Sheet> readSheetFile(const QString& file, const QDir& projectFolder);

/// Why the file is no WAV recording; nothing if it is one.
Diagnostics checkWav(const QString& file);

/// An error about a whole file.
Diagnostic unusableFile(const QString& file, const QString& cause);

} // namespace waza::editor
