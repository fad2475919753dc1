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
    fields.named("Layer", "One more state machine, with its own state and skill. The first layer, "
                          "`main`, needs no entry here.");
    fields.add("name", &Layer::name, "Name", "Unique in the character.")
        .names(Referent::Layer)
        .required()
        .mergeKey();
    fields.add("entry", &Layer::entry, "Entry", "Its first state, and where an interruption leads.")
        .refers(Referent::State)
        .required();
    fields
        .add("mask", &Layer::mask, "Bone mask",
             "Its clips show on this bone and those below it; by default, on all.")
        .refers(Referent::Bone);
}

void describe(Fields<PlayChoice>& fields) {
    fields.named("PlayChoice", "A skill that a state may start.");
    fields.shorthand("skill");
    fields.add("when", &PlayChoice::when, "When", "Left out, it always holds.").as(Role::Condition);
    fields.add("skill", &PlayChoice::skill, "Skill", "Left out, no skill starts.")
        .refers(Referent::Skill);
}

void describe(Fields<Redirect>& fields) {
    fields.named("Redirect", "Sends a unit that is about to enter a state somewhere else.");
    fields
        .add("when", &Redirect::when, "When",
             "`last` is the state being left. Left out, it always holds.")
        .as(Role::Condition);
    fields.add("to", &Redirect::to, "To", "The state to enter instead.")
        .refers(Referent::State)
        .required();
}

void describe(Fields<State>& fields) {
    fields.named("State", "A leaf that a unit can be in, or a group of states.");
    fields.add("name", &State::name, "Name", "Unique in the character.")
        .names(Referent::State)
        .required()
        .mergeKey();
    fields.add("parent", &State::parent, "Group", "The state that holds it.")
        .refers(Referent::State);
    fields
        .add("layer", &State::layer, "Layer",
             "By default that of its group, or else the first, `main`.")
        .refers(Referent::Layer)
        .needs("layers");
    fields.add("entry", &State::entry, "Entry", "In a group, the child that is entered.")
        .refers(Referent::State);
    fields.add("sealed", &State::sealed, "Sealed",
               "Transitions from `*` are not tried in this leaf.");
    fields.add("play", &State::play, "Play", "The skill to start on entry: the first that holds.")
        .oneOrMany();
    fields
        .add("redirect", &State::redirect, "Redirect",
             "Passes the unit on to another state, by the first entry that applies.")
        .oneOrMany();
    fields.add("enter", &State::enter, "On enter", "Actions, run on entry.")
        .as(Role::Action)
        .oneOrMany();
    fields.add("update", &State::update, "On update", "Actions, run on every tick.")
        .as(Role::Action)
        .oneOrMany();
    fields.add("exit", &State::exit, "On exit", "Actions, run on any exit.")
        .as(Role::Action)
        .oneOrMany();
    fields
        .add("refresh", &State::refresh, "On refresh",
             "Actions, run when an event leads from this leaf to itself.")
        .as(Role::Action)
        .oneOrMany();
    fields.add("handlers", &State::handlers, "Handlers", "Rules that hold while the unit is in it.")
        .needs("handlers");
    fields
        .add("interrupts", &State::interrupts, "Interrupts",
             "Layers that go back to their entry as it is entered; `*` for all others.")
        .refers(Referent::Layer)
        .oneOrMany()
        .needs("layers");
    fields
        .add("blocks", &State::blocks, "Blocks",
             "Layers that take no transition while the unit is in it; `*` for all others.")
        .refers(Referent::Layer)
        .oneOrMany()
        .needs("layers");
}

void describe(Fields<Transition>& fields) {
    fields.named("Transition", "A way from some states to another.");
    fields
        .add("from", &Transition::from, "From",
             "States, or `*` for any. A group stands for all inside it.")
        .refers(Referent::State)
        .oneOrMany()
        .required()
        .mergeKey();
    fields.add("to", &Transition::to, "To", "A group stands for its entry.")
        .refers(Referent::State)
        .required()
        .mergeKey();
    fields
        .add("on", &Transition::on, "On",
             "An event that must be pending. Left out, it is tried on every tick.")
        .refers(Referent::Event)
        .mergeKey();
    fields.add("when", &Transition::when, "When", "A condition that must hold.")
        .as(Role::Condition);
    fields.add("skill", &Transition::skill, "Skill", "Starts in place of the destination's own.")
        .refers(Referent::Skill);
    fields.add("priority", &Transition::priority, "Priority",
               "Higher ones are tried first. Among equals, those on `hit` come last.");
    fields.add("restart", &Transition::restart, "Restart",
               "Leave and enter again where the destination is the current state.");
    fields
        .add("do", &Transition::actions, "Do",
             "Actions, run after the old state's `exit` and before the new one's `enter`.")
        .as(Role::Action)
        .oneOrMany();
    fields
        .add("replaces", &Transition::replaces, "Replaces",
             "It takes the place of the inherited transitions with the same `from`, `to` and `on`. "
             "Otherwise it is added to them.")
        .needs("extends")
        .merged(MergeRule::OptIn);
}

