#include "editor/document/text.h"
#include "tests/editor/graph/graph_fixtures.h"
#include "tests/editor/window_bench/window_bench.h"

// What needs the whole window: the Edit and Debug menus' keys, other panels, and the command line.
namespace waza::editor::graph {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct GraphInWindow : testing::Test, test::WindowBench {
    GraphInWindow() {
        document().reset(test::fighterProject());
        QCoreApplication::processEvents();
    }

    ObjectId idOf(std::string_view state) { return findState(*document().character(), state)->id; }
    void click(ObjectId id) const {
        QTest::mouseClick(panel.view().viewport(), Qt::LeftButton, {},
                          panel.view().mapFromScene(panel.scene().boxOf(id).center()));
    }
    auto stateNames() { return model::namesOf(document().character()->states); }

    GraphPanel& panel = find<GraphPanel>();
};

TEST_F(GraphInWindow, F9TogglesABreakpointOnTheSelectionBeforeAnyRun) {
    for (const ObjectId id : {idOf("heavy"), document().character()->transitions[7].id}) {
        click(id);
        press("F9");
        EXPECT_TRUE(panel.scene().lookOf(id).hasBreakpoint);
        press("F9");
        EXPECT_FALSE(panel.scene().lookOf(id).hasBreakpoint);
    }
}

TEST_F(GraphInWindow, TheEditKeysRenameCopyPasteDuplicateAndDelete) {
    click(idOf("recover"));
    press("F2");
    test::type(QStringLiteral("rest"));
    press("Return, Ctrl+C");
    clickEntry(QStringLiteral("dummy"));
    click(idOf("idle"));
    press("Ctrl+V, Ctrl+D");
    EXPECT_THAT(stateNames(), ElementsAre("idle", "rest", "rest_2"));
    press("Del");
    EXPECT_THAT(stateNames(), ElementsAre("idle", "rest"));
    press("Ctrl+Z");
    EXPECT_THAT(stateNames(), ElementsAre("idle", "rest", "rest_2"));
}

TEST_F(GraphInWindow, TheExportCommandWritesTheKindOfPictureThatIsNamed) {
    command(QStringLiteral("Export Graph"), {test::choosing(folder / "hero.png")});
    EXPECT_FALSE(QImage(fromPath(folder / "hero.png"), "PNG").isNull());
    command(QStringLiteral("Export Graph"), {test::choosing(folder / "hero")});
    EXPECT_THAT(test::readFile(folder / "hero.svg"), HasSubstr(">recover<"));
}

TEST(GraphChecksInWazaCheck, EachKindIsAWarningWithItsPlace) {
    const test::TempFolder folder;
    test::writeFile(folder / "p.json", R"json({"format": "waza", "version": 2,
      "skills": [{"name": "spare", "length": 5, "tracks": []},
        {"name": "slash", "length": 9, "tracks": [
          {"type": "HitBox", "clips": [{"start": 1, "end": 2, "box": [0, 0, 9, 9]}]}]}],
      "characters": [{"name": "hero", "entry": "idle", "body": [0, 0, 9, 9], "variables": {"mp": 1},
        "states": [{"name": "idle"}, {"name": "cut", "play": "slash"}, {"name": "pit"},
                   {"name": "lost", "sealed": true}],
        "transitions": [{"from": "idle", "to": "cut", "on": "go"},
                        {"from": "idle", "to": "pit", "on": "go"},
                        {"from": "cut", "to": "pit", "on": "go", "when": "window(combo)"}]}]})json");
    const test::ProgramRun run = test::runProgram("waza", {"check", (folder / "p.json").string()});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.output, "0 errors, 8 warnings.\n") << run.errors;
    for (const char* place : {"/skills/0", "/characters/0/variables/mp", "/characters/0/states/1",
                              "/characters/0/states/2", "/characters/0/states/3",
                              "/characters/0/transitions/1", "/characters/0/transitions/2"}) {
        EXPECT_THAT(run.errors, HasSubstr(place));
    }
}

} // namespace
} // namespace waza::editor::graph
