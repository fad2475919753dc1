#include "core/balance/balance.h"

#include "app/waza/checked_project.h"
#include "app/waza/commands.h"
#include "core/io/files.h"
#include "core/io/messages.h"
#include "core/io/save/save.h"

#include <iostream>

namespace waza::cli {
namespace {

balance::DecimalMark decimalMarkOf(const BalanceCall& call) {
    if (call.decimal.empty()) {
        return balance::DecimalMark::Unknown;
    }
    return call.decimal == "comma" ? balance::DecimalMark::Comma : balance::DecimalMark::Point;
}

bool printAndGoOn(const Diagnostics& diagnostics) {
    printDiagnostics(diagnostics);
    return !hasErrors(diagnostics);
}

void printChanges(const std::vector<balance::Change>& changes) {
    const auto shown = [](const std::string& value) { return value.empty() ? "(none)" : value; };
    for (const balance::Change& each : changes) {
        std::cout << printable(each.skillName + ": " + each.column.heading() + ": " +
                               shown(each.before) + " -> " + shown(each.after))
                  << '\n';
    }
    std::cout << changes.size() << (changes.size() == 1 ? " change.\n" : " changes.\n");
}

Diagnostics saveChanges(const io::ProjectFile& file, const std::vector<balance::Change>& changes,
                        bool dropsComments) {
    model::Project project = file.project;
    balance::applyChanges(project, changes);
    Diagnostics refusals;
    for (const std::filesystem::path& path : io::filesLosingComments(project, file)) {
        refusals.push_back(
            io::messages::dropsComments.at({.file = io::utf8Of(path)}, {"--drop-comments"}));
    }
    return refusals.empty() || dropsComments ? io::saveProject(project, file.path, file).diagnostics
                                             : refusals;
}

} // namespace

Exit exportBalance(const BalanceCall& call) {
    const Result<io::ProjectFile> file = io::loadProject(io::pathFromUtf8(call.file));
    return printAndGoOn(file.diagnostics) &&
                   printAndGoOn(balance::exportTable(
                       file->project, *file, io::pathFromUtf8(call.table), decimalMarkOf(call)))
               ? Exit::Success
               : Exit::FaultInData;
}

Exit importBalance(const BalanceCall& call) {
    auto lock = call.isDryRun ? nullptr : lockProject(call.file);
    const Result<io::ProjectFile> file = io::loadProject(io::pathFromUtf8(call.file));
    const Result<std::string> bytes = io::readBytes(io::pathFromUtf8(call.table));
    if (!printAndGoOn(file.diagnostics) || !printAndGoOn(bytes.diagnostics)) {
        return Exit::FaultInData;
    }
    balance::Proposal proposal =
        balance::readTable(*bytes, call.table, file->project, decimalMarkOf(call));
    io::locate(*file, proposal.diagnostics);
    if (!printAndGoOn(proposal.diagnostics)) {
        return Exit::FaultInData;
    }
    const bool saves = !call.isDryRun && !proposal.changes.empty();
    if (saves && !printAndGoOn(saveChanges(*file, proposal.changes, call.dropsComments))) {
        return Exit::FaultInData;
    }
    lock.reset(); // Printing may wait for a pager.
    printChanges(proposal.changes);
    return Exit::Success;
}

} // namespace waza::cli
