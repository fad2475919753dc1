#include "core/debug/explain/conditions.h"

#include "core/debug/explain/wordings.h"
#include "core/debug/history/unit_properties.h"
#include "core/debug/history/watch.h"
#include "core/runtime/machine/layers.h"
#include "core/runtime/skills/cooldowns.h"
#include "core/runtime/skills/statuses.h"

#include <algorithm>
#include <ranges>

namespace waza::debug {
namespace {

using expr::Op;

class ConditionExplainer {
public:
    ConditionExplainer(const recording::Run& run, const runtime::EvalContext& context,
                       const expr::Program& program)
        : run_(&run), context_(&context), program_(&program),
          bundle_(&context.self.simulation.bundle) {}

    Phrases explain() {
        visit(program_->root());
        return std::move(phrases_);
    }

private:
    Fixed valueOf(std::uint32_t index) const { return expr::evaluate(*program_, index, *context_); }
    std::string_view source(std::uint32_t index) const {
        return program_->nodes()[index].span.in(program_->text());
    }
    std::string shown(std::uint32_t index) const {
        return describeValue(*bundle_, valueOf(index), program_->nodes()[index].type);
    }
    void add(const Phrase& phrase) { appendNew(phrases_, {phrase}); }

    void visit(std::uint32_t index) {
        const expr::Node& node = program_->nodes()[index];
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
        const expr::Node& node = program_->nodes()[index];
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
            for (const Phrase& phrase : explainUnready(*run_, *context_, node.a)) {
                add(phrase);
            }
        } else {
            add(words::is(source(index), shown(index)));
            noteLackOfTarget(index);
        }
    }

    void noteLackOfTarget(std::uint32_t index) {
        if (program_->nodes()[index].op == Op::TargetValue &&
            !refOf(context_->self.simulation, context_->self.unit.target)) {
            add(words::noTarget());
        }
    }

    /// The layer whose state a node reads, if that is another than the condition's own.
    std::string_view otherLayerOf(std::uint32_t index) const {
        const expr::Node& node = program_->nodes()[index];
        const runtime::UnitRef& self = context_->self;
        return node.op == Op::State && node.a != 0 && node.a - 1 != self.layerIndex
                   ? bundle_->text(self.character.layers[node.a - 1].name)
                   : std::string_view();
    }

    void visitComparison(std::uint32_t index, bool holds) {
        const expr::Node& node = program_->nodes()[index];
        std::vector<std::uint32_t> live;
        for (const std::uint32_t operand : {node.a, node.b}) {
            if (program_->nodes()[operand].op != Op::Constant &&
                source(operand) != shown(operand)) {
                live.push_back(operand);
            }
        }
        if (live.empty()) {
            add(words::is(source(index), shown(index)));
        } else if (const std::string_view layer = otherLayerOf(live[0]); !layer.empty()) {
            add(holds ? words::layerIsIn(layer, shown(live[0]))
                      : words::needsLayer(source(index), layer, shown(live[0])));
        } else if (holds) {
            for (const std::uint32_t operand : live) {
                add(words::is(source(operand), shown(operand)));
            }
        } else if (live.size() == 1) {
            add(words::needs(source(index), source(live[0]), shown(live[0])));
            noteLackOfTarget(live[0]);
        } else {
            add(words::needsBoth(source(index), source(node.a), shown(node.a), source(node.b),
                                 shown(node.b)));
        }
    }

    /// The layer whose running skill has the window, its own before the others.
    runtime::UnitRef layerWith(Name window) const {
        const runtime::UnitRef& own = context_->self;
        std::optional<compiled::Index> found;
        own.forEachLayer([&](const runtime::UnitRef& each) {
            const auto isIt = [&](compiled::Index item) {
                return each.skill().items[item].as<compiled::Window>().name == window;
            };
            if (each.layer.isRunning && std::ranges::any_of(each.skill().windows, isIt) &&
                (!found || each.layerIndex == own.layerIndex)) {
                found = each.layerIndex;
            }
        });
        return own.onLayer(found.value_or(own.layerIndex));
    }

