#pragma once

#include "core/compile/tables.h"
#include "core/recording/recording_file.h"
#include "editor/document/game_session.h"

namespace waza::editor {

/// A session that plays on the first of `own` that is the recording's very data, so that the
/// panels know its states and clips; or else on the data inside it. Any of `own` may be null.
Result<GameSession> sessionOf(recording::Recording recording, const QString& name,
                              std::initializer_list<const compiled::Project*> own);

} // namespace waza::editor
