#include "app/waza/checked_project.h"
#include "app/waza/commands.h"
#include "app/waza/junit.h"
#include "core/debug/expectations.h"
#include "core/io/export.h"
#include "core/io/files.h"
#include "core/io/messages.h"

#include <algorithm>
#include <chrono>
#include <iostream>

namespace waza::cli {
namespace {

using Outcome = TestCase::Outcome;

TestCase runCase(const CheckedProject& project, const Shared<model::Scenario>& scenario) {
    const auto start = std::chrono::steady_clock::now();
    TestCase test{.name = scenario->name,
                  .diagnostics = debug::testScenario(Bundle(project.tables), *scenario)};
    test.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    test.file = io::utf8Of(scenario.file.empty()
                               ? project.file.path
                               : project.file.path.parent_path() / io::pathFromUtf8(scenario.file));
    io::locate(project.file, test.diagnostics);

    const auto failures =
        std::ranges::count(test.diagnostics, Severity::Error, &Diagnostic::severity);
    const std::size_t total = scenario->expect.size();
    const std::string name = printable(test.name);
    const char* noun = total == 1 ? " expectation" : " expectations";
    if (failures > 0) {
        test.outcome = Outcome::Failed;
        std::cout << "FAIL  " << name << ": " << failures << " of " << total << noun << '\n';
    } else if (total == 0) {
        test.outcome = Outcome::Skipped;
        std::cout << "skip  " << name << ": no expectations\n";
    } else {
        std::cout << "pass  " << name << ": " << total << noun << '\n';
    }
    printDiagnostics(test.diagnostics);
    return test;
}

Diagnostics writeReport(const TestCall& call, const std::vector<TestCase>& cases) {
    const std::filesystem::path output = io::pathFromUtf8(*call.junit);
    std::filesystem::path source = io::resolved(io::pathFromUtf8(call.file));
    // Read again, since a project with errors has files to protect too.
    const Result<io::ProjectFile> read = io::loadProject(source);
    if (io::resolved(output) == source || io::resolved(output) == source / "project.json" ||
        (read && io::isPartOf(*read, output))) {
        return {io::messages::ownSource.at({.file = *call.junit}, {*call.junit})};
    }
    if (source.filename() == "project.json" || !source.has_filename()) {
        source = source.parent_path();
    }
    return io::writeAtomically(output, junitReport(io::utf8Of(source.stem()), cases));
}

} // namespace

Exit test(const TestCall& call) {
    const Result<CheckedProject> project = readAndCheck(call.file, Assets::Ignore);
    printDiagnostics(project.diagnostics);
    std::vector<TestCase> cases;
    const auto count = [&](Outcome outcome) {
        return std::ranges::count(cases, outcome, &TestCase::outcome);
    };
    if (project) {
        for (const Shared<model::Scenario>& scenario : project->file.project.scenarios) {
            cases.push_back(runCase(*project, scenario));
        }
        std::cout << count(Outcome::Passed) << " passed, " << count(Outcome::Failed) << " failed, "
                  << count(Outcome::Skipped) << " without expectations.\n";
    } else {
        // Otherwise a CI server would show the report of an earlier run, or none.
        cases.push_back({"load", Outcome::Broken, call.file, 0, project.diagnostics});
    }
    const Diagnostics unwritten = call.junit ? writeReport(call, cases) : Diagnostics();
    printDiagnostics(unwritten);
    return project && count(Outcome::Failed) == 0 && !hasErrors(unwritten) ? Exit::Success
                                                                           : Exit::FaultInData;
}

} // namespace waza::cli
