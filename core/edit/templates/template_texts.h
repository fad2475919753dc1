#pragma once

#include <string_view>

// Each is the members of a project's JSON object. They share their names for states, events and
// variables, and a skill is named after its character. The cancel windows are added as they are
// read. A character stops when it leaves the states in which it is steered, unless a hit has just
// launched it.
namespace waza::edit::templateTexts {

// In each character, the handler on `incoming_hit` stops a walk, so that any velocity after a hit
// is the hit's launch. `combo` is 0 once a unit has no stun and is not falling, as one without
// gravity never is. `juggle` also counts a launch with no flinch.
inline constexpr std::string_view newProject = R"json(
"controls": [
  {"key": "Left", "variable": "move_x", "value": -1},
  {"key": "Right", "variable": "move_x", "value": 1},
  {"key": "J", "send": "attack"}],
"skills": [
  {"name": "attack", "length": 24, "data": {"damage": 10}, "tracks": [
    {"type": "HitBox", "clips": [{"start": 6, "end": 9, "box": [10, -38, 36, 24],
      "damage": "skill.damage", "stun": 22, "stop": 4, "push": {"distance": 6, "frames": 6}}]}]},
  {"name": "idle", "length": 60, "loop": true, "tracks": []}],
"characters": [{
  "name": "hero", "body": [-10, -44, 20, 44], "gravity": 0.4, "entry": "idle",
  "variables": {"hp": 100, "move_x": 0, "speed": 2}, "inputs": {"attack": {"buffer": 8}},
  "states": [
    {"name": "idle", "play": "idle", "exit": "vx = combo + juggle > 0 ? vx : 0",
     "update": ["vx = move_x * speed", "facing = move_x == 0 ? facing : move_x"]},
    {"name": "attack", "play": "attack"},
    {"name": "hurt", "update": "vx = on_floor ? vx * 0.9 : vx"},
    {"name": "dead", "sealed": true,
     "update": ["vx = combo + juggle == 0 ? 0 : on_floor ? vx * 0.9 : vx", "vy = combo + juggle == 0 ? max(vy, 0) : vy"]}],
  "handlers": [{"on": "incoming_hit", "when": "on_floor && vx != 0", "do": "vx = 0"}],
  "transitions": [
    {"from": "*", "to": "dead", "when": "hp <= 0", "priority": 100},
    {"from": "*", "to": "hurt", "on": "hit", "restart": true, "priority": 50},
    {"from": "idle", "to": "attack", "on": "attack"},
    {"from": "attack", "to": "idle", "on": "end"},
    {"from": "hurt", "to": "idle", "when": "stun == 0 && (on_floor || combo == 0)", "do": "vy = 0"}]}],
"scenarios": [{
  "name": "main", "ticks": 600,
  "units": [
    {"name": "player", "character": "hero", "player": 1, "target": "opponent"},
    {"name": "opponent", "character": "hero", "target": "player", "variables": {"x": 40, "facing": -1}}],
  "script": [{"tick": 10, "unit": "player", "send": "attack"}]}]
)json";

inline constexpr std::string_view emptySkill = R"json(
"skills": [{"name": "skill", "length": 30, "tracks": []}]
)json";

inline constexpr std::string_view melee = R"json(
"skills": [{"name": "melee", "length": 26, "data": {"damage": 12}, "tracks": [
  {"type": "HitBox", "clips": [{"start": 7, "end": 10, "box": [10, -40, 40, 30],
    "damage": "skill.damage", "stun": 20, "stop": 5, "push": {"distance": 12, "frames": 8}}]},
  {"type": "Event", "keyframes": [{"frame": 6, "event": "swing"}]}]}]
)json";

inline constexpr std::string_view launcher = R"json(
"skills": [{"name": "launcher", "length": 28, "data": {"damage": 12}, "tracks": [
  {"type": "HitBox", "clips": [{"start": 8, "end": 12, "box": [10, -56, 36, 46],
    "damage": "skill.damage", "stun": 36, "stop": 6, "launch": {"up": 6}}]}]}]
)json";

