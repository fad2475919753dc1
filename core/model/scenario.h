#pragma once

#include "core/model/geometry.h"
#include "waza/arena.h"

namespace waza {

Choices choicesOf(ArenaKind kind);
void describe(Fields<Platform>& fields);

} // namespace waza

namespace waza::model {

struct ScenarioArena : Object, Arena {};

struct Unit : Object {
    std::string name;
    std::string character;
    std::optional<Scalar> team;
    std::string target;
    int player = 0;
    std::string state;
    std::string skill;
    Map<Scalar> variables;
    Map<int> levels;
    std::optional<Point> aim;
};

/// A hit from outside the data: a test hit, or a trap of the host's.
struct ScriptedHit : Object {
    std::string by;
    Fixed damage;
    std::optional<Fixed> stun;
    int stop = 0;
    std::string reaction;
};

/// The inputs of one unit on one tick. They apply in the order of the members.
struct Step : Object {
    int tick = 0;
    std::string unit;
    Map<Scalar> set;
    Map<int> levels;
    std::optional<std::string> target;
    std::optional<Point> aim;
    bool aimAhead = false;
    std::string remove;
    std::string add;
    std::string switchTo;
    std::string skill;
    std::vector<std::string> release;
    std::vector<std::string> press;
    std::string send;
    Map<Scalar> data;
    std::optional<ScriptedHit> hit;
};

/// What must be true of one unit once a tick has run.
struct Expectation : Object {
    int tick = 0;
    std::string unit;
    Expression that;
};

struct Scenario : Object {
    std::string name;
    int ticks = 600;
    int seed = 0;
    ScenarioArena arena;
    std::vector<Unit> units;
    std::vector<Step> script;
    std::vector<Expectation> expect;
};

void describe(Fields<ScenarioArena>& fields);
void describe(Fields<Unit>& fields);
void describe(Fields<ScriptedHit>& fields);
void describe(Fields<Step>& fields);
void describe(Fields<Expectation>& fields);
void describe(Fields<Scenario>& fields);

} // namespace waza::model
