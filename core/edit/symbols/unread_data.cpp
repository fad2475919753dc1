#include "core/edit/symbols/unread_data.h"

#include "core/base/message.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/expr/syntax.h"
#include "core/expr/tokens.h"
#include "core/model/inheritance.h"

#include <algorithm>

// findUsages() would compile characters, which is too slow for each change of the selection.
namespace waza::edit {
namespace {

constexpr Message unreadDatum{
    Severity::Warning, "unread-data",
    "no expression reads skill.{0}, so this value has no effect unless your game reads it"};

/// Takes the data that the value's expressions name out of `unread`.
void strikeOffReads(View value, std::set<std::string>& unread) {
    if (value.kind() == Kind::Expression &&
        value.as<Expression>().text.find('.') != std::string::npos) {
        for (const expr::Mention& each : expr::mentions(value.as<Expression>().text)) {
            if (each.space == expr::Space::SkillData || each.space == expr::Space::SourceValue) {
                unread.erase(each.name);
            }
        }
    }
    for (std::size_t i = 0; !unread.empty() && i < value.size(); ++i) {
        strikeOffReads(value[i], unread);
    }
}

} // namespace

Diagnostics findUnreadData(const model::Project& project, const model::Skill& skill) {
    std::set<std::string> unread;
    for (const auto& [name, value] : skill.data) {
        unread.insert(name);
    }
    const auto readAsPlayed = [&](const model::Skill& reader) {
        const model::Skill whole = flattened(project, reader);
        strikeOffReads(viewOf(whole), unread);
        forEachItemIn(whole, [&](const auto& item) {
            if constexpr (requires { item.hit; }) {
                const model::Hit hit = flattened(project, item.hit);
                strikeOffReads(viewOf(hit), unread);
            }
        });
    };
    readAsPlayed(skill);
    for (const auto& other : project.skills) {
        if (!unread.empty() && !other->base.empty() &&
            std::ranges::count(basesOf(project, *other), skill.id, &model::Skill::id) > 0) {
            readAsPlayed(*other);
        }
    }
    // These read the data of whichever skill is playing.
    for (const View part : {viewOf(project.characters), viewOf(project.statuses),
                            viewOf(project.scenarios), viewOf(project.comboScaling)}) {
        strikeOffReads(part, unread);
    }
    Diagnostics remarks;
    for (const std::string& name : unread) {
        remarks.push_back(
            unreadDatum.at(placeOf(skill.id, "data/" + pointerStep(name)), {expr::quoted(name)}));
    }
    return remarks;
}

} // namespace waza::edit
