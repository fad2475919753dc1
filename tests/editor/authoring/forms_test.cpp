#include "core/base/message.h"
#include "core/edit/form/sections.h"
#include "editor/common/widgets/line_field.h"
#include "editor/inspector/text_button.h"
#include "editor/timeline/timeline_view.h"
#include "tests/editor/authoring/room_bench.h"

#include <QLabel>
#include <QScrollBar>

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;
using Forms = RoomBench;

TEST_F(Forms, AHitBoxNeedsNoScrollingOnAFullHdScreen) {
    window.resize(1920, 1080);
    command("reset layout");
    addSkill("melee");
    inspect(firstItem<model::HitBoxClip>().id);
    EXPECT_THAT(pointers(), testing::IsSupersetOf({"box", "damage", "stun", "push", "status"}));
    EXPECT_EQ(form().verticalScrollBar()->maximum(), 0);
}

TEST_F(Forms, ADoubleClickOnAClipWithNoNameGoesToItsMainField) {
    const auto doubleClick = [&](ObjectId item) {
        auto& timeline = find<editor::TimelineView>();
        QTest::mouseDClick(timeline.viewport(), Qt::LeftButton, {},
                           timeline.places().itemRect(item).center().toPoint());
        settle();
    };
    settle();
    doubleClick(firstItem<model::HitBoxClip>().id);
    EXPECT_TRUE(part("damage").hasFocus());
    type("25");
    press("Return");
    EXPECT_EQ(firstItem<model::HitBoxClip>().hit.damage.text, "25");

    addSkill("dash");
    doubleClick(firstItem<model::MotionClip>().id);
    const editor::RowWidget* focused = form().rowOf(QApplication::focusWidget());
    ASSERT_NE(focused, nullptr);
    EXPECT_EQ(focused->row().pointer, "mode");
}

TEST_F(Forms, ASectionStartsFoldedUnlessItHasAUsualOrASetField) {
    addSkill("projectile");
    const ObjectId shot = firstItem<model::ProjectileKey>().id;
    inspect(shot);
    EXPECT_THAT(pointers(), testing::IsSupersetOf({"#flight", "vx", "#guard"}));
    EXPECT_THAT(pointers(), Not(Contains("chip")));
    QTest::mouseClick(&part<editor::TextButton>("#flight"), Qt::LeftButton);
    EXPECT_THAT(pointers(), Not(Contains("vx")));
    document().edit({}, [&](model::Project& project, editor::Selection&) {
        edit::open<model::ProjectileKey>(project, shot)->hit.chip.text = "2";
    });
    EXPECT_THAT(pointers(), Contains("chip"));
    document().reveal(placeOf(shot, "vx"));
    EXPECT_TRUE(part("vx").hasFocus());
}

TEST_F(Forms, AFieldWithNoEffectShowsOnlyWhereAFileHasIt) {
    const ObjectId hero = project().characters.front()->id;
    inspect(hero);
    EXPECT_THAT(pointers(), Contains("gravity"));
    EXPECT_THAT(pointers(), Not(Contains("max_speed")));
    document().edit({}, [&](model::Project& project, editor::Selection&) {
        edit::open<model::Character>(project, hero)->maxSpeed = 5;
    });
    EXPECT_THAT(pointers(), Contains("max_speed"));
}

TEST_F(Forms, NoFormOfTheSamplesHasALongRunOfFieldsWithNoHeading) {
    for (const char* sample : {"moba", "duel", "arena3d"}) {
        openSample(sample);
        std::map<const Type*, ObjectId> oneOfEach;
        edit::forEachObject(viewOf(project()),
                            [&](View each) { oneOfEach[&each.type()] = each.object()->id; });
        for (const auto& [type, id] : oneOfEach) {
            edit::FormState state{.showsAll = true};
            int run = 0;
            for (const edit::FormRow& row : edit::buildForm(project(), std::span(&id, 1), state)) {
                run = row.cells.empty() ? 0 : run + (row.element || row.depth > 1 ? 0 : 1);
                ASSERT_LE(run, 12) << type->name << ' ' << row.pointer;
            }
        }
    }
    for (const Field& field : typeOf<model::Hit>().fields) {
        EXPECT_NE(edit::sectionOf(typeOf<model::HitPreset>(), field.key), "") << field.key;
    }
}

