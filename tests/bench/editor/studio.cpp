#include "tests/bench/editor/studio.h"

#include "core/base/random.h"
#include "core/io/files.h"
#include "core/io/json/json.h"
#include "editor/document/text.h"

#include <QStringList>
#include <QTemporaryDir>

#include <fstream>

namespace waza::bench {
namespace {

namespace fs = std::filesystem;
using editor::fromUtf8;

constexpr int movingSkills = 5;

QString quotedText(const QString& text) {
    return u'"' + text + u'"';
}

QString animation(const QString& sprite, int sprites, int length) {
    QStringList clips;
    for (int i = 0; i < sprites; ++i) {
        clips << QStringLiteral(R"({"start": %1, "end": %2, "sprite": "%3_%4"})")
                     .arg(length * i / sprites)
                     .arg(length * (i + 1) / sprites)
                     .arg(sprite)
                     .arg(i);
    }
    return QStringLiteral(R"({"type": "Animation", "clips": [%1]})").arg(clips.join(u','));
}

QString movingSkill(const QString& name, const QString& sprite, int sprites, bool loops) {
    return QStringLiteral(R"({"name": "%1", "length": 32, "loop": %2, "tracks": [%3,
        {"type": "HurtBox", "clips": [{"start": 0, "end": 32, "box": [-9, -45, 18, 45]}]}]})")
        .arg(name, QLatin1String(loops ? "true" : "false"), animation(sprite, sprites, 32));
}

QString attackSkill(const QString& name) {
    const auto pick = [&](int salt, int least, int most) {
        return least +
               static_cast<int>(mix(Name(name.toStdString()).hash(), salt) % (most - least + 1));
    };
    const int start = pick(1, 4, 12);
    const int end = start + pick(2, 3, 7);
    const int length = end + pick(3, 10, 20);
    return QStringLiteral(R"({"name": "%1", "length": %3, "cooldown": %3, "cost": {"stamina": 5},
        "data": {"damage": [%6, 24, 30]}, "tracks": [%2,
        {"type": "HitBox", "name": "Blade", "clips": [{"start": %4, "end": %5,
          "sector": [0, -28, %7, 0, 130], "damage": "skill.damage * power", "stun": 16, "stop": 4,
          "push": {"distance": 10, "frames": 8, "ease": "out"}, "effect": "spark", "sound": "hit"}]},
        {"type": "HurtBox", "clips": [{"start": 0, "end": %4, "box": [-9, -45, 18, 45]},
          {"start": %4, "end": %3, "box": [-9, -42, 30, 42]}]},
        {"type": "Motion", "clips": [{"start": 0, "end": %5, "x": 1.5, "end_x": 0.2, "ease": "in"}]},
        {"type": "Window", "clips": [{"start": %5, "end": %3, "name": "cancel"}]},
        {"type": "Effect", "clips": [{"start": %4, "end": %3, "effect": "slash", "origin": [32, -28]}]},
        {"type": "Sound", "keyframes": [{"frame": 2, "sounds": ["player_attack_1", "player_attack_2"]}]},
        {"type": "Event", "keyframes": [{"frame": %4, "event": "swing", "do": "stamina += 5"}]},
        {"type": "Camera", "clips": [{"start": %4, "end": %5, "shake": 2}]}]})")
        .arg(name, animation(QStringLiteral("attack"), 6, length))
        .arg(length)
        .arg(start)
        .arg(end)
        .arg(pick(4, 8, 20))
        .arg(pick(5, 44, 70));
}

QString fighter(const QString& name, const QString& base, int attacks) {
    QStringList states;
    QStringList transitions;
    for (int i = 0; i < attacks; ++i) {
        states << QStringLiteral(
                      R"({"name": "attack_%2", "play": "%1_attack_%2", "enter": "vx = 0"})")
                      .arg(name)
                      .arg(i);
        transitions
            << (i % 3 == 0
                    ? QStringLiteral(
                          R"({"from": ["idle", "run"], "to": "attack_%1", "on": "attack", "when": "stance == %2 && stun == 0"})")
                          .arg(i)
                          .arg(i / 3)
                    : QStringLiteral(
                          R"json({"from": "attack_%2", "to": "attack_%1", "on": "attack", "when": "window(cancel)"})json")
                          .arg(i)
                          .arg(i - 1));
        transitions << QStringLiteral(R"({"from": "attack_%1", "to": "idle", "on": "end"})").arg(i);
    }
    return QStringLiteral(R"json({"name": "%1", "extends": "%2", "sheet": "%1", "sprite": "idle_0",
        "body": [-8, -45, 16, 45], "gravity": "vy > 0 ? 0.55 : 0.36",
        "variables": {"hp": 100000000, "stamina": 100000, "power": 1, "stance": 0, "move_x": 0, "speed": 2.8},
        "inputs": {"attack": {"buffer": 10}, "roll": {"buffer": 10}}, "entry": "idle",
        "states": [{"name": "idle", "play": "%1_idle", "enter": "vx = 0"},
          {"name": "run", "play": "%1_run", "update": ["facing = move_x > 0 ? 1 : move_x < 0 ? -1 : facing", "vx = clamp(move_x, -1, 1) * speed"]},
          {"name": "roll", "play": "%1_roll", "enter": "vx = facing * speed"},
          {"name": "hurt", "play": "%1_hurt", "enter": "vx = 0"},
          {"name": "dead", "play": "%1_dead", "sealed": true}, %3],
        "transitions": [{"from": "*", "to": "dead", "when": "hp <= 0", "priority": 100},
          {"from": "*", "to": "hurt", "on": "hit", "priority": 50},
          {"from": "hurt", "to": "idle", "when": "stun == 0"},
          {"from": ["idle", "run"], "to": "roll", "on": "roll"},
          {"from": "roll", "to": "idle", "on": "end"},
          {"from": "idle", "to": "run", "when": "move_x != 0"},
          {"from": "run", "to": "idle", "when": "move_x == 0"}, %4]})json")
        .arg(name, base, states.join(u','), transitions.join(u','));
}

