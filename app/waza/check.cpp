#include "app/waza/checked_project.h"
#include "app/waza/commands.h"

#include <algorithm>
#include <iostream>

namespace waza::cli {
namespace {

std::string countOf(const Diagnostics& diagnostics, Severity severity, const std::string& noun) {
    const auto count = std::ranges::count(diagnostics, severity, &Diagnostic::severity);
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace

Exit check(const CheckCall& call) {
    const Result<CheckedProject> project =
        call.isStrict ? readStrictly(call.file)
                      : readAndCheck(call.file, Assets::Check, Graphs::Check);
    const Diagnostics& problems = project.diagnostics;
    printDiagnostics(problems);
    if (problems.empty()) {
        std::cout << "No problems.\n";
    } else {
        std::cout << countOf(problems, Severity::Error, "error") << ", "
                  << countOf(problems, Severity::Warning, "warning") << ".\n";
    }
    return project ? Exit::Success : Exit::FaultInData;
}

} // namespace waza::cli
