#include "core/model/skill_items.h"
#include "editor/inspector/text_button.h"
#include "tests/editor/harness/keys.h"
#include "tests/editor/inspector/inspector_bench.h"
#include "tests/support/files.h"
#include "tests/support/gltf_files.h"
#include "tests/support/play.h"
#include "tests/support/printers.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QListWidget>

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using testing::ElementsAre;

struct KitBench : InspectorBench {
    using InspectorBench::InspectorBench;

    template <class Item> const Item& first(const char* skill = "bomb") const {
        return *model::itemsOf<Item>(*model::findNamed(project().skills, skill)).at(0);
    }
    void select(const Object& object) { document().select({object.id}); }
    bool isSound() {
        document().jobs().finish();
        return !hasErrors(workspace.compiler.problems());
    }
    QStringList namesOffered(const char* pointer) const {
        QTest::mouseClick(part(pointer), Qt::LeftButton);
        QStringList names = offered();
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        return names;
    }
    /// Types a name, and takes what the list then proposes.
    void pick(const char* pointer, const QString& name) const {
        typeIn(part(pointer), name);
        QWidget* list = QApplication::activePopupWidget();
        QTest::keyClick(list == nullptr ? part(pointer) : list, Qt::Key_Return);
    }
    void choose(const char* pointer, const QString& label) const {
        QTest::keyClicks(part<QComboBox>(pointer), label);
    }
    QStringList choices(const char* pointer) const {
        QStringList labels;
        for (int i = 0; i < part<QComboBox>(pointer)->count(); ++i) {
            labels << part<QComboBox>(pointer)->itemText(i);
        }
        return labels;
    }
};

struct InspectorOnKit : testing::Test, KitBench {
    InspectorOnKit() : KitBench(loadProject("tests/editor/authoring_kit.json")) {}
};

struct InspectorIn3d : testing::Test, KitBench {
    InspectorIn3d() : KitBench(loadProject("tests/fights/solid-sword.json")) {}
};

TEST_F(InspectorOnKit, AFieldShowsOnlyWhereItMeansSomethingOrIsSet) {
    select(first<model::ProjectileKey>());
    click("#more", "heading");
    for (const char* pointer :
         {"started_on", "bounce_range", "spread", "pick", "up", "elevation", "bone", "heights"}) {
        EXPECT_EQ(row(pointer), nullptr) << pointer;
    }
    EXPECT_EQ(choices("#case"), QStringList({"Box", "Circle", "Sector"}));
    enterIn(part("bounces"), "2");
    click("#more", "heading");
    enterIn(part("bounce_range"), "90");
    enterIn(part("bounces"), "");
    select(hero());
    select(first<model::ProjectileKey>());
    EXPECT_NE(row("bounce_range"), nullptr);
    EXPECT_EQ(row("bounce_damage"), nullptr);
}

TEST_F(InspectorOnKit, PickingAStarterNamesItAndOffersNoCircle) {
    select(first<model::AreaKey>());
    click("#chain", "heading");
    EXPECT_EQ(namesOffered("started_by"), QStringList({"(none)", "projectile"}));
    pick("started_by", "pro");
    EXPECT_EQ(first<model::ProjectileKey>().chain.name, "projectile");
    EXPECT_EQ(first<model::AreaKey>().origin, Point());
    EXPECT_EQ(steps(), 1);
    choose("started_on", "Hit");
    EXPECT_EQ(first<model::AreaKey>().chain.startedOn, model::StartedOn::Hit);

    select(first<model::ProjectileKey>());
    EXPECT_EQ(namesOffered("started_by"), QStringList({"(none)"}));
    enterIn(part("name"), "shot");
    EXPECT_EQ(first<model::AreaKey>().chain.startedBy, "shot");
    enterIn(part("name"), "");
    EXPECT_EQ(first<model::ProjectileKey>().chain.name, "shot");
    EXPECT_TRUE(isSound());
}

TEST_F(InspectorOnKit, ACommandStepIsOneRowThatGainsItsChargeTime) {
    select(hero());
    const char* step = "commands/0/sequence/0";
    EXPECT_EQ(row(step)->row().cells.size(), 2U);
    const QStringList inputs = namesOffered(step);
    EXPECT_TRUE(inputs.contains("punch") && inputs.contains("down_back"));
    EXPECT_FALSE(inputs.contains("special"));
    choose(step, "C");
    enterIn(part(step, 1), "45");
    EXPECT_EQ(hero().commands[0].sequence[0].mode, model::StepMode::Charge);
    EXPECT_EQ(hero().commands[0].sequence[0].frames, 45);
    EXPECT_EQ(steps(), 2);
}

