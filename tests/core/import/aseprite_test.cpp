#include "core/base/random.h"
#include "core/import/merge/merge.h"
#include "core/io/json/json.h"
#include "tests/core/import/aseprite_export.h"
#include "tests/core/import/fixtures.h"
#include "tests/support/files.h"
#include "tests/support/printers.h"

namespace waza::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Each frame has a duration of its own, by which it is recognised.
AseDocument aseHero() {
    return {"hero", {1, 2, 3, 4, 5, 6, 7}, {{"idle", 0, 2}, {"cut", 3, 5}}, {1}, 4};
}

AseDocument aseOrc() {
    return {"orc", {11, 12, 13, 14}, {{"idle", 0, 1}, {"roar", 2, 3}}, {}, 3};
}

/// The ticks of each picture, with `!` where it hits.
std::string playOf(const imports::Animation& animation) {
    std::string text;
    for (const imports::Frame& frame : animation.frames) {
        text += ' ' + std::to_string(frame.ticks) + (frame.boxes.empty() ? "" : "!");
    }
    return text;
}

/// The animations, or else the error.
std::string outcomeOf(const std::string& json) {
    const Result<imports::Art> art = imports::readArt(json, {.file = "sheet.json"});
    if (!art) {
        return art.diagnostics.back().message();
    }
    std::string text;
    for (const imports::Animation& animation : art->animations) {
        text += (text.empty() ? "" : "; ") + animation.name + playOf(animation);
    }
    return text;
}

std::string warningsOf(const std::string& json) {
    return linesOf(imports::readArt(json).diagnostics);
}

TEST(AsepriteNames, IgnoreEmptyLeavesEachTagItsOwnFramesAndSaysWhatIsMissing) {
    const std::string json = exportSheet({aseHero()}, {.ignoresEmpty = true});
    EXPECT_EQ(outcomeOf(json), "idle 1 3; cut 4 5! 6");
    EXPECT_THAT(warningsOf(json), AllOf(HasSubstr("'idle' is shorter"), HasSubstr("Ignore Empty")));
    EXPECT_THAT(outcomeOf(exportSheet({aseHero()}, {.ignoresEmpty = true, .version = "1.2.25"})),
                HasSubstr("turn off Ignore Empty"));
}

TEST(AsepriteNames, AnExportOfOneTagHasOnlyThatAnimation) {
    const std::string json = exportSheet({aseHero()}, {.onlyTag = "cut"});
    EXPECT_EQ(outcomeOf(json), "cut 4 5! 6");
    EXPECT_THAT(warningsOf(json), HasSubstr("the tag 'idle' are not in this export"));
}

TEST(AsepriteNames, ARangeIsReadWhereTheNamesHaveItsTagsAndOtherwiseRefused) {
    EXPECT_THAT(outcomeOf(exportSheet({aseHero()}, {.range = {{2, 5}}})),
                HasSubstr("set Frames to All Frames"));
    EXPECT_EQ(outcomeOf(exportSheet({aseHero()},
                                    {.format = "{title}_{tag}:{tagframe}", .range = {{2, 5}}})),
              "idle 3; cut 4 5! 6");
}

TEST(AsepriteNames, SeveralFilesKeepTheirOwnTagsAndSlices) {
    const std::string both = "hero_idle 1 2 3; cut 4 5! 6; orc_idle 11 12; roar 13 14!";
    EXPECT_EQ(outcomeOf(exportSheet({aseHero(), aseOrc()})), both);
    EXPECT_EQ(outcomeOf(exportSheet({aseHero(), aseOrc()}, {.splitsTags = true})), both);
    EXPECT_EQ(outcomeOf(exportSheet({aseHero(), aseOrc()}, {.format = "{title}_{tag}:{tagframe}",
                                                            .tagFormat = "{title}_{tag}"})),
              "hero_idle 1 2 3; hero_cut 4 5! 6; orc_idle 11 12; orc_roar 13 14!");
    EXPECT_EQ(outcomeOf(exportSheet({{"a", {1, 2}}, {"b", {3, 4}}})), "a 1 2; b 3 4");
    EXPECT_EQ(outcomeOf(exportSheet({{"a", {1, 2}, {{"x", 0, 1}}}, {"b", {3}, {{"y", 0, 0}}}})),
              "x 1 2; y 3");
}

