#include "tests/app/program.h"

namespace waza::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class CommandLine : public testing::Test {
protected:
    /// A project whose one character has these members beside its name and entry.
    fs::path heroWith(const std::string& members) const {
        writeFile(folder / "project.json", R"({"format": "waza", "version": 1,
"characters": [{"name": "hero", "entry": "idle",
)" + members + R"(}],
"scenarios": [{"name": "first", "ticks": 2, "units": [{"name": "a", "character": "hero"}]},
              {"name": "second", "ticks": 2, "units": [{"name": "b", "character": "hero"}]}]})");
        return folder / "project.json";
    }

    fs::path cleanProject() const { return heroWith(R"("states": [{"name": "idle"}])"); }

    TempFolder folder;
};

TEST_F(CommandLine, HelpAndVersionSucceed) {
    const Outcome help = runWaza({"--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, AllOf(HasSubstr("check"), HasSubstr("simulate"), HasSubstr("export")));
    const Outcome version = runWaza({"--version"});
    EXPECT_EQ(version.status, 0);
    EXPECT_THAT(version.out, StartsWith("waza "));
}

TEST_F(CommandLine, AWrongCallExitsWithTwo) {
    for (const std::vector<fs::path>& call :
         std::vector<std::vector<fs::path>>{{},
                                            {"chekc"},
                                            {"check"},
                                            {"export", "a"},
                                            {"simulate", "a", "--jsno"},
                                            {"schema", "x"}}) {
        const Outcome outcome = runWaza(call);
        EXPECT_EQ(outcome.status, 2) << outcome.err;
        EXPECT_NE(outcome.err, "");
        EXPECT_EQ(outcome.out, "");
    }
}

TEST_F(CommandLine, AMissingFileIsNamed) {
    const Outcome outcome = runWaza({"check", folder / "gone.json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("gone.json"));
}

TEST_F(CommandLine, CheckPassesACleanProjectGivenAsItsFolder) {
    const Outcome outcome = runWaza({"check", cleanProject().parent_path()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out + outcome.err, "No problems.\n");
}

TEST_F(CommandLine, CheckReportsTheReadersAndTheCompilersProblemsInOrder) {
    const Outcome outcome =
        runWaza({"check", heroWith(R"("states": [{"name": "idle"}], "transitions": [
{"from": "idle", "to": "idel", "on": "go"},
{"from": "idle", "to": "idle", "on": "go", "priority": "high", "wehn": 1},
{"from": "idle", "to": "idle", "on": "go", "when": "hq < 1"}])")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "3 errors, 1 warning.\n");
    std::size_t at = 0;
    for (const char* part :
         {"project.json:4:24: error", "did you mean 'idle'", "/characters/0/transitions/0/to",
          "project.json:5:56: error", "did you mean 'when'", "project.json:6:52: error",
          "did you mean 'hp'"}) {
        at = outcome.err.find(part, at);
        ASSERT_NE(at, std::string::npos) << part << " in\n" << outcome.err;
    }
}

TEST_F(CommandLine, CheckReportsAFieldThatCannotBeReadOnlyOnce) {
    const Outcome outcome = runWaza({"check", heroWith(R"("states": [{"name": "idle"}],
"transitions": [{"from": "idle", "on": "a"}, {"from": "idle", "to": 3, "on": "b"}, 7])")});
    EXPECT_EQ(outcome.out, "3 errors, 0 warnings.\n") << outcome.err;
}

TEST_F(CommandLine, CheckWarnsOfAMissingImageAndPasses) {
    writeFile(folder / "p.json",
              R"({"format": "waza", "version": 1, "sheets": [{"name": "s", "image": "s\n.png"}]})");
    const Outcome outcome = runWaza({"check", folder / "p.json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("'s?.png' is not there (at /sheets/0/image)"));
}

TEST_F(CommandLine, SimulatePlaysTheFirstScenarioOrTheNamedOne) {
    const fs::path project = cleanProject();
    EXPECT_THAT(runWaza({"simulate", project, "--json"}).out, testing::ContainsRegex("\"a\""));
    EXPECT_THAT(runWaza({"simulate", project, "--json", "--scenario", "second"}).out,
                AllOf(HasSubstr("\"b\""), Not(HasSubstr("\"a\""))));
    const Outcome unknown = runWaza({"simulate", project, "--scenario", "secnod"});
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.err, HasSubstr("did you mean 'second'"));
}

TEST_F(CommandLine, SimulateIsReadableByDefault) {
    const Outcome outcome = runWaza({"simulate", sourcePath("samples/state-track.json")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out,
                AllOf(testing::ContainsRegex("150.*STATE_STANDBY"), Not(HasSubstr("{"))));
}

TEST_F(CommandLine, SimulateSaysWhenThereIsNoScenario) {
    writeFile(folder / "p.json", R"({"format": "waza", "version": 1})");
    const Outcome outcome = runWaza({"simulate", folder / "p.json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("no scenario"));
}

TEST_F(CommandLine, AProblemInPlayIsAWarningWithItsPlace) {
    const Outcome outcome =
        runWaza({"simulate", heroWith(R"("states": [{"name": "idle", "update": "x = 1 / y"}])")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("project.json:3:"), HasSubstr("warning")));
}

TEST_F(CommandLine, ExportRefusesAProjectWithErrorsAndKeepsTheOldOutput) {
    writeFile(folder / "out.json", "old");
    const fs::path project = heroWith(R"("states": [{"name": "idle", "play": "gone"}])");
    EXPECT_EQ(runWaza({"export", project, "-o", folder / "out.json"}).status, 1);
    EXPECT_EQ(readFile(folder / "out.json"), "old");
}

TEST_F(CommandLine, ExportNeverOverwritesItsSource) {
    const fs::path project = cleanProject();
    const std::string before = readFile(project);
    EXPECT_EQ(runWaza({"export", folder.path(), "-o", project}).status, 1);
    EXPECT_EQ(readFile(project), before);
}

TEST_F(CommandLine, ASingleExportedSkillPlaysAloneWithWarnings) {
    writeFile(folder / "p.json", R"({"format": "waza", "version": 1, "statuses": [{"name": "Rage"}],
"skills": [{"name": "roar", "cost": {"mp": 5}, "tracks": [
    {"type": "Status", "clips": [{"start": 0, "end": 9, "status": "Rage"}]},
    {"type": "Event", "keyframes": [{"frame": 6, "event": "shout", "do": "mp += 1"}]}]}],
"characters": [{"name": "c", "variables": {"mp": 9}, "entry": "s",
                "states": [{"name": "s", "play": "roar"}]}]})");
    ASSERT_EQ(
        runWaza({"export", folder / "p.json", "--skill", "roar", "-o", folder / "r.json"}).status,
        0);
    EXPECT_THAT(readFile(folder / "r.json"), HasSubstr(R"("time": 0.1, "frame": 6)"));
    const Outcome outcome = runWaza({"simulate", folder / "r.json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("shout"));
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("warning"), HasSubstr("'Rage'"), HasSubstr("'mp'")));
}

TEST_F(CommandLine, SchemaPrintsJsonSchema) {
    EXPECT_THAT(runWaza({"schema"}).out, HasSubstr("json-schema.org/draft-07"));
    EXPECT_THAT(runWaza({"schema", "skill"}).out, HasSubstr(R"("title": "Waza skill")"));
}

} // namespace
} // namespace waza::test
