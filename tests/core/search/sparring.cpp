#include "tests/core/search/sparring.h"

#include "tests/support/play.h"

namespace waza::test {

std::string Sparring::members() const {
    return project + R"("skills": [)" + skills + R"(
        {"name": "flinch", "length": 12},
        {"name": "jab", )" +
           jab + R"("length": 8, "tracks": [)" + jabTracks + R"(
            {"type": "HitBox", "clips": [{"start": 2, "end": 4, "box": [8, -30, 20, 10], )" +
           hit + R"(}]}]}],
        "characters": [
            {"name": "hero", "body": [-8, -40, 16, 40], "entry": "idle", )" +
           hero + R"(
             "variables": {)" +
           variables + R"("hp": 100},
             "inputs": {)" +
           inputs + R"("attack": {"buffer": 0}},
             "states": [)" +
           states + R"({"name": "idle"}, {"name": "jab", "play": "jab"}],
             "transitions": [)" +
           transitions + R"({"from": "idle", "to": "jab", "on": "attack"},
                             {"from": "jab", "to": "idle", "on": "end"}]},
            {"name": "foe", "body": [-8, -40, 16, 40], "entry": "idle", )" +
           foe + R"(
             "states": [)" +
           foeStates + R"({"name": "idle"}, {"name": "hurt", "play": "flinch"}],
             "transitions": [)" +
           foeTransitions + R"(
                             {"from": "*", "to": "hurt", "on": "hit", "restart": true},
                             {"from": "hurt", "to": "idle", )" +
           recovery + R"(}]}],
        "scenarios": [{"name": "main", "arena": )" +
           arena + R"(, "units": [
            {"name": "hero", "character": "hero", "target": "foe", "variables": {"x": -30}},
            {"name": "foe", "character": "foe", "target": "hero", "variables": {"facing": -1}}]}])";
}

model::Project Sparring::build() const {
    return projectOf(members());
}

} // namespace waza::test