TEST(AsepriteNames, ATagOrSliceThatFitsSeveralFilesIsRefused) {
    EXPECT_THAT(outcomeOf(exportSheet({{"a", {1, 2}, {{"x", 0, 1}}}, {"b", {3, 4}}})),
                HasSubstr("set Item Filename to {title} ({layer}) #{tag} {tagframe}"));
    AseDocument orc = aseOrc();
    orc.attack.reset();
    EXPECT_THAT(outcomeOf(exportSheet({aseHero(), orc})),
                HasSubstr("does not say which the slice 'attack' belongs to"));
}

TEST(AsepriteNames, UsualCustomFormatsGiveWhatTheDefaultDoes) {
    for (const char* format :
         {"{title}_{tag}:{tagframe}", "{tag}_{tagframe}", "{tag}{tagframe01}", "{frame}",
          "{frame1}", "{title}_{frame}.png", "{title}-{tag}-{frame}", "{tag}/{tagframe}", "{title}",
          "{tag}", "{tagframe}", "{title} ({layer}) #{tag} {tagframe}"}) {
        AseDocument hero = aseHero();
        hero.tags.insert(hero.tags.begin(), {"all", 0, 5});
        hero.tags.back().name = "cut2";
        EXPECT_EQ(outcomeOf(exportSheet({hero}, {.format = format})),
                  "all 1 2 3 4 5! 6; idle 1 2 3; cut2 4 5! 6")
            << format;
    }
}

TEST(AsepriteNames, SortedKeysAreReadUnlessTheOrderOfFilesIsLost) {
    const auto sorted = [](const std::vector<AseDocument>& documents) {
        Value root = io::parseJson(exportSheet(documents)).value.value().root;
        std::ranges::sort(root.items[0].items, {},
                          [](const Value& entry) { return entry.items[0].text; });
        return io::formatJson(root);
    };
    const AseDocument hero{
        "hero", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, {{"a", 1, 2}, {"b", 9, 10}}};
    EXPECT_EQ(outcomeOf(sorted({hero})), "a 2 3; b 10 11");
    EXPECT_THAT(outcomeOf(sorted({aseOrc(), hero})), HasSubstr("have been reordered"));
}

TEST(AsepriteNames, AFileMayBeNamedLikeATag) {
    EXPECT_EQ(outcomeOf(exportSheet({{"run", {1, 2, 3}, {{"run", 0, 1}, {"stop", 2, 2}}}})),
              "run 1 2; stop 3");
    EXPECT_EQ(outcomeOf(exportSheet({{"hero 2", {4}, {{"pose", 0, 0}}}})), "pose 4");
    EXPECT_EQ(outcomeOf(exportSheet({{"h", {1, 2, 3}, {{"hit", 0, 1}, {"hit 2", 2, 2}}}},
                                    {.splitsTags = true})),
              "hit 1 2; hit 2 3");
}

class RandomExport {
public:
    explicit RandomExport(std::uint64_t seed) : seed_(seed) {
        const std::vector<std::string> formats{"", "", "{title}_{layer}_{tag}:{tagframe}",
                                               "{layer}/{title}_{tag}:{tagframe}",
                                               "{title} ({layer}) #{tag} {tagframe}"};
        options = {.format = formats[below(5)],
                   .tagFormat = below(3) == 0 ? "{title}_{tag}" : "{tag}",
                   .ignoresEmpty = below(2) == 0,
                   .splitsTags = below(3) == 0,
                   .splitsLayers = below(3) == 0};
        if (!options.splitsLayers && options.format.find("_{tag}") != std::string::npos) {
            options.format = "{title}_{tag}:{tagframe}";
        } else if (options.format.starts_with("{title}_{layer}")) {
            options.tagFormat = "{tag}";
        }
        const int count = 1 + below(3);
        for (int i = 0; i < count; ++i) {
            addDocument(std::array{"hero", "orc", "big bat"}[i]);
        }
    }

    /// Those of all tags that have an exported frame, in order.
    std::vector<std::string> plays() const {
        std::vector<std::string> all;
        for (const AseDocument& document : documents) {
            for (const AseTag& tag : document.tags) {
                std::string& play = all.emplace_back();
                for (int i = tag.from; i <= tag.to; ++i) {
                    if (!options.ignoresEmpty || !document.empty.contains(i)) {
                        play += ' ' + std::to_string(document.ticks[i]) +
                                (document.attack == i ? "!" : "");
                    }
                }
            }
        }
        std::erase(all, "");
        return all;
    }

