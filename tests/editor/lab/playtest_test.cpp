#include "editor/graph/graph_panel.h"
#include "editor/graph/scene/graph_scene.h"
#include "tests/editor/lab/lab_bench.h"

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// The boxer's cross never ends, and nothing leads to its `secret`.
struct PlaytestTab : LabBench {
    void SetUp() override {
        std::string json = boxers;
        const auto replace = [&](const std::string& old, const std::string& with) {
            json.replace(json.find(old), old.size(), with);
        };
        replace(R"(["jab", "cross"])", R"(["jab", "secret"])");
        replace(R"("play": "cross"})", R"("play": "cross", "sealed": true}, {"name": "secret"})");
        openLab(json);
        QTabBar& tabs = find<QTabBar>("labTabs");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
    }

    void playtest() {
        click("lab.playtest.button");
        await([&] { return !document().jobs().isBusy(); });
    }
    int rowOf(const std::string& text) {
        const std::vector<std::string> all = textsOf("findingList");
        return static_cast<int>(std::ranges::find(all, text) - all.begin());
    }
    ObjectId stateId(std::string_view name) {
        return model::findState(*project().characters.front(), name)->id;
    }
    bool isHatched(std::string_view state) {
        return find<editor::GraphPanel>().scene().lookOf(stateId(state)).isUnreached;
    }
};

TEST_F(PlaytestTab, AFindingPlaysAtItsTickAndIsSavedAsAScenario) {
    playtest();
    const int row = rowOf("'boxer' can get into the state 'cross', and never leave it");
    ASSERT_LT(row, list("findingList").count());
    clickRow("findingList", row);
    ASSERT_NE(runSource().draft(), nullptr);
    EXPECT_GT(transport().tick(), 0);
    EXPECT_THAT(list("findingList").rows()[row].where.toStdString(),
                testing::EndsWith("tick " + std::to_string(transport().tick())));
    EXPECT_EQ(transport().world()->state(watchedUnit().id()), Name("cross"));
    EXPECT_FALSE(document().undoStack().canUndo());

    click("lab.save_finding.button");
    ASSERT_EQ(project().scenarios.size(), 2U);
    EXPECT_TRUE(
        sameValue(viewOf(project().scenarios.back()->script), viewOf(runSource().draft()->script)));
    EXPECT_THAT(label("findingStatus"), StartsWith("Fights played"));
    press("Ctrl+Z");
    EXPECT_THAT(namesOf(project().scenarios), ElementsAre("ring"));
}

TEST_F(PlaytestTab, WhatWasNeverReachedLeadsToItsPlaceAndIsMarkedInTheGraph) {
    playtest();
    ASSERT_THAT(textsOf("findingList"), Contains("Never entered: secret"));
    EXPECT_FALSE(isHatched("secret"));
    click("showCoverage");
    clickRow("findingList", rowOf("Never entered: secret"));
    EXPECT_TRUE(document().selection().contains(stateId("secret")));
    EXPECT_TRUE(find<editor::GraphPanel>().isVisible());
    EXPECT_TRUE(isHatched("secret"));
    EXPECT_FALSE(isHatched("jab"));
    click("graph.coverage.button");
    EXPECT_FALSE(isHatched("secret"));

    const editor::LabResults& results = window.workspace().labResults;
    EXPECT_FALSE(results.coverage()->isStale);
    editHit("jab", "damage", "5");
    EXPECT_TRUE(results.coverage()->isStale);
    command("view combo lab");
    EXPECT_THAT(label("findingStatus"), HasSubstr("before the last edit"));
    press("Ctrl+Z");
    EXPECT_FALSE(results.coverage()->isStale);

    press("Ctrl+N");
    EXPECT_EQ(results.coverage(), std::nullopt);
    EXPECT_EQ(list("findingList").count(), 0);
}

TEST_F(PlaytestTab, ItCanBeStopped) {
    click("lab.playtest.button");
    EXPECT_EQ(label("findingStatus"), "Playtesting…");
    window.workspace().actions.find(u"lab.stop_playtest")->trigger();
    document().jobs().finish();
    EXPECT_EQ(label("findingStatus"), "");
    EXPECT_TRUE(find<QAbstractButton>("lab.playtest.button").isVisible());
    EXPECT_EQ(window.workspace().labResults.coverage(), std::nullopt);
}

} // namespace
} // namespace waza::test
