#pragma once

#include "core/base/translation.h"
#include "editor/document/text.h"

namespace waza::editor {

/// A label, a unit, a help text or a track type from the core's tables, in the user's language.
inline QString tableText(std::string_view english) {
    return fromUtf8(translated(english));
}

} // namespace waza::editor
