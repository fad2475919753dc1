#include "core/compile/tables.h"
#include "editor/debugger/state_strips.h"
#include "editor/document/text.h"
#include "editor/timeline/timeline_view.h"
#include "tests/editor/debugger/debugger_bench.h"
#include "tests/support/play.h"

#include <QSignalSpy>
#include <QThread>
#include <QToolButton>

namespace waza::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

model::Project withManySkills(model::Project project) {
    for (int i = 0; i < 1000; ++i) {
        project.skills.emplace_back(model::Skill{.name = "s" + std::to_string(i), .length = 10});
    }
    return project;
}

struct LongWork : DebuggerBench {
    /// Ten units that count the ticks, and fall asleep on tick 5000.
    void openCrowd(int ticks) {
        model::Project project = projectOf(R"(
            "skills": [{"name": "nod", "length": 30, "loop": true, "tracks": [{"type": "Event", "keyframes": [{"frame": 9, "event": "nod"}]}]}],
            "characters": [{"name": "c", "entry": "awake", "variables": {"count": 0},
                "states": [{"name": "awake", "play": "nod", "update": "count += 1"}, {"name": "asleep", "sealed": true}],
                "transitions": [{"from": "awake", "to": "asleep", "when": "state_ticks >= 5000"}]}],
            "scenarios": [{"name": "long"}])");
        model::Scenario& scenario = project.scenarios.front().edit();
        scenario.ticks = ticks;
        for (int i = 0; i < 10; ++i) {
            scenario.units.push_back({.name = "u" + std::to_string(i), .character = "c"});
        }
        document().reset(std::move(project));
    }

    void countInTwos() {
        document().edit("Count in Twos", [](model::Project& project, editor::Selection&) {
            project.characters.front().edit().states.front().update = {{"count += 2"}};
        });
    }

    void clickCancelOnceShown() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return find<QWidget>("jobBar").isVisible(); }, 60'000));
        QTest::mouseClick(&find<QToolButton>("cancelJob"), Qt::LeftButton);
    }

    editor::Jobs& jobs() { return document().jobs(); }
};

TEST_F(LongWork, ShortWorkNeverLeavesTheInterfaceThread) {
    const QSignalSpy started(&jobs(), &editor::Jobs::started);
    scrubTo(60);
    document().edit("Lengthen", [](model::Project& project, editor::Selection&) {
        project.skills.front().edit().length += 1;
    });
    EXPECT_EQ(transport().run()->bundle().tables().source.skills.front().get(),
              project().skills.front().get());
    EXPECT_FALSE(jobs().isBusy());
    EXPECT_EQ(started.size(), 0);
    EXPECT_FALSE(find<QWidget>("jobBar").isVisible());
}

TEST_F(LongWork, ASmallEditOfAProjectWithManySkillsIsStagedAside) {
    document().reset(withManySkills(projectOf(R"("skills": [{"name": "first", "length": 10}])")));
    document().select({project().skills.front()->id});
    jobs().finish();
    const auto playedLength = [&] {
        return transport().run()->bundle().tables().source.skills.front()->length;
    };
    document().edit("Lengthen", [](model::Project& project, editor::Selection&) {
        project.skills.front().edit().length = 11;
    });
    EXPECT_TRUE(runSource().isBehind());
    EXPECT_EQ(playedLength(), 10);
    jobs().finish();
    EXPECT_EQ(playedLength(), 11);
}

TEST_F(LongWork, AFarSeekArrivesLaterAndAnEditReplaysBehindTheOldRun) {
    openCrowd(6000);
    transport().seek(4000);
    EXPECT_EQ(transport().tick(), 0);
    jobs().finish();
    ASSERT_EQ(transport().tick(), 4000);
    const Fixed count = variable("u3", "count");

    countInTwos();
    EXPECT_TRUE(runSource().isBehind());
    EXPECT_EQ(variable("u3", "count"), count);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !runSource().isBehind(); }, 60'000));
    EXPECT_EQ(transport().tick(), 4000);
    EXPECT_EQ(variable("u3", "count"), count * 2);
    const World& ghost = branches().oldRun()->worldAfter(transport().tick());
    EXPECT_EQ(ghost.get(ghost.find("u3"), "count"), count);
}

TEST_F(LongWork, ACancelledReplayIsTriedAgainByTheNextStep) {
    openCrowd(6000);
    transport().seek(4000);
    jobs().finish();
    const Fixed count = variable("u3", "count");
    countInTwos();
    QTest::keyClick(&window, Qt::Key_Escape, Qt::ShiftModifier);
    jobs().finish();
    EXPECT_TRUE(runSource().isCancelled());
    EXPECT_EQ(variable("u3", "count"), count);

    press("F10");
    jobs().finish();
    EXPECT_FALSE(runSource().isBehind());
    EXPECT_EQ(variable("u3", "count"), (count + 1) * 2);
}

