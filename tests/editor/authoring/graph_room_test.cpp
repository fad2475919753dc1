#include "core/edit/graph/trigger_text.h"
#include "core/expr/tokens.h"
#include "editor/graph/graph_panel.h"
#include "editor/graph/scene/graph_view.h"
#include "tests/editor/authoring/room_bench.h"
#include "tests/editor/harness/panel_bench.h"

#include <QPointer>

namespace waza::test {
namespace {

using editor::graph::Node;

struct GraphRoom : RoomBench {
    editor::GraphPanel& graph() { return find<editor::GraphPanel>(); }
    const editor::graph::Diagram& diagram() { return graph().scene().diagram(); }
    const Node& node(std::string_view name) {
        return *std::ranges::find(diagram().nodes, name, &Node::name);
    }

    std::vector<std::string> statesUnderOtherFrames() {
        settle();
        std::vector<std::string> covered;
        for (int frame = 0; frame < diagram().count(); ++frame) {
            for (int other = 0; other < diagram().count(); ++other) {
                if (diagram().nodes[frame].shape == Node::Shape::Frame &&
                    !diagram().holds(frame, other) && !diagram().holds(other, frame) &&
                    diagram().nodes[frame].box.intersects(diagram().nodes[other].box)) {
                    covered.push_back(diagram().nodes[other].name);
                }
            }
        }
        return covered;
    }

    std::map<ObjectId, QPointF> corners() {
        settle();
        std::map<ObjectId, QPointF> all;
        for (const Node& each : diagram().nodes) {
            if (!each.isGroup()) {
                all[each.id] = each.box.topLeft();
            }
        }
        return all;
    }

    /// Returns the new state.
    Node expectOthersStay(const std::function<void()>& addState) {
        const std::map<ObjectId, QPointF> before = corners();
        addState();
        std::map<ObjectId, QPointF> after = corners();
        const ObjectId added = document().character()->states.back().id;
        EXPECT_EQ(after.erase(added), 1U);
        EXPECT_EQ(after, before);
        return diagram().nodes.at(diagram().find(added));
    }

