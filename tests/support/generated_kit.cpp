#include "tests/support/generated_kit.h"

#include "tests/support/pattern_author.h"
#include "tests/support/play.h"

#include <array>
#include <map>

namespace waza::test {
namespace {

class KitAuthor final : PatternAuthor {
public:
    explicit KitAuthor(unsigned seed) : PatternAuthor(seed), seed_(seed) {}

    std::string project() {
        std::string text = R"("track_types": [
            {"name": "trail", "fields": {"width": 1, "style": "thin", "glows": false}},
            {"name": "rumble", "kind": "keyframes", "fields": {"force": 1}}],
            "effects": [{"name": "fx"}], )";
        text += list("statuses", statuses, [&](int i) { return status(i); }) + ',';
        text += list("skills", skills, [&](int i) { return skill(i); }) + ',';
        text += list("characters", 4, [&](int i) { return character(i); }) + ',';
        return text + list("scenarios", 1, [&](int) { return scenario(); });
    }

private:
    static constexpr int statuses = 5;
    static constexpr int skills = 8;
    static constexpr int units = 5;
    static constexpr int ticks = 120;
    /// The states of a layer are its letter and a number from 0 to 3.
    static constexpr std::array<std::pair<char, const char*>, 3> layers{
        {{'m', "main"}, {'a', "arms"}, {'w', "weapon"}}};

    std::string thing(const std::string& kind) override {
        const std::map<std::string, std::function<std::string()>> kinds{
            {"own", [&] { return layers.at(layer_).first + fill("<0-3>"); }},
            {"state", [&] { return oneOf({"m<0-3>", "a<0-3>", "w<0-3>"}); }},
            {"others",
             [&] {
                 const std::size_t step = between(0, 2);
                 return step == 0 ? "*" : layers.at((layer_ + step) % layers.size()).second;
             }},
            {"skill", [&] { return "k" + std::to_string(between(0, skills - 1)); }},
            {"status", [&] { return "S" + std::to_string(between(0, statuses - 1)); }},
            {"unit", [&] { return "u" + std::to_string(between(0, units - 1)); }},
            {"tick", [&] { return std::to_string(between(0, ticks - 1)); }},
            {"frame", [&] { return std::to_string(between(0, length_ - 1)); }},
            {"length", [&] { return std::to_string(length_); }},
            {"clip",
             [&] {
                 const int start = between(0, length_ - 1);
                 const int end = between(start + 1, length_);
                 return "\"start\": " + std::to_string(start) + ", \"end\": " + std::to_string(end);
             }},
            {"tag", [&] { return oneOf({"control", "buff"}); }},
            {"sort", [&] { return oneOf({"spell", "move"}); }},
            {"input", [&] { return oneOf({"a", "b", "c"}); }},
            {"event",
             [&] {
                 return oneOf({"<input>", "<input>", "<input>", "cue", "hit", "attack_hit", "loop",
                               "interrupted", "grab_broken", "special"});
             }},
            {"stacking", [&] { return oneOf({"strongest", "by_source", "replace", "extend"}); }},
            {"toward", [&] { return oneOf({"facing", "aim", "target"}); }},
            {"shape",
             [&] {
                 return oneOf({R"("box": [-8, -15, <10-40>, 25])", R"("circle": [0, 0, <5-30>])"});
             }},
            {"hit", [&] { return hit(); }},
            {"shot", [&] { return shot(); }},
            {"when", [&] { return condition(); }},
            {"action", [&] { return action(); }},
        };
        return kinds.at(kind)();
    }

    std::string someOf(int percent, std::initializer_list<const char*> fields) {
        std::string text;
        for (const char* field : fields) {
            text += maybe(percent, field);
        }
        return text;
    }

    std::string condition() {
        return oneOf({"state == <state>", "state != <state>", "last == <state>",
                      "target.state != <state>", "has_tag(<tag>)", "!target.has(<status>)",
                      "target.has_tag(<tag>)", "target.stacks(<status>) < 2", "ready(<skill>)",
                      "charges(<skill>) > 0", "recharge(<skill>) < 5", "window(open)",
                      "on_platform", "random < 0.<1-9>", "finished", "connected"});
    }

