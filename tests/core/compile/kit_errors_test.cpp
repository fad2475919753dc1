#include "core/compile/compile.h"
#include "core/io/project_file.h"
#include "core/io/report.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

/// Each problem of a project with these members, as `code pointer suggestion`.
std::string placesIn(const std::string& members) {
    const auto file =
        io::parseProject(R"({"format": "waza", "version": 2, )" + members + '}', "test.json");
    if (!file) {
        return "unreadable";
    }
    std::string text;
    for (const Diagnostic& each : io::wholeReport(
             *file, file.diagnostics, compiled::compileProject(file->project).diagnostics)) {
        text += text.empty() ? "" : "; ";
        text += each.code;
        text += ' ';
        text += each.place.pointer;
        text += each.suggestion.empty() ? "" : " ";
        text += each.suggestion;
    }
    return text;
}

std::string placesInGraph(const std::string& states, const std::string& transitions = {},
                          const std::string& layers = R"({"name": "arms", "entry": "ready"})") {
    return placesIn(R"("characters": [{"name": "c", "entry": "idle", "layers": [)" + layers +
                    R"(], "states": [{"name": "idle"}, {"name": "ready", "layer": "arms"})" +
                    states + R"(], "transitions": [)" + transitions + "]}]");
}

std::string placesInSkill(const std::string& members, const std::string& rest = {}) {
    return placesIn(R"("skills": [{"name": "k", "length": 9, )" + members + R"(}],
        "characters": [{"name": "c", "entry": "s", "states": [{"name": "s", "play": "k"}]}])" +
                    rest);
}

TEST(KitErrors, OfLayers) {
    EXPECT_EQ(placesInGraph(""), "");
    EXPECT_EQ(placesInGraph(R"(, {"name": "a", "layer": "arm", "blocks": "main"})",
                            R"({"from": "ready", "to": "a", "on": "e"})"),
              "unknown-layer /characters/0/states/2/layer arms");
    EXPECT_EQ(placesInGraph(R"(, {"name": "a", "blocks": ["*", "arm"], "interrupts": ["main"]})"),
              "unknown-layer /characters/0/states/2/blocks/1 arms; "
              "no-effect /characters/0/states/2/interrupts/0");
    EXPECT_EQ(
        placesInGraph(
            R"(, {"name": "g", "entry": "a"}, {"name": "a", "parent": "g", "layer": "arms"})"),
        "other-layer /characters/0/states/3/layer");
    EXPECT_EQ(placesInGraph(R"(, {"name": "a", "redirect": [{"to": "ready"}]})"),
              "other-layer /characters/0/states/2/redirect/0/to");
    EXPECT_EQ(placesInGraph("", R"({"from": ["ready", "idle"], "to": "ready", "on": "e"})"),
              "other-layer /characters/0/transitions/0/from/1");
    EXPECT_EQ(placesInGraph("", "", R"({"name": "arms", "entry": "idle"})"),
              "other-layer /characters/0/layers/0/entry");
    EXPECT_THAT(placesInGraph("", "", R"({"name": "main", "entry": "idle"})"),
                testing::HasSubstr("reserved-name /characters/0/layers/0/name"));
}

TEST(KitErrors, OfTooManyLayers) {
    std::string layers = R"({"name": "arms", "entry": "ready"})";
    std::string states;
    for (int count = 3; count <= 9; ++count) {
        EXPECT_EQ(placesInGraph(states, "", layers), "");
        const std::string name = "\"n" + std::to_string(count) + '"';
        layers.append(R"(, {"name": )").append(name).append(R"(, "entry": )").append(name) += '}';
        states.append(R"(, {"name": )").append(name).append(R"(, "layer": )").append(name) += '}';
    }
    EXPECT_EQ(placesInGraph(states, "", layers), "limit /characters/0/layers/7/name");
}

