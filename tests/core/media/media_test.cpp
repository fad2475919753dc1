#include "core/media/asset_check.h"
#include "core/media/sound_reader.h"
#include "tests/support/files.h"
#include "tests/support/media_files.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Png, EveryKindOfPixelTellsWhatIsTransparent) {
    struct Kind {
        PngForm form;
        std::vector<unsigned> clear;
        std::vector<unsigned> visible;
    };
    std::vector<Kind> kinds;
    for (const unsigned depth : {1U, 2U, 4U, 8U, 16U}) {
        kinds.push_back({{.depth = depth, .colour = 0, .transparency = "\0\1"s}, {1}, {0}});
        if (depth <= 8) {
            kinds.push_back(
                {{.depth = depth, .colour = 3, .palette = "abcdef", .transparency = "\0"s},
                 {0},
                 {1}});
        }
        if (depth >= 8) {
            kinds.push_back({{.depth = depth, .colour = 2, .transparency = "\0\1\0\2\0\3"s},
                             {1, 2, 3},
                             {1, 2, 4}});
            kinds.push_back({{.depth = depth, .colour = 4}, {9, 0}, {0, 1}});
            kinds.push_back({{.depth = depth, .colour = 6}, {9, 9, 9, 0}, {0, 0, 0, 1}});
        }
    }
    for (Kind& kind : kinds) {
        for (const unsigned width : {1U, 3U, 13U}) {
            std::vector<bool> wanted;
            std::vector<std::vector<unsigned>> pixels;
            for (unsigned i = 0; i < width * 9; ++i) {
                wanted.push_back(i * i % 7 < 2);
                pixels.push_back(wanted.back() ? kind.visible : kind.clear);
            }
            kind.form.width = width;
            kind.form.height = 9;
            for (const bool isInterlaced : {false, true}) {
                kind.form.isInterlaced = isInterlaced;
                EXPECT_EQ(media::visiblePixels(pngFile(kind.form, pixels)), wanted)
                    << "colour " << kind.form.colour << ", depth " << kind.form.depth << ", width "
                    << width << ", interlaced " << isInterlaced;
            }
        }
    }
}

TEST(Png, ADamagedFileNeverGivesOtherPixels) {
    const std::string whole = pngFile({.width = 2}, {{1, 2, 3, 0}, {1, 2, 3, 4}});
    const std::vector<bool> wanted{false, true};
    ASSERT_EQ(media::visiblePixels(whole), wanted);
    EXPECT_EQ(media::visiblePixels(whole.substr(0, 50)), std::nullopt);
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] = static_cast<char>(damaged[at] ^ 4);
        EXPECT_EQ(media::visiblePixels(damaged).value_or(wanted), wanted) << at;
        EXPECT_EQ(media::visiblePixels(whole.substr(0, at)).value_or(wanted), wanted) << at;
    }
}

