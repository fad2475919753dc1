#include "app/waza/checked_project.h"
#include "app/waza/importing.h"
#include "core/gltf/reader.h"
#include "core/import/messages.h"
#include "core/io/files.h"
#include "core/io/json/json.h"
#include "core/io/save/disk.h"
#include "core/io/save/save.h"

#include <algorithm>
#include <iostream>

namespace waza::cli {
namespace {

std::int64_t boxCount(const imports::Art& art, const imports::Animation& animation,
                      model::SliceRole role) {
    std::int64_t count = 0;
    for (const imports::Frame& frame : animation.frames) {
        count += std::ranges::count(frame.boxes, role, [&](const imports::FrameBox& box) {
            return art.slices[box.slice].role;
        });
    }
    return count;
}

std::int64_t shownCount(const imports::Animation& animation) {
    return std::ranges::count_if(animation.frames,
                                 [](const imports::Frame& frame) { return frame.ticks > 0; });
}

Value animationJson(const imports::Art& art, const imports::Animation& animation) {
    Value json = io::jsonObject();
    io::addMember(json, "animation", io::jsonText(animation.name));
    io::addMember(json, "frames", io::jsonNumber(shownCount(animation)));
    io::addMember(json, "ticks", io::jsonNumber(imports::ticksOf(animation.frames)));
    io::addMember(json, "hit_boxes",
                  io::jsonNumber(boxCount(art, animation, model::SliceRole::Hit)));
    io::addMember(json, "hurt_boxes",
                  io::jsonNumber(boxCount(art, animation, model::SliceRole::Hurt)));
    Value& events = io::addMember(json, "events", io::jsonArray());
    for (const imports::Cue& cue : animation.events) {
        Value& event = events.items.emplace_back(io::jsonObject());
        io::addMember(event, "frame", io::jsonNumber(cue.frame));
        io::addMember(event, "event", io::jsonText(cue.event));
    }
    return json;
}

void printArtJson(const imports::Art& art, const Diagnostics* changes) {
    Value json = io::jsonObject();
    io::addMember(json, "sprites", io::jsonNumber(std::ssize(art.sprites)));
    Value& animations = io::addMember(json, "animations", io::jsonArray());
    for (const imports::Animation& animation : art.animations) {
        animations.items.push_back(animationJson(art, animation));
    }
    if (art.format == imports::Format::Wav) {
        io::addMember(json, "seconds", io::jsonNumber(Fixed::fromDouble(art.seconds).toString()));
    }
    if (changes != nullptr) {
        addChanges(json, *changes);
    }
    std::cout << io::formatJsonLine(json) << '\n';
}

void printArt(const imports::Art& art) {
    if (art.format == imports::Format::Wav) {
        std::cout << "sound: " << Fixed::fromDouble(art.seconds).toString() << " s\n";
        return;
    }
    std::cout << "sprites: " << art.sprites.size() << '\n';
    for (const imports::Animation& animation : art.animations) {
        std::cout << "animation " << printable(animation.name) << ": frames "
                  << shownCount(animation) << ", ticks " << imports::ticksOf(animation.frames);
        for (const auto& [count, what] :
             {std::pair(boxCount(art, animation, model::SliceRole::Hit), "hit boxes"),
              {boxCount(art, animation, model::SliceRole::Hurt), "hurt boxes"},
              {std::ssize(animation.events), "events"}}) {
            if (count > 0) {
                std::cout << ", " << what << ' ' << count;
            }
        }
        std::cout << '\n';
    }
    for (const imports::Slice& slice : art.slices) {
        if (art.format == imports::Format::Aseprite) {
            std::cout << "slice " << printable(slice.name) << ": "
                      << choicesOf(slice.role)[static_cast<std::size_t>(slice.role)] << '\n';
        }
    }
}

void applyFlags(const ImportCall& call, model::ImportSettings& settings) {
    if (call.cell) {
        settings.cell = {call.cell->first, call.cell->second};
    }
    if (call.pivot) {
        settings.pivot = {Fixed::fromDouble(call.pivot->first),
                          Fixed::fromDouble(call.pivot->second)};
    }
    settings.joinsRows = call.joinsRows.value_or(settings.joinsRows);
    settings.hold = call.hold.value_or(settings.hold);
    settings.images = call.images.value_or(settings.images);
    for (const auto& [names, role] : {std::pair(&call.hit, model::SliceRole::Hit),
                                      {&call.hurt, model::SliceRole::Hurt},
                                      {&call.neither, model::SliceRole::Neither}}) {
        for (const std::string& name : *names) {
            std::erase_if(settings.slices, [&](const auto& entry) { return entry.name == name; });
            settings.slices.push_back({name, role});
        }
    }
}

/// Checks the names in the flags, and skips what `--only` leaves out.
Diagnostics chooseNames(const ImportCall& call, imports::Source& source) {
    Diagnostics errors;
    const auto check = [&](const std::vector<std::string>& names,
                           const std::vector<std::string>& known, const Message& unknown) {
        for (const std::string& name : names) {
            if (std::ranges::find(known, name) == known.end()) {
                errors.push_back(unknown.at({.file = call.file}, {name}, nearestName(name, known)));
            }
        }
    };
    const bool hasSlices = source.art.format == imports::Format::Aseprite;
    for (const auto* names : {&call.hit, &call.hurt, &call.neither}) {
        check(*names, hasSlices ? model::namesOf(source.art.slices) : std::vector<std::string>(),
              imports::messages::noSuchSlice);
    }
    std::vector<std::string> animations = model::namesOf(source.art.animations);
    check(call.only, animations, imports::messages::noSuchAnimation);
    if (!call.only.empty()) {
        std::erase_if(animations, [&](const std::string& name) {
            return std::ranges::find(call.only, name) != call.only.end();
        });
        source.settings.skipped = std::move(animations);
    }
    return errors;
}

} // namespace

void printChanges(const Diagnostics& changes) {
    for (const Diagnostic& change : changes) {
        std::cout << printable(change.message()) << '\n';
    }
    if (changes.empty()) {
        std::cout << "Nothing changed\n";
    }
}

void addChanges(Value& json, const Diagnostics& changes) {
    Value& list = io::addMember(json, "changes", io::jsonArray());
    for (const Diagnostic& change : changes) {
        Value& entry = list.items.emplace_back(io::jsonObject());
        io::addMember(entry, "code", io::jsonText(change.code));
        io::addMember(entry, "message", io::jsonText(change.message()));
    }
}

Result<Diagnostics> saveImport(const io::ProjectFile& file, imports::Imported imported) {
    std::vector<std::filesystem::path> made;
    Diagnostics problems = imports::makeCopies(imported.copies, &made);
    if (!hasErrors(problems)) {
        for (const std::filesystem::path& each : io::filesLosingComments(imported.project, file)) {
            problems.push_back(imports::messages::losesComments.at({.file = io::utf8Of(each)}));
        }
    }
    if (!hasErrors(problems)) {
        problems = io::saveProject(imported.project, file.path, file).diagnostics;
    }
    if (!hasErrors(problems)) {
        return {std::move(imported.changes), std::move(problems)};
    }
    io::removeInReverse(made);
    return {{}, std::move(problems)};
}

Exit importFile(const ImportCall& call) {
    auto lock = call.into ? lockProject(*call.into) : nullptr;
    Result<io::ProjectFile> file{io::ProjectFile()};
    if (call.into) {
        file = io::loadProject(io::pathFromUtf8(*call.into));
        if (file && file->project.isBareTimeline) {
            file.diagnostics.push_back(imports::messages::intoTimeline.at({.file = *call.into}));
        }
        if (hasErrors(file.diagnostics)) {
            printDiagnostics(file.diagnostics);
            return Exit::FaultInData;
        }
    }
    const std::filesystem::path path = io::pathFromUtf8(call.file);
    if (gltf::isModelFile(path)) {
        return importModel(call, *file, std::move(lock));
    }
    model::ImportSettings settings =
        imports::settingsFor(file->project, file->path.parent_path(), path);
    applyFlags(call, settings);
    Result<imports::Source> source = imports::loadSource(path, file->project.fps, settings);
    printDiagnostics(source.diagnostics);
    if (!source) {
        return Exit::FaultInData;
    }
    if (const Diagnostics errors = chooseNames(call, *source); !errors.empty()) {
        printDiagnostics(errors);
        return Exit::WrongCall;
    }
    Result<Diagnostics> changes;
    if (call.into) {
        changes = saveImport(*file,
                             imports::importInto(file->project, file->path.parent_path(), *source));
        lock.reset(); // Printing may wait for a pager.
        printDiagnostics(changes.diagnostics);
        if (!changes) {
            return Exit::FaultInData;
        }
    }
    if (call.printsJson) {
        printArtJson(source->art, changes ? &*changes : nullptr);
    } else if (changes) {
        printChanges(*changes);
    } else {
        printArt(source->art);
    }
    return Exit::Success;
}

} // namespace waza::cli