inline constexpr std::string_view projectile = R"json(
"skills": [{"name": "projectile", "length": 32, "cooldown": 45, "data": {"damage": 8, "speed": 5}, "tracks": [
  {"type": "Projectile", "keyframes": [{"frame": 12, "origin": [18, -28], "vx": "skill.speed",
    "lifetime": 70, "circle": [0, 0, 6], "damage": "skill.damage", "stun": 16, "stop": 3}]}]}]
)json";

inline constexpr std::string_view dash = R"json(
"skills": [{"name": "dash", "length": 18, "cooldown": 30, "data": {"reach": 80}, "tracks": [
  {"type": "Motion", "clips": [{"start": 1, "end": 15, "mode": "displacement", "x": "skill.reach", "ease": "out"}]},
  {"type": "Status", "clips": [{"start": 1, "end": 10, "status": "Invulnerable"}]}]}]
)json";

inline constexpr std::string_view buff = R"json(
"statuses": [{"name": "Fortified", "flags": ["armor"], "frames": 300, "period": 60, "each": ["heal(2)"]}],
"skills": [{"name": "buff", "length": 24, "cooldown": 600, "tracks": [
  {"type": "Event", "keyframes": [{"frame": 12, "event": "empower", "do": ["add(Fortified)"]}]}]}]
)json";

inline constexpr std::string_view charges = R"json(
"skills": [{"name": "quick_shot", "length": 16, "charges": 3, "recharge": 120, "data": {"damage": 6}, "tracks": [
  {"type": "Projectile", "keyframes": [{"frame": 5, "origin": [18, -28], "toward": "aim", "vx": 8,
    "lifetime": 40, "circle": [0, 0, 5], "damage": "skill.damage", "stun": 12, "stop": 2}]}]}]
)json";

inline constexpr std::string_view recast = R"json(
"statuses": [{"name": "CanRecast", "frames": 180,
  "on_expire": "start_cooldown(recast)", "on_remove": "start_cooldown(recast)"}],
"skills": [{"name": "recast", "length": 24, "cooldown": 300, "cooldown_starts": "action",
  "data": {"damage": 8}, "tracks": [
  {"type": "Window", "when": "has(CanRecast)", "clips": [{"start": 0, "end": 24, "name": "second_cast"}]},
  {"type": "Projectile", "name": "First cast", "when": "!window(second_cast)", "keyframes": [{"frame": 8,
    "origin": [18, -28], "toward": "aim", "vx": 6, "lifetime": 40, "circle": [0, 0, 6],
    "damage": "skill.damage", "stun": 16, "stop": 3}]},
  {"type": "Event", "when": "!window(second_cast)",
   "keyframes": [{"frame": 8, "event": "first_cast", "do": "add(CanRecast)"}]},
  {"type": "Projectile", "name": "Second cast", "when": "window(second_cast)", "keyframes": [{"frame": 8,
    "origin": [18, -28], "toward": "aim", "vx": 9, "lifetime": 40, "circle": [0, 0, 12],
    "damage": "skill.damage * 2", "stun": 24, "stop": 6}]},
  {"type": "Event", "when": "window(second_cast)",
   "keyframes": [{"frame": 8, "event": "second_cast", "do": "remove(CanRecast)"}]}]}]
)json";

inline constexpr std::string_view chainLightning = R"json(
"skills": [{"name": "chain_lightning", "length": 30, "cooldown": 180, "data": {"damage": 16}, "tracks": [
  {"type": "Projectile", "keyframes": [{"frame": 12, "origin": [18, -28], "toward": "aim", "vx": 10,
    "lifetime": 30, "bounces": 2, "bounce_range": 150, "bounce_damage": 0.75, "circle": [0, 0, 6],
    "damage": "skill.damage", "stun": 14, "stop": 2}]}]}]
)json";

inline constexpr std::string_view groundZone = R"json(
"statuses": [{"name": "Mired", "tags": "control", "modifiers": [{"variable": "speed", "scale": 0.5}]}],
"skills": [{"name": "ground_zone", "length": 28, "cooldown": 300, "data": {"damage": 4}, "tracks": [
  {"type": "Area", "keyframes": [{"frame": 12, "anchor": "aim", "reach": 200, "lifetime": 180, "period": 30,
    "inside_status": "Mired", "circle": [0, 0, 70], "damage": "skill.damage", "flinch": false}]}]}]
)json";

