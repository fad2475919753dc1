#include "core/io/json/values.h"
#include "tests/editor/inspector/inspector_bench.h"
#include "tests/support/play.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QTest>

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using model::Origin;
using testing::HasSubstr;

struct DerivedInspector : testing::Test, InspectorBench {
    DerivedInspector() : InspectorBench(loadProject("tests/editor/kit.json")) {}

    const model::Character& base() const { return *project().characters[1]; }
    Origin originAt(const char* pointer) const { return row(pointer)->row().origin; }
    void toggle(const char* pointer) const {
        QTest::keyClick(part<QCheckBox>(pointer), Qt::Key_Space);
    }
    void clickInBar(const char* button) {
        QTest::mouseClick(panel.findChild<QAbstractButton*>(button), Qt::LeftButton);
    }
};

TEST_F(DerivedInspector, AVariableIsOverriddenAndReverted) {
    document().select({hero().id});
    EXPECT_EQ(originAt("variables/hp"), Origin::Inherited);
    EXPECT_EQ(originAt("variables/move_x"), Origin::Own);
    enterIn(part("variables/hp", 1), "75");
    EXPECT_EQ(originAt("variables/hp"), Origin::Overridden);
    EXPECT_EQ(*findEntry(hero().variables, "hp"), Scalar(Fixed(75)));
    EXPECT_EQ(*findEntry(base().variables, "hp"), Scalar(Fixed(60)));
    EXPECT_FALSE(hero().body);

    click("variables/hp", "revert");
    EXPECT_EQ(findEntry(hero().variables, "hp"), nullptr);
    EXPECT_EQ(part("variables/hp", 1)->text(), "60");
}

TEST_F(DerivedInspector, ItStaysWholeWhileAnotherCharacterIsOpen) {
    document().select({hero().id});
    editor::Selection selection = document().selection();
    selection.character = base().id;
    document().setSelection(selection);
    EXPECT_EQ(originAt("variables/hp"), Origin::Inherited);
    EXPECT_EQ(part("variables/hp", 1)->text(), "60");
}

TEST_F(DerivedInspector, AStateIsOverriddenRevertedAndOpenedInItsBase) {
    document().select({base().states[1].id});
    EXPECT_EQ(originAt("enter"), Origin::Inherited);
    EXPECT_TRUE(panel.findChild<QAbstractButton*>("owner1")->toolTip().contains("hero"));
    enterIn(part("enter/0"), "vx = 1");
    EXPECT_EQ(originAt("enter"), Origin::Overridden);
    EXPECT_EQ(hero().states.back().enter.front().text, "vx = 1");
    EXPECT_EQ(base().states[1].enter.front().text, "vx = 0");
    clickInBar("revertObject");
    EXPECT_EQ(hero().states.size(), 2U);

    clickInBar("openBase");
    enterIn(part("enter/0"), "vx = 2");
    EXPECT_EQ(base().states[1].enter.front().text, "vx = 2");
    EXPECT_EQ(hero().states.size(), 2U);
}

TEST_F(DerivedInspector, AHitShowsItsPresetAndWritesOnlyWhatDiffers) {
    const auto written = [&] {
        return std::get<std::vector<model::HitBoxClip>>(slash().tracks[0].items).front();
    };
    document().select({written().id});
    EXPECT_EQ(part("stun")->text(), "9");
    enterIn(part("damage"), "11");
    EXPECT_EQ(written().hit.damage.text, "11");
    EXPECT_TRUE(written().hit.stun.empty());
    click("damage", "revert");
    EXPECT_TRUE(written().hit.damage.empty());
    EXPECT_EQ(originAt("damage"), Origin::Inherited);
}

TEST_F(DerivedInspector, AnInheritedFlagIsUntickedAndAnInheritedListCleared) {
    document().select({base().states[2].id});
    toggle("sealed");
    EXPECT_THAT(io::toText(hero()), HasSubstr(R"({"name": "dead", "sealed": false})"));
    EXPECT_FALSE(part<QCheckBox>("sealed")->isChecked());
    EXPECT_EQ(originAt("sealed"), Origin::Overridden);
    click("sealed", "revert");
    EXPECT_TRUE(part<QCheckBox>("sealed")->isChecked());
    EXPECT_EQ(hero().states.size(), 2U);
    document().undoStack().undo();
    EXPECT_EQ(originAt("sealed"), Origin::Overridden);

    document().select({base().states[1].id});
    click("enter/0", "remove");
    EXPECT_THAT(io::toText(hero()), HasSubstr(R"({"name": "hurt", "enter": []})"));
    EXPECT_EQ(originAt("enter"), Origin::Overridden);
    click("enter", "revert");
    EXPECT_EQ(part("enter/0")->text(), "vx = 0");
}

TEST_F(DerivedInspector, ASkillShowsWhatItHasFromItsBaseAndCanClearTheCooldown) {
    document().edit("", [](model::Project& edited, editor::Selection&) {
        edited.skills[0].edit().base = "call";
        edited.skills[1].edit().cooldown = {"40"};
        edited.skills[1].edit().data = {{"power", {"3"}}};
    });
    document().select({slash().id});
    EXPECT_EQ(part("cooldown")->text(), "40");
    EXPECT_EQ(originAt("data/power"), Origin::Inherited);
    part("cooldown")->setFocus();
    part("cooldown")->selectAll();
    QTest::keyClick(part("cooldown"), Qt::Key_Delete);
    QTest::keyClick(part("cooldown"), Qt::Key_Return);
    EXPECT_THAT(io::toText(slash()), HasSubstr(R"("cooldown": "")"));
    EXPECT_TRUE(slash().data.empty());

    enterIn(part("data/power", 1), "5");
    EXPECT_EQ(originAt("data/power"), Origin::Overridden);
    EXPECT_EQ(project().skills[1]->data[0].value.text, "3");
    enterIn(part("data/power"), "force");
    EXPECT_EQ(project().skills[1]->data[0].name, "force");
    ASSERT_EQ(slash().data.size(), 1U);
    EXPECT_EQ(slash().data[0].name, "force");
    click("cooldown", "revert");
    EXPECT_EQ(part("cooldown")->text(), "40");
}

TEST_F(DerivedInspector, ATransitionSaysWhetherItReplacesTheBases) {
    const auto played = [&] { return flattened(project(), hero()).transitions.size(); };
    document().select({base().transitions[2].id});
    enterIn(part("when"), "stun < 3");
    EXPECT_TRUE(part<QCheckBox>("replaces")->isChecked());
    EXPECT_EQ(played(), 6U);
    toggle("replaces");
    EXPECT_EQ(played(), 7U);
    clickInBar("replaceBase");
    EXPECT_EQ(played(), 6U);
    click("when", "revert");
    EXPECT_EQ(hero().transitions.size(), 3U);
}

TEST_F(DerivedInspector, HandlersAndCommandsAreAddedAndThoseOfTheBaseStay) {
    document().select({hero().id});
    click("commands", "add");
    click("handlers", "add");
    EXPECT_EQ(hero().commands.size(), 2U);
    EXPECT_EQ(hero().handlers.size(), 2U);
    EXPECT_FALSE(hasErrors(workspace.compiler.problems()));
    click("handlers/0", "remove");
    EXPECT_TRUE(note("handlers/0").contains("creature"));
    EXPECT_EQ(steps(), 2);
}

} // namespace
} // namespace waza::test
