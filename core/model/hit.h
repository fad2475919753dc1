#pragma once

#include "core/model/geometry.h"

namespace waza::model {

enum class PushDirection : std::uint8_t { Facing, Away };
enum class Victims : std::uint8_t { Any, Grounded, Airborne };

struct Push : Object {
    Expression distance;
    Expression frames;
    Ease ease = Ease::Linear;
    PushDirection direction = PushDirection::Facing;
};

struct Launch : Object {
    Expression up;
    Expression forward;
};

/// What a hit box, a Strike or a projectile does to its victim.
struct Hit {
    Expression damage;
    Expression stun;
    Expression stop;
    Expression priority;
    std::string group;
    std::string reaction;
    std::string status;
    Victims only = Victims::Any;
    std::optional<Push> push;
    std::optional<Launch> launch;
    Expression juggle;
    Expression chip;
    Expression guardStun;
    std::optional<Push> guardPush;
    std::string effect;
    std::string sound;
};

Choices choicesOf(PushDirection direction);
Choices choicesOf(Victims victims);
void describe(Fields<Push>& fields);
void describe(Fields<Launch>& fields);
void describe(Fields<Hit>& fields);

} // namespace waza::model