TEST_F(InspectorOnKit, ANewLayerHasAStateAndCanBeBlocked) {
    select(hero().states[0]);
    EXPECT_EQ(row("blocks"), nullptr);
    select(hero());
    click("layers", "add");
    EXPECT_EQ(hero().layers.at(0).entry, "layer_idle");
    EXPECT_EQ(steps(), 1);
    EXPECT_TRUE(isSound());

    select(hero().states[1]);
    click("blocks", "add");
    EXPECT_EQ(namesOffered("blocks/0"), QStringList({"*", "main", "layer"}));
    EXPECT_EQ(namesOffered("layer"), QStringList({"(none)", "main", "layer"}));
    pick("blocks/0", "layer");
    select(hero().layers[0]);
    EXPECT_EQ(namesOffered("entry"), QStringList({"layer_idle"}));
    enterIn(part("name"), "arms");
    EXPECT_THAT(hero().states[1].blocks, ElementsAre("arms"));
    EXPECT_TRUE(isSound());

    select(hero());
    form().run(*row("layers/0"), editor::RowWidget::Command::Remove);
    EXPECT_TRUE(note("layers").contains("still used"));
}

TEST_F(InspectorOnKit, SkillsAndStatusesAreOfferedTheirOwnTags) {
    select(slash());
    click("#more", "heading");
    click("tags", "add");
    EXPECT_EQ(namesOffered("tags/0"), QStringList({"tag"}));
    select(project().statuses[0]);
    EXPECT_EQ(namesOffered("tags/0"), QStringList({"debuff"}));
}

TEST_F(InspectorOnKit, TabGoesToAFieldThatTheTypedValueHasBrought) {
    select(slash());
    click("#more", "heading");
    ASSERT_EQ(row("recharge"), nullptr);
    part("charges")->setFocus();
    QTest::keyClicks(part("charges"), "2");
    clickKey(part("charges"), Qt::Key_Tab);
    EXPECT_TRUE(row("recharge")->isAncestorOf(QApplication::focusWidget()));
}

TEST_F(InspectorOnKit, ATagIsTypedFoundAndRenamedEverywhere) {
    select(project().statuses[0]);
    click("tags", "add");
    pick("tags/1", "de");
    EXPECT_THAT(project().statuses[0].tags, ElementsAre("debuff", "de"));

    part("tags/0")->setFocus();
    clickKey(part("tags/0"), Qt::Key_F2, Qt::ShiftModifier);
    auto* dialog = panel.findChild<QInputDialog*>();
    ASSERT_NE(dialog, nullptr);
    enterIn(dialog->findChild<QLineEdit*>(), "curse");
    EXPECT_THAT(project().statuses[1].immuneToTags, ElementsAre("curse"));
    EXPECT_EQ(hero().transitions[0].when.text, "!target.has_tag(curse)");

    form().run(*row("tags/0"), editor::RowWidget::Command::FindUsages);
    EXPECT_EQ(panel.findChild<QDialog*>("usagesDialog")->findChild<QListWidget*>()->count(), 3);
}

TEST_F(InspectorOnKit, AnItemOfAnOwnTypeHasARowForEachOfItsFields) {
    const auto& data = [this]() -> auto& { return first<model::CustomClip>().data; };
    select(first<model::CustomClip>());
    EXPECT_EQ(static_cast<editor::TextButton*>(panel.findChild<QAbstractButton*>("title"))->label(),
              "trail");
    EXPECT_EQ(part("data/Name")->text(), "steel");
    EXPECT_EQ(part("data/width")->text(), "9");
    enterIn(part("data/Name"), "fire");
    QTest::mouseClick(part("data/glow")->findChild<QAbstractButton*>(), Qt::LeftButton);
    enterIn(part("data/width"), "");
    EXPECT_EQ(part("data/width")->text(), "4");
    ASSERT_EQ(data().size(), 2U);
    EXPECT_EQ(findEntry(data(), "glow")->text, "true");
    EXPECT_EQ(steps(), 3);

    click("#type", "heading");
    enterIn(part("fields/Name"), "material");
    EXPECT_EQ(findEntry(data(), "material")->text, "fire");
    choose("kind", "K");
    EXPECT_EQ(first<model::CustomKeyframe>().frame, 2);
    EXPECT_TRUE(isSound());

    select(slash().tracks[2]);
    EXPECT_EQ(choices("type").filter("Custom"), QStringList{"Custom type"});
    EXPECT_EQ(part<QComboBox>("type")->currentText(), "Custom type");
}

