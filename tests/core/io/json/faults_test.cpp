#include "core/base/limits.h"
#include "core/compile/compile.h"
#include "core/io/files.h"
#include "core/io/report.h"
#include "core/io/save/save.h"
#include "tests/core/io/reading.h"
#include "tests/support/play.h"

#include <csignal>

#ifndef _WIN32
#include <sys/resource.h>
#endif

// Whole files, and faults that the system itself raises.
namespace waza::test {
namespace {

/// All that `waza check` would say of a project with these members.
std::string reportOn(const std::string& members) {
    const Result<io::ProjectFile> file = io::parseProject(projectWith(members), "p.json");
    std::string lines;
    for (const Diagnostic& each : io::wholeReport(
             *file, file.diagnostics, compiled::compileProject(file->project).diagnostics)) {
        lines += each.toString() + '\n';
    }
    return lines;
}

TEST(AsPeopleWrite, AnUntidyProjectPlaysAsTheCleanOne) {
    const std::string rest = R"(
        "characters": [{"name": "h", "entry": "a", "states": [{"name": "a", "play": "s"}, {"name": "b"}]}],
        "scenarios": [{"name": "m", "ticks": 9, "units": [{"name": "u", "character": "h"}]}])";
    const model::Project clean =
        projectOf(rest + R"(, "skills": [{"name": "s", "length": 8, "tracks": [
        {"type": "State", "keyframes": [{"frame": 2, "state": "b"}, {"frame": 5, "state": "a"}]},
        {"type": "Event", "keyframes": [{"frame": 1, "event": "e"}, {"frame": 3, "event": "f"}]}]}])");

    const TempFolder temp;
    const std::filesystem::path folder = temp / io::pathFromUtf8("我的 游戏");
    writeFile(folder / "project.json",
              "\xEF\xBB\xBF" +
                  projectWith(rest + ",\r\n\"skills\": [\"a b\\\\s.json\",], // One.\r\n"));
    std::string wide = "\xFF\xFE";
    for (const char c : std::string(R"({"name": "s", "length": "8", /* Late first. */ "tracks": [
        {"type": "state", "keyframes": [{"frame": 5.0, "state": "a"}, {"frame": "2", "state": "b"},]},
        {"type": "EVENT", "keyframes": [{"time": 0.05, "event": "f"}, {"frame": 1, "event": "e"}]}]})")) {
        wide += {c, '\0'};
    }
    writeFile(folder / "a b/s.json", wide);
    EXPECT_TRUE(traceOf(bundleOf(loadClean(folder).project)) == traceOf(bundleOf(clean)));
}

TEST(AsPeopleWrite, ADuplicateNameIsNamedWithItsLine) {
    EXPECT_THAT(reportOn("\"skills\": [{\"name\": \"a\"},\n{\"name\": \"a\"}]"),
                testing::AllOf(testing::StartsWith("p.json:3:10: error:"),
                               testing::HasSubstr("[duplicate-name]")));
}

TEST(Limits, TicksAndChainsOfBasesAreRefusedByName) {
    EXPECT_THAT(reportOn(R"("scenarios": [{"name": "m", "ticks": 10000001}])"),
                testing::HasSubstr("to 10000000, not 10000001"));
    std::string skills = R"("skills": [{"name": "0"})";
    for (int i = 1; i <= limits::bases; ++i) {
        skills += R"(, {"name": ")" + std::to_string(i) + R"(", "base": ")" +
                  std::to_string(i - 1) + "\"}";
    }
    EXPECT_EQ(reportOn(skills + ']'), "");
    EXPECT_THAT(reportOn(skills + R"(, {"name": "last", "base": "32"}])"),
                testing::HasSubstr("a chain of \"base\" may be at most 32 long"));
}

#ifndef _WIN32
TEST(Disk, AWriteThatStopsHalfWayLeavesEveryFileAsItWas) {
    const TempFolder temp;
    const io::ProjectFile file = loadClean(writeSplitProject(temp.path()));
    const auto before = contentsOf(temp.path());
    model::Project project = file.project;
    project.skills[0].edit().loop = true;
    project.skills[1].edit().name = std::string(100'000, 'x');

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{50'000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const Result<io::ProjectFile> saved = io::saveProject(project, file.path, file);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_THAT(summary(saved.diagnostics), testing::ElementsAre("cannot-write 0:0"));
    EXPECT_EQ(contentsOf(temp.path()), before);
    ASSERT_TRUE(io::saveProject(project, file.path, file));
    EXPECT_TRUE(sameProject(loadClean(file.path).project, project));
}
#endif

} // namespace
} // namespace waza::test
