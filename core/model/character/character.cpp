#include "core/model/character/character.h"

#include "core/base/limits.h"

#include <algorithm>
#include <set>

namespace waza::model {

const State* findState(const Character& character, std::string_view name) {
    const auto found = std::ranges::find(character.states, name, &State::name);
    return found == character.states.end() ? nullptr : &*found;
}

namespace {

template <class Visit> void forEachSkillName(const Character& character, const Visit& visit) {
    for (const State& state : character.states) {
        for (const PlayChoice& choice : state.play) {
            visit(choice.skill);
        }
    }
    for (const Transition& transition : character.transitions) {
        visit(transition.skill);
    }
    std::ranges::for_each(character.skills, visit);
}

} // namespace

bool namesSkill(const Character& character, const std::string& name) {
    bool found = false;
    forEachSkillName(character, [&](const std::string& skill) { found = found || skill == name; });
    return found && !name.empty();
}

std::vector<std::string> skillsOf(const Character& character) {
    std::vector<std::string> skills;
    std::set<std::string_view> seen;
    forEachSkillName(character, [&](const std::string& skill) {
        if (!skill.empty() && seen.insert(skill).second) {
            skills.push_back(skill);
        }
    });
    return skills;
}

const Map<Scalar>& builtInVariables() {
    static const Map<Scalar> variables{{"hp", Fixed(100)},   {"x", Fixed()},    {"y", Fixed()},
                                       {"vx", Fixed()},      {"vy", Fixed()},   {"stun", Fixed()},
                                       {"facing", Fixed(1)}, {"on_floor", true}};
    return variables;
}

void describe(Fields<Layer>& fields) {
    fields.named("Layer", "An extra state machine, with its own state and skill. The first layer, "
                          "`main`, always exists and is not listed.");
    fields
        .add("name", &Layer::name, "Name",
             "The layer's name, which must be unique in the character.")
        .names(Referent::Layer)
        .required()
        .mergeKey();
    fields
        .add("entry", &Layer::entry, "Entry",
             "The state that the layer starts in, and returns to when it is interrupted.")
        .refers(Referent::State)
        .required();
    fields
        .add("mask", &Layer::mask, "Bone mask",
             "The layer's animations affect only this bone and the bones below it. By default, "
             "they affect all bones.")
        .refers(Referent::Bone);
}

void describe(Fields<PlayChoice>& fields) {
    fields.named("PlayChoice", "A skill that a state may start.");
    fields.shorthand("skill");
    fields
        .add("when", &PlayChoice::when, "When",
             "The condition for choosing this skill. If empty, it is always true.")
        .as(Role::Condition);
    fields
        .add("skill", &PlayChoice::skill, "Skill", "The skill to start. If empty, no skill starts.")
        .refers(Referent::Skill);
}

void describe(Fields<Redirect>& fields) {
    fields.named("Redirect",
                 "Sends a unit that is about to enter a state to a different state instead.");
    fields
        .add("when", &Redirect::when, "When",
             "The condition for this redirect, in which `last` is the state being left. If empty, "
             "it is always true.")
        .as(Role::Condition);
    fields.add("to", &Redirect::to, "To", "The state to enter instead.")
        .refers(Referent::State)
        .required();
}

void describe(Fields<State>& fields) {
    fields.named("State", "A state that a unit can be in, or a group of states.");
    fields
        .add("name", &State::name, "Name",
             "The state's name, which must be unique in the character.")
        .names(Referent::State)
        .required()
        .mergeKey();
    fields.add("parent", &State::parent, "Group", "The group that contains this state.")
        .refers(Referent::State);
    fields
        .add("layer", &State::layer, "Layer",
             "The layer that this state is in. By default, its group's layer, or else the first "
             "layer, `main`.")
        .refers(Referent::Layer)
        .needs("layers");
    fields
        .add("entry", &State::entry, "Entry",
             "For a group: the state inside it that a unit enters first.")
        .refers(Referent::State);
    fields.add("sealed", &State::sealed, "Sealed",
               "While the unit is in this state, transitions from Any State (`*`) are ignored.");
    fields
        .add("play", &State::play, "Play",
             "The skill to start when the unit enters this state. If there are several, the first "
             "whose condition is true starts.")
        .oneOrMany();
    fields
        .add("redirect", &State::redirect, "Redirect",
             "Sends a unit that is about to enter this state to another state instead. The first "
             "redirect whose condition is true is used.")
        .oneOrMany();
    fields
        .add("enter", &State::enter, "On enter",
             "Actions that run when the unit enters this state.")
        .as(Role::Action)
        .oneOrMany();
    fields
        .add("update", &State::update, "On update",
             "Actions that run on every tick while the unit is in this state.")
        .as(Role::Action)
        .oneOrMany();
    fields
        .add("exit", &State::exit, "On exit",
             "Actions that run when the unit leaves this state, in any way.")
        .as(Role::Action)
        .oneOrMany();
    fields
        .add("refresh", &State::refresh, "On refresh",
             "Actions that run when a transition on an event leads from this state back to itself, "
             "without restarting it.")
        .as(Role::Action)
        .oneOrMany();
    fields
        .add("handlers", &State::handlers, "Handlers",
             "Reactions to events that work only while the unit is in this state.")
        .needs("handlers");
    fields
        .add("interrupts", &State::interrupts, "Interrupts",
             "Layers that are interrupted and return to their entry states when the unit enters "
             "this state. `*` means all other layers.")
        .refers(Referent::Layer)
        .oneOrMany()
        .needs("layers");
    fields
        .add("blocks", &State::blocks, "Blocks",
             "Layers that cannot take transitions while the unit is in this state. `*` means all "
             "other layers.")
        .refers(Referent::Layer)
        .oneOrMany()
        .needs("layers");
}

void describe(Fields<Transition>& fields) {
    fields.named("Transition", "A rule for switching from one or more states to another state.");
    fields
        .add("from", &Transition::from, "From",
             "The states that this transition can start from, or `*` for any state. A group means "
             "all the states inside it.")
        .refers(Referent::State)
        .oneOrMany()
        .required()
        .mergeKey();
    fields
        .add("to", &Transition::to, "To",
             "The state that this transition leads to. A group means its entry state.")
        .refers(Referent::State)
        .required()
        .mergeKey();
    fields
        .add("on", &Transition::on, "On",
             "The event that triggers this transition, such as a button press. If empty, the "
             "transition is tried on every tick.")
        .refers(Referent::Event)
        .mergeKey();
    fields
        .add("when", &Transition::when, "When",
             "A condition that must be true for this transition to be taken.")
        .as(Role::Condition);
    fields
        .add("skill", &Transition::skill, "Skill",
             "A skill to start instead of the one that the destination state plays.")
        .refers(Referent::Skill);
    fields.add("priority", &Transition::priority, "Priority",
               "Transitions with a higher priority are tried first. At equal priority, transitions "
               "on `hit` are tried last.");
    fields.add("restart", &Transition::restart, "Restart",
               "If the unit is already in the destination state, it leaves that state and enters "
               "it again.");
    fields
        .add("do", &Transition::actions, "Do",
             "Actions that run after the old state's `exit` actions and before the new state's "
             "`enter` actions.")
        .as(Role::Action)
        .oneOrMany();
    fields
        .add("replaces", &Transition::replaces, "Replaces",
             "This transition replaces the inherited ones that have the same `from`, `to` and "
             "`on`. If off, it is added to them.")
        .needs("extends")
        .merged(MergeRule::OptIn);
}

void describe(Fields<Character>& fields) {
    fields.named("Character",
                 "A kind of unit: its variables, and its graph of states and transitions.");
    fields
        .add("name", &Character::name, "Name",
             "The character's name. No other character can have it.")
        .names(Referent::Character)
        .required()
        .merged(MergeRule::Own);
    fields
        .add("extends", &Character::extends, "Extends",
             "The base character. This character inherits everything from it that it does not set "
             "itself.")
        .refers(Referent::Character)
        .needs("extends")
        .merged(MergeRule::BaseName);
    fields.add("sheet", &Character::sheet, "Sheet", "The sheet that holds the character's sprites.")
        .refers(Referent::Sheet);
    fields
        .add("sprite", &Character::sprite, "Rest sprite",
             "The sprite that is shown while no Animation clip is active.")
        .refers(Referent::Sprite);
    fields
        .add("model", &Character::model, "Model",
             "The 3D model that gives the character its animations and bones.")
        .refers(Referent::Model)
        .needs("models");
    fields.add("body", &Character::body, "Body",
               "The character's collision box and default hurt box. Without a body, it can be hit "
               "only by a Strike or on a HurtBox clip.");
    fields
        .add("gravity", &Character::gravity, "Gravity",
             "How much falling speed the unit gains on every tick. In a side arena, it is added to "
             "`vy`.")
        .in("px/frame²");
    fields
        .add("juggle_budget", &Character::juggleBudget, "Juggle budget",
             "The total juggle cost that one combo can spend on this character, by default 3. A "
             "hit that costs more than is left misses.")
        .needs("launches");
    fields
        .add("corner_push", &Character::cornerPush, "Corner push",
             "When a wall stops the victim's knockback, this attacker is pushed back by this "
             "fraction of the remaining distance. 1 is all of it.")
        .needs("corner_push");
    fields
        .add("turn_rate", &Character::turnRate, "Turn rate",
             "The most that `face()` or a Warp clip turns the unit's `heading` at a time. If "
             "empty, the unit turns instantly.")
        .in("degrees/frame")
        .needs("3d");
    fields
        .add("immune_to", &Character::immuneTo, "Immune to",
             "Statuses that cannot be added to this character.")
        .refers(Referent::Status)
        .oneOrMany()
        .needs("status_rules");
    fields
        .add("immune_to_tags", &Character::immuneToTags, "Immune to tags",
             "Statuses with any of these tags cannot be added to this character.")
        .refers(Referent::Tag)
        .oneOrMany()
        .needs("status_rules");
    fields
        .add("max_speed", &Character::maxSpeed, "Top speed",
             "This field has no effect. It is accepted so that older files still open.")
        .in("px/frame")
        .atLeast(0);
    fields
        .add("variables", &Character::variables, "Variables",
             "The character's variables (numbers or booleans) and their starting values. You can "
             "also set built-in ones, such as `hp`.")
        .names(Referent::Variable)
        .merged(MergeRule::ByName);
    fields
        .add(
            "inputs", &Character::inputs, "Inputs",
            "The character's buttons and their input buffers, listed by the event that each sends.")
        .keysRefer(Referent::Event)
        .merged(MergeRule::ByName);
    fields
        .add("axes", &Character::axes, "Axes",
             "The two variables that hold the stick's direction, for commands and the input "
             "history.")
        .needs("commands");
    fields
        .add("commands", &Character::commands, "Commands",
             "Input sequences that send an event, such as a quarter circle and a punch.")
        .needs("commands")
        .merged(MergeRule::Append);
    fields
        .add("skills", &Character::skills, "Extra skills",
             "Skills that no state plays, but that a scenario's script or the game can start.")
        .refers(Referent::Skill)
        .merged(MergeRule::Append);
    fields
        .add("entry", &Character::entry, "Entry",
             "The state that a unit enters on its first tick. It can be empty only if the base "
             "character sets it.")
        .refers(Referent::State);
    fields
        .add("layers", &Character::layers, "Layers",
             "Extra state machines that run at the same time as the main one. They take their "
             "transitions after it, in this order.")
        .needs("layers")
        .merged(MergeRule::ByName);
    fields
        .add("states", &Character::states, "States",
             "The character's states and groups. A state with the same name as an inherited one "
             "overrides only the fields that it sets.")
        .alwaysWritten()
        .merged(MergeRule::ByName);
    fields
        .add("transitions", &Character::transitions, "Transitions",
             "The rules for switching from one state to another.")
        .alwaysWritten()
        .merged(MergeRule::Prepend);
    fields
        .add("handlers", &Character::handlers, "Handlers",
             "Reactions to events that work in every state, such as passives and defences.")
        .needs("handlers")
        .merged(MergeRule::Append);
    fields.add("layout", &Character::layout, "Layout", "How the graph is drawn.")
        .editorOnly()
        .merged(MergeRule::Fields);
}

} // namespace waza::model
