#pragma once

#include "core/compile/tables.h"

#include <array>
#include <bit>

// What a character's transitions come to, worked out ahead for the runtime's fast path. It decides
// nothing of its own: wherever it cannot be sure, it says to ask the plain evaluator.
namespace waza::compiled {

/// A bit for each of a character's comparisons.
using Signs = std::uint32_t;
/// A bit for each thing that a transition can be known to need: `fact`s, then events, then signs.
using Facts = std::uint64_t;

namespace fact {
inline constexpr Facts finished = 1, mayHoldStatus = 2, firstEvent = 4;
} // namespace fact

/// The top bit of Signs is left to the runtime.
inline constexpr std::size_t mostComparisons = 31;
inline constexpr std::size_t mostKnownEvents = 31;

/// `column > raw`, or `column == raw`. The other four are these, negated or one step along.
struct Comparison {
    Index column = 0;
    bool isEquality = false;
    std::int64_t raw = 0;
    friend bool operator==(const Comparison&, const Comparison&) = default;
};

/// A frame event with nothing attached: no condition, data, action or handler.
struct BareEvent {
    Event event; ///< Less its unit and tick.
    int decides = 1;
    std::uint8_t place = 0; ///< See DecisionTable::placeOf().
    friend bool operator==(const BareEvent& a, const BareEvent& b) {
        return a.event.name == b.event.name && a.event.detail == b.event.detail &&
               a.event.source == b.event.source && a.decides == b.decides && a.place == b.place;
    }
};

/// A skill, as a sleeping unit plays it.
struct SkillSchedule {
    /// The playheads at which something happens, in order. The last is the length.
    std::vector<int> stops;
    std::vector<BareEvent> bareEvents; ///< Of a bare course: one for each stop but the last.
    int length = -1;
    int firstStop = -1;     ///< With no skill it is in the past, and so never due.
    bool maySleep = true;   ///< Between its stops, only the playhead changes.
    bool isBare = true;     ///< It has only bare events, no two on one frame, and a plain end.
    bool isChecked = false; ///< Decide looks at it on every tick, for a repeat or a key.
    bool hasTags = false;   ///< So a status may stop it.
    std::uint8_t facts = 0; ///< What holds while it runs.
    friend bool operator==(const SkillSchedule&, const SkillSchedule&) = default;
};

/// What Decide comes to.
struct TableEntry {
    enum class Kind : std::uint8_t {
        Stay, ///< No transition can be taken.
        Move, ///< This one is, and nothing runs on the way.
        Ask,  ///< One may be.
    };

    Kind kind = Kind::Stay;
    Index transition = none;
    Index skill = none;
    /// The state's candidates that it stands for: one, or all that the table has no room for.
    Index firstCandidate = 0;
    Index endCandidate = 0;
    friend bool operator==(const TableEntry&, const TableEntry&) = default;
};

/// One of a state's candidates that the table has no room for.
struct Overflow {
    Index state = 0;
    Name event;
    Index candidate = 0;
    friend auto operator<=>(const Overflow&, const Overflow&) = default;
};

struct DecisionTable {
    using Group = std::array<std::uint32_t, 16>;
    static constexpr unsigned leastGroups = 3;

    struct Leaf {
        Index firstEntry = 0;
        Index firstGroup = 0;
        std::uint32_t moves = 0, asks = 0; ///< The bits of its outcomes of those kinds.
        /// What its transitions with no event read: until its skill has finished, and afterwards.
        std::array<Signs, 2> watched{};
        Signs read = 0;        ///< What any of its transitions read.
        bool maySleep = false; ///< It has no updates, and no transition that must always be asked.
        friend bool operator==(const Leaf&, const Leaf&) = default;
    };

    std::vector<Comparison> comparisons;
    std::vector<Name> events;
    std::vector<Leaf> leaves;             ///< By state.
    std::vector<SkillSchedule> schedules; ///< One for no skill, and then by skill.
    std::vector<TableEntry> entries;
    std::vector<Overflow> overflow; ///< In order.
    /// From Leaf::firstGroup, by group of four facts, then by their value: a bit for each of the
    /// state's outcomes that they allow. The lowest that all groups allow is the one.
    std::vector<Group> allowed;
    unsigned groups = leastGroups;
    unsigned signShift = 0;
    Facts end = 0; ///< The event of that name.

    const SkillSchedule& schedule(Index skill) const {
        return schedules[static_cast<Index>(skill + 1)];
    }
    Facts factsOf(Signs signs) const { return Facts{signs} << signShift; }
    /// The place of an event's bit among the facts; 0 for one that has none.
    std::uint8_t placeOf(Name event) const {
        const auto found = std::ranges::find(events, event);
        return static_cast<std::uint8_t>(
            found == events.end() ? 0
                                  : std::countr_zero(fact::firstEvent) + (found - events.begin()));
    }
    static Facts factAt(std::uint8_t place) { return (Facts{1} << place) & ~Facts{1}; }

    /// The bits of the leaf's outcomes that these facts allow.
    std::uint32_t allowedBy(const Leaf& leaf, Facts facts) const {
        const Group* group = &allowed[leaf.firstGroup];
        std::uint32_t left =
            group[0][facts & 15U] & group[1][facts >> 4U & 15U] & group[2][facts >> 8U & 15U];
        for (unsigned i = leastGroups; i < groups; ++i) {
            left &= group[i][facts >> (4 * i) & 15U];
        }
        return left;
    }
    /// The one that they lead to.
    std::uint32_t choose(const Leaf& leaf, Facts facts) const {
        const std::uint32_t left = allowedBy(leaf, facts);
        return left & (0 - left);
    }
    bool stays(const Leaf& leaf, Facts facts) const {
        return (choose(leaf, facts) & (leaf.moves | leaf.asks)) == 0;
    }
    const TableEntry& entry(const Leaf& leaf, std::uint32_t choice) const {
        return entries[leaf.firstEntry + static_cast<Index>(std::countr_zero(choice))];
    }
    /// The first candidate from `from` on that is of its state and event, or `none`.
    Index nextInOverflow(const Overflow& from) const {
        const auto found = std::ranges::lower_bound(overflow, from);
        return found != overflow.end() && found->state == from.state && found->event == from.event
                   ? found->candidate
                   : none;
    }
    friend bool operator==(const DecisionTable&, const DecisionTable&) = default;
};

/// The character must have no errors.
std::shared_ptr<const DecisionTable> buildDecisionTable(const Character& character,
                                                        const model::Project& project);

} // namespace waza::compiled
