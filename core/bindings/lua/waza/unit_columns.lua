-- Written by generate.py from waza.h. Do not edit it.
-- Each method reads one field of one row of a waza.UnitTable.
local values = require("waza.values")

local number, text, unit = values.number, values.text, values.unit

---@class waza.UnitColumns
---@field _row fun(self: waza.UnitColumns, row: integer): any
---@field _owner waza.NameOwner
local UnitColumns = {}

---@param row integer
---@return string
function UnitColumns:character(row)
    return text(self:_row(row).character, self._owner) --[[@as string]]
end

---@param row integer
---@return string?
function UnitColumns:state(row)
    return text(self:_row(row).state, self._owner)
end

---@param row integer
---@return string?
function UnitColumns:lastState(row)
    return text(self:_row(row).last_state, self._owner)
end

---@param row integer
---@return string?
function UnitColumns:skill(row)
    return text(self:_row(row).skill, self._owner)
end

---@param row integer
---@return string?
function UnitColumns:sheet(row)
    return text(self:_row(row).sheet, self._owner)
end

---@param row integer
---@return string?
function UnitColumns:sprite(row)
    return text(self:_row(row).sprite, self._owner)
end

---@param row integer
---@return number
function UnitColumns:offsetX(row)
    return number(self:_row(row).offset_x)
end

---@param row integer
---@return number
function UnitColumns:offsetY(row)
    return number(self:_row(row).offset_y)
end

---@param row integer
---@return number
function UnitColumns:height(row)
    return number(self:_row(row).height)
end

---@param row integer
---@return waza.Unit?
function UnitColumns:target(row)
    return unit(self:_row(row).target)
end

---@param row integer
---@return waza.Unit?
function UnitColumns:owner(row)
    return unit(self:_row(row).owner)
end

---@param row integer
---@return integer
function UnitColumns:frame(row)
    return self:_row(row).frame
end

---@param row integer
---@return integer
function UnitColumns:freeze(row)
    return self:_row(row).freeze
end

return UnitColumns
