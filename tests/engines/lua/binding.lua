-- binding.lua WAZA: tests the binding from the repository's root. WAZA is the command-line program.
local ffi = require("ffi")

-- Notes which C functions the tests reach.
local library, reached = require("waza.c"), {}
package.loaded["waza.c"] = setmetatable({}, {
    __index = function(proxy, name)
        proxy[name] = function(...)
            reached[name] = (reached[name] or 0) + 1
            return library[name](...)
        end
        return proxy[name]
    end,
})
local waza = require("waza")

local failures = 0

local function test(name, body)
    local hasPassed, fault = xpcall(body, debug.traceback)
    print((hasPassed and "ok      " or "FAILED  ") .. name .. (hasPassed and "" or "\n" .. fault))
    failures = failures + (hasPassed and 0 or 1)
end

local function show(value)
    if type(value) ~= "table" then
        return type(value) == "number" and ("%.17g"):format(value) or type(value) .. tostring(value)
    end
    local parts = {}
    for key, item in pairs(value) do
        parts[#parts + 1] = key .. " = " .. show(item)
    end
    table.sort(parts)
    return "{" .. table.concat(parts, ", ") .. "}"
end

local function same(got, wanted)
    if show(got) ~= show(wanted) then
        error(("got %s, wanted %s"):format(show(got), show(wanted)), 2)
    end
end

local function raises(words, call, ...)
    local hasRun, message = pcall(call, ...)
    if hasRun or not message:find(words, 1, true) then
        error(("wanted the error '%s', got %s"):format(words, tostring(message)), 2)
    end
end

local function output(command)
    local pipe = assert(io.popen(command))
    local text = pipe:read("*a")
    pipe:close()
    return text
end

local function collect()
    collectgarbage()
    collectgarbage()
end

-- Steps until an event of that type, and gives it.
local function await(world, kind)
    for _ = 1, 300 do
        world:step()
        local found = world:events(kind)[1]
        if found then
            return found
        end
    end
    error("no event is of the type " .. kind, 2)
end

local function named(list, name)
    for _, item in ipairs(list) do
        if item == name or item.name == name then
            return item
        end
    end
end

local katana, moba = assert(waza.load("samples/katana")), assert(waza.load("samples/moba"))

local function duel(arena)
    local world = waza.newWorld(katana, 1, arena)
    local hero, rival = world:spawn("player", "剑士"), world:spawn("player", 7)
    world:set(rival, "x", 40)
    return world, hero, rival
end

local function tiny(damage, action)
    return waza.parse(([[{"format": "waza", "version": 2,
        "skills": [{"name": "斩", "length": 9, "data": {"damage": %d}}],
        "characters": [{"name": "侠", "entry": "立", "variables": {"zero": 0}, "states": [
            {"name": "立", "play": "斩", "enter": "%s"}]}]}]]):format(damage, action or "zero = 0"),
        "侠.json")
end

test("bad data gives its problems", function()
    local bundle, report, problems = tiny(1, "hp = zeor")
    same(bundle, nil)
    local problem = problems[1]
    same({ problem.severity, problem.file, problem.line, problem.suggestion },
        { "error", "侠.json", 4, "zero" })
    assert(named(problem.arguments, "zeor"))
    same(report, problem.text)
    assert(select(2, waza.load("no/such/folder")):find("no/such/folder", 1, true))
    same(assert(waza.parse('{"tracks": [], "colour": 1}')).warnings[1].severity, "warning")
end)

test("a bundle lists its names and has a fingerprint", function()
    same(tiny(1):names("state", "侠"), { "立" })
    same(#katana:names("character"), 4)
    same(katana:fps(), 60)
    same(tiny(1):fingerprint(), tiny(1):fingerprint())
    assert(tiny(1):fingerprint() ~= tiny(2):fingerprint())
    raises("one of character, skill", katana.names, katana, "skills")
end)

test("art outlives its bundle", function()
    local bundle = assert(waza.load("samples/arena3d"))
    local model, art = named(bundle:art().models, "hero"), katana:art()
    bundle:free()
    collect()
    same({ model.file, model.scale, model.characters }, { "models/hero.glb", 100, { "hero" } })
    same(named(model.clips, "slash_1").animation, "slash_1")
    same(named(art.sounds, "hit").file, "sounds/hit.wav")
    local slash = named(art.effects, "slash")
    local sprite = named(art.sprites, slash.sprites[1])
    same({ sprite.sheet, sprite.image, sprite.flipX, slash.loops },
        { slash.sheet, "images/effects.png", false, false })
    assert(sprite.rect.width > 0)
end)

test("every name in the art has its text", function()
    for _, sample in ipairs({ "katana", "moba", "duel", "arena3d" }) do
        same(show(assert(waza.load("samples/" .. sample)):art()):match("#%x+"), nil)
    end
end)

test("a hit is a plain table, whose units are keys", function()
    local world, hero, rival = duel()
    local sides = { [hero] = "ours", [rival] = "theirs" }
    world:send(hero, "attack")
    local hit = await(world, "hit")
    same(named(world:events(), "spark").fields.attached, false)
    local among = {}
    for _, event in ipairs(world:events()) do
        among[event.type] = event
    end
    same(among.hit, hit)
    same({ world:combo(rival), world:skillData(hero, "damage"), world:read(hero).freeze },
        { 1, 12, 5 })
    assert(world:cooldown(hero, "attack") > 0)
    world:free()
    same({ sides[hit.unit], sides[hit.other], hit.name, hit.reason, hit.fields.damage },
        { "ours", "theirs", "attack", "hit", 12 })
end)

test("units have keys, and go stale", function()
    local world, hero, rival = duel()
    same({ world:key(hero), world:key(rival), world:find("剑士"), world:find(7) },
        { "剑士", 7, hero, rival })
    same(world:units(), { rival, hero })
    raises("the key is taken", world.spawn, world, "player", 7)
    world:despawn(rival)
    local heir = world:spawn("player", 1 - 2 ^ 53, { state = "roll" })
    world:step()
    same({ world:contains(rival), world:key(heir), world:read(heir).state, world:find(7) },
        { false, 1 - 2 ^ 53, "roll" })
    raises("the unit is gone", world.get, world, rival, "x")
    raises("the unit is gone", world.readAll, world, { hero, rival })
end)

test("numbers and truths go in and come out", function()
    local world, hero = duel()
    for _, value in ipairs({ 0.1, -0.0001, 70.25, 2 ^ 48 - 1, -(2 ^ 40) - 0.5 }) do
        world:set(hero, "vx", value)
        same(world:get(hero, "vx"), value)
    end
    for _, truth in ipairs({ false, true }) do
        world:set(hero, "on_floor", truth)
        same(world:is(hero, "on_floor"), truth)
    end
    world:set(hero, "facing", -1)
    same({ world:maxHp(hero), world:heading(hero) }, { 100, 180 })
end)

test("a payload keeps its types, and has one order", function()
    local world, hero = duel()
    local payload = { a = 1.5, b = false, c = "文", d = "", e = 1, f = 2, g = 3 }
    local other, padded = world:copy(), require("table.new")(0, 500)
    for key, value in pairs(payload) do
        padded[key] = value
    end
    world:send(hero, "greet", payload)
    other:send(hero, "greet", padded)
    same(other:snapshot() == world:snapshot(), true)
    world:setReported("send", true)
    world:send(hero, "greet", payload)
    same(await(world, "send").fields, payload)
end)

test("a name that nobody here knows has a stand-in that works", function()
    local world, hero = duel()
    world:setReported("send", true)
    local handle = require("waza.values").toUnit(hero)
    library.waza_unit_send(world._pointer, handle, 0x1234567890abcdefULL, nil, 0)
    local name = await(world, "send").name
    same(name, "#1234567890abcdef")
    world:send(hero, name)
    same(await(world, "send").name, name)
end)

test("misuse is an error at the caller's line", function()
    local world, hero = duel()
    local line = debug.getinfo(1, "l").currentline + 2
    raises("binding.lua:" .. line .. ": waza: unknown variable (hpp)", function()
        world:set(hero, "hpp", 1)
    end)
    local before = world:hash()
    for _, value in ipairs({ 0 / 0, math.huge, -1e15, "1", {}, 1LL }) do
        raises("expected a number", world.set, world, hero, "x", value)
        raises("expected a number", world.setColumn, world, "player", "x", { 1, value })
    end
    for _, unit in ipairs({ 7, 2 ^ 30 + 0.5, 0 / 0, "剑士", false }) do
        raises("expected a unit", world.get, world, unit, "x")
    end
    raises("expected a name, got nil", world.send, world, hero)
    raises("no zero byte", world.send, world, hero, "attack\0ed")
    raises("expected a name, got 1", world.send, world, hero, "greet", { 5 })
    raises("expected true or false", world.setButton, world, hero, "jump", 0)
    raises("a whole number", world.setLevel, world, hero, "attack", 2 ^ 32 + 1)
    raises("a whole number", world.spawn, world, "player", 1.5)
    raises("a stun of 0 or more", world.hit, world, hero, { stun = -1 })
    raises("no option 'tem'", world.spawn, world, "player", 1, { tem = "red" })
    raises("no option 'push_bodies'", world.setArena, world, { push_bodies = true })
    raises("a type of event", world.events, world, "hti")
    raises("wrong number of values", world.setColumn, world, "player", "x", { 1 })
    raises("expected a world, got nil", world.step)
    raises("expected a bundle", waza.newWorld, world)
    raises("expected a string", world.restore, world, 12)
    same(world:hash(), before)
    world:free()
    world:free()
    raises("the world has been freed", world.step, world)
    raises("the world has been freed", waza.newRecorder, world)
end)

test("columns fill a list again", function()
    local world, hero, rival = duel()
    world:setColumn("player", "x", { 3, -4 })
    same(world:column("player", "x"), { 3, -4 })
    world:setColumn("player", "x", { 2 ^ 31, 0.5 })
    world:setColumn("player", "on_floor", { true, false })
    local list = { 9, 9, 9 }
    assert(world:column("player", "x", list) == list)
    same({ list, world:column("player", "on_floor") }, { { 2 ^ 31, 0.5 }, { 1, 0 } })
    world:setTarget(hero, rival)
    world:sendAll({ hero }, "attack")
    world:step()
    local infos = world:readAll(world:units("player"))
    same({ infos.count, infos:state(1), infos:target(1) }, { 2, "attack", rival })
    world:setTarget(hero, nil)
    local other = world:readAll({ rival })
    assert(world:readAll({ hero }, infos) == infos)
    for field, value in pairs(world:read(hero)) do
        same(infos[field](infos, 1), value)
    end
    same({ infos:target(1), other:state(1) }, { nil, world:read(rival).state })
    assert(other:state(1) ~= infos:state(1))
    for _, row in ipairs({ 0, 2, 0.5, "1" }) do
        raises("a row from 1 to 1", infos.frame, infos, row)
    end
    raises("what readAll gave", world.readAll, world, { hero }, {})
end)

test("a list may be longer than any before it", function()
    local world, units = waza.newWorld(katana), {}
    for i = 1, 300 do
        units[i] = world:spawn("player", i)
    end
    world:step()
    same(world:units(), units)
    same(#world:events("switch"), 300)
end)

test("buttons, aims, teams and direct hits act", function()
    local world, hero, rival = duel()
    world:setTeam(hero, "红")
    world:setTeam(rival, "红")
    world:setReported("miss", true)
    world:setButton(hero, "attack", true)
    same(await(world, "miss").reason, "same_team")
    same(world:isButtonDown(hero, "attack"), true)
    local input = world:inputs(hero)[1]
    same({ input.button, input.isDown }, { "attack", true })
    world:setAim(hero, 1.5, -2)
    same({ world:aim(hero) }, { 1.5, -2 })
    world:setAim(hero)
    same({ world:aim(hero) }, {})
    world:hit(rival, { damage = 2.5, stun = 30, stop = 3 })
    same(await(world, "hit").unit, nil)
    same({ world:get(rival, "hp"), world:get(rival, "stun"), world:read(rival).freeze },
        { 97.5, 30, 3 })
end)

test("statuses, layers, charges and projectiles are read", function()
    local world = waza.newWorld(moba, 12345678901234567890ULL, { kind = "top_down" })
    local hero = world:spawn("alchemist", "hero")
    world:addStatus(hero, "Burning", hero)
    world:send(hero, "skill_3")
    local start = await(world, "projectile_start")
    local shot, status = world:projectiles()[1], named(world:statuses(hero), "Burning")
    same({ shot.id, shot.owner, shot.look }, { start.fields.id, hero, start.name })
    same({ status.source, status.stacks, world:stacks(hero, "Burning") }, { hero, 1, 1 })
    world:removeStatus(hero, "Burning")
    same(world:stacks(hero, "Burning"), 0)
    same(named(world:layers(hero), "arms").skill, "darts")
    same(world:charges(hero, "vault"), { left = 2, max = 2, recharge = 0 })
end)

test("a level changes a skill's data", function()
    local world = waza.newWorld(moba)
    local function damageAt(level)
        local hero = world:spawn("strategist", level)
        world:setLevel(hero, "skill_1", level)
        world:switchTo(hero, "STATE_SKILL_1", "skill_1")
        return world:skillData(hero, "damage")
    end
    assert(damageAt(2) > damageAt(1))
end)

test("windows and grabs are read", function()
    local world = waza.newWorld(assert(waza.load("samples/duel")))
    local ember, frost = world:spawn("ember", 1), world:spawn("frost", 2)
    local jab, frames = world:copy(), 0
    jab:switchTo(ember, "jab")
    for _ = 1, 30 do
        jab:step()
        frames = frames + (jab:window(ember, "cancel") and 1 or 0)
    end
    assert(frames > 0 and frames < 30)
    world:set(frost, "x", 25)
    world:switchTo(ember, "grab")
    await(world, "attach")
    same({ world:holder(frost), world:holder(ember) }, { ember })
end)

test("a 3D unit has solids", function()
    local world = waza.newWorld(assert(waza.load("samples/arena3d")), 0, { kind = "3d" })
    local hero = world:spawn("hero", 1)
    world:step()
    local solid = world:solids()[1]
    same({ solid.use, solid.unit, #solid.halfAxes }, { "hurt", hero, 3 })
    assert(solid.to.z > solid.from.z)
end)

test("a game finds its own contacts", function()
    local world, hero, rival = duel({ findHits = false })
    world:set(rival, "x", 900)
    world:send(hero, "attack")
    for _ = 1, 12 do
        assert(world:stepToHit())
        for _, shape in ipairs(world:shapes()) do
            if shape.use == "hit" then
                same(shape.form, "sector")
                world:reportContact(shape, rival)
            end
        end
        assert(world:step())
    end
    same({ world:get(rival, "hp"), world:tick() }, { 88, 12 })
end)

test("an arena is read and set", function()
    local world = duel({ platforms = { { x = 1, y = -2, width = 3 } }, friction = 0.25 })
    local arena = world:arena()
    same(arena, { kind = "side", floor = true, pushBodies = false, findHits = true, walls = {},
        friction = 0.25, platforms = { { x = 1, y = -2, width = 3, height = 0 } } })
    for i = 1, 40 do
        arena.walls[i] = { x = 100 * i, y = -9, width = 5, height = 9 }
    end
    world:setArena(arena)
    same(world:arena(), arena)
    raises("the arena's kind", world.setArena, world, { kind = "3d" })
end)

test("far units take turns", function()
    local world, hero = duel()
    local function turns()
        local count = 0
        for _ = 1, 9 do
            world:step()
            count = count + (world:isDueForDrawing(hero) and 1 or 0)
        end
        return count
    end
    world:setDetail(5000, 0, 100)
    turns()
    same(turns(), 3)
    repeat
        world:step()
    until world:isDueForDrawing(hero)
    same(world:ticksSinceDrawn(hero), 3)
    world:setFullDetail()
    same(turns(), 9)
end)

test("a rollback plays an event again under the same id", function()
    local world, hero = duel()
    local filter = waza.newEventFilter()
    world:send(hero, "attack")
    local kept, first = world:copy(), await(world, "hit")
    local id, source = world:eventId(first), world:eventSource(first)
    assert(filter:isNew(world, first) and source > 0)
    raises("not from this world's last step", kept.eventId, kept, first)
    world:assign(kept)
    raises("not from this world's last step", filter.isNew, filter, world, first)
    local again = await(world, "hit")
    same({ world:eventId(again), world:eventSource(again), filter:isNew(world, again) },
        { id, source, false })
    filter:clear()
    same(filter:isNew(world, again), true)
end)

test("a saved game outlasts a patch, and a snapshot does not", function()
    local old, new = waza.newWorld(tiny(1)), waza.newWorld(tiny(2))
    local hero = old:spawn("侠", 1)
    old:step()
    same({ new:restore(old:snapshot()) }, { nil, "it is of other data" })
    assert(new:loadGame(old:saveGame()))
    same(new:skillData(hero, "damage"), 2)
    same({ old:reload(katana) }, { nil, "unknown character" })
    assert(old:reload(new:bundle()))
    await(old, "reload")
    same(old:bundle():fingerprint(), tiny(2):fingerprint())
end)

test("a problem in play is explained", function()
    local world = waza.newWorld(assert(tiny(1, "hp = 1 / zero")))
    world:spawn("侠", 1)
    same(world:explain(await(world, "problem")).code, "division-by-zero")
    raises("wrong type", world.explain, world, world:events("switch")[1])
end)

test("a pacer gives whole ticks", function()
    local pacer = waza.newPacer(4)
    same({ pacer:ticksFor(0.375), pacer:owed() }, { 1, 0.5 })
    pacer:setMaxTicks(3)
    same(pacer:ticksFor(10), 3)
    pacer:dropOwed()
    same(pacer:owed(), 0)
    raises("a time of 0 seconds or more", pacer.ticksFor, pacer, 0 / 0)
end)

test("a recorder drops its oldest ticks to stay within its limit", function()
    local world = duel()
    local recorder = waza.newRecorder(world)
    recorder:setMemoryLimit(12000)
    for _ = 1, 1000 do
        world:step()
    end
    assert(recorder:ticks() > 0 and recorder:ticks() < 500)
end)

test("a recording outlives its world, and is saved under a Chinese name", function()
    local world, path = duel(), os.tmpname()
    local recorder = waza.newRecorder(world)
    world:step()
    recorder:restart()
    world:step()
    world:step()
    world:free()
    same(recorder:ticks(), 2)
    assert(recorder:save(path .. "战.wazarec"))
    same(assert(io.open(path .. "战.wazarec", "rb")):read("*a") == recorder:bytes(), true)
    local isSaved, reason = recorder:save(path .. "/inside-a-file.wazarec")
    assert(not isSaved and reason:find(path, 1, true))
    os.remove(path)
    os.remove(path .. "战.wazarec")
end)

test("a link that the game does not keep lasts as long as its world", function()
    local folder = output("mktemp -d"):gsub("\n", "")
    ffi.cdef("int setenv(const char* name, const char* value, int overwrite);")
    ffi.C.setenv("XDG_RUNTIME_DIR", folder, 1)
    local function sockets()
        collect()
        return select(2, output("ls " .. folder .. "/waza"):gsub("\n", ""))
    end
    local held = { (duel()) }
    same(assert(waza.newLink(held[1], "游戏")):problems(), {})
    same(sockets(), 1)
    local second = assert(waza.newLink(duel(), nil))
    same(second:isAttached(), false)
    second:free()
    held[1] = nil
    same(sockets(), 0)
    assert(os.remove(folder .. "/waza") and os.remove(folder))
end)

test("copies that are dropped do not pile up behind a large heap", function()
    local world, ballast = duel(), {}
    for i = 1, 100000 do
        ballast[i] = {}
    end
    collect()
    local freed = reached.waza_world_free
    for _ = 1, 5000 do
        world:copy()
    end
    assert(reached.waza_world_free - freed > 4000 and #ballast > 0)
end)

test("the constants of `waza names` are names", function()
    local source = output(("'%s' names samples/katana --language lua"):format(arg[1]))
    local names = assert(load(source))()
    local world = waza.newWorld(katana)
    local hero = world:spawn(names.Characters.player, 1)
    world:send(hero, names.Events.attack)
    same(await(world, "sound").unit, hero)
    same(world:read(hero).state, names.States.attack)
    raises("there is no 'atack' in Events", function()
        world:send(hero, names.Events.atack)
    end)
end)

test("these tests reach every C function", function()
    -- Each does a part of what the other does.
    local superseded = {
        waza_bundle_load = "waza_bundle_load_with",
        waza_bundle_parse = "waza_bundle_parse_with",
        waza_unit_spawn = "waza_unit_spawn_with",
        waza_unit_hit = "waza_unit_hit_with",
        waza_world_field = "waza_world_payload",
    }
    collect()
    local header, missed, count = assert(io.open("core/include/waza/waza.h")):read("*a"), {}, 0
    for name in header:gmatch("\nWAZA_API [^(]-([%w_]+)%(") do
        count = count + 1
        missed[#missed + 1] = not reached[superseded[name] or name] and name or nil
    end
    assert(count > 100)
    same(missed, {})
end)

os.exit(failures == 0, true)
