#include "core/edit/form/field_timing.h"

#include "core/base/message.h"
#include "core/edit/form/field_text.h"
#include "core/edit/symbols/scope.h"
#include "core/edit/timeline/frame_edits.h"
#include "core/edit/timeline/timeline_edits.h"

#include <algorithm>

namespace waza::edit {
namespace {

constexpr Message timingKeepsKeys{Severity::Warning, "length-keeps-keys",
                                  "below {0} frames it would lose a keyframe or a clip"};
constexpr Message timingMoved{Severity::Warning, "frame-not-free",
                              "the nearest possible value is {0}"};

int timingValue(const model::Project& project, ObjectId object, std::string_view key) {
    const View value = *findObject(project, object);
    return value[*value.type().field(key)].as<int>();
}

} // namespace

bool isTiming(View object, const Field& field) {
    if (&object.type() == &typeOf<model::Skill>()) {
        return field.key == "length" || field.key == "loop";
    }
    // What a sheet remembers of its import has frames too, but lies in no skill.
    return &object.type() != &typeOf<model::ImportedItem>() &&
           (field.hasSeconds || field.key == "start" || field.key == "end");
}

Diagnostics setTiming(model::Project& project, ObjectId object, const Field& field,
                      std::string_view text, bool mayMove) {
    model::Skill& skill =
        *open<model::Skill>(project, findOwner<model::Skill>(project, object)->id);
    if (field.key == "loop") {
        setLoop(skill, text == "true");
        return {};
    }
    int wanted = 0;
    Diagnostics problems = setFieldText(slotOf(wanted), field, text);
    if (hasErrors(problems)) {
        return problems;
    }
    const int by = wanted - timingValue(project, object, field.key);
    if (field.key == "length") {
        setLength(skill, wanted, modelInScope(project, object));
    } else if (field.hasSeconds) {
        moveItems(skill, {object}, by);
    } else {
        const bool isStart = field.key == "start";
        const int other = timingValue(project, object, isStart ? "end" : "start");
        if (mayMove && (isStart ? wanted >= other : wanted <= other)) {
            moveItems(skill, {object}, by);
        }
        trimClips(skill, {object}, isStart ? Edge::Start : Edge::End,
                  wanted - timingValue(project, object, field.key));
    }
    if (const int reached = timingValue(project, object, field.key); reached != wanted) {
        return {(field.key == "length" ? timingKeepsKeys : timingMoved)
                    .at({}, {std::to_string(reached)})};
    }
    return problems;
}

void placeAfter(Slot item, View previous) {
    const Type& type = item.type();
    if (const Field* end = type.field("end")) {
        item[*type.field("start")].as<int>() = previous[*end].as<int>();
        item[*end].as<int>() = previous[*end].as<int>() + 1;
    }
    if (&type == &typeOf<model::ShapeKey>()) {
        item.as<model::ShapeKey>().shape = previous.as<model::ShapeKey>().shape;
        item.as<model::ShapeKey>().solid = previous.as<model::ShapeKey>().solid;
    }
    if (&type == &typeOf<model::OffsetKey>()) {
        item.as<model::OffsetKey>().offset = previous.as<model::OffsetKey>().offset;
        item.as<model::OffsetKey>().elevation = previous.as<model::OffsetKey>().elevation;
    }
    for (const char* key : {"frame", "at", "tick"}) {
        if (const Field* moment = type.field(key)) {
            item[*moment].as<int>() = previous[*moment].as<int>() + 1;
        }
    }
}

void lengthenToFit(model::Project& project, ObjectId object) {
    const auto* skill = findOwner<model::Skill>(project, object);
    if (skill != nullptr && skill->length < model::leastLength(*skill)) {
        model::Skill& own = *open<model::Skill>(project, skill->id);
        own.length = model::leastLength(own);
    }
}

} // namespace waza::edit
