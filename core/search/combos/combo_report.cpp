#include "core/search/combos/combo_report.h"

#include "core/edit/objects.h"
#include "core/runtime/machine/eval_context.h"
#include "core/search/combos/link_windows.h"
#include "core/search/tasks.h"

#include <set>

namespace waza::search {
namespace {

/// Beside the best from each starter and each place.
constexpr std::size_t mostOtherCombos = 10;
/// Tidying plays the whole line once for each.
constexpr int mostTidiedPresses = 60;

/// A line as it plays out.
struct Playthrough {
    Tally tally;
    std::vector<Name> hitters; ///< The skill of each hit; one that hits again in a row counts once.
    Combo combo;
    Fixed hpLeft;
};

void noteMove(const runtime::UnitRef& self, Name started, bool isPressed, Combo& combo) {
    const Bundle& bundle = self.simulation.bundle;
    const Index index = compiled::indexOf(self.character.skills, started);
    const compiled::Skill& skill = self.character.skills[index];
    if (!skill.isOffensive && (!isPressed || skill.loop)) {
        return;
    }
    combo.route.emplace_back(bundle.text(started));
    for (const compiled::Cost& cost : skill.cost) {
        const std::string name(bundle.text(self.character.variables[cost.variable].name));
        const auto known = std::ranges::find(combo.cost, name, &Entry<Fixed>::name);
        (known == combo.cost.end() ? combo.cost.emplace_back(Entry<Fixed>{name}) : *known).value +=
            quietContext(self).withSkill(index).value(cost.amount);
    }
}

/// A finite combo goes on, with no input, until the victim escapes.
Playthrough playThrough(Referee& referee, const Line& line) {
    Playthrough played;
    Combo& combo = played.combo;
    model::Scenario& scenario = combo.scenario =
        referee.matchup.scenarioAt(line.start, referee.startingHp);
    const Inputs inputs = referee.matchup.attacker.controls.spelledOut(line.inputs);
    const auto length = static_cast<int>(inputs.size());
    World world = referee.begin(line.start);
    world.setReported(EventType::SkillStart, true);
    std::optional<int> firstTick;
    std::pair<std::size_t, Map<Fixed>> upToHit; // The moves and their cost, as of the last hit.
    for (int tick = 0; tick < length + (line.loopTicks > 0 ? 0 : referee.patience()); ++tick) {
        const Input input = tick < length ? inputs[tick] : Input();
        const std::size_t given = scenario.script.size();
        Tally tally = played.tally;
        const Outcome outcome = referee.step(world, input, tally, true, &scenario.script);
        if (outcome > Outcome::Hit) {
            scenario.script.resize(given);
            break;
        }
        played.tally = tally;
        played.hpLeft = referee.victimIn(world)[compiled::column::hp];
        scenario.ticks = tick + 1;
        const runtime::UnitRef attacker = referee.attackerIn(world);
        const std::size_t moves = combo.route.size();
        for (const Event& event : world.events()) {
            if (event.type == EventType::SkillStart && event.unit == attacker.id()) {
                noteMove(attacker, event.name, input.acts(), combo);
            }
        }
        firstTick = firstTick || combo.route.empty() ? firstTick : tick;
        combo.loopMoves += tick >= length - line.loopTicks ? combo.route.size() - moves : 0;
        if (outcome == Outcome::Hit) {
            upToHit = {combo.route.size(), combo.cost};
            combo.frames = tick + 1 - firstTick.value_or(tick);
            if (played.hitters.empty() || played.hitters.back() != tally.ender) {
                played.hitters.push_back(tally.ender);
            }
        }
    }
    combo.route.resize(upToHit.first);
    combo.cost = std::move(upToHit.second);
    combo.damage = played.tally.damage;
    combo.hits = played.tally.hits;
    combo.starter = referee.matchup.bundle.text(played.tally.starter);
    combo.isInCorner = line.start.place == StartingPlace::Corner;
    combo.loopFrames = line.loopTicks;
    return played;
}

/// Leaves out a press, and lets go of the stick, wherever the combo is as good without it. A loop
/// keeps its inputs.
void tidy(Referee& referee, Line& line) {
    Tally wanted;
    if (line.loopTicks > 0 || line.tally.presses > mostTidiedPresses ||
        !replay(referee, line.start, line.inputs, wanted)) {
        return;
    }
    const auto tryOut = [&](Inputs plainer) {
        if (Tally tally; plainer != line.inputs && replay(referee, line.start, plainer, tally) &&
                         tally.route == wanted.route && tally.damage == wanted.damage) {
            line.inputs = std::move(plainer);
        }
    };
    for (std::size_t tick = 0; tick < line.inputs.size(); ++tick) {
        if (line.inputs[tick].acts()) {
            Inputs plainer = line.inputs;
            plainer[tick].pressed = 0;
            plainer[tick].command = -1;
            tryOut(std::move(plainer));
        }
    }
    const auto stickOf = [](const Input& input) { return std::pair(input.x, input.y); };
    for (std::size_t first = 0, end = 0; first < line.inputs.size(); first = end) {
        Inputs plainer = line.inputs;
        for (; end < plainer.size() && stickOf(plainer[end]) == stickOf(line.inputs[first]);
             ++end) {
            plainer[end].x = plainer[end].y = 0;
        }
        tryOut(std::move(plainer));
    }
}

/// The scenario gives the victim its own `hp` if it lives through the combo, or else a huge one.
/// Only where damage depends on `hp` does the script fill it up after each hit.
Combo finishCombo(const Matchup& matchup, Line line) {
    Referee referee(matchup);
    tidy(referee, line);
    Playthrough played = playThrough(referee, line);
    for (const Fixed hp : {matchup.victimHp, Matchup::hugeHp}) {
        Referee plain(matchup);
        plain.refills = false;
        plain.startingHp = hp;
        if (Playthrough other = playThrough(plain, line);
            other.tally.route == played.tally.route && other.tally.damage == played.tally.damage) {
            played = std::move(other);
            break;
        }
    }
    Combo& combo = played.combo;
    combo.tightestLink = findTightestLink(referee, line);
    combo.scenario.name = std::string(combo.isInfinite() ? "infinite_" : "combo_") + combo.starter;
    combo.scenario.expect.push_back({.tick = combo.scenario.ticks - 1,
                                     .unit = std::string(Matchup::victimName),
                                     .that = {"hp == " + played.hpLeft.toString()}});
    return std::move(combo);
}

std::size_t commonLength(const std::vector<Name>& one, const std::vector<Name>& other) {
    std::vector<std::size_t> lengths(other.size() + 1);
    for (const Name name : one) {
        for (std::size_t i = 0, diagonal = 0; i < other.size(); ++i) {
            const std::size_t best =
                name == other[i] ? diagonal + 1 : std::max(lengths[i], lengths[i + 1]);
            diagonal = std::exchange(lengths[i + 1], best);
        }
    }
    return lengths.back();
}

/// Whether three in four of its moves are in the better one, in that order.
bool isNearDuplicate(const Playthrough& own, const Playthrough& better) {
    return commonLength(own.hitters, better.hitters) * 4 >= own.hitters.size() * 3;
}

std::set<std::string> loopOf(const Combo& combo) {
    return {combo.route.end() - static_cast<std::ptrdiff_t>(combo.loopMoves), combo.route.end()};
}

} // namespace

void sortBestFirst(std::vector<Combo>& combos) {
    std::ranges::stable_sort(combos, {}, [](const Combo& combo) {
        return std::pair(!combo.isInfinite(), combo.isInfinite() ? Fixed() : -combo.damage);
    });
}

std::vector<Combo> describeBest(const Matchup& matchup, std::vector<Line> lines,
                                std::size_t threads) {
    std::vector<std::pair<Playthrough, Line>> all;
    Referee referee(matchup);
    for (Line& line : lines) {
        if (Playthrough played = playThrough(referee, line); played.tally.hits > 0) {
            all.emplace_back(std::move(played), std::move(line));
        }
    }
    std::ranges::stable_sort(all, {}, [](const auto& each) {
        const Combo& combo = each.first.combo;
        // Of infinites, the one with the shortest way in.
        return std::tuple(!combo.isInfinite(), combo.isInfinite() ? Fixed() : -combo.damage,
                          combo.isInfinite() ? combo.routeText().size() : combo.route.size(),
                          combo.isInCorner, combo.frames);
    });

    std::vector<const std::pair<Playthrough, Line>*> kept;
    std::size_t others = 0;
    for (const auto& each : all) {
        const Playthrough& own = each.first;
        const auto anyKept = [&](const auto& test) {
            return std::ranges::any_of(kept,
                                       [&](const auto* better) { return test(better->first); });
        };
        // One that works in mid-screen stands for the corner too.
        const bool isFirstOfItsKind = !anyKept([&](const Playthrough& it) {
            return it.combo.starter == own.combo.starter;
        }) || (!own.combo.isInCorner &&
               !anyKept([](const Playthrough& it) { return !it.combo.isInCorner; }));
        const bool isKnown = anyKept([&](const Playthrough& it) {
            if (!it.combo.isInfinite()) {
                return isNearDuplicate(own, it);
            }
            // A finite combo from the same start is only some laps of the infinite.
            return own.combo.isInfinite() ? loopOf(own.combo) == loopOf(it.combo)
                                          : it.combo.starter == own.combo.starter;
        });
        if (isFirstOfItsKind || (!isKnown && others++ < mostOtherCombos)) {
            kept.push_back(&each);
        }
    }

    std::vector<Combo> combos(kept.size());
    runTasks(kept.size(), threads, [&](std::size_t task, std::size_t /*thread*/) {
        combos[task] = finishCombo(matchup, kept[task]->second);
    });
    sortBestFirst(combos);
    std::vector<std::string> names = model::namesOf(matchup.bundle.tables().source.scenarios);
    for (Combo& combo : combos) {
        combo.scenario.name = names.emplace_back(edit::freeName(combo.scenario.name, names));
    }
    return combos;
}

} // namespace waza::search
