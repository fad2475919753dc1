#include "core/compile/compile.h"
#include "core/io/save/save.h"
#include "tests/support/files.h"
#include "tests/support/play.h"
#include "waza/recorder.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

/// As the first release took it, with three warnings.
constexpr std::string_view withTinyConstants = R"({"format": "waza", "version": 1,
"characters": [{"name": "c", "entry": "s", "variables": {"rate": 0.00001, "mp": 3},
  "gravity": 0.00002,
  "states": [{"name": "s", "update": "mp += 1 + mp * 0.00003"}]}]})";

TEST(Underflow, AProjectOpensWholeAndIsCorrectedInPlace) {
    const TempFolder folder;
    writeFile(folder / "project.json", withTinyConstants);
    const Result<io::ProjectFile> read = io::loadProject(folder / "project.json");
    ASSERT_TRUE(read);
    ASSERT_EQ(read.diagnostics.size(), 1);
    EXPECT_THAT(read.diagnostics[0].toString(),
                testing::HasSubstr("2:66: error: 0.00001 rounds to 0"));
    const auto tables = compiled::compileProject(read->project);
    EXPECT_FALSE(tables);
    EXPECT_EQ(std::ranges::count(tables.diagnostics, "rounds-to-zero", &Diagnostic::code), 2);

    model::Project corrected = read->project;
    model::Character& character = corrected.characters.front().edit();
    EXPECT_EQ(character.gravity.text, "0.00002");
    character.gravity = {"0.2"};
    character.variables.front().value = Fixed(1);
    character.states.front().update = {{"mp += 1"}};
    ASSERT_TRUE(io::saveProject(corrected, read->path, *read));
    const Result<Bundle> again = Bundle::load(read->path);
    EXPECT_TRUE(again);
    EXPECT_THAT(again.diagnostics, testing::IsEmpty());
}

TEST(Underflow, AGameStillPlaysAndRecordsAFileOfVersion1) {
    const Result<Bundle> bundle = Bundle::parse(withTinyConstants);
    ASSERT_TRUE(bundle);
    EXPECT_EQ(std::ranges::count(bundle.diagnostics, Severity::Warning, &Diagnostic::severity), 3);
    World world(*bundle);
    const Recorder recorder(world);
    const UnitId unit = world.spawn("c", 1).unit;
    world.step();
    world.step();
    EXPECT_EQ(world.get(unit, "mp"), 5);
    EXPECT_EQ(replayed(recorder.bytes()).hash(), world.hash());
}

TEST(Underflow, AGameRefusesOneInALaterVersion) {
    std::string text(withTinyConstants);
    text[text.find('1')] = '2';
    const Result<Bundle> bundle = Bundle::parse(text);
    EXPECT_FALSE(bundle);
    EXPECT_EQ(std::ranges::count(bundle.diagnostics, Severity::Error, &Diagnostic::severity), 3);
}

} // namespace
} // namespace waza::test
