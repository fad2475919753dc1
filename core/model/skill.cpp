#include "core/model/skill.h"

#include <algorithm>

namespace waza::model {

int leastLength(const Skill& skill) {
    int length = 1;
    for (const Track& track : skill.tracks) {
        forEachItem(track, [&]<class Item>(const Item& item) {
            if constexpr (isClip<Item>) {
                length = std::max(length, item.end);
            } else {
                const bool mayLieOnEnd = std::is_same_v<Item, StateKey> && !skill.loop;
                length = std::max(length, item.frame + (mayLieOnEnd ? 0 : 1));
            }
        });
    }
    return length;
}

Choices choicesOf(CooldownStart /*start*/) {
    return {"start", "end", "action"};
}

void describe(Fields<Skill>& fields) {
    fields.named("Skill",
                 "Anything that a unit plays on a timeline, from an attack to standing still.");
    fields.add("name", &Skill::name, "Name", "The skill's name. No other skill can have it.")
        .names(Referent::Skill)
        .required()
        .merged(MergeRule::Own);
    fields
        .add("base", &Skill::base, "Base",
             "Another skill that this one is a version of. This skill inherits its data and cost, "
             "and shares its cooldown and level.")
        .refers(Referent::Skill)
        .needs("skill_bases")
        .merged(MergeRule::BaseName);
    fields
        .add("length", &Skill::length, "Length",
             "The skill's length. If empty, the skill is just long enough for its tracks.")
        .in("frames")
        .range(1, limits::skillFrames)
        .alwaysWritten()
        .merged(MergeRule::Own);
    fields.add("loop", &Skill::loop, "Loop", "The skill starts again when it reaches its end.")
        .merged(MergeRule::Own);
    fields
        .add("speed", &Skill::speed, "Speed",
             "The playback speed, in frames per tick (by default 1). No keyframe or hit box is "
             "skipped at any speed.")
        .in("frames/tick")
        .needs("skill_speed")
        .merged(MergeRule::Own);
    fields
        .add("lock_aim", &Skill::lockAim, "Lock aim",
             "While the skill runs, the aim point stays where it was when the skill started.")
        .needs("aim")
        .merged(MergeRule::Own);
    fields
        .add("cooldown", &Skill::cooldown, "Cooldown",
             "How long the unit must wait before a transition can start this skill again.")
        .in("frames");
    fields
        .add("cooldown_starts", &Skill::cooldownStarts, "Cooldown starts",
             "When the cooldown starts: at the skill's start, at its end, or when an action runs "
             "`start_cooldown(SKILL)`.")
        .needs("charges");
    fields
        .add("cooldown_group", &Skill::cooldownGroup, "Cooldown group",
             "Skills with the same group name share one cooldown and one pool of charges.")
        .refers(Referent::CooldownGroup)
        .needs("charges");
    fields
        .add("charges", &Skill::charges, "Charges",
             "How many uses of the skill the unit can store.")
        .needs("charges");
    fields
        .add("recharge", &Skill::recharge, "Recharge",
             "How long it takes to regain one charge. If empty, only an action can restore a "
             "charge.")
        .in("frames")
        .needs("charges");
    fields
        .add("tags", &Skill::tags, "Tags",
             "Labels for the skill, such as `spell`. A status can block all skills with a tag, as "
             "a silence does.")
        .refers(Referent::Tag)
        .oneOrMany()
        .needs("status_rules");
    fields
        .add("cost", &Skill::cost, "Cost",
             "How much of each variable, such as mana, the unit pays when a transition starts this "
             "skill.")
        .keysRefer(Referent::Variable)
        .merged(MergeRule::ByName);
    fields
        .add("data", &Skill::data, "Data",
             "The skill's own values, which expressions read as `skill.NAME`. A list gives one "
             "value for each skill level.")
        .names(Referent::SkillData)
        .as(Role::AnyValue)
        .merged(MergeRule::ByName);
    fields
        .add("tracks", &Skill::tracks, "Tracks",
             "The tracks of the skill's timeline. Keyframes on the same frame fire in track order.")
        .alwaysWritten()
        .merged(MergeRule::Own);
}

} // namespace waza::model