inline constexpr std::string_view explosiveShot = R"json(
"skills": [{"name": "explosive_shot", "length": 32, "cooldown": 150, "data": {"damage": 16}, "tracks": [
  {"type": "Projectile", "keyframes": [{"frame": 12, "name": "shell", "origin": [18, -28], "toward": "aim",
    "vx": 6, "lifetime": 40, "circle": [0, 0, 6], "damage": "skill.damage / 4", "flinch": false}]},
  {"type": "Area", "keyframes": [{"frame": 12, "started_by": "shell", "lifetime": 6, "circle": [0, 0, 50],
    "damage": "skill.damage", "stun": 20,
    "push": {"distance": 24, "frames": 10, "ease": "out", "direction": "away"}}]}]}]
)json";

inline constexpr std::string_view spread = R"json(
"skills": [{"name": "spread", "length": 28, "cooldown": 60, "data": {"damage": 9}, "tracks": [
  {"type": "Projectile", "keyframes": [{"frame": 10, "origin": [18, -28], "toward": "aim", "vx": 7,
    "lifetime": 35, "count": 5, "spread": 40, "circle": [0, 0, 4],
    "damage": "skill.damage", "stun": 14, "stop": 2, "group": "volley"}]}]}]
)json";

inline constexpr std::string_view cleanse = R"json(
"statuses": [{"name": "Dazed", "tags": "control", "frames": 120, "modifiers": [{"variable": "speed", "scale": 0.5}]},
  {"name": "Cleansed", "frames": 90, "immune_to_tags": "control"}],
"skills": [{"name": "cleanse", "length": 20, "cooldown": 480, "tracks": [
  {"type": "HitBox", "clips": [{"start": 0, "end": 3, "circle": [0, -20, 80], "affects": ["allies", "self"],
    "status": "Cleansed", "victim_do": ["remove_tagged(control)", "stun = 0"]}]}]}]
)json";

inline constexpr std::string_view emptyCharacter = R"json(
"characters": [{"name": "character", "body": [-10, -44, 20, 44], "gravity": 0.4, "entry": "idle",
  "states": [{"name": "idle"}], "transitions": []}]
)json";

inline constexpr std::string_view platformer = R"json(
"controls": [
  {"key": "Left", "variable": "move_x", "value": -1},
  {"key": "Right", "variable": "move_x", "value": 1},
  {"key": "Space", "send": "jump"},
  {"key": "J", "send": "attack"}],
"skills": [{"name": "platformer_attack", "length": 20, "data": {"damage": 12}, "tracks": [
  {"type": "HitBox", "clips": [{"start": 5, "end": 8, "box": [10, -40, 38, 30],
    "damage": "skill.damage", "stun": 18, "stop": 4, "push": {"distance": 14, "frames": 8}}]}]}],
"characters": [{
  "name": "platformer", "body": [-10, -44, 20, 44], "gravity": 0.4, "entry": "idle",
  "variables": {"hp": 100, "move_x": 0, "speed": 2.5, "jump_speed": 7},
  "inputs": {"attack": {"buffer": 8}, "jump": {"buffer": 6}},
  "states": [
    {"name": "free", "entry": "idle", "exit": "vx = combo + juggle > 0 ? vx : 0",
     "update": ["vx = move_x * speed", "facing = move_x == 0 ? facing : move_x"]},
    {"name": "idle", "parent": "free"},
    {"name": "run", "parent": "free"},
    {"name": "jump", "parent": "free", "enter": "vy = -jump_speed"},
    {"name": "fall", "parent": "free"},
    {"name": "attack", "play": "platformer_attack"},
    {"name": "hurt", "update": "vx = on_floor ? vx * 0.9 : vx"},
    {"name": "dead", "sealed": true,
     "update": ["vx = combo + juggle == 0 ? 0 : on_floor ? vx * 0.9 : vx", "vy = combo + juggle == 0 ? max(vy, 0) : vy"]}],
  "handlers": [{"on": "incoming_hit", "when": "on_floor && vx != 0", "do": "vx = 0"}],
  "transitions": [
    {"from": "*", "to": "dead", "when": "hp <= 0", "priority": 100},
    {"from": "*", "to": "hurt", "on": "hit", "restart": true, "priority": 50},
    {"from": "free", "to": "attack", "on": "attack"},
    {"from": ["idle", "run"], "to": "fall", "when": "!on_floor"},
    {"from": ["idle", "run"], "to": "jump", "on": "jump"},
    {"from": "idle", "to": "run", "when": "move_x != 0"},
    {"from": "run", "to": "idle", "when": "move_x == 0"},
    {"from": "jump", "to": "fall", "when": "vy >= 0"},
    {"from": "fall", "to": "idle", "when": "on_floor"},
    {"from": "attack", "to": "idle", "on": "end"},
    {"from": "hurt", "to": "idle", "when": "stun == 0 && (on_floor || combo == 0)", "do": "vy = 0"}]}],
