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

/// Tells which of a route's attacks miss.
class WhiffFinder {
public:
    /// After each tick, with the route so far.
    void follow(const World& world, const runtime::UnitRef& attacker, UnitId victim,
                const std::vector<std::string>& route) {
        moves_.resize(route.size());
        const auto latestOf = [&](Name skill) {
            const auto found = std::find(route.rbegin(), route.rend(), world.bundle().text(skill));
            return found == route.rend() ? nullptr : &moves_[route.rend() - found - 1];
        };
        for (const Event& event : world.events()) {
            const bool isOwn = event.unit == attacker.id();
            if (event.type == EventType::Hit && event.other == victim && event.name) {
                hitters_.insert(event.name);
                mark(latestOf(event.name), &Move::hasLanded);
            } else if (event.type == EventType::ProjectileStart && isOwn) {
                mark(latestOf(event.detail), &Move::hasFired);
            } else if ((event.type == EventType::Attach && isOwn) ||
                       (event.type == EventType::Spawn && event.other == attacker.id())) {
                // The hits that come of these bear the names of other skills.
                mark(moves_.empty() ? nullptr : &moves_.back(), &Move::hasLanded);
            }
        }
    }

    std::set<std::size_t> whiffsIn(const std::vector<std::string>& route,
                                   const compiled::Character& attacker) const {
        std::set<std::size_t> whiffs;
        for (std::size_t i = 0; i < route.size(); ++i) {
            const Name skill = route[i];
            // A hit does not say which of several shots it came from.
            const bool lands =
                moves_[i].hasLanded || (moves_[i].hasFired && hitters_.contains(skill));
            if (!lands && attacker.skills[compiled::indexOf(attacker.skills, skill)].isOffensive) {
                whiffs.insert(i);
            }
        }
        return whiffs;
    }

private:
    struct Move {
        bool hasLanded = false;
        bool hasFired = false;
    };

    static void mark(Move* move, bool Move::* fact) {
        if (move != nullptr) {
            move->*fact = true;
        }
    }

