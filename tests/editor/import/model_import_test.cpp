#include "core/edit/objects.h"
#include "core/edit/templates/templates.h"
#include "core/gltf/cache.h"
#include "core/io/save/save.h"
#include "editor/browser/problems_panel.h"
#include "tests/editor/harness/panel_bench.h"
#include "tests/editor/import/import_bench.h"
#include "tests/support/gltf_files.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// The fighter's skeleton with no meshes, and a clip that moves `bone`.
GltfFile clipFileOf(const std::string& clip, const std::string& bone = "hips") {
    GltfFile file;
    file.add("nodes", R"("name": ")" + bone + '"');
    file.addClip(clip, {{0, "translation", {0, 1}, {0, 1, 0, 0, 0.5F, 0}}});
    return file;
}

void tick(QAbstractItemView& view, int row) {
    const QRect cell = view.visualRect(view.model()->index(row, 0));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
}

bool notesSay(QWidget& dialog, const char* words) {
    return QTest::qWaitFor([&] { return notesOf(dialog).find(words) != std::string::npos; });
}

struct ModelImport : testing::Test, ImportBench {
    ModelImport() {
        writeFile(source, fighterFile().binary());
        create_directories(folder / "game");
    }

    void import(const std::filesystem::path& file, const Answer& answer = confirm) {
        press("Ctrl+Shift+I", {choosing(file), answer});
        document().jobs().finish();
    }
    void save() { press("Ctrl+S", {choosing(folder / "game/project.json")}); }

    const model::Model& fighter() { return *project().models.at(0); }
    editor::Models& models() { return window.workspace().models; }
    /// The fighter has no clips to run, jump, flinch or die with.
    int statesWithoutArt() {
        document().jobs().finish();
        return static_cast<int>(
            std::ranges::count(compiler().problems(), "no-art", &Diagnostic::code));
    }
    /// Beside those.
    int problemCount() {
        document().jobs().finish();
        const auto& panel = find<editor::ProblemsPanel>();
        return panel.count(Severity::Error) + panel.count(Severity::Warning) - statesWithoutArt();
    }

    static void attachHit(model::Project& project, const char* skill, const char* bone) {
        model::HitBoxClip hit;
        hit.end = 10;
        hit.shape.solid.sphere = model::Sphere{.radius = 80};
        hit.hit.stun.text = "10";
        hit.shape.bone = bone;
        edit::open<model::Skill>(project, model::findNamed(project.skills, skill)->id)
            ->tracks.emplace_back()
            .items = std::vector{hit};
    }
    void attachHit(const char* skill, const char* bone) {
        document().edit(
            "Hit", [=](model::Project& it, editor::Selection&) { attachHit(it, skill, bone); });
    }

    /// The fighter as a text, with its buffer beside it.
    std::filesystem::path writeInParts(const std::string& place, float attackSeconds = 0.5F) {
        const GltfFile file = fighterFile(attackSeconds);
        writeFile(folder / place / "fighter.gltf", file.text("fighter.bin"));
        writeFile(folder / place / "fighter.bin", file.buffer);
        return folder / place / "fighter.gltf";
    }
    double attackSecondsInTheFile() {
        document().jobs().finish();
        const editor::ModelHandle loaded = models().find("fighter");
        return loaded ? loaded->clips.at("Attack")->seconds : 0;
    }

    std::filesystem::path source = folder / "art/fighter.glb";
};

TEST_F(ModelImport, ADropMakesACharacterInAnArenaAndOpensItsAttackInOneStep) {
    drop({source}, {confirm}, "Imported fighter.glb");
    EXPECT_EQ(problemCount(), 0);
    EXPECT_EQ(statesWithoutArt(), 4);
    EXPECT_EQ(document().skill()->name, "Attack");
    EXPECT_EQ(document().character()->model, "fighter");
    EXPECT_EQ(document().character()->body.value_or(Box()).height, 180);
    EXPECT_EQ(document().scenario()->arena.kind, ArenaKind::ThreeD);
    ASSERT_NE(transport().scenario(), nullptr);
    EXPECT_EQ(transport().scenario()->arena.kind, ArenaKind::ThreeD);
    EXPECT_NE(models().ofSkill(*document().skill()), nullptr);
    press("Ctrl+Z");
    EXPECT_TRUE(project().models.empty());
    EXPECT_FALSE(document().undoStack().canUndo());
}

