#include "tests/editor/graph/graph_fixtures.h"

namespace waza::editor::graph {
namespace {

/// The script attacks on ticks 5 and 60, and cancels into `heavy` on tick 70.
struct LiveGraph : testing::Test, test::GraphBench {
    LiveGraph() { workspace.runSource.setMode(PreviewMode::Play); }

    Look lookOfEdge(std::string_view from, std::string_view to) const {
        return panel.scene().lookOf(edge(from, to).id);
    }
};

TEST_F(LiveGraph, TheCurrentStateIsLitAndShowsItsProgress) {
    workspace.transport.seek(14);
    EXPECT_TRUE(look("light").isCurrent);
    EXPECT_EQ(look("light").progress, 0.5);
    EXPECT_FALSE(look("idle").isCurrent);
    workspace.transport.seek(2);
    EXPECT_TRUE(look("idle").isCurrent && look("ground").isCurrent);
    EXPECT_FALSE(look("light").isCurrent);
}

TEST_F(LiveGraph, TheEdgeJustTakenFlashesAndFades) {
    workspace.transport.seek(4);
    EXPECT_EQ(lookOfEdge("ground", "light").flash, 0);
    workspace.transport.seek(5);
    EXPECT_EQ(lookOfEdge("ground", "light").flash, 1);
    workspace.transport.seek(25);
    EXPECT_LT(lookOfEdge("ground", "light").flash, 0.5);
    EXPECT_EQ(lookOfEdge("resume", "idle").flash, 1);
    EXPECT_EQ(lookOfEdge("resume", "run").flash, 0);
    workspace.transport.seek(90);
    EXPECT_EQ(lookOfEdge("heavy", "recover").flash, 1);
}

TEST_F(LiveGraph, OnlyWhatCanBeReachedNowStandsOut) {
    workspace.transport.seek(2);
    EXPECT_TRUE(look("light").isOpen);
    EXPECT_FALSE(look("run").isOpen || look("dead").isOpen);
    workspace.transport.seek(11);
    EXPECT_FALSE(look("heavy").isOpen || look("idle").isOpen);
    workspace.transport.seek(12);
    EXPECT_TRUE(look("heavy").isOpen);
    workspace.transport.seek(24);
    EXPECT_TRUE(look("idle").isOpen);
}

TEST_F(LiveGraph, EdgesCountTheTimesTakenUpToThePlayhead) {
    workspace.transport.seek(100);
    EXPECT_EQ(lookOfEdge("ground", "light").timesTaken, 0);
    clickTool("graph.counts");
    EXPECT_EQ(lookOfEdge("ground", "light").timesTaken, 2);
    workspace.transport.seek(59);
    EXPECT_EQ(lookOfEdge("ground", "light").timesTaken, 1);
}

TEST_F(LiveGraph, TheMenuSetsAndClearsBreakpointsThatStopTheRun) {
    const auto nextStop = [&] {
        return workspace.breakpoints.continueTo(true) ? workspace.transport.tick() : -1;
    };
    choose(at("light"), {"Break on Entering"});
    choose(at("light"), {"Break on Leaving"});
    choose(at(edge("heavy", "recover").route.label.center()), {"Break at This Keyframe"});
    EXPECT_TRUE(look("light").hasBreakpoint && lookOfEdge("heavy", "recover").hasBreakpoint);
    EXPECT_FALSE(look("heavy").hasBreakpoint);
    EXPECT_EQ(nextStop(), 5);
    EXPECT_EQ(nextStop(), 25);

    choose(at("light"), {"Break on Entering"});
    EXPECT_TRUE(look("light").hasBreakpoint);
    choose(at("light"), {"Break on Leaving"});
    EXPECT_FALSE(look("light").hasBreakpoint);
    choose(at(edge("ground", "light").route.label.center()), {"Break When Taken"});
    EXPECT_TRUE(lookOfEdge("ground", "light").hasBreakpoint);
    EXPECT_EQ(nextStop(), 60);
    EXPECT_EQ(nextStop(), 90);
}

TEST_F(LiveGraph, ProblemsBadgeTheirStatesAndEdges) {
    EXPECT_EQ(look("dead").problem, std::nullopt);
    select({"dead"});
    press(Qt::Key_X);
    EXPECT_EQ(look("dead").problem, Severity::Warning);
    doubleClick(at(edge("*", "dead").route.label.center()));
    enter(QStringLiteral("[nonsense > 1]"));
    EXPECT_EQ(lookOfEdge("*", "dead").problem, Severity::Error);
}

} // namespace
} // namespace waza::editor::graph
