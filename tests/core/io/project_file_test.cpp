#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/io/files.h"
#include "tests/core/io/reading.h"

#include <random>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace waza::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(ProjectFile, ABareTimelineIsASkillNamedAfterItsFile) {
    const model::Project project = loadClean(sourcePath("samples/state-track.json")).project;
    EXPECT_TRUE(project.isBareTimeline);
    EXPECT_THAT(model::namesOf(project.skills), ElementsAre("state-track"));
    EXPECT_EQ(project.skills[0]->length, 150);
    EXPECT_THAT(model::namesOf(project.characters[0]->states),
                ElementsAre("STATE_SKILL_1", "STATE_STANDBY"));
}

TEST(ProjectFile, ATimelinesNameLosesItsExtensionInAnyCase) {
    EXPECT_EQ(io::parseProject(R"({"tracks": []})", "Jab.v2.JSON")->project.skills[0]->name,
              "Jab.v2");
}

TEST(ProjectFile, TimeFollowsAFrameRateThatComesLater) {
    const std::string tracks =
        R"("tracks": [{"type": "State", "keyframes": [{"time": 2, "state": "a"}]}])";
    for (const std::string& text :
         {"{" + tracks + R"(, "name": "jab", "fps": 30})",
          projectWith(R"("skills": [{"name": "jab", )" + tracks + R"(}], "fps": 30)")}) {
        const Result<io::ProjectFile> file = io::parseProject(text, "test.json");
        EXPECT_THAT(file.diagnostics, IsEmpty());
        EXPECT_EQ(file->project.skills[0]->name, "jab");
        EXPECT_EQ(file->project.skills[0]->length, 60);
    }
}

TEST(ProjectFile, ReadsEntriesFromFilesInAnyFolder) {
    const TempFolder temp;
    const fs::path folder = temp / io::pathFromUtf8("我的 游戏");
    writeSplitProject(folder);
    writeFile(folder / "project.json",
              projectWith(R"("skills": ["skills\\slash.json", {"name": "inline"}])"));
    const model::Project project = loadClean(folder).project;
    EXPECT_THAT(model::namesOf(project.skills), ElementsAre("slash", "inline"));
    EXPECT_EQ(project.skills[0].file, "skills/slash.json");
    EXPECT_EQ(project.skills[1].file, "");
}

TEST(ProjectFile, ATimelineCanBeListedAsASkill) {
    const TempFolder folder;
    writeFile(folder / "jab.json", R"({"fps": 30, "requires": ["track:State"], "tracks": []})");
    writeFile(folder / "project.json", projectWith(R"("fps": 30, "skills": ["jab.json"])"));
    EXPECT_THAT(model::namesOf(loadClean(folder.path()).project.skills), ElementsAre("jab"));
}

TEST(ProjectFile, OneBrokenFileDoesNotStopTheRest) {
    const TempFolder folder;
    writeSplitProject(folder.path());
    writeFile(folder / "skills/slash.json", "{\n\"name\" 1}");
    fs::remove(folder / "sheets/hero.json");
    const Result<io::ProjectFile> file = io::loadProject(folder.path());
    EXPECT_THAT(summary(file.diagnostics),
                ElementsAre("cannot-read 3:12 /sheets/0", "malformed-json 2:8"));
    EXPECT_EQ(file.diagnostics[1].place.file, io::utf8Of(folder / "skills/slash.json"));
    EXPECT_THAT(model::namesOf(file->project.skills), ElementsAre("dash"));
}

TEST(ProjectFile, RefusesWhatItCannotUnderstand) {
    const auto refusal = [](std::string_view text) {
        const Result<io::ProjectFile> file = io::parseProject(text, "test.json");
        EXPECT_FALSE(file) << text;
        return summary(file.diagnostics);
    };
    EXPECT_THAT(refusal(R"({"format": "waza", "version": 3, "skills": 1})"),
                ElementsAre("newer-version 1:31 /version"));
    EXPECT_THAT(refusal(R"({"requires": ["track:State", "magic"], "tracks": []})"),
                ElementsAre("missing-feature 1:30 /requires/1"));
    EXPECT_THAT(refusal(R"({"format": "other"})"), ElementsAre("not-a-project 1:12 /format"));
    EXPECT_THAT(refusal(R"({"name": "hero", "states": []})"), ElementsAre("not-a-project 1:1"));
    EXPECT_THAT(refusal("[]"), ElementsAre("not-a-project 1:1"));
}

TEST(ProjectFile, AFileCannotBeListedTwiceOrListItself) {
    const TempFolder folder;
    writeSplitProject(folder.path());
    writeFile(
        folder / "project.json",
        projectWith(R"("skills": ["skills/dash.json", "./skills/dash.json", "project.json"])"));
    EXPECT_THAT(summary(io::loadProject(folder.path()).diagnostics),
                ElementsAre("listed-twice 2:32 /skills/1", "listed-twice 2:54 /skills/2"));
}

TEST(ProjectFile, NamesTheLimitOnASkillsLengthAndOnAFilesSize) {
    EXPECT_THAT(faultsIn(R"({"length": 1000001, "tracks": []})"),
                ElementsAre("out-of-range 1:12 /length"));
    const TempFolder folder;
    writeFile(folder / "big.json", "{}");
    fs::resize_file(folder / "big.json", limits::fileBytes + 1);
    EXPECT_THAT(io::loadProject(folder / "big.json").diagnostics.at(0).message(),
                HasSubstr("256 MiB"));
}

