#include "app/waza/checked_project.h"
#include "app/waza/commands.h"
#include "app/waza/junit.h"
#include "core/debug/replay/expectations.h"
#include "core/io/export.h"
#include "core/io/files.h"
#include "core/io/json/json.h"
#include "core/io/messages.h"

#include <algorithm>
#include <array>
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
    if (hasErrors(test.diagnostics)) {
        test.outcome = Outcome::Failed;
    } else if (scenario->expect.empty()) {
        test.outcome = Outcome::Skipped;
    }
    return test;
}

std::string counted(std::ptrdiff_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::string summaryOf(const TestCase& test, std::ptrdiff_t expectations) {
    const std::string name = printable(test.name);
    if (test.outcome == Outcome::Skipped) {
        return "skip  " + name + ": no expectations";
    }
    const std::string total = counted(expectations, "expectation");
    if (test.outcome == Outcome::Passed) {
        return "pass  " + name + ": " + total;
    }
    const auto unmet = std::ranges::count_if(test.diagnostics, debug::isFailedExpectation);
    std::string causes = unmet == 0 ? "" : std::to_string(unmet) + " of " + total;
    if (const auto problems = std::ssize(test.diagnostics) - unmet; problems > 0) {
        causes += (causes.empty() ? "" : ", ") + counted(problems, "problem") + " in play";
    }
    return "FAIL  " + name + ": " + causes;
}

std::string jsonLineOf(const TestCase& test) {
    constexpr std::array outcomes{"passed", "failed", "skipped", "broken"};
    Value line = io::jsonObject();
    io::addMember(line, "name", io::jsonText(test.name));
    io::addMember(line, "outcome",
                  io::jsonText(outcomes.at(static_cast<std::size_t>(test.outcome))));
    Value& errors = io::addMember(line, "errors", io::jsonArray());
    for (const Diagnostic& each : test.diagnostics) {
        if (each.severity == Severity::Error) {
            Value& error = errors.items.emplace_back(io::jsonObject());
            io::addMember(error, "code", io::jsonText(each.code));
            io::addMember(error, "message", io::jsonText(each.message()));
            io::addMember(error, "file", io::jsonText(each.place.file));
            io::addMember(error, "line", io::jsonNumber(each.place.line));
            io::addMember(error, "pointer", io::jsonText(each.place.pointer));
        }
    }
    return io::formatJsonLine(line);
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
    const Result<CheckedProject> project =
        call.isStrict ? readStrictly(call.file) : readAndCheck(call.file, Assets::Ignore);
    printDiagnostics(project.diagnostics);
    std::vector<TestCase> cases;
    const auto count = [&](Outcome outcome) {
        return std::ranges::count(cases, outcome, &TestCase::outcome);
    };
    if (project) {
        for (const Shared<model::Scenario>& scenario : project->file.project.scenarios) {
            const TestCase& test = cases.emplace_back(runCase(*project, scenario));
            std::cout << (call.printsJson ? jsonLineOf(test)
                                          : summaryOf(test, std::ssize(scenario->expect)))
                      << '\n';
            printDiagnostics(test.diagnostics);
        }
        if (!call.printsJson) {
            std::cout << count(Outcome::Passed) << " passed, " << count(Outcome::Failed)
                      << " failed, " << count(Outcome::Skipped) << " without expectations.\n";
        }
    } else {
        // Otherwise a CI server would show the report of an earlier run, or none.
        cases.push_back({"load", Outcome::Broken, call.file, 0, project.diagnostics});
        if (call.printsJson) {
            std::cout << jsonLineOf(cases.back()) << '\n';
        }
    }
    const Diagnostics unwritten = call.junit ? writeReport(call, cases) : Diagnostics();
    printDiagnostics(unwritten);
    return project && count(Outcome::Failed) == 0 && !hasErrors(unwritten) ? Exit::Success
                                                                           : Exit::FaultInData;
}

} // namespace waza::cli
