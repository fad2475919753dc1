#include "core/search/playtest.h"

#include "core/base/random.h"
#include "core/compile/fingerprint.h"
#include "core/edit/objects.h"
#include "core/recording/script.h"
#include "core/search/playtest/coverage.h"
#include "core/search/playtest/fuzzer.h"
#include "core/search/playtest/shrink.h"
#include "core/search/staging.h"
#include "core/search/tasks.h"

#include <numeric>

namespace waza::search {
namespace {

using model::Scenario;

Scenario withoutScript(Scenario scenario) {
    scenario.script.clear();
    scenario.expect.clear();
    model::clearIds(slotOf(scenario));
    return scenario;
}

/// Equal for scenarios that differ only in where their units stand, and in their scripts.
std::uint64_t settingOf(const Scenario& scenario) {
    compiled::Texts unused;
    std::uint64_t arena = 0;
    compiled::digest(viewOf(scenario.arena), arena, unused);
    std::set<std::uint64_t> kinds;
    for (model::Unit unit : scenario.units) {
        unit.name = unit.target = "";
        unit.aim.reset();
        unit.player = 0;
        std::erase_if(unit.variables, [](const Entry<Scalar>& each) {
            return each.name == "x" || each.name == "y" || each.name == "facing" ||
                   each.name == "heading";
        });
        std::uint64_t kind = 0;
        compiled::digest(viewOf(unit), kind, unused);
        kinds.insert(kind);
    }
    return std::accumulate(kinds.begin(), kinds.end(),
                           mix(arena, std::min<std::size_t>(scenario.units.size(), 3)), mix);
}

/// The character against its twin, in the arena of the project's first scenario.
Scenario mirrorMatchOf(const compiled::Project& project, const compiled::Character& character) {
    Scenario stage;
    Point middle;
    if (const Scenario* usual = usualScenarioOf(project.source, {})) {
        stage = withoutScript(*usual);
        middle = usual->units.empty() ? middle : placeOf(project, usual->units.front());
    }
    const Point apart{middle.x + (middle.x > 0 ? -3 : 3) * bodyOf(character).width, middle.y};
    const int facing = apart.x < middle.x ? -1 : 1;
    stage.units = {unitAt("one", character, stage.arena.kind, middle, facing),
                   unitAt("other", character, stage.arena.kind, apart, -facing)};
    stage.units.front().target = "other";
    stage.units.back().target = "one";
    return stage;
}

/// One for each setting of the scenarios, and one for each character that is in none of
/// those, unless it is only a base. `cast` gets all who can appear.
std::vector<Scenario> stagesOf(const compiled::Project& project,
                               std::vector<const compiled::Character*>& cast) {
    std::vector<Scenario> stages;
    std::set<std::uint64_t> known;
    std::set<std::string> staged;
    for (const Shared<Scenario>& scenario : project.source.scenarios) {
        if (!scenario->units.empty() && known.insert(settingOf(*scenario)).second) {
            stages.push_back(withoutScript(*scenario));
            for (const model::Unit& unit : scenario->units) {
                staged.insert(unit.character);
            }
        }
    }
    std::set<std::string> bases;
    for (const Shared<model::Character>& character : project.source.characters) {
        bases.insert(character->extends);
    }
    for (const auto& character : project.characters) {
        if (staged.contains(character->source->name)) {
            cast.push_back(character.get());
        }
    }
    cast = castOf(project, std::move(cast));
    const std::set<const compiled::Character*> seen(cast.begin(), cast.end());
    for (const auto& character : project.characters) {
        if (!seen.contains(character.get()) && !bases.contains(character->source->name)) {
            stages.push_back(mirrorMatchOf(project, *character));
            cast.push_back(character.get());
        }
    }
    return stages;
}

/// The finding again, if the scenario shows the same symptom.
std::optional<Finding> replayed(const Bundle& bundle, const Scenario& scenario,
                                Inspector& inspector, bool isLock, int seconds) {
    std::optional<Finding> again;
    const Inspector::Found found = [&](const Symptom&, Finding finding) {
        again = std::move(finding);
    };
    World world = recording::setUp(bundle, scenario);
    for (const recording::Script script(scenario.script);
         !again && world.tick() < scenario.ticks;) {
        script.step(world);
        inspector.lookAtTick(world, found);
    }
    if (isLock) {
        inspector.lookForLocks(world, seconds, found);
    }
    return again;
}

Finding shrunkFinding(const Bundle& bundle, const OutsideCauses& outside, const Symptom& symptom,
                      Finding finding, const ProgressToken& progress) {
    constexpr int hastySeconds = 5;
    Players players(bundle.tables(), outside.sharedEvents);
    Inspector inspector(bundle, finding.scenario, outside, players);
    inspector.isWanted = [&](const Symptom& each) { return each == symptom; };
    const bool isLock = symptom.kind == Finding::Kind::SoftLock;
    Scenario small = shrunk(finding.scenario, [&](const Scenario& scenario) {
        return !progress.isStopped() && replayed(bundle, scenario, inspector, isLock, hastySeconds);
    });
    if (std::optional<Finding> again = replayed(bundle, small, inspector, isLock, lockSeconds)) {
        finding = std::move(*again);
        finding.scenario = std::move(small);
    }
    // Long enough to see what comes of it.
    Scenario& scenario = finding.scenario;
    const int lastInput = scenario.script.empty() ? 0 : scenario.script.back().tick;
    scenario.ticks = std::max(finding.tick, lastInput) + 1 + (isLock ? 3 : 1) * bundle.fps();
    scenario.name = finding.diagnostic.code;
    std::ranges::replace(scenario.name, '-', '_');
    return finding;
}

} // namespace

PlaytestReport playtest(const Bundle& bundle, const PlaytestQuery& query, ProgressToken& progress) {
    std::vector<const compiled::Character*> cast;
    const std::vector<Scenario> stages = stagesOf(bundle.tables(), cast);
    const OutsideCauses outside(bundle.tables().source);
    const std::size_t threads = threadCount(query.threads);
    // Enough tasks to keep some cores busy, and enough ticks in each to get somewhere.
    constexpr std::size_t leastTasks = 4;
    constexpr std::int64_t leastShares = 100;
    const std::size_t tasks = stages.empty() ? 0 : std::max(stages.size(), leastTasks);
    const std::int64_t share =
        query.budget / std::clamp<std::int64_t>(static_cast<std::int64_t>(tasks), 1, leastShares);
    progress.expect(share * static_cast<std::int64_t>(tasks));
    std::vector<Exploration> explored(tasks);
    runTasks(tasks, threads, [&](std::size_t task, std::size_t /*thread*/) {
        explored[task] =
            explore(bundle, stages[task % stages.size()], outside,
                    mix(static_cast<std::uint64_t>(query.seed), task), share, progress);
        progress.advance(share);
    });

    PlaytestReport report;
    std::map<Symptom, Finding> shortest;
    for (Exploration& each : explored) {
        report.reached.merge(each.reached);
        report.fights += each.fights;
        report.steps += each.steps;
        for (auto& [symptom, finding] : each.findings) {
            Finding& known = shortest.try_emplace(symptom, finding).first->second;
            known = finding.scenario.ticks < known.scenario.ticks ? finding : known;
        }
    }
    report.reached.erase(0);
    report.unreached = listUnreached(bundle.tables(), cast, report.reached);
    std::vector<std::pair<Symptom, Finding>> found(shortest.begin(), shortest.end());
    report.findings.resize(found.size());
    runTasks(found.size(), threads, [&](std::size_t task, std::size_t /*thread*/) {
        report.findings[task] = shrunkFinding(bundle, outside, found[task].first,
                                              std::move(found[task].second), progress);
    });
    std::vector<std::string> names = model::namesOf(bundle.tables().source.scenarios);
    for (Finding& finding : report.findings) {
        finding.scenario.name = names.emplace_back(edit::freeName(finding.scenario.name, names));
    }
    return report;
}

} // namespace waza::search
