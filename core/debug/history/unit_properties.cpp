#include "core/debug/history/unit_properties.h"

#include "core/base/translation.h"
#include "core/debug/explain/event_formatter.h"
#include "core/debug/explain/wordings.h"
#include "core/debug/history/unit_view.h"
#include "core/debug/history/watch.h"
#include "core/recording/unit_directory.h"
#include "core/runtime/input/buttons_and_commands.h"
#include "core/runtime/skills/cooldowns.h"
#include "core/runtime/skills/statuses.h"

#include <algorithm>
#include <array>

namespace waza::debug {
namespace {

constexpr std::array<std::string_view, 4> machineProperties{"state", "skill", "frame", "hit-stop"};

void addLayer(const UnitView& view, std::vector<UnitProperty>& properties) {
    using expr::ValueType;
    const auto add = [&](std::string_view name, Fixed value, ValueType type) {
        properties.push_back({UnitProperty::Kind::Machine, name, value, 0, type,
                              view.layer() == 0 ? Name() : view.layerName()});
    };
    add(machineProperties[0],
        expr::textValue(view.state() != nullptr ? view.state()->name : Name()), ValueType::Text);
    add(machineProperties[1],
        expr::textValue(view.skill() != nullptr ? view.skill()->name : Name()), ValueType::Text);
    add(machineProperties[2], view.frame(), ValueType::Number);
}

void addStatuses(const World& world, const runtime::UnitRef& self,
                 std::vector<UnitProperty>& properties) {
    std::vector<LiveStatus> statuses;
    world.listStatuses(self.id(), statuses);
    for (const LiveStatus& status : statuses) {
        UnitProperty& property = properties.emplace_back(UnitProperty{
            UnitProperty::Kind::Status, status.name, status.stacks, status.framesLeft});
        forEachHeldStatus(self, [&](const runtime::AddedStatus& held) {
            if (self.character.statuses[held.status].name != status.name ||
                held.maker == self.id() || !world.contains(held.maker)) {
                return;
            }
            if (std::string source = recording::nameOf(world, held.maker);
                std::ranges::count(property.sources, source) == 0) {
                property.sources.push_back(std::move(source));
            }
        });
    }
}

void addTimers(const World& world, const runtime::UnitRef& self,
               std::vector<UnitProperty>& properties) {
    const auto& skills = self.character.skills;
    forEachCooldown(self, [&](Name timer, int frames) {
        const auto skill = std::ranges::find(skills, timer, &compiled::Skill::timer);
        properties.push_back({.kind = UnitProperty::Kind::Cooldown,
                              .name = ownerOfTimer(timer),
                              .value = frames,
                              .skill = skill == skills.end() ? Name() : skill->name});
    });
    std::vector<Name> listed;
    for (const compiled::Skill& skill : skills) {
        if (skill.charges && std::ranges::count(listed, skill.timer) == 0) {
            listed.push_back(skill.timer);
            const Charges charges = world.charges(self.id(), skill.name);
            properties.push_back({.kind = UnitProperty::Kind::Charges,
                                  .name = skill.name,
                                  .value = charges.left,
                                  .detail = charges.recharge,
                                  .most = charges.max});
        }
    }
}

} // namespace

std::vector<UnitProperty> propertiesOf(const World& world, UnitId unit) {
    using enum UnitProperty::Kind;
    const std::optional<runtime::UnitRef> self = refOf(world.internals(), unit);
    if (!self) {
        return {};
    }
    std::vector<UnitProperty> properties;
    for (const UnitView& layer : UnitView(world, unit).layers()) {
        addLayer(layer, properties);
    }
    properties.push_back({Machine, machineProperties[3], world.freeze(unit)});
    const auto addVariables = [&](std::size_t first, std::size_t end) {
        for (auto i = static_cast<compiled::Index>(first); i < end; ++i) {
            if (const compiled::Variable& each = self->character.variables[i]; each.name) {
                properties.push_back(
                    {Variable, each.name, quietContext(*self).variable(i), (*self)[i], each.type});
            }
        }
    };
    const std::size_t builtIn = model::builtInVariables().size();
    addVariables(0, 1);
    addVariables(builtIn, self->character.variables.size());
    addVariables(1, builtIn);
    addStatuses(world, *self, properties);
    addTimers(world, *self, properties);
    for (const runtime::PendingEvent& event : self->world.pending.of(self->unit.pending)) {
        properties.push_back({Pending, event.name, event.decidesLeft});
    }
    for (const compiled::Input& input : self->character.inputs) {
        if (const std::optional<int> ticks = ticksHeld(*self, input.name)) {
            properties.push_back({Held, input.name, *ticks});
        }
    }
    if (const std::optional<Point> aim = world.aim(unit)) {
        properties.push_back({Aim, "aim", aim->x, aim->y});
    }
    if (self->isIn3d()) {
        properties.push_back({Height, "height", world.height(unit)});
    }
    return properties;
}

const UnitProperty* counterpart(const std::vector<UnitProperty>& properties,
                                const UnitProperty& property) {
    const auto found = std::ranges::find_if(
        properties, [&](const UnitProperty& other) { return other.isAboutTheSame(property); });
    return found == properties.end() ? nullptr : &*found;
}

std::string nameOf(const EventFormatter& formatter, const UnitProperty& property) {
    if (property.kind != UnitProperty::Kind::Machine) {
        return property.kind == UnitProperty::Kind::Aim ? translated("aim")
                                                        : formatter.text(property.name);
    }
    if (property.name == "hit-stop") {
        return translated("hit-stop");
    }
    const std::string word(*std::ranges::find_if(
        machineProperties, [&](std::string_view each) { return Name(each) == property.name; }));
    return property.layer ? word + " (" + formatter.text(property.layer) + ')' : word;
}

Phrases valueOf(const Bundle& bundle, const UnitProperty& property) {
    const std::string value = describeValue(bundle, property.value, property.type);
    switch (property.kind) {
    case UnitProperty::Kind::Status: {
        Phrases all{property.detail < 0 ? words::stacks(value)
                                        : words::stacksFor(value, property.detail.toString())};
        for (const std::string& source : property.sources) {
            all.push_back(words::madeBy(source));
        }
        return all;
    }
    case UnitProperty::Kind::Charges: {
        const std::string most = std::to_string(property.most);
        return {property.detail > 0
                    ? words::chargesLeftNext(value, most, property.detail.toString())
                    : words::chargesLeft(value, most)};
    }
    case UnitProperty::Kind::Cooldown:
        return {words::coolsFor(value)};
    case UnitProperty::Kind::Pending:
        return {words::bufferedFor(value)};
    case UnitProperty::Kind::Held:
        return {words::heldFor(value)};
    case UnitProperty::Kind::Aim:
        return {words::point(value, property.detail.toString())};
    case UnitProperty::Kind::Variable:
        if (property.detail != property.value) {
            return {words::modified(value, property.detail.toString())};
        }
        break;
    case UnitProperty::Kind::Machine:
    case UnitProperty::Kind::Height:
        break;
    }
    return {words::verbatim(value)};
}

std::string conditionFor(const Bundle& bundle, const UnitProperty& property) {
    const std::string name = expr::quoted(bundle.text(property.name));
    const std::string value = describeValue(bundle, property.value, property.type);
    switch (property.kind) {
    case UnitProperty::Kind::Machine:
        if (property.name == "state") {
            return "state == " + expr::quoted(value);
        }
        return property.name == "frame" && !property.layer ? "frame == " + value : std::string();
    case UnitProperty::Kind::Variable:
        if (property.type == expr::ValueType::Truth) {
            return property.value != 0 ? name : '!' + name;
        }
        return name +
               " == " + (property.type == expr::ValueType::Text ? expr::quoted(value) : value);
    case UnitProperty::Kind::Status:
        return property.value == 1 ? "has(" + name + ')' : "stacks(" + name + ") == " + value;
    case UnitProperty::Kind::Cooldown:
        return property.skill ? "!ready(" + expr::quoted(bundle.text(property.skill)) + ')'
                              : std::string();
    case UnitProperty::Kind::Charges:
        return "charges(" + name + ") == " + value;
    case UnitProperty::Kind::Height:
        return "height == " + value;
    case UnitProperty::Kind::Held:
        return "held(" + name + ')';
    case UnitProperty::Kind::Aim:
    case UnitProperty::Kind::Pending:
        break;
    }
    return {};
}

} // namespace waza::debug
