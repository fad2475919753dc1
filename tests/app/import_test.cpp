#include "core/io/project_file.h"
#include "tests/app/program.h"

namespace waza::test {
namespace {

struct ImportCommand : testing::Test {
    ImportCommand() {
        writeFile(art, R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100}],
            "meta": {"image": "a.png",
                "frameTags": [{"name": "jab", "from": 0, "to": 0}, {"name": "b", "from": 0, "to": 0}],
                "slices": [{"name": "fist", "keys": [{"bounds": {"x": 0, "y": 0, "w": 2, "h": 2}}]}]}})");
        writeFile(project, R"({"format": "waza", "version": 1, "fps": 30})");
    }

    TempFolder folder;
    std::filesystem::path art = folder / "a.json";
    std::filesystem::path project = folder / "game/project.json";
};

TEST_F(ImportCommand, OnlyReportsWithNoProjectAndAMissingImageIsAWarning) {
    const Outcome run = runWaza({"import", "--hurt", "fist", art, "--json"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, testing::HasSubstr(R"("hurt_boxes")"));
    EXPECT_THAT(run.err, testing::HasSubstr("[missing-image]"));
    EXPECT_THAT(runWaza({"import", art, "--hit", "fist"}).out,
                testing::HasSubstr("animation jab: frames 1, ticks 6, hit boxes 1\n"));
}

TEST_F(ImportCommand, SavesTheProjectAndRemembersTheChoices) {
    EXPECT_EQ(runWaza({"import", art, "--into", project, "--only", "jab", "--hit", "fist",
                       "--pivot", "0.25,1"})
                  .out,
              "New sheet 'a'; sprites: 1\nNew skill 'jab'; frames: 3\n");
    EXPECT_EQ(runWaza({"import", art, "--into", project}).out, "Nothing changed\n");
    const model::Project saved = io::loadProject(project)->project;
    EXPECT_EQ(saved.skills.at(0)->tracks.size(), 2U);
    EXPECT_EQ(saved.sheets.at(0)->sprites.at(0).origin.x, 2);
}

TEST_F(ImportCommand, ChangesNothingAfterAWrongCallOrAFault) {
    const std::string before = readFile(project) + " // Mine.";
    writeFile(project, before);
    const Outcome wrong = runWaza({"import", art, "--into", project, "--only", "jap"});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, testing::HasSubstr("did you mean 'jab'"));
    EXPECT_EQ(runWaza({"import", folder / "none.json", "--into", project}).status, 1);
    EXPECT_THAT(runWaza({"import", art, "--into", project}).err,
                testing::HasSubstr("[loses-comments]"));
    EXPECT_EQ(readFile(project), before);
}

TEST_F(ImportCommand, LeavesNoFileOrFolderWhenItIsRefused) {
    namespace fs = std::filesystem;
    fs::permissions(project, fs::perms::owner_read);
    for (const char* source :
         {"samples/duel/sheets/ember.json", "samples/arena3d/models/hero.glb"}) {
        const Outcome run = runWaza({"import", sourcePath(source), "--into", project});
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.err, testing::HasSubstr("project.json"));
        const std::vector<fs::path> left(fs::directory_iterator(project.parent_path()), {});
        EXPECT_THAT(left, testing::ElementsAre(project)) << source;
    }
}

} // namespace
} // namespace waza::test
