#include "core/compile/compile.h"
#include "core/import/formats/readers.h"
#include "core/import/merge/merge.h"
#include "core/io/save/save.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/files.h"

namespace waza::fuzz {
namespace {

using Reader = Result<imports::Art> (*)(std::string_view, const imports::Context&);

void requireNoErrors(const Diagnostics& diagnostics, const std::string& broken) {
    for (const Diagnostic& each : diagnostics) {
        require(each.severity != Severity::Error, broken + ": " + each.toString());
    }
}

/// Into an empty project, and once more, with each animation a frame late.
void importTwice(imports::Art art) {
    imports::Source source{.path = "game/art", .art = std::move(art)};
    model::Project project = imports::importInto({}, "game", source).project;
    model::giveIds(project);
    requireNoErrors(compiled::compileProject(project).diagnostics, "an import has errors");
    requireNoErrors(io::parseProject(io::projectText(project), "game/project.json").diagnostics,
                    "an import does not open again");
    for (imports::Animation& animation : source.art.animations) {
        ++animation.frames.front().ticks;
    }
    imports::importInto(project, "game", source);
}

template <Reader Read> bool runImporter(std::string_view input) {
    imports::Context context{.file = "art", .pictures = {{"0-0.png", 8, 8}, {"0-1.png", 9, 7}}};
    context.settings.cell = Point{16, 16};
    context.readNeighbour = [&](const std::string&) {
        return Result<std::string>{std::string(input), {}};
    };
    Result<imports::Art> art = Read(input, context);
    requireReasons(art.value.has_value(), art.diagnostics);
    if (!art) {
        return false;
    }
    // Importing is far slower than reading, so it gets only some of the small inputs.
    std::size_t items = art->sprites.size();
    for (const imports::Animation& animation : art->animations) {
        items += animation.played().size() + 2;
    }
    if (items < 60 && Name(input).hash() % 4 == 0) {
        importTwice(std::move(*art));
    }
    return true;
}

/// A folder's listing: a name on each line.
Result<imports::Art> readListing(std::string_view input, const imports::Context& /*context*/) {
    imports::Context context{.file = "art"};
    while (!input.empty()) {
        const std::string_view name = input.substr(0, input.find('\n'));
        context.pictures.push_back({std::string(name), 8, static_cast<int>(name.size()) + 1});
        input.remove_prefix(std::min(name.size() + 1, input.size()));
    }
    return imports::readFolder(context);
}

template <const char* Folder> std::vector<std::string> keptSeeds() {
    std::vector<std::string> seeds;
    for (const auto& file :
         std::filesystem::directory_iterator(test::sourcePath("tests/fuzz/seeds") / Folder)) {
        seeds.push_back(test::readFile(file.path()));
    }
    return seeds;
}

template <const char* Folder, Reader Read> Target importer() {
    return {Folder, runImporter<Read>, keptSeeds<Folder>};
}

} // namespace

std::vector<Target> importerTargets() {
    static constexpr char aseprite[] = "aseprite";
    static constexpr char texturePacker[] = "texture_packer";
    static constexpr char spine[] = "spine";
    static constexpr char air[] = "air";
    static constexpr char grid[] = "grid";
    static constexpr char folder[] = "folder";
    static constexpr char wav[] = "wav";
    return {
        importer<aseprite, imports::readJsonArt>(), importer<texturePacker, imports::readJsonArt>(),
        importer<spine, imports::readJsonArt>(),    importer<air, imports::readAir>(),
        importer<grid, imports::readGrid>(),        importer<folder, readListing>(),
        importer<wav, imports::readWav>()};
}

} // namespace waza::fuzz