"scenarios": [{
  "name": "platformer", "ticks": 600, "arena": {"platforms": [[-130, -48, 70]]},
  "units": [
    {"name": "player", "character": "platformer", "player": 1, "target": "opponent"},
    {"name": "opponent", "character": "platformer", "variables": {"x": 50, "facing": -1}}]}]
)json";

inline constexpr std::string_view fighter3d = R"json(
"controls": [
  {"key": "Left", "variable": "move_x", "value": -1},
  {"key": "Right", "variable": "move_x", "value": 1},
  {"key": "Up", "variable": "move_y", "value": -1},
  {"key": "Down", "variable": "move_y", "value": 1},
  {"key": "Space", "send": "jump"},
  {"key": "J", "send": "attack"}],
"skills": [
  {"name": "fighter_attack", "length": 30, "data": {"damage": 12}, "tracks": [
    {"type": "HitBox", "clips": [{"start": 9, "end": 13, "box": [8, -38, 26, 24],
      "damage": "skill.damage", "stun": 22, "stop": 4, "push": {"distance": 6, "frames": 8}}]}]},
  {"name": "fighter_jump", "length": 20, "tracks": []}],
"characters": [{
  "name": "fighter", "gravity": 0.17, "turn_rate": 18, "entry": "idle",
  "variables": {"hp": 100, "move_x": 0, "move_y": 0, "speed": 1.5, "jump_speed": 3.2},
  "inputs": {"attack": {"buffer": 12}, "jump": {"buffer": 6}},
  "states": [
    {"name": "free", "entry": "idle",
     "exit": ["vx = combo + juggle > 0 ? vx : 0", "vy = combo + juggle > 0 ? vy : 0"],
     "update": ["face(move_x, move_y)",
      "vx = move_x != 0 || move_y != 0 ? forward_x * speed : 0",
      "vy = move_x != 0 || move_y != 0 ? forward_y * speed : 0"]},
    {"name": "idle", "parent": "free"},
    {"name": "run", "parent": "free"},
    {"name": "jump", "parent": "free", "play": "fighter_jump"},
    {"name": "fall", "parent": "free"},
    {"name": "attack", "play": "fighter_attack"},
    {"name": "hurt", "update": ["vx = on_floor ? vx * 0.9 : vx", "vy = on_floor ? vy * 0.9 : vy"]},
    {"name": "dead", "sealed": true,
     "update": ["vx = combo + juggle == 0 ? 0 : on_floor ? vx * 0.9 : vx", "vy = combo + juggle == 0 ? 0 : on_floor ? vy * 0.9 : vy"]}],
  "handlers": [{"on": "incoming_hit", "when": "on_floor && (vx != 0 || vy != 0)", "do": ["vx = 0", "vy = 0"]}],
  "transitions": [
    {"from": "*", "to": "dead", "when": "hp <= 0", "priority": 100},
    {"from": "*", "to": "hurt", "on": "hit", "restart": true, "priority": 50},
    {"from": ["idle", "run"], "to": "attack", "on": "attack"},
    {"from": ["idle", "run"], "to": "fall", "when": "!on_floor"},
    {"from": ["idle", "run"], "to": "jump", "on": "jump", "when": "on_floor"},
    {"from": "idle", "to": "run", "when": "move_x != 0 || move_y != 0"},
    {"from": "run", "to": "idle", "when": "move_x == 0 && move_y == 0"},
    {"from": ["jump", "fall"], "to": "idle", "when": "on_floor"},
    {"from": "jump", "to": "fall", "on": "end"},
    {"from": "attack", "to": "idle", "on": "end"},
    {"from": "hurt", "to": "idle", "when": "stun == 0 && (on_floor || combo == 0)"}]}]
)json";

