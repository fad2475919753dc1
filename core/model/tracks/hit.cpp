#include "core/model/tracks/hit.h"

namespace waza::model {

Choices choicesOf(PushDirection /*direction*/) {
    return {"facing", "away", "aim", "target"};
}

Choices choicesOf(Side /*side*/) {
    return {"enemies", "allies", "self"};
}

Choices choicesOf(Victims /*victims*/) {
    return {"any", "grounded", "airborne"};
}

Choices choicesOf(GuardHeight /*height*/) {
    return {"high", "low", "overhead"};
}

Choices choicesOf(Pick /*pick*/) {
    return {"nearest", "weakest"};
}

void describe(Fields<Push>& fields) {
    fields.named("Push", "Knockback that moves the victim an exact distance. A new push replaces "
                         "one that is in progress.");
    fields
        .add("distance", &Push::distance, "Distance",
             "How far the victim is knocked back. A negative distance pulls it in.")
        .in("px")
        .required();
    fields
        .add("frames", &Push::frames, "Frames",
             "How long the knockback takes. It takes at least 1 frame.")
        .in("frames");
    fields
        .add("ease", &Push::ease, "Ease",
             "The easing curve, which spreads the distance over the frames.")
        .needs("push_styles");
    fields
        .add("direction", &Push::direction, "Direction",
             "The direction that the victim moves in: the attacker's facing, straight away from "
             "the attacker, or toward the attacker's aim point or target.")
        .needs("push_styles");
}

void describe(Fields<Launch>& fields) {
    fields.named(
        "Launch",
        "Launches the victim by replacing its velocity. The victim's own gravity brings it down.");
    fields
        .add("up", &Launch::up, "Up", "The victim's upward speed. A negative speed slams it down.")
        .in("px/frame");
    fields
        .add("forward", &Launch::forward, "Forward",
             "The victim's speed along the launch's direction.")
        .in("px/frame");
    fields
        .add("direction", &Launch::direction, "Direction",
             "The direction that the victim moves in: the attacker's facing, straight away from "
             "the attacker, or toward the attacker's aim point or target.")
        .needs("launch_directions");
}

void describe(Fields<Hit>& fields) {
    fields.named("Hit", "What the hit does to its victim.");
    fields
        .add("preset", &Hit::preset, "Preset",
             "A hit preset that supplies every field that this hit does not set.")
        .refers(Referent::HitPreset)
        .needs("hit_presets")
        .merged(MergeRule::BaseName);
    fields.add("damage", &Hit::damage, "Damage", "How much `hp` the victim loses.").in("hp");
    fields
        .add("stun", &Hit::stun, "Stun",
             "The hitstun. It replaces any `stun` that the victim has left.")
        .in("frames");
    fields
        .add("stop", &Hit::stop, "Hit-stop",
             "Freezes both the attacker and the victim for this long when the hit lands.")
        .in("ticks");
    fields.add("priority", &Hit::priority, "Priority",
               "If several hits land on a victim at once, the one with the highest priority wins.");
    fields.add("group", &Hit::group, "Group",
               "Hits with the same group name count as one hit: only one of them can hit each "
               "victim in one play of the skill.");
    fields
        .add("reaction", &Hit::reaction, "Reaction",
             "An extra event that the victim gets together with `hit`. Use it to choose a hit "
             "reaction, such as a knockdown.")
        .refers(Referent::Event);
    fields.add("status", &Hit::status, "Status", "A status that the hit adds to the victim.")
        .refers(Referent::Status);
    fields
        .add("only", &Hit::only, "Only",
             "Limits the hit to grounded victims or to airborne victims.")
        .needs("launches");
    fields.add("push", &Hit::push, "Push",
               "The knockback, which pushes or pulls the victim an exact distance.");
    fields.add("launch", &Hit::launch, "Launch", "Throws the victim into the air.")
        .needs("launches");
    fields
        .add("juggle", &Hit::juggle, "Juggle cost",
             "How much of the victim's juggle budget the hit uses. By default 1 if the hit "
             "launches, and otherwise 0.")
        .needs("launches");
    fields
        .add("chip", &Hit::chip, "Chip",
             "The chip damage: how much `hp` the victim loses if it guards the hit.")
        .in("hp")
        .needs("guarding");
    fields
        .add("guard_stun", &Hit::guardStun, "Guard stun",
             "The blockstun: the victim's `stun` if it guards the hit.")
        .in("frames")
        .needs("guarding");
    fields
        .add("guard_push", &Hit::guardPush, "Guard push",
             "The knockback if the victim guards the hit (pushback on block).")
        .needs("guarding");
    fields
        .add("guard_height", &Hit::guardHeight, "Guard height",
             "Which guard stops the hit. Any guard stops a high hit. A low hit needs a crouching "
             "guard, and an overhead needs a standing guard.")
        .needs("guard_heights");
    fields
        .add("effect", &Hit::effect, "Hit effect",
             "The effect that is shown where the hit lands, such as a hit spark.")
        .refers(Referent::Effect);
    fields.add("sound", &Hit::sound, "Hit sound", "The sound that is played when the hit lands.")
        .refers(Referent::Sound);
    fields
        .add("affects", &Hit::affects, "Affects",
             "Who can be hit: enemies, allies or the unit itself. By default, only enemies.")
        .oneOrMany()
        .needs("hit_rules");
    fields
        .add("max_victims", &Hit::maxVictims, "Most victims",
             "How many units it can hit in one play of the skill, or in one period of an area. By "
             "default, there is no limit.")
        .needs("victim_limits");
    fields
        .add("pick", &Hit::pick, "Pick",
             "Which units are hit if it touches more than `max_victims`: the nearest, or those "
             "with the least `hp`.")
        .needs("victim_limits");
    fields
        .add("when", &Hit::when, "Lands when",
             "A condition that is checked on the attacker for each victim. If it is false, the hit "
             "misses. `other.NAME` reads the victim.")
        .as(Role::Condition)
        .needs("hit_rules");
    fields
        .add("tags", &Hit::tags, "Tags",
             "Labels for the hit, such as `fire`. Handlers and transitions on the hit's events can "
             "test them with `tagged(TAG)`.")
        .refers(Referent::Tag)
        .oneOrMany()
        .needs("hit_rules");
    fields.add("heal", &Hit::heal, "Heal", "How much `hp` the victim regains, up to its `max_hp`.")
        .in("hp")
        .needs("hit_rules");
    fields
        .add("flinch", &Hit::flinch, "Flinch",
             "The victim gets the event `hit`, so that it can flinch. If off, it does not, and the "
             "hit does not count toward a combo.")
        .needs("hit_rules");
    fields
        .add("unblockable", &Hit::unblockable, "Unblockable", "The hit ignores the victim's guard.")
        .needs("hit_rules");
    fields
        .add("attacker_do", &Hit::attackerActions, "Attacker does",
             "Actions that run on the attacker, once for each victim that does not guard the hit.")
        .as(Role::Action)
        .oneOrMany()
        .needs("hit_rules");
    fields
        .add("victim_do", &Hit::victimActions, "Victim does",
             "Actions that run on each victim that does not guard the hit. `other.NAME` and "
             "`skill.NAME` read the attacker.")
        .as(Role::Action)
        .oneOrMany()
        .needs("hit_rules");
}

void describe(Fields<HitPreset>& fields) {
    fields.named("HitPreset", "A named set of hit fields that many hits can share.");
    fields.add("name", &HitPreset::name, "Name", "The preset's name. No other preset can have it.")
        .names(Referent::HitPreset)
        .required();
    fields.add("hit", &HitPreset::hit, "Hit", "What the hit does to its victim.").spliced();
}

} // namespace waza::model
