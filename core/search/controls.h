#pragma once

#include "core/model/scenario.h"
#include "core/runtime/world/unit_ref.h"

#include <set>

// What a player can do with a character, and how that reaches a world.
namespace waza::search {

using compiled::Index;
using compiled::none;

/// A bit for each of Controls::buttons.
using Buttons = std::uint64_t;

/// A player's hands on one tick.
struct Input {
    Buttons pressed = 0;
    Buttons held = 0; ///< Down since an earlier tick.
    std::int8_t x = 0;
    std::int8_t y = 0;
    bool isRelative = false;   ///< `x` is 1 for forward, and not for right.
    std::int16_t command = -1; ///< In the character's commands: the one that this tick completes.

    bool acts() const { return pressed != 0 || command >= 0; }
    friend bool operator==(const Input&, const Input&) = default;
};

/// One for each tick, from tick 0.
using Inputs = std::vector<Input>;

struct Button {
    enum class Kind : std::uint8_t {
        Input,    ///< One of the character's `inputs`.
        Event,    ///< It only sends its event.
        Variable, ///< It gives a variable a value while it is down.
    };

    Kind kind = Kind::Input;
    std::string text;
    Name name;
    Name release;
    Index column = none;
    Fixed value;
};

struct Axis {
    std::string text;
    Index column = none;
    Fixed negative; ///< Each is 0 where the stick does not go that way.
    Fixed positive;

    Fixed at(int sign) const { return sign < 0 ? negative : (sign > 0 ? positive : Fixed()); }
};

/// A character's `inputs`, `axes` and commands, and the project's controls that it has a use for.
/// Where there are none of those, its player has the events that only a game can send it.
class Controls {
public:
    /// `sharedEvents` are debug::sharedEventsOf() the project.
    Controls(const compiled::Project& project, const compiled::Character& of,
             const std::set<std::string>& sharedEvents);

    /// Whether the character has a player at all.
    bool isSteered() const;
    /// The button that sends this event as it is pressed, or none.
    Index buttonOf(Name event) const;
    /// Whether a press, a release or a command sends it.
    bool sends(Name event) const;

    /// Gives the unit what has changed. With a `script`, that gets the same as steps. A command is
    /// only given by its steps: see spelledOut(). Presses aim at `aim`, if there is one.
    void give(const runtime::UnitRef& self, const Input& input, std::optional<Point> aim,
              std::vector<model::Step>* script = nullptr) const;

    /// The same inputs, with the directions and buttons of each command laid over the ticks that
    /// lead up to it.
    Inputs spelledOut(Inputs inputs) const;
    /// The most ticks that this takes before a command's own.
    int longestCommand() const;

    const compiled::Character* character;
    std::vector<Button> buttons; ///< At most 64.
    Axis x, y;
    bool aims = false; ///< Some skill or expression follows the aim point.

private:
    /// Each notes what it gives in `step`, if there is one.
    void steer(const runtime::UnitRef& self, const Input& input, model::Step* step) const;
    void press(const runtime::UnitRef& self, const Input& input, model::Step* step) const;
    void addControls(const compiled::Project& project);
    Inputs inputsOf(const compiled::Command& command) const;

    /// By command, up to the tick that completes it. The stick counts only where it is relative.
    std::vector<Inputs> spellings_;
};

constexpr Buttons bitOf(Index button) {
    return Buttons{1} << button;
}

/// Whether the state plays nothing that ends, and neither a hit nor `*` leads to it.
bool isLingering(const compiled::Character& character, Index state);

/// Whether a transition or a handler of the character answers the event.
bool listensTo(const compiled::Character& character, Name event);

} // namespace waza::search
