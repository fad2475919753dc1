#include "core/io/save/save.h"

#include "core/io/files.h"
#include "tests/core/io/reading.h"

namespace waza::test {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::Not;

class Save : public testing::Test {
protected:
    /// Saves `project` in place, and expects it to load again as it is.
    void saveAndReload() {
        const Result<io::ProjectFile> saved = io::saveProject(project, file.path, file);
        ASSERT_THAT(saved.diagnostics, IsEmpty());
        file = *saved;
        EXPECT_TRUE(sameProject(loadClean(file.path).project, project));
    }

    /// Loads it again, faults and all.
    void reopen() {
        file = io::loadProject(folder).value.value();
        project = file.project;
    }

    /// The files that differ from `before`, or that only one side has.
    std::set<std::string> touched() const {
        std::set<std::string> names;
        const auto now = contentsOf(folder);
        for (const auto& [these, others] : {std::pair(&now, &before), std::pair(&before, &now)}) {
            for (const auto& [name, bytes] : *these) {
                if (!others->contains(name) || others->at(name) != bytes) {
                    names.insert(name);
                }
            }
        }
        return names;
    }

    void addSkill(const std::string& name) { project.skills.emplace_back().edit().name = name; }

    /// Changes a file, adds two, one in a new folder, and removes one.
    void editMuch() {
        project.skills[0].edit().length = 99;
        project.skills.pop_back();
        addSkill("kick");
        project.scenarios.emplace_back().edit().name = "main";
    }

