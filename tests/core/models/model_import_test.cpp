#include "core/import/models/model_import.h"

#include "core/gltf/reader.h"
#include "core/import/models/bake.h"
#include "core/import/models/guesses.h"
#include "core/io/save/save.h"
#include "tests/support/files.h"
#include "tests/support/gltf_files.h"
#include "tests/support/media_files.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

GltfFile kickFile(const std::string& bone, float seconds = 1) {
    GltfFile file;
    file.add("nodes", R"("name": ")" + bone + '"');
    file.addClip("mixamo.com", {{0, "translation", {0, seconds}, {0, 0, 0, -1, 0, 0}}});
    return file;
}

struct ModelImport : testing::Test {
    ModelImport() { writeFile(file, fighterFile().binary()); }

    imports::ModelOptions proposed(const std::vector<std::filesystem::path>& clipFiles = {}) {
        cache.clear();
        return imports::proposeOptions(project, game, file, clipFiles, cache).value.value();
    }

    /// Returns the changes.
    std::vector<std::string> take(const imports::ModelOptions& options) {
        const imports::Imported imported =
            imports::importModel(project, game, options, cache).value.value();
        EXPECT_THAT(imports::makeCopies(imported.copies), IsEmpty());
        project = imported.project;
        EXPECT_THAT(imports::checkModels(project, game, cache), IsEmpty());
        std::vector<std::string> changes(imported.changes.size());
        std::ranges::transform(imported.changes, changes.begin(), &Diagnostic::message);
        return changes;
    }

    void takeAsHero() {
        imports::ModelOptions options = proposed();
        options.character = "hero";
        take(options);
    }

    TempFolder folder;
    std::filesystem::path game = folder / "game";
    std::filesystem::path file = folder / "art/fighter.glb";
    gltf::ModelCache cache;
    model::Project project;
};

TEST_F(ModelImport, MakesAModelSkillsAndACharacterThatPlay) {
    takeAsHero();
    const model::Model& model = *project.models.at(0);
    EXPECT_EQ(model.file, "models/fighter.glb");
    EXPECT_EQ(readFile(game / model.file), readFile(file));
    EXPECT_EQ(model.scale, 100);
    EXPECT_EQ(model.rootBone, "root");
    EXPECT_THAT(model.hiddenMeshes, ElementsAre("axe"));
    EXPECT_EQ(model.clips.at(2).root.back().x, 200);

    ASSERT_THAT(model::namesOf(project.skills), ElementsAre("Idle", "Attack", "Roll", "hero_jump"));
    EXPECT_TRUE(project.skills[0]->loop);
    EXPECT_FALSE(project.skills[1]->loop);
    const auto& clip =
        std::get<std::vector<model::AnimationClip>>(project.skills[1]->tracks.at(0).items).at(0);
    EXPECT_EQ(clip.clip, "Attack");
    EXPECT_EQ(clip.end, 30);
    EXPECT_EQ(clip.blend, 6);

    EXPECT_EQ(project.characters.at(0)->body, (Box{-30, -180, 60, 180}));
    EXPECT_EQ(findState(*project.characters[0], "idle")->play.at(0).skill, "Idle");
    EXPECT_NO_THROW(bundleOf(project));
    EXPECT_THAT(take(proposed()), IsEmpty());
}

TEST_F(ModelImport, AgainKeepsAllTuning) {
    takeAsHero();
    project.models[0].edit().scale = 90;
    project.models[0].edit().hiddenMeshes = {"sword"};
    project.skills[0].edit().loop = false;
    project.skills[1].edit().tracks.emplace_back();
    project.skills.pop_back();
    project.characters[0].edit().body->width = 7;
    model::giveIds(project);
    const model::Project tuned = project;

    GltfFile changed = fighterFile(1);
    changed.addClip("Wave", {{2, "scale", {0, 1}, {1, 1, 1, 1, 1, 1}}});
    writeFile(file, changed.binary());
    EXPECT_THAT(
        take(proposed()),
        ElementsAre("'Attack': your timing is kept, though its clip goes from 0.5 to 1 seconds",
                    "New skill 'Wave'; frames: 60", "The model 'fighter' is updated"));
    EXPECT_EQ(project.skills[0].get(), tuned.skills[0].get());
    EXPECT_EQ(project.skills[1].get(), tuned.skills[1].get());
    EXPECT_EQ(project.characters[0].get(), tuned.characters[0].get());
    ASSERT_EQ(project.models.size(), 1U);
    EXPECT_EQ(project.models[0]->scale, 90);
    EXPECT_THAT(project.models[0]->hiddenMeshes, ElementsAre("sword"));
    // The project as it was, which an undo brings back, still has its own file.
    EXPECT_EQ(project.models[0]->file, "models/fighter_2.glb");
    EXPECT_EQ(readFile(game / "models/fighter.glb"), fighterFile().binary());
}

