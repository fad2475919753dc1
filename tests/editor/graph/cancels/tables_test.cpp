#include "core/base/random.h"
#include "core/debug/cancels/cancels.h"
#include "core/edit/graph/graph_edits.h"
#include "core/model/character/transition_order.h"
#include "tests/editor/graph/graph_fixtures.h"

#include <QTreeWidget>

#include <gmock/gmock.h>

namespace waza::editor::graph {
namespace {

using testing::ElementsAre;

struct TransitionOrder : testing::Test, test::GraphBench {
    TransitionOrder() {
        select({"idle"});
        press(Qt::Key_R);
        QCoreApplication::processEvents();
    }
    std::vector<std::string> column(int index) const {
        std::vector<std::string> texts(list->topLevelItemCount());
        for (int row = 0; row < list->topLevelItemCount(); ++row) {
            texts[row] = list->topLevelItem(row)->text(index).toStdString();
        }
        return texts;
    }
    QRect row(int index) const { return list->visualItemRect(list->topLevelItem(index)); }

    QTreeWidget* list = panel.findChild<QTreeWidget*>();
};

TEST_F(TransitionOrder, ListsWhatAStateTriesAndMarksWhatItInherits) {
    EXPECT_THAT(column(1), ElementsAre("dead", "run", "light"));
    EXPECT_THAT(column(4), ElementsAre("↳ Any State", "", "↳ ground"));
    EXPECT_EQ(edge("idle", "run").rank, 2);
    select({"dead"});
    EXPECT_THAT(column(1), ElementsAre());
}

TEST_F(TransitionOrder, DraggingARowReordersWithoutTouchingPrioritiesIfItCan) {
    test::dragMouse(list->viewport(), row(2).center(), row(1).topLeft() + QPoint(30, 2));
    EXPECT_THAT(column(1), ElementsAre("dead", "light", "run"));
    EXPECT_THAT(column(3), ElementsAre("100", "0", "0"));
    press(Qt::Key_Up, Qt::ControlModifier);
    EXPECT_THAT(column(1), ElementsAre("light", "dead", "run"));
    EXPECT_EQ(document().undoStack().count(), 2);
}

TEST(ReorderTransition, PutsOneAnywhereAndKeepsTheOthersInOrder) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        model::Character character;
        for (ObjectId id = 1; id <= 6; ++id) {
            model::Transition& transition = character.transitions.emplace_back();
            transition.id = id;
            transition.priority = static_cast<int>(mix(seed, id) % 2);
            transition.on = mix(seed, id + 10) % 3 == 0 ? "hit" : "";
        }
        const auto idsInOrder = [&] {
            std::vector<ObjectId> ids;
            for (const std::size_t index : model::orderTried(character)) {
                ids.push_back(character.transitions[index].id);
            }
            return ids;
        };
        std::vector<ObjectId> wanted = idsInOrder();
        const std::size_t place = seed % 6;
        std::erase(wanted, 3);
        edit::reorderTransition(character, 3, place == 0 ? 0 : wanted[place - 1],
                                place == 5 ? 0 : wanted[place]);
        wanted.insert(wanted.begin() + static_cast<int>(place), 3);
        ASSERT_EQ(idsInOrder(), wanted) << "seed " << seed;
    }
}

/// The ways from `slash`, which has the window `combo` on frames 8 to 13, into `smash`.
std::vector<std::string> cancelsWith(const std::string& on, const std::string& when) {
    model::Project project = test::fighterProject();
    project.skills[0].edit().tracks.push_back(
        {.items = std::vector{model::EventKey{{{}, 4}, "swing"}}});
    model::Character& hero = project.characters[0].edit();
    hero.transitions = {{.from = {"light"}, .to = "heavy", .on = on, .when = {when}}};
    std::vector<std::string> lines;
    debug::CancelTable table = debug::cancelTableOf(project, hero);
    for (const debug::Cancel& cancel : table.cells[{0, 1}]) {
        std::string& line = lines.emplace_back();
        for (const auto& [first, last] : cancel.frames) {
            line += std::to_string(first) + '-' + std::to_string(last) + ' ';
        }
        line += cancel.condition;
    }
    return lines;
}

TEST(CancelTable, ReadsFramesFromWindowsComparisonsAndFrameEvents) {
    EXPECT_THAT(cancelsWith("go", ""), ElementsAre("0-19 "));
    EXPECT_THAT(cancelsWith("go", "connected && window(combo)"), ElementsAre("8-13 connected"));
    EXPECT_THAT(cancelsWith("go", "!window(combo)"), ElementsAre("0-7 14-19 "));
    EXPECT_THAT(cancelsWith("go", "frame > 2 && 6.5 >= frame"), ElementsAre("3-6 "));
    EXPECT_THAT(cancelsWith("go", "frame == 3 || finished"), ElementsAre("3-3 "));
    EXPECT_THAT(cancelsWith("go", "(window(combo) || mp > 1 || hp < 5) && !(x > 1)"),
                ElementsAre("0-7 14-19 (mp > 1 || hp < 5) && !(x > 1)", "8-13 !(x > 1)"));
    EXPECT_THAT(cancelsWith("swing", ""), ElementsAre("5-5 "));
}

TEST(CancelTable, LeavesOpenWhatTheFrameDoesNotDecide) {
    EXPECT_THAT(cancelsWith("go", "frame > const.late"), ElementsAre("0-19 frame > const.late"));
    EXPECT_THAT(cancelsWith("go", "armed"), ElementsAre("0-19 armed"));
    EXPECT_THAT(cancelsWith("go", "last == idle && frame < 4"), ElementsAre("0-3 last == idle"));
    EXPECT_THAT(cancelsWith("go", "frame <"), ElementsAre("0-19 frame <"));
}

TEST(CancelTable, WhatFollowsTheEndIsNoCancel) {
    EXPECT_THAT(cancelsWith("end", ""), ElementsAre());
    EXPECT_THAT(cancelsWith("go", "finished"), ElementsAre());
}

} // namespace
} // namespace waza::editor::graph
