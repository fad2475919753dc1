#pragma once

#include "core/model/project.h"

// Renames what has a name, and finds where the name is used.
namespace waza::edit {

/// Anything that fields and expressions can name.
struct Symbol {
    Referent kind = Referent::None;
    std::string name;
    /// The character of a state or variable, the skill of a window or data key, the scenario of a
    /// unit, the sheet of a sprite. 0 for the rest, which belong to the whole project.
    ObjectId owner = 0;
};

/// What the object's `name` defines. Nothing for a transition, a track or the like.
std::optional<Symbol> symbolOf(const model::Project& project, ObjectId id);

/// Changes the name, and every reference to it. Returns why not, and then changes nothing.
///
/// Where one reference means several things, they are renamed together: the state `idle` of two
/// characters that share a skill with a keyframe for it, or the windows that one condition asks
/// for.
Diagnostics rename(model::Project& project, const Symbol& symbol, const std::string& newName);

/// As above, for any object with a `name`. The references stay where another object still answers
/// to the old name, as one Window clip of several does.
Diagnostics rename(model::Project& project, ObjectId id, const std::string& newName);

/// The references, in the file's order. Each has its object and field, and a span in an expression.
std::vector<Place> findUsages(const model::Project& project, const Symbol& symbol);
std::vector<Place> findUsages(const model::Project& project, ObjectId id);

} // namespace waza::edit
