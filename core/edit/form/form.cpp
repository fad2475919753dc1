#include "core/edit/form/form.h"

#include "core/base/message.h"
#include "core/base/translation.h"
#include "core/edit/form/field_edits.h"
#include "core/edit/form/field_text.h"
#include "core/edit/form/relevance.h"
#include "core/edit/form/sections.h"
#include "core/edit/form/shape_forms.h"
#include "core/edit/timeline/own_tracks.h"
#include "core/edit/timeline/track_edits.h"

#include <algorithm>

namespace waza::edit {
namespace {

using Aspect = Cell::Aspect;
using Form = FormRow::Form;

constexpr std::size_t levelsInARow = 4;
constexpr std::size_t mostInlineFields = 3;

// What every object has beside its table.
const Field metaField{"meta", translatable("Meta"),
                      translatable("Any JSON of your own. It is saved and exported as it is.")};

/// Whether its elements are too large to edit in their list.
bool holdsLinks(const Type& list) {
    const Type& element = *list.element;
    return element.kind == Kind::Shared ||
           (element.object != nullptr &&
            (element.fields.size() > mostInlineFields ||
             std::ranges::any_of(element.fields, [](const Field& field) {
                 return field.defines != Referent::None;
             })));
}

/// The preview's keys are not exported, but they are among the first things that a project sets.
bool isControls(const Field& field) {
    return &field == typeOf<model::Project>().field("controls");
}

/// The label of each row of a tuple that is too long for one; none for any other.
std::vector<const char*> rowLabelsOf(const Type& tuple) {
    if (&tuple == &typeOf<model::Capsule>()) {
        return {translatable("First end"), translatable("Second end"), translatable("Radius")};
    }
    if (&tuple == &typeOf<model::Cuboid>()) {
        return {translatable("Centre"), translatable("Size"), translatable("Rotation")};
    }
    return {};
}

bool isShapeForm(View record, const Field& field) {
    return &record.type() == &typeOf<model::Shape>() ||
           (&record.type() == &typeOf<model::Solid>() && field.key != "heights");
}

/// Builds the rows of one object.
class FormBuilder {
public:
    FormBuilder(const model::Project& project, const Surroundings& around, View object,
                FormState& state)
        : project_(&project), around_(&around), object_(object), state_(&state) {}

    std::vector<FormRow> build() {
        addRecord(object_, {}, 0);
        FormRow more{.form = Form::More, .pointer = "#more", .isOpen = state_->showsAll};
        const std::size_t moreAt = rows_.size();
        const bool showsAll = state_->showsAll || isSearching();
        std::size_t hidden = 0;
        for (const Rare& rare : rares_) {
            if (showsAll || rare.isShown ||
                state_->kept.contains(pointerAlong(object_, rare.path))) {
                addField(rare.value, *rare.field, rare.path, 0);
            } else {
                ++hidden;
            }
        }
        if (object_.object()->meta) {
            state_->kept.insert("meta");
        }
        if (showsAll || state_->kept.contains("meta")) {
            addMeta(object_, {}, 0);
        } else {
            ++hidden;
        }
        more.element = hidden;
        // Nothing may stand under it while it is shut.
        rows_.insert(state_->showsAll ? rows_.begin() + static_cast<std::ptrdiff_t>(moreAt)
                                      : rows_.end(),
                     std::move(more));
        return std::move(rows_);
    }

private:
    struct Rare {
        View value;
        const Field* field;
        Path path;
        bool isShown;
    };

    bool isSearching() const { return !state_->search.empty(); }

    static Path child(Path path, std::size_t index) {
        path.push_back(index);
        return path;
    }

    Cell cell(Aspect aspect, View value, const Field& field, const Path& path,
              std::size_t level = 0) const {
        Cell made{aspect, &field, &value.type(), level, {{object_.object()->id, path}}};
        made.text = cellText(made, value);
        return made;
    }

    FormRow labelled(const Field& field, const Path& path, int depth) const {
        return {.pointer = pointerAlong(object_, path),
                .field = &field,
                .label = std::string(field.label),
                .depth = depth};
    }

    /// Whether a field that has no place in the plain form is there all the same.
    bool isKept(View record, const Field& field, const Path& path) {
        const std::string pointer = pointerAlong(object_, path);
        if (isSet(record, field)) {
            state_->kept.insert(pointer);
        }
        return state_->kept.contains(pointer);
    }

    void addRecord(View record, const Path& path, int depth) {
        for (std::size_t i = 0; i < record.size(); ++i) {
            const Field& field = record.type().fields[i];
            if (field.type == &typeOf<model::Shape>()) {
                addFormChoice(record, field, path, depth);
            }
            if (!field.isBaked) {
                addIfRelevant(record, field, child(path, i), depth);
            }
        }
        if (!path.empty() && record.object() != nullptr && record.object()->meta) {
            addMeta(record, path, depth);
        }
    }

