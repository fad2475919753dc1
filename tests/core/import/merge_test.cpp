#include "core/import/merge/merge.h"

#include "core/compile/compile.h"
#include "core/edit/symbols/references.h"
#include "core/edit/timeline/frame_edits.h"
#include "core/io/export.h"
#include "core/io/save/save.h"
#include "tests/core/import/aseprite_export.h"
#include "tests/core/import/fixtures.h"
#include "tests/support/files.h"
#include "tests/support/printers.h"

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string keyJson(int frame, int x, int width) {
    return R"({"frame": )" + std::to_string(frame) + R"(, "bounds": {"x": )" + std::to_string(x) +
           R"(, "y": 10, "w": )" + std::to_string(width) + R"(, "h": 5}},)";
}

std::string spineWith(const std::string& events) {
    return R"({"bones": [], "animations": {"jab": {"x": [{"time": 1}], "events": [)" + events +
           "]}}}";
}

struct Merge : testing::Test {
    /// Imports `file`, and passes the project through its files, as between two sessions.
    std::vector<std::string> import(const std::string& file, const std::string& bytes) {
        const std::filesystem::path path = folder / "art" / file;
        writeFile(path, bytes);
        const Result<imports::Source> source =
            imports::loadSource(path, project.fps, imports::settingsFor(project, game, path));
        warnings = linesOf(source.diagnostics);
        const imports::Imported imported = imports::importInto(project, game, source.value.value());
        EXPECT_THAT(imports::makeCopies(imported.copies), IsEmpty());
        EXPECT_EQ(linesOf(compiled::compileProject(imported.project).diagnostics), problems);
        const auto read = io::parseProject(io::projectText(imported.project), game / "p.json");
        EXPECT_EQ(linesOf(read.diagnostics), "");
        project = read->project;
        return messagesOf(imported.changes);
    }

    /// One tag, `jab`, with a hit box from the keys.
    std::vector<std::string> importJab(const std::vector<int>& milliseconds,
                                       const std::string& keys = keyJson(1, 20, 8) +
                                                                 keyJson(2, 0, 0)) {
        const int last = static_cast<int>(milliseconds.size()) - 1;
        return import(
            "hero.json",
            asepriteJson(milliseconds, R"("frameTags": [)" + tagJson("jab", 0, last) +
                                           R"(], "slices": [{"name": "attack", "keys": [)" + keys +
                                           "]}]"));
    }

    model::Skill& skill() { return project.skills.at(0).edit(); }
    model::Sheet& sheet() { return project.sheets.at(0).edit(); }

    template <class Item> std::vector<Item>& items() {
        for (model::Track& track : skill().tracks) {
            if (auto* found = std::get_if<std::vector<Item>>(&track.items)) {
                return *found;
            }
        }
        throw std::runtime_error("no such track");
    }
    model::HitBoxClip& hitBox() { return items<model::HitBoxClip>().at(0); }

    std::string timing() {
        std::string text;
        for (const model::AnimationClip& clip : items<model::AnimationClip>()) {
            text += clip.sprite + '@' + std::to_string(clip.start) + ' ';
        }
        return text + std::to_string(skill().length);
    }

    TempFolder folder;
    std::filesystem::path game = folder / "game";
    model::Project project;
    std::string warnings;
    std::string problems; ///< Those that the project should have after an import.
};

TEST_F(Merge, TheFirstImportMakesASheetAndSkillsAndTheSameAgainChangesNothing) {
    EXPECT_THAT(importJab({100, 50, 100}),
                ElementsAre("New sheet 'hero'; sprites: 3", "New skill 'jab'; frames: 15"));
    EXPECT_EQ(timing(), "jab_0@0 jab_1@6 jab_2@9 15");
    EXPECT_EQ(std::pair(hitBox().start, hitBox().end), std::pair(6, 9));
    EXPECT_EQ(hitBox().shape.first.box, (Box{10, -20, 8, 5}));
    EXPECT_EQ(sheet().source->file, "../art/hero.json");
    const model::Project before = project;
    EXPECT_THAT(importJab({100, 50, 100}), IsEmpty());
    EXPECT_TRUE(sameValue(viewOf(before), viewOf(project)));
    EXPECT_THAT(io::bundleText(project, game, game), testing::Not(HasSubstr("hero.json")));
}

TEST_F(Merge, WhatIsUntouchedFollowsTheSource) {
    importJab({100, 50, 100});
    hitBox().hit.damage = {"12"};
    EXPECT_THAT(importJab({200, 50, 100, 50}, keyJson(1, 22, 8) + keyJson(2, 30, 4)),
                ElementsAre("'hero': new sprites: 1", "'jab': the length goes from 15 to 24 frames",
                            "'jab': new pictures: 1", "'jab': pictures changed: 1",
                            "'jab': new boxes: 1", "'jab': boxes changed: 1"));
    EXPECT_EQ(timing(), "jab_0@0 jab_1@12 jab_2@15 jab_3@21 24");
    EXPECT_EQ(std::pair(hitBox().start, hitBox().end), std::pair(12, 15));
    EXPECT_EQ(hitBox().shape.first.box->x, 12);
    EXPECT_EQ(hitBox().hit.damage.text, "12");
    EXPECT_EQ(items<model::HitBoxClip>().at(1).hit.damage.text, "12");
}

