#include "tests/core/runtime/bout.h"

#include "core/recording/trace.h"

namespace waza::test {
namespace {

std::string more(const std::string& members) {
    return members.empty() ? "" : ", " + members;
}

model::Project boutProject(const BoutData& data) {
    const std::string skills = R"({"name": "move", "length": 40, "tracks": [)" + data.tracks + "]" +
                               more(data.skill) + "}" + more(data.skills);
    const std::string character =
        R"({"name": "fighter", "body": [-10, -40, 20, 40], "entry": "idle",
        "variables": {"power": 1, "seen": 0)" +
        more(data.variables) + R"(},
        "states": [{"name": "idle"}, {"name": "attack", "play": "move"})" +
        more(data.states) + R"(],
        "transitions": [{"from": "*", "to": "attack", "on": "attack", "restart": true},
                        {"from": "*", "to": "idle", "on": "stop"})" +
        more(data.transitions) + "]" + more(data.character) + "}";
    const std::string scenario = R"({"name": "main", "ticks": 100, "arena": {)" + data.arena + R"(},
        "units": [{"name": "a", "character": "fighter", "state": "attack")" +
                                 more(data.a) + "}" + more(data.units) + R"(], "script": [)" +
                                 data.script + "]}";
    return projectOf(R"("skills": [)" + skills + R"(], "characters": [)" + character +
                     more(data.characters) + R"(], "scenarios": [)" + scenario + "]" +
                     more(data.project));
}

} // namespace

Bout::Bout(const BoutData& data) : Bout(boutProject(data)) {}

Bout::Bout(const model::Project& project) : run_(bundleOf(project), *project.scenarios.front()) {
    run_.extendTo(100);
}

std::string Bout::get(int tick, const char* unit, Name variable) {
    return after(tick).get(after(tick).find(unit), variable).toString();
}

std::string Bout::state(int tick, const char* unit) {
    const World& world = after(tick);
    return std::string(world.bundle().text(world.state(world.find(unit))));
}

std::vector<std::string> Bout::events(EventType type, const std::vector<Name>& fields) {
    const World& world = after(0);
    std::vector<std::string> lines;
    for (const Event& event : run_.history().events) {
        if (event.type != type) {
            continue;
        }
        std::string& line = lines.emplace_back(std::to_string(event.tick));
        const bool isHit = type == EventType::Hit || type == EventType::Miss;
        for (const std::string& word :
             {run_.units()[event.unit].name,
              std::string(isHit ? "" : world.bundle().text(event.name)),
              run_.units()[event.other].name, std::string(recording::wordFor(event.reason))}) {
            line += word.empty() ? "" : ' ' + word;
        }
        for (const Name field : fields) {
            line += ' ' + run_.history().field(event, field).toString();
        }
    }
    return lines;
}

std::string hitBox(const std::string& members) {
    return clipTrack("HitBox", members);
}

std::string clipTrack(const std::string& type, const std::string& members) {
    return R"({"type": ")" + type + R"(", "clips": [{)" + members + "}]}";
}

std::string keyTrack(const std::string& type, const std::string& members) {
    return R"({"type": ")" + type + R"(", "keyframes": [{)" + members + "}]}";
}

std::string step(int tick, const std::string& unit, const std::string& members) {
    return R"({"tick": )" + std::to_string(tick) + R"(, "unit": ")" + unit + R"(", )" + members +
           '}';
}

std::string fighter(const std::string& name, const std::string& variables,
                    const std::string& members) {
    return R"({"name": ")" + name + R"(", "character": "fighter", "variables": {)" + variables +
           '}' + more(members) + '}';
}

} // namespace waza::test
