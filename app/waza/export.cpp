#include "core/io/export.h"

#include "app/waza/checked_project.h"
#include "app/waza/commands.h"
#include "core/io/files.h"

namespace waza::cli {

Exit exportFile(const ExportCall& call) {
    const Result<CheckedProject> project =
        call.isStrict ? readStrictly(call.file)
                      : readAndCheck(call.file, call.skill ? Assets::Ignore : Assets::Check);
    printDiagnostics(project.diagnostics);
    if (!project) {
        return Exit::FaultInData;
    }
    const Diagnostics problems = io::exportProject(project->file.project, project->file,
                                                   io::pathFromUtf8(call.output), call.skill);
    printDiagnostics(problems);
    return hasErrors(problems) ? Exit::FaultInData : Exit::Success;
}

} // namespace waza::cli
