#include "core/compile/shortcuts.h"

#include "core/compile/needs.h"

namespace waza::compiled {
namespace {

class ShortcutFinder {
public:
    ShortcutFinder(const Character& character, const model::Project& project, Shortcuts& out)
        : character_(character), project_(project), out_(out) {}

    void run() {
        listEvents();
        out_.courses.reserve(character_.skills.size() + 1);
        out_.courses.emplace_back();
        for (const Skill& skill : character_.skills) {
            out_.courses.push_back(courseOf(skill));
        }
        for (const Transition& transition : character_.transitions) {
            needs_.push_back(needsOfTransition(transition));
        }
        const unsigned facts = out_.signShift + static_cast<unsigned>(out_.comparisons.size());
        out_.groups = std::max((facts + 3) / 4, Shortcuts::leastGroups);
        out_.allowed.resize(character_.states.size() * out_.groups);
        out_.leaves.resize(character_.states.size());
        for (Index state = 0; state < character_.states.size(); ++state) {
            listOutcomes(state);
        }
        for (Shortcuts::Leaf& leaf : out_.leaves) {
            askAboutWakingMoves(leaf);
        }
    }

private:
    static constexpr std::size_t mostOutcomes = 32;

    /// A unit that moves by the table goes on resting.
    void askAboutWakingMoves(Shortcuts::Leaf& leaf) const {
        for (std::uint32_t left = leaf.moves; left != 0; left &= left - 1) {
            if (const std::uint32_t bit = left & (0 - left);
                !out_.leaves[character_.transitions[out_.outcome(leaf, bit).transition].to]
                     .isRestful) {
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
        out_.end = Shortcuts::factAt(out_.placeOf("end"));
    }

    std::vector<Need> needsOfTransition(const Transition& transition) {
        std::vector<Need> needs = needsOf(transition.when, out_);
        const Facts event = Shortcuts::factAt(out_.placeOf(transition.on));
        for (Need& need : needs) {
            need = {need.mask | event, need.wanted | event,
                    need.isEnough && (event != 0 || !transition.on)};
        }
        return needs;
    }

    bool isHandled(Name event) const {
        return std::ranges::binary_search(character_.handledEvents, event);
    }

    bool isBare(const Item& item) const {
        const auto* key = std::get_if<FrameEvent>(&item.does);
        return key != nullptr && item.when == none && key->data.empty() && key->actions.empty() &&
               !isHandled(key->event) &&
               std::ranges::none_of(project_.events, [&](const model::EventDeclaration& declared) {
                   return !declared.fields.empty() && Name(declared.name) == key->event;
               });
    }

    Course courseOf(const Skill& skill) const {
        Course course{.length = skill.length,
                      .isRestful = !skill.speed && !skill.repeats,
                      .isBare = !skill.loop && !isHandled("end")};
        course.stops.reserve(skill.cues.size() + skill.stateKeys.size() + 1);
        for (const auto* cues : {&skill.cues, &skill.stateKeys}) {
            for (const Cue& cue : *cues) {
                course.stops.push_back(cue.frame);
            }
        }
        course.stops.push_back(skill.length);
        if (!skill.stateKeys.empty()) {
            std::ranges::sort(course.stops);
        }
        course.firstStop = course.stops.front();
        for (const Item& item : skill.items) {
            course.isBare = course.isBare && isBare(item);
            if (std::holds_alternative<HeldStatus>(item.does)) {
                course.facts = fact::mayHoldStatus;
            }
        }
        course.isBare =
            course.isBare && std::ranges::adjacent_find(course.stops) == course.stops.end();
        for (std::size_t i = 0; course.isBare && i < skill.cues.size(); ++i) {
            const Item& item = skill.items[skill.cues[i].item];
            const Name event = std::get<FrameEvent>(item.does).event;
            course.bareEvents.push_back({{.type = EventType::FrameEvent,
                                          .name = event,
                                          .detail = skill.name,
                                          .source = item.source},
                                         1 + character_.bufferOf(event),
                                         out_.placeOf(event)});
        }
        return course;
    }

    bool startsFreely(Index index) const {
        const Skill& skill = character_.skills[index];
        const std::vector<expr::Node>& cooldown = skill.cooldown.nodes;
        const bool coolsDown = !cooldown.empty() && (cooldown.back().op != expr::Op::Constant ||
                                                     cooldown.back().value != 0);
        return !coolsDown && skill.cost.empty() && !skill.locksAim && skill.stateKeys.empty() &&
               out_.course(index).isRestful;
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
    Outcome outcomeOf(Index leaf, Index index) const {
        const Transition& transition = character_.transitions[index];
        constexpr Outcome ask{Outcome::Kind::Ask};
        const State& from = character_.states[leaf];
        const State& to = character_.states[transition.to];
        if (!to.redirect.empty()) {
            return ask;
        }
        if (transition.to == leaf && !transition.restart && transition.skill == none) {
            const bool mayReport =
                mayReportProblem(transition.when) || mayOverflow(transition.when);
            return transition.on || mayReport ? ask : Outcome();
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
        return {Outcome::Kind::Move, index, skill};
    }

    void listOutcomes(Index state) {
        Shortcuts::Leaf& leaf = out_.leaves[state];
        leaf.firstOutcome = static_cast<Index>(out_.outcomes.size());
        leaf.firstGroup = state * out_.groups;
        leaf.isRestful = !character_.states[state].hasUpdates && !character_.axes;
        for (const Candidate candidate : character_.states[state].candidates) {
            const Outcome outcome = outcomeOf(state, candidate.transition);
            if (outcome.kind == Outcome::Kind::Stay) {
                continue;
            }
            for (const Need& need : needs_[candidate.transition]) {
                if (out_.outcomes.size() - leaf.firstOutcome == mostOutcomes - 1) {
                    add(state, {}, {Outcome::Kind::Ask});
                    return;
                }
                add(state, need, need.isEnough ? outcome : Outcome{Outcome::Kind::Ask});
            }
        }
        add(state, {}, {});
    }

    void add(Index state, const Need& need, const Outcome& outcome) {
        Shortcuts::Leaf& leaf = out_.leaves[state];
        const std::uint32_t bit = 1U << (out_.outcomes.size() - leaf.firstOutcome);
        out_.outcomes.push_back(outcome);
        leaf.moves |= outcome.kind == Outcome::Kind::Move ? bit : 0;
        leaf.asks |= outcome.kind == Outcome::Kind::Ask ? bit : 0;
        for (unsigned group = 0; group < out_.groups; ++group) {
            const auto mask = static_cast<unsigned>(need.mask >> (4 * group)) & 15U;
            const auto wanted = static_cast<unsigned>(need.wanted >> (4 * group)) & 15U;
            Shortcuts::Group& allowed = out_.allowed[leaf.firstGroup + group];
            for (unsigned value = 0; value < 16; ++value) {
                allowed[value] |= (value & mask) == wanted ? bit : 0;
            }
        }
        if ((need.mask & (out_.factsOf(1) - fact::firstEvent)) != 0) {
            return;
        }
        for (const Facts finished : {Facts{0}, fact::finished}) {
            if (((need.wanted ^ finished) & need.mask & fact::finished) == 0) {
                leaf.watched[finished != 0 ? 1 : 0] |=
                    static_cast<Signs>(need.mask >> out_.signShift);
            }
        }
        leaf.isRestful = leaf.isRestful && (need.mask != 0 || outcome.kind != Outcome::Kind::Ask);
    }

    const Character& character_;
    const model::Project& project_;
    Shortcuts& out_;
    std::vector<std::vector<Need>> needs_; ///< By transition.
};

} // namespace

std::shared_ptr<const Shortcuts> findShortcuts(const Character& character,
                                               const model::Project& project) {
    auto shortcuts = std::make_shared<Shortcuts>();
    ShortcutFinder(character, project, *shortcuts).run();
    return shortcuts;
}

} // namespace waza::compiled
