#include "app/waza/checked_project.h"
#include "app/waza/commands.h"
#include "core/base/message.h"
#include "core/io/json/json.h"
#include "core/io/report.h"
#include "core/recording/trace.h"
#include "core/search/messages.h"

#include <iostream>

namespace waza::cli {
namespace {

constexpr Message noScenario{Severity::Error, "no-scenario", "the project has no scenario to play"};

const model::Scenario* chosenScenario(const model::Project& project,
                                      const std::optional<std::string>& name, Diagnostics& faults) {
    if (project.scenarios.empty()) {
        faults.push_back(noScenario.at({}));
        return nullptr;
    }
    const model::Scenario* scenario =
        name ? model::findNamed(project.scenarios, *name) : project.scenarios.front().get();
    if (scenario == nullptr) {
        faults.push_back(search::unknownScenario.at(
            {}, {*name}, nearestName(*name, model::namesOf(project.scenarios))));
    }
    return scenario;
}

} // namespace

Exit simulate(const SimulateCall& call) {
    const Result<CheckedProject> project = readAndCheck(call.file, Assets::Ignore);
    printDiagnostics(project.diagnostics);
    if (!project) {
        return Exit::FaultInData;
    }
    Diagnostics problems;
    const model::Scenario* scenario =
        chosenScenario(project->file.project, call.scenario, problems);
    if (scenario != nullptr) {
        problems =
            recording::traceScenario(Bundle(project->tables), *scenario, [&](const Value& line) {
                const std::string text =
                    call.printsJson ? io::formatJsonLine(line) : recording::readableLine(line);
                if (!text.empty()) {
                    std::cout << text << '\n';
                }
            });
    }
    printDiagnostics(io::wholeReport(project->file, {}, std::move(problems)));
    return scenario != nullptr ? Exit::Success : Exit::FaultInData;
}

} // namespace waza::cli
