#pragma once

#include <QString>

namespace waza::editor {

/// How long a WAV file plays, from its header. 0 where it is missing or no WAV.
double wavSeconds(const QString& path);

} // namespace waza::editor
