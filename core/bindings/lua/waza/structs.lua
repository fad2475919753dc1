-- Written by generate.py from waza.h. Do not edit it.
-- Each function copies a C struct to a table, which then holds no pointer.
local ffi = require("ffi")
local newTable = require("table.new")
local enums = require("waza.enums")
local values = require("waza.values")

local number, text, unit = values.number, values.text, values.unit
local structs = {}

---@class waza.Diagnostic
---@field severity waza.Severity
---@field line integer
---@field column integer
---@field spanStart integer
---@field spanLength integer
---@field code string
---@field message string
---@field text string
---@field file string
---@field pointer string
---@field suggestion string
---@field pattern string
---@field arguments string[]

---@param from any
---@param _? waza.NameOwner
---@return waza.Diagnostic
function structs.diagnostic(from, _)
    local to = newTable(0, 13)
    to.severity = enums.severity[from.severity]
    to.line = from.line
    to.column = from.column
    to.spanStart = from.span_start
    to.spanLength = from.span_length
    to.code = ffi.string(from.code)
    to.message = ffi.string(from.message)
    to.text = ffi.string(from.text)
    to.file = ffi.string(from.file)
    to.pointer = ffi.string(from.pointer)
    to.suggestion = ffi.string(from.suggestion)
    to.pattern = ffi.string(from.pattern)
    to.arguments = {}
    for i = 1, from.argument_count do
        to.arguments[i] = ffi.string(from.arguments[i - 1])
    end
    return to
end

---@class waza.Box
---@field x number
---@field y number
---@field width number
---@field height number

---@param from any
---@param _? waza.NameOwner
---@return waza.Box
function structs.box(from, _)
    local to = newTable(0, 4)
    to.x = number(from.x)
    to.y = number(from.y)
    to.width = number(from.width)
    to.height = number(from.height)
    return to
end

---@class waza.Arena
---@field kind waza.ArenaKind
---@field floor boolean
---@field pushBodies boolean
---@field findHits boolean
---@field friction number
---@field walls waza.Box[]
---@field platforms waza.Box[]

---@param from any
---@param owner? waza.NameOwner
---@return waza.Arena
function structs.arena(from, owner)
    local to = newTable(0, 7)
    to.kind = enums.arena[from.kind]
    to.floor = from.floor ~= 0
    to.pushBodies = from.push_bodies ~= 0
    to.findHits = from.find_hits ~= 0
    to.friction = number(from.friction)
    to.walls = {}
    for i = 1, from.wall_count do
        to.walls[i] = structs.box(from.walls[i - 1], owner)
    end
    to.platforms = {}
    for i = 1, from.platform_count do
        to.platforms[i] = structs.box(from.platforms[i - 1], owner)
    end
    return to
end

---@class waza.UnitInfo
---@field character string
---@field state string?
---@field lastState string?
---@field skill string?
---@field sheet string?
---@field sprite string?
---@field offsetX number
---@field offsetY number
---@field height number
---@field target waza.Unit?
---@field owner waza.Unit?
---@field frame integer
---@field freeze integer

---@param from any
---@param owner? waza.NameOwner
---@return waza.UnitInfo
function structs.unitInfo(from, owner)
    local to = newTable(0, 13)
    to.character = text(from.character, owner)
    to.state = text(from.state, owner)
    to.lastState = text(from.last_state, owner)
    to.skill = text(from.skill, owner)
    to.sheet = text(from.sheet, owner)
    to.sprite = text(from.sprite, owner)
    to.offsetX = number(from.offset_x)
    to.offsetY = number(from.offset_y)
    to.height = number(from.height)
    to.target = unit(from.target)
    to.owner = unit(from.owner)
    to.frame = from.frame
    to.freeze = from.freeze
    return to
end

---@class waza.Shape
---@field use waza.Use
---@field form waza.ShapeForm
---@field unit waza.Unit?
---@field id integer
---@field box waza.Box
---@field direction number
---@field spread number