TEST_F(ModelImport, TheNewScenarioLandsAHitOnABoneInAnExportWithNoModel) {
    import(source);
    document().edit("Attack", [](model::Project& it, editor::Selection&) {
        it.scenarios[0].edit().script = {{.tick = 10, .unit = "player", .send = "attack"}};
        edit::open<model::Skill>(it, model::findNamed(it.skills, "Attack")->id)->tracks.resize(1);
    });
    const auto simulated = [&](const char* bundle) {
        press("Ctrl+E", {choosing(folder / bundle)});
        std::filesystem::remove_all(folder / "models");
        const ProgramRun run =
            runProgram("waza", {"simulate", folder / bundle, "--scenario", "main"});
        EXPECT_EQ(run.status, 0) << run.errors;
        return run.output;
    };
    EXPECT_THAT(simulated("before.json"), testing::Not(HasSubstr("hurt")));
    attachHit("Attack", "hand.slot");
    EXPECT_THAT(simulated("after.json"), HasSubstr("hurt"));
}

TEST_F(ModelImport, TheDialogPlaysPausesAndTurns) {
    import(source, [](QWidget& dialog) {
        QWidget& player = *dialog.findChild<QWidget*>("modelPlayer");
        const auto stage = [&] {
            return player.grab(player.rect().adjusted(0, 40, 0, -40)).toImage();
        };
        const auto changesAfter = [&](const std::function<void()>& act) {
            const QImage before = stage();
            act();
            return QTest::qWaitFor([&] { return stage() != before; });
        };
        const auto settle = [&] {
            for (QImage last; last != stage();) {
                last = stage();
                QTest::qWait(150);
            }
        };
        test::press("Down");
        EXPECT_TRUE(changesAfter([] {}));
        EXPECT_TRUE(changesAfter([] {}));
        QTest::mouseClick(&player, Qt::LeftButton);
        settle();
        EXPECT_TRUE(changesAfter([&] { dragMouse(&player, {50, 100}, {200, 120}); }));
        settle();
        EXPECT_TRUE(changesAfter([] { test::press("Right, Right, Right"); }));
        test::press("Esc");
    });
    EXPECT_FALSE(document().undoStack().canUndo());
}

TEST_F(ModelImport, EveryChoiceReachesTheProject) {
    import(source, [](QWidget& dialog) {
        QTest::mouseClick(buttonOf(dialog, "None"), Qt::LeftButton);
        QTest::keyClicks(dialog.findChild<QLineEdit*>("modelFilter"), "rol");
        QTest::mouseClick(buttonOf(dialog, "All"), Qt::LeftButton);
        auto* scale = dialog.findChild<QDoubleSpinBox*>("modelScale");
        QTest::keySequence(scale, QKeySequence::SelectAll);
        QTest::keyClicks(scale, "50");
        const auto* height = dialog.findChild<QLabel*>("modelHeight");
        EXPECT_TRUE(QTest::qWaitFor([&] { return height->text() == u"It is 90 cm tall."; }));
        QTest::keyClick(dialog.findChild<QComboBox*>("modelForward"), Qt::Key_Down);
        QTest::keyClick(dialog.findChild<QComboBox*>("modelRoot"), Qt::Key_Home);
        tick(*dialog.findChild<QListWidget*>("modelMeshes"), 0);
        QTest::keyClicks(dialog.findChild<QComboBox*>("modelCharacter"), "_red");
        QTest::keyClick(dialog.findChild<QCheckBox*>("modelAddsScenario"), Qt::Key_Space);
        EXPECT_TRUE(notesSay(dialog, "New character 'fighter_red'"));
        confirm(dialog);
    });
    EXPECT_THAT(model::namesOf(project().skills),
                ElementsAre("attack", "idle", "Roll", "fighter_red_jump", "fighter_red_attack"));
    EXPECT_EQ(fighter().scale, 50);
    EXPECT_EQ(fighter().forward, model::ForwardAxis::MinusZ);
    EXPECT_EQ(fighter().rootBone, "");
    EXPECT_THAT(fighter().hiddenMeshes, ElementsAre("axe", "sword"));
    EXPECT_EQ(document().character()->name, "fighter_red");
    EXPECT_THAT(model::namesOf(project().scenarios), ElementsAre("main"));
}

