#include "core/io/migration.h"

#include "core/io/header.h"
#include "core/model/inheritance.h"

#include <array>

namespace waza::io {
namespace {

using IsOldFile = std::function<bool(const std::string&)>;

/// In version 1, a transition replaced the inherited ones with its `from`, `to` and `on`.
void markReplacingTransitions(const model::Project& project, model::Character& character) {
    const std::set<std::string> inherited = inheritedTransitionKeys(project, character);
    // While a base cannot be read, only marking them all keeps what each one means.
    const bool lacksBase = !lineageOf(project, character).back()->extends.empty();
    for (model::Transition& transition : character.transitions) {
        transition.replaces =
            lacksBase || inherited.contains(model::mergeKeyOf(viewOf(transition)));
    }
}

/// As an override, `"entry": ""` could only be an error. Version 1 inherited the entry.
void unsetEmptyEntry(Slot record) {
    if (const Field& entry = *record.type().field("entry"); hasDefault(record.view(), entry)) {
        unset(record, entry);
    }
}

void toVersion2(model::Project& project, const IsOldFile& isOld) {
    for (Shared<model::Character>& character : project.characters) {
        if (character->extends.empty() || !isOld(character.file)) {
            continue;
        }
        model::Character migrated = *character;
        markReplacingTransitions(project, migrated);
        unsetEmptyEntry(slotOf(migrated));
        for (model::State& state : migrated.states) {
            unsetEmptyEntry(slotOf(state));
        }
        if (!sameValue(viewOf(migrated), viewOf(*character))) {
            character.edit() = std::move(migrated);
        }
    }
}

/// Each turns one version into the next, from 1. Raising formatVersion adds one.
constexpr std::array migrations{&toVersion2};
static_assert(migrations.size() == formatVersion - 1);

} // namespace

void migrate(model::Project& project, const std::function<int(const std::string&)>& versionOf) {
    int from = 1;
    for (const auto step : migrations) {
        step(project, [&](const std::string& file) { return versionOf(file) <= from; });
        ++from;
    }
}

} // namespace waza::io
