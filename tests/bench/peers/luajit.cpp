#include "tests/bench/peers/workload.h"

#include <lua.hpp>

#include <stdexcept>

// A table of transitions with closures for conditions. Inputs and reports cross through the FFI,
// and the host makes one call for each tick, so that the whole loop can be compiled.
namespace waza::bench {
namespace {

constexpr const char* script = R"lua(
local count = ...
local ffi = require("ffi")
local band, bor = bit.band, bit.bor
ffi.cdef("typedef struct { uint32_t unit; uint8_t what; } Report;  // A Press is alike.")
local inputsType, reportsType = ffi.typeof("const uint8_t*"), ffi.typeof("Report*")

local function moving(input) return band(input, 1) ~= 0 end
local function still(input) return band(input, 1) == 0 end
local function onFloor(input) return band(input, 2) ~= 0 end
local function inAir(input) return band(input, 2) == 0 end
local function rising(input) return band(input, 4) ~= 0 end
local function falling(input) return band(input, 4) == 0 end
local function dead(input) return band(input, 8) ~= 0 end
local function alive(input) return band(input, 8) == 0 end
local function attacks(input) return band(input, 16) ~= 0 end
local function rolls(input) return band(input, 32) ~= 0 end
local function jumps(input) return band(input, 64) ~= 0 and onFloor(input) end
local function landsStill(input) return onFloor(input) and still(input) end
local function always() return true end

-- The first transition that holds is taken. `ends` are tried on a skill's last tick.
local states = {
  idle = {id = 0, {dead, "dead"}, {jumps, "jump"}, {rolls, "roll"}, {attacks, "attack"},
          {inAir, "fall"}, {moving, "run"}},
  run = {id = 1, {dead, "dead"}, {jumps, "jump"}, {rolls, "roll"}, {attacks, "attack"},
         {inAir, "fall"}, {still, "idle"}},
  jump = {id = 2, {dead, "dead"}, {attacks, "attack"}, {falling, "fall"}},
  fall = {id = 3, {dead, "dead"}, {attacks, "attack"}, {landsStill, "idle"}, {onFloor, "run"}},
  roll = {id = 4, {dead, "dead"}, length = 20, ends = {{moving, "run"}, {always, "idle"}}},
  attack = {id = 5, {dead, "dead"}, length = 18, swing = 6,
            ends = {{landsStill, "idle"}, {onFloor, "run"}, {rising, "jump"}, {always, "fall"}}},
  dead = {id = 6, {alive, "idle"}},
}

local function firstThatHolds(transitions, input)
  for i = 1, #transitions do
    local transition = transitions[i]
    if transition[1](input) then return states[transition[2]] end
  end
end

local units = {}
for i = 1, count do units[i] = {state = states.idle, frame = 0, carried = 0} end

return function(inputsAt, pressesAt, pressCount, reportsAt)
  local presses = ffi.cast(reportsType, pressesAt)
  for i = 0, pressCount - 1 do
    local unit = units[presses[i].unit + 1]
    unit.carried = bor(unit.carried, presses[i].what)
  end
  local inputs, reports = ffi.cast(inputsType, inputsAt), ffi.cast(reportsType, reportsAt)
  local reported = 0
  for i = 0, count - 1 do
    local unit = units[i + 1]
    local state, input = unit.state, bor(inputs[i], unit.carried)
    local to = firstThatHolds(state, input)
    unit.carried = 0
    if not to and unit.frame == state.length then
      to = firstThatHolds(state.ends, input)
      unit.carried = band(input, 112)
    end
    if to or unit.frame == state.swing then
      reports[reported].unit, reports[reported].what = i, to and to.id or 7
      reported = reported + 1
    end
    if to then unit.state, unit.frame = to, 0 end
    unit.frame = unit.frame + 1
  end
  return reported
end
)lua";

class LuaCrowd final : public Crowd {
public:
    explicit LuaCrowd(std::uint32_t units) : reports_(units) {
        luaL_openlibs(lua_.get());
        check(luaL_loadstring(lua_.get(), script));
        lua_pushinteger(lua_.get(), units);
        check(lua_pcall(lua_.get(), 1, 1, 0));
    }

    void step(int tick, const TickInputs& inputs, Outcome& outcome) override {
        lua_State* lua = lua_.get();
        lua_pushvalue(lua, -1);
        lua_pushlightuserdata(lua, const_cast<Input*>(inputs.units.data()));
        lua_pushlightuserdata(lua, const_cast<Press*>(inputs.presses.data()));
        lua_pushinteger(lua, static_cast<lua_Integer>(inputs.presses.size()));
        lua_pushlightuserdata(lua, reports_.data());
        check(lua_pcall(lua, 4, 1, 0));
        const lua_Integer reported = lua_tointeger(lua, -1);
        lua_pop(lua, 1);
        for (lua_Integer i = 0; i < reported; ++i) {
            outcome.add(tick, reports_[i]);
        }
    }

private:
    void check(int status) const {
        if (status != 0) {
            throw std::runtime_error(lua_tostring(lua_.get(), -1));
        }
    }

    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_{luaL_newstate(), lua_close};
    std::vector<Report> reports_;
};

} // namespace

std::unique_ptr<Crowd> crowdInLuaJit(std::uint32_t units) {
    return std::make_unique<LuaCrowd>(units);
}

} // namespace waza::bench
