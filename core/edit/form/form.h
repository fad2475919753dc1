#pragma once

#include "core/edit/objects.h"
#include "core/model/inheritance.h"

#include <map>
#include <set>

// The rows that the inspector shows for some objects, derived from the field tables alone.
namespace waza::edit {

/// A value inside an object. Unlike a whole Path, it outlasts edits elsewhere.
struct FieldSite {
    ObjectId object = 0;
    Path path;
    friend bool operator==(const FieldSite&, const FieldSite&) = default;
};

/// One control. Whatever it edits, its value is a text.
struct Cell {
    enum class Aspect : std::uint8_t {
        Value,    ///< A single value, as fieldText() writes it.
        Level,    ///< One level of a list by level.
        Key,      ///< The name of a map's entry.
        Presence, ///< Whether an optional holds a value: `true` or `false`.
        Case,     ///< A variant's tag, or the key of the form that a shape has.
        Entry,    ///< A map's value under `entry`, whether it is given or not.
        Meta,     ///< An object's `meta`, as JSON.
    };

    Aspect aspect = Aspect::Value;
    const Field* field = nullptr;
    const Type* type = nullptr; ///< Of the value at each site, or of an Entry's value.
    std::size_t level = 0;
    std::vector<FieldSite> sites; ///< One for each object that is edited.
    std::string text;             ///< Empty where it is mixed.
    bool isMixed = false;
    std::vector<std::string_view> cases; ///< What a Case can be.
    waza::Entry<Scalar> entry;           ///< An Entry's key, and the value that it has by default.

    Referent refersTo() const;
    Referent defines() const;
    bool isExpression() const;
    /// Empty unless it is a choice.
    std::vector<std::string_view> choices() const;
};

/// A list or a map, in each object that is edited.
struct Collection {
    const Field* field = nullptr;
    std::vector<FieldSite> sites; ///< In an element's row, the element's own.
    std::size_t size = 0;         ///< The least among the sites.
};

struct FormRow {
    enum class Form : std::uint8_t {
        Cells,   ///< A label, if any, and its controls.
        Section, ///< Folds the rows under it.
        Link,    ///< Selects `object`; `label` sums it up.
        Pager,   ///< Turns the pages of a long `collection`; `element` is the page.
        More,    ///< Folds the rarely used fields; `element` counts those that are hidden.
    };

    Form form = Form::Cells;
    std::string pointer; ///< From the shown object, as in Place::field.
    const Field* field = nullptr;
    std::string label;
    int depth = 0;
    bool isOpen = true;
    bool isRare = false; ///< Its field is seldom used, and is not set.
    ObjectId object = 0; ///< An object that starts at this row, and can be selected.
    std::vector<Cell> cells;
    /// What a section can add to, or what holds the row's `element`.
    std::optional<Collection> collection;
    std::optional<std::size_t> element;

    model::Origin origin = model::Origin::Own; ///< For the inspector to fill in.

    bool isElement() const { return element && collection && form != Form::Pager; }
};

/// What the user has unfolded, by the pointer of each section.
struct FormState {
    std::map<std::string, bool> open;
    std::map<std::string, std::size_t> pages;
    bool showsAll = false;
    std::string search; ///< While it is set, only the rows that match show, folded or not.
    /// Fields that were shown for being set. They stay, so that none vanishes under the mouse.
    std::set<std::string> kept;

    /// Unfolds and turns pages so that the row at `pointer` will be there.
    void uncover(View object, const std::string& pointer);
};

inline constexpr std::size_t formPageSize = 20;

/// The rows that all of `objects` have. relevance.h decides which fields show, and sections.h
/// where.
std::vector<FormRow> buildForm(const model::Project& project, std::span<const ObjectId> objects,
                               FormState& state);

/// Whether `inner` is `outer`, or points into it.
bool pointsInto(std::string_view inner, std::string_view outer);
/// The pointer of the value at `path` from `object`.
std::string pointerAlong(View object, std::span<const std::size_t> path);
/// A few words that tell an object from its siblings: its name, or what it refers to.
std::string summaryOf(View object);

} // namespace waza::edit