    std::vector<AseDocument> documents;
    AseOptions options;

private:
    int below(int count) { return static_cast<int>(mix(seed_, ++draws_) % count); }

    void addDocument(const char* title) {
        AseDocument& document = documents.emplace_back(AseDocument{title});
        const int firstName = below(3);
        int count = 0;
        for (int i = 0, tags = 1 + below(3); i < tags; ++i) {
            const int from = count + (below(4) == 0 ? 1 : 0);
            count = from + 1 + below(4);
            document.tags.push_back(
                {std::array{"idle", "run", "jab 2", "die", "Hit"}[firstName + i], from, count - 1});
        }
        // A wholly empty tag of one file can export the same bytes as a nested tag of another.
        std::set<int> shown;
        for (const AseTag& tag : document.tags) {
            shown.insert(tag.from + below(tag.to - tag.from + 1));
        }
        for (int i = 0; i < count; ++i) {
            document.ticks.push_back(3 * ++frames_);
            if (!shown.contains(i) && below(3) == 0) {
                document.empty.insert(i);
            }
        }
        document.attack = seed_ % 2 == 0 ? std::optional(below(count)) : std::nullopt;
    }

    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
    int frames_ = 0;
};

TEST(AsepriteNames, AnyMixOfOptionsIsReadRightOrRefusedWithAdvice) {
    constexpr int rounds = 500;
    int read = 0;
    for (int seed = 0; seed < rounds; ++seed) {
        const RandomExport made(seed);
        const std::string json = exportSheet(made.documents, made.options);
        const Result<imports::Art> art = imports::readArt(json);
        if (!art) {
            ASSERT_EQ(art.diagnostics.back().code, "ambiguous-export") << json;
            ASSERT_TRUE(made.documents.size() > 1 || made.options.ignoresEmpty) << json;
            continue;
        }
        std::vector<std::string> plays;
        std::ranges::transform(art->animations, std::back_inserter(plays), playOf);
        ASSERT_EQ(plays, made.plays()) << seed << json;
        ++read;
    }
    EXPECT_GT(read, rounds * 9 / 10);
}

std::string oneFrame(const std::string& entry, const std::string& slices = {}) {
    return R"({"frames": [{"duration": 100, )" + entry + R"(}], "meta": {"slices": [)" + slices +
           "]}}";
}

TEST(AsepriteOrigin, InnerPaddingMovesItAndLeavesTheBoxes) {
    const std::string attack =
        R"({"name": "attack", "keys": [{"bounds": {"x": 20, "y": 8, "w": 12, "h": 8}}]})";
    const imports::Art whole = artOf(oneFrame(
        R"("frame": {"x": 0, "y": 0, "w": 36, "h": 36}, "trimmed": false, "sourceSize": {"w": 32,
           "h": 32}, "spriteSourceSize": {"x": 0, "y": 0, "w": 32, "h": 32})",
        attack));
    EXPECT_EQ(whole.sprites[0].origin, (Point{18, 34}));
    EXPECT_EQ(whole.animations[0].frames[0].boxes.at(0).box, (Box{4, -24, 12, 8}));
    const imports::Art trimmed = artOf(oneFrame(
        R"("frame": {"x": 0, "y": 0, "w": 32, "h": 32}, "trimmed": true, "sourceSize": {"w": 32,
           "h": 32}, "spriteSourceSize": {"x": 1, "y": 3, "w": 28, "h": 28})"));
    EXPECT_EQ(trimmed.sprites[0].origin, (Point{17, 31}));
}

