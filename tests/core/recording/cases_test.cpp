#include "core/io/json/json.h"
#include "tests/support/files.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

#include <map>
#include <sstream>

namespace waza {
namespace {

std::vector<std::string> caseNames() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(test::sourcePath("tests/cases"))) {
        if (entry.path().extension() == ".json") {
            names.push_back(entry.path().stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

using VariablesByUnit = std::map<std::string, std::vector<std::string>>;

std::string textAt(const Value* object, std::string_view key) {
    const Value* field = object == nullptr ? nullptr : object->find(key);
    if (field == nullptr) {
        return "missing";
    }
    return field->kind == Value::Kind::Number ? Fixed::parse(field->text)->toString() : field->text;
}

/// The part of a trace that the rules fix. Within a unit's tick, only state changes have an order.
std::vector<std::string> essence(const std::vector<Value>& trace,
                                 const VariablesByUnit& variables) {
    const std::map<std::string, std::vector<std::string>> fixed{
        {"enter", {"state"}},
        {"exit", {"state"}},
        {"refresh", {"state"}},
        {"skill_start", {"skill"}},
        {"skill_end", {"skill", "reason"}},
        {"clip_begin", {"track"}},
        {"clip_end", {"track"}},
        {"event", {"event"}},
        {"hit", {"target", "damage", "result"}},
        {"final", {"state"}}};
    std::multimap<std::tuple<int, std::string, std::string>, std::string> sorted;
    for (const Value& line : trace) {
        const std::string type = textAt(&line, "type");
        const std::string unit = textAt(&line, "unit");
        if (!fixed.contains(type)) {
            continue;
        }
        std::ostringstream text;
        text << textAt(&line, "tick") << ' ' << unit << ' ' << type;
        for (const std::string& key : fixed.at(type)) {
            text << ' ' << textAt(&line, key);
        }
        for (const std::string& name :
             type == "final" ? variables.at(unit) : std::vector<std::string>()) {
            text << ' ' << name << '=' << textAt(line.find("variables"), name);
        }
        const bool isOrdered = type == "enter" || type == "exit" || type == "refresh";
        sorted.emplace(
            std::tuple(std::stoi(textAt(&line, "tick")), unit, isOrdered ? "" : text.str()),
            text.str());
    }
    std::vector<std::string> lines;
    lines.reserve(sorted.size());
    for (const auto& [order, text] : sorted) {
        lines.push_back(text);
    }
    return lines;
}

class Case : public testing::TestWithParam<std::string> {};

TEST_P(Case, PlaysAsTheRulesSay) {
    std::vector<Value> expected;
    VariablesByUnit variables;
    std::istringstream file(
        test::readFile(test::sourcePath("tests/cases/" + GetParam() + ".trace.jsonl")));
    for (std::string text; std::getline(file, text);) {
        const Value& line = expected.emplace_back(io::parseJson(text)->root);
        if (const Value* values = line.find("variables")) {
            for (const Value& value : values->items) {
                variables[textAt(&line, "unit")].push_back(value.key);
            }
        }
    }
    ASSERT_FALSE(expected.empty());
    const Bundle bundle = test::bundleOf(test::loadProject("tests/cases/" + GetParam() + ".json"));
    EXPECT_THAT(essence(test::traceOf(bundle), variables),
                testing::ElementsAreArray(essence(expected, variables)));
}

INSTANTIATE_TEST_SUITE_P(Rules, Case, testing::ValuesIn(caseNames()), [](const auto& each) {
    std::string name = each.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

} // namespace
} // namespace waza
