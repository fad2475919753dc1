-- Written by generate.py from waza.h. Do not edit it.
local enums = {}

---@alias waza.Result
---| "not_saved"
---| "unsupported"
---| "paused"
---| "out_of_memory"
---| "too_small"
---| "out_of_range"
---| "null_pointer"
---| "ok"
---| "stale_unit"
---| "unknown_character"
---| "unknown_variable"
---| "unknown_state"
---| "unknown_skill"
---| "unknown_status"
---| "unknown_field"
---| "wrong_type"
---| "wrong_size"
---| "duplicate_key"
---| "damaged_snapshot"
---| "other_data"
---| "already_started"
---| "bad_data"
---| "unknown_input"
---| "inside_tick"

---@type table<integer, waza.Result>
enums.result = {
    [-7] = "not_saved",
    [-6] = "unsupported",
    [-5] = "paused",
    [-4] = "out_of_memory",
    [-3] = "too_small",
    [-2] = "out_of_range",
    [-1] = "null_pointer",
    [0] = "ok",
    [1] = "stale_unit",
    [2] = "unknown_character",
    [3] = "unknown_variable",
    [4] = "unknown_state",
    [5] = "unknown_skill",
    [6] = "unknown_status",
    [7] = "unknown_field",
    [8] = "wrong_type",
    [9] = "wrong_size",
    [10] = "duplicate_key",
    [11] = "damaged_snapshot",
    [12] = "other_data",
    [13] = "already_started",
    [14] = "bad_data",
    [15] = "unknown_input",
    [16] = "inside_tick",
}

---@alias waza.EventType
---| "switch"
---| "enter"
---| "exit"
---| "refresh"
---| "skill_start"
---| "skill_end"
---| "clip_begin"
---| "clip_end"
---| "frame_event"
---| "hit"
---| "status_added"
---| "status_removed"
---| "sprite"
---| "effect"
---| "sound"
---| "camera"
---| "projectile_start"
---| "projectile_end"
---| "displace"
---| "problem"
---| "send"
---| "input_expired"
---| "miss"
---| "handler"
---| "hit_changed"
---| "hit_cancelled"
---| "heal"
---| "command"
---| "repeat"
---| "target"
---| "spawn"
---| "despawn"
---| "attach"
---| "detach"
---| "reload"
---| "keyframe"
---| "status_resisted"
---| "bounce"
---| "clash"
---| "corner_push"
---| "drop"

---@type table<integer, waza.EventType>
enums.event = {
    [0] = "switch",
    [1] = "enter",
    [2] = "exit",
    [3] = "refresh",
    [4] = "skill_start",
    [5] = "skill_end",
    [6] = "clip_begin",
    [7] = "clip_end",
    [8] = "frame_event",
    [9] = "hit",
    [10] = "status_added",
    [11] = "status_removed",
    [12] = "sprite",
    [13] = "effect",
    [14] = "sound",
    [15] = "camera",
    [16] = "projectile_start",
    [17] = "projectile_end",
    [18] = "displace",
    [19] = "problem",
    [20] = "send",
    [21] = "input_expired",
    [22] = "miss",
    [23] = "handler",
    [24] = "hit_changed",
    [25] = "hit_cancelled",
    [26] = "heal",
    [27] = "command",
    [28] = "repeat",
    [29] = "target",
    [30] = "spawn",
    [31] = "despawn",
    [32] = "attach",
    [33] = "detach",
    [34] = "reload",
    [35] = "keyframe",
    [36] = "status_resisted",
    [37] = "bounce",
    [38] = "clash",
    [39] = "corner_push",
    [40] = "drop",
}

---@alias waza.Reason
---| "none"
---| "entry"
---| "transition"
---| "reaction"
---| "keyframe"
---| "forced"
---| "finished"
---| "interrupted"
---| "hit"
---| "armor"
---| "guard"
---| "removed"
---| "expired"
---| "spent"
---| "blocked"
---| "invulnerable"
---| "same_team"
---| "already_hit"
---| "dead"
---| "wrong_height"
---| "juggle_budget"
---| "division_by_zero"
---| "cycle"
---| "help"
---| "not_affected"
---| "condition_false"
---| "handler_loop"
---| "too_many_units"
---| "overflow"
---| "grab_failed"
---| "grab_broken"
---| "no_room"
---| "clashed"
---| "max_victims"
---| "too_many_projectiles"

---@type table<integer, waza.Reason>
enums.reason = {
    [0] = "none",
    [1] = "entry",
    [2] = "transition",
    [3] = "reaction",
    [4] = "keyframe",
    [5] = "forced",
    [6] = "finished",
    [7] = "interrupted",
    [8] = "hit",
    [9] = "armor",
    [10] = "guard",
    [11] = "removed",
    [12] = "expired",
    [13] = "spent",
    [14] = "blocked",
    [15] = "invulnerable",
    [16] = "same_team",
    [17] = "already_hit",
    [18] = "dead",
    [19] = "wrong_height",
    [20] = "juggle_budget",
    [21] = "division_by_zero",
    [22] = "cycle",
    [23] = "help",
    [24] = "not_affected",
    [25] = "condition_false",
    [26] = "handler_loop",
    [27] = "too_many_units",
    [28] = "overflow",
    [29] = "grab_failed",
    [30] = "grab_broken",
    [31] = "no_room",
    [32] = "clashed",
    [33] = "max_victims",
    [34] = "too_many_projectiles",
}

---@alias waza.DatumKind
---| "number"
---| "truth"
---| "text"

---@type table<integer, waza.DatumKind>
enums.datum = {
    [0] = "number",
    [1] = "truth",
    [2] = "text",
}

---@alias waza.ArenaKind
---| "side"
---| "top_down"
---| "off"
---| "3d"

---@type table<integer, waza.ArenaKind>
enums.arena = {
    [0] = "side",
    [1] = "top_down",
    [2] = "off",
    [3] = "3d",
}

---@alias waza.Use
---| "hurt"
---| "hit"
---| "projectile"

---@type table<integer, waza.Use>
enums.use = {
    [0] = "hurt",
    [1] = "hit",
    [2] = "projectile",
}

---@alias waza.ShapeForm
---| "box"
---| "circle"
---| "sector"

---@type table<integer, waza.ShapeForm>
enums.form = {
    [0] = "box",
    [1] = "circle",
    [2] = "sector",
}

---@alias waza.SolidForm
---| "sphere"
---| "capsule"
---| "box"
---| "cylinder"
---| "sector"

---@type table<integer, waza.SolidForm>
enums.solid = {
    [0] = "sphere",
    [1] = "capsule",
    [2] = "box",
    [3] = "cylinder",
    [4] = "sector",
}

---@alias waza.Severity
---| "warning"
---| "error"

---@type table<integer, waza.Severity>
enums.severity = {
    [0] = "warning",
    [1] = "error",
}

---@alias waza.Forward
---| "plus_z"
---| "minus_z"
---| "plus_x"
---| "minus_x"

---@type table<integer, waza.Forward>
enums.forward = {
    [0] = "plus_z",
    [1] = "minus_z",
    [2] = "plus_x",
    [3] = "minus_x",
}

---@alias waza.NameKind
---| "character"
---| "skill"
---| "status"
---| "event"
---| "variable"
---| "state"
---| "input"
---| "layer"

---@type table<integer, waza.NameKind>
enums.name = {
    [0] = "character",
    [1] = "skill",
    [2] = "status",
    [3] = "event",
    [4] = "variable",
    [5] = "state",
    [6] = "input",
    [7] = "layer",
}

return enums