void describe(Fields<Character>& fields) {
    fields.named("Character",
                 "A kind of unit: its variables, and its graph of states and transitions.");
    fields.add("name", &Character::name, "Name", "Unique among the characters.")
        .names(Referent::Character)
        .required()
        .merged(MergeRule::Own);
    fields
        .add("extends", &Character::extends, "Extends",
             "A character from which it has all that it does not give itself.")
        .refers(Referent::Character)
        .needs("extends")
        .merged(MergeRule::BaseName);
    fields.add("sheet", &Character::sheet, "Sheet", "Where its sprites come from.")
        .refers(Referent::Sheet);
    fields
        .add("sprite", &Character::sprite, "Rest sprite",
             "Shown while no Animation clip is active.")
        .refers(Referent::Sprite);
    fields.add("model", &Character::model, "Model", "Where its clips and bones come from.")
        .refers(Referent::Model)
        .needs("models");
    fields.add(
        "body", &Character::body, "Body",
        "What is hit, and what walls stop. Left out, only a Strike or a HurtBox lets it be hit.");
    fields.add("gravity", &Character::gravity, "Gravity", "Added to `vy` on every tick.")
        .in("px/frame²");
    fields
        .add("juggle_budget", &Character::juggleBudget, "Juggle budget",
             "The juggle cost that one combo may spend on it; by default 3. Dearer hits miss.")
        .needs("launches");
    fields
        .add("corner_push", &Character::cornerPush, "Corner push",
             "The share of a push that carries this attacker back where a wall stops its victim. "
             "1 is all of it.")
        .needs("corner_push");
    fields
        .add("turn_rate", &Character::turnRate, "Turn rate",
             "How far `face()` and a Warp turn its `heading` at a time. Left out, all the way.")
        .in("degrees/frame")
        .needs("3d");
    fields.add("immune_to", &Character::immuneTo, "Immune to", "Statuses that it is never given.")
        .refers(Referent::Status)
        .oneOrMany()
        .needs("status_rules");
    fields
        .add("immune_to_tags", &Character::immuneToTags, "Immune to tags",
             "It is never given a status with one of these tags.")
        .refers(Referent::Tag)
        .oneOrMany()
        .needs("status_rules");
    fields
        .add("max_speed", &Character::maxSpeed, "Top speed",
             "Has no effect. Level of detail once needed it.")
        .in("px/frame")
        .atLeast(0);
    fields
        .add("variables", &Character::variables, "Variables",
             "Numbers and truth values, with their defaults. Built-in ones may be given too.")
        .names(Referent::Variable)
        .merged(MergeRule::ByName);
    fields.add("inputs", &Character::inputs, "Inputs", "Buttons and buffers, by event.")
        .keysRefer(Referent::Event)
        .merged(MergeRule::ByName);
    fields.add("axes", &Character::axes, "Axes", "The stick, for commands and the input history.")
        .needs("commands");
    fields.add("commands", &Character::commands, "Commands", "Sequences such as a quarter circle.")
        .needs("commands")
        .merged(MergeRule::Append);
    fields
        .add("skills", &Character::skills, "Extra skills",
             "Skills that only a script or the game starts.")
        .refers(Referent::Skill)
        .merged(MergeRule::Append);
    fields
        .add("entry", &Character::entry, "Entry",
             "The state that a unit enters on its first tick. Only a base can stand in for it.")
        .refers(Referent::State);
    fields
        .add("layers", &Character::layers, "Layers",
             "State machines that run beside the first, and decide after it, in this order.")
        .needs("layers")
        .merged(MergeRule::ByName);
    fields
        .add("states", &Character::states, "States",
             "Leaves and groups. One with the name of an inherited state overrides the fields that "
             "it gives.")
        .alwaysWritten()
        .merged(MergeRule::ByName);
    fields.add("transitions", &Character::transitions, "Transitions", "Ways between the states.")
        .alwaysWritten()
        .merged(MergeRule::Prepend);
    fields
        .add("handlers", &Character::handlers, "Handlers",
             "Rules that hold in every state: passives, defences.")
        .needs("handlers")
        .merged(MergeRule::Append);
    fields.add("layout", &Character::layout, "Layout", "How the graph is drawn.")
        .editorOnly()
        .merged(MergeRule::Fields);
}

} // namespace waza::model