    TempFolder temp;
    fs::path folder = temp / "game";
    io::ProjectFile file = loadClean(writeSplitProject(folder));
    model::Project project = file.project;
    std::map<std::string, std::string> before = contentsOf(folder);
};

TEST_F(Save, LeavesUntouchedFilesAlone) {
    saveAndReload();
    EXPECT_THAT(touched(), IsEmpty());
    project.skills[0].edit().length = 20;
    saveAndReload();
    EXPECT_THAT(touched(), ElementsAre("skills/slash.json"));
}

TEST_F(Save, OneEditChangesOnlyItsOwnLine) {
    project.skills[0].edit().length = 20;
    saveAndReload();
    std::string expected = readFile(folder / "skills/slash.json");
    expected.replace(expected.find("\"frame\": 9"), 10, "\"frame\": 3");
    std::get<std::vector<model::EventKey>>(project.skills[0].edit().tracks[0].items)[1].frame = 3;
    saveAndReload();
    EXPECT_EQ(readFile(folder / "skills/slash.json"), expected);
}

TEST_F(Save, SplitsInlineEntriesOnceThereIsAnEdit) {
    writeFile(folder / "project.json", projectWith(R"("skills": [{"name": "a"}, {"name": "b"}])"));
    before = contentsOf(folder);
    reopen();
    saveAndReload();
    EXPECT_THAT(touched(), IsEmpty());
    project.skills[0].edit().loop = true;
    saveAndReload();
    EXPECT_THAT(touched(), ElementsAre("project.json", "skills/a.json", "skills/b.json"));
}

TEST_F(Save, ARenamedEntryKeepsItsFileAndACopyGetsItsOwn) {
    project.skills.insert(project.skills.begin(), project.skills[1]);
    project.skills[0].edit().name = "copy";
    model::clearIds(slotOf(project.skills[0]));
    project.skills[1].edit().name = "cut";
    saveAndReload();
    EXPECT_THAT(touched(), ElementsAre("project.json", "skills/copy.json", "skills/slash.json"));
}

TEST_F(Save, RemovesTheFileOfADeletedEntryAndUndoBringsItBack) {
    const model::Project whole = project;
    project.skills.pop_back();
    saveAndReload();
    EXPECT_FALSE(fs::exists(folder / "skills/dash.json"));
    project = whole;
    saveAndReload();
    EXPECT_TRUE(fs::exists(folder / "skills/dash.json"));
}

TEST_F(Save, NeverRemovesAFileOutsideTheProject) {
    writeFile(temp / "common.json", R"({"name": "common"})");
    writeFile(folder / "project.json", projectWith(R"("skills": ["../common.json"])"));
    reopen();
    project.skills.clear();
    saveAndReload();
    EXPECT_TRUE(fs::exists(temp / "common.json"));
}

TEST_F(Save, ANameNeverDecidesWhereAFileGoes) {
    writeFile(folder / "skills/Notes.json", "someone's own");
    before = contentsOf(folder);
    for (const char* name : {"../x", "CON", "Slash", "", "notes", "a:b*", "斩击", "É", "é"}) {
        addSkill(name);
    }
    addSkill(std::string(300, 'z'));
    saveAndReload();
    EXPECT_THAT(touched(), testing::UnorderedElementsAre(
                               "project.json", "skills/x.json", "skills/CON_.json",
                               "skills/Slash-2.json", "skills/unnamed.json", "skills/notes-2.json",
                               "skills/a_b_.json", "skills/斩击.json", "skills/É.json",
                               "skills/é-2.json", "skills/" + std::string(64, 'z') + ".json"));
}

TEST_F(Save, AProjectWithCompileErrorsStaysWhole) {
    model::Character& character = project.characters[0].edit();
    character.name = character.entry = "";
    character.transitions.emplace_back().when = {"hp <"};
    model::WindowClip backward;
    backward.start = 9;
    backward.end = 2;
    project.skills[1].edit().tracks.emplace_back().items = std::vector{backward};
    addSkill("slash");
    saveAndReload();
    saveAndReload();
}

TEST_F(Save, ABrokenFileKeepsItsBytesAndItsPlace) {
    writeFile(folder / "skills/slash.json", "<<<<<<< HEAD");
    reopen();
    addSkill("slash");
    ASSERT_TRUE(io::saveProject(project, file.path, file));
    EXPECT_EQ(readFile(folder / "skills/slash.json"), "<<<<<<< HEAD");
    EXPECT_THAT(readFile(file.path), HasSubstr(R"("skills/slash.json",
    "skills/dash.json",
    "skills/slash-2.json")"));
}

TEST_F(Save, AnEditedEntryWithAFaultMovesToANewFile) {
    const std::string faulty = R"({"name": "slash", "tracks": {"precious": 1}})";
    writeFile(folder / "skills/slash.json", faulty);
    reopen();
    project.skills[0].edit().loop = true;
    EXPECT_THAT(summary(io::saveProject(project, file.path, file).diagnostics),
                ElementsAre("faulty-file 0:0"));
    EXPECT_EQ(readFile(folder / "skills/slash.json"), faulty);
    EXPECT_TRUE(sameProject(loadClean(folder).project, project));
}

TEST_F(Save, AMainFileWithAFaultIsNeverOverwritten) {
    writeFile(folder / "project.json", projectWith(R"("statuses": {"precious": 1})"));
    before = contentsOf(folder);
    reopen();
    addSkill("kick");
    EXPECT_FALSE(io::saveProject(project, file.path, file));
    EXPECT_THAT(touched(), IsEmpty());
    EXPECT_TRUE(io::saveProject(project, folder / "other.json", file));
}

TEST_F(Save, AnotherProgramsChangeIsOverwrittenOnlyOnRequest) {
    writeFile(folder / "skills/slash.json", R"({"name": "theirs"})");
    project.skills[0].edit().loop = true;
    EXPECT_THAT(summary(io::saveProject(project, file.path, file).diagnostics),
                ElementsAre("changed-on-disk 0:0"));
    EXPECT_THAT(readFile(folder / "skills/slash.json"), HasSubstr("theirs"));
    EXPECT_TRUE(io::saveProject(project, file.path, file, {.overwritesChanges = true}));
    EXPECT_TRUE(sameProject(loadClean(folder).project, project));
}

TEST_F(Save, OverwritingLeavesAnotherProgramsChangeToAnUneditedFile) {
    writeFile(folder / "skills/slash.json", R"({"name": "theirs"})");
    writeFile(folder / "skills/dash.json", R"({"name": "also theirs"})");
    project.skills[0].edit().loop = true;
    EXPECT_TRUE(io::saveProject(project, file.path, file, {.overwritesChanges = true}));
    EXPECT_THAT(namesOf(loadClean(folder).project.skills), ElementsAre("slash", "also theirs"));
}

TEST_F(Save, ANewFrameRateRewritesTheFilesThatGiveSeconds) {
    project.fps = 30;
    saveAndReload();
    EXPECT_THAT(touched(), ElementsAre("project.json", "skills/slash.json"));
}

TEST_F(Save, KeepsWindowsLineEnds) {
    writeFile(folder / "skills/dash.json", "{\r\n\"name\": \"dash\"}\r\n");
    reopen();
    project.skills[1].edit().length = 2;
    saveAndReload();
    EXPECT_EQ(readFile(folder / "skills/dash.json"),
              "{\r\n  \"name\": \"dash\",\r\n  \"length\": 2,\r\n  \"tracks\": []\r\n}\r\n");
}

TEST_F(Save, BringsBackAFileThatWasDeletedOutside) {
    fs::remove(folder / "skills/dash.json");
    saveAndReload();
}

TEST_F(Save, SaysWhichCommentsItWouldDrop) {
    project.skills[0].edit().loop = true;
    EXPECT_THAT(io::filesLosingComments(project, file), IsEmpty());
    project.skills[1].edit().loop = true;
    EXPECT_THAT(io::filesLosingComments(project, file), ElementsAre(folder / "skills/dash.json"));
}

TEST_F(Save, SaveAsCopiesTheProjectsImagesAndKeepsOthersReachable) {
    writeFile(temp / "sounds/hit.wav", "sound");
    const fs::path copy = temp / "deep/er/copy.json";
    const Result<io::ProjectFile> saved = io::saveProject(project, copy, file);
    ASSERT_THAT(saved.diagnostics, IsEmpty());
    const model::Project loaded = loadClean(copy).project;
    EXPECT_TRUE(sameProject(loaded, saved->project));
    EXPECT_EQ(loaded.sheets[0]->image, "images/hero.png");
    EXPECT_EQ(readFile(copy.parent_path() / loaded.sheets[0]->image), "picture");
    EXPECT_EQ(readFile(copy.parent_path() / loaded.sounds[0].file), "sound");
    EXPECT_THAT(touched(), IsEmpty());
}

TEST_F(Save, SaveAsOverwritesNoImageOfTheSameName) {
    writeFile(temp / "other/images/hero.png", "another");
    const Result<io::ProjectFile> saved = io::saveProject(project, temp / "other/p.json", file);
    EXPECT_EQ(readFile(temp / "other/images/hero.png"), "another");
    EXPECT_EQ(saved->project.sheets[0]->image, "../game/images/hero.png");
}

TEST_F(Save, ABareTimelineStaysOne) {
    writeFile(folder / "jab.json",
              R"({"tracks": [{"type": "State", "keyframes": [{"time": 2, "state": "a"}]}]})");
    file = loadClean(folder / "jab.json");
    project = file.project;
    project.skills[0].edit().tracks[0].locked = true;
    saveAndReload();
    EXPECT_EQ(readFile(file.path), R"({
  "requires": [
    "version_2"
  ],
  "length": 120,
  "tracks": [
    {
      "type": "State",
      "locked": true,
      "keyframes": [
        {"time": 2.0, "frame": 120, "state": "a"}
      ]
    }
  ]
}
)");
}

TEST_F(Save, AReadOnlyFileFailsItAndNothingChanges) {
    fs::permissions(folder / "skills/slash.json", fs::perms::owner_read);
    editMuch();
    const Result<io::ProjectFile> saved = io::saveProject(project, file.path, file);
    EXPECT_FALSE(saved);
    EXPECT_THAT(saved.diagnostics.at(0).message(), HasSubstr("slash.json"));
    EXPECT_THAT(touched(), IsEmpty());
}

TEST_F(Save, KeepsALinkAndThePermissions) {
    constexpr fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    fs::rename(folder / "skills/slash.json", temp / "real.json");
    fs::permissions(temp / "real.json", own);
    fs::create_symlink(temp / "real.json", folder / "skills/slash.json");
    editMuch();
    saveAndReload();
    EXPECT_TRUE(fs::is_symlink(folder / "skills/slash.json"));
    EXPECT_EQ(fs::status(temp / "real.json").permissions(), own);
}

TEST_F(Save, AFullDiskAtAnyStepLeavesItWhollyOldOrWhollyNew) {
    editMuch();
    for (int failing = 0;; ++failing) {
        int step = 0;
        const auto fillDisk = [&](const fs::path& /*next*/) {
            return step++ < failing ? std::error_code()
                                    : std::make_error_code(std::errc::no_space_on_device);
        };
        const auto saved = io::saveProject(project, file.path, file, {.watcher = fillDisk});
        if (saved) {
            EXPECT_GT(failing, 3);
            EXPECT_THAT(summary(saved.diagnostics), ElementsAre("unfinished-save 0:0"));
            EXPECT_TRUE(sameProject(loadClean(folder).project, project));
            file = *saved;
            break;
        }
        ASSERT_THAT(summary(saved.diagnostics), ElementsAre("cannot-write 0:0"));
        ASSERT_THAT(touched(), IsEmpty());
        ASSERT_FALSE(fs::exists(folder / "scenarios"));
    }
    saveAndReload();
    EXPECT_THAT(touched(), ElementsAre("project.json", "scenarios/main.json", "skills/dash.json",
                                       "skills/kick.json", "skills/slash.json"));
}

TEST_F(Save, ADamagedJournalIsNamed) {
    writeFile(folder / ".project.json.journal", "{");
    EXPECT_THAT(summary(io::loadProject(folder).diagnostics), ElementsAre("bad-journal 0:0"));
}

TEST_F(Save, TheRecoveryTextHoldsAllOfTheProject) {
    editMuch();
    project.skills[0].edit().tracks[0].locked = true;
    EXPECT_TRUE(
        sameProject(io::parseProject(io::projectText(project), file.path)->project, project));
}

TEST_F(Save, ACancelLeavesAllOldOrComesTooLate) {
    editMuch();
    // It is cancelled one step later each time, until it goes through.
    int steps = 0;
    for (;; ++steps) {
        ProgressToken progress;
        const auto cancelInTime = [&, left = steps](const fs::path&) mutable {
            if (left-- == 0) {
                progress.stop();
            }
            return std::error_code();
        };
        const auto saved = io::saveProject(project, file.path, file,
                                           {.watcher = cancelInTime, .progress = &progress});
        ASSERT_TRUE(progress.isStopped());
        if (saved) {
            EXPECT_THAT(saved.diagnostics, IsEmpty());
            break;
        }
        ASSERT_THAT(touched(), IsEmpty()) << steps;
    }
    EXPECT_GT(steps, 3);
    EXPECT_TRUE(sameProject(loadClean(file.path).project, project));
}

} // namespace
} // namespace waza::test
