#include "core/debug/history/facts.h"

#include "core/base/translation.h"
#include "core/debug/explain/event_formatter.h"
#include "core/debug/explain/wordings.h"
#include "core/debug/history/watch.h"
#include "core/runtime/input/buttons_and_commands.h"
#include "core/runtime/skills/statuses.h"

#include <algorithm>
#include <array>

namespace waza::debug {
namespace {

constexpr std::array<std::string_view, 4> machineFacts{"state", "skill", "frame", "hit-stop"};

} // namespace

std::vector<Fact> factsOf(const World& world, UnitId unit) {
    using enum Fact::Kind;
    using expr::ValueType;
    const std::optional<runtime::UnitRef> self = refOf(world.internals(), unit);
    if (!self) {
        return {};
    }
    std::vector<Fact> facts{
        {Machine, machineFacts[0], expr::textValue(world.state(unit)), 0, ValueType::Text},
        {Machine, machineFacts[1], expr::textValue(world.skill(unit)), 0, ValueType::Text},
        {Machine, machineFacts[2], world.frame(unit)},
        {Machine, machineFacts[3], world.freeze(unit)}};
    const auto addVariables = [&](std::size_t first, std::size_t end) {
        for (auto i = static_cast<compiled::Index>(first); i < end; ++i) {
            if (const compiled::Variable& each = self->character.variables[i]; each.name) {
                facts.push_back(
                    {Variable, each.name, quietContext(*self).variable(i), (*self)[i], each.type});
            }
        }
    };
    const std::size_t builtIn = model::builtInVariables().size();
    addVariables(0, 1);
    addVariables(builtIn, self->character.variables.size());
    addVariables(1, builtIn);
    forEachHeldStatus(*self, [&](const runtime::AddedStatus& held) {
        const Name name = self->character.statuses[held.status].name;
        if (facts.back().kind == Status && facts.back().name == name) {
            facts.back().value += held.counted;
            return;
        }
        // It lasts as long as any source's stacks do, also those that do not count yet.
        int framesLeft = held.framesLeft;
        for (const runtime::AddedStatus& each : self->world.statuses.of(self->unit.statuses)) {
            if (each.status == held.status && framesLeft >= 0) {
                framesLeft =
                    each.framesLeft < 0 ? each.framesLeft : std::max(framesLeft, each.framesLeft);
            }
        }
        facts.push_back({Status, name, held.counted, framesLeft});
    });
    for (const runtime::SkillCount& cooldown : self->world.counts.of(self->unit.cooldowns)) {
        facts.push_back({Cooldown, cooldown.family, cooldown.count});
    }
    for (const runtime::PendingEvent& event : self->world.pending.of(self->unit.pending)) {
        facts.push_back({Pending, event.name, event.decidesLeft});
    }
    for (const compiled::Input& input : self->character.inputs) {
        if (const std::optional<int> ticks = ticksHeld(*self, input.name)) {
            facts.push_back({Held, input.name, *ticks});
        }
    }
    if (const std::optional<Point> aim = world.aim(unit)) {
        facts.push_back({Aim, "aim", aim->x, aim->y});
    }
    return facts;
}

const Fact* counterpart(const std::vector<Fact>& facts, const Fact& fact) {
    const auto found =
        std::ranges::find_if(facts, [&](const Fact& other) { return other.isAboutTheSame(fact); });
    return found == facts.end() ? nullptr : &*found;
}

std::string nameOf(const EventFormatter& formatter, const Fact& fact) {
    if (fact.kind != Fact::Kind::Machine) {
        return fact.kind == Fact::Kind::Aim ? translated("aim") : formatter.text(fact.name);
    }
    if (fact.name == "hit-stop") {
        return translated("hit-stop");
    }
    return std::string(*std::ranges::find_if(
        machineFacts, [&](std::string_view word) { return Name(word) == fact.name; }));
}

Phrases valueOf(const Bundle& bundle, const Fact& fact) {
    const std::string value = describeValue(bundle, fact.value, fact.type);
    switch (fact.kind) {
    case Fact::Kind::Status:
        return {fact.detail < 0 ? words::stacks(value)
                                : words::stacksFor(value, fact.detail.toString())};
    case Fact::Kind::Cooldown:
        return {words::coolsFor(value)};
    case Fact::Kind::Pending:
        return {words::bufferedFor(value)};
    case Fact::Kind::Held:
        return {words::heldFor(value)};
    case Fact::Kind::Aim:
        return {words::point(value, fact.detail.toString())};
    case Fact::Kind::Variable:
        if (fact.detail != fact.value) {
            return {words::modified(value, fact.detail.toString())};
        }
        break;
    case Fact::Kind::Machine:
        break;
    }
    return {words::verbatim(value)};
}

std::string conditionFor(const Bundle& bundle, const Fact& fact) {
    const std::string name = expr::quoted(bundle.text(fact.name));
    const std::string value = describeValue(bundle, fact.value, fact.type);
    switch (fact.kind) {
    case Fact::Kind::Machine:
        if (fact.name == "state") {
            return "state == " + expr::quoted(value);
        }
        return fact.name == "frame" ? "frame == " + value : std::string();
    case Fact::Kind::Variable:
        if (fact.type == expr::ValueType::Truth) {
            return fact.value != 0 ? name : '!' + name;
        }
        return name + " == " + (fact.type == expr::ValueType::Text ? expr::quoted(value) : value);
    case Fact::Kind::Status:
        return fact.value == 1 ? "has(" + name + ')' : "stacks(" + name + ") == " + value;
    case Fact::Kind::Cooldown:
        return "!ready(" + name + ')';
    case Fact::Kind::Held:
        return "held(" + name + ')';
    case Fact::Kind::Aim:
    case Fact::Kind::Pending:
        break;
    }
    return {};
}

} // namespace waza::debug
