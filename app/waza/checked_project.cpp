#include "app/waza/checked_project.h"

#include "core/compile/checks/graph_checks.h"
#include "core/import/models/bake.h"
#include "core/io/files.h"
#include "core/io/report.h"
#include "core/media/asset_check.h"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <utility>

namespace waza::cli {

Result<CheckedProject> readAndCheck(const std::string& file, Assets assets, Graphs graphs) {
    Result<io::ProjectFile> read = io::loadProject(io::pathFromUtf8(file));
    if (!read) {
        return {{}, std::move(read.diagnostics)};
    }
    auto tables = compiled::compileProject(read->project);
    if (assets == Assets::Check) {
        std::ranges::move(media::checkAssets(read->project, read->path.parent_path()),
                          std::back_inserter(tables.diagnostics));
        gltf::ModelCache cache;
        std::ranges::move(imports::checkModels(read->project, read->path.parent_path(), cache),
                          std::back_inserter(tables.diagnostics));
    }
    if (graphs == Graphs::Check && tables && !hasErrors(read.diagnostics)) {
        std::ranges::move(compiled::checkGraphs(read->project),
                          std::back_inserter(tables.diagnostics));
    }
    Diagnostics report =
        io::wholeReport(*read, std::move(read.diagnostics), std::move(tables.diagnostics));
    if (hasErrors(report)) {
        return {{}, std::move(report)};
    }
    return {CheckedProject{std::move(*read), *tables}, std::move(report)};
}

Result<CheckedProject> readStrictly(const std::string& file) {
    Result<CheckedProject> project = readAndCheck(file, Assets::Check, Graphs::Check);
    for (Diagnostic& each : project.diagnostics) {
        each.severity = Severity::Error;
        project.value.reset();
    }
    return project;
}

std::unique_ptr<io::SaveLock> lockProject(const std::string& file) {
    const auto late = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    bool hasTold = false;
    const auto keepsWaiting = [&] {
        if (std::chrono::steady_clock::now() > late && !std::exchange(hasTold, true)) {
            std::cerr << printable(file) + ": waiting for another program to unlock the project\n";
        }
        return true;
    };
    return std::make_unique<io::SaveLock>(io::projectFileAt(io::pathFromUtf8(file)),
                                          io::SaveLock::Scope::Project, keepsWaiting);
}

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
    return text;
}

std::string countOf(std::int64_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

void printDiagnostics(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        std::cerr << printable(diagnostic.toString()) + '\n';
    }
}

} // namespace waza::cli
