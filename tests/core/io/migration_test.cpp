#include "core/compile/tables.h"
#include "core/io/export.h"
#include "core/io/save/save.h"
#include "core/io/save/unsaved_work.h"
#include "core/model/inheritance.h"
#include "tests/core/io/reading.h"
#include "tests/support/play.h"

// The files in `version-1` are as the release of that version read or wrote them.
namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::filesystem::path oldFile(std::string_view name) {
    return sourcePath("tests/core/io/version-1") / name;
}

std::vector<std::string> replacingIn(const model::Project& project) {
    std::vector<std::string> found;
    for (const auto& character : project.characters) {
        for (const model::Transition& each : character->transitions) {
            if (each.replaces) {
                found.push_back(character->name + " to " + each.to);
            }
        }
    }
    return found;
}

auto marksOfTheOldProject() {
    return ElementsAre("captain to attack", "guard to dead");
}

model::Project reexported(const model::Project& project) {
    return io::parseProject(io::bundleText(project, ".", "."), "bundle.json")->project;
}

std::uint64_t fingerprintOf(const model::Project& project) {
    return bundleOf(project).tables().fingerprint;
}

struct Migration : testing::Test {
    Migration() {
        std::filesystem::copy(oldFile("project"), folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    void loadAndSave() const {
        const io::ProjectFile file = *io::loadProject(folder.path());
        ASSERT_TRUE(io::saveProject(file.project, file.path, file));
    }

    TempFolder folder;
};

TEST_F(Migration, MarksTheTransitionsThatReplacedInEveryKindOfFile) {
    EXPECT_THAT(replacingIn(loadClean(oldFile("project")).project), marksOfTheOldProject());
    EXPECT_THAT(replacingIn(loadClean(oldFile("bundle.json")).project), marksOfTheOldProject());

    const model::Project recovered =
        io::withUnsavedWork(loadClean(oldFile("project")).project,
                            *io::readUnsavedWork(oldFile("recovery")), io::Side::Ours)
            .project;
    EXPECT_THAT(replacingIn(recovered), marksOfTheOldProject());
    EXPECT_EQ(recovered.characters[0]->gravity.text, "2");
    EXPECT_FALSE(flattened(recovered, *recovered.characters[2]).states[1].sealed);
}

TEST_F(Migration, LeavesVersion2Alone) {
    std::string text = readFile(oldFile("bundle.json"));
    text.replace(text.find("\"version\": 1"), 12, "\"version\": 2");
    EXPECT_THAT(replacingIn(io::parseProject(text, "bundle.json")->project), testing::IsEmpty());
}

TEST_F(Migration, ASaveWritesTheFilesThatItChangedAndNoOthers) {
    const model::Project loaded = loadClean(folder.path()).project;
    const auto before = contentsOf(folder.path());
    loadAndSave();
    const auto after = contentsOf(folder.path());
    std::vector<std::string> written;
    for (const auto& [name, text] : before) {
        if (after.at(name) != text) {
            written.push_back(name);
        }
    }
    EXPECT_THAT(written,
                ElementsAre("characters/captain.json", "characters/guard.json", "project.json"));
    EXPECT_THAT(after.at("project.json"), HasSubstr("\"version\": 2"));
    EXPECT_TRUE(sameProject(loadClean(folder.path()).project, loaded));

    loadAndSave();
    EXPECT_EQ(contentsOf(folder.path()), after);
}

TEST_F(Migration, AFileThatCannotBeReadIsMigratedOnceItIsMended) {
    const std::string captain = readFile(folder / "characters/captain.json");
    writeFile(folder / "characters/captain.json", "<<<<<<< ours\n");
    loadAndSave();
    writeFile(folder / "characters/captain.json", captain);
    EXPECT_THAT(replacingIn(loadClean(folder.path()).project), marksOfTheOldProject());

    loadAndSave();
    EXPECT_THAT(readFile(folder / "project.json"), testing::Not(HasSubstr("older_entries")));
    EXPECT_THAT(replacingIn(loadClean(folder.path()).project), marksOfTheOldProject());
}

TEST_F(Migration, AnEntryIsNotMigratedTwiceWhileTheProjectsFileCannotBeWritten) {
    writeFile(folder / "project.json", R"({"format": "waza", "version": 1, "fps": "fast",
        "characters": ["characters/soldier.json", "characters/guard.json"]})");
    const io::ProjectFile file = *io::loadProject(folder.path());
    model::Project edited = file.project;
    edited.characters[1].edit().transitions[0].replaces = false;
    ASSERT_TRUE(io::saveProject(edited, file.path, file));
    EXPECT_TRUE(sameProject(io::loadProject(folder.path())->project, edited));
}

TEST_F(Migration, TransitionsKeepTheirMeaningWhileTheirBaseCannotBeRead) {
    const std::uint64_t whole = fingerprintOf(loadClean(folder.path()).project);
    const std::string base = readFile(folder / "characters/soldier.json");
    writeFile(folder / "characters/soldier.json", "<<<<<<< ours\n");
    loadAndSave();
    writeFile(folder / "characters/soldier.json", base);
    EXPECT_EQ(fingerprintOf(loadClean(folder.path()).project), whole);
}

TEST_F(Migration, ExportsSayTheirVersionWhereAnEarlierRuntimeLooks) {
    const model::Project project = loadClean(oldFile("project")).project;
    EXPECT_THAT(io::bundleText(project, ".", "."), HasSubstr("\"version\": 2"));
    EXPECT_THAT(*io::skillText(project, "stand"), HasSubstr("\"requires\": [\n    \"version_2\""));
    EXPECT_THAT(faultsIn(R"({"requires": ["version_2"], "tracks": []})"), testing::IsEmpty());
    EXPECT_THAT(faultsIn(R"({"requires": ["version_3"], "tracks": []})"),
                ElementsAre("missing-feature 1:15 /requires/0"));
}

TEST_F(Migration, BundlesKeepTheFingerprintsThatTheReleaseGaveThem) {
    for (const auto& [path, released] :
         {std::pair(oldFile("bundle.json"), 0xB23A31F4CC923A63ULL),
          std::pair(sourcePath("tests/frozen/version-1/bundle.json"), 0xE33298A7B59639D7ULL)}) {
        const model::Project project = loadClean(path).project;
        EXPECT_EQ(fingerprintOf(project), released) << path;
        EXPECT_EQ(fingerprintOf(reexported(project)), released) << path;
    }
}

TEST_F(Migration, ASnapshotOfTheReleaseRestoresAlsoWhereWrittenDefaultsNowCount) {
    const std::string snapshot = readFile(oldFile("fight.snapshot"));
    // The release dropped the written defaults from its export, and ignored them in the project.
    const model::Project bundle = loadClean(oldFile("bundle.json")).project;
    const model::Project project = loadClean(oldFile("project")).project;
    ASSERT_NE(fingerprintOf(project), fingerprintOf(bundle));
    for (const model::Project& each : {bundle, reexported(bundle), project, reexported(project)}) {
        World world(bundleOf(each));
        ASSERT_EQ(world.restore(std::as_bytes(std::span(snapshot))), Fault::None);
        const UnitId guard = world.find(1);
        EXPECT_EQ(world.tick(), 6);
        EXPECT_EQ(world.get(guard, "hp"), 73);
        EXPECT_EQ(world.skill(guard), Name("swing"));
        EXPECT_EQ(world.frame(guard), 4);
    }

    model::Project other = project;
    other.characters[1].edit().gravity = {"1"};
    EXPECT_EQ(World(bundleOf(other)).restore(std::as_bytes(std::span(snapshot))), Fault::OtherData);
    EXPECT_EQ(World(bundleOf(project)).restore(World(bundleOf(bundle)).snapshot()),
              Fault::OtherData);
}

} // namespace
} // namespace waza::test