TEST_F(LongWork, CancelLeavesThePlayheadWhereItWas) {
    openCrowd(limits::ticks);
    auto& strips = find<editor::StateStrips>();
    QTest::mouseClick(&strips, Qt::LeftButton, {}, strips.pointOf(limits::ticks * 9 / 10, 0));
    clickCancelOnceShown();
    EXPECT_FALSE(jobs().isBusy());
    EXPECT_FALSE(find<QWidget>("jobBar").isVisible());
    EXPECT_EQ(transport().tick(), 0);
    press("F10");
    EXPECT_EQ(transport().tick(), 1);
}

TEST_F(LongWork, ContinueFindsAFarBreakpoint) {
    openCrowd(6000);
    breakpoints().toggle(document().character()->states.back().id);
    press("F8");
    jobs().finish();
    EXPECT_EQ(transport().tick(), 5000);
    EXPECT_EQ(state("u0"), "asleep");
    EXPECT_THAT(notice(), HasSubstr("stopped on tick 5000"));
}

TEST_F(LongWork, AFarExpectationIsJudgedOnceTheRunGetsThere) {
    openCrowd(6000);
    showTab("Test");
    document().edit("Expect", [](model::Project& project, editor::Selection&) {
        project.scenarios.front().edit().expect = {
            {.tick = 5900, .unit = "u1", .that = {"state == asleep"}}};
    });
    jobs().finish();
    EXPECT_THAT(lines("expectations"), Contains(HasSubstr("pass tick 5900")));
    EXPECT_EQ(transport().tick(), 0);
}

TEST_F(LongWork, AWaitTakesNoInputButCancel) {
    const auto endless = [](ProgressToken& progress) {
        while (progress.advance(1)) {
            QThread::msleep(1);
        }
        return 1;
    };
    for (const bool byMouse : {true, false}) {
        QTimer user;
        QObject::connect(&user, &QTimer::timeout, [&] {
            if (find<QWidget>("jobBar").isVisible()) {
                user.stop();
                QTest::keyClick(&window, Qt::Key_F10);
                QTest::mouseClick(&find<QWidget>("debug.next_tick.button"), Qt::LeftButton);
                EXPECT_FALSE(window.close());
                byMouse ? QTest::mouseClick(&find<QWidget>("cancelJob"), Qt::LeftButton)
                        : QTest::keyClick(&window, Qt::Key_Escape);
            }
        });
        user.start(10);
        EXPECT_EQ(jobs().await("Endless", endless), std::nullopt);
        EXPECT_EQ(transport().tick(), 0);
    }
    press("F10");
    EXPECT_EQ(transport().tick(), 1);
}

TEST_F(LongWork, ADragInAHugeSkillMovesAtOnceAndThePreviewFollows) {
    openCrowd(10);
    document().edit("Fill", [](model::Project& project, editor::Selection&) {
        model::Skill& skill = project.skills.front().edit();
        skill.length = 6000;
        std::vector<model::EventKey> keys(3000);
        for (int frame = 100; model::EventKey & key : keys) {
            key.frame = frame++;
            key.event = "step";
        }
        skill.tracks.push_back({.items = keys});
    });
    jobs().finish();
    auto& view = find<editor::TimelineView>();
    view.fit({0, 40});
    const ObjectId track = document().skill()->tracks.front().id;
    const auto frameOfNod = [](const model::Project& project) {
        return std::get<std::vector<model::EventKey>>(project.skills.front()->tracks.front().items)
            .front()
            .frame;
    };
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.places().pointAt(track, 9));
    QTest::mouseMove(view.viewport(), view.places().pointAt(track, 20));
    EXPECT_EQ(frameOfNod(project()), 20);
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, view.places().pointAt(track, 20));
    jobs().finish();
    EXPECT_EQ(frameOfNod(transport().run()->bundle().tables().source), 20);
}

TEST_F(LongWork, APanelBehindATabIsHiddenAndCatchesUp) {
    command("view charts");
    EXPECT_FALSE(history().isVisible());
    const int rows = history().model()->rowCount();
    ASSERT_GT(rows, 0);
    countInTwos();
    document().undoStack().undo();
    EXPECT_EQ(history().model()->rowCount(), 0);
    press("Ctrl+6");
    EXPECT_EQ(history().model()->rowCount(), rows);
}

