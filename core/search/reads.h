#pragma once

#include "core/search/controls.h"

#include <map>

// What a character's expressions read, and so which inputs and counters can matter in a fight.
namespace waza::search {

struct Reads {
    static constexpr unsigned x = 1, y = 2, stick = x | y;
    static constexpr unsigned stateTicks = 4, last = 8, frame = 16, event = 32, heldFor = 64;

    unsigned parts = 0;
    Buttons buttons = 0; ///< Whether they are down.

    bool has(unsigned part) const { return (parts & part) != 0; }
    bool isOfPlayer() const { return has(stick) || buttons != 0; }
    Reads& operator|=(const Reads& other) {
        parts |= other.parts;
        buttons |= other.buttons;
        return *this;
    }
};

class CharacterReads {
public:
    CharacterReads(const compiled::Project& project, const Controls& controls);

    /// What it reads on every tick, in this layer's state and skill, but for its transitions.
    Reads now(const runtime::Layer& layer) const;

    Reads always;
    Reads anywhere;
    std::vector<Reads> inState;    ///< By its groups too.
    std::vector<Reads> onExit;     ///< Likewise.
    std::vector<Reads> toLeave;    ///< By a state's transitions.
    std::vector<Reads> inSkill;    ///< By its bases too.
    std::vector<Reads> conditions; ///< By transition.
    std::vector<Reads> arrivals;   ///< By transition: all that it may read once it is taken.
    /// By skill: it loops, and all its frames are alike to a fight.
    std::vector<bool> isSteady;
};

/// The values outside which no expression tells one from another. An end is Fixed::max(), or its
/// negative, where every value on that side may matter.
struct Range {
    Fixed least;
    Fixed most;
    friend bool operator==(const Range&, const Range&) = default;
};

/// The Range of each counter and variable.
class Saturation {
public:
    /// Without `countsDamage`, what only decides the damage of hits is not read.
    Saturation(const compiled::Project& project,
               const std::vector<const compiled::Character*>& cast, bool countsDamage);

    /// None for one that nothing reads.
    std::optional<Range> of(Name name) const;

private:
    std::map<Name, Range> limits_;
};

/// These characters, and all that they can summon.
std::vector<const compiled::Character*> castOf(const compiled::Project& project,
                                               std::vector<const compiled::Character*> leads);

} // namespace waza::search
