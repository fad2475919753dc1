#include "core/io/files.h"
#include "core/io/save/save.h"
#include "core/io/save/save_lock.h"
#include "tests/core/io/reading.h"

#include <thread>

// What is on the disk after a save was killed, and what becomes of it.
namespace waza::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> hiddenFilesIn(const fs::path& folder) {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : contentsOf(folder)) {
        if (name.starts_with('.') || name.find("/.") != std::string::npos) {
            names.push_back(name);
        }
    }
    return names;
}

/// Whether another thread would have to wait to save it.
bool isLockedForOthers(const fs::path& project) {
    bool isLocked = false;
    std::thread([&] {
        const auto never = [] { return false; };
        isLocked = io::SaveLock(project, io::SaveLock::Scope::Project, never).hasGivenUp();
    }).join();
    return isLocked;
}

class KilledSave : public testing::Test {
protected:
    /// The save changes a file, adds two, one in a new folder, and removes one. Before each of its
    /// steps the folder is copied.
    KilledSave() {
        project.skills[0].edit().length = 99;
        project.skills.pop_back();
        project.skills.emplace_back().edit().name = "kick";
        project.scenarios.emplace_back().edit().name = "main";
        const auto copyFolder = [&](const fs::path& /*next*/) {
            EXPECT_TRUE(isLockedForOthers(file.path));
            moments.push_back(temp / std::to_string(moments.size()));
            fs::copy(temp / "game", moments.back(), fs::copy_options::recursive);
            return std::error_code();
        };
        EXPECT_TRUE(io::saveProject(project, file.path, file, {.watcher = copyFolder}));
        EXPECT_FALSE(isLockedForOthers(file.path));
    }

    static bool isCommitted(const fs::path& moment) {
        return fs::exists(moment / ".project.json.journal");
    }

    /// Committed, with nothing in place yet.
    fs::path justCommitted() const { return *std::ranges::find_if(moments, isCommitted); }

    /// Saves it with no edits, and gives the warnings.
    static Diagnostics settle(const fs::path& moment) {
        const io::ProjectFile found = io::loadProject(moment).value.value();
        const auto saved = io::saveProject(found.project, found.path, found);
        EXPECT_TRUE(saved);
        EXPECT_THAT(hiddenFilesIn(moment), IsEmpty()) << moment;
        EXPECT_TRUE(sameProject(io::loadProject(moment)->project, found.project)) << moment;
        return saved.diagnostics;
    }

    /// As the first release left it, an hour ago.
    fs::path withFirstReleasesJournal() const {
        fs::path moment = justCommitted();
        writeFile(moment / ".project.json.journal", R"({"replace": ["skills/slash.json",
            "skills/kick.json", "scenarios/main.json", "project.json"],
            "remove": ["skills/dash.json"]})");
        const auto then = fs::file_time_type::clock::now() - std::chrono::hours(1);
        for (const auto& [name, bytes] : contentsOf(moment)) {
            fs::last_write_time(moment / name, then);
        }
        return moment;
    }

    const std::string newer = R"({"name": "slash", "length": 7})";
    TempFolder temp;
    io::ProjectFile file = loadClean(writeSplitProject(temp / "game"));
    model::Project project = file.project;
    std::vector<fs::path> moments;
};

TEST_F(KilledSave, IsWhollyOldOrWhollyNewAndTheNextSaveLeavesNoHiddenFile) {
    int newOnes = 0;
    for (const fs::path& moment : moments) {
        const auto before = contentsOf(moment);
        const io::ProjectFile found = loadClean(moment);
        EXPECT_EQ(contentsOf(moment), before);
        newOnes += newOnes > 0 || sameProject(found.project, project) ? 1 : 0;
        EXPECT_TRUE(sameProject(found.project, newOnes > 0 ? project : file.project)) << moment;

        model::Project later = found.project;
        later.fps = 30;
        later.skills[0].edit().loop = true;
        EXPECT_THAT(io::saveProject(later, found.path, found).diagnostics, IsEmpty());
        EXPECT_TRUE(sameProject(loadClean(moment).project, later)) << moment;
        EXPECT_THAT(hiddenFilesIn(moment), IsEmpty()) << moment;
        EXPECT_EQ(fs::exists(moment / "skills/dash.json"), newOnes == 0) << moment;
    }
    EXPECT_GT(newOnes, 3);
    EXPECT_GT(std::ssize(moments) - newOnes, 3);
}

TEST_F(KilledSave, ASecondWriterWhoReadBeforeItNeverOverwritesItUnasked) {
    for (const fs::path& moment : moments) {
        const fs::path game = temp / "second";
        fs::remove_all(game);
        const io::ProjectFile read = loadClean(writeSplitProject(game));
        fs::remove_all(game);
        fs::rename(moment, game);
        model::Project expected = isCommitted(game) ? project : read.project;

        model::Project clashing = read.project;
        clashing.skills[0].edit().loop = true;
        if (isCommitted(game)) {
            EXPECT_THAT(summary(io::saveProject(clashing, read.path, read).diagnostics),
                        testing::ElementsAre("changed-on-disk 0:0"));
        }
        model::Project elsewhere = read.project;
        elsewhere.characters[0].edit().name = expected.characters[0].edit().name = "other";
        EXPECT_THAT(io::saveProject(elsewhere, read.path, read).diagnostics, IsEmpty());
        EXPECT_TRUE(sameProject(loadClean(game).project, expected)) << moment;
        EXPECT_THAT(hiddenFilesIn(game), IsEmpty()) << moment;
    }
}