#ifndef _WIN32
TEST(ProjectFile, APipeOrAFolderIsRefusedWithoutWaiting) {
    const TempFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_THAT(summary(io::loadProject(folder / "pipe").diagnostics),
                ElementsAre("cannot-read 0:0"));
    EXPECT_THAT(summary(io::writeAtomically(folder / "pipe", "x")),
                ElementsAre("cannot-write 0:0"));
    writeFile(folder / "project.json", projectWith(R"("skills": ["pipe", "."])"));
    EXPECT_THAT(summary(io::loadProject(folder.path()).diagnostics),
                ElementsAre("cannot-read 2:12 /skills/0", "cannot-read 2:20 /skills/1"));
}
#endif

TEST(ProjectFile, AnyDamageGivesAProjectOrAnErrorWithItsLine) {
    const std::string clean = readFile(sourcePath("tests/cases/hit-trade.json"));
    const std::array<std::string_view, 12> scraps{"",   "\"", "[", "}",    ",",     "/*",
                                                  "\\", "-",  "e", "\xFF", "null,", "[{}],"};
    std::mt19937 random(1);
    for (int i = 0; i < 300; ++i) {
        std::string text = clean;
        const std::size_t at = random() % text.size();
        const std::size_t size = random() % 6;
        text.replace(at, size, scraps.at(random() % scraps.size()));
        const Result<io::ProjectFile> file = io::parseProject(text, "test.json");
        ASSERT_TRUE(file || hasErrors(file.diagnostics)) << text;
        for (const Diagnostic& each : file.diagnostics) {
            ASSERT_GT(each.place.line, 0) << each << text;
        }
    }
}

TEST(ProjectFile, KnowsWhichFilesChangedOnDisk) {
    const TempFolder folder;
    const io::ProjectFile file = loadClean(writeSplitProject(folder.path()));
    EXPECT_EQ(io::filesOf(file).size(), 5U);
    EXPECT_THAT(io::changedFiles(file), IsEmpty());
    writeFile(folder / "skills/dash.json", "{}");
    EXPECT_THAT(io::changedFiles(file), ElementsAre(folder / "skills/dash.json"));
}

TEST(ProjectFile, AFaultNamesItsObjectAndField) {
    const auto file = io::parseProject(R"({"tracks": [{"type": "Event", "when": {}}]})", "t.json");
    EXPECT_EQ(file.diagnostics.at(0).place.object, file->project.skills[0]->tracks[0].id);
    EXPECT_EQ(file.diagnostics.at(0).place.field, "when");
}

std::string located(const io::ProjectFile& file, const Object& object, const std::string& field) {
    Diagnostics diagnostics{{.place = placeOf(object.id, field)}};
    io::locate(file, diagnostics);
    return io::pathFromUtf8(diagnostics[0].place.file).filename().string() +
           summary(diagnostics)[0];
}

TEST(Locate, FollowsEveryFormThatAFileMayUse) {
    const io::ProjectFile file = *io::parseProject(projectWith(R"("characters": ["gone.json", {
"name": "c", "entry": "a", "variables": {"a/b": 1},
"states": [{"name": "a", "play": "s", "enter": "x = 1", "exit": ["x = 2", "x = 3"]}]}],
"skills": [{"name": "s", "tracks": [{"type": "Strike", "keyframes": [
{"time": 1, "range": 5, "push": {"distance": 2}}]}]}])"),
                                                   "p.json");
    const model::Character& character = *file.project.characters[0];
    const model::State& state = character.states[0];
    const auto& key =
        std::get<std::vector<model::StrikeKey>>(file.project.skills[0]->tracks[0].items)[0];
    EXPECT_EQ(located(file, character, "variables/a~1b"),
              "p.json 3:49 /characters/1/variables/a~1b");
    EXPECT_EQ(located(file, state, "enter/0"), "p.json 4:48 /characters/1/states/0/enter");
    EXPECT_EQ(located(file, state, "exit/1"), "p.json 4:75 /characters/1/states/0/exit/1");
    EXPECT_EQ(located(file, state, "parent"), "p.json 4:12 /characters/1/states/0");
    EXPECT_EQ(located(file, state.play[0], "skill"), "p.json 4:34 /characters/1/states/0/play");
    EXPECT_EQ(located(file, character.layout, "nodes"), "p.json 2:29 /characters/1");
    EXPECT_EQ(located(file, key, "frame"), "p.json 6:10 /skills/0/tracks/0/keyframes/0/time");
    EXPECT_EQ(located(file, key, "hit/push/distance"), located(file, *key.hit.push, "distance"));
    EXPECT_EQ(located(file, key, "push/distance"),
              "p.json 6:46 /skills/0/tracks/0/keyframes/0/push/distance");
    EXPECT_EQ(located(file, Object{.id = 999}, "name"), "p.json 0:0");
}

TEST(Locate, FindsAnEntryInItsOwnFile) {
    const TempFolder folder;
    const io::ProjectFile file = loadClean(writeSplitProject(folder.path()));
    EXPECT_EQ(located(file, *file.project.skills[0], "length"), "slash.json 1:29 /length");
}

} // namespace
} // namespace waza::test
