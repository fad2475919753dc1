#include "core/compile/decision_table.h"

#include "core/compile/compiled_condition.h"

#include <map>

namespace waza::compiled {
namespace {

class DecisionTableBuilder {
public:
    DecisionTableBuilder(const Character& character, const model::Project& project,
                         DecisionTable& out)
        : character_(character), project_(project), out_(out) {}

    void run() {
        listEvents();
        out_.schedules.reserve(character_.skills.size() + 1);
        out_.schedules.emplace_back();
        for (const Skill& skill : character_.skills) {
            out_.schedules.push_back(scheduleOf(skill));
        }
        for (const Transition& transition : character_.transitions) {
            clauses_.push_back(clausesOf(transition));
        }
        const unsigned facts = out_.signShift + static_cast<unsigned>(out_.comparisons.size());
        out_.groups = std::max((facts + 3) / 4, DecisionTable::leastGroups);
        out_.leaves.resize(character_.states.size());
        for (Index state = 0; state < character_.states.size(); ++state) {
            groups_.assign(out_.groups, {});
            listEntries(state);
            // Most attacks are left on the same facts.
            const auto [known, isNew] =
                firstGroups_.try_emplace(groups_, static_cast<Index>(out_.allowed.size()));
            out_.leaves[state].firstGroup = known->second;
            if (isNew) {
                out_.allowed.insert(out_.allowed.end(), groups_.begin(), groups_.end());
            }
        }
        for (DecisionTable::Leaf& leaf : out_.leaves) {
            askAboutWakingMoves(leaf);
        }
        std::ranges::sort(out_.overflow);
        out_.overflow.shrink_to_fit();
    }

private:
    static constexpr std::size_t mostEntries = 32;

    /// A unit that moves by the table goes on sleeping.
    void askAboutWakingMoves(DecisionTable::Leaf& leaf) const {
        for (std::uint32_t left = leaf.moves; left != 0; left &= left - 1) {
            if (const std::uint32_t bit = left & (0 - left);
                !out_.leaves[character_.transitions[out_.entry(leaf, bit).transition].to]
                     .maySleep) {
                leaf.moves &= ~bit;
                leaf.asks |= bit;
            }
        }
    }

    void listEvents() {
        for (const Transition& transition : character_.transitions) {
            if (transition.on && out_.events.size() < mostKnownEvents) {
                addOnce(out_.events, transition.on);
            }
        }
        out_.signShift = static_cast<unsigned>(std::countr_zero(fact::firstEvent)) +
                         static_cast<unsigned>(out_.events.size());
        out_.end = DecisionTable::factAt(out_.placeOf("end"));
    }

    std::vector<Clause> clausesOf(const Transition& transition) {
        std::vector<Clause> clauses = compileCondition(transition.when, out_);
        const Facts event = DecisionTable::factAt(out_.placeOf(transition.on));
        for (Clause& clause : clauses) {
            clause = {clause.mask | event, clause.wanted | event,
                      clause.isEnough && (event != 0 || !transition.on)};
        }
        return clauses;
    }

    bool isHandled(Name event) const {
        return std::ranges::binary_search(character_.handledEvents, event);
    }

    bool isBare(const Item& item) const {
        const auto* key = item.find<FrameEvent>();
        return key != nullptr && item.when == none && key->data.empty() && key->actions.empty() &&
               !isHandled(key->event) &&
               std::ranges::none_of(project_.events, [&](const model::EventDeclaration& declared) {
                   return !declared.fields.empty() && Name(declared.name) == key->event;
               });
    }

    SkillSchedule scheduleOf(const Skill& skill) const {
        SkillSchedule schedule{.length = skill.length,
                               .maySleep = !skill.speed && !skill.repeats,
                               .isBare = !skill.loop && !isHandled("end"),
                               .isChecked = skill.repeats || !skill.stateKeys.empty(),
                               .hasTags = !skill.tags.empty()};
        schedule.stops.reserve(skill.cues.size() + skill.stateKeys.size() + 1);
        for (const auto* cues : {&skill.cues, &skill.stateKeys}) {
            for (const Cue& cue : *cues) {
                schedule.stops.push_back(cue.frame);
            }
        }
        schedule.stops.push_back(skill.length);
        if (!skill.stateKeys.empty()) {
            std::ranges::sort(schedule.stops);
        }
        schedule.firstStop = schedule.stops.front();
        for (const Item& item : skill.items) {
            schedule.isBare = schedule.isBare && isBare(item);
            if (item.is<HeldStatus>()) {
                schedule.facts = fact::mayHoldStatus;
            }
        }
        schedule.isBare =
            schedule.isBare && std::ranges::adjacent_find(schedule.stops) == schedule.stops.end();
        // Waking and going to sleep again costs as much as several ticks.
        constexpr std::size_t shortestSleep = 12;
        const auto wakings =
            static_cast<std::size_t>(std::ranges::count_if(skill.cues, [](const Cue& cue) {
                return cue.frame > 0 && cue.kind == Cue::Kind::Begin;
            }));
        schedule.maySleep =
            schedule.maySleep && wakings * shortestSleep <= std::size_t(skill.length);
        for (std::size_t i = 0; schedule.isBare && i < skill.cues.size(); ++i) {
            const Item& item = skill.items[skill.cues[i].item];
            const Name event = item.as<FrameEvent>().event;
            schedule.bareEvents.push_back({{.type = EventType::FrameEvent,
                                            .name = event,
                                            .detail = skill.name,
                                            .source = item.source},
                                           1 + character_.bufferOf(event),
                                           out_.placeOf(event)});
        }
        if (!schedule.maySleep) {
            schedule.stops.clear();
        }
        return schedule;
    }

