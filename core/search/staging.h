#pragma once

#include "core/compile/tables.h"

// Where units stand in an arena.
namespace waza::search {

Box bodyOf(const compiled::Character& character);

/// How far the origin of a body can go from a point before it meets a wall. None for no wall.
struct Room {
    std::optional<Fixed> left, right, top, bottom;
};
Room roomAround(const Arena& arena, Point origin, const Box& body);

/// Where the scenario puts it.
Point placeOf(const compiled::Project& project, const model::Unit& unit);

/// A unit that faces along the x axis: to the right for a `facing` of 1.
model::Unit unitAt(std::string name, const compiled::Character& character, ArenaKind arena,
                   Point place, int facing);

/// The first scenario that has the character, or else the first, or else null.
const model::Scenario* usualScenarioOf(const model::Project& project, std::string_view character);

} // namespace waza::search
