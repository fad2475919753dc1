#include "core/base/random.h"
#include "core/import/source.h"
#include "core/io/json/json.h"
#include "core/model/project.h"
#include "tests/core/import/fixtures.h"
#include "tests/support/files.h"
#include "tests/support/media_files.h"
#include "tests/support/printers.h"

namespace waza::test {
namespace {

using imports::Art;
using testing::ElementsAre;
using testing::HasSubstr;

std::string complaintsOf(const std::string& bytes, const std::string& file = "a.json") {
    return linesOf(imports::readArt(bytes, {.file = file}).diagnostics);
}

std::string tagged(const std::vector<int>& milliseconds, const std::string& tags) {
    return asepriteJson(milliseconds, R"("frameTags": [)" + tags + "]");
}

TEST(Aseprite, CountsFramesInFileOrderAndIsOneAnimationWithNoTags) {
    const Art art = artOf(asepriteJson(std::vector(12, 100)));
    ASSERT_THAT(model::namesOf(art.animations), ElementsAre("hero"));
    EXPECT_EQ(art.animations[0].frames.at(10).sprite, "hero_10");
    EXPECT_EQ(art.sprites.at(10).rect, (Box{200, 0, 20, 30}));
}

TEST(Aseprite, UnfoldsDirectionsAndRepeats) {
    const auto played = [](const std::string& more, int to = 2) {
        const Art art = artOf(tagged({100, 200, 300}, tagJson("a", 0, to, more)));
        std::string order;
        for (const imports::Frame& frame : art.animations.at(0).played()) {
            order += frame.sprite.back();
        }
        return order;
    };
    EXPECT_EQ(played(""), "012");
    EXPECT_EQ(played(R"("direction": "reverse", "repeat": "2")"), "210210");
    EXPECT_EQ(played(R"("direction": "pingpong")"), "0121");
    EXPECT_EQ(played(R"("direction": "pingpong")", 0), "0");
    EXPECT_EQ(played(R"("direction": "pingpong_reverse")"), "2101");
    EXPECT_EQ(played(R"("direction": "pingpong", "repeat": "1")"), "012");
    EXPECT_EQ(played(R"("direction": "pingpong", "repeat": "3")"), "0121012");
}

TEST(Aseprite, RoundsTheRunningTotalAndGivesEachFrameATick) {
    EXPECT_EQ(imports::ticksOf(artOf(asepriteJson(std::vector(100, 25))).animations[0].frames),
              150);
    EXPECT_THAT(shown(artOf(asepriteJson({1, 1, 98})).animations[0].frames),
                ElementsAre("hero_0:1", "hero_1:1", "hero_2:4"));
    EXPECT_THAT(shown(artOf(asepriteJson({100}), {.fps = 30}).animations[0].frames),
                ElementsAre("art_0:3"));
}

TEST(Aseprite, TagsMayOverlapOrRepeatAName) {
    const std::string json = tagged({100, 100, 100}, tagJson("a", 0, 2) + tagJson("run", 1, 2) +
                                                         tagJson("a", 0, 0) + tagJson("b", 6, 5));
    const Art art = artOf(json);
    ASSERT_THAT(model::namesOf(art.animations), ElementsAre("a", "run", "a_2"));
    EXPECT_THAT(shown(art.animations[0].frames), ElementsAre("a_0:6", "run_0:6", "run_1:6"));
    EXPECT_FALSE(art.animations[0].loops);
    EXPECT_TRUE(art.animations[1].loops);
    EXPECT_THAT(complaintsOf(json), HasSubstr("the tag 'b' are not in this export"));
}

TEST(Aseprite, ASliceHoldsUntilItsNextKeyAndLiesOnTheUntrimmedCanvas) {
    const std::string frame = R"({"frame": {"x": 0, "y": 0, "w": 8, "h": 9}, "duration": 50,
        "spriteSourceSize": {"x": 6, "y": 20, "w": 8, "h": 9}, "sourceSize": {"w": 32, "h": 40}},)";
    const std::string json = R"({"frames": [)" + frame + frame + frame + frame + R"(], "meta": {
        "slices": [{"name": "hitbox", "keys": [
            {"frame": 3, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}},
            {"frame": 1, "bounds": {"x": 20, "y": 10, "w": 5, "h": 6}}]}]}})";
    EXPECT_THAT(complaintsOf(json), HasSubstr("'hitbox' may be a hit box or a hurt box"));
    EXPECT_TRUE(artOf(json).animations[0].frames[1].boxes.empty());
    const Art art = artOf(json, {.settings = {.slices = {{"hitbox", model::SliceRole::Hurt}}}});
    EXPECT_EQ(art.sprites[0].origin, (Point{10, 20}));
    const std::vector<imports::Frame>& frames = art.animations[0].frames;
    EXPECT_TRUE(frames[0].boxes.empty());
    EXPECT_EQ(frames[2].boxes.at(0).box, (Box{4, -30, 5, 6}));
    EXPECT_TRUE(frames[3].boxes.empty());
}

