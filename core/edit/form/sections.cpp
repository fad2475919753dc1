#include "core/edit/form/sections.h"

#include "core/base/translation.h"
#include "core/edit/form/field_text.h"

#include <algorithm>

namespace waza::edit {
namespace {

struct FormSection {
    std::string_view pointer;
    const char* title;
    std::vector<std::string_view> keys;
};

using FormSections = std::vector<FormSection>;

const FormSections& attackSections() {
    static const FormSections sections{
        {"#shape",
         translatable("Shape and position"),
         {"#case", "box", "circle", "sector", "sphere", "capsule", "cuboid", "heights", "keys",
          "interpolate", "origin", "elevation", "bone", "end_bone", "look"}},
        {"#flight", translatable("Flight"), {"vx", "vy", "up", "gravity", "homing", "arc"}},
        {"#hit", translatable("Damage and stun"), {"preset", "damage", "stun", "stop"}},
        {"#knockback", translatable("Knockback"), {"push", "launch", "juggle"}},
        {"#reaction", translatable("Effects on hit"), {"reaction", "status", "effect", "sound"}},
        {"#priority", translatable("Repeated hits"), {"group", "priority", "pierce", "every"}},
        {"#guard",
         translatable("On guard"),
         {"chip", "guard_stun", "guard_push", "guard_height", "unblockable"}},
        {"#victims", translatable("Victims"), {"affects", "only", "when", "max_victims", "pick"}},
        {"#aim", translatable("Aim"), {"toward", "anchor", "reach", "fixed"}},
        {"#spread",
         translatable("Spread, bounce and clash"),
         {"count", "spread", "bounces", "bounce_range", "bounce_damage", "strength"}},
        {"#chain", translatable("Started by another"), {"name", "started_by", "started_on"}},
        {"#actions",
         translatable("Healing, tags and actions"),
         {"heal", "flinch", "tags", "attacker_do", "victim_do"}}};
    return sections;
}

const FormSections& sectionsFor(const Type& object) {
    static const FormSections none;
    static const FormSections character{
        {"#art", translatable("Art"), {"sheet", "sprite", "model"}},
        {"#body", translatable("Body and movement"), {"body", "gravity", "turn_rate", "max_speed"}},
        {"#defence",
         translatable("Juggles and immunity"),
         {"juggle_budget", "corner_push", "immune_to", "immune_to_tags"}}};
    static const FormSections status{
        {"#time", translatable("Duration and stacks"), {"frames", "max_stacks", "stacking"}},
        {"#actions",
         translatable("Actions"),
         {"period", "each", "on_add", "on_expire", "on_remove"}},
        {"#defence",
         translatable("Immunity and blocking"),
         {"immune_to", "immune_to_tags", "blocks_skills", "guard_arc"}},
        {"#art", translatable("Art"), {"icon", "effect"}}};
    if (&object == &typeOf<model::Character>()) {
        return character;
    }
    if (&object == &typeOf<model::Status>()) {
        return status;
    }
    const Field* hit = object.field("hit");
    return hit != nullptr && hit->type == &typeOf<model::Hit>() ? attackSections() : none;
}

const FormSection* findSection(const Type& object, std::string_view pointer) {
    const std::string_view key = pointer.substr(0, pointer.find('/'));
    // A preset's own name is not that of a link in a chain.
    if (key == "name" && object.field(key) != nullptr) {
        return nullptr;
    }
    for (const FormSection& section : sectionsFor(object)) {
        if (std::ranges::count(section.keys, key) > 0) {
            return &section;
        }
    }
    return nullptr;
}

bool holdsText(std::string_view text, std::string_view wanted) {
    const auto folded = [](char c) {
        return c == '_' || c == '-' ? ' ' : (c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c);
    };
    return !std::ranges::search(text, wanted, {}, folded, folded).empty();
}

bool holdsInAnyLanguage(std::string_view english, std::string_view wanted) {
    return holdsText(english, wanted) || holdsText(translated(english), wanted);
}

bool isNamedLike(const FormRow& row, std::string_view text) {
    const bool isKeyed = !row.cells.empty() && row.cells.front().aspect == Cell::Aspect::Key;
    return holdsInAnyLanguage(row.label, text) ||
           (isKeyed && holdsText(row.cells.front().text, text)) ||
           (row.field != nullptr && !row.element && holdsText(row.field->key, text));
}

bool isExplainedLike(const FormRow& row, std::string_view text) {
    return row.field != nullptr && !row.element && holdsInAnyLanguage(row.field->help, text);
}

/// Whether `inner`, which comes later, still belongs to `outer`.
bool standsUnder(const FormRow& inner, const FormRow& outer) {
    // The numbers of a shape have no label, and follow the choice of its form.
    return inner.depth > outer.depth || pointsInto(inner.pointer, outer.pointer) ||
           (outer.pointer.ends_with("#case") && inner.label.empty());
}

} // namespace

std::string sectionOf(const Type& object, std::string_view pointer) {
    const FormSection* section = findSection(object, pointer);
    return section == nullptr ? std::string() : std::string(section->pointer);
}

void addSections(std::vector<FormRow>& rows, const Type& type, const FormState& state) {
    std::map<const FormSection*, std::vector<FormRow>> members;
    std::vector<FormRow> sorted;
    std::vector<FormRow> last;
    std::vector<FormRow>* home = &sorted;
    bool isUnderMore = false;
    for (FormRow& row : rows) {
        isUnderMore = isUnderMore || row.form == FormRow::Form::More;
        if (const FormSection* section = findSection(type, row.pointer)) {
            ++row.depth;
            members[section].push_back(std::move(row));
            continue;
        }
        if (isUnderMore || (row.depth == 0 && !row.element)) {
            // Single values lead. Lists that came after a section's field still follow it.
            const bool isSingle = !row.cells.empty() && row.cells[0].aspect == Cell::Aspect::Value;
            home = isUnderMore || !(isSingle || members.empty()) ? &last : &sorted;
        }
        home->push_back(std::move(row));
    }
    // The addresses of the sections are in the order of their table.
    for (auto& [section, own] : members) {
        FormRow heading{.form = FormRow::Form::Section,
                        .pointer = std::string(section->pointer),
                        .label = section->title};
        const auto chosen = state.open.find(heading.pointer);
        heading.isOpen = !state.search.empty() ||
                         (chosen != state.open.end()
                              ? chosen->second
                              : state.showsAll || !std::ranges::all_of(own, &FormRow::isRare));
        if (sorted.emplace_back(std::move(heading)).isOpen) {
            std::ranges::move(own, std::back_inserter(sorted));
        }
    }
    std::ranges::move(last, std::back_inserter(sorted));
    rows = std::move(sorted);
}

void keepMatches(std::vector<FormRow>& rows, std::string_view text) {
    text = trimmed(text);
    std::erase_if(rows, [](const FormRow& row) { return row.form == FormRow::Form::More; });
    const bool isNamed =
        std::ranges::any_of(rows, [&](const FormRow& row) { return isNamedLike(row, text); });
    // A heading does not bring all its fields where one field is meant.
    const bool isField = std::ranges::any_of(
        rows, [&](const FormRow& row) { return row.field != nullptr && isNamedLike(row, text); });
    std::vector<bool> stays(rows.size());
    std::vector<std::size_t> above;
    std::optional<std::size_t> match; // The outermost that the row stands under.
    for (std::size_t i = 0; i < rows.size(); ++i) {
        while (!above.empty() && !standsUnder(rows[i], rows[above.back()])) {
            match = match == above.back() ? std::nullopt : match;
            above.pop_back();
        }
        above.push_back(i);
        if (!match && (!isField || rows[i].field != nullptr) &&
            (isNamed ? isNamedLike(rows[i], text) : isExplainedLike(rows[i], text))) {
            match = i;
        }
        for (const std::size_t each : above) {
            stays[each] = stays[each] || match;
        }
    }
    std::vector<FormRow> found;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (stays[i]) {
            found.push_back(std::move(rows[i]));
        }
    }
    rows = std::move(found);
}

} // namespace waza::edit
