#include "editor/browser/thumbnails.h"
#include "tests/editor/authoring/room_bench.h"

#include <QTreeWidget>

namespace waza::test {
namespace {

struct Browsing : RoomBench {
    QTreeWidget& tree() { return find<QTreeWidget>("browserTree"); }
    QTreeWidgetItem& item(const char* name) {
        return *tree().findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0);
    }
    std::string groupOf(const char* skill) {
        return item(skill).parent()->text(0).section(u' ', 0, -2).toStdString();
    }
    /// The colours in the place of its icon.
    std::size_t coloursOf(const char* name) {
        tree().scrollToItem(&item(name));
        QRect icon = tree().visualItemRect(&item(name));
        icon.setWidth(editor::Thumbnails::side);
        const QImage image = tree().viewport()->grab(icon).toImage();
        std::set<int> hues;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            hues.insert(image.pixelColor(i % image.width(), i / image.width()).hue() / 30);
        }
        return hues.size();
    }
};

TEST_F(Browsing, SkillsStandUnderTheCharacterThatPlaysThem) {
    openSample("katana");
    EXPECT_EQ(groupOf("roll"), "player");
    EXPECT_EQ(groupOf("boss_slam"), "boss");
    addSkill("projectile");
    EXPECT_EQ(groupOf("projectile"), "Unused");
    const auto giveTo = [&](const char* name) {
        document().edit({}, [&](model::Project& project, editor::Selection&) {
            edit::open<model::Character>(project, findNamed(project.characters, name)->id)
                ->skills.emplace_back("projectile");
        });
    };
    giveTo("boss");
    EXPECT_EQ(groupOf("projectile"), "boss");
    giveTo("warlord");
    EXPECT_EQ(groupOf("projectile"), "boss") << "the warlord inherits it";
    giveTo("player");
    EXPECT_EQ(groupOf("projectile"), "Shared");
    EXPECT_TRUE(item("projectile").isSelected());
    press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
    EXPECT_EQ(groupOf("projectile"), "Unused");
    press("Ctrl+P");
    type("boss_sl");
    press("Return");
    EXPECT_EQ(document().skill()->name, "boss_slam");
}

TEST_F(Browsing, EntriesWithArtGetThumbnails) {
    addSkill("projectile");
    clickEntry("main");
    const std::size_t plain = coloursOf("projectile");
    openSample("katana");
    for (const char* name : {"boss", "roll"}) {
        EXPECT_TRUE(QTest::qWaitFor([&] { return coloursOf(name) > plain + 2; }, 60'000)) << name;
    }
    openSample("arena3d");
    EXPECT_TRUE(QTest::qWaitFor([&] { return coloursOf("slash_2") > plain + 1; }, 60'000));
}

} // namespace
} // namespace waza::test
