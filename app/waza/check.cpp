#include "app/waza/checked_project.h"
#include "app/waza/commands.h"

#include <algorithm>
#include <iostream>

namespace waza::cli {

Exit check(const CheckCall& call) {
    const Result<CheckedProject> project =
        call.isStrict ? readStrictly(call.file)
                      : readAndCheck(call.file, Assets::Check, Graphs::Check);
    const Diagnostics& problems = project.diagnostics;
    printDiagnostics(problems);
    if (problems.empty()) {
        std::cout << "No problems.\n";
    } else {
        const auto errors = std::ranges::count(problems, Severity::Error, &Diagnostic::severity);
        std::cout << countOf(errors, "error") << ", "
                  << countOf(std::ssize(problems) - errors, "warning") << ".\n";
    }
    return project ? Exit::Success : Exit::FaultInData;
}

} // namespace waza::cli
