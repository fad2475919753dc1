#pragma once

#include "core/base/value.h"
#include "core/debug/measure/frame_data.h"

// What `waza frames` prints. Programs read it, so a row may gain fields but never lose one.
namespace waza::debug {

/// A JSON object. A figure that has no meaning is null.
Value frameRow(const FrameData& data);

/// The same fields, as historyCsv() writes them. Such a figure is an empty cell.
std::string framesCsv(std::span<const FrameData> rows);

} // namespace waza::debug