---@param from any
---@param owner? waza.NameOwner
---@return waza.Shape
function structs.shape(from, owner)
    local to = newTable(0, 7)
    to.use = enums.use[from.use]
    to.form = enums.form[from.form]
    to.unit = unit(from.unit)
    to.id = tonumber(from.id)
    to.box = structs.box(from.box, owner)
    to.direction = number(from.direction)
    to.spread = number(from.spread)
    return to
end

---@class waza.Projectile
---@field id integer
---@field owner waza.Unit?
---@field look string?
---@field x number
---@field y number
---@field height number
---@field vx number
---@field vy number
---@field turn number
---@field facing integer
---@field age integer

---@param from any
---@param owner? waza.NameOwner
---@return waza.Projectile
function structs.projectile(from, owner)
    local to = newTable(0, 11)
    to.id = tonumber(from.id)
    to.owner = unit(from.owner)
    to.look = text(from.look, owner)
    to.x = number(from.x)
    to.y = number(from.y)
    to.height = number(from.height)
    to.vx = number(from.vx)
    to.vy = number(from.vy)
    to.turn = number(from.turn)
    to.facing = from.facing
    to.age = from.age
    return to
end

---@class waza.Vector3
---@field x number
---@field y number
---@field z number

---@param from any
---@param _? waza.NameOwner
---@return waza.Vector3
function structs.vector3(from, _)
    local to = newTable(0, 3)
    to.x = number(from.x)
    to.y = number(from.y)
    to.z = number(from.z)
    return to
end

---@class waza.Solid
---@field use waza.Use
---@field form waza.SolidForm
---@field unit waza.Unit?
---@field id integer
---@field from waza.Vector3
---@field to waza.Vector3
---@field halfAxes waza.Vector3[]
---@field radius number
---@field direction number
---@field spread number

---@param from any
---@param owner? waza.NameOwner
---@return waza.Solid
function structs.solid(from, owner)
    local to = newTable(0, 10)
    to.use = enums.use[from.use]
    to.form = enums.solid[from.form]
    to.unit = unit(from.unit)
    to.id = tonumber(from.id)
    to.from = structs.vector3(from.from, owner)
    to.to = structs.vector3(from.to, owner)
    to.halfAxes = {}
    for i = 1, 3 do
        to.halfAxes[i] = structs.vector3(from.half_axes[i - 1], owner)
    end
    to.radius = number(from.radius)
    to.direction = number(from.direction)
    to.spread = number(from.spread)
    return to
end

---@class waza.Layer
---@field name string
---@field state string?
---@field lastState string?
---@field skill string?
---@field frame integer
---@field isBlocked boolean
---@field sheet string?
---@field sprite string?
---@field offsetX number
---@field offsetY number
---@field clip string?
---@field fadingClip string?
---@field mask string?
---@field seconds number
---@field fadingSeconds number
---@field weight number

---@param from any
---@param owner? waza.NameOwner
---@return waza.Layer
function structs.layer(from, owner)
    local to = newTable(0, 16)
    to.name = text(from.name, owner)
    to.state = text(from.state, owner)
    to.lastState = text(from.last_state, owner)
    to.skill = text(from.skill, owner)
    to.frame = from.frame
    to.isBlocked = from.is_blocked ~= 0
    to.sheet = text(from.sheet, owner)
    to.sprite = text(from.sprite, owner)
    to.offsetX = number(from.offset_x)
    to.offsetY = number(from.offset_y)
    to.clip = text(from.clip, owner)
    to.fadingClip = text(from.fading_clip, owner)
    to.mask = text(from.mask, owner)
    to.seconds = number(from.seconds)
    to.fadingSeconds = number(from.fading_seconds)
    to.weight = number(from.weight)
    return to
end

---@class waza.Status
---@field name string
---@field icon string?
---@field effect string?
---@field source waza.Unit?
---@field stacks integer
---@field framesLeft integer

---@param from any
---@param owner? waza.NameOwner
---@return waza.Status
function structs.status(from, owner)
    local to = newTable(0, 6)
    to.name = text(from.name, owner)
    to.icon = text(from.icon, owner)
    to.effect = text(from.effect, owner)
    to.source = unit(from.source)
    to.stacks = from.stacks
    to.framesLeft = from.frames_left
    return to