TEST_F(Merge, TunedTimingStaysWhileOtherPicturesAndTheirBoxesChange) {
    importJab({100, 50, 100});
    edit::insertFrames(skill(), {2, 4});
    EXPECT_THAT(importJab({300, 100, 100}), Contains(HasSubstr("your timing is kept")));
    EXPECT_EQ(timing(), "jab_0@0 jab_1@8 jab_2@14 20");
    EXPECT_EQ(std::pair(hitBox().start, hitBox().end), std::pair(8, 14));
    importJab({400, 100, 100});
    EXPECT_EQ(timing(), "jab_0@0 jab_1@8 jab_2@14 20");
}

TEST_F(Merge, ATunedShapeOrTimeOfABoxStays) {
    importJab({100, 50, 100});
    hitBox().shape.first.box->width = 40;
    EXPECT_THAT(importJab({200, 50, 100}, keyJson(1, 25, 8) + keyJson(2, 0, 0)),
                Contains("'jab': boxes kept as you tuned them, though the source changed: 1"));
    EXPECT_EQ(hitBox().shape.first.box, (Box{10, -20, 40, 5}));
    EXPECT_EQ(hitBox().start, 12);
    hitBox().end = 20;
    EXPECT_THAT(importJab({50, 50, 100}), Contains(HasSubstr("stays on its frames: 1")));
    EXPECT_EQ(std::pair(hitBox().start, hitBox().end), std::pair(12, 20));
    EXPECT_EQ(skill().length, 20);
}

TEST_F(Merge, ABoxThatTheSourceDropsGoesUnlessItIsTuned) {
    importJab({100, 50, 100}, keyJson(1, 20, 8) + keyJson(2, 30, 4));
    hitBox().hit.damage = {"5"};
    EXPECT_THAT(importJab({100, 50, 100}, ""), Contains("'jab': boxes removed: 1"));
    ASSERT_EQ(items<model::HitBoxClip>().size(), 1U);
    EXPECT_EQ(hitBox().hit.damage.text, "5");
}

TEST_F(Merge, WhatTheDesignerDeletedStaysDeleted) {
    importJab({100, 50, 100});
    edit::removeFrames(skill(), {0, 6});
    items<model::HitBoxClip>().clear();
    importJab({100, 50, 100, 100});
    EXPECT_EQ(timing(), "jab_1@0 jab_2@3 jab_3@9 15");
    EXPECT_THAT(items<model::HitBoxClip>(), IsEmpty());
    project.skills.clear();
    importJab({100, 50});
    importJab({100, 60});
    EXPECT_THAT(project.skills, IsEmpty());
}

TEST_F(Merge, FollowsRenamesAndKeepsAMovedOrigin) {
    importJab({100, 50, 100});
    ASSERT_THAT(edit::rename(project, skill().id, "punch"), IsEmpty());
    ASSERT_THAT(edit::rename(project, sheet().sprites[1].id, "strike"), IsEmpty());
    ASSERT_THAT(edit::rename(project, sheet().id, "knight"), IsEmpty());
    sheet().sprites[0].origin.x += 3;
    EXPECT_THAT(importJab({100, 100}), Contains("'knight': sprites removed: 1"));
    EXPECT_THAT(model::namesOf(project.skills), ElementsAre("punch"));
    EXPECT_EQ(timing(), "jab_0@0 strike@6 12");
    EXPECT_EQ(sheet().sprites[0].origin, (Point{13, 30}));
}

TEST_F(Merge, ATagThatTheArtistRenamesKeepsItsSkill) {
    importJab({100, 50}, "");
    edit::insertFrames(skill(), {2, 4});
    const std::string renamed = R"("frameTags": [)" + tagJson("poke", 0, 1) + "]";
    EXPECT_THAT(import("hero.json", asepriteJson({100, 50}, renamed)),
                ElementsAre("'hero': the animation 'jab' is now called 'poke' in the source"));
    import("hero.json", asepriteJson({100, 100}, renamed));
    EXPECT_THAT(model::namesOf(project.skills), ElementsAre("jab"));
    EXPECT_EQ(timing(), "jab_0@0 jab_1@8 14");
}

struct MergeByContent : Merge {
    /// The designer makes the second picture longer and moves its origin.
    void importAndTune(const std::vector<int>& shades) {
        importShades(shades);
        edit::insertFrames(skill(), {7, 11});
        sheet().sprites[1].origin.x += 3;
    }

