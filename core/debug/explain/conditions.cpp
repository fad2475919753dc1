#include "core/debug/explain/conditions.h"

#include "core/debug/explain/wordings.h"
#include "core/debug/history/watch.h"

#include <algorithm>

namespace waza::debug {
namespace {

using expr::Op;

class ConditionExplainer {
public:
    ConditionExplainer(const runtime::EvalContext& context, const expr::Program& program)
        : context_(&context), program_(&program), bundle_(&context.self.simulation.bundle) {}

    Phrases explain() {
        visit(program_->root());
        return std::move(phrases_);
    }

private:
    Fixed valueOf(std::uint32_t index) const { return expr::evaluate(*program_, index, *context_); }
    std::string_view source(std::uint32_t index) const {
        return program_->nodes[index].span.in(program_->text);
    }
    std::string shown(std::uint32_t index) const {
        return describeValue(*bundle_, valueOf(index), program_->nodes[index].type);
    }
    void add(const Phrase& phrase) { appendNew(phrases_, {phrase}); }

    void visit(std::uint32_t index) {
        const expr::Node& node = program_->nodes[index];
        const bool holds = valueOf(index) != 0;
        if (node.op == Op::Not) {
            visit(node.a);
        } else if (node.op == Op::And || node.op == Op::Or) {
            for (const std::uint32_t operand : {node.a, node.b}) {
                if ((valueOf(operand) != 0) == holds) {
                    visit(operand);
                }
            }
        } else if (node.op == Op::Choose) {
            visit(node.a);
            visit(valueOf(node.a) != 0 ? node.b : node.c);
        } else if (node.op >= Op::Less && node.op <= Op::NotEqual) {
            visitComparison(index, holds);
        } else {
            visitReading(index, holds);
        }
    }

    void visitReading(std::uint32_t index, bool holds) {
        const expr::Node& node = program_->nodes[index];
        if (node.op == Op::Window) {
            const Name window = expr::nameIn(node.value);
            add(holds ? words::windowOpen(bundle_->text(window)) : whyClosed(window));
        } else if (node.op == Op::Has) {
            add((holds ? words::hasStatus : words::lacksStatus)(
                bundle_->text(context_->self.character.statuses[node.a].name)));
        } else if (node.op == Op::Constant && !holds) {
            add(words::turnedOff());
        } else if (node.op == Op::Connected && !holds) {
            add(words::notConnected());
        } else if (node.op == Op::Ready && !holds) {
            for (const Phrase& phrase : explainUnready(*context_, node.a)) {
                add(phrase);
            }
        } else {
            add(words::is(source(index), shown(index)));
        }
    }

    void visitComparison(std::uint32_t index, bool holds) {
        const expr::Node& node = program_->nodes[index];
        std::vector<std::uint32_t> live;
        for (const std::uint32_t operand : {node.a, node.b}) {
            if (program_->nodes[operand].op != Op::Constant && source(operand) != shown(operand)) {
                live.push_back(operand);
            }
        }
        if (live.empty()) {
            add(words::is(source(index), shown(index)));
        } else if (holds) {
            for (const std::uint32_t operand : live) {
                add(words::is(source(operand), shown(operand)));
            }
        } else if (live.size() == 1) {
            add(words::needs(source(index), source(live[0]), shown(live[0])));
        } else {
            add(words::needsBoth(source(index), source(node.a), shown(node.a), source(node.b),
                                 shown(node.b)));
        }
    }

    Phrase whyClosed(Name window) const {
        const runtime::UnitRef& self = context_->self;
        if (!self.layer.isRunning) {
            return words::noSkill();
        }
        const std::string_view name = bundle_->text(window);
        const compiled::Skill& skill = self.skill();
        std::optional<int> ahead;
        std::optional<int> ago;
        for (const compiled::Index index : skill.windows) {
            const compiled::Item& clip = skill.items[index];
            if (std::get<compiled::Window>(clip.does).name != window) {
                continue;
            }
            if (const int frames = clip.start - self.frame(); frames > 0) {
                ahead = std::min(ahead.value_or(frames), frames);
            } else if (const int since = self.frame() - clip.end + 1; since > 0) {
                ago = std::min(ago.value_or(since), since);
            } else if (clip.when != compiled::none) {
                return words::windowOff(name, skill.conditions[clip.when].text);
            }
        }
        if (ahead) {
            return ahead == 1 ? words::opensNext(name)
                              : words::opensIn(name, std::to_string(*ahead));
        }
        if (ago) {
            return ago == 1 ? words::closedLast(name)
                            : words::closedAgo(name, std::to_string(*ago));
        }
        return words::noWindow(bundle_->text(skill.name), name);
    }

    const runtime::EvalContext* context_;
    const expr::Program* program_;
    const Bundle* bundle_;
    Phrases phrases_;
};

} // namespace

Phrases explainCondition(const runtime::EvalContext& context, const expr::Program& condition) {
    return condition ? ConditionExplainer(context, condition).explain() : Phrases();
}

Phrases explainUnready(const runtime::EvalContext& context, compiled::Index skill) {
    const runtime::UnitRef& self = context.self;
    const Bundle& bundle = self.simulation.bundle;
    const compiled::Skill& wanted = self.character.skills[skill];
    if (const int frames = context.cooldownOf(skill); frames > 0) {
        return {words::coolingDown(bundle.text(wanted.name), std::to_string(frames))};
    }
    Phrases all;
    for (const compiled::Cost& cost : wanted.cost) {
        const Fixed price = context.withSkill(skill).value(cost.amount);
        if (price > self[cost.variable]) {
            all.push_back(words::tooDear(bundle.text(self.character.variables[cost.variable].name),
                                         price.toString(), self[cost.variable].toString()));
        }
    }
    return all;
}

} // namespace waza::debug
