#pragma once

#include "core/recording/input_log.h"

#include <QString>

namespace waza::editor {

/// What a game did, or is doing: the editor's own copy, which nothing here can change.
struct GameSession {
    QString name;
    /// Before the input log's first tick. Its bundle has one scenario, which only gives the arena.
    World start;
    std::shared_ptr<recording::InputLog> inputLog;
    bool isLive = false;        ///< The input log still grows.
    bool isOfOtherData = false; ///< Than the project's, when it began.
    bool isOfEarlierRules = false;
};

} // namespace waza::editor