end

---@class waza.Charges
---@field left integer
---@field max integer
---@field recharge integer

---@param from any
---@param _? waza.NameOwner
---@return waza.Charges
function structs.charges(from, _)
    local to = newTable(0, 3)
    to.left = from.left
    to.max = from.max
    to.recharge = from.recharge
    return to
end

---@class waza.Input
---@field button string?
---@field tick integer
---@field isDown boolean
---@field x integer
---@field y integer

---@param from any
---@param owner? waza.NameOwner
---@return waza.Input
function structs.input(from, owner)
    local to = newTable(0, 5)
    to.button = text(from.button, owner)
    to.tick = from.tick
    to.isDown = from.is_down ~= 0
    to.x = from.x
    to.y = from.y
    return to
end

---@class waza.Sprite
---@field sheet string
---@field name string
---@field rect waza.Box
---@field originX number
---@field originY number
---@field isRotated boolean
---@field flipX boolean
---@field flipY boolean
---@field image string

---@param from any
---@param owner? waza.NameOwner
---@return waza.Sprite
function structs.sprite(from, owner)
    local to = newTable(0, 9)
    to.sheet = text(from.sheet, owner)
    to.name = text(from.name, owner)
    to.rect = structs.box(from.rect, owner)
    to.originX = number(from.origin_x)
    to.originY = number(from.origin_y)
    to.isRotated = from.is_rotated ~= 0
    to.flipX = from.flip_x ~= 0
    to.flipY = from.flip_y ~= 0
    to.image = ffi.string(from.image)
    return to
end

---@class waza.Effect
---@field name string
---@field sheet string?
---@field hold integer
---@field loops boolean
---@field sprites string[]

---@param from any
---@param owner? waza.NameOwner
---@return waza.Effect
function structs.effect(from, owner)
    local to = newTable(0, 5)
    to.name = text(from.name, owner)
    to.sheet = text(from.sheet, owner)
    to.hold = from.hold
    to.loops = from.loops ~= 0
    to.sprites = {}
    for i = 1, from.sprite_count do
        to.sprites[i] = text(from.sprites[i - 1], owner)
    end
    return to
end

---@class waza.Sound
---@field name string
---@field file string

---@param from any
---@param owner? waza.NameOwner
---@return waza.Sound
function structs.sound(from, owner)
    local to = newTable(0, 2)
    to.name = text(from.name, owner)
    to.file = ffi.string(from.file)
    return to
end

---@class waza.Clip
---@field name string
---@field file string
---@field animation string

---@param from any
---@param owner? waza.NameOwner
---@return waza.Clip
function structs.clip(from, owner)
    local to = newTable(0, 3)
    to.name = text(from.name, owner)
    to.file = ffi.string(from.file)
    to.animation = ffi.string(from.animation)
    return to
end

---@class waza.Model
---@field name string
---@field scale number
---@field forward waza.Forward
---@field file string
---@field rootBone string
---@field hiddenMeshes string[]
---@field clips waza.Clip[]
---@field characters string[]

---@param from any
---@param owner? waza.NameOwner
---@return waza.Model
function structs.model(from, owner)
    local to = newTable(0, 8)
    to.name = text(from.name, owner)
    to.scale = number(from.scale)
    to.forward = enums.forward[from.forward]
    to.file = ffi.string(from.file)
    to.rootBone = ffi.string(from.root_bone)
    to.hiddenMeshes = {}
    for i = 1, from.hidden_mesh_count do
        to.hiddenMeshes[i] = ffi.string(from.hidden_meshes[i - 1])
    end
    to.clips = {}
    for i = 1, from.clip_count do
        to.clips[i] = structs.clip(from.clips[i - 1], owner)
    end
    to.characters = {}
    for i = 1, from.character_count do
        to.characters[i] = text(from.characters[i - 1], owner)
    end
    return to
end

return structs