const std::string packedJson = R"({"frames": {
    "run10.png": {"frame": {"x": 1, "y": 2, "w": 10, "h": 20}, "rotated": true,
                  "spriteSourceSize": {"x": 3, "y": 4}, "sourceSize": {"w": 40, "h": 80},
                  "pivot": {"x": 0.25, "y": 0.5}},
    "run9.png": {"frame": {"x": 0, "y": 0, "w": 10, "h": 20}, "anchor": {"x": 0, "y": 0.5}},
    "logo.png": {"frame": {"x": 0, "y": 0, "w": 10, "h": 20}}}})";

TEST(TexturePacker, SwapsTheSidesOfRotatedFramesAndTakesPivotsFromTheUntrimmedSize) {
    const Art art = artOf(packedJson);
    EXPECT_TRUE(art.sprites[0].rotated);
    EXPECT_EQ(art.sprites[0].rect, (Box{1, 2, 20, 10}));
    EXPECT_EQ(art.sprites[0].origin, (Point{7, 36}));
    EXPECT_EQ(art.sprites[1].origin, (Point{0, 10}));
    EXPECT_EQ(art.sprites[2].origin, (Point{5, 20}));
    ASSERT_THAT(model::namesOf(art.animations), ElementsAre("run"));
    EXPECT_THAT(shown(art.animations[0].frames), ElementsAre("run9:6", "run10:6"));
    EXPECT_EQ(artOf(packedJson, {.settings = {.pivot = Point{1, 1}}}).sprites[0].origin,
              (Point{37, 76}));
}

TEST(TexturePacker, IgnoresATrimThatIsMarkedUntrimmed) {
    const Art art = artOf(R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 10, "h": 20},
        "trimmed": false, "spriteSourceSize": {"x": 3, "y": 4}, "sourceSize": {"w": 40, "h": 80}}}})");
    EXPECT_EQ(art.sprites.at(0).origin, (Point{5, 20}));
}

TEST(TexturePacker, AKeyMayRepeatOnlyWithTheSameValue) {
    const auto repeating = [](const std::string& width) {
        const std::string start = R"("a": {"frame": {"x": 0, "x": 0, "y": 0, "h": 1, "w": )";
        return R"({"frames": {)" + start + "1}},\n" + start + width + "}}}}";
    };
    EXPECT_EQ(artOf(repeating("1")).sprites.size(), 1U);
    EXPECT_EQ(complaintsOf(repeating("1")), "");
    EXPECT_THAT(complaintsOf(repeating("2")), HasSubstr("a.json:2:1: error: duplicate key 'a'"));
    EXPECT_TRUE(hasErrors(io::parseJson(repeating("1")).diagnostics));
}

TEST(TexturePacker, PhasersTexturesEachHaveAnImage) {
    const Art art = artOf(R"({"textures": [
        {"image": "a.png", "scale": "1", "frames": [
            {"filename": "hit/01", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]},
        {"image": "sub\\b.png", "frames": [
            {"filename": "hit/00", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]}]})");
    EXPECT_EQ(art.sprites[1].image, "sub/b.png");
    EXPECT_THAT(shown(art.animations.at(0).frames), ElementsAre("hit/00:6", "hit/01:6"));
}

