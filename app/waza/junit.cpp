#include "app/waza/junit.h"

#include "app/waza/checked_project.h"
#include "core/io/json/unicode.h"

#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>

namespace waza::cli {
namespace {

/// XML has no way to write control characters, U+FFFE or U+FFFF, and pugixml does not check for
/// them. A path need not even be UTF-8.
std::string xmlCharacters(const std::string& text) {
    const std::string line = printable(text);
    std::string kept;
    for (std::string_view rest = line; !rest.empty();) {
        const std::size_t length = io::characterSize(rest);
        const std::string_view letter = rest.substr(0, length);
        kept += length == 0 || letter == "\uFFFE" || letter == "\uFFFF" ? "?" : letter;
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return kept;
}

void setText(pugi::xml_node element, const char* attribute, const std::string& text) {
    element.append_attribute(attribute) = xmlCharacters(text).c_str();
}

void setTime(pugi::xml_node element, double seconds) {
    std::array<char, 32> digits{};
    std::to_chars(digits.data(), &digits.back(), seconds, std::chars_format::fixed, 3);
    element.append_attribute("time") = digits.data();
}

std::string xmlLines(const Diagnostics& diagnostics, Severity severity) {
    std::string lines;
    for (const Diagnostic& each : diagnostics) {
        if (each.severity == severity) {
            lines += (lines.empty() ? "" : "\n") + xmlCharacters(each.toString());
        }
    }
    return lines;
}

void writeCase(pugi::xml_node element, const std::string& suite, const TestCase& test) {
    // GitLab shows `classname` as the suite, and only the body of a failure, not its `message`.
    setText(element, "classname", suite);
    setText(element, "name", test.name);
    setText(element, "file", test.file);
    setTime(element, test.seconds);
    const auto error = std::ranges::find(test.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != test.diagnostics.end()) {
        const pugi::xml_node failure =
            element.append_child(test.outcome == TestCase::Outcome::Broken ? "error" : "failure");
        setText(failure, "type", error->code);
        setText(failure, "message", error->message());
        failure.text() = xmlLines(test.diagnostics, Severity::Error).c_str();
    } else if (test.outcome == TestCase::Outcome::Skipped) {
        setText(element.append_child("skipped"), "message", "no expectations");
    }
    if (const std::string warnings = xmlLines(test.diagnostics, Severity::Warning);
        !warnings.empty()) {
        element.append_child("system-err").text() = warnings.c_str();
    }
}

} // namespace

std::string junitReport(const std::string& suite, const std::vector<TestCase>& cases) {
    const auto count = [&](TestCase::Outcome outcome) {
        return std::ranges::count(cases, outcome, &TestCase::outcome);
    };
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node all = document.append_child("testsuites");
    pugi::xml_node one = all.append_child("testsuite");
    double seconds = 0;
    for (const TestCase& test : cases) {
        seconds += test.seconds;
        writeCase(one.append_child("testcase"), suite, test);
    }
    for (pugi::xml_node element : {all, one}) {
        setText(element, "name", suite);
        element.append_attribute("tests") = cases.size();
        element.append_attribute("failures") = count(TestCase::Outcome::Failed);
        element.append_attribute("errors") = count(TestCase::Outcome::Broken);
        setTime(element, seconds);
    }
    one.append_attribute("skipped") = count(TestCase::Outcome::Skipped);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace waza::cli
