#include "core/compile/event_names.h"

#include "core/compile/name_list.h"
#include "core/expr/syntax.h"
#include "core/model/built_in_events.h"

namespace waza::compiled {
namespace {

/// `field` is the one that holds `value`, if any does.
void addEventsIn(View value, const Field* field, NameList& list) {
    if (&value.type() == &typeOf<model::CommandStep>()) {
        // It may be a direction of the stick, which only the compiled step tells.
        return;
    }
    if (value.kind() == Kind::Text && field != nullptr && field->refersTo == Referent::Event) {
        list.add(value.as<std::string>());
    } else if (value.kind() == Kind::Expression &&
               value.as<Expression>().text.find('(') != std::string::npos) {
        // Only a call can name an event, and most expressions are spared the parsing.
        for (const expr::Mention& mention : expr::mentions(value.as<Expression>().text)) {
            if (mention.space == expr::Space::Event) {
                list.add(mention.name);
            }
        }
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        const Field* inner = value.kind() == Kind::Record ? &value.type().fields[i] : field;
        if (inner == nullptr || !inner->isEditorOnly) {
            addEventsIn(value[i], inner, list);
        }
    }
}

} // namespace

std::vector<Name> commonEventNames(const model::Project& project) {
    NameList list;
    list.addRows(model::builtInEvents);
    list.addRows(project.events);
    addEventsIn(viewOf(project.statuses), nullptr, list);
    addEventsIn(viewOf(project.hitPresets), nullptr, list);
    return list.take();
}

std::vector<Name> eventNamesOf(const Character& character) {
    NameList list;
    list.addRows(character.inputs);
    addEventsIn(viewOf(*character.source), nullptr, list);
    for (const Command& command : character.commands) {
        for (const CommandStep& step : command.steps) {
            list.add(step.button);
        }
    }
    addEventsIn(viewOf(character.sourceSkills), nullptr, list);
    return list.take();
}

} // namespace waza::compiled
