#include "core/debug/breakpoints/breakpoint_file.h"

#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/io/json/values.h"

namespace waza::debug {

Choices choicesOf(Breakpoint::Kind /*kind*/) {
    return {"enter", "leave", "transition", "frame", "hit", "change", "expression"};
}

void describe(Fields<Breakpoint>& fields) {
    fields.named("Breakpoint", "When play is to stop.");
    fields.add("on", &Breakpoint::kind, "On", "Its kind.").required();
    fields.add("character", &Breakpoint::character, "Character", "Of the state or transition.");
    fields.add("name", &Breakpoint::name, "Name", "A state, a route, a skill or an expression.");
    fields.add("number", &Breakpoint::number, "Number", "The frame, or which of equal routes.")
        .range(0, limits::skillFrames);
    fields.add("unit", &Breakpoint::unit, "Unit", "Left out, any unit.");
    fields.add("condition", &Breakpoint::condition, "Condition", "Read after the tick.");
    fields.add("hit_count", &Breakpoint::fromHit, "Hit count", "The earlier times pass.")
        .range(1, limits::ticks);
    fields.add("enabled", &Breakpoint::isEnabled, "Enabled", "Whether it stops play.");
}

void describe(Fields<BreakpointFile>& fields) {
    fields.named("Breakpoints", "What one user keeps about one project.");
    fields.add("project", &BreakpointFile::project, "Project", "The project's file.");
    fields.add("breakpoints", &BreakpointFile::breakpoints, "Breakpoints", "As they are listed.");
    fields.add("watches", &BreakpointFile::watches, "Watches", "Expressions to show.");
}

Result<BreakpointFile> readBreakpoints(const std::filesystem::path& path) {
    if (std::error_code unknown; !std::filesystem::exists(path, unknown)) {
        return {BreakpointFile(), {}};
    }
    const Result<std::string> bytes = io::readBytes(path);
    if (!bytes) {
        return {std::nullopt, bytes.diagnostics};
    }
    Result<BreakpointFile> file{BreakpointFile(), {}};
    file.diagnostics = io::readText(*bytes, slotOf(*file), {.file = io::utf8Of(path)});
    if (hasErrors(file.diagnostics)) {
        file.value.reset();
    }
    return file;
}

Diagnostics writeBreakpoints(const std::filesystem::path& path, const BreakpointFile& file) {
    if (!readBreakpoints(path).diagnostics.empty()) {
        const Result<std::string> bytes = io::readBytes(path);
        Diagnostics failure =
            bytes ? io::writeAtomically(std::filesystem::path(path) += ".bak", *bytes)
                  : bytes.diagnostics;
        if (!failure.empty()) {
            return failure;
        }
    }
    if (file.breakpoints.empty() && file.watches.empty()) {
        std::error_code failure;
        std::filesystem::remove(path, failure);
        if (!failure) {
            return {};
        }
    }
    return io::writeAtomically(path, io::toText(file));
}

} // namespace waza::debug
