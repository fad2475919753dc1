#include "tests/editor/charts/analysis_bench.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QStatusBar>

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct FrameTable : AnalysisBench {
    static constexpr int skill = 1;
    static constexpr int onHit = 6;
    static constexpr int damage = 8;

    QTreeWidget& table() { return find<QTreeWidget>("frameData"); }
    bool comesToHold(int column, const std::vector<std::string>& cells) {
        return QTest::qWaitFor([&] { return columnOf(table(), column) == cells; }, 30'000);
    }
    void clickHeading(int column) {
        QHeaderView* header = table().header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + 12, 6});
    }
};

TEST_F(FrameTable, IsMeasuredOnlyOnceShownAndAgainAfterEachEdit) {
    openSlash();
    QTest::qWait(200);
    EXPECT_EQ(table().topLevelItemCount(), 0);
    choose("view.frames");
    ASSERT_TRUE(comesToHold(damage, {"12"}));
    EXPECT_THAT(columnOf(table(), onHit), ElementsAre("+9"));
    setSlashDamage("7.5");
    ASSERT_TRUE(comesToHold(damage, {"7.5"}));
    setSlashDamage("oops");
    const QLabel& status = find<QLabel>("frameStatus");
    EXPECT_TRUE(QTest::qWaitFor([&] { return status.text().contains(u"errors"); }, 60'000));
    EXPECT_THAT(columnOf(table(), damage), ElementsAre("7.5"));
}

TEST_F(FrameTable, AnAdvantageCanBeTypedOver) {
    openSlash();
    choose("view.frames");
    ASSERT_TRUE(comesToHold(onHit, {"+9"}));
    const auto enter = [&](const QString& text) {
        const QPoint cell = table().visualRect(table().model()->index(0, onHit)).center();
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, cell);
        QTest::mouseDClick(table().viewport(), Qt::LeftButton, {}, cell);
        type(text);
        test::press("Return");
    };
    enter("+2");
    ASSERT_TRUE(comesToHold(onHit, {"+2"}));
    EXPECT_EQ(document().undoStack().count(), 1);

    press("Ctrl+Z");
    ASSERT_TRUE(comesToHold(onHit, {"+9"}));

    enter("-90");
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return window.statusBar()->currentMessage().startsWith(u"no stun gives -90"); },
        30'000));
    EXPECT_EQ(document().undoStack().index(), 0);
}

TEST_F(FrameTable, TheTimelineAndTheInspectorShowAndSetTheAdvantage) {
    open(sourcePath("samples/duel/project.json"));
    const auto hit = [&]() -> const model::HitBoxClip& {
        const model::Skill& jab = *findNamed(project().skills, "jab");
        return std::get<std::vector<model::HitBoxClip>>(jab.tracks.at(1).items).front();
    };
    document().select({hit().id});
    const auto field = [&](const char* place, const char* name) {
        return find<QWidget>(place).findChild<QLineEdit*>(QString::fromLatin1(name));
    };
    const auto comeToShow = [&](const QString& onHitText, const QString& onGuardText) {
        return QTest::qWaitFor(
            [&] {
                return field("timeline", "advantageOnHit")->text() == onHitText &&
                       field("stun", "advantageOnHit")->text() == onHitText &&
                       field("timeline", "advantageOnGuard")->text() == onGuardText &&
                       field("guard_stun", "advantageOnGuard")->text() == onGuardText;
            },
            30'000);
    };
    const auto enter = [&](QLineEdit* into, const QString& text) {
        QTest::mouseClick(into, Qt::LeftButton);
        type(text);
        test::press("Return");
    };
    ASSERT_TRUE(comeToShow("+5", "-1"));
    enter(field("timeline", "advantageOnHit"), "+2");
    ASSERT_TRUE(QTest::qWaitFor([&] { return hit().hit.stun.text != "16"; }, 30'000));
    enter(field("guard_stun", "advantageOnGuard"), "-4");
    ASSERT_TRUE(comeToShow("+2", "-4"));
    EXPECT_EQ(hit().hit.stun.text, "13");
    EXPECT_EQ(hit().hit.guardStun.text, "7");
    press("Ctrl+Z");
    ASSERT_TRUE(comeToShow("+2", "-1"));

    enter(field("stun", "advantageOnHit"), "-40");
    const auto note = [&] { return find<QWidget>("stun").findChild<QLabel*>("note"); };
    ASSERT_TRUE(QTest::qWaitFor([&] { return note() != nullptr; }, 30'000));
    EXPECT_THAT(note()->text().toStdString(), HasSubstr("no stun gives -40: the minimum is -11"));
    enter(field("timeline", "advantageOnHit"), "soon");
    EXPECT_THAT(window.statusBar()->currentMessage().toStdString(), HasSubstr("whole number"));
    EXPECT_EQ(document().undoStack().index(), 1);
}

TEST_F(FrameTable, ShowsHeightsWhereAProjectHasThem) {
    constexpr int height = 13;
    open(sourcePath("tests/fights/guard-heights-and-corners.json"));
    choose("view.frames");
    ASSERT_TRUE(comesToHold(height, {"low", "overhead", "high", "high"}));
    EXPECT_FALSE(table().isColumnHidden(height));
    EXPECT_TRUE(table().isColumnHidden(height + 1)) << "no skill has charges";
}

TEST_F(FrameTable, SortsByNumberFiltersOpensAndExports) {
    open(sourcePath("samples/katana/project.json"));
    choose("view.frames");
    ASSERT_TRUE(
        comesToHold(skill, {"attack", "boss_sweep", "boss_slam", "boss_thrust", "attack",
                            "down_slash", "draw_cut", "boss_sweep", "boss_slam", "boss_thrust"}));
    QTest::mouseClick(&find<QCheckBox>("onlyAttacks"), Qt::LeftButton, {}, {8, 10});
    ASSERT_GT(table().topLevelItemCount(), 10);
    const auto firstEleven = [&] {
        std::vector<std::string> cells = columnOf(table(), 2);
        cells.resize(11);
        return cells;
    };
    clickHeading(2);
    EXPECT_THAT(firstEleven(),
                ElementsAre("3", "4", "4", "10", "30", "30", "34", "34", "40", "40", "–"));
    clickHeading(2);
    EXPECT_THAT(firstEleven(),
                ElementsAre("40", "40", "34", "34", "30", "30", "10", "4", "4", "3", "–"));

    QTest::keyClicks(&find<QLineEdit>("frameSearch"), QStringLiteral("BOSS_S"));
    EXPECT_THAT(columnOf(table(), skill), ElementsAre("boss_slam", "boss_slam", "boss_sweep",
                                                      "boss_sweep", "boss_staggered"));
    clickRow(table(), 2);
    EXPECT_EQ(document().skill()->name, "boss_sweep");
    EXPECT_EQ(document().character()->name, "boss");
    chooseAndAnswer("frames.export", choosing(folder / "frames.csv"));
    EXPECT_THAT(readFile(folder / "frames.csv"),
                HasSubstr("interval\r\n\"boss\",\"boss_slam\",40,18,32,"));
}

} // namespace
} // namespace waza::test
