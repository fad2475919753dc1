// Written by `waza names`. Do not edit it.
#pragma once

#include <waza/name.h>

namespace names {

namespace Characters {
inline constexpr ::waza::Name Boxer = "boxer";
inline constexpr ::waza::Name Hero = "hero";
inline constexpr ::waza::Name Knight = "knight";
inline constexpr ::waza::Name Shade = "shade";
}

namespace Skills {
inline constexpr ::waza::Name Jab = "jab";
inline constexpr ::waza::Name Lunge = "lunge";
inline constexpr ::waza::Name Slash = "slash";
inline constexpr ::waza::Name Slash2 = "slash_2";
inline constexpr ::waza::Name Stand = "stand";
inline constexpr ::waza::Name Volley = "volley";
inline constexpr ::waza::Name Wave = "wave";
inline constexpr ::waza::Name 咒语 = "\345\222\222\350\257\255";
}

namespace Statuses {
inline constexpr ::waza::Name Armor = "Armor";
inline constexpr ::waza::Name Burn = "Burn";
inline constexpr ::waza::Name Ghost = "Ghost";
inline constexpr ::waza::Name Guard = "Guard";
inline constexpr ::waza::Name Hush = "Hush";
inline constexpr ::waza::Name Invulnerable = "Invulnerable";
inline constexpr ::waza::Name Ward = "Ward";
}

namespace Events {
inline constexpr ::waza::Name Attached = "attached";
inline constexpr ::waza::Name Attack = "attack";
inline constexpr ::waza::Name AttackGuarded = "attack_guarded";
inline constexpr ::waza::Name AttackHit = "attack_hit";
inline constexpr ::waza::Name AttackKill = "attack_kill";
inline constexpr ::waza::Name Blown = "blown";
inline constexpr ::waza::Name Cast = "cast";
inline constexpr ::waza::Name Detached = "detached";
inline constexpr ::waza::Name End = "end";
inline constexpr ::waza::Name Fire = "fire";
inline constexpr ::waza::Name Flurry = "flurry";
inline constexpr ::waza::Name GrabBroken = "grab_broken";
inline constexpr ::waza::Name GuardHit = "guard_hit";
inline constexpr ::waza::Name Hit = "hit";
inline constexpr ::waza::Name IncomingHit = "incoming_hit";
inline constexpr ::waza::Name Interrupted = "interrupted";
inline constexpr ::waza::Name Leave = "leave";
inline constexpr ::waza::Name LetGo = "let_go";
inline constexpr ::waza::Name Loop = "loop";
inline constexpr ::waza::Name Parried = "parried";
inline constexpr ::waza::Name Read = "read";
inline constexpr ::waza::Name Special = "special";
inline constexpr ::waza::Name Swing = "swing";
inline constexpr ::waza::Name Tidy = "tidy";
inline constexpr ::waza::Name Zap = "zap";
}

namespace Variables {
inline constexpr ::waza::Name Facing = "facing";
inline constexpr ::waza::Name Heading = "heading";
inline constexpr ::waza::Name Hp = "hp";
inline constexpr ::waza::Name MoveX = "move_x";
inline constexpr ::waza::Name MoveY = "move_y";
inline constexpr ::waza::Name Mp = "mp";
inline constexpr ::waza::Name OnFloor = "on_floor";
inline constexpr ::waza::Name Power = "power";
inline constexpr ::waza::Name Stun = "stun";
inline constexpr ::waza::Name Vx = "vx";
inline constexpr ::waza::Name Vy = "vy";
inline constexpr ::waza::Name X = "x";
inline constexpr ::waza::Name Y = "y";
}

namespace States {
inline constexpr ::waza::Name Attack = "attack";
inline constexpr ::waza::Name Carry = "carry";
inline constexpr ::waza::Name Cast = "cast";
inline constexpr ::waza::Name Dead = "dead";
inline constexpr ::waza::Name Free = "free";
inline constexpr ::waza::Name Hurt = "hurt";
inline constexpr ::waza::Name Idle = "idle";
inline constexpr ::waza::Name Jab = "jab";
inline constexpr ::waza::Name Ready = "ready";
inline constexpr ::waza::Name Recover = "recover";
inline constexpr ::waza::Name Rich = "rich";
inline constexpr ::waza::Name Stuck = "stuck";
inline constexpr ::waza::Name Throw = "throw";
inline constexpr ::waza::Name Waving = "waving";
}

namespace Inputs {
inline constexpr ::waza::Name Attack = "attack";
inline constexpr ::waza::Name Cast = "cast";
inline constexpr ::waza::Name Fire = "fire";
}

namespace Layers {
inline constexpr ::waza::Name Arms = "arms";
inline constexpr ::waza::Name Main = "main";
}

namespace Sounds {
inline constexpr ::waza::Name Tick = "tick";
}

namespace Effects {
inline constexpr ::waza::Name Spark = "spark";
}

namespace TrackTypes {
inline constexpr ::waza::Name Rumble = "rumble";
inline constexpr ::waza::Name Trail = "trail";
}

namespace Windows {
inline constexpr ::waza::Name Chain = "chain";
}

namespace Clips {
inline constexpr ::waza::Name Cut = "cut";
inline constexpr ::waza::Name Wave = "wave";
}

namespace SkillData {
inline constexpr ::waza::Name Damage = "damage";
}

namespace Fields {
inline constexpr ::waza::Name Asks = "asks";
inline constexpr ::waza::Name Calls = "calls";
inline constexpr ::waza::Name Force = "force";
inline constexpr ::waza::Name Glows = "glows";
inline constexpr ::waza::Name Numbers = "numbers";
inline constexpr ::waza::Name Others = "others";
inline constexpr ::waza::Name Strength = "strength";
inline constexpr ::waza::Name Style = "style";
inline constexpr ::waza::Name Truths = "truths";
inline constexpr ::waza::Name Width = "width";
}

}
