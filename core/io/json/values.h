#pragma once

#include "core/base/fields.h"
#include "core/io/json/json.h"

#include <functional>

// JSON to and from any type that has a field table.
namespace waza::io {

struct ReadOptions {
    std::string file; ///< For the places of diagnostics.
    int fps = 60;     ///< Turns `time` into frames.
    /// Where given, each object gets the next id, and diagnostics name their object.
    ObjectId* lastId = nullptr;
    /// Keys of the outermost object that the caller sees to: they are never unknown or missing.
    std::vector<std::string_view> handledKeys;
    /// Reads a Shared that is given as a path. Where it returns false, the list goes without it.
    std::function<bool(const std::string& path, const Place& place, Slot shared)> readEntry;
};

struct WriteOptions {
    bool omitsEditorOnly = false;
    int secondsAtFps = 0; ///< Above 0, each keyframe has `time` beside `frame`.
    /// The JSON of a list of Shared values, where they are not to be inline.
    std::function<Value(const Field& list)> writeEntries;
};

/// Reads `json` into `target`, which has its defaults, and reports every fault. A field with a
/// fault keeps its default.
void readValue(const Value& json, Slot target, Diagnostics& diagnostics,
               const ReadOptions& options = {});

/// Leaves out the fields that are not set, but for those that are always written.
Value writeValue(View value, const WriteOptions& options = {});

/// Parses `text` and reads it into `target`.
Diagnostics readText(std::string_view text, Slot target, const ReadOptions& options = {});

template <class T> std::string toText(const T& value) {
    return formatJson(writeValue(viewOf(value)));
}

/// Has no value where there are errors. Its objects have no ids.
template <class T> Result<T> fromText(std::string_view text) {
    Result<T> result{T{}, {}};
    result.diagnostics = readText(text, slotOf(*result));
    if (hasErrors(result.diagnostics)) {
        result.value.reset();
    }
    return result;
}

} // namespace waza::io
