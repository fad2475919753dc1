#include "core/search/combos.h"

#include "core/base/translation.h"
#include "core/compile/messages.h"
#include "core/search/combos/best_lines.h"
#include "core/search/combos/combo_report.h"
#include "core/search/messages.h"
#include "core/search/tasks.h"

namespace waza::search {
namespace {

/// The rest of the bound in docs/combo-lab.md is for what the threads work on.
constexpr std::size_t mostGraphBytes = std::size_t{128} << 20U;

struct Pass {
    int quarters = 0; ///< Of a body's width, in a cell of the grid.
    int stride = 1;
    std::size_t lines = 0; ///< That it follows at once, from each starter.
};

/// From coarse to exact. The first is only a glance, and a search is complete after the second.
constexpr auto passes =
    std::to_array<Pass>({{16, 16, 4}, {8, 8, 12}, {4, 4, 16}, {1, 2, 32}, {0, 1, 1024}});
constexpr std::int64_t stepsOfGlance = 100'000;

class ComboSearch {
public:
    ComboSearch(const Matchup& matchup, const ComboQuery& query, ProgressToken& progress)
        : matchup_(&matchup), budget_(query.budget), threads_(threadCount(query.threads)),
          progress_(&progress) {}

    /// None where a hit has killed the victim, unless it `mayKill`.
    std::optional<ComboReport> run(const std::function<void(const ComboReport&)>& partial,
                                   bool mayKill) {
        std::int64_t lastCost = 0;
        for (std::size_t index = 0; index < passes.size(); ++index) {
            // The passes that only refine get a third of the budget. Each takes some times as long
            // as the one before.
            const std::int64_t left = index == 0 ? std::min(budget_, stepsOfGlance)
                                                 : budget_ / (index == 1 ? 1 : 3) - report_.steps;
            if (lastCost * (index <= 1 ? 0 : 3) >= left || progress_->isStopped()) {
                break;
            }
            const Pass& pass = passes[index];
            const Resolution resolution{matchup_->width * pass.quarters / 4, pass.stride};
            const Budget budget{left, mostGraphBytes, threads_, progress_};
            HitGraph graph = buildHitGraph(*matchup_, resolution, budget);
            hasKilled = hasKilled || graph.hasKilled;
            if (hasKilled && !mayKill) {
                return std::nullopt;
            }
            BestLines best = findBestLines(*matchup_, graph, pass.lines, budget);
            std::ranges::move(graph.infinites, std::back_inserter(lines_));
            std::ranges::move(best.lines, std::back_inserter(lines_));
            lastCost = graph.steps + best.steps;
            report_.steps += lastCost;
            if (index == 0 && partial && !progress_->isStopped()) {
                report_.combos = describeBest(*matchup_, lines_, threads_);
                partial(report_);
            }
            if (index > 0 &&
                (!graph.isComplete || best.hasRunOut || (resolution.isExact() && best.isPruned))) {
                break;
            }
            report_.isComplete = index > 0;
            report_.grid = resolution.grid;
            report_.stride = resolution.stride;
        }
        report_.isComplete = report_.isComplete && !progress_->isStopped();
        if (!progress_->isStopped()) {
            report_.combos = describeBest(*matchup_, std::move(lines_), threads_);
        }
        return std::move(report_);
    }

    bool hasKilled = false;

private:
    const Matchup* matchup_;
    std::int64_t budget_;
    std::size_t threads_;
    ProgressToken* progress_;
    std::vector<Line> lines_;
    ComboReport report_;
};

ComboReport withOtherStarters(ComboReport report, ComboReport other) {
    std::erase_if(other.combos, [&](const Combo& combo) {
        return std::ranges::count(report.combos, combo.starter, &Combo::starter) > 0 ||
               (combo.isInfinite() &&
                std::ranges::count(report.combos, combo.loop(), &Combo::loop) > 0);
    });
    std::ranges::move(other.combos, std::back_inserter(report.combos));
    sortBestFirst(report.combos);
    report.isComplete = report.isComplete && other.isComplete;
    report.steps += other.steps;
    return report;
}

} // namespace

std::set<std::string> Combo::loop() const {
    std::set<std::string> skills;
    for (std::size_t i = route.size() - loopMoves; i < route.size(); ++i) {
        if (!whiffs.contains(i)) {
            skills.insert(route[i]);
        }
    }
    // A channel that hits for ever starts no skill in its loop.
    if (skills.empty() && isInfinite()) {
        skills.insert(route.empty() ? starter : route.back());
    }
    return skills;
}

std::size_t Combo::distinctMoves() const {
    const auto repeats = [&](std::size_t i) {
        return route[i] == route[i - loopMoves] &&
               whiffs.contains(i) == whiffs.contains(i - loopMoves);
    };
    std::size_t end = route.size();
    while (loopMoves > 0 && end > loopMoves && repeats(end - 1)) {
        --end;
    }
    return end;
}

std::string Combo::routeText() const {
    const std::size_t end = distinctMoves();
    std::string text;
    for (std::size_t i = 0; i < end; ++i) {
        text += i == 0 ? "" : ", ";
        text += i + loopMoves == end ? "[" : "";
        text += whiffs.contains(i) ? translated("{0} (whiff)", {route[i]}) : route[i];
    }
    return loopMoves > 0 ? text + "] …" : text;
}

Result<ComboReport> findCombos(const Bundle& bundle, const ComboQuery& query,
                               ProgressToken& progress,
                               const std::function<void(const ComboReport&)>& partial) {
    const compiled::Project& project = bundle.tables();
    Result<ComboReport> result;
    for (const std::string& name : {query.attacker, query.victim}) {
        if (project.characterIndex(name) == none) {
            result.diagnostics = {compiled::messages::unknownCharacter.at(
                {}, {name}, nearestName(name, model::namesOf(project.source.characters)))};
            return result;
        }
    }
    const model::Scenario* scenario = query.scenario.empty()
                                          ? usualScenarioOf(project.source, query.attacker)
                                          : findNamed(project.source.scenarios, query.scenario);
    if (scenario == nullptr && !query.scenario.empty()) {
        result.diagnostics = {unknownScenario.at(
            {}, {query.scenario},
            nearestName(query.scenario, model::namesOf(project.source.scenarios)))};
        return result;
    }
    Matchup matchup(bundle, *project.characters[project.characterIndex(query.attacker)],
                    *project.characters[project.characterIndex(query.victim)], scenario);
    // Where damage depends on hp, a huge one would falsify it, and only stands in for lethal moves.
    const bool readsHp = matchup.forDamage.of("hp") != matchup.forCourse.of("hp") ||
                         matchup.forDamage.of("max_hp") != matchup.forCourse.of("max_hp");
    ComboSearch search(matchup, query, progress);
    result.value = search.run(partial, readsHp);
    if (search.hasKilled) {
        matchup.victimHp = Matchup::hugeHp;
        ComboReport lethal =
            *ComboSearch(matchup, query, progress).run(result ? nullptr : partial, true);
        result.value =
            result ? withOtherStarters(std::move(*result), std::move(lethal)) : std::move(lethal);
    }
    return result;
}

} // namespace waza::search