inline constexpr std::string_view moba = R"json(
"controls": [
  {"key": "Left", "variable": "move_x", "value": -1},
  {"key": "Right", "variable": "move_x", "value": 1},
  {"key": "Up", "variable": "move_y", "value": -1},
  {"key": "Down", "variable": "move_y", "value": 1},
  {"key": "J", "send": "attack"},
  {"key": "Q", "send": "skill_1"}],
"skills": [
  {"name": "champion_attack", "length": 36, "data": {"damage": 8}, "tracks": [
    {"type": "Strike", "keyframes": [{"frame": 14, "range": 90, "damage": "skill.damage"}]}]},
  {"name": "champion_nova", "length": 48, "cooldown": 240, "cost": {"mp": 30},
   "data": {"damage": [20, 30, 40]}, "tracks": [
    {"type": "Status", "clips": [{"start": 0, "end": 30, "status": "Armor"}]},
    {"type": "HitBox", "clips": [{"start": 24, "end": 28, "circle": [0, -10, 70], "damage": "skill.damage",
      "stun": 30, "push": {"distance": 30, "frames": 12, "ease": "out", "direction": "away"}}]}]}],
"characters": [{
  "name": "champion", "body": [-10, -44, 20, 44], "gravity": 0.4, "entry": "idle",
  "variables": {"hp": 100, "mp": 100, "move_x": 0, "move_y": 0, "speed": 1.5},
  "inputs": {"attack": {"buffer": 8}, "skill_1": {"buffer": 8}},
  "states": [
    {"name": "idle", "enter": ["vx = 0", "vy = 0"], "update": "mp = min(mp + 0.05, 100)"},
    {"name": "run", "exit": ["vx = combo + juggle > 0 ? vx : 0", "vy = combo + juggle > 0 ? vy : 0"],
     "update": ["vx = move_x * speed", "vy = move_y * speed", "facing = move_x == 0 ? facing : move_x"]},
    {"name": "attack", "play": "champion_attack"},
    {"name": "skill_1", "play": "champion_nova"},
    {"name": "hurt", "update": ["vx = on_floor ? vx * 0.9 : vx", "vy = on_floor ? vy * 0.9 : vy"]},
    {"name": "dead", "sealed": true,
     "update": ["vx = combo + juggle == 0 ? 0 : on_floor ? vx * 0.9 : vx", "vy = combo + juggle == 0 ? 0 : on_floor ? vy * 0.9 : vy"]}],
  "handlers": [{"on": "incoming_hit", "when": "on_floor && (vx != 0 || vy != 0)", "do": ["vx = 0", "vy = 0"]}],
  "transitions": [
    {"from": "*", "to": "dead", "when": "hp <= 0", "priority": 100},
    {"from": "*", "to": "hurt", "on": "hit", "when": "stun > 0", "restart": true, "priority": 50},
    {"from": ["idle", "run", "attack"], "to": "skill_1", "on": "skill_1"},
    {"from": ["idle", "run"], "to": "attack", "on": "attack"},
    {"from": "idle", "to": "run", "when": "move_x != 0 || move_y != 0"},
    {"from": "run", "to": "idle", "when": "move_x == 0 && move_y == 0"},
    {"from": ["attack", "skill_1"], "to": "idle", "on": "end"},
    {"from": "hurt", "to": "idle", "when": "stun == 0 && (on_floor || combo == 0)"}]}],
"scenarios": [{
  "name": "champion", "ticks": 600, "arena": {"kind": "top_down"},
  "units": [
    {"name": "player", "character": "champion", "player": 1, "target": "opponent"},
    {"name": "opponent", "character": "champion", "variables": {"x": 50, "facing": -1}}]}]
)json";

} // namespace waza::edit::templateTexts
