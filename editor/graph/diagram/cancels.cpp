#include "editor/graph/diagram/cancels.h"

#include "core/expr/syntax.h"
#include "core/model/state_graph.h"

#include <algorithm>
#include <utility>

namespace waza::editor::graph {
namespace {

using expr::Op;
using expr::Syntax;
using model::StateGraph;

/// A condition once the frame is known: false, true, or the text that is still open.
struct Residue {
    bool canHold = true;
    std::string text;
    bool isChoice = false; ///< Its outermost operator is `||`.
};

/// Reads one transition against one running skill.
class FrameReader {
public:
    FrameReader(const model::Skill& skill, const model::Transition& transition)
        : transition_(&transition) {
        for (const model::Track& track : skill.tracks) {
            forEachItem(track, [&](const auto& item) { noteItem(item); });
        }
        if (!transition.when.empty()) {
            condition_ = expr::parseExpression(transition.when.text).value;
        }
        if (condition_) {
            noteNumbers(*condition_);
        }
    }

    /// Adds to `cancels` the playheads from `first` to `last` on which it can be taken.
    void collect(int first, int last, std::vector<Cancel>& cancels) const {
        for (int frame = first; frame <= last;) {
            const auto change = changes_.upper_bound(frame);
            const int end = change == changes_.end() ? last : std::min(*change - 1, last);
            const Residue left =
                condition_ ? reduce(*condition_, frame) : Residue{true, transition_->when.text};
            if (left.canHold && (eventFrames_.empty() || eventFrames_.contains(frame))) {
                add(cancels, left.text, {frame, end});
            }
            frame = end + 1;
        }
    }

private:
    template <class Item> void noteItem(const Item& item) {
        if constexpr (std::is_same_v<Item, model::WindowClip>) {
            windows_.push_back(&item);
            changes_.insert({item.start, item.end});
        } else if constexpr (requires { item.event; }) {
            // A frame event is pending in the Decide phase after its frame.
            if (!item.event.empty() && item.event == transition_->on) {
                eventFrames_.insert(item.frame + 1);
                changes_.insert({item.frame + 1, item.frame + 2});
            }
        }
    }

    void noteNumbers(const Syntax& syntax) {
        if (syntax.kind == Syntax::Kind::Number && syntax.value <= limits::skillFrames) {
            const int whole = static_cast<int>(syntax.value.toInt());
            changes_.insert({whole, whole + 1});
        }
        std::ranges::for_each(syntax.operands, [&](const Syntax& each) { noteNumbers(each); });
    }

    void add(std::vector<Cancel>& cancels, const std::string& text,
             std::pair<int, int> range) const {
        auto cancel = std::ranges::find_if(cancels, [&](const Cancel& each) {
            return each.transition == transition_->id && each.condition == text;
        });
        if (cancel == cancels.end()) {
            cancel = cancels.insert(cancel, {transition_->id, {}, transition_->on, text});
        }
        auto ranges = std::exchange(cancel->frames, {});
        ranges.insert(std::ranges::upper_bound(ranges, range), range);
        for (const auto& [first, last] : ranges) {
            if (cancel->frames.empty() || cancel->frames.back().second + 1 < first) {
                cancel->frames.emplace_back(first, last);
            }
            cancel->frames.back().second = std::max(cancel->frames.back().second, last);
        }
    }

    static bool isBuiltIn(const Syntax& syntax, std::string_view name) {
        return syntax.kind == Syntax::Kind::Name && syntax.name == name &&
               (syntax.qualifier.empty() || syntax.qualifier == "waza");
    }

    static std::optional<bool> compare(const Syntax& syntax, int frame) {
        std::vector<Fixed> sides;
        for (const Syntax& side : syntax.operands) {
            if (side.kind == Syntax::Kind::Number || isBuiltIn(side, "frame")) {
                sides.push_back(side.kind == Syntax::Kind::Number ? side.value : Fixed(frame));
            }
        }
        if (sides.size() != 2 || syntax.op < Op::Less || syntax.op > Op::NotEqual) {
            return std::nullopt;
        }
        if (sides[0] == sides[1]) {
            return syntax.op == Op::Equal || syntax.op == Op::LessOrEqual ||
                   syntax.op == Op::GreaterOrEqual;
        }
        const bool wantsLess = syntax.op == Op::Less || syntax.op == Op::LessOrEqual;
        return syntax.op == Op::NotEqual ||
               (syntax.op != Op::Equal && wantsLess == (sides[0] < sides[1]));
    }