TEST_F(Forms, TheSearchFindsFoldedAndRareFieldsAndEnterGoesToTheFirst) {
    addSkill("projectile");
    inspect(firstItem<model::ProjectileKey>().id);
    press("Ctrl+4, Ctrl+F");
    type("STUN");
    EXPECT_THAT(pointers(), ElementsAre("#hit", "stun", "#guard", "guard_stun"));
    press("Ctrl+A");
    type("bounce r");
    EXPECT_THAT(pointers(), ElementsAre("#spread", "bounce_range"));
    press("Return");
    type("90");
    press("Return");
    EXPECT_EQ(firstItem<model::ProjectileKey>().bounceRange.text, "90");

    press("Ctrl+F, Ctrl+A");
    type("knockback");
    EXPECT_THAT(pointers(), ElementsAre("#knockback", "push", "launch", "juggle"));
    press("Ctrl+A");
    type("freezes");
    EXPECT_THAT(pointers(), ElementsAre("#hit", "stop")) << "found by its help";
    type("zz");
    EXPECT_THAT(pointers(), testing::IsEmpty());
    EXPECT_TRUE(find<QLabel>("searchNote").isVisible());
    press("Ctrl+I, Esc");
    EXPECT_THAT(pointers(), Contains("vx"));
    EXPECT_FALSE(find<QLabel>("searchNote").isVisible());
}

TEST_F(Forms, AnEmptyFieldShowsWhatItMeansAndTakesThatBack) {
    addSkill("projectile");
    inspect(firstItem<model::ProjectileKey>().id);
    command("show all fields");
    EXPECT_EQ(part("max_victims").placeholderText(), u"all");
    EXPECT_EQ(part("count").placeholderText(), u"1");
    EXPECT_EQ(part<editor::TextButton>("affects").detail(), u"enemies");
    part("count").setFocus();
    press("Up");
    EXPECT_EQ(firstItem<model::ProjectileKey>().count.text, "2");

    const auto entered = [&](const char* pointer, const QString& text) {
        typeInto(pointer, text);
        press("Tab");
        return part(pointer).text();
    };
    EXPECT_EQ(entered("stun", "12 frames"), u"12");
    EXPECT_EQ(entered("max_victims", "3"), u"3");
    EXPECT_EQ(entered("max_victims", "all "), u"");
    EXPECT_EQ(entered("when", QStringLiteral("hp≤5 & stun=0")), u"hp <= 5 && stun == 0");
    EXPECT_EQ(entered("when", "always "), u"");
}

TEST_F(Forms, TheListOfNamesOpensBelowTheError) {
    addSkill("melee");
    inspect(firstItem<model::HitBoxClip>().id);
    typeInto("damage", "1 + st");
    settle();
    const auto* note = find<editor::RowWidget>("damage").findChild<QLabel*>("note");
    const QWidget* list = QApplication::activePopupWidget();
    ASSERT_NE(list, nullptr);
    ASSERT_TRUE(note != nullptr && note->isVisible());
    EXPECT_FALSE(list->geometry().intersects({note->mapToGlobal(QPoint()), note->size()}));
    press("Esc, Esc");
}

TEST_F(Forms, TheHintOfASkillThatNobodyPlaysReadsItsOwnData) {
    addSkill("projectile");
    inspect(firstItem<model::ProjectileKey>().id);
    for (const char* mode : {"F7", "F6"}) {
        press(mode);
        EXPECT_TRUE(QTest::qWaitFor([&] {
            return part<editor::LineField>("damage").suffix() == u"= 8";
        })) << mode
            << ' ' << part<editor::LineField>("damage").suffix().toStdString();
    }
    press("F7");
    settle();
    EXPECT_EQ(watchedUnit()
                  .evaluate("skill.damage * skill.speed", expr::ValueType::Number, "projectile")
                  ->value,
              40);
}

TEST_F(Forms, ASpriteShowsItsPicture) {
    openSample("katana");
    auto& picture = find<QWidget>("spritePicture");
    EXPECT_FALSE(picture.isVisible());
    std::vector<QImage> shown;
    for (const std::size_t index : {0, 9}) {
        inspect(project().sheets.front()->sprites.at(index).id);
        ASSERT_TRUE(picture.isVisible());
        picture.grab();
        settle();
        shown.push_back(picture.grab().toImage());
    }
    EXPECT_NE(shown[0], shown[1]);
}

} // namespace
} // namespace waza::test