TEST_F(KilledSave, AFileThatChangesAfterwardsWinsAndTheStagedCopyIsKept) {
    const std::string staged = readFile(temp / "game/skills/slash.json");
    int superseded = 0;
    for (const fs::path& moment : moments) {
        const bool wasPending =
            isCommitted(moment) && fs::exists(moment / "skills/.slash.json.staged");
        // Its time is no guide: an archive or a copy may bring an old one.
        const auto time = fs::last_write_time(moment / "skills/slash.json");
        writeFile(moment / "skills/slash.json", newer);
        fs::last_write_time(moment / "skills/slash.json", time);

        const Result<io::ProjectFile> found = io::loadProject(moment);
        EXPECT_EQ(found->project.skills[0]->length, 7) << moment;
        EXPECT_EQ(found->project.skills[1]->name, isCommitted(moment) ? "kick" : "dash");
        for (const Diagnostics& told : {found.diagnostics, settle(moment)}) {
            ASSERT_EQ(told.size(), wasPending ? 1U : 0U) << moment;
            if (wasPending) {
                EXPECT_THAT(told[0].message(), HasSubstr("slash.json.recovered"));
            }
        }
        EXPECT_EQ(readFile(moment / "skills/slash.json"), newer);
        if (wasPending) {
            EXPECT_EQ(readFile(moment / "skills/slash.json.recovered"), staged);
            ++superseded;
        }
    }
    EXPECT_GT(superseded, 0);
}

TEST_F(KilledSave, RemovesNoFileThatANewerProjectFileLists) {
    for (const fs::path& moment : moments) {
        if (fs::exists(moment / "skills/dash.json")) {
            writeFile(moment / "project.json", projectWith(R"("skills": ["skills/dash.json"])"));
            settle(moment);
            EXPECT_THAT(namesOf(loadClean(moment).project.skills), testing::ElementsAre("dash"));
        }
    }
}

TEST_F(KilledSave, NeitherRemovesNorReplacesNorBringsBackWhatOthersHaveChanged) {
    const fs::path moment = justCommitted();
    writeFile(moment / "skills/dash.json", newer);
    EXPECT_THAT(io::loadProject(moment).diagnostics.at(0).message(), HasSubstr("not deleted"));

    writeFile(moment / "skills/kick.json", R"({"name": "their kick"})");
    writeFile(moment / "skills/kick.json.recovered", "from last week");
    fs::remove(moment / "skills/slash.json");
    EXPECT_EQ(settle(moment).size(), 2U);
    EXPECT_EQ(readFile(moment / "skills/dash.json"), newer);
    EXPECT_THAT(readFile(moment / "skills/kick.json"), HasSubstr("their kick"));
    EXPECT_EQ(readFile(moment / "skills/kick.json.recovered"), "from last week");
    EXPECT_THAT(readFile(moment / "skills/kick.json.recovered-2"), HasSubstr("\"kick\""));
    EXPECT_FALSE(fs::exists(moment / "skills/slash.json"));
    EXPECT_TRUE(fs::exists(moment / "skills/slash.json.recovered"));
}

TEST_F(KilledSave, TheFirstReleasesJournalIsFinishedAndLosesNothing) {
    const fs::path moment = withFirstReleasesJournal();
    const std::string old = readFile(moment / "skills/slash.json");
    EXPECT_TRUE(sameProject(loadClean(moment).project, project));
    EXPECT_THAT(settle(moment).at(0).message(), HasSubstr("slash.json.replaced"));
    EXPECT_EQ(readFile(moment / "skills/slash.json.replaced"), old);
}

TEST_F(KilledSave, TheFirstReleasesJournalYieldsToALaterFile) {
    const fs::path moment = withFirstReleasesJournal();
    writeFile(moment / "skills/slash.json", newer);
    EXPECT_THAT(summary(io::loadProject(moment).diagnostics),
                testing::ElementsAre("interrupted-save 0:0"));
    settle(moment);
    EXPECT_EQ(readFile(moment / "skills/slash.json"), newer);
    EXPECT_THAT(readFile(moment / "skills/slash.json.recovered"), HasSubstr("99"));
}

TEST_F(KilledSave, AnotherProjectInTheFolderLeavesItsStagedFilesAlone) {
    const fs::path moment = justCommitted();
    model::Project other;
    other.skills.emplace_back().edit().name = "kick";
    other.skills[0].edit().length = 3;
    ASSERT_TRUE(io::saveProject(other, moment / "other.json"));
    EXPECT_TRUE(sameProject(loadClean(moment).project, project));
}

TEST_F(KilledSave, AKilledCopyOfAPictureIsClearedAwayButALivingExportIsNot) {
    const fs::path game = temp / "game";
    writeFile(game / "images/.new.png.staged", "half");
    writeFile(game / "images/.new.png.staged-lock", "");
    const io::SaveLock exporting(game / "bundle.json", io::SaveLock::Scope::File);
    writeFile(game / ".bundle.json.staged", "half");
    std::thread([&] {
        const io::ProjectFile found = loadClean(game);
        EXPECT_TRUE(io::saveProject(found.project, found.path, found));
    }).join();
    EXPECT_THAT(hiddenFilesIn(game), testing::Each(testing::StartsWith(".bundle.json")));
    EXPECT_TRUE(fs::exists(game / ".bundle.json.staged"));
}

} // namespace
} // namespace waza::test
