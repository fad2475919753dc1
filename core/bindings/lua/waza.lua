-- Waza's runtime for LuaJIT. docs/lua.md is its manual.
local ffi = require("ffi")
local Bundle = require("waza.bundle")
local C = require("waza.c")
local EventFilter = require("waza.filter")
local Link = require("waza.link")
local Pacer = require("waza.pacer")
local Recorder = require("waza.recorder")
local World = require("waza.world")
local errors = require("waza.errors")
local handle = require("waza.handle")
local toArena = require("waza.arena")
local values = require("waza.values")

local check, pointer = errors.check, handle.pointer
local waza = {}

---Reads an export, a project or a bare timeline from the disk.
---@param path string
---@return waza.Bundle? bundle None if the data has errors.
---@return string? report One problem on each line.
---@return waza.Diagnostic[]? problems
function waza.load(path)
    return Bundle._make(function(made, problems)
        return C.waza_bundle_load_with(values.toCString(path), made, problems)
    end)
end

---As `load`, from the text of an export.
---@param json string
---@param fileName? string Goes in the diagnostics.
---@return waza.Bundle? bundle
---@return string? report
---@return waza.Diagnostic[]? problems
function waza.parse(json, fileName)
    return Bundle._make(function(made, problems)
        return C.waza_bundle_parse_with(values.toBytes(json), #json,
            fileName ~= nil and values.toCString(fileName) or nil, made, problems)
    end)
end

---@param bundle waza.Bundle
---@param seed? integer|ffi.cdata* From 0 to 2^53, or a uint64_t. Equal seeds give equal draws.
---@param arena? waza.ArenaOptions|waza.Arena
---@return waza.World
function waza.newWorld(bundle, seed, arena)
    local data = pointer(bundle, "bundle")
    if not ffi.istype("uint64_t", seed) then
        seed = seed == nil and 0 or values.toInteger(seed, 0, 2 ^ 53)
    end
    return World._make(function(made)
        return C.waza_world_create(data, seed, toArena(arena), made)
    end)
end

---@param fps integer That of the bundle.
---@return waza.Pacer
function waza.newPacer(fps)
    local made = ffi.new("waza_pacer*[1]")
    check(C.waza_pacer_create(values.toInteger(fps, 1), made))
    return handle.new(Pacer, made[0])
end

---@param ticks? integer How long it remembers, by default 600: more than the longest rollback.
---@return waza.EventFilter
function waza.newEventFilter(ticks)
    local made = ffi.new("waza_filter*[1]")
    check(C.waza_filter_create(ticks == nil and 600 or values.toInteger(ticks, 1), made))
    return handle.new(EventFilter, made[0])
end

---Starts with the world as it is.
---@param world waza.World
---@return waza.Recorder
function waza.newRecorder(world)
    local made = ffi.new("waza_recorder*[1]")
    check(C.waza_recorder_create(pointer(world, "world"), made))
    return handle.new(Recorder, made[0])
end

---Listens for the editor until the link is freed, or collected with its world.
---@param world waza.World
---@param name? string What the editor lists the game as.
---@return waza.Link? link None if the library was built without the live link.
---@return string? reason
function waza.newLink(world, name)
    local made = ffi.new("waza_link*[1]")
    local isMade, reason = errors.outcome(C.waza_link_create(pointer(world, "world"),
        name ~= nil and values.toCString(name) or nil, made))
    if not isMade then
        return nil, reason
    end
    local link = handle.new(Link, made[0])
    -- A game has no need to keep its link, which would then close at some collection.
    world._links[link] = true
    return link
end

return waza
