#include "core/runtime/reading.h"

#include "core/base/random.h"
#include "core/expr/probe.h"
#include "core/runtime/aim.h"
#include "core/runtime/buttons.h"
#include "core/runtime/health.h"
#include "core/runtime/statuses.h"

#include <algorithm>

namespace waza::runtime {
namespace {

using expr::truthValue;

Fixed fieldOf(WorldState& world, Chain data, Fixed name) {
    const Datum* datum = world.data.find(data, expr::nameIn(name), &Datum::name);
    return datum == nullptr ? 0 : datum->value;
}

} // namespace

Fixed valueOf(const Actor& actor, Name name) {
    constexpr Name state("state");
    constexpr Name last("last");
    constexpr Name maxHp("max_hp");
    if (name == state || name == last) {
        return expr::textValue(
            actor.stateName(name == state ? actor.layer.state : actor.layer.last));
    }
    if (const Index variable = compiled::indexOf(actor.character.variables, name);
        variable != none) {
        return quietReading(actor).variable(variable);
    }
    return name == maxHp ? maxHpOf(actor) : 0;
}

int cooldownOf(const Actor& actor, Name family) {
    const SkillCount* cooldown =
        actor.world.counts.find(actor.unit.cooldowns, family, &SkillCount::family);
    return cooldown == nullptr ? 0 : cooldown->count;
}

Fixed Reading::modified(Index index) const {
    Fixed total = actor[index];
    const auto forEachModifier = [&](const auto& visit) {
        forEachHeldStatus(actor, [&](const AddedStatus& held) {
            Reading reading = withSkill(none);
            reading.makerValues = held.makerValues;
            reading.source = nullptr;
            for (const compiled::Modifier& modifier :
                 actor.character.statuses[held.status].modifiers) {
                if (modifier.variable == index) {
                    visit(reading, modifier, held.counted);
                }
            }
        });
    };
    forEachModifier([&](const Reading& reading, const compiled::Modifier& modifier, int stacks) {
        const Fixed added =
            calculate<expr::Op::Multiply>(reading.value(modifier.add), stacks, modifier.add);
        total = calculate<expr::Op::Add>(total, added, modifier.add);
    });
    forEachModifier([&](const Reading& reading, const compiled::Modifier& modifier, int stacks) {
        const Fixed scale = reading.value(modifier.scale, 1);
        for (int stack = 0; stack < stacks; ++stack) {
            const Fixed before = total;
            total = calculate<expr::Op::Multiply>(total, scale, modifier.scale);
            if (total == before) {
                break;
            }
        }
    });
    return total;
}

Fixed Reading::skillData(Index slot) const {
    if (skill == none) {
        return 0;
    }
    const auto& data = actor.character.skills[skill].data;
    const auto found = std::ranges::lower_bound(data, slot, {}, &compiled::SkillDatum::slot);
    return found == data.end() || found->slot != slot ? 0 : value(found->value);
}

bool Reading::isWindowOpen(Name name) const {
    if (!actor.layer.isRunning) {
        return false;
    }
    const compiled::Skill& running = actor.skill();
    const int frame = actor.frame();
    return std::ranges::any_of(running.windows, [&](Index index) {
        const compiled::Item& item = running.items[index];
        if (frame < item.start || frame >= item.end ||
            std::get<compiled::Window>(item.does).name != name) {
            return false;
        }
        if (item.when == none) {
            return true;
        }
        // Decide looks at a frame that Play has yet to open.
        if (item.start > actor.opened()) {
            return withSkill(actor.layer.skill).holds(running.conditions[item.when]);
        }
        bool isActive = false;
        actor.forEachClip<compiled::Window>(
            [&](const compiled::Item& active, const auto&) { isActive |= &active == &item; });
        return isActive;
    });
}

int Reading::cooldownOf(Index skillIndex) const {
    return runtime::cooldownOf(actor, actor.character.skills[skillIndex].family);
}

int Reading::levelOf(Index skillIndex) const {
    const SkillCount* level = actor.world.counts.find(
        actor.unit.levels, actor.character.skills[skillIndex].family, &SkillCount::family);
    return level == nullptr ? 1 : level->count;
}

bool Reading::canAfford(std::vector<Fixed>* prices) const {
    bool affords = true;
    for (const compiled::Cost& cost : actor.character.skills[skill].cost) {
        const Fixed price = value(cost.amount);
        affords = affords && price <= actor[cost.variable];
        if (prices != nullptr) {
            prices->push_back(price);
        }
    }
    return affords;
}

void Reading::dividedByZero(const expr::Program& program) const {
    if (!isQuiet) {
        actor.emit({.type = EventType::Problem,
                    .reason = Reason::DivisionByZero,
                    .name = program.text,
                    .source = program.source});
    }
}

void Reading::overflowed(const expr::Program& program) const {
    Reading quiet = *this;
    quiet.isQuiet = true;
    if (!isQuiet && expr::dependsOnOverflow(program, quiet)) {
        actor.emit({.type = EventType::Problem,
                    .reason = Reason::Overflow,
                    .name = program.text,
                    .source = program.source});
    }
}

Fixed Reading::copiedValue(UnitId of, Index copy, Name name) const {
    if (copy != none) {
        return actor[copy];
    }
    const std::optional<Actor> live = actorOf(actor.simulation, of);
    return live ? valueOf(*live, name) : 0;
}

Fixed Reading::readOther(const expr::Node& node) const {
    using expr::Op;
    const Unit& unit = actor.unit;
    const Layer& layer = actor.layer;
    const auto hasTarget = [&] { return berthOf(actor.world, unit.target) != nullptr; };
    switch (node.op) {
    case Op::ModifiedVariable:
        return variable(node.a);
    case Op::State:
        return expr::textValue(actor.stateName(layer.state));
    case Op::Last:
        return expr::textValue(actor.stateName(isLeaving ? layer.state : layer.last));
    case Op::Frame:
        return actor.frame();
    case Op::Finished:
        return truthValue(layer.skill != none && !layer.isRunning);
    case Op::Connected:
        return truthValue(layer.connected);
    case Op::Guarded:
        return truthValue(layer.guarded);
    case Op::StateTicks:
        return actor.stateTicks();
    case Op::Combo:
        return actor.combo().hits;
    case Op::Juggle:
        return actor.combo().juggle;
    case Op::Has:
        return truthValue(stacksOf(actor, node.a) > 0);
    case Op::Stacks:
        return source != nullptr && source->status == node.a && source->stacks > 0
                   ? source->stacks
                   : stacksOf(actor, node.a);
    case Op::Window:
        return truthValue(isWindowOpen(expr::nameIn(node.value)));
    case Op::SkillData:
        return skillData(node.a);
    case Op::EventField:
        return fieldOf(actor.world, payload, node.value);
    case Op::SourceValue:
        return fieldOf(actor.world, makerValues, node.value);
    case Op::Ready:
        return truthValue(cooldownOf(node.a) == 0 && withSkill(node.a).canAfford());
    case Op::Level:
        return levelOf(node.a);
    case Op::HasTarget:
        return truthValue(hasTarget());
    case Op::TargetValue:
        return copiedValue(unit.target, node.a, expr::nameIn(node.value));
    case Op::Distance:
        return hasTarget() ? length(Point{copiedValue(unit.target, node.a, "x"),
                                          copiedValue(unit.target, node.b, "y")} -
                                    actor.position())
                           : 0;
    case Op::Random:
        return Fixed::fromRaw(static_cast<std::int64_t>(
            draw(actor, static_cast<std::uint64_t>(node.value.raw()) ^ salt) % Fixed::scale));
    default:
        return readExtra(node);
    }
}

Fixed Reading::readExtra(const expr::Node& node) const {
    using expr::Op;
    const Extras& extras = actor.extras();
    const Name name = expr::nameIn(node.value);
    switch (node.op) {
    case Op::NamedVariable:
        return assigned != none && actor.character.variables[assigned].name == name
                   ? actor[assigned]
                   : valueOf(actor, name);
    case Op::OtherValue:
        return meeting == nullptr ? 0 : fieldOf(actor.world, meeting->values, node.value);
    case Op::HasOwner:
        return truthValue(berthOf(actor.world, extras.owner) != nullptr);
    case Op::OwnerValue:
        return copiedValue(extras.owner, node.a, name);
    case Op::Tagged:
        return truthValue(fieldOf(actor.world, payload, node.value) != 0);
    case Op::Cooldown:
        return runtime::cooldownOf(actor, name);
    case Op::MaxHp:
        return startingHpOf(actor);
    case Op::AimX:
        return aimPointOf(actor).x;
    case Op::AimY:
        return aimPointOf(actor).y;
    case Op::Height:
        return actor.world.arena.kind == ArenaKind::TopDown ? extras.height : -actor[column::y];
    case Op::Held:
        return truthValue(ticksHeld(actor, name).has_value());
    case Op::HeldFor:
        return ticksHeld(actor, name).value_or(0);
    case Op::Attached:
        return truthValue(bool(extras.holder));
    default:
        assert(node.op == Op::Holding);
        return truthValue(bool(extras.held));
    }
}

std::uint64_t draw(const Actor& actor, std::uint64_t salt) {
    return mix(mix(mix(actor.world.seed, actor.unit.keyHash), actor.world.tick), salt);
}

} // namespace waza::runtime
