#pragma once

#include "core/debug/explain/phrase.h"
#include "core/model/project.h"

namespace waza::debug {

/// When play is to stop. It goes by names, so that it outlasts the ids of one loading.
struct Breakpoint {
    enum class Kind : std::uint8_t {
        Enter,      ///< name: a state or group of `character`.
        Leave,      ///< As Enter.
        Transition, ///< name: its route in `character`; number: which of those with that route.
        Frame,      ///< name: a skill; number: the frame.
        Hit,        ///< name: the skill that lands it, or empty for any.
        Change,     ///< name: a variable, or any expression.
        Truth,      ///< name: an expression. It stops on turning true.
    };

    Kind kind = Kind::Enter;
    std::string character;
    std::string name;
    int number = 0;
    std::string unit;      ///< Empty for any. Either side of a hit counts.
    std::string condition; ///< Read on the unit after the tick.
    int fromHit = 1;       ///< The earlier times pass. They are counted from tick 0.
    bool isEnabled = true;
    /// The state, transition, skill, keyframe or clip that it follows through edits. Never saved.
    ObjectId anchor = 0;

    friend bool operator==(const Breakpoint&, const Breakpoint&) = default;
};

/// On entering a state, on a transition, or on the first frame of a keyframe, clip or skill.
std::optional<Breakpoint> breakpointOn(const model::Project& project, ObjectId object);

/// Takes its names and frame from its anchor, or where that is gone, an anchor from its names.
void reanchor(Breakpoint& breakpoint, const model::Project& project);
/// It names a state, transition or skill that the project lacks.
bool isAdrift(const Breakpoint& breakpoint);

/// Null where the character has no such transition.
const model::Transition* transitionOf(const Breakpoint& breakpoint,
                                      const model::Character& character);

Phrase describe(const Breakpoint& breakpoint);

} // namespace waza::debug
