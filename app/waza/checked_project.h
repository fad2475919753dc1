#pragma once

#include "core/compile/compile.h"
#include "core/io/project_file.h"
#include "core/io/save/save_lock.h"

namespace waza::cli {

struct CheckedProject {
    io::ProjectFile file;
    std::shared_ptr<const compiled::Project> tables;
};

enum class Assets : std::uint8_t { Ignore, Check };
enum class Graphs : std::uint8_t { Ignore, Check };

/// Reads and compiles a project. It has a value only where neither found an error.
Result<CheckedProject> readAndCheck(const std::string& file, Assets assets,
                                    Graphs graphs = Graphs::Ignore);

/// For `--strict`: makes every check, and each warning is an error.
Result<CheckedProject> readStrictly(const std::string& file);

/// Waits until no other program is changing the project, and says so if that takes long. A command
/// that saves holds this from before it reads.
[[nodiscard]] std::unique_ptr<io::SaveLock> lockProject(const std::string& file);

/// Names are any text, and must neither break the line nor steer the terminal.
std::string printable(std::string text);

/// Such as "1 hit" and "2 hits".
std::string countOf(std::int64_t count, const std::string& noun);

/// Prints each on one line of standard error.
void printDiagnostics(const Diagnostics& diagnostics);

} // namespace waza::cli
