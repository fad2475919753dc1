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
    return {"invulnerable", "armor", "guard", "ignore_team", "pass_through"};
}

void describe(Fields<Modifier>& fields) {
    fields.named(
        "Modifier",
        "While the status is held, the variable reads as (its value + every add) × every scale.");
    fields
        .add("variable", &Modifier::variable, "Variable",
             "A number of the character's own. One who lacks it is not affected.")
        .refers(Referent::Variable)
        .required();
    fields.add("add", &Modifier::add, "Add", "Added once for each stack.");
    fields.add("scale", &Modifier::scale, "Scale", "Multiplied in once for each stack.");
}

void describe(Fields<Status>& fields) {
    fields.named("Status", "A buff, a debuff or a marker that a unit holds.");
    fields.add("name", &Status::name, "Name", "Unique among the statuses.")
        .names(Referent::Status)
        .required();
    fields
        .add("flags", &Status::flags, "Flags",
             "What it changes in combat. With `pass_through`, bodies do not push.")
        .oneOrMany();
    fields
        .add("frames", &Status::frames, "Duration",
             "A new stack renews those of the same source. Left out, it lasts until removed.")
        .in("frames");
    fields.add("max_stacks", &Status::maxStacks, "Most stacks",
               "How many count at once, the strongest first. By default 1.");
    fields
        .add("period", &Status::period, "Period", "How often `each` runs. It can have a fraction.")
        .in("frames");
    fields
        .add("each", &Status::each, "Each period",
             "Actions, run once for each source, while `hp > 0`. Use `damage()` for poison.")
        .as(Role::Action)
        .oneOrMany();
    fields
        .add("modifiers", &Status::modifiers, "Modifiers", "Changes to variables while it is held.")
        .needs("modifiers");
    fields
        .add("handlers", &Status::handlers, "Handlers",
             "Rules that hold while it is held, once whatever the stacks.")
        .needs("handlers");
}

} // namespace waza::model
