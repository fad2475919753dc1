#include "tests/app/program.h"

namespace waza::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ScenarioTests : public testing::Test {
protected:
    /// The slash lands on tick 8, for 12 damage.
    Outcome testWith(const std::string& expectations, const std::string& name = "main") const {
        std::string text = readFile(sourcePath("tests/cases/hit-once-per-swing.json"));
        const std::string_view old = R"("name": "main",)";
        text.replace(text.find(old), old.size(),
                     R"("name": ")" + name + R"(", "expect": [)" + expectations + "],");
        writeFile(project, text);
        return runWaza({"test", project, "--junit", report});
    }

    TempFolder folder;
    std::filesystem::path project = folder / "game.json";
    std::filesystem::path report = folder / "out/report.xml";
};

TEST_F(ScenarioTests, AnExpectationSeesTheWorldAfterItsTick) {
    const Outcome outcome = testWith(R"({"tick": 8, "unit": "b", "that": "hp == 88"},
        {"tick": 7, "unit": "b", "that": "hp == 100"},
        {"tick": 59, "unit": "a", "that": "state == idle"})");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out + outcome.err,
              "pass  main: 3 expectations\n1 passed, 0 failed, 0 without expectations.\n");
    EXPECT_THAT(readFile(report), AllOf(HasSubstr(R"(tests="1" failures="0" errors="0")"),
                                        HasSubstr(R"(<testcase classname="game" name="main")"),
                                        Not(HasSubstr("<failure"))));
}

TEST_F(ScenarioTests, AFailureShowsItsPlaceAndTheValuesThatItReads) {
    const Outcome outcome = testWith(
        R"({"tick": 8, "unit": "b", "that": "hp < 50 && hp > 0 && state == idle && !has(Guard) && true"},
           {"tick": 9, "unit": "b", "that": "true"}, {"tick": 9, "unit": "a", "that": "1 > 2"})",
        R"(a <\"&\u0001> 剑)");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("FAIL  a <\"&?> 剑: 2 of 3 expectations"));
    const std::string values = "but has hp = 88, state = hurt, has(Guard) = false";
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("game.json:30:"), HasSubstr("after tick 8, 'b'"), HasSubstr(values),
                      HasSubstr("/expect/0/that"), HasSubstr("1 > 2, which never holds")));
    EXPECT_THAT(readFile(report), AllOf(HasSubstr(R"(tests="1" failures="1" errors="0")"),
                                        HasSubstr(R"(name="a &lt;&quot;&amp;?> 剑")"),
                                        HasSubstr("hp &lt; 50 &amp;&amp;"), HasSubstr(values)));
}

TEST_F(ScenarioTests, ABadExpectationIsAnErrorOnLoadAndInTheReport) {
    for (const auto& [expectation, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"({"tick": 1, "unit": "b", "that": "hq > 1"})", "did you mean 'hp'"},
             {R"({"tick": 1, "unit": "b", "that": "state == idel"})", "did you mean 'idle'"},
             {R"({"tick": 1, "unit": "b", "that": "hp"})", "a boolean"},
             {R"({"tick": 1, "unit": "c", "that": "hp > 1"})", "no unit 'c'"},
             {R"({"tick": 60, "unit": "b", "that": "hp > 1"})", "ends before tick 60"},
             {R"({"tick": 1, "unit": "b", "that": ""})", "[missing-field]"},
             {R"({"unit": "b", "that": "hp > 1"})", "[missing-field]"}}) {
        const Outcome outcome = testWith(expectation);
        EXPECT_EQ(outcome.status, 1) << expectation;
        EXPECT_THAT(outcome.err, AllOf(HasSubstr(cause), HasSubstr("/expect/0")));
        EXPECT_THAT(readFile(report), AllOf(HasSubstr(R"(errors="1")"), HasSubstr(cause)));
        EXPECT_EQ(runWaza({"check", project}).status, 1) << expectation;
    }
}

TEST_F(ScenarioTests, AScenarioWithoutExpectationsIsNoPass) {
    const Outcome outcome = testWith("");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("0 passed, 0 failed, 1 without expectations."));
    EXPECT_THAT(readFile(report), AllOf(HasSubstr(R"(skipped="1")"), HasSubstr("<skipped")));
}

TEST_F(ScenarioTests, TheReportNeverReplacesTheProject) {
    testWith("");
    const std::string before = readFile(project);
    const Outcome outcome = runWaza({"test", project, "--junit", project});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("[own-source]"));
    EXPECT_EQ(readFile(project), before);
}

} // namespace
} // namespace waza::test
