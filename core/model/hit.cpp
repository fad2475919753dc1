#include "core/model/hit.h"

namespace waza::model {

Choices choicesOf(PushDirection /*direction*/) {
    return {"facing", "away"};
}

Choices choicesOf(Victims /*victims*/) {
    return {"any", "grounded", "airborne"};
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
             "The way the attacker faces, or straight away from it.")
        .needs("push_styles");
}

void describe(Fields<Launch>& fields) {
    fields.named("Launch", "Replaces the victim's velocity. Its own gravity brings it down.");
    fields.add("up", &Launch::up, "Up", "A negative speed slams it down.").in("px/frame");
    fields.add("forward", &Launch::forward, "Forward", "The way the attacker faces.")
        .in("px/frame");
}

void describe(Fields<Hit>& fields) {
    fields.named("Hit", "What a blow does to its victim.");
    fields.add("damage", &Hit::damage, "Damage", "Taken from `hp`.").in("hp");
    fields.add("stun", &Hit::stun, "Stun", "Replaces the victim's `stun`.").in("frames");
    fields.add("stop", &Hit::stop, "Hit-stop", "Freezes both sides.").in("ticks");
    fields.add("priority", &Hit::priority, "Priority", "Of simultaneous hits, the highest counts.");
    fields.add("group", &Hit::group, "Group", "Blows of one group hit a victim once between them.");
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
    fields.add("effect", &Hit::effect, "Hit effect", "Shown where it lands.")
        .refers(Referent::Effect);
    fields.add("sound", &Hit::sound, "Hit sound", "Played when it lands.").refers(Referent::Sound);
}

} // namespace waza::model