    std::string action() {
        return oneOf({"add(<status>)", "remove(<status>)", "remove_tagged(<tag>)", "drop()",
                      "charges(<skill>) += 1", "start_cooldown(<skill>)", "send(<input>)",
                      "face(target.x - x, 0)", "vx = move_x", "mp += stacks(<status>)", "damage(1)",
                      "target_nearest(150)"});
    }

    std::string status(int index) {
        std::string text = R"({"name": "S)" + std::to_string(index);
        text += index % 2 == 0 ? R"(", "tags": "control")" : R"(", "tags": "buff")";
        text += fill(
            R"(, "frames": <2-20>, "max_stacks": <1-3>, "stacking": "<stacking>", "icon": "fx")");
        text += someOf(35, {R"(, "on_add": "mp += source.power")", R"(, "on_expire": "<action>")",
                            R"(, "on_remove": "<action>")", R"(, "blocks_skills": "<sort>")",
                            R"(, "modifiers": [{"variable": "power", "add": "source.mp / 99"}])"});
        text += someOf(15, {R"(, "immune_to": "<status>")", R"(, "immune_to_tags": "control")",
                            R"j(, "period": <2-5>, "each": "damage(1)")j"});
        return text + (index == 1 ? R"(, "flags": "guard"})"
                                  : (index == 3 ? R"(, "flags": "crouch_guard"})" : "}"));
    }

    std::string hit() {
        std::string text = fill(R"("damage": "<1-3> * power")");
        text += oneOf({"", R"(, "guard_height": "low")", R"(, "guard_height": "overhead")"});
        text +=
            oneOf({"", "", R"(, "max_victims": 1)", R"(, "max_victims": 2, "pick": "weakest")"});
        text += someOf(40, {R"(, "status": "<status>")",
                            R"(, "push": {"distance": <10-60>, "frames": <1-5>})"});
        return text +
               someOf(15, {R"(, "stop": <1-2>)", R"(, "group": "g")", R"(, "flinch": false)",
                           R"(, "launch": {"up": <1-4>, "forward": <1-3>, "direction": "away"})",
                           R"(, "when": "!other.has(<status>) && other.state != <state>")",
                           R"j(, "victim_do": "mp += state == <state> ? other.stacks(S0) : 1")j",
                           R"(, "attacker_do": "<action>")"});
    }

    std::string shot() {
        std::string text =
            fill(R"("frame": <frame>, "vx": <4-30>, "lifetime": <2-14>, <shape>, <hit>)");
        text += maybe(60, R"(, "strength": <1-3>)");
        return text + someOf(30, {R"(, "count": <0-3>, "spread": <1-40>0)", R"(, "pierce": 1)",
                                  R"(, "bounces": <1-3>, "bounce_damage": 0.5)",
                                  R"(, "toward": "<toward>")"});
    }

    /// Each kind comes once in a skill, so that the names of projectiles are unique.
    std::string attack(int kind) {
        static constexpr std::array patterns{
            R"({"type": "HitBox", "clips": [{<clip>, "circle": [10, -20, <20-60>], <hit>}]})",
            R"({"type": "Projectile", "keyframes": [{"origin": [5, -20], <shot>}]})",
            R"({"type": "Projectile", "keyframes": [{"name": "first", "origin": [5, -20], <shot>},
                  {"name": "second", "started_by": "first", "started_on": "hit", <shot>}]},
               {"type": "Area", "when": "<when>", "keyframes": [{"frame": 0, "started_by": "second", "lifetime": <1-4>, <shape>, <hit>},
                  {"frame": 0, "started_by": "first", "started_on": "wall", "lifetime": 3, <shape>, "inside_status": "<status>"}]})",
            R"({"type": "Area", "keyframes": [{"frame": <frame>, "origin": [<0-40>, -20], "lifetime": <4-25>, "period": <2-6>,
                  "inside_status": "<status>", "toward": "<toward>", <shape>, <hit>}]})",
            R"({"type": "Area", "keyframes": [{"frame": <frame>, "origin": [9, -20], "follows": true, "lifetime": <4-25>, "strength": 2,
                  "affects": ["enemies", "self"], "inside_status": "<status>", "toward": "<toward>", <shape>}]})",
            R"({"type": "HitBox", "clips": [{"start": 0, "end": 1, "circle": [10, -20, 40], "unblockable": true}]},
               {"type": "Attach", "clips": [{"start": 0, "end": <length>, "offset": [25, 0], "break_on": "<input>", "break_frames": <2-9>}]})"};
        return fill(patterns.at(static_cast<std::size_t>(kind) % patterns.size()));
    }

    std::string track() {
        return oneOf(
            {R"({"type": "CustomClip", "custom_type": "trail", "clips": [{<clip>, "data": {"width": "mp + frame", "style": "wide"}}, {<clip>}]})",
             R"({"type": "CustomKeyframe", "custom_type": "rumble", "keyframes": [{"frame": <frame>, "data": {"force": "power"}}]})",
             R"({"type": "Event", "keyframes": [{"frame": <frame>, "event": "cue", "do": "<action>"}]})",
             R"({"type": "Status", "clips": [{<clip>, "status": "<status>"}]})",
             R"({"type": "Window", "clips": [{<clip>, "name": "open"}]})",
             R"({"type": "Animation", "clips": [{<clip>, "sprite": "pose"}]})",
             R"({"type": "HurtBox", "clips": [{<clip>, "circle": [0, -20, <8-25>]}]})",
             R"({"type": "Motion", "clips": [{<clip>, "x": <-2-4>, "end_x": 0}]})",
             R"({"type": "Motion", "clips": [{<clip>, "mode": "displacement", "x": "<-30-30> + power", "fixed": true}]})",
             R"j({"type": "Repeat", "clips": [{<clip>, "while": "state_ticks < 15"}]})j"});
    }

    /// The first two never attack.
    std::string skill(int index) {
        length_ = between(2, 14);
        std::string text = R"({"name": "k)" + std::to_string(index);
        text += fill(R"(", "length": <length>, "tags": "<sort>")");
        text += oneOf({"", R"(, "cooldown": <1-12>)", R"(, "charges": <1-2>, "recharge": <9-40>)",
                       R"(, "cooldown": <1-12>, "cooldown_starts": "end")",
                       R"(, "cooldown": <1-12>, "cooldown_starts": "action")"});
        text += oneOf({"", "", "", R"(, "speed": 0.<4-9>)", R"(, "speed": <2-3>)"});
        text += someOf(15, {R"(, "loop": true)", R"(, "lock_aim": true)"});
        text += index == skills - 1 ? R"(, "base": "k2")" : maybe(30, R"(, "cooldown_group": "c")");
        text += R"(, "tracks": [)";
        text += index < 2 ? fill(R"({"type": "Window", "clips": [{<clip>, "name": "open"}]})")
                          : attack(index);
        text += maybe(
            25, R"(, {"type": "State", "keyframes": [{"frame": <frame>, "state": "<state>"}]})");
        for (int left = between(1, 3); left > 0; --left) {
            text += ", ";
            text += track();
        }
        return text + "]}";
    }

    std::string state(int number) {
        std::string text = R"({"name": ")";
        text += layers.at(layer_).first + std::to_string(number) + R"(", "layer": ")";
        text += layers.at(layer_).second;
        text += '"';
        text += number == 0 ? maybe(40, R"(, "play": "k<0-1>")") : fill(R"(, "play": "<skill>")");
        text += someOf(number == 0 ? 0 : 20,
                       {R"(, "interrupts": "<others>")", R"(, "blocks": "<others>")"});
        return text +
               someOf(15, {R"(, "enter": "<action>")", R"(, "exit": "<action>")",
                           R"(, "update": "vx = move_x")",
                           R"(, "handlers": [{"on": "<event>", "do": "<action>"}])"}) +
               '}';
    }

    std::string transition(int number) {
        if (number == 0) {
            return R"({"from": "*", "on": "end", "to": ")" +
                   std::string{layers.at(layer_).first, '0'} + "\"}";
        }
        std::string text = oneOf({R"({"from": "<own>")", R"({"from": "*")"});
        text += fill(R"(, "to": "<own>", "on": "<event>")");
        return text + someOf(20, {R"(, "when": "<when>")", R"(, "skill": "<skill>")"}) + '}';
    }

    /// The third inherits its layers. The last has none, and so can sleep.
    std::string character(int index) {
        if (index == 2) {
            return fill(R"({"name": "c2", "extends": "c<0-1>", "immune_to_tags": "<tag>",
                "states": [{"name": "a1", "blocks": "main"}]})");
        }
        if (index == 3) {
            return R"({"name": "c3", "body": [-10, -40, 20, 40], "immune_to": "S0", "entry": "idle",
                "variables": {"hp": 300, "mp": 5, "power": 1, "move_x": 0, "move_y": 0},
                "inputs": {"a": {}, "b": {}}, "states": [{"name": "idle"}]})";
        }
        std::string text = R"({"name": "c)" + std::to_string(index);
        text += fill(
            R"j(", "entry": "m0", "body": [-10, -40, 20, 40], "gravity": 0.<3-9>, "corner_push": 0.<1-9>,
            "variables": {"hp": 300, "mp": 20, "power": 1, "move_x": 0, "move_y": 0},
            "layers": [{"name": "arms", "entry": "a0"}, {"name": "weapon", "entry": "w0"}],
            "inputs": {"a": {"buffer": <0-6>}, "b": {"buffer": 3}}, "axes": {"x": "move_x", "y": "move_y"},
            "commands": [{"send": "special", "sequence": [{"input": "back", "mode": "charge", "frames": <2-9>}, "a"]},
              {"send": "c", "sequence": [{"input": "b", "mode": "hold"}, {"input": "forward", "mode": "press"}]},
              {"send": "cue", "sequence": [{"input": "a", "mode": "release"}]}],
            "handlers": [{"on": "c", "do": "drop()"}, {"on": "grab_broken", "do": "mp += other.power"}],
            "skills": ["k0", "k1", "k2", "k3", "k4", "k5", "k6", "k7"], )j");
        const auto inEachLayer = [&](const char* key, int count, auto element) {
            return list(key, count * static_cast<int>(layers.size()), [&](int i) {
                layer_ = static_cast<std::size_t>(i / count);
                return (this->*element)(i % count);
            });
        };
        text += inEachLayer("states", 4, &KitAuthor::state) + ',';
        return text + inEachLayer("transitions", 6, &KitAuthor::transition) + '}';
    }

    std::string unit(int index) {
        std::string text = R"({"name": "u)" + std::to_string(index) + R"(", "character": "c)";
        text += index == units - 1 ? "3" : fill("<0-2>");
        text += oneOf({R"(", "variables": {"x": <-70-0>, "facing": 1)",
                       R"(", "variables": {"x": <0-70>, "facing": -1)"});
        text += maybe(50, R"(, "y": -25)") + '}';
        text += maybe(30, R"(, "team": <1-2>)");
        return text + maybe(70, R"(, "target": "<unit>")") + '}';
    }

    std::string step() {
        const std::string head = fill(R"({"tick": <tick>, "unit": "u<0-3>", )");
        return head + oneOf({R"("send": "<input>"})", R"("send": "<input>"})", R"("press": "a"})",
                             R"("press": "b"})", R"("release": ["a", "b"]})",
                             R"("set": {"move_x": <-1-1>}})", R"("aim": [<-90-90>, <-60-0>]})",
                             R"("add": "<status>"})", R"("switch": "<state>"})"});
    }

    std::string scenario() {
        static constexpr const char* pen =
            R"({"push_bodies": true, "walls": [[-110, -200, 20, 200], [85, -200, 20, 200]], "platforms": [[-80, -25, 160]]})";
        static constexpr std::array arenas{
            pen, R"({"kind": "top_down", "friction": 0.2, "walls": [[85, -200, 20, 400]]})", pen,
            R"({"kind": "off"})"};
        std::string text = R"({"name": "fight", "ticks": )" + std::to_string(ticks);
        text += fill(R"(, "seed": <0-99>, "arena": )") + arenas.at(seed_ % arenas.size()) + ',';
        text += list("units", units, [&](int i) { return unit(i); }) + ',';
        return text + list("script", 150, [&](int) { return step(); }) + '}';
    }

    unsigned seed_;
    int length_ = 1;
    std::size_t layer_ = 0;
};

} // namespace

model::Project generatedKit(unsigned seed) {
    return projectOf(KitAuthor(seed).project());
}

} // namespace waza::test
