#pragma once

#include "core/model/project.h"

#include <algorithm>
#include <functional>
#include <map>
#include <span>

// Finds and changes any object of a project by its id.
namespace waza::edit {

/// The child to take at each step down from the project, as View and Slot number them.
using Path = std::vector<std::size_t>;

std::optional<Path> pathOf(const model::Project& project, ObjectId id);
/// Those that are gone are left out.
std::map<ObjectId, Path> pathsOf(const model::Project& project, std::span<const ObjectId> ids);
View viewAt(const model::Project& project, std::span<const std::size_t> path);
/// Copies what the path passes through and another project shares.
Slot slotAt(model::Project& project, std::span<const std::size_t> path);

std::optional<View> findObject(const model::Project& project, ObjectId id);
std::optional<Slot> openObject(model::Project& project, ObjectId id);

/// Null where the id is gone, or is that of another type.
template <class T> const T* find(const model::Project& project, ObjectId id) {
    const std::optional<View> found = findObject(project, id);
    return found && &found->type() == &typeOf<T>() ? &found->as<T>() : nullptr;
}

/// As find(), where the list is known: it does not walk through all that lies before the list.
template <class List> auto findIn(const List& list, ObjectId id) {
    const auto found =
        std::ranges::find(list, id, [](const auto& each) { return model::unshared(each)->id; });
    return found == list.end() ? nullptr : model::unshared(*found);
}

/// As find(), to change it. The pointer is good until the project is next copied.
template <class T> T* open(model::Project& project, ObjectId id) {
    const std::optional<Slot> found = openObject(project, id);
    return found && &found->type() == &typeOf<T>() ? &found->as<T>() : nullptr;
}

/// The object itself, or the nearest one that holds it, of the given type. Null if there is none.
const void* findOwner(const model::Project& project, ObjectId id, const Type& type);

template <class T> const T* findOwner(const model::Project& project, ObjectId id) {
    return static_cast<const T*>(findOwner(project, id, typeOf<T>()));
}

/// The part of an object that holds its `name`: a projectile's chain, or else itself.
template <class ViewOrSlot> ViewOrSlot namedPartOf(ViewOrSlot object) {
    const Field* chain = object.type().field("chain");
    return chain == nullptr ? object : object[*chain];
}

void forEachObject(View value, const std::function<void(View)>& visit);

/// Takes the objects out of the lists, maps and optionals that hold them.
void removeObjects(model::Project& project, std::span<const ObjectId> ids);

/// `wanted`, or else the first that is not taken as nextName() counts on from it.
std::string freeName(const std::string& wanted, const std::vector<std::string>& taken);

/// The name after `current`, going round; the first where `current` is none of them. With no names,
/// it is `current`.
std::string nameAfter(const std::vector<std::string>& names, const std::string& current);

} // namespace waza::edit
