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
    fields.named("Push", "Carries the victim an exact distance. A new push replaces it.");
    fields.add("distance", &Push::distance, "Distance", "A negative one pulls.")
        .in("px")
        .required();
    fields.add("frames", &Push::frames, "Frames", "How long it takes; at least 1.").in("frames");
    fields.add("ease", &Push::ease, "Ease", "How the distance is spread over the frames.")
        .needs("push_styles");
    fields
        .add("direction", &Push::direction, "Direction",
             "The way the attacker faces, straight away from it, or the way to its aim point or "
             "target.")
        .needs("push_styles");
}

void describe(Fields<Launch>& fields) {
    fields.named("Launch", "Replaces the victim's velocity. Its own gravity brings it down.");
    fields.add("up", &Launch::up, "Up", "A negative speed slams it down.").in("px/frame");
    fields.add("forward", &Launch::forward, "Forward", "Along the direction.").in("px/frame");
    fields
        .add("direction", &Launch::direction, "Direction",
             "The way the attacker faces, straight away from it, or the way to its aim point or "
             "target.")
        .needs("launch_directions");
}

void describe(Fields<Hit>& fields) {
    fields.named("Hit", "What a hit does to its victim.");
    fields.add("preset", &Hit::preset, "Preset", "Gives each field that is left out here.")
        .refers(Referent::HitPreset)
        .needs("hit_presets")
        .merged(MergeRule::BaseName);
    fields.add("damage", &Hit::damage, "Damage", "Taken from `hp`.").in("hp");
    fields.add("stun", &Hit::stun, "Stun", "Replaces the victim's `stun`.").in("frames");
    fields.add("stop", &Hit::stop, "Hit-stop", "Freezes both sides.").in("ticks");
    fields.add("priority", &Hit::priority, "Priority", "Of simultaneous hits, the highest counts.");
    fields.add("group", &Hit::group, "Group", "Hits of one group hit a victim once between them.");
    fields.add("reaction", &Hit::reaction, "Reaction", "An event for the victim, beside `hit`.")
        .refers(Referent::Event);
    fields.add("status", &Hit::status, "Status", "Added to the victim.").refers(Referent::Status);
    fields.add("only", &Hit::only, "Only", "Limits it to victims on the floor, or off it.")
        .needs("launches");
    fields.add("push", &Hit::push, "Push", "Pushes or pulls the victim.");
    fields.add("launch", &Hit::launch, "Launch", "Throws the victim into the air.")
        .needs("launches");
    fields
        .add("juggle", &Hit::juggle, "Juggle cost",
             "Spent from the victim's juggle budget. By default 1 with a launch, else 0.")
        .needs("launches");
    fields.add("chip", &Hit::chip, "Chip", "The damage when it is guarded.")
        .in("hp")
        .needs("guarding");
    fields.add("guard_stun", &Hit::guardStun, "Guard stun", "The stun when it is guarded.")
        .in("frames")
        .needs("guarding");
    fields.add("guard_push", &Hit::guardPush, "Guard push", "The push when it is guarded.")
        .needs("guarding");
    fields
        .add("guard_height", &Hit::guardHeight, "Guard height",
             "Any guard stops a high hit, only a crouching one a low hit, and only a standing one "
             "an overhead.")
        .needs("guard_heights");
    fields.add("effect", &Hit::effect, "Hit effect", "Shown where it lands.")
        .refers(Referent::Effect);
    fields.add("sound", &Hit::sound, "Hit sound", "Played when it lands.").refers(Referent::Sound);
    fields.add("affects", &Hit::affects, "Affects", "Whom it can land on; by default enemies.")
        .oneOrMany()
        .needs("hit_rules");
    fields
        .add("max_victims", &Hit::maxVictims, "Most victims",
             "How many it can hit in one play, or in one period of an area. By default, all.")
        .needs("victim_limits");
    fields
        .add("pick", &Hit::pick, "Pick",
             "Whom it prefers where there are more: the nearest, or those with the least `hp`.")
        .needs("victim_limits");
    fields
        .add("when", &Hit::when, "Lands when",
             "Read on the attacker, for each victim, whom `other.NAME` reads.")
        .as(Role::Condition)
        .needs("hit_rules");
    fields
        .add("tags", &Hit::tags, "Tags",
             "Words that `tagged(TAG)` finds in the events that it raises.")
        .refers(Referent::Tag)
        .oneOrMany()
        .needs("hit_rules");
    fields.add("heal", &Hit::heal, "Heal", "Added to `hp`, up to `max_hp`.")
        .in("hp")
        .needs("hit_rules");
    fields
        .add("flinch", &Hit::flinch, "Flinch",
             "Turned off, it raises no `hit` and adds nothing to a combo.")
        .needs("hit_rules");
    fields
        .add("unblockable", &Hit::unblockable, "Unblockable",
             "It lands in full on a victim who guards.")
        .needs("hit_rules");
    fields
        .add("attacker_do", &Hit::attackerActions, "Attacker does",
             "Actions, run on the attacker for each victim who does not guard it.")
        .as(Role::Action)
        .oneOrMany()
        .needs("hit_rules");
    fields
        .add("victim_do", &Hit::victimActions, "Victim does",
             "Actions, run on a victim who does not guard it. `other.NAME` and `skill.NAME` read "
             "the attacker.")
        .as(Role::Action)
        .oneOrMany()
        .needs("hit_rules");
}

void describe(Fields<HitPreset>& fields) {
    fields.named("HitPreset", "Hit fields that many hits share.");
    fields.add("name", &HitPreset::name, "Name", "Unique among the presets.")
        .names(Referent::HitPreset)
        .required();
    fields.add("hit", &HitPreset::hit, "Hit", "What it does.").spliced();
}

} // namespace waza::model