TEST_F(LongWork, ALiveGameIsCaughtUpWithAsideAlsoThroughARollback) {
    openCrowd(10);
    const auto inputLog = std::make_shared<recording::InputLog>(0);
    const auto playTo = [&](int end) {
        const int first = inputLog->end();
        while (inputLog->end() < end) {
            inputLog->put(inputLog->end(), {});
        }
        return first;
    };
    playTo(1);
    runSource().showGame(
        {.start = transport().run()->start(), .inputLog = inputLog, .isLive = true});
    const Fixed first = variable("u3", "count");
    const auto resetting = [&](const char* unit) {
        recording::Bytes bytes;
        recording::writeInput(
            bytes, runtime::Pause::BeforeTick,
            {runtime::Input::Kind::Set, transport().world()->find(unit), {}, {"count", 0}});
        return bytes;
    };
    playTo(2000);
    inputLog->put(2000, resetting("u4"));
    playTo(4001);
    runSource().followInputLog(1);
    EXPECT_EQ(transport().tick(), 0);
    EXPECT_TRUE(jobs().isBusy());

    inputLog->put(3990, resetting("u3"));
    playTo(4011);
    runSource().followInputLog(3990);
    jobs().finish();
    EXPECT_TRUE(transport().isFollowing());
    EXPECT_EQ(transport().tick(), 4010);
    EXPECT_EQ(variable("u2", "count"), first + 4010);
    EXPECT_EQ(variable("u3", "count"), 21);
    EXPECT_EQ(variable("u4", "count"), 2011);
}

TEST_F(LongWork, WritingThatIsCancelledTooLateStillCounts) {
    for (const bool isInTime : {true, false}) {
        std::atomic<bool> hasBegun = false;
        QTimer user;
        QObject::connect(&user, &QTimer::timeout, [&] { hasBegun ? jobs().cancel() : void(); });
        user.start(1);
        const auto written = jobs().awaitWriting("Saving", [&](ProgressToken& progress) {
            for (hasBegun = true; progress.advance(1);) {
                QThread::msleep(1);
            }
            return isInTime ? Result<int>{{}, {Diagnostic{Severity::Error}}} : Result<int>{1, {}};
        });
        EXPECT_EQ(written.has_value(), !isInTime);
    }
}

TEST_F(LongWork, ALargeSheetIsLoadedAside) {
    QImage image(1500, 1500, QImage::Format_ARGB32);
    image.fill(Qt::red);
    ASSERT_TRUE(image.save(editor::fromPath(folder / "large.png")));
    document().reset(projectOf(R"("sheets": [{"name": "large", "image": "large.png",
                                   "sprites": [{"name": "all", "rect": [0, 0, 1500, 1500]}]}])"),
                     folder / "project.json");
    editor::Assets& assets = window.workspace().assets;
    const QSignalSpy loaded(&assets, &editor::Assets::loaded);
    EXPECT_EQ(assets.sprite("large", "all"), nullptr);
    jobs().finish();
    EXPECT_EQ(loaded.size(), 1);
    ASSERT_NE(assets.sprite("large", "all"), nullptr);
    EXPECT_EQ(assets.sprite("large", "all")->pixmap.size(), image.size());
}

TEST_F(LongWork, ASmallSheetIsLoadedAsideWhileThePreviewIsBehind) {
    QImage image(8, 8, QImage::Format_ARGB32);
    image.fill(Qt::red);
    ASSERT_TRUE(image.save(editor::fromPath(folder / "small.png")));
    document().reset(withManySkills(projectOf(R"("sheets": [{"name": "small", "image": "small.png",
                                   "sprites": [{"name": "all", "rect": [0, 0, 8, 8]}]}])")),
                     folder / "project.json");
    ASSERT_TRUE(runSource().isBehind());
    editor::Assets& assets = window.workspace().assets;
    assets.forget();
    const QSignalSpy loaded(&assets, &editor::Assets::loaded);
    EXPECT_EQ(assets.sprite("small", "all"), nullptr);
    jobs().finish();
    EXPECT_EQ(loaded.size(), 1);
    EXPECT_NE(assets.sprite("small", "all"), nullptr);
}

TEST_F(LongWork, ASmallSpriteOfALargeImageIsLoadedAside) {
    for (const int side : {100, 1500}) {
        QImage image(side, side, QImage::Format_ARGB32);
        image.fill(Qt::red);
        // A file of its own, since one that changed would be loaded again at any moment.
        const std::string file = std::to_string(side) + ".png";
        ASSERT_TRUE(image.save(editor::fromPath(folder / file)));
        document().reset(projectOf(R"("sheets": [{"name": "atlas", "image": ")" + file + R"(",
                                       "sprites": [{"name": "dot", "rect": [0, 0, 8, 8]}]}])"),
                         folder / "project.json");
        editor::Assets& assets = window.workspace().assets;
        assets.forget();
        EXPECT_EQ(assets.sprite("atlas", "dot") == nullptr, side == 1500);
        jobs().finish();
        EXPECT_NE(assets.sprite("atlas", "dot"), nullptr);
    }
}

} // namespace
} // namespace waza::test
