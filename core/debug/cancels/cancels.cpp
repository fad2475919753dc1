#include "core/debug/cancels/cancels.h"

#include "core/edit/timeline/timeline_items.h"
#include "core/expr/check.h"
#include "core/expr/probe.h"
#include "core/model/character/state_graph.h"
#include "core/model/skill_items.h"

#include <algorithm>
#include <utility>

namespace waza::debug {
namespace {

using expr::Op;
using model::StateGraph;

/// Reads the playhead for expr::evaluate().
struct Playhead {
    int frame;

    Fixed read(const expr::Node& /*node*/) const { return frame; }
    static Fixed level() { return 1; }
};

/// Reads one transition against one running skill.
class FrameReader {
public:
    /// `otherWindows` are those that the skills of other layers can open.
    FrameReader(const model::Skill& skill, const model::Transition& transition,
                const expr::Program& condition, bool isOfSameLayer,
                const std::set<Name>& otherWindows)
        : transition_(&transition), condition_(&condition), isOfSameLayer_(isOfSameLayer),
          otherWindows_(&otherWindows) {
        edit::forEachItemIn(skill, [&](const auto& item) { noteItem(item); });
        for (const expr::Node& node : condition.nodes()) {
            if (node.op == Op::Constant && abs(node.value) <= limits::skillFrames) {
                const int whole = static_cast<int>(node.value.toInt());
                changes_.insert({whole, whole + 1});
            }
        }
    }

