#include "editor/document/text.h"
#include "editor/preview/sound/speaker.h"
#include "tests/editor/preview/preview_bench.h"
#include "tests/support/files.h"
#include "tests/support/media_files.h"

#include <QApplication>
#include <QComboBox>
#include <QSignalSpy>

#include <cstring>
#include <numbers>

namespace waza::test {
namespace {

using editor::PreviewMode;

TEST(PreviewKeys, AKeyStartsPlayAndItsHitShowsAsANumberAndLostHealth) {
    PreviewBench bench;
    QTest::keyClick(&bench.view, Qt::Key_G);
    EXPECT_TRUE(bench.transport.isPlaying());
    bench.skip(5);
    EXPECT_EQ(bench.figure("left").state, u"attack");
    EXPECT_EQ(bench.figure("right").hp, 38);
    // It starts wounded, at 50 of its character's 80.
    EXPECT_EQ(bench.figure("right").fullHp, 80);
    EXPECT_EQ(bench.figure("left").fullHp, 80);
    ASSERT_EQ(bench.view.scene().numbers.size(), 1U);
    EXPECT_EQ(bench.view.scene().numbers[0].damage, 12);
}

TEST(PreviewKeys, HeldNumbersAddUpAndEachPlayerHasTheirOwn) {
    PreviewBench bench;
    QTest::keyPress(&bench.view, Qt::Key_Left);
    bench.skip(3);
    EXPECT_EQ(bench.variable("left", "x"), -3);
    EXPECT_EQ(bench.variable("right", "move_x"), 0);
    QTest::keyPress(&bench.view, Qt::Key_Right);
    QTest::keyPress(&bench.view, Qt::Key_L);
    bench.skip(1);
    EXPECT_EQ(bench.variable("left", "move_x"), 0);
    EXPECT_EQ(bench.variable("right", "move_x"), 1);
    QTest::keyRelease(&bench.view, Qt::Key_Left);
    bench.skip(1);
    EXPECT_EQ(bench.variable("left", "move_x"), 1);
}

TEST(PreviewKeys, LosingTheFocusReleasesThem) {
    PreviewBench bench;
    QTest::keyPress(&bench.view, Qt::Key_S);
    bench.skip(1);
    EXPECT_EQ(bench.variable("left", "ducking"), 1);
    bench.view.clearFocus();
    bench.skip(1);
    EXPECT_EQ(bench.variable("left", "ducking"), 0);
}

#ifdef Q_OS_LINUX
TEST(PreviewKeys, TheyGoByTheirPlacesWhateverTheLayoutAndShift) {
    model::Project project = fencers();
    project.controls.push_back({.key = "1", .variable = "move_x", .value = Fixed(1)});
    PreviewBench bench(project);
    constexpr quint32 placeOfS = 39;
    constexpr quint32 placeOfOne = 10;
    const auto send = [&](QEvent::Type type, int key, quint32 place,
                          Qt::KeyboardModifiers held = {}) {
        QKeyEvent event(type, key, held, place, 0, 0);
        QCoreApplication::sendEvent(&bench.view, &event);
        bench.skip(1);
    };
    send(QEvent::KeyPress, u'Ы', placeOfS);
    EXPECT_EQ(bench.variable("left", "ducking"), 1);
    send(QEvent::KeyRelease, Qt::Key_S, placeOfS);
    EXPECT_EQ(bench.variable("left", "ducking"), 0);
    for (const bool shiftsFirst : {false, true}) {
        const Qt::KeyboardModifiers shift = Qt::ShiftModifier;
        send(QEvent::KeyPress, shiftsFirst ? '!' : '1', placeOfOne,
             shiftsFirst ? shift : Qt::NoModifier);
        EXPECT_EQ(bench.variable("left", "move_x"), 1);
        send(QEvent::KeyRelease, shiftsFirst ? '1' : '!', placeOfOne,
             shiftsFirst ? Qt::NoModifier : shift);
        EXPECT_EQ(bench.variable("left", "move_x"), 0);
    }
    // Another layout's S is not in the place of S.
    send(QEvent::KeyPress, Qt::Key_S, 47);
    EXPECT_EQ(bench.variable("left", "ducking"), 0);
}
#endif

TEST(PreviewKeys, AutoRepeatIsNoPress) {
    PreviewBench bench;
    QTest::keyPress(&bench.view, Qt::Key_G);
    for (const auto type : {QEvent::KeyRelease, QEvent::KeyPress}) {
        QKeyEvent repeat(type, Qt::Key_G, {}, {}, true);
        QCoreApplication::sendEvent(&bench.view, &repeat);
    }
    EXPECT_EQ(bench.branches.current().inputs.size(), 1U);
}

TEST(PreviewKeys, ARepeatThatQtDidNotMarkIsNoPressEither) {
    PreviewBench bench;
    const auto send = [&](QEvent::Type type, quint64 time) {
        QKeyEvent event(type, Qt::Key_S, {});
        event.setTimestamp(time);
        QCoreApplication::sendEvent(&bench.view, &event);
    };
    send(QEvent::KeyPress, 1000);
    send(QEvent::KeyRelease, 1600);
    send(QEvent::KeyPress, 1600);
    EXPECT_EQ(bench.branches.current().inputs.size(), 1U);
    send(QEvent::KeyRelease, 1700);
    EXPECT_TRUE(QTest::qWaitFor([&] { return bench.branches.current().inputs.size() == 2; }));
    // A tap is passed on at once.
    send(QEvent::KeyPress, 1800);
    send(QEvent::KeyRelease, 1850);
    EXPECT_EQ(bench.branches.current().inputs.size(), 4U);
}

TEST(PreviewKeys, NoKeySticksAfterTakingOverInThePast) {
    PreviewBench bench;
    QTest::keyPress(&bench.view, Qt::Key_Left);
    bench.skip(10);
    QTest::keyRelease(&bench.view, Qt::Key_Left);
    bench.skip(-5);
    QTest::keyClick(&bench.view, Qt::Key_G);
    bench.skip(40);
    EXPECT_EQ(bench.variable("left", "move_x"), 0);
}

TEST(PreviewKeys, ABoundKeyBeatsAShortcutOnlyWhereItSteersSomebody) {
    PreviewBench bench;
    QTest::keyClick(&bench.view, Qt::Key_G);
    EXPECT_FALSE(bench.view.layers().grid);
    QTest::keyClick(&bench.view, Qt::Key_B);
    EXPECT_FALSE(bench.view.layers().shapes);
    bench.makeSkillPreview("slash", 0);
    QTest::keyClick(&bench.view, Qt::Key_G);
    EXPECT_TRUE(bench.view.layers().grid);
}

TEST(PreviewModes, RestartDropsTheInputsButNotAKeyThatIsDown) {
    PreviewBench bench;
    QTest::keyPress(&bench.view, Qt::Key_Left);
    QTest::keyClick(&bench.view, Qt::Key_G);
    bench.skip(30);
    bench.click("preview.restart");
    EXPECT_EQ(bench.transport.tick(), 0);
    bench.skip(4);
    EXPECT_EQ(bench.variable("left", "x"), -4);
}

TEST(PreviewModes, ThePickerOpensAScenario) {
    PreviewBench bench;
    QTest::keyClick(bench.panel.findChild<QComboBox*>("previewScenario"), Qt::Key_Down);
    ASSERT_EQ(bench.view.scene().figures.size(), 1U);
    EXPECT_EQ(bench.view.scene().figures[0].name, u"solo");
}

TEST(PreviewModes, AnEditShowsAtOnceDuringPlayAndAnErrorMarksTheRunStale) {
    PreviewBench bench;
    bench.transport.setPlaying(true);
    bench.document.edit({}, [](model::Project& project, editor::Selection&) {
        project.characters[0].edit().body->height = 30;
    });
    EXPECT_TRUE(bench.transport.isPlaying());
    EXPECT_EQ(bench.figure("left").body.height(), 30);
    const auto corner = [&] { return bench.view.grab().toImage().pixelColor(0, 0); };
    const QColor sky = corner();
    bench.document.edit({}, [](model::Project& project, editor::Selection&) {
        project.characters[0].edit().entry = "nowhere";
    });
    EXPECT_EQ(bench.view.scene().figures.size(), 2U);
    EXPECT_NE(corner(), sky);
}

/// While it lives, SDL plays into a file.
struct DiskDevice {
    DiskDevice() {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", (folder / "device").string().c_str());
    }
    ~DiskDevice() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    /// At 48,000 Hz.
    std::vector<float> leftChannel() const {
        const std::string bytes = exists(folder / "device") ? readFile(folder / "device") : "";
        std::vector<float> samples(bytes.size() / sizeof(float) / 2);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            std::memcpy(&samples[i], &bytes[i * 2 * sizeof(float)], sizeof(float));
        }
        return samples;
    }

