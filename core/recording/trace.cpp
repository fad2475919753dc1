#include "core/recording/trace.h"

#include "core/io/json/json.h"
#include "core/recording/script.h"
#include "core/runtime/machine/eval_context.h"

#include <array>

namespace waza::recording {
namespace {

using io::addMember;
using io::jsonText;

/// The keys under which a type's members stand. An empty one is left out.
struct LineFormat {
    std::string_view type;
    std::string_view name;
    std::string_view detail;
    std::string_view other;
    std::string_view reason = "reason";
};

const LineFormat& formatOf(EventType type) {
    static constexpr auto formats = std::to_array<LineFormat>({
        {"switch", "to", "from"},
        {"enter", "state"},
        {"exit", "state"},
        {"refresh", "state", "event"},
        {"skill_start", "skill"},
        {"skill_end", "skill"},
        {"clip_begin", "track"},
        {"clip_end", "track"},
        {"event", "event", "skill"},
        {"hit", "skill", "cause", "target", "result"},
        {"status_added", "status", "", "source"},
        {"status_removed", "status"},
        {"sprite", "sprite", "sheet"},
        {"effect", "effect"},
        {"sound", "sound"},
        {"camera"},
        {"projectile_start", "look", "skill"},
        {"projectile_end", "look", "skill"},
        {"displace"},
        {"problem"},
        {"send", "event"},
        {"input_expired", "event"},
        {"miss", "skill", "cause", "target"},
        {"handler", "event", "status", "other"},
        {"hit_changed", "skill", "", "target"},
        {"hit_cancelled", "skill", "event", "target"},
        {"heal", "", "", "source"},
        {"command", "event", "button"},
        {"repeat", "skill"},
        {"target", "", "", "target"},
        {"spawn", "character", "", "owner"},
        {"despawn"},
        {"attach", "", "", "target"},
        {"detach", "", "", "target"},
        {"reload"},
        {"keyframe", "track", "skill"},
        {"status_resisted", "status", "immunity", "source"},
        {"bounce", "look", "skill", "target"},
        {"clash", "look", "skill", "other"},
        {"corner_push", "", "", "target"},
        {"drop"},
    });
    static_assert(formats.size() == static_cast<std::size_t>(EventType::Drop) + 1);
    return formats[static_cast<std::size_t>(type)];
}

Value jsonOf(const Bundle& bundle, const Datum& datum) {
    if (datum.kind == Datum::Kind::Text) {
        return jsonText(bundle.text(datum.text()));
    }
    return datum.kind == Datum::Kind::Truth ? io::jsonFlag(datum.value != 0)
                                            : io::jsonNumber(datum.value.toString());
}

Value lineStart(int tick, const std::string& unit, std::string_view type) {
    Value line = io::jsonObject();
    addMember(line, "tick", io::jsonNumber(tick));
    addMember(line, "unit", jsonText(unit));
    addMember(line, "type", jsonText(type));
    return line;
}

void appendFields(std::string& text, std::span<const Value> fields) {
    for (const Value& field : fields) {
        if (field.kind == Value::Kind::Object) {
            appendFields(text, field.items);
        } else {
            text += ' ' + field.key + '=' + field.text;
        }
    }
}

} // namespace

std::string_view wordFor(EventType type) {
    return formatOf(type).type;
}

std::string_view wordFor(Reason reason) {
    constexpr auto words = std::to_array<std::string_view>({"",
                                                            "entry",
                                                            "transition",
                                                            "reaction",
                                                            "keyframe",
                                                            "forced",
                                                            "finished",
                                                            "interrupted",
                                                            "hit",
                                                            "armor",
                                                            "guard",
                                                            "removed",
                                                            "expired",
                                                            "spent",
                                                            "blocked",
                                                            "invulnerable",
                                                            "same_team",
                                                            "already_hit",
                                                            "dead",
                                                            "wrong_height",
                                                            "juggle_budget",
                                                            "division_by_zero",
                                                            "cycle",
                                                            "help",
                                                            "not_affected",
                                                            "condition_false",
                                                            "handler_loop",
                                                            "too_many_units",
                                                            "overflow",
                                                            "grab_failed",
                                                            "grab_broken",
                                                            "no_room",
                                                            "clashed",
                                                            "max_victims",
                                                            "too_many_projectiles"});
    static_assert(words.size() == static_cast<std::size_t>(Reason::TooManyProjectiles) + 1);
    return words[static_cast<std::size_t>(reason)];
}

Value traceLine(const World& world, const Event& event, std::span<const Datum> payload,
                const UnitDirectory* past) {
    const auto named = [&](UnitId unit) {
        return past == nullptr || world.contains(unit) ? nameOf(world, unit) : (*past)[unit].name;
    };
    const Bundle& bundle = world.bundle();
    const LineFormat& format = formatOf(event.type);
    Value line = lineStart(event.tick, named(event.unit), format.type);
    const auto add = [&](std::string_view key, std::string_view text) {
        if (!key.empty() && !text.empty()) {
            addMember(line, key, jsonText(text));
        }
    };
    add(format.name, bundle.text(event.name));
    add(format.detail, bundle.text(event.detail));
    add(format.other, named(event.other));
    add(format.reason, wordFor(event.reason));
    if (event.type == EventType::Problem) {
        add("message", bundle.explain(event, payload).message());
    } else if (!payload.empty()) {
        // The user's own field names stand apart, where they cannot clash with ours.
        const bool isUsers = event.type == EventType::FrameEvent || event.type == EventType::Send ||
                             event.type == EventType::Keyframe ||
                             event.type == EventType::ClipBegin || event.type == EventType::ClipEnd;
        Value& fields = isUsers ? addMember(line, "data", io::jsonObject()) : line;
        for (const Datum& datum : payload) {
            addMember(fields, bundle.text(datum.name), jsonOf(bundle, datum));
        }
    }
    return line;
}

Value finalLine(const World& world, UnitId unit) {
    const Bundle& bundle = world.bundle();
    Value line = lineStart(world.tick() - 1, nameOf(world, unit), "final");
    addMember(line, "state", jsonText(bundle.text(world.state(unit))));
    std::vector<LiveLayer> layers;
    world.listLayers(unit, layers);
    if (layers.size() > 1) {
        Value& states = addMember(line, "layers", io::jsonObject());
        for (const LiveLayer& layer : layers) {
            addMember(states, bundle.text(layer.name), jsonText(bundle.text(layer.state)));
        }
    }
    Value& variables = addMember(line, "variables", io::jsonObject());
    for (const compiled::Variable& variable : refOf(world.internals(), unit)->character.variables) {
        if (variable.name) {
            addMember(
                variables, bundle.text(variable.name),
                jsonOf(bundle, compiled::datumOf(variable.name, world.get(unit, variable.name),
                                                 variable.type)));
        }
    }
    return line;
}

std::string readableLine(const Value& line) {
    const std::string& type = line.items[2].text;
    const Value* track = line.find("track");
    if (type == "switch" || type == "sprite" || (track != nullptr && track->text == "Animation")) {
        return {};
    }
    const auto padding = [](const std::string& word, std::size_t width) {
        return std::string(width - std::min(width, word.size()), ' ');
    };
    const std::string& tick = line.items[0].text;
    const std::string& unit = line.items[1].text;
    std::string text =
        padding(tick, 6) + tick + "  " + unit + padding(unit, 10) + ' ' + type + padding(type, 12);
    std::span<const Value> fields = std::span(line.items).subspan(3);
    if (!fields.empty() && fields[0].kind == Value::Kind::Text) {
        text += ' ' + fields[0].text;
        fields = fields.subspan(1);
    }
    appendFields(text, fields);
    return text;
}

Diagnostics traceScenario(const Bundle& bundle, const model::Scenario& scenario,
                          const std::function<void(const Value&)>& take) {
    World world = setUp(bundle, scenario);
    const Script script(scenario.script);
    UnitDirectory units(world);
    Diagnostics problems;
    DistinctProblems distinct;
    std::vector<Event> events;
    while (world.tick() < scenario.ticks) {
        script.step(world);
        units.update(world);
        events.assign(world.events().begin(), world.events().end());
        std::ranges::stable_sort(events, {}, [&](const Event& event) -> const std::string& {
            return units[event.unit].name;
        });
        for (const Event& event : events) {
            take(traceLine(world, event, world.payload(event), &units));
            if (distinct.isNew(event)) {
                problems.push_back(bundle.explain(event, world.payload(event)));
            }
        }
    }
    for (const UnitId unit : world.units()) {
        take(finalLine(world, unit));
    }
    return problems;
}

} // namespace waza::recording