    void addIfRelevant(View record, const Field& field, const Path& path, int depth) {
        const View value = record[field];
        const Relevance relevance = relevanceOf(*around_, record, field);
        if (&record.type() == &typeOf<model::Project>() && field.type->kind == Kind::List &&
            !isControls(field)) {
            // The browser lists these, and they would bury the project's settings.
            rares_.push_back({value, &field, path, false});
        } else if (isShapeForm(record, field)) {
            if (value.size() > 0) {
                FormRow row = labelled(field, path, depth);
                row.label.clear();
                addValue(std::move(row), value[0], field, child(path, 0));
            }
        } else if (relevance == Relevance::None && !isKept(record, field, path) && !isSearching()) {
            return;
        } else if (depth == 0 && !sectionOf(object_.type(), field.key).empty()) {
            const std::size_t first = rows_.size();
            addField(value, field, path, depth);
            const bool isRare = relevance == Relevance::Rare && !isKept(record, field, path);
            for (FormRow& row : std::span(rows_).subspan(first)) {
                row.isRare = isRare;
            }
        } else if (depth == 0 && relevance == Relevance::Rare) {
            rares_.push_back({value, &field, path, isKept(record, field, path)});
        } else if (depth == 0 && relevance == Relevance::CalledFor) {
            rares_.push_back({value, &field, path, true});
        } else if (field.key != "data" || !addDeclaredFields(record, field, path)) {
            addField(value, field, path, depth);
        }
    }

    /// A row for each field of an own track type. False for any other item, and for one that gives
    /// a field that its type lacks, which can only be removed from the plain table.
    bool addDeclaredFields(View item, const Field& field, const Path& path) {
        const model::TrackType* type =
            isOwnItem(item.type())
                ? ownTypeOf(*project_, *findOwner<model::Track>(*project_, item.object()->id))
                : nullptr;
        if (type == nullptr ||
            std::ranges::any_of(item[field].as<Map<Expression>>(), [&](const auto& given) {
                return findEntry(type->fields, given.name) == nullptr;
            })) {
            return false;
        }
        for (const Entry<Scalar>& declared : type->fields) {
            const bool isText = std::holds_alternative<std::string>(declared.value);
            Cell value{.aspect = Aspect::Entry,
                       .field = &field,
                       .type = isText ? &typeOf<std::string>() : &typeOf<Expression>(),
                       .sites = {{object_.object()->id, path}},
                       .entry = declared};
            value.text = cellText(value, item[field]);
            const bool isGiven =
                findEntry(item[field].as<Map<Expression>>(), declared.name) != nullptr;
            rows_.push_back({.pointer = "data/" + pointerStep(declared.name),
                             .field = &field,
                             .label = declared.name,
                             .cells = {std::move(value)},
                             .origin = isGiven ? model::Origin::Own : model::Origin::Inherited});
        }
        rows_.push_back({.form = Form::Link,
                         .pointer = "#type",
                         .label = translated("Edit the track type “{0}”", {type->name}),
                         .object = type->id});
        return true;
    }

    void addMeta(View record, const Path& path, int depth) {
        FormRow row = labelled(metaField, path, depth);
        row.pointer += row.pointer.empty() ? "meta" : "/meta";
        row.cells.push_back(cell(Aspect::Meta, record, metaField, path));
        rows_.push_back(std::move(row));
    }

    void addField(View value, const Field& field, const Path& path, int depth) {
        if (field.isSpliced) {
            addRecord(value, path, depth);
        } else {
            addValue(labelled(field, path, depth), value, field, path);
        }
    }

    /// Finishes `row` with `value`, and adds the rows that follow from it.
    void addValue(FormRow row, View value, const Field& field, const Path& path) {
        if (isSingle(value.type())) {
            addSingle(std::move(row), value, field, path);
        } else if (value.kind() == Kind::Optional) {
            row.cells.push_back(cell(Aspect::Presence, value, field, path));
            if (value.size() == 0) {
                rows_.push_back(std::move(row));
            } else {
                addValue(std::move(row), value[0], field, child(path, 0));
            }
        } else if (value.kind() == Kind::Variant) {
            addVariant(std::move(row), value, field, path);
        } else if (value.kind() != Kind::Record) {
            addCollection(std::move(row), value, field, path, holdsLinks(value.type()));
        } else if (value.type().isTuple) {
            addTuple(std::move(row), value, path);
        } else {
            addNested(std::move(row), value, path);
        }
    }