    static Residue join(Op op, const Residue& a, const Residue& b) {
        const auto isTrue = [](const Residue& each) { return each.canHold && each.text.empty(); };
        if (op == Op::Or) {
            if (!a.canHold || isTrue(b) || !b.canHold || isTrue(a)) {
                return !a.canHold || isTrue(b) ? b : a;
            }
            return {true, a.text + " || " + b.text, true};
        }
        if (!a.canHold || isTrue(b) || !b.canHold || isTrue(a)) {
            return !a.canHold || isTrue(b) ? a : b;
        }
        const auto bound = [](const Residue& each) {
            return each.isChoice ? '(' + each.text + ')' : each.text;
        };
        return {true, bound(a) + " && " + bound(b)};
    }

    Residue reduce(const Syntax& syntax, int frame) const {
        if (syntax.kind == Syntax::Kind::Truth || isBuiltIn(syntax, "finished")) {
            return {syntax.value != 0};
        }
        if (syntax.kind == Syntax::Kind::Call && syntax.name == "window" &&
            !syntax.operands.empty()) {
            return {std::ranges::any_of(windows_, [&](const model::WindowClip* clip) {
                return clip->name == syntax.operands[0].name && clip->start <= frame &&
                       frame < clip->end;
            })};
        }
        if (syntax.op == Op::And || syntax.op == Op::Or) {
            return join(syntax.op, reduce(syntax.operands[0], frame),
                        reduce(syntax.operands[1], frame));
        }
        if (syntax.op == Op::Not) {
            if (const Residue inner = reduce(syntax.operands[0], frame); inner.text.empty()) {
                return {!inner.canHold};
            }
        }
        if (const std::optional<bool> holds = compare(syntax, frame)) {
            return {*holds};
        }
        return {true, std::string(syntax.span.in(transition_->when.text))};
    }

    const model::Transition* transition_;
    std::optional<Syntax> condition_;
    std::vector<const model::WindowClip*> windows_;
    std::set<int> eventFrames_;
    std::set<int> changes_; ///< The frames on which the answer may differ from the one before.
};

std::vector<const model::Skill*> skillsStartedBy(const StateGraph& graph, int leaf,
                                                 const model::Transition& transition) {
    std::vector<const model::Skill*> skills;
    for (const int landing : graph.landingsOf(graph.find(transition.to))) {
        if (landing != leaf || transition.restart || !transition.skill.empty()) {
            std::ranges::copy(graph.skillsStarted(landing, &transition),
                              std::back_inserter(skills));
        }
    }
    return skills;
}

} // namespace

CancelTable cancelTableOf(const model::Project& project, const model::Character& character) {
    CancelTable table;
    std::map<const model::Skill*, int> indices;
    for (const std::string& name : skillsOf(character)) {
        if (const model::Skill* skill = findNamed(project.skills, name)) {
            indices[skill] = static_cast<int>(table.skills.size());
            table.skills.push_back(skill);
        }
    }
    const StateGraph graph(project, character);
    for (const StateGraph::Stay& stay : graph.stays()) {
        for (const model::Transition* transition : graph.triedIn(stay.state)) {
            if (transition->on == "end" || transition->on == "loop") {
                continue;
            }
            const FrameReader reader(*stay.skill, *transition);
            for (const model::Skill* next : skillsStartedBy(graph, stay.state, *transition)) {
                reader.collect(stay.first, std::min(stay.last, stay.skill->length - 1),
                               table.cells[{indices.at(stay.skill), indices.at(next)}]);
            }
        }
    }
    std::erase_if(table.cells, [](const auto& cell) { return cell.second.empty(); });
    return table;
}

} // namespace waza::editor::graph