TEST(KitErrors, OfChains) {
    const auto chain = [](const std::string& keys) {
        return placesInSkill(R"("tracks": [{"type": "Area", "keyframes": [)" + keys + "]}]");
    };
    const auto area = [](const std::string& name, const std::string& starter) {
        return R"({"frame": 0, "circle": [0, 0, 9], "name": ")" + name + R"(", "started_by": ")" +
               starter + "\"}";
    };
    EXPECT_EQ(chain(area("bomb", "") + ',' + area("", "bmb")),
              "unknown-projectile /skills/0/tracks/0/keyframes/1/started_by bomb");
    EXPECT_EQ(chain(area("a", "") + ',' + area("a", "")),
              "duplicate-name /skills/0/tracks/0/keyframes/1/name");
    EXPECT_EQ(chain(area("a", "a")), "limit /skills/0/tracks/0/keyframes/0/started_by");
    std::string keys = area("1", "");
    for (int count = 2; count <= 9; ++count) {
        EXPECT_EQ(chain(keys), "");
        keys += ',';
        keys += area(std::to_string(count), std::to_string(count - 1));
    }
    EXPECT_EQ(chain(keys), "limit /skills/0/tracks/0/keyframes/8/started_by");
}

TEST(KitErrors, OfChargesAndStatuses) {
    EXPECT_EQ(placesInSkill(R"("recharge": 5)"), "no-effect /skills/0/recharge");
    EXPECT_EQ(placesInSkill(R"j("charges": "charges(k)")j"), "not-allowed-here /skills/0/charges");
    EXPECT_EQ(placesInSkill(R"j("charges": "skill.n", "data": {"n": "charges(k)"})j"),
              "not-allowed-here /skills/0/data/n");
    EXPECT_EQ(placesInSkill(R"j("cooldown": "target.level(k)")j"),
              "unknown-function /skills/0/cooldown");
    EXPECT_EQ(placesInSkill(R"("cooldown": 1}, {"name": "v", "base": "k", "cooldown_group": "g")"),
              "no-effect /skills/1/cooldown_group");
    EXPECT_EQ(
        placesInSkill(
            R"("tags": "spell")",
            R"(, "statuses": [{"name": "Mute", "immune_to": ["Mut"], "blocks_skills": ["spel"]}])"),
        "unknown-status /statuses/0/immune_to/0 Mute; "
        "unknown-tag /statuses/0/blocks_skills/0 spell");
}

TEST(KitErrors, OfCommandSteps) {
    EXPECT_EQ(placesIn(R"("characters": [{"name": "c", "entry": "s", "states": [{"name": "s"}],
        "inputs": {"a": {"release": "up_a"}},
        "commands": [{"send": "e", "sequence": ["a", {"input": "up_a", "mode": "hold"}]}]}])"),
              "unknown-input /characters/0/commands/0/sequence/1");
}

TEST(KitErrors, OfATeamsOwnTracks) {
    const auto track = [](const std::string& members) {
        return placesInSkill(R"("tracks": [{)" + members + "}]",
                             R"(, "track_types": [{"name": "trail", "fields": {"width": 1}}])");
    };
    const std::string clip =
        R"("type": "CustomClip", "custom_type": "trail", "clips": [{"start": 0, "end": 1, "data": )";
    EXPECT_EQ(
        track(
            R"("type": "CustomClip", "custom_type": "tral", "clips": [{"start": 0, "end": 1, "data": {"style": "two words"}}])"),
        "unknown-track-type /skills/0/tracks/0/custom_type trail");
    EXPECT_EQ(track(R"("type": "CustomKeyframe", "custom_type": "trail", "keyframes": [])"),
              "wrong-type /skills/0/tracks/0/custom_type");
    EXPECT_EQ(track(clip + R"({"wdth": 2}}])"),
              "unknown-payload-field /skills/0/tracks/0/clips/0/data/wdth width");
    EXPECT_EQ(track(clip + R"({"width": true}}])"),
              "wrong-type /skills/0/tracks/0/clips/0/data/width");
    EXPECT_EQ(placesIn(R"("track_types": [{"name": "Sound", "fields": {"id": 1}}])"),
              "reserved-name /track_types/0/name; reserved-name /track_types/0/fields/id");
}

} // namespace
} // namespace waza::test
