-- A world's methods for many units at once. Each loop is written out, because LuaJIT compiles a
-- loop for the first types that it meets there.
local bit = require("bit")
local Buffer = require("waza.buffer")
local C = require("waza.c")
local UnitTable = require("waza.unit_table")
local errors = require("waza.errors")
local handle = require("waza.handle")
local values = require("waza.values")

local check, pointer, tobit, type = errors.check, handle.pointer, bit.tobit, type
local toName, toTable = values.toName, values.toTable
local handles = Buffer.new("waza_unit")
local numbers, wholes = Buffer.new("waza_number"), Buffer.new("int32_t")

---@class waza.Crowds: waza.NameOwner
local World = {}

---@param list table? One to fill again.
---@param size integer
---@return table # With nothing after `size`.
local function listFor(list, size)
    if list == nil then
        return {}
    end
    for i = #toTable(list), size + 1, -1 do
        list[i] = nil
    end
    return list
end

---@param units waza.Unit[]
---@return any items
local function toHandles(units)
    local items = handles:reserve(#toTable(units))
    for i = 1, #units do
        items[i - 1] = values.toUnit(units[i])
    end
    return items
end

---A character's units in the order of its columns, or all units with the lowest key first.
---@param character? string
---@param into? waza.Unit[] A list to fill again.
---@return waza.Unit[]
function World:units(character, into)
    local items, size
    if character == nil then
        items, size = handles:fill(C.waza_world_all_units, pointer(self, "world"))
    else
        items, size = handles:fill(C.waza_world_units, pointer(self, "world"), toName(character))
    end
    local list = listFor(into, size)
    for i = 1, size do
        list[i] = values.unit(items[i - 1])
    end
    return list
end

---A variable of all of a character's units, before any status modifies it.
---@param character string
---@param variable string
---@param into? number[] A list to fill again.
---@return number[]
function World:column(character, variable, into)
    local items, size = numbers:fill(C.waza_world_column, pointer(self, "world"),
        toName(character), toName(variable))
    local list = listFor(into, size)
    for i = 1, size do
        list[i] = values.number(items[i - 1])
    end
    return list
end

---@param column table
---@return any? items None unless all are whole numbers, which the world takes in quicker.
local function toWholes(column)
    local items = wholes:reserve(#column)
    for i = 1, #column do
        local value = column[i]
        if type(value) ~= "number" or value ~= tobit(value) then
            return nil
        end
        items[i - 1] = value
    end
    return items
end

---Sets a variable of all of a character's units.
---@param character string
---@param variable string
---@param column (number|boolean)[] In the order of `units(character)`.
function World:setColumn(character, variable, column)
    local call, items = C.waza_world_set_whole_column, toWholes(toTable(column))
    if not items then
        call, items = C.waza_world_set_column, numbers:reserve(#column)
        for i = 1, #column do
            items[i - 1] = values.toNumberOrTruth(column[i])
        end
    end
    check(call(pointer(self, "world"), toName(character), toName(variable), items, #column),
        variable)
end

---Sends an event to each of the units, or to none if one is stale.
---@param units waza.Unit[]
---@param event string
function World:sendAll(units, event)
    check(C.waza_world_send(pointer(self, "world"), toHandles(units), #units, toName(event)), event)
end

---What `read` gives, for each of the units: `readAll(units):state(2)` is that of the second.
---@param units waza.Unit[]
---@param into? waza.UnitTable One to fill again.
---@return waza.UnitTable
function World:readAll(units, into)
    local world, given, rows = pointer(self, "world"), toHandles(units), UnitTable.of(into)
    local items = rows:_reserve(#units, self)
    check(C.waza_world_read(world, given, #units, items))
    for i = 1, #units do
        if items[i - 1].character == 0 then
            errors.raise("the unit is gone (number %d of the list)", i)
        end
    end
    rows.count = #units
    return rows
end

return World