TEST_F(ModelImport, ClipsOfOtherFilesAreAddedUnlessTheirSkeletonDiffers) {
    writeFile(folder / "art/duck.glb", clipFileOf("Duck").binary());
    writeFile(folder / "art/wag.glb", clipFileOf("Wag", "tail").binary());
    const Answer adding = [](QWidget& dialog) {
        QTest::mouseClick(buttonOf(dialog, "Add Clips"), Qt::LeftButton);
        QTest::mouseClick(buttonOf(dialog, "Add Clips"), Qt::LeftButton);
        EXPECT_EQ(dialog.findChild<QTreeWidget*>()->currentItem()->text(0), "Duck");
        confirm(dialog);
    };
    press("Ctrl+Shift+I",
          {choosing(source), adding, choosing(folder / "art/wag.glb"),
           clicking("OK", "move no bone of the model"), choosing(folder / "art/duck.glb")});
    EXPECT_THAT(model::namesOf(fighter().clips), ElementsAre("Idle", "Attack", "Roll", "Duck"));
    EXPECT_THAT(model::namesOf(project().skills), Contains("Duck"));
}

TEST_F(ModelImport, DroppedFilesAreSortedIntoModelsTheirPartsAndTheirClips) {
    const std::filesystem::path text = writeInParts("parts");
    writeFile(folder / "art/duck.glb", clipFileOf("Duck").binary());
    writeFile(folder / "art/bow.glb", clipFileOf("Bow").binary());
    writeFile(folder / "art/snake.glb", chainFile(3, 1, 4).binary());
    drop({folder / "art/duck.glb", folder / "parts/fighter.bin", text, folder / "art/snake.glb"},
         {confirm, confirm}, "Imported snake.glb");
    EXPECT_THAT(model::namesOf(project().models), ElementsAre("fighter", "snake"));
    drop({folder / "art/bow.glb"}, {confirm}, "Imported fighter.gltf");
    EXPECT_THAT(model::namesOf(fighter().clips),
                ElementsAre("Idle", "Attack", "Roll", "Duck", "Bow"));
    EXPECT_THAT(model::namesOf(project().characters), ElementsAre("fighter", "snake"));
    EXPECT_EQ(problemCount(), 0);
}

TEST_F(ModelImport, BadFilesGetTheirMessagesAndAMissingTextureOnlyAWarning) {
    writeFile(folder / "cut.glb", fighterFile().binary().substr(0, 300));
    writeFile(folder / "hero.fbx", "Kaydara FBX Binary  ");
    GltfFile bare = fighterFile();
    bare.add("images", R"("uri": "skin.png")");
    bare.add("textures", R"("source": 0)");
    bare.add("materials", R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})");
    writeFile(folder / "bare.glb", bare.binary());
    const Answer reading = [](QWidget& dialog) {
        EXPECT_TRUE(notesSay(dialog, "skin.png"));
        confirm(dialog);
    };
    drop({folder / "cut.glb", folder / "hero.fbx", folder / "bare.glb"},
         {clicking("OK", "cut.glb"), clicking("OK", "Blender"), reading}, "Imported bare.glb");
    EXPECT_THAT(model::namesOf(project().models), ElementsAre("bare"));
}

TEST_F(ModelImport, ImportingAgainKeepsTheTuningAndSaysWhatChanged) {
    import(source);
    attachHit("Attack", "hand.slot");
    document().edit("Drop", [](model::Project& it, editor::Selection&) {
        std::erase(it.characters.back().edit().skills, "Roll");
        const ObjectId other = edit::addCharacter(it, edit::CharacterTemplate::Empty);
        edit::open<model::Character>(it, other)->skills = {"Roll"};
        edit::open<model::Character>(it, other)->body.reset();
    });
    const int steps = document().undoStack().count();
    import(source, [](QWidget& dialog) {
        EXPECT_EQ(dialog.windowTitle(), "Import fighter.glb Again");
        EXPECT_TRUE(notesSay(dialog, "stay as they are"));
        confirm(dialog);
    });
    EXPECT_EQ(document().undoStack().count(), steps);

    writeFile(source, fighterFile(0.75F).binary());
    ASSERT_TRUE(says("Imported fighter.glb again"));
    EXPECT_THAT(notesOf(find<QDialog>("importChanges")),
                HasSubstr("'Attack': your timing is kept"));
    EXPECT_EQ(model::findNamed(project().skills, "Attack")->tracks.size(), 4U);
    EXPECT_EQ(attackSecondsInTheFile(), 0.75);
    EXPECT_EQ(problemCount(), 0);
    document().undoStack().undo();
    EXPECT_EQ(attackSecondsInTheFile(), 0.5);
    EXPECT_EQ(problemCount(), 0);
}

