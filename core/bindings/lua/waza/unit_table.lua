-- What `readAll` found, with a row for each unit. It makes a value only when it is asked.
local Buffer = require("waza.buffer")
local UnitColumns = require("waza.unit_columns")
local errors = require("waza.errors")

---@class waza.UnitTable: waza.UnitColumns
---@field count integer Of its rows, which are numbered from 1.
---@field private _buffer waza.Buffer
---@field private _items any
local UnitTable = {}
UnitTable.__index = UnitTable
for name, method in pairs(UnitColumns) do
    UnitTable[name] = method
end

---@param given any A table to fill again, or nil for a new one.
---@return waza.UnitTable
function UnitTable.of(given)
    if given == nil then
        return setmetatable({ count = 0, _buffer = Buffer.new("waza_unit_info") }, UnitTable)
    end
    return getmetatable(given) == UnitTable and given or errors.expected("what readAll gave", given)
end

---Empties it. The caller fills the items, and then sets `count`.
---@param rows integer
---@param owner waza.NameOwner
---@return any items
function UnitTable:_reserve(rows, owner)
    self.count, self._items, self._owner = 0, self._buffer:reserve(rows), owner
    return self._items
end

---@param row integer
---@return any info A waza_unit_info.
function UnitTable:_row(row)
    if not (type(row) == "number" and row >= 1 and row <= self.count and row % 1 == 0) then
        errors.expected(("a row from 1 to %d"):format(self.count), row)
    end
    return self._items[row - 1]
end

return UnitTable
