#include "core/runtime/quick.h"

#include "core/runtime/avx2.h"
#include "core/runtime/columns.h"

namespace waza::runtime {
namespace {

using compiled::Course;
using compiled::Facts;
using compiled::Outcome;
using compiled::Shortcuts;
using compiled::Signs;

/// What is to become of a unit that Decide visits.
struct Turn {
    Index row;
    const Outcome& outcome;
    bool ends; ///< Its skill finishes now.
};

/// For each of up to 64 visits, a bit in each word. Nothing predicts these, so they are gathered
/// with no branch, and then each kind has a loop of its own.
struct Sorted {
    std::uint64_t plain = 0; ///< The plain evaluator decides, and the rest do not count.
    std::uint64_t due = 0;
    std::uint64_t ends = 0;
    std::uint64_t moves = 0;
    std::uint64_t hears = 0; ///< It has an event pending.
};

constexpr Name endOfSkill("end");
/// The events that come with a switch, beside Switch itself.
constexpr std::array steps{EventType::Enter, EventType::Exit, EventType::SkillStart,
                           EventType::SkillEnd, EventType::Send};

class QuickDecider {
public:
    QuickDecider(Simulation& simulation, Index table, PlainDecide plainly)
        : simulation_(simulation), log_(simulation.log), index_(table),
          table_(simulation.world.tables[table]), alarms_(table_.alarms),
          character_(*simulation.project().characters[table]), shortcuts_(*character_.shortcuts),
          plainly_(plainly), now_(simulation.world.playPhases),
          tellsSteps_(
              std::ranges::any_of(steps, [&](EventType type) { return log_.wants(type); })) {}

    void decideRowsFrom(Index first) {
        findVisits(table_, shortcuts_, first, now_, visits_);
        for (Index visit = 0; visit < visits_.count; visit += 64) {
            decide({&visits_.rows[visit], std::min<Index>(visits_.count - visit, 64)});
        }
    }

private:
    Signs signsOf(Index row) const { return visits_.signs[row % Visits::mostRows]; }

    void decide(std::span<const Index> rows) {
        const Sorted sorted = sort(rows);
        const auto turnAt = [&](Index visit) {
            const Shortcuts::Leaf& leaf = shortcuts_.leaves[table_.units[rows[visit]].state];
            return Turn{rows[visit], shortcuts_.outcome(leaf, choices_[visit]),
                        (sorted.ends >> visit & 1U) != 0};
        };
        const std::uint64_t acts = sorted.plain | sorted.moves | sorted.ends;
        forEachBit(sorted.hears & ~sorted.plain, 0,
                   [&](Index visit) { settlePending(turnAt(visit)); });
        forEachBit(sorted.due & ~acts, 0, [&](Index visit) { alarms_.active.add(rows[visit]); });
        forEachBit(acts, 0, [&](Index visit) {
            if ((sorted.plain >> visit & 1U) == 0) {
                take(turnAt(visit));
            } else {
                decidePlainly(rows[visit]);
            }
        });
    }

    [[gnu::noinline]] void decidePlainly(Index row) {
        const Actor actor(simulation_, index_, row);
        actor.rouse();
        plainly_(actor, signsOf(row));
    }