    std::vector<Move> moves_;
    std::set<Name> hitters_;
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
    for (const EventType type :
         {EventType::SkillStart, EventType::ProjectileStart, EventType::Attach, EventType::Spawn}) {
        world.setReported(type, true);
    }
    WhiffFinder whiffs;
    std::optional<int> firstTick;
    std::pair<std::size_t, Map<Fixed>> upToHit; // The moves and their cost, as of the last hit.
    for (int tick = 0; tick < length + (line.loopTicks > 0 ? 0 : referee.patience()); ++tick) {
        const Input input = tick < length ? inputs[tick] : Input();
        const std::size_t given = scenario.script.size();
        Tally tally = played.tally;
        const Outcome outcome = referee.step(world, input, tally, true, &scenario.script);
        if (outcome > Outcome::Hit) {
            scenario.script.resize(given);
            combo.killingHit = outcome == Outcome::Kill ? tally.hits : 0;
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
        whiffs.follow(world, attacker, referee.victimIn(world).id(), combo.route);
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
    combo.whiffs = whiffs.whiffsIn(combo.route, *referee.matchup.attacker.controls.character);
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

/// As in a game: what the victim loses stays lost.
Playthrough playWithHp(const Matchup& matchup, const Line& line, Fixed hp) {
    Referee plain(matchup);
    plain.refills = false;
    plain.startingHp = hp;
    return playThrough(plain, line);
}

/// The scenario gives the victim as many times its own `hp` as it needs to live through the combo.
/// Only where damage depends on `hp` does the script fill it up after each hit.
Combo finishCombo(const Matchup& matchup, Line line) {
    Referee referee(matchup);
    tidy(referee, line);
    Playthrough played = playThrough(referee, line);
    const Fixed own = matchup.ownVictimHp;
    for (const Fixed hp : {own * ((played.tally.damage / own).toInt() + 1), Matchup::hugeHp}) {
        if (Playthrough other = playWithHp(matchup, line, std::max(hp, own));
            other.tally.route == played.tally.route && other.tally.damage == played.tally.damage) {
            played = std::move(other);
            break;
        }
    }
    Combo& combo = played.combo;
    combo.killingHit = playWithHp(matchup, line, own).combo.killingHit;
    combo.replay = combo.scenario;
    combo.replay.units = matchup.scenarioAt(line.start, own).units;
    std::erase_if(combo.replay.script,
                  [](const model::Step& step) { return step.unit == Matchup::victimName; });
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

/// Whether it is only the better one, begun from so far away that its first attacks miss.
bool isWhiffedCopy(const Playthrough& own, const Playthrough& better) {
    const auto isHitter = [&](Name skill) { return std::ranges::count(better.hitters, skill) > 0; };
    const auto hitsThere = [&](std::size_t move) { return isHitter(own.combo.route[move]); };
    // An infinite's scenario plays only a few of its laps.
    return !own.combo.whiffs.empty() && std::ranges::all_of(own.combo.whiffs, hitsThere) &&
           (better.combo.isInfinite() ? std::ranges::all_of(own.hitters, isHitter)
                                      : isNearDuplicate(own, better));
}

using PlayedLine = std::pair<Playthrough, Line>;

/// `all` is sorted, the best first.
std::vector<const PlayedLine*> worthListing(const std::vector<PlayedLine>& all) {
    std::set<std::string> endlessStarters;
    for (const auto& [played, line] : all) {
        if (played.combo.isInfinite()) {
            endlessStarters.insert(played.combo.starter);
        }
    }
    std::vector<const PlayedLine*> kept;
    const auto anyKept = [&](const auto& test) {
        return std::ranges::any_of(kept, [&](const auto* better) { return test(better->first); });
    };
    std::set<std::set<std::string>> loops;
    std::size_t others = 0;
    bool hasMidScreen = false;
    for (const PlayedLine& each : all) {
        const Playthrough& own = each.first;
        const Combo& combo = own.combo;
        if (combo.isInfinite()) {
            hasMidScreen = hasMidScreen || !combo.isInCorner;
            if (loops.insert(combo.loop()).second) {
                kept.push_back(&each);
            }
            continue;
        }
        // One that works in mid-screen stands for the corner too.
        const bool isFirstInMidScreen = !combo.isInCorner && !std::exchange(hasMidScreen, true);
        // A finite combo from the start of an infinite is only some of its laps.
        if (!isFirstInMidScreen &&
            (endlessStarters.contains(combo.starter) ||
             anyKept([&](const Playthrough& it) { return isWhiffedCopy(own, it); }))) {
            continue;
        }
        const bool hasNewStarter =
            !anyKept([&](const Playthrough& it) { return it.combo.starter == combo.starter; });
        const bool isKnown = anyKept([&](const Playthrough& it) {
            return !it.combo.isInfinite() && isNearDuplicate(own, it);
        });
        if (isFirstInMidScreen || hasNewStarter || (!isKnown && others++ < mostOtherCombos)) {
            kept.push_back(&each);
        }
    }
    return kept;
}

} // namespace

void sortBestFirst(std::vector<Combo>& combos) {
    std::ranges::stable_sort(combos, {}, [](const Combo& combo) {
        return std::pair(!combo.isInfinite(), combo.isInfinite() ? Fixed() : -combo.damage);
    });
}

std::vector<Combo> describeBest(const Matchup& matchup, std::vector<Line> lines,
                                std::size_t threads) {
    std::vector<PlayedLine> all;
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
                          combo.whiffs.size(), combo.distinctMoves(), combo.isInCorner,
                          combo.frames);
    });

    const std::vector<const PlayedLine*> kept = worthListing(all);
    std::vector<Combo> combos(kept.size());
    runTasks(kept.size(), threads, [&](std::size_t task, std::size_t /*thread*/) {
        combos[task] = finishCombo(matchup, kept[task]->second);
    });
    sortBestFirst(combos);
    std::vector<std::string> names = model::namesOf(matchup.bundle.tables().source.scenarios);
    for (Combo& combo : combos) {
        combo.scenario.name = names.emplace_back(edit::freeName(combo.scenario.name, names));
        combo.isAlsoFromMidScreen =
            combo.isInfinite() && combo.isInCorner &&
            std::ranges::any_of(all, [&](const PlayedLine& other) {
                return !other.first.combo.isInCorner && other.first.combo.loop() == combo.loop();
            });
        combo.replay.name = combo.scenario.name;
    }
    return combos;
}

} // namespace waza::search
