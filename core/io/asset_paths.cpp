#include "core/io/asset_paths.h"

#include "core/io/files.h"
#include "core/io/record_fields.h"

#include <algorithm>

namespace waza::io {
namespace {

using PathChange = std::function<std::string(const std::string&)>;

bool mayHoldAssets(const Type& type) {
    return std::ranges::any_of(type.fields,
                               [](const Field& field) {
                                   return isAssetPath(field) || mayHoldAssets(*field.type);
                               }) ||
           std::ranges::any_of(type.alternatives,
                               [](const Alternative& each) { return mayHoldAssets(*each.type); }) ||
           (type.element != nullptr && mayHoldAssets(*type.element));
}

/// Steps only into what may hold a path, so that the rest stays shared.
void changePathsIn(Slot value, bool isPath, const PathChange& change) {
    if (value.kind() == Kind::Text) {
        if (auto& path = value.as<std::string>(); isPath && !path.empty()) {
            path = change(path);
        }
    } else if (isPath || mayHoldAssets(value.type())) {
        for (std::size_t i = 0; i < value.size(); ++i) {
            const bool isRecord = value.kind() == Kind::Record;
            changePathsIn(value[i], isRecord ? isAssetPath(value.type().fields[i]) : isPath,
                          change);
        }
    }
}

} // namespace

void changeAssetPaths(model::Project& project, const PathChange& change) {
    changePathsIn(slotOf(project), false, change);
}

std::string rebased(const std::string& path, const std::filesystem::path& from,
                    const std::filesystem::path& to) {
    return resolved(from) == resolved(to) ? path : relativePath(from / pathFromUtf8(path), to);
}

} // namespace waza::io
