-- The game of frame.cpp: pairs of katana players fight.
local waza = require("waza")

local floor = math.floor

local function whole(number)
    return number < 0 and math.ceil(number) or floor(number)
end

-- Gives the world, and a function that plays one frame and gives the sum of what it read.
return function(katana, count)
    local world = waza.newWorld(assert(waza.load(katana)))
    for i = 0, count - 1 do
        local unit = world:spawn("player", i)
        world:set(unit, "x", floor(i / 2) * 400 + i % 2 * 40)
        world:set(unit, "facing", i % 2 == 0 and 1 or -1)
        world:set(unit, "hp", 1000000)
    end

    local units, moves, xs, ys, infos = {}, {}, {}, {}, nil
    return world, function(tick)
        local attackers, sum = {}, 0
        world:units("player", units)
        for i = 0, #units - 1 do
            moves[i + 1] = (floor(tick / 10) + floor(i / 2)) % 3 - 1
            if (tick + i * 7) % 45 == 0 then
                attackers[#attackers + 1] = units[i + 1]
            end
        end
        world:setColumn("player", "move_x", moves)
        world:sendAll(attackers, "attack")
        world:step()

        for _, hit in ipairs(world:events("hit")) do
            sum = sum + whole(hit.fields.damage)
        end
        world:column("player", "x", xs)
        world:column("player", "y", ys)
        infos = world:readAll(units, infos)
        for i = 1, #units do
            sum = sum + whole(xs[i]) + whole(ys[i]) + infos:frame(i) + (infos:sprite(i) and 1 or 0)
        end
        return sum
    end
end
