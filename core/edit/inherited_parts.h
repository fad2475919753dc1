#pragma once

#include "core/edit/objects.h"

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

inline View defaultOf(const Type& record, const Field& field) {
    return View(record, record.defaults)[field];
}

/// The object's hit, if that names a preset.
inline const model::Hit* presetHitOf(const model::Project& project, ObjectId object) {
    const std::optional<View> found =
        project.hitPresets.empty() ? std::nullopt : findObject(project, object);
    const Field* field = found ? found->type().field("hit") : nullptr;
    if (field == nullptr || field->type != &typeOf<model::Hit>()) {
        return nullptr;
    }
    const auto& hit = (*found)[*field].as<model::Hit>();
    return hit.preset.empty() ? nullptr : &hit;
}

inline Slot openHit(model::Project& project, ObjectId object) {
    const Slot owner = *openObject(project, object);
    return owner[*owner.type().field("hit")];
}

} // namespace waza::edit