    void addSingle(FormRow row, View value, const Field& field, const Path& path) {
        row.cells.push_back(cell(Aspect::Value, value, field, path));
        const Cell whole = row.cells.back();
        FormRow levels{.field = &field, .depth = row.depth + 1};
        const std::string pointer = row.pointer;
        rows_.push_back(std::move(row));
        const std::size_t count = whole.isExpression() ? splitLevels(whole.text).size() : 0;
        for (std::size_t level = 0; level < count; ++level) {
            if (level % levelsInARow == 0) {
                levels.pointer = pointer + "/#levels" + std::to_string(level);
                rows_.push_back(levels);
            }
            rows_.back().cells.push_back(cell(Aspect::Level, value, field, path, level));
        }
    }

    void addTuple(FormRow row, View tuple, const Path& path) {
        if (!row.cells.empty()) {
            FormRow below{
                .pointer = row.pointer + "/#parts", .field = row.field, .depth = row.depth};
            rows_.push_back(std::exchange(row, std::move(below)));
        }
        const std::vector<const char*> labels = rowLabelsOf(tuple.type());
        const std::size_t inARow = labels.empty() ? tuple.size() : 3;
        for (std::size_t i = 0; i < tuple.size(); ++i) {
            if (i % inARow == 0) {
                FormRow& next = rows_.emplace_back(row);
                next.pointer += i == 0 ? "" : "/#parts" + std::to_string(i);
                next.label = labels.empty() ? row.label : labels[i / inARow];
            }
            rows_.back().cells.push_back(
                cell(Aspect::Value, tuple[i], tuple.type().fields[i], child(path, i)));
        }
    }

    /// The rows of the form's numbers follow from the record's `shape` and `solid`.
    void addFormChoice(View record, const Field& field, const Path& path, int depth) {
        FormRow row = labelled(field, path, depth);
        row.pointer += row.pointer.empty() ? "#case" : "/#case";
        Cell& choice = row.cells.emplace_back(cell(Aspect::Case, record, field, path));
        const auto& solid = record[*record.type().field("solid")].as<model::Solid>();
        choice.cases = shapeForms(around_->has3d || solid.hasForm());
        rows_.push_back(std::move(row));
    }

    /// One row for a record of a few single values.
    void addCompact(FormRow row, View record, const Path& path) {
        for (std::size_t i = 0; i < record.size(); ++i) {
            const Field& field = record.type().fields[i];
            if (relevanceOf(*around_, record, field) != Relevance::None ||
                isKept(record, field, child(path, i))) {
                row.cells.push_back(cell(Aspect::Value, record[i], field, child(path, i)));
            }
        }
        rows_.push_back(std::move(row));
    }

    void addVariant(FormRow row, View variant, const Field& field, const Path& path) {
        row.pointer = field.key;
        row.cells.push_back(cell(Aspect::Case, variant, field, path));
        row.cells.back().cases = trackTypes();
        row.cells.back().cases.push_back(model::CustomClip::tag);
        const int depth = row.depth;
        rows_.push_back(std::move(row));
        if (variant[0].kind() == Kind::List) {
            FormRow section = labelled(field, child(path, 0), depth);
            section.label = section.pointer;
            section.label.front() = static_cast<char>(section.label.front() - 'a' + 'A');
            addCollection(std::move(section), variant[0], field, child(path, 0), true);
        }
    }

    void addNested(FormRow row, View record, const Path& path) {
        row.object = record.object() == nullptr ? 0 : record.object()->id;
        if (record.size() == 1 && row.element) {
            const Field& only = record.type().fields.front();
            addValue(std::move(row), record[0], only, child(path, 0));
            return;
        }
        if (&record.type() == &typeOf<model::CommandStep>()) {
            addCompact(std::move(row), record, path);
            return;
        }
        if (row.cells.empty() && !row.element) {
            fold(row);
        }
        const bool isOpen = row.isOpen;
        const int depth = row.depth;
        if (row.cells.empty() && row.element) {
            row.label = '#' + std::to_string(*row.element + 1);
        }
        rows_.push_back(std::move(row));
        if (isOpen) {
            addRecord(record, path, depth + 1);
        }
    }

    void fold(FormRow& row) const {
        const auto chosen = state_->open.find(row.pointer);
        row.form = Form::Section;
        row.isOpen = isSearching() || (chosen == state_->open.end()
                                           ? !row.field->isEditorOnly || isControls(*row.field)
                                           : chosen->second);
    }

