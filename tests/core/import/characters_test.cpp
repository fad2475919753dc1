#include "core/edit/templates/templates.h"
#include "core/import/characters/animation_names.h"
#include "core/import/characters/make_character.h"
#include "core/media/images.h"
#include "core/model/skill_items.h"
#include "tests/support/files.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::imports {
namespace {

using testing::ElementsAre;

std::string statesOf(const std::vector<std::string>& animations) {
    std::string text;
    for (const auto& [state, animation] : matchStates(animations)) {
        text.append(state).append("=").append(animation).append(" ");
    }
    return text;
}

TEST(AnimationNames, ThePlainestOneIsTakenForEachState) {
    EXPECT_EQ(statesOf({"Crouch_Idle", "HeroIdle", "Walk", "Run_Back", "Running_A", "Jump_Land",
                        "Jump_Loop", "Jump_Start", "Jump_Attack", "Slash", "Block_Hit", "Take Hit",
                        "DEATH01"}),
              "idle=HeroIdle run=Running_A jump=Jump_Start fall=Jump_Loop attack=Slash "
              "hurt=Take Hit dead=DEATH01 ");
    EXPECT_EQ(statesOf({"walk", "jump_loop", "attack2", "attack10", "white", "grunt"}),
              "run=walk jump=jump_loop attack=attack2 ");
    EXPECT_EQ(statesOf({"5000", "0", "20", "200", "2000"}), "idle=0 run=20 attack=200 hurt=5000 ");
}

TEST(AnimationNames, AreKnownInChinese) {
    EXPECT_EQ(statesOf({"主角_待机", "行走", "奔跑", "跳跃", "下落", "跳跃攻击", "攻击1", "攻击2",
                        "被攻击", "死亡", "格挡受击"}),
              "idle=主角_待机 run=奔跑 jump=跳跃 fall=下落 attack=攻击1 hurt=被攻击 dead=死亡 ");
    EXPECT_FALSE(soundLikeCharacter({"火花", "slash", "dust"}));
}

struct MakeCharacter : testing::Test {
    /// Pictures of 40 by 40 with wide margins. The body is 10 by 30, and an arm reaches so far.
    void draw(const std::string& name, int arm = 0) const {
        media::Bitmap picture{40, 40, std::vector<media::Bitmap::Pixel>(1600)};
        for (int y = 10; y < 40; ++y) {
            for (int x = 15; x < 25 + (y == 18 || y == 19 ? arm : 0); ++x) {
                picture.at(x, y) = {200, 0, 0, 255};
            }
        }
        test::writeFile(folder / "kid" / (name + ".png"), media::encodePng(picture));
    }

    Imported made(const model::Project& project) const {
        return importCharacter(project, folder / "game", loadSource(folder / "kid").value.value(),
                               {}, "hero");
    }

    test::TempFolder folder;
};

TEST_F(MakeCharacter, FitsTheBodyAndTheHitToThePixelsAndListsWhatIsMissing) {
    draw("待机_0", 6);
    draw("待机_1");
    for (const auto& [name, arm] : {std::pair("攻击_0", 2), {"攻击_1", 14}, {"攻击_2", 5}}) {
        draw(name, arm);
    }
    const Imported imported = made(edit::newProject());
    const model::Project& project = imported.project;
    ASSERT_THAT(model::namesOf(project.characters), ElementsAre("hero"));
    EXPECT_THAT(model::namesOf(project.skills), ElementsAre("待机", "攻击"));
    EXPECT_EQ(project.characters[0]->body, (Box{-5, -30, 10, 30}));
    EXPECT_EQ(project.characters[0]->sprite, "待机_0");
    EXPECT_TRUE(project.skills[0]->loop);

    const model::HitBoxClip& hit = *model::itemsOf<model::HitBoxClip>(*project.skills[1]).at(0);
    EXPECT_EQ(std::pair(hit.start, hit.end), std::pair(6, 12));
    EXPECT_EQ(hit.shape.first.box, (Box{2, -25, 20, 8}));
    const auto missing = std::ranges::find(imported.changes, "art-missing", &Diagnostic::code);
    ASSERT_NE(missing, imported.changes.end());
    EXPECT_THAT(missing->message(), testing::EndsWith(": run, jump, fall, hurt, dead"));
    EXPECT_NO_THROW(test::bundleOf(project));
}

TEST_F(MakeCharacter, LeavesAStarterThatWasChangedAndAttacksWithNoArtForIt) {
    draw("idle_0");
    draw("idle_1");
    model::Project project = edit::newProject();
    project.skills[0].edit().length = 30;
    project = made(project).project;
    EXPECT_THAT(model::namesOf(project.characters), ElementsAre("hero", "hero_2"));
    EXPECT_THAT(model::namesOf(project.skills),
                ElementsAre("attack", "idle", "kid_idle", "hero_2_attack"));
    EXPECT_EQ(project.scenarios.back()->units.at(0).character, "hero_2");
    EXPECT_NO_THROW(test::bundleOf(project));
}

} // namespace
} // namespace waza::imports
