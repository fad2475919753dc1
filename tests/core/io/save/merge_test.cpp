#include "core/io/save/merge.h"

#include "core/io/save/save.h"
#include "core/io/save/unsaved_work.h"
#include "tests/core/io/reading.h"

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Reload : public testing::Test {
protected:
    /// Another editor opens the project, changes it and saves it.
    void editOutside(const std::function<void(model::Project&)>& change) const {
        const io::ProjectFile opened = loadClean(base.path);
        model::Project project = opened.project;
        change(project);
        ASSERT_TRUE(io::saveProject(project, opened.path, opened));
    }

    io::Merge merge(io::Side winner = io::Side::Ours) {
        model::giveIds(ours);
        theirs = io::reloadProject(base, ours.lastId).value.value();
        return io::mergeProjects(base.project, ours, theirs.project, winner);
    }

    static std::vector<model::EventKey>& eventsOf(model::Project& project) {
        return std::get<std::vector<model::EventKey>>(project.skills[0].edit().tracks[0].items);
    }

    TempFolder temp;
    io::ProjectFile base = loadClean(writeSplitProject(temp / "game"));
    model::Project ours = base.project;
    io::ProjectFile theirs;
};

TEST_F(Reload, ObjectsKeepTheirIdsAndNewOnesGetUnusedOnes) {
    ours.statuses.emplace_back().name = "Burn";
    editOutside([](model::Project& project) {
        eventsOf(project).emplace(eventsOf(project).begin())->event = "first";
        project.skills[0].edit().name = "cut";
        std::swap(project.skills[0], project.skills[1]);
    });
    merge();
    std::swap(theirs.project.skills[0], theirs.project.skills[1]);
    EXPECT_EQ(theirs.project.skills[0]->id, ours.skills[0]->id);
    EXPECT_GT(eventsOf(theirs.project)[0].id, ours.statuses[0].id);
    EXPECT_EQ(eventsOf(theirs.project)[1].id, eventsOf(ours)[0].id);
}

TEST_F(Reload, ProblemsPointAtTheObjectsUnderTheirKeptIds) {
    writeFile(temp / "game/skills/slash.json", R"({"name": "slash"})");
    writeFile(temp / "game/skills/dash.json", R"({"name": "dash", "lenght": 3})");
    const Result<io::ProjectFile> again = io::reloadProject(base, ours.lastId);
    ASSERT_EQ(again.diagnostics.size(), 1U);
    EXPECT_EQ(again.diagnostics[0].place.object, ours.skills[1]->id);
}

TEST_F(Reload, ChangesToDifferentFilesAllStayAndSave) {
    ours.skills[0].edit().name = "cut";
    ours.skills.emplace_back().edit().name = "mine";
    ours.sheets.clear();
    editOutside([](model::Project& project) {
        project.comboScaling.text = "2";
        project.skills[1].edit().length = 7;
        project.skills.emplace_back().edit().name = "yours";
        project.characters.clear();
    });
    const io::Merge both = merge();
    EXPECT_THAT(both.conflicts, IsEmpty());
    EXPECT_THAT(namesOf(both.project.skills), ElementsAre("cut", "dash", "mine", "yours"));
    EXPECT_EQ(both.project.skills[1]->length, 7);
    EXPECT_EQ(both.project.comboScaling.text, "2");
    EXPECT_TRUE(both.project.sheets.empty() && both.project.characters.empty());
    ASSERT_THAT(io::saveProject(both.project, theirs.path, theirs).diagnostics, IsEmpty());
    EXPECT_TRUE(sameProject(loadClean(base.path).project, both.project));
    EXPECT_THAT(readFile(temp / "game/skills/slash.json"), testing::HasSubstr("cut"));
}

