#include "tests/app/program.h"

namespace waza::test {
namespace {

TEST(BalanceCommand, ExportsPreviewsAndImports) {
    using testing::HasSubstr;
    const TempFolder folder;
    const std::string skill = R"({"name": "slash", "cooldown": 1.5} // Fast.)";
    writeFile(folder / "project.json", R"({"format": "waza", "version": 1, "skills": ["a.json"]})");
    writeFile(folder / "a.json", skill);
    const std::filesystem::path table = folder / "t.csv";
    EXPECT_EQ(
        runWaza({"balance", "export", folder.path(), "-o", table, "--decimal", "comma"}).status, 0);
    EXPECT_THAT(readFile(table), HasSubstr("\"slash\";1;1,5"));
    const auto import = [&](std::vector<std::filesystem::path> flags) {
        flags.insert(flags.begin(), {"balance", "import", folder.path(), table});
        return runWaza(flags);
    };
    EXPECT_EQ(import({}).out, "0 changes.\n");

    writeFile(table, "skill;cooldown\nslash;2,250");
    EXPECT_THAT(import({}).err, HasSubstr("t.csv:2:7: error: '2,250' could be 2250 or 2.25"));
    EXPECT_EQ(import({"--decimal", "comma", "--dry-run"}).out,
              "slash: cooldown: 1.5 -> 2.25\n1 change.\n");
    const Outcome refused = import({"--decimal", "comma"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("--drop-comments"));
    EXPECT_EQ(readFile(folder / "a.json"), skill);
    EXPECT_EQ(import({"--decimal", "comma", "--drop-comments"}).status, 0);
    EXPECT_THAT(readFile(folder / "a.json"), HasSubstr("\"cooldown\": 2.25"));
    EXPECT_EQ(runWaza({"balance"}).status, 2);
}

} // namespace
} // namespace waza::test