    /// Adds to `cancels` the playheads from `first` to `last` on which it can be taken.
    void collect(int first, int last, std::vector<Cancel>& cancels) const {
        for (int frame = first; frame <= last;) {
            const auto change = changes_.upper_bound(frame);
            const int end = change == changes_.end() ? last : std::min(*change - 1, last);
            const auto holds = *condition_ ? truthOf(condition_->root(), frame) : std::nullopt;
            if (holds != false && (eventFrames_.empty() || eventFrames_.contains(frame))) {
                const std::string open = !*condition_ ? transition_->when.text
                                         : holds      ? ""
                                                      : residue(condition_->root(), frame);
                add(cancels, open, {frame, end});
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

    /// Nothing where the frame alone does not decide it.
    std::optional<bool> truthOf(std::uint32_t index, int frame) const {
        const auto isKnown = [&](std::uint32_t operand) {
            const Op op = condition_->nodes()[operand].op;
            return op == Op::Constant || (op == Op::Frame && isOfSameLayer_);
        };
        return partialTruth(*condition_, index, [&](std::uint32_t part) -> std::optional<bool> {
            const expr::Node& node = condition_->nodes()[part];
            if (node.op == Op::Window) {
                const bool isOpen =
                    std::ranges::any_of(windows_, [&](const model::WindowClip* clip) {
                        return expr::textValue(clip->name) == node.value && clip->start <= frame &&
                               frame < clip->end;
                    });
                const bool isOwn =
                    std::ranges::any_of(windows_, [&](const model::WindowClip* clip) {
                        return expr::textValue(clip->name) == node.value;
                    });
                return !isOwn && otherWindows_->contains(expr::nameIn(node.value))
                           ? std::nullopt
                           : std::optional(isOpen);
            }
            if (isKnown(part) || (node.op >= Op::Less && node.op <= Op::NotEqual &&
                                  isKnown(node.a) && isKnown(node.b))) {
                return evaluate(*condition_, part, expr::Probe<Playhead>{Playhead{frame}}) != 0;
            }
            return node.op == Op::Finished && isOfSameLayer_ ? std::optional(false) : std::nullopt;
        });
    }

    /// The text of a part that the frame does not decide, less the operands that it does.
    std::string residue(std::uint32_t index, int frame, bool isInAnd = false) const {
        const expr::Node& node = condition_->nodes()[index];
        if (node.op != Op::And && node.op != Op::Or) {
            return std::string(node.span.in(condition_->text()));
        }
        if (const bool isFirstKnown = truthOf(node.a, frame).has_value();
            isFirstKnown || truthOf(node.b, frame).has_value()) {
            return residue(isFirstKnown ? node.b : node.a, frame, isInAnd);
        }
        const bool isAnd = node.op == Op::And;
        const std::string text = residue(node.a, frame, isAnd) + (isAnd ? " && " : " || ") +
                                 residue(node.b, frame, isAnd);
        return isInAnd && !isAnd ? '(' + text + ')' : text;
    }

    const model::Transition* transition_;
    const expr::Program* condition_;
    bool isOfSameLayer_;
    const std::set<Name>* otherWindows_;
    std::vector<const model::WindowClip*> windows_;
    std::set<int> eventFrames_;
    std::set<int> changes_; ///< The frames on which the answer may differ from the one before.
};

/// Whether the state, or a group around it, has the layer in that list.
bool affectsLayer(const StateGraph& graph, int state, std::vector<std::string> model::State::* list,
                  std::string_view layer) {
    return std::ranges::any_of(graph.ancestryOf(state), [&](int each) {
        return std::ranges::any_of(graph[each].*list, [&](const std::string& name) {
            return name == layer || name == model::anyState;
        });
    });
}

std::vector<const model::Skill*> skillsStartedBy(const StateGraph& graph, int leaf,
                                                 const model::Transition& transition) {
    std::vector<const model::Skill*> skills;
    for (const int landing : graph.landingsOf(graph.find(transition.to))) {
        const bool endsSkill =
            leaf == StateGraph::none || graph.layerOf(landing) == graph.layerOf(leaf) ||
            affectsLayer(graph, landing, &model::State::interrupts, graph.layerOf(leaf));
        if (endsSkill && (landing != leaf || transition.restart || !transition.skill.empty())) {
            std::ranges::copy(graph.skillsStarted(landing, &transition),
                              std::back_inserter(skills));
        }
    }
    return skills;
}

/// What other layers mean to the skills of one.
struct OtherLayers {
    std::set<Name> windows;
    std::vector<const model::Transition*> interrupters;
};

OtherLayers otherLayersOf(const StateGraph& graph, std::string_view layer) {
    OtherLayers others;
    for (const StateGraph::Stay& stay : graph.stays()) {
        if (stay.state != StateGraph::none && graph.layerOf(stay.state) != layer) {
            for (const auto* clip : model::itemsOf<model::WindowClip>(*stay.skill)) {
                others.windows.emplace(clip->name);
            }
        }
    }
    for (const model::Transition& transition : graph.character().transitions) {
        const auto interrupts = [&](int leaf) {
            return graph.layerOf(leaf) != layer &&
                   affectsLayer(graph, leaf, &model::State::interrupts, layer);
        };
        // In a state that has ended the layer's skill and keeps it so, there is nothing to cancel.
        const auto shutsOut = [&](const std::string& source) {
            const int state = graph.find(source);
            return state != StateGraph::none && interrupts(state) &&
                   affectsLayer(graph, state, &model::State::blocks, layer);
        };
        if (std::ranges::any_of(graph.landingsOf(graph.find(transition.to)), interrupts) &&
            !std::ranges::all_of(transition.from, shutsOut)) {
            others.interrupters.push_back(&transition);
        }
    }
    return others;
}

/// Those of other layers that can cut short the skill of `leaf`. One that the leaf blocks gets
/// through only if its layer comes first.
std::vector<const model::Transition*> interruptersOf(const StateGraph& graph, int leaf,
                                                     const OtherLayers& others) {
    const auto rank = [&](std::string_view layer) {
        const std::vector<model::Layer>& all = graph.character().layers;
        const auto found = std::ranges::find(all, layer, &model::Layer::name);
        return found == all.end() ? -1 : found - all.begin();
    };
    std::vector<const model::Transition*> open = others.interrupters;
    std::erase_if(open, [&](const model::Transition* each) {
        const std::string_view layer = graph.layerOf(graph.find(each->to));
        return rank(layer) > rank(graph.layerOf(leaf)) &&
               affectsLayer(graph, leaf, &model::State::blocks, layer);
    });
    return open;
}

} // namespace

CancelTable cancelTableOf(const model::Project& project, const model::Character& character) {
    CancelTable table;
    std::map<const model::Skill*, int> indices;
    const auto skills = std::make_shared<const model::SkillsByName>(skillsByName(project));
    for (const std::string& name : skillsOf(character)) {
        if (const auto skill = skills->find(name); skill != skills->end()) {
            indices[skill->second] = static_cast<int>(table.skills.size());
            table.skills.push_back(skill->second);
        }
    }
    std::map<const model::Transition*, expr::Program> conditions;
    for (const model::Transition& transition : character.transitions) {
        conditions[&transition] = expr::compileUnbound(transition.when.text);
    }
    const StateGraph graph(project, character, skills);
    std::map<std::string_view, OtherLayers> others{{model::firstLayer, {}}};
    for (const model::Layer& layer : character.layers) {
        others[layer.name] = otherLayersOf(graph, layer.name);
    }
    if (!character.layers.empty()) {
        others[model::firstLayer] = otherLayersOf(graph, model::firstLayer);
    }
    for (const StateGraph::Stay& stay : graph.stays()) {
        const bool hasState = stay.state != StateGraph::none;
        const OtherLayers& beside =
            others[hasState ? graph.layerOf(stay.state) : model::firstLayer];
        std::vector<const model::Transition*> tried = graph.triedIn(stay.state);
        const std::size_t own = tried.size();
        if (hasState) {
            std::ranges::copy(interruptersOf(graph, stay.state, beside), std::back_inserter(tried));
        }
        for (std::size_t i = 0; i < tried.size(); ++i) {
            const model::Transition* transition = tried[i];
            if (transition->on == "end" || transition->on == "loop" ||
                transition->on == "interrupted") {
                continue;
            }
            const FrameReader reader(*stay.skill, *transition, conditions.at(transition), i < own,
                                     beside.windows);
            for (const model::Skill* next : skillsStartedBy(graph, stay.state, *transition)) {
                reader.collect(stay.first, std::min(stay.last, stay.skill->length - 1),
                               table.cells[{indices.at(stay.skill), indices.at(next)}]);
            }
        }
    }
    std::erase_if(table.cells, [](const auto& cell) { return cell.second.empty(); });
    return table;
}

} // namespace waza::debug