    void moveSkill3IntoFree() {
        openSample("moba");
        inspect(node("STATE_SKILL_3").id);
        typeInto("parent", "free");
        press("Return");
        settle();
        ASSERT_EQ(diagram().nodes.at(node("STATE_SKILL_3").parent).name, "free");
    }
};

std::vector<std::string_view> wordsOf(const std::string& text) {
    std::vector<std::string_view> words;
    for (const expr::Token& token : expr::tokenize(text)) {
        words.push_back(token.span.in(text));
    }
    return words;
}

TEST_F(GraphRoom, AddedMovesLeaveTheOtherStatesWhereTheyAreInOneUndoStep) {
    press("Ctrl+N");
    const std::map<ObjectId, QPointF> first = corners();
    Node last = node("attack");
    inspect(last.id);
    for (const char* keys : {"Ctrl+J", "Ctrl+J", "Ctrl+Shift+J"}) {
        const Node added = expectOthersStay([&] { press(keys, {clicking("Add")}); });
        const QRectF source = keys == std::string("Ctrl+J") ? last.box : node("idle").box;
        EXPECT_TRUE(editor::graph::widened(source, 200).intersects(added.box)) << added.name;
        EXPECT_TRUE(added.isPlaced && node("idle").isPlaced);
        const editor::graph::GraphView& view = graph().view();
        const QRect clear =
            view.viewport()->rect().adjusted(8, view.fontMetrics().height() + 8, -8, -8);
        EXPECT_TRUE(clear.contains(view.mapFromScene(diagram().bounds()).boundingRect()));
        last = added;
    }
    press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
    EXPECT_FALSE(document().undoStack().canUndo());
    EXPECT_EQ(corners(), first);
}

TEST_F(GraphRoom, AFollowUpOfAnInheritedOrGroupedStateMovesNoOther) {
    for (const auto& [sample, character, skill] :
         {std::tuple("duel", "frost", "heavy"), {"arena3d", "hero", "slash_3"}}) {
        openSample(sample);
        clickEntry(QString::fromLatin1(character));
        inspect(node(skill).id);
        const double zoom = graph().view().zoom();
        expectOthersStay([&] { press("Ctrl+J", {clicking("Add")}); });
        EXPECT_LE(graph().view().zoom(), zoom);
        EXPECT_THAT(statesUnderOtherFrames(), testing::IsEmpty());
        press("Ctrl+Z");
    }
}

TEST_F(GraphRoom, AStateThatIsAddedElsewhereMovesNoOther) {
    press("Ctrl+N");
    expectOthersStay([&] {
        document().edit({}, [](model::Project& project, editor::Selection&) {
            model::State& state = project.characters.front().edit().states.emplace_back();
            state.name = "taunt";
            state.id = project.newId();
        });
    });
}

TEST_F(GraphRoom, ALabelCanBeTypedBack) {
    addSkill("melee");
    const ObjectId id = project().characters.front()->transitions.front().id;
    const std::vector<std::array<const char*, 3>> cases{
        {"attack [combo]", "attack", "window(combo)"},
        {"attack [on_floor]", "attack", "on_floor"},
        {"attack [combo] & hp≥5", "attack", "window(combo) && hp >= 5"},
        {"attack · hp≠0", "attack", "hp != 0"},
        {"finished", "", "finished"},
        {"stun", "stun", ""},
        {"heavy attack [hp > 0", "heavy attack", "hp > 0"},
        {"go state='a & b'", "go", "state == 'a & b'"}};
    for (const auto& [typed, on, when] : cases) {
        press("Ctrl+3");
        inspect(id);
        press("F2");
        type(QString::fromUtf8(typed));
        press("Return");
        EXPECT_EQ(edit::find<model::Transition>(project(), id)->on, on) << typed;
        EXPECT_EQ(edit::find<model::Transition>(project(), id)->when.text, when) << typed;
    }
}

TEST_F(GraphRoom, EveryLabelOfTheSamplesMeansItsTransition) {
    for (const char* sample : {"katana", "moba", "duel", "arena3d"}) {
        openSample(sample);
        for (const auto& character : project().characters) {
            for (const model::Transition& written : character->transitions) {
                const std::string label =
                    written.on + ' ' + edit::shortCondition(written.when.text);
                model::Transition typed;
                typed.id = written.id;
                edit::setTrigger(project(), typed, label);
                EXPECT_EQ(typed.on, written.on) << label;
                EXPECT_EQ(wordsOf(typed.when.text), wordsOf(written.when.text)) << label;
            }
        }
    }
}

TEST_F(GraphRoom, ABaseThatFightsIsCheckedItself) {
    moveSkill3IntoFree();
    EXPECT_TRUE(std::ranges::any_of(compiler().problems(), [&](const Diagnostic& each) {
        return each.code == "nothing-follows" && each.place.object == node("STATE_SKILL_3").id;
    }));
}

TEST_F(GraphRoom, AFrameCoversNoOtherStateAfterARegroupingOrADrag) {
    moveSkill3IntoFree();
    EXPECT_THAT(statesUnderOtherFrames(), testing::IsEmpty());
    press("Ctrl+Z, Alt+2");
    settle();
    const QRectF dead = node("STATE_DEAD").box;
    const editor::graph::GraphView& view = graph().view();
    dragMouse(view.viewport(), view.mapFromScene(node("STATE_STANDBY").box.center()),
              view.mapFromScene(dead.center() + QPointF(0, 80)));
    EXPECT_THAT(statesUnderOtherFrames(), testing::IsEmpty());
    EXPECT_NE(node("STATE_DEAD").box, dead);
    press("Ctrl+Z");
    settle();
    EXPECT_EQ(node("STATE_DEAD").box, dead);
}

TEST_F(GraphRoom, TheMinimapCoversNoState) {
    openSample("duel");
    editor::graph::GraphView& view = graph().view();
    const auto& minimap = find<QWidget>("graphMinimap");
    press("Ctrl+3, +, +, +");
    std::set<std::pair<int, int>> places;
    for (const Node& centre : diagram().nodes) {
        view.lookAt(centre.box.center());
        ASSERT_TRUE(minimap.isVisible());
        places.emplace(minimap.x(), minimap.y());
        for (const Node& each : diagram().nodes) {
            // The caption's line hides what lies under it in any case.
            const QRect shown = view.mapFromScene(headOf(each)).boundingRect() &
                                view.rect().adjusted(0, view.fontMetrics().height() + 4, 0, 0);
            EXPECT_FALSE(shown.adjusted(1, 1, -1, -1).isValid() &&
                         minimap.geometry().intersects(shown.adjusted(1, 1, -1, -1)))
                << each.name;
        }
    }
    EXPECT_GT(places.size(), 1U);
}

TEST_F(GraphRoom, ASkillThatNoStatePlaysLightsNone) {
    clickEntry("attack");
    settle();
    EXPECT_EQ(graph().scene().lookOf(node("attack").id).skill, u"attack");
    addSkill("projectile");
    for (const Node& each : diagram().nodes) {
        EXPECT_FALSE(graph().scene().lookOf(each.id).isCurrent) << each.name;
        EXPECT_EQ(graph().scene().lookOf(each.id).skill, u"") << each.name;
    }
}

TEST_F(GraphRoom, NoErrorSuggestsTheNameThatItRefuses) {
    press("F7");
    settle();
    int errors = 0;
    for (const std::string name : {"has", "window", "min", "frame", "finished", "add", "target"}) {
        for (const std::string before : {"", "waza.", "target.", "skill.", "nobody."}) {
            for (const char* after : {"", "(x)", "()", ".x"}) {
                for (const Diagnostic& each :
                     watchedUnit().evaluate(before + name + after).diagnostics) {
                    ++errors;
                    EXPECT_TRUE(each.suggestion.empty() || each.suggestion != each.arguments.at(0))
                        << each.message();
                }
            }
        }
    }
    EXPECT_GT(errors, 50);
    EXPECT_THAT(watchedUnit().evaluate("waza.has").diagnostics.at(0).message(),
                testing::HasSubstr("write this as has("));
}

TEST(GraphInAWindow, TheWindowCanGoWhileAStateIsBeingNamed) {
    QPointer<QWidget> field;
    {
        WindowBench bench;
        bench.window.openLatest();
        bench.document().jobs().finish();
        bench.find<editor::GraphPanel>().view().setFocus();
        bench.press("S");
        field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        ASSERT_FALSE(field.isNull());
    }
    EXPECT_TRUE(field.isNull());
}

} // namespace
} // namespace waza::test
