#pragma once

#include "core/expr/program.h"

#include <array>
#include <optional>
#include <span>

namespace waza::expr {

/// The kinds of thing that a name in an expression can name.
enum class Space : std::uint8_t {
    Variable,    ///< `hp`
    State,       ///< `state == idle`
    Status,      ///< `has(Ghost)`
    Window,      ///< `window(combo)`
    Skill,       ///< `ready(slash)`
    Event,       ///< `send(go)`
    SkillData,   ///< `skill.damage`
    EventField,  ///< `event.charge`
    TargetValue, ///< `target.hp`
    TargetState, ///< `target.state == idle`
    SourceValue, ///< `source.power`
    OtherValue,  ///< `other.hp`
    OwnerValue,  ///< `owner.hp`
    Constant,    ///< `const.gravity`
    Tag,         ///< `tagged(fire)`
    Input,       ///< `held(jump)`
    Cooldown,    ///< `cooldown(slash)`: a skill, which the unit need not have.
    Party,       ///< `set_target(other)`
};

/// A name or a function that needs no declaration.
struct BuiltIn {
    std::string_view name;
    std::string_view usage; ///< As the manual writes it: `clamp(x, least, most)`.
    std::string_view help;
    Op op = Op::Constant;
    ValueType type = ValueType::Number;
    int arguments = 0;             ///< 0 for a plain name.
    std::optional<Space> argument; ///< Set where its one argument is a name.
    bool isReserved = false;       ///< A project's variable cannot shadow it.
};

std::span<const BuiltIn> builtIns();
const BuiltIn* findBuiltIn(std::string_view name, bool isCall);

/// A word that can stand before a dot, or a function that is a whole action.
struct Keyword {
    std::string_view name;
    std::string_view usage;
    std::string_view help;
    Space space; ///< Variable where a command's arguments are amounts.
    Action::Kind does = Action::Kind::Assign;
    int leastArguments = 1;
    int mostArguments = 1;
};

/// `skill`, `event`, `target` and the like. `waza.NAME` is apart: it reaches a built-in.
std::span<const Keyword> qualifiers();
/// `add`, `remove`, `send` and the like.
std::span<const Keyword> commands();
/// The words for a Party, in its order.
inline constexpr std::array<std::string_view, 3> parties{"none", "other", "owner"};
const Keyword* findKeyword(std::span<const Keyword> keywords, std::string_view name);

} // namespace waza::expr
