#include "core/edit/objects.h"
#include "tests/editor/inspector/inspector_bench.h"
#include "tests/support/play.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QWheelEvent>

namespace waza::test {
namespace {

/// The first hit box is selected.
struct InspectorOnHit : testing::Test, InspectorBench {
    InspectorOnHit() { document().select({hit().id}); }
};

struct Inspector : testing::Test, InspectorBench {};

TEST_F(Inspector, ShowsTheOpenSkillWhileNothingIsSelected) {
    EXPECT_EQ(part("name")->text(), "slash");
    EXPECT_EQ(part("length")->suffix(), "frames");
}

TEST_F(Inspector, ANewKindOfFormIsMadeInTurnsAndShownWhole) {
    document().select({hit().id});
    const std::size_t first = form().rows().size();
    EXPECT_FALSE(form().viewport()->updatesEnabled());
    ASSERT_TRUE(QTest::qWaitFor([&] { return form().viewport()->updatesEnabled(); }));
    const std::vector<editor::RowWidget*> inTurns = form().rows();
    EXPECT_GT(inTurns.size(), first);
    form().setObjects({hit().id}, editor::FormView::Pace::AtOnce);
    EXPECT_EQ(form().rows(), inTurns);
}

TEST_F(Inspector, LinksLeadDownAndTheBreadcrumbLeadsUp) {
    click("tracks/0", "heading");
    click("clips/1", "heading");
    EXPECT_EQ(document().selection().objects, std::vector{hit(1).id});
    QTest::mouseClick(panel.findChild<QWidget*>("owner1"), Qt::LeftButton);
    EXPECT_EQ(document().selection().objects, std::vector{slash().id});
    QTest::mouseClick(panel.findChild<QWidget*>("owner0"), Qt::LeftButton);
    EXPECT_EQ(part("fps")->text(), "60");
    const std::vector<ObjectId> selected = document().selection().objects;
    QTest::keyClick(panel.findChild<QWidget*>("owner1"), Qt::Key_Return);
    EXPECT_EQ(document().selection().objects, selected) << "a hidden link leads nowhere";
}

TEST_F(InspectorOnHit, ADragIsOneUndoStep) {
    dragMouse(part("damage"), {10, 10}, {50, 10});
    EXPECT_EQ(hit().hit.damage.text, "22");
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(lastStep(), "Set Damage");
}

TEST_F(InspectorOnHit, TheLabelDragsAndShiftMakesLargerSteps) {
    dragMouse(part<QLabel>("stun"), {10, 10}, {26, 10}, Qt::ShiftModifier);
    EXPECT_EQ(hit().hit.stun.text, "60");
}

TEST_F(InspectorOnHit, EscapeCancelsADrag) {
    dragMouse(part("box", 2), {10, 10}, {50, 10}, {}, false);
    EXPECT_EQ(hit().shape.first.box->width, 50);
    QTest::keyClick(part("box", 2), Qt::Key_Escape);
    QTest::mouseRelease(part("box", 2), Qt::LeftButton);
    EXPECT_EQ(hit().shape.first.box->width, 40);
    EXPECT_EQ(steps(), 0);
}

TEST_F(InspectorOnHit, AClickStartsTypingOverTheNumber) {
    QTest::mouseClick(part("damage"), Qt::LeftButton);
    QTest::keyClicks(part("damage"), "7");
    QTest::keyClick(part("damage"), Qt::Key_Tab);
    EXPECT_EQ(hit().hit.damage.text, "7");
    EXPECT_TRUE(part("stun")->hasFocus());
    QTest::keyClick(part("stun"), Qt::Key_Up);
    EXPECT_EQ(hit().hit.stun.text, "21");
}

TEST_F(InspectorOnHit, TheWheelChangesNoValue) {
    for (QWidget* control :
         std::initializer_list<QWidget*>{part<QComboBox>("#case"), part("damage")}) {
        control->setFocus();
        QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(control, &wheel);
        EXPECT_FALSE(wheel.isAccepted());
    }
    EXPECT_EQ(steps(), 0);
}

TEST_F(InspectorOnHit, HalfTypedTextOutlastsOtherEditsAndThePlayhead) {
    typeIn(part("damage"), "3 *");
    document().edit("Elsewhere", [&](model::Project& edited, editor::Selection&) {
        model::Hit& changed = edit::open<model::HitBoxClip>(edited, hit().id)->hit;
        changed.damage.text = "99";
        changed.push.emplace();
    });
    workspace.transport.seek(5);
    EXPECT_NE(row("push/distance"), nullptr);
    EXPECT_EQ(part("damage")->text(), "3 *");
    EXPECT_TRUE(part("damage")->hasFocus());
    QTest::keyClick(part("damage"), Qt::Key_Escape);
    EXPECT_EQ(part("damage")->text(), "99");
}

TEST_F(InspectorOnHit, HalfTypedTextGoesToTheObjectThatItWasTypedFor) {
    typeIn(part("damage"), "77");
    document().select({hit(1).id});
    EXPECT_EQ(part("damage")->text(), "30");
    EXPECT_EQ(hit().hit.damage.text, "77");
    typeIn(part("damage"), "88");
    document().select({hero().id});
    QApplication::processEvents();
    EXPECT_EQ(hit(1).hit.damage.text, "88");
    EXPECT_EQ(steps(), 2);
}

TEST_F(Inspector, HalfTypedTextNeverReachesTheNextProject) {
    typeIn(part("cooldown"), "77");
    document().reset(heroProject());
    QApplication::processEvents();
    EXPECT_TRUE(slash().cooldown.empty());
}

TEST_F(InspectorOnHit, RefusedTextStaysWithItsReason) {
    enterIn(part("start"), "soon");
    EXPECT_EQ(hit().start, 6);
    EXPECT_EQ(part("start")->text(), "soon");
    EXPECT_EQ(note("start"), "“soon” is not a number");
    QTest::keyClick(part("start"), Qt::Key_Escape);
    EXPECT_EQ(note("start"), "");
}

TEST_F(Inspector, SeveralObjectsShowTheirSharedFieldsAndMarkMixedValues) {
    const auto& strike = std::get<std::vector<model::StrikeKey>>(slash().tracks[1].items).front();
    document().select({hit().id, hit(1).id, strike.id});
    EXPECT_EQ(row("start"), nullptr);
    EXPECT_EQ(part("damage")->placeholderText(), "mixed");
    enterIn(part("stop"), "4");
    EXPECT_EQ(hit(1).hit.stop.text, "4");
    EXPECT_EQ(part("stop")->text(), "4");
    dragMouse(part("damage"), {10, 10}, {26, 10});
    EXPECT_EQ(hit().hit.damage.text, "16");
    EXPECT_EQ(hit(1).hit.damage.text, "34");
    EXPECT_EQ(steps(), 2);
}

TEST_F(InspectorOnHit, AShapeIsOneChoiceAndKeepsItsPlace) {
    QTest::keyClick(part<QComboBox>("#case"), Qt::Key_Down);
    const model::Shape& shape = hit().shape.first;
    ASSERT_TRUE(shape.circle && !shape.box);
    EXPECT_EQ(shape.circle->x, 30);
    EXPECT_EQ(shape.circle->y, -25);
    EXPECT_EQ(shape.circle->radius, 20);
}

TEST_F(InspectorOnHit, RareFieldsAreFoldedAwayUnlessTheyAreSet) {
    EXPECT_EQ(row("chip"), nullptr);
    click("#more", "heading");
    enterIn(part("chip"), "2");
    click("#more", "heading");
    EXPECT_NE(row("chip"), nullptr);
    EXPECT_EQ(row("heal"), nullptr);
}

TEST_F(Inspector, AShorterLengthDropsNoKey) {
    enterIn(part("length"), "5");
    EXPECT_EQ(slash().length, 21);
    EXPECT_EQ(part("length")->text(), "21");
    EXPECT_TRUE(note("length").contains("lose a keyframe"));
}

TEST_F(InspectorOnHit, AClipTypedPastItsEndMovesAndTheSkillGrows) {
    enterIn(part("start"), "40");
    EXPECT_EQ(hit(1).start, 40);
    EXPECT_EQ(hit(1).end, 43);
    EXPECT_EQ(slash().length, 43);
}

TEST_F(InspectorOnHit, TheItemsOfALockedTrackStayAsTheyAre) {
    document().edit("Lock", [](model::Project& edited, editor::Selection&) {
        edited.skills.front().edit().tracks.front().locked = true;
    });
    enterIn(part("damage"), "1");
    EXPECT_EQ(hit().hit.damage.text, "12");
    EXPECT_EQ(note("damage"), "Its track is locked");
}

TEST_F(Inspector, ANewNameReachesItsReferences) {
    enterIn(part("name"), "cut");
    EXPECT_EQ(hero().states[1].play.front().skill, "cut");
    document().select({hero().id});
    enterIn(part("variables/mp"), "mana");
    EXPECT_EQ(slash().cost.front().name, "mana");
    EXPECT_EQ(lastStep(), "Rename “mp”");
}

TEST_F(Inspector, AScalarIsANumberATruthValueOrAText) {
    document().select({hero().id});
    const auto entered = [&](const char* text) {
        enterIn(part("variables/mp", 1), text);
        return hero().variables.front().value;
    };
    EXPECT_EQ(entered("1.5"), Scalar(Fixed(3) / 2));
    EXPECT_EQ(entered("\"12\""), Scalar(std::string("12")));
    EXPECT_EQ(part("variables/mp", 1)->text(), "\"12\"");
    EXPECT_EQ(entered("true"), Scalar(true));
    QTest::mouseClick(part("variables/mp", 1)->findChild<QAbstractButton*>(), Qt::LeftButton);
    EXPECT_EQ(hero().variables.front().value, Scalar(false));
}

TEST_F(Inspector, SkillDataHasACellForEachLevel) {
    dragMouse(part("data/damage/#levels0", 1), {10, 10}, {30, 10});
    EXPECT_EQ(slash().data.front().value.text, "[40, 65, 80]");
    QTest::keyClick(part("data/damage/#levels0", 1), Qt::Key_Insert, Qt::AltModifier);
    enterIn(part("data/damage/#levels0", 0), "");
    EXPECT_EQ(slash().data.front().value.text, "[65, 80, 80]");
}

TEST_F(Inspector, AListAddsReordersAndRemoves) {
    document().select({hero().states.front().id});
    click("enter", "add");
    ASSERT_TRUE(part("enter/2")->hasFocus());
    typeIn(part("enter/2"), "mp = 0");
    QTest::keyClick(part("enter/2"), Qt::Key_Up, Qt::AltModifier);
    EXPECT_EQ(window.focusWidget(), part("enter/1"));
    click("enter/0", "remove");
    EXPECT_EQ(hero().states.front().enter, (std::vector<Expression>{{"mp = 0"}, {"mp += 2"}}));
    EXPECT_EQ(lastStep(), "Remove from On enter");
}

TEST_F(Inspector, AnEntryIsDraggedByItsGripAndEscapeCancels) {
    document().edit("Three", [](model::Project& edited, editor::Selection&) {
        edited.characters.front().edit().states.front().enter.push_back({"mp += 3"});
    });
    document().select({hero().states.front().id});
    const auto dragTo = [&](const char* from, const char* past, int beyond, bool release) {
        auto* grip = row(from)->findChild<QWidget*>("menu");
        dragMouse(grip, grip->rect().center(),
                  grip->mapFromGlobal(row(past)->mapToGlobal(row(past)->rect().center())) +
                      QPoint(0, beyond),
                  {}, release);
        return grip;
    };
    dragTo("enter/0", "enter/2", 5, true);
    const std::vector<Expression> moved{{"mp += 2"}, {"mp += 3"}, {"mp += 1"}};
    EXPECT_EQ(hero().states.front().enter, moved);
    EXPECT_EQ(lastStep(), "Reorder On enter");

    QWidget* grip = dragTo("enter/2", "enter/0", -5, false);
    QTest::keyClick(grip, Qt::Key_Escape);
    QTest::mouseRelease(grip, Qt::LeftButton);
    EXPECT_EQ(hero().states.front().enter, moved);
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);

