#pragma once

#include "core/model/inheritance.h"

#include <functional>
#include <optional>
#include <set>

// Editing what a character has from its base, and a hit from its preset.
//
// An object keeps its id as it is overridden or reverted: the one that it hides takes another. So a
// selection, a drag and half-typed text all outlast the change.
namespace waza::edit {

/// What is being looked at: the open character, and objects that may be its own or inherited.
struct Viewpoint {
    ObjectId character = 0;
    std::vector<ObjectId> objects;
};

/// Whether the character has this state, transition or part of one from a base.
bool inherits(const model::Project& project, const model::Character& heir, ObjectId object);

/// The project with the objects as they play: the character, if they are its, and hits with their
/// presets. A search by id finds that character before its bases. None where it would be the same.
std::optional<model::Project> withInherited(const model::Project& project, const Viewpoint& view);

/// Applies `change` to withInherited(), and keeps what then differs from the base as overrides. On
/// an error, such as a change that no override can say, the project stays as it was.
Diagnostics editInherited(model::Project& project, const Viewpoint& view,
                          const std::function<Diagnostics(model::Project&)>& change);

/// Tells where the objects of one character come from. The project outlives it.
class Heritage {
public:
    Heritage(const model::Project& project, ObjectId character);

    model::Origin of(ObjectId object) const;
    /// Of a field, or of a map's entry, by its pointer from the object.
    model::Origin of(ObjectId object, const std::string& pointer) const;
    /// The base's state or transition that this one overrides or is. 0 for none.
    ObjectId counterpartOf(ObjectId object) const;
    /// The name of the base or the preset from which the object has fields.
    std::string sourceOf(ObjectId object) const;

    /// These two change `project`, which is a copy of the one that it was made with.
    void revert(model::Project& project, ObjectId object) const;
    void revert(model::Project& project, ObjectId object, const std::string& pointer) const;

private:
    /// None unless `object` is the character, or a state or a transition that its base has too.
    std::optional<View> inheritedAs(ObjectId object) const;

    const model::Project* project_;
    const model::Character* own_ = nullptr; ///< Null unless it has a base.
    model::Character inherited_;
    std::set<ObjectId> inheritedIds_;
};

} // namespace waza::edit
