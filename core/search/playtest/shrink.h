#pragma once

#include "core/model/scenario.h"

#include <functional>

namespace waza::search {

/// Takes units, inputs and waiting out of a scenario, for as long as it `stillShows` its fault.
model::Scenario shrunk(model::Scenario scenario,
                       const std::function<bool(const model::Scenario&)>& stillShows);

} // namespace waza::search
