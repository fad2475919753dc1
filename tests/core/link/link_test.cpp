#include "waza/link.h"

#include "core/link/channel.h"
#include "core/link/games.h"
#include "core/recording/recording_file.h"
#include "tests/support/files.h"
#include "tests/support/play.h"
#include "tests/support/swordsman.h"
#include "waza/director.h"

#include <gmock/gmock.h>

#include <thread>

namespace waza::test {
namespace {

namespace fs = std::filesystem;
using link::LinkMessage;
using enum LinkMessage::Kind;
using testing::HasSubstr;

struct OwnFolder {
    OwnFolder() { setenv("XDG_RUNTIME_DIR", folder.path().c_str(), 1); }

    TempFolder folder;
};

/// A game, and the editor's end of its link.
struct Linked : testing::Test, OwnFolder {
    void attach(int version = link::protocolVersion) {
        editor = link::Channel(link::Socket::connectTo(link::runningGames()->at(0).socket));
        editor.send({.kind = Hello, .number = version});
    }

    /// Steps the game until the editor gets such a message, and keeps the ticks that come before
    /// it.
    LinkMessage await(LinkMessage::Kind kind) {
        for (int frame = 0; frame < 60'000; ++frame) {
            while (std::optional<LinkMessage> message = editor.receive()) {
                if (message->kind == Begin) {
                    copy = {message->text, message->bytes, recording::InputLog(message->tick)};
                } else if (message->kind == Tick) {
                    EXPECT_TRUE(copy.inputLog.put(message->tick, message->bytes));
                }
                if (message->kind == kind) {
                    return *message;
                }
            }
            world.step();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        throw std::runtime_error("the letter never came");
    }

    void stopOn(debug::Breakpoint breakpoint) {
        editor.send({.kind = Stops, .breakpoints = {std::move(breakpoint)}});
    }

    void stopOnAHit() {
        attach();
        stopOn({.kind = debug::Breakpoint::Kind::Hit});
        await(Begin);
        world.send(a, "attack");
        await(Held);
    }

    World world = twoSwordsmen();
    UnitId a = world.find("a");
    UnitId b = world.find("b");
    std::optional<Link> door{std::in_place, world, "my game/1"};
    link::Channel editor;
    recording::Recording copy;
};

TEST_F(Linked, IsListedOnlyWhileItLivesAndLookingDoesNotAttach) {
    ASSERT_EQ(link::runningGames()->size(), 1);
    EXPECT_EQ(link::runningGames()->at(0).name, "my_game_1");
    world.step();
    EXPECT_FALSE(door->isAttached());
    door.reset();
    EXPECT_TRUE(fs::is_empty(folder / "waza"));
    EXPECT_EQ(world.step(), Stepped::Ran);
}

TEST_F(Linked, TheEditorsCopyIsTheGameFromWhereItJoinedThroughRollbacks) {
    for (int tick = 0; tick < 5; ++tick) {
        world.step();
    }
    attach();
    await(Begin);
    const World kept = world;
    world.send(b, "attack");
    world.step();
    world = kept;
    world.send(a, "attack");
    for (int tick = 0; tick < 10; ++tick) {
        world.step();
    }
    editor.send({Hold});
    EXPECT_EQ(await(Held).number, -1);
    EXPECT_GE(copy.inputLog.first(), 5);
    EXPECT_EQ(replayed(recordingBytes(copy)).hash(), world.hash());
    EXPECT_EQ(world.get(b, "hp"), 88);
}

TEST_F(Linked, ABreakpointHoldsTheGameOnItsTickUntilTheEditorContinues) {
    world.setReported(EventType::Hit, false);
    attach();
    stopOn({.kind = debug::Breakpoint::Kind::Hit});
    await(Begin);
    const int sent = world.tick();
    world.send(a, "attack");
    const LinkMessage held = await(Held);
    EXPECT_EQ(std::tuple(held.tick, held.number, held.text), std::tuple(sent + 6, 0, "a"));

    Director director(world);
    EXPECT_EQ(world.step(), Stepped::Paused);
    EXPECT_THAT(world.events(), testing::IsEmpty());
    EXPECT_EQ(world.stepToHit(), Stepped::Paused);
    EXPECT_EQ(director.step(), Stepped::Paused);
    EXPECT_EQ(director.advance(0.2), 0);
    EXPECT_EQ(world.tick(), sent + 7);

    editor.send({Resume});
    EXPECT_EQ(world.step(), Stepped::Ran);
}

TEST_F(Linked, AHeldGameRunsOneTickForEachStep) {
    attach();
    await(Begin);
    editor.send({Hold});
    const int last = await(Held).tick;
    editor.send({Step});
    EXPECT_EQ(await(Held).tick, last + 1);
    editor.send({Step});
    editor.send({Step});
    EXPECT_EQ(await(Held).tick, last + 3);
    EXPECT_EQ(world.step(), Stepped::Paused);
}

TEST_F(Linked, ABreakpointThatIsSetBetweenInputsCountsEachOnce) {
    attach();
    await(Begin);
    world.hit(b, {.damage = 10});
    stopOn({.kind = debug::Breakpoint::Kind::Truth, .name = "hp == 90"});
    EXPECT_EQ(await(Held).text, "b");
}

TEST_F(Linked, ARollbackOverAStopNeitherStopsNorCountsAgain) {
    attach();
    stopOn({.kind = debug::Breakpoint::Kind::Hit, .fromHit = 2});
    await(Begin);
    const auto swing = [&] {
        world.send(a, "attack");
        for (int tick = 0; tick < 20; ++tick) {
            if (world.step() == Stepped::Paused) {
                return Stepped::Paused;
            }
        }
        return Stepped::Ran;
    };
    for (const Stepped first : {Stepped::Ran, Stepped::Paused}) {
        const World kept = world;
        ASSERT_EQ(swing(), first);
        editor.send({Resume});
        world = kept;
        ASSERT_EQ(swing(), Stepped::Ran);
    }
}

TEST_F(Linked, AConditionThatHoldsAlreadyDoesNotStopItAgain) {
    stopOnAHit();
    stopOn({.kind = debug::Breakpoint::Kind::Truth, .name = "hp < 100"});
    editor.send({Resume});
    EXPECT_EQ(world.step(), Stepped::Ran);
    EXPECT_EQ(world.step(), Stepped::Ran);
}

TEST_F(Linked, ADirectorTellsOfAReloadWhileItIsHeld) {
    stopOnAHit();
    Director director(world);
    editor.send({.kind = Data, .text = swordsmanText()});
    for (int frame = 0; frame < 60'000 && director.events().empty(); ++frame) {
        ASSERT_EQ(director.step(), Stepped::Paused);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    EXPECT_EQ(std::ranges::count(director.events(), EventType::Reload, &Event::type), 1);
}

TEST_F(Linked, TextFromTheDataOutlastsReloadsAndTheLink) {
    attach();
    await(Begin);
    std::vector<std::string_view> texts;
    for (const char* damage : {R"("damage": 20)", R"("damage": 30)", R"("damage": 40)"}) {
        texts.push_back(world.bundle().text("slash"));
        editor.send({.kind = Data, .text = swordsmanText({{R"("damage": 12)", damage}})});
        await(Taken);
    }
    door.reset();
    // Freed text would be written over by these.
    std::vector<std::string> others;
    others.reserve(20'000);
    for (std::size_t size = 0; size < 20'000; ++size) {
        others.emplace_back(16 + size % 2000, 'x');
    }
    EXPECT_THAT(texts, testing::Each("slash"));
}

TEST_F(Linked, AHeldGameGoesOnWhenTheEditorVanishes) {
    stopOnAHit();
    editor = {};
    EXPECT_EQ(world.step(), Stepped::Ran);
    EXPECT_FALSE(door->isAttached());
    const int left = world.tick();
    attach();
    EXPECT_GE(await(Begin).tick, left);
}

TEST_F(Linked, TheLastEditorToAttachTakesOver) {
    stopOnAHit();
    link::Channel first = std::move(editor);
    attach();
    await(Tick);
    EXPECT_FALSE(first.receive());
    EXPECT_FALSE(first.isOpen());
}

TEST_F(Linked, NewDataReachesAHeldGameAndBadDataIsRefused) {
    stopOnAHit();
    editor.send({.kind = Data, .text = swordsmanText({{R"("to": "idle")", R"("to": "idel")"}})});
    EXPECT_THAT(await(Refused).text, HasSubstr("idel"));
    editor.send({.kind = Data, .text = R"({"format": "waza", "version": 1})"});
    EXPECT_THAT(await(Refused).text, HasSubstr("character"));
    editor.send({.kind = Data, .text = swordsmanText({{R"("damage": 12)", R"("damage": 30)"}})});
    await(Taken);
    EXPECT_EQ(world.step(), Stepped::Paused);
    EXPECT_EQ(world.state(b), "hurt");

    editor.send({Resume});
    while (world.state(a) != "idle") {
        world.step();
    }
    world.send(a, "attack");
    await(Held);
    EXPECT_EQ(world.get(b, "hp"), 100 - 12 - 30);
    EXPECT_EQ(replayed(recordingBytes(copy)).hash(), world.hash());
}

TEST_F(Linked, AnEditorThatStopsReadingNeverStopsTheGameAndIsDropped) {
    attach();
    await(Begin);
    const UnitId wordy = world.spawn("hero", std::string(1U << 20U, 'x')).unit;
    const std::string key(world.key(wordy).name);
    for (int tick = 0; tick < 80; ++tick) {
        world.despawn(world.find(key));
        world.spawn("hero", key);
        ASSERT_EQ(world.step(), Stepped::Ran);
    }
    EXPECT_FALSE(door->isAttached());
}

TEST_F(Linked, NonsenseAndOtherVersionsAreTurnedAway) {
    link::Socket babbler = link::Socket::connectTo(link::runningGames()->at(0).socket);
    babbler.write(std::vector(64, std::byte{0xFF}));
    for (const int version : {1, link::protocolVersion + 1}) {
        attach(version);
        EXPECT_EQ(await(Hello).number, link::protocolVersion);
        EXPECT_FALSE(door->isAttached());
    }
    std::array<std::byte, 1> answer{};
    babbler.read(answer);
    EXPECT_FALSE(babbler.isOpen());
}

TEST_F(Linked, ItsFolderIsTheUsersAloneOrItStaysShut) {
    EXPECT_EQ(fs::status(folder / "waza").permissions(), fs::perms::owner_all);
    door.reset();
    fs::permissions(folder / "waza", fs::perms::others_exec, fs::perm_options::add);
    EXPECT_THAT(door.emplace(world).problems().at(0).toString(), HasSubstr("only you can open"));
    EXPECT_TRUE(fs::is_empty(folder / "waza"));
    EXPECT_FALSE(link::runningGames());
    EXPECT_EQ(world.step(), Stepped::Ran);
}

TEST_F(Linked, AKilledGamesSocketIsNotListedAndIsClearedAway) {
    const fs::path left = folder / "waza" / "killed.1.1";
    ASSERT_TRUE(link::Socket::listenAt(left));
    for (const auto& entry : fs::directory_iterator(folder / "waza")) {
        fs::last_write_time(entry, fs::last_write_time(entry) - std::chrono::hours(1));
    }
    EXPECT_EQ(link::runningGames()->size(), 1);
    EXPECT_FALSE(fs::exists(left));
}

} // namespace
} // namespace waza::test
