#pragma once

#include "core/base/fields.h"
#include "core/model/character/handler.h"

namespace waza::model {

enum class StatusFlag : std::uint8_t { Invulnerable, Armor, Guard, IgnoreTeam, PassThrough };

struct Modifier : Object {
    std::string variable;
    Expression add;
    Expression scale;
};

struct Status : Object {
    std::string name;
    std::vector<StatusFlag> flags;
    Expression frames;
    Expression maxStacks;
    Expression period;
    std::vector<Expression> each;
    std::vector<Modifier> modifiers;
    std::vector<Handler> handlers;
};

/// `Invulnerable`, `Armor` and `Guard`. A project's own status of such a name replaces it.
const std::vector<Status>& builtInStatuses();

Choices choicesOf(StatusFlag flag);
void describe(Fields<Modifier>& fields);
void describe(Fields<Status>& fields);

} // namespace waza::model
