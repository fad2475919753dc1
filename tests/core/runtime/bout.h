#pragma once

#include "core/recording/run.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {

/// Pieces of JSON for a Bout. Each is the inside of a list or an object, and may be empty.
struct BoutData {
    std::string tracks; ///< Of the skill `move`, 40 frames long, which `a` plays from tick 0.
    std::string units =
        R"({"name": "b", "character": "fighter", "variables": {"x": 40, "facing": -1}})";
    std::string script;
    std::string arena;
    std::string project;   ///< Further members of the project.
    std::string character; ///< Further members of `fighter`, who has a body of 20 by 40.
    std::string skill;     ///< Further members of `move`.
    std::string a;         ///< Further members of the unit `a`, which stands at 0 and faces right.
    std::string variables; ///< Further ones of `fighter`, as are the next two.
    std::string states;
    std::string transitions;
    std::string skills; ///< Further ones of the project, as is the next.
    std::string characters;
};

/// A small fight between units of one character, whose states are `idle` and `attack`.
class Bout {
public:
    explicit Bout(const BoutData& data);

    const World& start() const { return run_.start(); }
    const World& after(int tick) { return run_.worldAfter(tick); }
    /// A variable after a tick, as text.
    std::string get(int tick, const char* unit, Name variable);
    std::string state(int tick, const char* unit);
    /// The events of this type in the first 100 ticks: `tick unit name other reason`, less what is
    /// empty, then the value of each of `fields`.
    std::vector<std::string> events(EventType type, const std::vector<Name>& fields = {});
    std::vector<std::string> hits() { return events(EventType::Hit, {"damage"}); }

private:
    explicit Bout(const model::Project& project);

    recording::Run run_;
};

/// The inside of a JSON list.
inline std::string listOf(std::initializer_list<std::string> elements) {
    std::string text;
    for (const std::string& element : elements) {
        text += (text.empty() ? "" : ", ") + element;
    }
    return text;
}

/// A HitBox track with one clip of these members.
std::string hitBox(const std::string& members);
/// Likewise, for any type of track.
std::string clipTrack(const std::string& type, const std::string& members);
std::string keyTrack(const std::string& type, const std::string& members);
/// A script step for a unit.
std::string step(int tick, const std::string& unit, const std::string& members);
/// A unit of `fighter` with these variables, and further members.
std::string fighter(const std::string& name, const std::string& variables,
                    const std::string& members = {});

} // namespace waza::test
