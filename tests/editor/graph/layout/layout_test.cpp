#include "core/base/random.h"
#include "core/edit/graph/graph_edits.h"
#include "core/model/inheritance.h"
#include "editor/graph/layout/arrange.h"
#include "editor/graph/layout/box_index.h"
#include "editor/graph/layout/overlaps.h"
#include "editor/graph/layout/placement.h"
#include "editor/graph/layout/router.h"
#include "editor/graph/layout/sketch.h"
#include "editor/graph/scene/graph_style.h"
#include "tests/editor/graph/graph_fixtures.h"

namespace waza::editor::graph {
namespace {

ProgressToken& unbounded() {
    static ProgressToken progress;
    return progress;
}

Diagram arranged(const model::Project& project, std::size_t character = 0) {
    Diagram diagram = buildDiagram(project, *project.characters[character], widthOfText);
    arrange(diagram, unbounded());
    routeEdges(diagram, unbounded());
    return diagram;
}

std::vector<QRectF> runsOf(const Edge& edge) {
    std::vector<QRectF> runs;
    for (qsizetype i = 1; i < edge.route.points.size(); ++i) {
        runs.push_back(QRectF(edge.route.points[i - 1], edge.route.points[i])
                           .normalized()
                           .adjusted(-0.5, -0.5, 0.5, 0.5));
    }
    return runs;
}

double sharedLength(const Edge& a, const Edge& b) {
    double length = 0;
    for (const QRectF& first : runsOf(a)) {
        for (const QRectF& second : runsOf(b)) {
            const QRectF both = first & second;
            length += std::max({both.width(), both.height(), 1.0}) - 1;
        }
    }
    return length;
}

bool isOnBorder(const QRectF& box, QPointF point) {
    return box.adjusted(-1, -1, 1, 1).contains(point) &&
           !box.adjusted(1, 1, -1, -1).contains(point);
}

void expectNodesApart(const Diagram& diagram) {
    for (int a = 0; a < diagram.count(); ++a) {
        for (int b = 0; b < diagram.count(); ++b) {
            const Node& first = diagram.nodes[a];
            const Node& second = diagram.nodes[b];
            if (diagram.isShown(a) && diagram.isShown(b) && !diagram.holds(b, a)) {
                EXPECT_TRUE(diagram.holds(a, b) ? first.box.contains(second.box)
                                                : !first.box.intersects(second.box))
                    << first.name << " and " << second.name;
            }
        }
    }
}

void expectClearRoutes(const Diagram& diagram) {
    for (const Edge& edge : diagram.edges) {
        SCOPED_TRACE(edge.description.toStdString());
        EXPECT_TRUE(isOnBorder(diagram.nodes[edge.from].box, edge.route.points.front()));
        EXPECT_TRUE(isOnBorder(diagram.nodes[edge.to].box, edge.route.points.back()));
        for (int index = 0; index < diagram.count(); ++index) {
            const Node& node = diagram.nodes[index];
            const QRectF solid =
                QRectF(node.box.topLeft(), QSizeF(node.size.width(), headOf(node).height()))
                    .adjusted(1, 1, -1, -1);
            const auto cuts = [&](const QRectF& run) { return run.intersects(solid); };
            EXPECT_FALSE(diagram.isShown(index) &&
                         (std::ranges::any_of(runsOf(edge), cuts) || cuts(edge.route.label)))
                << "through " << node.name;
        }
    }
}

/// Whether they come to one corner from opposite sides, and so look like one line.
bool meetHeadOn(const QPolygonF& a, const QPolygonF& b) {
    for (qsizetype i = 1; i + 1 < a.size(); ++i) {
        const qsizetype k = b.indexOf(a[i]);
        if (k > 0 && QPointF::dotProduct(a[i - 1] - a[i], b[k - 1] - b[k]) < 0) {
            return true;
        }
    }
    return false;
}

void expectDistinctEdges(const Diagram& diagram) {
    for (const Edge& a : diagram.edges) {
        SCOPED_TRACE(a.description.toStdString());
        EXPECT_EQ(a.route.label.width(), a.label.width);
        for (const Edge& b : diagram.edges) {
            if (a.bundle < b.bundle) {
                EXPECT_FALSE(a.route.label.intersects(b.route.label))
                    << b.description.toStdString();
            }
            if (&a != &b) {
                EXPECT_FALSE(a.bundle == b.bundle && meetHeadOn(a.route.points, b.route.points))
                    << b.description.toStdString();
                EXPECT_NE(a.route.points.front(), b.route.points.front());
            }
        }
    }
}

void expectReadable(const Diagram& diagram) {
    expectNodesApart(diagram);
    expectClearRoutes(diagram);
    expectDistinctEdges(diagram);
}

TEST(GraphLayout, SixtyStatesAndTwoHundredTransitionsStayClear) {
    for (const bool isGrouped : {false, true}) {
        const model::Project project = test::crowdedProject(isGrouped);
        ASSERT_EQ(project.characters[0]->states.size(), 60U);
        const Diagram diagram = arranged(project);
        ASSERT_EQ(diagram.edges.size(), 200U);
        expectReadable(diagram);
    }
}

TEST(GraphLayout, EverySampleCharacterStaysClear) {
    for (const char* sample :
         {"samples/katana", "samples/moba", "samples/duel", "samples/arena3d"}) {
        const model::Project project = withCharactersFlattened(test::sampleProject(sample));
        ASSERT_GE(project.characters.size(), 2U);
        for (std::size_t character = 0; character < project.characters.size(); ++character) {
            SCOPED_TRACE(project.characters[character]->name);
            expectReadable(arranged(project, character));
        }
    }
}

TEST(GraphLayout, OppositeParallelAndLoopingEdgesShareNoLane) {
    const Diagram diagram = arranged(test::fighterProject());
    expectReadable(diagram);
    for (const Edge& a : diagram.edges) {
        for (const Edge& b : diagram.edges) {
            EXPECT_TRUE(a.bundle == b.bundle || sharedLength(a, b) == 0)
                << a.description.toStdString() << b.description.toStdString();
        }
    }
}

TEST(GraphLayout, IdenticalParallelTransitionsAreDrawnApart) {
    model::Project project = test::fighterProject();
    auto& transitions = project.characters[0].edit().transitions;
    transitions.insert(transitions.begin(), transitions.front());
    transitions.front().id = project.newId();
    const Diagram diagram = arranged(project);
    EXPECT_EQ(sharedLength(diagram.edges[0], diagram.edges[1]), 0);
}

TEST(GraphLayout, SourcesOfOneTransitionShareItsLabel) {
    const Diagram diagram = arranged(test::parsedProject(R"({"format": "waza", "version": 2,
      "characters": [{"name": "c", "entry": "a",
        "states": [{"name": "a"}, {"name": "b"}, {"name": "c"}],
        "transitions": [{"from": ["a", "b"], "to": "c", "on": "a_long_event"}]}]})"));
    ASSERT_EQ(diagram.edges.size(), 2U);
    EXPECT_EQ(diagram.edges[0].bundle, diagram.edges[1].bundle);
    expectReadable(diagram);
}

TEST(GraphLayout, EdgesThatMergeDoNotLookLikeOneBetweenTheirSources) {
    model::Project project = test::parsedProject(R"({"format": "waza", "version": 2,
      "characters": [{"name": "c", "entry": "idle",
        "states": [{"name": "idle"}, {"name": "a"}, {"name": "b"}, {"name": "c"}],
        "transitions": [{"from": ["a", "b", "c"], "to": "idle", "on": "end"}],
        "layout": {"nodes": {"idle": {"position": [0, 0]}, "a": {"position": [-96, 160]},
                             "b": {"position": [96, 160]}, "c": {"position": [0, 288]},
                             "*": {"position": [320, 0]}}}}]})");
    Diagram diagram = buildDiagram(project, *project.characters[0], widthOfText);
    routeEdges(diagram, unbounded());
    expectReadable(diagram);
}

TEST(GraphLayout, ALongLabelBreaksBetweenItsClauses) {
    const auto linesOf = [](const char* event, const char* when) {
        const Label label =
            labelFor(event, shortCondition(when), [](const QString& text, TextStyle) {
                return 7.0 * static_cast<double>(text.size());
            });
        return (label.firstLine + u'/' + label.secondLine).toStdString();
    };
    EXPECT_EQ(linesOf("go", "hp <= 0"), "hp≤0/");
    EXPECT_EQ(linesOf("launcher", "window(cancel) && !guarded"), "/[cancel] & !guarded");
    EXPECT_EQ(linesOf("", "finished && on_floor || move_x != 0"), "finished/& on_floor | move_x≠0");
    EXPECT_EQ(linesOf("", "a_first_long_name && a_second_long_name && a_third_long_name"),
              "a_first_long_name/& a_second_long_name …");
}

TEST(GraphLayout, NamesThatGrowInTheOverviewStayApart) {
    Diagram diagram = arranged(test::sampleProject("samples/duel"));
    diagram.measureRoom();
    for (Node& node : diagram.nodes) {
        node.box = bodyOf(node, 0.1);
    }
    for (const Node& a : diagram.nodes) {
        for (const Node& b : diagram.nodes) {
            EXPECT_TRUE(&a == &b || a.isGroup() || b.isGroup() || !a.box.intersects(b.box))
                << a.name << " and " << b.name;
        }
    }
}

TEST(GraphLayout, ArrangeDoesNotDependOnWhereTheNodesWere) {
    const Diagram first = arranged(test::fighterProject());
    Diagram second = first;
    for (int node = 0; node < second.count(); ++node) {
        second.move(node, QPointF(node * 37 % 200, node * -91));
    }
    second.fitGroups();
    arrange(second, unbounded());
    routeEdges(second, unbounded());
    EXPECT_TRUE(routesAlike(first, second));
    for (std::size_t i = 0; i < first.edges.size(); ++i) {
        EXPECT_EQ(first.edges[i].route.points, second.edges[i].route.points);
    }
}

TEST(GraphLayout, AChainRunsFromLeftToRight) {
    const Diagram diagram = arranged(test::sampleProject("samples/state-track.json"));
    ASSERT_EQ(diagram.count(), 2);
    ASSERT_EQ(diagram.edges.size(), 1U);
    EXPECT_EQ(diagram.edges[0].kind, Edge::Kind::Keyframe);
    EXPECT_LT(diagram.nodes[0].box.right(), diagram.nodes[1].box.left());
    EXPECT_EQ(diagram.edges[0].route.points.size(), 2);
}

TEST(GraphLayout, EdgesGoRoundNodesThatLieOffTheGrid) {
    Diagram diagram = arranged(test::fighterProject());
    for (int node = 0; node < diagram.count(); ++node) {
        diagram.move(node, QPointF(node * 5 % 16, node * 3 % 16));
    }
    diagram.fitGroups();
    routeEdges(diagram, unbounded());
    expectClearRoutes(diagram);
}

TEST(GraphLayout, ADragReroutesOnlyTheEdgesOfWhatMoved) {
    const Diagram before = arranged(test::fighterProject());
    Diagram after = before;
    const int dead = 7;
    after.move(dead, {0, 2000});
    rerouteMoved(after, before, unbounded());
    for (std::size_t i = 0; i < before.edges.size(); ++i) {
        EXPECT_EQ(after.edges[i].route.points == before.edges[i].route.points,
                  before.edges[i].to != dead);
    }
    expectClearRoutes(after);
}

/// Each route is level or upright throughout, and runs through its label, which no other covers.
void expectOwnLabels(const Diagram& diagram) {
    for (const Edge& edge : diagram.edges) {
        SCOPED_TRACE(edge.description.toStdString());
        EXPECT_FALSE(edge.route.isSketch);
        EXPECT_EQ(edge.route.label.width(), edge.label.width);
        const std::vector<QRectF> runs = runsOf(edge);
        EXPECT_TRUE(std::ranges::all_of(
            runs, [](const QRectF& run) { return std::min(run.width(), run.height()) == 1; }));
        EXPECT_TRUE(std::ranges::any_of(
            runs, [&](const QRectF& run) { return run.intersects(edge.route.label); }));
        EXPECT_EQ(std::ranges::count_if(diagram.edges,
                                        [&](const Edge& other) {
                                            return other.route.label.intersects(edge.route.label);
                                        }),
                  1);
    }
}

TEST(GraphLayout, ManyMovesRoundOneStateBranchOffItsBuses) {
    const Diagram diagram = arranged(test::hubProject(80));
    expectNodesApart(diagram);
    expectClearRoutes(diagram);
    expectOwnLabels(diagram);
    std::map<std::pair<double, double>, std::set<Edge::Bus>> ports;
    for (const Edge& edge : diagram.edges) {
        EXPECT_EQ(edge.bus, edge.from == 0 ? Edge::Bus::OfSource : Edge::Bus::OfTarget);
        const QPointF port = edge.from == 0 ? edge.route.points.front() : edge.route.points.back();
        ports[{port.x(), port.y()}].insert(edge.bus);
    }
    for (const auto& [port, buses] : ports) {
        EXPECT_EQ(buses.size(), 1U) << "edges leave where others arrive";
    }
}

TEST(GraphLayout, AFewMovesKeepLanesOfTheirOwn) {
    const Diagram diagram = arranged(test::hubProject(12));
    EXPECT_EQ(std::ranges::count(diagram.edges, Edge::Bus::None, &Edge::bus), 24);
    expectReadable(diagram);
}

TEST(GraphLayout, AnAddedMoveRoutesOnlyItsOwnEdges) {
    const Diagram before = arranged(test::hubProject(80));
    model::Project project = test::hubProject(81);
    model::Character& character = project.characters[0].edit();
    storePositions(before, character);
    edit::layoutOf(character, "move_80").position =
        pointOf(snapped(before.bounds().bottomLeft() + QPointF(0, 96)));
    Diagram after = buildDiagram(project, character, widthOfText);
    sketchRoutes(after, before);
    EXPECT_EQ(std::ranges::count_if(after.edges, [](const Edge& it) { return it.route.isSketch; }),
              2);
    routeSketches(after, unbounded());
    for (std::size_t i = 0; i < before.edges.size(); ++i) {
        EXPECT_EQ(after.edges[i].route, before.edges[i].route);
    }
    expectClearRoutes(after);
    expectOwnLabels(after);
}

TEST(GraphLayout, KeptRoutesGiveWayToANodeThatIsPutOnThem) {
    for (const model::Project& project : {test::hubProject(40), test::crowdedProject(false)}) {
        Diagram diagram = arranged(project);
        int kept = 0;
        for (std::uint64_t turn = 0; turn < 8; ++turn) {
            const Diagram before = diagram;
            const int node = static_cast<int>(mix(turn, 0) % diagram.nodes.size());
            const QPolygonF& line = before.edges[mix(turn, 1) % before.edges.size()].route.points;
            diagram.nodes[node].box.moveTopLeft(snapped(line[line.size() / 2] - QPointF(32, 16)));
            makeRoom(diagram, node);
            sketchRoutes(diagram, before);
            for (const Edge& edge : diagram.edges) {
                kept += edge.route.isSketch ? 0 : 1;
            }
            routeSketches(diagram, unbounded());
            expectClearRoutes(diagram);
        }
        EXPECT_GT(kept, 0);
    }
}

TEST(GraphLayout, StatesWithNoPositionGoBelowTheirNeighbour) {
    model::Project project = test::hubProject(30);
    edit::layoutOf(project.characters[0].edit(), "idle").position = Point{160, 0};
    Diagram diagram = buildDiagram(project, *project.characters[0], widthOfText);
    placeMissing(diagram, unbounded());
    expectNodesApart(diagram);
    for (int node = 1; node < diagram.count(); ++node) {
        EXPECT_EQ(diagram.nodes[node].box.left(), 160);
        EXPECT_GT(diagram.nodes[node].box.top(), diagram.nodes[node - 1].box.bottom());
    }
}

TEST(GraphLayout, TheBoxIndexFindsWhatAScanWould) {
    std::uint64_t seed = 0;
    const auto draw = [&](int below) { return static_cast<double>(mix(++seed, 0) % below); };
    const auto anyBox = [&] {
        const int most = draw(10) == 0 ? 9000 : 300;
        return QRectF{draw(4000) - 2000, draw(4000) - 2000, draw(most), draw(most)};
    };
    BoxIndex index;
    std::vector<QRectF> boxes;
    for (int turn = 0; turn < 300; ++turn) {
        index.add(boxes.emplace_back(anyBox()));
        const QRectF area = anyBox();
        std::vector<int> expected;
        for (int box = 0; box <= turn; ++box) {
            if (boxes[box].intersects(area)) {
                expected.push_back(box);
            }
        }
        ASSERT_EQ(index.within(area), expected);
    }
}

TEST(GraphLayout, MakingRoomUntanglesAPile) {
    const model::Project project = test::fighterProject();
    Diagram diagram = buildDiagram(project, *project.characters[0], widthOfText);
    for (Node& node : diagram.nodes) {
        node.box.moveTo(0, 0);
    }
    makeRoom(diagram, 1);
    expectNodesApart(diagram);
}

TEST(GraphLayout, FaultyDataStillGetsAPicture) {
    const model::Project project = test::parsedProject(R"({"format": "waza", "version": 2,
      "characters": [{"name": "c", "entry": "none",
        "states": [{"name": "a", "parent": "b"}, {"name": "b", "parent": "a", "entry": "b"},
                   {"name": "c", "redirect": {"to": "c"}}, {"name": "c"}],
        "transitions": [{"from": ["a", "gone"], "to": "b"}, {"from": "c", "to": "gone"}],
        "layout": {"nodes": {"a": {"position": [900000000000, -900000000000]},
                             "c": {"position": [0, 0], "color": "no colour"}}}}]})");
    Diagram diagram = buildDiagram(project, *project.characters[0], widthOfText);
    placeMissing(diagram, unbounded());
    routeEdges(diagram, unbounded());
    expectNodesApart(diagram);
    ASSERT_EQ(diagram.edges.size(), 2U);
    EXPECT_GE(diagram.edges[0].route.points.size(), 2);
    expectReadable(arranged(project));
}

} // namespace
} // namespace waza::editor::graph