    Sorted sort(std::span<const Index> rows) {
        Sorted sorted;
        // Only a debugger wants these, so the fast path does not tell of them.
        if (log_.wants(EventType::InputExpired)) {
            sorted.plain = ~std::uint64_t{0} >> (64 - rows.size());
            return sorted;
        }
        const std::array<Facts, 2> onEnding{0, shortcuts_.end | compiled::fact::finished};
        for (std::size_t visit = 0; visit < rows.size(); ++visit) {
            const std::uint64_t bit = std::uint64_t{1} << visit;
            const Index row = rows[visit];
            const Unit& unit = table_.units[row];
            if (!unit.isResting()) {
                sorted.plain |= bit;
                continue;
            }
            const Alarms::Note note = alarms_.notes[row];
            const Signs signs = alarms_.seen[row] = signsOf(row);
            const bool isDue = alarms_.due[row] == now_;
            const unsigned stop = note.flags * unsigned{isDue};
            const bool ends = (stop & Alarms::Note::stopIsEnd) != 0;
            const Shortcuts::Leaf& leaf = shortcuts_.leaves[unit.state];
            const std::uint32_t choice = choices_[visit] = shortcuts_.choose(
                leaf, shortcuts_.factsOf(signs) | Shortcuts::factAt(note.heard) |
                          (note.flags & Alarms::Note::facts) | onEnding[ends ? 1 : 0]);
            // Ending clips and dropping a payload are the plain evaluator's. `none` is all ones.
            const bool isBurdened = (unit.clips.head & unit.payload.head) != none;
            if (((choice & (leaf.asks | (isBurdened ? leaf.moves : 0))) |
                 (stop & Alarms::Note::stopIsPlain)) != 0) {
                sorted.plain |= bit;
            }
            sorted.due |= std::uint64_t{isDue} << visit;
            sorted.ends |= std::uint64_t{ends} << visit;
            sorted.moves |= std::uint64_t{(choice & leaf.moves) != 0} << visit;
            sorted.hears |= std::uint64_t{!unit.pending.empty()} << visit;
        }
        return sorted;
    }

    /// The unit's one pending event is used up, or dropped with its skill, or grows older.
    void settlePending(const Turn& turn) {
        Unit& unit = table_.units[turn.row];
        Pool<PendingEvent>& pool = simulation_.world.pending;
        PendingEvent& event = *pool.of(unit.pending);
        event.decidesLeft -= static_cast<int>(!turn.ends);
        const bool isKeyframes = event.sender == Sender::Keyframe;
        const auto isTaken = [&] {
            // The skill's own `end` is taken before one that was sent.
            return event.name && turn.outcome.on == event.name &&
                   !(turn.ends && event.name == endOfSkill);
        };
        const auto isInterrupted = [&] {
            return turn.outcome.kind == Outcome::Kind::Move && unit.isRunning && !turn.ends;
        };
        if (event.decidesLeft <= 0 || isTaken() || (isKeyframes && isInterrupted())) {
            pool.takeFirst(unit.pending);
            alarms_.notes[turn.row].heard = 0;
            return;
        }
        event.isFresh = false;
        event.sender = turn.ends && isKeyframes ? Sender::Unit : event.sender;
        alarms_.seen[turn.row] |= Alarms::poke;
    }

    void take(const Turn& turn) {
        if (tellsSteps_ && turn.ends) {
            tellOfSkill(turn.row, EventType::SkillEnd, Reason::Finished,
                        table_.units[turn.row].skill);
            tell(turn.row, {.type = EventType::Send, .name = endOfSkill});
        }
        if (turn.outcome.kind == Outcome::Kind::Move) {
            tell(turn.row, turn.outcome.event);
            if (tellsSteps_) {
                tellSteps(turn);
            }
            move(turn.row, turn.outcome);
        } else {
            finish(turn.row);
        }
    }

    void finish(Index row) {
        Unit& unit = table_.units[row];
        unit.countRest(now_);
        unit.isRunning = false;
        alarms_.notes[row].flags = compiled::fact::finished;
        alarms_.watched[row] = shortcuts_.leaves[unit.state].watched[1] | Alarms::poke;
    }

    void move(Index row, const Outcome& outcome) {
        Unit& unit = table_.units[row];
        const Course& course = shortcuts_.course(outcome.skill);
        const Shortcuts::Leaf& leaf = shortcuts_.leaves[outcome.to];
        const bool plays = outcome.skill != none;
        unit.last = std::exchange(unit.state, outcome.to);
        unit.skill = outcome.skill;
        unit.playhead = unit.stateTicks = 0;
        unit.opened = -1;
        unit.restsSince = now_;
        ++unit.plays;
        unit.isRunning = plays;
        unit.connected = unit.guarded = false;
        unit.lap = static_cast<std::uint16_t>(unit.lap + static_cast<int>(plays));
        const Facts facts = shortcuts_.factsOf(signsOf(row)) | course.facts;
        const bool movesOn = !shortcuts_.stays(leaf, facts);
        alarms_.seen[row] |= Alarms::poke * Signs{movesOn};
        alarms_.watched[row] = leaf.watched[0] | Alarms::poke;
        alarms_.due[row] = now_ + course.firstStop;
        alarms_.notes[row].flags = flagsUntil(course, course.firstStop);
        if (course.firstStop == 0) {
            alarms_.active.add(row);
            unit.restsSince = course.isBare ? now_ : -1;
        }
    }

