#pragma once

#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "waza/diagnostic.h"

namespace waza::editor {

inline QIcon severityIcon(Severity severity) {
    return severity == Severity::Error ? icon(QStringLiteral("error"), colors().error)
                                       : icon(QStringLiteral("warning"), colors().warning);
}

} // namespace waza::editor