QString bout(const QString& name, const QString& opponent) {
    QStringList script;
    for (int i = 0; i < 20; ++i) {
        script << QStringLiteral(R"({"tick": %1, "unit": "%2", "send": "attack"})")
                      .arg(10 + 27 * i)
                      .arg(QLatin1String(i % 4 == 3 ? "rival" : "player"));
    }
    return QStringLiteral(R"({"name": "%1_bout", "ticks": 600,
        "arena": {"walls": [[-160, -170, 20, 170], [140, -170, 20, 170]]},
        "units": [{"name": "player", "character": "%1", "target": "rival", "player": 1, "variables": {"x": -25}},
          {"name": "rival", "character": "%2", "target": "player", "variables": {"x": 25, "facing": -1}}],
        "script": [%3], "expect": [{"tick": 10, "unit": "player", "that": "state == attack_0"},
          {"tick": 599, "unit": "rival", "that": "hp > 0"}]})")
        .arg(name, opponent, script.join(u','));
}

/// In the layout that the editor saves.
void writeJson(const fs::path& path, const QString& json) {
    fs::create_directories(path.parent_path());
    std::ofstream(path) << io::formatJson(io::parseJson(json.toStdString()).value.value().root);
}

} // namespace

fs::path scratchFolder() {
    static const QTemporaryDir folder;
    return editor::toPath(folder.path());
}

fs::path studioProject(int characters, int skillsEach) {
    const fs::path folder =
        scratchFolder() / (std::to_string(characters) + 'x' + std::to_string(skillsEach));
    if (!fs::create_directory(folder)) {
        return folder / "project.json";
    }
    const fs::path sample = fs::path(WAZA_SOURCE_DIR) / "samples" / "katana";
    fs::copy(sample / "images", folder / "images");
    fs::copy(sample / "sounds", folder / "sounds");
    const auto sampleText = [&](const char* file) {
        return fromUtf8(io::readBytes(sample / file).value.value());
    };

    std::map<QString, QStringList> files;
    const auto add = [&](const char* list, const QString& name, const QString& json) {
        const QString file = QStringLiteral("%1/%2.json").arg(fromUtf8(list), name);
        writeJson(folder / editor::toPath(file), json);
        files[fromUtf8(list)] << quotedText(file);
    };
    const auto nameOf = [&](int index) {
        return QStringLiteral("fighter%1").arg(index % characters);
    };
    add("sheets", QStringLiteral("effects"), sampleText("sheets/effects.json"));
    for (int i = 0; i < characters; ++i) {
        const QString name = nameOf(i);
        add("sheets", name,
            sampleText("sheets/player.json")
                .replace(QStringLiteral("\"player\""), quotedText(name)));
        add("characters", name,
            fighter(name, i % 5 == 4 ? nameOf(i - 1) : QString(), skillsEach - movingSkills));
        add("scenarios", name, bout(name, nameOf(i + 1)));
        for (const auto& [skill, sprite, sprites, loops] : {std::tuple("_idle", "idle", 6, true),
                                                            {"_run", "run", 8, true},
                                                            {"_roll", "roll", 7, false},
                                                            {"_hurt", "fall", 2, true},
                                                            {"_dead", "dead", 6, false}}) {
            add("skills", name + fromUtf8(skill),
                movingSkill(name + fromUtf8(skill), fromUtf8(sprite), sprites, loops));
        }
        for (int attack = 0; attack < skillsEach - movingSkills; ++attack) {
            const QString skill = QStringLiteral("%1_attack_%2").arg(name).arg(attack);
            add("skills", skill, attackSkill(skill));
        }
    }
    QStringList lists;
    for (const auto& [list, paths] : files) {
        lists << QStringLiteral(R"("%1": [%2])").arg(list, paths.join(u','));
    }
    writeJson(folder / "project.json", QStringLiteral(R"({"format": "waza", "version": 1, "fps": 60,
        "controls": [{"key": "A", "variable": "move_x", "value": -1}, {"key": "D", "variable": "move_x"},
          {"key": "J", "send": "attack"}, {"key": "K", "send": "roll"}],
        "sounds": [{"name": "hit", "file": "sounds/hit.wav"},
          {"name": "player_attack_1", "file": "sounds/player_attack_1.wav"},
          {"name": "player_attack_2", "file": "sounds/player_attack_2.wav"}],
        "effects": [{"name": "slash", "sheet": "effects", "sprites": ["slash_0", "slash_1", "slash_2"], "hold": 2},
          {"name": "spark", "sheet": "effects", "sprites": ["spark_0", "spark_1", "spark_2"]}], %1})")
                                           .arg(lists.join(u',')));
    return folder / "project.json";
}

std::vector<model::Track> keyframeTracks(int keyframes) {
    std::vector<model::EventKey> events(keyframes / 2);
    std::vector<model::SoundKey> sounds(keyframes / 2);
    for (int i = 0; i < keyframes / 2; ++i) {
        events[i].frame = 2 * i;
        events[i].event = "step";
        sounds[i].frame = 2 * i + 1;
        sounds[i].sounds = {"hit"};
    }
    return {{.items = std::move(events)}, {.items = std::move(sounds)}};
}

} // namespace waza::bench