    void importShades(const std::vector<int>& shades) {
        writeFile(folder / "art/hero.png", stripPng(shades));
        importJab(std::vector(shades.size(), 100), "");
    }

    /// For each picture, its place on the image; `*` where it has all of the tuning.
    std::string pictures() {
        std::string text;
        for (const model::AnimationClip& clip : items<model::AnimationClip>()) {
            const model::Sprite& sprite = *model::findNamed(sheet().sprites, clip.sprite);
            const bool isLong = clip.end - clip.start == 10;
            EXPECT_EQ(isLong, sprite.origin.x == 13) << clip.sprite;
            text += std::to_string(sprite.rect.x.toInt() / 20) + (isLong ? "*" : "");
        }
        return text;
    }
};

TEST_F(MergeByContent, TuningFollowsItsPicture) {
    using Case = std::tuple<std::vector<int>, std::vector<int>, std::string>;
    for (const auto& [before, after, wanted] : {
             Case{{1, 2, 3}, {9, 1, 2, 3}, "012*3"}, // One is added at the front.
             Case{{1, 2, 3}, {2, 3}, "0*1"},
             Case{{1, 2, 3}, {1, 3}, "01"},
             Case{{1, 2, 3}, {3, 1, 2}, "012*"},
             Case{{1, 2, 3}, {1, 9, 3}, "01*2"}, // It is redrawn.
             Case{{1, 2, 3}, {8, 1, 9, 3}, "012*3"},
             Case{{1, 2, 3}, {7, 8, 9}, "01*2"},
             Case{{1, 1, 3}, {9, 1, 1, 3}, "012*3"},
             Case{{1, 1}, {9, 1, 1, 8}, "012*3"},
             Case{{1, 2, 1}, {1, 1, 2, 1}, "012*3"},
         }) {
        project = {};
        importAndTune(before);
        importShades(after);
        EXPECT_EQ(pictures(), wanted) << testing::PrintToString(after);
        importShades(after);
        EXPECT_EQ(pictures(), wanted);
    }
}

TEST_F(MergeByContent, AlsoWhereTheImageLiesInTheProjectAndIsOverwritten) {
    game = folder / "";
    importAndTune({1, 2, 3});
    importShades({9, 1, 2, 3});
    EXPECT_EQ(sheet().image, "art/hero.png");
    EXPECT_EQ(pictures(), "012*3");
}

TEST_F(MergeByContent, ARecordWithNoFingerprintsGetsThemFromTheProjectsCopy) {
    importAndTune({1, 2, 3});
    for (auto& [name, sprite] : sheet().source->sprites) {
        sprite.fingerprint.clear();
    }
    importShades({9, 1, 2, 3});
    EXPECT_EQ(pictures(), "012*3");
}

TEST_F(MergeByContent, WithNoImageTheDurationsShowAnAddedPictureAndABoxKeepsItsTuning) {
    importJab({100, 50, 200});
    edit::insertFrames(skill(), {2, 4});
    hitBox().hit.damage = {"12"};
    importJab({300, 100, 50, 200}, keyJson(2, 20, 8) + keyJson(3, 0, 0));
    EXPECT_EQ(timing(), "jab_0_2@0 jab_0@18 jab_1@26 jab_2@29 41");
    EXPECT_EQ(std::pair(hitBox().start, hitBox().end), std::pair(26, 29));
    EXPECT_EQ(hitBox().hit.damage.text, "12");
}

TEST_F(Merge, APictureThatIsTooShortForTheFrameRateGoesAndItsHitBoxStays) {
    std::string air = "[Begin Action 1]\n";
    for (int i = 0; i < 12; ++i) {
        air += i == 3 || i == 11 ? "Clsn1: 1\nClsn1[0] = 0,0, 5,5\n" : "";
        air += i == 4 ? "Clsn1: 1\nClsn1[0] = 0,0, 9,9\n" : "";
        air += "1," + std::to_string(i) + ",0,0,1\n";
    }
    project.fps = 30;
    import("kid.air", air);
    EXPECT_EQ(timing(), "1-0@0 1-2@1 1-4@2 1-6@3 1-8@4 1-10@5 6");
    std::string boxes;
    for (const model::HitBoxClip& clip : items<model::HitBoxClip>()) {
        boxes += std::to_string(clip.start) + '-' + std::to_string(clip.end) + ' ';
    }
    EXPECT_EQ(boxes, "2-3 2-3 5-6 ");
    EXPECT_THAT(warnings, HasSubstr("too short to show: 6 (1-1, 1-3, 1-5, 1-7, 1-9, 1-11)"));
    EXPECT_THAT(import("kid.air", air), IsEmpty());
}

