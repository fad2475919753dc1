#include "editor/common/widgets/expression_edit.h"
#include "tests/editor/inspector/inspector_bench.h"
#include "tests/support/files.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QColorDialog>
#include <QFileDialog>
#include <QToolButton>

namespace waza::test {
namespace {

/// The hero's transition is selected.
struct InspectorOnTransition : testing::Test, InspectorBench {
    InspectorOnTransition() { document().select({transition().id}); }
    const model::Transition& transition() const { return hero().transitions.front(); }
    editor::ExpressionEdit* when() const { return part<editor::ExpressionEdit>("when"); }
};

/// As the window system does, while a list is open.
void pressInList(Qt::Key key) {
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    QTest::keyClick(QApplication::activePopupWidget(), key);
}

TEST_F(InspectorOnTransition, APickerListsWhatIsInScope) {
    QTest::mouseClick(part("to"), Qt::LeftButton);
    EXPECT_EQ(offered(), QStringList({"idle", "attack"}));
    pressInList(Qt::Key_Up);
    pressInList(Qt::Key_Return);
    EXPECT_EQ(transition().to, "idle");
    EXPECT_EQ(steps(), 1);
    EXPECT_TRUE(offered().isEmpty());
}

TEST_F(InspectorOnTransition, NothingOfACutNameShowsBetweenItsEllipsisAndTheButton) {
    auto* field = part<editor::LineField>("to");
    field->clearFocus();
    const auto* button = field->findChild<QToolButton*>();
    ASSERT_NE(button, nullptr);
    const auto endWith = [&](const QString& name) {
        field->setValue(name);
        return field->grab(field->rect().adjusted(button->x() - 3, 0, 0, 0)).toImage();
    };
    const QImage blank = endWith("a");
    EXPECT_TRUE(endWith(QString(200, u'W')) == blank);
    EXPECT_TRUE(endWith(QString(200, u'#')) == blank);
}

TEST_F(InspectorOnTransition, TabTakesTheMatchAndMovesOnButCreatesNothing) {
    typeIn(part("to"), "id");
    pressInList(Qt::Key_Tab);
    EXPECT_EQ(transition().to, "idle");
    // Read before any event: with no display a list is activated late, which moves the focus.
    const QWidget* focused = window.focusWidget();
    EXPECT_EQ(focused, part("on"));
    enterIn(part("on"), "att");
    EXPECT_EQ(transition().on, "att");
    enterIn(part("skill"), "slahs");
    EXPECT_EQ(transition().skill, "slahs");
    EXPECT_EQ(project().skills.size(), 1U);
}

TEST_F(InspectorOnTransition, APickerCreatesTheMissingThingInOneStep) {
    typeIn(part("skill"), "dash");
    EXPECT_EQ(offered(), QStringList({"Create skill “dash”"}));
    pressInList(Qt::Key_Down);
    pressInList(Qt::Key_Return);
    EXPECT_EQ(transition().skill, "dash");
    EXPECT_EQ(project().skills.back()->name, "dash");
    EXPECT_EQ(steps(), 1);
}

TEST_F(InspectorOnTransition, AnExpressionCompletesBuiltInsAndThenTheirArguments) {
    typeIn(when(), "!ha");
    EXPECT_TRUE(offered().value(0).startsWith("has("));
    pressInList(Qt::Key_Tab);
    EXPECT_EQ(offered(), QStringList({"Ghost", "Invulnerable", "Armor", "Guard"}));
    pressInList(Qt::Key_Tab);
    QTest::keyClicks(when(), " && skill.");
    EXPECT_EQ(offered(), QStringList({"damage"}));
    pressInList(Qt::Key_Escape);
    EXPECT_EQ(when()->text(), "!has(Ghost) && skill.");
    EXPECT_EQ(steps(), 0);
}

TEST_F(InspectorOnTransition, AHalfTypedErrorIsUnderlinedInCharacters) {
    typeIn(when(), "");
    when()->insert("'気力' > > 1");
    EXPECT_EQ(when()->underlined(), std::pair(7, 1));
    EXPECT_NE(note("when"), "");
    QTest::keyClick(when(), Qt::Key_Escape);
    EXPECT_EQ(when()->underlined().second, 0);
    EXPECT_EQ(note("when"), "");
}

TEST_F(InspectorOnTransition, AnUnknownNameIsUnderlinedWhileTypedAndAfterwards) {
    typeIn(when(), "1 < mana ");
    EXPECT_EQ(when()->underlined(), std::pair(4, 4));
    QTest::keyClick(when(), Qt::Key_Return);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !workspace.compiler.problems().empty(); }));
    EXPECT_EQ(when()->underlined(), std::pair(4, 4));
    EXPECT_TRUE(note("when").contains("mana"));
    document().select({hero().id});
    EXPECT_TRUE(note("transitions/0").contains("mana"));
}

