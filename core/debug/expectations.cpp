#include "core/debug/expectations.h"

#include "core/base/message.h"
#include "core/compile/compile.h"
#include "core/debug/watch.h"
#include "core/recording/script.h"
#include "core/runtime/reading.h"

#include <algorithm>
#include <map>
#include <set>

namespace waza::debug {
namespace {

constexpr Message expectationFailed{Severity::Error, "expectation-failed",
                                    "after tick {0}, '{1}' should have {2}, but has {3}"};
constexpr Message expectationNeverHolds{Severity::Error, "expectation-failed",
                                        "after tick {0}, '{1}' should have {2}, which never holds"};

std::string valuesReadBy(const expr::Program& program, const runtime::Reading& reading) {
    std::set<std::string_view> seen;
    std::string values;
    for (std::uint32_t index = 0; index < program.nodes.size(); ++index) {
        const expr::Node& node = program.nodes[index];
        const std::string_view name = node.span.in(program.text);
        if (expr::isRead(node.op) && seen.insert(name).second) {
            values += (values.empty() ? "" : ", ") + std::string(name) + " = " +
                      describeValue(reading.actor.simulation.bundle,
                                    expr::evaluate(program, index, reading), node.type);
        }
    }
    return values;
}

} // namespace

Result<ExpectationResult> judge(const World& world, const std::string& unit,
                                const std::string& that) {
    const std::optional<runtime::Actor> actor =
        actorOf(world.internals(), recording::unitNamed(world, unit));
    if (!actor) {
        return {};
    }
    const Result<expr::Program> program = compiled::compileWatch(
        world.bundle().tables(), actor->character, that, expr::ValueType::Truth);
    if (!program) {
        return {std::nullopt, program.diagnostics};
    }
    const runtime::Reading reading = quietReading(*actor);
    return {ExpectationResult{reading.holds(*program), valuesReadBy(*program, reading)}, {}};
}

Diagnostics testScenario(const Bundle& bundle, const model::Scenario& scenario) {
    std::multimap<int, const model::Expectation*> due;
    for (const model::Expectation& expectation : scenario.expect) {
        due.emplace(expectation.tick, &expectation);
    }
    World world = recording::setUp(bundle, scenario);
    const recording::Script script(scenario.script);
    Diagnostics found;
    std::set<std::pair<ObjectId, Name>> troubled;
    for (int tick = 0; tick < scenario.ticks; ++tick) {
        script.step(world);
        for (const Event& event : world.events()) {
            if (event.type == EventType::Problem &&
                troubled.emplace(event.source, event.name).second) {
                found.push_back(bundle.explain(event, world.payload(event)));
            }
        }
        for (auto [each, end] = due.equal_range(tick); each != end; ++each) {
            const model::Expectation& wanted = *each->second;
            const ExpectationResult result =
                judge(world, wanted.unit, wanted.that.text).value.value_or(ExpectationResult());
            if (!result.holds) {
                found.push_back(
                    (result.values.empty() ? expectationNeverHolds : expectationFailed)
                        .at(placeOf(wanted.id, "that"),
                            {std::to_string(tick), wanted.unit, wanted.that.text, result.values}));
            }
        }
    }
    return found;
}

} // namespace waza::debug
