#include "core/expr/built_ins.h"

#include <algorithm>
#include <array>

namespace waza::expr {

std::span<const BuiltIn> builtIns() {
    using enum ValueType;
    static constexpr auto table = std::to_array<BuiltIn>({
        {"state",
         "state",
         "The state that the unit is in (never a group). When compared with a state of another "
         "layer, it reads that layer.",
         Op::State,
         Text,
         0,
         {},
         true},
        {"last",
         "last",
         "The state that the unit was in before the current one. It is `none` at the start.",
         Op::Last,
         Text,
         0,
         {},
         true},
        {"frame",
         "frame",
         "The current frame of the running skill. It equals the skill's length once the skill has "
         "finished, and is 0 if there is no skill.",
         Op::Frame,
         Number,
         0,
         {},
         true},
        {"finished",
         "finished",
         "True once the skill has played to its end, until the next skill or transition.",
         Op::Finished,
         Truth,
         0,
         {},
         true},
        {"connected",
         "connected",
         "True if the current skill has hit someone, even if the hit was guarded.",
         Op::Connected,
         Truth,
         0,
         {},
         true},
        {"guarded", "guarded", "True if the current skill's latest hit was guarded.", Op::Guarded,
         Truth},
        {"state_ticks", "state_ticks", "How many ticks the unit has played in its current state.",
         Op::StateTicks},
        {"combo", "combo",
         "How many hits this unit has taken in the current combo. The combo ends when the unit is "
         "out of hit-stop and hitstun, and is not falling.",
         Op::Combo},
        {"juggle", "juggle", "How much of this unit's juggle budget the current combo has used.",
         Op::Juggle},
        {"has_target", "has_target", "True if the unit has a target.", Op::HasTarget, Truth},
        {"distance", "distance",
         "The straight-line distance from the unit to its target, or 0 if it has no target.",
         Op::Distance},
        {"random", "random",
         "A random number that is at least 0 and less than 1. Each `random` in the project gives "
         "its own number for each unit and tick.",
         Op::Random},
        {"max_hp", "max_hp",
         "The limit for healing. Unless the character has a `max_hp` variable, it is the larger of "
         "the character's and the unit's starting `hp`.",
         Op::MaxHp},
        {"aim_x", "aim_x",
         "The x of the unit's aim point in the arena. If it has no aim point, a point 100 px ahead "
         "is used.",
         Op::AimX},
        {"aim_y", "aim_y",
         "The y of the unit's aim point in the arena. If it has no aim point, a point 100 px ahead "
         "is used.",
         Op::AimY},
        {"height", "height",
         "How far the unit is above the ground in a top-down or 3D arena. In other arenas, how far "
         "it is above y = 0.",
         Op::Height},
        {"has_owner", "has_owner",
         "True if this unit is a summon whose owner is still in the world.", Op::HasOwner, Truth},
        {"attached", "attached", "True while this unit is grabbed by another unit's Attach clip.",
         Op::Attached, Truth},
        {"holding", "holding", "True while this unit is grabbing another with an Attach clip.",
         Op::Holding, Truth},
        {"on_platform", "on_platform",
         "True while the unit stands on a platform and on nothing else.", Op::OnPlatform, Truth},
        {"forward_x", "forward_x",
         "The x part of the direction that the unit faces, as a vector of length 1.", Op::ForwardX},
        {"forward_y", "forward_y",
         "The y part of the direction that the unit faces, as a vector of length 1.", Op::ForwardY},
        {"held", "held(INPUT)", "True while the button is held down.", Op::Held, Truth, 1,
         Space::Input},
        {"held_for", "held_for(INPUT)",
         "How many ticks the button has been held down, or 0 if it is not held.", Op::HeldFor,
         Number, 1, Space::Input},
        {"tagged", "tagged(TAG)", "True if the hit that caused the event has this tag.", Op::Tagged,
         Truth, 1, Space::Tag},
        {"cooldown", "cooldown(SKILL)",
         "How many frames of cooldown the skill has left. An action can change it.", Op::Cooldown,
         Number, 1, Space::Cooldown},
        {"charges", "charges(SKILL)",
         "How many charges the skill has left. An action can change it.", Op::Charges, Number, 1,
         Space::Cooldown},
        {"recharge", "recharge(SKILL)",
         "How many frames remain until the skill regains a charge, or 0 if it has all its charges.",
         Op::Recharge, Number, 1, Space::Cooldown},
        {"has", "has(STATUS)", "True if the unit has this status.", Op::Has, Truth, 1,
         Space::Status},
        {"has_tag", "has_tag(TAG)", "True if the unit has a status with this tag.", Op::HasTag,
         Truth, 1, Space::Tag},
        {"stacks", "stacks(STATUS)",
         "How many stacks of the status are active. In the status's own `each` actions, it counts "
         "only the stacks from one source.",
         Op::Stacks, Number, 1, Space::Status},
        {"window", "window(NAME)",
         "True while a Window clip with this name is active, on any layer.", Op::Window, Truth, 1,
         Space::Window},
        {"ready", "ready(SKILL)",
         "True if the skill can start: it is off cooldown, no status blocks it, it has a charge, "
         "and the unit can pay its cost.",
         Op::Ready, Truth, 1, Space::Skill},
        {"level", "level(SKILL)", "The unit's level in this skill. Levels start at 1.", Op::Level,
         Number, 1, Space::Skill},
        {"min", "min(a, b)", "The smaller of two numbers.", Op::Min, Number, 2},
        {"max", "max(a, b)", "The larger of two numbers.", Op::Max, Number, 2},
        {"abs", "abs(x)", "The absolute value: x without its minus sign.", Op::Abs, Number, 1},
        {"clamp", "clamp(x, least, most)", "Limits x to the range from `least` to `most`.",
         Op::Clamp, Number, 3},
    });
    return table;
}

const BuiltIn* findBuiltIn(std::string_view name, bool isCall) {
    const auto found = std::ranges::find(builtIns(), name, &BuiltIn::name);
    return found != builtIns().end() && (found->arguments > 0) == isCall ? &*found : nullptr;
}

std::span<const Keyword> qualifiers() {
    static constexpr auto table = std::to_array<Keyword>({
        {"skill", "skill.NAME",
         "A value from the data of the running skill, or of the skill that is being left. It is 0 "
         "if there is no skill.",
         Space::SkillData},
        {"event", "event.NAME",
         "A field of the event that is being checked or handled. Anywhere else, a field of the "
         "last event that the unit took.",
         Space::EventField},
        {"target", "target.NAME",
         "A variable or the `state` of the unit's target, as it was at the start of this phase of "
         "the tick. It is 0 if there is no target.",
         Space::TargetValue},
        {"source", "source.NAME",
         "In a status: a variable or skill data of the unit that applied the status, as it was at "
         "that moment.",
         Space::SourceValue},
        {"other", "other.NAME",
         "In a hit or a handler: a variable or the `state` of the other unit (the victim or the "
         "attacker), as it was before this tick's hits.",
         Space::OtherValue},
        {"owner", "owner.NAME",
         "A variable or the `state` of the unit that summoned this one, as it was at the start of "
         "this phase of the tick.",
         Space::OwnerValue},
        {"const", "const.NAME", "One of the project's constants.", Space::Constant},
    });
    return table;
}

std::span<const Keyword> commands() {
    using Does = Action::Kind;
    static constexpr auto table = std::to_array<Keyword>({
        {"add", "add(STATUS)", "Adds a stack of the status.", Space::Status, Does::AddStatus},
        {"remove", "remove(STATUS)",
         "Removes all stacks of the status. A Status clip still keeps its status on the unit.",
         Space::Status, Does::RemoveStatus},
        {"remove_tagged", "remove_tagged(TAG)",
         "Removes every status with this tag. A Status clip still keeps its status on the unit.",
         Space::Tag, Does::RemoveTagged},
        {"start_cooldown", "start_cooldown(SKILL)", "Starts the skill's full cooldown.",
         Space::Cooldown, Does::StartCooldown},
        {"send", "send(EVENT)", "Sends the event to the unit itself.", Space::Event, Does::Send},
        {"heal", "heal(amount)", "Heals the unit if it is alive: adds to its `hp`, up to `max_hp`.",
         Space::Variable, Does::Heal},
        {"damage", "damage(amount)",
         "Damages the unit itself, with no flinch. In a status, the unit that applied the status "
         "counts as the attacker.",
         Space::Variable, Does::Damage},
        {"cancel", "cancel(EVENT)",
         "In a handler on `incoming_hit`: cancels the hit, as a parry does. If you give an event, "
         "both units get it.",
         Space::Event, Does::Cancel, 0},
        {"aim_at", "aim_at(x, y)",
         "Moves the unit's aim point to this position in the arena, even if a skill has locked it.",
         Space::Variable, Does::AimAt, 2, 2},
        {"aim_ahead", "aim_ahead()",
         "Clears the aim point, so that the unit aims straight ahead again.", Space::Variable,
         Does::AimAhead, 0, 0},
        {"set_target", "set_target(other), set_target(owner) or set_target(none)",
         "Makes the other unit or the owner this unit's target, or clears the target.",
         Space::Party, Does::SetTarget},
        {"target_nearest", "target_nearest(range)",
         "Targets the nearest living enemy in range. If there is none, it clears the target.",
         Space::Variable, Does::TargetNearest},
        {"face", "face(x, y)",
         "Turns the unit toward this direction. It turns `heading` by at most the turn rate, or "
         "sets `facing` if the unit has no heading.",
         Space::Variable, Does::Face, 2, 2},
        {"drop", "drop()", "Lets the unit fall through the platform that it stands on.",
         Space::Variable, Does::Drop, 0, 0},
        {"despawn", "despawn()", "Removes the unit from the world at the end of the tick.",
         Space::Variable, Does::Despawn, 0, 0},
    });
    return table;
}

const Keyword* findKeyword(std::span<const Keyword> keywords, std::string_view name) {
    const auto found = std::ranges::find(keywords, name, &Keyword::name);
    return found == keywords.end() ? nullptr : &*found;
}

} // namespace waza::expr
