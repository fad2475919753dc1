#include "tests/core/runtime/bout.h"

#include "core/recording/trace.h"

namespace waza::test {
namespace {

std::string more(const std::string& members) {
    return members.empty() ? "" : ", " + members;
}

model::Project boutProject(const BoutData& data) {
    return projectOf(R"("skills": [{"name": "move", "length": 40, "tracks": [)" + data.tracks +
                     "]" + more(data.skill) + R"(}],
        "characters": [{"name": "fighter", "body": [-10, -40, 20, 40], "entry": "idle", "variables": {"power": 1, "seen": 0},
            "states": [{"name": "idle"}, {"name": "attack", "play": "move"}],
            "transitions": [{"from": "*", "to": "attack", "on": "attack", "restart": true}, {"from": "*", "to": "idle", "on": "stop"}])" +
                     more(data.character) + R"(}],
        "scenarios": [{"name": "main", "ticks": 100, "arena": {)" +
                     data.arena + R"(},
            "units": [{"name": "a", "character": "fighter", "state": "attack")" +
                     more(data.a) + "}" + more(data.units) + R"(],
            "script": [)" +
                     data.script + "]}]" + more(data.project));
}

} // namespace

Bout::Bout(const BoutData& data) : Bout(boutProject(data)) {}

Bout::Bout(const model::Project& project) : run_(bundleOf(project), *project.scenarios.front()) {
    run_.extendTo(100);
}

std::string Bout::get(int tick, const char* unit, Name variable) {
    return after(tick).get(after(tick).find(unit), variable).toString();
}

std::vector<std::string> Bout::events(EventType type, const std::vector<Name>& fields) {
    const World& world = after(0);
    std::vector<std::string> lines;
    for (const Event& event : run_.history().events) {
        if (event.type != type) {
            continue;
        }
        std::string& line = lines.emplace_back(std::to_string(event.tick));
        const bool isBlow = type == EventType::Hit || type == EventType::Miss;
        for (const std::string& word : {recording::nameOf(world, event.unit),
                                        std::string(isBlow ? "" : world.bundle().text(event.name)),
                                        recording::nameOf(world, event.other),
                                        std::string(recording::wordFor(event.reason))}) {
            line += word.empty() ? "" : ' ' + word;
        }
        for (const Name field : fields) {
            line += ' ' + run_.history().field(event, field).toString();
        }
    }
    return lines;
}

std::string hitBox(const std::string& members) {
    return R"({"type": "HitBox", "clips": [{)" + members + "}]}";
}

std::string fighter(const std::string& name, const std::string& variables,
                    const std::string& members) {
    return R"({"name": ")" + name + R"(", "character": "fighter", "variables": {)" + variables +
           '}' + more(members) + '}';
}

} // namespace waza::test
