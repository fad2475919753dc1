#pragma once

#include "core/edit/objects.h"
#include "core/model/inheritance.h"

#include <algorithm>
#include <set>

// What writing overrides and telling their origin both look up.
namespace waza::edit {

inline std::set<ObjectId> objectIdsIn(View value) {
    std::set<ObjectId> ids;
    forEachObject(value, [&](View each) { ids.insert(each.object()->id); });
    return ids;
}

template <class T> const T* withThisId(const std::vector<T>& list, ObjectId id) {
    const auto found = std::ranges::find(list, id, &T::id);
    return found == list.end() ? nullptr : &*found;
}

template <class T> bool areEqual(const T& a, const T& b) {
    return sameValue(viewOf(a), viewOf(b));
}

/// The part of an object that can name a base: its hit if it has one, or else itself.
template <class ViewOrSlot> ViewOrSlot derivingPartOf(ViewOrSlot object) {
    const Field* hit = object.type().field("hit");
    return hit != nullptr && hit->type == &typeOf<model::Hit>() ? object[*hit] : object;
}

/// Calls `visit` with the object's hit if that has a preset, or with the object if it is a skill
/// with a base.
template <class Visit>
void ifDerived(const model::Project& project, ObjectId object, const Visit& visit) {
    const std::optional<View> found = findObject(project, object);
    if (!found || model::baseNameOf(derivingPartOf(*found)).empty()) {
        return;
    }
    const View part = derivingPartOf(*found);
    if (&part.type() == &typeOf<model::Hit>()) {
        visit(part.as<model::Hit>());
    } else if (&part.type() == &typeOf<model::Skill>()) {
        visit(part.as<model::Skill>());
    }
}

} // namespace waza::edit