    dragTo("enter/2", "enter/1", -5, true);
    EXPECT_EQ(hero().states.front().enter[1].text, "mp += 1");
    click("enter/0", "menu");
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
}

TEST_F(Inspector, TheProjectShowsItsControlsAndFoldsAwayWhatTheBrowserLists) {
    document().select({project().id});
    EXPECT_EQ(row("skills"), nullptr);
    click("controls", "add");
    EXPECT_NE(row("controls/0"), nullptr);
}

TEST_F(Inspector, ATableRefusesAKeyTwice) {
    click("cost", "add");
    enterIn(part("cost/hp"), "mp");
    EXPECT_EQ(note("cost/hp"), "“mp” is taken");
    EXPECT_EQ(slash().cost.back().name, "hp");
}

TEST_F(Inspector, ALongListIsShownAPageAtATime) {
    document().edit("Script", [](model::Project& edited, editor::Selection&) {
        edited.scenarios.front().edit().script.resize(3000);
    });
    document().select({project().scenarios.front()->id});
    EXPECT_LT(form().rows().size(), 50U);
    enterIn(part<QLineEdit>("script/#pages"), "150");
    click("script/2999", "heading");
    EXPECT_EQ(document().selection().objects,
              std::vector{project().scenarios.front()->script.back().id});
}

TEST_F(Inspector, MetaIsJson) {
    click("#more", "heading");
    enterIn(part("meta"), R"({"owner": )");
    EXPECT_NE(note("meta"), "");
    EXPECT_EQ(slash().meta, nullptr);
    QTest::keyClicks(part("meta"), R"("Mika"})");
    QTest::keyClick(part("meta"), Qt::Key_Return);
    ASSERT_NE(slash().meta, nullptr);
    EXPECT_EQ(slash().meta->find("owner")->text, "Mika");
}

TEST_F(Inspector, RevealUnfoldsAndFocusesTheField) {
    document().reveal({.object = hit().id, .field = "guard_stun"});
    EXPECT_TRUE(part("guard_stun")->hasFocus());
    document().reveal({.object = hero().transitions.front().id,
                       .field = "when",
                       .spanStart = 6,
                       .spanLength = 2});
    EXPECT_EQ(part("when")->selectedText(), "10");
}

TEST_F(InspectorOnHit, ANewPushMovesTheVictim) {
    document().edit("Clear", [&](model::Project& project, editor::Selection&) {
        edit::open<model::HitBoxClip>(project, hit().id)->hit.push.reset();
    });
    QTest::keyClick(part<QAbstractButton>("push"), Qt::Key_Space);
    EXPECT_EQ(hit().hit.push.value().distance.text, "20");
}

TEST_F(Inspector, AnEffectsNextSpriteFollowsItsLast) {
    document().reset(loadProject("samples/katana"));
    document().edit("Shorten", [](model::Project& project, editor::Selection& selection) {
        project.effects.front().sprites.resize(1);
        selection.objects = {project.effects.front().id};
    });
    click("sprites", "add");
    EXPECT_EQ(project().effects.front().sprites.at(1),
              loadProject("samples/katana").effects.front().sprites.at(1));
}

TEST_F(Inspector, AScriptsStepSaysWhatItDoes) {
    const model::Step step{
        .tick = 5, .unit = "a", .set = {{"move_x", Fixed(-1)}}, .press = {"jump"}};
    EXPECT_EQ(edit::summaryOf(viewOf(step)), "5 · a · move_x = -1 · press jump");
}

} // namespace
} // namespace waza::test
