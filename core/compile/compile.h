#pragma once

#include "core/base/progress_token.h"
#include "core/compile/tables.h"

namespace waza::compiled {

/// Checks all of `source`, and gives its tables if it has no errors.
///
/// The diagnostics' places are objects and fields; `io::locate` adds files and lines. Characters
/// that have not changed since `previous`, nor their skills, are taken from it.
Result<std::shared_ptr<const Project>> compileProject(const model::Project& source,
                                                      const Project* previous = nullptr);
/// Gives neither tables nor diagnostics once `progress` is stopped.
Result<std::shared_ptr<const Project>>
compileProject(const model::Project& source, const Project* previous, ProgressToken& progress);
/// As compileProject(), for what a game already plays and nobody can correct: an export of
/// version 1, or the data in a recording. A constant that rounds to zero is only a warning there.
Result<std::shared_ptr<const Project>> compileShipped(const model::Project& source,
                                                      const Project* previous = nullptr);

/// The project's source, with each character as it plays. Unlike after
/// model::withCharactersFlattened(), a compile can still take them all from `project`.
model::Project withFlatCharacters(const Project& project);

/// Compiles an expression that is no part of the project, such as a watch, for one character.
Result<Program> compileWatch(const Project& project, const Character& character,
                             const std::string& text,
                             expr::ValueType wanted = expr::ValueType::Any);

} // namespace waza::compiled