TEST_F(InspectorOnKit, AVariantAndADerivedCharacterOverrideTheNewFields) {
    document().edit("Derive", [](model::Project& edited, editor::Selection&) {
        edited.skills[0].edit().charges = {"2"};
        edited.characters[0].edit().immuneTo = {"Slow"};
        edited.skills.emplace_back(model::Skill{.name = "big", .base = "bomb"});
        edited.characters.emplace_back(model::Character{.name = "boss", .extends = "hero"});
    });
    select(*project().skills[1]);
    EXPECT_EQ(row("charges")->row().origin, model::Origin::Inherited);
    enterIn(part("recharge"), "40");
    EXPECT_EQ(project().skills[1]->recharge.text, "40");
    EXPECT_TRUE(project().skills[1]->charges.empty() && slash().recharge.empty());

    select(*project().characters[1]);
    click("immune_to/0", "remove");
    EXPECT_EQ(row("immune_to")->row().origin, model::Origin::Overridden);
    click("layers", "add");
    EXPECT_THAT(model::namesOf(project().characters[1]->states), ElementsAre("layer_idle"));
    EXPECT_TRUE(hero().layers.empty() && hero().immuneTo.size() == 1);
    EXPECT_TRUE(isSound());
}

TEST(InspectorOnModel, HiddenMeshesArePickedFromItsFile) {
    KitBench bench;
    const TempFolder folder;
    writeFile(folder / "fighter.glb", fighterFile().binary());
    bench.document().reset(projectOf(R"("models": [{"name": "m", "file": "fighter.glb"}])"),
                           folder / "project.json");
    bench.document().jobs().finish();
    bench.select(*bench.project().models[0]);
    bench.click("hidden_meshes", "add");
    EXPECT_THAT(bench.namesOffered("hidden_meshes/0"),
                testing::UnorderedElementsAre("body", "sword", "axe"));
}

TEST_F(InspectorIn3d, OnePickerLeadsFromAFlatFormToACapsuleOnABone) {
    const auto& shape = [this]() -> auto& { return first<model::HitBoxClip>("cone").shape; };
    select(first<model::HitBoxClip>("cone"));
    EXPECT_EQ(choices("#case").size(), 6);
    EXPECT_EQ(row("bone"), nullptr);
    choose("#case", "Cap");
    ASSERT_TRUE(shape().solid.capsule && !shape().first.sector);
    EXPECT_EQ(shape().solid.capsule->z, 25);
    EXPECT_EQ(row("heights"), nullptr);
    enterIn(part("capsule/#parts6"), "6");
    EXPECT_EQ(namesOffered("bone"), QStringList({"(none)", "sword"}));
    pick("bone", "sw");
    EXPECT_TRUE(sameValue(viewOf(*shape().solid.capsule),
                          viewOf(model::Capsule{.endZ = 300, .radius = 6})));

    select(first<model::HitBoxClip>("swing"));
    QTest::keyClick(part<QComboBox>("#case"), Qt::Key_Home);
    EXPECT_TRUE(first<model::HitBoxClip>("swing").shape.first.box);
    EXPECT_EQ(first<model::HitBoxClip>("swing").shape.bone, "");
}

TEST_F(InspectorIn3d, AnAnimationClipPicksAModelsClipAndItsRange) {
    select(first<model::AnimationClip>("lunge"));
    EXPECT_EQ(row("sprite"), nullptr);
    EXPECT_EQ(namesOffered("clip"), QStringList({"(none)", "swing", "lunge"}));
    QTest::keyClick(part<QCheckBox>("to"), Qt::Key_Space);
    EXPECT_EQ(first<model::AnimationClip>("lunge").to, Fixed(1));
}

} // namespace
} // namespace waza::test
