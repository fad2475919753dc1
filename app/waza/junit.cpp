#include "app/waza/junit.h"

#include "app/waza/checked_project.h"
#include "core/io/unicode.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace waza::cli {
namespace {

/// XML has no way to write control characters, U+FFFE or U+FFFF. A path need not even be UTF-8.
std::string xmlText(const std::string& text) {
    const std::string line = printable(text);
    std::string xml;
    for (std::string_view rest = line; !rest.empty();) {
        const std::size_t length = io::characterSize(rest);
        const std::string_view letter = rest.substr(0, length);
        if (length == 0 || letter == "\uFFFE" || letter == "\uFFFF") {
            xml += '?';
        } else if (const std::size_t special = std::string_view("&<>\"").find(letter);
                   special != std::string_view::npos) {
            xml += std::array{"&amp;", "&lt;", "&gt;", "&quot;"}.at(special);
        } else {
            xml += letter;
        }
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return xml;
}

std::string attribute(const std::string& name, const std::string& value) {
    return ' ' + name + "=\"" + xmlText(value) + '"';
}

std::string timeAttribute(double seconds) {
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), seconds,
                              std::chars_format::fixed, 3)
                    .ptr;
    return attribute("time", std::string(digits.data(), end));
}

std::string xmlLines(const Diagnostics& diagnostics, Severity severity) {
    std::string lines;
    for (const Diagnostic& each : diagnostics) {
        if (each.severity == severity) {
            lines += (lines.empty() ? "" : "\n") + xmlText(each.toString());
        }
    }
    return lines;
}

std::string caseElement(const std::string& suite, const TestCase& test) {
    // GitLab shows `classname` as the suite, and only the body of a failure, not its `message`.
    std::string xml = "    <testcase" + attribute("classname", suite) +
                      attribute("name", test.name) + attribute("file", test.file) +
                      timeAttribute(test.seconds) + ">\n";
    const auto error = std::ranges::find(test.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != test.diagnostics.end()) {
        const std::string tag = test.outcome == TestCase::Outcome::Broken ? "error" : "failure";
        xml += "      <" + tag + attribute("type", error->code) +
               attribute("message", error->message()) + '>' +
               xmlLines(test.diagnostics, Severity::Error) + "</" + tag + ">\n";
    } else if (test.outcome == TestCase::Outcome::Skipped) {
        xml += "      <skipped message=\"no expectations\"/>\n";
    }
    if (const std::string warnings = xmlLines(test.diagnostics, Severity::Warning);
        !warnings.empty()) {
        xml += "      <system-err>" + warnings + "</system-err>\n";
    }
    return xml + "    </testcase>\n";
}

} // namespace

std::string junitReport(const std::string& suite, const std::vector<TestCase>& cases) {
    const auto count = [&](const std::string& name, TestCase::Outcome outcome) {
        return attribute(name,
                         std::to_string(std::ranges::count(cases, outcome, &TestCase::outcome)));
    };
    double seconds = 0;
    std::string elements;
    for (const TestCase& test : cases) {
        seconds += test.seconds;
        elements += caseElement(suite, test);
    }
    const std::string totals = attribute("name", suite) +
                               attribute("tests", std::to_string(cases.size())) +
                               count("failures", TestCase::Outcome::Failed) +
                               count("errors", TestCase::Outcome::Broken) + timeAttribute(seconds);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" + totals + ">\n  <testsuite" +
           totals + count("skipped", TestCase::Outcome::Skipped) + ">\n" + elements +
           "  </testsuite>\n</testsuites>\n";
}

} // namespace waza::cli
