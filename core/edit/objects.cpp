#include "core/edit/objects.h"

#include <algorithm>
#include <set>

namespace waza::edit {
namespace {

bool search(View value, ObjectId id, Path& path) {
    if (const Object* object = value.object(); object != nullptr && object->id == id) {
        return true;
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        path.push_back(i);
        if (search(value[i], id, path)) {
            return true;
        }
        path.pop_back();
    }
    return false;
}

void collectRemovable(View value, const std::set<ObjectId>& ids, Path& path,
                      std::vector<Path>& found) {
    for (std::size_t i = 0; i < value.size(); ++i) {
        const View child = value[i];
        const Object* object = (child.kind() == Kind::Shared ? child[0] : child).object();
        path.push_back(i);
        if (value.type().erase != nullptr && object != nullptr && ids.contains(object->id)) {
            found.push_back(path);
        } else {
            collectRemovable(child, ids, path, found);
        }
        path.pop_back();
    }
}

} // namespace

std::optional<Path> pathOf(const model::Project& project, ObjectId id) {
    Path path;
    return id != 0 && search(viewOf(project), id, path) ? std::optional(path) : std::nullopt;
}

View viewAt(const model::Project& project, std::span<const std::size_t> path) {
    View value = viewOf(project);
    for (const std::size_t child : path) {
        value = value[child];
    }
    return value;
}

Slot slotAt(model::Project& project, std::span<const std::size_t> path) {
    Slot value = slotOf(project);
    for (const std::size_t child : path) {
        value = value[child];
    }
    return value;
}

std::optional<View> findObject(const model::Project& project, ObjectId id) {
    const std::optional<Path> path = pathOf(project, id);
    return path ? std::optional(viewAt(project, *path)) : std::nullopt;
}

std::optional<Slot> openObject(model::Project& project, ObjectId id) {
    const std::optional<Path> path = pathOf(project, id);
    return path ? std::optional(slotAt(project, *path)) : std::nullopt;
}

const void* findOwner(const model::Project& project, ObjectId id, const Type& type) {
    for (Path path = pathOf(project, id).value_or(Path()); !path.empty(); path.pop_back()) {
        if (const View value = viewAt(project, path); &value.type() == &type) {
            return value.address();
        }
    }
    return nullptr;
}

void forEachObject(View value, const std::function<void(View)>& visit) {
    if (value.object() != nullptr) {
        visit(value);
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        forEachObject(value[i], visit);
    }
}

void removeObjects(model::Project& project, std::span<const ObjectId> ids) {
    Path path;
    std::vector<Path> found;
    collectRemovable(viewOf(project), {ids.begin(), ids.end()}, path, found);
    // From the back, so that the paths still to come stay right.
    std::ranges::reverse(found);
    for (const Path& each : found) {
        slotAt(project, std::span(each).first(each.size() - 1)).erase(each.back());
    }
}

std::string freeName(const std::string& wanted, const std::vector<std::string>& taken) {
    const std::set<std::string_view> used(taken.begin(), taken.end());
    std::string name = wanted;
    for (int number = 2; used.contains(name); ++number) {
        name = wanted + '_' + std::to_string(number);
    }
    return name;
}

} // namespace waza::edit