    /// For 99 of a sound's 100 milliseconds.
    bool hasPlayed(float level) const {
        const auto isNear = [&](float sample) { return std::abs(sample - level) < 0.01F; };
        return std::ranges::count_if(leftChannel(), isNear) > 4752;
    }

    TempFolder folder;
};

TEST(PreviewSound, AnotherRateIsPlayedWholeAndWithNoClicks) {
    const DiskDevice device;
    constexpr double turnPerSecond = 2 * std::numbers::pi * 440;
    std::vector<float> tone(13'230);
    for (std::size_t i = 0; i < tone.size(); ++i) {
        tone[i] = static_cast<float>(std::sin(turnPerSecond * static_cast<double>(i) / 44'100) / 2);
    }
    writeFile(device.folder / "a.wav",
              wavFile({.bits = 32, .isFloat = true, .rate = 44'100}, tone));
    editor::preview::Mixer mixer;
    mixer.play(editor::fromPath(device.folder / "a.wav"), 1);
    std::vector<float> heard;
    const auto isLoud = [](float sample) { return std::abs(sample) > 0.01F; };
    ASSERT_TRUE(QTest::qWaitFor(
        [&] {
            heard = device.leftChannel();
            heard.erase(heard.begin(), std::ranges::find_if(heard, isLoud));
            return heard.size() > 15'000;
        },
        60'000));
    heard.erase(std::find_if(heard.rbegin(), heard.rend(), isLoud).base(), heard.end());
    EXPECT_NEAR(static_cast<double>(heard.size()), 14'400, 8);
    // Each sample of a pure tone follows from its neighbours. The first piece may be a little off.
    // SDL 2.26 has a steady error of 0.0023, and a click is about 0.015.
    int clicks = 0;
    for (std::size_t i = 3000; i + 50 < heard.size(); ++i) {
        const double wanted = 2 * std::cos(turnPerSecond / 48'000) * heard[i];
        clicks += std::abs(heard[i - 1] + heard[i + 1] - wanted) > 0.005 ? 1 : 0;
    }
    EXPECT_EQ(clicks, 0);
}

TEST(PreviewSound, EveryFormOfWavReachesTheDeviceAndAChangedFileIsReadAgain) {
    const DiskDevice device;
    const TempFolder& folder = device.folder;
    PreviewBench bench;
    bench.document.reset(fencers(), folder / "project.json");
    bench.click("preview.mute");
    float level = -0.9F;
    for (const WavForm& form : std::vector<WavForm>{{.bits = 32, .isFloat = true, .rate = 44'100},
                                                    {.isExtensible = true, .channels = 2},
                                                    {.note = "odd"},
                                                    {.bits = 24, .rate = 96'000}}) {
        level += 0.4F;
        writeFile(folder / "swish.wav", wavFile(form, std::vector(form.rate / 10, level)));
        bench.makeSkillPreview("slash", 0);
        bench.transport.setPlaying(true);
        // The keyframe's volume is 0.5.
        EXPECT_TRUE(QTest::qWaitFor([&] { return device.hasPlayed(level / 2); }, 60'000)) << level;
        bench.transport.setPlaying(false);
    }
}

TEST(PreviewSound, PlayMakesItOnceAndScrubbingOrMutingNever) {
    PreviewBench bench;
    bench.click("preview.mute");
    const QSignalSpy sounds(bench.panel.findChild<editor::preview::Speaker*>(),
                            &editor::preview::Speaker::sounded);
    bench.makeSkillPreview("slash", 0);
    for (const int tick : {1, 2, 1, 0}) {
        bench.transport.seek(tick);
    }
    EXPECT_EQ(sounds.size(), 0);
    const auto playFiveTicks = [&] {
        bench.transport.seek(0);
        const auto stop = QObject::connect(&bench.transport, &editor::Transport::played,
                                           [&](int /*first*/, int end) {
                                               if (end == 5) {
                                                   bench.transport.setPlaying(false);
                                               }
                                           });
        bench.transport.setPlaying(true);
        EXPECT_TRUE(QTest::qWaitFor([&] { return !bench.transport.isPlaying(); }, 60'000));
        QObject::disconnect(stop);
    };
    playFiveTicks();
    ASSERT_EQ(sounds.size(), 1);
    EXPECT_TRUE(sounds[0][0].toString().endsWith(u"swish.wav"));
    EXPECT_EQ(sounds[0][1].toDouble(), 0.5);
    bench.click("preview.mute");
    playFiveTicks();
    EXPECT_EQ(sounds.size(), 1);
}

TEST(PreviewScene, AnAttachedEffectFollowsAndEndsWithItsClipWhileOneLeftBehindPlaysOut) {
    PreviewBench bench;
    const auto placeOf = [&](int frame, Name sprite) -> std::optional<QPointF> {
        bench.makeSkillPreview("cast", frame);
        const auto& sparks = bench.view.scene().sparks;
        const auto found = std::ranges::find(sparks, sprite, &editor::preview::Spark::sprite);
        return found == sparks.end() ? std::nullopt : std::optional(found->at);
    };
    EXPECT_EQ(placeOf(0, "a"), QPointF(0, -50));
    EXPECT_EQ(placeOf(5, "a"), QPointF(10, -50));
    EXPECT_FALSE(placeOf(6, "a"));
    EXPECT_EQ(placeOf(9, "b"), QPointF(-20, 0));
    EXPECT_FALSE(placeOf(10, "b"));
}

TEST(PreviewScene, ShakeAndFlashFadeOverTheirClip) {
    PreviewBench bench;
    bench.makeSkillPreview("slash", 2);
    EXPECT_DOUBLE_EQ(bench.view.scene().flash, 0.4);
    EXPECT_FALSE(bench.view.scene().shake.isNull());
    bench.runSource.seekFrame(4);
    EXPECT_EQ(bench.view.scene().flash, 0);
    EXPECT_TRUE(bench.view.scene().shake.isNull());
}

class PreviewSample : public testing::TestWithParam<const char*> {};

TEST_P(PreviewSample, LooksTheSameScrubbedBackwardsAsForwards) {
    const std::string folder = std::string("samples/") + GetParam();
    PreviewBench bench;
    bench.document.reset(loadProject(folder), sourcePath(folder + "/project.json"));
    bench.document.jobs().finish();
    bench.document.select({findNamed(bench.document.project().scenarios, "showcase")->id});
    bench.click("preview.onion_skin");
    bench.click("preview.trail");
    std::map<int, QImage> seen;
    for (int tick = 40; tick <= 400; tick += 60) {
        bench.transport.seek(tick);
        seen[tick] = bench.view.grab().toImage();
        for (const auto& figure : bench.view.scene().figures) {
            EXPECT_TRUE(figure.modelName.empty() ? hasSprite(bench.workspace.assets, figure)
                                                 : figure.model != nullptr);
        }
    }
    for (int tick = 340; tick >= 40; tick -= 60) {
        bench.transport.seek(tick);
        EXPECT_TRUE(bench.view.grab().toImage() == seen[tick]) << tick;
        EXPECT_TRUE(seen[tick] != seen[tick + 60]) << tick;
    }
}

INSTANTIATE_TEST_SUITE_P(All, PreviewSample, testing::Values("katana", "moba", "duel", "arena3d"));

TEST(PreviewCamera, KeepsThePlayerInViewAndZoomsInWholePixelsAboutThePointer) {
    PreviewBench bench;
    QTest::keyPress(&bench.view, Qt::Key_Left);
    bench.skip(900);
    EXPECT_TRUE(bench.view.rect().contains(bench.pixel(-900, -20)));

    const QPoint pointer = bench.pixel(-900, -20);
    const double zoom = bench.view.camera().zoom();
    QWheelEvent wheel(pointer, pointer, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&bench.view, &wheel);
    EXPECT_EQ(bench.view.camera().zoom(), std::floor(zoom) + 1);
    EXPECT_EQ(bench.pixel(-900, -20), pointer);

    dragMouse(&bench.view, {20, 20}, {60, 40}, {}, true, Qt::MiddleButton);
    EXPECT_EQ(bench.pixel(-900, -20), pointer + QPoint(40, 20));
    QTest::keyClick(&bench.view, Qt::Key_F);
    EXPECT_EQ(bench.pixel(-900, -20), pointer);
}

TEST(PreviewLayers, TheGhostShowsWhereTheRunWasBeforeAnEdit) {
    PreviewBench bench;
    QTest::keyPress(&bench.view, Qt::Key_Left);
    bench.skip(20);
    bench.document.edit("Faster", [](model::Project& project, editor::Selection&) {
        project.characters[0].edit().states[0].update = {{"vx = 2 * move_x"}};
    });
    const QImage plain = bench.view.grab().toImage();
    EXPECT_TRUE(bench.view.ghost().figures.empty());

    QTest::keyClick(&bench.view, Qt::Key_O, Qt::ShiftModifier);
    ASSERT_EQ(bench.view.ghost().figures.size(), 2U);
    EXPECT_EQ(bench.view.ghost().figures.back().at.x(), -20);
    EXPECT_EQ(bench.figure("left").at.x(), -40);
    const QImage haunted = bench.view.grab().toImage();
    EXPECT_NE(haunted.pixel(bench.pixel(-19, -25)), plain.pixel(bench.pixel(-19, -25)));
    EXPECT_EQ(haunted.pixel(bench.pixel(40, -25)), plain.pixel(bench.pixel(40, -25)));

    bench.skip(-5);
    EXPECT_EQ(bench.view.ghost().figures.back().at.x(), -15);
    bench.runSource.dropOldRun();
    EXPECT_TRUE(bench.view.ghost().figures.empty());
}

TEST(PreviewLayers, TheLegendOfKeysTakesOneLineUntilItIsPointedAt) {
    PreviewBench bench(loadProject("samples/duel"));
    bench.window.resize(440, 360);
    QApplication::processEvents();
    const int line = bench.view.fontMetrics().height() + 8;
    const auto above = [&] {
        return bench.view.grab(bench.view.rect().adjusted(0, 0, 0, -line)).toImage();
    };
    const auto strip = [&] {
        return bench.view.grab(bench.view.rect().adjusted(0, bench.view.height() - line, 0, 0))
            .toImage();
    };
    const auto pointAt = [&](int y) {
        QMouseEvent move(QEvent::MouseMove, QPointF(5, y), QPointF(), {}, {}, {});
        QApplication::sendEvent(&bench.view, &move);
    };
    EXPECT_LT(bench.pixel(0, 0).y(), bench.view.height() - line);
    pointAt(bench.view.height() - line - 2);
    const QImage folded = above();
    const QImage oneLine = strip();
    pointAt(bench.view.height() - 4);
    EXPECT_NE(above(), folded);
    EXPECT_NE(strip(), oneLine);
    const editor::preview::Gamepads pads;
    const editor::preview::GameKeys keys(bench.workspace, pads);
    EXPECT_LE(heightOfKeys(keys, bench.view.font()), line);
}

TEST(PreviewLayers, TheComboCounterHasTheDamageSinceTheFirstHit) {
    PreviewBench bench(loadProject("samples/duel"));
    bench.document.select({findNamed(bench.document.project().scenarios, "three_hit_combo")->id});
    bench.runSource.setMode(editor::PreviewMode::Play);
    bench.skip(45);
    EXPECT_EQ(bench.figure("frost").combo, 3);
    EXPECT_EQ(bench.figure("frost").comboDamage, 100 - bench.variable("frost", "hp"));
}

TEST(PreviewLayers, TheComboCounterIsWholeAtTheEdgeOfTheView) {
    PreviewBench bench(loadProject("samples/duel"));
    bench.document.select({findNamed(bench.document.project().scenarios, "three_hit_combo")->id});
    bench.runSource.setMode(editor::PreviewMode::Play);
    bench.skip(45);
    const auto inkWithVictimAt = [&](int x) {
        const QPointF at = bench.figure("frost").at;
        const QPoint from = bench.pixel(at.x(), at.y());
        dragMouse(&bench.view, from, {x, from.y()}, {}, true, Qt::MiddleButton);
        const QImage image = bench.view.grab().toImage();
        return std::ranges::count(std::span(reinterpret_cast<const QRgb*>(image.constBits()),
                                            image.sizeInBytes() / sizeof(QRgb)),
                                  QColor(0xffb340).rgb());
    };
    const auto inTheOpen = inkWithVictimAt(bench.view.width() / 2);
    EXPECT_GT(inTheOpen, 0);
    EXPECT_EQ(inkWithVictimAt(bench.view.width() - 30), inTheOpen);
}

TEST(PreviewLayers, OnlyThePlayerHasThePlayersColourWhoeverStandsInFront) {
    model::Project project = fencers();
    model::Scenario& bout = project.scenarios.front().edit();
    bout.arena.kind = ArenaKind::TopDown;
    bout.arena.platforms.clear();
    bout.units.back().variables.push_back({"y", Fixed(30)});
    PreviewBench bench(project);
    bench.runSource.setMode(editor::PreviewMode::Play);
    bench.skip(1);
    EXPECT_TRUE(bench.figure("left").isLead);
    EXPECT_FALSE(bench.figure("right").isLead);
}

TEST(PreviewLayers, EachToggleChangesThePicture) {
    PreviewBench bench;
    QTest::keyPress(&bench.view, Qt::Key_Left);
    bench.skip(30);
    for (const char* toggle :
         {"preview.onion_skin", "preview.trail", "preview.grid", "preview.flip", "preview.shapes",
          "preview.health", "preview.keys"}) {
        const QImage before = bench.view.grab().toImage();
        bench.click(toggle);
        EXPECT_TRUE(bench.view.grab().toImage() != before) << toggle;
    }
}

} // namespace
} // namespace waza::test