TEST(TexturePacker, PixisAnimationsReachIntoRelatedPacksOfTheSameFolder) {
    std::vector<std::string> asked;
    const auto neighbour = [&](const std::string& name) {
        asked.push_back(name);
        return Result<std::string>{R"({"frames": {"y": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
            "meta": {"image": "1.png", "related_multi_packs": ["0.json"]}})"};
    };
    const Result<Art> art = imports::readArt(
        R"({"frames": {"x": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
            "animations": {"spin": ["y", "x", "z"]},
            "meta": {"image": "0.png", "related_multi_packs": ["1.json", "../2.json"]}})",
        {.file = "art/0.json", .readNeighbour = neighbour});
    EXPECT_THAT(asked, ElementsAre("1.json"));
    EXPECT_THAT(shown(art->animations.at(0).frames), ElementsAre("y:6", "x:6", ":6"));
    EXPECT_THAT(messagesOf(art.diagnostics),
                ElementsAre(HasSubstr("'../2.json'"), HasSubstr("the frame 'z'")));
}

const std::string airText = "\xEF\xBB\xBF[begin action 007] ; \x83\x65\x83\x58\r\n"
                            "Clsn2Default: 1\n Clsn2[0] = 5, 0, -5, -20\n"
                            "1,0, 0,0, 3\n"
                            "CLSN1: 1\n Clsn2[0] = 1, -9, 8, -2\n"
                            "1,1, 4,-2, 2, H\n"
                            "Loopstart\nsome words\nClsn2: 0\n"
                            "1,2, ,, 4, , A\n"
                            "-1,0, 0,0, 1\n"
                            "[Begin Action 8]\n[Begin Action 9]\n"
                            "2,0, 0,0, 5\n2,9, 0,0, 0\n2,2, 0,0, -1\n2,1, 0,0, -1\n"
                            "[Begin Action 7]\n3,0, 0,0, 9\n";

TEST(Air, ReadsBoxesFlipsAndLoops) {
    const Art art = artOf(airText, {.file = "a.air", .pictures = {{"1-1.png", 11, 20}}});
    ASSERT_THAT(model::namesOf(art.animations), ElementsAre("7", "8", "9"));
    const std::vector<imports::Frame>& frames = art.animations[0].frames;
    ASSERT_THAT(shown(frames), ElementsAre("1-0:3", "1-1_H:2", "1-2:4", ":1"));
    EXPECT_EQ(art.animations[0].loopStart, 2U);
    EXPECT_EQ(frames[1].offset, (Point{4, -2}));
    ASSERT_EQ(frames[1].boxes.size(), 2U);
    EXPECT_EQ(art.slices[frames[1].boxes[0].slice].role, model::SliceRole::Hit);
    EXPECT_EQ(frames[1].boxes[0].box, (Box{1, -9, 7, 7}));
    EXPECT_TRUE(frames[2].boxes.empty());
    EXPECT_EQ(frames[3].boxes.at(0).box, (Box{-5, -20, 10, 20}));
    const model::Sprite& flipped = *model::findNamed(art.sprites, "1-1_H");
    EXPECT_TRUE(flipped.flipX);
    EXPECT_EQ(flipped.origin, (Point{6, 20}));
}

TEST(Air, AnEmptyActionIsTheNextAndMinusOneHolds) {
    const Art art = artOf(airText);
    EXPECT_THAT(shown(art.animations[1].frames), ElementsAre("2-0:5", "2-1:1"));
    EXPECT_EQ(shown(art.animations[2].frames), shown(art.animations[1].frames));
    EXPECT_EQ(art.animations[1].loopStart, 1U);
    EXPECT_TRUE(art.animations[1].frames[0].boxes.empty());
    EXPECT_THAT(complaintsOf(airText, "a.air"),
                HasSubstr("a.air:19:1: warning: the action 7 is already given on line 1"));
    EXPECT_EQ(imports::ticksOf(artOf(airText, {.fps = 30}).animations[0].frames), 5);
}

