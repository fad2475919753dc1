#include "core/io/json/json.h"
#include "tests/app/program.h"

namespace waza::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Strictness : public testing::Test {
protected:
    /// One unit, in a character with these states, for five ticks.
    void write(const std::string& states, const std::string& expectations = "") const {
        writeFile(project, R"({"format": "waza", "version": 1,
            "characters": [{"name": "c", "entry": "s", "states": [)" +
                               states + R"(]}],
            "scenarios": [{"name": "main", "ticks": 5, "units": [{"name": "a", "character": "c"}],
                           "expect": [)" +
                               expectations + "]}]}");
    }

    TempFolder folder;
    std::filesystem::path project = folder / "game.json";
    std::filesystem::path out = folder / "out";
};

TEST_F(Strictness, AProblemInPlayFailsTheTestInEveryOutput) {
    for (const auto& [state, code] : std::vector<std::pair<std::string, std::string>>{
             {R"("update": "hp = hp * hp")", "overflow"},
             {R"("update": "hp = hp / vx")", "division-by-zero"},
             {R"j("enter": "send(e)", "handlers": [{"on": "e", "do": "send(e)"}])j",
              "handler-loop"}}) {
        for (const char* expectation : {"", R"({"tick": 1, "unit": "a", "that": "state == s"})"}) {
            write(R"({"name": "s", )" + state + '}', expectation);
            const Outcome outcome = runWaza({"test", project, "--junit", out});
            EXPECT_EQ(outcome.status, 1) << code;
            EXPECT_EQ(
                outcome.out,
                "FAIL  main: 1 problem in play\n0 passed, 1 failed, 0 without expectations.\n");
            EXPECT_THAT(outcome.err, AllOf(HasSubstr("game.json:2:"), HasSubstr("error: ")));
            EXPECT_THAT(readFile(out),
                        AllOf(HasSubstr(R"(failures="1")"), HasSubstr("<failure type=\"" + code)));
        }
        const Outcome json = runWaza({"test", project, "--json"});
        EXPECT_EQ(json.status, 1);
        const Value line = io::parseJson(json.out)->root;
        EXPECT_EQ(line.find("outcome")->text, "failed");
        EXPECT_EQ(line.find("errors")->items.at(0).find("code")->text, code);
        EXPECT_EQ(runWaza({"simulate", project}).status, 0);
    }
}

TEST_F(Strictness, AnExpectationCannotPassByItsOwnProblem) {
    write(R"j({"name": "s", "update": "vx = 0"})j",
          R"({"tick": 1, "unit": "a", "that": "hp / vx == 0"},
             {"tick": 1, "unit": "a", "that": "hp * 1e14 > 0"})");
    const Outcome outcome = runWaza({"test", project});
    EXPECT_THAT(outcome.out, HasSubstr("FAIL  main: 2 of 2 expectations\n"));
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("but that divides by zero"), HasSubstr("but that overflows")));
}

TEST_F(Strictness, AConstantThatRoundsToZeroIsAnErrorWithItsPlace) {
    write(R"({"name": "s", "update": "hp -= hp * 0.00001"})");
    const Outcome outcome = runWaza({"export", project, "-o", out});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("game.json:2:"), HasSubstr("/states/0/update"),
                                   HasSubstr("[rounds-to-zero]")));
    EXPECT_FALSE(std::filesystem::exists(out));
}

TEST_F(Strictness, AnyWarningOfCheckFailsAStrictCall) {
    const std::vector<std::vector<std::filesystem::path>> calls{
        {"check", project}, {"test", project}, {"export", project, "-o", out}};
    for (const auto& [states, code] : std::vector<std::pair<std::string, std::string>>{
             {R"({"name": "s", "colour": 1})", "[unknown-field]"},
             {R"({"name": "s", "enter": "hp = 1.00001"})", "[inexact-number]"},
             {R"({"name": "s"}, {"name": "lost"})", "[unreachable-state]"},
             {R"({"name": "s"})", ""}}) {
        write(states);
        for (std::vector<std::filesystem::path> call : calls) {
            EXPECT_EQ(runWaza(call).status, 0) << call.front() << code;
            std::filesystem::remove(out);
            call.emplace_back("--strict");
            const Outcome strict = runWaza(call);
            EXPECT_EQ(strict.status, code.empty() ? 0 : 1) << call.front() << code;
            EXPECT_THAT(strict.err, HasSubstr(code));
        }
        EXPECT_EQ(std::filesystem::exists(out), code.empty()) << code;
    }
}

} // namespace
} // namespace waza::test
