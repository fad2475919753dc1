#pragma once

#include "core/recording/tape.h"

#include <QString>

namespace waza::editor {

/// What a game did, or is doing: the editor's own copy, which nothing here can change.
struct Footage {
    QString name;
    /// Before the tape's first tick. Its bundle has one scenario, which only gives the arena.
    World start;
    std::shared_ptr<recording::Tape> tape;
    bool isLive = false;        ///< The tape still grows.
    bool isOfOtherData = false; ///< Than the project's, when it began.
    bool isOfEarlierRules = false;
};

} // namespace waza::editor
