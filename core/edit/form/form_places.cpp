#include "core/base/message.h"
#include "core/base/translation.h"
#include "core/edit/form/field_text.h"
#include "core/edit/form/form.h"
#include "core/edit/form/sections.h"
#include "core/edit/timeline/own_tracks.h"

#include <algorithm>

namespace waza::edit {
namespace {

/// Empty for a child that has no level of its own in JSON.
std::string formStep(View value, std::size_t child) {
    switch (value.kind()) {
    case Kind::Record: {
        const Field& field = value.type().fields[child];
        if (value.type().isTuple) {
            return std::to_string(child);
        }
        return field.isSpliced || field.type->kind == Kind::Variant ? "" : std::string(field.key);
    }
    case Kind::List:
        return std::to_string(child);
    case Kind::Map:
        return pointerStep(value.key(child));
    case Kind::Variant:
        return std::string(value.type().alternatives[value.index()].key);
    default:
        return {};
    }
}

std::string withFormStep(const std::string& pointer, const std::string& step) {
    return pointer.empty() || step.empty() ? pointer + step : pointer + '/' + step;
}

void uncoverFrom(FormState& state, View value, const std::string& at, const std::string& wanted) {
    for (std::size_t i = 0; i < value.size(); ++i) {
        const std::string inside = withFormStep(at, formStep(value, i));
        if (pointsInto(wanted, inside)) {
            state.open[inside] = true;
            state.kept.insert(inside);
            if (value.kind() == Kind::List || value.kind() == Kind::Map) {
                state.pages[at] = i / formPageSize;
            }
            uncoverFrom(state, value[i], inside, wanted);
        }
    }
}

/// One field's part in summaryOf().
std::string summaryPart(View value, const Field& field) {
    if (value.kind() == Kind::Variant) {
        const Alternative& held = value.type().alternatives[value.index()];
        if (value.index() == 0) {
            return fieldText(value[0]);
        }
        return isOwnItem(*held.type->element) ? "" : translated(held.tag);
    }
    if (&value.type() == &typeOf<model::Chain>()) {
        return value.as<model::Chain>().name;
    }
    if (value.kind() == Kind::List && isSingle(*value.type().element)) {
        std::string names;
        for (std::size_t i = 0; i < value.size() && field.isRequired; ++i) {
            names += (i == 0 ? "" : ", ") + fieldText(value[i]);
        }
        return names;
    }
    return value.kind() == Kind::Text || field.isRequired ? fieldText(value) : "";
}

/// What a script's step does that is not a plain name.
std::string deedsOf(const model::Step& step) {
    std::string deeds;
    const auto add = [&](const std::string& deed) { deeds += " · " + deed; };
    for (const auto& [name, value] : step.set) {
        add(name + " = " + fieldText(viewOf(value)));
    }
    for (const std::string& button : step.press) {
        add(translated("press {0}", {button}));
    }
    for (const std::string& button : step.release) {
        add(translated("release {0}", {button}));
    }
    const std::array others{
        std::pair(!step.levels.empty(), "levels"), std::pair(step.target.has_value(), "target"),
        std::pair(step.aim.has_value(), "aim"), std::pair(step.aimAhead, "aim_ahead"),
        std::pair(step.hit.has_value(), "hit")};
    for (const auto& [isGiven, key] : others) {
        if (isGiven) {
            add(translated(typeOf<model::Step>().field(key)->label));
        }
    }
    return deeds;
}

} // namespace

void FormState::uncover(View object, const std::string& pointer) {
    search.clear();
    open[sectionOf(object.type(), pointer)] = true;
    uncoverFrom(*this, object, {}, pointer);
}

bool pointsInto(std::string_view inner, std::string_view outer) {
    return outer.empty() || (inner.starts_with(outer) &&
                             (inner.size() == outer.size() || inner[outer.size()] == '/'));
}

std::string pointerAlong(View object, std::span<const std::size_t> path) {
    std::string pointer;
    for (const std::size_t child : path) {
        pointer = withFormStep(pointer, formStep(object, child));
        object = object[child];
    }
    return pointer;
}

std::string summaryOf(View object) {
    std::string summary;
    for (const Field& field : object.type().fields) {
        const std::string part = summaryPart(object[field], field);
        if (part.empty()) {
            continue;
        }
        if (field.defines != Referent::None && summary.empty()) {
            return part;
        }
        if (summary.empty()) {
            summary = part;
        } else if (field.key == "on") {
            summary = translated("{0} on {1}", {summary, part});
        } else if (const Field* start = object.type().field("start");
                   start != nullptr && field.key == "end") {
            // A range would leave it open whether the end is in it.
            summary = translated(
                "{0} · length {1}",
                {summary, std::to_string(object[field].as<int>() - object[*start].as<int>())});
        } else {
            summary += (field.key == "to" ? " → " : " · ") + part;
        }
    }
    if (&object.type() == &typeOf<model::Control>()) {
        const auto& control = object.as<model::Control>();
        return translated("P{0}", {std::to_string(control.player)}) + " · " + summary +
               (control.variable.empty() ? "" : " = " + fieldText(viewOf(control.value)));
    }
    return &object.type() == &typeOf<model::Step>() ? summary + deedsOf(object.as<model::Step>())
                                                    : summary;
}

} // namespace waza::edit