TEST_F(InspectorOnTransition, AMissingNameShowsItsProblemAndCanBeCreated) {
    enterIn(part("to"), "dodge");
    ASSERT_TRUE(QTest::qWaitFor([&] { return note("to").contains("dodge"); }));
    click("to", "create");
    EXPECT_EQ(hero().states.back().name, "dodge");
    EXPECT_TRUE(QTest::qWaitFor([&] { return note("to").isEmpty(); }));
    EXPECT_EQ(lastStep(), "Create state “dodge”");
}

TEST(InspectorExpressions, TheLiveValueFollowsTheTextAndThePlayhead) {
    InspectorBench bench;
    bench.document().select({bench.hit().id});
    editor::LineField* damage = bench.part("damage");
    EXPECT_EQ(damage->suffix(), "hp");
    typeIn(damage, "skill.damage * 2");
    EXPECT_EQ(damage->suffix(), "= 80");
    enterIn(damage, "frame >= 10 ? 2 : 1");
    EXPECT_EQ(damage->suffix(), "= 1");
    bench.workspace.runSource.seekFrame(12);
    EXPECT_TRUE(QTest::qWaitFor([&] { return damage->suffix() == "= 2"; }));
}

TEST(InspectorPickers, AControlTakesTheKeyThatIsPressed) {
    model::Project project = heroProject();
    project.controls.push_back({.key = "J", .send = "attack"});
    InspectorBench bench(project);
    const auto key = [&] { return bench.project().controls.front().key; };
    bench.document().select({bench.project().controls.front().id});
    for (const auto& [pressed, name] :
         {std::pair(Qt::Key_Space, "Space"), std::pair(Qt::Key_Tab, "Tab"),
          std::pair(Qt::Key_Shift, "Shift"), std::pair(Qt::Key_Left, "Left"),
          std::pair(Qt::Key_Escape, "Left")}) {
        QTest::mouseClick(bench.part("key"), Qt::LeftButton);
        QTest::keyClick(bench.part("key"), Qt::Key_Control);
        QTest::keyClick(bench.part("key"), pressed);
        EXPECT_EQ(key(), name);
    }
    enterIn(bench.part("key"), "Up");
    EXPECT_EQ(key(), "Up");
    QTest::keyClick(bench.part("key"), Qt::Key_F4);
    QTest::keyClick(bench.part("key"), Qt::Key_K);
    EXPECT_EQ(key(), "K");
}

TEST(InspectorPickers, AColourIsPickedInADialog) {
    model::Project project = heroProject();
    project.characters.front().edit().layout.nodes.push_back({"idle", {.color = "#102030"}});
    InspectorBench bench(project);
    bench.document().reveal({.object = bench.hero().id, .field = "layout/nodes/idle/color"});
    QTest::keyClick(bench.part("layout/nodes/idle/color"), Qt::Key_F4);
    auto* dialog = bench.panel.findChild<QColorDialog*>();
    ASSERT_NE(dialog, nullptr);
    EXPECT_EQ(dialog->currentColor(), QColor(0x102030));
    for (QLineEdit* field : dialog->findChildren<QLineEdit*>()) {
        if (field->text() == "#102030") {
            typeIn(field, "#ff8800");
        }
    }
    QTest::keyClick(dialog, Qt::Key_Return);
    EXPECT_EQ(bench.hero().layout.nodes.front().value.color, "#ff8800");
}

TEST(InspectorAssets, SpritesHaveThumbnailsAndFilesAreStoredRelative) {
    const TempFolder folder;
    writeFile(folder / "art/hero.png", "");
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(Qt::red);
    const QString file = QString::fromStdString((folder / "art/hero.png").string());
    ASSERT_TRUE(image.save(file));
    model::Project project = heroProject();
    model::Sheet& sheet = project.sheets.emplace_back().edit();
    sheet.name = project.characters.front().edit().sheet = "art";
    sheet.sprites.push_back({{}, "stand", {0, 0, 8, 8}});
    InspectorBench bench(project);
    bench.document().setPath(folder / "project.json");

    bench.document().select({bench.project().sheets.front()->id});
    bench.part("image")->actions().front()->trigger();
    auto* dialog = bench.panel.findChild<QFileDialog*>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
    static_cast<QDialog*>(dialog)->accept();
    EXPECT_EQ(bench.project().sheets.front()->image, "art/hero.png");

    bench.document().select({bench.hero().id});
    QTest::keyClick(bench.part("sprite"), Qt::Key_Down);
    ASSERT_EQ(offered(), QStringList({"(none)", "stand"}));
    const auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
    const auto thumbnail = list->model()->index(1, 0).data(Qt::DecorationRole).value<QIcon>();
    EXPECT_EQ(thumbnail.pixmap(8).toImage().pixelColor(4, 4), QColor(Qt::red));
}

} // namespace
} // namespace waza::test
