#include "core/io/files.h"
#include "core/io/json/json.h"
#include "core/io/save/save.h"
#include "tests/app/program.h"

#include <set>
#include <sstream>

namespace waza::test {
namespace {

std::filesystem::path frozen(const std::string& name) {
    return sourcePath("tests/frozen/version-1/" + name);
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

/// `old`, with each value that `tests/frozen/differences/NAME` lists replaced by today's.
Value corrected(Value old, const std::string& name) {
    const Value differences = jsonIn(readFile(sourcePath("tests/frozen/differences/" + name)));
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

TEST(Frozen, Version1FilesOpenWithNothingUnknown) {
    for (const char* name : {"project", "bundle.json", "timeline.json"}) {
        const Result<io::ProjectFile> loaded = io::loadProject(frozen(name));
        ASSERT_TRUE(loaded) << name;
        for (const Diagnostic& diagnostic : loaded.diagnostics) {
            ADD_FAILURE() << diagnostic.toString();
        }
    }
}

TEST(Frozen, AVersion1ProjectIsSavedWhole) {
    const Result<io::ProjectFile> loaded = io::loadProject(frozen("project"));
    ASSERT_TRUE(loaded);
    const Value saved = jsonIn(io::projectText(loaded->project));
    Value whole = jsonIn(readFile(frozen("project/project.json")));
    for (Value& list : whole.items) {
        for (Value& entry : list.items) {
            if (entry.text.ends_with(".json")) {
                entry = jsonIn(readFile(frozen("project") / io::pathFromUtf8(entry.text)));
            }
        }
    }
    std::erase_if(whole.items, [](const Value& member) { return member.key == "version"; });
    EXPECT_EQ(lostPlace(whole, saved), std::nullopt);
}

TEST(Frozen, AVersion1ProjectAndItsBundlePlayAsTheyDid) {
    const std::vector<Value> old = jsonLinesIn(readFile(frozen("trace.jsonl")));
    std::set<std::string> types;
    for (const Value& line : old) {
        types.insert(line.find("type")->text);
    }
    for (const char* name : {"project", "bundle.json"}) {
        std::vector<Value> now =
            jsonLinesIn(runWaza({"simulate", frozen(name), "--scenario", "main", "--json"}).out);
        std::erase_if(now,
                      [&](const Value& line) { return !types.contains(line.find("type")->text); });
        EXPECT_EQ(lostPlace(corrected(io::jsonArray(old), "trace.json"), io::jsonArray(now)),
                  std::nullopt)
            << name;
    }
}

TEST(Frozen, Version1FrameDataIsPrintedAsItWas) {
    EXPECT_EQ(lostPlace(corrected(jsonIn(readFile(frozen("frames.json"))), "frames.json"),
                        jsonIn(runWaza({"frames", frozen("project"), "--json"}).out)),
              std::nullopt);
}

TEST(Frozen, EveryCallOfVersion1IsStillAccepted) {
    const TempFolder folder;
    const std::filesystem::path project = folder / "project";
    const std::filesystem::path out = folder / "out";
    const std::filesystem::path image = project / "images/art.png";
    std::filesystem::copy(frozen("project"), project, std::filesystem::copy_options::recursive);
    const std::vector<std::vector<std::filesystem::path>> calls{
        {"--version"},
        {"check", project},
        {"simulate", frozen("timeline.json")},
        {"frames", frozen("timeline.json")},
        {"test", project, "--junit", out},
        {"frames", project, "--csv"},
        {"export", project, "-o", out},
        {"export", project, "--output", out, "--skill", "slash"},
        {"schema", "timeline"},
        {"balance", "export", project, "-o", out, "--decimal", "comma"},
        {"balance", "import", project, frozen("balance.csv"), "--dry-run", "--drop-comments"},
        {"import", image, "--json", "--cell", "2x2", "--join-rows", "--hold", "3", "--pivot",
         "0.5,1"},
        {"import", image, "--into", project, "--no-join-rows"}};
    for (const auto& call : calls) {
        const Outcome outcome = runWaza(call);
        EXPECT_EQ(outcome.status, 0) << call.front() << ' ' << call.back() << ": " << outcome.err;
    }
}

} // namespace
} // namespace waza::test