TEST(Air, MinusOneBeforeTheLastFrameIsSkipped) {
    const std::string air = "[Begin Action 1]\n1,0,0,0,3\n1,1,0,0,-1\n1,2,0,0,4\n";
    const imports::Animation action = artOf(air).animations.at(0);
    EXPECT_THAT(shown(action.frames), ElementsAre("1-0:3", "1-2:4"));
    EXPECT_EQ(action.loopStart, 0U);
    EXPECT_THAT(complaintsOf(air, "a.air"), HasSubstr("a.air:3:1: warning: only the last frame"));
}

TEST(Air, ALoopstartAfterTheLastFrameIsIgnored) {
    const std::string end = "1,1,0,0,3\n1,2,0,0,3\nLoopstart\n";
    const std::string air =
        "[Begin Action 1]\n" + end + "[Begin Action 2]\n1,0,0,0,3\nLoopstart\n" + end;
    EXPECT_EQ(artOf(air).animations.at(0).loopStart, 0U);
    EXPECT_EQ(artOf(air).animations.at(1).loopStart, 1U);
    EXPECT_THAT(complaintsOf(air, "a.air"), HasSubstr("a.air:4:1: warning: no frame follows"));
}

TEST(Air, CopyActionTakesAnotherActionWhereverItStands) {
    const std::string air = "[Begin Action 1]\n9,9,0,0,9\nCopy Action 2\n9,8,0,0,9\n"
                            "[Begin Action 2]\ncopy action 4\n"
                            "[Begin Action 3]\n3,0,0,0,3\n"
                            "[Begin Action 4]\n4,0,0,0,4\nLoopstart\n4,1,0,0,1\n"
                            "[Begin Action 5]\nCopy Action 6\n[Begin Action 6]\nCopy Action 5\n"
                            "[Begin Action 7]\nCopy Action 99\n"
                            "[Begin Action 8]\n[Begin Action 3]\n9,7,0,0,9\n";
    const Art art = artOf(air);
    ASSERT_THAT(model::namesOf(art.animations), ElementsAre("1", "2", "3", "4", "8"));
    EXPECT_THAT(shown(art.animations[0].frames), ElementsAre("4-0:4", "4-1:1"));
    EXPECT_EQ(art.animations[0].loopStart, 1U);
    EXPECT_THAT(shown(art.animations[4].frames), ElementsAre("3-0:3"));
    EXPECT_THAT(complaintsOf(air, "a.air"), HasSubstr("the action 7 copies the action 99"));
}

TEST(Air, InterpolationIsReportedAsLeftOut) {
    const std::string air = "[Begin Action 5]\n1,0,0,0,4\nInterpolate Offset\nInterpolate Scale\n"
                            "1,0,8,0,4\n";
    EXPECT_THAT(shown(artOf(air).animations.at(0).frames), ElementsAre("1-0:4", "1-0:4"));
    EXPECT_THAT(messagesOf(imports::readAir(air).diagnostics),
                ElementsAre(HasSubstr("'Interpolate Offset' is left out of the action 5"),
                            HasSubstr("scaling")));
}

TEST(Readers, AnAnimationKeepsItsLengthAtAnyFrameRate) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        std::vector<int> milliseconds;
        int total = 0;
        for (std::uint64_t i = 0; i <= seed % 12; ++i) {
            total += milliseconds.emplace_back(1 + mix(seed, i) % 60);
        }
        const int fps = 10 + static_cast<int>(seed % 51);
        const Art art = artOf(asepriteJson(milliseconds), {.fps = fps});
        EXPECT_EQ(imports::ticksOf(art.animations.at(0).frames),
                  std::max(1, (total * fps + 500) / 1000));
    }
}