TEST_F(ModelImport, AFileThatChangedWhileTheProjectWasClosedIsBakedByOneClick) {
    import(source);
    save();
    press("Ctrl+N");
    writeFile(folder / "game/models/fighter.glb", fighterFile(0.75F).binary());
    open(folder / "game/project.json");
    EXPECT_EQ(problemCount(), 1);
    EXPECT_FALSE(document().undoStack().canUndo());
    press("F4");
    auto& button = find<QPushButton>("bakeAgain");
    ASSERT_TRUE(button.isVisible());
    QTest::mouseClick(&button, Qt::LeftButton);
    EXPECT_EQ(problemCount(), 0);
    EXPECT_FALSE(button.isVisible());
}

TEST_F(ModelImport, AnAbsentFileIsAWarningUntilItIsBack) {
    import(source);
    attachHit("Attack", "hand.slot");
    save();
    std::filesystem::rename(folder / "game/models/fighter.glb", folder / "aside.glb");
    EXPECT_TRUE(QTest::qWaitFor([&] { return problemCount() == 1; }));
    EXPECT_EQ(models().find("fighter"), nullptr);
    press("Ctrl+E", {choosing(folder / "bundle.json")});
    EXPECT_THAT(readFile(folder / "bundle.json"), HasSubstr("\"hand.slot\": ["));
    std::filesystem::rename(folder / "aside.glb", folder / "game/models/fighter.glb");
    EXPECT_TRUE(QTest::qWaitFor([&] { return problemCount() == 0; }));
    EXPECT_NE(models().find("fighter"), nullptr);
    EXPECT_TRUE(document().undoStack().isClean());
}

TEST_F(ModelImport, AModelAndItsBufferStayTogetherWhereOneOfTheirPlacesIsTaken) {
    import(writeInParts("parts"));
    for (const char* place : {"game", "copy"}) {
        writeFile(folder / place / "models/fighter/fighter.bin", "another model's");
    }
    save();
    EXPECT_EQ(fighter().file, "models/fighter_2/fighter.gltf");
    EXPECT_EQ(attackSecondsInTheFile(), 0.5);

    press("Ctrl+Shift+S", {choosing(folder / "copy/project.json")});
    EXPECT_EQ(readFile(folder / "copy/models/fighter_2/fighter.bin"), fighterFile().buffer);
    writeFile(folder / "third/models/fighter_2/fighter.bin", "another model's");
    press("Ctrl+Shift+S", {choosing(folder / "third/project.json")});
    EXPECT_EQ(fighter().file, "../copy/models/fighter_2/fighter.gltf");
    EXPECT_EQ(attackSecondsInTheFile(), 0.5);
    EXPECT_EQ(problemCount(), 0);
    EXPECT_TRUE(document().undoStack().isClean());
}

TEST_F(ModelImport, TwoPeopleWhoBakeForDifferentSkillsHaveNoConflict) {
    import(source);
    save();
    const io::ProjectFile base = window.files().onDisk();
    attachHit("Roll", "hips");
    const model::Project theirs = project();
    press("Ctrl+Z");
    attachHit("Attack", "hand.slot");
    // With no file to bake from, only the merge can keep both paths.
    std::filesystem::remove(folder / "game/models/fighter.glb");
    ASSERT_TRUE(io::saveProject(theirs, base.path, base));
    ASSERT_TRUE(says("Reloaded"));
    EXPECT_NE(findEntry(model::findNamed(fighter().clips, "Roll")->paths, "hips"), nullptr);
    EXPECT_NE(findEntry(model::findNamed(fighter().clips, "Attack")->paths, "hand.slot"), nullptr);
    document().jobs().finish();
    EXPECT_FALSE(hasErrors(compiler().problems()));
}

} // namespace
} // namespace waza::test
