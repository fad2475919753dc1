#include "core/edit/objects.h"
#include "core/import/models/model_import.h"
#include "editor/common/pose_painter.h"
#include "editor/common/workspace.h"
#include "tests/support/files.h"
#include "tests/support/gltf_files.h"

#include <QCoreApplication>
#include <QSignalSpy>
#include <QWidget>

#include <gtest/gtest.h>

namespace waza::editor {
namespace {

class ModelsTest : public testing::Test {
protected:
    ModelsTest() {
        test::writeFile(file, test::fighterFile().binary());
        gltf::ModelCache cache;
        imports::ModelOptions options =
            *imports::proposeOptions({}, folder.path(), file, {}, cache);
        options.character = "hero";
        imported = imports::importModel({}, folder.path(), options, cache)->project;
    }

    void open(const model::Project& project) {
        document.reset(project, folder / "project.json");
        document.jobs().finish();
    }

    static model::Skill& attackOf(model::Project& project) {
        return *edit::open<model::Skill>(project, model::findNamed(project.skills, "Attack")->id);
    }

    static Document::Edit hitOn(const std::string& bone, Fixed radius = 10) {
        return [=](model::Project& project, Selection&) {
            model::HitBoxClip hit;
            hit.end = 10;
            hit.shape.solid.sphere = model::Sphere{.radius = radius};
            hit.shape.bone = bone;
            attackOf(project).tracks.resize(2);
            attackOf(project).tracks.back().items = std::vector{hit};
        };
    }

    const model::Model& fighter() const { return *document.project().models.front(); }
    const model::BonePath* pathOf(const std::string& bone) const {
        return findEntry(model::findNamed(fighter().clips, "Attack")->paths, bone);
    }
    bool compiles() {
        document.jobs().finish();
        return !hasErrors(workspace.compiler.problems());
    }
    void changeFile() {
        test::writeFile(file, test::fighterFile(0.75F).binary());
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) +
                                                   std::chrono::seconds(2));
    }

    test::TempFolder folder;
    std::filesystem::path file = folder / "fighter.glb";
    model::Project imported;
    QWidget window;
    Workspace workspace{window};
    Document& document = workspace.document;
    Models& models = workspace.models;
};

TEST_F(ModelsTest, AModelLoadsOnAnotherThreadAndKeepsItsAddressThroughABake) {
    const QSignalSpy changes(&models, &Models::changed);
    document.reset(imported, folder / "project.json");
    EXPECT_TRUE(models.isLoading());
    EXPECT_EQ(models.find("fighter"), nullptr);
    document.jobs().finish();
    const ModelHandle loaded = models.ofCharacter(*document.character());
    ASSERT_NE(loaded, nullptr);
    EXPECT_EQ(changes.count(), 1);
    document.edit("Hit", hitOn("hand.slot"));
    EXPECT_EQ(models.ofSkill(*document.skill()), loaded);
    EXPECT_EQ(changes.count(), 1);
}

TEST_F(ModelsTest, TheBakeIsPartOfTheEditEvenBeforeTheModelHasLoaded) {
    document.reset(imported, folder / "project.json");
    document.edit("Hit", hitOn("hand.slot"));
    EXPECT_NE(pathOf("hand.slot"), nullptr);
    EXPECT_TRUE(compiles());
    document.edit("Hit", hitOn("hips"));
    EXPECT_EQ(pathOf("hand.slot"), nullptr);
    EXPECT_NE(pathOf("hips"), nullptr);
    EXPECT_EQ(document.undoStack().count(), 2);
    document.undoStack().setIndex(0);
    EXPECT_TRUE(sameValue(viewOf(document.project()), viewOf(imported)));
}

TEST_F(ModelsTest, ADragBakesOnce) {
    open(imported);
    document.drag(hitOn("hand.slot", 5));
    const Shared<model::Model> first = document.project().models.front();
    EXPECT_TRUE(compiles());
    document.drag(hitOn("hand.slot", 6));
    document.commitDrag("Hit");
    EXPECT_EQ(&fighter(), first.get());
    EXPECT_EQ(document.undoStack().count(), 1);
}

TEST_F(ModelsTest, DraggingTheScaleMovesThePaths) {
    open(imported);
    document.edit("Hit", hitOn("hand.slot"));
    const double height = pathOf("hand.slot")->front().z.toDouble();
    const ModelHandle small = models.find("fighter");
    document.drag([](model::Project& it, Selection&) { it.models.front().edit().scale = 200; });
    document.commitDrag("Scale");
    EXPECT_NEAR(pathOf("hand.slot")->front().z.toDouble(), 2 * height, 0.01);
    EXPECT_NE(models.find("fighter"), small);
    EXPECT_TRUE(models.problems().empty());
}

