#pragma once

#include "core/compile/tables.h"
#include "core/search/playtest.h"
#include "waza/world.h"

namespace waza::search {

/// Adds the states, transitions and hits of the world's last tick.
void noteReached(const World& world, std::set<ObjectId>& reached);

/// What these characters have beside `reached`, each thing once.
std::vector<Unreached> listUnreached(const compiled::Project& project,
                                     const std::vector<const compiled::Character*>& cast,
                                     const std::set<ObjectId>& reached);

} // namespace waza::search