TEST_F(ModelImport, AnUntouchedSkillFollowsItsClip) {
    take(proposed());
    writeFile(file, fighterFile(1).binary());
    EXPECT_THAT(take(proposed()),
                testing::Contains("'Attack': the length goes from 30 to 60 frames"));
    EXPECT_EQ(project.skills[1]->length, 60);
}

TEST_F(ModelImport, TakesClipsFromOtherFilesAndRemembersThem) {
    const std::filesystem::path kick = folder / "art/Side Step.glb";
    writeFile(kick, kickFile("root").binary());
    imports::ModelOptions options = proposed({kick});
    options.character = "hero";
    take(options);
    EXPECT_EQ(project.skills.at(3)->name, "Side Step");
    EXPECT_EQ(project.models[0]->clips.back().file, "models/Side_Step.glb");
    EXPECT_EQ(project.models[0]->clips.back().root.back().y, 100);

    writeFile(kick, kickFile("root", 2).binary());
    take(proposed());
    EXPECT_EQ(project.models[0]->clips.size(), 4U);
    EXPECT_EQ(project.skills.at(3)->length, 120);
    std::filesystem::remove(kick);
    EXPECT_THAT(take(proposed()), IsEmpty());

    writeFile(kick, kickFile("pelvis").binary());
    EXPECT_EQ(imports::proposeOptions(project, game, file, {}, cache).diagnostics.at(0).code,
              "other-skeleton");
}

TEST_F(ModelImport, CopiesThePartsAndASaveElsewhereBringsThemAlong) {
    GltfFile split = fighterFile();
    split.add("images", R"("uri": "../shared/skin%201.png")");
    file = folder / "art/hero/fighter.gltf";
    writeFile(file, split.text("fighter.bin"));
    writeFile(folder / "art/hero/fighter.bin", split.buffer);
    writeFile(folder / "art/shared/skin 1.png", pngFile({}, {{1, 2, 3, 4}}));
    takeAsHero();
    EXPECT_EQ(project.models[0]->file, "models/fighter/hero/fighter.gltf");
    EXPECT_THAT(project.models[0]->parts,
                ElementsAre("models/fighter/hero/fighter.bin", "models/fighter/shared/skin 1.png"));

    const Result<io::ProjectFile> saved = io::saveProject(project, game / "project.json", {});
    const auto moved = io::saveProject(project, folder / "a/b/project.json", *saved);
    const model::Model& model = *moved->project.models[0];
    EXPECT_THAT(gltf::loadAsset(folder / "a/b" / model.file).diagnostics, IsEmpty());
    EXPECT_EQ(imports::modelFrom(moved->project, folder / "a/b", file), &model);
}

TEST_F(ModelImport, AFileInsideTheProjectIsNotCopiedAndTakenNamesAreAvoided) {
    takeAsHero();
    file = game / "orc.glb";
    writeFile(file, fighterFile().binary());
    take(proposed());
    EXPECT_EQ(project.models.at(1)->file, "orc.glb");
    EXPECT_EQ(project.skills.back()->name, "orc_Roll");
}

TEST_F(ModelImport, RefusesNamesThatTheModelLacks) {
    imports::ModelOptions options = proposed();
    options.rootBone = "hip";
    options.skills = {{"Rol", false}};
    const Result<imports::Imported> imported = imports::importModel(project, game, options, cache);
    ASSERT_FALSE(imported);
    EXPECT_THAT(imported.diagnostics.at(0).message(), HasSubstr("did you mean 'hips'"));
    EXPECT_THAT(imported.diagnostics.at(1).message(), HasSubstr("did you mean 'Roll'"));
}