TEST_F(Reload, AFileThatBothChangedIsAConflictUnlessAlike) {
    const auto change = [](model::Project& project, int length) {
        project.comboScaling.text = std::to_string(length);
        project.skills[0].edit().length = length;
        project.skills.emplace_back().edit().name = "kick";
        project.skills.back().edit().length = length;
        project.sheets[0].edit().image = "new.png";
    };
    change(ours, 40);
    ours.characters[0].edit().entry = "other";
    editOutside([&](model::Project& project) {
        change(project, 50);
        project.characters.clear();
    });
    EXPECT_THAT(merge().conflicts,
                ElementsAre("", "skills/slash.json", "skills/kick.json", "characters/hero.json"));
    EXPECT_TRUE(sameProject(merge(io::Side::Ours).project, ours));
    const io::Merge taken = merge(io::Side::Theirs);
    EXPECT_TRUE(sameProject(taken.project, theirs.project));
}

TEST_F(Reload, ABareTimelineIsOneFile) {
    writeFile(temp / "t.json", R"({"length": 5, "tracks": []})");
    base = loadClean(temp / "t.json");
    ours = base.project;
    writeFile(temp / "t.json", R"({"length": 6, "tracks": []})");
    EXPECT_EQ(merge().project.skills[0]->length, 6);
    ours.skills[0].edit().loop = true;
    EXPECT_THAT(merge().conflicts, ElementsAre(""));
}

TEST_F(Reload, UnsavedWorkComesBackOverWhatOthersHaveSavedSince) {
    ours.skills[0].edit().length = 40;
    ours.skills.emplace_back().edit().name = "mine";
    EXPECT_FALSE(io::holdsUnsavedWork(temp / "kept"));
    ASSERT_THAT(io::keepUnsavedWork({"game", base.path, base.project, ours}, temp / "kept"),
                IsEmpty());
    editOutside([](model::Project& project) { project.skills[1].edit().length = 7; });

    ASSERT_TRUE(io::holdsUnsavedWork(temp / "kept"));
    const io::UnsavedWork work = io::readUnsavedWork(temp / "kept").value.value();
    EXPECT_EQ(work.path, base.path);
    ours.skills[1].edit().length = 7;
    const io::Merge merge = io::withUnsavedWork(loadClean(work.path).project, work, io::Side::Ours);
    EXPECT_TRUE(sameProject(merge.project, ours));
    EXPECT_THAT(merge.conflicts, IsEmpty());
}

TEST_F(Reload, UnsavedWorkConflictsWithWhatOthersHaveSavedToTheSameFile) {
    ours.skills[0].edit().length = 40;
    ours.skills[1].edit().length = 41;
    ASSERT_THAT(io::keepUnsavedWork({"game", base.path, base.project, ours}, temp / "kept"),
                IsEmpty());
    editOutside([](model::Project& project) { project.skills[0].edit().length = 7; });

    const io::UnsavedWork work = io::readUnsavedWork(temp / "kept").value.value();
    for (const auto& [winner, length] : {std::pair(io::Side::Ours, 40), {io::Side::Theirs, 7}}) {
        const io::Merge merge = io::withUnsavedWork(loadClean(work.path).project, work, winner);
        EXPECT_THAT(merge.conflicts, ElementsAre("skills/slash.json"));
        ours.skills[0].edit().length = length;
        EXPECT_TRUE(sameProject(merge.project, ours));
    }
}

TEST(UnsavedWork, ConflictsWithNothingWhereNobodyElseHasSaved) {
    const TempFolder temp;
    for (const char* sample :
         {"samples/katana", "tests/frozen/version-1/project", "tests/frozen/version-2/project"}) {
        const io::ProjectFile file = io::loadProject(sourcePath(sample)).value.value();
        ASSERT_THAT(io::keepUnsavedWork({"", file.path, file.project, {}}, temp.path()), IsEmpty());
        const io::UnsavedWork work = io::readUnsavedWork(temp.path()).value.value();
        EXPECT_THAT(io::withUnsavedWork(file.project, work, io::Side::Ours).conflicts, IsEmpty());
    }
}

} // namespace
} // namespace waza::test
