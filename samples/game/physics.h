#pragma once

#include <waza/world.h>

#include <array>

inline constexpr int halfWidth = 220;
inline constexpr std::array<waza::Platform, 2> ledges{{{-190, -64, 70}, {120, -64, 70}}};

/// The game's own physics. Call it between stepToHit() and step().
void moveUnits(waza::World& world);
