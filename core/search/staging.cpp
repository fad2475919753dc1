#include "core/search/staging.h"

#include "core/debug/preview/skill_preview.h"

namespace waza::search {

Box bodyOf(const compiled::Character& character) {
    return character.body.value_or(character.model ? debug::humanBody : debug::plainBody);
}

Room roomAround(const Arena& arena, Point origin, const Box& body) {
    Room room;
    if (arena.kind == ArenaKind::Off) {
        return room;
    }
    // On a ground plane, the height of a body is no part of its footprint.
    const Fixed half = std::max(-body.x, body.x + body.width);
    const Fixed above = hasGroundPlane(arena.kind) ? half : -body.y;
    const Fixed below = hasGroundPlane(arena.kind) ? half : body.y + body.height;
    const auto lower = [](std::optional<Fixed>& side, Fixed to) {
        side = std::min(side.value_or(to), to);
    };
    const auto raise = [](std::optional<Fixed>& side, Fixed to) {
        side = std::max(side.value_or(to), to);
    };
    for (const Box& wall : arena.walls) {
        const bool isLevel = wall.y < origin.y + below && wall.y + wall.height > origin.y - above;
        const bool isInLine = wall.x < origin.x + half && wall.x + wall.width > origin.x - half;
        if (isLevel && wall.x >= origin.x) {
            lower(room.right, wall.x - half);
        } else if (isLevel && wall.x + wall.width <= origin.x) {
            raise(room.left, wall.x + wall.width + half);
        }
        if (isInLine && wall.y >= origin.y) {
            lower(room.bottom, wall.y - below);
        } else if (isInLine && wall.y + wall.height <= origin.y) {
            raise(room.top, wall.y + wall.height + above);
        }
    }
    return room;
}

Point placeOf(const compiled::Project& project, const model::Unit& unit) {
    const compiled::Character& character =
        *project.characters[project.characterIndex(unit.character)];
    const auto read = [&](std::string_view name, compiled::Index column) {
        const Scalar* own = findEntry(unit.variables, name);
        return own == nullptr ? character.variables[column].initial
                              : compiled::datumOf({}, *own).value;
    };
    return {read("x", compiled::column::x), read("y", compiled::column::y)};
}

model::Unit unitAt(std::string name, const compiled::Character& character, ArenaKind arena,
                   Point place, int facing) {
    model::Unit unit;
    unit.name = std::move(name);
    unit.character = character.source->name;
    const auto put = [&](const char* variable, compiled::Index column, Fixed value) {
        if (character.variables[column].initial != value) {
            unit.variables.push_back({variable, value});
        }
    };
    put("x", compiled::column::x, place.x);
    put("y", compiled::column::y, place.y);
    const bool turns = arena == ArenaKind::ThreeD && character.heading != compiled::none;
    put("facing", compiled::column::facing, turns ? 1 : facing);
    if (turns) {
        put("heading", character.heading, facing < 0 ? 180 : 0);
    }
    return unit;
}

const model::Scenario* usualScenarioOf(const model::Project& project, std::string_view character) {
    for (const Shared<model::Scenario>& scenario : project.scenarios) {
        if (std::ranges::count(scenario->units, character, &model::Unit::character) > 0) {
            return scenario.get();
        }
    }
    return project.scenarios.empty() ? nullptr : project.scenarios.front().get();
}

} // namespace waza::search
