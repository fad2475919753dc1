#pragma once

#include "core/base/message.h"

namespace waza::search {

inline constexpr Message unknownScenario{Severity::Error, "unknown-scenario",
                                         "unknown scenario '{0}'"};
inline constexpr Message infiniteCombo{Severity::Warning, "infinite-combo",
                                       "'{0}' has an infinite on '{1}': {2}"};
inline constexpr Message softLock{Severity::Warning, "soft-lock",
                                  "'{0}' can get into the state '{1}', and never leave it"};
inline constexpr Message lostControl{
    Severity::Warning, "soft-lock",
    "'{0}' can get into the state '{1}', and never respond to input again"};
inline constexpr Message leftArena{Severity::Warning, "out-of-arena",
                                   "'{0}' can leave the arena of '{1}', in the state '{2}'"};

} // namespace waza::search
