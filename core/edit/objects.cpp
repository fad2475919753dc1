#include "core/edit/objects.h"

#include "core/edit/symbols/next_name.h"

#include <algorithm>
#include <array>
#include <deque>
#include <set>

namespace waza::edit {
namespace {

/// Only records and containers do.
bool mayHoldObjects(const Type& type) {
    return type.kind >= Kind::Record && !type.isTuple &&
           (type.element == nullptr || mayHoldObjects(*type.element));
}

/// Moves the ids of the objects in `value` from `wanted` to `found`.
void search(View value, std::set<ObjectId>& wanted, Path& path, std::map<ObjectId, Path>& found) {
    if (const Object* object = value.object(); object != nullptr && wanted.erase(object->id) > 0) {
        found.emplace(object->id, path);
    }
    const bool isRecord = value.kind() == Kind::Record;
    for (std::size_t i = 0, size = value.size(); i < size && !wanted.empty(); ++i) {
        if (!isRecord || mayHoldObjects(*value.type().fields[i].type)) {
            path.push_back(i);
            search(value[i], wanted, path, found);
            path.pop_back();
        }
    }
}

bool leadsTo(View value, const Path& path, ObjectId id) {
    for (const std::size_t child : path) {
        if (child >= value.size()) {
            return false;
        }
        value = value[child];
    }
    return value.object() != nullptr && value.object()->id == id;
}

/// The project's entries, as the first two steps of a path, by their ids. Loading numbers what an
/// entry holds right after the entry itself.
std::vector<std::pair<ObjectId, std::array<std::size_t, 2>>> entriesById(View project) {
    std::vector<std::pair<ObjectId, std::array<std::size_t, 2>>> entries;
    for (std::size_t field = 0; field < project.size(); ++field) {
        const View list = project[field];
        for (std::size_t i = 0; list.kind() == Kind::List && i < list.size(); ++i) {
            const View entry = list[i].kind() == Kind::Shared ? list[i][0] : list[i];
            if (entry.object() != nullptr) {
                entries.push_back({entry.object()->id, {field, i}});
            }
        }
    }
    std::ranges::sort(entries);
    return entries;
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

/// The last few entries in which this thread found something. A new object is likely to be in one.
std::deque<Path>& recentEntries() {
    thread_local std::deque<Path> entries;
    return entries;
}

void noteEntryOf(const Path& path) {
    constexpr std::size_t mostRecent = 8;
    std::deque<Path>& recent = recentEntries();
    const auto isSame = [&](const Path& each) { return each[0] == path[0] && each[1] == path[1]; };
    if (path.size() >= 2 && std::ranges::none_of(recent, isSame)) {
        recent.emplace_front(path.begin(), path.begin() + 2);
        recent.resize(std::min(recent.size(), mostRecent));
    }
}

/// Of an id that stands twice, it gives either path.
std::map<ObjectId, Path> anyPathsOf(const model::Project& project, std::span<const ObjectId> ids) {
    // Panels ask for the same few objects again and again. A path from here is only a guess, which
    // is checked, so it does not matter which project it was found in.
    constexpr std::size_t mostRemembered = 20'000;
    thread_local std::map<ObjectId, Path> remembered;

    const View whole = viewOf(project);
    std::map<ObjectId, Path> found;
    std::set<ObjectId> wanted;
    std::set<Path> likely;
    for (const ObjectId id : ids) {
        const auto last = remembered.find(id);
        if (last != remembered.end() && leadsTo(whole, last->second, id)) {
            found.insert(*last);
        } else if (id != 0) {
            wanted.insert(id);
            if (last != remembered.end() && last->second.size() > 2) {
                likely.emplace(last->second.begin(), last->second.begin() + 2);
            }
        }
    }
    if (wanted.empty()) {
        return found;
    }
    const auto entries = entriesById(whole);
    for (const ObjectId id : wanted) {
        const auto after = std::ranges::partition_point(
            entries, [&](const auto& entry) { return entry.first <= id; });
        if (after != entries.begin()) {
            likely.emplace((after - 1)->second.begin(), (after - 1)->second.end());
        }
    }
    likely.insert(recentEntries().begin(), recentEntries().end());
    for (Path path : likely) {
        if (!wanted.empty() && path[1] < whole[path[0]].size()) {
            search(viewAt(project, path), wanted, path, found);
        }
    }
    Path path;
    search(whole, wanted, path, found);
    if (remembered.size() > mostRemembered) {
        remembered.clear();
    }
    for (const auto& [id, its] : found) {
        remembered[id] = its;
    }
    return found;
}

} // namespace

std::map<ObjectId, Path> pathsOf(const model::Project& project, std::span<const ObjectId> ids) {
    std::map<ObjectId, Path> found = anyPathsOf(project, ids);
    if (found.size() == 1) {
        noteEntryOf(found.begin()->second);
    }
    // withInherited() puts a flattened derived character first, and what it inherits is to be found
    // there.
    const Type& type = typeOf<model::Project>();
    Path first{static_cast<std::size_t>(type.field("characters") - type.fields.data()), 0};
    std::set<ObjectId> inLater;
    for (const auto& [id, path] : found) {
        if (path.size() > 2 && path[0] == first[0] && path[1] > 0) {
            inLater.insert(id);
        }
    }
    if (!inLater.empty()) {
        std::map<ObjectId, Path> inFirst;
        search(viewAt(project, first), inLater, first, inFirst);
        inFirst.merge(found);
        return inFirst;
    }
    return found;
}

std::optional<Path> pathOf(const model::Project& project, ObjectId id) {
    std::map<ObjectId, Path> found = pathsOf(project, std::span(&id, 1));
    return found.empty() ? std::nullopt : std::optional(std::move(found.begin()->second));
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
    // Counting on changes only the digits at its end.
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::set<std::string_view> used;
    std::ranges::copy_if(taken, std::inserter(used, used.end()),
                         [&](const std::string& each) { return each.starts_with(stem); });
    std::string name = wanted;
    while (used.contains(name)) {
        name = nextName(name);
    }
    return name;
}

std::string nameAfter(const std::vector<std::string>& names, const std::string& current) {
    if (names.empty()) {
        return current;
    }
    const auto found = std::ranges::find(names, current);
    return found == names.end() || found + 1 == names.end() ? names.front() : *(found + 1);
}

} // namespace waza::edit
