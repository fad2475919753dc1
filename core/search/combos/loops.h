#pragma once

#include "core/search/combos/referee.h"

namespace waza::search {

/// A combo as it is played: from a start, tick by tick. Its commands are not spelled out yet.
struct Line {
    Start start;
    Inputs inputs;
    Tally tally; ///< With the damage of statuses, until the victim escapes.
    /// Of an infinite: the last so many of `inputs` can be repeated for ever.
    int loopTicks = 0;
};

inline bool hasCommands(const Inputs& inputs) {
    return std::ranges::any_of(inputs, [](const Input& input) { return input.command >= 0; });
}

/// For inputs that are spelled out. False where the combo ends before they do.
bool playOn(Referee& referee, World& world, std::span<const Input> inputs, Tally& tally);

/// Plays the inputs, spelled out, from the start. None where the combo ends before they do.
std::optional<World> replay(Referee& referee, const Start& start, const Inputs& inputs,
                            Tally& tally);

/// Repeats the last `lapTicks` of the inputs until the fight is, on every count that can matter, as
/// it was after an earlier lap. None if the combo ends first, or it does not settle.
std::optional<Line> proveLoop(Referee& referee, const Start& start, Inputs inputs, int lapTicks);

} // namespace waza::search
