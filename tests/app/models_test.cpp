#include "core/io/project_file.h"
#include "tests/app/program.h"
#include "tests/support/gltf_files.h"

namespace waza::test {
namespace {

struct ModelCommands : testing::Test {
    ModelCommands() {
        writeFile(model, fighterFile().binary());
        writeFile(project, R"({"format": "waza", "version": 2, "fps": 30, "scenarios": [
            {"name": "s", "ticks": 5, "units": [{"name": "a", "character": "hero"}]}]})");
    }

    TempFolder folder;
    std::filesystem::path model = folder / "fighter.glb";
    std::filesystem::path project = folder / "game/project.json";
    std::filesystem::path copy = folder / "game/models/fighter.glb";
};

TEST_F(ModelCommands, ImportReportsClipsAndTheFilesOwnPositions) {
    EXPECT_THAT(runWaza({"import", model}).out,
                testing::EndsWith("animation Idle: ticks 60, loops\nanimation Attack: ticks 30\n"
                                  "animation Roll: ticks 30, travels 200 px\n"));
    EXPECT_THAT(runWaza({"import", model, "--json", "--bone", "hips"}).out,
                testing::HasSubstr(R"({"animation": "Roll", "ticks": 30, "bones": )"
                                   R"({"hips": [[0, 1, 1], [0, 1.0333, 1.0667], )"));
}

TEST_F(ModelCommands, ImportTakesEachOption) {
    EXPECT_EQ(
        runWaza({"import",      model,    "--into", project,   "--character", "hero",      "--only",
                 "Roll",        "--loop", "Roll",   "--scale", "50",          "--forward", "-x",
                 "--root-bone", "hips",   "--show", "axe",     "--hide",      "sword"})
            .out,
        "New character 'hero'\nNo animation was found for these states, which show the rest pose: "
        "idle, run, jump, attack, hurt, dead\n"
        "New model 'fighter'; bones: 6; clips: 3\nNew skill 'Roll'; frames: 15\n");
    EXPECT_EQ(runWaza({"import", model, "--into", project}).out, "Nothing changed\n");
    const model::Project saved = io::loadProject(project)->project;
    EXPECT_TRUE(saved.skills.at(0)->loop);
    EXPECT_THAT(saved.models.at(0)->hiddenMeshes, testing::ElementsAre("sword"));
    EXPECT_EQ(saved.models[0]->rootBone, "hips");
    EXPECT_EQ(saved.models[0]->clips.at(2).root.back().y, -100);
}

TEST_F(ModelCommands, ImportChangesNothingAfterAWrongCallOrAFault) {
    const std::string before = readFile(project);
    EXPECT_EQ(runWaza({"import", model, "--into", project, "--hide", "swrd"}).status, 2);
    EXPECT_EQ(runWaza({"import", model, "--into", project, "--hold", "2"}).status, 2);
    EXPECT_EQ(runWaza({"import", model, "--json", "--bone", "tail"}).status, 2);
    writeFile(folder / "a.fbx", "Kaydara FBX Binary  ");
    const Outcome fbx = runWaza({"import", folder / "a.fbx", "--into", project});
    EXPECT_EQ(fbx.status, 1);
    EXPECT_THAT(fbx.err, testing::HasSubstr("convert it to glTF"));
    EXPECT_EQ(readFile(project), before);
    EXPECT_FALSE(std::filesystem::exists(folder / "game/models"));
}

TEST_F(ModelCommands, CheckReportsAChangedModelAndBakeMendsIt) {
    runWaza({"import", model, "--into", project, "--character", "hero"});
    // It has no clips to run, jump, flinch or die with.
    EXPECT_EQ(runWaza({"check", project}).out, "0 errors, 4 warnings.\n");
    writeFile(copy, fighterFile(2).binary());
    EXPECT_THAT(runWaza({"check", project}).err,
                testing::ContainsRegex("fighter.json:3:.*warning.*stale-bake"));
    EXPECT_EQ(runWaza({"bake", project}).out, "Baked the model 'fighter'\n");
    EXPECT_EQ(runWaza({"bake", project}).out, "Nothing changed\n");
    EXPECT_EQ(runWaza({"check", project}).out, "0 errors, 4 warnings.\n");
}

TEST_F(ModelCommands, AProjectPlaysTestsAndExportsWithItsModelAbsent) {
    runWaza({"import", model, "--into", project, "--character", "hero"});
    const std::string trace = runWaza({"simulate", project}).out;
    std::filesystem::remove(copy);
    EXPECT_EQ(runWaza({"check", project}).out, "0 errors, 5 warnings.\n");
    EXPECT_EQ(runWaza({"test", project}).status, 0);
    EXPECT_EQ(runWaza({"bake", project}).status, 0);
    EXPECT_EQ(runWaza({"export", project, "-o", folder / "out.json"}).status, 0);
    EXPECT_THAT(trace, testing::HasSubstr("Idle"));
    EXPECT_EQ(runWaza({"simulate", folder / "out.json"}).out, trace);
}

} // namespace
} // namespace waza::test
