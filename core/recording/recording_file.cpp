#include "core/recording/recording_file.h"

#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/compile/compile.h"
#include "core/io/export.h"
#include "core/io/files.h"
#include "core/runtime/archive.h"

namespace waza::recording {
namespace {

constexpr std::string_view recordingMark = "WAZAREC\n";
constexpr std::int64_t recordingVersion = 1;

constexpr Message notARecording{Severity::Error, "not-a-recording",
                                "this is not a recording that a game wrote with waza::Recorder"};
constexpr Message newerRecording{
    Severity::Error, "newer-version",
    "the recording has version {0}, and this Waza reads up to {1}; use a newer Waza"};
constexpr Message damagedRecording{
    Severity::Error, "damaged-recording",
    "the recording is damaged or cut short; have it sent again, as a binary file"};
constexpr Message lateRecording{Severity::Error, "too-many-ticks",
                                "the recording goes past tick {0}, which is the limit"};

Result<Recording> refusal(const Message& message, const std::string& file,
                          std::vector<std::string> arguments = {}) {
    return {std::nullopt, {message.at({.file = file}, std::move(arguments))}};
}

} // namespace

std::string textOf(const Bundle& bundle) {
    return io::bundleText(bundle.tables().source, ".", ".");
}

Bytes recordingBytes(const Recording& recording) {
    runtime::Archive archive = runtime::Archive::writer();
    const auto mark = std::as_bytes(std::span(recordingMark));
    archive.bytes().assign(mark.begin(), mark.end());
    std::int64_t version = recordingVersion;
    int first = recording.tape.first();
    archive.all(version, first);
    archive.put(std::as_bytes(std::span(recording.bundle)));
    archive.put(recording.start);
    for (int tick = first; tick < recording.tape.end(); ++tick) {
        archive.put(recording.tape.inputsOf(tick));
    }
    return runtime::sealed(std::move(archive.bytes()));
}

Result<Recording> parseRecording(std::span<const std::byte> bytes, const std::string& file) {
    const auto mark = std::as_bytes(std::span(recordingMark));
    if (!std::ranges::equal(bytes.first(std::min(bytes.size(), mark.size())), mark)) {
        return refusal(notARecording, file);
    }
    const std::span<const std::byte> body = runtime::unsealed(bytes);
    if (body.size() < mark.size()) {
        return refusal(damagedRecording, file);
    }
    runtime::Archive archive = runtime::Archive::reader(body.subspan(mark.size()));
    std::int64_t version = 0;
    archive(version);
    if (version > recordingVersion) {
        return refusal(newerRecording, file,
                       {std::to_string(version), std::to_string(recordingVersion)});
    }
    int first = 0;
    archive.within(first, 0, std::numeric_limits<int>::max());
    Recording recording{.tape = Tape(first)};
    archive.block(recording.bundle);
    archive.block(recording.start);
    while (archive.isSound() && !archive.isAtEnd()) {
        if (recording.tape.end() >= limits::ticks) {
            return refusal(lateRecording, file, {std::to_string(limits::ticks)});
        }
        recording.tape.put(recording.tape.end(), archive.take());
    }
    return archive.isSound() ? Result<Recording>{std::move(recording)}
                             : refusal(damagedRecording, file);
}

Result<Recording> loadRecording(const std::filesystem::path& path) {
    const Result<std::string> bytes = io::readBytes(path);
    return bytes ? parseRecording(std::as_bytes(std::span(*bytes)), io::utf8Of(path))
                 : Result<Recording>{std::nullopt, bytes.diagnostics};
}

Result<Bundle> bundleOf(const Recording& recording, const std::string& file) {
    const Result<io::ProjectFile> read = io::parseProject(recording.bundle, io::pathFromUtf8(file));
    if (hasErrors(read.diagnostics)) {
        return {std::nullopt, read.diagnostics};
    }
    auto tables = compiled::compileShipped(read->project);
    if (!tables) {
        io::locate(*read, tables.diagnostics);
        return {std::nullopt, std::move(tables.diagnostics)};
    }
    World world{Bundle(*tables)};
    if (world.restore(recording.start) != Fault::None || world.tick() != recording.tape.first()) {
        return {std::nullopt, {damagedRecording.at({.file = file})}};
    }
    return {world.bundle()};
}

} // namespace waza::recording
