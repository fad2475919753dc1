#include "core/runtime/quick.h"

#include "core/runtime/avx2.h"
#include "core/runtime/columns.h"
#include "core/runtime/pending.h"
#include "core/runtime/switching.h"
#include "core/runtime/timeline.h"

namespace waza::runtime {
namespace {

using compiled::Course;
using compiled::Facts;
using compiled::Outcome;
using compiled::Shortcuts;
using compiled::Signs;

/// For each of up to 64 visits, a bit in each word. Nothing predicts these, so they are gathered
/// with no branch, and then each kind has a loop of its own.
struct Sorted {
    std::uint64_t plain = 0; ///< The plain evaluator decides, and the rest do not count.
    std::uint64_t due = 0;
    std::uint64_t ends = 0;
    std::uint64_t acts = 0; ///< Its skill ends, it switches, or it has an event pending.
};

class QuickDecider {
public:
    QuickDecider(Simulation& simulation, Index table, PlainDecide plainly)
        : simulation_(simulation), index_(table), table_(simulation.world.tables[table]),
          alarms_(table_.alarms), character_(*simulation.project().characters[table]),
          shortcuts_(*character_.shortcuts), plainly_(plainly), now_(simulation.world.playPhases) {}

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
        forEachBit(sorted.due & ~sorted.plain & ~sorted.ends, 0,
                   [&](Index visit) { alarms_.active.add(rows[visit]); });
        forEachBit(sorted.plain | sorted.acts, 0, [&](Index visit) {
            if ((sorted.plain >> visit & 1U) == 0) {
                take(Actor(simulation_, index_, rows[visit]), choices_[visit],
                     (sorted.ends >> visit & 1U) != 0);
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
            const Shortcuts::Leaf& leaf = shortcuts_.leaves[unit.layer.state];
            const std::uint32_t choice = choices_[visit] = shortcuts_.choose(
                leaf, shortcuts_.factsOf(signs) | Shortcuts::factAt(note.heard) |
                          (note.flags & Alarms::Note::facts) | onEnding[ends ? 1 : 0]);
            const bool isPlain = ((choice & leaf.asks) | (stop & Alarms::Note::stopIsPlain)) != 0;
            const bool acts =
                ((choice & leaf.moves) | unsigned{ends} | unsigned{!unit.pending.empty()}) != 0;
            sorted.plain |= std::uint64_t{isPlain} << visit;
            sorted.due |= std::uint64_t{isDue} << visit;
            sorted.ends |= std::uint64_t{ends} << visit;
            sorted.acts |= std::uint64_t{acts} << visit;
        }
        return sorted;
    }

    /// Decide, where the table has named the transition. The unit rests on.
    void take(const Actor& actor, std::uint32_t choice, bool ends) {
        Unit& unit = actor.unit;
        const Outcome& outcome = shortcuts_.outcome(shortcuts_.leaves[actor.layer.state], choice);
        unit.countRest(now_);
        const Name raised = ends ? finishOrLoop(actor) : Name();
        offerPending(actor);
        if (outcome.kind == Outcome::Kind::Move) {
            const compiled::Transition& transition = character_.transitions[outcome.transition];
            actor.world.data.clear(unit.payload);
            if (transition.on && transition.on != raised) {
                unit.payload = takePending(actor, transition.on);
            }
            perform(actor, {{transition.to},
                            outcome.skill,
                            Reason::Transition,
                            transition.source,
                            &transition});
            restInNewState(actor.row, outcome.skill, actor.layer.state);
        } else if (ends) {
            alarms_.notes[actor.row].flags = compiled::fact::finished;
            alarms_.watched[actor.row] =
                shortcuts_.leaves[actor.layer.state].watched[1] | Alarms::poke;
        }
        if (!ends && !unit.pending.empty()) {
            agePending(actor);
        }
        if (unit.pending.empty()) {
            alarms_.notes[actor.row].heard = 0;
        } else {
            alarms_.seen[actor.row] |= Alarms::poke;
        }
    }

    void restInNewState(Index row, Index skill, Index state) {
        const Course& course = shortcuts_.course(skill);
        const Shortcuts::Leaf& leaf = shortcuts_.leaves[state];
        const Facts facts = shortcuts_.factsOf(signsOf(row)) | course.facts;
        const bool movesOn = !shortcuts_.stays(leaf, facts);
        alarms_.seen[row] |= Alarms::poke * Signs{movesOn};
        alarms_.watched[row] = leaf.watched[0] | Alarms::poke;
        alarms_.due[row] = now_ + course.firstStop;
        alarms_.notes[row].flags = flagsUntil(course, course.firstStop);
        if (course.firstStop == 0) {
            alarms_.active.add(row);
            table_.units[row].restsSince = course.isBare ? now_ : -1;
        } else {
            alarms_.active.remove(row);
        }
    }

    Simulation& simulation_;
    Index index_;
    Table& table_;
    Alarms& alarms_;
    const compiled::Character& character_;
    const Shortcuts& shortcuts_;
    PlainDecide plainly_;
    int now_;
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
    const Course& course = actor.character.shortcuts->course(actor.layer.skill);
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
