#include "core/model/status.h"

namespace waza::model {

const std::vector<Status>& builtInStatuses() {
    const auto flagged = [](const char* name, StatusFlag flag) {
        Status status;
        status.name = name;
        status.flags.push_back(flag);
        return status;
    };
    static const std::vector<Status> statuses{flagged("Invulnerable", StatusFlag::Invulnerable),
                                              flagged("Armor", StatusFlag::Armor),
                                              flagged("Guard", StatusFlag::Guard)};
    return statuses;
}

Choices choicesOf(StatusFlag /*flag*/) {
    return {"invulnerable", "armor", "guard", "ignore_team", "pass_through", "crouch_guard"};
}

Choices choicesOf(Stacking /*stacking*/) {
    return {"strongest", "by_source", "replace", "extend"};
}

void describe(Fields<Modifier>& fields) {
    fields.named("Modifier", "While the unit has the status, the variable reads as (its value + "
                             "every add) × every scale.");
    fields
        .add("variable", &Modifier::variable, "Variable",
             "The variable to change, which must be one of the character's own numbers. A unit "
             "without this variable is not affected.")
        .refers(Referent::Variable)
        .required();
    fields.add("add", &Modifier::add, "Add",
               "An amount that is added to the variable, once for each stack.");
    fields.add("scale", &Modifier::scale, "Scale",
               "A multiplier for the variable, applied once for each stack.");
}

void describe(Fields<Status>& fields) {
    fields.named("Status", "A buff, a debuff or a marker on a unit.");
    fields.add("name", &Status::name, "Name", "The status's name. No other status can have it.")
        .names(Referent::Status)
        .required();
    fields
        .add("tags", &Status::tags, "Tags",
             "Labels for the status, such as `control`. They are used by `has_tag(TAG)`, "
             "`remove_tagged(TAG)` and immunities.")
        .refers(Referent::Tag)
        .oneOrMany()
        .needs("status_rules");
    fields
        .add("flags", &Status::flags, "Flags",
             "Combat rules that the status turns on, such as i-frames, armour or a guard. With "
             "`pass_through`, the unit moves through other bodies.")
        .oneOrMany();
    fields
        .add("frames", &Status::frames, "Duration",
             "How long the status lasts. A new stack renews the stacks from the same source. If "
             "empty, it lasts until it is removed.")
        .in("frames");
    fields.add("max_stacks", &Status::maxStacks, "Most stacks",
               "How many stacks can be active at once, by default 1. The strongest stacks are the "
               "active ones.");
    fields
        .add("stacking", &Status::stacking, "Stacking",
             "What happens when the status is added again: the strongest stacks count (overall, or "
             "for each source), or the new stack replaces the old one, or extends its time.")
        .needs("status_rules");
    fields
        .add(
            "period", &Status::period, "Period",
            "The time between two runs of the `each` actions. It can have a fraction, such as 1.5.")
        .in("frames");
    fields
        .add("each", &Status::each, "Each period",
             "Actions that run every period while `hp > 0`, once for each unit that applied the "
             "status. Use `damage()` for damage over time.")
        .as(Role::Action)
        .oneOrMany();
    fields
        .add("modifiers", &Status::modifiers, "Modifiers",
             "Changes to the unit's variables while it has the status.")
        .needs("modifiers");
    fields
        .add("handlers", &Status::handlers, "Handlers",
             "Reactions to events that work while the unit has the status. Each runs once per "
             "event, however many stacks there are.")
        .needs("handlers");
    const auto actions = [](Field& field) {
        field.as(Role::Action).oneOrMany().needs("status_rules");
    };
    actions(fields.add("on_add", &Status::onAdd, "On add",
                       "Actions that run each time the status is added."));
    actions(fields.add("on_expire", &Status::onExpire, "On expiry",
                       "Actions that run when the status's last stack runs out of time."));
    actions(fields.add("on_remove", &Status::onRemove, "On removal",
                       "Actions that run when the status is removed early, as by a cleanse."));
    fields
        .add("immune_to", &Status::immuneTo, "Immune to",
             "Statuses that cannot be added to the unit while it has this one.")
        .refers(Referent::Status)
        .oneOrMany()
        .needs("status_rules");
    fields
        .add("immune_to_tags", &Status::immuneToTags, "Immune to tags",
             "Statuses with any of these tags cannot be added to the unit while it has this one.")
        .refers(Referent::Tag)
        .oneOrMany()
        .needs("status_rules");
    fields
        .add("blocks_skills", &Status::blocksSkills, "Blocks skills",
             "While the unit has the status, skills with any of these tags cannot start, and are "
             "interrupted if they are running.")
        .refers(Referent::Tag)
        .oneOrMany()
        .needs("status_rules");
    fields
        .add("guard_arc", &Status::guardArc, "Guard arc",
             "The angle that the status's guard covers, centred on the unit's front. 360 guards "
             "all sides.")
        .in("degrees")
        .range(0, 360)
        .needs("3d");
    fields.add("icon", &Status::icon, "Icon", "The effect that is used as the status's icon.")
        .refers(Referent::Effect);
    fields
        .add("effect", &Status::effect, "Effect",
             "The effect that is shown on the unit while it has the status.")
        .refers(Referent::Effect);
}

} // namespace waza::model
