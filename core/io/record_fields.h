#pragma once

#include "core/base/type.h"

#include <map>

namespace waza::io {

inline constexpr std::string_view metaKey = "meta";
inline constexpr std::string_view secondsKey = "time";
/// Tells a text editor where the schema is. It is kept, with no warning.
inline constexpr std::string_view schemaKey = "$schema";

/// The fields of records as their JSON objects have them: each spliced one replaced by its own.
class RecordFields {
public:
    /// They index a View or Slot of the record itself. Valid while this is.
    const std::vector<Field>& of(const Type& record);

private:
    std::map<const Type*, std::vector<Field>> known_;
};

/// Whether a field of `record` has its default.
bool hasDefault(View record, const Field& field);

/// Whether the field holds the path of an image or a sound.
bool isAssetPath(const Field& field);

} // namespace waza::io
