#include "tests/editor/debugger/debugger_bench.h"

#include <QApplication>
#include <QComboBox>
#include <QTest>

#include <algorithm>

namespace waza::test {
namespace {

struct DebuggedKits : DebuggerBench {
    DebuggedKits() {
        std::filesystem::copy_file(sourcePath("tests/editor/kit.json"), folder / "kit.json");
        open(folder / "kit.json");
    }

    static void expectLine(const std::vector<std::string>& all, const std::string& part) {
        EXPECT_TRUE(std::ranges::any_of(
            all, [&](const std::string& line) { return line.find(part) != std::string::npos; }))
            << part << " in " << testing::PrintToString(all);
    }
};

TEST_F(DebuggedKits, TheHistoryWordsEachMechanism) {
    for (const char* line :
         {"a | its hit on b goes from 7 to 5 | by a handler of b",
          "a | handler on attack_hit | does heal(3)", "a | is healed by 3", "a | grabs b",
          "a | releases b", "a | its hit on b is cancelled | by a handler of b",
          "a | command special | down forward punch within 15 frames",
          "a/wolf#1 | appears as a wolf | summoned by a", "a/wolf#1 | leaves | its time ran out",
          "a | cannot hit b | other.hp > 500 is false"}) {
        expectLine(historyRows(), line);
    }
}

TEST_F(DebuggedKits, ShowsButtonsAimCommandsAndWhatIsInherited) {
    scrubTo(43);
    showTab("Why not?");
    expectLine(lines("whyNot"), "recent inputs: down forward");
    expectLine(lines("whyNot"), "inherited from creature");
    scrubTo(47);
    showTab("Variables");
    expectLine(lines("watches"), "punch | held for 4");
    expectLine(lines("watches"), "aim | 50, 10");
}

TEST_F(DebuggedKits, ASummonIsListedAndEveryTabOutlivesIt) {
    auto& units = find<QComboBox>("watchedUnit");
    ASSERT_EQ(units.count(), 3);
    QTest::keyClick(&units, Qt::Key_End);
    EXPECT_EQ(transport().tick(), 46);
    showTab("State");
    expectLine(lines("currentState"), "Owner | a");

    breakpoints().add({.character = "creature", .name = "idle", .unit = "a/wolf#1"});
    for (const char* tab : {"State", "Why not?", "Variables", "Send", "Breakpoints", "History"}) {
        showTab(tab);
        for (const int tick : {44, 45, 46, 65, 66, 100}) {
            transport().seek(tick);
            QApplication::processEvents();
            EXPECT_EQ(units.currentText(), tick >= 45 && tick <= 65 ? "a/wolf#1" : "a") << tick;
        }
    }
    transport().seek(0);
    press("F8");
    EXPECT_TRUE(QTest::qWaitFor([&] { return transport().tick() == 46; }, 60'000));
}

TEST_F(DebuggedKits, ASummonIsChartedAndGoesWithTheBranchThatMadeIt) {
    command("Charts");
    auto& charted = find<QComboBox>("chartUnit");
    ASSERT_EQ(charted.count(), 4);
    QTest::keyClick(&charted, Qt::Key_End);
    for (int chart = 0; chart < 3; ++chart) {
        QTest::keyClick(&find<QComboBox>("chartKind"), Qt::Key_Down);
        window.repaint();
    }
    transport().seek(30);
    runSource().input({.unit = "a", .set = {{"hp", Fixed(0)}}}, editor::LaterInputs::Keep);
    EXPECT_EQ(charted.count(), 3);
    EXPECT_EQ(find<QComboBox>("watchedUnit").count(), 2);
}

TEST_F(DebuggedKits, TheProjectMenuMakesDerivedCharactersAndPresets) {
    command("New Character Extending");
    test::press("Return");
    EXPECT_EQ(document().character()->extends, "hero");
    command("New Hit Preset");
    test::press("Return");
    EXPECT_EQ(project().hitPresets.size(), 2U);
    EXPECT_FALSE(hasErrors(compiler().problems()));
    command("Edit Constants");
    EXPECT_TRUE(find<QWidget>("constants").isAncestorOf(QApplication::focusWidget()));
}

} // namespace
} // namespace waza::test