TEST_F(ModelsTest, ASkillIsPreviewedWithNoCharacterAndBakedOnceOnePlaysIt) {
    gltf::ModelCache cache;
    imports::ModelOptions options = *imports::proposeOptions({}, folder.path(), file, {}, cache);
    options.character.clear();
    open(imports::importModel({}, folder.path(), options, cache)->project);
    ASSERT_TRUE(document.project().characters.empty());
    document.edit("Hit", hitOn("hand.slot"));
    document.select({model::findNamed(document.project().skills, "Attack")->id});
    EXPECT_TRUE(compiles());
    EXPECT_EQ(pathOf("hand.slot"), nullptr);
    ASSERT_NE(workspace.transport.run(), nullptr);
    const model::Project& played = workspace.transport.run()->bundle().tables().source;
    EXPECT_FALSE(model::findNamed(played.models.front()->clips, "Attack")->paths.empty());
    EXPECT_NE(models.ofSkill(*document.skill()), nullptr);

    document.edit("Add", [&](model::Project& it, Selection&) {
        model::Character hero{.name = "hero", .model = "fighter", .entry = "attack"};
        hero.states.push_back({.name = "attack", .play = {{.skill = "Attack"}}});
        it.characters.emplace_back(hero);
        model::giveIds(it);
    });
    EXPECT_NE(pathOf("hand.slot"), nullptr);
}

TEST_F(ModelsTest, AChangedFileIsReportedAndTakenOnlyWhenAsked) {
    changeFile();
    open(imported);
    document.edit("Resize", [](model::Project& it, Selection&) { attackOf(it).length = 40; });
    EXPECT_EQ(&fighter(), imported.models.front().get());
    ASSERT_EQ(models.problems().size(), 1U);
    EXPECT_EQ(models.problems().front().code, "stale-bake");
    EXPECT_TRUE(models.needsBake());
    EXPECT_TRUE(models.bakeAgain().empty());
    EXPECT_EQ(model::findNamed(fighter().clips, "Attack")->seconds.toDouble(), 0.75);
    EXPECT_FALSE(models.needsBake());
    document.undoStack().undo();
    EXPECT_TRUE(models.needsBake());
}

TEST_F(ModelsTest, WithTheFileAbsentNoPathIsLost) {
    open(imported);
    document.edit("Hit", hitOn("hand.slot"));
    std::filesystem::remove(file);
    open(model::Project(document.project()));
    EXPECT_EQ(models.find("fighter"), nullptr);
    document.edit("Cut", [](model::Project& it, Selection&) { attackOf(it).tracks.pop_back(); });
    document.edit("Hit", hitOn("hand.slot"));
    EXPECT_NE(pathOf("hand.slot"), nullptr);
    EXPECT_TRUE(compiles());
}

TEST_F(ModelsTest, AThumbnailIsDrawnOnceAndShowsItsPose) {
    open(imported);
    const auto at = [&](double seconds) {
        return workspace.poses.at(models.find("fighter"), "Attack", seconds, {48, 48});
    };
    const auto draw = [&](double seconds) {
        at(seconds);
        QCoreApplication::processEvents();
        document.jobs().finish();
        return at(seconds);
    };
    EXPECT_TRUE(at(0).isNull());
    const QImage first = draw(0);
    EXPECT_EQ(first.size(), QSize(48, 48));
    EXPECT_EQ(at(0.25).cacheKey(), first.cacheKey()) << "the nearest stands in";
    EXPECT_NE(draw(0.25), first);
    EXPECT_EQ(at(0).cacheKey(), first.cacheKey());
}

/// A square in the file's x and y that faces its +z, which is forward.
gltf::Primitive squareAt(float z, int material) {
    gltf::Primitive square{.indices = {0, 1, 2, 0, 2, 3}, .material = material};
    for (const glm::vec2 uv : {glm::vec2(0, 1), {1, 1}, {1, 0}, {0, 0}}) {
        square.vertices.push_back({{uv.x - 0.5F, 0.5F - uv.y, z}, {0, 0, 1}, uv});
    }
    return square;
}

TEST(PosePainter, ShowsTheNearestFrontFaceWithItsTextureTheRightWayRound) {
    const auto asset = std::make_shared<gltf::Asset>();
    asset->nodes = {{.name = "node", .end = 1}};
    asset->images = {{2, 2, {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 0, 0}, {0, 0, 0, 0}}}};
    asset->materials = {{.image = 0, .alpha = gltf::AlphaMode::Mask, .isUnlit = true},
                        {.colour = {0, 0, 1, 1}}};
    asset->meshes = {{.primitives = {squareAt(0.1F, 0), squareAt(0, 1)}}};
    const gltf::LoadedModel model{asset, gltf::Rig(*asset, {}), {}, {asset->meshes.data()}};
    const auto seenFrom = [&](float yaw) {
        return drawPose(model, model.rig.restPose(), {yaw, 0, {0, 0, 0}, 200}, {40, 40});
    };
    const QImage front = seenFrom(90);
    EXPECT_GT(front.pixelColor(15, 15).red(), 250);
    EXPECT_GT(front.pixelColor(25, 15).green(), 250);
    const QColor shaded = front.pixelColor(20, 25);
    EXPECT_EQ(shaded.red() + shaded.green(), 0);
    EXPECT_NEAR(shaded.blue(), 228, 3);
    EXPECT_EQ(front.pixelColor(5, 5).alpha(), 0);
    EXPECT_EQ(seenFrom(270).pixelColor(20, 25).alpha(), 0);
}

} // namespace
} // namespace waza::editor