/// Its sword points ahead, and chops down `aside` to its right.
GltfFile chopperFile(float aside) {
    GltfFile file;
    const int blade = file.addAccessor({0, 0, 0, 0, 0, 1.2F, 0.1F, 0, 0}, 3);
    const int body = file.addAccessor({0, 0, -0.3F, 0, 0, 0.3F, 0, 1.8F, 0}, 3);
    for (const int positions : {blade, body}) {
        file.add("meshes", R"("primitives": [{"attributes": {"POSITION": )" +
                               std::to_string(positions) + "}}]");
    }
    file.add("nodes", R"("name": "sword", "mesh": 0, "translation": [)" + std::to_string(-aside) +
                          ", 1, -0.3]");
    file.add("nodes", R"("name": "body", "mesh": 1)");
    file.addClip(
        "Chop", {{0,
                  "translation",
                  {0, 0.2F, 0.4F, 2},
                  {-aside, 1.6F, -0.3F, -aside, 1.6F, 0, -aside, 0.6F, 0.3F, -aside, 0.6F, 0.3F}}});
    return file;
}

TEST_F(ModelImport, ABladeThatPassesBesideTheTwinStillHitsFromNearAndFarAndIsSafeOnHit) {
    // The body is 120 wide, so the blade passes 15 from the twin's side.
    writeFile(file, chopperFile(0.75F).binary());
    imports::ModelOptions options = proposed();
    options.character = "hero";
    options.addsScenario = true;
    take(options);
    const model::Scenario& scenario = *project.scenarios.at(0);
    const Fixed start = std::get<Fixed>(*findEntry(scenario.units.at(1).variables, "x"));
    for (const Fixed distance : {project.characters[0]->body->width, start, start + 15}) {
        World world(bundleOf(project), 0, scenario.arena);
        const UnitId player = world.spawn("hero", "player").unit;
        const UnitId twin = world.spawn("hero", "twin").unit;
        world.set(twin, "x", distance);
        world.send(player, "attack");
        do {
            world.step();
        } while (world.state(player) == Name("attack") && world.tick() < 200);
        EXPECT_EQ(world.get(twin, "hp"), 90) << distance.toString();
        EXPECT_EQ(world.state(twin), "hurt");
    }
}

TEST(ModelGuesses, ShowAShieldRatherThanASecondWeapon) {
    GltfFile file;
    const int positions = file.addAccessor({0, 0, 0, 0, 1, 0, 0.1F, 0, 0}, 3);
    file.add("meshes",
             R"("primitives": [{"attributes": {"POSITION": )" + std::to_string(positions) + "}}]");
    file.add("nodes", R"("name": "handslot.l", "children": [2, 3, 4])");
    file.add("nodes", R"("name": "handslot.r", "children": [5, 6])");
    for (const std::string name : {"Sword_Offhand", "Shield", "Buckler", "Sword", "Axe"}) {
        file.add("nodes", R"("mesh": 0, "name": ")" + name + '"');
    }
    EXPECT_THAT(imports::guessHiddenMeshes(*gltf::readAsset(file.text())),
                ElementsAre("Sword_Offhand", "Buckler", "Axe"));
}

TEST(ModelGuesses, TellTheUnitFromTheHeight) {
    for (const auto& [height, scale] :
         {std::pair("0.018", "10000"), {"1.8", "100"}, {"79", "1"}, {"1800", "0.1"}}) {
        GltfFile file;
        file.add("nodes", "");
        file.add("nodes", std::string(R"("translation": [0, )") + height + ", 0]");
        EXPECT_EQ(imports::guessScale(*gltf::readAsset(file.text())).toString(), scale);
    }
}

TEST_F(ModelImport, NeitherALimbNorSwayingHipsAreTheRootBone) {
    GltfFile inPlace = chainFile(5, 0, 2);
    inPlace.addClip("reach", {{4, "translation", {0, 1}, {0, 0, 0, 0, 0, 1}}});
    inPlace.addClip("sway", {{1, "translation", {0, 1, 2}, {0, 0, 0, 1, 0, 0, 0, 0, 0}}});
    writeFile(file, inPlace.binary());
    const imports::ModelOptions options = proposed();
    EXPECT_EQ(options.rootBone, "");
    EXPECT_FALSE(*findEntry(options.skills, "reach"));
    EXPECT_TRUE(*findEntry(options.skills, "sway"));
    inPlace.addClip("walk", {{1, "translation", {0, 1}, {0, 0, 0, 0, 0, 1}}});
    writeFile(file, inPlace.binary());
    EXPECT_EQ(proposed().rootBone, "node_1");
}

} // namespace
} // namespace waza::test