const std::string spineJson = R"({"skeleton": {"spine": "4.2"},
    "events": {"step": {"int": 3, "string": "left"}},
    "animations": {"walk": {
        "attachments": {"skin": {"slot": {"mesh": {"deform": [{}, {"time": 0.5}]}}}},
        "events": [{"name": "step"}, {"time": 0.5, "name": "step", "string": "right"},
                   {"time": 0.25, "name": "hit"}]}}})";

TEST(Spine, LastsUntilItsLatestKeyAndFiresAnEventOnItsEnd) {
    const imports::Animation walk = artOf(spineJson).animations.at(0);
    EXPECT_EQ(imports::ticksOf(walk.frames), 30);
    ASSERT_EQ(walk.events.size(), 3U);
    EXPECT_EQ(walk.events[0].frame, 0);
    EXPECT_EQ(findEntry(walk.events[0].data, "string")->text, "left");
    EXPECT_EQ(walk.events[1].event, "on_hit");
    EXPECT_EQ(walk.events[2].frame, 29);
    EXPECT_EQ(findEntry(walk.events[2].data, "string")->text, "right");
    EXPECT_EQ(findEntry(walk.events[2].data, "int")->text, "3");
}

TEST(Grid, LeavesOutBlankCellsAndMakesAnAnimationOfEachRow) {
    imports::Context context{.file = "fx.png", .settings = {.cell = Point{2, 2}, .hold = 4}};
    const Art art = artOf(smallPng(), context);
    ASSERT_THAT(model::namesOf(art.animations), ElementsAre("fx_row1", "fx_row2"));
    EXPECT_THAT(shown(art.animations[0].frames), ElementsAre("fx_row1_0:4", "fx_row1_1:4"));
    EXPECT_EQ(art.sprites[1].rect, (Box{4, 0, 2, 2}));
    context.settings.joinsRows = true;
    EXPECT_EQ(artOf(smallPng(), context).animations.at(0).frames.size(), 3U);
    context.settings.cell = Point{7, 0};
    EXPECT_THAT(linesOf(imports::readGrid(smallPng(), context).diagnostics), HasSubstr("6x4"));
}

TEST(Readers, AFolderSortsNumbersAsNumbersAndAWavHasALength) {
    const Result<Art> art = imports::readFolder(
        {.file = "art/die/", .pictures = {{"10.png", 2, 2}, {"9.png", 2, 2}, {"a (1).png", 2, 2}}});
    ASSERT_THAT(model::namesOf(art->animations), ElementsAre("die", "a"));
    EXPECT_THAT(shown(art->animations[0].frames), ElementsAre("9:6", "10:6"));
    EXPECT_EQ(artOf(smallWav()).seconds, 0.5);
}

TEST(Readers, ErrorsNameTheFileThePlaceAndTheCause) {
    EXPECT_EQ(complaintsOf("{\"frames\": [\n {\"frame\": {\"x\": 0, \"y\": 0, \"w\": \"wide\"}}]}"),
              "a.json:2:34: error: 'w' must be a number, not \"wide\" (at /frames/0/frame/w) "
              "[wrong-type]\n");
    EXPECT_THAT(complaintsOf(R"({"frames": [{}]})"), HasSubstr("'frame' is missing"));
    EXPECT_THAT(complaintsOf(R"({"name": 1})"), HasSubstr("not from Aseprite"));
    EXPECT_THAT(complaintsOf("\x01\xE0\xA5", "a.aseprite"), HasSubstr("Export Sprite Sheet"));
    EXPECT_THAT(complaintsOf(smallPng().substr(0, 76), "a.png"), HasSubstr("cut short"));
    EXPECT_THAT(complaintsOf(smallWav().substr(0, 36), "a.wav"), HasSubstr("No 'data' chunk"));
    EXPECT_THAT(complaintsOf("[Begin Action 1]\n1,0, 0\n", "a.air"),
                HasSubstr("a.air:2:1: warning: this line should have 5 numbers"));
}

