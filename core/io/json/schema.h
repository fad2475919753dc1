#pragma once

#include "core/base/type.h"

namespace waza::io {

/// `project`, `timeline`, and the kinds of file that a project lists: `skill`, `character` and so
/// on.
std::vector<std::string> schemaKinds();

/// JSON Schema, draft 7, for one of schemaKinds(). With none, it tells them apart by their keys.
///
/// It describes files as Waza writes them, and is stricter than the reader.
std::string schemaText(std::string_view kind = {});

/// A record that has its own JSON form, under a name that no other has.
struct NamedRecord {
    std::string name;
    const Type* type = nullptr;
};

/// `root` and all the records inside it, each once, in the order in which they are first met.
std::vector<NamedRecord> recordsIn(const Type& root);

/// What a field is where a file leaves it out, unless that is nothing or the field is required.
std::optional<Value> defaultOf(const Type& record, const Field& field);

} // namespace waza::io