TEST(AsepriteOrigin, ASlicesPivotGivesItUnlessTheUserDoesOrTheSliceHits) {
    const auto slice = [](const std::string& name, int x) {
        return R"({"name": ")" + name + R"(", "keys": [{"bounds": {"x": )" + std::to_string(x) +
               R"(, "y": 4, "w": 9, "h": 9}, "pivot": {"x": 8, "y": 24}}]},)";
    };
    const std::string frame = R"("frame": {"x": 0, "y": 0, "w": 32, "h": 32})";
    const std::string json =
        oneFrame(frame, slice("attack", 20) + slice("hand", 7) + slice("origin", 2));
    EXPECT_EQ(artOf(json).sprites[0].origin, (Point{10, 28}));
    EXPECT_EQ(artOf(json).animations[0].frames[0].boxes.at(0).box, (Box{10, -24, 9, 9}));
    EXPECT_EQ(artOf(json, {.settings = {.pivot = Point{1, 1}}}).sprites[0].origin, (Point{32, 32}));
    EXPECT_EQ(artOf(oneFrame(frame, slice("attack", 20))).sprites[0].origin, (Point{16, 32}));
    EXPECT_EQ(artOf(oneFrame(frame, slice("Slice 1", 7))).sprites[0].origin, (Point{15, 28}));
}

struct SplitLayers : testing::Test {
    using Pixel = imports::Bitmap::Pixel;

    /// On a canvas of 4x4, the red shadow is 2x1 at (0, 3), and the blue body 1x2 at (1, 2).
    SplitLayers() {
        imports::Bitmap sheet{3, 2, std::vector<Pixel>(6)};
        sheet.at(0, 0) = sheet.at(1, 0) = {255, 0, 0, 255};
        sheet.at(2, 0) = {0, 0, 255, 255};
        sheet.at(2, 1) = {0, 0, 255, 51};
        writeFile(folder / "hero.png", media::encodePng(sheet));
    }

    Result<imports::Source> load(const std::string& layers = {}) const {
        writeFile(folder / "hero.json", R"({"frames": {
            "hero (shadow).ase": {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "duration": 100,
                "spriteSourceSize": {"x": 0, "y": 3}, "sourceSize": {"w": 4, "h": 4}},
            "hero (body).ase": {"frame": {"x": 2, "y": 0, "w": 1, "h": 2}, "duration": 100,
                "spriteSourceSize": {"x": 1, "y": 2}, "sourceSize": {"w": 4, "h": 4}}},
            "meta": {"layers": [)" + layers +
                                            "]}}");
        return imports::loadSource(folder / "hero.json");
    }

    TempFolder folder;
};

TEST_F(SplitLayers, EachPictureShowsAllLayersOnAnImageThatTheProjectGets) {
    const std::filesystem::path game = folder / "";
    const imports::Imported imported = imports::importInto({}, game, load().value.value());
    ASSERT_EQ(linesOf(imports::makeCopies(imported.copies)), "");
    const model::Sheet& sheet = *imported.project.sheets.at(0);
    EXPECT_EQ(sheet.image, "images/hero_flat.png");
    ASSERT_EQ(sheet.sprites.size(), 1U);
    EXPECT_EQ(sheet.sprites[0].rect, (Box{0, 0, 2, 2}));
    EXPECT_EQ(sheet.sprites[0].origin, (Point{2, 2}));
    EXPECT_EQ(imports::readBitmap(game / sheet.image).value().pixels,
              (std::vector<Pixel>{{}, {0, 0, 255, 255}, {255, 0, 0, 255}, {204, 0, 51, 255}}));
    const imports::Imported again =
        imports::importInto(imported.project, game, load().value.value());
    EXPECT_TRUE(again.copies.empty());
    EXPECT_EQ(linesOf(again.changes), "");
}

TEST_F(SplitLayers, ACelsZIndexCountsAndABlendModeIsReported) {
    const Result<imports::Source> source = load(R"({"name": "shadow", "blendMode": "multiply",
        "cels": [{"frame": 0, "zIndex": 1}]}, {"name": "body"})");
    EXPECT_EQ(media::decodePng(source.value.value().paintedImage).value().at(1, 1),
              (Pixel{255, 0, 0, 255}));
    EXPECT_THAT(linesOf(source.diagnostics), HasSubstr("its blend mode 'multiply'"));
}

TEST_F(SplitLayers, AnImageThatCannotBePaintedIsAnErrorAndAMissingOneAWarning) {
    writeFile(folder / "hero.png", "GIF89a");
    EXPECT_FALSE(load());
    EXPECT_THAT(linesOf(load().diagnostics), HasSubstr("turn off Split Layers"));
    remove(folder / "hero.png");
    EXPECT_TRUE(load().value.value().lacksImages);
}

} // namespace
} // namespace waza::test