TEST(Readers, RefuseWhatWouldGrowWithoutBoundAndNameTheLimit) {
    EXPECT_THAT(complaintsOf(tagged(std::vector(9, 1), tagJson("a", 0, 8, R"("repeat": 65535)"))),
                HasSubstr("the limit of 500000"));
    EXPECT_THAT(complaintsOf(asepriteJson({999'999'999})), HasSubstr("limit of 1000000 frames"));
    EXPECT_THAT(complaintsOf(R"({"bones": [], "animations": {"a": {"b": [{"time": 1e8}]}}})"),
                HasSubstr("limit of 1000000 frames"));
    EXPECT_THAT(complaintsOf(tagged({1}, tagJson(std::string(513, 'a'), 0, 0))),
                HasSubstr("limit of 512 bytes"));
    EXPECT_THAT(complaintsOf("[Begin Action 1]\n1,0, 0,0, 99999999999\n", "a.air"),
                HasSubstr("to 1000000, not 99999999999"));
    EXPECT_THAT(complaintsOf(pngFile({.width = 8193}, {}), "a.png"), HasSubstr("8192 pixels"));
}

TEST(Readers, DamagedBytesGiveAValueOrAnError) {
    std::uint64_t draws = 0;
    for (const std::string& whole :
         {tagged({50, 60}, tagJson("a", 0, 1, R"("direction": "pingpong", "repeat": 3)")),
          packedJson, airText, spineJson, smallPng(), smallWav()}) {
        for (int round = 0; round < 400; ++round) {
            std::string bytes = whole;
            const std::size_t at = mix(1, ++draws) % bytes.size();
            bytes[at] = round % 2 == 0 ? static_cast<char>(mix(2, draws)) : "09-[],"[draws % 6];
            bytes.resize(round % 5 == 0 ? at : bytes.size());
            const Result<Art> art = imports::readArt(bytes);
            ASSERT_NE(art.value.has_value(), hasErrors(art.diagnostics)) << bytes;
        }
    }
}

void expectAnimation(const Value& wanted, const Art& art) {
    const Value* name = wanted.find("animation");
    const imports::Animation* animation =
        name == nullptr ? &art.animations.at(0) : model::findNamed(art.animations, name->text);
    ASSERT_NE(animation, nullptr) << name->text;
    std::map<std::string, int> counts{{"frames", std::ssize(animation->frames)},
                                      {"ticks", imports::ticksOf(animation->frames)}};
    for (const imports::Frame& frame : animation->frames) {
        for (const imports::FrameBox& box : frame.boxes) {
            ++counts[art.slices[box.slice].role == model::SliceRole::Hit ? "hit_boxes"
                                                                         : "hurt_boxes"];
        }
    }
    for (const Value& field : wanted.items) {
        if (field.kind == Value::Kind::Number) {
            EXPECT_NEAR(counts[field.key], std::stoi(field.text), field.key == "ticks" ? 1 : 0)
                << animation->name << ' ' << field.key;
        } else if (field.key == "events") {
            EXPECT_EQ(animation->events.size(), field.items.size()) << animation->name;
        }
    }
}

TEST(Readers, RealExportsGiveTheirKnownValues) {
    const std::filesystem::path folder = sourcePath("../shared/imports");
    if (!exists(folder / "expected.json")) {
        GTEST_SKIP() << "These files are other people's, and are not part of the project.";
    }
    const Value files = io::parseJson(readFile(folder / "expected.json"))->root;
    ASSERT_FALSE(files.items.empty());
    for (const Value& file : files.items) {
        SCOPED_TRACE(file.key);
        const Result<imports::Source> source = imports::loadSource(folder / file.key);
        ASSERT_TRUE(source) << linesOf(source.diagnostics);
        if (const Value* sprites = file.find("sprites")) {
            EXPECT_EQ(source->art.sprites.size(), std::stoul(sprites->text));
        }
        if (const Value* animations = file.find("animations")) {
            for (const Value& wanted : animations->items) {
                expectAnimation(wanted, source->art);
            }
        }
    }
}

} // namespace
} // namespace waza::test