std::vector<float> samplesOf(Result<media::SoundReader> sound) {
    std::vector<float> all;
    std::vector<float> room(5);
    for (std::span<float> part; sound && !(part = sound->read(room)).empty();) {
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

TEST(Wav, EveryFormGivesTheSameSamples) {
    const std::vector<float> samples{0, 0.5F, -0.25F, -1, 0.125F, 0.75F, 0};
    const TempFolder folder;
    for (WavForm form : std::vector<WavForm>{{.bits = 8},
                                             {},
                                             {.bits = 24},
                                             {.bits = 32},
                                             {.bits = 32, .isFloat = true},
                                             {.bits = 64, .isFloat = true},
                                             {.note = "odd"},
                                             {.note = std::string(603, 'x')}}) {
        for (const bool isExtensible : {false, true}) {
            form.isExtensible = isExtensible;
            writeFile(folder / "a.wav", wavFile(form, samples));
            EXPECT_EQ(samplesOf(media::SoundReader::open(folder / "a.wav", "a")), samples)
                << form.bits << " bits, extensible " << isExtensible;
        }
    }
    EXPECT_THAT(
        samplesOf(media::SoundReader::ofBytes(wavFile({.channels = 2}, {0.5F, 0, -1}), "a")),
        ElementsAre(0.5F, 0.5F, 0, 0, -1, -1));
}

TEST(Wav, ALengthCountsTheSamplesThatAreThere) {
    for (const std::string name : {"float32", "ext16", "odd-chunk"}) {
        const auto sound =
            media::SoundReader::open(sourcePath("tests/fuzz/seeds/wav/" + name + ".wav"), name);
        ASSERT_TRUE(sound) << name;
        EXPECT_EQ(sound->seconds(), 0.1) << name;
    }
    const std::string whole = wavFile({.bits = 8, .rate = 200}, std::vector<float>(100));
    EXPECT_EQ(media::SoundReader::ofBytes(whole, "a")->seconds(), 0.5);
    EXPECT_EQ(media::SoundReader::ofBytes(whole.substr(0, whole.size() - 50), "a")->seconds(),
              0.25);
}

TEST(Wav, ARefusalNamesTheCause) {
    const auto refusalOf = [](const std::string& bytes) {
        return media::SoundReader::ofBytes(bytes, "a.wav").diagnostics.at(0).message();
    };
    EXPECT_EQ(refusalOf("this is no sound"),
              "the sound 'a.wav' cannot be played: it is not a WAV file");
    EXPECT_THAT(refusalOf(".snd\0\0\0\x18\0\0\0\2\0\0\0\2\0\0\x1F\x40\0\0\0\1ab"s),
                HasSubstr("not a WAV"));
    EXPECT_THAT(refusalOf(wavFile({}, {})), HasSubstr("no samples"));
    EXPECT_THAT(refusalOf(wavFile({}, {0}).replace(20, 1, "\x77")), HasSubstr("'fmt ' chunk"));
    EXPECT_THAT(refusalOf(wavFile({.channels = 9}, {0})), HasSubstr("limit of 8 channels"));
}

struct AssetChecks : testing::Test {
    AssetChecks() {
        writeFile(folder / "hero.png", pngFile({.width = 16'384, .height = 8192}, {}));
        writeFile(folder / "hit.wav", wavFile({.bits = 32, .isFloat = true}, {0}));
    }

    [[nodiscard]] std::vector<std::string> warnings() const {
        std::vector<std::string> lines;
        for (const Diagnostic& each : media::checkAssets(project, folder.path())) {
            EXPECT_EQ(each.severity, Severity::Warning);
            lines.push_back(each.place.field + ": " + each.message());
        }
        return lines;
    }

    TempFolder folder;
    model::Project project = projectOf(R"(
        "sounds": [{"name": "hit", "file": "hit.wav"}],
        "sheets": [{"name": "hero", "image": "hero.png", "sprites": [
          {"name": "a", "rect": [0, 0, 4, 4]}, {"name": "b", "rect": [4, 0, 4, 4]}]}])");
};

TEST_F(AssetChecks, NameTheLimitOnAnImagesPixels) {
    EXPECT_THAT(warnings(), IsEmpty());
    writeFile(folder / "hero.png", pngFile({.width = 16'384, .height = 8193}, {}));
    EXPECT_THAT(warnings(), ElementsAre("image: 'hero.png' is 16384 by 8193 pixels, which is more "
                                        "than the limit of 134217728 pixels"));
}

TEST_F(AssetChecks, FindASpriteOutsideItsImageAndASoundThatIsDamagedOrMissing) {
    writeFile(folder / "hero.png", pngFile({.width = 7, .height = 4}, {}));
    writeFile(folder / "hit.wav", "version https://example.invalid/spec/v1");
    EXPECT_THAT(
        warnings(),
        ElementsAre("file: the sound 'hit.wav' cannot be played: it is not a WAV file",
                    "rect: the sprite 'b' lies outside the 7x4 pixels of the image 'hero.png'"));
    remove(folder / "hit.wav");
    EXPECT_EQ(warnings().at(0), "file: the file 'hit.wav' is not there");
}

} // namespace
} // namespace waza::test
