#pragma once

#include "core/model/geometry.h"

namespace waza::model {

enum class PushDirection : std::uint8_t { Facing, Away, Aim, Target };
enum class Side : std::uint8_t { Enemies, Allies, Self };
enum class GuardHeight : std::uint8_t { High, Low, Overhead };
enum class Pick : std::uint8_t { Nearest, Weakest };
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
    PushDirection direction = PushDirection::Facing;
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
    std::string preset;
    std::vector<Side> affects;
    std::vector<std::string> tags;
    Expression when;
    Expression heal;
    bool flinch = true;
    bool unblockable = false;
    std::vector<Expression> attackerActions;
    std::vector<Expression> victimActions;
    GuardHeight guardHeight = GuardHeight::High;
    Expression maxVictims;
    Pick pick = Pick::Nearest;
    WrittenDefaults writtenDefaults;
};

struct HitPreset : Object {
    std::string name;
    Hit hit;
};

Choices choicesOf(PushDirection direction);
Choices choicesOf(Victims victims);
Choices choicesOf(Side side);
Choices choicesOf(GuardHeight height);
Choices choicesOf(Pick pick);
void describe(Fields<Push>& fields);
void describe(Fields<Launch>& fields);
void describe(Fields<Hit>& fields);
void describe(Fields<HitPreset>& fields);

} // namespace waza::model