TEST_F(Merge, ALockedTrackIsLeftAlone) {
    importJab({100, 50, 100});
    for (model::Track& track : skill().tracks) {
        track.locked = true;
    }
    const model::Skill before = skill();
    importJab({200, 90, 100}, keyJson(1, 25, 8) + keyJson(2, 0, 0));
    EXPECT_TRUE(sameValue(viewOf(before), viewOf(skill())));
}

TEST_F(Merge, KeepsMovedEventsAndTakesTheRest) {
    import("rig.json", spineWith(R"({"time": 0.1, "name": "step"}, {"time": 0.5, "name": "step"},
                                    {"time": 0.6, "name": "dust"})"));
    items<model::EventKey>()[0].frame = 9;
    import("rig.json", spineWith(R"({"time": 0.2, "name": "step"}, {"time": 0.7, "name": "step"},
                                    {"time": 1, "name": "say", "string": "ha ha"})"));
    std::string events;
    for (const model::EventKey& key : items<model::EventKey>()) {
        events += key.event + '@' + std::to_string(key.frame) + ' ';
    }
    EXPECT_EQ(events, "step@9 step@42 say@59 ");
    EXPECT_THAT(model::namesOf(project.events), ElementsAre("say"));
}

TEST_F(Merge, NeverTakesOverASkillOfTheSameNameAndKeepsOneWhoseAnimationIsGone) {
    project.skills.emplace_back().edit().name = "jab";
    importJab({100});
    EXPECT_THAT(model::namesOf(project.skills), ElementsAre("jab", "hero_jab"));
    problems = "warning: the sheet 'hero' has no sprite 'jab_0'; did you mean 'hero_0'? "
               "[unknown-sprite]\n";
    EXPECT_THAT(import("hero.json", asepriteJson({200})),
                Contains(HasSubstr("'hero_jab' is kept")));
}

TEST_F(Merge, AMissingImageIsAWarningAndAChangedOneNeverReplacesTheOldCopy) {
    importJab({100});
    EXPECT_THAT(warnings, HasSubstr("the image 'hero.png' was not found"));
    writeFile(folder / "art/hero.png", "first");
    importJab({100});
    writeFile(folder / "art/hero.png", "other");
    EXPECT_THAT(importJab({100}), ElementsAre("'hero' now uses the file 'images/hero_2.png'"));
    EXPECT_EQ(readFile(game / "images/hero.png"), "first");
    EXPECT_EQ(readFile(game / "images/hero_2.png"), "other");
    remove(folder / "art/hero.png");
    EXPECT_THAT(importJab({100}), IsEmpty());
}

TEST_F(Merge, AStaleFolderInTheImagesNameIsPassedOver) {
    writeFile(folder / "art/x.png", smallPng());
    std::string json = asepriteJson({100});
    import("hero.json", json.replace(json.find("hero.png"), 8, R"(C:\\old\\x.png)"));
    EXPECT_EQ(readFile(game / sheet().image), smallPng());
    EXPECT_THAT(warnings, HasSubstr("'hero_0' lies outside the 6x4 pixels"));
}

TEST_F(Merge, AnAirLoopBecomesASecondSkillAndItsSpritesComeFromAFolder) {
    writeFile(folder / "art/sprites/1-0.png", smallPng());
    import("kid.air", "[Begin Action 200]\n1,0, 0,0, 3\nLoopstart\n1,0, 0,0, 4, V\n1,1, 0,0, 2\n");
    ASSERT_THAT(model::namesOf(project.skills), ElementsAre("kid_200", "kid_200_loop"));
    EXPECT_FALSE(project.skills[0]->loop);
    EXPECT_TRUE(project.skills[1]->loop);
    EXPECT_EQ(project.skills[1]->length, 6);
    EXPECT_EQ(sheet().sprites.at(1).image, "images/kid/1-0.png");
    EXPECT_THAT(warnings, HasSubstr("such as '1-1.png'"));
}

TEST_F(Merge, ASoundIsAddedOnceAndSaveAsKeepsTheWayToItsSource) {
    EXPECT_THAT(import("clang.wav", smallWav()), ElementsAre("New sound 'clang'"));
    EXPECT_THAT(import("clang.wav", smallWav() + "junk"),
                ElementsAre("'clang' now uses the file 'sounds/clang_2.wav'"));
    const auto saved = io::saveProject(project, game / "project.json");
    const auto moved = io::saveProject(saved->project, folder / "a/b/project.json", *saved);
    EXPECT_EQ(moved->project.sounds.at(0).source, "../../art/clang.wav");
}

TEST(ImportCopies, AreAllTakenBackIfOneFails) {
    const test::TempFolder folder;
    EXPECT_TRUE(
        hasErrors(imports::makeCopies({{.to = folder / "images/a/made.png", .bytes = "png"},
                                       {folder / "gone.wav", folder / "sounds/gone.wav"}})));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

} // namespace
} // namespace waza::test
