#include "core/model/project.h"

namespace waza::model {
namespace {

bool lacksIds(View value) {
    if (const Object* object = value.object(); object != nullptr && object->id == 0) {
        return true;
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (lacksIds(value[i])) {
            return true;
        }
    }
    return false;
}

} // namespace

void giveIds(Slot value, ObjectId& lastId) {
    if (value.kind() == Kind::Shared && !lacksIds(value.view())) {
        return;
    }
    if (Object* object = value.object(); object != nullptr && object->id == 0) {
        object->id = ++lastId;
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        giveIds(value[i], lastId);
    }
}

void giveIds(Project& project) {
    giveIds(slotOf(project), project.lastId);
}

void clearIds(Slot value) {
    if (Object* object = value.object()) {
        object->id = 0;
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        clearIds(value[i]);
    }
}

void describe(Fields<EventDeclaration>& fields) {
    fields.named("EventDeclaration", "Declares one of your game's events, so that its data is "
                                     "checked. Other events work without a declaration.");
    fields
        .add("name", &EventDeclaration::name, "Name",
             "The event's name. No other event can have it.")
        .names(Referent::Event)
        .required();
    fields.add("fields", &EventDeclaration::fields, "Fields",
               "The fields that the event carries. Each field's default value sets its type: a "
               "number, a boolean or text.");
}

void describe(Fields<Control>& fields) {
    fields.named("Control", "What one key does in the preview.");
    fields
        .add("player", &Control::player, "Player",
             "The key controls the units that belong to this player.")
        .range(1, 8);
    fields
        .add("key", &Control::key, "Key",
             "A keyboard key, by its Qt name (`J`, `Space`, `Left`), or a gamepad button (`PadA`, "
             "`PadUp`).")
        .required();
    fields
        .add("send", &Control::send, "Send",
             "The event that each press sends. If it is one of the character's `inputs`, that "
             "button also stays held while the key is down.")
        .refers(Referent::Event);
    fields
        .add("variable", &Control::variable, "Variable",
             "A variable that is set to `value` while the key is down. If several keys are down, "
             "their numbers add up.")
        .refers(Referent::Variable);
    fields.add("value", &Control::value, "Value",
               "The variable's value while the key is down: a number, or `true`.");
}

void describe(Fields<Project>& fields) {
    fields.named("Project",
                 "Everything that one game's characters need. All of it runs at one frame rate.");
    fields.add("fps", &Project::fps, "Frame rate", "How many ticks the game runs per second.")
        .in("fps")
        .range(1, limits::fps)
        .alwaysWritten();
    fields
        .add("combo_scaling", &Project::comboScaling, "Combo scaling",
             "A multiplier for the damage of every hit. It reads the victim, whose `combo` is the "
             "number of earlier hits in the combo.")
        .needs("combo_scaling");
    fields
        .add("constants", &Project::constants, "Constants",
             "Shared values that any expression can read as `const.NAME`.")
        .names(Referent::Constant)
        .needs("constants");
    fields
        .add("hit_presets", &Project::hitPresets, "Hit presets",
             "Named sets of hit fields, which a hit can use through its `preset`.")
        .needs("hit_presets");
    fields.add("events", &Project::events, "Events", "The game's own event types.")
        .needs("event_types");
    fields
        .add("track_types", &Project::trackTypes, "Track types",
             "Custom kinds of track that your game defines, such as a weapon trail.")
        .needs("track_types");
    fields
        .add("controls", &Project::controls, "Controls",
             "The keys that control units in the preview.")
        .editorOnly();
    fields.add("statuses", &Project::statuses, "Statuses",
               "The project's buffs, debuffs and markers. The built-in statuses do not need to be "
               "listed here.");
    fields.add(
        "sheets", &Project::sheets, "Sheets",
        "The project's sprite sheets. Each is written here, or is the path of its own file.");
    fields
        .add("models", &Project::models, "Models",
             "The project's 3D models. Each is written here, or is the path of its own file.")
        .needs("models");
    fields.add("sounds", &Project::sounds, "Sounds",
               "The sounds that Sound tracks and hits can play.");
    fields.add("effects", &Project::effects, "Effects",
               "The visual effects that Effect tracks, hits and projectiles can show.");
    fields.add("skills", &Project::skills, "Skills",
               "The project's skills. Each is written here, or is the path of its own file.");
    fields.add("characters", &Project::characters, "Characters",
               "The project's characters. Each is written here, or is the path of its own file.");
    fields.add("scenarios", &Project::scenarios, "Scenarios",
               "The project's scenarios. Each is written here, or is the path of its own file.");
}

} // namespace waza::model
