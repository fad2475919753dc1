#include "core/model/scenario.h"

#include "core/base/limits.h"

namespace waza {

Choices choicesOf(ArenaKind /*kind*/) {
    return {"side", "top_down", "off", "3d"};
}

void describe(Fields<Platform>& fields) {
    fields.named("Platform", "A ledge to land on from above, `[x, y, width]`.");
    fields.tuple();
    fields.add("x", &Platform::x, "X", "The position of the platform's left end.").in("px");
    fields.add("y", &Platform::y, "Y", "The position of the platform's top surface.").in("px");
    fields.add("width", &Platform::width, "Width", "The size from left to right.")
        .in("px")
        .atLeast(0);
}

} // namespace waza

namespace waza::model {

void describe(Fields<ScenarioArena>& fields) {
    fields.named("Arena", "Where units move. The default is an endless floor.");
    fields.add("kind", &Arena::kind, "Kind",
               "A side view, a top-down view or 3D. Choose `off` if the game moves the units with "
               "its own physics.");
    fields.add("floor", &Arena::floor, "Floor", "Whether a side arena has ground at y = 0.");
    fields.add("walls", &Arena::walls, "Walls", "Boxes that are solid on all sides.");
    fields.add("platforms", &Arena::platforms, "Platforms",
               "Platforms in a side arena, which units can land on from above.");
    fields
        .add("friction", &Arena::friction, "Friction",
             "How much speed a unit loses on each tick while it is on the ground.")
        .in("px/frame²")
        .atLeast(0);
    fields.add("push_bodies", &Arena::pushBodies, "Push bodies",
               "Living units whose bodies overlap push each other apart.");
    fields.add("find_hits", &Arena::findHits, "Find hits",
               "Waza tests hit boxes against hurt boxes. Turn this off if the game tests the "
               "shapes and reports the contacts itself.");
}

void describe(Fields<Unit>& fields) {
    fields.named("Unit", "One instance of a character in a scenario.");
    fields
        .add("name", &Unit::name, "Name",
             "The unit's name, which must be unique in the scenario. It is also the unit's key, on "
             "which its random numbers depend.")
        .names(Referent::Unit)
        .required();
    fields.add("character", &Unit::character, "Character", "The character that this unit plays as.")
        .refers(Referent::Character)
        .required();
    fields.add(
        "team", &Unit::team, "Team",
        "The unit's team, as a name or a number. If empty, the unit is on a team of its own.");
    fields
        .add("target", &Unit::target, "Target",
             "This unit's target: the unit that its Strikes hit, and that `target.NAME` reads.")
        .refers(Referent::Unit);
    fields
        .add("player", &Unit::player, "Player",
             "The player who controls this unit in the preview. 0 means no player.")
        .range(0, 8);
    fields
        .add("state", &Unit::state, "Start state",
             "The state that the unit starts in, instead of the character's entry state.")
        .refers(Referent::State);
    fields
        .add("skill", &Unit::skill, "Start skill",
             "The skill that the unit starts with, instead of the one that its first state plays.")
        .refers(Referent::Skill);
    fields
        .add("variables", &Unit::variables, "Variables",
             "Starting values for this unit's variables, instead of the character's defaults.")
        .keysRefer(Referent::Variable);
    fields
        .add("levels", &Unit::levels, "Levels",
             "The unit's level in each skill. A skill that is not listed is at level 1.")
        .keysRefer(Referent::Skill)
        .atLeast(1);
    fields
        .add("aim", &Unit::aim, "Aim",
             "The point in the arena that the unit aims at. If empty, it aims straight ahead.")
        .needs("aim");
}

void describe(Fields<ScriptedHit>& fields) {
    fields.named("ScriptedHit", "A hit that the script deals directly, without a skill. It lands "
                                "in the Hit phase of its tick.");
    fields.add("by", &ScriptedHit::by, "By", "The attacker, if there is one.")
        .refers(Referent::Unit);
    fields.add("damage", &ScriptedHit::damage, "Damage", "How much `hp` the victim loses.")
        .in("hp");
    fields
        .add("stun", &ScriptedHit::stun, "Stun",
             "The hitstun. It replaces any `stun` that the victim has left.")
        .in("frames")
        .atLeast(0);
    fields
        .add("stop", &ScriptedHit::stop, "Hit-stop",
             "Freezes both the attacker and the victim for this long when the hit lands.")
        .in("ticks")
        .range(0, limits::ticks);
    fields
        .add("reaction", &ScriptedHit::reaction, "Reaction",
             "An extra event that the victim gets together with `hit`. Use it to choose a hit "
             "reaction, such as a knockdown.")
        .refers(Referent::Event);
}

void describe(Fields<Step>& fields) {
    fields.named(
        "Step",
        "Scripted inputs for one unit on one tick. They apply in the order of these fields.");
    fields.add("tick", &Step::tick, "Tick", "The tick on which this step happens, counted from 0.")
        .range(0, limits::ticks)
        .required();
    fields.add("unit", &Step::unit, "Unit", "The unit that gets this step's inputs.")
        .refers(Referent::Unit)
        .required();
    fields.add("set", &Step::set, "Set", "New values for the unit's variables.")
        .keysRefer(Referent::Variable);
    fields.add("levels", &Step::levels, "Levels", "New levels for the unit's skills.")
        .keysRefer(Referent::Skill)
        .atLeast(1);
    fields
        .add("target", &Step::target, "Target",
             "A new target for the unit. An empty name clears its target.")
        .refers(Referent::Unit);
    fields
        .add("aim", &Step::aim, "Aim", "A new aim point for the unit, as a position in the arena.")
        .needs("aim");
    fields
        .add("aim_ahead", &Step::aimAhead, "Aim ahead",
             "Clears the aim point, so that the unit aims straight ahead again.")
        .needs("aim");
    fields
        .add("remove", &Step::remove, "Remove status",
             "A status to remove from the unit, with all its stacks.")
        .refers(Referent::Status);
    fields.add("add", &Step::add, "Add status", "A status to add to the unit, as one stack.")
        .refers(Referent::Status);
    fields
        .add("switch", &Step::switchTo, "Switch to",
             "Forces the unit into this state, without a transition.")
        .refers(Referent::State);
    fields
        .add("skill", &Step::skill, "Skill",
             "With `switch`: a skill to start instead of the one that the state plays.")
        .refers(Referent::Skill);
    fields
        .add("release", &Step::release, "Release",
             "Buttons to release, from the character's `inputs`.")
        .refers(Referent::Event)
        .oneOrMany()
        .needs("buttons");
    fields.add("press", &Step::press, "Press", "Buttons to hold down until they are released.")
        .refers(Referent::Event)
        .oneOrMany()
        .needs("buttons");
    fields.add("send", &Step::send, "Send", "An event to send to the unit.")
        .refers(Referent::Event);
    fields.add("data", &Step::data, "Payload",
               "With `send`: the event's data, which expressions read as `event.NAME`.");
    fields.add("hit", &Step::hit, "Hit", "A scripted hit that the unit takes.");
}

void describe(Fields<Expectation>& fields) {
    fields.named("Expectation", "What must be true of one unit once a tick has run.");
    fields
        .add("tick", &Expectation::tick, "Tick",
             "The condition is checked after this tick has run. Ticks are counted from 0.")
        .range(0, limits::ticks)
        .required();
    fields.add("unit", &Expectation::unit, "Unit", "The unit on which the condition is checked.")
        .refers(Referent::Unit)
        .required();
    fields
        .add("that", &Expectation::that, "That",
             "The condition that must be true, such as `hp == 88`.")
        .as(Role::Condition)
        .required();
}

void describe(Fields<Scenario>& fields) {
    fields.named("Scenario",
                 "A fight that can be repeated: who is in it, the seed, and the inputs.");
    fields
        .add("name", &Scenario::name, "Name", "The scenario's name. No other scenario can have it.")
        .names(Referent::Scenario)
        .required();
    fields.add("ticks", &Scenario::ticks, "Length", "How long the scenario runs.")
        .in("ticks")
        .range(1, limits::ticks)
        .alwaysWritten();
    fields.add("seed", &Scenario::seed, "Seed",
               "The random seed. The same seed always gives the same random numbers.");
    fields.add("arena", &Scenario::arena, "Arena", "Where the units move.").needs("arenas");
    fields
        .add("units", &Scenario::units, "Units",
             "The units in the fight. Their order does not affect the result.")
        .alwaysWritten();
    fields.add("script", &Scenario::script, "Script",
               "The scripted inputs. Steps on the same tick apply in the order of this list.");
    fields.add("expect", &Scenario::expect, "Expectations",
               "Conditions that must be true during the fight. `waza test` checks them.");
}

} // namespace waza::model
