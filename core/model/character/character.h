#pragma once

#include "core/model/character/graph_layout.h"
#include "core/model/character/handler.h"
#include "core/model/character/inputs.h"

namespace waza::model {

/// In a transition's `from`: every state that is not sealed.
inline constexpr std::string_view anyState = "*";

/// The layer that every character has. It holds the states that name no other.
inline constexpr std::string_view firstLayer = "main";

/// One more state machine, beside the first.
struct Layer : Object {
    std::string name;
    std::string entry;
    std::string mask;
};

struct PlayChoice : Object {
    Expression when;
    std::string skill;
};

struct Redirect : Object {
    Expression when;
    std::string to;
};

struct State : Object {
    std::string name;
    std::string parent;
    std::string entry;
    bool sealed = false;
    std::vector<PlayChoice> play;
    std::vector<Redirect> redirect;
    std::vector<Expression> enter;
    std::vector<Expression> update;
    std::vector<Expression> exit;
    std::vector<Expression> refresh;
    std::vector<Handler> handlers;
    std::string layer;
    std::vector<std::string> interrupts;
    std::vector<std::string> blocks;
    WrittenDefaults writtenDefaults;
};

struct Transition : Object {
    std::vector<std::string> from;
    std::string to;
    std::string on;
    Expression when;
    std::string skill;
    int priority = 0;
    bool restart = false;
    std::vector<Expression> actions;
    bool replaces = false;
};

/// As it is written. inheritance.h gives it with what it has from its base.
struct Character : Object {
    std::string name;
    std::string extends;
    std::string sheet;
    std::string sprite;
    std::string model;
    std::optional<Box> body;
    Expression gravity;
    Expression juggleBudget;
    Expression cornerPush;
    Expression turnRate;
    std::optional<Fixed> maxSpeed;
    std::vector<std::string> immuneTo;
    std::vector<std::string> immuneToTags;
    Map<Scalar> variables;
    Map<InputRule> inputs;
    std::optional<Axes> axes;
    std::vector<Command> commands;
    std::vector<std::string> skills;
    std::string entry;
    std::vector<Layer> layers;
    std::vector<State> states;
    std::vector<Transition> transitions;
    std::vector<Handler> handlers;
    GraphLayout layout;
    WrittenDefaults writtenDefaults;
};

const State* findState(const Character& character, std::string_view name);

/// The skills that it names, each once, in the order of first mention.
std::vector<std::string> skillsOf(const Character& character);
/// Whether that list would hold it.
bool namesSkill(const Character& character, const std::string& name);

/// `hp`, `x`, `y`, `vx`, `vy`, `stun`, `facing` and `on_floor`, with their defaults.
const Map<Scalar>& builtInVariables();

/// Whether it has the variable `heading` even without declaring it.
inline bool turnsFreely(const Character& character) {
    return !character.model.empty() || !character.turnRate.empty();
}

void describe(Fields<Layer>& fields);
void describe(Fields<PlayChoice>& fields);
void describe(Fields<Redirect>& fields);
void describe(Fields<State>& fields);
void describe(Fields<Transition>& fields);

void describe(Fields<Character>& fields);

} // namespace waza::model
