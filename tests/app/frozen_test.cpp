#include "core/io/files.h"
#include "core/io/json/json.h"
#include "core/io/save/save.h"
#include "core/recording/trace.h"
#include "tests/app/program.h"
#include "tests/support/play.h"
#include "waza/machine.h"
#include "waza/saved_game.h"

#include <map>
#include <set>
#include <sstream>

namespace waza::test {
namespace {

std::filesystem::path frozen(int version, const std::string& name) {
    return sourcePath("tests/frozen/version-" + std::to_string(version) + '/' + name);
}

std::vector<std::byte> frozenBytes(int version, const std::string& name) {
    const std::string text = readFile(frozen(version, name));
    const auto bytes = std::as_bytes(std::span(text));
    return {bytes.begin(), bytes.end()};
}

Value jsonIn(std::string_view text) {
    return io::parseJson(text).value.value().root;
}

/// The first place in `old` whose value `now` lacks. A list of one may have lost its brackets.
std::optional<std::string> lostPlace(const Value& old, const Value& now) {
    if (old.kind == Value::Kind::Array && old.items.size() == 1 && now.kind != old.kind) {
        return lostPlace(old.items.front(), now);
    }
    if (old.kind != now.kind || old.text != now.text ||
        (old.kind == Value::Kind::Array && old.items.size() != now.items.size())) {
        return "";
    }
    for (std::size_t i = 0; i < old.items.size(); ++i) {
        const Value& item = old.items[i];
        const bool isListed = old.kind == Value::Kind::Array;
        // Seconds are saved as a frame, and the trace shows that it is the right one.
        if (item.key == "time" && now.find("frame") != nullptr) {
            continue;
        }
        const Value* kept = isListed ? &now.items[i] : now.find(item.key);
        if (const auto lost = kept == nullptr ? "" : lostPlace(item, *kept)) {
            return '/' + (isListed ? std::to_string(i) : item.key) + *lost;
        }
    }
    return std::nullopt;
}

std::vector<Value> jsonLinesIn(const std::string& text) {
    std::vector<Value> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(jsonIn(line));
    }
    return lines;
}

/// A frozen output, with each value that `tests/frozen/differences` lists replaced by today's.
Value corrected(int version, const std::string& name) {
    const std::filesystem::path file = frozen(version, name);
    Value old = name.ends_with(".jsonl") ? io::jsonArray(jsonLinesIn(readFile(file)))
                                         : jsonIn(readFile(file));
    const std::filesystem::path list = sourcePath("tests/frozen/differences") /
                                       file.parent_path().filename() /
                                       file.filename().replace_extension(".json");
    const Value differences = jsonIn(std::filesystem::exists(list) ? readFile(list) : "[]");
    for (const Value& difference : differences.items) {
        const std::string& pointer = difference.find("at")->text;
        Value* value = &old;
        std::istringstream steps(pointer.substr(1));
        for (std::string step; std::getline(steps, step, '/');) {
            const auto index =
                value->kind == Value::Kind::Array
                    ? std::stol(step)
                    : std::ranges::find(value->items, step, &Value::key) - value->items.begin();
            value = &value->items.at(index);
        }
        EXPECT_EQ(lostPlace(*difference.find("was"), *value), std::nullopt) << pointer;
        EXPECT_NE(difference.find("rule"), nullptr) << pointer;
        const std::string key = value->key;
        *value = *difference.find("now");
        value->key = key;
    }
    return old;
}

/// As lostPlace(), for the lines of a frozen trace. `now` may have lines of other types too.
std::optional<std::string> lostLine(int version, const std::string& name, std::vector<Value> now) {
    const Value old = corrected(version, name);
    std::set<std::string> types;
    for (const Value& line : old.items) {
        types.insert(line.find("type")->text);
    }
    EXPECT_TRUE(types.contains("final")) << name;
    std::erase_if(now, [&](const Value& line) { return !types.contains(line.find("type")->text); });
    return lostPlace(old, io::jsonArray(std::move(now)));
}

/// Each field's path, with no place in a list, and the kind of its value.
std::set<std::string> fieldsOf(const Value& value, const std::string& path = {}) {
    std::set<std::string> fields{path + ':' + std::to_string(static_cast<int>(value.kind))};
    // Which members these have depends on what a search has found.
    if (value.key != "scenario" && value.key != "cost") {
        for (const Value& item : value.items) {
            fields.merge(fieldsOf(item, path + '/' + item.key));
        }
    }
    return fields;
}

/// The trace of the next 30 ticks.
std::vector<Value> playedOn(World world) {
    std::vector<Value> lines;
    for (int tick = 0; tick < 30; ++tick) {
        world.step();
        for (const Event& event : world.events()) {
            lines.push_back(recording::traceLine(world, event, world.payload(event)));
        }
    }
    for (const UnitId unit : world.units()) {
        lines.push_back(recording::finalLine(world, unit));
    }
    return lines;
}

void expectAccepted(const std::vector<std::vector<std::filesystem::path>>& calls) {
    for (const auto& call : calls) {
        const Outcome outcome = runWaza(call);
        EXPECT_EQ(outcome.status, 0) << call.front() << ' ' << call.back() << ": " << outcome.err;
    }
}

class FrozenVersion : public testing::TestWithParam<int> {
protected:
    static std::filesystem::path file(const std::string& name) { return frozen(GetParam(), name); }
};

INSTANTIATE_TEST_SUITE_P(Frozen, FrozenVersion, testing::Values(1, 2),
                         testing::PrintToStringParamName());

TEST_P(FrozenVersion, FilesOpenWithNothingUnknown) {
    std::vector names{"project", "bundle.json", "timeline.json"};
    if (GetParam() >= 2) {
        names.insert(names.end(), {"by-hand", "packed/bundle.json"});
    }
    for (const char* name : names) {
        const Result<io::ProjectFile> loaded = io::loadProject(file(name));
        ASSERT_TRUE(loaded) << name;
        for (const Diagnostic& diagnostic : loaded.diagnostics) {
            ADD_FAILURE() << diagnostic.toString();
        }
    }
}

TEST_P(FrozenVersion, TheProjectIsSavedWhole) {
    const Result<io::ProjectFile> loaded = io::loadProject(file("project"));
    ASSERT_TRUE(loaded);
    const Value saved = jsonIn(io::projectText(loaded->project));
    Value whole = jsonIn(readFile(file("project/project.json")));
    for (Value& list : whole.items) {
        for (Value& entry : list.items) {
            if (entry.text.ends_with(".json")) {
                entry = jsonIn(readFile(file("project") / io::pathFromUtf8(entry.text)));
            }
        }
    }
    std::erase_if(whole.items, [](const Value& member) { return member.key == "version"; });
    EXPECT_EQ(lostPlace(whole, saved), std::nullopt);
}

TEST_P(FrozenVersion, TheProjectAndItsBundlePlayAsTheyDid) {
    std::vector traces{std::pair("main", "trace.jsonl")};
    if (GetParam() >= 2) {
        traces.insert(traces.end(), {{"crossfire", "crossfire.jsonl"}, {"duel", "duel.jsonl"}});
    }
    for (const auto& [scenario, trace] : traces) {
        for (const char* name : {"project", "bundle.json"}) {
            const Outcome now = runWaza({"simulate", file(name), "--scenario", scenario, "--json"});
            EXPECT_EQ(lostLine(GetParam(), trace, jsonLinesIn(now.out)), std::nullopt)
                << name << ' ' << scenario;
        }
    }
}

TEST_P(FrozenVersion, FrameDataIsPrintedAsItWas) {
    EXPECT_EQ(lostPlace(corrected(GetParam(), "frames.json"),
                        jsonIn(runWaza({"frames", file("project"), "--json"}).out)),
              std::nullopt);
}

TEST_P(FrozenVersion, EveryCallOfVersion1IsStillAccepted) {
    const TempFolder folder;
    const std::filesystem::path project = folder / "project";
    const std::filesystem::path out = folder / "out";
    const std::filesystem::path image = project / "images/art.png";
    std::filesystem::copy(file(""), folder.path(), std::filesystem::copy_options::recursive);
    expectAccepted(
        {{"--version"},
         {"check", project},
         {"simulate", file("timeline.json")},
         {"frames", file("timeline.json")},
         {"test", project, "--junit", out},
         {"frames", project, "--csv"},
         {"export", project, "-o", out},
         {"export", project, "--output", out, "--skill", "slash"},
         {"schema", "timeline"},
         {"balance", "export", project, "-o", out, "--decimal", "comma"},
         {"balance", "import", project, file("balance.csv"), "--dry-run", "--drop-comments"},
         {"import", image, "--json", "--cell", "2x2", "--join-rows", "--hold", "3", "--pivot",
          "0.5,1"},
         {"import", image, "--into", project, "--no-join-rows"}});
}

TEST(Frozen, EveryCallOfVersion2IsStillAccepted) {
    const TempFolder folder;
    std::filesystem::copy(frozen(2, ""), folder.path(), std::filesystem::copy_options::recursive);
    const std::filesystem::path project = folder / "project";
    const std::filesystem::path model = folder / "originals/rig.gltf";
    // A later release may warn of more, so --strict gets a project with nothing to warn of.
    const std::filesystem::path empty = folder / "empty.json";
    writeFile(empty, R"({"format": "waza", "version": 2})");
    expectAccepted(
        {{"check", empty, "--strict"},
         {"test", empty, "--strict", "--json"},
         {"export", empty, "-o", folder / "out.json", "--strict"},
         {"pack", empty, "--output", folder / "out", "--strict"},
         {"simulate", folder / "by-hand"},
         // These two replace only what they know as their own.
         {"pack", project, "-o", folder / "packed"},
         {"names", project, "-o", folder / "names/names.hpp", "--namespace", "game::hero"},
         {"names", project, "--output", folder / "out.txt", "--language", "lua"},
         {"combos", project, "--attacker", "knight", "--victim", "knight", "--scenario", "duel",
          "--max-damage", "1000", "--no-infinites", "--budget", "1000", "--threads", "1"},
         {"explore", empty, "--seed", "2", "--budget", "1000", "--threads", "1"},
         {"schema", "model"},
         {"bake", project},
         {"import", model, "--no-skills", "--no-root-bone", "--show", "cape"},
         {"import",    model,  "--into",      project,  "--clips", folder / "originals/wave.gltf",
          "--only",    "cut",  "--character", "squire", "--scale", "80",
          "--forward", "-z",   "--root-bone", "hips",   "--hide",  "cape",
          "--loop",    "wave", "--no-loop",   "cut"}});
}

TEST(Frozen, TheReportsOfVersion2KeepTheirFields) {
    const std::filesystem::path project = frozen(2, "project");
    const std::map<std::string, std::vector<std::filesystem::path>> reports{
        {"test.jsonl", {"test", project, "--json"}},
        {"combos.json",
         {"combos", project, "--attacker", "boxer", "--victim", "boxer", "--budget", "20000",
          "--json"}},
        {"explore.json", {"explore", project, "--budget", "60000", "--json"}},
        {"import.json", {"import", frozen(2, "originals/rig.gltf"), "--json", "--bone", "hand"}}};
    for (const auto& [name, call] : reports) {
        const std::string out = runWaza(call).out;
        const Value now = name.ends_with(".jsonl") ? io::jsonArray(jsonLinesIn(out)) : jsonIn(out);
        EXPECT_THAT(fieldsOf(now), testing::IsSupersetOf(fieldsOf(corrected(2, name)))) << name;
    }
}

TEST(Frozen, TheConstantsOfVersion2KeepTheirNames) {
    const TempFolder folder;
    for (const std::string name : {"names.hpp", "names.cs", "names.ts", "names.lua"}) {
        expectAccepted({{"names", frozen(2, "project"), "-o", folder / name}});
        const std::string now = readFile(folder / name);
        std::istringstream old(readFile(frozen(2, "names/" + name)));
        // In order, so that each constant stays in its group.
        std::size_t place = 0;
        for (std::string line; std::getline(old, line);) {
            if (line.find("//") == std::string::npos && line.find("--") == std::string::npos) {
                place = now.find(line, place);
                ASSERT_NE(place, std::string::npos) << name << ": " << line;
            }
        }
        EXPECT_GT(place, 0U) << name;
    }
}

TEST(Frozen, SnapshotsOfVersion2PlayOnAsTheyDid) {
    for (const char* data : {"project", "bundle.json"}) {
        for (const std::string name : {"crossfire.snapshot", "duel.snapshot"}) {
            World world(Bundle::load(frozen(2, data)).value.value());
            ASSERT_EQ(world.restore(frozenBytes(2, name)), Fault::None) << data << ' ' << name;
            EXPECT_EQ(lostLine(2, name + ".jsonl", playedOn(world)), std::nullopt)
                << data << ' ' << name;
        }
    }
}

// It is of the snapshot's fight and tick, on data with other statuses, variables and damage.
TEST(Frozen, ASavedGameOfVersion2PlaysOnWithOtherData) {
    World world(Bundle::load(frozen(2, "bundle.json")).value.value());
    ASSERT_EQ(loadGame(world, frozenBytes(2, "crossfire.save")), Fault::None);
    EXPECT_EQ(lostLine(2, "crossfire.snapshot.jsonl", playedOn(world)), std::nullopt);
}

TEST(Frozen, AMachineOfVersion2GoesOnWithItsSkillAndItsWaitingEvent) {
    Machine machine(30, 7);
    machine.addSkill(
        {.name = "cut", .length = 6, .events = {{4, "edge"}}, .data = {{"damage", 3}}});
    machine.addVariable("count", 1);
    machine.add("idle");
    machine.add("swing", "cut");
    machine.map("swing", "end", "idle");
    machine.on("swing", "gain", [](Unit& unit, Payload payload) {
        unit.set("count", unit.get("count") + payload["amount"]);
        return StateId();
    });
    ASSERT_EQ(machine.restore(frozenBytes(2, "machine.snapshot")), Fault::None);
    EXPECT_EQ(machine.tick(), 3);
    EXPECT_EQ(machine.get("count"), 5);
    std::vector<std::string_view> states;
    for (int tick = 0; tick < 5; ++tick) {
        machine.update();
        states.push_back(machine.stateName());
    }
    EXPECT_THAT(states, testing::ElementsAre("swing", "swing", "swing", "swing", "idle"));
    EXPECT_EQ(machine.get("count"), 7);
}

// The replay throws at the first tick whose checksum is not the recorded one.
TEST(Frozen, ARecordingOfVersion2ReplaysThroughItsReloadAndItsMovingArena) {
    const World world = replayed(frozenBytes(2, "fight.wazarec"));
    EXPECT_EQ(world.tick(), 40);
    EXPECT_EQ(world.arena().walls.size(), 2U);
    EXPECT_EQ(world.get(world.find(3), "x"), -140 + 37);
}

} // namespace
} // namespace waza::test
