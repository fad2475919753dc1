#pragma once

#include "core/debug/history/history.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {

/// One scenario of `drill.json`, played to its end. In the first, `a` slashes on ticks 5, 30 and 45
/// and lands each three ticks later; its presses for the combo come too early or too late.
struct Drill {
    explicit Drill(std::size_t scenario = 0)
        : Drill(loadProject("tests/core/debug/drill.json"), scenario) {}
    explicit Drill(model::Project changed, std::size_t scenario = 0)
        : project(std::move(changed)), run(bundleOf(project), *project.scenarios.at(scenario)) {
        run.extendTo(project.scenarios.at(scenario)->ticks);
    }

    UnitId unit(const char* name) { return run.worldAfter(0).find(name); }

    /// As `5 a: what (why)`.
    std::vector<std::string> history(const debug::HistoryFilter& filter = {}) {
        std::vector<std::string> lines;
        for (const debug::HistoryRow row : filterHistory(formatter, causes, filter)) {
            const Event& event = run.history().events[row];
            lines.push_back(std::to_string(event.tick) + ' ' +
                            formatter.nameOf(debug::EventFormatter::subjectOf(event)) + ": " +
                            say(formatter.what(event)) + " (" + causes.of(formatter, row).text +
                            ')');
        }
        return lines;
    }

    model::Project project;
    recording::Run run;
    debug::EventFormatter formatter{run};
    debug::Causes causes;
};

} // namespace waza::test