    Phrase whyClosed(Name window) const {
        const runtime::UnitRef self = layerWith(window);
        if (!self.layer.isRunning) {
            return words::noSkill();
        }
        const std::string_view name = bundle_->text(window);
        const compiled::Skill& skill = self.skill();
        std::optional<int> ahead;
        std::optional<int> ago;
        for (const compiled::Index index : skill.windows) {
            const compiled::Item& clip = skill.items[index];
            if (clip.as<compiled::Window>().name != window) {
                continue;
            }
            if (const int frames = clip.start - self.frame(); frames > 0) {
                ahead = std::min(ahead.value_or(frames), frames);
            } else if (const int since = self.frame() - clip.end + 1; since > 0) {
                ago = std::min(ago.value_or(since), since);
            } else if (clip.when != compiled::none) {
                return words::windowOff(name, skill.conditions[clip.when].text());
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

    const recording::Run* run_;
    const runtime::EvalContext* context_;
    const expr::Program* program_;
    const Bundle* bundle_;
    Phrases phrases_;
};

/// Timers count down in Play, after a transition has met them. The debugger shows the world after
/// the tick, so it gives what is left of them then.
int leftAfterTick(const runtime::UnitRef& self, int frames) {
    return self.world.pause == runtime::Pause::BeforeHit ? frames : frames - 1;
}

Phrase explainSilence(const runtime::UnitRef& self, const compiled::Skill& skill,
                      compiled::Index status) {
    const Bundle& bundle = self.simulation.bundle;
    const compiled::Status& rules = self.character.statuses[status];
    const std::string_view tag =
        bundle.text(*std::ranges::find_first_of(skill.tags, rules.blockedTags));
    int frames = 0;
    for (const runtime::AddedStatus& each : self.world.statuses.of(self.unit.statuses)) {
        if (each.status == status && frames >= 0) {
            frames = each.framesLeft < 0 || each.area != 0 ? -1 : std::max(frames, each.framesLeft);
        }
    }
    frames = leftAfterTick(self, frames);
    return frames > 0 ? words::silencedFor(bundle.text(skill.name), bundle.text(rules.name), tag,
                                           std::to_string(frames))
                      : words::silenced(bundle.text(skill.name), bundle.text(rules.name), tag);
}

Phrase explainCooldown(const recording::Run& run, const runtime::UnitRef& self,
                       const compiled::Skill& wanted, int cooldown) {
    const Bundle& bundle = self.simulation.bundle;
    Name holder;
    self.forEachLayer([&](const runtime::UnitRef& each) {
        if (each.layer.isRunning && each.skill().timer == wanted.timer &&
            each.skill().cooldownStarts == model::CooldownStart::End) {
            holder = each.skill().name;
        }
    });
    if (holder) {
        return words::coolsAfterEnd(bundle.text(wanted.name), std::to_string(cooldown),
                                    bundle.text(holder));
    }
    const int left = leftAfterTick(self, cooldown);
    if (left == 0) {
        return words::coolsThisTick(bundle.text(wanted.name));
    }
    const std::string frames = std::to_string(left);
    if (wanted.timer == wanted.family) {
        return words::coolingDown(bundle.text(wanted.name), frames);
    }
    const std::string_view group = bundle.text(ownerOfTimer(wanted.timer));
    const auto& skills = self.character.skills;
    for (const Event& each : std::views::reverse(run.events(0, self.world.tick + 1))) {
        if (each.type == EventType::SkillStart && each.unit == self.id() &&
            skills[indexOf(skills, each.name)].timer == wanted.timer) {
            return words::groupCoolingFrom(group, frames, bundle.text(each.name));
        }
    }
    return words::groupCooling(group, frames);
}

} // namespace

Phrases explainCondition(const recording::Run& run, const runtime::EvalContext& context,
                         const expr::Program& condition) {
    return condition ? ConditionExplainer(run, context, condition).explain() : Phrases();
}

Phrases explainBlock(const runtime::UnitRef& self) {
    const Bundle& bundle = self.simulation.bundle;
    Phrases all;
    self.forEachLayer([&](const runtime::UnitRef& each) {
        if ((blockersOf(self) & runtime::bitOfLayer(each.layerIndex)) != 0) {
            all.push_back(
                words::blockedBy(bundle.text(each.stateName(each.layer.state)),
                                 bundle.text(self.character.layers[each.layerIndex].name)));
        }
    });
    return all;
}

Phrases explainUnready(const recording::Run& run, const runtime::EvalContext& context,
                       compiled::Index skill) {
    const runtime::UnitRef& self = context.self;
    const Bundle& bundle = self.simulation.bundle;
    const compiled::Skill& wanted = self.character.skills[skill];
    if (const compiled::Index status = statusThatBlocks(self, skill); status != compiled::none) {
        return {explainSilence(self, wanted, status)};
    }
    if (const int frames = context.cooldownOf(skill); frames > 0) {
        return {explainCooldown(run, self, wanted, frames)};
    }
    if (context.withSkill(skill).lacksCharge()) {
        const int frames = chargesOf(context.withSkill(skill)).recharge;
        if (frames == 0) {
            return {words::noChargeComing(bundle.text(wanted.name))};
        }
        const int left = leftAfterTick(self, frames);
        return {left > 0 ? words::noCharge(bundle.text(wanted.name), std::to_string(left))
                         : words::noChargeYet(bundle.text(wanted.name))};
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