    void addCollection(FormRow section, View list, const Field& field, const Path& path,
                       bool asLinks) {
        section.collection = Collection{&field, {{object_.object()->id, path}}, list.size()};
        fold(section);
        rows_.push_back(section);
        if (!section.isOpen || list.size() == 0) {
            return;
        }
        FormRow row{.field = &field, .depth = section.depth, .collection = section.collection};
        const std::size_t pageSize = isSearching() ? list.size() : formPageSize;
        const std::size_t lastPage = (list.size() - 1) / pageSize;
        const std::size_t page = std::min(state_->pages[section.pointer], lastPage);
        if (lastPage > 0) {
            rows_.push_back(row);
            rows_.back().form = Form::Pager;
            rows_.back().pointer = section.pointer + "/#pages";
            rows_.back().element = page;
        }
        const std::size_t end = std::min(list.size(), (page + 1) * pageSize);
        for (std::size_t i = page * pageSize; i < end; ++i) {
            row.element = i;
            row.collection->sites.front().path = child(path, i);
            row.pointer = pointerAlong(object_, child(path, i));
            addElement(row, list, path, asLinks);
        }
    }

    void addElement(FormRow row, View list, const Path& path, bool asLink) {
        const std::size_t index = *row.element;
        const Field& field = *row.field;
        if (asLink) {
            const View object = list[index].kind() == Kind::Shared ? list[index][0] : list[index];
            row.form = Form::Link;
            row.object = object.object()->id;
            row.label = summaryOf(object);
            rows_.push_back(std::move(row));
            return;
        }
        if (list.kind() == Kind::Map) {
            row.cells.push_back(cell(Aspect::Key, list[index], field, child(path, index)));
            row.cells.back().text = list.key(index);
        }
        addValue(std::move(row), list[index], field, child(path, index));
    }

    const model::Project* project_;
    const Surroundings* around_;
    View object_;
    FormState* state_;
    std::vector<FormRow> rows_;
    std::vector<Rare> rares_;
};

bool controlsAgree(const Cell& a, const Cell& b) {
    const bool isUniqueName = a.aspect == Aspect::Value && a.defines() != Referent::None &&
                              a.defines() != Referent::Window;
    return !isUniqueName && a.aspect == b.aspect &&
           (a.type == b.type || a.aspect == Aspect::Case) && a.entry.value == b.entry.value &&
           a.refersTo() == b.refersTo() && a.defines() == b.defines() &&
           a.field->role == b.field->role;
}

/// Makes `row` edit what `other` does too. False where they cannot be edited together.
bool mergeRows(FormRow& row, const FormRow& other) {
    // An optional that only some hold keeps its tick box.
    if (!row.cells.empty() && row.cells.front().aspect == Aspect::Presence) {
        row.cells.resize(std::min(row.cells.size(), std::max<std::size_t>(other.cells.size(), 1)));
    }
    if (row.form != other.form || row.form == Form::Link || row.cells.size() > other.cells.size()) {
        return false;
    }
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        Cell& cell = row.cells[i];
        const Cell& twin = other.cells[i];
        if (!controlsAgree(cell, twin)) {
            return false;
        }
        cell.sites.push_back(twin.sites.front());
        if (cell.text != twin.text) {
            cell.isMixed = true;
            cell.text.clear();
        }
    }
    if (row.collection && other.collection) {
        row.collection->sites.push_back(other.collection->sites.front());
        row.collection->size = std::min(row.collection->size, other.collection->size);
    }
    if (row.form == Form::More && row.element != other.element) {
        // How many of the hidden fields they share is not known.
        row.element = 0;
    }
    row.isRare = row.isRare && other.isRare;
    row.object = 0;
    return true;
}

void keepSharedRows(std::vector<FormRow>& rows, const std::vector<FormRow>& others) {
    std::vector<FormRow> shared;
    for (FormRow& row : rows) {
        const auto other = std::ranges::find(others, row.pointer, &FormRow::pointer);
        if (other != others.end() && mergeRows(row, *other)) {
            shared.push_back(std::move(row));
        }
    }
    rows = std::move(shared);
}

} // namespace

std::vector<FormRow> buildForm(const model::Project& project, std::span<const ObjectId> objects,
                               FormState& state) {
    const std::map<ObjectId, Path> paths = pathsOf(project, objects);
    const std::size_t kept = state.kept.size();
    std::optional<std::vector<FormRow>> rows;
    const Surroundings around(project, paths.empty() ? 0 : paths.begin()->first);
    for (const auto& [id, path] : paths) {
        std::vector<FormRow> own =
            FormBuilder(project, around, viewAt(project, path), state).build();
        if (rows) {
            keepSharedRows(*rows, own);
        } else {
            rows = std::move(own);
        }
    }
    if (paths.size() > 1 && state.kept.size() != kept) {
        // A rare field that one object sets shows for those before it too.
        return buildForm(project, objects, state);
    }
    if (!rows) {
        return {};
    }
    addSections(*rows, viewAt(project, paths.begin()->second).type(), state);
    if (!state.search.empty()) {
        keepMatches(*rows, state.search);
    }
    return std::move(*rows);
}

} // namespace waza::edit
