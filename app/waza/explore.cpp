#include "app/waza/checked_project.h"
#include "app/waza/commands.h"
#include "core/io/json/values.h"
#include "core/io/report.h"

#include <array>
#include <iostream>

namespace waza::cli {
namespace {

std::string wordFor(search::Unreached::Kind kind) {
    return std::array{"state", "transition", "hit"}[static_cast<std::size_t>(kind)];
}

Value jsonOf(const search::Finding& finding) {
    Value json = io::jsonObject();
    io::addMember(json, "code", io::jsonText(finding.diagnostic.code));
    io::addMember(json, "message", io::jsonText(finding.diagnostic.message()));
    io::addMember(json, "file", io::jsonText(finding.diagnostic.place.file));
    io::addMember(json, "line", io::jsonNumber(finding.diagnostic.place.line));
    io::addMember(json, "unit", io::jsonText(finding.unit));
    io::addMember(json, "tick", io::jsonNumber(finding.tick));
    io::addMember(json, "scenario", io::writeValue(viewOf(finding.scenario)));
    return json;
}

Value jsonOf(const search::Unreached& unreached) {
    Value json = io::jsonObject();
    io::addMember(json, "kind", io::jsonText(wordFor(unreached.kind)));
    io::addMember(json, "owner", io::jsonText(unreached.owner));
    io::addMember(json, "name", io::jsonText(unreached.name));
    return json;
}

template <class Row> void printJsonRows(const std::vector<Row>& rows) {
    std::cout << '[';
    for (const Row& row : rows) {
        std::cout << (&row == rows.data() ? "\n  " : ",\n  ") << io::formatJsonLine(jsonOf(row));
    }
    std::cout << "\n]";
}

void print(const search::PlaytestReport& report) {
    for (const search::Finding& finding : report.findings) {
        std::cout << printable(finding.diagnostic.toString()) << "\n  on tick " << finding.tick
                  << " of " << io::formatJsonLine(io::writeValue(viewOf(finding.scenario))) << '\n';
    }
    for (const search::Unreached& each : report.unreached) {
        std::cout << "never reached: the " << wordFor(each.kind) << " '" << printable(each.name)
                  << "' of '" << printable(each.owner) << "'\n";
    }
    std::cout << countOf(std::ssize(report.findings), "finding") << " and "
              << countOf(std::ssize(report.unreached), "part") << " never reached, in "
              << countOf(report.fights, "fight") << ".\n";
}

} // namespace

Exit explore(const ExploreCall& call) {
    const Result<CheckedProject> project = readAndCheck(call.file, Assets::Ignore);
    printDiagnostics(project.diagnostics);
    if (!project) {
        return Exit::FaultInData;
    }
    ProgressToken progress;
    search::PlaytestReport report = search::playtest(Bundle(project->tables), call.query, progress);
    for (search::Finding& finding : report.findings) {
        finding.diagnostic = io::wholeReport(project->file, {}, {finding.diagnostic}).front();
    }
    if (call.printsJson) {
        std::cout << "{\"fights\": " << report.fights << ", \"findings\": ";
        printJsonRows(report.findings);
        std::cout << ", \"unreached\": ";
        printJsonRows(report.unreached);
        std::cout << "}\n";
    } else {
        print(report);
    }
    return report.findings.empty() ? Exit::Success : Exit::FaultInData;
}

} // namespace waza::cli
