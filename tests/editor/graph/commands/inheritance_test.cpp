#include "core/edit/inheritance/overrides.h"
#include "editor/graph/order_list.h"
#include "tests/editor/graph/graph_fixtures.h"
#include "tests/support/play.h"

#include <QTest>

#include <gtest/gtest.h>

namespace waza::test {
namespace {

using model::Origin;

struct DerivedGraph : testing::Test, GraphBench {
    DerivedGraph() : GraphBench(loadProject("tests/editor/kit.json")) {}
    ~DerivedGraph() override {
        EXPECT_TRUE(sameValue(viewOf(*document().project().characters[1]), viewOf(base)));
    }

    void clickEdge(std::string_view from, std::string_view to) {
        click(at(edge(from, to).route.label.center()));
    }

    model::Character base = *document().project().characters[1];
};

TEST_F(DerivedGraph, EditingAnInheritedStateOverridesOnlyThatField) {
    EXPECT_EQ(node("hurt").origin, Origin::Inherited);
    EXPECT_EQ(node("punching").origin, Origin::Own);
    select({"hurt"});
    EXPECT_EQ(character().name, "hero");
    press(Qt::Key_X);
    EXPECT_EQ(node("hurt").origin, Origin::Overridden);
    EXPECT_TRUE(state("hurt").sealed);
    EXPECT_TRUE(state("hurt").enter.empty());
    EXPECT_EQ(character().transitions.size(), 3U);
    EXPECT_EQ(character().handlers.size(), 1U);
    EXPECT_TRUE(look("hurt").isSelected);

    choose(at("hurt"), {"Revert to Inherited"});
    EXPECT_EQ(node("hurt").origin, Origin::Inherited);
    EXPECT_EQ(character().states.size(), 2U);
    EXPECT_TRUE(look("hurt").isSelected);
}

TEST_F(DerivedGraph, AnInheritedTransitionIsOverriddenTurnedOffAndReverted) {
    clickEdge("hurt", "idle");
    panel.perform(editor::EditCommand::Rename);
    enter("[stun < 3]");
    EXPECT_EQ(edge("hurt", "idle").origin, Origin::Overridden);
    EXPECT_EQ(transition("hurt", "idle").when.text, "stun < 3");
    press(Qt::Key_R, Qt::ShiftModifier);
    EXPECT_EQ(edge("hurt", "idle").origin, Origin::Inherited);

    panel.perform(editor::EditCommand::Delete);
    EXPECT_EQ(transition("hurt", "idle").when.text, "false");
    EXPECT_FALSE(hasErrors(workspace.compiler.problems()));
}

TEST_F(DerivedGraph, AnInheritedStateIsUnsealed) {
    select({"dead"});
    press(Qt::Key_X);
    EXPECT_FALSE(node("dead").isSealed);
    EXPECT_EQ(node("dead").origin, Origin::Overridden);
    document().undoStack().undo();
    EXPECT_TRUE(node("dead").isSealed);
    document().undoStack().redo();
    EXPECT_FALSE(node("dead").isSealed);
}

TEST_F(DerivedGraph, ANewTransitionIsAddedToItsLikeUntilItIsToldToReplaceIt) {
    const auto played = [&] {
        return flattened(document().project(), character()).transitions.size();
    };
    const std::size_t before = played();
    select({"hurt", "idle"});
    press(Qt::Key_T);
    enter("[hp > 50]");
    EXPECT_EQ(played(), before + 1);

    const ObjectId added = character().transitions.back().id;
    const auto& edges = panel.scene().diagram().edges;
    choose(at(std::ranges::find(edges, added, &editor::graph::Edge::id)->route.label.center()),
           {"Replace the Inherited Transition"});
    EXPECT_EQ(played(), before);
    EXPECT_EQ(edge("hurt", "idle").origin, Origin::Overridden);
}

TEST_F(DerivedGraph, WhatCannotBeAnOverrideIsRefusedWithAReason) {
    QStringList notices;
    QObject::connect(&panel, &editor::Panel::noticed,
                     [&](const QString& text) { notices += text; });
    select({"dead"});
    panel.perform(editor::EditCommand::Delete);
    EXPECT_EQ(notices.filter("creature").size(), 1);
    EXPECT_EQ(document().undoStack().index(), 0);
}

TEST_F(DerivedGraph, TheOrderListHasTheBasesTransitionsAndReordersThem) {
    select({"idle"});
    press(Qt::Key_R);
    auto& list = *panel.findChild<editor::graph::OrderList*>();
    ASSERT_EQ(list.topLevelItemCount(), 4);
    EXPECT_EQ(list.topLevelItem(3)->text(1), "hurt");
    ASSERT_TRUE(QTest::qWaitFor([&] { return list.viewport()->height() > 0; }));
    list.scrollToItem(list.topLevelItem(3));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.topLevelItem(3)).center());
    QTest::keyClick(&list, Qt::Key_Up, Qt::ControlModifier);
    EXPECT_EQ(list.topLevelItem(2)->text(1), "hurt");
    EXPECT_EQ(list.topLevelItem(3)->text(1), "punching");
}

} // namespace
} // namespace waza::test