    bool startsFreely(Index index) const {
        const Skill& skill = character_.skills[index];
        const std::span<const expr::Node> cooldown = skill.cooldown.nodes();
        const bool coolsDown = !cooldown.empty() && (cooldown.back().op != expr::Op::Constant ||
                                                     cooldown.back().value != 0);
        return !coolsDown && skill.cost.empty() && !skill.charges && skill.tags.empty() &&
               !skill.locksAim && skill.stateKeys.empty() && out_.schedule(index).maySleep;
    }

    bool runsActionsBetween(const State& from, const State& to) const {
        const auto kept = static_cast<std::ptrdiff_t>(groupsAroundBoth(from, to));
        return std::any_of(from.path.begin() + kept, from.path.end(),
                           [&](Index left) { return !character_.states[left].exit.empty(); }) ||
               std::any_of(to.path.begin() + kept, to.path.end(), [&](Index entered) {
                   return !character_.states[entered].enter.empty();
               });
    }

    /// What comes of a transition whose event and condition hold. Stay where it is passed over.
    TableEntry entryOf(Index leaf, Index index) const {
        const Transition& transition = character_.transitions[index];
        constexpr TableEntry ask{TableEntry::Kind::Ask};
        const State& from = character_.states[leaf];
        const State& to = character_.states[transition.to];
        if (!to.redirect.empty()) {
            return ask;
        }
        if (transition.to == leaf && !transition.restart && transition.skill == none) {
            const bool mayReport =
                mayReportProblem(transition.when) || mayOverflow(transition.when);
            return transition.on || mayReport ? ask : TableEntry();
        }
        Index skill = transition.skill;
        if (skill == none && !to.play.empty()) {
            if (to.play.front().when) {
                return ask;
            }
            skill = to.play.front().then;
        }
        if ((skill != none && !startsFreely(skill)) || !transition.actions.empty() ||
            runsActionsBetween(from, to)) {
            return ask;
        }
        return {TableEntry::Kind::Move, index, skill};
    }

    void listEntries(Index state) {
        DecisionTable::Leaf& leaf = out_.leaves[state];
        leaf.firstEntry = static_cast<Index>(out_.entries.size());
        leaf.maySleep = !character_.states[state].hasUpdates && !character_.axes &&
                        character_.layers.size() == 1 && !character_.playsModelClips;
        const std::vector<Candidate>& candidates = character_.states[state].candidates;
        for (Index place = 0; place < candidates.size(); ++place) {
            TableEntry entry = entryOf(state, candidates[place].transition);
            if (entry.kind == TableEntry::Kind::Stay) {
                continue;
            }
            entry.firstCandidate = place;
            entry.endCandidate = place + 1;
            TableEntry ask{TableEntry::Kind::Ask, none, none, place, place + 1};
            for (const Clause& clause : clauses_[candidates[place].transition]) {
                if (out_.entries.size() - leaf.firstEntry == mostEntries - 1) {
                    ask.endCandidate = static_cast<Index>(candidates.size());
                    add(state, {}, ask);
                    listOverflow(state, place);
                    return;
                }
                add(state, clause, clause.isEnough ? entry : ask);
            }
        }
        add(state, {}, {});
    }

    void listOverflow(Index state, Index first) {
        const std::vector<Candidate>& candidates = character_.states[state].candidates;
        for (Index place = first; place < candidates.size(); ++place) {
            const Name event = character_.transitions[candidates[place].transition].on;
            out_.overflow.push_back({state, event, place});
        }
    }

    void add(Index state, const Clause& clause, const TableEntry& entry) {
        DecisionTable::Leaf& leaf = out_.leaves[state];
        const std::uint32_t bit = 1U << (out_.entries.size() - leaf.firstEntry);
        out_.entries.push_back(entry);
        leaf.read |= static_cast<Signs>(clause.mask >> out_.signShift);
        leaf.moves |= entry.kind == TableEntry::Kind::Move ? bit : 0;
        leaf.asks |= entry.kind == TableEntry::Kind::Ask ? bit : 0;
        for (unsigned group = 0; group < out_.groups; ++group) {
            const auto mask = static_cast<unsigned>(clause.mask >> (4 * group)) & 15U;
            const auto wanted = static_cast<unsigned>(clause.wanted >> (4 * group)) & 15U;
            DecisionTable::Group& allowed = groups_[group];
            for (unsigned value = 0; value < 16; ++value) {
                allowed[value] |= (value & mask) == wanted ? bit : 0;
            }
        }
        if ((clause.mask & (out_.factsOf(1) - fact::firstEvent)) != 0) {
            return;
        }
        for (const Facts finished : {Facts{0}, fact::finished}) {
            if (((clause.wanted ^ finished) & clause.mask & fact::finished) == 0) {
                leaf.watched[finished != 0 ? 1 : 0] |=
                    static_cast<Signs>(clause.mask >> out_.signShift);
            }
        }
        leaf.maySleep = leaf.maySleep && (clause.mask != 0 || entry.kind != TableEntry::Kind::Ask);
    }

    const Character& character_;
    const model::Project& project_;
    DecisionTable& out_;
    std::vector<std::vector<Clause>> clauses_; ///< By transition.
    std::vector<DecisionTable::Group> groups_; ///< Of the state that is being listed.
    std::map<std::vector<DecisionTable::Group>, Index> firstGroups_;
};

} // namespace

std::shared_ptr<const DecisionTable> buildDecisionTable(const Character& character,
                                                        const model::Project& project) {
    auto decisions = std::make_shared<DecisionTable>();
    DecisionTableBuilder(character, project, *decisions).run();
    return decisions;
}

} // namespace waza::compiled