    void tell(Index row, const Event& event) {
        if (log_.wants(event.type)) {
            Event& added = log_.growing.add(event);
            added.tick = simulation_.world.tick;
            added.unit = table_.ids[row];
        }
    }

    void tellOfSkill(Index row, EventType type, Reason reason, Index index) {
        const compiled::Skill& skill = character_.skills[index];
        tell(row, {.type = type, .reason = reason, .name = skill.name, .source = skill.source});
    }

    /// Before the unit changes.
    [[gnu::noinline]] void tellSteps(const Turn& turn) {
        const Unit& unit = table_.units[turn.row];
        const compiled::State& from = character_.states[unit.state];
        const compiled::State& to = character_.states[turn.outcome.to];
        const auto tellOfState = [&](EventType type, Index index) {
            const compiled::State& state = character_.states[index];
            tell(turn.row, {.type = type, .name = state.name, .source = state.source});
        };
        if (unit.isRunning && !turn.ends) {
            tellOfSkill(turn.row, EventType::SkillEnd, Reason::Interrupted, unit.skill);
        }
        const std::size_t kept = groupsAroundBoth(from, to);
        for (std::size_t depth = from.path.size(); depth > kept; --depth) {
            tellOfState(EventType::Exit, from.path[depth - 1]);
        }
        for (const Index entered : std::span(to.path).subspan(kept)) {
            tellOfState(EventType::Enter, entered);
        }
        if (turn.outcome.skill != none) {
            tellOfSkill(turn.row, EventType::SkillStart, Reason::None, turn.outcome.skill);
        }
    }

    Simulation& simulation_;
    EventLog& log_;
    Index index_;
    Table& table_;
    Alarms& alarms_;
    const compiled::Character& character_;
    const Shortcuts& shortcuts_;
    PlainDecide plainly_;
    int now_;
    bool tellsSteps_;
    Visits visits_;
    std::array<std::uint32_t, 64> choices_; ///< For the visits that were last sorted.
};

[[gnu::flatten]] void decideRows(QuickDecider& decider, std::size_t rows) {
    for (Index first = 0; first < rows; first += Visits::mostRows) {
        decider.decideRowsFrom(first);
    }
}

#ifdef WAZA_AVX2
/// The same code, with those processors' shorter ways to shift and count bits.
[[WAZA_AVX2, gnu::flatten]] void decideRowsWithAvx2(QuickDecider& decider, std::size_t rows) {
    decideRows(decider, rows);
}
#endif

} // namespace

void decideTable(Simulation& simulation, Index table, PlainDecide plainly) {
    const std::size_t rows = simulation.world.tables[table].ids.size();
    if (rows == 0) {
        return;
    }
    QuickDecider decider(simulation, table, plainly);
#ifdef WAZA_AVX2
    if (rows >= RowSet::rowsInWord && hasAvx2()) {
        decideRowsWithAvx2(decider, rows);
        return;
    }
#endif
    decideRows(decider, rows);
}

bool openBareFrame(const Actor& actor) {
    if (!actor.unit.pending.empty()) {
        return false;
    }
    const Course& course = actor.character.shortcuts->course(actor.unit.skill);
    const auto stop = std::ranges::lower_bound(course.stops, actor.playhead());
    const compiled::BareEvent& key = course.bareEvents[stop - course.stops.begin()];
    actor.emit(key.event);
    postBare(actor.world, actor.table, actor.row, key.event.name, key.decides, Sender::Keyframe,
             key.place);
    actor.table.alarms.due[actor.row] += stop[1] - stop[0];
    actor.table.alarms.notes[actor.row].flags = flagsUntil(course, stop[1]);
    actor.table.alarms.active.remove(actor.row);
    return true;
}

} // namespace waza::runtime
