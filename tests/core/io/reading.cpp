#include "tests/core/io/reading.h"

#include "core/io/files.h"
#include "core/io/save/save.h"

namespace waza::test {

namespace fs = std::filesystem;

std::string projectWith(std::string_view members) {
    return "{\"format\": \"waza\", \"version\": 2,\n" + std::string(members) + "}";
}

io::ProjectFile loadClean(const fs::path& path) {
    Result<io::ProjectFile> file = io::loadProject(path);
    EXPECT_THAT(file.diagnostics, testing::IsEmpty());
    return std::move(file.value).value();
}

std::vector<std::string> summary(const Diagnostics& diagnostics) {
    std::vector<std::string> lines;
    for (const Diagnostic& each : diagnostics) {
        const Place& place = each.place;
        lines.push_back(each.code + ' ' + std::to_string(place.line) + ':' +
                        std::to_string(place.column) + (place.pointer.empty() ? "" : " ") +
                        place.pointer);
    }
    return lines;
}

std::vector<std::string> faultsIn(std::string_view text) {
    return summary(io::parseProject(text, "test.json").diagnostics);
}

std::map<std::string, std::string> contentsOf(const fs::path& folder) {
    std::map<std::string, std::string> contents;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            contents[io::utf8Of(entry.path().lexically_relative(folder))] = readFile(entry.path());
        }
    }
    return contents;
}

testing::AssertionResult sameProject(const model::Project& a, const model::Project& b) {
    if (sameValue(viewOf(a), viewOf(b))) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << io::projectText(a) << "differs from\n"
                                       << io::projectText(b);
}

fs::path writeSplitProject(const fs::path& folder) {
    writeFile(folder / "project.json", projectWith(R"(
"sheets": ["sheets/hero.json"], "sounds": [{"name": "hit", "file": "../sounds/hit.wav"}],
"skills": ["skills/slash.json", "skills/dash.json"], "characters": ["characters/hero.json"])"));
    writeFile(folder / "skills/slash.json", R"({"name": "slash", "length": 18, "tracks": [
{"type": "Event", "keyframes": [{"time": 0.1, "event": "swing"}, {"frame": 9, "event": "rest"}]}]})");
    writeFile(folder / "skills/dash.json", R"({"name": "dash", "tracks": []} // Quick.)");
    writeFile(
        folder / "characters/hero.json",
        R"({"name": "hero", "entry": "idle", "states": [{"name": "idle", "play": "slash"}]})");
    writeFile(folder / "sheets/hero.json", R"({"name": "hero", "image": "images/hero.png"})");
    writeFile(folder / "images/hero.png", "picture");
    return folder / "project.json";
}

} // namespace waza::test
